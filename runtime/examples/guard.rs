//! A small game loop: a thief runs down a corridor, and a guard exported from Wits gives chase.
//!
//! Run it with `cargo run -p wits-runtime --example guard`. To change the guard, open `guard.wits` in the editor and
//! export it over `guard.witsb`. To change its vocabulary, export it over `bindings/mod.rs` too.

mod bindings;

use bindings::{Bindings, Command, Gait, Lasting, MoveToArgs, SayArgs};
use wits_runtime::{Outcome, Output, Program, Ticket};

const DT: f32 = 1.0 / 60.0;
const SIGHT: f32 = 5.0;

/// What the guard's legs are doing. The brain decides which; how is the game's business.
enum Legs {
    Still,
    Chasing,
    Walking { to: f32, speed: f32, ticket: Ticket },
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let program = Program::load(include_bytes!("guard.witsb"))?;
    let ai = Bindings::new(&program)?;
    let (mut guard, mut output) = (ai.brain_guard().agent(7), Output::new());
    let (mut thief, mut position, mut legs) = (-15.0_f32, 0.0_f32, Legs::Still);

    for frame in 0..20 * 60 {
        // 1. Tell the brain what it senses.
        let in_sight = (thief - position).abs() < SIGHT;
        ai.set_sees_enemy(&mut guard, in_sight)?;
        if in_sight {
            ai.set_enemy_position(&mut guard, [thief, 0.0, 0.0])?;
        }
        if frame == 60 {
            ai.post_noise(&mut guard, [thief, 0.0, 0.0])?;
        }

        // 2. Let it think. The first tick starts it.
        guard.tick(DT, &mut output);
        output.faults().iter().for_each(|fault| eprintln!("{}", fault.describe(&program)));

        // 3. Do what it asks.
        for command in ai.commands(&output) {
            match command {
                Command::Say(SayArgs { text }) => println!("{frame:4} say {text}"),
                Command::Chase(Lasting::Start(ticket, ()) | Lasting::Update(ticket, ())) => {
                    println!("{frame:4} chase #{}", ticket.to_bits());
                    legs = Legs::Chasing;
                }
                Command::MoveTo(Lasting::Start(ticket, args) | Lasting::Update(ticket, args)) => {
                    let MoveToArgs { point: [to, ..], gait } = args;
                    let (verb, speed) = if gait == Some(Gait::Run) { ("run", 3.0) } else { ("walk", 1.5) };
                    println!("{frame:4} {verb} #{} to {} mm", ticket.to_bits(), (to * 1000.0) as i32);
                    legs = Legs::Walking { to, speed, ticket };
                }
                Command::Chase(Lasting::Cancel(ticket)) | Command::MoveTo(Lasting::Cancel(ticket)) => {
                    println!("{frame:4} cancel #{}", ticket.to_bits());
                    legs = Legs::Still;
                }
                Command::Unknown(command) => eprintln!("This game cannot {:?}.", program.name_of(command.action)),
            }
        }

        // 4. Move the world, and report on what has ended.
        thief += 4.0 * DT;
        match legs {
            Legs::Still => {}
            Legs::Chasing => position += (thief - position).clamp(-2.0 * DT, 2.0 * DT),
            Legs::Walking { to, ticket, .. } if (to - position).abs() < 0.1 => {
                ai.report_move_to(&mut guard, ticket, Outcome::Done)?;
                legs = Legs::Still;
            }
            Legs::Walking { to, speed, .. } => position += (to - position).clamp(-speed * DT, speed * DT),
        }
    }
    Ok(())
}
