//! What can be known about an expression without running it, from the declared ranges and choices.

mod bounds;
mod compare;
mod rivals;
mod truth;

use std::cell::RefCell;

use foldhash::{HashMap, HashSet};

pub use bounds::Bounds;
pub use rivals::{Hider, MOST_RIVALS, hider};
pub use truth::{Cases, Truth};

use super::is_blank;
use crate::analysis::{Analysis, Expression, Query, Term};
use crate::base::{Id, Site, Span};
use crate::data::{ChoiceOption, EntryKind, Project, Type, Variable};
use crate::syntax::Operator;
use truth::Subject;

pub struct Logic<'a> {
    project: &'a Project,
    analysis: &'a Analysis,
    /// The memories that can change within a settle.
    restless: HashSet<Id>,
    subjects: RefCell<HashMap<Key, Subject>>,
    formulas: HashMap<Id, Meaning>,
}

/// Expressions with the same key have the same value at any one moment.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Constant(u32),
    Named(Id),
    Remaining(Id),
    Happened(Vec<String>),
    Time,
    Dt,
    Age(Id),
    Apply(u8, Vec<Subject>),
    /// Whether the first is below, equal to or above the second.
    Order(Subject, Subject),
    Query {
        list: Id,
        ty: Type,
        best: Option<(Id, bool)>,
        parts: Vec<Subject>,
    },
}

#[derive(Clone, Debug)]
pub struct Meaning {
    /// None where two readings may differ, as two random draws do.
    subject: Option<Subject>,
    pub bounds: Bounds,
    /// Unknown, unless it is a flag.
    pub truth: Truth,
    /// Taking arrows cannot change it.
    pub steady: bool,
    /// Its first and smallest part that is never true, other than a plain `false`.
    pub impossible: Option<Impossible>,
}

#[derive(Clone, Debug)]
pub struct Impossible {
    pub span: Span,
    /// The operand whose bounds rule it out.
    pub because: Option<(Span, Bounds)>,
}

impl Meaning {
    fn unknown() -> Self {
        Self { subject: None, bounds: Bounds::ANY, truth: Truth::unknown(), steady: false, impossible: None }
    }
}

impl<'a> Logic<'a> {
    pub fn of(project: &'a Project, analysis: &'a Analysis, restless: HashSet<Id>) -> Self {
        let mut logic =
            Self { project, analysis, restless, subjects: RefCell::default(), formulas: HashMap::default() };
        for formula in analysis.formulas() {
            let meaning = logic.at(Site::formula(*formula), None);
            logic.formulas.insert(*formula, Meaning { impossible: None, ..meaning });
        }
        logic
    }

    /// Code that is empty or wrong may mean anything. `aged` is whatever `time_in_state` measures there.
    pub fn at(&self, site: Site, aged: Option<Id>) -> Meaning {
        self.analysis.expression(site).map_or_else(Meaning::unknown, |expression| self.meaning(expression, aged))
    }

    /// As [`Self::at`], but empty code is true, or 1.
    pub fn at_or_one(&self, site: Site, aged: Option<Id>) -> Meaning {
        let is_empty = self.project.code(site).is_none_or(|code| is_blank(code));
        if is_empty { Meaning { truth: Truth::constant(true), ..self.number(1.0) } } else { self.at(site, aged) }
    }

    /// A flag that nothing more is known about.
    pub fn flag(&self, id: Id) -> Truth {
        self.is_set(&self.plain(Key::Named(id), Bounds::new(0.0, 1.0), false))
    }

    /// An option of a choice.
    pub fn option(&self, choice: Type, option: Id) -> Meaning {
        let position = self.options(choice).iter().position(|other| other.id == option);
        position.map_or_else(Meaning::unknown, |position| self.number(position as f32))
    }

    /// Recursion is safe: the parser bounds an expression's depth, and formulas are worked out beforehand.
    pub fn meaning(&self, expression: &Expression, aged: Option<Id>) -> Meaning {
        let widest = self.bounds_of(expression.ty);
        let mut meaning = match &expression.term {
            Term::Apply(operator, operands) => return self.apply(expression, *operator, operands, aged),
            Term::Query { list, filter, query } => {
                return self.query(expression, *list, filter.as_deref(), query, aged);
            }
            Term::Formula(formula) => self.formulas.get(formula).cloned().unwrap_or_else(Meaning::unknown),
            Term::Flag(flag) => self.number(f32::from(*flag)),
            Term::Number(number) => self.number(*number),
            Term::Option(option) => self.option(expression.ty, *option),
            Term::Nobody => self.number(0.0),
            Term::Text(_) => Meaning::unknown(),
            Term::Value(id) => {
                self.plain(Key::Named(*id), self.range(*id).unwrap_or(widest), !self.restless.contains(id))
            }
            Term::Field { field, .. } => self.plain(Key::Named(*field), widest, true),
            Term::Fact(id) | Term::In(id) | Term::Ready(id) => self.plain(Key::Named(*id), widest, false),
            Term::Remaining(timer) => self.plain(Key::Remaining(*timer), Bounds::NOT_NEGATIVE, false),
            Term::Happened(events) => self.plain(Key::Happened(events.patterns.clone()), widest, false),
            Term::Time => self.plain(Key::Time, Bounds::NOT_NEGATIVE, true),
            Term::Dt => self.plain(Key::Dt, Bounds::NOT_NEGATIVE, true),
            Term::Degree => Meaning { bounds: Bounds::NOT_NEGATIVE, ..Meaning::unknown() },
            Term::TimeInState => {
                let subject = aged.map(|aged| self.subject(Key::Age(aged)));
                Meaning { subject, bounds: Bounds::NOT_NEGATIVE, ..Meaning::unknown() }
            }
        };
        match expression.term {
            Term::Formula(_) if meaning.truth.yes.is_never() => {
                meaning.impossible = Some(Impossible { span: expression.span.clone(), because: None });
            }
            Term::Formula(_) => {}
            _ if expression.ty == Type::Flag => meaning.truth = self.is_set(&meaning),
            _ => {}
        }
        meaning
    }

    fn apply(&self, whole: &Expression, operator: Operator, operands: &[Expression], aged: Option<Id>) -> Meaning {
        let parts: Vec<Meaning> = operands.iter().map(|operand| self.meaning(operand, aged)).collect();
        let mut meaning = self.joined(&parts, |subjects| Key::Apply(operator as u8, subjects));
        let truths = parts.iter().map(|part| &part.truth);
        meaning.truth = match (operator, &parts[..]) {
            _ if whole.ty != Type::Flag => {
                if operator.is_draw() {
                    (meaning.subject, meaning.steady) = (None, false);
                }
                let bounds: Vec<Bounds> = parts.iter().map(|part| part.bounds).collect();
                meaning.bounds = if whole.ty == Type::Number { Bounds::of(operator, &bounds) } else { Bounds::ANY };
                return meaning;
            }
            (Operator::All, _) => Truth::all(truths),
            (Operator::Any, _) => Truth::any(truths),
            (Operator::Not, _) => Truth::any(truths).opposite(),
            (_, [left, right]) if operands[0].ty == Type::Flag => {
                let neither = Truth::any(truths).opposite();
                let same = Truth::any([&Truth::all([&left.truth, &right.truth]), &neither]);
                if operator == Operator::Equal { same } else { same.opposite() }
            }
            (_, [left, right]) => self.compare(operator, left, right, matches!(operands[0].ty, Type::Choice(_))),
            _ => Truth::unknown(),
        };
        if meaning.impossible.is_none() && meaning.truth.yes.is_never() {
            let numbers = operands.iter().zip(&parts).filter(|(operand, _)| operand.ty == Type::Number);
            let mut varying = numbers.filter(|(operand, _)| !matches!(operand.term, Term::Number(_)));
            let because = varying.next().map(|(operand, part)| (operand.span.clone(), part.bounds));
            meaning.impossible = Some(Impossible { span: whole.span.clone(), because });
        }
        meaning
    }

    fn query(
        &self,
        whole: &Expression,
        list: Id,
        filter: Option<&Expression>,
        query: &Query,
        aged: Option<Id>,
    ) -> Meaning {
        let (best, rank) = match query {
            Query::Best { rank, lowest, field } => (Some((*field, *lowest)), rank.as_deref()),
            Query::Count | Query::Any => (None, None),
        };
        let parts: Vec<Meaning> = filter.into_iter().chain(rank).map(|part| self.meaning(part, aged)).collect();
        let mut meaning = self.joined(&parts, |parts| Key::Query { list, ty: whole.ty, best, parts });
        meaning.bounds = match (query, self.project.vocabulary.get(list).map(|entry| &entry.kind)) {
            (Query::Count, Some(EntryKind::List(list))) => Bounds::new(0.0, list.most as f32),
            _ => self.bounds_of(whole.ty),
        };
        if whole.ty == Type::Flag {
            meaning.truth = self.is_set(&meaning);
        }
        meaning
    }

    /// What something inherits from its parts.
    fn joined(&self, parts: &[Meaning], key: impl FnOnce(Vec<Subject>) -> Key) -> Meaning {
        let subjects: Option<Vec<Subject>> = parts.iter().map(|part| part.subject).collect();
        Meaning {
            subject: subjects.map(|subjects| self.subject(key(subjects))),
            steady: parts.iter().all(|part| part.steady),
            impossible: parts.iter().find_map(|part| part.impossible.clone()),
            ..Meaning::unknown()
        }
    }

    fn is_set(&self, flag: &Meaning) -> Truth {
        self.compare(Operator::Equal, flag, &self.number(1.0), true)
    }

    fn number(&self, number: f32) -> Meaning {
        self.plain(Key::Constant(number.to_bits()), Bounds::exactly(number), true)
    }

    fn plain(&self, key: Key, bounds: Bounds, steady: bool) -> Meaning {
        Meaning { subject: Some(self.subject(key)), bounds, steady, ..Meaning::unknown() }
    }

    fn subject(&self, key: Key) -> Subject {
        let mut subjects = self.subjects.borrow_mut();
        let next = Subject(subjects.len());
        *subjects.entry(key).or_insert(next)
    }

    fn options(&self, ty: Type) -> &[ChoiceOption] {
        if let Type::Choice(choice) = ty { self.analysis.options(choice) } else { &[] }
    }

    fn bounds_of(&self, ty: Type) -> Bounds {
        match self.options(ty).len() {
            _ if ty == Type::Flag => Bounds::new(0.0, 1.0),
            0 => Bounds::ANY,
            options => Bounds::new(0.0, (options - 1) as f32),
        }
    }

    fn range(&self, value: Id) -> Option<Bounds> {
        match self.project.vocabulary.get(value)?.kind.variable()? {
            Variable::Number { range: Some(range), .. } if range.min <= range.max => {
                Some(Bounds::new(range.min, range.max))
            }
            _ => None,
        }
    }
}
