//! Decision trees.

use wits_model::tree::{Answer, Branch, Decides, Tree, TreeNodeKind};
use wits_model::{Id, Slot};

use super::uses::Node;
use super::{Interpreter, Micros};
use crate::feature::Feature;
use crate::observation::Value;

#[derive(Default)]
pub struct TreeRun {
    /// The branches that led to the chosen leaf.
    path: Vec<Id>,
    /// The age at which a tree with an interval decides again.
    due: Micros,
}

impl Interpreter<'_> {
    pub fn advance_tree(&mut self, user: usize, tree: &Tree) {
        self.advance_chooser(user, &tree.decides, |this| this.descend(user, tree));
    }

    /// A tree or a net. `choose` gives a leaf, and whether it is committed.
    pub fn advance_chooser(&mut self, user: usize, when: &Decides, choose: impl FnOnce(&mut Self) -> (Id, bool)) {
        let is_first_turn = self.turns.insert(Node::new(user, None));
        let decides = is_first_turn && self.is_time_to_decide(user, when);
        if decides {
            self.decide(user, choose);
        }
        let leaf = Node::new(user, self.uses[user].chosen);
        self.advance_activity(leaf);
        if decides || (is_first_turn && !matches!(when, Decides::Every(_))) {
            self.uses[user].happened.clear();
        }
        if *when == Decides::Once {
            self.uses[user].ended = self.activity(leaf).and_then(|activity| activity.ended);
            self.saw_if(self.uses[user].ended.is_some(), Feature::TreeEnded);
        }
    }

    fn is_time_to_decide(&mut self, user: usize, when: &Decides) -> bool {
        let leaf = Node::new(user, self.uses[user].chosen);
        if !self.is_busy(leaf) {
            return true;
        }
        let is_due = match when {
            Decides::EveryTick => true,
            Decides::Every(_) => self.uses[user].age >= self.uses[user].tree.due,
            Decides::Once => return false,
        };
        self.saw_if(!is_due, Feature::IntervalNotDue);
        self.saw_if(is_due && self.is_committed(leaf), Feature::CommittedLeaf);
        is_due && !self.is_committed(leaf)
    }

    fn decide(&mut self, user: usize, choose: impl FnOnce(&mut Self) -> (Id, bool)) {
        let (whole, old) = (Node::new(user, None), Node::new(user, self.uses[user].chosen));

        let interval = self.slot_time(self.place(whole, None), Slot::Interval).unwrap_or(0);
        self.uses[user].tree.due = self.uses[user].age + interval;
        let (id, is_committed) = choose(self);
        match (old.id == Some(id), self.is_busy(old)) {
            (true, true) => return self.saw(Feature::LeafKept),
            (true, false) => self.saw(Feature::LeafRestarted),
            (false, is_busy) => self.saw_if(is_busy, Feature::LeafReplaced),
        }
        self.abandon(old);
        self.uses[user].chosen = Some(id);
        self.prepare(Node::new(user, id), is_committed);
    }

    fn descend(&mut self, user: usize, tree: &Tree) -> (Id, bool) {
        let (whole, old) = (Node::new(user, None), Node::new(user, self.uses[user].chosen));
        let old_path = if self.is_busy(old) { self.uses[user].tree.path.clone() } else { Vec::new() };
        let (forks, mut path, mut id) = (tree.forks(), Vec::new(), tree.root().unwrap());
        let activity = loop {
            let branch = match &tree.nodes.get(id).unwrap().kind {
                TreeNodeKind::Leaf { activity, .. } => break activity,
                TreeNodeKind::Question(_) => self.answer(whole, id, &forks[&id]),
                TreeNodeKind::Chance if old_path.len() > path.len() && old_path.starts_with(&path) => {
                    self.saw(Feature::ChanceKept);
                    tree.branches.get(old_path[path.len()]).unwrap()
                }
                TreeNodeKind::Chance => {
                    self.saw(Feature::ChanceDrawn);
                    let places: Vec<_> = forks[&id].iter().map(|branch| self.place(whole, branch.id)).collect();
                    let drawn = self.draw_by_weight(id, &places);
                    forks[&id][drawn.inspect(|it| self.note_choice(id, forks[&id][*it].id)).unwrap_or(0)]
                }
            };
            path.push(branch.id);
            id = branch.to;
        };
        self.uses[user].tree.path = path;
        (id, activity.committed)
    }

    fn answer<'t>(&mut self, whole: Node, question: Id, branches: &[&'t Branch]) -> &'t Branch {
        let value = self.slot(self.place(whole, question), Slot::Question).unwrap();
        self.saw(match value {
            Value::Flag(_) => Feature::FlagQuestion,
            Value::Number(_) => Feature::NumberQuestion,
            _ => Feature::ChoiceQuestion,
        });
        let fits = |branch: &&&Branch| match &branch.answer {
            Answer::Yes => value.flag(),
            Answer::No => !value.flag(),
            Answer::Is(_) => {
                let options = self.analysis.named(self.site(whole.user, branch.id, Slot::Options));
                options.iter().any(|option| value == Value::Option(*option))
            }
            Answer::Under(_) => value.number() < self.slot(self.place(whole, branch.id), Slot::Bound).unwrap().number(),
            Answer::Otherwise | Answer::Weight(_) => true,
        };
        branches.iter().find(fits).unwrap()
    }
}
