//! Code whose names are resolved to ids and whose types fit. The compiler and the checker work from this.

use crate::base::{Id, Span};
use crate::data::Type;
use crate::syntax::Operator;

#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    pub term: Term,
    pub ty: Type,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Flag(bool),
    /// Durations are in seconds.
    Number(f32),
    Text(String),
    /// An option of the choice that is this expression's type.
    Option(Id),
    /// The entity `none`.
    Nobody,
    /// A sense, memory, setting or parameter.
    Value(Id),
    Formula(Id),
    Fact(Id),
    /// A column of the record that a query around this term is looking at.
    Field {
        list: Id,
        field: Id,
    },
    In(Id),
    Ready(Id),
    Remaining(Id),
    Happened(Events),
    Time,
    Dt,
    TimeInState,
    /// The score or the fuzzy degree of the rule whose activity this is.
    Degree,
    Apply(Operator, Vec<Expression>),
    Query {
        list: Id,
        filter: Option<Box<Expression>>,
        query: Query,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    Count,
    Any,
    /// A column of the record that ranks best, or of the first when there is no rank.
    Best {
        rank: Option<Box<Expression>>,
        lowest: bool,
        field: Id,
    },
}

/// The events that an arrow, a wait or `happened` listens for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Events {
    /// `*` was among the patterns.
    pub any: bool,
    /// The events that match; and for `done.state.NAME`, the states whose finishing does.
    pub ids: Vec<Id>,
    /// The patterns, without backticks or a trailing `.*`.
    pub patterns: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub kind: StepKind,
    /// The line, without the lines inside an `if`.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StepKind {
    Note(String),
    /// `x += 1` is here as `x = x + 1`.
    Set {
        memory: Id,
        value: Expression,
    },
    /// An instant action, or in an activity a lasting one.
    Do(Call),
    StartTimer {
        timer: Id,
        duration: Expression,
    },
    /// `values` is empty, or has one for each sense that the event carries.
    Raise {
        event: Id,
        values: Vec<Expression>,
    },
    Send {
        event: Id,
        values: Vec<Expression>,
        delay: Option<Expression>,
        tag: Option<String>,
    },
    Cancel(Pending),
    /// `only` is a chance node, or a graph whose own chance nodes are meant. None means all in the brain.
    Reward {
        amount: Expression,
        only: Option<Id>,
    },
    Unlearn {
        only: Option<Id>,
    },
    If {
        arms: Vec<(Expression, Vec<Step>)>,
        otherwise: Vec<Step>,
    },
    /// Keeps a lasting action running until the activity ends.
    Hold(Call),
    Wait {
        until: Wait,
        timeout: Option<Expression>,
    },
    /// One argument for each of the graph's parameters. None takes the default.
    Run {
        graph: Id,
        arguments: Vec<Option<Expression>>,
    },
    Fail,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub action: Id,
    /// In the order of the action's parameters.
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    pub value: Expression,
    pub live: bool,
}

/// Which delayed sends a `cancel` step means.
#[derive(Clone, Debug, PartialEq)]
pub enum Pending {
    Tag(String),
    Event(Id),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wait {
    Time(Expression),
    Condition(Expression),
    Event(Events),
    Forever,
}

impl Term {
    /// Whether it draws at random, and so may differ each time.
    pub(crate) fn is_draw(&self) -> bool {
        matches!(self, Self::Apply(operator, _) if operator.is_draw())
    }
}

impl Expression {
    /// This expression and all inside it, each before its operands. Formulas are not entered.
    pub fn parts(&self) -> Vec<&Self> {
        let mut parts = Vec::new();
        let mut pending = vec![self];
        while let Some(part) = pending.pop() {
            parts.push(part);
            match &part.term {
                Term::Apply(_, operands) => pending.extend(operands.iter().rev()),
                Term::Query { filter, query, .. } => {
                    if let Query::Best { rank, .. } = query {
                        pending.extend(rank.as_deref());
                    }
                    pending.extend(filter.as_deref());
                }
                _ => {}
            }
        }
        parts
    }
}

impl Step {
    /// These steps and all inside their `if`s, in written order.
    pub fn flatten(steps: &[Self]) -> Vec<&Self> {
        let mut found = Vec::new();
        let mut pending: Vec<&Self> = steps.iter().rev().collect();
        while let Some(step) = pending.pop() {
            found.push(step);
            if let StepKind::If { arms, otherwise } = &step.kind {
                pending.extend(arms.iter().flat_map(|(_, steps)| steps).chain(otherwise).rev());
            }
        }
        found
    }
}

impl StepKind {
    /// The expressions on its own line.
    pub fn expressions(&self) -> Vec<&Expression> {
        match self {
            Self::Set { value, .. } | Self::StartTimer { duration: value, .. } => vec![value],
            Self::Reward { amount, .. } => vec![amount],
            Self::Do(call) | Self::Hold(call) => call.arguments.iter().map(|argument| &argument.value).collect(),
            Self::Raise { values, .. } => values.iter().collect(),
            Self::Send { values, delay, .. } => values.iter().chain(delay).collect(),
            Self::If { arms, .. } => arms.iter().map(|(condition, _)| condition).collect(),
            Self::Wait { until: Wait::Time(until) | Wait::Condition(until), timeout } => {
                timeout.iter().chain([until]).collect()
            }
            Self::Wait { timeout, .. } => timeout.iter().collect(),
            Self::Run { arguments, .. } => arguments.iter().flatten().collect(),
            Self::Note(_) | Self::Cancel(_) | Self::Unlearn { .. } | Self::Fail => Vec::new(),
        }
    }
}

/// What a rule's activity calls the rule's score or fuzzy degree.
pub(crate) const DEGREE: &str = "degree";
