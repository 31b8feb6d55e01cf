//! Arrows that always lose to another: an earlier one, an interrupt around them, or those of the states inside.

use super::{Chart, is_immediate};
use crate::base::{Id, Slot};
use crate::checker::mistakes::logic::{Hider, MOST_RIVALS, Truth, hider};
use crate::checker::mistakes::{deletable, is_blank, try_first};
use crate::data::WarningKind;
use crate::data::graph::machine::{Arrow, StateKind, Trigger};
use crate::edit::Edit;
use crate::problem::Problem;

/// The most events of one arrow that are weighed one by one.
const MOST_EVENTS: usize = 16;

pub(super) fn check(chart: &Chart, problems: &mut Vec<Problem>) {
    for source in chart.sources().filter(|source| chart.kind(*source).can_contain()) {
        let own = chart.hierarchy.arrows(source);
        if own.is_empty() {
            continue;
        }
        let around = chart.outward(source).skip(1).flat_map(|outer| chart.hierarchy.arrows(outer));
        let interrupts: Vec<&Arrow> = around.take(MOST_RIVALS).filter(|it| it.interrupt).copied().collect();
        let hasty = own.iter().find(|it| is_immediate(it) && is_blank(&it.condition) && !it.targets.is_empty());
        let deadline = own.iter().filter_map(|it| Some((*it, deadline(chart, it)?))).min_by(|a, b| a.1.total_cmp(&b.1));
        for (n, arrow) in own.iter().enumerate() {
            let contest = Contest { chart, arrow };
            let earlier = &own[n.saturating_sub(MOST_RIVALS)..n];
            let found = (contest.by_earlier(&interrupts, earlier))
                .or_else(|| contest.by_haste(hasty?))
                .or_else(|| contest.by_deadline(deadline?))
                .or_else(|| contest.by_children());
            problems.extend(found.map(deletable));
        }
    }
}

/// The age by which an arrow has surely left its source.
fn deadline(chart: &Chart, arrow: &Arrow) -> Option<f32> {
    let sure = is_blank(&arrow.condition) && is_blank(&arrow.cooldown) && !arrow.suspend && !chart.commits;
    Some(chart.delay(arrow).filter(|_| sure && chart.left_by(arrow).next().is_some())?.high)
}

/// An arrow against its rivals.
struct Contest<'a> {
    chart: &'a Chart<'a>,
    arrow: &'a Arrow,
}

/// One of the things that an arrow may be tried for.
#[derive(Clone, Copy)]
enum Occasion {
    Settle,
    Event(Id),
    /// An event that only `*` matches.
    Other,
}

impl Contest<'_> {
    fn warning(&self, reason: &str) -> Problem {
        self.chart.warning(WarningKind::Hidden, self.arrow.id, format!("This arrow is never taken: {reason}."))
    }

    fn truth(&self, arrow: &Arrow) -> &Truth {
        &self.chart.conditions[&arrow.id].truth
    }

    /// None where they are not known.
    fn occasions(&self) -> Option<Vec<Occasion>> {
        let Trigger::On(_) = self.arrow.trigger else { return Some(vec![Occasion::Settle]) };
        let events = self.chart.checker.analysis.events(self.chart.site(self.arrow.id, Slot::Events))?;
        match events.ids.len() {
            _ if events.any => Some(vec![Occasion::Other]),
            1..=MOST_EVENTS => Some(events.ids.iter().map(|id| Occasion::Event(*id)).collect()),
            _ => None,
        }
    }

    /// Whether a rival that is tried first is open whenever its condition holds and this arrow could be taken.
    fn competes(&self, rival: &Arrow, occasion: Occasion) -> bool {
        let chart = self.chart;
        let is_open = match (&rival.trigger, occasion) {
            (Trigger::When { .. }, Occasion::Settle) => is_immediate(rival),
            (Trigger::Done | Trigger::Failed, Occasion::Settle) => {
                (rival.source, &rival.trigger) == (self.arrow.source, &self.arrow.trigger)
                    && chart.left_by(rival).next().is_some()
            }
            (Trigger::On(_), Occasion::Event(_) | Occasion::Other) => {
                chart.checker.analysis.events(chart.site(rival.id, Slot::Events)).is_some_and(|events| {
                    events.any || matches!(occasion, Occasion::Event(id) if events.ids.contains(&id))
                })
            }
            _ => false,
        };
        is_open && is_blank(&rival.cooldown) && self.outlasts_commitment(rival)
    }

    /// Whether a committed activity that holds off the rival holds off this arrow too.
    fn outlasts_commitment(&self, rival: &Arrow) -> bool {
        let alike = || self.arrow.source == rival.source && self.chart.domain(self.arrow) == self.chart.domain(rival);
        rival.interrupt
            || (!self.arrow.interrupt
                && (!self.chart.commits || rival.targets.is_empty() || (!self.arrow.targets.is_empty() && alike())))
    }

    fn hider<'r>(&self, occasion: Occasion, rivals: impl Iterator<Item = &'r &'r Arrow>) -> Option<Hider> {
        let rivals = rivals.filter(|rival| self.competes(rival, occasion));
        hider(&self.truth(self.arrow).yes, &rivals.map(|rival| (rival.id, self.truth(rival))).collect::<Vec<_>>())
    }

    fn by_earlier(&self, interrupts: &[&Arrow], earlier: &[&Arrow]) -> Option<Problem> {
        let hiders = self.occasions()?.into_iter().map(|it| self.hider(it, interrupts.iter().chain(earlier)));
        let hiders: Vec<Hider> = hiders.collect::<Option<_>>()?;
        let alone = |rival: &&&Arrow| hiders.iter().all(|hider| *hider == Hider::One(rival.id));
        let Some(rival) = interrupts.iter().chain(earlier).find(alone) else {
            return Some(self.warning("whenever it could be, one of the arrows that are tried before it is"));
        };
        let label = rival.label();
        if rival.source != self.arrow.source {
            let source = self.chart.name(rival.source);
            return Some(self.warning(&format!("the interrupt \"{label}\" of {source} always gets there first")));
        }
        let problem = self.warning(&format!("\"{label}\" is tried before it, and is open whenever this one is"));
        let same = rival.trigger == self.arrow.trigger && !self.truth(rival).yes.meets(&self.truth(self.arrow).no);
        let order_decides = !same && rival.interrupt == self.arrow.interrupt;
        Some(if order_decides { try_first(problem, rival.id) } else { problem })
    }

    /// Events are handled only once no arrow that needs none is open.
    fn by_haste(&self, hasty: &Arrow) -> Option<Problem> {
        let beaten = matches!(self.arrow.trigger, Trigger::On(_)) && self.outlasts_commitment(hasty);
        let source = self.chart.name(self.arrow.source);
        beaten.then(|| self.warning(&format!("an arrow with no condition leaves {source} before any event comes")))
    }

    fn by_deadline(&self, (rival, deadline): (&Arrow, f32)) -> Option<Problem> {
        let earliest = self.chart.delay(self.arrow)?.low;
        let is_first = (rival.order, rival.id) < (self.arrow.order, self.arrow.id) && !self.arrow.interrupt;
        let source = self.chart.name(self.arrow.source);
        (deadline < earliest || (deadline == earliest && is_first))
            .then(|| self.warning(&format!("\"{}\" has always left {source} by then", rival.label())))
    }

    fn by_children(&self) -> Option<Problem> {
        let (chart, arrow) = (self.chart, self.arrow);
        let is_covered = |occasion| self.children_cover(arrow.source, occasion);
        if arrow.interrupt || !self.occasions()?.into_iter().all(is_covered) {
            return None;
        }
        let source = chart.name(arrow.source);
        let problem = self.warning(&format!("every state inside {source} has an arrow of its own that is tried first"));
        let interrupt = Edit::put(chart.graph, Arrow { interrupt: true, ..arrow.clone() });
        Some(problem.with_fix("Make it an interrupt", vec![interrupt]))
    }

    /// Recursion is safe: a hierarchy's depth is bounded.
    fn children_cover(&self, container: Option<Id>, occasion: Occasion) -> bool {
        let hierarchy = &self.chart.hierarchy;
        let rests = |kind| !matches!(kind, StateKind::History { .. } | StateKind::Chance);
        let children =
            hierarchy.children(container).iter().filter(|it| rests(it.kind) && self.chart.live.contains(&it.id));
        let mut children = children.map(|child| Some(child.id)).peekable();
        children.peek().is_some()
            && children.all(|child| {
                self.hider(occasion, hierarchy.arrows(child).iter().take(MOST_RIVALS)).is_some()
                    || self.children_cover(child, occasion)
            })
    }
}
