//! The `wits` command, tested through its binary.

mod behaviour_xml;
mod check;
mod desk;
mod export;
mod gambler;
mod lab;
mod learn;
mod limits;
mod nets;
mod rule_tables;
mod run;
mod samples;
mod scxml;
mod teach;
mod team;
mod tests;
mod world;
