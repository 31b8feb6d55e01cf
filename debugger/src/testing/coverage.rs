//! Which parts of the graphs the tests reach.

use foldhash::HashSet;
use wits_model::rules::RuleNodeKind;
use wits_model::testing::Sign;
use wits_model::{Body, Graph, Id, Part, Role};
use wits_sandbox::{Detail, Happening, What};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coverage {
    /// Entered, taken, chosen or fired.
    used: HashSet<Id>,
    turned_true: HashSet<Id>,
}

impl Coverage {
    pub(super) fn add(&mut self, happenings: &[Happening]) {
        for Happening { what, .. } in happenings {
            match *what {
                What::Entered(it) | What::Took(it) | What::Chose(it) | What::Fired(it) => _ = self.used.insert(it),
                What::Detail(Detail::Answered(branch)) => _ = self.used.insert(branch),
                What::Detail(Detail::Turned(node, true)) => _ = self.turned_true.insert(node),
                _ => {}
            }
        }
    }

    pub fn include(&mut self, other: &Self) {
        self.used.extend(&other.used);
        self.turned_true.extend(&other.turned_true);
    }

    /// Each part of a graph that can be reached, with whether it has been.
    pub fn of(&self, graph: &Graph) -> Vec<(Id, bool)> {
        let asked: HashSet<Id> = match &graph.body {
            Body::Tree(tree) => {
                tree.branches.iter().filter(|it| self.used.contains(&it.id)).map(|it| it.from).collect()
            }
            Body::Behaviour(tree) => {
                tree.stems.iter().filter(|it| self.used.contains(&it.id)).flat_map(|it| [it.from, it.to]).collect()
            }
            _ => HashSet::default(),
        };
        let is_reached = |part: &Part| match part {
            Part::RuleNode(node) if !matches!(node.kind, RuleNodeKind::Rule(_)) => self.turned_true.contains(&node.id),
            _ if part.role() == Role::Truth => self.turned_true.contains(&part.id()),
            _ => self.used.contains(&part.id()) || asked.contains(&part.id()),
        };
        graph.body.parts().iter().filter(|part| Sign::can_be(part)).map(|part| (part.id(), is_reached(part))).collect()
    }
}
