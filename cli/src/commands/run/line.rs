//! The line that `wits run` prints after each tick.

use serde_json::{Map, Value as Json, json};
use wits_runtime::tools::ProofStep;
use wits_runtime::{Agent, Command, Op, Outcome, Output, PlanStep, PlanView, Program, Role, Trace, Type};

use super::values;
use crate::output::numbers;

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
        let mut line = json!({
            "time": numbers::decimal(agent.time()),
            "states": view.states.iter().map(|state| program.name(state.id)).collect::<Json>(),
            "leaves": view.leaves.iter().map(|leaf| program.name(*leaf)).collect::<Json>(),
            "fired": self.fired,
            "commands": self.commands,
            "values": named_values(program, agent),
            "faults": self.faults,
            "finished": agent.outcome().is_some() || !agent.is_running(),
        });
        if !view.degrees.is_empty() {
            let degree = |(node, degree): &(u64, f32)| json!({"node": program.name(*node), "degree": values::write(program, Type::Number, (*degree).into())});
            line["degrees"] = view.degrees.iter().map(degree).collect();
        }
        if !view.results.is_empty() {
            let result = |(task, outcome): &(u64, Outcome)| json!({"task": program.name(*task), "done": *outcome == Outcome::Done});
            line["results"] = view.results.iter().map(result).collect();
        }
        if !view.plans.is_empty() {
            line["plans"] = view.plans.iter().map(|it| plan(program, it)).collect();
        }
        if agent.learned().next().is_some() {
            let factor = |factor: f32| values::write(program, Type::Number, factor.into());
            let learned = agent.learned().map(|(link, it)| json!({"link": program.name(link), "factor": factor(it)}));
            line["learned"] = learned.collect();
        }
        line
    }
}

/// The answer to a fact that is asked for backwards.
pub fn proof(program: &Program, agent: &Agent, name: &str) -> Result<Json, String> {
    let facts = || program.values().filter(|key| program.role(*key) == Role::Fact);
    let fact = facts().find(|fact| program.name_of(*fact) == Some(name)).ok_or_else(|| {
        crate::input::pick::unknown("fact", name, &Vec::from_iter(facts().filter_map(|fact| program.name_of(fact))))
    })?;
    let proof = agent.prove(fact).ok_or_else(|| format!("{name} is a fact of a graph that this brain never runs."))?;
    let step = |it: &ProofStep| json!({"node": program.name(it.node), "depth": it.depth, "holds": it.holds});
    let lack = |it: &ProofStep| json!({"node": program.name(it.node), "needs": it.wanted});
    Ok(json!({
        "holds": proof.holds(),
        "tried": proof.tried().map(|rule| program.name(rule.node)).collect::<Json>(),
        "missing": proof.missing().into_iter().map(lack).collect::<Json>(),
        "steps": proof.steps.iter().map(step).collect::<Json>(),
    }))
}

fn plan(program: &Program, plan: &PlanView) -> Json {
    let step = |it: &PlanStep| {
        let cost = values::write(program, Type::Number, it.cost.into());
        json!({"operator": program.name(it.operator), "option": it.option.and_then(|it| program.name(it)), "cost": cost})
    };
    json!({
        "goal": plan.goal.and_then(|goal| program.name(goal)),
        "steps": plan.steps.iter().map(step).collect::<Json>(),
        "current": plan.current,
        "searching": plan.searching.is_some(),
    })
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
