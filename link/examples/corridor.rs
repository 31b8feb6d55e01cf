//! A game that the editor can attach to: a thief runs up and down a corridor, past three guards, in real time.
//!
//! Start it with `cargo run -p wits-link --example corridor`, and add `-- PORT` for another port. Then open
//! `corridor.wits` in the editor, and choose **Run › Attach to a game**. Drag `sight`, and the guards change as you do.

use std::error::Error;
use std::io::Write;
use std::time::Instant;

use wits_link::Link;
use wits_runtime::{ActionKey, Agent, EventKey, Op, Outcome, Output, Program, Ticket, ValueKey};

const LENGTH: f32 = 60.0;
const FRAME: std::time::Duration = std::time::Duration::from_micros(16_667);

/// All that the game needs of an export.
#[derive(Clone, Copy)]
struct Keys {
    enemy_distance: ValueKey,
    enemy_position: ValueKey,
    post: ValueKey,
    sight: ValueKey,
    noise: EventKey,
    chase: ActionKey,
    move_to: ActionKey,
}

struct Guard {
    name: &'static str,
    agent: Agent,
    post: f32,
    at: f32,
    /// The action that its legs are busy with, and where they are going if not after the thief.
    legs: Option<(Ticket, Option<f32>)>,
}

impl Keys {
    fn of(program: &Program) -> Result<Self, String> {
        let lacking = |name| format!("the game needs {name}, which this version lacks");
        let value = |name| program.value(name).ok_or_else(|| lacking(name));
        let action = |name| program.action(name).ok_or_else(|| lacking(name));
        let keys = Self {
            enemy_distance: value("enemy_distance")?,
            enemy_position: value("enemy_position")?,
            post: value("post")?,
            sight: value("sight")?,
            noise: program.event("noise").ok_or_else(|| lacking("noise"))?,
            chase: action("chase")?,
            move_to: action("move_to")?,
        };
        // An edit may have changed a type, so a spare agent is told everything once.
        let mut trial = Guard::new("", 0.0, program)?;
        trial.sense(keys, 0.0, true).map_err(|error| format!("a sense or an event has changed: {error}"))?;
        Ok(keys)
    }
}

impl Guard {
    fn new(name: &'static str, post: f32, program: &Program) -> Result<Self, String> {
        let agent = program.brain("Guard").ok_or("the game needs the brain Guard")?.agent(post as u64);
        Ok(Self { name, agent, post, at: post, legs: None })
    }

    fn sense(&mut self, keys: Keys, thief: f32, is_noisy: bool) -> Result<(), Box<dyn Error>> {
        let distance = (thief - self.at).abs();
        self.agent.set(keys.post, [self.post, 0.0, 0.0])?;
        self.agent.set(keys.enemy_distance, distance)?;
        if self.agent.get(keys.sight).as_number().is_some_and(|sight| distance <= sight) {
            self.agent.set(keys.enemy_position, [thief, 0.0, 0.0])?;
        }
        if is_noisy && distance < 15.0 {
            self.agent.post(keys.noise, &[[thief, 0.0, 0.0].into()])?;
        }
        Ok(())
    }

    fn obey(&mut self, keys: Keys, output: &Output) {
        for command in output.commands() {
            let goal = command.args.first().and_then(|arg| arg.as_point()).map(|[x, ..]| x);
            match command.op {
                Op::Start | Op::Update if [keys.chase, keys.move_to].contains(&command.action) => {
                    self.legs = Some((command.ticket, goal));
                }
                Op::Cancel => _ = self.legs.take_if(|(ticket, _)| *ticket == command.ticket),
                _ => {}
            }
        }
    }

    fn walk(&mut self, thief: f32, dt: f32) -> Result<(), Box<dyn Error>> {
        let Some((ticket, goal)) = self.legs else { return Ok(()) };
        self.at += (goal.unwrap_or(thief) - self.at).clamp(-3.0 * dt, 3.0 * dt);
        if goal.is_some_and(|goal| (goal - self.at).abs() < 0.1) {
            self.legs = None;
            self.agent.report(ticket, Outcome::Done, &[])?;
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let port = std::env::args().nth(1).map_or(Ok(wits_link::DEFAULT_PORT), |port| port.parse());
    let port = port.map_err(|_| "the port must be a number from 0 to 65535")?;
    let mut link = Link::open(port, "Corridor").map_err(|error| error.to_string())?;
    println!("The editor can attach on port {}. Ctrl+C ends the game.", link.port());

    let program = Program::load(include_bytes!("corridor.witsb"))?;
    let (mut keys, mut output) = (Keys::of(&program)?, Output::new());
    let posts = [("West guard", 10.0), ("Middle guard", 30.0), ("East guard", 50.0)];
    let mut guards =
        posts.into_iter().map(|(name, at)| Guard::new(name, at, &program)).collect::<Result<Vec<_>, _>>()?;
    let (mut run, mut last) = (0.0_f32, Instant::now());

    loop {
        // 1. Take on an edit, if one has come and the game can use it.
        match link.poll().map(|edited| Keys::of(&edited).map(|keys| (keys, edited.brain("Guard")))) {
            Some(Ok((new_keys, Some(brain)))) => {
                for guard in &mut guards {
                    guard.agent.move_to(&brain, &mut output);
                    guard.obey(keys, &output);
                }
                keys = new_keys;
            }
            Some(Err(reason)) => link.refuse(&reason),
            _ => {}
        }
        link.take_trouble().into_iter().for_each(|trouble| eprintln!("\nThe link {trouble}."));

        let dt = std::mem::replace(&mut last, Instant::now()).elapsed().as_secs_f32().min(0.1);
        let is_noisy = (run / 37.0).floor() < ((run + 6.0 * dt) / 37.0).floor();
        run += 6.0 * dt;
        let thief = LENGTH - (run % (2.0 * LENGTH) - LENGTH).abs();
        for (guard, id) in guards.iter_mut().zip(1..) {
            guard.sense(keys, thief, is_noisy)?;
            // 2. Show the link each agent, just before its tick.
            link.watch(id, guard.name, &guard.agent, dt);
            guard.agent.tick(dt, &mut output);
            guard.obey(keys, &output);
            guard.walk(thief, dt)?;
        }

        draw(thief, &guards, link.is_attached())?;
        std::thread::sleep(FRAME.saturating_sub(last.elapsed()));
    }
}

fn draw(thief: f32, guards: &[Guard], is_attached: bool) -> std::io::Result<()> {
    let mut cells = ['.'; LENGTH as usize + 1];
    for (at, mark) in guards.iter().map(|guard| (guard.at, 'G')).chain([(thief, 't')]) {
        cells[at.clamp(0.0, LENGTH) as usize] = mark;
    }
    print!("\r{} {:9}", String::from_iter(cells), if is_attached { "attached" } else { "" });
    std::io::stdout().flush()
}
