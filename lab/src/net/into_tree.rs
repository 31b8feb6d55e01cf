//! A decision tree that chooses as a net does: the net answers many cases, and the tree is learned from those.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use wits_model::net::{Net, NeuronKind};
use wits_model::tree::{Tree, TreeNode, TreeNodeKind};
use wits_model::{Analysis, Body, Edit, Entry, Graph, GraphKind, Id, Project, unused_name};

use super::space::{CASES, Space};
use super::{net_of, vet};
use crate::progress::refuse;
use crate::tree::{Learned, Options, Score};
use crate::vocabulary::Named;
use crate::words::{counted, percent};
use crate::{Addition, Examples, LabError, SenseKind};

/// The most questions that a tree gets unless its depth is given.
const READABLE: usize = 15;
/// How many of the random cases a question has to put right. With fewer, it only traces a curve more closely.
const WORTH_ASKING: f64 = CASES as f64 / 1000.0;

#[derive(Clone, Debug)]
pub struct Likeness {
    graph: Id,
    pub tree: Learned,
    /// Where the two choose the same output.
    pub agreement: Score,
    /// Whether that is of every case there is. Otherwise it is of random ones that the tree did not learn from.
    pub is_exhaustive: bool,
    /// Those that it learned from.
    cases: Examples,
}

/// Where the tree goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A new graph, which nothing runs.
    Beside,
    /// Whatever ran the net runs the tree.
    Instead,
}

impl Likeness {
    /// With no depth, it keeps the questions that matter most, and few enough to read.
    pub fn of(project: &Project, graph: Id, depth: Option<usize>) -> Result<Self, LabError> {
        let (own, net) = net_of(project, graph)?;
        let analysis = Analysis::of(project);
        let meanings = vet(own, net, &analysis)?;
        if let Some(error) = analysis.problems().iter().find(|it| it.is_error() && it.graph == Some(graph)) {
            return refuse(format!("{} has an error. Mend it first: {}", own.name, error.message));
        } else if !net.is_trained() {
            return refuse(format!("No input of {} has a way to an output yet. Train it first.", own.name));
        }
        let (space, mut random) = (Space::of(project, net, &meanings), fastrand::Rng::with_seed(0));
        let (cases, others) = match space.whole() {
            Some(all) => (all, None),
            None => (space.sample(true, &mut random), Some(space.sample(false, &mut random))),
        };
        let mut tree = Learned::of(&cases, Options { depth: Some(depth.unwrap_or(READABLE)), prune: false })?;
        let worth = if others.is_some() { WORTH_ASKING } else { 0.0 };
        tree.cut_back(worth, if depth.is_some() { usize::MAX } else { READABLE });
        let tried = others.as_ref().unwrap_or(&cases);
        let agreement = tree.score(tried, &tried.all_rows());
        Ok(Self { graph, tree, agreement, is_exhaustive: others.is_none(), cases })
    }

    /// Such as "100% of all 16 cases".
    pub fn agreement_text(&self) -> String {
        let Score { right, rows } = self.agreement;
        match self.is_exhaustive {
            true => format!("{} of all {}", percent(right, rows), counted(rows, "case", "cases")),
            false => format!("{} of {}", percent(right, rows), counted(rows, "random case", "random cases")),
        }
    }

    /// The tree in words, with a line for each branch.
    pub fn outline(&self) -> Vec<String> {
        self.tree.outline(&self.cases)
    }

    /// `project` must be the one that it was made from.
    pub fn seated(&self, project: &Project, seat: Seat) -> Result<Addition, LabError> {
        let (own, net) = net_of(project, self.graph)?;
        let (mut tree, outputs) = self.graph_tree(net);
        let (mut edits, mut graph) = match seat {
            Seat::Beside => beside(project, own),
            Seat::Instead => {
                share_leaves(&mut tree, &outputs);
                let mut gone = own.body.ids();
                gone.retain(|id| !tree.nodes.contains(*id));
                // Removing them first takes their waivers too.
                (vec![Edit::Remove(gone)], own.clone())
            }
        };
        if seat == Seat::Beside {
            graph.description = format!("Chooses as {} does in {}.", own.name, self.agreement_text());
        }
        graph.body = Body::Tree(tree);
        graph.prune();
        let named = project.edited([Edit::PutGraph(graph.clone())].into_iter().chain(edits.clone()))?;
        graph.places = Arc::new(wits_layout::tidy(&named, &graph).into_iter().collect());
        let id = graph.id;
        edits.insert(usize::from(seat == Seat::Instead), Edit::PutGraph(graph));
        Ok(Addition { edits, graph: id, remarks: Vec::new() })
    }

    /// With the output that each leaf stands for.
    fn graph_tree(&self, net: &Net) -> (Tree, HashMap<Id, Id>) {
        let named = self.cases.senses().iter().map(|sense| {
            let options = if let SenseKind::Choice { options } = &sense.kind { options.clone() } else { Vec::new() };
            Some(Named { id: self.graph, code: sense.name.clone(), options, has_others: false })
        });
        let (mut stands_for, outputs) = (HashMap::default(), net.layers().pop().unwrap_or_default());
        let mut tree = self.tree.tree(&self.cases, &named.collect::<Vec<_>>(), |leaf, answer| {
            let output = outputs[answer as usize];
            stands_for.insert(leaf, output.id);
            if let NeuronKind::Output { activity, .. } = &output.kind { activity.clone() } else { Default::default() }
        });
        // They would count rows that nobody wrote.
        tree.nodes.rewrite(|node| node.note.clear());
        (Tree { decides: net.decides.clone(), ..tree }, stands_for)
    }
}

/// An empty graph, and the edits that give it the net's parameters and local memory.
fn beside(project: &Project, own: &Graph) -> (Vec<Edit>, Graph) {
    let name = unused_name(&format!("{} as a tree", own.name), |name| project.graphs.iter().any(|it| it.name == name));
    let graph = Graph::new(name, project.graphs.next_order(), GraphKind::Tree);
    let locals = project.vocabulary.ordered().into_iter().filter(|entry| entry.owner == Some(own.id));
    let copy = |entry: &Entry| Edit::PutEntry(Entry { id: Id::fresh(), owner: Some(graph.id), ..entry.clone() });
    (locals.map(copy).collect(), graph)
}

/// One leaf for each output, with its id. So an activity goes on when only the way to it changes, as it did in the
/// net, and whatever named the output names the leaf.
fn share_leaves(tree: &mut Tree, outputs: &HashMap<Id, Id>) {
    let mut seen = HashSet::default();
    let leaves = tree.nodes.ordered().into_iter().filter(|it| matches!(it.kind, TreeNodeKind::Leaf { .. }));
    let shared = leaves.map(|leaf| TreeNode { id: outputs[&leaf.id], ..leaf.clone() }).filter(|it| seen.insert(it.id));
    let shared: Vec<TreeNode> = shared.collect();
    tree.nodes.retain(|node| !outputs.contains_key(&node.id));
    shared.into_iter().for_each(|leaf| tree.nodes.put(leaf));
    tree.branches.rewrite(|branch| branch.to = outputs.get(&branch.to).copied().unwrap_or(branch.to));
}
