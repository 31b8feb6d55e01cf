//! Random input for any brain, and a way to hold an optimized crowd against a plain one.

use wits_runtime::{Agent, Brain, Crowd, Home, Outcome, Output, Role, Type, Value};

/// Writes senses and lists, posts events and reports on actions. What a forged program refuses is left out.
pub fn give_random_input(agent: &mut Agent<impl Home<Words: std::ops::DerefMut>>, random: &mut fastrand::Rng) {
    let program = agent.brain().program().clone();
    for sense in program.values().filter(|value| program.role(*value) == Role::Sense) {
        if random.u8(..3) == 0 {
            _ = agent.set(sense, any_value(program.value_type(sense), random));
        }
    }
    for list in program.lists() {
        let columns = (0..random.usize(..3)).flat_map(|_| program.columns(list));
        _ = agent.set_list(list, &columns.map(|column| any_value(column.ty, random)).collect::<Vec<_>>());
    }
    for event in program.events().filter(|_| random.u8(..8) == 0) {
        _ = agent.post(event, &[]);
    }
    for (_, ticket) in agent.running() {
        if let Some(outcome) = [Outcome::Done, Outcome::Done, Outcome::Failed].get(random.usize(..8)) {
            _ = agent.report(ticket, *outcome, &[]);
        }
    }
}

fn any_value(ty: Type, random: &mut fastrand::Rng) -> Value {
    match ty {
        Type::Flag | Type::Text => random.bool().into(),
        Type::Number => f32::from(random.u8(..8)).into(),
        Type::Choice(_) => Value::Choice(random.u32(..3)),
        Type::Point => [random.f32() * 8.0, 0.0, 0.0].into(),
        Type::Entity => Value::Entity(random.bool().then_some(7)),
    }
}

/// Plays so many agents of a brain and of its optimized form, which must do and be the same. Gives the full ticks that
/// each needed.
pub fn compare_crowds(plain: &Brain, optimized: &Brain, agents: u64, ticks: u64) -> [u64; 2] {
    let mut sides = [plain, optimized].map(|brain| {
        let (mut crowd, mut output) = (Crowd::new(brain), Output::new());
        (0..agents).for_each(|seed| _ = crowd.add(seed));
        output.set_tracing(false);
        (crowd, output)
    });
    for tick in 0..ticks {
        let [expected, found] = sides.each_mut().map(|(crowd, output)| {
            let (mut random, mut told) = (fastrand::Rng::with_seed(tick), Vec::new());
            for mut member in crowd.iter_mut() {
                if random.u8(..4) == 0 {
                    give_random_input(&mut member, &mut random);
                }
            }
            crowd.tick([0.1, 0.2, 0.0, 0.1, 1.5][tick as usize % 5], output, |index, output| {
                told.push(format!("{index} {:?} {:?}", output.commands().collect::<Vec<_>>(), output.faults()));
            });
            told
        });
        assert_eq!(found, expected, "tick {tick}");
        // Such ticks are full ones, and a thousand times as long.
        if found.iter().any(|told| told.contains("Runaway")) {
            break;
        }
    }
    for (expected, found) in sides[0].0.iter().zip(sides[1].0.iter()).map(|(a, b)| (a.save(), b.save())) {
        assert!(found.to_bytes() == expected.to_bytes(), "optimized, it is {found:#?}\nand not {expected:#?}");
    }
    sides.map(|(_, output)| output.full_ticks())
}
