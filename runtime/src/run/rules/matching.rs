//! Testing the stale nodes, and carrying what changes through to the rules and facts.

use super::{Tick, Turn};
use crate::account::Verdict;
use crate::block::Words;
use crate::data::Trace;
use crate::format::Expression;
use crate::format::rules::{Kind, Mode, Node};
use crate::run::length::Length;

impl<'a> Tick<'a> {
    /// At the start of a turn.
    pub(super) fn match_anew(&mut self, turn: &mut Turn<'a>) {
        self.mark_changes(turn);
        self.carry_through(turn);
    }

    /// After an activity has run or been abandoned.
    pub(super) fn match_again(&mut self, turn: &mut Turn<'a>) {
        self.mark_effects(turn);
        self.carry_through(turn);
    }

    /// Nodes come after their inputs, so one pass is enough, and no rule sees half of a change.
    pub(super) fn carry_through(&mut self, turn: &mut Turn<'a>) {
        let (rules, mut is_new_moment) = (turn.rules, true);
        while let Some(position) = self.out.scratch.rules.stale.take_first() {
            let node = &rules.nodes[position];
            let is_true = match rules.mode {
                Mode::Fuzzy => self.grade_fuzzily(turn, position, node),
                _ => self.test(turn, position, node),
            };
            if is_true == turn.is_true(self.block, position) {
                continue;
            }
            self.block.set_bit(turn.frame.bits(rules.layout.truths), position, is_true);
            self.out.note(Trace::Turned(node.id.into(), is_true));
            // A chained rule that has not fired concludes nothing, whether or not it matches.
            if !matches!(node.kind, Kind::Rule(rank) if rules.mode == Mode::Chain && !turn.fired().has(self.block, rank))
            {
                self.mark_fed(turn, position);
            }
            match node.kind {
                Kind::Rule(rank) => self.note_match(turn, rank, is_true, &mut is_new_moment),
                Kind::Fact => self.unsettled = true,
                _ => {}
            }
        }
    }

    #[inline]
    fn note_match(&mut self, turn: &mut Turn<'a>, rank: usize, matches: bool, is_new_moment: &mut bool) {
        let (frame, rules) = (turn.frame, turn.rules);
        turn.agenda().set(self.block, rank, matches);
        if rules.mode == Mode::Chain {
            turn.fired().set(self.block, rank, false);
            turn.has_lapsed |= !matches && turn.busy().has(self.block, rank);
            if rules.rules[rank].every_tick {
                rules.layout.repeating.within(frame.at).set(self.block, rank, matches);
            }
        } else if !matches {
            frame.set_degree(self.block, rules, rules.rules[rank].node, 0.0);
        }
        if let Some(at) = rules.layout.moments.filter(|_| matches).map(|at| frame.at + at) {
            self.block[at] = self.block[at].wrapping_add(core::mem::take(is_new_moment).into());
            self.block[at + 1 + rank] = self.block[at];
        }
    }

    #[inline(always)]
    fn test(&mut self, turn: &Turn<'a>, position: usize, node: &'a Node) -> bool {
        let mut inputs = node.inputs.iter().copied();
        let is_true = |input: usize| turn.is_true(self.block, input);
        let has_fired = |input: usize| matches!(turn.rules.nodes[input].kind, Kind::Rule(rank) if turn.fired().has(self.block, rank));
        match &node.kind {
            Kind::Condition(condition) => self.test_condition(turn, position, condition),
            Kind::All => inputs.all(is_true),
            Kind::Any => inputs.any(is_true),
            Kind::None => !inputs.any(is_true),
            Kind::Rule(rank) => {
                let inputs_hold = inputs.fold(true, |all, input| all & is_true(input));
                self.has_held(turn, *rank, inputs_hold)
            }
            Kind::Fact => inputs.any(|input| is_true(input) && has_fired(input)),
            Kind::Graded(graded) => {
                let degree = self.grade(turn, node.id, graded);
                turn.frame.set_degree(self.block, turn.rules, position, degree);
                degree > 0.0
            }
            Kind::Set(_) | Kind::Output(_) => false,
        }
    }

    #[inline(always)]
    pub(super) fn test_condition(&mut self, turn: &Turn<'a>, position: usize, condition: &Expression) -> bool {
        let scope = turn.frame.scope(0, turn.rules.nodes[position].id);
        // A routine would not test it as often as a full tick does.
        if self.recorder().is_some_and(|mut recorder| recorder.draws(&scope, condition)) {
            self.stop_recording();
        }
        let (seen, held) = (self.foresee(&scope, condition), turn.is_true(self.block, position));
        let holds = self.holds_as_it_did(&scope, condition, held);
        self.judge(turn.frame, scope.item, if holds { Verdict::Holds } else { Verdict::Fails }, seen);
        holds
    }

    /// Whether a rule matches, given whether its inputs hold now.
    #[inline(always)]
    pub(super) fn has_held(&mut self, turn: &Turn<'a>, rank: usize, inputs_hold: bool) -> bool {
        if turn.rules.layout.counting.words() == 0 { inputs_hold } else { self.keep_count(turn, rank, inputs_hold) }
    }

    fn keep_count(&mut self, turn: &Turn<'a>, rank: usize, inputs_hold: bool) -> bool {
        let (frame, rule) = (turn.frame, &turn.rules.rules[rank]);
        let Some(time) = &rule.hold_for else { return inputs_hold };
        let (counting, at) = (turn.rules.layout.counting.within(frame.at), frame.at + rule.layout.matches_at);
        let mut is_counting = inputs_hold && !turn.is_true(self.block, rule.node);
        if is_counting {
            if !counting.has(self.block, rank) {
                self.set_deadline(at, &frame.scope(rank, turn.rules.nodes[rule.node].id), time);
            }
            is_counting = self.has_lasted(at, Length::Zero).is_err();
        }
        counting.set(self.block, rank, is_counting);
        inputs_hold && !is_counting
    }
}
