//! Compiles a rule graph.

use foldhash::HashMap;
use wits_model::rules::{
    Combine, Curve, Filter, Gate, Hedge, Mode, Ranked, RuleNode, RuleNodeKind, Rules, Scoring, Wire,
};
use wits_model::{Analysis, Graph, Id, Slot};
use wits_runtime::tools::format::{self, rules as flat};

use super::{Compile, Compiler, bare, sites};

impl Compile for Rules {
    fn nodes(&self, graph: &Graph, analysis: &Analysis) -> Vec<Id> {
        self.sorted(graph.id, analysis).unwrap_or_default()
    }

    fn compile(&self, compiler: &mut Compiler, graph: &Graph) -> format::Body {
        format::Body::Rules(compiler.rules(graph, self))
    }
}

impl Compiler<'_> {
    fn rules(&mut self, graph: &Graph, rules: &Rules) -> flat::Rules {
        let ranked = rules.best_first(graph.id, self.analysis);
        let ranks: HashMap<Id, usize> = ranked.iter().map(|it| it.id).zip(0..).collect();
        // A vote gives a rule its score, and has no say in whether it matches.
        let (mut votes, mut inputs) = (HashMap::<Id, Vec<&Wire>>::default(), HashMap::<Id, Vec<&Wire>>::default());
        for wire in rules.wires.ordered() {
            let is_vote = rules.is_vote(wire.from);
            if is_vote { &mut votes } else { &mut inputs }.entry(wire.to).or_default().push(wire);
        }
        let mut nodes = Vec::new();
        for node in self.positions.nodes(graph.id).iter().filter_map(|node| rules.nodes.get(*node)) {
            let wires = inputs.remove(&node.id).unwrap_or_default();
            let is_hedged = wires.iter().any(|wire| wire.hedge.is_some());
            nodes.push(flat::Node {
                kind: self.kind(graph, rules, node, &ranks),
                id: self.titled(graph, node.id),
                inputs: wires.iter().map(|wire| self.positions[wire.from]).collect(),
                hedges: wires.iter().filter(|_| is_hedged).map(|wire| hedge(wire.hedge)).collect(),
            });
        }
        let (mode, margin) = match rules.mode {
            Mode::PickOne => (flat::Mode::PickOne, None),
            Mode::Chain => (flat::Mode::Chain, None),
            Mode::Score(Scoring::Highest) => (flat::Mode::Highest, Some(Slot::Bonus)),
            Mode::Score(Scoring::Draw) => (flat::Mode::Draw, None),
            Mode::Score(Scoring::Blend) => (flat::Mode::Blend, Some(Slot::Threshold)),
            Mode::Fuzzy => (flat::Mode::Fuzzy, None),
        };
        flat::Rules {
            mode,
            margin: margin.and_then(|slot| self.optional(sites(graph, graph.id)(slot))),
            filters: filters(rules, &ranked),
            nodes,
            rules: ranked.iter().map(|it| self.rule(graph, it, &votes.remove(&it.id).unwrap_or_default())).collect(),
            layout: Default::default(),
        }
    }

    fn kind(&mut self, graph: &Graph, rules: &Rules, node: &RuleNode, ranks: &HashMap<Id, usize>) -> flat::Kind {
        let site = sites(graph, node.id);
        let mut graded =
            |curve: Curve| flat::Kind::Graded(Box::new((self.probed(site(Slot::Input)), flat::Curve(curve.0))));
        match &node.kind {
            RuleNodeKind::Vote(vote) => graded(vote.curve.clone()),
            RuleNodeKind::InputSet { set, .. } => graded(set.curve()),
            RuleNodeKind::Condition(_) => flat::Kind::Condition(self.probed(site(Slot::Condition))),
            RuleNodeKind::Gate(Gate::All) => flat::Kind::All,
            RuleNodeKind::Gate(Gate::Any) => flat::Kind::Any,
            RuleNodeKind::Gate(Gate::Not) => flat::Kind::None,
            RuleNodeKind::Rule(_) => flat::Kind::Rule(ranks[&node.id]),
            RuleNodeKind::Fact(_) => flat::Kind::Fact,
            RuleNodeKind::OutputSet(set) => flat::Kind::Set(flat::Curve(set.curve().0)),
            RuleNodeKind::Output(_) => {
                let Some(memory) = self.analysis.output(graph.id, node.id) else { return flat::Kind::Any };
                let range = rules.range_of(self.project, self.analysis, graph.id, node.id);
                flat::Kind::Output(Box::new(flat::Output {
                    memory: self.place(memory),
                    range: range.map_or((0.0, 0.0), |range| (range.min, range.max)),
                    default: self.number_or(site(Slot::Default), 0),
                }))
            }
        }
    }

    fn rule(&mut self, graph: &Graph, Ranked { id, rule, .. }: &Ranked, votes: &[&Wire]) -> flat::Rule {
        let site = sites(graph, *id);
        let votes = votes.iter().map(|wire| flat::Vote {
            node: self.positions[wire.from],
            weight: self.optional(sites(graph, wire.id)(Slot::Weight)).map(|weight| (bare(wire.id), weight)),
        });
        let combine = match rule.combine {
            Combine::Average => flat::Combine::Mean,
            Combine::Product => flat::Combine::GeometricMean,
            Combine::Sum => flat::Combine::Sum,
        };
        let ballot = flat::Ballot { votes: votes.collect(), combine };
        flat::Rule {
            node: self.positions[*id],
            activity: self.activity(site(Slot::Activity), &rule.activity),
            every_tick: rule.every_tick,
            hold_for: self.optional(site(Slot::HoldFor)),
            cooldown: self.optional(site(Slot::Cooldown)),
            ballot: (!ballot.votes.is_empty()).then(|| Box::new(ballot)),
            layout: Default::default(),
        }
    }
}

fn hedge(hedge: Option<Hedge>) -> flat::Hedge {
    match hedge {
        None => flat::Hedge::Plain,
        Some(Hedge::Very) => flat::Hedge::Very,
        Some(Hedge::Somewhat) => flat::Hedge::Somewhat,
    }
}

/// A draw is among all that the filters leave, so there the order of the rules never says it all.
fn filters(rules: &Rules, ranked: &[Ranked]) -> Vec<flat::Filter> {
    if rules.has_fixed_order() && rules.mode != Mode::Score(Scoring::Draw) {
        return Vec::new();
    }
    let compile = |filter: &Filter| match filter {
        Filter::Priority | Filter::MostConditions => {
            flat::Filter::Standing(ranked.iter().filter_map(|it| it.standing(*filter)).collect())
        }
        Filter::Newest => flat::Filter::Newest,
        Filter::NotLast => flat::Filter::NotLast,
        Filter::Random => flat::Filter::Random,
    };
    rules.active_filters().iter().map(compile).collect()
}
