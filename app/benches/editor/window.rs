//! The whole editor with no display. A frame is all that the CPU does for it, up to the triangles.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use eframe::App;
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, ViewportId, vec2};
use wits_editor::Editor;

pub struct Window {
    pub editor: Editor,
    /// Whether the last frame asked for another.
    pub wants_frame: bool,
    ctx: Context,
    frames: u32,
}

impl Window {
    /// It has shown its start screen, and has been handed the file.
    pub fn opening(file: PathBuf) -> Self {
        let ctx = Context::default();
        let editor = Editor::new(&eframe::CreationContext::_new_kittest(ctx.clone()));
        let mut window = Self { editor, wants_frame: true, ctx, frames: 0 };
        window.settle();
        Self { editor: window.editor.with_file(file), ..window }
    }

    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) -> Duration {
        self.frames += 1;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0))),
            time: Some(f64::from(self.frames) / 60.0),
            events: events.into_iter().collect(),
            max_texture_side: Some(8192),
            ..RawInput::default()
        };
        let began = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.editor.ui(ui, &mut eframe::Frame::_new_kittest()));
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        self.wants_frame = output.viewport_output[&ViewportId::ROOT].repaint_delay < Duration::MAX;
        began.elapsed()
    }

    pub fn settle(&mut self) {
        (0..4).for_each(|_| _ = self.frame([]));
    }

    pub fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.frame(stroke(modifiers, key));
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) {
        self.frame([Event::Text(text.to_owned())]);
        self.settle();
    }

    /// The frames of a drag in a circle, once it is under way.
    pub fn drag(&mut self, button: PointerButton, from: Pos2) -> Vec<Duration> {
        let click = |pressed| Event::PointerButton { pos: from, button, pressed, modifiers: Modifiers::NONE };
        let around = |step: u8| {
            from + 120.0 * (egui::Vec2::angled(f32::from(step) / 60.0 * std::f32::consts::TAU) - vec2(1.0, 0.0))
        };
        self.frame([Event::PointerMoved(from)]);
        self.frame([click(true)]);
        let frames = (1..=60).map(|step| self.frame([Event::PointerMoved(around(step))])).collect();
        self.frame([click(false)]);
        self.settle();
        frames
    }
}

pub fn stroke(modifiers: Modifiers, key: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
}
