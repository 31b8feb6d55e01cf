//! What the designer presses.

use glam::Vec2;
use wits_model::testing::Act;
use wits_model::world::Line;

use crate::vector;

/// What the designer does with the player during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// The way to go, of any length. Zero stands still.
    pub walk: Vec2,
    /// Goes slowly, with no footsteps.
    pub sneak: bool,
    /// Fires at the nearest enemy in view, or else straight ahead. With no gun it strikes a middle blow.
    pub shoot: bool,
    /// While it blocks it goes slowly, and cannot attack.
    pub block: Option<Line>,
    /// Throws a stone ahead, which makes a noise where it lands.
    pub throw: bool,
    /// Makes that noise at a chosen point.
    pub noise_at: Option<Vec2>,
}

impl Input {
    /// Takes in one recorded move. One that is no input changes nothing.
    pub fn press(&mut self, act: &Act) {
        match *act {
            Act::Steer { walk, sneak, shoot } => *self = Self { walk: vector(walk), sneak, shoot, ..*self },
            Act::Block { line } => self.block = line,
            Act::Noise { at } => self.noise_at = Some(vector(at)),
            _ => self.throw |= *act == Act::Throw,
        }
    }

    /// What carries on into the next tick.
    #[must_use]
    pub fn held(self) -> Self {
        Self { throw: false, noise_at: None, ..self }
    }

    /// Whether it would take the player from a stand-in.
    pub(crate) fn takes_over(&self) -> bool {
        *self != Self { sneak: self.sneak, noise_at: self.noise_at, ..Self::default() }
    }
}
