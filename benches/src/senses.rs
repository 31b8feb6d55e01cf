//! The inputs that every contestant gets.

/// How many neighbours share their inputs.
pub const MIXED: usize = 1;
pub const SQUADS: usize = 100;

#[derive(Clone, Copy)]
pub struct Senses {
    pub health: f32,
    pub distance: f32,
    /// Its health dropped in this tick.
    pub was_hit: bool,
}

impl Default for Senses {
    fn default() -> Self {
        Self { health: 100.0, distance: 60.0, was_hit: false }
    }
}

pub fn drift(all: &mut [Senses], sharing: usize, rng: &mut fastrand::Rng) {
    for squad in all.chunks_mut(sharing) {
        let (Senses { health, distance, .. }, was_hit) = (squad[0], rng.u8(..100) < 4);
        let change = if was_hit { -f32::from(rng.u8(..=40)) } else { f32::from(rng.u8(..100) < 85) };
        let distance = (distance + f32::from(rng.i8(-5..=5))).clamp(0.0, 60.0);
        squad.fill(Senses { health: (health + change).clamp(0.0, 100.0), distance, was_hit });
    }
}
