//! The guard in statig.

use statig::blocking::StateMachine;
use statig::prelude::*;

use crate::race::{AGENTS, Contestant};
use crate::senses::Senses;

#[derive(Default)]
struct Guard;

#[derive(Clone, Default)]
struct Memory {
    age: f32,
    score: f32,
    has_moved: bool,
}

fn go(memory: &mut Memory, state: State) -> Outcome<State> {
    (memory.age, memory.has_moved) = (0.0, true);
    Transition(state)
}

#[state_machine(initial = "State::idle()")]
impl Guard {
    #[state(superstate = "calm")]
    fn idle(context: &mut Memory) -> Outcome<State> {
        if context.age >= 30.0 { go(context, State::patrol()) } else { Super }
    }

    #[state(superstate = "calm")]
    fn patrol(context: &mut Memory) -> Outcome<State> {
        if context.age >= 50.0 { go(context, State::idle()) } else { Super }
    }

    #[superstate]
    fn calm(context: &mut Memory, event: &Senses) -> Outcome<State> {
        match event {
            _ if event.health <= 0.0 => go(context, State::dead()),
            _ if event.distance < 20.0 && event.health >= 30.0 => go(context, State::chase()),
            _ => Handled,
        }
    }

    #[state(superstate = "combat")]
    fn chase(context: &mut Memory, event: &Senses) -> Outcome<State> {
        if event.distance < 5.0 { go(context, State::attack()) } else { Super }
    }

    #[state(superstate = "combat", entry_action = "enter_attack")]
    fn attack(context: &mut Memory, event: &Senses) -> Outcome<State> {
        if event.distance > 7.0 { go(context, State::chase()) } else { Super }
    }

    #[superstate(entry_action = "enter_combat", exit_action = "leave_combat")]
    fn combat(context: &mut Memory, event: &Senses) -> Outcome<State> {
        match event {
            _ if event.health <= 0.0 => go(context, State::dead()),
            _ if event.health < 25.0 => go(context, State::flee()),
            _ if event.distance > 30.0 => go(context, State::idle()),
            _ => Handled,
        }
    }

    #[state]
    fn flee(context: &mut Memory, event: &Senses) -> Outcome<State> {
        match event {
            _ if event.health <= 0.0 => go(context, State::dead()),
            _ if event.health > 50.0 || event.distance > 40.0 && context.age >= 20.0 => go(context, State::idle()),
            _ => Handled,
        }
    }

    #[state]
    fn dead(context: &mut Memory, event: &Senses) -> Outcome<State> {
        if context.age >= 40.0 && event.health > 0.0 { go(context, State::idle()) } else { Handled }
    }

    #[action]
    fn enter_attack(context: &mut Memory) {
        context.score += 3.0;
    }

    #[action]
    fn enter_combat(context: &mut Memory) {
        context.score += 1.0;
    }

    #[action]
    fn leave_combat(context: &mut Memory) {
        context.score += 7.0;
    }
}

pub struct Guards(Vec<(StateMachine<Guard>, Senses, Memory)>);

impl Guards {
    pub fn new() -> Self {
        Self((0..AGENTS).map(|_| (Guard.state_machine(), Senses::default(), Memory::default())).collect())
    }
}

impl Contestant for Guards {
    fn write(&mut self, senses: &[Senses]) {
        self.0.iter_mut().zip(senses).for_each(|(guard, senses)| guard.1 = *senses);
    }

    fn tick(&mut self) {
        for (machine, senses, memory) in &mut self.0 {
            (memory.age, memory.has_moved) = (memory.age + 1.0, true);
            while std::mem::take(&mut memory.has_moved) {
                machine.handle_with_context(senses, memory);
            }
        }
    }

    fn scores(&self) -> Vec<f32> {
        self.0.iter().map(|guard| guard.2.score).collect()
    }
}
