//! Brings an older file up to the present format.
//!
//! A new optional field needs no migration. Any other change to the saved types does: add a module `v1_to_v2` that
//! rewrites the JSON, list its function here, and freeze files of the new format as `frozen/README.md` says.

use serde_json::Value;

/// The migration at index `n` turns format `n + 1` into format `n + 2`.
const MIGRATIONS: &[fn(&mut Value)] = &[];

/// The format that this release writes.
pub const FORMAT: u64 = MIGRATIONS.len() as u64 + 1;

pub(super) fn upgrade(mut file: Value, format: u64) -> Value {
    for (_, migrate) in (1..).zip(MIGRATIONS).filter(|(from, _)| *from >= format) {
        migrate(&mut file);
    }
    file
}
