//! Works the whole editor as a person does, with the pointer and the keys, and no display.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use wits_editor::{Editor, Session};
use wits_model::Project;

pub const FRAME: f32 = 1.0 / 60.0;

pub struct Window {
    pub harness: Harness<'static, Editor>,
}

impl Window {
    /// The start screen, in the smallest window that Wits promises to fit.
    pub fn start() -> Self {
        Self::of(|editor| editor)
    }

    pub fn with(project: Project) -> Self {
        Self::of(|editor| editor.with_project(project))
    }

    pub fn of(prepare: impl FnOnce(Editor) -> Editor) -> Self {
        let builder = Harness::builder().with_size([1280.0, 720.0]).with_step_dt(FRAME).with_max_steps(120);
        let mut window = Self { harness: builder.build_eframe(|creation| prepare(Editor::new(creation))) };
        window.settle();
        window
    }

    pub fn session(&self) -> &Session {
        self.harness.state().session().expect("a project is open")
    }

    pub fn project(&self) -> &Project {
        self.session().project()
    }

    /// Runs the frames that it takes for a gesture to have all of its effects.
    pub fn settle(&mut self) {
        self.harness.run_steps(4);
        // This is how egui says that two widgets share an id, and so steal each other's clicks.
        let clash = self.painted().find(|text| text.starts_with('🔥'));
        assert_eq!(clash, None);
    }

    /// Every piece of text in the last frame.
    pub fn painted(&self) -> impl Iterator<Item = &str> {
        let shapes = self.harness.output().shapes.iter().flat_map(|clipped| match &clipped.shape {
            egui::Shape::Vec(shapes) => shapes.as_slice(),
            shape => std::slice::from_ref(shape),
        });
        shapes.filter_map(|shape| if let egui::Shape::Text(text) = shape { Some(text.galley.text()) } else { None })
    }

    pub fn wait(&mut self, seconds: f32) {
        self.harness.run_steps((seconds / FRAME).ceil() as usize);
    }

    /// The widget with this label. A control comes before plain text, and of several the last drawn, which is on top.
    pub fn find<'a>(&'a self, label: &'a str) -> Option<Node<'a>> {
        let is_control = |node: &Node| !matches!(node.accesskit_node().role(), Role::Label | Role::TextRun);
        self.harness.query_all_by_label(label).max_by_key(is_control)
    }

    /// Whether any widget's label or text holds this.
    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    pub fn rect(&self, label: &str) -> Rect {
        let known = || self.harness.root().children_recursive().filter_map(|node| node.accesskit_node().label());
        let node = self.find(label);
        node.unwrap_or_else(|| panic!("nothing is labelled {label:?} among {:?}", known().collect::<Vec<_>>())).rect()
    }

    /// Scrolls to a widget, and clicks it.
    pub fn click(&mut self, label: &str) {
        let at = self.reach(label);
        self.click_at(at);
    }

    pub fn right_click(&mut self, label: &str) {
        let at = self.reach(label);
        self.press(at, PointerButton::Secondary, 1);
    }

    fn reach(&mut self, label: &str) -> Pos2 {
        self.find(label).inspect(Node::scroll_to_me);
        self.wait(0.4);
        self.rect(label).center()
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.press(at, PointerButton::Primary, 1);
    }

    pub fn double_click_at(&mut self, at: Pos2) {
        // Long enough that an earlier click does not count towards this one.
        self.wait(0.7);
        self.press(at, PointerButton::Primary, 2);
    }

    pub fn press(&mut self, pos: Pos2, button: PointerButton, times: usize) {
        self.harness.hover_at(pos);
        for pressed in [true, false].repeat(times) {
            self.harness.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        }
        self.settle();
    }

    pub fn drag(&mut self, from: Pos2, by: Vec2) {
        self.harness.hover_at(from);
        self.settle();
        self.harness.drag_at(from);
        for step in 1..=8 {
            self.harness.hover_at(from + by * step as f32 / 8.0);
        }
        self.harness.drop_at(from + by);
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.keys(Modifiers::NONE, key);
    }

    pub fn keys(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Keeps a key down for so many frames.
    pub fn hold(&mut self, key: Key, frames: usize) {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
        self.harness.input_mut().events.push(event(true));
        self.harness.run_steps(frames);
        self.harness.input_mut().events.push(event(false));
    }

    pub fn debugger(&self) -> &wits_debugger::Debugger {
        self.harness.state().debugger().expect("there is something to run")
    }

    /// Runs frames until the run has been played again, and the tests have been run.
    pub fn finish_work(&mut self) {
        let is_busy = |it: &Self| {
            let tests = it.project().tests.len();
            it.debugger().recording().played() < it.debugger().recording().length()
                || it.shows(&format!("Running {tests} test"))
        };
        self.settle();
        while is_busy(self) {
            std::thread::sleep(std::time::Duration::from_millis(20));
            self.settle();
        }
    }

    /// Where a moment of the first twenty seconds is on the timeline's ruler.
    pub fn moment(&self, seconds: f32) -> Pos2 {
        let track = self.rect("Timeline").shrink2(Vec2::new(6.0, 10.0));
        track.left_top() + Vec2::new(track.width() * seconds / 20.0, 0.0)
    }

    /// Types letter by letter. A line break presses Enter.
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            match letter {
                '\n' => self.key(Key::Enter),
                _ => self.harness.event(Event::Text(letter.into())),
            }
        }
        self.settle();
    }

    /// Clicks a field and types over all that it holds.
    pub fn fill(&mut self, label: &str, text: &str) {
        self.click(label);
        self.keys(Modifiers::COMMAND, Key::A);
        self.type_text(text);
    }
}
