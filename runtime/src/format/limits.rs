//! The most that an export may ask of a game's memory, stack and time.

use super::Id;
use crate::LoadError;

pub(crate) struct Limit {
    pub what: &'static str,
    pub most: usize,
}

pub(crate) const FILE_BYTES: Limit = Limit { what: "bytes in an export", most: 64 << 20 };
pub(crate) const AGENT_BYTES: Limit = Limit { what: "bytes in one agent", most: 1 << 20 };
pub(crate) const RECORDS: Limit = Limit { what: "records in a list", most: 4096 };
pub(crate) const QUEUE: Limit = Limit { what: "events in a queue", most: 4096 };
pub(crate) const STATE_LEVELS: Limit = Limit { what: "levels of nested states", most: 64 };
#[cfg(feature = "behaviour-tree")]
pub(crate) const TASK_LEVELS: Limit = Limit { what: "levels of nested tasks", most: 64 };
pub(crate) const GRAPH_LEVELS: Limit = Limit { what: "levels of graphs that run graphs", most: 64 };
pub(crate) const LEVELS: Limit = Limit { what: "levels of states and graphs together", most: 512 };
pub(crate) const EXPRESSION_LEVELS: Limit = Limit { what: "levels in an expression with its formulas", most: 256 };
pub(crate) const EXPRESSION_WORK: Limit =
    Limit { what: "operations in an expression with its formulas and lists", most: 1 << 22 };
pub(crate) const FILTERS: Limit = Limit { what: "filters on a rule graph", most: 16 };
pub(crate) const SETS: Limit = Limit { what: "sets of a fuzzy output", most: 64 };
pub(crate) const TALLIES: Limit =
    Limit { what: "nodes and arrows in a brain, counting each use of a graph", most: 1 << 22 };

impl Limit {
    pub fn check(&self, found: usize) -> Result<(), LoadError> {
        self.check_for(None, found)
    }

    pub fn check_for(&self, item: impl Into<Option<Id>>, found: usize) -> Result<(), LoadError> {
        if found <= self.most {
            return Ok(());
        }
        Err(LoadError::TooLarge { what: self.what, limit: self.most, item: item.into().map(u64::from) })
    }
}
