//! Checks what all kinds of graph share, and lays out the frame that each use of a graph has.

use alloc::vec::Vec;
use core::ops::Range;

use super::code::Checker;
use super::needs::{Needs, Traits};
use super::{Space, check_variable, limits};
use crate::LoadError;
use crate::format::{Graph, Id, with_kind};

/// A frame is a status word, what outlasts a run of the graph (events that happened, cooldowns), and the rest.
#[derive(Debug, Default)]
pub struct GraphLayout {
    pub(crate) happened: usize,
    /// The part of the frame that each run starts afresh.
    pub(crate) fresh: Range<usize>,
    pub(crate) locals: Vec<usize>,
    /// How many counts one use keeps in a tick. See [`crate::run::Scratch`].
    pub(crate) tallies: usize,
    pub(crate) inner_uses: Vec<InnerUse>,
    /// What its own code needs, without the graphs that it runs.
    pub(crate) needs: Needs,
    // The rest count one use together with all below it.
    pub(crate) use_count: usize,
    pub(super) all_words: usize,
    pub(super) all_tallies: usize,
    graph_levels: usize,
    levels: usize,
}

/// A step that runs another graph.
#[derive(Debug)]
pub(crate) struct InnerUse {
    pub graph: usize,
    /// The state, leaf or rule whose activity has the step.
    pub host: usize,
}

/// What code in any graph may name in this one.
#[derive(Default)]
pub(super) struct Outline {
    pub states: usize,
    pub rule_nodes: usize,
}

/// What a kind of graph tells of itself once it is checked.
pub(super) struct Extent {
    /// The first tally is the use's own.
    pub tallies: usize,
    pub levels: usize,
}

/// What the loader asks of a kind of graph.
pub(super) trait Check {
    fn outline(&self) -> Outline {
        Outline::default()
    }

    /// The words that outlast a run. Nothing has been checked yet.
    fn lay_out_what_lasts(&mut self, _: &mut Space) {}

    /// Refuses whatever a tick could not run, and lays out the words that each run starts as zeros.
    fn check(&mut self, id: Id, checker: &mut Checker, space: &mut Space) -> Result<Extent, LoadError>;
}

impl Outline {
    pub fn of(graph: &Graph) -> Self {
        with_kind!(&graph.body, it => it.outline())
    }
}

pub(super) fn check<'a>(graph: &'a mut Graph, inner: &'a [Graph], checker: Checker<'a>) -> Result<(), LoadError> {
    let Graph { id, locals, happenings, body, layout } = graph;
    let mut checker = checker;
    (checker.inner, checker.locals, checker.happenings) = (inner, &*locals, happenings.len());
    locals.iter().try_for_each(|local| check_variable(checker.logic, local))?;
    for events in happenings.iter() {
        checker.events(events)?;
        checker.needs.traits.add(Traits::REMEMBERS_EVENTS);
    }

    let mut space = Space { words: 1 };
    layout.happened = space.take_bits(happenings.len());
    with_kind!(body, it => it.lay_out_what_lasts(&mut space));
    layout.fresh.start = space.words;
    layout.locals = locals.iter().map(|local| space.take(local.ty().words())).collect();
    let extent = with_kind!(body, it => it.check(*id, &mut checker, &mut space))?;
    layout.fresh.end = space.words;

    let below = || checker.inner_uses.iter().map(|inner_use| &inner[inner_use.graph].layout);
    layout.tallies = extent.tallies;
    layout.use_count = checker.use_count;
    layout.all_words = below().fold(space.words, |sum, inner| sum.saturating_add(inner.all_words));
    layout.all_tallies = below().fold(extent.tallies, |sum, inner| sum.saturating_add(inner.all_tallies));
    layout.graph_levels = 1 + below().map(|inner| inner.graph_levels).max().unwrap_or(0);
    layout.levels = extent.levels + below().map(|inner| inner.levels).max().unwrap_or(0);
    limits::GRAPH_LEVELS.check_for(*id, layout.graph_levels)?;
    limits::LEVELS.check_for(*id, layout.levels)?;
    (layout.inner_uses, layout.needs) = (checker.inner_uses, checker.needs);
    Ok(())
}
