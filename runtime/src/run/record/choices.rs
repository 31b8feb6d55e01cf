//! Recording where a tick picks one of many: a tree's branch, and the next event.

use alloc::vec::Vec;

use super::expression::Known;
use super::test::{Flag, Test};
use super::{Odds, Recorder, Word};
use crate::format::tree::{Answer, Branch};
use crate::format::{Body, Expression, Place, Type};
use crate::load::QueueLayout;
use crate::plan::{Frame, Scope, Signal};
use crate::run::length::Length;

fn is(word: Word, bits: u32) -> Flag {
    Flag(Test::Same(word, Word::Known(bits)), true)
}

impl<'a> Recorder<'_, 'a> {
    /// The first branch that can lead to the leaf which the tree is at.
    fn usual_branch(&mut self, frame: Frame, branches: &[Branch]) -> Option<usize> {
        let Body::Tree(tree) = &frame.graph.body else { return None };
        let leaf = frame.hosts(self.block, frame.nodes()).next()?.scope.node;
        let mut leads_there = alloc::vec![false; tree.nodes.len()];
        self.tape.work += tree.nodes.len() / 2;
        leads_there[leaf] = true;
        for node in (0..leaf).rev() {
            leads_there[node] = tree.nodes[node].branches().iter().any(|branch| leads_there[branch.to]);
        }
        branches.iter().position(|branch| leads_there[branch.to])
    }

    pub fn answer(&mut self, scope: &Scope<'a>, question: &Expression, branches: &[Branch]) -> usize {
        let usual = self.usual_branch(scope.frame, branches);
        let ty = match branches[0].answer {
            Answer::Flag(_) => Type::Flag,
            Answer::OneOf(_) => Type::Choice(0),
            _ => Type::Number,
        };
        let (value, last) = (self.value(scope, question, ty), branches.len() - 1);
        let taken = branches.iter().enumerate().position(|(position, branch)| {
            let fits = match (&branch.answer, value) {
                (Answer::Flag(true), _) => value.flag(),
                (Answer::Flag(false), _) if value.ty() == Type::Flag => value.flag().not(),
                (Answer::OneOf(options), Known::Stored(Type::Choice(_), [word, ..])) => {
                    self.tape.join(&options.iter().map(|option| is(word, *option)).collect::<Vec<_>>(), false)
                }
                (Answer::Under(bound), _) => {
                    Flag(Test::Less(value.number().unwrap_or(Word::Known(0)), self.number(scope, bound)), true)
                }
                (Answer::Otherwise | Answer::Weight(_), _) => Flag::known(true),
                (Answer::Flag(_) | Answer::OneOf(_), _) => Flag::known(false),
            };
            let odds = usual.filter(|usual| *usual >= position).map_or(Odds::Even, |it| Odds::Likely(it == position));
            position == last || self.tape.decide(fits, odds)
        });
        taken.unwrap_or(last)
    }

    /// Routines handle one posted event in a tick, and leave sends to a full one.
    pub fn next_queued(&mut self) -> Option<Signal> {
        let events = &self.plan.logic().events;
        let declared = (0..events.len()).filter(|event| events[*event].declared);
        self.tape.work += events.len() / 8;
        if let Some(sent) = self.plan.header.sent {
            let length = self.read(sent.at);
            if !self.tape.decide(is(length, 0), Odds::Even)
                && self.has_lasted(sent.entry(0) + QueueLayout::DUE, Length::Zero, Odds::Likely(false))
            {
                self.block[sent.at] = 0;
                return self.tape.any_of(declared).map(|event| Signal { event, origin: None });
            }
        }
        let posted = self.plan.header.posted.filter(|queue| queue.most > 0)?;
        let (length, entry) = (self.read(posted.at), posted.entry(0));
        if self.tape.decide(is(length, 0), Odds::Likely(true)) {
            return None;
        }
        self.tape.decide(is(length, 1), Odds::Sure(true));
        let (head, kinds) = (self.read(entry), declared.flat_map(|event| [(event, false), (event, true)]));
        let mut kinds = kinds.filter(|(event, has_values)| !has_values || !events[*event].carries.is_empty());
        let found =
            kinds.find(|(event, values)| self.tape.decide(is(head, QueueLayout::head(*event, *values)), Odds::Even));
        let Some((event, has_values)) = found else {
            self.tape.lose_track();
            return None;
        };
        for (_, sense, offset) in self.plan.cargo(event).filter(|_| has_values) {
            let value = self.load(entry + QueueLayout::POSTED_VALUES + offset, self.plan.logic().values[sense].ty());
            self.put(self.plan.frame(0), Place::Shared(sense), value);
        }
        self.block[posted.at..entry + posted.entry_words].fill(0);
        Some(Signal { event, origin: None })
    }
}
