//! What a heading says beyond a name, in square brackets: `[priority]`, `alarm [setting number = 30]`.

use std::fmt;

use super::number::literal;
use super::{Column, cell};
use crate::data::Range;
use crate::data::graph::rules::Filter;

#[derive(Clone, Debug, PartialEq)]
pub enum Heading {
    /// A sense, or a value that the project has. Its cells show its type.
    Plain(String),
    Own(Column),
    Value {
        name: String,
        role: Role,
        shape: Shape,
        start: Option<String>,
    },
    Formula {
        name: String,
        code: String,
    },
    Expression(String),
    InstantAction(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Sense,
    Memory,
    Setting,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Flag,
    Number(Option<Range>),
    OneOf(Vec<String>),
    Point,
    Entity,
}

/// The heading of the last column, which also says how the rules run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub title: String,
    pub is_chain: bool,
    /// Its cells are code, and not the names of actions.
    pub has_steps: bool,
    pub filters: Vec<Filter>,
}

/// A heading as a name: `Low Health (%)` is `low_health`. Accents stay.
pub fn plain_name(heading: &str) -> String {
    let text = heading.to_lowercase();
    let words: Vec<&str> = text.split(|it| !unicode_ident::is_xid_continue(it)).filter(|it| !it.is_empty()).collect();
    if words.is_empty() { text } else { words.join("_") }
}

/// Each way to cut a heading into a name and what stands in its last brackets.
fn bracketed(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let inner = text.strip_suffix(']').unwrap_or_default();
    inner.match_indices('[').map(move |(at, _)| (inner[..at].trim(), inner[at + 1..].trim()))
}

impl Heading {
    pub fn read(text: &str) -> Self {
        bracketed(text).find_map(|(name, said)| Self::declared(name, said)).unwrap_or(Self::Plain(text.to_owned()))
    }

    fn declared(name: &str, said: &str) -> Option<Self> {
        let (name, is) = (name.to_owned(), |word: &str| said.eq_ignore_ascii_case(word));
        if name.is_empty() {
            return Column::OPTIONAL.into_iter().chain([Column::Name]).find(|it| is(it.title())).map(Self::Own);
        } else if let Some(code) = cell::strip(said, "formula ") {
            return Some(Self::Formula { name, code: code.to_owned() });
        } else if is("expression") {
            return Some(Self::Expression(name));
        } else if is("instant action") {
            return Some(Self::InstantAction(name));
        }
        let roles =
            [("sense ", Role::Sense), ("memory ", Role::Memory), ("setting ", Role::Setting), ("", Role::Sense)];
        let (role, said) = roles.into_iter().find_map(|(word, role)| Some((role, cell::strip(said, word)?)))?;
        let (said, start) = match cell::split(said, &[" = "])[..] {
            [said, start] => (said, Some(start.to_owned())),
            _ => (said, None),
        };
        let shape = match said.to_lowercase().as_str() {
            "flag" => Shape::Flag,
            "number" => Shape::Number(None),
            "point" => Shape::Point,
            "entity" => Shape::Entity,
            _ if let Some(ends) = cell::strip(said, "number ") => {
                let (min, max) = ends.split_once("..")?;
                Shape::Number(Some(Range { min: literal(min)?.1, max: literal(max)?.1 }))
            }
            _ => Shape::OneOf(Some(cell::words(cell::strip(said, "one of ")?).1).filter(|it| !it.is_empty())?),
        };
        Some(Self::Value { name, role, shape, start })
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain(text) => f.write_str(text),
            Self::Own(column) => write!(f, "[{}]", column.title()),
            Self::Formula { name, code } => write!(f, "{name} [formula {code}]"),
            Self::Expression(code) => write!(f, "{code} [expression]"),
            Self::InstantAction(name) => write!(f, "{name} [instant action]"),
            Self::Value { name, role, shape, start } => {
                let role = match role {
                    Role::Sense => "",
                    Role::Memory => "memory ",
                    Role::Setting => "setting ",
                };
                let shape = match shape {
                    Shape::Flag => "flag".to_owned(),
                    Shape::Number(None) => "number".to_owned(),
                    Shape::Number(Some(Range { min, max })) => format!("number {min}..{max}"),
                    Shape::OneOf(all) => {
                        format!("one of {}", all.iter().map(|it| cell::spelled(it)).collect::<Vec<_>>().join(", "))
                    }
                    Shape::Point => "point".to_owned(),
                    Shape::Entity => "entity".to_owned(),
                };
                write!(f, "{name} [{role}{shape}{}]", start.as_ref().map(|it| format!(" = {it}")).unwrap_or_default())
            }
        }
    }
}

impl Outcome {
    pub fn read(text: &str) -> Self {
        let marked = |(title, said): (&str, &str)| {
            said.split(',').try_fold(Self { title: title.to_owned(), ..Self::default() }, |mut this, mark| {
                match mark.trim().to_lowercase().as_str() {
                    "chain" => this.is_chain = true,
                    "steps" => this.has_steps = true,
                    mark => this.filters.push(Filter::ALL.into_iter().find(|filter| filter.noun() == mark)?),
                }
                Some(this)
            })
        };
        bracketed(text).find_map(marked).unwrap_or(Self { title: text.to_owned(), ..Self::default() })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let marks = [self.is_chain.then_some("chain"), self.has_steps.then_some("steps")].into_iter().flatten();
        let marks: Vec<&str> = marks.chain(self.filters.iter().map(|filter| filter.noun())).collect();
        if marks.is_empty() { f.write_str(&self.title) } else { write!(f, "{} [{}]", self.title, marks.join(", ")) }
    }
}
