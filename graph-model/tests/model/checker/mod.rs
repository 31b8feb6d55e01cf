//! Each check finds its mistake, stays quiet on the sensible graph next to it, and offers fixes that work.

mod behaviour;
mod conditions;
mod coverage;
mod degrees;
mod hidden;
mod learning;
mod loops;
mod outcomes;
mod planners_and_nets;
mod reach;
mod size;
mod trees_and_rules;
mod usage;
mod variants;
mod waivers;
