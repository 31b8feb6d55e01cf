//! Each item of a project as plain words, with no ids and no layout, so that two versions can be compared.

mod lab;
mod rules;
mod variants;
mod world;

use wits_model::machine::{Arrow, Hierarchy, State, StateKind, Trigger};
use wits_model::rules::RuleNodeKind;

use wits_model::tree::{Answer, Decides, TreeNodeKind};
use wits_model::{Activity, Body, Entry, EntryKind, ExportTarget, Field, Graph, Id, Part, Project, Type, Variable};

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
    project.graphs.ordered().into_iter().for_each(|it| graph(it, &mut all));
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

fn learning(learning: Option<wits_model::Learning>) -> (&'static str, String) {
    ("learning", learning.map(|it| it.to_string()).unwrap_or_default())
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

fn graph(graph: &Graph, all: &mut Vec<Described>) {
    let hierarchy = if let Body::Machine(machine) = &graph.body { Some(Hierarchy::of(machine)) } else { None };
    let names =
        |ids: &[Id]| ids.iter().map(|id| graph.title(*id).unwrap_or("?".to_owned())).collect::<Vec<_>>().join(", ");
    let start =
        |of: Option<Id>| ("start", hierarchy.as_ref().map(|it| names(&it.start_targets(of))).unwrap_or_default());
    let mut facets = match &graph.body {
        Body::Machine(machine) => vec![start(None), ("start steps", machine.start.steps.clone())],
        Body::Tree(tree) => vec![match &tree.decides {
            Decides::EveryTick => ("deciding", "all the time".to_owned()),
            Decides::Every(interval) => ("deciding", format!("every {interval}")),
            Decides::Once => ("deciding", "once".to_owned()),
        }],
        Body::Rules(rules) => vec![
            ("mode", rules.mode.noun().to_owned()),
            ("filters", Vec::from_iter(rules.filters.iter().map(|filter| filter.noun())).join(", then ")),
            ("bonus", rules.bonus.clone()),
            ("threshold", rules.threshold.clone()),
        ],
    };
    facets.push(("description", graph.description.clone()));
    all.push(Described::new(graph.id, graph.body.kind().noun(), &graph.name, facets));

    for part in graph.body.parts() {
        let (noun, facets, rivalry) = match &part {
            Part::State(it) => {
                let parent = it.parent.and_then(|parent| graph.body.part(parent));
                let is_region = matches!(parent, Some(Part::State(State { kind: StateKind::Parallel, .. })));
                (
                    it.kind.noun(),
                    [state(it), vec![("container", names(it.parent.as_slice())), start(Some(it.id))]].concat(),
                    it.parent.filter(|_| is_region),
                )
            }
            Part::Arrow(it) => {
                let ends = vec![("source", names(it.source.as_slice())), ("target", names(&it.targets))];
                ("arrow", [ends, arrow(it)].concat(), Some(it.source.unwrap_or(graph.id)))
            }
            Part::TreeNode(node) => match &node.kind {
                TreeNodeKind::Question(code) => {
                    ("question", vec![("question", code.clone()), ("note", node.note.clone())], None)
                }
                TreeNodeKind::Chance => {
                    ("chance node", vec![learning(node.learns()), ("note", node.note.clone())], None)
                }
                TreeNodeKind::Leaf { name, activity: does } => {
                    let marks = marks([(does.committed, "committed")]);
                    ("leaf", vec![("name", name.clone()), activity(does), marks, ("note", node.note.clone())], None)
                }
            },
            Part::Branch(it) => {
                let facets = vec![("answer", it.answer.label())];
                ("branch", facets, matches!(it.answer, Answer::Under(_) | Answer::Is(_)).then_some(it.from))
            }
            Part::RuleNode(node) => {
                let facets = [rules::node(&node.kind), vec![("note", node.note.clone())]].concat();
                (node.kind.noun(), facets, matches!(node.kind, RuleNodeKind::Rule(_)).then_some(graph.id))
            }
            Part::Wire(wire) => ("wire", rules::wire(wire), None),
        };
        let mut title = graph.title(part.id()).unwrap_or_default();
        if let Part::Branch(branch) = &part {
            title += &format!(" → {}", names(&[branch.to]));
        }
        all.push(Described {
            within: Some(graph.id),
            rivalry,
            ..Described::new(link_key(&part), noun, &title, facets)
        });
    }
}

/// A wire or a branch is known by what it joins, so one that is drawn again is no change, and one that is moved is two.
fn link_key(part: &Part) -> Id {
    match part {
        Part::Wire(wire) => Id::derived(format!("{}{}", wire.from, wire.to).as_bytes()),
        Part::Branch(branch) => Id::derived(format!("{}{}{}", branch.id, branch.from, branch.to).as_bytes()),
        _ => part.id(),
    }
}

fn state(state: &State) -> Vec<(&'static str, String)> {
    let (failed, deep) =
        (state.kind == StateKind::Final { failed: true }, state.kind == StateKind::History { deep: true });
    vec![
        ("entry steps", state.entry.clone()),
        activity(&state.activity),
        ("exit steps", state.exit.clone()),
        ("start steps", state.start.steps.clone()),
        marks([(state.activity.committed, "committed"), (failed, "failed"), (deep, "deep")]),
        learning(state.learns()),
        ("note", state.note.clone()),
    ]
}

fn arrow(arrow: &Arrow) -> Vec<(&'static str, String)> {
    let repeats = matches!(arrow.trigger, Trigger::When { repeat: true, .. });
    vec![
        ("label", arrow.label()),
        ("steps", arrow.steps.clone()),
        marks([
            (arrow.interrupt, "interrupt"),
            (arrow.suspend, "suspend"),
            (arrow.inside, "stay inside"),
            (repeats, "repeat"),
        ]),
        ("cooldown", arrow.cooldown.clone()),
        ("note", arrow.note.clone()),
    ]
}
