//! The guard in LuaJIT.

use mlua::{Function, Lua, Table};

use crate::race::{AGENTS, Contestant};
use crate::senses::Senses;

pub struct Guards {
    guards: Table,
    write: Function,
    tick: Function,
    _lua: Lua,
}

impl Guards {
    pub fn new() -> Self {
        let lua = Lua::new();
        assert!(lua.load("return (jit.status())").eval::<bool>().expect("this is LuaJIT"), "the compiler is off");
        let (guards, write, tick) = lua.load(include_str!("guard.lua")).call(AGENTS).expect("the script runs");
        Self { guards, write, tick, _lua: lua }
    }
}

impl Contestant for Guards {
    fn write(&mut self, senses: &[Senses]) {
        let columns: (Vec<f32>, Vec<f32>) = senses.iter().map(|senses| (senses.health, senses.distance)).unzip();
        self.write.call::<()>(columns).expect("the script runs");
    }

    fn tick(&mut self) {
        self.tick.call::<()>(()).expect("the script runs");
    }

    fn scores(&self) -> Vec<f32> {
        let scores = self.guards.sequence_values::<Table>().map(|guard| guard?.get("score"));
        scores.collect::<mlua::Result<_>>().expect("they are numbers")
    }
}
