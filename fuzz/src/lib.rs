//! What the targets share. Each writes its first corpus from the samples when it starts.

use wits_exporters::{Names, export};
use wits_runtime::{Agent, Outcome, Output, Role, Type, Value};

pub const HEADER: usize = 16;

pub fn exports() -> Vec<Vec<u8>> {
    let exported = wits_project::samples().iter().map(|sample| export(&sample.project(), Names::Strip));
    exported.collect::<Result<_, _>>().expect("every sample exports")
}

pub fn seed(target: &str, inputs: impl IntoIterator<Item = Vec<u8>>) {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    std::fs::create_dir_all(&folder).expect("the corpus can be written");
    for input in inputs {
        std::fs::write(folder.join(format!("{:08x}", crc32fast::hash(&input))), input).expect("it can be written");
    }
}

/// A body behind a sound header, so that the fuzzer gets past the checksum.
pub fn sealed(magic: &[u8; 6], body: &[u8]) -> Vec<u8> {
    let length = ((HEADER + body.len()) as u32).to_le_bytes();
    [magic, &[1, 0][..], &length, &crc32fast::hash(body).to_le_bytes(), body].concat()
}

/// Some ticks of random input, with none in about half, so that the agent also rests.
pub fn play(agent: &mut Agent, seed: u64, ticks: usize) {
    let (program, mut rng, mut output) =
        (agent.brain().program().clone(), fastrand::Rng::with_seed(seed), Output::new());
    for _ in 0..ticks {
        for sense in program.values().filter(|value| program.role(*value) == Role::Sense) {
            _ = agent.set(sense, any(program.value_type(sense), &mut rng));
        }
        if rng.bool() {
            for list in program.lists() {
                _ = agent.set_list(list, &program.columns(list).map(|it| any(it.ty, &mut rng)).collect::<Vec<_>>());
            }
            program.events().filter(|_| rng.u8(..4) == 0).for_each(|event| _ = agent.post(event, &[]));
            for (_, ticket) in agent.running() {
                _ = agent.report(ticket, if rng.u8(..4) == 0 { Outcome::Failed } else { Outcome::Done }, &[]);
            }
        }
        agent.tick(rng.f32() * 3.0, &mut output);
    }
}

/// Plays, reloads, plays on and stops, which must leave nothing running.
pub fn live_a_life(mut agent: Agent) {
    let (brain, mut output) = (agent.brain().clone(), Output::new());
    play(&mut agent, 1, 6);
    agent.move_to(&brain, &mut output);
    play(&mut agent, 2, 3);
    agent.stop(&mut output);
    assert_eq!(agent.running().len(), 0);
}

fn any(ty: Type, rng: &mut fastrand::Rng) -> Value {
    match ty {
        Type::Flag | Type::Text => rng.bool().into(),
        Type::Number => f32::from(rng.u8(..8).pow(2)).into(),
        Type::Choice(_) => Value::Choice(rng.u32(..3)),
        Type::Point => [rng.f32() * 8.0, 0.0, 0.0].into(),
        Type::Entity => Value::Entity(rng.bool().then_some(7)),
    }
}
