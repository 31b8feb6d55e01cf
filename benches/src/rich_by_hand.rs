//! The rich guard as a programmer would write it.

use crate::race::{AGENTS, Contestant};
use crate::senses::Senses;

/// Each is worth its number when it starts.
#[derive(Clone, Copy, PartialEq)]
enum Tactic {
    Strike = 1,
    Shoot = 2,
    Hide = 3,
}

#[derive(Clone, Copy, Default)]
struct Alive {
    is_in_combat: bool,
    tactic: Option<Tactic>,
    shaken_at: Option<f32>,
}

#[derive(Clone, Copy)]
enum Life {
    Alive(Alive),
    Dead { since: f32 },
}

#[derive(Clone)]
struct Guard {
    senses: Senses,
    life: Life,
    now: f32,
    suspicion: f32,
    alarm: f32,
    score: f32,
}

impl Guard {
    fn tick(&mut self, dt: f32) {
        let Senses { health, distance, was_hit } = self.senses;
        self.now += dt;
        let mut alive = match self.life {
            Life::Alive(alive) if health <= 0.0 => {
                self.score += if alive.is_in_combat { 7.0 } else { 0.0 };
                (self.life, self.suspicion) = (Life::Dead { since: self.now }, 0.0);
                return;
            }
            Life::Alive(alive) => alive,
            Life::Dead { since } if self.now - since >= 40.0 && health > 0.0 => Alive::default(),
            Life::Dead { .. } => return,
        };
        alive.shaken_at = alive.shaken_at.filter(|since| self.now - since < 3.0);
        if was_hit && alive.shaken_at.is_none() {
            (alive.shaken_at, self.score) = (Some(self.now), self.score + 2.0);
        }
        if alive.is_in_combat {
            self.fight(&mut alive);
        }
        let change = if distance < 20.0 { (20.0 - distance) * dt / 16.0 } else { -dt / 8.0 };
        self.suspicion = (self.suspicion + change).clamp(0.0, 1.0);
        if !alive.is_in_combat && self.suspicion >= self.alarm {
            (alive.is_in_combat, self.score) = (true, self.score + 1.0);
            self.fight(&mut alive);
        } else if alive.is_in_combat && self.suspicion < self.alarm / 4.0 {
            (alive.is_in_combat, alive.tactic, self.score) = (false, None, self.score + 7.0);
        }
        self.life = Life::Alive(alive);
    }

    fn fight(&mut self, alive: &mut Alive) {
        let tactic = match self.senses {
            Senses { distance, .. } if distance < 5.0 => Tactic::Strike,
            Senses { health, distance, .. } if health - distance * 2.0 > 30.0 => Tactic::Shoot,
            _ => Tactic::Hide,
        };
        if alive.tactic.replace(tactic) != Some(tactic) {
            self.score += f32::from(tactic as u8);
        }
    }
}

pub struct Guards(Vec<Guard>);

impl Guards {
    pub fn new() -> Self {
        let (senses, life) = (Senses::default(), Life::Alive(Alive::default()));
        Self(vec![Guard { senses, life, now: 0.0, suspicion: 0.0, alarm: 0.75, score: 0.0 }; AGENTS])
    }
}

impl Contestant for Guards {
    fn write(&mut self, senses: &[Senses]) {
        self.0.iter_mut().zip(senses).for_each(|(guard, senses)| guard.senses = *senses);
    }

    fn tick(&mut self) {
        self.0.iter_mut().for_each(|guard| guard.tick(1.0));
    }

    fn scores(&self) -> Vec<f32> {
        self.0.iter().map(|guard| guard.score).collect()
    }
}
