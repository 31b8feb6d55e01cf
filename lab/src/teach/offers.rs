//! What the designer can choose for an agent: each lasting action, with arguments that make sense.

use wits_model::language::{Expression, Step, StepKind, Term};
use wits_model::testing::{Call, Datum, Operand};
use wits_model::world::{self, Sense};
use wits_model::{Analysis, Entry, EntryKind, Field, Id, Project, Type, Variable};

use super::gather::{WAIT, title};

/// Of one action, so that a few do not crowd out the rest.
const MOST_WAYS: usize = 4;
const KEYS: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub name: String,
    /// With none it waits.
    pub call: Option<Call>,
}

/// In shown order, so that a key keeps its action. Only where keys run short do the brain's own come first. The last
/// is to wait.
pub fn offers(project: &Project, analysis: &Analysis, graphs: &[Id]) -> Vec<Offer> {
    let mut actions = project.vocabulary.ordered();
    actions.retain(|entry| matches!(&entry.kind, EntryKind::Action(action) if action.lasting));
    let graphs = if actions.len() < KEYS { &[] } else { graphs };
    let mut written: Vec<(bool, &wits_model::language::Call)> = Vec::new();
    for (site, _) in project.graphs.ordered().into_iter().flat_map(|graph| graph.codes()) {
        let is_own = site.graph.is_some_and(|graph| graphs.contains(&graph));
        written.extend(Step::flatten(analysis.steps(site)).into_iter().filter_map(|step| match &step.kind {
            StepKind::Do(call) | StepKind::Hold(call) => Some((is_own, call)),
            _ => None,
        }));
    }
    written.sort_by_key(|(is_own, _)| !is_own);
    actions.sort_by_key(|entry| !written.iter().any(|(is_own, call)| *is_own && call.action == entry.id));

    let mut offers = Vec::new();
    for action in actions {
        let uses = written.iter().filter(|(_, call)| call.action == action.id);
        let uses = uses.map(|(_, call)| call.arguments.iter().map(|it| operand(project, &it.value)).collect());
        let ways = ways(project, action, uses.collect());
        let in_full = ways.len() > 1 || action.kind.fields().iter().any(|field| field.ty == Type::Point);
        offers.extend(ways.into_iter().map(|call| Offer { name: title(project, &call, in_full), call: Some(call) }));
    }
    offers.push(Offer { name: WAIT.to_owned(), call: None });
    offers
}

/// As the graphs call it. Where they give it what only a brain can work out, or never call it, there is a way for
/// each sense that fits.
fn ways(project: &Project, action: &Entry, mut uses: Vec<Vec<Option<Operand>>>) -> Vec<Call> {
    let fields = action.kind.fields();
    uses.extend(uses.is_empty().then(|| vec![None; fields.len()]));
    let mut ways: Vec<Call> = Vec::new();
    for given in uses {
        let mut lists: Vec<Vec<Operand>> = vec![Vec::new()];
        for (given, field) in given.into_iter().zip(fields) {
            let choices = given.map_or_else(|| fitting(project, field), |given| vec![given]);
            let longer =
                lists.iter().flat_map(|list| choices.iter().map(|it| [&list[..], std::slice::from_ref(it)].concat()));
            lists = longer.take(MOST_WAYS).collect();
        }
        for call in lists.into_iter().map(|arguments| Call { action: action.id, arguments }) {
            if ways.len() < MOST_WAYS && !ways.contains(&call) && call.code(project).is_some() {
                ways.push(call);
            }
        }
    }
    ways
}

/// None for what changes only while the brain runs, such as a memory.
fn operand(project: &Project, expression: &Expression) -> Option<Operand> {
    Some(Operand::Given(match &expression.term {
        Term::Flag(flag) => Datum::Flag(*flag),
        Term::Number(number) => Datum::Number(*number),
        Term::Option(option) => Datum::Option(*option),
        Term::Nobody => Datum::Entity(None),
        Term::Text(text) => return Some(Operand::Text(text.clone())),
        Term::Value(entry) => {
            return project.vocabulary.get(*entry).filter(|it| is_given(it)).map(|it| Operand::Value(it.id));
        }
        _ => return None,
    }))
}

fn is_given(entry: &Entry) -> bool {
    entry.owner.is_none() && matches!(entry.kind, EntryKind::Sense(_) | EntryKind::Setting(_))
}

fn fitting(project: &Project, field: &Field) -> Vec<Operand> {
    let is_itself =
        |entry: &Entry| matches!(project.offer(entry), Some(world::Offer::Sense(Sense::Myself | Sense::Position)));
    let is_of_type = |entry: &Entry| entry.kind.variable().map(Variable::ty) == Some(field.ty);
    let mut values = project.vocabulary.ordered();
    values.retain(|entry| is_given(entry) && is_of_type(entry) && !is_itself(entry));
    values.retain(|entry| matches!(field.ty, Type::Point | Type::Entity) || entry.name == field.name);
    if !values.is_empty() {
        return values.into_iter().map(|entry| Operand::Value(entry.id)).collect();
    }
    let data = match field.ty {
        Type::Flag => vec![Datum::Flag(true), Datum::Flag(false)],
        Type::Number => vec![Datum::Number(usual(&field.name))],
        Type::Entity => vec![Datum::Entity(None)],
        Type::Choice(choice) => {
            let options = project.vocabulary.get(choice).into_iter().flat_map(|entry| entry.kind.options());
            options.map(|option| Datum::Option(option.id)).collect()
        }
        Type::Text => return vec![Operand::Text(String::new())],
        // No place is better than any other.
        Type::Point => Vec::new(),
    };
    data.into_iter().map(Operand::Given).collect()
}

/// For the numbers that the sandbox's actions take.
fn usual(parameter: &str) -> f32 {
    match parameter {
        "speed" => 3.0,
        "damage" => 20.0,
        "reach" => 2.0,
        "angle" => 90.0,
        "warning" => 0.5,
        "offset" => 0.0,
        _ => 1.0,
    }
}
