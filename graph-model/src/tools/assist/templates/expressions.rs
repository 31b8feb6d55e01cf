//! Ready-made conditions, questions and events.

use super::{Menu, Template};
use crate::base::{Form, Namespace, Site};
use crate::data::graph::Body;
use crate::data::{Entry, EntryKind, Field, Project, Type, Variable};
use crate::syntax::{quote, spell};

/// What could stand in the condition, the question, the formula or the list of events at `site`.
pub fn expression_templates(project: &Project, site: Site) -> Vec<Template> {
    let mut menu = Menu::at(project, site);
    let events = menu.of_kind(|kind| matches!(kind, EntryKind::Event { .. }));
    let events = events.iter().map(|event| (&event.name, spell(Namespace::Event, &event.name)));
    if site.slot.form() == Form::Events {
        events.for_each(|(name, code)| menu.add("An event", name, code.into_owned()));
        return menu.templates;
    }
    let any_type = site.slot.form() == Form::Value;
    menu.flags(site);
    menu.comparisons(any_type);
    menu.list_questions();
    for timer in menu.of_kind(|kind| *kind == EntryKind::Timer) {
        menu.add("A timer", format!("{} is ready", timer.name), format!("ready({})", quote(&timer.name)));
    }
    match site.graph.and_then(|graph| project.graphs.get(graph)).map(|graph| &graph.body) {
        Some(Body::Machine(machine)) => {
            for state in machine.states.ordered().into_iter().filter(|state| state.kind.can_contain()) {
                menu.add("A state", format!("In {}", state.name), format!("in({})", quote(&state.name)));
            }
        }
        Some(_) => events.for_each(|(name, code)| menu.add("An event", name, format!("happened({code})"))),
        None => {}
    }
    menu.templates
}

impl<'a> Menu<'a> {
    fn variables(&self) -> Vec<(&'a Entry, &'a Variable)> {
        self.entries.iter().filter_map(|entry| Some((*entry, entry.kind.variable()?))).collect()
    }

    fn flags(&mut self, site: Site) {
        let variables = self.variables().into_iter().filter(|(_, variable)| variable.ty() == Type::Flag);
        let graphs = self.project.graphs.ordered().into_iter().filter(|graph| Some(graph.id) != site.graph);
        let rules = graphs.filter_map(|graph| if let Body::Rules(rules) = &graph.body { Some(rules) } else { None });
        let facts = rules.flat_map(|rules| rules.fact_names());
        for name in variables.map(|(entry, _)| &entry.name).chain(facts) {
            self.add("A flag", name, quote(name).into_owned());
            self.add("A flag", format!("Not {name}"), format!("not {}", quote(name)));
        }
    }

    /// With `any_type`, a number or a choice may also stand alone.
    fn comparisons(&mut self, any_type: bool) {
        let variables = self.variables();
        for (entry, variable) in &variables {
            let Variable::Number { range, .. } = variable else { continue };
            let (name, middle) = (quote(&entry.name), range.map_or(5.0, |range| range.min.midpoint(range.max)));
            self.add("A number", format!("{} is under", entry.name), format!("{name} < {middle}"));
            self.add("A number", format!("{} is at least", entry.name), format!("{name} >= {middle}"));
            if any_type {
                self.add("A number", format!("{} itself", entry.name), name.into_owned());
            }
        }
        for (entry, variable) in &variables {
            let Type::Choice(choice) = variable.ty() else { continue };
            for option in self.project.choice_options(choice) {
                let code = format!("{} == {}", quote(&entry.name), quote(&option.name));
                self.add("A choice", format!("{} is {}", entry.name, option.name), code);
            }
            if any_type {
                self.add("A choice", format!("{} itself", entry.name), quote(&entry.name).into_owned());
            }
        }
        let here = variables.iter().find(|(entry, it)| entry.name == "position" && it.ty() == Type::Point);
        let here = here.map_or_else(|| self.constant(Type::Point), |(entry, _)| entry.name.clone());
        for (entry, variable) in variables.iter().filter(|(entry, _)| entry.name != here) {
            let (label, code) = match variable.ty() {
                Type::Point => ("is near", format!("distance({here}, {}) < 2", quote(&entry.name))),
                Type::Entity => ("is there", format!("{} != none", quote(&entry.name))),
                _ => continue,
            };
            self.add("A point or an entity", format!("{} {label}", entry.name), code);
        }
    }

    fn list_questions(&mut self) {
        for list in self.of_kind(|kind| matches!(kind, EntryKind::List(_))) {
            let name = quote(&list.name);
            self.add("A list", format!("{} has any", list.name), format!("any({name})"));
            self.add("A list", format!("{} has several", list.name), format!("count({name}) >= 2"));
            for column in list.kind.fields().iter().filter(|column| column.ty == Type::Number) {
                let code = format!("any({name} where {} > 0)", quote(&column.name));
                self.add("A list", format!("{} has any with {}", list.name, column.name), code);
            }
        }
    }

    /// Steps that pick the best record of a list, and remember or act on a column of it.
    pub(super) fn list_steps(&mut self, in_activity: bool) {
        const GROUP: &str = "Choose from a list";
        for list in self.of_kind(|kind| matches!(kind, EntryKind::List(_))) {
            let (name, columns) = (quote(&list.name), list.kind.fields());
            let mut numbers = columns.iter().filter(|column| column.ty == Type::Number).map(|it| quote(&it.name));
            let Some(rank) = numbers.next() else { continue };
            let filter = numbers.next().map(|other| format!(" where {other} > 0")).unwrap_or_default();
            let which = if rank == "distance" { "nearest".to_owned() } else { format!("lowest by {rank}") };
            // A record is wanted for what or where it is. Its numbers are for choosing.
            let is_wanted =
                |column: &&Field| column.ty != Type::Number || columns.iter().all(|it| it.ty == Type::Number);
            for column in columns.iter().filter(is_wanted) {
                let best = format!("best({name}{filter} by lowest {rank}).{}", quote(&column.name));
                for entry in self.entries.clone() {
                    let takes_it = matches!(entry.kind.fields(), [only] if only.ty == column.ty);
                    let (label, code) = match &entry.kind {
                        EntryKind::Memory(it) if it.ty() == column.ty => {
                            (format!("Set {} to", entry.name), format!("{} = {best}", quote(&entry.name)))
                        }
                        EntryKind::Action(it) if takes_it && (in_activity || !it.lasting) => {
                            (entry.name.clone(), format!("{}({best})", quote(&entry.name)))
                        }
                        _ => continue,
                    };
                    self.add(GROUP, format!("{label} the {which} of {}", list.name), code);
                }
            }
            self.add(GROUP, format!("If {} has any…", list.name), format!("if any({name}{filter})\nend"));
            if in_activity {
                self.add(GROUP, format!("Wait until {} has any", list.name), format!("wait until any({name}{filter})"));
            }
        }
    }
}
