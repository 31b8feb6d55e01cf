//! One input out of a region, with numbers as round as it allows.

use super::claims::Input;
use super::region::{Region, Spans, number_at, place_of};
use crate::base::Id;
use crate::data::{Datum, Project, Variable};
use crate::problem::Example;

/// Only the values that matter: with those, the others can be anything.
pub fn of(project: &Project, inputs: &[Input], region: &Region) -> Example {
    let value = |(input, spans): &(usize, Spans)| {
        let (entry, first) = (inputs[*input].entry, spans.ranges().first()?[0]);
        let datum = match entry.kind.variable()? {
            Variable::Flag(_) => Datum::Flag(first == 1),
            Variable::Number { .. } => Datum::Number(roundest(spans)?),
            Variable::Choice { choice, .. } => {
                Datum::Option(project.vocabulary.get(*choice)?.kind.options().get(first as usize)?.id)
            }
            _ => Datum::Entity((first == 1).then_some(Id::from_bits(1))),
        };
        Some((entry.order, (entry.id, datum)))
    };
    let mut values: Vec<_> = region.limits().iter().filter_map(value).collect();
    values.sort_by_key(|(order, _)| *order);
    Example { values: values.into_iter().map(|(_, value)| value).collect() }
}

/// Of those with the fewest decimals the nearest to zero, and not below it if that can be.
fn roundest(spans: &Spans) -> Option<f32> {
    let in_range = |&[low, high]: &[i32; 2]| {
        let nearest = f64::from(number_at(0.clamp(low, high)));
        let rounded = (0..8).map(|decimals| {
            let scale = 10_f64.powi(decimals);
            // An end such as 0.1 is not exact, so the step before it is tried too.
            let steps = [(nearest * scale).trunc(), (nearest * scale).trunc() + nearest.signum()];
            (decimals, steps.map(|step| (step / scale) as f32 + 0.0))
        });
        let fitting = rounded.flat_map(|(decimals, sizes)| sizes.map(|size| (decimals, size)));
        { fitting }.find(|(_, size)| (low..=high).contains(&place_of(*size))).unwrap_or((8, nearest as f32))
    };
    let best = spans.ranges().iter().map(in_range).min_by_key(|(decimals, size)| (*size < 0.0, *decimals));
    best.map(|(_, size)| size)
}
