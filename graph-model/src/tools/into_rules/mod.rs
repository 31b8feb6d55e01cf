//! Turning a tree into a pick-one rule graph that behaves the same.

mod wiring;

use std::sync::Arc;

use foldhash::HashSet;

use crate::analysis::{Analysis, Expression, Term};
use crate::base::{Id, Site, Slot};
use crate::data::Project;
use crate::data::graph::tree::{Decides, Tree, TreeNodeKind};
use crate::data::graph::{Body, Graph};
use crate::edit::Edit;
use crate::syntax::Operator;

/// The graph keeps its id, and each leaf's id goes to its rule, so whatever refers to them still does. The new nodes
/// have no places.
pub struct IntoRules {
    pub edits: Vec<Edit>,
    /// What the designer should know of the result.
    pub remarks: Vec<String>,
}

impl IntoRules {
    /// Or why rules cannot do what this tree does.
    pub fn of(project: &Project, analysis: &Analysis, graph: &Graph) -> Result<Self, String> {
        let Body::Tree(tree) = &graph.body else { return Err("Open a decision tree first.".to_owned()) };
        let has_errors = analysis.problems().iter().any(|it| it.is_error() && it.graph == Some(graph.id));
        let reachable = tree.reachable().ok().filter(|_| !has_errors);
        let reachable = reachable.ok_or_else(|| format!("{} has errors. Mend them first.", graph.name))?;
        if reachable.is_empty() {
            return Err(format!("{} is empty. Add a question or a leaf first.", graph.name));
        }
        let mut remarks = Vec::from_iter(vet(tree, graph, &reachable, analysis)?);
        let rules = wiring::rules(project, analysis, graph.id, tree, &reachable);

        let is_leaf = |id: &Id| tree.nodes.get(*id).is_some_and(|it| matches!(it.kind, TreeNodeKind::Leaf { .. }));
        let mut gone = graph.body.ids();
        gone.retain(|id| !rules.nodes.contains(*id));
        remarks.extend(match gone.iter().filter(|id| is_leaf(id)).count() {
            0 => None,
            1 => Some("One leaf could never be reached, and is left out.".to_owned()),
            lost => Some(format!("{lost} leaves could never be reached, and are left out.")),
        });
        let mut turned = Graph { body: Body::Rules(rules), places: Arc::default(), ..graph.clone() };
        turned.prune();
        // Removing them first takes their waivers too.
        Ok(Self { edits: vec![Edit::Remove(gone), Edit::PutGraph(turned)], remarks })
    }
}

/// Refuses what rules cannot do, and tells of what they do in another way.
fn vet(tree: &Tree, graph: &Graph, reachable: &[Id], analysis: &Analysis) -> Result<Option<String>, String> {
    let when = match &tree.decides {
        Decides::EveryTick => None,
        Decides::Every(interval) => Some(format!("every {}", interval.trim())),
        Decides::Once => Some("once".to_owned()),
    };
    if let Some(when) = when {
        return Err(format!("This tree decides {when}, and rules decide all the time. Make the tree do so first."));
    }
    let (forks, mut remark) = (tree.forks(), None);
    let (mut draws, mut divides) = (Search::new(analysis, Term::is_draw), Search::new(analysis, may_divide_by_zero));
    for node in reachable.iter().filter_map(|id| tree.nodes.get(*id)) {
        if node.kind == TreeNodeKind::Chance {
            return Err(
                "Rules cannot draw by chance. Move the chance node to a tree of its own, which a leaf runs.".into()
            );
        }
        let bounds =
            forks.get(&node.id).into_iter().flatten().map(|branch| Site::new(graph.id, branch.id, Slot::Bound));
        let sites = bounds.chain([Site::new(graph.id, node.id, Slot::Question)]);
        let title = || graph.title(node.id).unwrap_or_default();
        for expression in sites.filter_map(|site| analysis.expression(site)) {
            if draws.finds(expression) {
                return Err(format!(
                    "\"{}\" draws at random, which rules would do at other times than the tree.",
                    title()
                ));
            } else if remark.is_none() && divides.finds(expression) {
                remark = Some(format!(
                    "Rules test every condition, so \"{}\" may now divide by zero where the tree did not ask it.",
                    title()
                ));
            }
        }
    }
    Ok(remark)
}

fn may_divide_by_zero(term: &Term) -> bool {
    let Term::Apply(Operator::Divide | Operator::Remainder, operands) = term else { return false };
    !operands.last().is_some_and(|by| matches!(by.term, Term::Number(number) if number != 0.0))
}

/// Looks for a term in expressions and the formulas that they use, reading each formula once.
struct Search<'a> {
    analysis: &'a Analysis,
    is_wanted: fn(&Term) -> bool,
    read: HashSet<Id>,
}

impl<'a> Search<'a> {
    fn new(analysis: &'a Analysis, is_wanted: fn(&Term) -> bool) -> Self {
        Self { analysis, is_wanted, read: HashSet::default() }
    }

    fn finds(&mut self, expression: &'a Expression) -> bool {
        let mut pending = vec![expression];
        while let Some(next) = pending.pop() {
            for part in next.parts() {
                match &part.term {
                    term if (self.is_wanted)(term) => return true,
                    Term::Formula(id) if self.read.insert(*id) => {
                        pending.extend(self.analysis.expression(Site::formula(*id)));
                    }
                    _ => {}
                }
            }
        }
        false
    }
}
