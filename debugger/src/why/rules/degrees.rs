//! Where votes, scores and fuzzy degrees came from.

use foldhash::HashSet;
use wits_model::rules::{Combine, Gate, Hedge, Mode, RuleNodeKind, Scoring, Wire};
use wits_model::{Id, Site, Slot};
use wits_runtime::tools::Verdict;
use wits_sandbox::Words;

use super::Network;
use crate::why::condition::Reader;
use crate::why::{Answer, Card, MOST_CARDS, Mood, Sentence};

/// A degree, to as many decimals as the canvas gives it.
pub fn shown(degree: f32) -> String {
    if degree > 0.0 && degree < 0.005 { "<0.01".to_owned() } else { format!("{degree:.2}") }
}

fn mood(degree: f32) -> Mood {
    if degree > 0.0 { Mood::Yes } else { Mood::No }
}

impl Network<'_> {
    pub(super) fn degree(&self, node: Id) -> f32 {
        let now = &self.asker.now;
        let judged = now.judgements(node, now.end()).find_map(|it| match it.verdict {
            Verdict::Degree(degree) => Some(degree),
            _ => None,
        });
        judged.or_else(|| Some(now.view.degrees.iter().find(|(id, _)| *id == node.to_bits())?.1)).unwrap_or(0.0)
    }

    /// The bonus or the threshold, as it was in this tick.
    pub(super) fn margin(&self) -> f32 {
        let (now, slot) = (&self.asker.now, if self.rules.mode.has_floor() { Slot::Bonus } else { Slot::Threshold });
        self.asker.offer_whole(Site::new(self.graph, self.graph, slot));
        let bound = |verdict| if let Verdict::Bound(bound) = verdict { Some(bound) } else { None };
        now.judgements(self.graph, now.end()).find_map(|it| bound(it.verdict)).unwrap_or(0.0)
    }

    fn wires_to(&self, node: Id) -> Vec<&Wire> {
        self.rules.wires.ordered().into_iter().filter(|wire| wire.to == node).collect()
    }

    /// For anything but a rule or a condition, in a graph that has degrees.
    pub(super) fn graded(&self, node: Id) -> Answer {
        let (who, name, degree) = (&self.asker.name, self.asker.name_of(node), self.degree(node));
        let (question, cards) = match self.rules.kind(node) {
            Some(RuleNodeKind::Output(output)) => {
                let applies = self.is_true(node);
                let own = match applies {
                    true => "Each set is cut off at its degree, and this is where they balance".to_owned(),
                    false => format!("No rule applies, so it is given its default, {}", output.default.trim()),
                };
                let own = Card::new(if applies { Mood::Yes } else { Mood::Idle }, Sentence::plain(own), []);
                let sets = self.wires_to(node).into_iter().map(|wire| self.feeding(wire));
                let value =
                    if applies { format!(" to {}", Words::number(degree)) } else { " to its default".to_owned() };
                (format!("Why does {who} set {name}{value}?"), [own].into_iter().chain(sets).collect())
            }
            Some(RuleNodeKind::Vote(_)) => {
                (format!("Why does {name} vote {} for {who}?", shown(degree)), self.sources(node))
            }
            _ => (format!("Why is “{name}” true to a degree of {} for {who}?", shown(degree)), self.sources(node)),
        };
        Answer { question, is_so: Some(self.is_true(node)), cards, ..Answer::default() }
    }

    /// How a fuzzy node's inputs are put together, and a card for each of them.
    pub(super) fn sources(&self, node: Id) -> Vec<Card> {
        let (wires, degree) = (self.wires_to(node), self.degree(node));
        let how = match self.rules.kind(node) {
            Some(RuleNodeKind::Vote(_) | RuleNodeKind::InputSet { .. }) => {
                return vec![Card::new(mood(degree), Sentence::plain(self.asker.name_of(node)), self.input(node))];
            }
            Some(RuleNodeKind::Gate(Gate::Not)) => "It is 1 less the highest of what feeds it",
            _ if wires.len() < 2 => "",
            Some(RuleNodeKind::Rule(_) | RuleNodeKind::Gate(Gate::All)) => "It has the lowest degree of what feeds it",
            _ => "It has the highest degree of what feeds it",
        };
        let how =
            (!how.is_empty()).then(|| Card::new(Mood::Idle, Sentence::plain(format!("{how}: {}", shown(degree))), []));
        how.into_iter().chain(wires.into_iter().map(|wire| self.feeding(wire))).collect()
    }

    /// What a wire carries, traced back through everything before it.
    fn feeding(&self, wire: &Wire) -> Card {
        let (mut lines, mut pending, mut seen) = (Vec::new(), vec![(wire, 0usize)], HashSet::default());
        while let Some((wire, depth)) = pending.pop().filter(|_| lines.len() < 2 * MOST_CARDS) {
            let (name, degree) = (self.asker.name_of(wire.from), self.degree(wire.from));
            let hedged = wire.hedge.map(|hedge| {
                let carried = if hedge == Hedge::Very { degree * degree } else { degree.sqrt() };
                format!(", and “{}” makes that {}", hedge.word(), shown(carried))
            });
            let text = format!("{name}: {}{}", shown(degree), hedged.unwrap_or_default());
            lines.push(Sentence { depth: depth.saturating_sub(1), ..Sentence::to(wire.from, None, text) });
            if seen.insert(wire.from) {
                let input = self.input(wire.from).into_iter().take(if depth == 0 { usize::MAX } else { 1 });
                lines.extend(input.map(|it| Sentence { depth: it.depth + depth, ..it }));
                pending.extend(self.wires_to(wire.from).into_iter().rev().map(|wire| (wire, depth + 1)));
            }
        }
        Card::new(mood(self.degree(wire.from)), lines.remove(0), lines)
    }

    /// What a vote or an input set saw. Nothing for any other node.
    fn input(&self, node: Id) -> Vec<Sentence> {
        let rest = match self.rules.kind(node) {
            Some(RuleNodeKind::Vote(_)) => format!(", where its curve gives {}", shown(self.degree(node))),
            Some(RuleNodeKind::InputSet { set, .. }) => format!(" ({}: {})", set.name, set.shape()),
            _ => return Vec::new(),
        };
        let now = &*self.asker.now;
        let judged = now.judgements(node, now.end()).next();
        let probe = judged.and_then(|it| it.probe.cloned()).or_else(|| now.agent.probe(node.to_bits()));
        let reader = Reader::new(self.asker, now, judged.map_or(now.end(), |it| it.at));
        probe.map(|probe| reader.value(&probe, Site::new(self.graph, node, Slot::Input), &rest)).unwrap_or_default()
    }

    fn votes(&self, rule: Id) -> Vec<&Wire> {
        self.wires_to(rule).into_iter().filter(|wire| self.rules.is_vote(wire.from)).collect()
    }

    fn weight(&self, wire: &Wire) -> f32 {
        let weight = |verdict| if let Verdict::Weight(weight) = verdict { Some(weight) } else { None };
        self.asker.now.judgements(wire.id, self.asker.now.end()).find_map(|it| weight(it.verdict)).unwrap_or(1.0)
    }

    /// A vote as its rule counts it.
    fn vote(&self, wire: &Wire) -> (String, f32) {
        let (name, degree) = (self.asker.name_of(wire.from), self.degree(wire.from));
        if self.weight(wire) < 0.0 { (format!("not {name}"), 1.0 - degree) } else { (name, degree) }
    }

    /// The vote of 0 that has made a product 0.
    pub(super) fn veto(&self, rule: Id) -> Option<Sentence> {
        let multiplies =
            matches!(self.rules.kind(rule), Some(RuleNodeKind::Rule(it)) if it.combine == Combine::Product);
        let veto =
            self.votes(rule).into_iter().find(|it| multiplies && self.weight(it) != 0.0 && self.vote(it).1 == 0.0)?;
        Some(Sentence::to(veto.from, None, format!("{} votes 0, so it scores 0.", self.vote(veto).0)))
    }

    /// In percent.
    pub(super) fn chance(&self, rule: Id) -> Option<f32> {
        let now = &self.asker.now;
        let is_out = |verdict| matches!(verdict, Verdict::Filtered(_) | Verdict::Cooling { .. });
        let is_in_draw = |id: &Id| {
            matches!(self.rules.kind(*id), Some(RuleNodeKind::Rule(_)))
                && !now.judgements(*id, now.end()).any(|it| is_out(it.verdict))
        };
        let total: f32 = self.rules.nodes.ids().filter(is_in_draw).map(|id| self.degree(id)).sum();
        let has_chance = self.rules.mode == Mode::Score(Scoring::Draw) && total > 0.0 && is_in_draw(&rule);
        has_chance.then(|| 100.0 * self.degree(rule) / total)
    }

    /// A matching rule's score, vote by vote; then how its rivals scored.
    pub(super) fn score(&self, rule: Id, combine: Combine) -> Vec<Card> {
        let (asker, votes) = (self.asker, self.votes(rule));
        let mut lines = Vec::new();
        for wire in &votes {
            let weight = self.weight(wire);
            if weight > 0.0 && self.degree(rule) > 0.0 && (votes.len() > 1 || combine == Combine::Sum) {
                asker.offer_whole(Site::new(self.graph, wire.id, Slot::Weight));
            }
            let (name, degree) = self.vote(wire);
            let weight = (weight.abs() != 1.0).then(|| format!(", with weight {}", Words::number(weight.abs())));
            lines.push(Sentence::to(
                wire.from,
                None,
                format!("{name} votes {}{}.", shown(degree), weight.unwrap_or_default()),
            ));
            lines.extend(self.input(wire.from).into_iter().take(1).map(|it| Sentence { depth: 1, ..it }));
        }
        let how = match (votes.len(), combine) {
            (0, _) => ", since nothing votes for it",
            (_, Combine::Sum) => ", from each vote times its weight",
            (1, _) => "",
            (_, Combine::Average) => ", the weighted average of its votes",
            (_, Combine::Product) => ", a mean of its votes in which the lowest counts most",
        };
        let title = Sentence::plain(format!("It scores {}{how}", shown(self.degree(rule))));
        [Card::new(mood(self.degree(rule)), title, lines)].into_iter().chain(self.standings()).collect()
    }

    fn standings(&self) -> Option<Card> {
        let mut rules: Vec<Id> = self.rules.nodes.ordered().into_iter().map(|node| node.id).collect();
        rules.retain(|id| matches!(self.rules.kind(*id), Some(RuleNodeKind::Rule(_))) && self.is_true(*id));
        rules.sort_by(|a, b| self.degree(*b).total_cmp(&self.degree(*a)));
        let now = &self.asker.now;
        let drew = now.judgements(self.graph, now.end()).any(|it| matches!(it.verdict, Verdict::Drew(_)));
        let line = |id: &Id| {
            let chance = self.chance(*id).map(|chance| format!(", a chance of {chance:.0}%"));
            let text =
                format!("{}: {}{}", self.asker.name_of(*id), shown(self.degree(*id)), chance.unwrap_or_default());
            Sentence::to(*id, None, text)
        };
        let title = Sentence::plain(if drew { "One was drawn in this tick" } else { "All the scores" });
        (rules.len() > 1).then(|| Card::new(Mood::Idle, title, rules.iter().take(MOST_CARDS).map(line)))
    }
}
