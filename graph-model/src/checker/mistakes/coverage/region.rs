//! Sets of inputs, held exactly. Every value is a whole number here: a flag is 0 or 1, an option is its position, and a
//! number is its place among all `f32`s.

use std::rc::Rc;

/// Ranges that include their ends, in order and apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Spans(Rc<[[i32; 2]]>);

/// The inputs at which each of some values is within its spans. Sorted by value.
#[derive(Clone, Debug, Default)]
pub struct Region(Vec<(usize, Spans)>);

pub fn place_of(number: f32) -> i32 {
    let size = number.abs().to_bits() as i32;
    if number < 0.0 { -size } else { size }
}

pub fn number_at(place: i32) -> f32 {
    f32::from_bits(place.unsigned_abs()) * place.signum() as f32
}

impl Spans {
    pub fn between(low: i32, high: i32) -> Self {
        Self((low <= high).then_some([low, high]).into_iter().collect())
    }

    pub fn ranges(&self) -> &[[i32; 2]] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Its ranges from the first that reaches this far.
    fn reaching(&self, low: i32) -> &[[i32; 2]] {
        &self.0[self.0.partition_point(|range| range[1] < low)..]
    }

    pub fn meets(&self, other: &Self) -> bool {
        let (few, many) = if self.0.len() < other.0.len() { (self, other) } else { (other, self) };
        few.0.iter().any(|a| many.reaching(a[0]).first().is_some_and(|b| b[0] <= a[1]))
    }

    pub fn covers(&self, other: &Self) -> bool {
        other.0.iter().all(|b| self.reaching(b[1]).first().is_some_and(|a| a[0] <= b[0]))
    }

    pub fn and(&self, other: &Self) -> Self {
        let both = self.0.iter().flat_map(|a| {
            other.reaching(a[0]).iter().take_while(|b| b[0] <= a[1]).map(|b| [a[0].max(b[0]), a[1].min(b[1])])
        });
        Self(both.collect())
    }

    pub fn or(&self, other: &Self) -> Self {
        self.opposite().and(&other.opposite()).opposite()
    }

    /// No number has the least or the greatest place, so these stand for no end.
    pub fn opposite(&self) -> Self {
        let lows = [i64::from(i32::MIN)].into_iter().chain(self.0.iter().map(|it| i64::from(it[1]) + 1));
        let highs = self.0.iter().map(|it| i64::from(it[0]) - 1).chain([i32::MAX.into()]);
        Self(lows.zip(highs).filter(|(low, high)| low <= high).map(|(low, high)| [low as i32, high as i32]).collect())
    }
}

impl Region {
    pub fn of(limits: impl IntoIterator<Item = (usize, Spans)>) -> Self {
        Self(limits.into_iter().collect())
    }

    pub fn limits(&self) -> &[(usize, Spans)] {
        &self.0
    }

    pub fn limit(&self, value: usize) -> Option<&Spans> {
        self.0.binary_search_by_key(&value, |(limited, _)| *limited).ok().map(|at| &self.0[at].1)
    }

    /// Keeps what is also in `other`. False if nothing is left.
    pub fn narrow(&mut self, other: &Self) -> bool {
        other.0.iter().all(|(value, spans)| match self.0.binary_search_by_key(value, |(limited, _)| *limited) {
            Ok(at) => {
                self.0[at].1 = self.0[at].1.and(spans);
                !self.0[at].1.is_empty()
            }
            Err(at) => {
                self.0.insert(at, (*value, spans.clone()));
                true
            }
        })
    }

    pub fn meets(&self, other: &Self) -> bool {
        let (mut own, mut others) = (&self.0[..], &other.0[..]);
        while let ([(a, spans), own_rest @ ..], [(b, other_spans), other_rest @ ..]) = (own, others) {
            if a == b && !spans.meets(other_spans) {
                return false;
            }
            (own, others) = (if a <= b { own_rest } else { own }, if b <= a { other_rest } else { others });
        }
        true
    }

    /// It may say no where the values' own ranges make it so.
    pub fn covers(&self, other: &Self) -> bool {
        self.0.iter().all(|(value, spans)| other.limit(*value).is_some_and(|inner| spans.covers(inner)))
    }

    pub fn set(&mut self, value: usize, spans: Spans) {
        match self.0.binary_search_by_key(&value, |(limited, _)| *limited) {
            Ok(at) => self.0[at].1 = spans,
            Err(at) => self.0.insert(at, (value, spans)),
        }
    }

    pub fn without(&self, value: usize) -> Self {
        Self(self.0.iter().filter(|(limited, _)| *limited != value).cloned().collect())
    }
}
