//! Looking for inputs that none of some regions covers. That can take exponential time, so the effort is bounded.

use super::claims::Input;
use super::region::{Region, Spans};

/// How many regions are asked which value is best to split on.
const POLLED: usize = 32;

pub struct Search<'a> {
    inputs: &'a [Input<'a>],
    /// What is left, in looks at a region.
    effort: usize,
}

pub struct GaveUp;

/// A part of the inputs, and the regions that reach into it: each with how many of its limits still cut across.
struct Part<'r> {
    within: Region,
    live: Vec<(&'r Region, usize)>,
}

impl<'a> Search<'a> {
    pub fn new(inputs: &'a [Input<'a>], effort: usize) -> Self {
        Self { inputs, effort }
    }

    pub fn spend(&mut self, effort: usize) -> Result<(), GaveUp> {
        self.effort = self.effort.saturating_sub(effort);
        if self.effort == 0 { Err(GaveUp) } else { Ok(()) }
    }

    fn spans<'s>(&'s self, within: &'s Region, value: usize) -> &'s Spans {
        within.limit(value).unwrap_or(&self.inputs[value].domain)
    }

    fn cutting<'r>(&self, region: &'r Region, within: &Region) -> impl Iterator<Item = &'r (usize, Spans)> {
        region.limits().iter().filter(move |(value, spans)| !spans.covers(self.spans(within, *value)))
    }

    /// A part of `within` that meets none of the regions, if there is one.
    pub fn uncovered(&mut self, within: &Region, regions: &[&Region]) -> Result<Option<Region>, GaveUp> {
        let live = regions.iter().filter(|region| region.meets(within));
        let live: Vec<_> = live.map(|region| (*region, self.cutting(region, within).count())).collect();
        self.spend(1 + regions.len() + live.iter().map(|(region, _)| region.limits().len()).sum::<usize>())?;
        let mut pending = vec![Part { within: within.clone(), live }];
        while let Some(Part { within, live }) = pending.pop() {
            let Some((nearest, _)) = live.iter().min_by_key(|(_, cuts)| *cuts) else { return Ok(Some(within)) };
            // A split on a value that a region does not test leaves it on both sides.
            let testers = |value: usize| live.iter().take(POLLED).filter(|(it, _)| it.limit(value).is_some()).count();
            let best = self.cutting(nearest, &within).min_by_key(|(value, _)| std::cmp::Reverse(testers(*value)));
            let Some((value, spans)) = best else { continue };
            self.spend(2 * (live.len() + within.limits().len()) + nearest.limits().len() * live.len().min(POLLED))?;
            let whole = self.spans(&within, *value);
            let outside = whole.and(&spans.opposite());
            // With no other limit, the region covers all that is inside this one.
            let inside = (self.cutting(nearest, &within).count() > 1).then(|| whole.and(spans));
            for side in inside.into_iter().chain([outside]) {
                let narrowed = live.iter().filter_map(|(region, cuts)| match region.limit(*value) {
                    Some(own) if !own.meets(&side) => None,
                    Some(own) => Some((*region, cuts - usize::from(own.covers(&side) && !own.covers(whole)))),
                    None => Some((*region, *cuts)),
                });
                let (live, mut within) = (narrowed.collect(), within.clone());
                within.set(*value, side);
                pending.push(Part { within, live });
            }
        }
        Ok(None)
    }

    /// The same part without the limits that it does not need in order to stay clear of the regions.
    pub fn widened(&mut self, part: Region, regions: &[&Region]) -> Region {
        let values: Vec<usize> = part.limits().iter().rev().map(|(value, _)| *value).collect();
        values.into_iter().fold(part, |part, value| {
            let wider = self.spend(regions.len() + part.limits().len()).map(|()| part.without(value));
            wider.ok().filter(|wider| regions.iter().all(|region| !region.meets(wider))).unwrap_or(part)
        })
    }
}
