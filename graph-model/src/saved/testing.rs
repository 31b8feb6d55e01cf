//! Tests, and the runs that they and recordings keep.

use super::mirror::{Mirror, mirror};
use super::moves::SavedMove;
use super::scalars::Number;
use crate::base::Id;
use crate::data::Bookmark;
use crate::data::testing::{Comparison, Demand, Expectation, Sign, Take, Test, Venue};

mirror! {
    item SavedTest "Test" "a test" of Test { name: String, take: SavedTake } optional { expectations: Vec<SavedExpectation> }
}
mirror! {
    struct SavedTake "Take" "a run" of Take { venue: SavedVenue, seconds: Number } optional { seed: u32, moves: Vec<SavedMove> }
}
mirror! {
    struct SavedBookmark "Bookmark" "a bookmark" of Bookmark {}
    optional { tick: Option<u32>, watched: Option<Id>, selected: Option<Id>, plots: Vec<Id> }
}
mirror! {
    enum SavedVenue "Venue" of Venue { Scene(scene: Id), Alone(graph: Id) }
}
mirror! {
    struct SavedExpectation "Expectation" "an expectation" of Expectation { demand: SavedDemand } optional { who: Option<Id> }
}
mirror! {
    enum SavedDemand "Demand" of Demand {
        Reaches { sign: SavedSign, within: Number }, Always(sign: SavedSign), Never(sign: SavedSign),
        InOrder(signs: Vec<SavedSign>),
    }
}
mirror! {
    enum SavedSign "Sign" of Sign {
        Part(part: Id), Does(action: Id), Gets(event: Id), Value { of: Id, is: SavedComparison, number: Number },
        Choice { of: Id, option: Id }, Count { tag: String, is: SavedComparison, number: Number }, Dead, Trouble,
    }
}
mirror! {
    enum SavedComparison "Comparison" of Comparison { Under, AtMost, Exactly, AtLeast, Over }
}
