//! Checks an export once, and works out where everything lives in an agent, so that running needs no checks.

#[cfg(feature = "behaviour-tree")]
mod behaviour;
mod code;
mod graph;
mod header;
mod learning;
mod machine;
#[cfg(feature = "net")]
mod net;
#[cfg(feature = "planner")]
mod planner;
mod rules;
mod tree;
mod variants;

use alloc::vec::Vec;

use self::code::{Checker, Measure, Outline};
pub(crate) use self::header::{Header, QueueLayout};
pub(crate) use self::learning::Lesson;
use crate::format::{self, Body, Id, Labels, Logic, Start, Type, Variable, limits};
use crate::{LoadError, ValueKey};

pub(crate) struct Loaded {
    pub logic: Logic,
    pub labels: Option<Labels>,
    pub facts: Vec<Fact>,
    /// The settings that any variant mentions.
    pub varied: Vec<usize>,
    pub storage: Storage,
}

pub(crate) struct Fact {
    pub id: Id,
    pub graph: usize,
    pub node: usize,
}

/// How much agents keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Storage {
    Needed,
    /// Also what only a watcher wants.
    #[cfg_attr(not(all(feature = "inspect", feature = "tools")), allow(dead_code))]
    Whole,
}

impl Loaded {
    pub fn new(bytes: &[u8], storage: Storage) -> Result<Self, LoadError> {
        let (mut logic, labels) = format::decode(bytes)?;
        if let Some(feature) = logic.graphs.iter().find_map(|graph| graph.body.missing_feature()) {
            return Err(LoadError::LeftOut { feature });
        }
        check_vocabulary(&logic)?;
        let (mut formulas, mut graphs) = (core::mem::take(&mut logic.formulas), core::mem::take(&mut logic.graphs));
        let outlines: Vec<Outline> = graphs.iter().map(Outline::of).collect();
        let mut measures: Vec<Measure> = Vec::new();
        for formula in &mut formulas {
            let checker = Checker::new(&logic, &outlines, &measures, storage);
            measures.push(checker.measure(formula.id, &mut formula.value)?);
        }
        logic.formulas = formulas;
        for index in 0..graphs.len() {
            let (inner, rest) = graphs.split_at_mut(index);
            graph::check(&mut rest[0], inner, Checker::new(&logic, &outlines, &measures, storage))?;
        }
        logic.graphs = graphs;
        learning::check(&logic)?;
        let loaded = Self { facts: facts(&logic), varied: variants::check(&logic)?, logic, labels, storage };
        for brain in &loaded.logic.brains {
            require(brain.root < loaded.logic.graphs.len(), "a brain's graph is missing")?;
            header::check(&loaded, brain)?;
        }
        Ok(loaded)
    }

    /// Keys of facts follow those of variables.
    pub fn fact(&self, key: ValueKey) -> Option<&Fact> {
        self.facts.get(key.0.checked_sub(self.logic.values.len())?)
    }
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), LoadError> {
    if holds { Ok(()) } else { Err(LoadError::invalid(otherwise)) }
}

fn facts(logic: &Logic) -> Vec<Fact> {
    let mut facts = Vec::new();
    for (graph, body) in logic.graphs.iter().map(|graph| &graph.body).enumerate() {
        let Body::Rules(rules) = body else { continue };
        let nodes = rules.nodes.iter().enumerate().filter(|(_, node)| matches!(node.kind, format::rules::Kind::Fact));
        facts.extend(nodes.map(|(node, fact)| Fact { id: fact.id, graph, node }));
    }
    facts
}

fn check_vocabulary(logic: &Logic) -> Result<(), LoadError> {
    require(logic.up < 3, "the up axis is not x, y or z")?;
    limits::QUEUE.check(logic.queue_length)?;
    logic.values.iter().try_for_each(|variable| check_variable(logic, variable))?;
    for list in &logic.lists {
        require(list.most > 0, "a list has no room")?;
        limits::RECORDS.check_for(list.id, list.most)?;
    }
    let columns = logic.lists.iter().flat_map(|list| &list.columns);
    let mut fields = columns.chain(logic.actions.iter().flat_map(|action| &action.parameters));
    require(
        fields.all(|field| !matches!(field.ty, Type::Choice(choice) if choice >= logic.choices.len())),
        "a field's choice is missing",
    )?;
    let carried = logic.events.iter().flat_map(|event| &event.carries);
    let mut landings = carried.chain(logic.actions.iter().flat_map(|action| &action.reports));
    require(landings.all(|value| *value < logic.values.len()), "an event or report lands in a value that is missing")
}

fn check_variable(logic: &Logic, variable: &Variable) -> Result<(), LoadError> {
    let Start::Choice { choice, option } = variable.start else { return Ok(()) };
    let is_known = logic.choices.get(choice).is_some_and(|choice| (option as usize) < choice.options.len());
    require(is_known, "a value starts as an option that is missing")
}

/// Hands out the words of a frame or a block.
#[derive(Default)]
struct Space {
    words: usize,
}

impl Space {
    fn take(&mut self, words: usize) -> usize {
        let at = self.words;
        self.words = at.saturating_add(words);
        at
    }

    fn take_if(&mut self, wanted: bool, words: usize) -> Option<usize> {
        wanted.then(|| self.take(words))
    }

    fn take_bits(&mut self, bits: usize) -> usize {
        self.take(bits.div_ceil(32))
    }
}
