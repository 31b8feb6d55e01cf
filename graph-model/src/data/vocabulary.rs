//! The contract between designer and game: what a brain can sense, remember and ask for.

use crate::base::{Code, Id, Namespace, Order};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub description: String,
    /// The graph that a parameter or a local memory belongs to. Each use of that graph has its own copy.
    pub owner: Option<Id>,
    pub kind: EntryKind,
}

crate::base::item!(Entry);

#[derive(Clone, Debug, PartialEq)]
pub enum EntryKind {
    /// Written by the game.
    Sense(Variable),
    /// A sense that holds several records.
    List(List),
    /// Written by the brain, and clamped to its range.
    Memory(Variable),
    /// Set by the designer. The game may override it for one agent.
    Setting(Variable),
    /// Given to the owning graph at each use.
    Parameter(Variable),
    /// A named expression.
    Formula(Code),
    Timer,
    /// A set of named options, which values of [`Type::Choice`] pick from.
    Choice(Vec<ChoiceOption>),
    /// `carries` lists the senses that the event's values land in.
    Event {
        carries: Vec<Id>,
    },
    Action(Action),
}

/// A value's type, with the value that it starts from.
#[derive(Clone, Debug, PartialEq)]
pub enum Variable {
    Flag(bool),
    Number {
        default: f32,
        unit: String,
        range: Option<Range>,
    },
    /// `choice` is an [`EntryKind::Choice`]. With no default, the first option is.
    Choice {
        choice: Id,
        default: Option<Id>,
    },
    Point([f32; 3]),
    /// Always starts as none.
    Entity,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub min: f32,
    pub max: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Flag,
    Number,
    /// One option of this [`EntryKind::Choice`].
    Choice(Id),
    Point,
    Entity,
    /// Constant text, for action arguments only.
    Text,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChoiceOption {
    pub id: Id,
    pub name: String,
}

/// A column of a list, or a parameter of an action.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub id: Id,
    pub name: String,
    pub ty: Type,
    pub unit: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct List {
    /// The greatest number of records.
    pub most: u32,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Action {
    /// Runs until the game reports it done or failed. Otherwise it is instant.
    pub lasting: bool,
    pub parameters: Vec<Field>,
    /// The memories that the values of the game's report land in.
    pub reports: Vec<Id>,
}

impl Entry {
    pub fn new(name: impl Into<String>, order: Order, kind: EntryKind) -> Self {
        Self { id: Id::fresh(), order, name: name.into(), description: String::new(), owner: None, kind }
    }

    /// Whether it is of a sort that a game, and so the sandbox, provides.
    pub fn is_from_game(&self) -> bool {
        matches!(self.kind, EntryKind::Sense(_) | EntryKind::List(_) | EntryKind::Event { .. } | EntryKind::Action(_))
    }
}

impl EntryKind {
    pub fn variable(&self) -> Option<&Variable> {
        match self {
            Self::Sense(variable) | Self::Memory(variable) | Self::Setting(variable) | Self::Parameter(variable) => {
                Some(variable)
            }
            _ => None,
        }
    }

    pub fn variable_mut(&mut self) -> Option<&mut Variable> {
        match self {
            Self::Sense(variable) | Self::Memory(variable) | Self::Setting(variable) | Self::Parameter(variable) => {
                Some(variable)
            }
            _ => None,
        }
    }

    pub fn namespace(&self) -> Namespace {
        match self {
            Self::Event { .. } => Namespace::Event,
            Self::Action(_) => Namespace::Action,
            Self::Choice(_) => Namespace::Choice,
            _ => Namespace::Value,
        }
    }

    /// What a designer calls an entry of this kind.
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Sense(_) => "sense",
            Self::List(_) => "list",
            Self::Memory(_) => "memory",
            Self::Setting(_) => "setting",
            Self::Parameter(_) => "parameter",
            Self::Formula(_) => "formula",
            Self::Timer => "timer",
            Self::Choice(_) => "choice",
            Self::Event { .. } => "event",
            Self::Action(_) => "action",
        }
    }

    /// The columns of a list or the parameters of an action.
    pub fn fields(&self) -> &[Field] {
        match self {
            Self::List(list) => &list.fields,
            Self::Action(action) => &action.parameters,
            _ => &[],
        }
    }

    pub(crate) fn fields_mut(&mut self) -> &mut [Field] {
        match self {
            Self::List(list) => &mut list.fields,
            Self::Action(action) => &mut action.parameters,
            _ => &mut [],
        }
    }

    /// The other entries that it refers to by id: its choices, and where its values land.
    pub fn links(&self) -> impl Iterator<Item = Id> {
        let types = self.fields().iter().map(|field| field.ty).chain(self.variable().map(Variable::ty));
        let choices = types.filter_map(|ty| if let Type::Choice(choice) = ty { Some(choice) } else { None });
        choices.chain(self.landings().iter().copied())
    }

    pub(crate) fn relink(&mut self, replaced: impl Fn(Id) -> Id) {
        for field in self.fields_mut() {
            if let Type::Choice(choice) = &mut field.ty {
                *choice = replaced(*choice);
            }
        }
        if let Some(Variable::Choice { choice, default }) = self.variable_mut() {
            (*choice, *default) = (replaced(*choice), default.map(&replaced));
        }
        if let Self::Event { carries: landings } | Self::Action(Action { reports: landings, .. }) = self {
            landings.iter_mut().for_each(|id| *id = replaced(*id));
        }
    }

    /// Where the values of an event, or of an action's report, land.
    pub fn landings(&self) -> &[Id] {
        match self {
            Self::Event { carries } => carries,
            Self::Action(action) => &action.reports,
            _ => &[],
        }
    }

    pub fn options(&self) -> &[ChoiceOption] {
        match self {
            Self::Choice(options) => options,
            _ => &[],
        }
    }

    /// Whether an operator's effects can set it.
    pub(crate) fn can_be_imagined(&self) -> bool {
        matches!(self, Self::Sense(it) | Self::Memory(it) if matches!(it.ty(), Type::Flag | Type::Number | Type::Choice(_)))
    }

    /// Whether an operator can be tried for each of its options.
    pub(crate) fn can_vary(&self) -> bool {
        matches!(self, Self::Memory(Variable::Choice { .. }))
    }
}

impl Variable {
    pub fn number(default: f32) -> Self {
        Self::Number { default, unit: String::new(), range: None }
    }

    /// A variable of this type with the plainest default. Text cannot be stored.
    pub fn of(ty: Type) -> Option<Self> {
        Some(match ty {
            Type::Flag => Self::Flag(false),
            Type::Number => Self::number(0.0),
            Type::Choice(choice) => Self::Choice { choice, default: None },
            Type::Point => Self::Point([0.0; 3]),
            Type::Entity => Self::Entity,
            Type::Text => return None,
        })
    }

    pub fn ty(&self) -> Type {
        match self {
            Self::Flag(_) => Type::Flag,
            Self::Number { .. } => Type::Number,
            Self::Choice { choice, .. } => Type::Choice(*choice),
            Self::Point(_) => Type::Point,
            Self::Entity => Type::Entity,
        }
    }
}

impl Type {
    /// What a designer calls this type.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Flag => "flag",
            Self::Number => "number",
            Self::Choice(_) => "choice",
            Self::Point => "point",
            Self::Entity => "entity",
            Self::Text => "text",
        }
    }
}

impl Field {
    pub fn new(name: impl Into<String>, ty: Type) -> Self {
        Self { id: Id::fresh(), name: name.into(), ty, unit: String::new() }
    }
}

impl ChoiceOption {
    pub fn new(name: impl Into<String>) -> Self {
        Self { id: Id::fresh(), name: name.into() }
    }
}
