//! Running the routine of one agent.

use super::lanes::{Lane, Lanes, Registers};
use super::perform::{Group, Performed, perform};
use super::said::Said;
use crate::block::{Block, Time};
use crate::plan::routine::{Code, Errand, Fork, Op, Register};
use crate::plan::{Plan, shortcut};
use crate::run::{Mark, Tick};
use crate::{Output, Value};

struct Alone<'l> {
    lanes: Lanes<'l, 1>,
    next: usize,
}

impl Group<1> for Alone<'_> {
    #[inline(always)]
    fn each(&mut self, work: impl Fn(&mut Lane<1>)) {
        work(&mut self.lanes.lane(0, 0));
    }

    #[inline(always)]
    fn map<const K: usize>(&mut self, to: Register, from: [Register; K], word: impl Fn([u32; K]) -> u32) {
        self.words(to, |lane| word(from.map(|register| lane.word(register))));
    }

    #[inline(always)]
    fn fork(&mut self, fork: Fork, from: [Register; 2], test: impl Fn([u32; 2]) -> bool) {
        self.fork_each(fork, |lane| test(from.map(|register| lane.word(register))));
    }

    #[inline(always)]
    fn fork_each(&mut self, fork: Fork, test: impl Fn(&Lane<1>) -> bool) {
        if test(&self.lanes.lane(0, 0)) != fork.expects {
            self.next = fork.otherwise as usize;
        }
    }
}

impl Plan {
    /// Whether that was the whole tick. If not, nothing has changed. The output must be empty.
    pub(super) fn run_alone(
        &self,
        code: &Code,
        registers: &mut Registers<1>,
        block: &mut Block,
        dt: Time,
        output: &mut Output,
    ) -> bool {
        // A report changes the pose.
        if Mark::is_only_told(block) {
            self.find_routine(block, &mut output.scratch.before);
        }
        let Some(next) = shortcut::routine_of(block) else { return false };
        let (ops, mut agent, mut has_copy) = (&code.ops[..], Alone { lanes: registers.over(block, dt), next }, false);
        agent.lanes.lane(0, 0).begin();
        loop {
            let op = &ops[agent.next];
            agent.next += 1;
            match perform(op, &mut agent) {
                Performed::GoesOn => {}
                Performed::Ended => return true,
                Performed::Not if self.reach_out(code, op, &mut agent.lanes, output) => has_copy |= *op == Op::KeepCopy,
                Performed::Not => break,
            }
        }
        if has_copy {
            self.go_back_to_copy(block, output);
        }
        output.clear();
        false
    }

    /// Does an op that needs the output. False if the routine has to give up.
    #[inline(always)]
    fn reach_out(&self, code: &Code, op: &Op, lanes: &mut Lanes<1>, output: &mut Output) -> bool {
        match *op {
            Op::Evaluate(to, errand) | Op::EvaluateArgument(to, errand) => {
                let (errand, now) = (&code.errands[errand as usize], lanes.lane(0, 0).now());
                let value = self.evaluate(errand, lanes.blocks, output, now, lanes.dt);
                (0..)
                    .zip(value.to_words(errand.ty))
                    .for_each(|(word, bits)| lanes.lane(0, 0).set_word(to + word, bits));
                if let Op::EvaluateArgument(..) = op {
                    output.push_arg(value);
                }
                return output.faults.is_empty();
            }
            Op::KeepCopy => self.keep_copy(lanes.blocks, output),
            _ => return Said::by(op, code, &lanes.lane(0, 0)).map(|said| said.add_to(output)).is_some(),
        }
        true
    }

    #[inline(never)]
    fn evaluate(&self, errand: &Errand, block: &mut Block, output: &mut Output, now: Time, dt: Time) -> Value {
        let scope = self.frame(errand.frame).scope(errand.node, errand.item);
        Tick::at(self, block, output, now, dt).value(&scope, &errand.expression)
    }
}
