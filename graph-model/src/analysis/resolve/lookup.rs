//! Looking names up, and what to say and offer when one is unknown.

use super::scope::Unfound;
use super::{Resolver, all};
use crate::analysis::Events;
use crate::base::{Id, Namespace, nearest};
use crate::data::world::Row;
use crate::data::{Action, ChoiceOption, Entry, EntryKind, Field, Type};
use crate::edit::Edit;
use crate::problem::Problem;
use crate::syntax::{Name, Path, respell, spell};

/// Suggesting a name compares it with every other, so a project with very many problems gets suggestions for its
/// first ones only.
const SUGGESTIONS: usize = 200;

/// What an unknown name would have to be, to make sense where it stands.
pub(super) enum Expected {
    Value(Option<Type>),
    Memory(Option<Type>),
    List,
    Timer,
    Event,
    Action(Action),
    State,
    Graph,
}

impl Expected {
    pub fn namespace(&self) -> Namespace {
        match self {
            Self::Value(_) | Self::Memory(_) | Self::List | Self::Timer => Namespace::Value,
            Self::Event => Namespace::Event,
            Self::Action(_) => Namespace::Action,
            Self::State => Namespace::State,
            Self::Graph => Namespace::Graph,
        }
    }

    fn noun(&self) -> &'static str {
        match self {
            Self::Value(_) => "value",
            Self::Memory(_) => "memory",
            Self::List => "list",
            Self::Timer => "timer",
            Self::Event => "event",
            Self::Action(_) => "action",
            Self::State => "state",
            Self::Graph => "graph",
        }
    }
}

impl<'a> Resolver<'a> {
    pub(super) fn lookup(&mut self, name: &Name, expected: Expected) -> Option<Id> {
        let (namespace, noun) = (expected.namespace(), expected.noun());
        match self.scope.find(namespace, &name.text, self.site.graph) {
            Ok(id) => {
                self.note_use(name.span.clone(), id);
                Some(id)
            }
            Err(Unfound::Ambiguous) => {
                self.error(name.span.clone(), format!("More than one {noun} is called {}. Rename one.", name.text))
            }
            Err(Unfound::Unknown) => {
                let mut others: Vec<&str> = Vec::new();
                if let Expected::Value(wanted) = &expected {
                    let fields = self.lists.iter().filter_map(|list| self.scope.entry(*list));
                    others.extend(fields.flat_map(|list| list.kind.fields()).map(|field| field.name.as_str()));
                    if let Some(Type::Choice(choice)) = wanted {
                        return self.option(*choice, name);
                    }
                }
                // A name that the sandbox has is no slip of the keys.
                let is_meant = Row::named(namespace, &name.text).is_some();
                let known = self.scope.visible(namespace, self.site.graph).map(|(name, _)| name).chain(others);
                let known = known.filter(|_| !is_meant);
                let mut problem =
                    self.unknown(name, format!("There is no {noun} called {}.", name.text), namespace, known);
                problem.fixes.extend(self.creations(&name.text, expected));
                self.report(problem)
            }
        }
    }

    /// Looks up a name that must be one sort of value, such as a timer.
    pub(super) fn entry(&mut self, name: &Name, expected: Expected, fits: fn(&EntryKind) -> bool) -> Option<&'a Entry> {
        let wanted = expected.noun();
        let entry = self.scope.entry(self.lookup(name, expected)?);
        if entry.is_some_and(|entry| fits(&entry.kind)) {
            return entry;
        }
        let found = entry.map_or("fact", |entry| entry.kind.noun());
        self.error(name.span.clone(), format!("{} is a {found}, and this needs a {wanted}.", name.text))
    }

    /// The chance node or the graph that a reward is for.
    pub(super) fn learner(&mut self, name: &Name) -> Option<Id> {
        let (scope, graph, text) = (self.scope, self.site.graph, &name.text);
        if let Some(id) = scope.learner(text, graph) {
            self.note_mention(name.span.clone(), id);
            return Some(id);
        }
        if !matches!(scope.find(Namespace::State, text, graph), Err(Unfound::Unknown)) {
            self.lookup(name, Expected::State)?;
            return self
                .error(name.span.clone(), format!("{text} is a state, and this needs a chance node or a graph."));
        }
        let known = [Namespace::State, Namespace::Graph].into_iter().flat_map(|it| scope.visible(it, graph));
        let known = known.map(|(name, _)| name).filter(|name| scope.learner(name, graph).is_some());
        let message = format!("There is no chance node or graph called {text}.");
        self.report(self.unknown(name, message, Namespace::Graph, known))
    }

    pub(super) fn option(&mut self, choice: Id, name: &Name) -> Option<Id> {
        let Some(entry) = self.scope.entry(choice).filter(|entry| matches!(entry.kind, EntryKind::Choice(_))) else {
            return self.error(name.span.clone(), "The choice that this picks from is missing.");
        };
        let options = entry.kind.options();
        if let Some(option) = options.iter().find(|option| option.name == name.text) {
            self.note_use(name.span.clone(), option.id);
            return Some(option.id);
        }
        let message = format!("{} is not an option of {}.", name.text, entry.name);
        let problem = self.unknown(name, message, Namespace::Value, options.iter().map(|option| option.name.as_str()));
        let kind = EntryKind::Choice([options, &[ChoiceOption::new(&name.text)]].concat());
        let add = Edit::PutEntry(Entry { kind, ..entry.clone() });
        self.report(problem.with_fix(format!("Add the option {}", name.text), vec![add]))
    }

    pub(super) fn field(&mut self, list: &'a Entry, name: &Name) -> Option<&'a Field> {
        let fields = list.kind.fields();
        if let Some(field) = fields.iter().find(|field| field.name == name.text) {
            self.note_use(name.span.clone(), field.id);
            return Some(field);
        }
        let message = format!("{} has no column called {}.", list.name, name.text);
        self.report(self.unknown(name, message, Namespace::Value, fields.iter().map(|field| field.name.as_str())))
    }

    pub(super) fn events(&mut self, patterns: &[Path]) -> Option<Events> {
        let matched = all(patterns.iter().map(|pattern| self.pattern(pattern)))?;
        let mut ids = matched.concat();
        ids.sort();
        ids.dedup();
        self.findings.matches.extend(ids.iter().map(|id| (self.site, *id)));
        let written = |path: &Path| if path.parts.is_empty() { "*".to_owned() } else { path.name().text };
        let any = patterns.iter().any(|pattern| pattern.parts.is_empty());
        Some(Events { any, ids, patterns: patterns.iter().map(written).collect() })
    }

    fn pattern(&mut self, pattern: &Path) -> Option<Vec<Id>> {
        let name = pattern.name();
        let matched = self.scope.matching(&name.text);
        let declared = self.scope.find(Namespace::Event, &name.text, None).is_ok();
        match &pattern.parts[..] {
            [] => Some(Vec::new()),
            [done, state, rest @ ..]
                if done.text == "done" && state.text == "state" && !rest.is_empty() && !declared =>
            {
                let state = Path { parts: rest.to_vec(), span: rest[0].span.start..pattern.span.end }.name();
                let is_state =
                    !matches!(self.scope.find(Namespace::State, &state.text, self.site.graph), Err(Unfound::Unknown));
                if is_state || matched.is_empty() {
                    self.lookup(&state, Expected::State).map(|id| vec![id])
                } else {
                    Some(matched)
                }
            }
            _ if declared || matched.is_empty() => self.lookup(&name, Expected::Event).map(|_| matched),
            _ => Some(matched),
        }
    }

    /// A problem about an unknown name, offering the nearest known one.
    pub(super) fn unknown<'n>(
        &self,
        name: &Name,
        message: String,
        namespace: Namespace,
        known: impl Iterator<Item = &'n str>,
    ) -> Problem {
        let near = (self.findings.problems.len() < SUGGESTIONS).then(|| nearest(&name.text, known)).flatten();
        let Some(near) = near else { return self.problem(name.span.clone(), message) };
        let mut code = self.code.to_owned();
        respell(&mut code, name.span.clone(), &spell(namespace, near));
        self.problem(name.span.clone(), format!("{message} Did you mean {near}?"))
            .with_fix(format!("Use {near}"), vec![Edit::SetCode { site: self.site, code }])
    }
}
