//! The runtime's agent, driven through its public API in the model's terms.

use std::collections::BTreeSet;

use wits_model::{Body, Id, Project, Type};
use wits_runtime::{self as runtime, Agent, InputError, Op, Outcome, Output, Program, Queue, Ticket};

use crate::observation::{Command, Fault, Observation, Value};

pub struct Subject<'a> {
    project: &'a Project,
    program: Program,
    agent: Agent,
    output: Output,
    /// Explaining is slow, so only some games have twins.
    twinned_ticks: Option<usize>,
    /// The same agent of the optimized brain. It is given all the same, and must do and be the same.
    shadow: Option<(Agent, Output)>,
    /// The action and ticket of each start so far.
    pub starts: Vec<(Id, Ticket)>,
}

impl<'a> Subject<'a> {
    pub fn new(project: &'a Project, program: Program, seed: u64) -> Self {
        let agent = program.brains().next().unwrap().agent(seed);
        let mut untraced = Output::new();
        untraced.set_tracing(false);
        Self {
            shadow: (seed % 4 == 1)
                .then(|| (agent.brain().optimized_with(if seed % 64 == 1 { 0.5 } else { 0.04 }).agent(seed), untraced)),
            project,
            program,
            agent,
            output: Output::new(),
            twinned_ticks: seed.is_multiple_of(4).then_some(0),
            starts: Vec::new(),
        }
    }

    pub fn start(&mut self) {
        self.run(Agent::start);
    }

    /// Carries on from nothing but the bytes of a save.
    pub fn reload(&mut self) {
        let bytes = self.agent.save().to_bytes();
        let (agent, moved) = self.agent.brain().restore(&runtime::SavedAgent::from_bytes(&bytes).unwrap());
        assert_eq!(moved, runtime::Moved::default());
        assert!(agent.save().to_bytes() == bytes, "{:#?}\ncame back as\n{:#?}", self.agent.save(), agent.save());
        self.agent = agent;
    }

    fn agents(&mut self) -> impl Iterator<Item = &mut Agent> {
        [&mut self.agent].into_iter().chain(self.shadow.as_mut().map(|(agent, _)| agent))
    }

    /// Whether routines did more of its ticks than tables alone did of the plain agent's.
    pub fn gained_from_routines(&self) -> bool {
        self.shadow.as_ref().is_some_and(|(_, output)| output.full_ticks() * 2 < self.output.full_ticks())
    }

    fn run(&mut self, tick: impl Fn(&mut Agent, &mut Output)) {
        self.run_twins(&tick);
        let Some((shadow, output)) = &mut self.shadow else { return };
        tick(shadow, output);
        assert_eq!(told(output), told(&self.output));
        let (its, plain) = (shadow.save(), self.agent.save());
        assert!(its.to_bytes() == plain.to_bytes(), "optimized, it is {its:#?}\nand not {plain:#?}");
    }

    pub fn tick(&mut self, dt: f64) {
        self.run(|agent, output| agent.tick(dt, output));
    }

    /// A copy that is not traced, and one that explains itself, must do the same. Each in turn is the one that goes on,
    /// so that any mark left by explaining shows against the interpreter later.
    fn run_twins(&mut self, tick: impl Fn(&mut Agent, &mut Output)) {
        let Some(ticks) = &mut self.twinned_ticks else { return tick(&mut self.agent, &mut self.output) };
        let mut twins = [false, true].map(|explains| {
            let mut output = Output::new();
            output.set_tracing(explains);
            output.set_explaining(explains);
            (self.agent.clone(), output)
        });
        tick(&mut self.agent, &mut self.output);
        for (agent, output) in &mut twins {
            tick(agent, output);

            assert_eq!(told(output), told(&self.output));
        }
        let [(untraced, silent), (explained, account)] = twins;
        assert!(silent.trace().is_empty() && silent.thoughts().is_empty());
        assert_eq!(format!("{:?}", account.trace()), format!("{:?}", self.output.trace()));
        account_is_true(account.thoughts());
        *ticks += 1;
        match *ticks % 3 {
            0 => self.agent = untraced,
            1 => self.agent = explained,
            _ => {}
        }
    }

    pub fn stop(&mut self) {
        self.run(Agent::stop);
    }

    pub fn set(&mut self, id: Id, value: &Value) {
        let (key, value) = (self.program.value_by_id(id.to_bits()).unwrap(), self.given(value));
        self.agents().for_each(|agent| agent.set(key, value).unwrap());
    }

    pub fn set_list(&mut self, id: Id, records: &[Vec<Value>]) {
        let (key, cells) = (self.program.list_by_id(id.to_bits()).unwrap(), self.all_given(&records.concat()));
        self.agents().for_each(|agent| agent.set_list(key, &cells).unwrap());
    }

    pub fn post(&mut self, id: Id, values: &[Value]) {
        let (key, values) = (self.program.event_by_id(id.to_bits()).unwrap(), self.all_given(values));
        for posted in self.agents().map(|agent| agent.post(key, &values)) {
            assert!(matches!(posted, Ok(()) | Err(InputError::QueueFull)), "{posted:?}");
        }
    }

    pub fn report(&mut self, start: usize, succeeded: bool, values: &[Value]) {
        let outcome = if succeeded { Outcome::Done } else { Outcome::Failed };
        let (ticket, values) = (self.starts[start].1, self.all_given(values));
        self.agents().for_each(|agent| agent.report(ticket, outcome, &values).unwrap());
    }

    pub fn running(&self) -> BTreeSet<usize> {
        self.agent.running().map(|(_, ticket)| self.start_of(ticket)).collect()
    }

    pub fn observe(&mut self) -> Observation {
        let mut seen = Observation { commands: self.commands(), ..Observation::default() };
        seen.faults = self.output.faults().iter().map(fault).collect();
        seen.running = self.running();
        seen.learned = self.agent.learned().filter(|it| it.1 != 1.0).map(|it| (Id::from_bits(it.0), it.1)).collect();
        seen.finished = self.agent.outcome().map(|outcome| outcome == Outcome::Done);

        let view = self.agent.view();
        let name = |id: u64| self.project.title(Id::from_bits(id)).unwrap();
        let is_state = |id: u64| matches!(self.project.graph_of(Id::from_bits(id)).unwrap().body, Body::Machine(_));
        seen.states = view.states.iter().map(|state| name(state.id)).collect();
        seen.states.sort();
        seen.leaves = view.leaves.iter().copied().filter(|id| !is_state(*id)).map(name).collect();
        seen.leaves.sort();
        for (id, value) in view.locals {
            seen.locals.entry(name(id)).or_default().push(self.taken(value));
        }
        for key in self.program.values().filter(|key| self.agent.brain().uses(*key)) {
            seen.values.insert(self.program.name_of(key).unwrap().to_owned(), self.taken(self.agent.get(key)));
        }
        seen
    }

    fn commands(&mut self) -> Vec<Command> {
        let mut commands = Vec::new();
        for command in self.output.commands() {
            let action = Id::from_bits(self.program.id_of(command.action).unwrap());
            let name = self.project.title(action).unwrap();
            let arguments = command.args.iter().map(|value| self.taken(*value)).collect();
            if command.op == Op::Start {
                self.starts.push((action, command.ticket));
            }
            if command.op != Op::Do {
                assert_eq!(self.starts[self.start_of(command.ticket)].0, action, "the ticket is another action's");
            }
            commands.push(match command.op {
                Op::Do => Command::Do(name, arguments),
                Op::Start => Command::Start(self.start_of(command.ticket), name, arguments),
                Op::Update => Command::Update(self.start_of(command.ticket), arguments),
                Op::Cancel => Command::Cancel(self.start_of(command.ticket)),
            });
        }
        commands
    }

    fn start_of(&self, ticket: Ticket) -> usize {
        self.starts.iter().position(|(_, its)| *its == ticket).expect("a start gave this ticket")
    }

    /// The options of the project's one choice.
    fn options(&self) -> Vec<Id> {
        let mut types = self.project.vocabulary.iter().filter_map(|entry| Some(entry.kind.variable()?.ty()));
        let choice = types.find_map(|ty| if let Type::Choice(choice) = ty { Some(choice) } else { None }).unwrap();
        self.project.vocabulary.get(choice).unwrap().kind.options().iter().map(|option| option.id).collect()
    }

    fn all_given(&self, values: &[Value]) -> Vec<runtime::Value> {
        values.iter().map(|value| self.given(value)).collect()
    }

    fn given(&self, value: &Value) -> runtime::Value {
        match value {
            Value::Flag(flag) => runtime::Value::Flag(*flag),
            Value::Number(number) => runtime::Value::Number(*number),
            Value::Option(id) => runtime::Value::Choice(self.options().iter().position(|it| it == id).unwrap() as u32),
            Value::Point(point) => runtime::Value::Point(*point),
            Value::Entity(entity) => runtime::Value::Entity(*entity),
            Value::Text(_) => unreachable!("a game writes no text"),
        }
    }

    fn taken(&self, value: runtime::Value) -> Value {
        match value {
            runtime::Value::Flag(flag) => Value::Flag(flag),
            runtime::Value::Number(number) => Value::Number(number),
            runtime::Value::Choice(option) => Value::Option(self.options()[option as usize]),
            runtime::Value::Point(point) => Value::Point(point),
            runtime::Value::Entity(entity) => Value::Entity(entity),
            runtime::Value::Text(text) => Value::Text(self.program.text(text).to_owned()),
        }
    }
}

fn told(output: &Output) -> String {
    format!("{:?} {:?}", output.commands().collect::<Vec<_>>(), output.faults())
}

/// Every arrow that is taken was last found open, and a comparison's parts give what the comparison did, draws and all.
fn account_is_true(thoughts: &[runtime::tools::Thought]) {
    use runtime::tools::{Meaning, Thought, Verdict};
    use runtime::{Trace, Value::Number};
    for (position, thought) in thoughts.iter().enumerate() {
        if let Thought::Did(Trace::Took(arrow)) = thought {
            let mut latest_of_each_use = std::collections::BTreeMap::new();
            for earlier in &thoughts[..position] {
                if let Thought::Judged { item, run, verdict, .. } = earlier
                    && item == arrow
                    && !matches!(verdict, Verdict::Weight(_) | Verdict::Learned(_))
                {
                    latest_of_each_use.insert(run, *verdict);
                }
            }
            assert!(latest_of_each_use.values().any(|it| *it == Verdict::Holds), "{latest_of_each_use:?}");
        }
        let Thought::Judged { probe: Some(probe), .. } = thought else { continue };
        for (index, part) in probe.parts.iter().enumerate().filter(|(_, part)| part.meaning == Meaning::Less) {
            let mut operands =
                probe.parts[index + 1..].iter().filter(|it| it.depth == part.depth + 1).map(|it| it.value);
            let (Some(Number(left)), Some(Number(right))) = (operands.next(), operands.next()) else {
                panic!("{probe:?}")
            };
            assert_eq!(part.value, runtime::Value::Flag(left < right), "{probe:?}");
        }
    }
}

fn fault(fault: &runtime::Fault) -> Fault {
    match fault {
        runtime::Fault::DividedByZero { item } => Fault::DividedByZero(Id::from_bits(*item)),
        runtime::Fault::QueueFull(Queue::Raised) => Fault::RaisedQueueFull,
        runtime::Fault::QueueFull(Queue::Sent) => Fault::SentQueueFull,
        runtime::Fault::QueueFull(Queue::Posted) => Fault::PostedQueueFull,
        runtime::Fault::Runaway(_) => Fault::Runaway,
        other => panic!("nothing in these games should cause {other:?}"),
    }
}
