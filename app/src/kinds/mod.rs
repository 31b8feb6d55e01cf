//! All that the editor knows of each kind of graph: its gestures, its forms, and how it looks while it runs. A new kind
//! is a module that implements [`Kind`], and a line in `kinds!`.

mod behaviour;
mod kind;
mod machine;
mod net;
mod planner;
mod rules;
mod tree;

use kind::{About, Kind};
pub use kind::{PROBES, Watched};
pub use machine::{INTERRUPT, SUSPEND};
use wits_model::{Body, Graph, GraphKind};

use crate::Command;
use crate::session::Wording;

macro_rules! kinds {
    ($($kind:ident in $module:ident,)+) => {
        pub fn of(graph: &Graph) -> &dyn Kind {
            match &graph.body {
                $(Body::$kind(body) => body,)+
            }
        }

        pub fn about(kind: GraphKind) -> &'static About {
            match kind {
                $(GraphKind::$kind => &$module::ABOUT,)+
            }
        }
    };
}

kinds! {
    Machine in machine,
    Tree in tree,
    Rules in rules,
    Behaviour in behaviour,
    Planner in planner,
    Net in net,
}

/// A command in the words of a kind of graph that borrows it.
pub fn borrowed(command: Command, kind: Option<GraphKind>) -> Option<Wording> {
    about(kind?).borrows.iter().copied().find(|it| it.command == command)
}

/// What a command is called while a graph of this kind is open.
pub fn wording(command: Command, kind: Option<GraphKind>) -> Wording {
    borrowed(command, kind).unwrap_or(command.into())
}
