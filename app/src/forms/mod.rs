//! The pieces of a form that know the project. The inspector and each kind of graph build their forms from them.

mod builder;
pub mod code;
pub mod learning;
pub mod lists;
pub mod offers;
pub mod parts;
