//! The modes in which every rule runs that has a high enough degree.

use super::{Tick, Turn};
use crate::Value;
use crate::format::rules::{Kind, Mode};

impl<'a> Tick<'a> {
    pub(super) fn blend(&mut self, turn: &mut Turn<'a>) {
        let (frame, rules, threshold) = (turn.frame, turn.rules, self.margin(turn));
        self.set_outputs(turn);
        let is_wanted = |tick: &Self, rank: usize| frame.degree(tick.block, rules, rules.rules[rank].node) > threshold;
        let mut among = frame.nodes();
        while let Some(host) = frame.take_first_host(self.block, &mut among) {
            let goes_on = turn.matches(self.block, host.scope.node) && is_wanted(self, host.scope.node);
            // One with nothing to do has no reason to begin again.
            let has_ended = host.has_ended(self.block) && !host.activity.steps.is_empty();
            if has_ended || !goes_on && !host.is_committed(self.plan, self.block) {
                self.end_activity(turn, host);
                self.set_fired(turn, host.scope.node, false);
            }
        }
        let mut among = frame.nodes();
        while let Some(rank) = turn.agenda().take_first(self.block, &mut among) {
            let begins = !turn.busy().has(self.block, rank)
                && is_wanted(self, rank)
                && self.has_cooled(frame, rules, rank).is_ok();
            if let Some(host) = frame.host(rank).filter(|_| begins) {
                self.begin_activity(turn, host);
                self.stepped(host.scope.item);
            }
        }
        // Fuzzy degrees stay those that gave the outputs.
        if rules.mode == Mode::Blend {
            self.match_again(turn);
        }
        let mut among = frame.nodes();
        while let Some(host) = frame.take_first_host(self.block, &mut among) {
            self.advance(host);
        }
    }

    fn set_outputs(&mut self, turn: &Turn<'a>) {
        for position in turn.rules.layout.outputs.iter().copied() {
            let node = &turn.rules.nodes[position];
            let Kind::Output(output) = &node.kind else { continue };
            let scope = turn.frame.scope(0, node.id);
            self.set_by(&scope, output.memory, |tick| {
                let value = match turn.is_true(tick.block, position) {
                    true => Value::Number(turn.frame.degree(tick.block, turn.rules, position)),
                    false => tick.value(&scope, &output.default),
                };
                tick.plan.write(tick.block, turn.frame, output.memory, value);
            });
        }
    }
}
