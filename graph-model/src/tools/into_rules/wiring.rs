//! The conditions, gates and rules that stand for a tree's paths.
//!
//! Each leaf's rule matches exactly when the tree would come to that leaf. So no two rules match at once, and each can
//! be read, moved or reordered by itself.

use foldhash::{HashMap, HashSet};

use crate::analysis::Analysis;
use crate::base::{Code, Id, Order, Site, Slot};
use crate::data::graph::rules::{Gate, Rule, RuleNode, RuleNodeKind, Rules, Wire};
use crate::data::graph::tree::{Answer, Branch, Tree, TreeNode, TreeNodeKind};
use crate::data::{Project, Type};
use crate::syntax::{Highlight, highlight, quote};

/// A longer list of inputs is gathered in a gate, or the wires of a long chain would grow with its square.
const MOST_INPUTS: usize = 8;

/// Nodes that are all true when deciding goes one way.
type Way = Vec<Id>;

struct Wiring<'a> {
    project: &'a Project,
    analysis: &'a Analysis,
    graph: Id,
    rules: Rules,
    conditions: HashMap<Code, Id>,
    /// By what the gate is called, and its inputs.
    gates: HashMap<(&'static str, Vec<Id>), Id>,
}

pub(super) fn rules(project: &Project, analysis: &Analysis, graph: Id, tree: &Tree, reachable: &[Id]) -> Rules {
    let (rules, conditions, gates) = Default::default();
    let mut wiring = Wiring { project, analysis, graph, rules, conditions, gates };
    let forks = tree.forks();
    let mut arrivals: HashMap<Id, Vec<Way>> = reachable.iter().take(1).map(|root| (*root, vec![Way::new()])).collect();
    let mut leaves = HashMap::default();
    for node in reachable.iter().filter_map(|id| tree.nodes.get(*id)) {
        let Some(way) = arrivals.remove(&node.id).map(|ways| wiring.join(ways)) else { continue };
        let TreeNodeKind::Question(question) = &node.kind else {
            leaves.insert(node.id, way);
            continue;
        };
        let way = if way.len() < MOST_INPUTS { way } else { vec![wiring.gate(Gate::All, way)] };
        let mut answers = wiring.answers(node, question, forks.get(&node.id).map_or(&[], Vec::as_slice));
        if answers.iter().all(|(to, _)| *to == answers[0].0) {
            answers.iter_mut().for_each(|(_, answered)| answered.clear());
        }
        for (to, answered) in answers {
            let further = answered.into_iter().filter(|id| !way.contains(id));
            arrivals.entry(to).or_default().push(way.iter().copied().chain(further).collect());
        }
    }

    // The rules stand as the leaves did, from left to right.
    let (mut pending, mut seen) = (Vec::from_iter(tree.root()), HashSet::default());
    while let Some(node) = pending.pop().and_then(|id| tree.nodes.get(id)) {
        if seen.insert(node.id) {
            pending.extend(forks.get(&node.id).into_iter().flatten().rev().map(|branch| branch.to));
        }
        if let (TreeNodeKind::Leaf { name, activity }, Some(way)) = (&node.kind, leaves.remove(&node.id)) {
            let rule = Rule { activity: activity.clone(), ..Rule::new(name) };
            wiring.add(node.id, &node.note, RuleNodeKind::Rule(rule), &way);
        }
    }
    without_loose_ends(wiring.rules)
}

/// Drops what feeds no rule, as is left of a question whose branches all meet again.
fn without_loose_ends(mut rules: Rules) -> Rules {
    let (inputs, mut needed) = (rules.inputs(), HashSet::default());
    // Every node was made after its inputs.
    for node in rules.nodes.ordered().into_iter().rev() {
        if matches!(node.kind, RuleNodeKind::Rule(_)) || needed.contains(&node.id) {
            needed.extend(inputs.get(&node.id).into_iter().flatten().copied().chain([node.id]));
        }
    }
    rules.nodes.retain(|node| needed.contains(&node.id));
    rules.wires.retain(|wire| needed.contains(&wire.to));
    rules
}

impl Wiring<'_> {
    /// Where each branch that can be taken leads, and when it is the first that fits.
    fn answers(&mut self, node: &TreeNode, question: &str, branches: &[&Branch]) -> Vec<(Id, Way)> {
        let ty = self.analysis.expression(Site::new(self.graph, node.id, Slot::Question)).map(|it| it.ty);
        let question = without_notes(question);
        if ty == Some(Type::Flag) {
            let yes = self.condition(question, &node.note);
            let ways = [(Answer::Yes, yes), (Answer::No, self.gate(Gate::Not, vec![yes]))];
            let taken = |answer: &Answer| branches.iter().find(|it| [answer, &Answer::Otherwise].contains(&&it.answer));
            return ways.iter().filter_map(|(answer, way)| Some((taken(answer)?.to, vec![*way]))).collect();
        }
        let mut untaken: HashMap<Id, &str> = match ty {
            Some(Type::Choice(choice)) => {
                let options = self.project.choice_options(choice);
                options.iter().map(|option| (option.id, option.name.as_str())).collect()
            }
            _ => HashMap::default(),
        };
        let (mut found, mut earlier) = (Vec::new(), Vec::new());
        for branch in branches {
            match &branch.answer {
                Answer::Is(_) => {
                    let named = self.analysis.named(Site::new(self.graph, branch.id, Slot::Options));
                    for option in named.iter().filter_map(|option| untaken.remove(option)) {
                        let is = self.condition(format!("{question} == {}", quote(option)), &node.note);
                        found.push((branch.to, vec![is]));
                        earlier.push(is);
                    }
                    if untaken.is_empty() {
                        break;
                    }
                }
                Answer::Under(bound) => {
                    let under = self.condition(format!("{question} < {}", without_notes(bound)), &node.note);
                    found.push((branch.to, self.none_of(&earlier).into_iter().chain([under]).collect()));
                    earlier.push(under);
                    if earlier.len() >= MOST_INPUTS {
                        earlier = vec![self.gate(Gate::Any, earlier)];
                    }
                }
                // `not a < b` is not `a >= b`, when either is not a number.
                _ => {
                    found.push((branch.to, self.none_of(&earlier)));
                    break;
                }
            }
        }
        found
    }

    fn none_of(&mut self, nodes: &[Id]) -> Way {
        Vec::from_iter((!nodes.is_empty()).then(|| self.gate(Gate::Not, nodes.to_vec())))
    }

    /// One way that stands for several: what they have in common, and a gate for the rest.
    fn join(&mut self, mut ways: Vec<Way>) -> Way {
        let mut common = ways.first().cloned().unwrap_or_default();
        common.retain(|node| ways.iter().all(|way| way.contains(node)));
        ways.iter_mut().for_each(|way| way.retain(|node| !common.contains(node)));
        if ways.iter().all(|way| !way.is_empty()) {
            let each = ways.into_iter().map(|way| self.gate(Gate::All, way)).collect();
            let any = self.gate(Gate::Any, each);
            common.extend((!common.contains(&any)).then_some(any));
        }
        common
    }

    fn condition(&mut self, code: Code, note: &str) -> Id {
        if let Some(id) = self.conditions.get(&code) {
            return *id;
        }
        let id = self.add(Id::fresh(), note, RuleNodeKind::Condition(code.clone()), &[]);
        *self.conditions.entry(code).or_insert(id)
    }

    fn gate(&mut self, gate: Gate, mut inputs: Vec<Id>) -> Id {
        inputs.sort_by_key(|id| self.rules.nodes.get(*id).map(|node| node.order));
        inputs.dedup();
        let key = (gate.noun(), inputs);
        match (self.gates.get(&key), &key.1[..]) {
            (Some(id), _) => *id,
            (None, [only]) if gate != Gate::Not => *only,
            (None, inputs) => {
                let id = self.add(Id::fresh(), "", RuleNodeKind::Gate(gate), inputs);
                *self.gates.entry(key).or_insert(id)
            }
        }
    }

    fn add(&mut self, id: Id, note: &str, kind: RuleNodeKind, inputs: &[Id]) -> Id {
        let order = Order::nth(self.rules.nodes.len());
        self.rules.nodes.put(RuleNode { id, note: note.to_owned(), ..RuleNode::new(order, kind) });
        for input in inputs {
            self.rules.wires.put(Wire::new(Order::nth(self.rules.wires.len()), *input, id));
        }
        id
    }
}

/// A note would swallow whatever is written after it.
fn without_notes(code: &str) -> Code {
    let mut bare = code.to_owned();
    for (span, _) in highlight(code).into_iter().rev().filter(|(_, kind)| *kind == Highlight::Note) {
        bare.replace_range(span, "");
    }
    bare.trim().to_owned()
}
