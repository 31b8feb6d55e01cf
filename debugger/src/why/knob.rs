//! The thresholds that an answer names, to drag.

use crate::literal::leading_number;
use wits_model::language::{Span, Term};
use wits_model::scene::Scene;
use wits_model::{Analysis, Edit, EntryKind, Id, Project, Range, Site, Slot, Variable, Variant, VariantValue};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Knob {
    Setting(Id),
    /// A number that is typed into a condition. `path` leads to it from operand to operand.
    Number {
        site: Site,
        path: Vec<usize>,
        against: Option<Id>,
    },
}

/// A knob as it stands in the project now.
pub struct Dial {
    pub label: String,
    pub value: f32,
    pub unit: String,
    pub range: Option<Range>,
}

fn number_of(project: &Project, entry: Id) -> Option<(f32, &str, Option<Range>)> {
    let Variable::Number { default, unit, range } = project.vocabulary.get(entry)?.kind.variable()? else {
        return None;
    };
    Some((*default, unit, *range))
}

/// An agent's variant, if that changes this setting.
fn changing<'a>(project: &'a Project, scene: &Scene, agent: Id, setting: Id) -> Option<&'a Variant> {
    let variant = project.variants.get(scene.agents.get(agent)?.variant?)?;
    variant.values.contains_key(&setting).then_some(variant)
}

fn span_of(analysis: &Analysis, site: Site, path: &[usize]) -> Option<Span> {
    let found = path.iter().try_fold(analysis.expression(site)?, |whole, nth| match &whole.term {
        Term::Apply(_, operands) => operands.get(*nth),
        _ => None,
    })?;
    Some(found.span.clone())
}

impl Knob {
    /// Where the scene or its variant gives this agent a setting, that is the one. None if it cannot be changed here.
    pub fn dial(&self, project: &Project, analysis: &Analysis, scene: &Scene, agent: Id) -> Option<Dial> {
        match self {
            Self::Setting(setting) => {
                let (default, unit, range) = number_of(project, *setting)?;
                let own = scene.agents.get(agent).and_then(|it| Some((*it.values.get(setting)?, &it.name)));
                let (name, unit) = (project.name_of(*setting), unit.to_owned());
                if let Some(variant) = changing(project, scene, agent, *setting).filter(|_| own.is_none()) {
                    // A range has no one number to drag.
                    let VariantValue::Number(value) = variant.values[setting] else { return None };
                    return Some(Dial { label: format!("{name} of {}", variant.name), value, unit, range });
                }
                let label = own.map_or(name.clone(), |(_, agent)| format!("{name} of {agent}"));
                let dial = Dial { label, value: own.map_or(default, |(value, _)| value), unit, range };
                Some(dial).filter(|_| own.is_some() || project.lender(*setting).is_none())
            }
            Self::Number { site, path, against } => {
                let code = project.code(*site).filter(|_| project.lender(site.graph.unwrap_or(site.item)).is_none())?;
                let (value, unit) = leading_number(code.get(span_of(analysis, *site, path)?)?)?;
                let whole =
                    code.get(span_of(analysis, *site, path.split_last().map_or(path, |(_, around)| around))?)?;
                // The label holds still while the number is dragged.
                let typed = code.get(span_of(analysis, *site, path)?)?;
                let label = match whole.strip_suffix(typed) {
                    Some("") if site.slot == Slot::Bound => {
                        format!("{} under", project.name_of(*project.part(site.item)?.ends()?.first()?))
                    }
                    Some("") => format!("{} of {}", site.slot.noun(), project.name_of(site.item)),
                    Some(before) => before.trim_end().to_owned(),
                    None => whole.replacen(typed, "…", 1),
                };
                let range = against.and_then(|entry| number_of(project, entry)?.2);
                Some(Dial { label, value, unit: unit.trim().to_owned(), range })
            }
        }
    }

    pub fn turned_to(
        &self,
        project: &Project,
        analysis: &Analysis,
        scene: &Scene,
        agent: Id,
        value: f32,
    ) -> Option<Edit> {
        match self {
            Self::Setting(setting) => {
                if let Some(mut agent) = scene.agents.get(agent).filter(|it| it.values.contains_key(setting)).cloned() {
                    agent.values.insert(*setting, value);
                    return Some(scene.with_agent(agent));
                }
                if let Some(variant) = changing(project, scene, agent, *setting) {
                    return Some(Edit::PutVariant(variant.with(*setting, Some(VariantValue::Number(value)))));
                }
                let mut entry = project.vocabulary.get(*setting)?.clone();
                let EntryKind::Setting(Variable::Number { default, .. }) = &mut entry.kind else { return None };
                *default = value;
                Some(Edit::PutEntry(entry))
            }
            Self::Number { site, path, .. } => {
                let (mut code, span) = (project.code(*site)?.clone(), span_of(analysis, *site, path)?);
                let typed = format!("{value}{}", leading_number(code.get(span.clone())?)?.1);
                code.replace_range(span, &typed);
                Some(Edit::SetCode { site: *site, code })
            }
        }
    }
}
