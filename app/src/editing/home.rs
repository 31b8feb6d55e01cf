//! What the gestures of every kind ask of the graph that they edit.

use wits_layout::Drawing;
use wits_model::language::{clauses, spell};
use wits_model::{Activity, Analysis, Edit, EntryKind, Graph, Id, Namespace, Part, Project, Site, Slot, Type};

use super::offer::Errand;
use super::plan::Choice;
use super::writing::{Text, Writing};

/// The graph being edited.
#[derive(Clone, Copy)]
pub struct Home<'a> {
    pub project: &'a Project,
    pub analysis: &'a Analysis,
    pub graph: &'a Graph,
}

impl Home<'_> {
    pub fn put(self, part: impl Into<Part>) -> Edit {
        Edit::put(self.graph.id, part)
    }

    pub fn site(self, item: Id, slot: Slot) -> Site {
        Site::new(self.graph.id, item, slot)
    }

    pub fn code(self, label: &'static str, help: &'static str, item: Id, slot: Slot) -> Option<Writing<'static>> {
        let now = self.graph.code(item, slot)?.clone();
        Some(Writing { label, now, help, text: Text::Code(self.site(item, slot)) })
    }

    pub fn activity(self, item: Id) -> Option<Writing<'static>> {
        let help =
            "What it does, such as patrol() or wait 2 s.\nShift+Enter starts a new line. Ctrl+Space lists names.";
        self.code("Activity", help, item, Slot::Activity)
    }

    /// The switch that commits a node to its activity, if it has one.
    pub fn commitment(self, item: Id) -> Option<Choice> {
        let mut part = self.graph.body.part(item)?;
        let activity = part.activity_mut().filter(|activity| !activity.is_empty())?;
        activity.committed ^= true;
        let ticked = !activity.committed;
        Some(Choice::new("committed", ticked, self.put(part)))
    }

    /// The edits, and then those that lay the graph out again from the same corner.
    pub fn relaid(self, mut edits: Vec<Edit>) -> Vec<Edit> {
        let Ok(project) = self.project.edited(edits.clone()) else { return edits };
        if let Some(graph) = project.graphs.get(self.graph.id) {
            let all = graph.body.ids().into_iter().collect();
            edits.extend(wits_layout::tidying(&project, graph, &Drawing::of(&project, graph), &all));
        }
        edits
    }

    /// One for each action, and for each other graph.
    pub fn errands(self) -> Vec<Errand> {
        let actions =
            self.project.vocabulary.ordered().into_iter().filter(|it| matches!(it.kind, EntryKind::Action(_)));
        let mut errands: Vec<Errand> = actions.map(Errand::of_action).collect();
        for graph in self.project.graphs.ordered().into_iter().filter(|graph| graph.id != self.graph.id) {
            let activity = Activity::new(format!("run {}", spell(Namespace::Graph, &graph.name)));
            let unfinished = !self.project.parameters(graph.id).is_empty();
            errands.push(Errand { name: graph.name.clone(), activity, unfinished });
        }
        errands
    }

    /// Typed text that begins as a step does, and as no condition can. A bare name is none: it is among the
    /// [`errands`](Self::errands) if it is an action's.
    pub fn typed_errand(self, text: &str) -> Option<Errand> {
        let (word, _) = text.split_once(['(', ' ', '+', '-'])?;
        let is_step = ["wait", "run", "hold", "raise", "send", "start", "fail"].contains(&word)
            || self.is_action(word)
            || ["+=", "-="].iter().any(|sign| text.contains(sign));
        is_step.then(|| Errand::named_after(word, text))
    }

    pub fn is_action(self, name: &str) -> bool {
        self.project.vocabulary.iter().any(|it| it.name == name && matches!(it.kind, EntryKind::Action(_)))
    }

    /// What this graph can ask about, of the types wanted.
    pub fn values(self, wanted: fn(Type) -> bool) -> Vec<String> {
        let subjects = clauses::subjects(self.project, self.analysis, self.site(self.graph.id, Slot::Condition));
        subjects.into_iter().filter(|subject| wanted(subject.ty)).map(|subject| subject.code).collect()
    }

    /// Moves one of some rivals, which are in their shown order, a turn earlier or later.
    pub fn turns(rivals: &[Id], item: Id) -> Vec<Choice> {
        let Some(turn) = rivals.iter().position(|rival| *rival == item) else { return Vec::new() };
        let earlier = turn.checked_sub(1).map(|turn| ("try it earlier", item, rivals[turn]));
        let later = rivals.get(turn + 1).map(|next| ("try it later", *next, item));
        let choice = |(label, item, before)| Choice::new(label, false, Edit::Reorder { item, before: Some(before) });
        earlier.into_iter().chain(later).map(choice).collect()
    }
}

/// The edits, after one that saves where everything is drawn now. So a change never moves what it does not touch.
pub fn pinned(graph: &Graph, drawing: &Drawing, edits: Vec<Edit>) -> Vec<Edit> {
    let mut places = drawing.places();
    places.retain(|(node, place)| graph.place(*node) != Some(*place));
    let pin = (!places.is_empty()).then_some(Edit::Move { graph: graph.id, places });
    pin.into_iter().chain(edits).collect()
}
