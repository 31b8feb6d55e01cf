//! The most that a planner may ask for. Moves and states are numbered in half a word.

use crate::format::limits::Limit;

pub const OPERATORS: Limit = Limit { what: "operators in a planner", most: 1024 };
pub const GOALS: Limit = Limit { what: "goals in a planner", most: 256 };
pub const MOVES: Limit = Limit { what: "operators in a planner, counting one for each option", most: 16_384 };
pub const CLAUSES: Limit = Limit { what: "clauses in a planner's needs and goals", most: 4096 };
pub const LINKS: Limit = Limit { what: "links from a planner's effects to its clauses", most: 1 << 18 };
pub const IMAGINED: Limit = Limit { what: "values that a planner's effects change", most: 4096 };
pub const ROOM: Limit = Limit { what: "states in a planner's room", most: 32_768 };
pub const DEPTH: Limit = Limit { what: "steps that a planner looks ahead", most: 32 };
pub const WORK: Limit = Limit { what: "operations for a planner to look at one state", most: 1 << 24 };
/// A longer plan counts as running out of room.
pub const STEPS: usize = 1024;
/// In operations. However large its budget, a search does no more than this in a tick, so that no file can hang a game.
pub const WORK_IN_A_TICK: usize = 1 << 27;
