//! A game whose every input follows from the tick and a permanent id, so that it can be taken up at any tick. The frozen
//! runs were made by it: it never changes.

use std::fmt::Write;

use wits_runtime::{Agent, Outcome, Output, Program, Role, Type, Value};

pub const TICKS: u64 = 400;
const DT: f64 = 0.1;

/// From 0 up to `sides`.
fn die(tick: u64, id: u64, sides: u64) -> u64 {
    let mixed = (id ^ tick.wrapping_mul(0x9e37_79b9_7f4a_7c15)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    ((mixed ^ mixed >> 29).wrapping_mul(0x94d0_49bb_1331_11eb) >> 33) % sides
}

fn value(program: &Program, ty: Type, tick: u64, id: u64) -> Value {
    let roll = |sides| die(tick, !id, sides);
    match ty {
        Type::Flag => Value::Flag(roll(5) < 2),
        Type::Choice(choice) => Value::Choice(roll(program.options(choice).len() as u64) as u32),
        Type::Point => Value::Point([roll(20) as f32, roll(7) as f32, 0.0]),
        Type::Entity => Value::Entity(Some(roll(3) << 40).filter(|handle| *handle > 0)),
        _ => Value::Number(roll(100) as f32),
    }
}

/// Keys in the order of their ids, since the order of an export is not promised.
fn by_id<K: wits_runtime::Key>(program: &Program, keys: impl Iterator<Item = K>) -> Vec<(u64, K)> {
    let mut keys: Vec<_> = keys.map(|key| (program.id_of(key).unwrap(), key)).collect();
    keys.sort_by_key(|(id, _)| *id);
    keys
}

/// Gives the agent all that comes before this tick.
pub fn prepare(agent: &mut Agent, tick: u64) {
    let program = &agent.brain().program().clone();
    let values_of = |keys: &mut dyn Iterator<Item = _>| -> Vec<Value> {
        keys.map(|key| value(program, program.value_type(key), tick, program.id_of(key).unwrap())).collect()
    };
    for (id, key) in by_id(program, program.values()) {
        if program.role(key) == Role::Sense && die(tick, id, 9) == 0 {
            agent.set(key, value(program, program.value_type(key), tick, id)).unwrap();
        }
    }
    for (id, list) in by_id(program, program.lists()).into_iter().filter(|(id, _)| die(tick, *id, 9) == 0) {
        let record = |row| program.columns(list).map(move |it| value(program, it.ty, tick, it.id + row));
        agent.set_list(list, &Vec::from_iter((0..die(tick, !id, 4)).flat_map(record))).unwrap();
    }
    for (_, event) in by_id(program, program.events()).into_iter().filter(|(id, _)| die(tick, *id, 24) == 0) {
        agent.post(event, &values_of(&mut program.carries(event))).unwrap();
    }
    for (action, ticket) in agent.running().filter(|(_, ticket)| die(tick, ticket.to_bits().into(), 4) == 0) {
        let outcome = if die(tick, !u64::from(ticket.to_bits()), 4) == 0 { Outcome::Failed } else { Outcome::Done };
        agent.report(ticket, outcome, &values_of(&mut program.reports(action))).unwrap();
    }
    if tick % 70 == 30 {
        let variants = by_id(program, program.variants());
        agent.blend(Some(variants[0].1), Some(variants[1].1), die(tick, 0, 5) as f32 / 4.0).unwrap();
    }
}

fn shown(program: &Program, value: Value) -> String {
    match value {
        Value::Flag(flag) => flag.to_string(),
        Value::Number(number) => number.to_string(),
        Value::Choice(option) => format!("option {option}"),
        Value::Point(point) => format!("{point:?}"),
        Value::Entity(entity) => format!("{entity:?}"),
        Value::Text(text) => format!("{:?}", program.text(text)),
    }
}

/// A line for each tick, from one that has been prepared to the end. `names` is the program before it was stripped.
pub fn play(mut agent: Agent, from: u64, names: &Program) -> Vec<String> {
    let (program, mut output) = (&agent.brain().program().clone(), Output::new());
    let name = |id| names.name(id).unwrap();
    let tick = |tick: u64| {
        let mut line = tick.to_string();
        if tick + 1 < TICKS {
            agent.tick(DT, &mut output);
        } else {
            agent.stop(&mut output);
        }
        for command in output.commands() {
            let args: Vec<String> = command.args.iter().map(|arg| shown(program, *arg)).collect();
            let (action, ticket) = (name(program.id_of(command.action).unwrap()), command.ticket.to_bits());
            write!(line, " | {:?} {action}({}) #{ticket}", command.op, args.join(", ")).unwrap();
        }
        line.extend(output.faults().iter().map(|_| " | fault"));
        if tick % 20 == 19 {
            for (id, key) in by_id(program, program.values()).into_iter().filter(|it| program.role(it.1) != Role::Sense)
            {
                write!(line, " | {} = {}", name(id), shown(program, agent.get(key))).unwrap();
            }
        }
        prepare(&mut agent, tick + 1);
        line
    };
    (from..TICKS).map(tick).collect()
}

/// The agent that `play` has after so many ticks, with the next one prepared.
pub fn agent_at(brain: &wits_runtime::Brain, ticks: u64) -> Agent {
    let mut agent = brain.agent(7);
    prepare(&mut agent, 0);
    for tick in 1..=ticks {
        agent.tick(DT, &mut Output::new());
        prepare(&mut agent, tick);
    }
    agent
}
