//! Gestures in a rule graph.

mod degrees;

use wits_layout::{Key, fitted_to_input};
use wits_model::rules::{FuzzySet, Gate, Hedge, Mode, Rule, RuleNode, RuleNodeKind, Rules, Vote, Wire};
use wits_model::{Body, Edit, Id, Part, Slot, Type, unused_name};

use crate::editing::{
    Berth, Choice, Editing, End, Errand, Face, Field, Home, Offer, Plan, Text, Words, Writing, looks_like_code,
};

const WORDS: Words = Words {
    link: "wire",
    advice: "Double-click and type a condition, such as health < 25.\nThen drag from its edge to add the rule that it feeds.",
    search_hint: "Type a condition, or a rule's name",
    head_hint: "Drop on the node that it should feed",
};

const SCORE_WORDS: Words = Words {
    advice: "Double-click and pick a number to vote on, such as health.\nThen drag from its edge to add the rule that it votes for.",
    search_hint: "Type a number to vote on, or a rule's name",
    ..WORDS
};

const FUZZY_WORDS: Words = Words {
    advice: "Double-click and type a set, such as: health is low. Drag from its edge to add a rule,\nand from the rule's to type what follows, such as: caution is high.",
    search_hint: "Such as: health is low. Or a rule's name",
    ..WORDS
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
        self.rules.kind(node)
    }

    /// A vote's weight, or a fuzzy wire's hedge.
    fn wire_writing<'w>(&'w self, wire: &'w Wire) -> Option<Writing<'w>> {
        if self.rules.is_vote(wire.from) {
            let help = "How much this vote counts, such as  2  ·  bravery  ·  -1 to count against";
            return self.home.code("Weight", help, wire.id, Slot::Weight);
        }
        let retype = move |typed: &str| {
            let typed = typed.trim().to_lowercase();
            let hedge = Hedge::ALL.into_iter().find(|it| !typed.is_empty() && it.word().starts_with(&typed));
            self.home.put(Wire { hedge, ..wire.clone() })
        };
        let writing = Writing::name(wire.hedge.map_or("", Hedge::word), retype);
        (self.rules.mode == Mode::Fuzzy).then_some(Writing { label: "Hedge", help: "very  ·  somewhat", ..writing })
    }

    fn running(&self, errand: Errand) -> Offer {
        let rule = Rule { activity: errand.activity.clone(), ..Rule::new(&errand.name) };
        errand.offer("rule", self.node(RuleNodeKind::Rule(rule)))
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
        match self.rules.mode {
            Mode::PickOne | Mode::Chain => &WORDS,
            Mode::Score(_) => &SCORE_WORDS,
            Mode::Fuzzy => &FUZZY_WORDS,
        }
    }

    fn blanks(&self, berth: Berth) -> Vec<Offer> {
        let mut offers = self.graded_blanks();
        offers.extend([
            Offer::blank("condition", "something to test", self.node(RuleNodeKind::Condition(String::new()))),
            Offer::blank("rule", "acts when its inputs hold", self.node(RuleNodeKind::Rule(Rule::new("Rule")))),
            Offer::blank("fact", "what a rule concludes", self.node(RuleNodeKind::Fact(self.unused_fact()))),
        ]);
        let gate = |(gate, noun, detail)| Offer::blank(noun, detail, self.node(RuleNodeKind::Gate(gate))).then(None);
        offers.extend(GATES.map(gate));
        self.fitting(berth, offers)
    }

    fn ready_made(&self, berth: Berth) -> Vec<Offer> {
        let (flags, errands) = (self.home.values(|ty| ty == Type::Flag), self.home.errands());
        let rules = errands.into_iter().map(|errand| self.running(errand));
        let conditions = flags.iter().map(|flag| self.condition(flag));
        self.fitting(berth, self.graded_ready_made(berth).into_iter().chain(conditions).chain(rules).collect())
    }

    fn spelled(&self, text: &str, berth: Berth) -> Vec<Offer> {
        let rule = Offer::filled("rule", text, "", self.node(RuleNodeKind::Rule(Rule::new(text))));
        let mut offers = vec![rule, self.condition(text)];
        if looks_like_code(text) {
            offers.reverse();
        }
        let is_test = text.contains(['<', '>', '=']) || !looks_like_code(text) && degrees::split_set(text).is_none();
        let likely = if is_test { offers.len() } else { 0 };
        offers.splice(likely..likely, self.graded_spelled(text, berth));
        offers.splice(..0, self.home.typed_errand(text).map(|errand| self.running(errand)));
        offers.push(Offer::filled("fact", text, "", self.node(RuleNodeKind::Fact(text.to_owned()))));
        self.fitting(berth, offers)
    }

    /// A wire drawn the wrong way round is turned about.
    fn connect(&self, from: Id, to: Id) -> Result<Plan, String> {
        let kinds = self.kind(from).zip(self.kind(to));
        let is_backwards = kinds.is_some_and(|(from, to)| from.refuses(to).is_some() && to.refuses(from).is_none());
        let (from, to) = if is_backwards { (to, from) } else { (from, to) };
        Ok(Plan::new("Add wire", [self.home.put(Wire::new(self.rules.wires.next_order(), from, to))]))
    }

    fn move_end(&self, link: Key, end: End, to: Id) -> Option<Edit> {
        let wire = self.rules.wires.get(link.id())?.clone();
        Some(self.home.put(if end == End::Tail { Wire { from: to, ..wire } } else { Wire { to, ..wire } }))
    }

    fn writing(&self, Field { item, face }: Field) -> Option<Writing<'_>> {
        let (home, Some(node)) = (self.home, self.rules.nodes.get(item)) else {
            return self.wire_writing(self.rules.wires.get(item)?);
        };
        let put =
            move |kind| home.put(RuleNode { kind: fitted_to_input(home.project, &node.kind, kind), ..node.clone() });
        match &node.kind {
            _ if face == Face::Activity => home.activity(item),
            RuleNodeKind::Condition(_) => {
                home.code("Condition", "Such as  health < 25  ·  happened(noise)", item, Slot::Condition)
            }
            RuleNodeKind::Gate(_) => None,
            RuleNodeKind::Vote(vote) => {
                let retype = move |of: &str| put(RuleNodeKind::Vote(Vote { of: of.to_owned(), ..vote.clone() }));
                let (text, now) = (Text::Line(home.site(item, Slot::Input), Box::new(retype)), vote.of.clone());
                Some(Writing {
                    label: "Input",
                    now,
                    help: "The number or flag that it is about, such as  health",
                    text,
                })
            }
            RuleNodeKind::InputSet { of, set } => {
                let retype = move |typed: &str| {
                    let (of, name) = degrees::split_set(typed).unwrap_or((typed, &set.name));
                    put(RuleNodeKind::InputSet {
                        of: of.to_owned(),
                        set: FuzzySet { name: name.to_owned(), ..set.clone() },
                    })
                };
                let now = if of.trim().is_empty() { String::new() } else { node.kind.title() };
                let text = Text::Line(home.site(item, Slot::Input), Box::new(retype));
                Some(Writing { label: "Set", now, help: "A number and a word for it, such as  health is low", text })
            }
            RuleNodeKind::OutputSet(set) => Some(Writing::name(&set.name, move |name| {
                put(RuleNodeKind::OutputSet(FuzzySet { name: name.to_owned(), ..set.clone() }))
            })),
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
        if let Some(wire) = self.rules.wires.get(item).filter(|_| self.rules.mode == Mode::Fuzzy) {
            let toggled = |hedge| Wire { hedge: Some(hedge).filter(|_| wire.hedge != Some(hedge)), ..wire.clone() };
            return Hedge::ALL
                .map(|it| Choice::new(it.word(), wire.hedge == Some(it), self.home.put(toggled(it))))
                .into();
        }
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
