//! What every kind of graph is put into words with.

use foldhash::HashMap;
use serde_json::{Value, json};
use wits_model::tree::Decides;
use wits_model::{Analysis, Graph, Id, Learning};

use super::number;

/// What each node is called where another refers to it. Those that share a title have their ids after it.
pub(crate) struct Titles(HashMap<Id, String>);

/// A graph that is being put into words.
pub(crate) struct Words<'a> {
    pub graph: &'a Graph,
    pub analysis: &'a Analysis,
    /// Those that are exported.
    pub nodes: &'a [Id],
    pub titles: Titles,
}

/// What the JSON export asks of a kind of graph.
pub(crate) trait Json {
    fn json(&self, graph: &Words) -> Value;
}

impl Titles {
    pub fn of(graph: &Graph, nodes: &[Id]) -> Self {
        let mut owners: HashMap<String, Vec<Id>> = HashMap::default();
        for (id, title) in nodes.iter().filter_map(|id| Some((*id, graph.body.title(*id)?))) {
            owners.entry(title).or_default().push(id);
        }
        let titles = owners.iter().flat_map(|(title, ids)| {
            ids.iter().map(move |id| (*id, if ids.len() == 1 { title.clone() } else { format!("{title} ({id})") }))
        });
        Self(titles.collect())
    }

    pub fn one(&self, id: Id) -> &str {
        self.0.get(&id).map_or("", String::as_str)
    }

    pub fn all(&self, ids: &[Id]) -> Value {
        ids.iter().map(|id| self.one(*id)).collect()
    }
}

/// One to a line of the file, so that a diff shows which changed.
pub(super) fn lines(code: &str) -> Value {
    code.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

pub(super) fn learning(Learning { rate, least, most, remembers }: Learning) -> Value {
    json!({"rate": number(rate), "least": number(least), "most": number(most), "remembers": number(remembers)})
}

pub(super) fn decides(decides: &Decides) -> String {
    match decides {
        Decides::EveryTick => "every tick".to_owned(),
        Decides::Every(interval) => format!("every {}", interval.trim()),
        Decides::Once => "once".to_owned(),
    }
}
