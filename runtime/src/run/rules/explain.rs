//! What a rule graph adds to a tick's account of itself.

use alloc::collections::BTreeSet;

use crate::account::{Thought, Verdict};
use crate::block::{Words, seconds};
use crate::data::Trace;
use crate::format::rules::{Kind, Mode, Rules};
use crate::plan::Frame;
use crate::run::Tick;

impl<'a> Tick<'a> {
    /// Adds the conditions that did not need testing again, and every degree.
    pub(super) fn explain_nodes(&mut self, bookmark: usize, frame: Frame<'a>, rules: &'a Rules) {
        let judged = |thought: &Thought| if let Thought::Judged { item, .. } = thought { Some(*item) } else { None };
        let tested: BTreeSet<u64> = self.out.thoughts[bookmark..].iter().filter_map(judged).collect();
        for (position, node) in rules.nodes.iter().enumerate().filter(|(_, node)| !tested.contains(&node.id.into())) {
            if let Kind::Condition(condition) = &node.kind {
                let probe = self.probe(&frame.scope(0, node.id), condition);
                let verdict = if frame.is_true(self.block, position) { Verdict::Holds } else { Verdict::Fails };
                self.judge(frame, node.id, verdict, probe);
            }
        }
        for (position, degree) in frame.degrees(self.block, rules).collect::<alloc::vec::Vec<_>>() {
            let node = &rules.nodes[position];
            if !matches!(node.kind, Kind::Condition(_)) {
                let probe = node.kind.code().and_then(|input| self.probe(&frame.scope(0, node.id), input));
                self.judge(frame, node.id, Verdict::Degree(degree), probe);
            }
        }
    }

    /// Says why each rule whose inputs hold did not fire, if it did not.
    pub(super) fn explain_rules(&mut self, bookmark: usize, frame: Frame<'a>, rules: &'a Rules) {
        let (mut fired, mut late) = (BTreeSet::new(), BTreeSet::new());
        for thought in &self.out.thoughts[bookmark..] {
            match thought {
                Thought::Did(Trace::Fired(rule)) => _ = fired.insert(*rule),
                Thought::Did(Trace::Turned(node, true)) if !fired.is_empty() => _ = late.insert(*node),
                _ => {}
            }
        }
        let floor = frame.hosts(self.block, frame.nodes()).next().map(|host| host.scope);
        let is_ordered = rules.mode == Mode::PickOne && rules.filters.is_empty();
        let was_committed = frame.hosts(self.block, frame.nodes()).any(|it| it.is_committed(self.plan, self.block));
        for (rank, rule) in rules.rules.iter().enumerate() {
            let scope = frame.scope(rank, rules.nodes[rule.node].id);
            if let Some(time) =
                rule.hold_for.as_ref().filter(|_| rules.layout.counting.within(frame.at).has(self.block, rank))
            {
                let left = self.block.time(frame.at + rule.layout.matches_at) - self.now;
                let needs = self.aside(|tick| tick.duration(&scope, time)).max(left);
                self.judge(
                    frame,
                    scope.item,
                    Verdict::Holding { held: seconds(needs - left), needs: seconds(needs) },
                    None,
                );
            }
            if !frame.is_true(self.block, rule.node) || fired.contains(&scope.item.into()) {
                continue;
            }
            let is_waiting = rules.layout.agenda.within(frame.at).has(self.block, rank);
            let verdict = match (self.has_cooled(frame, rules, rank), floor) {
                _ if rules.layout.busy.within(frame.at).has(self.block, rank) => Verdict::Unfinished,
                (Err(it), _) if is_waiting => Verdict::Cooling { left: seconds(-it.passed) },
                _ if rules.mode == Mode::Chain => Verdict::Spent,
                _ if !rules.mode.has_floor() => Verdict::TooLow,
                (_, Some(floor)) if is_ordered && floor.node < rank => Verdict::Outranked(floor.item.into()),
                (_, Some(floor)) if !fired.contains(&floor.item.into()) && (is_ordered || was_committed) => {
                    Verdict::Committed(floor.item.into())
                }
                (_, Some(floor)) if !is_ordered && !late.contains(&scope.item.into()) => {
                    Verdict::Outranked(floor.item.into())
                }
                // It began to match only after the floor was given.
                _ => Verdict::NotDue { left: Some(0.0) },
            };
            self.judge(frame, scope.item, verdict, None);
        }
    }
}
