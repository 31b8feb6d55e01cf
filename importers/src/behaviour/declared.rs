//! The blackboard's keys as a project's vocabulary.

use std::collections::HashMap;

use wits_model::language::quote;
use wits_model::{ChoiceOption, Code, Entry, EntryKind, Id, Order, Project, Type, Variable};

use super::blackboard::Blackboard;
use crate::script::{Data, Holds, Script};

pub(super) struct Declared {
    pub project: Project,
    pub data: Data,
    keys: HashMap<String, Id>,
}

impl Declared {
    /// Declares the keys whose type is known. `outputs` are those that actions write.
    pub fn new(mut blackboard: Blackboard, outputs: &[&str]) -> Self {
        let mut declared = Self { project: Project::default(), data: blackboard.data(), keys: HashMap::new() };
        for key in blackboard.keys {
            let variable = match declared.data.get(&key.name).cloned() {
                Some(Holds::Number) => Variable::number(0.0),
                Some(Holds::Flag) => Variable::Flag(false),
                Some(Holds::Choice(texts)) => {
                    let options = EntryKind::Choice(texts.iter().map(ChoiceOption::new).collect());
                    Variable::Choice { choice: declared.declare(&key.name, "", options), default: None }
                }
                Some(Holds::Other) | None => continue,
            };
            let is_memory = key.is_set_by_brain || outputs.contains(&key.name.as_str());
            let kind = if is_memory { EntryKind::Memory(variable) } else { EntryKind::Sense(variable) };
            let id = declared.declare(&key.name, &key.description, kind);
            declared.keys.insert(key.name, id);
        }
        declared
    }

    fn declare(&mut self, name: &str, description: &str, kind: EntryKind) -> Id {
        let entry = Entry::new(name, Order::nth(self.project.vocabulary.len()), kind);
        let id = entry.id;
        self.project.vocabulary.put(Entry { description: description.to_owned(), ..entry });
        id
    }

    /// What a key was declared as.
    pub fn entry(&self, key: &Script) -> Option<&Entry> {
        let Script::Name(name) = key else { return None };
        self.project.vocabulary.get(*self.keys.get(name)?)
    }

    /// A port's value as code, unless it is text or of no known type.
    pub fn value(&self, value: &Script) -> Option<(Type, Code)> {
        match value {
            Script::Flag(flag) => Some((Type::Flag, flag.to_string())),
            Script::Number(_) => Some((Type::Number, self.data.number(value).ok()?.code)),
            _ => self.entry(value).and_then(|it| Some((it.kind.variable()?.ty(), quote(&it.name).into_owned()))),
        }
    }
}
