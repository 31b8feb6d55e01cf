//! A game that the editor can attach to: a thief runs up and down a corridor, past three guards, in real time.
//!
//! Start it with `cargo run -p wits-link --example corridor`, and add `-- PORT` for another port. Then open
//! `corridor.wits` in the editor, and choose **Run › Attach to a game**. Drag `sight`, and the guards change as you do.

mod bindings;

use std::error::Error;
use std::io::Write;
use std::time::Instant;

use bindings::{Bindings, Command, Lasting};
use wits_link::Link;
use wits_runtime::{Agent, InputError, Outcome, Output, Program, Ticket};

const LENGTH: f32 = 60.0;
const FRAME: std::time::Duration = std::time::Duration::from_micros(16_667);
/// Say, chase and move to.
const ACTIONS: usize = 3;

struct Guard {
    name: &'static str,
    agent: Agent,
    post: f32,
    at: f32,
    /// The action that its legs are busy with, and where they are going if not after the thief.
    legs: Option<(Ticket, Option<f32>)>,
}

/// Bindings go by id, so renames are no trouble. They let new actions through, which this game would rather not.
fn bind(edited: &Program) -> Result<Bindings, String> {
    let bindings = Bindings::new(edited).map_err(|error| error.to_string())?;
    match edited.actions().count() {
        ACTIONS => Ok(bindings),
        _ => Err("it has a new action, and the game can only say, chase and move".to_owned()),
    }
}

impl Guard {
    fn sense(&mut self, ai: &Bindings, thief: f32, is_noisy: bool) -> Result<(), InputError> {
        let (agent, distance) = (&mut self.agent, (thief - self.at).abs());
        ai.set_post(agent, [self.post, 0.0, 0.0])?;
        ai.set_enemy_distance(agent, distance)?;
        if distance <= ai.get_sight(agent)? {
            ai.set_enemy_position(agent, [thief, 0.0, 0.0])?;
        }
        if is_noisy && distance < 15.0 {
            ai.post_noise(agent, [thief, 0.0, 0.0])?;
        }
        Ok(())
    }

    fn obey(&mut self, ai: &Bindings, output: &Output) {
        for command in ai.commands(output) {
            match command {
                Command::Say(say) => announce(&format!("{}: {}", self.name, say.text.escape_debug())),
                Command::Chase(Lasting::Start(ticket, ())) => self.legs = Some((ticket, None)),
                Command::MoveTo(Lasting::Start(ticket, to) | Lasting::Update(ticket, to)) => {
                    self.legs = Some((ticket, Some(to.point[0])));
                }
                Command::Chase(Lasting::Cancel(ticket)) | Command::MoveTo(Lasting::Cancel(ticket)) => {
                    self.legs.take_if(|(its, _)| *its == ticket);
                }
                _ => {}
            }
        }
    }

    fn walk(&mut self, ai: &Bindings, thief: f32, dt: f32) -> Result<(), InputError> {
        let Some((ticket, goal)) = self.legs else { return Ok(()) };
        self.at += (goal.unwrap_or(thief) - self.at).clamp(-3.0 * dt, 3.0 * dt);
        if goal.is_some_and(|goal| (goal - self.at).abs() < 0.1) {
            self.legs = None;
            ai.report_move_to(&mut self.agent, ticket, Outcome::Done)?;
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let port = std::env::args().nth(1).map_or(Ok(wits_link::DEFAULT_PORT), |port| port.parse());
    let port = port.map_err(|_| "the port must be a number from 0 to 65535")?;
    let mut link = Link::open(port, "Corridor").map_err(|error| error.to_string())?;
    println!("The editor can attach on port {}. Ctrl+C ends the game.", link.port());
    println!("t is the thief, g a guard, and G a guard who is giving chase.");

    let (mut ai, mut output) = (Bindings::new(&Program::load(include_bytes!("corridor.witsb"))?)?, Output::new());
    let mut guards = [("West guard", 10.0), ("Middle guard", 30.0), ("East guard", 50.0)].map(|(name, post)| Guard {
        name,
        agent: ai.brain_guard().agent(post as u64),
        post,
        at: post,
        legs: None,
    });
    let (mut run, mut last) = (0.0_f32, Instant::now());

    loop {
        // 1. Take on an edit, if one has come and the game can use it.
        match link.poll().map(|edited| bind(&edited)) {
            Some(Ok(edited)) => {
                for guard in &mut guards {
                    guard.agent.move_to(edited.brain_guard(), &mut output);
                    guard.obey(&ai, &output);
                }
                ai = edited;
                announce("The guards have taken on an edit.");
            }
            Some(Err(reason)) => link.refuse(&reason),
            None => {}
        }
        link.take_trouble().into_iter().for_each(|trouble| announce(&format!("The link {trouble}.")));

        let dt = std::mem::replace(&mut last, Instant::now()).elapsed().as_secs_f32().min(0.1);
        let is_noisy = (run / 37.0).floor() < ((run + 6.0 * dt) / 37.0).floor();
        run += 6.0 * dt;
        let thief = LENGTH - (run % (2.0 * LENGTH) - LENGTH).abs();
        for (guard, id) in guards.iter_mut().zip(1..) {
            guard.sense(&ai, thief, is_noisy)?;
            // 2. Show the link each agent, just before its tick.
            link.watch(id, guard.name, &guard.agent, dt);
            guard.agent.tick(dt, &mut output);
            guard.obey(&ai, &output);
            guard.walk(&ai, thief, dt)?;
        }

        draw(thief, &guards, link.is_attached())?;
        std::thread::sleep(FRAME.saturating_sub(last.elapsed()));
    }
}

/// A line of its own, over the corridor's.
fn announce(news: &str) {
    println!("\r{news:72}");
}

fn draw(thief: f32, guards: &[Guard], is_attached: bool) -> std::io::Result<()> {
    let mut cells = ['.'; LENGTH as usize + 1];
    let mark = |guard: &Guard| if let Some((_, None)) = guard.legs { 'G' } else { 'g' };
    for (at, mark) in guards.iter().map(|guard| (guard.at, mark(guard))).chain([(thief, 't')]) {
        cells[at.clamp(0.0, LENGTH) as usize] = mark;
    }
    print!("\r{} {:9}", String::from_iter(cells), if is_attached { "attached" } else { "" });
    std::io::stdout().flush()
}
