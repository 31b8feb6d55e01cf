//! A tick's account of itself. Whatever is worked out only for the account is done aside, and leaves no mark.

use alloc::vec::Vec;

use super::Tick;
use crate::Agent;
use crate::account::{Meaning, Probe, ProbePart, Thought, Verdict};
use crate::block::{self, Words};
use crate::format::{Expression, Id, Part, Source, Term};
use crate::plan::{Frame, Scope};

/// The parts after which a probe opens no more formulas.
const MOST_PARTS: usize = 200;

pub(super) type Seen = Option<Probe>;

impl<'a> Tick<'a> {
    /// To be called just before the expression is evaluated, so that it sees the same values and draws.
    #[inline]
    pub(super) fn foresee(&mut self, scope: &Scope<'a>, code: &Expression) -> Seen {
        self.out.explained.is_some().then(|| self.probe(scope, code))?
    }

    #[inline]
    pub(super) fn judge(&mut self, frame: Frame, item: Id, verdict: Verdict, probe: Seen) {
        if self.out.explained.is_some() {
            self.out.thoughts.push(Thought::Judged { item: item.into(), run: frame.index, verdict, probe });
        }
    }

    #[inline]
    pub(super) fn stepped(&mut self, item: Id) {
        if let Some(brain) = &self.out.explained {
            let agent = Agent { brain: brain.clone(), block: self.block.to_vec().into() };
            self.out.thoughts.push(Thought::Stepped { item: item.into(), agent });
        }
    }

    /// How far the account has got, if one is being given.
    #[inline]
    pub(super) fn bookmark(&self) -> Option<usize> {
        self.out.explained.as_ref().map(|_| self.out.thoughts.len())
    }

    /// The first verdict on an item since a bookmark.
    pub(super) fn verdict_since(&mut self, bookmark: usize, frame: Frame, id: Id) -> Option<&mut Verdict> {
        self.out.thoughts[bookmark..].iter_mut().find_map(|thought| match thought {
            Thought::Judged { item, run, verdict, .. } if (*item, *run) == (id.into(), frame.index) => Some(verdict),
            _ => None,
        })
    }

    pub(super) fn aside<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let (block, faults) = (self.block.to_vec(), self.out.faults.len());
        let result = work(self);
        self.block.copy_from_slice(&block);
        self.out.faults.truncate(faults);
        result
    }

    /// None for an expression with no parts.
    pub fn probe(&mut self, scope: &Scope<'a>, code: &Expression) -> Option<Probe> {
        self.aside(|tick| tick.probe_of(scope, scope.item, code, &mut 0))
    }

    fn probe_of(&mut self, scope: &Scope<'a>, item: Id, code: &Expression, count: &mut usize) -> Option<Probe> {
        let sources = self.plan.program.0.labels.as_ref().map_or(&[][..], |labels| &labels.sources);
        let source = sources.binary_search_by_key(&item, |source| source.item).ok().map(|found| &sources[found]);
        let mut parts = Vec::new();
        code.0.first()?;
        self.take_apart(scope, &code.0, (source, 0, 0), &mut parts, count);
        Some(Probe { value: parts[0].value, text: source.map(|it| it.text.clone()).unwrap_or_default(), parts })
    }

    /// Leaves the random stream where evaluating these parts would.
    fn take_apart(
        &mut self,
        scope: &Scope<'a>,
        code: &[Part],
        (source, position, depth): (Option<&Source>, usize, usize),
        parts: &mut Vec<ProbePart>,
        count: &mut usize,
    ) {
        *count += 1;
        let stream = |tick: &Self| tick.plan.header.random.map(|at| (at, tick.block.time(at)));
        let (before, value, after) = (stream(self), self.evaluate(scope, code), stream(self));
        before.into_iter().for_each(|(at, state)| self.block.set_time(at, state));
        let span = source.and_then(|it| {
            it.spans.get(position).map(|(start, end)| *start..*end).filter(|span| it.text.get(span.clone()).is_some())
        });
        let meaning = self.meaning(scope, code[0].term, count);
        parts.push(ProbePart { span: span.unwrap_or_default(), depth, value, meaning });
        let mut next = position + 1;
        for operand in crate::format::operands(code).filter(|_| code[0].term.queried().is_none()) {
            self.take_apart(scope, operand, (source, next, depth + 1), parts, count);
            next += operand.len();
        }
        after.into_iter().for_each(|(at, state)| self.block.set_time(at, state));
    }

    fn meaning(&mut self, scope: &Scope<'a>, term: Term, count: &mut usize) -> Meaning {
        match term {
            Term::Flag(_) | Term::Whole(_) | Term::Number(_) | Term::Option(_) | Term::Nobody => Meaning::Constant,
            Term::Read(place) => Meaning::Value(self.plan.locate(scope.frame, place).0.id.into()),
            Term::Formula(formula) => {
                let formula = &self.logic.formulas[formula];
                let inner = (*count < MOST_PARTS).then(|| self.probe_of(scope, formula.id, &formula.value, count));
                Meaning::Formula(formula.id.into(), inner.flatten())
            }
            Term::Fact { graph, node } | Term::In { graph, state: node } => {
                Meaning::Node(self.logic.graphs[graph].body.named_node(node).into())
            }
            Term::Ready(timer) => {
                Meaning::Ready(self.logic.timers[timer].into(), block::seconds(self.remaining(timer)))
            }
            Term::Not => Meaning::Not,
            Term::All(_) => Meaning::All,
            Term::Any(_) => Meaning::Any,
            Term::Equal => Meaning::Equal,
            Term::NotEqual => Meaning::NotEqual,
            Term::Less => Meaning::Less,
            Term::AtMost => Meaning::AtMost,
            Term::Greater => Meaning::Greater,
            Term::AtLeast => Meaning::AtLeast,
            _ => Meaning::Other,
        }
    }
}
