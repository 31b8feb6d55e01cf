//! Whether something that is tried earlier always gets there first.

use super::{Cases, Truth};
use crate::base::Id;

/// How far back a check looks. It keeps a graph of thousands of rivals from taking quadratic time.
pub const MOST_RIVALS: usize = 256;
/// How many of the nearest rivals are also weighed together.
const MOST_TOGETHER: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hider {
    One(Id),
    /// No rival does it alone.
    Several,
}

/// What holds in every one of these cases, among rivals listed in the order that they are tried.
pub fn hider(cases: &Cases, rivals: &[(Id, &Truth)]) -> Option<Hider> {
    let nearest = |count: usize| rivals[rivals.len().saturating_sub(count)..].iter();
    if cases.is_never() {
        return None;
    }
    if let Some((rival, _)) = nearest(MOST_RIVALS).find(|(_, rival)| !cases.meets(&rival.no)) {
        return Some(Hider::One(*rival));
    }
    let misses: Vec<&Cases> = nearest(MOST_TOGETHER).map(|(_, rival)| &rival.no).collect();
    (!cases.meets_all(&misses)).then_some(Hider::Several)
}
