//! What a saved agent holds. Everything goes by permanent id, and nothing by its place in a block, so that the form
//! outlives both edits of the brain and changes in the runtime's layouts.

pub(super) mod planner;

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::block::Time;
use crate::format::Id;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Whole {
    pub fingerprint: u64,
    pub brain: Id,
    pub life: Life,
    pub has_overflowed: bool,
    pub clock: Time,
    pub random: Option<i64>,
    pub nature: Option<u32>,
    pub last_ticket: u32,
    /// But for those that stand at the designer's default and that the brain does not write.
    pub values: Vec<(Id, Datum)>,
    pub timers: Vec<(Id, Time)>,
    pub lists: Vec<List>,
    pub sent: Vec<Queued>,
    pub posted: Vec<Queued>,
    pub cooldowns: Vec<(ItemInUse, Time)>,
    /// The rule that fired last in each use that asks.
    pub lasts: Vec<ItemInUse>,
    pub lessons: Vec<Lesson>,
    /// Each after those that it runs, so the last is the root's. It is flat so that no file can make decoding recurse.
    pub uses: Vec<Use>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Life {
    New,
    Running,
    Stopped,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Datum {
    Flag(bool),
    Number(f32),
    Option(Id),
    Point([f32; 3]),
    Entity(Option<u64>),
    Text(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct List {
    pub id: Id,
    pub records: usize,
    pub columns: Vec<(Id, Vec<Datum>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Queued {
    /// None for an event that the vocabulary lacks.
    pub event: Option<Id>,
    /// When a send is due, and its tag.
    pub delay: Option<(Time, u32)>,
    pub values: Option<Vec<(Id, Datum)>>,
}

/// What has been learned at one chance node.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Lesson {
    pub node: Id,
    /// Each with its factor, and its share of the last draw.
    pub links: Vec<(Id, f32, f32)>,
    /// The link last taken, and when.
    pub choice: Option<(Id, Time)>,
}

/// An arrow or a rule, the node that runs its graph, and how many uses before this one have both.
pub(super) type ItemInUse = (Id, Option<Id>, usize);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Use {
    pub graph: Id,
    pub locals: Vec<(Id, Datum)>,
    /// The [likeness](super::likeness) of each `happened` that is true.
    pub happened: Vec<u64>,
    pub body: Body,
    /// The states, leaves and rules that have begun an activity.
    pub activities: Vec<(Id, Activity)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Body {
    Machine(Machine),
    Tree(Tree),
    Rules(Rules),
    Behaviour(Behaviour),
    Net(Net),
    Planner(planner::Planner),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Machine {
    /// The active and suspended states, each before its children. The first is the machine itself.
    pub stays: Vec<Stay>,
    pub histories: Vec<(Id, Vec<Id>)>,
}

/// While a stay is suspended, or its use frozen, its times count from that moment.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Stay {
    pub state: Id,
    pub is_suspended: bool,
    pub entered: Option<Time>,
    pub arrows: Vec<(Id, Latch)>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Latch {
    Spent,
    HeldSince(Time),
    Drawn(Time),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Tree {
    pub leaf: Option<Id>,
    pub next_decision: Option<Time>,
    /// The branches that led to the leaf.
    pub path: Vec<Id>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Behaviour {
    /// Whether it failed, once a tree that runs once has ended.
    pub failed: Option<bool>,
    /// Each before those below it.
    pub running: Vec<(Id, Task)>,
    /// Whether each child of a running parallel failed, if it has ended.
    pub verdicts: Vec<(Id, bool)>,
    /// Whether each task failed when it was last tried.
    pub results: Vec<(Id, bool)>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Task {
    Plain,
    Action,
    RoundsLeft(u32),
    Deadline(Time),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Net {
    pub output: Option<Id>,
    pub next_decision: Option<Time>,
    /// What each neuron came to at the last decision.
    pub levels: Vec<(Id, f32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Rules {
    pub manner: Manner,
    pub truths: Vec<Id>,
    pub agenda: Vec<Id>,
    pub fired: Vec<Id>,
    pub busy: Vec<Id>,
    /// When each rule's inputs will have held for long enough.
    pub counts: Vec<(Id, Time)>,
    /// For each matching rule, at how many later moments others came to match.
    pub ages: Vec<(Id, u32)>,
    pub shunned: Option<Id>,
    /// But for those that are 0.
    pub degrees: Vec<(Id, f32)>,
}

/// What the sets of rules mean. They carry over between modes of one manner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Manner {
    Floor,
    Chain,
    Blend,
    Fuzzy,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Activity {
    pub likeness: u64,
    pub progress: Progress,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Progress {
    Ended { failed: bool },
    Waiting(Waiting),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Waiting {
    pub step: usize,
    pub heard: bool,
    pub deadlines: Vec<Time>,
    /// Its held actions, then the one that it waits for.
    pub calls: Vec<Call>,
    /// The position among the uses of the graph that it is running.
    pub inner: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Call {
    pub action: Id,
    pub stage: Stage,
    /// What the game was last told, if it is to be told of changes.
    pub arguments: Vec<Datum>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Stage {
    Unstarted,
    Running { ticket: u32 },
    Reported { failed: bool },
    Paused,
}

impl Whole {
    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.uses.iter().flat_map(|it| &it.activities).flat_map(|(_, activity)| match &activity.progress {
            Progress::Waiting(waiting) => &waiting.calls[..],
            Progress::Ended { .. } => &[],
        })
    }

    /// Visits every value, wherever it is kept.
    pub fn each_datum(&mut self, mut visit: impl FnMut(&mut Datum)) {
        let queued = self.sent.iter_mut().chain(&mut self.posted).flat_map(|it| it.values.iter_mut().flatten());
        self.values.iter_mut().chain(queued).for_each(|(_, datum)| visit(datum));
        self.lists.iter_mut().flat_map(|list| &mut list.columns).flat_map(|(_, cells)| cells).for_each(&mut visit);
        for graph in &mut self.uses {
            graph.locals.iter_mut().for_each(|(_, datum)| visit(datum));
            for (_, activity) in &mut graph.activities {
                if let Progress::Waiting(waiting) = &mut activity.progress {
                    waiting.calls.iter_mut().flat_map(|call| &mut call.arguments).for_each(&mut visit);
                }
            }
        }
    }
}
