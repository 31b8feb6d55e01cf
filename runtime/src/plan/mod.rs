//! Where everything lives in the block of one brain's agents, and the tables and code that quicken their ticks.

mod frame;
mod queue;
pub(crate) mod routine;
pub(crate) mod shortcut;
mod slot;

use alloc::vec::Vec;

pub(crate) use self::frame::{Frame, Host, Progress, Scope, Status, countdowns, stay};
pub(crate) use self::queue::Signal;
use self::routine::Routines;
use self::shortcut::Shortcuts;
pub(crate) use self::slot::ActionSlot;
use crate::Program;
use crate::format::rules::Stretch;
use crate::format::{self, Body, Id, Logic, Place, Traits};
use crate::load::Header;

pub(crate) struct Plan {
    pub program: Program,
    pub id: Id,
    pub header: Header,
    /// Every use of a graph, each before those that it runs. The first is the root's.
    pub uses: Vec<Use>,
    pub words: usize,
    pub tallies: usize,
    pub shortcuts: Shortcuts,
    pub routines: Option<Routines>,
    /// Among the program's brains.
    pub position: usize,
}

pub(crate) struct Use {
    pub graph: usize,
    pub frame: usize,
    pub tallies: usize,
    /// The use that runs this one, and its state, leaf or rule that does.
    pub host: Option<(usize, usize)>,
    /// The position after the last use below it.
    pub end: usize,
    /// Where the values are that a rule graph watches.
    pub stretches: Vec<Stretch>,
}

impl Plan {
    pub fn new(program: Program, brain: usize) -> Self {
        let logic = &program.0.logic;
        let format::Brain { id, root } = logic.brains[brain];
        let header = Header::new(&program.0, root);
        let (mut words, mut tallies) = (header.words(), 0);
        let (mut uses, mut pending) = (Vec::new(), alloc::vec![(root, None)]);
        while let Some((graph, host)) = pending.pop() {
            let (layout, position) = (&logic.graphs[graph].layout, uses.len());
            let stretches = match &logic.graphs[graph].body {
                Body::Rules(rules) => rules.layout.watches.stretches(|place| match place {
                    Place::Shared(value) => header.values[value],
                    Place::Local(local) => Some(words + layout.locals[local]),
                }),
                _ => Vec::new(),
            };
            uses.push(Use { graph, frame: words, tallies, host, end: position + layout.use_count, stretches });
            (words, tallies) = (words + layout.fresh.end, tallies + layout.tallies);
            pending.extend(layout.inner_uses.iter().rev().map(|inner| (inner.graph, Some((position, inner.host)))));
        }
        let (shortcuts, routines) = Default::default();
        let plan = Self { program, id, header, uses, words, tallies, shortcuts, routines, position: brain };
        Self { shortcuts: Shortcuts::of(&plan), ..plan }
    }

    pub fn logic(&self) -> &Logic {
        &self.program.0.logic
    }

    pub fn slot(&self, value: usize) -> Option<usize> {
        *self.header.values.get(value)?
    }

    pub fn has(&self, wanted: Traits) -> bool {
        self.header.traits.has(wanted)
    }
}
