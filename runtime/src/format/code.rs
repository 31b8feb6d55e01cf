//! Expressions and steps, as flat lists so that no file can make decoding recurse.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::Id;

/// Parts in prefix order: each is followed by its operands.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Expression(pub Vec<Part>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Part {
    pub term: Term,
    /// How many parts this one spans, with its operands.
    #[serde(skip)]
    pub(crate) span: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Term {
    Flag(bool),
    /// A number that takes fewer bytes this way.
    Whole(i16),
    Number(f32),
    Text(usize),
    Option(u32),
    Nobody,
    Read(Place),
    Formula(usize),
    /// In the graph that asks, of this use. In another, of any running use.
    Fact {
        graph: usize,
        node: usize,
    },
    /// Looks in the same uses as [`Self::Fact`].
    In {
        graph: usize,
        state: usize,
    },
    /// Of the record that the query around it is looking at.
    Column {
        list: usize,
        column: usize,
    },
    Ready(usize),
    Remaining(usize),
    Happened(usize),
    Time,
    Dt,
    TimeInState,
    Not,
    All(usize),
    Any(usize),
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
    Abs,
    Floor,
    Round,
    Clamp,
    Random,
    /// A point drawn evenly from a level disc.
    Near,
    Point,
    X,
    Y,
    Z,
    Flat,
    Length,
    Distance,
    Direction,
    Angle,
    /// The operand is a filter.
    Count(usize),
    /// The operand is a filter.
    Exists(usize),
    /// The operands are a filter and a rank. The highest rank wins, and the first of equals.
    Best {
        list: usize,
        column: usize,
    },
    /// Of the rule whose activity this is.
    Degree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Place {
    Shared(usize),
    Local(usize),
}

/// The events that something listens for.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Events {
    All,
    Some(Vec<usize>),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Step {
    Set {
        place: Place,
        value: Expression,
    },
    Do(Call),
    StartTimer {
        timer: usize,
        duration: Expression,
    },
    /// `values` is empty, or has one for each sense that the event carries.
    Raise {
        event: usize,
        values: Vec<Expression>,
    },
    /// Tag 0 is none.
    Send {
        event: usize,
        values: Vec<Expression>,
        delay: Option<Expression>,
        tag: u32,
    },
    CancelTag(u32),
    CancelEvent(usize),
    /// Jumps only lead forward, so steps always end.
    JumpUnless {
        condition: Expression,
        to: usize,
    },
    Jump(usize),
    Start(Call),
    Hold(Call),
    Wait {
        until: Until,
        timeout: Option<Expression>,
    },
    Run {
        graph: usize,
        /// Which of the graph's locals each is for.
        arguments: Vec<(usize, Expression)>,
        /// How far after the running use this one comes in a brain's table of uses.
        #[serde(skip)]
        layout: usize,
    },
    Fail,
    /// `only` is the id of a chance node, or of a graph whose own chance nodes are meant.
    Reward {
        amount: Expression,
        only: Option<Id>,
    },
    Unlearn {
        only: Option<Id>,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Call {
    pub action: usize,
    pub arguments: Vec<Argument>,
    /// Where a lasting action's slot is in its activity's frame.
    #[serde(skip)]
    pub layout: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Argument {
    pub value: Expression,
    pub live: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Until {
    Time(Expression),
    Condition(Expression),
    Event(Events),
    Forever,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Activity {
    pub steps: Vec<Step>,
    pub committed: bool,
    #[serde(skip)]
    pub layout: ActivityLayout,
}

/// Something outside a piece of code that the code names by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reference {
    Place(Place),
    Text(usize),
    Formula(usize),
    Fact { graph: usize, node: usize },
    State { graph: usize, state: usize },
    List(usize),
    Column { list: usize, column: usize },
    Timer(usize),
    Happening(usize),
    Event(usize),
    Action(usize),
    Graph(usize),
}

/// The operands of the first of these parts.
pub(crate) fn operands(parts: &[Part]) -> impl Iterator<Item = &[Part]> {
    let mut rest = &parts[1..parts[0].span];
    core::iter::from_fn(move || rest.split_off(..rest.first()?.span))
}

impl From<Term> for Part {
    fn from(term: Term) -> Self {
        Self { term, span: 0 }
    }
}

impl Term {
    pub(crate) fn operands(self) -> usize {
        use Term::*;
        match self {
            Flag(_) | Whole(_) | Number(_) | Text(_) | Option(_) | Nobody | Read(_) | Formula(_) => 0,
            Fact { .. } | In { .. } | Column { .. } | Ready(_) | Remaining(_) | Happened(_) => 0,
            Time | Dt | TimeInState | Degree => 0,
            Not | Negate | Abs | Floor | Round | X | Y | Z | Flat | Length | Count(_) | Exists(_) => 1,
            Equal | NotEqual | Less | AtMost | Greater | AtLeast | Add | Subtract | Multiply | Divide => 2,
            Remainder | Min | Max | Random | Near | Distance | Direction | Angle | Best { .. } => 2,
            Clamp | Point => 3,
            All(count) | Any(count) => count,
        }
    }

    pub(crate) fn reference(self) -> Option<Reference> {
        Some(match self {
            Self::Read(place) => Reference::Place(place),
            Self::Text(text) => Reference::Text(text),
            Self::Formula(formula) => Reference::Formula(formula),
            Self::Fact { graph, node } => Reference::Fact { graph, node },
            Self::In { graph, state } => Reference::State { graph, state },
            Self::Count(list) | Self::Exists(list) => Reference::List(list),
            Self::Column { list, column } | Self::Best { list, column } => Reference::Column { list, column },
            Self::Ready(timer) | Self::Remaining(timer) => Reference::Timer(timer),
            Self::Happened(happening) => Reference::Happening(happening),
            _ => return None,
        })
    }

    /// The list whose records its operands are evaluated for.
    pub(crate) fn queried(self) -> Option<usize> {
        if let Self::Count(list) | Self::Exists(list) | Self::Best { list, .. } = self { Some(list) } else { None }
    }
}

impl Events {
    pub(crate) fn contains(&self, event: usize) -> bool {
        match self {
            Self::All => true,
            Self::Some(events) => events.contains(&event),
        }
    }
}

impl Step {
    pub(crate) fn reference(&self) -> Option<Reference> {
        Some(match self {
            Self::Set { place, .. } => Reference::Place(*place),
            Self::Do(call) | Self::Start(call) | Self::Hold(call) => Reference::Action(call.action),
            Self::StartTimer { timer, .. } => Reference::Timer(*timer),
            Self::Raise { event, .. } | Self::Send { event, .. } | Self::CancelEvent(event) => Reference::Event(*event),
            Self::Run { graph, .. } => Reference::Graph(*graph),
            Self::CancelTag(_) | Self::JumpUnless { .. } | Self::Jump(_) | Self::Wait { .. } | Self::Fail => {
                return None;
            }
            Self::Reward { .. } | Self::Unlearn { .. } => return None,
        })
    }
}

/// Lists a step's expressions, borrowed in either way.
macro_rules! expressions {
    ($name:ident, $iter:ident, $($mutable:tt)?) => {
        impl Step {
            pub(crate) fn $name(&$($mutable)? self) -> Vec<&$($mutable)? Expression> {
                match self {
                    Self::Set { value, .. }
                    | Self::StartTimer { duration: value, .. }
                    | Self::Reward { amount: value, .. }
                    | Self::JumpUnless { condition: value, .. } => alloc::vec![value],
                    Self::Do(call) | Self::Start(call) | Self::Hold(call) => {
                        call.arguments.$iter().map(|argument| &$($mutable)? argument.value).collect()
                    }
                    Self::Raise { values, .. } => values.$iter().collect(),
                    Self::Send { values, delay, .. } => values.$iter().chain(delay).collect(),
                    Self::Wait { until: Until::Time(value) | Until::Condition(value), timeout } => {
                        [value].into_iter().chain(timeout).collect()
                    }
                    Self::Wait { timeout, .. } => timeout.$iter().collect(),
                    Self::Run { arguments, .. } => arguments.$iter().map(|(_, value)| value).collect(),
                    Self::CancelTag(_) | Self::CancelEvent(_) | Self::Jump(_) | Self::Fail => Vec::new(),
                    Self::Unlearn { .. } => Vec::new(),
                }
            }
        }
    };
}
expressions!(expressions, iter,);
expressions!(expressions_mut, iter_mut, mut);

impl Call {
    pub(crate) fn is_live(&self) -> bool {
        self.arguments.iter().any(|argument| argument.live)
    }
}

/// An activity's frame is its progress word, then room for the step that it waits at, then a slot for each held action.
#[derive(Debug, Default)]
pub struct ActivityLayout {
    pub(crate) words: usize,
    /// The positions of the steps that hold an action.
    pub(crate) holds: Vec<usize>,
}

impl ActivityLayout {
    /// Where the waiting step keeps its action's slot or its deadlines.
    pub(crate) const WAITING: usize = 1;
}
