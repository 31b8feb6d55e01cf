//! The data model. ECMAScript's variables have no types, so each gets the one that fits all that it is given.

use std::collections::{HashMap, HashSet};

use roxmltree::Node;
use wits_model::language::quote;
use wits_model::machine::State;
use wits_model::{ChoiceOption, EntryKind, Id, Variable};

use super::Importer;
use super::states::Outline;
use crate::ImportError;
use crate::script::{self, Reason, Script};
use crate::script::{Data, Holds, Lines, branches};
use crate::xml::{Source, attribute};

impl Data {
    pub(super) fn of<'a>(source: &Source<'a>, outline: &Outline<'a>) -> Result<Self, ImportError> {
        let mut given: HashMap<&str, Vec<Script>> = HashMap::new();
        for assign in source.all("assign") {
            given.entry(attribute(assign, "location").unwrap_or_default()).or_default().extend(value(assign));
        }
        let holders = [source.root()].into_iter().chain(outline.states.iter().map(|(element, _)| *element));
        let models = holders.flat_map(|holder| source.named(holder, "datamodel"));
        let mut data =
            Self { states: outline.states.iter().map(|(_, state)| state.name.clone()).collect(), ..Self::default() };
        let mut flags = Vec::new();
        for element in models.flat_map(|model| source.named(model, "data")) {
            let name = attribute(element, "id").ok_or_else(|| source.error(element, "This <data> needs an id."))?;
            let scripts = given.entry(name).or_default();
            let holds = match value(element) {
                Ok(first) => {
                    scripts.insert(0, first);
                    first_guess(scripts)
                }
                Err(_) => Holds::Other,
            };
            flags.extend((holds == Holds::Flag).then_some(name));
            if data.variables.insert(name.to_owned(), holds).is_some() {
                return Err(source.error(element, format!("The data \"{name}\" is declared twice. Rename one.")));
            }
        }
        // One flag that turns out to be a number may make a number of another that copies it.
        loop {
            let numbers: Vec<&str> =
                flags.extract_if(.., |name| !given[name].iter().all(|script| data.is_flag(script))).collect();
            if numbers.is_empty() {
                return Ok(data);
            }
            data.variables.extend(numbers.into_iter().map(|name| (name.to_owned(), Holds::Number)));
        }
    }
}

fn first_guess(scripts: &[Script]) -> Holds {
    let text = |script: &Script| match script {
        Script::Text(text) if !text.is_empty() && text.trim() == text && !text.contains('`') => Some(text.clone()),
        _ => None,
    };
    match (scripts.first(), scripts.iter().map(text).collect::<Option<Vec<String>>>()) {
        (_, Some(mut texts)) => {
            let mut seen = HashSet::new();
            texts.retain(|text| seen.insert(text.clone()));
            Holds::Choice(texts)
        }
        (Some(Script::Text(_)), None) => Holds::Other,
        _ => Holds::Flag,
    }
}

/// What a `<data>` or an `<assign>` gives: its `expr`, or its content, or else 0.
pub(super) fn value(element: Node) -> Result<Script, Reason> {
    let content: String = element.children().filter(Node::is_text).filter_map(|text| text.text()).collect();
    let namespace = element.tag_name().namespace();
    let holds_xml = element.children().any(|child| child.is_element() && child.tag_name().namespace() == namespace);
    match attribute(element, "expr").unwrap_or(content.trim()) {
        _ if attribute(element, "src").is_some() => Err("its value is in another file".to_owned()),
        _ if holds_xml => Err("its value is XML".to_owned()),
        "" => Ok(Script::Number(0.0)),
        text => script::parse(text),
    }
}

impl<'a> Importer<'a> {
    /// An element's `cond`. As in SCXML, one that cannot be worked out is false.
    pub(super) fn condition(&mut self, item: Id, element: Node) -> String {
        let Some(text) = attribute(element, "cond") else {
            self.keep(item, element, "it has no condition");
            return "false".to_owned();
        };
        script::parse(text).and_then(|script| self.data.flag(&script)).map(|flag| flag.code).unwrap_or_else(|reason| {
            self.keep_attribute(item, element, "cond", format!("{reason}, so it counts as false"));
            "false".to_owned()
        })
    }

    /// Declares the data that an element holds, and gives the steps that work out their first values.
    pub(super) fn declare_data(&mut self, item: Id, holder: Node<'a, 'a>) -> Lines {
        self.declare_each(item, holder, true)
    }

    /// With late binding, data gets its first value when its state is first entered.
    pub(super) fn declare_late_data(&mut self, state: &State, holder: Node<'a, 'a>) -> Lines {
        let mut steps = self.declare_each(state.id, holder, false);
        if steps.is_empty() {
            return steps;
        }
        // The space keeps it apart from any name that a script could use.
        let flag = format!("{} was entered", state.name);
        self.declare(&flag, EntryKind::Memory(Variable::Flag(false)));
        steps.push(format!("{} = true", quote(&flag)));
        branches(vec![(Some(format!("not {}", quote(&flag))), steps)])
    }

    fn declare_each(&mut self, item: Id, holder: Node<'a, 'a>, at_start: bool) -> Lines {
        let (source, mut steps) = (self.source, Lines::new());
        for (tag, element) in source.named(holder, "datamodel").flat_map(|model| source.children(model)) {
            if tag != "data" {
                self.keep_unknown(item, element);
                continue;
            }
            self.keep_other_attributes(item, element, &["id", "expr", "src"]);
            match self.declare_one(element, at_start) {
                Ok(step) => steps.extend(step),
                Err(reason) => self.keep(item, element, reason),
            }
        }
        steps
    }

    fn declare_one(&mut self, element: Node, at_start: bool) -> Result<Lines, Reason> {
        let (name, first) = (attribute(element, "id").unwrap_or_default(), value(element)?);
        let constant = match &first {
            Script::Number(number) => Some(*number),
            Script::Flag(flag) => Some(f64::from(*flag)),
            Script::Unary("-", operand) if let Script::Number(number) = **operand => Some(-number),
            _ => None,
        };
        let step = self.data.assignment(name, &first);
        let default = constant.filter(|_| at_start && step.is_ok());
        let (variable, is_set) = match self.data.get(name).cloned() {
            Some(Holds::Number) => (Variable::number(default.unwrap_or(0.0) as f32), default.is_some()),
            Some(Holds::Flag) => (Variable::Flag(default == Some(1.0)), default.is_some()),
            Some(Holds::Choice(texts)) => {
                let choice = self.declare(name, EntryKind::Choice(texts.iter().map(ChoiceOption::new).collect()));
                (Variable::Choice { choice, default: None }, at_start)
            }
            Some(Holds::Other) | None => return step,
        };
        self.declare(name, EntryKind::Memory(variable));
        step.map(|step| if is_set { Lines::new() } else { step })
    }
}
