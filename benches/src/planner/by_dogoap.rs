//! The problems in the `dogoap` crate.

use dogoap::prelude::{Action, Compare, Datum, Effect, Goal, LocalState, Mutator, make_plan};

use super::Solver;
use super::problems::{Change, Problem, Test};

pub struct Dogoap {
    start: LocalState,
    actions: Vec<Action>,
    goal: Goal,
}

/// Keys are as short as they can be, since it copies and compares them.
fn test(test: &Test) -> (String, Compare) {
    match *test {
        Test::Is(flag, is) => (format!("f{flag}"), Compare::Equals(Datum::Bool(is))),
        Test::AtLeast(number, bound) => (format!("n{number}"), Compare::GreaterThanEquals(Datum::I64(bound))),
        Test::AtMost(number, bound) => (format!("n{number}"), Compare::LessThanEquals(Datum::I64(bound))),
    }
}

fn change(change: &Change) -> Mutator {
    match *change {
        Change::Set(flag, to) => Mutator::Set(format!("f{flag}"), Datum::Bool(to)),
        Change::Add(number, by) => Mutator::Increment(format!("n{number}"), Datum::I64(by)),
    }
}

impl Solver for Dogoap {
    fn new(problem: &Problem) -> Self {
        let flags = (0..problem.flags).map(|flag| (format!("f{flag}"), Datum::Bool(false)));
        let numbers =
            problem.numbers.iter().enumerate().map(|(number, start)| (format!("n{number}"), Datum::I64(*start)));
        let actions = problem.operators.iter().enumerate().map(|(position, operator)| {
            let (key, mutators) = (format!("o{position}"), operator.effects.iter().map(change).collect());
            let effects = vec![Effect { mutators, cost: operator.cost, ..Effect::new(&key) }];
            Action { key, preconditions: operator.needs.iter().map(test).collect(), effects }
        });
        Self {
            start: LocalState { data: flags.chain(numbers).collect() },
            actions: actions.collect(),
            goal: problem.goal.iter().map(test).fold(Goal::new(), |goal, (key, test)| goal.with_req(&key, test)),
        }
    }

    fn plan(&mut self) {
        std::hint::black_box(make_plan(&self.start, &self.actions, &self.goal));
    }

    fn cost(&mut self) -> Option<usize> {
        make_plan(&self.start, &self.actions, &self.goal).map(|(_, cost)| cost)
    }
}
