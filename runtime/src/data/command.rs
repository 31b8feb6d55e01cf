//! What a brain asks of the game, and how that ends.

use super::{ActionKey, Value};

/// Something for the game to do.
///
/// ```
/// use wits_runtime::{Op, Output, Program, Value};
///
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let program = Program::load(include_bytes!("../../examples/guard.witsb"))?;
/// let mut guard = program.brain("Guard").ok_or("no such brain")?.agent(7);
/// let (mut output, mut log) = (Output::new(), Vec::new());
/// guard.start(&mut output);
/// guard.set(program.value("sees_enemy").ok_or("no such sense")?, true)?;
/// guard.tick(1.0 / 60.0, &mut output);
///
/// for command in output.commands() {
///     let action = program.name_of(command.action).unwrap_or("?");
///     log.push(match (command.op, command.args) {
///         (Op::Do, [Value::Text(line)]) => format!("{action} {}", program.text(*line)),
///         (Op::Do, _) => action.to_owned(),
///         (Op::Start | Op::Update, _) => format!("start {action}"), // and keep `command.ticket`, to report with
///         (Op::Cancel, _) => format!("stop {action}"),
///     });
/// }
/// assert_eq!(log, ["stop move_to", "say Halt!", "start chase"]);
/// # Ok(()) }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Command<'a> {
    /// What to do with the action.
    pub op: Op,
    /// Which action.
    pub action: ActionKey,
    /// Which start of a lasting action is meant. An instant action's ticket answers to nothing.
    pub ticket: Ticket,
    /// One for each of the action's parameters. A cancel has none.
    pub args: &'a [Value],
}

/// What a [`Command`] asks for. A game has to heed each, so there will never be more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// Do an instant action.
    Do,
    /// Start a lasting action, and [report](crate::Agent::report) when it ends.
    Start,
    /// A running action's live arguments have changed.
    Update,
    /// Stop a running action. It needs no report.
    Cancel,
}

/// Names one start of a lasting action, among all of one agent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticket(pub(crate) u32);

/// How an action, an activity or a graph ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It did what it set out to.
    Done,
    /// It could not.
    Failed,
}

impl Ticket {
    pub(crate) const NONE: Self = Self(0);

    /// The ticket as a number, to keep wherever the game keeps the action.
    pub fn to_bits(self) -> u32 {
        self.0
    }

    /// The ticket that gave this number.
    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }
}

#[cfg(feature = "behaviour-tree")]
impl Outcome {
    /// 0 is none.
    pub(crate) fn of_word(word: u32) -> Option<Self> {
        (word != 0).then_some(if word == 1 { Self::Done } else { Self::Failed })
    }

    pub(crate) fn word(outcome: Option<Self>) -> u32 {
        outcome.map_or(0, |outcome| if outcome == Self::Done { 1 } else { 2 })
    }
}
