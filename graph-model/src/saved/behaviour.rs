//! Behaviour trees.

use super::mirror::{Items, Mirror, SavedActivity, mirror};
use crate::base::Id;
use crate::data::graph::behaviour::{Behaviour, Needs, Stem, Task, TaskKind};

mirror! {
    struct SavedBehaviour "BehaviourTree" "a behaviour tree" of Behaviour {}
    optional { once: bool, tasks: Items<SavedTask>, stems: Items<SavedStem> }
}

mirror! {
    item SavedTask "Task" "a task" of Task { kind: SavedKind } optional { name: String, note: String }
}

mirror! {
    enum SavedKind "TaskKind" of TaskKind {
        Sequence { reactive: bool },
        Selector { reactive: bool },
        Random,
        Parallel { needs: SavedNeeds },
        Condition(code: String),
        Action(activity: SavedActivity),
        Invert,
        Repeat(times: String),
        Retry(times: String),
        Timeout(time: String),
        Cooldown(time: String),
        Force { fails: bool },
    }
}

mirror! {
    enum SavedNeeds "Needs" of Needs { All, Any, AtLeast(count: u32) }
}

mirror! {
    item SavedStem "Stem" "a stem" of Stem { from: Id, to: Id } optional { weight: String }
}
