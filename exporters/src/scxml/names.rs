//! Wits names may be any text. SCXML's may not.

use foldhash::{HashMap, HashSet};
use wits_model::Id;

/// Words that ECMAScript or SCXML has a use for.
const RESERVED: &str = "In Infinity Math NaN _event _ioprocessors _name _sessionid _x arguments await break case \
    catch class const continue debugger default delete do else enum eval export extends false finally for function if \
    implements import in instanceof interface let new null package private protected public return static super switch \
    this throw true try typeof undefined var void while with yield";

/// The names of one namespace, all different.
#[derive(Default)]
pub(super) struct Names {
    given: HashMap<Id, String>,
    taken: HashSet<String>,
}

impl Names {
    /// A name that can stay as it is has first claim.
    pub fn of(items: &[(Id, &str)], spell: fn(&str) -> String) -> Self {
        let mut names = Self::default();
        let (fine, odd): (Vec<_>, Vec<_>) = items.iter().copied().partition(|(_, name)| spell(name) == *name);
        for (id, name) in fine.into_iter().chain(odd) {
            let name = names.claim(&spell(name), id);
            names.given.insert(id, name);
        }
        names
    }

    /// `wanted`, or if that is taken, a name like it that `maker` sets apart.
    pub fn claim(&mut self, wanted: &str, maker: Id) -> String {
        let mut name = wanted.to_owned();
        while !self.taken.insert(name.clone()) {
            name = format!("{name}_{maker}");
        }
        name
    }

    pub fn get(&self, id: Id) -> Option<&str> {
        self.given.get(&id).map(String::as_str)
    }
}

pub(super) fn event(name: &str) -> String {
    name.replace(|c: char| !(unicode_ident::is_xid_continue(c) || matches!(c, '.' | '-' | ':')), "_")
}

pub(super) fn xml_id(name: &str) -> String {
    with_start(event(name).replace(':', "_"))
}

pub(super) fn variable(name: &str) -> String {
    let name = with_start(name.replace(|c| !(unicode_ident::is_xid_continue(c) || c == '$'), "_"));
    if RESERVED.split(' ').any(|word| word == name) { name + "_" } else { name }
}

fn with_start(name: String) -> String {
    let starts_well = name.starts_with(|c| unicode_ident::is_xid_start(c) || matches!(c, '_' | '$'));
    if starts_well { name } else { format!("_{name}") }
}
