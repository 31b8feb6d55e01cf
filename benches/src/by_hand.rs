//! The guard as a programmer would write it.

use crate::race::{AGENTS, Contestant};
use crate::senses::Senses;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    Patrol,
    Chase,
    Attack,
    Flee,
    Dead,
}

#[derive(Clone, Default)]
struct Guard {
    senses: Senses,
    state: State,
    age: f32,
    score: f32,
}

impl Guard {
    /// The next state, and what getting there scores.
    fn next(&self) -> Option<(State, f32)> {
        use State::*;
        let (Senses { health, distance, .. }, age) = (self.senses, self.age);
        Some(match self.state {
            Idle if age >= 30.0 => (Patrol, 0.0),
            Patrol if age >= 50.0 => (Idle, 0.0),
            Idle | Patrol | Flee if health <= 0.0 => (Dead, 0.0),
            Idle | Patrol if distance < 20.0 && health >= 30.0 => (Chase, 1.0),
            Chase if distance < 5.0 => (Attack, 3.0),
            Attack if distance > 7.0 => (Chase, 0.0),
            Chase | Attack if health <= 0.0 => (Dead, 7.0),
            Chase | Attack if health < 25.0 => (Flee, 7.0),
            Chase | Attack if distance > 30.0 => (Idle, 7.0),
            Flee if health > 50.0 || distance > 40.0 && age >= 20.0 => (Idle, 0.0),
            Dead if age >= 40.0 && health > 0.0 => (Idle, 0.0),
            _ => return None,
        })
    }
}

pub struct Guards(Vec<Guard>);

impl Guards {
    pub fn new() -> Self {
        Self(vec![Guard::default(); AGENTS])
    }
}

impl Contestant for Guards {
    fn write(&mut self, senses: &[Senses]) {
        self.0.iter_mut().zip(senses).for_each(|(guard, senses)| guard.senses = *senses);
    }

    fn tick(&mut self) {
        for guard in &mut self.0 {
            guard.age += 1.0;
            while let Some((state, points)) = guard.next() {
                (guard.state, guard.age, guard.score) = (state, 0.0, guard.score + points);
            }
        }
    }

    fn scores(&self) -> Vec<f32> {
        self.0.iter().map(|guard| guard.score).collect()
    }
}
