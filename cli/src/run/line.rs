//! The line that `wits run` prints after each tick.

use serde_json::{Map, Value as Json, json};
use wits_runtime::{Agent, Command, Op, Output, Program, Trace};

use super::values;

/// What has happened in a tick so far.
pub struct Line<'a> {
    program: &'a Program,
    fired: Vec<Option<&'a str>>,
    commands: Vec<Json>,
    faults: Vec<String>,
}

impl<'a> Line<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self { program, fired: Vec::new(), commands: Vec::new(), faults: Vec::new() }
    }

    pub fn with(mut self, output: &Output) -> Self {
        let program = self.program;
        self.fired.extend(output.trace().iter().filter_map(|trace| match trace {
            Trace::Fired(rule) => Some(program.name(*rule)),
            _ => None,
        }));
        self.commands.extend(output.commands().map(|it| command(program, it)));
        self.faults.extend(output.faults().iter().map(|fault| fault.describe(program)));
        self
    }

    /// The whole line, with where all this has left the agent.
    pub fn about(self, agent: &Agent) -> Json {
        let (program, view) = (self.program, agent.view());
        json!({
            "time": values::decimal(agent.time()),
            "states": view.states.iter().map(|state| program.name(state.id)).collect::<Json>(),
            "leaves": view.leaves.iter().map(|leaf| program.name(*leaf)).collect::<Json>(),
            "fired": self.fired,
            "commands": self.commands,
            "values": named_values(program, agent),
            "faults": self.faults,
            "finished": agent.outcome().is_some() || !agent.is_running(),
        })
    }
}

fn command(program: &Program, Command { op, action, args, .. }: Command) -> Json {
    let op = match op {
        Op::Do => "do",
        Op::Start => "start",
        Op::Update => "update",
        Op::Cancel => "cancel",
    };
    let args = program.parameters(action).zip(args).map(|(field, value)| values::write(program, field.ty, *value));
    json!({"op": op, "action": program.name_of(action), "args": args.collect::<Json>()})
}

fn named_values(program: &Program, agent: &Agent) -> Map<String, Json> {
    let plain = program
        .values()
        .map(|key| (program.name_of(key), values::write(program, program.value_type(key), agent.get(key))));
    let lists = program
        .lists()
        .map(|list| (program.name_of(list), values::write_list(program, list, &agent.list(list).collect::<Vec<_>>())));
    plain.chain(lists).map(|(name, json)| (name.unwrap_or_default().to_owned(), json)).collect()
}
