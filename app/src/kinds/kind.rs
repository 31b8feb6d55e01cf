//! What the editor asks of each kind of graph.

use egui::Ui;
use wits_model::{Graph, Id};
use wits_runtime::{Agent, View};

use crate::editing::{Editing, Home};
use crate::session::Wording;
use crate::{Command, Cx, Live, Reading};

/// The conditions that are worked out in a frame.
pub const PROBES: usize = 500;

/// How a kind is introduced.
pub struct About {
    pub icon: &'static str,
    pub purpose: &'static str,
    /// The command that adds one.
    pub new: Command,
    /// Commands that are named for another kind and apply to this one too, in its own words.
    pub borrows: &'static [Wording],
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
