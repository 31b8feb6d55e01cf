//! An open project. This is the one place where it changes.

use std::path::{Path, PathBuf};

use egui::Context;
use wits_model::{Analysis, Body, Change, Document, Edit, Gesture, Graph, Id, Item, Place, Project, Table};
use wits_project::Stamp;

use crate::context::{Request, Retraced};
use crate::{Command, Cx, Focus, Live};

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
    pub(crate) marks: crate::Marks,
    revealed: Option<Id>,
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

    pub fn live(&self) -> Option<&Live> {
        self.live.as_ref()
    }

    pub fn marks(&self) -> &crate::Marks {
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
            focus: &mut self.focus,
            revealed: self.revealed,
            retraced: self.retraced,
            pasted: self.pasted.as_deref(),
            commands,
            drag: ctx.dragged_id().or(ctx.drag_stopped_id()).map(|dragged| Gesture(dragged.value())),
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
        }
        outcome.revealed = self.revealed.is_some();
        self.refresh();
        outcome
    }

    pub(crate) fn undo(&mut self) {
        self.travel(Document::undo);
    }

    pub(crate) fn redo(&mut self) {
        self.travel(Document::redo);
    }

    fn travel(&mut self, step: fn(&mut Document)) {
        let before = self.project().clone();
        step(&mut self.document);
        self.show_changes_from(&before);
    }

    pub(crate) fn show_changes_from(&mut self, before: &Project) {
        let (now, open) = (self.document.project(), self.focus.graph);
        let graphs = changed(&before.graphs, &now.graphs);
        let graph =
            open.filter(|open| graphs.contains(open)).or(graphs.first().copied()).and_then(|id| now.graphs.get(id));
        let is_renamed = |entry: &&Id| before.title(**entry).is_some_and(|old| Some(old) != now.title(**entry));
        if let Some(entry) =
            changed(&before.vocabulary, &now.vocabulary).first().filter(|it| graph.is_none() || is_renamed(it))
        {
            self.reveal(*entry);
        } else if let Some(graph) = graph {
            let (parts, gap) = before.graphs.get(graph.id).map(|was| differences(was, graph)).unwrap_or_default();
            (self.focus.graph, self.focus.shows_scene) = (Some(graph.id), false);
            self.retraced = parts.first().copied().map(Retraced::Part).or(gap.map(Retraced::Gap));
            self.focus.selection.set(parts);
        } else if let Some(variant) = changed(&before.variants, &now.variants).first() {
            self.reveal(*variant);
        } else if let Some(scene) = changed(&before.scenes, &now.scenes).first() {
            self.focus.scene = Some(*scene);
        } else {
            let (kinds, meetings) = (changed(&before.kinds, &now.kinds), changed(&before.meetings, &now.meetings));
            let rebound = now.vocabulary.ids().filter(|id| before.bindings.get(id) != now.bindings.get(id));
            let first = changed(&before.attributes, &now.attributes)
                .into_iter()
                .chain(kinds)
                .chain(meetings)
                .chain(changed(&before.tests, &now.tests))
                .chain(changed(&before.experiments, &now.experiments))
                .chain(rebound)
                .next();
            first.into_iter().for_each(|item| self.reveal(item));
        }
        self.refresh();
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

/// The parts of a graph that are new or different, and the place of one that is gone.
fn differences(was: &Graph, is: &Graph) -> (Vec<Id>, Option<Place>) {
    let has_moved = |id: Id| was.place(id).zip(is.place(id)).is_some_and(|(was, is)| was != is);
    let edited = match (&was.body, &is.body) {
        (Body::Machine(was), Body::Machine(is)) => [changed(&was.states, &is.states), changed(&was.arrows, &is.arrows)],
        (Body::Tree(was), Body::Tree(is)) => [changed(&was.nodes, &is.nodes), changed(&was.branches, &is.branches)],
        (Body::Rules(was), Body::Rules(is)) => [changed(&was.nodes, &is.nodes), changed(&was.wires, &is.wires)],
        _ => [is.body.ids(), Vec::new()],
    };
    let has_any_moved = was.places != is.places;
    let moved = is.places.keys().copied().filter(|id| has_any_moved && has_moved(*id));
    let restyled = was.looks.keys().chain(is.looks.keys()).copied().filter(|id| was.look(*id) != is.look(*id));
    let parts = edited.into_iter().flatten().chain(moved).chain(restyled).chain(changed(&was.comments, &is.comments));
    let parts = parts.filter(|id| is.holds(*id));
    let gone = was.body.ids().into_iter().filter(|id| !is.holds(*id)).filter_map(|id| was.body.part(id));
    let gaps = gone.flat_map(|part| part.ends().unwrap_or(vec![part.id()])).filter_map(|node| was.place(node));
    let mut gaps = gaps.chain(was.comments.iter().filter(|it| !is.holds(it.id)).map(|it| it.at));
    (parts.collect(), gaps.next())
}

/// The items that are new or different.
fn changed<T: Item + PartialEq>(before: &Table<T>, now: &Table<T>) -> Vec<Id> {
    let is_same = |item: &T| before.get(item.id()).is_some_and(|was| std::ptr::eq(was, item) || was == item);
    let mut items: Vec<&T> = now.iter().filter(|item| !is_same(item)).collect();
    items.sort_by_key(|item| item.order());
    items.into_iter().map(Item::id).collect()
}
