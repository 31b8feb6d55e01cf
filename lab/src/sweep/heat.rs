//! Where in the scene things happen, over many runs.

use ecolor::Color32;
use emath::{Rect, pos2, vec2};
use serde::{Deserialize, Serialize};
use wits_debugger::{SECOND, Tick};
use wits_layout::Palette;
use wits_model::experiment::Unit;
use wits_model::scene::{Cell, Ground, PLAYER};
use wits_sandbox::{Body, Happening, Stage, What};

use crate::stats::amount;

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
            Self::Player => "Where the player is",
            Self::Agents => "Where the agents are",
            Self::Deaths => "Where anyone dies",
        }
    }

    /// What a count over so many runs comes to, such as "2.5 s a run".
    pub fn in_a_run(self, count: u64, runs: usize) -> String {
        let (each, unit) = if self == Self::Deaths { (1.0, "deaths") } else { (wits_debugger::seconds(ROUNDS), "s") };
        format!("{} a run", amount(count as f64 * each / runs as f64, &Unit::Named(unit.to_owned())))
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

    pub fn hottest(&self, layer: Layer) -> u64 {
        self.layer(layer).iter().copied().max().unwrap_or(0)
    }

    /// What draws a layer over its ground, in metres.
    pub fn patches(&self, layer: Layer, ground: &Ground, colors: &Palette) -> Vec<(Rect, Color32)> {
        let whole = Rect::from_min_size(pos2(0.0, 0.0), vec2(ground.width() as f32, ground.height() as f32));
        let square = |x: f32, y: f32, side: f32| Rect::from_min_size(pos2(x, y), vec2(side, side)).intersect(whole);
        let (stride, hottest) = (self.metres.ceil() as usize, self.hottest(layer) as f32);
        let cells =
            (0..ground.height()).step_by(stride).flat_map(|y| (0..ground.width()).step_by(stride).map(move |x| (x, y)));
        let cells = cells.filter(|(x, y)| ground.cell(*x, *y) != Cell::Floor);
        let cells = cells.map(|(x, y)| (square(x as f32, y as f32, stride as f32), colors.ground(ground.cell(x, y))));
        let lit = self.layer(layer).iter().enumerate().filter(|(_, count)| **count > 0).map(|(position, count)| {
            // By the root, or the places where everybody starts would be all that shows.
            let warmth = (*count as f32 / hottest).sqrt();
            let [x, y] = [position % self.columns, position / self.columns].map(|it| it as f32 * self.metres);
            let color = colors.error.lerp_to_gamma(colors.warning, warmth);
            (square(x, y, self.metres), color.gamma_multiply((0.12 + 1.5 * warmth).min(1.0)))
        });
        [(whole, colors.floor)].into_iter().chain(cells).chain(lit).collect()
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
