//! Ready-made lines, so that steps can be picked from a menu. Each is valid as it stands.

mod expressions;

pub use expressions::expression_templates;

use crate::analysis::Scope;
use crate::base::{Form, Namespace, Site, Slot};
use crate::data::{Entry, EntryKind, Project, Type};
use crate::syntax::{quote, spell};

#[derive(Clone, Debug, PartialEq)]
pub struct Template {
    /// The heading that it stands under. Templates come in the order of their groups.
    pub group: &'static str,
    pub label: String,
    pub code: String,
}

/// The lines that could be added to the steps or the activity at `site`.
pub fn step_templates(project: &Project, site: Site) -> Vec<Template> {
    let mut menu = Menu::at(project, site);
    let in_activity = site.slot.form() == Form::Activity;
    if site.slot == Slot::Effects {
        menu.effects();
    } else {
        menu.steps(site, in_activity);
    }
    let condition = menu.example(Type::Flag);
    menu.add("Choose", "If…", format!("if {condition}\nend"));
    menu.add("Choose", "If… else…", format!("if {condition}\nelse\nend"));
    if in_activity {
        menu.add("Choose", "Fail", "fail".to_owned());
    }
    menu.templates
}

/// The names by which a reward at `site` can reach some of the nodes that learn, each with what it names.
pub(super) fn learners(scope: &Scope, site: Site) -> Vec<(String, &'static str)> {
    let mut found = Vec::new();
    for graph in scope.project.graphs.ordered().into_iter().filter(|graph| graph.learners().next().is_some()) {
        let nodes = graph.learners().filter_map(|(node, _)| Some((node, graph.body.title(node)?, "chance node")));
        let all = nodes.chain([(graph.id, graph.name.clone(), graph.body.kind().noun())]);
        let reachable = all.filter(|(id, name, _)| scope.learner(name, site.graph) == Some(*id));
        found.extend(reachable.map(|(_, name, noun)| (name, noun)));
    }
    found
}

struct Menu<'a> {
    project: &'a Project,
    entries: Vec<&'a Entry>,
    templates: Vec<Template>,
}

impl<'a> Menu<'a> {
    fn at(project: &'a Project, site: Site) -> Self {
        let mut entries = project.vocabulary.ordered();
        entries.retain(|entry| entry.owner.is_none() || entry.owner == site.graph);
        Self { project, entries, templates: Vec::new() }
    }

    fn add(&mut self, group: &'static str, label: impl Into<String>, code: String) {
        self.templates.push(Template { group, label: label.into(), code });
    }

    fn of_kind(&self, wanted: impl Fn(&EntryKind) -> bool) -> Vec<&'a Entry> {
        self.entries.iter().copied().filter(|entry| wanted(&entry.kind)).collect()
    }

    /// A value of this type to start from: one of the project's where a constant would mean little.
    fn example(&self, ty: Type) -> String {
        let named = self.entries.iter().find(|entry| entry.kind.variable().is_some_and(|it| it.ty() == ty));
        match (ty, named) {
            (Type::Flag | Type::Point | Type::Entity, Some(entry)) => quote(&entry.name).into_owned(),
            _ => self.constant(ty),
        }
    }

    fn constant(&self, ty: Type) -> String {
        match ty {
            Type::Flag => "true".to_owned(),
            Type::Number => "1".to_owned(),
            Type::Point => "point(0, 0, 0)".to_owned(),
            Type::Entity => "none".to_owned(),
            Type::Text => "\"Hello\"".to_owned(),
            Type::Choice(choice) => {
                let first = self.project.choice_options(choice).first();
                first.map(|option| quote(&option.name).into_owned()).unwrap_or_default()
            }
        }
    }

    fn call(&self, action: &Entry, prefix: &str) -> String {
        let arguments = action.kind.fields().iter().map(|field| format!("{prefix}{}", self.example(field.ty)));
        format!("{}({})", quote(&action.name), arguments.collect::<Vec<_>>().join(", "))
    }

    fn steps(&mut self, site: Site, in_activity: bool) {
        self.actions(in_activity);
        self.memory();
        self.list_steps(in_activity);
        if in_activity {
            self.waits();
            self.graphs(site);
        }
        self.timers_and_events();
        self.rewards(site);
    }

    fn effects(&mut self) {
        let mut entries = self.of_kind(EntryKind::can_be_imagined);
        entries.sort_by_key(|entry| matches!(entry.kind, EntryKind::Memory(_)));
        for entry in entries {
            let group = if matches!(entry.kind, EntryKind::Memory(_)) { "Set memory" } else { "Expect of a sense" };
            let (name, Some(ty)) = (quote(&entry.name), entry.kind.variable().map(|it| it.ty())) else { continue };
            self.add(group, &entry.name, format!("{name} = {}", self.constant(ty)));
            match ty {
                Type::Flag => self.add(group, format!("Not {}", entry.name), format!("{name} = false")),
                Type::Number => self.add(group, format!("Add to {}", entry.name), format!("{name} += 1")),
                _ => {}
            }
        }
    }

    fn actions(&mut self, in_activity: bool) {
        for action in self.of_kind(|kind| matches!(kind, EntryKind::Action(it) if in_activity || !it.lasting)) {
            self.add("Do an action", &action.name, self.call(action, ""));
        }
        for action in self.of_kind(|kind| matches!(kind, EntryKind::Action(it) if in_activity && it.lasting)) {
            if matches!(action.kind.fields(), [only] if only.ty == Type::Point) {
                let code = format!("{}(near({}, 5))", quote(&action.name), self.example(Type::Point));
                self.add("Do an action", format!("{} a random point near…", action.name), code);
            }
        }
        let lasting = self.of_kind(|kind| matches!(kind, EntryKind::Action(it) if in_activity && it.lasting));
        for action in lasting.iter().filter(|action| !action.kind.fields().is_empty()) {
            self.add("Do an action with live arguments", &action.name, self.call(action, "live "));
        }
        for action in lasting {
            self.add("Hold an action meanwhile", &action.name, format!("hold {}", self.call(action, "")));
        }
    }

    fn memory(&mut self) {
        for memory in self.of_kind(|kind| matches!(kind, EntryKind::Memory(_))) {
            let (name, Some(ty)) = (quote(&memory.name), memory.kind.variable().map(|it| it.ty())) else { continue };
            self.add("Set memory", &memory.name, format!("{name} = {}", self.constant(ty)));
            if ty == Type::Point {
                self.add(
                    "Set memory",
                    format!("{} to a random point near…", memory.name),
                    format!("{name} = near({name}, 5)"),
                );
            }
            if ty == Type::Number {
                self.add("Set memory", format!("Add to {}", memory.name), format!("{name} += 1"));
            }
        }
    }

    fn waits(&mut self) {
        let condition = self.example(Type::Flag);
        self.add("Wait", "For a time", "wait 1 s".to_owned());
        self.add("Wait", "Until a condition holds", format!("wait until {condition}"));
        self.add("Wait", "Until a condition holds, or fail in time", format!("wait until {condition} at most 3 s"));
        for event in self.of_kind(|kind| matches!(kind, EntryKind::Event { .. })) {
            let code = format!("wait for {} at most 3 s", spell(Namespace::Event, &event.name));
            self.add("Wait", format!("For {}, or fail in time", event.name), code);
        }
        self.add("Wait", "For ever", "wait forever".to_owned());
    }

    fn graphs(&mut self, site: Site) {
        for graph in self.project.graphs.ordered().into_iter().filter(|graph| Some(graph.id) != site.graph) {
            let given = |it: &Entry| Some(format!("{}: {}", quote(&it.name), self.example(it.kind.variable()?.ty())));
            let arguments: Vec<String> = self.project.parameters(graph.id).into_iter().filter_map(given).collect();
            let brackets = if arguments.is_empty() { String::new() } else { format!("({})", arguments.join(", ")) };
            self.add(
                "Run another graph",
                &graph.name,
                format!("run {}{brackets}", spell(Namespace::Graph, &graph.name)),
            );
        }
    }

    fn rewards(&mut self, site: Site) {
        self.add("Learn", "Reward recent choices", "reward 1".to_owned());
        self.add("Learn", "Penalise recent choices", "reward -1".to_owned());
        for (name, _) in learners(&Scope::of(self.project), site) {
            self.add(
                "Learn",
                format!("Reward only {name}"),
                format!("reward 1 for {}", spell(Namespace::Graph, &name)),
            );
        }
        self.add("Learn", "Put learned weights back", "unlearn".to_owned());
    }

    fn timers_and_events(&mut self) {
        for timer in self.of_kind(|kind| *kind == EntryKind::Timer) {
            self.add("Start a timer", &timer.name, format!("start({}, 5 s)", quote(&timer.name)));
        }
        let forms = [
            ("Raise an event", "raise", ""),
            ("Send an event later", "send", " after 1 s"),
            ("Cancel a send", "cancel", ""),
        ];
        for (group, verb, tail) in forms {
            for event in self.of_kind(|kind| matches!(kind, EntryKind::Event { .. })) {
                self.add(group, &event.name, format!("{verb} {}{tail}", spell(Namespace::Event, &event.name)));
            }
        }
    }
}
