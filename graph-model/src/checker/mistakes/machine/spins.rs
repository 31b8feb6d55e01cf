//! Loops whose conditions can all hold at once, with nothing on the way round to change them.
//!
//! Conditions on different values may exclude each other in ways that only the game knows. So a loop is reported only
//! when one arrow's condition covers all that the others ask about, as with `health < 50` there and `health > 30` back.

use foldhash::HashSet;

use super::settling::Settling;
use super::{Chart, is_immediate};
use crate::analysis::{Expression, Term};
use crate::base::{Id, Slot};
use crate::checker::mistakes::is_blank;
use crate::checker::mistakes::logic::Cases;
use crate::data::WarningKind;
use crate::data::graph::machine::{Arrow, StateKind, Trigger};
use crate::edit::Edit;
use crate::problem::Problem;
use crate::syntax::{Operator, quote};

/// The most arrows in a loop that is looked for.
const LONGEST: usize = 6;

/// `reported` holds the arrows of loops that are errors already.
pub(super) fn check(chart: &Chart, settling: &Settling, mut reported: HashSet<Id>, problems: &mut Vec<Problem>) {
    for stop in settling.stops() {
        let tried = settling.tried(stop.id).unwrap_or_default();
        for first in tried.iter().filter(|arrow| is_immediate(arrow)) {
            if reported.contains(&first.id) {
                continue;
            }
            let Some(cycle) = follow(chart, settling, stop.id, first) else { continue };
            if cycle.iter().all(|(_, arrow)| !reported.contains(&arrow.id)) {
                reported.extend(cycle.iter().map(|(_, arrow)| arrow.id));
                problems.push(problem(chart, settling, &cycle));
            }
        }
    }
}

/// The stops and arrows that lead back to `start`, when `first` is taken from it.
fn follow<'a>(chart: &Chart, settling: &Settling<'a>, start: Id, first: &'a Arrow) -> Option<Vec<(Id, &'a Arrow)>> {
    let mut situation = chart.conditions[&first.id].truth.yes.clone();
    let (mut cycle, mut stop) = (Vec::new(), start);
    while cycle.len() < LONGEST && chart.kind(Some(stop)) != StateKind::Chance {
        let wanted = cycle.is_empty().then_some(first.id);
        let arrow = taken(chart, &settling.tried(stop)?, wanted, &mut situation)?;
        if !settling.is_unhindered(stop, arrow) || situation.is_never() || !situation.is_exact() {
            return None;
        }
        cycle.push((stop, arrow));
        stop = settling.landing(stop, arrow)?;
        if stop == start {
            return Some(cycle);
        }
    }
    None
}

/// The arrow that is taken in some part of a situation, which is narrowed to that part.
fn taken<'a>(chart: &Chart, tried: &[&'a Arrow], wanted: Option<Id>, situation: &mut Cases) -> Option<&'a Arrow> {
    let mut passed_one_over = false;
    for arrow in tried.iter().filter(|arrow| !takes_time(chart, arrow)) {
        let condition = &chart.conditions[&arrow.id];
        let truth = &condition.truth;
        if !condition.steady || !is_immediate(arrow) {
            return None;
        } else if !situation.meets(&truth.yes) {
            continue;
        }
        if wanted.map_or_else(|| truth.yes.is_about(situation), |wanted| wanted == arrow.id) {
            *situation = situation.and(&truth.yes);
            let is_fallback = passed_one_over && is_blank(&arrow.condition);
            return (!is_fallback).then_some(*arrow);
        } else if !situation.meets(&truth.no) {
            return None;
        } else if truth.no.is_about(situation) {
            *situation = situation.and(&truth.no);
        }
        passed_one_over = true;
    }
    None
}

/// Whether an arrow is still closed in a state that has only just been entered.
fn takes_time(chart: &Chart, arrow: &Arrow) -> bool {
    match &arrow.trigger {
        Trigger::When { .. } => chart.checker.logic.at(chart.site(arrow.id, Slot::HoldFor), None).bounds.low > 0.0,
        Trigger::Done | Trigger::Failed => chart.has_activity(arrow.source),
        _ => chart.delay(arrow).is_some_and(|delay| delay.low > 0.0),
    }
}

fn problem(chart: &Chart, settling: &Settling, cycle: &[(Id, &Arrow)]) -> Problem {
    let (stop, first) = cycle[0];
    let conditions = cycle.iter().map(|(_, arrow)| arrow.condition.trim()).filter(|condition| !condition.is_empty());
    let conditions: Vec<String> = conditions.map(|condition| format!("\"{condition}\"")).collect();
    let opening = match conditions.len() {
        0 => "The".to_owned(),
        1 => format!("When {} holds, the", conditions[0]),
        _ => format!("When {} hold together, the", conditions.join(" and ")),
    };
    let stops: Vec<Id> = cycle.iter().map(|(stop, _)| *stop).collect();
    let message = format!("{opening} loop {} goes round without end, which is a fault.", settling.describe(&stops));
    let problem = chart.warning(WarningKind::Spins, first.id, message);
    match first.targets[..] {
        [target] if cycle.len() == 1 && first.source != Some(stop) && first.source != Some(target) => {
            let (name, site) = (chart.name(Some(target)), chart.site(first.id, Slot::Condition));
            let mut code = first.condition.clone();
            if let Some(Expression { term: Term::Apply(Operator::Any, _), span, .. }) =
                chart.checker.analysis.expression(site)
            {
                code.insert(span.end, ')');
                code.insert(span.start, '(');
            }
            let joint = if is_blank(&code) { "" } else { " and " };
            let edit = Edit::SetCode { site, code: format!("not in({}){joint}{}", quote(name), code.trim()) };
            problem.with_fix(format!("Take it only from outside {name}"), vec![edit])
        }
        _ => problem,
    }
}
