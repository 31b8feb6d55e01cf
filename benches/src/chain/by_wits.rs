//! The chained rules in the runtime, from exported bytes.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use wits_model::rules::Mode;
use wits_model::{EntryKind, Project, Variable};
use wits_runtime::{Agent, Output, Program, Value, ValueKey};
use wits_sketch::Sketch;

use super::Engine;
use super::network::{Changes, RULES, Rule, SENSES, START, Test};

#[derive(Clone)]
pub struct Incremental {
    agent: Agent,
    output: Output,
    senses: Vec<ValueKey>,
    facts: Vec<ValueKey>,
}

/// The same runtime, made to test every condition: its bounds are settings, and each sense is nudged in each tick, though
/// never past one. Rules whose inputs stay as they were are still skipped, so testing everything would take longer.
pub struct Nudged {
    pub inner: Incremental,
    pub values: [u8; SENSES],
}

impl Incremental {
    pub fn new(rules: &[Rule], bounds_are_settings: bool) -> Self {
        let key = |test: &Test| format!("s{}{}{}", test.sense, if test.is_over { 'o' } else { 'u' }, test.bound);
        let (mut lines, mut known) = (Vec::new(), HashSet::new());
        for (n, rule) in rules.iter().enumerate() {
            for test in rule.tests.iter().filter(|test| known.insert(**test)) {
                let bound = f32::from(test.bound) + if test.is_over { 0.5 } else { 0.0 };
                let bound = if bounds_are_settings { format!("half{}", 2.0 * bound) } else { bound.to_string() };
                lines.push(format!("{} = s{} {} {bound}", key(test), test.sense, test.sign()));
            }
            let mut inputs: Vec<String> =
                rule.tests.iter().map(key).chain(rule.fact.map(|it| format!("f{it}"))).collect();
            inputs.dedup();
            lines.extend([format!("R{n} = rule <- {}", inputs.join(" ")), format!("f{n} = fact <- R{n}")]);
        }
        let sense = |it: Sketch, n| it.entry(&format!("s{n}"), EntryKind::Sense(Variable::number(START.into())));
        let sketch = (0..rules.len() / RULES * SENSES).fold(Sketch { project: Project::default() }, sense);
        let setting =
            |it: Sketch, n: u8| it.entry(&format!("half{n}"), EntryKind::Setting(Variable::number(f32::from(n) / 2.0)));
        let project =
            (0..200).filter(|_| bounds_are_settings).fold(sketch, setting).rules("Chain", Mode::Chain, &lines).project;
        let program = Program::load(&wits_exporters::export(&project, wits_exporters::Names::Keep).unwrap()).unwrap();
        let keys = |prefix, count| (0..count).map(|n| program.value(&format!("{prefix}{n}")).unwrap()).collect();
        let (mut agent, mut output) = (program.brains().next().unwrap().agent(0), Output::new());
        agent.start(&mut output);
        Self { agent, output, senses: keys('s', SENSES), facts: keys('f', RULES) }
    }
}

impl Engine for Incremental {
    fn run(&mut self, ticks: &[Changes]) -> Duration {
        let began = Instant::now();
        for changes in ticks {
            changes.iter().for_each(|(sense, value)| self.agent.set(self.senses[*sense], f32::from(*value)).unwrap());
            self.agent.tick(1.0, &mut self.output);
        }
        began.elapsed()
    }

    fn holds(&self, fact: usize) -> bool {
        self.agent.get(self.facts[fact]) == Value::Flag(true)
    }
}

impl Engine for Nudged {
    fn run(&mut self, ticks: &[Changes]) -> Duration {
        let Incremental { agent, output, senses, .. } = &mut self.inner;
        let tick = |(tick, changes): (usize, &Changes)| {
            changes.iter().for_each(|(sense, value)| self.values[*sense] = *value);
            let nudge = if tick % 2 == 0 { 0.25 } else { 0.0 };
            senses.iter().zip(self.values).for_each(|(key, value)| agent.set(*key, f32::from(value) + nudge).unwrap());
            let began = Instant::now();
            agent.tick(1.0, output);
            began.elapsed()
        };
        ticks.iter().enumerate().map(tick).sum()
    }

    fn holds(&self, fact: usize) -> bool {
        self.inner.holds(fact)
    }
}
