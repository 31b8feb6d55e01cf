//! Every test of the editor's window. They share one binary, since linking is slow.

mod canvas;
mod debugging;
mod export;
mod files;
pub mod harness;
mod inspector;
mod journeys;
mod lab;
mod learning;
mod link;
mod panels;
mod play;
mod safety;
mod scenes;
mod scxml;
mod sidebar;
mod steps;
mod table;
mod teaching;
mod training;
mod variants;
mod window;
