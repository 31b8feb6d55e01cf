//! Compiles a decision tree. Nodes that no path reaches are left out.

use wits_model::tree::{Answer, Branch, Decides, Tree, TreeNodeKind};
use wits_model::{Analysis, Graph, Id, Slot};
use wits_runtime::tools::format::{self, tree as flat};

use super::{Compile, Compiler, bare, sites};

impl Compile for Tree {
    fn nodes(&self, _: &Graph, _: &Analysis) -> Vec<Id> {
        self.reachable().unwrap_or_default()
    }

    fn compile(&self, compiler: &mut Compiler, graph: &Graph) -> format::Body {
        format::Body::Tree(compiler.tree(graph, self))
    }
}

impl Compiler<'_> {
    fn tree(&mut self, graph: &Graph, tree: &Tree) -> flat::Tree {
        let decides = self.decides(graph, &tree.decides);
        let (forks, mut nodes) = (tree.forks(), Vec::new());
        for node in self.positions.nodes(graph.id).iter().filter_map(|node| tree.nodes.get(*node)) {
            let site = sites(graph, node.id);
            let branches = forks.get(&node.id).into_iter().flatten().map(|branch| self.branch(graph, branch)).collect();
            // A game that shows what has been learned needs something to call each branch.
            for branch in forks.get(&node.id).into_iter().flatten().filter(|_| node.learns().is_some()) {
                self.named(branch.id, &format!("Chance → {}", graph.body.title(branch.to).unwrap_or_default()));
            }
            let kind = match &node.kind {
                TreeNodeKind::Question(_) => flat::Kind::Question(self.probed(site(Slot::Question)), branches),
                TreeNodeKind::Chance => flat::Kind::Chance(branches),
                TreeNodeKind::Leaf { activity, .. } => flat::Kind::Leaf(self.activity(site(Slot::Activity), activity)),
            };
            nodes.push(flat::Node { id: self.titled(graph, node.id), kind });
        }
        flat::Tree { decides, nodes, layout: Default::default() }
    }

    pub(super) fn decides(&mut self, graph: &Graph, decides: &Decides) -> flat::Decides {
        match decides {
            Decides::EveryTick => flat::Decides::EveryTick,
            Decides::Every(_) => flat::Decides::Every(self.number_or(sites(graph, graph.id)(Slot::Interval), 0)),
            Decides::Once => flat::Decides::Once,
        }
    }

    fn branch(&mut self, graph: &Graph, branch: &Branch) -> flat::Branch {
        let site = sites(graph, branch.id);
        let answer = match branch.answer {
            Answer::Yes => flat::Answer::Flag(true),
            Answer::No => flat::Answer::Flag(false),
            Answer::Is(_) => {
                let options = self.analysis.named(site(Slot::Options));
                flat::Answer::OneOf(options.iter().map(|option| self.positions[*option] as u32).collect())
            }
            Answer::Under(_) => flat::Answer::Under(self.number_or(site(Slot::Bound), 0)),
            Answer::Otherwise => flat::Answer::Otherwise,
            Answer::Weight(_) => flat::Answer::Weight(self.number_or(site(Slot::Weight), 1)),
        };
        flat::Branch { id: bare(branch.id), to: self.positions[branch.to], answer }
    }
}
