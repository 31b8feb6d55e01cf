//! Loops that can never settle: none of their arrows has a condition, and no earlier arrow can leave them.
//!
//! This is an error and stops an export, so any doubt about a state keeps it out of every loop.

use foldhash::{HashMap, HashSet};
use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;

use super::settling::Settling;
use super::{Chart, is_immediate};
use crate::base::{Id, Slot};
use crate::checker::mistakes::{deletable, is_blank};
use crate::data::graph::machine::{Arrow, StateKind, Trigger};
use crate::edit::Edit;
use crate::problem::Problem;

/// How a stop is left.
struct Exits<'a> {
    /// One of these is taken, unless one of the others is first. Only a chance node has several.
    sure: Vec<(&'a Arrow, Id)>,
    /// Where the others lead.
    others: Vec<Id>,
}

/// Returns the arrows of the loops that it found.
pub(super) fn check(chart: &Chart, settling: &Settling, problems: &mut Vec<Problem>) -> HashSet<Id> {
    let stops: Vec<(Id, Exits)> =
        settling.stops().filter_map(|stop| Some((stop.id, exits(chart, settling, stop.id)?))).collect();
    let edges = stops.iter().flat_map(|(stop, exits)| exits.sure.iter().map(|(_, to)| (*stop, *to)));
    let graph = DiGraphMap::<Id, ()>::from_edges(edges);
    let stops: HashMap<Id, Exits> = stops.into_iter().collect();
    let mut looped = HashSet::default();
    for group in kosaraju_scc(&graph) {
        let members: HashSet<Id> = group.iter().copied().collect();
        let stays_inside =
            |exits: &Exits| exits.sure.iter().map(|(_, to)| to).chain(&exits.others).all(|to| members.contains(to));
        if !group.iter().all(|stop| stops.get(stop).is_some_and(stays_inside)) {
            continue;
        }
        let first = group.iter().min_by_key(|stop| chart.machine.states.get(**stop).map(|it| (it.order, it.id)));
        let (mut cycle, mut seen) = (Vec::new(), HashSet::default());
        let mut next = first.copied();
        while let Some(stop) = next.filter(|stop| seen.insert(*stop)) {
            cycle.push(stop);
            next = Some(stops[&stop].sure[0].1);
        }
        cycle.drain(..cycle.iter().position(|stop| Some(*stop) == next).unwrap_or(0));
        let arrows = cycle.iter().map(|stop| stops[stop].sure[0].0);
        let closing = arrows.max_by_key(|arrow| is_immediate(arrow));
        if let Some(closing) = closing.filter(|arrow| !looped.contains(&arrow.id)) {
            problems.push(problem(chart, &settling.describe(&cycle), closing));
        }
        looped.extend(group.iter().flat_map(|stop| &stops[stop].sure).map(|(arrow, _)| arrow.id));
    }
    looped
}

fn exits<'a>(chart: &Chart, settling: &Settling<'a>, stop: Id) -> Option<Exits<'a>> {
    let tried = settling.tried(stop)?;
    let (sure, others): (Vec<&Arrow>, Vec<&Arrow>) = if chart.kind(Some(stop)) == StateKind::Chance {
        let has_weight =
            |arrow: &Arrow| chart.checker.logic.at_or_one(chart.site(arrow.id, Slot::Weight), None).bounds.low > 0.0;
        let tried = tried.into_iter().filter(|arrow| arrow.source == Some(stop) || arrow.interrupt);
        tried.partition(|it| {
            it.source == Some(stop) && is_blank(&it.condition) && is_blank(&it.cooldown) && has_weight(it)
        })
    } else {
        let at = tried.iter().position(|arrow| is_immediate(arrow) && is_blank(&arrow.condition))?;
        (vec![tried[at]], tried[..at].to_vec())
    };
    let lands = |arrow: &Arrow| settling.landing(stop, arrow).filter(|_| settling.is_unhindered(stop, arrow));
    Some(Exits {
        sure: sure
            .iter()
            .map(|arrow| Some((*arrow, lands(arrow)?)))
            .collect::<Option<_>>()
            .filter(|_| !sure.is_empty())?,
        others: others.into_iter().map(|arrow| settling.landing(stop, arrow)).collect::<Option<_>>()?,
    })
}

fn problem(chart: &Chart, cycle: &str, arrow: &Arrow) -> Problem {
    let error = |message: String| Problem::error(Some(chart.graph), arrow.id, message);
    let with_trigger = |trigger| vec![Edit::put(chart.graph, Arrow { trigger, ..arrow.clone() })];
    if arrow.targets.is_empty() {
        let problem = error("This reaction repeats and has no condition, so it never stops.".to_owned());
        return deletable(problem.with_fix("React once a tick", with_trigger(Trigger::default())));
    }
    let mut problem =
        error(format!("The loop {cycle} never stops: none of its arrows waits for anything. Give one a condition."));
    if is_immediate(arrow) {
        if chart.has_activity(arrow.source) {
            problem = problem.with_fix("Take it when done", with_trigger(Trigger::Done));
        }
        let after = Trigger::After { delay: "1 s".to_owned(), at_most: String::new() };
        problem = problem.with_fix("Take it after 1 s", with_trigger(after));
    }
    deletable(problem)
}
