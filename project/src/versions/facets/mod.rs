//! Each item of a project as plain words, with no ids and no layout, so that two versions can be compared.

mod graphs;
mod lab;
mod rules;
mod thinkers;
mod variants;
mod world;

use wits_model::{Activity, Entry, EntryKind, ExportTarget, Field, Id, Project, Type, Variable};

pub(crate) struct Described {
    pub id: Id,
    /// The graph or scene that it is in.
    pub within: Option<Id>,
    pub noun: &'static str,
    pub title: String,
    /// What is so of it. One that is not listed is empty, or off.
    pub facets: Vec<(&'static str, String)>,
    /// What it has in common with the items among which its order matters.
    pub rivalry: Option<Id>,
}

/// In shown order.
pub(crate) fn all(project: &Project) -> Vec<Described> {
    let options = &project.options;
    let export = |(path, it): (&String, &ExportTarget)| format!("{path}{}", if it.strip { " (stripped)" } else { "" });
    let facets = vec![
        ("description", options.description.clone()),
        ("up axis", format!("{:?}", options.up)),
        ("queue length", options.queue_length.to_string()),
        ("exports", options.exports.iter().map(export).collect::<Vec<_>>().join(", ")),
    ];
    let mut all = vec![Described::new(Id::from_bits(0), "project", "", facets)];
    all.extend(
        project
            .libraries
            .ordered()
            .into_iter()
            .map(|it| Described::new(it.id, "library", &it.path, vec![("path", it.path.clone())])),
    );
    for it in project.vocabulary.ordered() {
        let mut described = entry(project, it);
        described.facets.extend(world::binding(project, it));
        all.push(described);
    }
    for brain in project.brains.ordered() {
        all.push(Described::new(brain.id, "brain", &brain.name, vec![("graph", titles(project, [brain.root]))]));
    }
    variants::describe(project, &mut all);
    project.graphs.ordered().into_iter().for_each(|it| graphs::describe(it, &mut all));
    world::describe(project, &mut all);
    all.extend(project.tests.ordered().into_iter().map(|it| test(project, it)));
    all.extend(project.scenes.ordered().into_iter().flat_map(lab::plays));
    all.extend(project.experiments.ordered().into_iter().map(|it| lab::experiment(project, it)));
    all
}

impl Described {
    fn new(id: Id, noun: &'static str, title: &str, mut facets: Vec<(&'static str, String)>) -> Self {
        facets.retain(|(_, text)| !text.trim().is_empty());
        Self { id, within: None, noun, title: title.to_owned(), facets, rivalry: None }
    }
}

fn titles(project: &Project, ids: impl IntoIterator<Item = Id>) -> String {
    ids.into_iter().map(|id| project.title(id).unwrap_or("?".to_owned())).collect::<Vec<_>>().join(", ")
}

fn marks<const N: usize>(marks: [(bool, &str); N]) -> (&'static str, String) {
    ("marks", marks.iter().filter(|(on, _)| *on).map(|(_, word)| *word).collect::<Vec<_>>().join(", "))
}

fn activity(activity: &Activity) -> (&'static str, String) {
    ("activity", activity.code.clone())
}

pub(crate) fn entry(project: &Project, entry: &Entry) -> Described {
    let type_name = |ty| if let Type::Choice(choice) = ty { titles(project, [choice]) } else { ty.noun().to_owned() };
    let field = |field: &Field| format!("{}: {} {}", field.name, type_name(field.ty), field.unit).trim_end().to_owned();
    let listed = |texts: Vec<String>| texts.join(", ");
    let (fields, landings) =
        (listed(entry.kind.fields().iter().map(field).collect()), titles(project, entry.kind.landings().to_vec()));
    let mut facets = match &entry.kind {
        EntryKind::List(list) => vec![("columns", fields), ("greatest length", list.most.to_string())],
        EntryKind::Formula(code) => vec![("expression", code.clone())],
        EntryKind::Choice(options) => vec![("options", listed(options.iter().map(|it| it.name.clone()).collect()))],
        EntryKind::Event { .. } => vec![("values", landings)],
        EntryKind::Action(it) => vec![marks([(it.lasting, "lasting")]), ("parameters", fields), ("report", landings)],
        _ => Vec::new(),
    };
    facets.extend(entry.kind.variable().map(|variable| ("type", type_name(variable.ty()))));
    facets.extend(entry.kind.variable().map(|variable| ("starting value", variable.starting_value(project))));
    if let Some(Variable::Number { range: Some(range), .. }) = entry.kind.variable() {
        facets.push(("range", format!("{} to {}", range.min, range.max)));
    }
    facets.push(("description", entry.description.clone()));
    let rivalry = entry.owner.filter(|_| matches!(entry.kind, EntryKind::Parameter(_)));
    Described { within: entry.owner, rivalry, ..Described::new(entry.id, entry.kind.noun(), &entry.name, facets) }
}

fn test(project: &Project, test: &wits_model::testing::Test) -> Described {
    let take = &test.take;
    let expected: Vec<String> = test.expectations.iter().map(|it| it.sentence(project, take.venue)).collect();
    let facets = vec![
        ("name", test.name.clone()),
        ("scene", titles(project, [take.venue.id()])),
        ("seed", take.seed.to_string()),
        ("length", format!("{} s", take.seconds)),
        lab::moves(&take.moves),
        ("expectations", expected.join("\n")),
    ];
    Described::new(test.id, "test", &test.name, facets)
}
