//! All that a game can name in a program, in one shape.

use alloc::vec::Vec;

use crate::{Field, Key, Program, Role, Type, ValueKey};

/// What a binding's number is a number of. Things of one kind are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    #[doc(hidden)]
    Brain,
    #[doc(hidden)]
    Choice,
    /// A sense, memory, setting or fact.
    Value,
    /// A list sense.
    List,
    #[doc(hidden)]
    Event,
    #[doc(hidden)]
    Action,
    #[doc(hidden)]
    Variant,
}

/// Something that a game can name, or a part of one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Item {
    /// Its permanent id, which [`Program::name`] names.
    pub id: u64,
    /// What it is.
    pub shape: Shape,
    /// A choice's options, a list's columns, the values that an event carries, or an action's parameters, by number.
    pub parts: Vec<Item>,
    /// The values that come with an action's report, by number.
    pub reports: Vec<Item>,
    /// Where the export has it.
    pub(super) position: usize,
}

/// What an [`Item`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A brain.
    Brain,
    /// A set of named options.
    Choice,
    /// One of those.
    Option,
    /// A sense, memory, setting or fact.
    Value(Role, Type),
    /// A list sense.
    List {
        /// The greatest number of records.
        most: usize,
    },
    /// A column of a list.
    Column(Type),
    /// An event that a game can post.
    Event,
    /// A sense that an event carries.
    Carried(Type),
    /// An action.
    Action {
        /// Whether it runs until the game reports on it.
        lasting: bool,
    },
    /// A parameter of an action.
    Parameter(Type),
    /// A memory that comes with an action's report.
    Reported(Type),
    /// A named set of values for settings.
    Variant,
}

impl Kind {
    pub(super) const ALL: [Self; 7] =
        [Self::Brain, Self::Choice, Self::Value, Self::List, Self::Event, Self::Action, Self::Variant];
}

impl Shape {
    /// What it holds, if it holds one value.
    #[inline]
    pub fn ty(self) -> Option<Type> {
        match self {
            Self::Value(_, ty) | Self::Column(ty) | Self::Carried(ty) | Self::Parameter(ty) | Self::Reported(ty) => {
                Some(ty)
            }
            Self::Brain | Self::Choice | Self::Option | Self::List { .. } | Self::Event | Self::Action { .. } => None,
            Self::Variant => None,
        }
    }

    /// What a designer calls it. Contracts hold these words, so they never change.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Brain => "brain",
            Self::Choice => "choice",
            Self::Option => "option",
            Self::Value(Role::Sense, _) => "sense",
            Self::Value(Role::Memory, _) => "memory",
            Self::Value(Role::Setting, _) => "setting",
            Self::Value(Role::Fact, _) => "fact",
            Self::List { .. } => "list",
            Self::Column(_) => "column",
            Self::Event => "event",
            Self::Carried(_) => "carried",
            Self::Action { .. } => "action",
            Self::Parameter(_) => "parameter",
            Self::Reported(_) => "reported",
            Self::Variant => "variant",
        }
    }
}

impl Item {
    fn new(position: usize, id: impl Into<u64>, shape: Shape) -> Self {
        Self { id: id.into(), shape, parts: Vec::new(), reports: Vec::new(), position }
    }

    /// In the export's order.
    pub(super) fn all(program: &Program, kind: Kind) -> Vec<Self> {
        fn id(program: &Program, key: impl Key) -> u64 {
            program.id_of(key).unwrap_or_default()
        }
        let logic = &program.0.logic;
        let field = |shape: fn(Type) -> Shape| move |(at, it): (usize, Field)| Self::new(at, it.id, shape(it.ty));
        let landing = |shape: fn(Type) -> Shape| {
            move |(at, key): (usize, ValueKey)| Self::new(at, id(program, key), shape(program.value_type(key)))
        };
        match kind {
            Kind::Brain => logic.brains.iter().enumerate().map(|(at, it)| Self::new(at, it.id, Shape::Brain)).collect(),
            Kind::Choice => Vec::from_iter(logic.choices.iter().enumerate().map(|(at, choice)| Self {
                parts: choice.options.iter().enumerate().map(|(at, id)| Self::new(at, *id, Shape::Option)).collect(),
                ..Self::new(at, choice.id, Shape::Choice)
            })),
            Kind::Value => Vec::from_iter(program.values().map(|key| {
                Self::new(key.0, id(program, key), Shape::Value(program.role(key), program.value_type(key)))
            })),
            Kind::List => Vec::from_iter(program.lists().map(|key| Self {
                parts: program.columns(key).enumerate().map(field(Shape::Column)).collect(),
                ..Self::new(key.0, id(program, key), Shape::List { most: program.most_records(key) })
            })),
            Kind::Event => Vec::from_iter(program.events().map(|key| Self {
                parts: program.carries(key).enumerate().map(landing(Shape::Carried)).collect(),
                ..Self::new(key.0, id(program, key), Shape::Event)
            })),
            Kind::Action => Vec::from_iter(program.actions().map(|key| Self {
                parts: program.parameters(key).enumerate().map(field(Shape::Parameter)).collect(),
                reports: program.reports(key).enumerate().map(landing(Shape::Reported)).collect(),
                ..Self::new(key.0, id(program, key), Shape::Action { lasting: program.is_lasting(key) })
            })),
            Kind::Variant => program.variants().map(|key| Self::new(key.0, id(program, key), Shape::Variant)).collect(),
        }
    }
}
