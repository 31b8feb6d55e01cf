//! Stands in for the link in a build without it. The functions stay, since iOS resolves every import of the C# wrapper
//! when it links a game.

use std::io;

use wits_runtime::{Agent, Home, Program};

pub(super) enum Link {}

impl Link {
    pub fn open(_: u16, _: &str) -> io::Result<Self> {
        Err(io::Error::other("this library was built without the live link"))
    }

    pub fn port(&self) -> u16 {
        match *self {}
    }

    pub fn is_attached(&self) -> bool {
        match *self {}
    }

    pub fn poll(&mut self) -> Option<Program> {
        match *self {}
    }

    pub fn refuse(&mut self, _: &str) {}

    pub fn watch(&mut self, _: u64, _: &str, _: &Agent<impl Home>, _: f64) {}

    pub fn forget(&mut self, _: u64) {}

    pub fn take_trouble(&mut self) -> Option<String> {
        match *self {}
    }
}
