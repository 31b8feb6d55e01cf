//! The corridor of `runtime/examples/guard.rs`, as components and systems. An agent is a component, the bindings are a
//! resource, and each lasting action is a component that the brain adds and removes.
//!
//! Run it with `cargo run --manifest-path bindings/bevy/Cargo.toml`.

#[path = "../../../runtime/examples/bindings/mod.rs"]
mod bindings;

use bevy_ecs::prelude::*;
use bindings::{Bindings, Command, Gait, Lasting};
use wits_runtime::{Agent, Outcome, Output, Program, Ticket};

const DT: f32 = 1.0 / 60.0;

#[derive(Resource)]
struct Ai(Bindings);

#[derive(Resource)]
struct Frame(u32);

#[derive(Component)]
struct Mind(Agent);

#[derive(Component)]
struct Position(f32);

#[derive(Component)]
struct Thief;

#[derive(Component)]
struct Chasing;

#[derive(Component)]
struct Walking {
    to: f32,
    speed: f32,
    ticket: Ticket,
}

fn main() -> Result {
    let ai = Bindings::new(&Program::load(include_bytes!("../../../runtime/examples/guard.witsb"))?)?;
    let mut world = World::new();
    world.spawn((Thief, Position(-15.0)));
    world.spawn((Mind(ai.brain_guard().agent(7)), Position(0.0)));
    world.insert_resource(Ai(ai));

    let mut schedule = Schedule::default();
    schedule.add_systems((sense, think, flee, chase, walk).chain());
    for frame in 0..20 * 60 {
        world.insert_resource(Frame(frame));
        schedule.run(&mut world);
    }
    Ok(())
}

fn sense(
    (ai, frame): (Res<Ai>, Res<Frame>),
    thief: Single<&Position, With<Thief>>,
    mut guards: Query<(&mut Mind, &Position)>,
) -> Result {
    for (mut mind, position) in &mut guards {
        let (in_sight, place) = ((thief.0 - position.0).abs() < 5.0, [thief.0, 0.0, 0.0]);
        ai.0.set_sees_enemy(&mut mind.0, in_sight)?;
        if in_sight {
            ai.0.set_enemy_position(&mut mind.0, place)?;
        }
        if frame.0 == 60 {
            ai.0.post_noise(&mut mind.0, place)?;
        }
    }
    Ok(())
}

fn think(
    (ai, frame): (Res<Ai>, Res<Frame>),
    mut minds: Query<(Entity, &mut Mind)>,
    mut output: Local<Output>,
    mut changes: Commands,
) {
    let frame = frame.0;
    for (entity, mut mind) in &mut minds {
        mind.0.tick(DT, &mut output);
        output.faults().iter().for_each(|fault| eprintln!("{}", fault.describe(mind.0.brain().program())));
        let mut guard = changes.entity(entity);
        for command in ai.0.commands(&output) {
            match command {
                Command::Say(line) => println!("{frame:4} say {}", line.text),
                Command::Chase(Lasting::Start(ticket, ()) | Lasting::Update(ticket, ())) => {
                    guard.insert(Chasing);
                    println!("{frame:4} chase #{}", ticket.to_bits());
                }
                Command::MoveTo(Lasting::Start(ticket, goal) | Lasting::Update(ticket, goal)) => {
                    let (verb, speed) = if goal.gait == Some(Gait::Run) { ("run", 3.0) } else { ("walk", 1.5) };
                    guard.insert(Walking { to: goal.point[0], speed, ticket });
                    println!("{frame:4} {verb} #{} to {} mm", ticket.to_bits(), (goal.point[0] * 1000.0) as i32);
                }
                Command::Chase(Lasting::Cancel(ticket)) => {
                    guard.remove::<Chasing>();
                    println!("{frame:4} cancel #{}", ticket.to_bits());
                }
                Command::MoveTo(Lasting::Cancel(ticket)) => {
                    guard.remove::<Walking>();
                    println!("{frame:4} cancel #{}", ticket.to_bits());
                }
                Command::Unknown(command) => eprintln!("{entity} cannot do {command:?}."),
            }
        }
    }
}

fn flee(mut thief: Single<&mut Position, With<Thief>>) {
    thief.0 += 4.0 * DT;
}

fn chase(thief: Single<&Position, With<Thief>>, mut chasers: Query<&mut Position, (With<Chasing>, Without<Thief>)>) {
    for mut position in &mut chasers {
        position.0 += (thief.0 - position.0).clamp(-2.0 * DT, 2.0 * DT);
    }
}

fn walk(
    ai: Res<Ai>,
    mut walkers: Query<(Entity, &mut Mind, &mut Position, &Walking)>,
    mut changes: Commands,
) -> Result {
    for (entity, mut mind, mut position, walking) in &mut walkers {
        let (left, step) = (walking.to - position.0, walking.speed * DT);
        if left.abs() < 0.1 {
            ai.0.report_move_to(&mut mind.0, walking.ticket, Outcome::Done)?;
            changes.entity(entity).remove::<Walking>();
        } else {
            position.0 += left.clamp(-step, step);
        }
    }
    Ok(())
}
