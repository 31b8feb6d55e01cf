//! Fitting what stands in brackets to the parameters of an action, a graph or an event.

use super::lookup::Expected;
use super::{Resolver, all};
use crate::analysis::{Argument, Call, Expression};
use crate::base::{Form, Id, Namespace, unused_name};
use crate::data::{Action, EntryKind, Field, Type};
use crate::problem::Problem;
use crate::syntax::{Given, Name, Node};

struct Parameter<'a> {
    id: Id,
    name: &'a str,
    ty: Type,
}

impl<'a> Resolver<'a> {
    pub(super) fn action_call(&mut self, name: &Name, given: &[Given], held: bool) -> Option<Call> {
        let known = self.scope.find(Namespace::Action, &name.text, None).is_ok();
        let likely = if known { Action::default() } else { self.likely_action(given) };
        let entry = self.lookup(name, Expected::Action(likely)).and_then(|id| self.scope.entry(id))?;
        let EntryKind::Action(action) = &entry.kind else { return None };
        let parameters = action.parameters.iter().map(|it| Parameter { id: it.id, name: &it.name, ty: it.ty });
        let parameters: Vec<Parameter> = parameters.collect();
        let arguments = self.arguments(name, given, &parameters, action.lasting)?;
        let arguments = self.complete_set(name, arguments, &parameters)?;
        let message = match (action.lasting, held) {
            (true, _) if self.site.slot.form() == Form::Steps => "takes time, so it belongs in an activity",
            (false, true) => "is instant, so it cannot be held",
            _ => return Some(Call { action: entry.id, arguments }),
        };
        self.error(name.span.clone(), format!("{} {message}.", name.text))
    }

    pub(super) fn graph_call(&mut self, name: &Name, given: &[Given]) -> Option<(Id, Vec<Option<Expression>>)> {
        let graph = self.lookup_with(name, Expected::Graph, given)?;
        let parameters = self.variables(self.scope.project.parameters(graph).iter().map(|entry| entry.id));
        let arguments = self.arguments(name, given, &parameters, false)?;
        Some((graph, arguments.into_iter().map(|argument| argument.map(|it| it.value)).collect()))
    }

    pub(super) fn event_call(&mut self, name: &Name, given: &[Given]) -> Option<(Id, Vec<Expression>)> {
        let event = self.lookup_with(name, Expected::Event, given)?;
        if given.is_empty() {
            return Some((event, Vec::new()));
        }
        let parameters = self.variables(self.scope.entry(event)?.kind.landings().iter().copied());
        let values = self.arguments(name, given, &parameters, false)?;
        Some((event, self.complete_set(name, values, &parameters)?.into_iter().map(|it| it.value).collect()))
    }

    fn lookup_with(&mut self, name: &Name, expected: Expected, given: &[Given]) -> Option<Id> {
        let id = self.lookup(name, expected);
        if id.is_none() {
            given.iter().for_each(|given| self.guess_uses(given.value.span.clone()));
        }
        id
    }

    fn variables(&self, ids: impl Iterator<Item = Id>) -> Vec<Parameter<'a>> {
        let entries = ids.filter_map(|id| self.scope.entry(id));
        entries.filter_map(|it| Some(Parameter { id: it.id, name: &it.name, ty: it.kind.variable()?.ty() })).collect()
    }

    /// The action that an unknown call seems to mean, to offer creating it.
    fn likely_action(&mut self, given: &[Given]) -> Action {
        let mut parameters: Vec<Field> = Vec::new();
        for given in given {
            let ty = self.expression(&given.value, Some(Type::Number)).map_or(Type::Number, |value| value.ty);
            let name = match (&given.label, &given.value.node) {
                (Some(name), _) | (_, Node::Name(name)) => &name.text,
                _ => ty.noun(),
            };
            let name = unused_name(name, |name| parameters.iter().any(|other| other.name == name));
            parameters.push(Field::new(name, ty));
        }
        Action { lasting: self.site.slot.form() == Form::Activity, parameters, reports: Vec::new() }
    }

    /// One slot for each parameter, filled by label or else by position.
    fn arguments(
        &mut self,
        callee: &Name,
        given: &[Given],
        parameters: &[Parameter],
        may_be_live: bool,
    ) -> Option<Vec<Option<Argument>>> {
        let mut slots: Vec<Option<Argument>> = vec![None; parameters.len()];
        let all_given = given;
        let fitted = given.iter().enumerate().map(|(position, given)| {
            let (span, turn) = (given.value.span.clone(), position);
            let position = match &given.label {
                Some(label) => parameters.iter().position(|parameter| parameter.name == label.text),
                None => Some(position).filter(|position| *position < parameters.len()),
            };
            let Some(position) = position else {
                self.guess_uses(span.clone());
                let message = format!("{} does not take this. {}", callee.text, usage(callee, parameters));
                let fixes = self.for_surplus(callee, all_given, turn);
                return self.report(Problem { fixes, ..self.problem(span, message) });
            };
            if let Some(label) = &given.label {
                self.note_use(label.span.clone(), parameters[position].id);
            }
            let value = self.typed(&given.value, parameters[position].ty)?;
            if given.live && !may_be_live {
                return self.error(span, "Only the arguments of a lasting action can be live.");
            }
            match slots[position].replace(Argument { value, live: given.live }) {
                Some(_) => self.error(span, format!("{} is given twice.", parameters[position].name)),
                None => Some(()),
            }
        });
        all(fitted).map(|_| slots)
    }

    fn complete_set(
        &mut self,
        callee: &Name,
        slots: Vec<Option<Argument>>,
        parameters: &[Parameter],
    ) -> Option<Vec<Argument>> {
        match slots.iter().position(Option::is_none) {
            None => slots.into_iter().collect(),
            Some(gap) => {
                let message =
                    format!("{} needs its {}. {}", callee.text, parameters[gap].name, usage(callee, parameters));
                self.error(callee.span.clone(), message)
            }
        }
    }
}

fn usage(callee: &Name, parameters: &[Parameter]) -> String {
    let names: Vec<&str> = parameters.iter().map(|parameter| parameter.name).collect();
    format!("Write it as {}({}).", callee.text, names.join(", "))
}
