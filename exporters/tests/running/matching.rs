//! Matching only what has changed gives what testing every rule afresh would, in networks of any size.

use std::collections::BTreeSet;

use fastrand::Rng;
use wits_model::rules::Mode;
use wits_model::{EntryKind, Variable};
use wits_runtime::tools::Thought;
use wits_runtime::{Trace, Value};
use wits_sketch::Sketch;

use crate::game::Game;

enum Node {
    /// A sense, or after those a memory, is over a bound.
    Over(usize, u8),
    /// A condition that reads this fact by name.
    Names(usize),
    Any(Vec<usize>),
    Not(Vec<usize>),
    /// With the memories that it adds one to, up to 3 and round again.
    Rule(Vec<usize>, Vec<usize>),
    Fact(Vec<usize>),
}

/// A chain that keeps nothing from one firing to the next but which rules have fired.
struct Afresh {
    nodes: Vec<Node>,
    values: Vec<u8>,
    senses: usize,
    truths: Vec<bool>,
    fired: BTreeSet<usize>,
}

impl Afresh {
    /// A rule writes only memories that no earlier node reads, so that every tick settles.
    fn random(random: &mut Rng, size: usize) -> Self {
        let (senses, mut memories, mut nodes) = (1 + size / 5, 0, Vec::new());
        let (mut feeds, mut rules, mut facts) = (Vec::new(), Vec::new(), Vec::new());
        while nodes.len() < size {
            let (kind, writes) = (random.u8(..12), [0, 0, 1, 10][random.usize(..4)]);
            let mut some = |among: &[usize]| {
                let count = random.usize(1..=2);
                random.choose_multiple(among.iter().copied(), count)
            };
            let node = match kind {
                0 if !facts.is_empty() => Node::Names(some(&facts)[0]),
                1 if !feeds.is_empty() => Node::Any(some(&feeds)),
                2 if !feeds.is_empty() => Node::Not(some(&feeds)),
                3..=6 if !feeds.is_empty() => {
                    Node::Rule(some(&feeds), (memories..memories + writes).map(|it| senses + it).collect())
                }
                7..=8 if !rules.is_empty() => Node::Fact(some(&rules)),
                _ if memories > 0 && random.bool() => Node::Over(senses + random.usize(..memories), random.u8(..3)),
                _ => Node::Over(random.usize(..senses), random.u8(..3)),
            };
            match &node {
                Node::Rule(_, written) => (_, memories) = (rules.push(nodes.len()), memories + written.len()),
                Node::Fact(_) => [&mut facts, &mut feeds].into_iter().for_each(|list| list.push(nodes.len())),
                _ => feeds.push(nodes.len()),
            }
            nodes.push(node);
        }
        Self { truths: vec![false; size], values: vec![0; senses + memories], senses, nodes, fired: BTreeSet::new() }
    }

    fn sketch(&self) -> Sketch {
        let from = |inputs: &[usize]| String::from_iter(inputs.iter().map(|input| format!("n{input} ")));
        let lines = self.nodes.iter().enumerate().map(|(n, node)| match node {
            Node::Over(value, bound) => format!("n{n} = v{value} > {bound}"),
            Node::Names(fact) => format!("n{n} = n{fact}"),
            Node::Any(inputs) => format!("n{n} = any <- {}", from(inputs)),
            Node::Not(inputs) => format!("n{n} = not <- {}", from(inputs)),
            Node::Fact(inputs) => format!("n{n} = fact <- {}", from(inputs)),
            Node::Rule(inputs, written) => {
                let steps = String::from_iter(written.iter().map(|it| format!("v{it} = (v{it} + 1) % 4\n")));
                format!("n{n} = do {steps} <- {}", from(inputs))
            }
        });
        let kind =
            |value| if value < self.senses { EntryKind::Sense } else { EntryKind::Memory }(Variable::number(0.0));
        let sketch =
            (0..self.values.len()).fold(Sketch::new(), |it, value| it.entry(&format!("v{value}"), kind(value)));
        sketch.rules("Main", Mode::Chain, &lines.collect::<Vec<_>>())
    }

    fn test_all(&mut self) {
        for (n, node) in self.nodes.iter().enumerate() {
            let is_true = |input: &usize| self.truths[*input];
            self.truths[n] = match node {
                Node::Over(value, bound) => self.values[*value] > *bound,
                Node::Names(fact) => is_true(fact),
                Node::Any(inputs) => inputs.iter().any(is_true),
                Node::Not(inputs) => !inputs.iter().any(is_true),
                Node::Rule(inputs, _) => inputs.iter().all(is_true),
                Node::Fact(rules) => rules.iter().any(|rule| is_true(rule) && self.fired.contains(rule)),
            };
        }
        self.fired.retain(|rule| self.truths[*rule]);
    }

    /// The rules that fire, in order.
    fn tick(&mut self) -> String {
        let mut story = Vec::new();
        self.test_all();
        while let Some((n, written)) = self.nodes.iter().enumerate().find_map(|(n, node)| match node {
            Node::Rule(_, written) if self.truths[n] && !self.fired.contains(&n) => Some((n, written.clone())),
            _ => None,
        }) {
            story.push(format!("n{n}"));
            self.fired.insert(n);
            self.test_all();
            written.iter().for_each(|value| self.values[*value] = (self.values[*value] + 1) % 4);
            self.test_all();
        }
        story.join(", ")
    }
}

#[test]
fn incremental_matching_equals_testing_every_rule_afresh() {
    let mut firings = 0;
    for (seed, size) in (0..).zip([[12; 60].as_slice(), &[80; 20], &[400; 3], &[4300]].concat()) {
        let mut random = Rng::with_seed(seed);
        let mut afresh = Afresh::random(&mut random, size);
        let mut game = Game::new(&afresh.sketch());
        assert_eq!(game.start(), afresh.tick(), "seed {seed}");
        for tick in 0..120 {
            for _ in 0..random.usize(..=5) {
                let (value, number) = (random.usize(..afresh.senses), random.u8(..4));
                afresh.values[value] = number;
                game.set(&format!("v{value}"), f32::from(number));
            }
            let story = if tick % 16 == 9 { game.reload() } else { &mut game }.tick(0.1);
            assert_eq!(story, afresh.tick(), "seed {seed}, tick {tick}");
            firings += story.matches('n').count();
        }
        for (n, _) in afresh.nodes.iter().enumerate().filter(|(_, node)| matches!(node, Node::Fact(_))) {
            let fact = game.program.value(&format!("n{n}")).unwrap();
            assert_eq!(game.agent.get(fact), Value::Flag(afresh.truths[n]), "seed {seed}");
            if size < 100 {
                assert_eq!(game.agent.prove(fact).unwrap().holds(), afresh.truths[n], "backwards, seed {seed}");
            }
        }
    }
    assert!(firings > 3000, "only {firings} firings");
}

/// Only what is tested after a firing counts here: before that, an explained tick gives every condition.
#[test]
fn a_condition_is_tested_only_when_something_that_it_reads_has_changed() {
    let lines = [
        "a = gap > 1",
        "b = health > 1",
        "c = ready(slam)",
        "d = tries > 0",
        "A = do tries = 1 <- a",
        "B = do start(slam, 1 s) <- d",
        "C = rule <- b c",
        "f = fact <- C",
        "e = not f",
    ];
    let mut game = Game::started(&Sketch::new().rules("Main", Mode::Chain, &lines));
    game.output.set_explaining(true);
    game.set("gap", 2.0).tick(0.1);
    let thoughts = game.output.thoughts().iter().skip_while(|it| !matches!(it, Thought::Did(Trace::Fired(_))));
    let tested = thoughts.filter_map(|thought| match thought {
        Thought::Judged { item, probe: Some(_), .. } => Some(game.name(*item)),
        _ => None,
    });
    assert_eq!(tested.collect::<Vec<_>>(), ["tries > 0", "ready(slam)"]);
}
