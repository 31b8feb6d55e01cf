//! Gestures in a rule graph.

use wits_layout::Key;
use wits_model::rules::{Gate, Mode, Rule, RuleNode, RuleNodeKind, Rules, Wire};
use wits_model::{Body, Edit, Id, Part, Slot, Type, unused_name};

use super::{Choice, Editing, End, Home, Offer, Words, Writing, looks_like_code};
use crate::canvas::intent::{Berth, Face, Field, Plan};

const WORDS: Words = Words {
    link: "wire",
    advice: "Double-click and type a condition, such as health < 25.\nThen drag from its edge to add the rule that it feeds.",
    search_hint: "Type a condition, or a rule's name",
    head_hint: "Drop on the node that it should feed",
};

const GATES: [(Gate, &str, &str); 3] = [
    (Gate::All, "all gate", "true when all its inputs are"),
    (Gate::Any, "any gate", "true when any input is"),
    (Gate::Not, "not gate", "true when no input is"),
];

pub struct Wiring<'a> {
    pub(super) home: Home<'a>,
    pub(super) rules: &'a Rules,
}

impl Wiring<'_> {
    fn node(&self, kind: RuleNodeKind) -> RuleNode {
        RuleNode::new(self.rules.nodes.next_order(), kind)
    }

    fn kind(&self, node: Id) -> Option<&RuleNodeKind> {
        self.rules.nodes.get(node).map(|node| &node.kind)
    }

    fn condition(&self, code: &str) -> Offer {
        let node = self.node(RuleNodeKind::Condition(code.to_owned()));
        Offer::filled("condition", code, "", node).then(Some(Face::FaultyTitle))
    }

    /// A fact's name is known to the whole project.
    fn unused_fact(&self) -> String {
        let project = self.home.project;
        let has_fact = |body: &Body, name: &str| match body {
            Body::Rules(rules) => rules.nodes.iter().any(|it| matches!(&it.kind, RuleNodeKind::Fact(it) if it == name)),
            _ => false,
        };
        unused_name("fact", |name| {
            project.vocabulary.iter().any(|entry| entry.name == name)
                || project.graphs.iter().any(|graph| has_fact(&graph.body, name))
        })
    }

    /// Keeps the nodes that the new wire could lead to.
    fn fitting(&self, berth: Berth, mut offers: Vec<Offer>) -> Vec<Offer> {
        if let Some(from) = berth.from.and_then(|from| self.kind(from)) {
            offers.retain(|offer| matches!(&offer.node, Part::RuleNode(node) if from.refuses(&node.kind).is_none()));
        }
        offers
    }
}

impl Editing for Wiring<'_> {
    fn words(&self) -> &'static Words {
        &WORDS
    }

    fn blanks(&self, berth: Berth) -> Vec<Offer> {
        let mut offers = vec![
            Offer::blank("condition", "something to test", self.node(RuleNodeKind::Condition(String::new()))),
            Offer::blank("rule", "acts when its inputs hold", self.node(RuleNodeKind::Rule(Rule::new("Rule")))),
            Offer::blank("fact", "what a rule concludes", self.node(RuleNodeKind::Fact(self.unused_fact()))),
        ];
        let gate = |(gate, noun, detail)| Offer::blank(noun, detail, self.node(RuleNodeKind::Gate(gate))).then(None);
        offers.extend(GATES.map(gate));
        self.fitting(berth, offers)
    }

    fn ready_made(&self, berth: Berth) -> Vec<Offer> {
        let (flags, errands) = (self.home.values(|ty| ty == Type::Flag), self.home.errands());
        let rules = errands.iter().map(|errand| {
            let rule = Rule { activity: errand.activity.clone(), ..Rule::new(&errand.name) };
            errand.offer("rule", self.node(RuleNodeKind::Rule(rule)))
        });
        self.fitting(berth, flags.iter().map(|flag| self.condition(flag)).chain(rules).collect())
    }

    fn spelled(&self, text: &str, berth: Berth) -> Vec<Offer> {
        let rule = Offer::filled("rule", text, "", self.node(RuleNodeKind::Rule(Rule::new(text))));
        let mut offers = vec![rule, self.condition(text)];
        if looks_like_code(text) {
            offers.reverse();
        }
        offers.push(Offer::filled("fact", text, "", self.node(RuleNodeKind::Fact(text.to_owned()))));
        self.fitting(berth, offers)
    }

    /// A wire drawn the wrong way round is turned about.
    fn connect(&self, from: Id, to: Id) -> Plan {
        let kinds = self.kind(from).zip(self.kind(to));
        let is_backwards = kinds.is_some_and(|(from, to)| from.refuses(to).is_some() && to.refuses(from).is_none());
        let (from, to) = if is_backwards { (to, from) } else { (from, to) };
        Plan::new("Add wire", [self.home.put(Wire::new(self.rules.wires.next_order(), from, to))])
    }

    fn move_end(&self, link: Key, end: End, to: Id) -> Option<Edit> {
        let wire = self.rules.wires.get(link.id())?.clone();
        Some(self.home.put(if end == End::Tail { Wire { from: to, ..wire } } else { Wire { to, ..wire } }))
    }

    fn writing(&self, Field { item, face }: Field) -> Option<Writing<'_>> {
        let (home, node) = (self.home, self.rules.nodes.get(item)?);
        let put = move |kind| home.put(RuleNode { kind, ..node.clone() });
        match &node.kind {
            _ if face == Face::Activity => home.activity(item),
            RuleNodeKind::Condition(_) => {
                home.code("Condition", "Such as  health < 25  ·  happened(noise)", item, Slot::Condition)
            }
            RuleNodeKind::Gate(_) => None,
            RuleNodeKind::Vote(_) => {
                home.code("Input", "The number or flag that it is about, such as  health", item, Slot::Input)
            }
            RuleNodeKind::InputSet { .. } | RuleNodeKind::OutputSet(_) => None,
            RuleNodeKind::Output(_) => home.code("Memory", "The number that it sets", item, Slot::Output),
            RuleNodeKind::Fact(name) => Some(Writing::name(name, move |name| put(RuleNodeKind::Fact(name.to_owned())))),
            RuleNodeKind::Rule(rule) => Some(Writing::name(&rule.name, move |name| {
                put(RuleNodeKind::Rule(Rule { name: name.to_owned(), ..rule.clone() }))
            })),
        }
    }

    fn note(&self, item: Id) -> &str {
        self.rules.nodes.get(item).map_or("", |node| &node.note)
    }

    fn conversions(&self, node: Id) -> Vec<Choice> {
        let Some(node @ RuleNode { kind: RuleNodeKind::Gate(now), .. }) = self.rules.nodes.get(node) else {
            return Vec::new();
        };
        let put = |gate| self.home.put(RuleNode { kind: RuleNodeKind::Gate(gate), ..node.clone() });
        GATES.map(|(gate, noun, _)| Choice::conversion(noun, gate == *now, Ok(vec![put(gate)]))).into()
    }

    fn choices(&self, item: Id) -> Vec<Choice> {
        let Some(node @ RuleNode { kind: RuleNodeKind::Rule(rule), .. }) = self.rules.nodes.get(item) else {
            return Vec::new();
        };
        let rules = self.rules.nodes.ordered().into_iter().filter(|node| matches!(node.kind, RuleNodeKind::Rule(_)));
        let mut choices = Home::turns(&rules.map(|node| node.id).collect::<Vec<_>>(), item);
        let mut flipped = rule.clone();
        let (label, mark) = match self.rules.mode {
            Mode::Chain => ("every tick", &mut flipped.every_tick),
            _ => ("committed", &mut flipped.activity.committed),
        };
        let ticked = std::mem::replace(mark, !*mark);
        let edit = self.home.put(RuleNode { kind: RuleNodeKind::Rule(flipped), ..node.clone() });
        choices.push(Choice::new(label, ticked, edit));
        choices
    }
}
