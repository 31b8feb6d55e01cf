//! Values and happenings as a designer reads them.

use wits_model::scene::Attribute;
use wits_model::{Body, Entry, Id, Project, Type, UpAxis, Variable};
use wits_runtime::{Op, Value};

use crate::{Detail, Given, Handling, Remark, Stage, What, mirrored_id};

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub project: &'a Project,
    pub stage: &'a Stage,
}

impl Words<'_> {
    /// To two decimals at most, and to one from 2 upwards.
    pub fn number(number: f32) -> String {
        Self::rounded(number.into(), if number.abs() < 2.0 { 2 } else { 1 })
    }

    /// With no zeros at the end of its decimals.
    pub fn rounded(number: f64, decimals: usize) -> String {
        let text = format!("{number:.decimals$}");
        match if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text } {
            "-0" => "0".to_owned(),
            text => text.to_owned(),
        }
    }

    /// Such as "yes", "9.2 m" or "Guard 1". `ty` names the options of a choice.
    pub fn value(&self, value: Value, ty: Option<Type>, unit: &str) -> String {
        match value {
            Value::Flag(flag) => if flag { "yes" } else { "no" }.to_owned(),
            Value::Number(number) => format!("{} {unit}", Self::number(number)).trim_end().to_owned(),
            Value::Choice(position) => self.option(ty, position).unwrap_or_else(|| format!("option {}", position + 1)),
            Value::Point(parts) => {
                let up = if self.project.options.up == UpAxis::Y { 1 } else { 2 };
                let shown = parts.into_iter().enumerate().filter(|(axis, part)| *axis != up || *part != 0.0);
                shown.map(|(_, part)| Self::number(part)).collect::<Vec<_>>().join(", ")
            }
            Value::Entity(None) => "none".to_owned(),
            Value::Entity(Some(handle)) if self.stage.is_mirror => {
                self.stage.body(mirrored_id(handle)).map_or(format!("entity {handle}"), |body| body.card.name.clone())
            }
            Value::Entity(Some(entity)) => self.thing(Id::from_bits(entity)),
            Value::Text(_) => "text".to_owned(),
        }
    }

    /// A value of a sense, a memory or a setting.
    pub fn value_of(&self, entry: &Entry, value: Value) -> String {
        let variable = entry.kind.variable();
        let unit = if let Some(Variable::Number { unit, .. }) = variable { unit.as_str() } else { "" };
        self.value(value, variable.map(Variable::ty), unit)
    }

    /// What to call a body, an object or a zone.
    pub fn thing(&self, id: Id) -> String {
        let stage = self.stage;
        if let Some(object) = stage.object(id) {
            let alike = stage.objects.iter().filter(|other| other.card.kind == object.card.kind);
            let before = alike.clone().filter(|other| (other.card.order, other.id) < (object.card.order, id)).count();
            let number = if alike.count() > 1 { format!(" {}", before + 1) } else { String::new() };
            return format!("{}{number}", object.make.kind.name);
        }
        let name =
            stage.body(id).map(|body| body.card.name.as_str()).or_else(|| stage.zone(id).map(|zone| &*zone.name));
        let placed = || self.project.scenes.iter().find_map(|scene| scene.agents.get(id)).map(|it| it.name.as_str());
        // The lowest handles are those that a designer makes up when there is no scene.
        let unknown =
            || if id.to_bits() < 10 { format!("thing {}", id.to_bits()) } else { "something gone".to_owned() };
        name.or_else(placed).map_or_else(unknown, str::to_owned)
    }

    /// Such as "health 80, hunger 12". An object's are those that its kind names, and its amount.
    pub fn attributes(&self, id: Id) -> String {
        let body = self.stage.body(id).filter(|body| !body.is_director).map(|body| &**body);
        let Some(thing) = body.or_else(|| self.stage.object(id).map(|object| &**object)) else { return String::new() };
        let is_shown = |id: Id| match (body, id == Attribute::AMOUNT) {
            (Some(_), is_amount) => !is_amount || thing.amount() > 0.0,
            (None, is_amount) => is_amount || thing.make.kind.levels.iter().any(|level| level.attribute == id),
        };
        let shown = self.project.all_attributes().filter(|attribute| is_shown(attribute.id));
        shown.map(|it| format!("{} {}", it.name, Self::number(thing.attribute(it.id)))).collect::<Vec<_>>().join(", ")
    }

    pub fn name(&self, item: Id) -> String {
        self.project.name_of(item)
    }

    /// One line of a log.
    pub fn happening(&self, what: &What) -> String {
        match what {
            What::Entered(state) => format!("Entered {}", self.name(*state)),
            What::Left(state) => format!("Left {}", self.name(*state)),
            What::Suspended(state) => format!("Suspended {}", self.name(*state)),
            What::Resumed(state) => format!("Carried on with {}", self.name(*state)),
            What::GaveUp(node) => format!("The activity of {} failed", self.name(*node)),
            What::Took(arrow) => self.arrow(*arrow),
            What::Chose(leaf) => format!("Chose {}", self.name(*leaf)),
            What::Fired(rule) => format!("Fired {}", self.name(*rule)),
            What::Told(event) => format!("Got the event {}", self.name(*event)),
            What::Dropped(event) => {
                let carries = self.project.vocabulary.get(*event).is_some_and(|it| !it.kind.landings().is_empty());
                let kept = if carries { ", though its values were taken in" } else { "" };
                format!("Dropped {}: no arrow or wait wants it{kept}", self.name(*event))
            }
            What::Command { op, action, arguments } => match op {
                Op::Do => format!("Did {}", self.call(*action, arguments)),
                Op::Start => format!("Started {}", self.call(*action, arguments)),
                Op::Update => format!("Updated {}", self.call(*action, arguments)),
                Op::Cancel => format!("Cancelled {}", self.name(*action)),
            },
            What::Done { action, values } => format!("{} is done{}", self.name(*action), self.report(*action, values)),
            What::Failed { action, reason } => format!("{} failed: {reason}", self.name(*action)),
            What::Fault(fault) => format!("Fault: {fault}"),
            What::Edited => "Carries on with your edit".to_owned(),
            What::Finished => "Its brain has finished".to_owned(),
            What::Died => "Died".to_owned(),
            What::Respawned => "Came back where it started".to_owned(),
            What::Born { parent: Some(parent) } => format!("Was born to {}", self.thing(*parent)),
            What::Born { parent: None } => "Was spawned".to_owned(),
            What::Remark(Remark::Joined) => "The editor began to follow it".to_owned(),
            What::Remark(Remark::Missed(ticks)) => format!("The editor fell behind, and missed {ticks} of its ticks"),
            What::Remark(Remark::Leapt) => "Changed state in a way that the editor could not follow".to_owned(),
            What::Removed if self.stage.is_mirror => "Left the game, or is no longer followed".to_owned(),
            What::Removed => "Left the scene".to_owned(),
            What::Handled(Handling::Seize) => "You took it over".to_owned(),
            What::Handled(Handling::Choose(None)) => "You chose to wait".to_owned(),
            What::Handled(Handling::Choose(Some(call))) => format!("You chose {}", self.name(call.action)),
            What::Handled(Handling::GiveBack) => "You gave it back to its brain".to_owned(),
            What::Detail(detail) => self.detail(*detail),
            What::Met(meeting) => format!("A meeting: {}", self.name(*meeting)),
            What::Given { entry, value } => format!("Was given {} = {}", self.name(*entry), Self::number(*value)),
        }
    }

    fn detail(&self, detail: Detail) -> String {
        let flag = |flag: bool| self.value(Value::Flag(flag), None, "");
        match detail {
            Detail::Answered(branch) => format!("Went by {}", self.name(branch)),
            Detail::Turned(item, is) | Detail::Sensed(item, is) => format!("{} became {}", self.name(item), flag(is)),
            Detail::Moved(sense, _) => format!("{} changed", self.name(sense)),
            Detail::Handled(event) => format!("Handled {}", self.name(event)),
            Detail::Completed(node) => format!("The activity of {} is done", self.name(node)),
            Detail::Abandoned { action, by } => format!("Gave up {} because of {}", self.name(action), self.name(by)),
            Detail::Wrote { memory, by, .. } => format!("{} changed {}", self.name(by), self.name(memory)),
        }
    }

    fn option(&self, ty: Option<Type>, position: u32) -> Option<String> {
        let Type::Choice(choice) = ty? else { return None };
        Some(self.project.vocabulary.get(choice)?.kind.options().get(position as usize)?.name.clone())
    }

    fn arrow(&self, id: Id) -> String {
        let label = match self.project.graph_of(id).map(|graph| &graph.body) {
            Some(Body::Machine(machine)) => machine.arrows.get(id).map(|arrow| format!(": {}", arrow.label())),
            _ => None,
        };
        format!("Took {}{}", self.name(id), label.unwrap_or_default())
    }

    fn call(&self, action: Id, arguments: &[Given]) -> String {
        let fields = self.project.vocabulary.get(action).map_or(&[][..], |entry| entry.kind.fields());
        let arguments = arguments.iter().enumerate().map(|(position, given)| match (given, fields.get(position)) {
            (Given::Text(text), _) => format!("\"{text}\""),
            (Given::Value(value), Some(field)) => self.value(*value, Some(field.ty), &field.unit),
            (Given::Value(value), None) => self.value(*value, None, ""),
        });
        format!("{}({})", self.name(action), arguments.collect::<Vec<_>>().join("; "))
    }

    fn report(&self, action: Id, values: &[Value]) -> String {
        let vocabulary = &self.project.vocabulary;
        let memories = vocabulary.get(action).map_or(&[][..], |entry| entry.kind.landings());
        let landed =
            memories.iter().zip(values).filter_map(|(memory, value)| vocabulary.get(*memory).zip(Some(*value)));
        landed.map(|(memory, value)| format!("; {} is now {}", memory.name, self.value_of(memory, value))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short() {
        let shown = [100.0, 9.24, 0.625, 0.7, -0.001, 0.0, 101.7].map(Words::number);
        assert_eq!(shown, ["100", "9.2", "0.62", "0.7", "0", "0", "101.7"]);
    }
}
