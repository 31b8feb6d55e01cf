//! Opens a file in which a merge, or a copy by hand, has left two items with one id. Both are kept: the later gets a
//! new id, and a warning.

use std::fmt;

use foldhash::{HashMap, HashSet};
use serde::de::{self, MapAccess, SeqAccess};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::{ReadError, parse};
use crate::base::Id;
use crate::data::graph::Graph;
use crate::data::{OtherSide, Project};

/// The objects whose keys bring items into being. Other objects with ids as keys only say more about an item.
const TABLES: &[&str] = &[
    "vocabulary",
    "brains",
    "graphs",
    "scenes",
    "states",
    "arrows",
    "nodes",
    "branches",
    "wires",
    "tasks",
    "stems",
    "neurons",
    "comments",
    "agents",
    "objects",
    "routes",
    "zones",
    "cues",
    "attributes",
    "kinds",
    "meetings",
    "tests",
    "variants",
    "experiments",
    "plays",
    "libraries",
    "remnants",
    "conflicts",
];

pub(super) fn has_any(project: &Project) -> bool {
    let of_graph = |graph: &Graph| graph.body.ids().into_iter().chain(graph.comments.ids()).collect::<Vec<_>>();
    let mut ids = project.graphs.iter().flat_map(of_graph).chain(project.listed());
    let mut seen = HashSet::default();
    !ids.all(|id| seen.insert(id))
}

pub(super) fn read_apart(text: &str, read: impl Fn(Value) -> Result<Project, ReadError>) -> Result<Project, ReadError> {
    let mut sorter = Sorter::default();
    let file = sorter.sorted(parse(text)?, "")?;
    let mut project = read(file)?;
    for (old, new) in sorter.renewed {
        let Some((first, _)) = project.title(old).zip(project.title(new)) else { continue };
        let message = format!("This had the same id as {first}, which keeps whatever led to that id. Both were kept.");
        project.add_conflict(Some(new), message, OtherSide::Deletion);
    }
    Ok(project)
}

/// JSON whose objects may have a key twice.
#[derive(PartialEq)]
enum Json {
    Object(Vec<(String, Json)>),
    Other(Value),
}

#[derive(Default)]
struct Sorter {
    seen: HashSet<Id>,
    /// Each id that was met again, with its replacement.
    renewed: Vec<(Id, Id)>,
}

impl Sorter {
    fn sorted(&mut self, json: Json, name: &str) -> Result<Value, ReadError> {
        let members = match json {
            Json::Other(value) => return Ok(value),
            Json::Object(members) => members,
        };
        let (mut object, mut first_of) = (Map::new(), HashMap::default());
        let is_repeat: Vec<bool> = (members.iter())
            .map(|(key, member)| first_of.insert(key.to_lowercase(), member).is_some_and(|earlier| earlier == member))
            .collect();
        for ((key, member), _) in members.into_iter().zip(is_repeat).filter(|(_, is_repeat)| !is_repeat) {
            match key.parse::<Id>() {
                Ok(id) if TABLES.contains(&name) => {
                    let (id, first) = (self.unused(id), self.renewed.len());
                    let mut item = self.sorted(member, "")?;
                    if name == "graphs" {
                        self.follow(&mut item, first);
                    }
                    object.insert(id.to_string(), item);
                }
                Ok(id) => _ = object.insert(id.to_string(), self.sorted(member, "")?),
                Err(_) if object.contains_key(&key) => {
                    return Err(ReadError::new(format!("\"{key}\" is given twice. Keep one.")));
                }
                Err(_) => _ = object.insert(key.clone(), self.sorted(member, &key)?),
            }
        }
        Ok(object.into())
    }

    fn unused(&mut self, id: Id) -> Id {
        let mut unused = id;
        while !self.seen.insert(unused) {
            unused = Id::derived(&unused.to_bits().to_le_bytes());
        }
        self.renewed.extend((unused != id).then_some((id, unused)));
        unused
    }

    /// Where a graph's part shared its id with something outside that graph, the graph's links follow it to its new id.
    fn follow(&self, graph: &mut Value, first: usize) {
        let bodies = graph["logic"].as_object().into_iter().flat_map(Map::values).filter_map(Value::as_object);
        let own: HashSet<&String> =
            bodies.flat_map(Map::values).filter_map(Value::as_object).flat_map(Map::keys).collect();
        let moved = self.renewed[first..].iter().map(|(old, new)| (old.to_string(), new.to_string()));
        let moved: HashMap<String, String> = moved.filter(|(old, _)| !own.contains(old)).collect();
        replace(graph, &moved);
    }
}

fn replace(value: &mut Value, ids: &HashMap<String, String>) {
    let replaced = |id: String| ids.get(&id).cloned().unwrap_or(id);
    match value {
        Value::String(text) => *text = replaced(std::mem::take(text)),
        Value::Array(items) => items.iter_mut().for_each(|item| replace(item, ids)),
        Value::Object(members) => {
            *members = std::mem::take(members).into_iter().map(|(key, member)| (replaced(key), member)).collect();
            members.values_mut().for_each(|member| replace(member, ids));
        }
        _ => {}
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(JsonVisitor)
    }
}

struct JsonVisitor;

macro_rules! scalars {
    ($($method:ident: $scalar:ty),+) => {$(
        fn $method<E: de::Error>(self, value: $scalar) -> Result<Json, E> {
            Ok(Json::Other(value.into()))
        }
    )+};
}

impl<'de> de::Visitor<'de> for JsonVisitor {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E: de::Error>(self) -> Result<Json, E> {
        Ok(Json::Other(Value::Null))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Json, A::Error> {
        Value::deserialize(de::value::SeqAccessDeserializer::new(list)).map(Json::Other)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Json, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Json::Object)
    }
}
