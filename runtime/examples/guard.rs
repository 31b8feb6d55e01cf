//! A small game loop: a thief runs down a corridor, and a guard exported from Wits gives chase.
//!
//! Run it with `cargo run -p wits-runtime --example guard`. To change the guard, open `guard.wits` in the editor and
//! export it over `guard.witsb`.

use wits_runtime::{Op, Outcome, Output, Program, Ticket};

const DT: f32 = 1.0 / 60.0;
const SIGHT: f32 = 5.0;

/// What the guard's legs are doing. The brain decides which; how is the game's business.
enum Legs {
    Still,
    Chasing,
    Walking { to: f32, ticket: Ticket },
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let program = Program::load(include_bytes!("guard.witsb"))?;

    // Look names up once. A key is a plain index from then on.
    let value = |name| program.value(name).ok_or(format!("the export has no sense {name}"));
    let action = |name| program.action(name).ok_or(format!("the export has no action {name}"));
    let (sees_enemy, enemy_position) = (value("sees_enemy")?, value("enemy_position")?);
    let (say, chase, move_to) = (action("say")?, action("chase")?, action("move_to")?);

    let mut guard = program.brain("Guard").ok_or("the export has no brain Guard")?.agent(7);
    let mut output = Output::new();
    let (mut thief, mut position, mut legs) = (-15.0_f32, 0.0_f32, Legs::Still);

    for _ in 0..20 * 60 {
        // 1. Tell the brain what it senses.
        let in_sight = (thief - position).abs() < SIGHT;
        guard.set(sees_enemy, in_sight)?;
        if in_sight {
            guard.set(enemy_position, [thief, 0.0, 0.0])?;
        }

        // 2. Let it think. The first tick starts it.
        guard.tick(DT, &mut output);
        for fault in output.faults() {
            eprintln!("{}", fault.describe(&program));
        }

        // 3. Do what it asks.
        for command in output.commands() {
            let first = command.args.first().copied();
            print!("{:5.2} s  {:?} {}", guard.time(), command.op, program.name_of(command.action).unwrap_or("?"));
            match command.op {
                Op::Do if command.action == say => {
                    print!(" \"{}\"", program.text(first.and_then(|arg| arg.as_text()).ok_or("say needs text")?));
                }
                Op::Start if command.action == chase => legs = Legs::Chasing,
                Op::Start | Op::Update if command.action == move_to => {
                    let [to, ..] = first.and_then(|arg| arg.as_point()).ok_or("move_to needs a point")?;
                    legs = Legs::Walking { to, ticket: command.ticket };
                    print!(" {to:.1} m");
                }
                Op::Cancel => legs = Legs::Still,
                _ => {}
            }
            println!();
        }

        // 4. Move the world, and report on what has ended.
        thief += 4.0 * DT;
        match legs {
            Legs::Still => {}
            Legs::Chasing => position += (thief - position).clamp(-2.0 * DT, 2.0 * DT),
            Legs::Walking { to, ticket } if (to - position).abs() < 0.1 => {
                guard.report(ticket, Outcome::Done, &[])?;
                legs = Legs::Still;
            }
            Legs::Walking { to, .. } => position += (to - position).clamp(-1.5 * DT, 1.5 * DT),
        }
    }

    guard.stop(&mut output);
    Ok(())
}
