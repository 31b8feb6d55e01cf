//! Conditions that are never true, wherever they stand.

use super::Checker;
use super::logic::Impossible;
use crate::analysis::{Expression, Step, StepKind, Term, Wait};
use crate::base::Site;
use crate::data::{Type, WarningKind};
use crate::problem::Problem;

pub(super) fn check(checker: &Checker, problems: &mut Vec<Problem>) {
    for (site, code) in checker.project.codes().filter(|(_, code)| !code.is_empty()) {
        let own = checker.analysis.expression(site).filter(|expression| expression.ty == Type::Flag);
        let in_steps = Step::flatten(checker.analysis.steps(site)).into_iter().flat_map(conditions_of);
        problems.extend(own.into_iter().chain(in_steps).filter_map(|condition| fault(checker, site, code, condition)));
    }
}

fn conditions_of(step: &Step) -> Vec<&Expression> {
    match &step.kind {
        StepKind::If { arms, .. } => arms.iter().map(|(condition, _)| condition).collect(),
        StepKind::Wait { until: Wait::Condition(condition), .. } => vec![condition],
        _ => Vec::new(),
    }
}

fn fault(checker: &Checker, site: Site, code: &str, condition: &Expression) -> Option<Problem> {
    // A formula that is plainly `false` is a switch, and is reported where it shuts something off.
    let switched_off = condition.term == Term::Flag(false) && site.graph.is_some();
    let plain = switched_off.then(|| Impossible { span: condition.span.clone(), because: None });
    let Impossible { span, because } = checker.logic.meaning(condition, Some(site.item)).impossible.or(plain)?;
    let reason = because.and_then(|(operand, bounds)| Some(format!(": {} is {}", &code[operand], bounds.describe()?)));
    let message = format!("\"{}\" can never be true{}.", &code[span.clone()], reason.unwrap_or_default());
    Some(Problem { code: Some((site.slot, span)), ..WarningKind::Impossible.on(site.graph, site.item, message) })
}
