//! When a condition is true and when it is false, as lists of cases.
//!
//! A list always covers every real situation, and may cover more: one that grows too long is replaced by a wider one.
//! So an empty list is a proof, and no condition takes exponential time.

use super::Bounds;

const MOST_CASES: usize = 32;
const MOST_LIMITS: usize = 32;
/// The most pairs of cases that one question may try.
const EFFORT: usize = 256;

/// Something that conditions compare: a value, or a sum or the like that is taken as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Subject(pub usize);

/// The situations in which each of some subjects is within bounds. Sorted by subject.
#[derive(Clone, Debug, Default, PartialEq)]
struct Case(Vec<(Subject, Bounds)>);

/// The situations in which any of some cases holds.
#[derive(Clone, Debug)]
pub struct Cases {
    cases: Vec<Case>,
    /// It covers no more than it should, so a case in it is a real example.
    exact: bool,
    /// One bit for each subject, which several may share: a quick way to see that two lists are unrelated.
    mask: u128,
}

#[derive(Clone, Debug)]
pub struct Truth {
    pub yes: Cases,
    pub no: Cases,
}

impl Case {
    fn bounds(&self, subject: Subject) -> Option<Bounds> {
        self.0.iter().find(|(limited, _)| *limited == subject).map(|(_, bounds)| *bounds)
    }

    fn meets(&self, other: &Self) -> bool {
        let allows = |(subject, bounds): &(Subject, Bounds)| {
            self.bounds(*subject).is_none_or(|own| own.overlap(*bounds).is_some())
        };
        other.0.iter().all(allows)
    }

    fn and(&self, other: &Self) -> Option<Self> {
        let mut both = self.0.clone();
        for (subject, bounds) in &other.0 {
            match both.binary_search_by_key(subject, |(limited, _)| *limited) {
                Ok(at) => both[at].1 = both[at].1.overlap(*bounds)?,
                Err(at) => both.insert(at, (*subject, *bounds)),
            }
        }
        Some(Self(both))
    }

    /// Whether some part of this case may be in all of `others`. It says yes when its effort is spent.
    fn survives(&self, others: &[&Cases], effort: &mut usize) -> bool {
        let Some((first, rest)) = others.split_first() else { return true };
        first.cases.iter().any(|case| {
            *effort = effort.saturating_sub(1);
            *effort == 0 || self.and(case).is_some_and(|both| both.survives(rest, effort))
        })
    }
}

impl Cases {
    pub fn never() -> Self {
        Self { cases: Vec::new(), exact: true, mask: 0 }
    }

    pub fn always() -> Self {
        Self { cases: vec![Case::default()], ..Self::never() }
    }

    fn unknown() -> Self {
        Self { exact: false, ..Self::always() }
    }

    /// When a subject is within any of these bounds.
    pub fn within(subject: Subject, spans: impl IntoIterator<Item = Bounds>) -> Self {
        let cases = spans.into_iter().map(|bounds| Case(vec![(subject, bounds)])).collect();
        Self { cases, exact: true, mask: 1 << (subject.0 % u128::BITS as usize) }
    }

    pub fn is_never(&self) -> bool {
        self.cases.is_empty()
    }

    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The same situations, as a limit on when something else may be so.
    pub fn at_most(self) -> Self {
        Self { exact: false, ..self }
    }

    pub fn and(&self, other: &Self) -> Self {
        if self.cases.len() * other.cases.len() > EFFORT {
            return self.clone().at_most();
        }
        let mut cases: Vec<Case> = Vec::new();
        for case in self.cases.iter().flat_map(|a| other.cases.iter().filter_map(|b| a.and(b))) {
            if cases.len() == MOST_CASES || case.0.len() > MOST_LIMITS {
                return self.clone().at_most();
            } else if !cases.contains(&case) {
                cases.push(case);
            }
        }
        Self { cases, exact: self.exact && other.exact, mask: self.mask | other.mask }
    }

    /// As [`Self::and`], with no copy where one more subject joins one case, as each cell of a table's row does.
    fn narrowed(mut self, other: &Self) -> Self {
        match (&mut self.cases[..], &other.cases[..]) {
            ([Case(limits)], [Case(more)])
                if self.mask & other.mask == 0 && more.len() == 1 && limits.len() < MOST_LIMITS =>
            {
                limits.insert(limits.partition_point(|(subject, _)| *subject < more[0].0), more[0]);
                Self { cases: self.cases, exact: self.exact && other.exact, mask: self.mask | other.mask }
            }
            _ => self.and(other),
        }
    }

    pub fn or(mut self, other: &Self) -> Self {
        let is_new = |case: &&Case| self.mask & other.mask == 0 && !case.0.is_empty() || !self.cases.contains(case);
        let new: Vec<Case> = other.cases.iter().filter(is_new).cloned().collect();
        self.cases.extend(new);
        if self.cases.len() > MOST_CASES {
            return Self::unknown();
        }
        Self { cases: self.cases, exact: self.exact && other.exact, mask: self.mask | other.mask }
    }

    /// Whether the two may hold together.
    pub fn meets(&self, other: &Self) -> bool {
        let unrelated = self.mask & other.mask == 0;
        self.cases.iter().any(|a| other.cases.iter().any(|b| unrelated || a.meets(b)))
    }

    /// Whether this may hold together with all of a few others.
    pub fn meets_all(&self, others: &[&Self]) -> bool {
        let mut effort = EFFORT;
        self.cases.iter().any(|case| case.survives(others, &mut effort))
    }

    /// Whether this speaks only of subjects that `other` speaks of.
    pub fn is_about(&self, other: &Self) -> bool {
        let mut limits = self.cases.iter().flat_map(|case| &case.0);
        limits.all(|(subject, _)| other.cases.iter().any(|case| case.bounds(*subject).is_some()))
    }
}

impl Truth {
    pub fn constant(value: bool) -> Self {
        let truth = Self { yes: Cases::always(), no: Cases::never() };
        if value { truth } else { truth.opposite() }
    }

    pub fn unknown() -> Self {
        Self { yes: Cases::unknown(), no: Cases::unknown() }
    }

    pub fn opposite(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }

    pub fn all<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let both = |all: Self, part: &Self| Self { yes: all.yes.narrowed(&part.yes), no: all.no.or(&part.no) };
        parts.into_iter().fold(Self::constant(true), both)
    }

    pub fn any<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let either = |any: Self, part: &Self| Self { yes: any.yes.or(&part.yes), no: any.no.narrowed(&part.no) };
        parts.into_iter().fold(Self::constant(false), either)
    }
}
