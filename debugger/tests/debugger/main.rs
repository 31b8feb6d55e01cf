//! Recording, rewinding, explaining and testing runs.

mod editing;
mod memory;
mod mirroring;
mod rewinding;
mod rig;
mod stepping;
mod tasks;
mod testing;
mod variants;
mod watchdog;
mod why;
mod why_net;
mod why_planner;
mod why_rules;
mod why_tasks;
