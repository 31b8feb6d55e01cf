//! How the logic of two versions of a project differs, in words.

use std::collections::{BTreeMap, HashMap};

use wits_model::{Id, Project, capitalised};

use super::facets::{self, Described};
use super::merge::renamed;

/// Facets that an item's title gives already.
const IN_TITLE: &[&str] = &["name", "source", "target", "question", "condition", "answer", "path"];

/// One sentence for each change. Places, colours, bends and comments are left out.
pub fn diff(old: &Project, new: &Project) -> Vec<String> {
    let (old_names, new_names) = (old.names(), new.names());
    let renames = new_names.iter().filter(|(id, name)| old_names.get(id).is_some_and(|old| old != *name));
    let renames: BTreeMap<Id, String> = renames.map(|(id, name)| (*id, name.clone())).collect();
    // With the renames made first, the code that only followed them is no different.
    let (before, after) = (facets::all(&renamed(old, &renames)), facets::all(new));
    let [was, is] = [&before, &after].map(|all| all.iter().map(|item| (item.id, item)).collect::<HashMap<_, _>>());
    let place = |item: &Described| {
        let within = item.within.and_then(|id| is.get(&id).or(was.get(&id)));
        within.map(|it| format!("{}: ", it.title)).unwrap_or_default()
    };
    let sentence = |item: &Described, text: String| match place(item) {
        place if place.is_empty() => format!("{}.", capitalised(&text)),
        place => format!("{place}{text}."),
    };

    let mut changes = Vec::new();
    for (id, name) in &renames {
        let text = |noun: &str| format!("renamed {noun}{} to {name}", old_names[id]);
        changes.push(
            is.get(id).map_or(format!("R{}.", &text("")[1..]), |it| sentence(it, text(&format!("the {} ", it.noun)))),
        );
    }
    changes.sort();
    let is_gone = |item: &&Described| !is.contains_key(&item.id) && item.within.is_none_or(|id| is.contains_key(&id));
    changes.extend(before.iter().filter(is_gone).map(|item| sentence(item, format!("removed {}", called(item)))));
    for item in &after {
        match was.get(&item.id) {
            None => changes.push(sentence(item, added(item))),
            Some(old) => changes.extend(changed(old, item).into_iter().map(|text| sentence(item, text))),
        }
    }
    let reordered = overtakings(&before, &after, &is);
    changes.extend(
        reordered.map(|(item, other)| sentence(item, format!("{} now comes before {}", called(item), called(other)))),
    );
    changes
}

fn called(item: &Described) -> String {
    format!("the {} {}", item.noun, item.title).trim_end().to_owned()
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.lines().map(str::trim).collect::<Vec<_>>().join("; "))
}

fn added(item: &Described) -> String {
    let facets = item.facets.iter().filter(|(name, _)| !IN_TITLE.contains(name));
    let facets: Vec<String> = facets.map(|(name, text)| format!("{name} {}", quoted(text))).collect();
    format!("added {}{}{}", called(item), if facets.is_empty() { "" } else { ", with " }, facets.join(", "))
}

fn changed(old: &Described, new: &Described) -> Vec<String> {
    let find = |item: &Described, name: &str| item.facets.iter().find(|it| it.0 == name).map(|it| quoted(&it.1));
    let mut texts = Vec::from_iter((old.noun != new.noun).then(|| format!("made {} a {}", called(old), new.noun)));
    let lost = old.facets.iter().filter(|(name, _)| find(new, name).is_none());
    for (name, _) in new.facets.iter().chain(lost) {
        texts.push(match (find(old, name), find(new, name)) {
            (Some(old), Some(now)) if old == now => continue,
            (Some(old), Some(now)) => format!("changed the {name} of {} from {old} to {now}", called(new)),
            (Some(old), None) => format!("removed the {name} {old} from {}", called(new)),
            (None, now) => format!("gave {} the {name} {}", called(new), now.unwrap_or_default()),
        });
    }
    texts
}

/// Each item that stands just before a rival that it used to come after.
fn overtakings<'a>(
    before: &[Described],
    after: &'a [Described],
    is: &HashMap<Id, &Described>,
) -> impl Iterator<Item = (&'a Described, &'a Described)> {
    let stayed =
        before.iter().enumerate().filter(|(_, it)| is.get(&it.id).is_some_and(|now| now.rivalry == it.rivalry));
    let turns: HashMap<Id, usize> = stayed.map(|(turn, item)| (item.id, turn)).collect();
    let mut last: HashMap<(Id, &str), (&Described, usize)> = HashMap::new();
    after.iter().filter_map(move |item| {
        let turn = *turns.get(&item.id)?;
        let (earlier, its_turn) = last.insert((item.rivalry?, item.noun), (item, turn))?;
        (its_turn > turn).then_some((earlier, item))
    })
}
