//! Recording an expression that is left to the evaluator.

use alloc::vec::Vec;

use super::expression::Known;
use super::{Recorder, Word};
use crate::block::Words;
use crate::format::{Expression, Part, Term, Type};
use crate::plan::Scope;
use crate::plan::routine::{Errand, Op};

/// How many parts are looked through for inputs, with those of formulas.
const MOST_PARTS: usize = 1024;

/// All that an expression reads and that can change within a tick.
#[derive(Default)]
struct Inputs {
    words: Vec<u32>,
    draws: bool,
    parts: usize,
}

impl<'a> Recorder<'_, 'a> {
    pub(super) fn errand(&mut self, scope: &Scope<'a>, expression: &Expression, ty: Type, is_argument: bool) -> Known {
        let inputs = self.inputs(scope, expression);
        let key = (core::ptr::from_ref(expression).addr(), scope.frame.index, scope.node);
        let errand = *self.tape.errands.entry(key).or_insert_with(|| {
            let (frame, node, item) = (scope.frame.index, scope.node, scope.item);
            self.tape.work += 8 * expression.0.len();
            self.tape.code.errands.push(Errand { expression: expression.clone(), frame, node, item, ty });
            self.tape.code.errands.len() as u32 - 1
        });
        let is_repeated = |(its, words, _): &&(u32, Vec<u32>, _)| *its == errand && *words == inputs.words;
        let known = self.tape.run.evaluated.iter().find(is_repeated).filter(|_| !is_argument).map(|it| it.2);
        let first = known.unwrap_or_else(|| {
            self.store_changes(true);
            let first = self.tape.take_registers(3);
            if inputs.draws {
                self.tape.keep_copy();
            } else if !self.tape.is_lost() {
                self.tape.run.evaluated.push((errand, inputs.words, first));
            }
            if is_argument {
                self.tape.say();
            }
            self.tape.emit(if is_argument { Op::EvaluateArgument(first, errand) } else { Op::Evaluate(first, errand) });
            first
        });
        Known::Stored(ty, [0, 1, 2].map(|word| Word::In(first + word)))
    }

    /// Whether evaluating it may use up a draw.
    pub fn draws(&mut self, scope: &Scope<'a>, expression: &Expression) -> bool {
        self.inputs(scope, expression).draws
    }

    fn inputs(&mut self, scope: &Scope<'a>, expression: &Expression) -> Inputs {
        let mut inputs = Inputs::default();
        self.gather(scope, &expression.0, &mut inputs);
        self.tape.work += inputs.parts;
        if inputs.parts > MOST_PARTS {
            self.tape.give_up();
        }
        inputs
    }

    fn gather(&self, scope: &Scope<'a>, parts: &[Part], inputs: &mut Inputs) {
        let (plan, block, frame) = (self.plan, &*self.block, scope.frame);
        let words = |at: Option<usize>, count: usize| at.into_iter().flat_map(move |at| &block[at..at + count]);
        for part in parts {
            inputs.parts += 1;
            match part.term {
                _ if inputs.parts > MOST_PARTS => return,
                Term::Random | Term::Near => inputs.draws = true,
                Term::Formula(formula) => self.gather(scope, &plan.logic().formulas[formula].value.0, inputs),
                Term::Read(place) => {
                    let (variable, at) = plan.locate(frame, place);
                    inputs.words.extend(words(at, variable.ty().words()));
                }
                Term::Ready(timer) | Term::Remaining(timer) => inputs.words.extend(words(plan.header.timers[timer], 2)),
                Term::TimeInState => {
                    let state = plan.nearest_state(frame, scope.node);
                    inputs
                        .words
                        .extend(words(state.and_then(|(frame, it, state)| frame.entered(&it.states[state])), 2));
                }
                Term::Fact { graph, node } | Term::In { graph, state: node } => {
                    inputs.words.push(plan.is_true_from(block, frame, graph, node).into());
                }
                Term::Happened(it) => inputs.words.push(block.bit(frame.bits(frame.graph.layout.happened), it).into()),
                _ => {}
            }
        }
    }
}
