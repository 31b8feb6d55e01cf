//! The game's own nodes. A condition becomes a flag that it senses, and an action one that it carries out.

use std::collections::{BTreeSet, HashMap};

use wits_model::language::{quote, quote_text};
use wits_model::{Action, Entry, EntryKind, Field, Order, Type};

use super::blackboard::{Blackboard, Scope, Wanted, one_line};
use super::declared::Declared;
use super::draft::What;
use super::files::{Element, Library};
use crate::script::{Reason, Script};

/// The owner of stand-in conditions among the blackboard's names. No tree's ID is blank.
const CONDITIONS: &str = " ";
const QUESTION_WORDS: [&str; 9] = ["is", "are", "was", "has", "have", "can", "does", "should", "check"];

pub(super) struct StandIns<'a> {
    library: &'a Library<'a>,
    /// The nodes that stand somewhere that only a condition makes sense.
    placed_as_conditions: BTreeSet<&'a str>,
    /// Those that were taken to be conditions, where no model said.
    pub guessed: BTreeSet<&'a str>,
    calls: Vec<Call<'a>>,
}

struct Call<'a> {
    action: &'a str,
    ports: Vec<(&'a str, Script)>,
}

/// A call as a line of an activity, and what it loses.
pub(super) type Written = (String, Vec<Reason>);

impl<'a> StandIns<'a> {
    pub fn of(library: &'a Library<'a>) -> Self {
        let nodes =
            library.trees.iter().flat_map(|(_, tree)| tree.node.descendants().map(|node| Element { node, ..*tree }));
        let tests = nodes.flat_map(|parent| {
            let children = parent.children();
            let tests = match parent.id() {
                "ReactiveSequence" | "ReactiveFallback" => children.len().saturating_sub(1),
                "IfThenElse" | "WhileDoElse" => 1,
                _ => 0,
            };
            children.into_iter().take(tests).map(Element::id)
        });
        Self { library, placed_as_conditions: tests.collect(), guessed: BTreeSet::new(), calls: Vec::new() }
    }

    pub fn leaf(&mut self, element: Element<'a>, id: &'a str, scope: &Scope, blackboard: &mut Blackboard) -> What {
        let models = self.library.ports(id);
        let defaults = models.iter().filter_map(|(port, model)| Some((*port, model.attribute("default")?)));
        let written = element.ports().chain(defaults.filter(|(port, _)| !element.node.has_attribute(*port)));
        let ports: Vec<_> = written.map(|(port, written)| (port, blackboard.port(scope, port, written))).collect();
        if self.is_condition(element, id) {
            let values = ports.iter().map(|(_, value)| shown(value).trim_matches(['{', '}']).to_owned());
            let name =
                blackboard.name(CONDITIONS, &[id.to_owned()].into_iter().chain(values).collect::<Vec<_>>().join(" "));
            let given = ports.iter().map(|(port, value)| format!(" {port}=\"{}\"", shown(value))).collect::<String>();
            blackboard.key(&name).description = format!("The answer of <{id}{given}/>.");
            return What::Test(Script::Name(name));
        }
        for (port, value) in &ports {
            let declared = models.iter().find(|(name, _)| name == port).and_then(|(_, model)| model.attribute("type"));
            match declared.unwrap_or_default().trim_start_matches("std::") {
                "bool" => blackboard.note(value, Wanted::Any),
                ty if is_number(ty) => blackboard.note(value, Wanted::Number),
                _ => {}
            }
        }
        self.calls.push(Call { action: id, ports });
        What::Call(self.calls.len() - 1)
    }

    fn is_condition(&mut self, element: Element<'a>, id: &'a str) -> bool {
        let tags = [Some(element), self.library.models.get(id).copied()].into_iter().flatten().map(Element::tag);
        if let Some(said) = tags.into_iter().find(|tag| ["Condition", "Action", "SubTree"].contains(tag)) {
            return said == "Condition";
        }
        let second_word = id.char_indices().skip(1).find(|(_, letter)| !letter.is_lowercase());
        let asks = second_word.is_some_and(|(at, _)| QUESTION_WORDS.contains(&id[..at].to_lowercase().as_str()));
        let is_condition = asks || id.ends_with("Condition") || self.placed_as_conditions.contains(id);
        self.guessed.extend(is_condition.then_some(id));
        is_condition
    }

    /// The keys that actions' output ports write.
    pub fn outputs(&self) -> Vec<&str> {
        let written =
            self.calls.iter().flat_map(|call| call.ports.iter().filter(|(port, _)| self.is_output(call.action, port)));
        written.filter_map(|(_, value)| if let Script::Name(key) = value { Some(key.as_str()) } else { None }).collect()
    }

    fn is_output(&self, action: &str, port: &str) -> bool {
        self.library.ports(action).iter().any(|(name, model)| *name == port && model.tag() == "output_port")
    }

    /// Declares the actions, and writes each call.
    pub fn declare(&self, declared: &mut Declared) -> Vec<Written> {
        let mut callers: HashMap<&str, Vec<usize>> = HashMap::new();
        self.calls
            .iter()
            .enumerate()
            .for_each(|(position, call)| callers.entry(call.action).or_default().push(position));
        let mut written = vec![Written::default(); self.calls.len()];
        for id in self.calls.iter().map(|call| call.action) {
            let Some(positions) = callers.remove(id) else { continue };
            let calls: Vec<&Call> = positions.iter().map(|position| &self.calls[*position]).collect();
            let (action, lines) = self.action(id, &calls, declared);
            positions.into_iter().zip(lines).for_each(|(position, line)| written[position] = line);
            let order = Order::nth(declared.project.vocabulary.len());
            declared.project.vocabulary.put(Entry::new(one_line(id), order, EntryKind::Action(action)));
        }
        written
    }

    /// A port is a parameter of the type that all its calls give it, or else text.
    fn action(&self, id: &str, calls: &[&Call], declared: &Declared) -> (Action, Vec<Written>) {
        let mut action = Action { lasting: true, ..Action::default() };
        let mut lines = vec![(Vec::new(), Vec::new()); calls.len()];
        let mut seen = BTreeSet::new();
        for port in calls.iter().flat_map(|call| &call.ports).map(|(port, _)| *port).filter(|port| seen.insert(*port)) {
            let values: Vec<Option<&Script>> = calls
                .iter()
                .map(|call| call.ports.iter().find(|(name, _)| *name == port).map(|(_, value)| value))
                .collect();
            let memory =
                |value: Option<&Script>| declared.entry(value?).filter(|it| matches!(it.kind, EntryKind::Memory(_)));
            let is_output = self.is_output(id, port);
            if let Some(landing) = memory(values[0]).filter(|_| is_output && values.iter().all(|it| *it == values[0])) {
                action.reports.push(landing.id);
                continue;
            }
            let typed: Option<Vec<(Type, String)>> = values.iter().map(|value| declared.value((*value)?)).collect();
            let typed = typed.filter(|typed| !is_output && typed.iter().all(|(ty, _)| *ty == typed[0].0));
            action.parameters.push(Field::new(port, typed.as_ref().map_or(Type::Text, |typed| typed[0].0)));
            for (position, (value, (arguments, losses))) in values.iter().zip(&mut lines).enumerate() {
                let text = || quote_text(&value.map(shown).unwrap_or_default());
                arguments.push(typed.as_ref().map_or_else(text, |typed| typed[position].1.clone()));
                let unreached = memory(*value).filter(|_| typed.is_none());
                losses.extend(
                    unreached.map(|it| format!("its {port} differs between uses, so it only names {}", it.name)),
                );
            }
        }
        let call = |(arguments, losses): (Vec<String>, _)| {
            (format!("{}({})", quote(&one_line(id)), arguments.join(", ")), losses)
        };
        (action, lines.into_iter().map(call).collect())
    }
}

fn is_number(ty: &str) -> bool {
    let word = ty.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    ["int", "uint", "unsigned", "long", "short", "size", "float", "double"].contains(&word) && !ty.contains('<')
}

/// A port's value, as it would be written.
fn shown(value: &Script) -> String {
    match value {
        Script::Name(key) => format!("{{{key}}}"),
        Script::Number(number) => number.to_string(),
        Script::Flag(flag) => flag.to_string(),
        Script::Text(text) => text.clone(),
        _ => String::new(),
    }
}
