//! States and transitions.

use std::collections::HashMap;

use roxmltree::{Node, NodeId};
use wits_model::language::quote;
use wits_model::machine::{Arrow, Start, State, StateKind, Trigger};
use wits_model::{Id, Order, limits};

use super::Importer;
use crate::script::{Lines, Reason};
use crate::xml::{Source, attribute, comments};

use crate::ImportError;

/// Every state of the file, found first since a transition may lead to a later one.
pub(super) struct Outline<'a> {
    /// In document order, with nothing filled in but names, parents and kinds.
    pub states: Vec<(Node<'a, 'a>, State)>,
    by_name: HashMap<String, usize>,
}

impl<'a> Outline<'a> {
    pub fn of(source: &Source<'a>) -> Result<Self, ImportError> {
        let mut outline = Self { states: Vec::new(), by_name: HashMap::new() };
        // The containers found so far, each with its id and how deep it is.
        let mut containers: HashMap<NodeId, (Option<Id>, usize)> = HashMap::from([(source.root().id(), (None, 0))]);
        for element in source.root().descendants() {
            let container = element.parent().and_then(|parent| containers.get(&parent.id()));
            let Some((kind, &(parent, depth))) = kind_of(source, element).zip(container) else { continue };
            if depth == limits::NESTING {
                let message = format!("States are nested more than {depth} levels deep here, which is the limit.");
                return Err(source.error(element, message));
            }
            if outline.states.len() == limits::NODES {
                return Err(source.error(element, format!("There are more states than the limit, {}.", limits::NODES)));
            }
            let name = attribute(element, "id").unwrap_or_default();
            if let Some(first) = outline.by_name.insert(name.to_owned(), outline.states.len())
                && !name.is_empty()
            {
                let line = source.line(outline.states[first].0);
                return Err(source.error(element, format!("The id \"{name}\" is also on line {line}. Rename one.")));
            }
            let state = State { kind, ..State::new(name, Order::nth(outline.states.len()), parent) };
            containers.insert(element.id(), (Some(state.id), depth + 1));
            outline.states.push((element, state));
        }
        outline.by_name.remove("");
        let mut spare =
            (1_u64..).map(|number| format!("unnamed_{number}")).filter(|n| !outline.by_name.contains_key(n));
        for (_, state) in outline.states.iter_mut().filter(|(_, state)| state.name.is_empty()) {
            state.name = spare.next().unwrap_or_default();
        }
        Ok(outline)
    }

    pub fn named(&self, name: &str) -> Option<&(Node<'a, 'a>, State)> {
        self.by_name.get(name).map(|index| &self.states[*index])
    }

    /// The states that an attribute lists.
    fn targets(&self, element: Node, name: &str) -> Result<Vec<&(Node<'a, 'a>, State)>, Reason> {
        let names = element.attribute(name).unwrap_or_default().split_whitespace();
        names.map(|name| self.named(name).ok_or_else(|| format!("there is no state \"{name}\""))).collect()
    }
}

fn kind_of<'a>(source: &Source<'a>, element: Node<'a, 'a>) -> Option<StateKind> {
    match source.tag(element)? {
        "state" => Some(StateKind::Plain),
        "parallel" => Some(StateKind::Parallel),
        "final" => Some(StateKind::Final { failed: false }),
        "history" => Some(StateKind::History { deep: attribute(element, "type") == Some("deep") }),
        _ => None,
    }
}

impl<'a> Importer<'a> {
    pub(super) fn read_machine(&mut self, graph: Id) {
        let (source, outline, root) = (self.source, self.outline, self.source.root());
        self.keep_other_attributes(graph, root, &["version", "name", "initial", "datamodel", "binding"]);
        let is_late = attribute(root, "binding") == Some("late");
        let mut setup = self.declare_data(graph, root);
        let mut entries = Vec::new();
        for (element, state) in &outline.states {
            let assignments = if is_late { self.declare_late_data(state, *element) } else { Lines::new() };
            if !is_late {
                setup.extend(self.declare_data(state.id, *element));
            }
            entries.push(assignments);
        }

        let mut start = self.start(graph, root);
        setup.extend(start.steps.lines().map(str::to_owned));
        start.steps = setup.join("\n");
        self.machine.start = start;
        for (tag, child) in source.children(root) {
            self.read_other_child(graph, None, tag, child);
        }
        for ((element, state), entry) in outline.states.iter().zip(entries) {
            self.read_state(*element, state.clone(), entry);
        }
    }

    fn read_state(&mut self, element: Node<'a, 'a>, mut state: State, mut entry: Lines) {
        let (source, id, is_history) = (self.source, state.id, state.kind.is_history());
        self.keep_other_attributes(id, element, &["id", if is_history { "type" } else { "initial" }]);
        if is_history && !matches!(attribute(element, "type"), None | Some("deep" | "shallow")) {
            self.keep_attribute(id, element, "type", "a history is \"shallow\" or \"deep\"");
        }
        state.note = comments(element);
        state.start = if is_history { self.default_transition(id, element) } else { self.start(id, element) };
        let mut exit = Lines::new();
        for (tag, child) in source.children(element).filter(|_| !is_history) {
            match tag {
                "onentry" => entry.extend(self.block(id, child)),
                "onexit" => exit.extend(self.block(id, child)),
                "transition" if !state.kind.can_contain() => self.keep(id, child, "nothing can leave a final state"),
                _ => self.read_other_child(id, Some(id), tag, child),
            }
        }
        (state.entry, state.exit) = (entry.join("\n"), exit.join("\n"));
        self.machine.states.put(state);
    }

    /// Reads what both a state and the whole machine may hold.
    fn read_other_child(&mut self, item: Id, state: Option<Id>, tag: &str, child: Node<'a, 'a>) {
        match tag {
            "state" | "parallel" | "final" | "history" | "initial" | "datamodel" => {}
            "transition" => {
                if let Err(reason) = self.read_transition(state, child) {
                    self.keep(item, child, reason);
                }
            }
            _ => self.keep_unknown(item, child),
        }
    }

    fn start(&mut self, item: Id, container: Node<'a, 'a>) -> Start {
        let source = self.source;
        let mut initials = source.named(container, "initial");
        let start = match attribute(container, "initial") {
            Some(_) => Start { targets: self.start_targets(item, container, "initial"), steps: String::new() },
            None => initials.next().map(|initial| self.default_transition(item, initial)).unwrap_or_default(),
        };
        initials.for_each(|extra| self.keep(item, extra, "the initial state is given twice"));
        start
    }

    /// The one transition inside an `<initial>` or a `<history>`.
    fn default_transition(&mut self, item: Id, holder: Node<'a, 'a>) -> Start {
        let (source, mut start) = (self.source, None);
        for (tag, child) in source.children(holder) {
            if tag == "transition" && start.is_none() {
                self.keep_other_attributes(item, child, &["target", "type"]);
                let targets = self.start_targets(item, child, "target");
                start = Some(Start { targets, steps: self.block(item, child).join("\n") });
            } else {
                self.keep_unknown(item, child);
            }
        }
        start.unwrap_or_default()
    }

    fn start_targets(&mut self, item: Id, element: Node, name: &str) -> Vec<Id> {
        let outline = self.outline;
        let targets = outline.targets(element, name).map_err(|reason| self.keep_attribute(item, element, name, reason));
        targets.unwrap_or_default().iter().map(|(_, state)| state.id).collect()
    }

    fn read_transition(&mut self, source: Option<Id>, element: Node<'a, 'a>) -> Result<(), Reason> {
        let outline = self.outline;
        let targets = outline.targets(element, "target")?;
        let order = Order::nth(self.machine.arrows.len());
        let mut arrow = Arrow::new(order, source, targets.iter().map(|(_, state)| state.id).collect());
        self.keep_other_attributes(arrow.id, element, &["event", "cond", "target", "type"]);
        if !matches!(attribute(element, "type"), None | Some("internal" | "external")) {
            self.keep_attribute(arrow.id, element, "type", "a transition is \"internal\" or \"external\"");
        }
        // The standard ignores "internal" unless the source is a <state> that holds every target.
        let holder = element.parent().filter(|holder| self.source.tag(*holder) == Some("state"));
        let holds = |target: Node| target.ancestors().skip(1).any(|ancestor| Some(ancestor) == holder);
        arrow.inside = attribute(element, "type") == Some("internal")
            && !targets.is_empty()
            && targets.iter().all(|(target, _)| holds(*target));
        arrow.trigger = match attribute(element, "event") {
            Some(events) => {
                Trigger::On(events.split_whitespace().map(|event| self.pattern(event)).collect::<Vec<_>>().join(", "))
            }
            None => Trigger::When { hold_for: String::new(), repeat: targets.is_empty() },
        };
        if attribute(element, "cond").is_some() {
            arrow.condition = self.condition(arrow.id, element);
        }
        arrow.steps = self.block(arrow.id, element).join("\n");
        self.machine.arrows.put(arrow);
        Ok(())
    }

    /// `a`, `a.` and `a.*` all match `a` and whatever begins `a.`.
    fn pattern(&mut self, descriptor: &str) -> String {
        match descriptor.strip_suffix(".*").unwrap_or(descriptor).trim_end_matches('.') {
            "" | "*" => "*".to_owned(),
            name => match name.strip_prefix("done.state.").filter(|state| self.outline.named(state).is_some()) {
                Some(state) => format!("done.state.{}", quote(state)),
                None => self.event(name),
            },
        }
    }
}
