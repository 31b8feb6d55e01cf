//! Scenes, with their ground as a picture in text.

use serde::{Deserialize, Serialize, de};

use super::by_id::ById;
use super::mirror::{Items, Mirror, SavedPosition, mirror};
use super::moves::{SavedDriver, SavedMove};
use super::scalars::Number;
use super::world::SavedEffect;
use crate::base::Id;
use crate::data::scene::{
    Cell, Cue, DetailLevel, Ground, Latch, LevelOfDetail, Object, Play, Player, Plot, Post, Route, Scene, SceneAgent,
    Zone,
};

mirror! {
    item SavedScene "Scene" "a scene" of Scene { name: String, ground: SavedGround }
    optional {
        player: Option<SavedPlayer>, agents: Items<SavedAgent>, objects: Items<SavedObject>, routes: Items<SavedRoute>,
        zones: Items<SavedZone>, cues: Items<SavedCue>, plots: Vec<SavedPlot>,
        level_of_detail: Option<SavedLevelOfDetail>, plays: Items<SavedPlay>,
    }
}
mirror! {
    struct SavedPost "Post" "a post" of Post { at: SavedPosition }
    optional { facing: Number, kind: Option<Id>, route: Option<Id> }
}
mirror! {
    struct SavedPlayer "Player" "the player" of Player { post: SavedPost }
    optional { team: String, driver: Option<SavedDriver>, variant: Option<Id> }
}
mirror! {
    item SavedPlay "Play" "a recorded play" of Play { name: String } optional { moves: Vec<SavedMove> }
}
mirror! {
    item SavedAgent "Agent" "an agent" of SceneAgent { name: String }
    optional {
        brain: Option<Id>, variant: Option<Id>, team: String, tags: String, post: Option<SavedPost>, values: ById<Number>,
    }
}
mirror! {
    item SavedObject "Object" "an object" of Object { kind: Id, at: SavedPosition } optional { tags: String, latch: SavedLatch }
}
mirror! {
    enum SavedLatch "Latch" of Latch { Automatic, Shut, Open }
}

impl Default for SavedLatch {
    fn default() -> Self {
        Self::save(&Latch::Automatic)
    }
}

mirror! {
    item SavedRoute "Route" "a route" of Route { name: String }
    optional { smooth: bool, looped: bool, points: Vec<SavedPosition> }
}
mirror! {
    item SavedZone "Zone" "a zone" of Zone { name: String, from: SavedPosition, to: SavedPosition }
    optional { tags: String, by: String, effects: Vec<SavedEffect> }
}
mirror! {
    item SavedCue "Cue" "a cue" of Cue { at: Number } optional { every: Option<Number>, effects: Vec<SavedEffect> }
}
mirror! {
    struct SavedPlot "Plot" "a plot" of Plot {} optional { tag: String, of: Option<Id> }
}
mirror! {
    struct SavedLevelOfDetail "LevelOfDetail" "a scene's level of detail" of LevelOfDetail {}
    optional { levels: Vec<SavedDetailLevel>, margin: Number, budget: Option<u32>, off: bool }
}
mirror! {
    struct SavedDetailLevel "DetailLevel" "a level of detail" of DetailLevel { beyond: Number, every: Number } optional {}
}

/// A picture of the plan: a line of text for each row, and a character for each cell.
#[derive(PartialEq)]
pub(super) struct SavedGround(Ground);

impl Mirror for SavedGround {
    type Of = Ground;

    fn save(model: &Ground) -> Self {
        Self(model.clone())
    }

    fn load(self) -> Ground {
        self.0
    }
}

fn sign(cell: Cell) -> char {
    match cell {
        Cell::Floor => '.',
        Cell::Rough => ',',
        Cell::Water => '~',
        Cell::Wall => '#',
    }
}

impl Serialize for SavedGround {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let row = |y| String::from_iter((0..self.0.width()).map(|x| sign(self.0.cell(x, y))));
        serializer.collect_seq((0..self.0.height()).map(row))
    }
}

impl<'de> Deserialize<'de> for SavedGround {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ground_of(&Vec::<String>::deserialize(deserializer)?).map(Self).map_err(de::Error::custom)
    }
}

fn ground_of(rows: &[String]) -> Result<Ground, String> {
    let width = rows.first().map_or(0, |row| row.chars().count());
    let mut ground =
        Ground::new(width, rows.len()).map_err(|error| error.to_string().trim_end_matches('.').to_owned())?;
    for (y, row) in (0..).zip(rows) {
        let fault = |what: String| format!("Row {} of this ground {what}", y + 1);
        if row.chars().count() != width {
            return Err(fault(format!("has {} cells. Give it {width}, like the first", row.chars().count())));
        }
        for (x, character) in (0..).zip(row.chars()) {
            let cell = Cell::ALL.into_iter().find(|cell| sign(*cell) == character).ok_or_else(|| {
                fault(format!(
                    "has {character:?} in it. Use '.' for floor, ',' for rough, '~' for water and '#' for wall"
                ))
            })?;
            ground.set(x, y, cell);
        }
    }
    Ok(ground)
}
