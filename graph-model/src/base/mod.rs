//! Small things that know nothing of a project.

pub(crate) mod flow;
mod id;
pub mod limits;
mod naming;
mod site;
pub mod spreadsheet;
mod table;

pub use id::Id;
pub(crate) use naming::shortened;
pub use naming::{Namespace, capitalised, nearest, numbered, unused_name};
pub use site::{Code, Form, Site, Slot, Span};
pub(crate) use table::item;
pub use table::{Item, Order, Table};
