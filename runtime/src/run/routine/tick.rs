//! Ticking the agents of an optimized brain: together where that pays, or else alone, or else plainly.

use alloc::boxed::Box;

use super::batch::Batch;
use super::lanes::Registers;
use super::together::AGENTS;
use crate::block::{Block, Time};
use crate::plan::routine::Code;
use crate::plan::shortcut;
use crate::run::Span;
use crate::{Brain, Output};

/// Fewer agents than this are quicker one by one.
const FEWEST_TOGETHER: usize = 100;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scratch {
    alone: Registers<1>,
    batch: Batch,
}

/// What a tick by routine needs.
struct Ready<'a> {
    code: &'a Code,
    dt: Time,
    scratch: Box<Scratch>,
}

impl Ready<'_> {
    fn alone(&mut self) -> (&Code, &mut Registers<1>) {
        (self.code, &mut self.scratch.alone)
    }
}

impl Brain {
    #[inline(never)]
    pub(crate) fn tick_optimized(&self, block: &mut Block, span: Span, output: &mut Output) {
        let mut ready = self.get_ready(span, output);
        self.tick_alone(ready.as_mut().map(Ready::alone), block, span, output);
        ready.into_iter().for_each(|ready| output.scratch.routine = Some(ready.scratch));
    }

    /// `each` is given the position and the output of those that leave anything in it, in order.
    #[inline(never)]
    pub(crate) fn tick_all_optimized(
        &self,
        words: &mut [u32],
        span: Span,
        output: &mut Output,
        mut each: impl FnMut(usize, &Output),
    ) {
        let (stride, mut ready) = (self.0.words, self.get_ready(span, output));
        for (first, blocks) in (0..).step_by(AGENTS).zip(words.chunks_mut(AGENTS * stride)) {
            let mut finish = |agent: usize, output: &Output| {
                if !output.is_empty() {
                    each(first + agent, output);
                }
            };
            let Some(Ready { code, dt, scratch }) = ready.as_mut().filter(|_| blocks.len() >= FEWEST_TOGETHER * stride)
            else {
                for (agent, block) in blocks.chunks_exact_mut(stride).enumerate() {
                    self.tick_alone(ready.as_mut().map(Ready::alone), block, span, output);
                    finish(agent, output);
                }
                continue;
            };
            if first == 0 {
                scratch.batch.registers.prepare(code, *dt, blocks.len() / stride);
            }
            scratch.batch.run(code, blocks, stride, *dt);
            for (agent, said) in scratch.batch.left.iter() {
                if said.is_empty() {
                    let block = &mut blocks[agent * stride..][..stride];
                    self.tick_alone(Some((code, &mut scratch.alone)), block, span, output);
                } else {
                    output.clear();
                    said.iter().for_each(|said| said.add_to(output));
                }
                finish(agent, output);
            }
        }
        ready.into_iter().for_each(|ready| output.scratch.routine = Some(ready.scratch));
    }

    /// None if the tick has a fault to report, or someone is watching what it does.
    #[inline]
    fn get_ready(&self, span: Span, output: &mut Output) -> Option<Ready<'_>> {
        let (code, dt) = (&self.0.routines.as_ref()?.code, span.shortcut(output).filter(|_| !output.is_watched())?);
        let mut scratch = output.scratch.routine.take().unwrap_or_default();
        scratch.alone.prepare(code, dt, 1);
        Some(Ready { code, dt, scratch })
    }

    #[inline]
    fn tick_alone(
        &self,
        ready: Option<(&Code, &mut Registers<1>)>,
        block: &mut Block,
        span: Span,
        output: &mut Output,
    ) {
        output.clear();
        if !ready.is_some_and(|(code, registers)| self.0.run_alone(code, registers, block, span.or_zero(), output)) {
            shortcut::forget_routine(block);
            self.tick_plainly(block, span, output);
        }
    }
}
