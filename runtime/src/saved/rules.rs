//! The running state of a rule graph, into the saved form and back.

use alloc::vec::Vec;

use super::form::{self, Manner};
use super::kind::Keep;
use super::restorer::{Restore, bounded, positions};
use crate::block::{Block, Words};
use crate::format::Id;
use crate::format::rules::{Kind, Mode, Rules};
use crate::plan::{Frame, Plan};

impl Keep for Rules {
    fn capture(&self, _: &Plan, block: &Block, frame: Frame) -> form::Body {
        form::Body::Rules(capture(block, frame, self))
    }

    fn restore<'a>(&'a self, saved: &form::Body, into: &mut Restore<'a>, frame: Frame<'a>, _: bool) -> bool {
        let form::Body::Rules(saved) = saved else { return false };
        restore(saved, into.block, frame, self).into_iter().for_each(|lost| into.lose(lost));
        true
    }

    fn cooldowns(&self) -> Vec<(Id, usize)> {
        let cooling = self.rules.iter().filter(|rule| rule.cooldown.is_some());
        cooling.map(|rule| (self.nodes[rule.node].id, rule.layout.reopens)).collect()
    }
}

fn manner(mode: Mode) -> Manner {
    match mode {
        Mode::PickOne | Mode::Highest | Mode::Draw => Manner::Floor,
        Mode::Chain => Manner::Chain,
        Mode::Blend => Manner::Blend,
        Mode::Fuzzy => Manner::Fuzzy,
    }
}

fn capture(block: &Block, frame: Frame, rules: &Rules) -> form::Rules {
    let (layout, id) = (&rules.layout, |node: usize| rules.nodes[node].id);
    let rule = |rank: usize| id(rules.rules[rank].node);
    let [agenda, fired, busy] =
        [layout.agenda, layout.fired, layout.busy].map(|set| set.within(frame.at).members(block).map(rule).collect());
    let ages = layout.moments.into_iter().map(|at| frame.at + at).flat_map(|at| {
        let matching = frame.nodes().filter(|rank| frame.is_true(block, rules.rules[*rank].node));
        matching.map(move |rank| (rule(rank), block[at].wrapping_sub(block[at + 1 + rank])))
    });
    let degrees = (0..rules.nodes.len()).map(|node| (id(node), frame.degree(block, rules, node)));
    form::Rules {
        manner: manner(rules.mode),
        truths: block.ones(frame.bits(layout.truths), 0..rules.nodes.len()).map(id).collect(),
        agenda,
        fired,
        busy,
        counts: frame.counts(block, rules).map(|(rank, at)| (rule(rank), block.time(at))).collect(),
        ages: ages.collect(),
        shunned: layout.shunned.and_then(|at| (block[frame.at + at] as usize).checked_sub(1)).map(rule),
        degrees: degrees.filter(|(_, degree)| *degree != 0.0).collect(),
    }
}

/// Gives the rules that were running and are gone. The frame is left unprimed, so its first advance tests every node
/// against the truths restored here.
fn restore(saved: &form::Rules, block: &mut Block, frame: Frame, rules: &Rules) -> Vec<Id> {
    let (layout, nodes) = (&rules.layout, positions(rules.nodes.iter().map(|node| node.id)));
    let node = |id: &Id| nodes.get(id).copied().filter(|_| saved.manner == manner(rules.mode));
    let rank = |id: &Id| if let Kind::Rule(rank) = rules.nodes[node(id)?].kind { Some(rank) } else { None };
    saved.truths.iter().filter_map(node).for_each(|it| block.set_bit(frame.bits(layout.truths), it, true));
    // Only one rule can hold the floor.
    let busy = &saved.busy[..saved.busy.len().min(if saved.manner == Manner::Floor { 1 } else { usize::MAX })];
    for (ids, set) in [(&saved.agenda[..], layout.agenda), (&saved.fired, layout.fired), (busy, layout.busy)] {
        ids.iter().filter_map(rank).for_each(|rank| set.within(frame.at).set(block, rank, true));
    }
    let repeats = |rank: &usize| rules.mode == Mode::Chain && rules.rules[*rank].every_tick;
    let repeating = saved.truths.iter().filter_map(rank).filter(repeats);
    repeating.for_each(|rank| layout.repeating.within(frame.at).set(block, rank, true));
    for (rank, time) in saved.counts.iter().filter_map(|(id, time)| Some((rank(id)?, *time))) {
        if rules.rules[rank].hold_for.is_some() {
            layout.counting.within(frame.at).set(block, rank, true);
            block.set_time(frame.at + rules.rules[rank].layout.matches_at, bounded(time));
        }
    }
    for (at, age) in saved.ages.iter().filter_map(|(id, age)| Some((layout.moments? + 1 + rank(id)?, age))) {
        block[frame.at + at] = age.wrapping_neg();
    }
    if let Some((at, rank)) = layout.shunned.zip(saved.shunned.as_ref().and_then(rank)) {
        block[frame.at + at] = rank as u32 + 1;
    }
    for (node, degree) in saved.degrees.iter().filter_map(|(id, degree)| Some((node(id)?, *degree))) {
        frame.set_degree(block, rules, node, degree);
    }
    busy.iter().filter(|id| rank(id).is_none()).copied().collect()
}
