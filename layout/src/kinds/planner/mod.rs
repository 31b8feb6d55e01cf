//! A planner: operators on the left and goals on the right, with a link from each effect to every clause that it serves.

mod lanes;

use emath::vec2;
use wits_model::planner::{Clause, Mode, PlanNode, PlanNodeKind, Planner, Side};
use wits_model::{Graph, GraphKind, Project, Slot};

use super::code;
use crate::sketch::Sketch;
use crate::{Card, Flow, Key, Line, Link, Mark, Node, Shape, Tone};

/// With more links than this, only those of the selection and of the plan are shown.
const FEW_LINKS: usize = 40;
const MOST_LINKS: usize = 20_000;
const MOST_CLAUSES: usize = 7;
const MOST_EFFECTS: usize = 5;

pub(super) fn sketch(project: &Project, graph: &Graph, planner: &Planner) -> Sketch {
    let (mut sketch, supplies) = (Sketch::new(Flow::Across), planner.supplies(project, graph));
    let looks_ahead = planner.mode != Mode::Plan;
    for plan_node in planner.nodes.ordered() {
        let clauses = supplies.clauses.get(&plan_node.id).map_or(&[][..], Vec::as_slice);
        sketch.add(node(project, plan_node, clauses, looks_ahead));
    }
    // In a game nearly every move bears on nearly every other.
    let is_shy = looks_ahead || supplies.links.len() > FEW_LINKS;
    for supply in supplies.links.iter().take(MOST_LINKS) {
        let (key, port) = (Key::implied(supply.from, supply.to, supply.clause), supply.clause.min(MOST_CLAUSES - 1));
        let link = |(from, to)| Link { port: Some(port), is_shy, ..Link::new(key, from, to, None) };
        sketch.links.extend(sketch.ends(supply.from, supply.to).map(link));
    }
    if is_shy {
        lanes::by_sort(&mut sketch.nodes)
    } else {
        lanes::toward_goals(&mut sketch)
    }
    sketch.heading.push(match &planner.mode {
        Mode::Plan => "finds the cheapest way to its most pressing goal".to_owned(),
        Mode::LookAhead { depth: 1, .. } => "looks 1 step ahead".to_owned(),
        Mode::LookAhead { depth, .. } => format!("looks {depth} steps ahead"),
    });
    let score = graph.code(graph.id, Slot::Score).map(|score| score.trim()).filter(|score| !score.is_empty());
    sketch.heading.extend(score.map(|score| format!("for the highest {score}")));
    sketch.heading.extend(planner.once.then(|| "once".to_owned()));
    sketch
}

fn node(project: &Project, node: &PlanNode, clauses: &[Clause], looks_ahead: bool) -> Node {
    let said = |word: &str, code: &str, slot| {
        (!code.trim().is_empty()).then(|| Line::new(&format!("{word} {}", code.trim()), Tone::Code(slot)))
    };
    let (mark, lines, column) = match &node.kind {
        PlanNodeKind::Goal(goal) => {
            let mut lines = condition(if looks_ahead { "when" } else { "wants" }, &goal.condition, clauses);
            lines.extend(said("while", &goal.wanted, Slot::Wanted));
            lines.extend(said(if looks_ahead { "scores" } else { "priority" }, &goal.priority, Slot::Priority));
            (Some(Mark::Goal), lines, if looks_ahead { "ENDINGS" } else { "GOALS" })
        }
        PlanNodeKind::Operator(operator) => {
            let mut lines = condition("needs", &operator.needs, clauses);
            for (line, text) in code::shown(&operator.effects, MOST_EFFECTS).iter().enumerate() {
                let lead = if line == 0 { "makes" } else { "" };
                lines.push(Line::new(&format!("{lead:5} {text}"), Tone::Code(Slot::Effects)));
            }
            lines.extend(said("costs", &operator.cost, Slot::Cost));
            lines.extend(said("for each", &operator.each, Slot::Each));
            lines.extend(code::activity(project, &operator.activity));
            let is_own = operator.side == Side::Own;
            lines.extend((!is_own).then(|| Line::new("[opponent]", Tone::Remark)));
            (is_own.then_some(Mark::Bar(GraphKind::Planner)), lines, if is_own { "OPERATORS" } else { "OPPONENT" })
        }
    };
    let card = Card { least: vec2(144.0, 0.0), ..Card::new(mark, &node.name, lines) };
    let (has_outlet, keeps_order) = (node.goal().is_none(), node.goal().is_some());
    Node { column: Some(column), has_outlet, keeps_order, ..Node::new(Key::Part(node.id), Shape::Card, card) }
}

/// A line for each clause. One that has an error has no clauses, and is shown as it was typed.
fn condition(word: &str, code: &str, clauses: &[Clause]) -> Vec<Line> {
    if clauses.is_empty() {
        let line = Line::new(&format!("{word} {}", code.trim()), Tone::Code(Slot::Condition));
        return Vec::from_iter((!code.trim().is_empty()).then_some(line));
    }
    let listed = if clauses.len() > MOST_CLAUSES { MOST_CLAUSES - 1 } else { clauses.len() };
    let line = |(turn, clause): (usize, &Clause)| {
        let lead = if turn == 0 { word } else { "and" };
        Line::new(&format!("{lead:>width$} {}", clause.text, width = word.len()), Tone::Clause(turn))
    };
    let rest = format!("… {} more", clauses.len() - listed);
    let rest = (listed < clauses.len()).then(|| Line::new(&rest, Tone::Code(Slot::Condition)));
    clauses[..listed].iter().enumerate().map(line).chain(rest).collect()
}
