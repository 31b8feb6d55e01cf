//! What every panel is handed: the project to read, and a place to ask for things.

use std::collections::BTreeMap;

use wits_model::rule_table::rules_of;
use wits_model::scene::Scene;
use wits_model::{Analysis, Change, Edit, Entry, EntryKind, Example, Fix, Gesture, Graph, Id, Place, Project};

use crate::{Command, Live, Marks};

/// One frame's view of the open project.
///
/// The references outlive any borrow of the context, so `let project = cx.project;` can be held while asking for
/// changes. Requests are carried out after the frame, in the order made.
pub struct Cx<'a> {
    pub project: &'a Project,
    /// Always of `project`.
    pub analysis: &'a Analysis,
    /// Goes up whenever `project` changes. Key caches on it. Opening another project makes all panels anew.
    pub revision: u64,
    /// None while no agent is being watched.
    pub live: Option<&'a Live>,
    pub marks: &'a Marks,
    pub focus: &'a mut Focus,
    /// An item to bring into view in this frame. Its graph is already open, and it is selected.
    pub revealed: Option<Id>,
    /// Where an undo or a redo has just changed the open graph, or what has been pointed out in it.
    pub retraced: Option<Retraced>,
    /// The clipboard's text, in the frame after it was pasted with no field being typed in.
    pub pasted: Option<&'a str>,
    pub(crate) commands: &'a [Command],
    pub(crate) drag: Option<Gesture>,
    pub(crate) requests: &'a mut Vec<Request>,
}

/// What the designer is looking at. After each frame, ids that are no longer in the project are dropped.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    /// The graph on the canvas.
    pub graph: Option<Id>,
    /// The scene in the sandbox.
    pub scene: Option<Id>,
    /// Whether that scene has the canvas, in place of the graph.
    pub shows_scene: bool,
    pub selection: Selection,
    /// For each rule graph that has been seen, whether as a table.
    pub tables: BTreeMap<Id, bool>,
    /// Inputs to run the open graph on, alone, in the next frame.
    pub trial: Option<Example>,
}

impl Focus {
    /// Whether the open graph is shown as a table. At first it is, if it has been edited as one.
    pub fn shows_table(&self, project: &Project) -> bool {
        let graph = self.graph.and_then(|graph| project.graphs.get(graph)).filter(|_| !self.shows_scene);
        graph.is_some_and(|graph| {
            rules_of(graph).is_ok() && self.tables.get(&graph.id).copied().unwrap_or(!graph.table.columns.is_empty())
        })
    }
}

/// What the inspector shows: nodes and links of the open graph, parts of the open scene, or one item of the list.
/// With nothing selected it shows the open graph.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection(Vec<Id>);

#[derive(Clone, Copy)]
pub enum Retraced {
    Part(Id),
    /// Where something stood that is now gone.
    Gap(Place),
}

pub(crate) enum Request {
    Draft(Box<Edit>),
    Foresee(Box<(Project, Analysis)>),
    Change(Change),
    Command(Command),
    Reveal(Id),
    PointOut(Id),
    Notice(String),
    News(String),
}

impl<'a> Cx<'a> {
    pub fn graph(&self) -> Option<&'a Graph> {
        self.project.graphs.get(self.focus.graph?)
    }

    pub fn scene(&self) -> Option<&'a Scene> {
        self.project.scenes.get(self.focus.scene?)
    }

    /// Asks for one undo step, such as "Add state". All that is asked during one drag of the pointer merges into one
    /// step. If the model refuses an edit, nothing changes and its reason shows as a notice.
    pub fn change(&mut self, label: impl Into<String>, edits: impl IntoIterator<Item = Edit>) {
        self.apply(Change { gesture: self.drag, ..Change::new(label, edits) });
    }

    /// Like [`Self::change`], for a change that names its own gesture.
    pub fn apply(&mut self, change: Change) {
        self.requests.push(Request::Change(change));
    }

    /// Applies a fix, after the edits in `first`. A formula or a setting that it creates wants a value, so that is shown.
    pub fn mend(&mut self, first: Option<Edit>, fix: &Fix) {
        self.change(&fix.label, first.into_iter().chain(fix.edits.clone()));
        if let [Edit::PutEntry(Entry { id, kind: EntryKind::Formula(_) | EntryKind::Setting(_), .. })] = &fix.edits[..]
            && !self.project.vocabulary.contains(*id)
        {
            self.reveal(*id);
        }
    }

    /// Says what the field being typed in would do if it were committed now, for the rescue copy.
    pub fn draft(&mut self, edit: Edit) {
        self.requests.push(Request::Draft(edit.into()));
    }

    /// Hands over the analysis of a project that a commit may bring about, to spare making it again.
    pub fn foresee(&mut self, project: Project, analysis: Analysis) {
        self.requests.push(Request::Foresee(Box::new((project, analysis))));
    }

    /// Selects any item, opens its graph or scene, and brings it into view. It may be one that this frame adds.
    pub fn reveal(&mut self, item: Id) {
        self.requests.push(Request::Reveal(item));
    }

    /// Like [`Self::reveal`], but the canvas keeps its zoom, so that what is around the item stays in sight.
    pub fn point_out(&mut self, item: Id) {
        self.requests.push(Request::PointOut(item));
    }

    /// Tells the designer, for a few seconds, why something did not happen.
    pub fn notify(&mut self, message: impl Into<String>) {
        self.requests.push(Request::Notice(message.into()));
    }

    /// Likewise, what has happened or what to do next.
    pub fn tell(&mut self, message: impl Into<String>) {
        self.requests.push(Request::News(message.into()));
    }

    /// Gives a command, as its menu item would.
    pub fn run(&mut self, command: Command) {
        self.requests.push(Request::Command(command));
    }

    /// Whether a menu, a shortcut or a button gave this command. It is true for one frame.
    pub fn commanded(&self, command: Command) -> bool {
        self.commands.contains(&command)
    }
}

impl Selection {
    /// In the order that they were selected.
    pub fn ids(&self) -> &[Id] {
        &self.0
    }

    /// The selected item, if there is exactly one.
    pub fn only(&self) -> Option<Id> {
        match self.0[..] {
            [id] => Some(id),
            _ => None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, id: Id) -> bool {
        self.0.contains(&id)
    }

    pub fn set(&mut self, ids: impl IntoIterator<Item = Id>) {
        let mut seen = foldhash::HashSet::default();
        self.0 = ids.into_iter().filter(|id| seen.insert(*id)).collect();
    }

    pub fn toggle(&mut self, id: Id) {
        if self.contains(id) { self.retain(|other| other != id) } else { self.0.push(id) }
    }

    pub fn retain(&mut self, keep: impl Fn(Id) -> bool) {
        self.0.retain(|id| keep(*id));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
