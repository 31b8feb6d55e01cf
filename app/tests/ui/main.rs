//! Every test of the editor's window. They share one binary, since linking is slow.

mod canvas;
pub mod harness;
mod scxml;
mod window;
