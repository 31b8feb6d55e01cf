//! An arrow's condition, as far as it comes down to comparing stored words with constants.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use crate::block::{self, Block, Time, Words};
use crate::format::machine::{Arrow, State, Trigger};
use crate::format::{Expression, Part, Term, Type, operands};
use crate::load::Header;
use crate::plan::Plan;

pub(super) const WORD_TESTS: usize = 4;
/// How many parts of a condition are looked into, with those of its formulas.
const MOST_PARTS: usize = 32;
const SIGN: u32 = 1 << 31;

/// Whether a word lies in a range, which may wrap round. A stored number is never -0 and has one NaN, just above
/// infinity, so that nearly every comparison of it is one such range of its bits.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct WordTest {
    at: u32,
    first: u32,
    span: u32,
}

/// Whether a state is at least so old.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct AgeTest {
    entered: u32,
    least: Time,
}

pub(super) enum Condition {
    Word(WordTest),
    Age(AgeTest),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
    /// It has to be evaluated, which may draw a number or raise a fault.
    Unknown,
}

/// The tests of one row.
#[derive(Clone, Default)]
pub(super) struct Tests {
    words: Vec<WordTest>,
    age: Option<AgeTest>,
}

impl WordTest {
    #[inline]
    pub fn holds(self, block: &Block) -> bool {
        block[self.at as usize].wrapping_sub(self.first) <= self.span
    }
}

impl AgeTest {
    #[inline]
    pub fn holds(self, block: &Block, now: Time) -> bool {
        now - block.time(self.entered as usize) >= self.least
    }
}

impl Tests {
    /// The first word test gives the highest bit of an outcome, and the age test the lowest.
    pub const OUTCOMES: usize = 2 << WORD_TESTS;

    /// Adds a condition's tests, if all of them fit.
    pub fn admit(&mut self, condition: &Condition) -> bool {
        let mut grown = self.clone();
        let fits = grown.add(condition) && grown.words.len() <= WORD_TESTS;
        if fits {
            *self = grown;
        }
        fits
    }

    fn add(&mut self, condition: &Condition) -> bool {
        match condition {
            Condition::Word(test) if !self.words.contains(test) => self.words.push(*test),
            Condition::Word(_) | Condition::Unknown => {}
            Condition::Age(test) => return self.age.get_or_insert(*test) == test,
            Condition::Not(inner) => return self.add(inner),
            Condition::All(all) | Condition::Any(all) => return all.iter().all(|inner| self.add(inner)),
        }
        true
    }

    /// With tests that nothing depends on, so that every row takes the same steps.
    pub fn padded(&self) -> ([WordTest; WORD_TESTS], AgeTest) {
        let words = core::array::from_fn(|test| self.words.get(test).copied().unwrap_or_default());
        (words, self.age.unwrap_or(AgeTest { entered: Header::CLOCK as u32, least: 0 }))
    }
}

impl Condition {
    fn range(at: usize, first: u32, last: u32) -> Self {
        Self::Word(WordTest { at: at as u32, first, span: last.wrapping_sub(first) })
    }

    fn not(self) -> Self {
        Self::Not(Box::new(self))
    }

    /// Its value for an outcome of the tests. None if evaluation, from left to right, would reach something else.
    pub fn given(&self, tests: &Tests, outcome: usize) -> Option<bool> {
        let until = |all: &[Self], deciding: bool| {
            let mut values = all.iter().map(|inner| inner.given(tests, outcome));
            values.find(|value| *value != Some(!deciding)).unwrap_or(Some(!deciding))
        };
        match self {
            Self::Word(test) => Some(outcome >> (WORD_TESTS - tests.words.iter().position(|it| it == test)?) & 1 != 0),
            Self::Age(test) => (tests.age == Some(*test)).then_some(outcome & 1 != 0),
            Self::Not(inner) => inner.given(tests, outcome).map(|holds| !holds),
            Self::All(all) => until(all, false),
            Self::Any(all) => until(all, true),
            Self::Unknown => None,
        }
    }
}

/// Reads the arrows of one state of a brain's root machine.
pub(super) struct Reader<'a> {
    plan: &'a Plan,
    entered: Option<usize>,
    parts_left: usize,
}

impl<'a> Reader<'a> {
    pub fn new(plan: &'a Plan, source: &State) -> Self {
        let entered = plan.frame(0).entered(source);
        Self { plan, entered, parts_left: MOST_PARTS }
    }

    /// Whether it is open. For one that waits for its condition to last, whether that has begun.
    pub fn arrow(mut self, arrow: &Arrow) -> Condition {
        let delay = match &arrow.trigger {
            Trigger::After(delay) => Some(constant(&delay.0).and_then(|delay| self.age(block::duration(delay)))),
            Trigger::AfterDrawn(_) => Some(None),
            _ => None,
        };
        let mut all: Vec<Condition> = delay.map(|test| test.unwrap_or(Condition::Unknown)).into_iter().collect();
        all.push(self.expression(&arrow.condition));
        // These are looked at first, but cannot matter where the rest is known to be false.
        let has_latch = arrow.cooldown.is_some() || arrow.layout.spent.is_some();
        all.extend((has_latch && !matches!(arrow.trigger, Trigger::Held(_))).then_some(Condition::Unknown));
        Condition::All(all)
    }

    fn expression(&mut self, expression: &Expression) -> Condition {
        if expression.0.is_empty() { Condition::All(Vec::new()) } else { self.condition(&expression.0) }
    }

    fn condition(&mut self, parts: &[Part]) -> Condition {
        self.understand(parts).unwrap_or(Condition::Unknown)
    }

    fn understand(&mut self, parts: &[Part]) -> Option<Condition> {
        self.parts_left = self.parts_left.checked_sub(1)?;
        let mut inner = operands(parts);
        Some(match parts[0].term {
            Term::Read(_) => Condition::range(self.stored(parts).filter(|it| it.1 == Type::Flag)?.0, 1, u32::MAX),
            Term::Formula(formula) => self.understand(&self.plan.logic().formulas[formula].value.0)?,
            Term::Not => self.condition(inner.next()?).not(),
            Term::All(count) if count <= MOST_PARTS => Condition::All(inner.map(|it| self.condition(it)).collect()),
            Term::Any(count) if count <= MOST_PARTS => Condition::Any(inner.map(|it| self.condition(it)).collect()),
            term => {
                let (mirror, left, right) = (mirrored(term)?, inner.next()?, inner.next()?);
                self.comparison(term, left, right).or_else(|| self.comparison(mirror, right, left))?
            }
        })
    }

    fn stored(&self, parts: &[Part]) -> Option<(usize, Type)> {
        let Term::Read(place) = parts[0].term else { return None };
        let (variable, at) = self.plan.locate(self.plan.frame(0), place);
        Some((at?, variable.ty()))
    }

    fn age(&self, least: Time) -> Option<Condition> {
        Some(Condition::Age(AgeTest { entered: self.entered? as u32, least }))
    }

    fn comparison(&self, term: Term, subject: &[Part], bound: &[Part]) -> Option<Condition> {
        if subject[0].term == Term::TimeInState {
            let bound = constant(bound)?;
            let from = |holds: &dyn Fn(f32) -> bool| self.age(block::first_reading(holds));
            return match term {
                Term::AtLeast => from(&|age| age >= bound),
                Term::Greater => from(&|age| age > bound),
                Term::Less => from(&|age| age >= bound).map(Condition::not),
                Term::AtMost => from(&|age| age > bound).map(Condition::not),
                _ => None,
            };
        }
        match (self.stored(subject)?, term, bound[0].term) {
            ((at, Type::Choice(_)), Term::Equal, Term::Option(it)) => Some(Condition::range(at, it, it)),
            ((at, Type::Choice(_)), Term::NotEqual, Term::Option(it)) => Some(Condition::range(at, it, it).not()),
            ((at, Type::Number), ..) => number_comparison(at, term, (constant(bound)? + 0.0).to_bits()),
            _ => None,
        }
    }
}

fn number_comparison(at: usize, term: Term, bound: u32) -> Option<Condition> {
    let (range, infinity) = (|first, last| Condition::range(at, first, last), f32::INFINITY.to_bits());
    // The bits of a negative number grow as it falls.
    let below =
        |gap: u32| if bound < SIGN { range(SIGN, bound.wrapping_sub(gap)) } else { range(bound + gap, u32::MAX) };
    let above = |gap: u32| match bound {
        ..SIGN => range(bound + gap, infinity + 1),
        _ => Condition::Any(vec![range(0, infinity), range(SIGN, bound - gap)]),
    };
    Some(match term {
        Term::Less => below(1),
        Term::AtMost => below(0),
        Term::Greater => above(1),
        Term::AtLeast => above(0),
        Term::Equal => range(bound, bound),
        Term::NotEqual => Condition::Any(vec![below(1), above(1)]),
        _ => return None,
    })
}

/// The comparison that says the same with its operands swapped.
fn mirrored(term: Term) -> Option<Term> {
    Some(match term {
        Term::Less => Term::Greater,
        Term::AtMost => Term::AtLeast,
        Term::Greater => Term::Less,
        Term::AtLeast => Term::AtMost,
        Term::Equal | Term::NotEqual => term,
        _ => return None,
    })
}

fn constant(parts: &[Part]) -> Option<f32> {
    match parts[0].term {
        Term::Whole(number) => Some(number.into()),
        Term::Number(number) if !number.is_nan() => Some(number),
        Term::Negate => Some(-constant(&parts[1..])?),
        _ => None,
    }
}
