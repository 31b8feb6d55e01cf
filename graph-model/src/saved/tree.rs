//! Decision trees.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::by_id::{ById, SavedItem};
use super::learning::SavedLearning;
use super::mirror::{Mirror, mirror};
use super::scalars::{Lines, is_default};
use crate::base::{Id, Order};
use crate::data::graph::Activity;
use crate::data::graph::tree::{Answer, Branch, Decides, Tree, TreeNode, TreeNodeKind};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a decision tree")]
#[schemars(rename = "Tree")]
pub(super) struct SavedTree {
    #[serde(default, skip_serializing_if = "is_default")]
    decides: SavedDecides,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    nodes: ById<SavedNode>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    branches: ById<SavedBranch>,
}

mirror! {
    #[derive(Default)]
    enum SavedDecides "Decides" of Decides { #[default] EveryTick, Every(interval: String), Once }
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a node of a tree")]
#[schemars(rename = "TreeNode")]
struct SavedNode {
    order: i64,
    kind: SavedKind,
    #[serde(default, skip_serializing_if = "is_default")]
    learning: Option<SavedLearning>,
    #[serde(default, skip_serializing_if = "is_default")]
    note: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "TreeNodeKind")]
enum SavedKind {
    Question(String),
    Chance,
    Leaf {
        name: String,
        #[serde(default, skip_serializing_if = "is_default")]
        activity: Lines,
        #[serde(default, skip_serializing_if = "is_default")]
        committed: bool,
    },
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a branch")]
#[schemars(rename = "Branch")]
struct SavedBranch {
    order: i64,
    from: Id,
    to: Id,
    answer: SavedAnswer,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "Answer")]
enum SavedAnswer {
    Yes,
    No,
    Is(String),
    Under(String),
    Otherwise,
    Weight(String),
}

impl From<&Tree> for SavedTree {
    fn from(Tree { decides, nodes, branches }: &Tree) -> Self {
        Self { decides: Mirror::save(decides), nodes: ById::of(nodes), branches: ById::of(branches) }
    }
}

impl From<SavedTree> for Tree {
    fn from(SavedTree { decides, nodes, branches }: SavedTree) -> Self {
        Self { decides: decides.load(), nodes: nodes.into_table(), branches: branches.into_table() }
    }
}

impl SavedItem for SavedNode {
    type Item = TreeNode;

    fn of(TreeNode { id: _, order, note, kind, learning }: &TreeNode) -> Self {
        let kind = match kind.clone() {
            TreeNodeKind::Question(code) => SavedKind::Question(code),
            TreeNodeKind::Chance => SavedKind::Chance,
            TreeNodeKind::Leaf { name, activity: Activity { code, committed } } => {
                SavedKind::Leaf { name, activity: Lines(code), committed }
            }
        };
        Self { order: order.0, kind, learning: Mirror::save(learning), note: note.clone() }
    }

    fn into_item(self, id: Id) -> TreeNode {
        let kind = match self.kind {
            SavedKind::Question(code) => TreeNodeKind::Question(code),
            SavedKind::Chance => TreeNodeKind::Chance,
            SavedKind::Leaf { name, activity: Lines(code), committed } => {
                TreeNodeKind::Leaf { name, activity: Activity { code, committed } }
            }
        };
        TreeNode { id, order: Order(self.order), note: self.note, kind, learning: self.learning.load() }
    }
}

impl SavedItem for SavedBranch {
    type Item = Branch;

    fn of(Branch { id: _, order, from, to, answer }: &Branch) -> Self {
        let answer = match answer.clone() {
            Answer::Yes => SavedAnswer::Yes,
            Answer::No => SavedAnswer::No,
            Answer::Is(options) => SavedAnswer::Is(options),
            Answer::Under(bound) => SavedAnswer::Under(bound),
            Answer::Otherwise => SavedAnswer::Otherwise,
            Answer::Weight(weight) => SavedAnswer::Weight(weight),
        };
        Self { order: order.0, from: *from, to: *to, answer }
    }

    fn into_item(self, id: Id) -> Branch {
        let answer = match self.answer {
            SavedAnswer::Yes => Answer::Yes,
            SavedAnswer::No => Answer::No,
            SavedAnswer::Is(options) => Answer::Is(options),
            SavedAnswer::Under(bound) => Answer::Under(bound),
            SavedAnswer::Otherwise => Answer::Otherwise,
            SavedAnswer::Weight(weight) => Answer::Weight(weight),
        };
        Branch { id, order: Order(self.order), from: self.from, to: self.to, answer }
    }
}
