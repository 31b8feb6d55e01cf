//! Which operator's effects serve which clause of a need or a goal. These links are worked out, and never stored.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::{Analysis, Expression, Step, StepKind, Term};
use crate::base::{Id, Site, Slot, Span};
use crate::data::graph::Graph;
use crate::data::graph::planner::Planner;
use crate::data::{Entry, EntryKind, Project, Variable};
use crate::syntax::Operator;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Supplies {
    /// Of each operator and goal whose condition is sound.
    pub clauses: HashMap<Id, Vec<Clause>>,
    /// In the shown order of what is served, then of clause, then of what serves.
    pub links: Vec<Supply>,
    /// For each operator, its plain effects as conditions, such as `has_gun` or `room == hall`.
    pub gives: HashMap<Id, Vec<String>>,
}

/// One of the parts that `and` joins at the top of a condition.
#[derive(Clone, Debug, PartialEq)]
pub struct Clause {
    pub text: String,
    pub span: Span,
    /// The senses and memory that it reads, itself or through formulas.
    pub reads: BTreeSet<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Supply {
    pub from: Id,
    pub to: Id,
    /// Among the clauses of `to`.
    pub clause: usize,
}

/// What one `set` step does to its value.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Change {
    To(Constant),
    Up,
    Down,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Constant {
    Flag(bool),
    Number(f32),
    Option(Id),
}

impl Analysis {
    /// The senses that these effects expect to change, and that nothing in the sandbox provides.
    pub fn stand_ins_set<'a>(&self, project: &'a Project, effects: Site) -> Vec<(&'a Entry, &'a Variable)> {
        let set: BTreeSet<Id> =
            Step::flatten(self.steps(effects)).into_iter().filter_map(change).map(|it| it.0).collect();
        let stand_ins =
            set.into_iter().filter_map(|id| project.vocabulary.get(id)).filter(|it| project.link(it).is_none());
        stand_ins
            .filter_map(|it| if let EntryKind::Sense(variable) = &it.kind { Some((it, variable)) } else { None })
            .collect()
    }
}

impl Planner {
    /// For a caller that has no analysis of the project.
    pub fn supplies(&self, project: &Project, graph: &Graph) -> Supplies {
        self.supplies_by(&Analysis::of_graphs(project, vec![graph]), graph)
    }

    pub fn supplies_by(&self, analysis: &Analysis, graph: &Graph) -> Supplies {
        let (mut supplies, site) = (Supplies::default(), |node: Id, slot| Site::new(graph.id, node, slot));
        let mut setters: HashMap<Id, Vec<(usize, Change)>> = HashMap::default();
        let operators = self.operators();
        for (turn, (node, operator)) in operators.iter().enumerate() {
            let steps = analysis.steps(site(node.id, Slot::Effects));
            for (value, change) in Step::flatten(steps).into_iter().filter_map(change) {
                setters.entry(value).or_default().push((turn, change));
            }
            let gives = steps.iter().filter_map(|step| as_condition(step, &operator.effects));
            supplies.gives.insert(node.id, gives.collect());
        }
        for node in self.nodes.ordered() {
            let (Some(code), Some(whole)) =
                (graph.code(node.id, Slot::Condition), analysis.expression(site(node.id, Slot::Condition)))
            else {
                continue;
            };
            let parts =
                if let Term::Apply(Operator::All, parts) = &whole.term { parts } else { std::slice::from_ref(whole) };
            let mut clauses = Vec::new();
            for (clause, part) in parts.iter().enumerate() {
                let reads = analysis.values_read(part);
                let serves = |value: &Id| {
                    let (value, setters) = (*value, setters.get(value).into_iter().flatten());
                    setters.filter(move |(_, change)| may_serve(analysis, part, true, value, *change, 0))
                };
                let turns: BTreeSet<usize> = reads.iter().flat_map(serves).map(|(turn, _)| *turn).collect();
                let serving = turns.into_iter().map(|turn| operators[turn].0.id).filter(|from| *from != node.id);
                supplies.links.extend(serving.map(|from| Supply { from, to: node.id, clause }));
                let text = code.get(part.span.clone()).unwrap_or(code).trim().to_owned();
                clauses.push(Clause { text, span: part.span.clone(), reads });
            }
            supplies.clauses.insert(node.id, clauses);
        }
        supplies
    }
}

fn constant(expression: &Expression) -> Option<Constant> {
    match &expression.term {
        Term::Flag(flag) => Some(Constant::Flag(*flag)),
        Term::Number(number) => Some(Constant::Number(*number)),
        Term::Option(option) => Some(Constant::Option(*option)),
        Term::Apply(Operator::Negate, operands) => match operands[0].term {
            Term::Number(number) => Some(Constant::Number(-number)),
            _ => None,
        },
        _ => None,
    }
}

fn change(step: &Step) -> Option<(Id, Change)> {
    let StepKind::Set { memory, value } = &step.kind else { return None };
    let by = match &value.term {
        Term::Apply(operator @ (Operator::Add | Operator::Subtract), both) if both[0].term == Term::Value(*memory) => {
            match constant(&both[1]) {
                Some(Constant::Number(by)) => Some(if *operator == Operator::Add { by } else { -by }),
                _ => None,
            }
        }
        _ => None,
    };
    let shift = by.map(|by| if by > 0.0 { Change::Up } else { Change::Down });
    Some((*memory, constant(value).map(Change::To).or(shift).unwrap_or(Change::Unknown)))
}

/// What is so after a `set` step, where that is plain.
fn as_condition(step: &Step, code: &str) -> Option<String> {
    let (name, value) = code.get(step.span.clone())?.split_once('=')?;
    let name = name.trim_end_matches(['+', '-', '*', '/']).trim();
    match change(step)?.1 {
        Change::To(Constant::Flag(true)) => Some(name.to_owned()),
        Change::To(Constant::Flag(false)) => Some(format!("not {name}")),
        Change::To(Constant::Number(number)) if number > 0.0 => Some(format!("{name} > 0")),
        Change::To(_) => Some(format!("{name} == {}", value.trim())),
        Change::Up => Some(format!("{name} > 0")),
        Change::Down | Change::Unknown => None,
    }
}

/// Whether the change could help to give a condition the truth that is wanted. Where that is not plain, it could.
fn may_serve(analysis: &Analysis, part: &Expression, wanted: bool, value: Id, change: Change, formulas: usize) -> bool {
    const MOST_FORMULAS: usize = 4;
    let inside = |part: &Expression, wanted| may_serve(analysis, part, wanted, value, change, formulas);
    match &part.term {
        Term::Value(read) => *read == value && change != Change::To(Constant::Flag(!wanted)),
        Term::Apply(Operator::Not, operands) => inside(&operands[0], !wanted),
        Term::Apply(Operator::All | Operator::Any, operands) => operands.iter().any(|part| inside(part, wanted)),
        Term::Formula(formula) if formulas < MOST_FORMULAS => analysis
            .expression(Site::formula(*formula))
            .is_some_and(|part| may_serve(analysis, part, wanted, value, change, formulas + 1)),
        _ => compared(part, wanted, value, change).unwrap_or_else(|| analysis.values_read(part).contains(&value)),
    }
}

/// The same, for a comparison that has the value alone on one side.
fn compared(part: &Expression, wanted: bool, value: Id, change: Change) -> Option<bool> {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let Term::Apply(operator, both) = &part.term else { return None };
    let side = both.iter().position(|it| it.term == Term::Value(value)).filter(|_| both.len() == 2)?;
    let accepted = match operator {
        Operator::Equal => [Equal, Equal],
        Operator::NotEqual => [Less, Greater],
        Operator::Less => [Less, Less],
        Operator::AtMost => [Less, Equal],
        Operator::Greater => [Greater, Greater],
        Operator::AtLeast => [Greater, Equal],
        _ => return None,
    };
    let fits =
        |order: std::cmp::Ordering| accepted.contains(&if side == 0 { order } else { order.reverse() }) == wanted;
    match (change, constant(&both[1 - side])) {
        (Change::To(Constant::Number(new)), Some(Constant::Number(bound))) => Some(fits(new.partial_cmp(&bound)?)),
        (Change::To(new), Some(other)) => Some(fits(if new == other { Equal } else { Less })),
        // Moving towards a bound may land on it.
        (Change::Up, Some(_)) => Some(fits(Greater) || fits(Equal) && !fits(Less)),
        (Change::Down, Some(_)) => Some(fits(Less) || fits(Equal) && !fits(Greater)),
        _ => None,
    }
}

impl Analysis {
    /// The memory for each of whose options an operator is tried.
    pub fn each(&self, graph: Id, operator: Id) -> Option<Id> {
        let named = self.expression(Site::new(graph, operator, Slot::Each))?;
        if let Term::Value(memory) = named.term { Some(memory) } else { None }
    }
}
