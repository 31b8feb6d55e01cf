//! Two arrows that would leave the same state cannot both be taken. A machine that a state runs counts as its child.

use alloc::vec::Vec;

use super::Pick;
use crate::plan::Plan;

/// An earlier arrow wins, unless the later one starts inside the earlier one's source.
pub(super) fn remove(plan: &Plan, picks: &mut Vec<Pick>) {
    let mut kept = 0;
    while let Some(pick) = picks.get(kept).copied() {
        let clashes = |earlier: &Pick| leaves_with(plan, pick, *earlier) || leaves_with(plan, *earlier, pick);
        if picks[..kept].iter().any(|earlier| clashes(earlier) && !starts_inside(plan, pick, *earlier)) {
            picks.remove(kept);
            continue;
        }
        kept = kept + 1 - picks.extract_if(..kept, |earlier| clashes(earlier)).count();
    }
}

/// Whether `outer` leaves every state that `inner` leaves.
fn leaves_with(plan: &Plan, inner: Pick, outer: Pick) -> bool {
    let Some((inner_domain, outer_domain)) = inner.domain.zip(outer.domain) else { return false };
    let left = outer.resolve(plan).1.inside(outer_domain);
    if inner.frame == outer.frame {
        inner_domain == outer_domain || left.contains(&inner_domain)
    } else {
        host_in(plan, inner.frame, outer.frame).is_some_and(|host| left.contains(&host))
    }
}

fn starts_inside(plan: &Plan, inner: Pick, outer: Pick) -> bool {
    let inside = outer.resolve(plan).1.inside(outer.source);
    if inner.frame == outer.frame {
        inside.contains(&inner.source)
    } else {
        host_in(plan, inner.frame, outer.frame).is_some_and(|host| host == outer.source || inside.contains(&host))
    }
}

/// The node of one use that runs another, at any depth.
fn host_in(plan: &Plan, inner: usize, outer: usize) -> Option<usize> {
    let mut hosts = core::iter::successors(plan.uses[inner].host, |(frame, _)| plan.uses[*frame].host);
    hosts.find(|(frame, _)| *frame == outer).map(|(_, node)| node)
}
