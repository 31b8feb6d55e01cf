//! The columns of a table, and which of them it shows.

use foldhash::HashSet;

use super::RuleTable;
use crate::base::{Id, Slot};
use crate::data::Type;
use crate::data::graph::rules::{Filter, Mode};
use crate::syntax::quote;

#[derive(Clone, Debug, PartialEq)]
pub enum Column {
    Name,
    Test(Subject),
    /// Whatever else a rule needs, as code.
    Also,
    Priority,
    HoldFor,
    Cooldown,
    Committed,
    EveryTick,
    Concludes,
    Note,
    Action,
}

/// What a column tests: a value, a fact, or an expression such as `count(piles)`.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    /// The entry or the fact. An expression's is made from its text.
    pub id: Id,
    pub title: String,
    pub kind: Kind,
    pub(super) code: String,
}

/// How a column's cells are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Flag,
    Choice(Id),
    /// A number, or anything else that is compared with code.
    Quantity,
}

impl Kind {
    pub(super) fn of(ty: Type) -> Self {
        match ty {
            Type::Flag => Self::Flag,
            Type::Choice(choice) => Self::Choice(choice),
            _ => Self::Quantity,
        }
    }
}

impl Subject {
    pub(super) fn named(id: Id, name: &str, kind: Kind) -> Self {
        Self { id, title: name.to_owned(), kind, code: quote(name).into_owned() }
    }

    pub(super) fn expression(code: String, kind: Kind) -> Self {
        Self { id: Id::derived(format!("column of {code}").as_bytes()), title: code.clone(), kind, code }
    }
}

impl Column {
    /// Those that stand between the tests and the action, when they are in use or have been added.
    pub const OPTIONAL: [Self; 8] = [
        Self::Also,
        Self::Priority,
        Self::HoldFor,
        Self::Cooldown,
        Self::Committed,
        Self::EveryTick,
        Self::Concludes,
        Self::Note,
    ];

    pub fn id(&self) -> Id {
        if let Self::Test(subject) = self { subject.id } else { Id::derived(self.title().as_bytes()) }
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Name => "rule",
            Self::Test(subject) => &subject.title,
            Self::Also => "also",
            Self::Priority => "priority",
            Self::HoldFor => "hold for",
            Self::Cooldown => "cooldown",
            Self::Committed => "committed",
            Self::EveryTick => "every tick",
            Self::Concludes => "concludes",
            Self::Note => "note",
            Self::Action => "action",
        }
    }

    /// What its cells take, for a designer.
    pub fn help(&self) -> &'static str {
        match self {
            Self::Name => "The rule's name",
            Self::Test(Subject { kind: Kind::Flag, .. }) => "yes, no, or empty for either",
            Self::Test(Subject { kind: Kind::Choice(_), .. }) => "Such as  rain  ·  rain, snow  ·  not rain",
            Self::Test(_) => "Such as  5  ·  < 30  ·  10..20  ·  <= alarm",
            Self::Also => "Any other condition, such as  seen or heard",
            Self::Priority => "A whole number. The highest wins",
            Self::HoldFor => "How long its tests have to hold first, such as  2 s",
            Self::Cooldown => "How long until it can fire again, such as  5 s",
            Self::Committed => "yes if nothing may replace it until it ends",
            Self::EveryTick => "yes to fire in every tick that it matches",
            Self::Concludes => "The facts that hold because of it, with commas between",
            Self::Note => "Anything worth remembering",
            Self::Action => "An action's name, or steps such as  say(\"Halt!\")",
        }
    }

    /// The code of a rule that it shows.
    pub fn slot(&self) -> Option<Slot> {
        match self {
            Self::HoldFor => Some(Slot::HoldFor),
            Self::Cooldown => Some(Slot::Cooldown),
            Self::Action => Some(Slot::Activity),
            _ => None,
        }
    }

    pub fn subject(&self) -> Option<&Subject> {
        if let Self::Test(subject) = self { Some(subject) } else { None }
    }
}

impl RuleTable {
    pub(super) fn shown_columns(&self) -> Vec<Column> {
        let listed = &self.graph.table.columns;
        let used = self.rows.iter().flat_map(|row| &row.inputs).map(|tie| tie.column);
        let mut seen = HashSet::default();
        let tests = listed.iter().copied().chain(used).filter(|id| seen.insert(*id));
        let tests = tests.filter_map(|id| self.readings.subject(id)).cloned().map(Column::Test);
        let optional = Column::OPTIONAL.into_iter().filter(|it| listed.contains(&it.id()) || self.uses(it));
        [Column::Name].into_iter().chain(tests).chain(optional).chain([Column::Action]).collect()
    }

    /// Whether leaving an optional column out would hide something.
    pub(super) fn uses(&self, column: &Column) -> bool {
        match column {
            Column::Priority => self.rules.filters.contains(&Filter::Priority),
            Column::EveryTick if self.rules.mode != Mode::Chain => false,
            _ => self.rows.iter().any(|row| !self.text(row, column).is_empty()),
        }
    }

    /// Where a column would stand once it is added.
    pub fn position_for(&self, column: &Column) -> usize {
        let turn = |column: &Column| Column::OPTIONAL.iter().position(|it| it == column);
        self.columns.iter().filter(|other| turn(other) <= turn(column) && **other != Column::Action).count()
    }

    /// The columns that could be added: the values and facts first.
    pub fn spare_columns(&self) -> Vec<Column> {
        let optional = Column::OPTIONAL.into_iter().filter(|it| *it != Column::EveryTick || self.mode() == Mode::Chain);
        let all = self.readings.named().cloned().map(Column::Test).chain(optional);
        all.filter(|column| !self.columns.contains(column)).collect()
    }
}
