//! The keys that steer the player. None is a shortcut of the editor's, so they work wherever the pointer is.

use egui::{Context, InputState, Key};
use wits_model::world::{Action, Line, Offer};
use wits_model::{EntryKind, Project};
use wits_sandbox::{Input, Vec2};

const WALKS: [(Key, Vec2); 4] = [(Key::W, Vec2::NEG_Y), (Key::A, Vec2::NEG_X), (Key::S, Vec2::Y), (Key::D, Vec2::X)];
const BLOCKS: [(Key, Line); 3] = [(Key::Num1, Line::High), (Key::Num2, Line::Middle), (Key::Num3, Line::Low)];

/// Each key or keys, and what they do, the most needed first.
pub fn legend(can_block: bool, has_gun: bool) -> Vec<(&'static str, &'static str)> {
    let (walk, attack) = (("WASD", "walk"), ("E", if has_gun { "shoot" } else { "strike" }));
    match can_block {
        true => vec![("1 2 3", "block"), attack, walk],
        false => vec![walk, ("Shift", "sneak"), attack, ("Q", "throw")],
    }
}

/// Whether anyone in the project could strike a blow that a block would stop.
pub fn has_blows(project: &Project) -> bool {
    let actions = project.vocabulary.iter().filter(|entry| matches!(entry.kind, EntryKind::Action(_)));
    (actions.filter_map(|entry| project.offer(entry)))
        .any(|offer| matches!(offer, Offer::Action(Action::StrikeHigh | Action::StrikeMiddle | Action::StrikeLow)))
}

/// Whether keys are not going to a field or a dialog, and are no part of a shortcut.
pub fn are_free(ctx: &Context) -> bool {
    let elsewhere = ctx.text_edit_focused() || ctx.memory(|memory| memory.top_modal_layer().is_some());
    !elsewhere && ctx.input(|input| !(input.modifiers.command || input.modifiers.ctrl || input.modifiers.alt))
}

/// Whether a key went down in this frame.
pub fn struck(input: &InputState, wanted: Key) -> bool {
    let is_it = |event: &egui::Event| matches!(event, egui::Event::Key { key, pressed: true, repeat: false, .. } if *key == wanted);
    input.events.iter().any(is_it)
}

/// Keeps a short press until a tick has used it, since a frame may run no tick.
#[derive(Default)]
pub struct Keys {
    held: Input,
    shot: bool,
    threw: bool,
}

impl Keys {
    pub fn read(&mut self, ctx: &Context, can_block: bool) {
        if !are_free(ctx) {
            self.held = Input::default();
            return;
        }
        ctx.input(|input| {
            let struck = |key| struck(input, key);
            // Of several that are down, the last to be pressed counts.
            let down = BLOCKS.into_iter().filter(|(key, _)| can_block && (input.key_down(*key) || struck(*key)));
            let block = down.max_by_key(|(key, line)| (struck(*key), self.held.block == Some(*line))).map(|it| it.1);
            let walk =
                WALKS.into_iter().filter(|(key, _)| input.key_down(*key) || struck(*key)).map(|(_, way)| way).sum();
            self.held =
                Input { walk, block, sneak: input.modifiers.shift, shoot: input.key_down(Key::E), ..Input::default() };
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
