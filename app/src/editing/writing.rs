//! Text that is typed on the canvas, and the edit that it stands for.

use wits_model::{Edit, Site};

/// A field as it is typed into.
pub struct Writing<'a> {
    pub label: &'static str,
    pub now: String,
    /// Examples, shown under the field.
    pub help: &'static str,
    pub text: Text<'a>,
}

impl<'a> Writing<'a> {
    pub fn name(now: &str, edit: impl Fn(&str) -> Edit + 'a) -> Self {
        Self { label: "Name", now: now.to_owned(), help: "", text: Text::Name(Box::new(edit)) }
    }
}

/// Gives the edit that typed text stands for.
type Retype<'a> = Box<dyn Fn(&str) -> Edit + 'a>;

pub enum Text<'a> {
    Name(Retype<'a>),
    Prose(Retype<'a>),
    Code(Site),
    /// Several pieces of code on one line.
    Line(Site, Retype<'a>),
}
