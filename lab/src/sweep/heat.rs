//! Where in the scene things happen, over many runs.

use serde::{Deserialize, Serialize};
use wits_debugger::{SECOND, Tick};
use wits_model::scene::{Ground, PLAYER};
use wits_sandbox::{Body, Happening, Stage, What};

/// Squares along the scene's longer side.
const MOST_SQUARES: f32 = 64.0;
/// The ticks between looks at where everybody stands.
const ROUNDS: Tick = SECOND / 4;

/// Counts in squares, row after row. They are whole, so that shards add up exactly in any order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heat {
    /// The side of a square.
    pub metres: f32,
    pub columns: usize,
    pub rows: usize,
    /// Quarters of a second spent there.
    player: Vec<u64>,
    agents: Vec<u64>,
    deaths: Vec<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Player,
    Agents,
    Deaths,
}

impl Layer {
    pub const ALL: [Self; 3] = [Self::Player, Self::Agents, Self::Deaths];

    pub fn title(self) -> &'static str {
        match self {
            Self::Player => "Player",
            Self::Agents => "Agents",
            Self::Deaths => "Deaths",
        }
    }

    /// What a count comes to, in seconds or in deaths.
    pub fn amount(self, count: u64) -> f64 {
        count as f64 * if self == Self::Deaths { 1.0 } else { wits_debugger::seconds(ROUNDS) }
    }
}

impl Heat {
    pub(super) fn over(ground: &Ground) -> Self {
        let (width, height) = (ground.width() as f32, ground.height() as f32);
        let metres = (width.max(height) / MOST_SQUARES * 2.0).ceil().max(1.0) / 2.0;
        let (columns, rows) = ((width / metres).ceil() as usize, (height / metres).ceil() as usize);
        let blank = vec![0; columns * rows];
        Self { metres, columns, rows, player: blank.clone(), agents: blank.clone(), deaths: blank }
    }

    pub fn layer(&self, layer: Layer) -> &[u64] {
        match layer {
            Layer::Player => &self.player,
            Layer::Agents => &self.agents,
            Layer::Deaths => &self.deaths,
        }
    }

    pub(super) fn take_in(&mut self, stage: &Stage, happenings: &[Happening]) {
        let (metres, columns, rows) = (self.metres, self.columns, self.rows);
        let square = |body: &Body| {
            let at = body.at / metres;
            (at.y as usize).min(rows - 1) * columns + (at.x as usize).min(columns - 1)
        };
        for body in happenings.iter().filter(|it| it.what == What::Died).filter_map(|it| stage.body(it.who)) {
            self.deaths[square(body)] += 1;
        }
        if stage.tick.is_multiple_of(ROUNDS.into()) {
            for body in stage.bodies.iter().filter(|body| body.is_present()) {
                (if body.id == PLAYER { &mut self.player } else { &mut self.agents })[square(body)] += 1;
            }
        }
    }

    pub(super) fn is_shaped_like(&self, other: &Self) -> bool {
        (self.metres, self.columns, self.rows) == (other.metres, other.columns, other.rows)
            && Layer::ALL.into_iter().all(|layer| self.layer(layer).len() == other.layer(layer).len())
    }

    pub(super) fn add(&mut self, other: &Self) {
        let own = self.player.iter_mut().chain(&mut self.agents).chain(&mut self.deaths);
        own.zip(Layer::ALL.into_iter().flat_map(|it| other.layer(it)))
            .for_each(|(own, it)| *own = own.saturating_add(*it));
    }
}
