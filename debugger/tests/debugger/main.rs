//! Recording, rewinding, explaining and testing runs.

mod editing;
mod memory;
mod mirroring;
mod rewinding;
mod rig;
mod stepping;
mod testing;
mod variants;
mod watchdog;
mod why;
mod why_rules;
