//! An open project. This is the one place where it changes.

mod command;
mod context;
mod exports;
mod focus;
pub mod live;
mod retrace;

use std::path::{Path, PathBuf};

pub use command::{Command, Needs, Wording};
pub use context::Cx;
use context::Request;
use egui::Context;
pub use exports::{LastSave, format_of};
pub use focus::{Focus, Retraced, Selection};
pub use live::{Live, Marks, Odds, Reading};
use wits_model::{Analysis, Change, Document, Edit, Gesture, Graph, Id, Item, Project, Table};
use wits_project::Stamp;

pub struct Session {
    document: Document,
    analysis: Analysis,
    analysed: u64,
    /// The project as the text last typed would leave it, with its analysis.
    foreseen: Option<Box<(Project, Analysis)>>,
    /// What to call the project until it has a file.
    stem: String,
    file: Option<PathBuf>,
    /// Where it was last exported.
    pub(crate) exported: Option<PathBuf>,
    pub(crate) last_save: LastSave,
    /// The project as it was last opened or saved.
    saved: Project,
    /// False while its file is gone or cannot be read.
    pub(crate) is_in_file: bool,
    /// The version of the file that `saved` is of.
    pub(crate) stamp: Stamp,
    /// What is half typed.
    pub(crate) draft: Option<Edit>,
    pub(crate) pasted: Option<String>,
    /// Whether text has come in that was not typed, and may be in another script.
    pub(crate) has_new_text: bool,
    retraced: Option<Retraced>,
    pub(crate) focus: Focus,
    pub(crate) live: Option<Live>,
    pub(crate) marks: Marks,
    revealed: Option<Id>,
    /// Of the last change, until a drag ends.
    gesture: Option<Gesture>,
    requests: Vec<Request>,
}

/// What a frame's requests leave for the window to do.
#[derive(Default)]
pub(crate) struct Outcome {
    pub commands: Vec<Command>,
    pub notices: Vec<String>,
    pub news: Vec<String>,
    pub revealed: bool,
}

impl Session {
    pub(crate) fn new(project: Project, stem: &str) -> Self {
        let root = project.brains.ordered().first().map(|brain| brain.root);
        let mut session = Self {
            analysis: Analysis::of(&project),
            analysed: 0,
            foreseen: None,
            stem: stem.to_owned(),
            file: None,
            exported: None,
            last_save: LastSave::default(),
            saved: project.clone(),
            is_in_file: true,
            stamp: Stamp::default(),
            draft: None,
            pasted: None,
            has_new_text: true,
            retraced: None,
            document: Document::new(project),
            focus: Focus { graph: root, ..Focus::default() },
            live: None,
            marks: Default::default(),
            revealed: None,
            gesture: None,
            requests: Vec::new(),
        };
        session.refresh();
        session
    }

    pub fn project(&self) -> &Project {
        self.document.project()
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn focus(&self) -> &Focus {
        &self.focus
    }

    /// The open graph.
    pub(crate) fn graph(&self) -> Option<&Graph> {
        self.project().graphs.get(self.focus.graph?)
    }

    pub fn live(&self) -> Option<&Live> {
        self.live.as_ref()
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Its file's name, without the folder or the extension.
    pub fn stem(&self) -> &str {
        &self.stem
    }

    pub fn is_dirty(&self) -> bool {
        !self.is_in_file || *self.project() != self.saved
    }

    pub(crate) fn saved(&self) -> &Project {
        &self.saved
    }

    /// Becomes `project` in one undo step, now that its file holds `in_file`.
    pub(crate) fn take_from_file(&mut self, label: &str, project: Project, in_file: Project) {
        _ = self.document.apply(Change::new(label, [Edit::Become(project.into())]));
        (self.saved, self.has_new_text) = (in_file, true);
        self.refresh();
    }

    /// True if they have changed.
    pub(crate) fn reload_libraries(&mut self) -> bool {
        let [project, saved] = [self.project(), &self.saved].map(|it| wits_project::with_fresh_loans(it, self.file()));
        let revision = self.document.revision();
        self.take_from_file("Reload libraries", project, saved);
        revision != self.document.revision()
    }

    /// Notes that this file holds the project as it is now.
    pub(crate) fn mark_saved(&mut self, file: &Path, stamp: Stamp) {
        (self.is_in_file, self.stamp) = (true, stamp);
        self.stem = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.file = Some(std::path::absolute(file).unwrap_or_else(|_| file.to_owned()));
        self.saved = self.project().clone();
    }

    pub(crate) fn document(&self) -> &Document {
        &self.document
    }

    pub(crate) fn cx<'a>(&'a mut self, ctx: &Context, commands: &'a [Command]) -> Cx<'a> {
        Cx {
            project: self.document.project(),
            analysis: &self.analysis,
            revision: self.document.revision(),
            live: self.live.as_ref(),
            marks: &self.marks,
            last_save: &self.last_save,
            focus: &mut self.focus,
            revealed: self.revealed,
            retraced: self.retraced,
            pasted: self.pasted.as_deref(),
            commands,
            drag: ctx.dragged_id().or(ctx.drag_stopped_id()).map(|dragged| Gesture(dragged.value())),
            gesture: self.gesture,
            requests: &mut self.requests,
        }
    }

    /// Carries out all that the panels asked for in this frame.
    pub(crate) fn finish_frame(&mut self, ctx: &Context) -> Outcome {
        let mut outcome = Outcome::default();
        (self.revealed, self.retraced, self.draft, self.pasted) = (None, None, None, None);
        if self.requests.iter().any(|request| !matches!(request, Request::Draft(_) | Request::Foresee(_))) {
            ctx.request_repaint();
        }
        for request in std::mem::take(&mut self.requests) {
            match request {
                Request::Draft(edit) => self.draft = Some(*edit),
                Request::Foresee(foreseen) => self.foreseen = Some(foreseen),
                Request::Change(change) => {
                    self.has_new_text |= matches!(change.edits[..], [Edit::Become(_)]);
                    self.gesture = change.gesture;
                    outcome.notices.extend(self.document.apply(change).err().map(|refusal| refusal.to_string()));
                }
                Request::Command(command) => outcome.commands.push(command),
                Request::Notice(notice) => outcome.notices.push(notice),
                Request::News(news) => outcome.news.push(news),
                Request::Reveal(item) => self.reveal(item),
                Request::PointOut(item) => {
                    self.reveal(item);
                    let is_drawn = self.project().graph_of(item).is_some();
                    self.retraced = self.revealed.take_if(|_| is_drawn).map(Retraced::Part);
                }
            }
        }
        if ctx.drag_stopped_id().is_some() {
            self.document.end_gesture();
            self.gesture = None;
        }
        outcome.revealed = self.revealed.is_some();
        self.refresh();
        outcome
    }

    fn reveal(&mut self, item: Id) {
        let project = self.document.project();
        if let Some(graph) = project.graphs.get(item).or_else(|| project.graph_of(item)) {
            (self.focus.graph, self.focus.shows_scene) = (Some(graph.id), false);
        } else if project.scenes.contains(item) {
            (self.focus.scene, self.focus.shows_scene) = (Some(item), true);
        } else {
            // The open scene comes first, since the player is in many.
            let open = self.focus.scene.and_then(|scene| project.scenes.get(scene));
            if let Some(scene) = open.into_iter().chain(project.scenes.iter()).find(|scene| scene.holds(item)) {
                (self.focus.scene, self.focus.shows_scene) = (Some(scene.id), true);
            }
        }
        self.focus.selection.set([item]);
        self.revealed = Some(item);
    }

    /// Brings the analysis and the focus up to date with the project.
    fn refresh(&mut self) {
        let project = self.document.project();
        if self.analysed != self.document.revision() {
            let foreseen = self.foreseen.take().filter(|foreseen| foreseen.0 == *project);
            self.analysis = foreseen.map_or_else(|| Analysis::of(project), |foreseen| foreseen.1);
            self.analysed = self.document.revision();
        }
        self.focus.graph = kept_or_first(self.focus.graph, &project.graphs);
        self.focus.scene = kept_or_first(self.focus.scene, &project.scenes);
        let graph = self.focus.graph.and_then(|graph| project.graphs.get(graph));
        let scene = self.focus.scene.and_then(|scene| project.scenes.get(scene)).filter(|_| self.focus.shows_scene);
        self.focus.shows_scene = scene.is_some();
        self.focus.selection.retain(|id| match scene {
            Some(scene) if scene.holds(id) => true,
            None if graph.is_some_and(|graph| graph.id == id || graph.holds(id)) => true,
            _ => !project.graphs.contains(id) && project.listed().any(|listed| listed == id),
        });
    }
}

fn kept_or_first<T: Item>(id: Option<Id>, table: &Table<T>) -> Option<Id> {
    id.filter(|id| table.contains(*id)).or_else(|| table.ordered().first().map(|item| item.id()))
}
