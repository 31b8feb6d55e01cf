//! All that the editor knows of each kind of graph: its gestures, its forms, and how it looks while it runs. A new kind
//! is a module that implements [`Kind`], and a line in `kinds!`.

mod behaviour;
mod machine;
mod net;
mod planner;
mod rules;
mod tree;

use egui::Ui;
pub use machine::{INTERRUPT, SUSPEND};
use wits_model::{Body, Graph, GraphKind, Id};
use wits_runtime::{Agent, View};

use crate::canvas::editing::{Editing, Home};
use crate::{Command, Cx, Live, Reading};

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

/// The conditions that are worked out in a frame.
pub const PROBES: usize = 500;

/// How a kind is introduced.
pub struct About {
    pub icon: &'static str,
    pub purpose: &'static str,
    /// The command that adds one.
    pub new: Command,
    /// Commands that are named for another kind and apply to this one too, each with its label and its tooltip here.
    pub borrows: &'static [(Command, &'static str, &'static str)],
}

/// The open graph, and the agent that is watched.
pub struct Watched<'a> {
    pub cx: &'a Cx<'a>,
    pub graph: &'a Graph,
    pub view: &'a View,
    /// None if it runs another version of the project, whose code is not known here.
    pub agent: Option<&'a Agent>,
}

/// Implemented by the body of each kind of graph.
pub trait Kind {
    fn editing<'a>(&'a self, home: Home<'a>) -> Box<dyn Editing + 'a>;
    /// The graph's own settings.
    fn form(&self, ui: &mut Ui, cx: &mut Cx, graph: &Graph);
    fn part_form(&self, ui: &mut Ui, cx: &mut Cx, graph: &Graph, part: Id);

    /// Sorts what the runtime says is active into cards and links. It is asked of every graph that is running.
    fn light(&self, _live: &mut Live) {}
    /// The parts that may have a condition, a question or an input to read.
    fn asked(&self, live: &Live) -> Vec<Id>;
    /// Has a reading say why the agent does not act on it. `is_settled` is false part of the way through a tick.
    fn qualify(&self, _part: Id, _reading: &mut Reading, _live: &Live, _is_settled: bool) {}
    /// Adds what only this kind has to show. It is asked of the open graph, after its readings are taken.
    fn watch(&self, _watched: &Watched, _live: &mut Live) {}
    /// Each link that is drawn by weight, with the node that draws it.
    fn weighted(&self) -> Vec<(Id, Id)> {
        Vec::new()
    }
}
