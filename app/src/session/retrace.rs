//! Undo and redo, which go on to show what they have changed.

use wits_model::{Body, Document, Graph, Id, Item, Place, Project, Table};

use super::Session;
use super::focus::Retraced;

impl Session {
    pub(crate) fn undo(&mut self) {
        self.travel(Document::undo);
    }

    pub(crate) fn redo(&mut self) {
        self.travel(Document::redo);
    }

    fn travel(&mut self, step: fn(&mut Document)) {
        let before = self.project().clone();
        step(&mut self.document);
        self.gesture = None;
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
}

/// The parts of a graph that are new or different, and the place of one that is gone.
fn differences(was: &Graph, is: &Graph) -> (Vec<Id>, Option<Place>) {
    let has_moved = |id: Id| was.place(id).zip(is.place(id)).is_some_and(|(was, is)| was != is);
    let edited = match (&was.body, &is.body) {
        (Body::Machine(was), Body::Machine(is)) => [changed(&was.states, &is.states), changed(&was.arrows, &is.arrows)],
        (Body::Tree(was), Body::Tree(is)) => [changed(&was.nodes, &is.nodes), changed(&was.branches, &is.branches)],
        (Body::Rules(was), Body::Rules(is)) => [changed(&was.nodes, &is.nodes), changed(&was.wires, &is.wires)],
        (Body::Behaviour(was), Body::Behaviour(is)) => [changed(&was.tasks, &is.tasks), changed(&was.stems, &is.stems)],
        (Body::Planner(was), Body::Planner(is)) => [changed(&was.nodes, &is.nodes), Vec::new()],
        (Body::Net(was), Body::Net(is)) => [changed(&was.neurons, &is.neurons), Vec::new()],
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
