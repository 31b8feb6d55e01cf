//! The votes, sets and outputs that can be added to a score graph or a fuzzy one.

use egui::vec2;
use wits_layout::{declared_range, place_at};
use wits_model::language::spell;
use wits_model::rules::{Curve, FuzzySet, Mode, Outline, Output, RuleNode, RuleNodeKind, Vote, Wire};
use wits_model::{Edit, EntryKind, Id, Namespace, Range, Type};

use super::Wiring;
use crate::editing::{Berth, Face, NEW_CARD, Offer};

const UNIT: Range = Range { min: 0.0, max: 1.0 };
const THREE: [&str; 3] = ["low", "medium", "high"];

/// "health is low" as the number and the set.
pub fn split_set(text: &str) -> Option<(&str, &str)> {
    text.rsplit_once(" is ").map(|(of, name)| (of.trim(), name.trim()))
}

impl Wiring<'_> {
    pub(super) fn graded_blanks(&self) -> Vec<Offer> {
        let blank = |kind: RuleNodeKind, detail| Offer::blank(kind.noun(), detail, self.node(kind));
        match self.rules.mode {
            Mode::Score(_) => vec![blank(RuleNodeKind::Vote(Vote::default()), "a number, through a curve")],
            Mode::Fuzzy => vec![
                blank(self.input_set("", "low"), "how far a number fits a word"),
                blank(RuleNodeKind::OutputSet(FuzzySet::starter("low", Outline::Low, UNIT)), "what a rule concludes"),
                blank(self.output(""), "the memory that its sets decide"),
            ],
            Mode::PickOne | Mode::Chain => Vec::new(),
        }
    }

    pub(super) fn graded_ready_made(&self, berth: Berth) -> Vec<Offer> {
        let numbers = self.home.values(|ty| ty == Type::Number);
        match self.rules.mode {
            Mode::Score(_) => {
                numbers.iter().chain(&self.home.values(|ty| ty == Type::Flag)).map(|code| self.vote(code)).collect()
            }
            Mode::Fuzzy => {
                let memories = self.home.project.vocabulary.ordered().into_iter().filter(|entry| {
                    matches!(&entry.kind, EntryKind::Memory(it) if it.ty() == Type::Number)
                        && entry.owner.is_none_or(|owner| owner == self.home.graph.id)
                });
                let memories: Vec<String> = memories.map(|it| spell(Namespace::Value, &it.name).into_owned()).collect();
                let outputs =
                    memories.iter().filter(|it| self.output_for(it).is_none()).map(|it| self.three_outputs(it, berth));
                let inputs = numbers.iter().filter(|it| self.sets_of(it).is_empty() && self.output_for(it).is_none());
                outputs.chain(inputs.map(|code| self.three_inputs(code, berth))).collect()
            }
            Mode::PickOne | Mode::Chain => Vec::new(),
        }
    }

    /// The likeliest first.
    pub(super) fn graded_spelled(&self, text: &str, berth: Berth) -> Vec<Offer> {
        match (self.rules.mode, split_set(text)) {
            (Mode::Score(_), _) => vec![self.vote(text)],
            (Mode::Fuzzy, Some((of, name))) => {
                let input = Offer::filled("input set", text, "", self.node(self.input_set(of, name)));
                let mut offers = vec![input.then(Some(Face::FaultyTitle)), self.output_set(text, of, name, berth)];
                if self.output_for(of).is_some() {
                    offers.reverse();
                }
                offers
            }
            _ => Vec::new(),
        }
    }

    fn vote(&self, code: &str) -> Offer {
        let is_flag = self.home.values(|ty| ty == Type::Flag).iter().any(|flag| flag == code);
        let range = if is_flag || code.contains(['<', '>', '=']) { UNIT } else { self.range(code, 10.0) };
        let vote = Vote { name: String::new(), of: code.to_owned(), curve: Curve::rising(range) };
        Offer::filled("vote", code, "", self.node(RuleNodeKind::Vote(vote))).then(Some(Face::FaultyTitle))
    }

    fn range(&self, code: &str, usual: f32) -> Range {
        declared_range(self.home.project, code).unwrap_or(Range { min: 0.0, max: usual })
    }

    fn sets_of(&self, code: &str) -> Vec<&FuzzySet> {
        let sets = self.rules.nodes.iter().filter_map(|node| match &node.kind {
            RuleNodeKind::InputSet { of, set } if of.trim() == code => Some(set),
            _ => None,
        });
        sets.collect()
    }

    fn output_for(&self, code: &str) -> Option<Id> {
        let sets_it = |node: &&RuleNode| matches!(&node.kind, RuleNodeKind::Output(it) if it.memory.trim() == code);
        self.rules.nodes.iter().find(sets_it).map(|node| node.id)
    }

    fn input_set(&self, of: &str, name: &str) -> RuleNodeKind {
        let outline = Outline::likely(name, self.sets_of(of).len());
        RuleNodeKind::InputSet { of: of.to_owned(), set: FuzzySet::starter(name, outline, self.range(of, 10.0)) }
    }

    fn output(&self, memory: &str) -> RuleNodeKind {
        RuleNodeKind::Output(Output { memory: memory.to_owned(), default: self.range(memory, 1.0).min.to_string() })
    }

    /// It comes with its output, if the graph has none for that memory.
    fn output_set(&self, text: &str, memory: &str, name: &str, berth: Berth) -> Offer {
        let (known, new) = (self.output_for(memory), self.node(self.output(memory)));
        let outline = Outline::likely(name, known.map_or(0, |output| self.rules.sets_of(output).len()));
        let set = self.node(RuleNodeKind::OutputSet(FuzzySet::starter(name, outline, self.range(memory, 1.0))));
        let wire = self.wire(set.id, known.unwrap_or(new.id));
        let also =
            known.is_none().then(|| self.beside(berth, [1.0, 0.0], new)).into_iter().flatten().chain([wire]).collect();
        Offer { also, ..Offer::filled("output set", text, "", set) }
    }

    fn three_inputs(&self, code: &str, berth: Berth) -> Offer {
        let [first, rest @ ..] = self.in_order(THREE.map(|name| self.input_set(code, name)));
        let also =
            rest.into_iter().zip([1.0, 2.0]).flat_map(|(node, row)| self.beside(berth, [0.0, row], node)).collect();
        Offer { also, ..Offer::filled("input sets", code, &THREE.join(", "), first) }
    }

    fn three_outputs(&self, memory: &str, berth: Berth) -> Offer {
        let set = |name| FuzzySet::starter(name, Outline::likely(name, 0), self.range(memory, 1.0));
        let (output, sets) =
            (self.node(self.output(memory)), self.in_order(THREE.map(|it| RuleNodeKind::OutputSet(set(it)))));
        let also = (sets.into_iter().zip([-1.0, 0.0, 1.0]))
            .flat_map(|(set, row)| {
                self.beside(berth, [-1.0, row], set.clone()).into_iter().chain([self.wire(set.id, output.id)])
            })
            .collect();
        Offer { also, ..Offer::filled("output", memory, &THREE.join(", "), output) }
    }

    /// Adds a node, so many cards across and down from the new one.
    fn beside(&self, berth: Berth, [across, down]: [f32; 2], node: RuleNode) -> [Edit; 2] {
        let places = vec![(node.id, place_at(berth.centre - NEW_CARD / 2.0 + vec2(260.0 * across, 110.0 * down)))];
        [self.home.put(node), Edit::Move { graph: self.home.graph.id, places }]
    }

    fn in_order(&self, kinds: [RuleNodeKind; 3]) -> [RuleNode; 3] {
        let mut nodes = self.rules.nodes.clone();
        kinds.map(|kind| {
            let node = RuleNode::new(nodes.next_order(), kind);
            nodes.put(node.clone());
            node
        })
    }

    fn wire(&self, from: Id, to: Id) -> Edit {
        self.home.put(Wire::new(self.rules.wires.next_order(), from, to))
    }
}
