//! When one value is below, equal to or above another.

use super::truth::Subject;
use super::{Bounds, Cases, Key, Logic, Meaning, Truth};
use crate::syntax::Operator;

impl Logic<'_> {
    /// `whole` says that the values are positions of options, with nothing between them.
    pub fn compare(&self, operator: Operator, left: &Meaning, right: &Meaning, whole: bool) -> Truth {
        let wanted = match operator {
            Operator::Less => [true, false, false],
            Operator::AtMost => [true, true, false],
            Operator::Equal => [false, true, false],
            Operator::NotEqual => [true, false, true],
            Operator::AtLeast => [false, true, true],
            _ => [false, false, true],
        };
        let mirrored = [wanted[2], wanted[1], wanted[0]];
        match (left.subject.zip(right.subject), left.bounds.constant(), right.bounds.constant()) {
            (_, _, Some(pivot)) => split(left.subject, around(pivot, left.bounds, whole), wanted),
            (_, Some(pivot), _) => split(right.subject, around(pivot, right.bounds, whole), mirrored),
            (Some((a, b)), ..) if a > b => split(Some(self.subject(Key::Order(b, a))), order(right, left), mirrored),
            (subjects, ..) => split(subjects.map(|(a, b)| self.subject(Key::Order(a, b))), order(left, right), wanted),
        }
    }
}

/// The parts of some bounds that are below, at and above a number.
fn around(pivot: f32, bounds: Bounds, whole: bool) -> [Option<Bounds>; 3] {
    let (below, above) = if whole { (pivot - 1.0, pivot + 1.0) } else { (pivot.next_down(), pivot.next_up()) };
    let parts = [Bounds::new(f32::NEG_INFINITY, below), Bounds::exactly(pivot), Bounds::new(above, f32::INFINITY)];
    parts.map(|part| part.overlap(bounds))
}

/// Which of below, equal and above can be so, as the numbers -1, 0 and 1.
fn order(left: &Meaning, right: &Meaning) -> [Option<Bounds>; 3] {
    let same = left.subject.is_some() && left.subject == right.subject;
    let (left, right) = (left.bounds, right.bounds);
    let orders = [
        (-1.0, !same && left.low < right.high),
        (0.0, left.overlap(right).is_some()),
        (1.0, !same && left.high > right.low),
    ];
    orders.map(|(order, possible)| possible.then_some(Bounds::exactly(order)))
}

fn split(subject: Option<Subject>, parts: [Option<Bounds>; 3], wanted: [bool; 3]) -> Truth {
    let side = |answer: bool| {
        let mut spans: Vec<Bounds> = Vec::new();
        for (n, part) in parts.iter().enumerate().filter(|(n, _)| wanted[*n] == answer) {
            match (part, spans.last_mut()) {
                (Some(part), Some(last)) if wanted[n - 1] == answer => last.high = part.high,
                _ => spans.extend(part),
            }
        }
        spans
    };
    match (subject, side(true), side(false)) {
        (_, yes, no) if yes.is_empty() || no.is_empty() => Truth::constant(no.is_empty()),
        (Some(subject), yes, no) => Truth { yes: Cases::within(subject, yes), no: Cases::within(subject, no) },
        (None, ..) => Truth::unknown(),
    }
}
