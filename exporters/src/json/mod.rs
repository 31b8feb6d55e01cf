//! An export in words: what it holds, by name and as it was typed. Nothing loads it.

mod behaviour;
mod graphs;
mod machine;
mod net;
mod planner;
mod rules;
mod tree;

use graphs::{Json, Titles, Words};
use serde_json::{Value, json};
use wits_model::Body;
use wits_model::{Analysis, Entry, EntryKind, Field, Id, Project, Type, UpAxis, Variable, Variant};
use wits_runtime::Program;
use wits_runtime::tools::format::Preset;

/// How the text begins, spaces aside.
pub const START: &str = r#"{"wits":"export","#;

/// `program` is the project's export.
pub fn write(project: &Project, program: &Program) -> String {
    let brain = |brain: &&wits_model::Brain| named(brain.id, &brain.name, json!({"runs": project.title(brain.root)}));
    let analysis = Analysis::of(project);
    let positions = crate::compile::Positions::of(project, &analysis);
    let mut exported = positions.graphs.clone();
    exported.sort_by_key(|graph| (graph.order, graph.id));
    let graphs = exported.into_iter().map(|graph| {
        let nodes = positions.nodes(graph.id);
        let mut fields =
            kind(&graph.body).json(&Words { graph, analysis: &analysis, nodes, titles: Titles::of(graph, nodes) });
        fields["vocabulary"] = entries(project, Some(graph.id));
        named(graph.id, &graph.name, fields)
    });
    let mut export = json!({
        "wits": "export",
        "format": 1,
        "fingerprint": format!("{:016x}", program.fingerprint()),
        "up": if project.options.up == UpAxis::Y { "y" } else { "z" },
        "queue_length": project.options.queue_length,
        "brains": Vec::from_iter(project.brains.ordered().iter().map(brain)),
        "vocabulary": entries(project, None),
        "graphs": Vec::from_iter(graphs),
    });
    if !project.variants.is_empty() {
        export["variants"] = project.variants.ordered().into_iter().map(|it| variant(project, it)).collect();
    }
    format!("{export:#}\n")
}

fn kind(body: &Body) -> &dyn Json {
    match body {
        Body::Machine(it) => it,
        Body::Tree(it) => it,
        Body::Rules(it) => it,
        Body::Behaviour(it) => it,
        Body::Net(it) => it,
        Body::Planner(it) => it,
    }
}

/// An object that begins with an id and a name, and leaves out what is empty or off.
fn named(id: Id, name: &str, fields: Value) -> Value {
    let mut all = json!({"name": name, "id": id.to_string()});
    fields.as_object().into_iter().flatten().for_each(|(key, value)| all[key] = value.clone());
    brief(all)
}

fn brief(mut object: Value) -> Value {
    let says_nothing = |value: &Value| match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        _ => false,
    };
    object.as_object_mut().into_iter().for_each(|it| it.retain(|key, value| key == "default" || !says_nothing(value)));
    object
}

/// With the fewest digits that give this `f32` back.
fn number(number: f32) -> Value {
    number.to_string().parse().unwrap_or_default()
}

/// The values are those that are exported: within their settings' ranges, and without any that do not fit.
fn variant(project: &Project, variant: &Variant) -> Value {
    let values = project.vocabulary.ordered().into_iter().filter_map(|setting| {
        let given = *variant.values.get(&setting.id)?;
        let value = match crate::compile::preset(project, setting.id, given)? {
            Preset::Flag(flag) => json!(flag),
            Preset::Number(it) => number(it),
            Preset::Between(least, most) => json!({"between": [number(least), number(most)]}),
            Preset::Option(position) => {
                let Type::Choice(choice) = setting.kind.variable()?.ty() else { return None };
                json!(project.vocabulary.get(choice)?.kind.options().get(position as usize)?.name)
            }
            Preset::Point(point) => json!(point.map(number)),
        };
        Some((setting.name.clone(), value))
    });
    named(variant.id, &variant.name, json!({"values": Value::Object(values.collect())}))
}

fn entries(project: &Project, owner: Option<Id>) -> Value {
    let entries = project.vocabulary.ordered().into_iter().filter(|entry| entry.owner == owner);
    entries.map(|it| named(it.id, &it.name, entry(project, it))).collect()
}

fn entry(project: &Project, entry: &Entry) -> Value {
    let ty = |ty: Type| if let Type::Choice(id) = ty { json!({"choice": project.title(id)}) } else { json!(ty.noun()) };
    let field = |field: &Field| named(field.id, &field.name, json!({"type": ty(field.ty)}));
    let fields: Value = entry.kind.fields().iter().map(field).collect();
    let landings: Value = entry.kind.landings().iter().map(|id| project.title(*id)).collect();
    let kind = entry.kind.noun();
    match (&entry.kind, entry.kind.variable()) {
        (_, Some(variable)) => {
            let (default, range) = match variable {
                Variable::Flag(flag) => (json!(flag), None),
                Variable::Number { default, range, .. } => (number(*default), *range),
                Variable::Choice { .. } => (json!(variable.starting_value(project)), None),
                Variable::Point(point) => (json!(point.map(number)), None),
                Variable::Entity => (Value::Null, None),
            };
            let range = range.map(|range| [range.min, range.max].map(number));
            json!({"kind": kind, "type": ty(variable.ty()), "default": default, "range": range})
        }
        (EntryKind::List(list), _) => json!({"kind": kind, "most": list.most, "columns": fields}),
        (EntryKind::Formula(code), _) => json!({"kind": kind, "value": code.trim()}),
        (EntryKind::Choice(options), _) => {
            let options = options.iter().map(|option| named(option.id, &option.name, Value::Null));
            json!({"kind": kind, "options": Vec::from_iter(options)})
        }
        (EntryKind::Action(action), _) => {
            json!({"kind": kind, "lasting": action.lasting, "parameters": fields, "reports": landings})
        }
        _ => json!({"kind": kind, "carries": landings}),
    }
}
