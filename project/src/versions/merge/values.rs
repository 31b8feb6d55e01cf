//! A three-way merge of the saved form's JSON.

use serde_json::{Map, Value};
use wits_model::Id;

/// The keys whose value is one of several variants, which only merge with the same variant.
const VARIANTS: &[&str] = &[
    "kind",
    "trigger",
    "answer",
    "decides",
    "logic",
    "type",
    "sense",
    "memory",
    "setting",
    "parameter",
    "other",
    "nature",
    "death",
    "stand_in",
];
const LINES: &[&str] = &["entry", "exit", "activity", "steps", "text"];
/// Under these, either side's value is as good as the other's.
const QUIET: &[&str] = &["layout", "table", "waivers", "names"];
const QUIET_IN_COMMENTS: &[&str] = &["at", "width", "height", "colour"];
/// The tables whose order decides what a brain does.
const RANKED: &[&str] = &["states", "arrows", "nodes", "branches"];

/// Base, ours and theirs. None where a version has no such key.
type Versions<'a> = [Option<&'a Value>; 3];

/// A value that both sides changed. The merge has ours; or where one side deleted an item, the other's.
pub(super) struct Clash {
    pub path: Vec<String>,
    pub ours: Value,
    pub theirs: Value,
}

#[derive(Default)]
pub(super) struct Merger {
    path: Vec<String>,
    pub clashes: Vec<Clash>,
}

impl Merger {
    pub fn merged(&mut self, versions: Versions) -> Option<Value> {
        let [base, ours, theirs] = versions;
        if ours == theirs || theirs == base {
            return ours.cloned();
        } else if ours == base {
            return theirs.cloned();
        }
        let key = self.path.last().cloned().unwrap_or_default();
        let is_item = key.parse::<Id>().is_ok() && !is_of_a_variant(&self.path);
        let kept = if is_item { ours.or(theirs) } else { ours };
        if is_item && (ours.is_none() || theirs.is_none()) {
            if !self.is_quiet() && kept.map(substance) == base.map(substance) {
                return None;
            }
        } else if !is_of_a_variant(&self.path)
            && let Some(merged) = self.in_parts(&key, versions)
        {
            return Some(merged);
        }
        if !self.is_quiet() {
            let [ours, theirs] = [ours, theirs].map(|side| side.cloned().unwrap_or_default());
            self.clashes.push(Clash { path: self.path.clone(), ours, theirs });
        }
        kept.cloned()
    }

    fn is_quiet(&self) -> bool {
        match &self.path.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [.., table, _, "order"] => !RANKED.contains(table),
            [.., "comments", _, key] => QUIET_IN_COMMENTS.contains(key),
            path => path.iter().any(|key| QUIET.contains(key)),
        }
    }

    /// None if the value has no parts that could be merged apart.
    fn in_parts(&mut self, key: &str, versions: Versions) -> Option<Value> {
        let present = || versions.into_iter().flatten();
        if present().all(Value::is_object) {
            let variant = |it: Option<&Value>| it?.as_object()?.keys().next().cloned();
            let is_variant = VARIANTS.contains(&key) || matches!(&self.path[..], [table, _] if table == "bindings");
            let is_mixed = is_variant && versions.iter().any(|it| variant(*it) != variant(versions[1]));
            let is_half_gone = matches!(key, "player" | "post" | "offer" | "level_of_detail") && present().count() < 3;
            let is_export = matches!(&self.path[..], [table, _] if table == "exports");
            let is_half_gone = is_half_gone || (is_export && versions[1..].contains(&None));
            return (!is_mixed && !is_half_gone).then(|| self.members(versions).into());
        }
        let lists = versions.map(|it| it.and_then(Value::as_array).map_or(&[][..], Vec::as_slice));
        if !present().all(Value::is_array) {
            None
        } else if self.path.first().is_some_and(|first| first == "waivers") {
            Some(lists[1].iter().chain(lists[2]).cloned().collect())
        } else if LINES.contains(&key) {
            lines(lists)
        } else if key == "ground" {
            ground(lists)
        } else if lists.iter().copied().flatten().all(|item| item["id"].is_string()) {
            let keyed = |item: &Value| (item["id"].as_str().unwrap_or_default().to_owned(), item.clone());
            let tables = lists.map(|list| Value::Object(list.iter().map(keyed).collect()));
            Some(self.members(tables.each_ref().map(Some)).into_values().collect())
        } else {
            None
        }
    }

    fn members(&mut self, versions: Versions) -> Map<String, Value> {
        let keys =
            |side: usize| Vec::from_iter(versions[side].and_then(Value::as_object).into_iter().flat_map(Map::keys));
        let has = |side: usize, key: &String| versions[side].is_some_and(|it| it.get(key).is_some());
        // Options and parameters have an order, which follows whichever side has changed it.
        let shared = |side, other| Vec::from_iter(keys(side).into_iter().filter(|key| has(other, key)));
        let [leader, other] =
            if shared(2, 0) != shared(0, 2) && shared(1, 0) == shared(0, 1) { [2, 1] } else { [1, 2] };
        let mut members = Map::new();
        for key in keys(leader).into_iter().chain(keys(other).into_iter().filter(|key| !has(leader, key))) {
            self.path.push(key.clone());
            members.extend(self.merged(versions.map(|it| it?.get(key))).map(|value| (key.clone(), value)));
            self.path.pop();
        }
        members
    }
}

/// Whether this is the path of what a variant gives one setting. That is one value, though its key is an id.
pub(super) fn is_of_a_variant(path: &[String]) -> bool {
    matches!(path, [table, _, values, _] if table == "variants" && values == "values")
}

/// An item without what only says where it is shown, which is not worth keeping it for.
fn substance(item: &Value) -> Value {
    let mut item = item.clone();
    item.as_object_mut()
        .into_iter()
        .for_each(|it| it.retain(|key, _| !["layout", "table", "order", "at"].contains(&key.as_str())));
    item
}

fn lines(lists: [&[Value]; 3]) -> Option<Value> {
    let [base, ours, theirs] =
        lists.map(|list| list.iter().filter_map(Value::as_str).flat_map(|line| [line, "\n"]).collect::<String>());
    Some(diffy::merge(&base, &ours, &theirs).ok()?.split_terminator('\n').collect())
}

/// Cell by cell, if neither side has resized it.
fn ground(lists: [&[Value]; 3]) -> Option<Value> {
    let [base, ours, theirs] = lists.map(|list| list.iter().filter_map(Value::as_str).collect::<Vec<_>>());
    let size = |rows: &[&str]| (rows.len(), rows.first().map(|row| row.len()));
    let row = |y: usize| {
        let cells = base[y].chars().zip(ours[y].chars()).zip(theirs[y].chars());
        cells.map(|((base, ours), theirs)| if ours == base { theirs } else { ours }).collect::<String>()
    };
    (size(&base) == size(&ours) && size(&base) == size(&theirs)).then(|| (0..base.len()).map(row).collect())
}
