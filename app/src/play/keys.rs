//! The keys that steer the player. None is a shortcut of the editor's, so they work wherever the pointer is.

use egui::{Context, Key};
use wits_sandbox::{Input, Vec2};

const WALKS: [(Key, Vec2); 4] = [(Key::W, Vec2::NEG_Y), (Key::A, Vec2::NEG_X), (Key::S, Vec2::Y), (Key::D, Vec2::X)];

/// Each key or keys, and what they do.
pub const LEGEND: [(&str, &str); 4] = [("WASD", "walk"), ("Shift", "sneak"), ("E", "shoot"), ("Q", "throw")];

/// Keeps a short press until a tick has used it, since a frame may run no tick.
#[derive(Default)]
pub struct Keys {
    held: Input,
    shot: bool,
    threw: bool,
}

impl Keys {
    pub fn read(&mut self, ctx: &Context) {
        let elsewhere = ctx.text_edit_focused() || ctx.memory(|memory| memory.top_modal_layer().is_some());
        ctx.input(|input| {
            if elsewhere || input.modifiers.command || input.modifiers.ctrl || input.modifiers.alt {
                self.held = Input::default();
                return;
            }
            let struck = |wanted| {
                let is_it = |event: &egui::Event| {
                    matches!(event, egui::Event::Key { key, pressed: true, repeat: false, .. } if *key == wanted)
                };
                input.events.iter().any(is_it)
            };
            let walk = WALKS.into_iter().filter(|(key, _)| input.key_down(*key) || struck(*key)).map(|(_, way)| way).sum();
            self.held = Input { walk, sneak: input.modifiers.shift, shoot: input.key_down(Key::E), ..Input::default() };
            self.shot |= struck(Key::E);
            self.threw |= struck(Key::Q);
        });
    }

    /// The input for one tick.
    pub fn take(&mut self) -> Input {
        let (shot, throw) = (std::mem::take(&mut self.shot), std::mem::take(&mut self.threw));
        Input { shoot: self.held.shoot || shot, throw, ..self.held }
    }
}
