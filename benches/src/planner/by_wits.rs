//! The problems in the runtime, from exported bytes.

use wits_model::{Action, EntryKind, Field, Project, Type, Variable};
use wits_runtime::{Agent, Brain, Outcome, Output, Program};
use wits_sketch::Sketch;

use super::Solver;
use super::problems::{Change, Problem, Test};

pub struct Wits {
    brain: Brain,
    output: Output,
}

fn condition(tests: &[Test]) -> String {
    let clauses = tests.iter().map(|test| match test {
        Test::Is(flag, is) => format!("{}f{flag}", if *is { "" } else { "not " }),
        Test::AtLeast(number, bound) => format!("n{number} >= {bound}"),
        Test::AtMost(number, bound) => format!("n{number} <= {bound}"),
    });
    clauses.collect::<Vec<_>>().join(" and ")
}

fn effects(changes: &[Change]) -> String {
    let steps = changes.iter().map(|change| match change {
        Change::Set(flag, to) => format!("f{flag} = {to}"),
        Change::Add(number, by) => format!("n{number} {}= {}", if *by < 0 { '-' } else { '+' }, by.abs()),
    });
    steps.collect::<Vec<_>>().join("\n")
}

impl Wits {
    /// Its first tick makes the whole plan, and takes the first step.
    fn started(&mut self) -> Agent {
        let mut agent = self.brain.agent(0);
        agent.start(&mut self.output);
        agent
    }
}

impl Solver for Wits {
    fn new(problem: &Problem) -> Self {
        let flags = (0..problem.flags).map(|flag| (format!("f{flag}"), Variable::Flag(false)));
        let numbers =
            problem.numbers.iter().enumerate().map(|(n, start)| (format!("n{n}"), Variable::number(*start as f32)));
        let add = |sketch: Sketch, (name, variable): (String, _)| sketch.entry(&name, EntryKind::Memory(variable));
        let spend = Action { parameters: vec![Field::new("cost", Type::Number)], ..Action::default() };
        let sketch = flags.chain(numbers).fold(Sketch { project: Project::default() }, add);
        let operators = problem.operators.iter().enumerate().map(|(position, it)| {
            let (needs, effects, cost) = (condition(&it.needs), effects(&it.effects), it.cost);
            format!("O{position} | needs {needs} | effects {effects} | cost {cost} | do spend({cost})")
        });
        let own =
            ["* | once | budget 4096 | room 4096".to_owned(), format!("Goal | goal {}", condition(&problem.goal))];
        let sketch =
            sketch.entry("spend", EntryKind::Action(spend)).planner("Main", &Vec::from_iter(operators.chain(own)));
        let program = Program::load(&crate::brains::stripped(&sketch.project)).unwrap();
        Self { brain: program.brains().next().unwrap(), output: Output::new() }
    }

    fn plan(&mut self) {
        std::hint::black_box(self.started());
    }

    /// By carrying the plan out.
    fn cost(&mut self) -> Option<usize> {
        let (mut agent, mut spent) = (self.started(), 0.0);
        let is_settled = self.output.commands().len() == 1 || agent.outcome().is_some();
        assert!(is_settled && self.output.faults().is_empty(), "the search did not end in one tick");
        loop {
            spent += self.output.commands().filter_map(|command| command.args[0].as_number()).sum::<f32>();
            match agent.outcome() {
                Some(outcome) => return (outcome == Outcome::Done).then_some(spent as usize),
                None => agent.tick(1.0, &mut self.output),
            }
        }
    }
}
