//! Steps as executable content.

use std::collections::BTreeSet;

use foldhash::HashMap;
use wits_model::language::{Expression, Pending, Step, StepKind, Term};
use wits_model::{Analysis, Graph, Id, Project, Site, Slot, Variable};

use super::Exporter;
use super::expression::{Lack, clamp};
use super::names::{self, Names};
use crate::xml::{Element, Xml, comment};

/// SCXML cancels a send by its id alone, and Wits also by its event.
#[derive(Default)]
pub(super) struct Sends {
    by_tag: HashMap<String, String>,
    /// The id for the sends of an event that have no tag, if something cancels that event.
    untagged: HashMap<Id, String>,
    by_event: HashMap<Id, BTreeSet<String>>,
}

impl Sends {
    pub fn of(project: &Project, graph: &Graph, analysis: &Analysis, ids: &mut Names) -> Self {
        let steps: Vec<&Step> = graph.codes().flat_map(|(site, _)| Step::flatten(analysis.steps(site))).collect();
        let cancelled = steps.iter().filter_map(|step| match step.kind {
            StepKind::Cancel(Pending::Event(event)) => Some(event),
            _ => None,
        });
        let (cancelled, mut sends) = (cancelled.collect::<BTreeSet<Id>>(), Self::default());
        for step in steps {
            let StepKind::Send { event, tag, .. } = &step.kind else { continue };
            let mut claim = |name: &str| ids.claim(&names::xml_id(name), *event);
            let id = match tag {
                Some(tag) => sends.by_tag.entry(tag.clone()).or_insert_with(|| claim(tag)),
                None if cancelled.contains(event) => {
                    sends.untagged.entry(*event).or_insert_with(|| claim(&project.title(*event).unwrap_or_default()))
                }
                None => continue,
            };
            sends.by_event.entry(*event).or_default().insert(id.clone());
        }
        sends
    }
}

impl Exporter<'_> {
    pub(super) fn steps(&mut self, item: Id, slot: Slot) -> Vec<Xml> {
        let site = self.site(item, slot);
        self.block(site, self.analysis.steps(site))
    }

    fn block(&mut self, site: Site, steps: &[Step]) -> Vec<Xml> {
        let mut content = Vec::new();
        for step in steps {
            match self.step(site, step) {
                Ok(written) => content.extend(written),
                Err(lack) => {
                    let line = self.project.code(site).and_then(|code| code.get(step.span.clone())).unwrap_or_default();
                    self.lose(site.item, format!("SCXML has no {lack}, so this is written as a comment: {line}"));
                    content.extend(comment(line));
                }
            }
        }
        content
    }

    fn step(&mut self, site: Site, step: &Step) -> Result<Vec<Xml>, Lack> {
        let element = match &step.kind {
            StepKind::Note(note) => return Ok(comment(note).into_iter().collect()),
            StepKind::Set { memory, value } => self.assign(*memory, value)?,
            StepKind::Raise { event, values } => self.event(site, "raise", *event, values),
            StepKind::Send { event, values, delay, tag } => {
                let id = tag.as_ref().map_or(self.sends.untagged.get(event), |tag| self.sends.by_tag.get(tag)).cloned();
                let send = self.event(site, "send", *event, values).with("id", id.unwrap_or_default());
                match delay {
                    Some(delay) => self.delayed(send, delay)?,
                    None => send,
                }
            }
            StepKind::Cancel(pending) => {
                let ids: Vec<&String> = match pending {
                    Pending::Tag(tag) => self.sends.by_tag.get(tag).into_iter().collect(),
                    Pending::Event(event) => self.sends.by_event.get(event).into_iter().flatten().collect(),
                };
                return Ok(ids.into_iter().map(|id| Element::new("cancel").with("sendid", id).into()).collect());
            }
            StepKind::If { arms, otherwise } => self.conditional(site, arms, otherwise),
            StepKind::StartTimer { .. } => return Err("timers"),
            StepKind::Reward { .. } | StepKind::Unlearn { .. } => return Err("weights that learn"),
            StepKind::Do(_) | StepKind::Hold(_) => return Err("actions"),
            StepKind::Wait { .. } | StepKind::Run { .. } | StepKind::Fail => return Err("activities"),
        };
        Ok(vec![element.into()])
    }

    fn assign(&self, memory: Id, value: &Expression) -> Result<Element, Lack> {
        let mut script = self.script(value)?;
        let variable = self.project.vocabulary.get(memory).and_then(|entry| entry.kind.variable());
        if let Some(Variable::Number { range: Some(range), .. }) = variable {
            script = clamp(&script, &range.min.to_string(), &range.max.to_string());
        }
        Ok(Element::new("assign").with("location", self.variables.get(memory).unwrap_or_default()).with("expr", script))
    }

    fn event(&mut self, site: Site, tag: &'static str, event: Id, values: &[Expression]) -> Element {
        let name = self.events.get(event).unwrap_or_default().to_owned();
        if !values.is_empty() {
            self.lose(site.item, format!("An SCXML event's values land in no data, so {name} goes without them."));
        }
        Element::new(tag).with("event", name)
    }

    pub(super) fn delayed(&self, send: Element, delay: &Expression) -> Result<Element, Lack> {
        Ok(match delay.term {
            Term::Number(seconds) => send.with("delay", format!("{}s", seconds.max(0.0))),
            _ => send.with("delayexpr", format!("{} + 's'", self.operand(delay)?)),
        })
    }

    fn conditional(&mut self, site: Site, arms: &[(Expression, Vec<Step>)], otherwise: &[Step]) -> Element {
        let mut element = Element::new("if");
        for (position, (condition, steps)) in arms.iter().enumerate() {
            let test = self.test(site.item, condition);
            element = match position {
                0 => element.with("cond", test),
                _ => element.holding([Element::new("elseif").with("cond", test)]),
            };
            element = element.holding(self.block(site, steps));
        }
        element.holding((!otherwise.is_empty()).then(|| Element::new("else"))).holding(self.block(site, otherwise))
    }
}
