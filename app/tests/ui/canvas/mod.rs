//! The canvas's gestures, made with the pointer and the keys.

mod behaviour;
mod degrees;
mod feel;
mod looks;
mod machine;
mod nesting;
mod net;
mod planner;
mod rules;
mod running;
mod tree;
mod view;

use egui::{Event, Key, Modifiers, OutputCommand, Pos2, Vec2, vec2};
use wits_model::machine::{Machine, State};
use wits_model::{Body, Graph, GraphKind, Project};

use crate::harness::Window;

/// The starter project, with an empty graph of this kind.
fn blank(kind: GraphKind) -> Window {
    let mut project = Project::starter();
    let graph = project.graphs.ordered()[0].clone();
    project.graphs.put(Graph { body: Graph::new("", graph.order, kind).body, ..graph });
    Window::with(project)
}

/// A machine with these states, each so far from the middle of the canvas.
fn with_states(states: &[(&str, f32, f32)]) -> Window {
    let mut window = blank(GraphKind::Machine);
    states.iter().for_each(|(name, x, y)| window.add_node(*x, *y, name));
    window
}

fn sample(name: &str) -> Window {
    Window::with(wits_project::Sample::named(name).unwrap().project())
}

impl Window {
    /// A point so far from the middle of the canvas.
    pub fn on_canvas(&self, x: f32, y: f32) -> Pos2 {
        self.rect("Canvas").center() + vec2(x, y)
    }

    pub fn card(&self, title: &str) -> egui::Rect {
        self.rect(&format!("{title} card"))
    }

    pub fn add_node(&mut self, x: f32, y: f32, text: &str) {
        self.double_click_at(self.on_canvas(x, y));
        self.type_text(&format!("{text}\n"));
    }

    /// Drags from the right edge of a card.
    pub fn link_to(&mut self, from: &str, to: Pos2) {
        let edge = self.card(from).right_top() + vec2(-2.0, 12.0);
        self.drag(edge, to - edge);
    }

    pub fn link(&mut self, from: &str, to: &str) {
        self.link_to(from, self.title_of(to));
    }

    fn title_of(&self, card: &str) -> Pos2 {
        self.card(card).left_top() + vec2(30.0, 18.0)
    }

    /// Selects a card, and types what it does.
    pub fn give_activity(&mut self, card: &str, activity: &str) {
        self.select(card);
        self.type_text(&format!("\n{activity}\n"));
    }

    fn select(&mut self, card: &str) {
        self.wait(0.7);
        self.click_at(self.title_of(card));
    }

    fn move_card(&mut self, card: &str, by: Vec2) {
        self.drag(self.title_of(card), by);
    }

    fn with_shift(&mut self, gesture: impl FnOnce(&mut Self)) {
        self.harness.event(Event::ModifiersChanged(Modifiers::SHIFT));
        gesture(self);
        self.harness.event(Event::ModifiersChanged(Modifiers::NONE));
        self.settle();
    }

    fn pick(&mut self, card: &str, item: &str) {
        self.press(self.title_of(card), egui::PointerButton::Secondary, 1);
        self.click(item);
    }

    /// Gives what a cut or a copy puts on the clipboard.
    fn clip(&mut self, event: Event) -> String {
        self.harness.event(event);
        let texts: Vec<String> = (0..4).flat_map(|_| self.copied_in_next_frame()).collect();
        texts.concat()
    }

    fn copied_in_next_frame(&mut self) -> Option<String> {
        self.harness.step();
        let text = |command: &OutputCommand| {
            if let OutputCommand::CopyText(text) = command { Some(text.clone()) } else { None }
        };
        self.harness.output().platform_output.commands.iter().find_map(text)
    }

    fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    fn undo(&mut self) {
        self.keys(Modifiers::COMMAND, Key::Z);
    }

    fn graph(&self) -> &Graph {
        self.project().graphs.get(self.session().focus().graph.unwrap()).unwrap()
    }

    fn machine(&self) -> &Machine {
        let Body::Machine(machine) = &self.graph().body else { panic!("no machine is open") };
        machine
    }

    fn state(&self, name: &str) -> &State {
        self.machine().states.iter().find(|state| state.name == name).unwrap()
    }

    /// Such as "Patrol → Chase: sees_enemy".
    fn arrows(&self) -> Vec<String> {
        let arrows = self.machine().arrows.ordered().into_iter();
        arrows.map(|arrow| format!("{}: {}", self.graph().body.title(arrow.id).unwrap(), arrow.label())).collect()
    }

    /// The titles of all nodes and links, sorted.
    fn parts(&self) -> Vec<String> {
        sorted(self.graph().body.ids().into_iter().filter_map(|id| self.graph().body.title(id)))
    }

    fn selected(&self) -> Vec<String> {
        sorted(self.session().focus().selection.ids().iter().filter_map(|id| self.project().title(*id)))
    }
}

fn sorted(titles: impl Iterator<Item = String>) -> Vec<String> {
    let mut titles: Vec<String> = titles.collect();
    titles.sort();
    titles
}
