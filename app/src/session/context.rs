//! What every panel is handed: the project to read, and a place to ask for things.

use wits_model::scene::Scene;
use wits_model::{Analysis, Change, Edit, Entry, EntryKind, Fix, Gesture, Graph, Id, Project};

use super::command::Command;
use super::exports::LastSave;
use super::focus::{Focus, Retraced};
use super::live::{Live, Marks};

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
    pub last_save: &'a LastSave,
    pub focus: &'a mut Focus,
    /// An item to bring into view in this frame. Its graph is already open, and it is selected.
    pub revealed: Option<Id>,
    /// Where an undo or a redo has just changed the open graph, or what has been pointed out in it.
    pub retraced: Option<Retraced>,
    /// The clipboard's text, in the frame after it was pasted with no field being typed in.
    pub pasted: Option<&'a str>,
    pub(super) commands: &'a [Command],
    pub drag: Option<Gesture>,
    /// The one that the last change was part of, if later changes may join it.
    pub gesture: Option<Gesture>,
    pub(super) requests: &'a mut Vec<Request>,
}

pub(super) enum Request {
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
