//! The largest things that Wits accepts. Each is refused at once, with its name and value.

/// Bytes in a project or an export.
pub const FILE_BYTES: u64 = 64 * 1024 * 1024;
/// Nodes in all the graphs of a project.
pub const NODES: usize = 50_000;
/// Rows in a table, under its header.
pub const TABLE_ROWS: usize = 1_000_000;
/// Levels of nested states, graphs, brackets or `if` steps.
pub const NESTING: usize = 64;
/// Cells along each side of a scene.
pub const SCENE_SIDE: u32 = 1024;
/// Records in a list sense.
pub const LIST_LENGTH: u32 = 4096;
/// Events in each of an agent's queues.
pub const QUEUE_LENGTH: u32 = 4096;
