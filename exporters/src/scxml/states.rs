//! States, their start arrows and their positions.

use wits_model::machine::{State, StateKind};
use wits_model::{Id, Slot};

use super::Exporter;
use crate::xml::{Element, Xml, comment};

impl Exporter<'_> {
    /// The root's `initial`, and all that is inside it. The root can have neither transitions nor steps, so these each
    /// take a state of their own.
    pub(super) fn top_level(&mut self) -> (String, Vec<Xml>) {
        let graph = self.graph.id;
        let states = self.hierarchy.children(None).to_vec();
        let mut content: Vec<Xml> = Vec::new();
        if self.hierarchy.arrows(None).is_empty() {
            content.extend(states.iter().map(|state| self.state(state).into()));
        } else {
            let (finals, others): (Vec<&State>, Vec<&State>) =
                states.iter().partition(|state| matches!(state.kind, StateKind::Final { .. }));
            let wrapper = Element::new("state").with("id", self.ids.claim("any_state", graph));
            let wrapper = wrapper.holding(self.stay_content(None, Vec::new(), Vec::new()));
            content.push(wrapper.holding(others.iter().map(|state| self.state(state))).into());
            content.extend(finals.iter().map(|state| self.state(state).into()));
        }
        let (targets, steps) = (self.id_list(&self.hierarchy.start_targets(None)), self.steps(graph, Slot::StartSteps));
        if steps.is_empty() {
            return (targets, content);
        }
        let start = self.ids.claim("start", graph);
        let transition = Element::new("transition").with("target", targets).holding(steps);
        content.push(Element::new("state").with("id", &start).holding([transition]).into());
        (start, content)
    }

    fn state(&mut self, state: &State) -> Element {
        let tag = match state.kind {
            StateKind::Plain | StateKind::Chance => "state",
            StateKind::Parallel => "parallel",
            StateKind::Final { .. } => "final",
            StateKind::History { .. } => "history",
        };
        let mut element = Element::new(tag).with("id", self.id(state.id));
        element = element.holding(self.position(state)).holding(comment(&state.note));
        match state.kind {
            StateKind::History { deep } => return self.history(element, state, deep),
            StateKind::Final { failed: true } => {
                self.lose(state.id, "SCXML has no failure, so this is written as an ordinary final state.");
            }
            StateKind::Chance if state.learning.is_some() => {
                self.lose(state.id, "SCXML has no weights that learn, so this chance node keeps its set weights.");
            }
            StateKind::Plain if !self.hierarchy.children(Some(state.id)).is_empty() => {
                let targets = self.id_list(&self.hierarchy.start_targets(Some(state.id)));
                let steps = self.steps(state.id, Slot::StartSteps);
                element = if steps.is_empty() {
                    element.with("initial", targets)
                } else {
                    let transition = Element::new("transition").with("target", targets).holding(steps);
                    element.holding([Element::new("initial").holding([transition])])
                };
            }
            _ => {}
        }
        if !state.activity.is_empty() {
            self.lose(state.id, "SCXML has no activities, so this state's is written as a comment.");
            element = element.holding(comment(&format!("Activity: {}", state.activity.code)));
        }
        let (entry, exit) = (self.steps(state.id, Slot::Entry), self.steps(state.id, Slot::Exit));
        element = element.holding(self.stay_content(Some(state), entry, exit));
        element.holding(self.hierarchy.children(Some(state.id)).to_vec().iter().map(|child| self.state(child)))
    }

    /// What happens as a state is entered and left, and its transitions.
    fn stay_content(&mut self, state: Option<&State>, mut entry: Vec<Xml>, mut exit: Vec<Xml>) -> Vec<Xml> {
        let source = state.map(|state| state.id);
        for (send, cancel) in self.timeouts(source) {
            entry.push(send.into());
            exit.push(cancel.into());
        }
        let blocks = [Element::new("onentry").holding(entry), Element::new("onexit").holding(exit)];
        blocks.into_iter().filter_map(Element::unless_empty).chain(self.transitions(state)).collect()
    }

    /// SCXML asks for a history's default to be spelt out.
    fn history(&mut self, element: Element, history: &State, deep: bool) -> Element {
        let mut targets = history.start.targets.clone();
        if targets.is_empty() {
            let parent = history.parent.and_then(|parent| self.machine.states.get(parent));
            let is_parallel = parent.is_some_and(|parent| parent.kind == StateKind::Parallel);
            let siblings = self.hierarchy.children(history.parent).iter().filter(|state| !state.kind.is_history());
            targets = siblings.map(|state| state.id).take(if is_parallel { usize::MAX } else { 1 }).collect();
        }
        let transition = Element::new("transition").with("target", self.id_list(&targets));
        let transition = transition.holding(self.steps(history.id, Slot::StartSteps));
        element.with("type", if deep { "deep" } else { "shallow" }).holding([transition])
    }

    /// Each state's origin is its top left corner. `geometry` counts it from the parent's.
    fn position(&self, state: &State) -> Option<Element> {
        let rect = |id: Id| self.drawing.node(id).map(|node| node.rect);
        let own = rect(state.id)?;
        let (x, y, width, height) = (own.left(), own.top(), own.width(), own.height());
        let (across, down) = state.parent.and_then(rect).map_or((x, y), |it| (x - it.left(), y - it.top()));
        let info = Element::new("qt:editorinfo").with("geometry", format!("{across};{down};0;0;{width};{height}"));
        Some(info.with("scenegeometry", format!("{x};{y};{x};{y};{width};{height}")))
    }
}
