//! This file is only ever added to. It uses every promised item as a game would, with its types written out, so a
//! change that makes it fail would break games too.

// The feature `tools`, which the workspace turns on, makes some of these types exhaustive.
#![allow(unreachable_patterns)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;

use wits_runtime::bind::{BindError, Binding, Kind, Lasting, Mismatch, Writable};
use wits_runtime::{
    ActionKey, Agent, Alone, Brain, Cause, ChoiceKey, Command, Crowd, Cycle, EventKey, Fault, Field, Home, InputError,
    Key, ListKey, LoadError, Member, MemberMut, Moved, Op, Outcome, Output, Pace, Part, Program, Queue, Role,
    SavedAgent, SavedAgentError, Scheduler, TextKey, Ticket, Turn, Type, Value, ValueKey, VariantKey,
};

const SENTRY: &[u8] = include_bytes!("../examples/sentry.witsb");
const EDITED: &[u8] = include_bytes!("../examples/sentry-edited.witsb");

type Input = Result<(), InputError>;

fn program() -> Program {
    Program::load(SENTRY).unwrap()
}

fn sentry(program: &Program) -> Brain {
    program.brain("Sentry").unwrap()
}

fn all<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect()
}

fn exactly<T>(items: impl ExactSizeIterator<Item = T>) -> Vec<T> {
    items.collect()
}

fn names(program: &Program, keys: Vec<impl Key>) -> Vec<&str> {
    keys.into_iter().map(|key| program.name_of(key).unwrap()).collect()
}

fn named<'a>(program: &'a Program, ids: &[u64]) -> Vec<&'a str> {
    ids.iter().map(|id| program.name(*id).unwrap()).collect()
}

#[test]
fn types_keep_their_traits() {
    macro_rules! all_have {
        ([$($bounds:tt)+] $($ty:ty),+) => {{
            fn has<T: Debug + Send + Sync + Unpin + $($bounds)+>() {}
            $(has::<$ty>();)+
        }};
    }
    all_have!([Clone] Program, Agent, Crowd, SavedAgent, Binding);
    all_have!([Sized] Agent<Member<'_>>, Agent<MemberMut<'_>>, Part<'_>);
    all_have!([Clone + Default] Output, Scheduler);
    all_have!([Copy + Default] Pace);
    all_have!([Clone + Eq] Brain, Fault, Mismatch);
    all_have!([Clone + Eq + Default] Moved, Cycle);
    all_have!([Copy + PartialEq] Value, Command<'_>, Turn, Lasting<f32>);
    all_have!([Copy + Eq] Role, Field, Queue, Kind);
    all_have!([Copy + Eq + Display] Type);
    all_have!([Copy + Eq + Hash] Op, Outcome, Cause);
    all_have!([Copy + Ord + Hash] Ticket, TextKey);
    all_have!([Key + Ord + Hash] ValueKey, ListKey, EventKey, ActionKey, ChoiceKey, VariantKey);
    all_have!([Clone + Eq + Error] LoadError, InputError, SavedAgentError, BindError);
    all_have!([Home] Member<'_>);
    all_have!([Writable] Alone, MemberMut<'_>);
}

#[test]
fn things_are_found_by_name_and_by_id() {
    let loaded: Result<Program, LoadError> = Program::load(SENTRY);
    let program = &loaded.unwrap();
    assert_eq!(names(program, all::<ValueKey>(program.values()))[..3], ["alarm", "intruder", "patience"]);
    assert_eq!(names(program, all::<ListKey>(program.lists()))[0], "noises");
    assert_eq!(names(program, all::<EventKey>(program.events()))[0], "spotted");
    assert_eq!(names(program, all::<ActionKey>(program.actions()))[..2], ["scan", "shout"]);
    assert_eq!(names(program, exactly::<VariantKey>(program.variants()))[..2], ["Rookie", "Veteran"]);

    macro_rules! finds {
        ($key:ty, $by_name:ident, $by_id:ident, $name:literal) => {
            let by_name: fn(&Program, &str) -> Option<$key> = Program::$by_name;
            let by_id: fn(&Program, u64) -> Option<$key> = Program::$by_id;
            let key = by_name(program, $name).unwrap();
            let (id, index): (Option<u64>, usize) = (program.id_of(key), key.index());
            assert_eq!((by_id(program, id.unwrap()), index), (Some(key), 0));
        };
    }
    finds!(ValueKey, value, value_by_id, "alarm");
    finds!(ListKey, list, list_by_id, "noises");
    finds!(EventKey, event, event_by_id, "spotted");
    finds!(ActionKey, action, action_by_id, "scan");
    finds!(VariantKey, variant, variant_by_id, "Rookie");

    let (other, fingerprint): (EventKey, u64) = (program.other_event(), program.fingerprint());
    assert_eq!(program.id_of(other), None);
    assert_ne!(fingerprint, Program::load(EDITED).unwrap().fingerprint());
}

#[test]
fn a_program_describes_its_vocabulary() {
    let program = &program();
    let [alarm, intruder, patience, found] =
        ["alarm", "intruder", "patience", "found"].map(|it| program.value(it).unwrap());
    let roles: [Role; 3] = [alarm, found, patience].map(|it| program.role(it));
    assert_eq!(roles, [Role::Sense, Role::Memory, Role::Setting]);
    assert!(!roles.contains(&Role::Fact));
    let types: [Type; 3] = [alarm, found, intruder].map(|it| program.value_type(it));
    assert_eq!(types, [Type::Flag, Type::Number, Type::Entity]);
    assert!(!types.contains(&Type::Point));

    let noises = program.list("noises").unwrap();
    let (Field { id, ty, .. }, most): (Field, usize) =
        (exactly(program.columns(noises))[0], program.most_records(noises));
    assert_eq!((named(program, &[id]), ty, most), (vec!["loudness"], Type::Number, 2));
    assert_eq!(exactly::<ValueKey>(program.carries(program.event("spotted").unwrap())), [intruder]);

    let [scan, shout] = ["scan", "shout"].map(|it| program.action(it).unwrap());
    assert!(program.is_lasting(scan) && !program.is_lasting(shout));
    assert_eq!(exactly::<ValueKey>(program.reports(scan)), [found]);
    let parameters: Vec<Field> = exactly(program.parameters(shout));
    let (Type::Text, Type::Choice(mood)) = (parameters[0].ty, parameters[1].ty) else { panic!("{parameters:?}") };
    assert_eq!((named(program, &exactly(program.options(mood))), ChoiceKey::index(mood)), (vec!["calm", "angry"], 0));
}

#[test]
fn a_brain_makes_agents() {
    let program = &program();
    let brain: Brain = exactly(program.brains()).remove(0);
    let (id, name, bytes): (u64, Option<&str>, usize) = (brain.id(), brain.name(), brain.agent_bytes());
    assert!(name == Some("Sentry") && bytes > 0);
    let (by_id, by_name): (Option<Brain>, Option<Brain>) = (program.brain_by_id(id), program.brain("Sentry"));
    assert_eq!(
        [by_id.unwrap(), by_name.unwrap(), brain.optimized(), brain.optimized_with(0.5_f32)],
        [(); 4].map(|()| brain.clone())
    );
    let own: &Program = brain.program();
    assert!(brain.uses(own.value("alarm").unwrap()) && brain.uses_list(own.list("noises").unwrap()));
    let agent: Agent<Alone> = brain.agent(7_u64);
    assert_eq!(agent.brain(), &brain);
}

#[test]
fn values_are_made_and_read() {
    assert_eq!(Value::from(true), Value::Flag(true));
    assert_eq!(Value::from(1.5_f32), Value::Number(1.5));
    assert_eq!(Value::from([1.0_f32; 3]), Value::Point([1.0; 3]));
    assert_eq!(Value::Flag(true).as_flag(), Some(true));
    assert_eq!(Value::Number(1.5).as_number(), Some(1.5_f32));
    assert_eq!(Value::Choice(1).as_choice(), Some(1_u32));
    assert_eq!(Value::Point([1.0; 3]).as_point(), Some([1.0_f32; 3]));
    assert_eq!(Value::Entity(Some(9)).as_entity(), Some(9_u64));
    assert_eq!(Value::Flag(true).as_text(), None::<TextKey>);
}

#[test]
fn an_agent_takes_input_and_gives_commands() {
    let program = &program();
    let (mut agent, mut output) = (sentry(program).agent(7), Output::new());
    agent.start(&mut output);
    let running: Vec<(ActionKey, Ticket)> = exactly(agent.running());
    let Command { op, action, ticket, args, .. } = output.commands().next_back().unwrap();
    assert_eq!((op, vec![(action, ticket)], args), (Op::Start, running, &[] as &[Value]));
    let bits: u32 = ticket.to_bits();

    let (found, noises) = (program.value("found").unwrap(), program.list("noises").unwrap());
    let inputs: [Input; 4] = [
        agent.report(Ticket::from_bits(bits), Outcome::Done, &[Value::Number(4.0)]),
        agent.set(program.value("patience").unwrap(), 5.0_f32),
        agent.set_list(noises, &[Value::Number(0.5)]),
        agent.post(program.event("spotted").unwrap(), &[Value::Entity(Some(9))]),
    ];
    assert!(inputs.iter().all(Result::is_ok));
    agent.tick(0.5_f32, &mut output);
    let commands: Vec<Command<'_>> = exactly(output.commands().clone());
    let (Op::Do, &[Value::Text(line), Value::Choice(1)]) = (commands[0].op, commands[0].args) else {
        panic!("{commands:?}")
    };
    let (text, index): (&str, usize) = (program.text(line), line.index());
    assert_eq!((text, index), ("Halt!", 0));

    agent.tick(0.5_f64, &mut output);
    assert_eq!((agent.get(found), all(agent.list(noises))), (Value::Number(0.25), vec![Value::Number(0.5)]));
    let state: (bool, Option<Outcome>, f64, Option<f64>) =
        (agent.is_running(), agent.outcome(), agent.time(), agent.next_deadline());
    assert_eq!(state, (true, None, 1.0, Some(4.5)));
    assert!(output.full_ticks() > 0_u64);
    agent.stop(&mut output);
    assert!(!agent.is_running());

    // These three never grow, so games may match them with no other arm.
    let (Op::Do | Op::Start | Op::Update | Op::Cancel) = op;
    let (Outcome::Done | Outcome::Failed) = Outcome::Failed;
    let (Lasting::Start(_, ()) | Lasting::Update(_, ()) | Lasting::Cancel(_)) = Lasting::Cancel(ticket);
}

#[test]
fn faults_say_what_went_wrong() {
    let program = &program();
    let (mut agent, mut output) = (sentry(program).agent(7), Output::new());
    agent.start(&mut output);
    agent.set(program.value("alarm").unwrap(), true).unwrap();
    agent.tick(-1.0, &mut output);
    let faults: &[Fault] = output.faults();
    let blamed = faults.iter().map(|fault| match fault {
        Fault::DividedByZero { item: id, .. } | Fault::OutOfRoom { goal: id, .. } => named(program, &[*id]),
        Fault::Runaway(cycle) => named(program, Cycle::items(cycle)),
        Fault::QueueFull(Queue::Raised | Queue::Sent | Queue::Posted) => vec!["a queue"],
        Fault::BadDt => vec!["dt"],
        _ => vec![],
    });
    assert_eq!(all(blamed), [["dt"], ["Alert"]]);
    let words: String = faults[1].describe(program);
    assert!(words.contains("Alert"));
}

#[test]
fn errors_say_what_was_refused() {
    let load = |bytes: &[u8]| match Program::load(bytes).unwrap_err() {
        LoadError::Empty => "empty",
        LoadError::NotAnExport => "foreign",
        LoadError::CutOff { found: 20_usize, expected: 21_usize.. } => "cut off",
        LoadError::Newer { found: 2_u16.., known: 1_u16.. } | LoadError::Damaged | LoadError::UnknownLogic => "unfit",
        LoadError::LeftOut { feature: words } | LoadError::Invalid { cause: words, .. } => words,
        LoadError::TooLarge { what, limit: 0_usize.., item: None | Some(0_u64..), .. } => what,
        _ => "other",
    };
    assert_eq!([&[][..], b"text", &SENTRY[..20]].map(load), ["empty", "foreign", "cut off"]);

    let program = &program();
    let (mut agent, noises) = (sentry(program).agent(7), program.list("noises").unwrap());
    let inputs = [
        agent.set(program.value("alarm").unwrap(), 1.0),
        agent.post(program.event("spotted").unwrap(), &[Value::Entity(None); 2]),
        agent.set_list(noises, &[Value::Number(0.0); 3]),
    ];
    let refusals = inputs.map(|input| match input.unwrap_err() {
        InputError::WrongType { expected: Type::Flag, .. } => "type",
        InputError::WrongCount { found: 2_usize, expected: 1_usize } => "count",
        InputError::TooManyRecords { found: 3_usize, most: 2_usize } => "records",
        InputError::ForeignKey | InputError::ReadOnly | InputError::QueueFull => "refused",
        InputError::OtherBrain | InputError::OtherProgram | InputError::OtherAction => "mixed up",
        _ => "other",
    });
    assert_eq!(refusals, ["type", "count", "records"]);

    let read = |bytes: &[u8]| match SavedAgent::from_bytes(bytes).unwrap_err() {
        SavedAgentError::NotASavedAgent => "foreign",
        SavedAgentError::CutOff { found: 20_usize, expected: 21_usize.. } => "cut off",
        SavedAgentError::Newer { found: 2_u16.., known: 1_u16.. } | SavedAgentError::Damaged => "unfit",
        _ => "other",
    };
    assert_eq!([SENTRY, &agent.save().to_bytes()[..20]].map(read), ["foreign", "cut off"]);
}

#[test]
fn variants_write_settings() {
    let program = &program();
    let (mut agent, patience) = (sentry(program).agent(7), program.value("patience").unwrap());
    let (rookie, veteran) = (program.variant("Rookie"), program.variant("Veteran"));
    let mut after = |change: &dyn Fn(&mut Agent) -> Input| change(&mut agent).map(|()| agent.get(patience));
    assert_eq!(after(&|agent| agent.set_variant(veteran.unwrap())), Ok(Value::Number(9.0)));
    assert_eq!(after(&|agent| agent.blend(rookie, veteran, 0.5_f32)), Ok(Value::Number(5.0)));
    assert_eq!(after(&|agent| agent.set_variant(None)), Ok(Value::Number(3.0)));
}

#[test]
fn learned_weights_are_read_and_forgotten() {
    let mut agent = program().brain("Gambler").unwrap().agent(7);
    agent.start(&mut Output::new());
    assert!(all::<(u64, f32)>(agent.learned()).iter().any(|(_, factor)| *factor > 1.0));
    agent.unlearn();
    assert_eq!(all(agent.learned().map(|(_, factor)| factor)), [1.0; 2]);
}

#[test]
fn a_crowd_lends_its_members() {
    let (brain, mut output, mut busy) = (sentry(&program()), Output::new(), Vec::new());
    assert!(Crowd::new(&brain).is_empty());
    let mut crowd = Crowd::with_capacity(&brain, 2_usize);
    let indices: (usize, Result<usize, InputError>) = (crowd.add(1_u64), crowd.push(&brain.agent(2)));
    assert_eq!((indices, crowd.len(), crowd.brain()), ((0, Ok(1)), 2_usize, &brain));
    crowd.tick(1.0_f32, &mut output, |index: usize, _: &Output| busy.push(index));
    assert_eq!(busy, [0, 1]);

    let mut part: Part<'_> = exactly(crowd.parts(2_usize)).remove(1);
    let indices: Range<usize> = part.indices();
    assert_eq!((indices, exactly::<Agent<MemberMut<'_>>>(part.iter_mut()).len()), (1..2, 1));
    part.tick(1.0_f64, &mut output, |_: usize, _: &Output| {});
    let mut first: Agent<MemberMut<'_>> = crowd.get_mut(0_usize).unwrap();
    first.tick(0.5, &mut output);
    assert_eq!(exactly::<Agent<MemberMut<'_>>>(crowd.iter_mut())[0].time(), 1.5);
    assert_eq!(exactly::<Agent<Member<'_>>>(crowd.iter())[1].time(), 2.0);

    let second: Agent<Member<'_>> = crowd.get(1_usize).unwrap();
    let copy: Agent = second.to_alone();
    let removed: Option<Agent> = crowd.swap_remove(0_usize);
    assert_eq!((removed.unwrap().time(), crowd.get(0).unwrap().time()), (1.5, copy.time()));

    let mut lost = Vec::new();
    let edited = sentry(&Program::load(EDITED).unwrap());
    crowd.move_to(&edited, &mut output, |_: usize, moved: Moved, _: &Output| lost.extend(moved.lost));
    assert_eq!(named(brain.program(), &lost), ["Watch"]);
}

#[test]
fn a_scheduler_gives_turns() {
    let agent = sentry(&program()).agent(7);
    let mut scheduler = Scheduler::new().level(20.0_f32, 0.5_f32).level(60.0, 1.0_f64).margin(2.0_f32).budget(9_usize);
    scheduler.begin_frame(0.25_f32);
    let mut pace = Pace::new();
    let turn: Option<Turn> = scheduler.turn(&mut pace, &agent, 30.0_f32);
    let Turn { dt, cause, .. } = turn.unwrap();
    assert_eq!((dt, cause, pace.level()), (0.25_f64, Cause::Interval, 1_usize));
    assert!(![Cause::Near, Cause::News, Cause::Deadline].contains(&cause));
}

#[test]
fn an_agent_is_saved_restored_and_moved() {
    let program = &program();
    let (brain, intruder, mut output) = (sentry(program), program.value("intruder").unwrap(), Output::new());
    let mut agent = brain.agent(7);
    agent.start(&mut output);
    agent.set(intruder, Value::Entity(Some(9))).unwrap();
    let bytes: Vec<u8> = agent.save().to_bytes();
    let read: Result<SavedAgent, SavedAgentError> = SavedAgent::from_bytes(&bytes);
    let mut saved = read.unwrap();
    assert_eq!((saved.brain_id(), saved.fingerprint()), (brain.id(), program.fingerprint()));
    saved.remap_entities(|old: u64| Some(old + 1));
    let (restored, moved): (Agent, Moved) = brain.restore(&saved);
    assert!(moved.is_whole() && restored.get(intruder) == Value::Entity(Some(10)));

    let Moved { lost, restarted, cancelled, .. } = agent.move_to(&sentry(&Program::load(EDITED).unwrap()), &mut output);
    let (lost, restarted, cancelled): (Vec<u64>, Vec<u64>, Vec<(u64, Ticket)>) = (lost, restarted, cancelled);
    assert_eq!(named(program, &[lost, restarted, vec![cancelled[0].0]].concat()), ["Watch", "scan"]);
}

/// As the first release wrote it.
const CONTRACT: &[&str] = &[
    "wits contract 1",
    "brain 17f228be7fae - Sentry",
    "choice c16981e68166 - Mood",
    "option 2ec3d0c752de - calm",
    "option 246d1dc75b91 - angry",
    "sense 73468898c998 flag alarm",
    "sense 2ac584f108e4 entity intruder",
    "setting 10bb09f9bddc number patience",
    "memory 2739bb260ce4 number found",
    "list 7ebb8ad9937a 2 noises",
    "column ab8dfd0566c4 number loudness",
    "event e0d2757fdade - spotted",
    "carried 2ac584f108e4 - intruder",
    "action ffa9c24c6823 lasting scan",
    "reported 2739bb260ce4 - found",
    "action d1c79aa3eaf4 instant shout",
    "parameter 264f39cab871 text line",
    "parameter 89b9fb53ef8e c16981e68166 mood",
    "variant d61745abe359 - Rookie",
    "variant 4146a9880174 - Veteran",
];

#[test]
fn generated_bindings_find_what_they_call() {
    fn give(binding: &Binding, agent: &mut Agent<impl Writable>, ticket: Ticket) -> Input {
        binding.set(agent, 0_usize, Value::Flag(true))?;
        binding.set_list(agent, 0_usize, [Value::Number(0.5)].into_iter())?;
        binding.post(agent, 0_usize, &[Value::Entity(Some(9))])?;
        binding.report(agent, Some(0_usize), ticket, Outcome::Done, &[Value::Number(4.0)])?;
        binding.blend(agent, Some(0_usize), Some(1_usize), 0.5_f32)
    }
    fn patience(binding: &Binding, agent: &Agent<impl Home>) -> Result<Value, InputError> {
        binding.get(agent, 2_usize)
    }

    let bound: Result<Binding, BindError> = Binding::new(&program(), CONTRACT);
    let binding = &bound.unwrap();
    let (program, brains): (&Program, &[Brain]) = (binding.program(), binding.brains());
    assert!(binding.uses(&brains[0], Kind::Value, 0_usize) && binding.uses(&brains[0], Kind::List, 0));
    let (mut agent, mut output) = (brains[0].agent(7), Output::new());
    agent.start(&mut output);
    let scan = output.commands().next().unwrap();
    assert_eq!(binding.action_number(scan.action), Some(0_usize));
    assert_eq!(Lasting::of(&scan, || Some(1)), Some(Lasting::Start(scan.ticket, 1)));
    give(binding, &mut agent, scan.ticket).unwrap();
    agent.tick(0.5, &mut output);
    assert_eq!(patience(binding, &agent), Ok(Value::Number(5.0)));
    assert_eq!(binding.argument(&output.commands().next_back().unwrap(), 1_usize), Some(Value::Choice(1)));

    let refusal = |contract: &[&str]| match Binding::new(program, contract).unwrap_err() {
        BindError::Changed(changes) => all(changes.into_iter().map(|Mismatch { id, message, .. }| (id, message))),
        BindError::Unreadable { line: 1_usize, .. } => Vec::new(),
        other => panic!("{other}"),
    };
    let changes: Vec<(u64, String)> = refusal(&[CONTRACT[0], "sense 000000000001 flag fog"]);
    assert!(changes[0].0 == 1 && changes[0].1.contains("fog") && refusal(&[]).is_empty());
}

#[cfg(feature = "inspect")]
mod inspect {
    use wits_runtime::{ActiveState, PlanStep, PlanView, Trace, View};

    use super::*;

    #[test]
    fn types_keep_their_traits() {
        fn is_copy<T: Copy + Debug + PartialEq + Send + Sync>(_: Option<T>) {}
        fn is_data<T: Clone + Debug + Default + PartialEq + Send + Sync>(_: Option<T>) {}
        is_copy(None::<(Trace, ActiveState, PlanStep)>);
        is_data(None::<(View, PlanView)>);
    }

    #[test]
    fn a_tick_leaves_a_trace() {
        let program = &program();
        let (mut agent, mut output) = (sentry(program).agent(7), Output::new());
        output.set_tracing(false);
        agent.start(&mut output);
        assert!(output.trace().is_empty());
        output.set_tracing(true);
        agent.set(program.value("found").unwrap(), 4.0).unwrap();
        agent.set(program.value("alarm").unwrap(), true).unwrap();
        agent.tick(0.5, &mut output);
        let trace: &[Trace] = output.trace();
        let about = trace.iter().filter_map(|trace| match *trace {
            Trace::Entered(id) | Trace::Exited(id) | Trace::Suspended(id) | Trace::Resumed(id) => Some(id),
            Trace::Chose(id) | Trace::Fired(id) | Trace::Answered(id) | Trace::Unlearned(id) => Some(id),
            Trace::Ended(id, Outcome::Done | Outcome::Failed) | Trace::Turned(id, true | false) => Some(id),
            Trace::Wrote { memory, by: 0_u64.., was: Value::Number(4.0), value: Value::Number(0.25), .. } => {
                Some(memory)
            }
            Trace::Abandoned { action, by: 0_u64.., .. } => Some(action),
            Trace::Rewarded { choice, by: 0_u64.., amount: 1.0_f32, .. } => Some(choice),
            Trace::Handled(event) | Trace::Dropped(event) => Some(EventKey::index(event) as u64),
            Trace::Took(0_u64..) | Trace::Command(0_usize..) => None,
            _ => None,
        });
        assert_eq!(named(program, &all(about)), ["Watch", "Alert", "found"]);
    }

    #[test]
    fn a_view_shows_what_is_active() {
        let program = &program();
        let mut crowd = Crowd::new(&sentry(program));
        crowd.add(7);
        crowd.tick(0.0, &mut Output::new(), |_, _| {});
        let View { graphs, states, leaves, path, true_nodes, .. } = crowd.get(0).unwrap().view();
        let ActiveState { id, age: None | Some(0.0_f32), .. } = states[0] else { panic!("{states:?}") };
        assert_eq!(named(program, &[graphs, vec![id], leaves, path, true_nodes].concat()), ["Duty", "Watch", "Watch"]);

        let mut cook = program.brain("Cook").unwrap().agent(7);
        cook.start(&mut Output::new());
        let plans: Vec<PlanView> = cook.view().plans;
        let PlanView { graph, goal, steps, current, .. } = plans[0].clone();
        let PlanStep { operator, option, cost, .. } = steps[current];
        assert_eq!(named(program, &[graph, goal.unwrap(), operator]), ["Kitchen", "Eat", "Forage"]);
        assert_eq!((option, cost), (None::<u64>, 2.0_f32));
    }
}
