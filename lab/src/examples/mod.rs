//! What any learner learns from: rows of senses, each with the right answer.

mod contradictions;
mod hold_out;
mod table;

pub use contradictions::Contradiction;
pub use hold_out::HoldOut;
pub use table::Reading;
use wits_model::Id;

/// There is at least one row, and every sense has a value in each.
#[derive(Clone, Debug)]
pub struct Examples {
    /// What the user calls each row.
    numbers: Vec<u32>,
    senses: Vec<Sense>,
    target: Target,
    /// For each row, how many of its cells were missing, and hold their sense's usual value.
    gaps: Vec<u32>,
    /// What was passed over, filled in or looks wrong, in sentences for the user.
    pub remarks: Vec<String>,
    origin: Option<Origin>,
}

/// What examples that come from a run stand for in its project.
#[derive(Clone, Debug)]
pub struct Origin {
    /// The name of the agent.
    pub agent: String,
    /// The entry of each sense.
    pub senses: Vec<Id>,
    /// For each of the target's values, the activity that does it.
    pub activities: Vec<String>,
    /// By row.
    pub ticks: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct Sense {
    pub name: String,
    pub kind: SenseKind,
    /// By row. A flag is 0 or 1, and a choice is the place of its option.
    pub cells: Vec<f32>,
    /// The commonest value, or the middle number. A missing cell counts as this, and the sense starts as this, so an
    /// agent that is not told the value does what was learned for such a row.
    pub usual: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SenseKind {
    Flag,
    Number { unit: String },
    Choice { options: Vec<String> },
}

/// What is to be decided.
#[derive(Clone, Debug)]
pub struct Target {
    pub name: String,
    /// In the order that they first appear.
    pub values: Vec<String>,
    /// By row, as places among the values.
    pub answers: Vec<u32>,
}

impl Examples {
    /// The rows are numbered from `first`. None if there are none.
    pub(crate) fn from_run(first: u32, senses: Vec<Sense>, target: Target, origin: Origin) -> Option<Self> {
        let rows = Some(target.answers.len()).filter(|rows| *rows > 0)?;
        let numbers = (first..).take(rows).collect();
        Some(Self { numbers, senses, target, gaps: vec![0; rows], remarks: Vec::new(), origin: Some(origin) })
    }

    /// There must be a row.
    pub(crate) fn made_up(senses: Vec<Sense>, target: Target) -> Self {
        let rows = target.answers.len();
        Self {
            numbers: (1..).take(rows).collect(),
            senses,
            target,
            gaps: vec![0; rows],
            remarks: Vec::new(),
            origin: None,
        }
    }

    /// What the user calls a row.
    pub(crate) fn number(&self, row: usize) -> u32 {
        self.numbers[row]
    }

    /// None for those of a table.
    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    /// The header, and then each row, with the answer last.
    pub fn table(&self) -> impl Iterator<Item = Vec<String>> {
        let header = self.senses.iter().map(|sense| &sense.name).chain([&self.target.name]).cloned().collect();
        let row = |(row, answer): (usize, &u32)| {
            let cells = self.senses.iter().map(|sense| match sense.kind {
                SenseKind::Number { .. } => sense.cells[row].to_string(),
                _ => sense.shown(sense.cells[row]),
            });
            cells.chain([self.target.values[*answer as usize].clone()]).collect()
        };
        [header].into_iter().chain(self.target.answers.iter().enumerate().map(row))
    }

    pub fn rows(&self) -> usize {
        self.numbers.len()
    }

    pub fn senses(&self) -> &[Sense] {
        &self.senses
    }

    pub fn target(&self) -> &Target {
        &self.target
    }

    pub(crate) fn gaps(&self, row: u32) -> u32 {
        self.gaps[row as usize]
    }

    pub(crate) fn all_rows(&self) -> Vec<u32> {
        (0..self.rows() as u32).collect()
    }
}

impl SenseKind {
    /// What a designer calls it.
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Flag => "flag",
            Self::Number { .. } => "number",
            Self::Choice { .. } => "choice",
        }
    }
}

impl Sense {
    /// Whether it seems to name each row rather than describe it. Learning from it is learning by heart.
    pub(crate) fn looks_like_id(&self) -> bool {
        let rows = self.cells.len();
        let rises = |by: fn(f32) -> bool| self.cells.windows(2).all(|pair| by(pair[1] - pair[0]));
        let is_called_so = self.name == "id" || self.name.ends_with("_id");
        rows >= 6
            && match &self.kind {
                SenseKind::Flag => false,
                SenseKind::Number { .. } => rises(|step| step == 1.0) || (is_called_so && rises(|step| step > 0.0)),
                SenseKind::Choice { options } => options.len() * 10 >= rows * 9,
            }
    }

    /// How many values a flag or a choice has. None for a number.
    pub(crate) fn option_count(&self) -> Option<usize> {
        match &self.kind {
            SenseKind::Flag => Some(2),
            SenseKind::Number { .. } => None,
            SenseKind::Choice { options } => Some(options.len()),
        }
    }

    /// One of its values as a designer reads it.
    pub fn shown(&self, value: f32) -> String {
        match &self.kind {
            SenseKind::Flag => if value == 0.0 { "no" } else { "yes" }.to_owned(),
            SenseKind::Number { unit } => format!("{value} {unit}").trim_end().to_owned(),
            SenseKind::Choice { options } => options.get(value as usize).cloned().unwrap_or_default(),
        }
    }
}
