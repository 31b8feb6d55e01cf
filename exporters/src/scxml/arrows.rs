//! Arrows as transitions.

use wits_model::machine::{Arrow, State, StateKind, Trigger};
use wits_model::{EntryKind, Id, Slot};

use super::expression::{Lack, random};
use super::{Exporter, names};
use crate::xml::{Element, Xml, comment};

impl Exporter<'_> {
    /// For each `after` arrow of a source, the send that starts its delay and the cancel that ends it.
    pub(super) fn timeouts(&mut self, source: Option<Id>) -> Vec<(Element, Element)> {
        let mut timeouts = Vec::new();
        for (position, arrow) in self.hierarchy.arrows(source).to_vec().into_iter().enumerate() {
            let Some(delay) = self.analysis.expression(self.site(arrow.id, Slot::After)) else { continue };
            // With no dots, since no other arrow's event may be a prefix of this one.
            let state = source.map_or("start", |source| self.id(source)).replace('.', "_");
            let wanted = self.ids.claim(&format!("after_{state}_{}", position + 1), arrow.id);
            let event = self.events.claim(&wanted, arrow.id);
            let send = Element::new("send").with("event", &event).with("id", &wanted);
            let send = match self.analysis.expression(self.site(arrow.id, Slot::AfterAtMost)) {
                None => self.delayed(send, delay),
                Some(at_most) => self.operand(delay).and_then(|low| {
                    Ok(send.with("delayexpr", format!("({}) + 's'", random(&low, &self.operand(at_most)?))))
                }),
            };
            match send {
                Ok(send) => timeouts.push((send, Element::new("cancel").with("sendid", wanted))),
                Err(lack) => self.lose(arrow.id, format!("SCXML has no {lack}, so nothing sends its event, {event}.")),
            }
            self.timeouts.insert(arrow.id, event);
        }
        timeouts
    }

    pub(super) fn transitions(&mut self, source: Option<&State>) -> Vec<Xml> {
        let arrows = self.hierarchy.arrows(source.map(|state| state.id)).to_vec();
        let mut content = Vec::new();
        for (position, arrow) in arrows.iter().enumerate() {
            content.extend(comment(&arrow.note));
            if matches!(arrow.trigger, Trigger::When { repeat: false, .. }) && arrow.targets.is_empty() {
                self.lose(arrow.id, "SCXML has no ticks, so this reaction is written as a comment.");
                content.extend(comment(&format!("Once a tick, {}: {}", arrow.label(), arrow.steps)));
                continue;
            }
            let condition = match arrow.trigger {
                Trigger::Chance { .. } => self.draw(&arrows[position..]).unwrap_or_else(|lack| {
                    self.lose(arrow.id, format!("SCXML has no {lack}, so this arrow is written without its weight."));
                    self.condition(arrow.id)
                }),
                _ => self.condition(arrow.id),
            };
            let transition = Element::new("transition")
                .with("event", self.trigger(source, arrow))
                .with("cond", condition)
                .with("target", self.id_list(&arrow.targets))
                .with("type", if self.is_internal(source, arrow) { "internal" } else { "" });
            self.report_marks(arrow);
            content.push(transition.holding(self.steps(arrow.id, Slot::Steps)).into());
        }
        content
    }

    /// The events that an arrow waits for. It is empty for an arrow that needs none.
    fn trigger(&mut self, source: Option<&State>, arrow: &Arrow) -> String {
        let state = source.map_or("any_state", |state| self.id(state.id)).to_owned();
        let has_activity = source.is_some_and(|state| !state.activity.is_empty());
        let event = match &arrow.trigger {
            Trigger::When { .. } | Trigger::Chance { .. } => return String::new(),
            Trigger::On(_) => return self.patterns(arrow.id),
            Trigger::After { .. } => self.timeouts.get(&arrow.id).cloned().unwrap_or_default(),
            Trigger::Done if !has_activity => format!("done.state.{state}"),
            Trigger::Done | Trigger::Failed => {
                let event =
                    format!("{}.activity.{state}", if arrow.trigger == Trigger::Done { "done" } else { "failed" });
                self.lose(arrow.id, format!("SCXML has no activities, so this arrow waits for the event {event}."));
                return event;
            }
        };
        if !arrow.condition.trim().is_empty() {
            self.lose(arrow.id, format!("In SCXML this arrow's condition is tested only once, on the event {event}."));
        }
        event
    }

    fn patterns(&self, arrow: Id) -> String {
        let Some(events) = self.analysis.events(self.site(arrow, Slot::Events)) else { return String::new() };
        let written = |pattern: &String| {
            let exact = events.ids.iter().find_map(|id| match self.machine.states.get(*id) {
                Some(state) => (pattern.strip_prefix("done.state.") == Some(&state.name))
                    .then(|| format!("done.state.{}", self.id(*id))),
                None => {
                    let entry = self.project.vocabulary.get(*id).filter(|entry| entry.name == *pattern)?;
                    self.events.get(*id).filter(|_| matches!(entry.kind, EntryKind::Event { .. })).map(str::to_owned)
                }
            });
            exact.unwrap_or_else(|| if pattern == "*" { pattern.clone() } else { names::event(pattern) })
        };
        events.patterns.iter().map(written).collect::<Vec<_>>().join(" ")
    }

    /// The condition for the first of these arrows out of a chance node. Transitions are tried in turn, so each draws
    /// against those that are left.
    fn draw(&self, arrows: &[&Arrow]) -> Result<String, Lack> {
        let code = |arrow: &Arrow, slot| self.analysis.expression(self.site(arrow.id, slot)).map(|it| self.operand(it));
        let weight = |arrow: &&Arrow| {
            let weight = code(arrow, Slot::Weight).unwrap_or_else(|| Ok("1".to_owned()))?;
            Ok(match code(arrow, Slot::Condition).transpose()? {
                Some(condition) => format!("({condition} ? {weight} : 0)"),
                None => weight,
            })
        };
        let weights = arrows.iter().map(weight).collect::<Result<Vec<_>, Lack>>()?;
        Ok(match &weights[..] {
            [last] if last.parse().is_ok_and(|weight: f32| weight > 0.0) => String::new(),
            _ => format!("Math.random() * ({}) < {}", weights.join(" + "), weights[0]),
        })
    }

    fn is_internal(&mut self, source: Option<&State>, arrow: &Arrow) -> bool {
        let Some(source) = source else { return !arrow.targets.is_empty() };
        let holds = |target: &Id| self.hierarchy.is_inside(*target, Some(source.id));
        let stays = arrow.inside && !arrow.targets.is_empty() && arrow.targets.iter().all(holds);
        if stays && source.kind == StateKind::Parallel {
            self.lose(
                arrow.id,
                "In SCXML no arrow stays inside a parallel state, so this one leaves and re-enters it.",
            );
        }
        stays
    }

    fn report_marks(&mut self, arrow: &Arrow) {
        let holds = matches!(&arrow.trigger, Trigger::When { hold_for, .. } if !hold_for.trim().is_empty());
        let marks = [
            (holds, "holding times, so this arrow is taken as soon as its condition is true"),
            (arrow.interrupt, "interrupts, so this arrow is tried after those of the states inside its source"),
            (arrow.suspend, "suspending, so this arrow leaves its states as any other does"),
            (!arrow.cooldown.trim().is_empty(), "cooldowns, so this arrow never closes"),
        ];
        for (_, lack) in marks.into_iter().filter(|(is_set, _)| *is_set) {
            self.lose(arrow.id, format!("SCXML has no {lack}."));
        }
    }
}
