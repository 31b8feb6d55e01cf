//! Checks what all kinds of graph share, and lays out the frame that each use of a graph has.

use super::code::{Checker, Outline};
use super::{Space, check_variable};
use crate::LoadError;
use crate::format::{Graph, Id, Traits, limits, with_kind};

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
