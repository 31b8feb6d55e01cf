//! How often the brains of far agents think.

use super::Scene;

/// Distances are from the player, or with none from the middle of the scene.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelOfDetail {
    /// In any order. Whoever is nearer than all of them thinks in every tick.
    pub levels: Vec<DetailLevel>,
    /// The metres for which an agent that is moving away keeps its level.
    pub margin: f32,
    /// The most far agents whose interval is served in one tick.
    pub budget: Option<u32>,
    /// It is kept, to compare with, and everyone thinks in every tick.
    pub off: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DetailLevel {
    /// In metres.
    pub beyond: f32,
    /// In seconds.
    pub every: f32,
}

impl Scene {
    pub fn detail_in_use(&self) -> Option<&LevelOfDetail> {
        self.level_of_detail.as_ref().filter(|detail| !detail.off)
    }
}

impl LevelOfDetail {
    pub const MOST_LEVELS: usize = 8;

    /// Nearest first, as an agent's level counts them.
    pub fn ordered(&self) -> Vec<DetailLevel> {
        let mut levels = self.levels.clone();
        levels.sort_by(|a, b| a.beyond.total_cmp(&b.beyond));
        levels
    }

    /// One to go outside the others.
    pub fn next_level(&self) -> DetailLevel {
        let further =
            |last: &DetailLevel| DetailLevel { beyond: last.beyond + 10.0, every: (last.every * 2.5).min(10.0) };
        self.ordered().last().map_or(DetailLevel { beyond: 8.0, every: 0.2 }, further)
    }
}

impl Default for LevelOfDetail {
    fn default() -> Self {
        let levels = vec![DetailLevel { beyond: 8.0, every: 0.2 }, DetailLevel { beyond: 18.0, every: 0.5 }];
        Self { levels, margin: 1.0, budget: None, off: false }
    }
}
