//! Merges two versions of a project by id. Renames go first, so that code on one side follows a rename on the other.

mod values;

use std::collections::BTreeMap;

use serde_json::Value;
use values::{Clash, Merger};
use wits_model::saved::{self, ReadError};
use wits_model::{Edit, Graph, Id, OtherSide, Project};

use super::facets;

pub struct Merged {
    pub project: Project,
    /// What was decided without asking.
    pub remarks: Vec<String>,
    /// What the designer has to decide. Each is a warning in the project too.
    pub conflicts: Vec<String>,
}

pub fn merge(base: &Project, ours: &Project, theirs: &Project) -> Result<Merged, ReadError> {
    let mut remarks = Vec::new();
    let theirs = apart_from(base, ours, theirs, &mut remarks);
    let mut undecided = Vec::new();
    let (was, our_names, their_names) = (base.names(), ours.names(), theirs.names());
    let mut names = BTreeMap::new();
    for (id, old) in &was {
        let [our, their] = [&our_names, &their_names].map(|names| names.get(id).filter(|name| *name != old));
        if let Some((our, their)) = our.zip(their).filter(|(our, their)| our != their) {
            let message = format!("Both sides of a merge renamed {old}: ours to {our}, and theirs to {their}.");
            undecided.push((Some(*id), message, OtherSide::Name(their.clone())));
        }
        names.extend(our.or(their).map(|name| (*id, name.clone())));
    }

    let [base, ours, theirs] = [base, ours, &theirs].map(|version| saved::to_json(&renamed(version, &names)));
    let mut merger = Merger::default();
    let mut project = saved::from_json(merger.merged([Some(&base), Some(&ours), Some(&theirs)]).unwrap_or_default())?;
    project.graphs.update(|_| true, Graph::prune);
    undecided.extend(merger.clashes.into_iter().map(|clash| worded(&project, clash)));
    let conflicts = undecided.iter().map(|(_, message, _)| message.clone()).collect();
    undecided.into_iter().for_each(|(item, message, other)| project.add_conflict(item, message, other));
    Ok(Merged { project, remarks, conflicts })
}

/// Their version, changed so that nothing new in it has the name of something new in ours.
fn apart_from(base: &Project, ours: &Project, theirs: &Project, remarks: &mut Vec<String>) -> Project {
    let mut theirs = theirs.clone();
    let words =
        |project: &Project, id: Id| project.vocabulary.get(id).map(|entry| facets::entry(project, entry).facets);
    let mut twins = theirs.twins_in(ours, |entry| !base.vocabulary.contains(entry.id));
    twins.retain(|their, our| {
        their != our && !base.vocabulary.contains(*their) && words(&theirs, *their) == words(ours, *our)
    });
    theirs.relink_entries(&twins);
    for (their, our) in twins {
        if let Some(entry) = ours.vocabulary.get(our).filter(|_| theirs.vocabulary.remove(their)) {
            theirs.vocabulary.put(entry.clone());
        }
    }

    let (was, our_names, their_names) = (base.names(), ours.names(), theirs.names());
    let both_new =
        |their: Id, our: Id| was.get(&their) != their_names.get(&their) && was.get(&our) != our_names.get(&our);
    for rename in theirs.renames_to_avoid(ours, both_new) {
        if let (Edit::Rename { item, name }, Ok(edited)) = (&rename, theirs.edited([rename.clone()])) {
            remarks.push(format!("Both sides used the new name {}. Theirs is now called {name}.", their_names[item]));
            theirs = edited;
        }
    }
    theirs
}

/// The project with as many of these names as it can take, and its code following them.
pub(crate) fn renamed(project: &Project, names: &BTreeMap<Id, String>) -> Project {
    let now = project.names();
    let due = || names.iter().filter(|(id, name)| now.get(id).is_some_and(|now| now != *name));
    let renames = || due().map(|(item, name)| Edit::Rename { item: *item, name: name.clone() });
    // Names that change places have to go all at once.
    project.edited(renames()).unwrap_or_else(|_| {
        renames().fold(project.clone(), |project, rename| project.edited([rename]).unwrap_or(project))
    })
}

fn worded(project: &Project, Clash { path, ours, theirs }: Clash) -> (Option<Id>, String, OtherSide) {
    let mut ids = path.iter().rev().filter_map(|key| key.parse::<Id>().ok());
    let setting = values::is_of_a_variant(&path).then(|| ids.next()).flatten();
    let item = ids.find(|id| project.title(*id).is_some());
    let title = item.and_then(|item| project.title(item)).unwrap_or("the project".to_owned());
    let last = path.last().cloned().unwrap_or_default();
    // A binding's key is its entry's id, and says nothing of that entry's being there.
    let last = if path.len() == 2 && path[0] == "bindings" { "binding".to_owned() } else { last };
    let last = setting.map_or(last, |setting| format!("value for {}", project.name_of(setting)));
    if let Ok(deleted) = last.parse::<Id>() {
        let [kept, deleter] = if ours.is_null() { ["theirs", "ours"] } else { ["ours", "theirs"] };
        let what = if item == Some(deleted) { title } else { format!("a part of {title}") };
        let other =
            if item == Some(deleted) { OtherSide::Deletion } else { OtherSide::Value { path, value: Value::Null } };
        return (item, format!("In a merge, {deleter} deleted {what} and {kept} changed it. It was kept."), other);
    }
    let [our, their] = [&ours, &theirs].map(|value| in_words(project, value));
    let facet = match last.as_str() {
        "to" => "target",
        "from" => "source",
        "parent" => "container",
        "entry" => "entry steps",
        "exit" => "exit steps",
        "default" => "starting value",
        "on" => "event",
        "level_of_detail" => "level of detail",
        other if path.len() == 2 && path[0] == "exports" => &format!("export {other}"),
        other => other,
    };
    let message = format!(
        "Both sides of a merge changed the {facet} of {title}. Ours, which it has now: {our}. Theirs: {their}."
    );
    (item, message, OtherSide::Value { path, value: theirs })
}

fn in_words(project: &Project, value: &Value) -> String {
    const LONGEST: usize = 200;
    let text = match value {
        Value::Null => "none".to_owned(),
        Value::String(text) => text.parse().ok().and_then(|id| project.title(id)).unwrap_or_else(|| text.clone()),
        Value::Array(items) => items.iter().map(|item| in_words(project, item)).collect::<Vec<_>>().join("; "),
        Value::Object(members) => {
            members.iter().map(|(key, it)| format!("{key} {}", in_words(project, it))).collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    };
    text.char_indices().nth(LONGEST).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
}
