//! Tests, and the runs that they and recordings keep.

use super::mirror::{Mirror, SavedPosition, mirror};
use super::scalars::Number;
use super::scene::SavedDriver;
use crate::Id;
use crate::testing::{Act, Bookmark, Comparison, Datum, Demand, Expectation, Move, Sign, Take, Test, Venue};
use crate::testing::{Call, Manner, Operand, Pick, Seen};
use crate::world::Line;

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
    struct SavedMove "Move" "a move" of Move { tick: u32, act: SavedAct } optional {}
}
mirror! {
    enum SavedAct "Act" of Act {
        Steer { walk: SavedPosition, sneak: bool, shoot: bool }, Throw, Noise { at: SavedPosition },
        Put { body: Id, at: SavedPosition }, Hold { agent: Id, sense: Id, values: Vec<SavedDatum> },
        Release { agent: Id, sense: Id }, Post { agent: Id, event: Id, values: Vec<SavedDatum> },
        Report { agent: Id, action: Id, nth: u32, failed: bool, values: Vec<SavedDatum> },
        Set { who: Option<Id>, setting: Id, value: Number }, Vary { who: Option<Id>, variant: Option<Id> },
        Drive { driver: Option<SavedDriver> },
        Block { line: Option<SavedLine> }, Seize { agent: Id }, Choose { agent: Id, pick: SavedPick }, GiveBack { agent: Id },
    }
}
mirror! {
    enum SavedLine "Line" of Line { High, Middle, Low }
}
mirror! {
    struct SavedPick "Pick" "a choice of action" of Pick { manner: SavedManner }
    optional { call: Option<SavedCall>, seen: Vec<SavedSeen> }
}
mirror! {
    enum SavedManner "Manner" of Manner { Paused, Playing, Repeated }
}
mirror! {
    struct SavedCall "Call" "an action with its arguments" of Call { action: Id } optional { arguments: Vec<SavedOperand> }
}
mirror! {
    enum SavedOperand "Operand" of Operand { Given(datum: SavedDatum), Text(text: String), Value(entry: Id) }
}
mirror! {
    struct SavedSeen "Seen" "a sense with its value" of Seen { sense: Id, value: SavedDatum } optional {}
}
mirror! {
    enum SavedDatum "Datum" of Datum {
        Flag(flag: bool), Number(number: Number), Option(option: Id), Point { x: Number, y: Number, z: Number },
        Entity(entity: Option<Id>),
    }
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
