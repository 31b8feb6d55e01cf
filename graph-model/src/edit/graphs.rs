//! Edits that are worked out from a graph.

use super::Edit;
use crate::base::Id;
use crate::data::graph::machine::State;
use crate::data::graph::tree::TreeNode;
use crate::data::graph::{Comment, Graph, Learning, Look, Part, Tint};

impl Graph {
    pub fn tinting(&self, parts: &[Id], tint: Option<Tint>) -> Vec<Edit> {
        let edit = |part: &Id| match self.comments.get(*part) {
            Some(comment) => Edit::PutComment { graph: self.id, comment: Comment { tint, ..comment.clone() } },
            None => Edit::SetLook { graph: self.id, part: *part, look: Look { tint, ..self.look(*part).clone() } },
        };
        parts.iter().filter(|part| self.holds(**part)).map(edit).collect()
    }

    /// The edit that changes how one of its chance nodes learns.
    pub fn set_learning(&self, node: Id, learning: Option<Learning>) -> Option<Edit> {
        match self.body.part(node)? {
            Part::State(state) => Some(Edit::put(self.id, State { learning, ..state })),
            Part::TreeNode(node) => Some(Edit::put(self.id, TreeNode { learning, ..node })),
            _ => None,
        }
    }
}
