//! What the designer does during a run.

use super::mirror::{Mirror, SavedPosition, mirror};
use super::scalars::Number;
use crate::base::Id;
use crate::data::Datum;
use crate::data::moves::{Act, Call, Driver, Line, Manner, Move, Operand, Pick, Seen};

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
    enum SavedDriver "Driver" of Driver { Brain(brain: Id), Play(play: Id) }
}
