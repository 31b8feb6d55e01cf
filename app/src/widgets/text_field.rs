//! The field that plain text is typed into.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, FontId, Id, Key, Margin, TextEdit, Ui};

use super::named;
use crate::theme::{self, size};

pub const FIELD_MARGIN: Margin = Margin::symmetric(8, 5);

/// What became of a field in this frame.
#[derive(Debug, Default)]
pub struct Typed {
    /// New text, for the caller to put into the project.
    pub committed: Option<String>,
    /// Editing has ended, with or without new text.
    pub closed: bool,
}

/// Plain text, such as a name or a note. What is typed is a draft until Enter or a click elsewhere; Esc drops it.
pub struct TextField<'a> {
    label: &'a str,
    text: &'a str,
    hint: &'a str,
    font: FontId,
    wraps: bool,
    take_focus: bool,
}

impl<'a> TextField<'a> {
    /// `label` is not drawn. It must differ from that of any other field in the same `Ui`.
    pub fn new(label: &'a str, text: &'a str) -> Self {
        Self { label, text, hint: "", font: theme::sans(size::TEXT), wraps: false, take_focus: false }
    }

    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    pub fn font(self, font: FontId) -> Self {
        Self { font, ..self }
    }

    /// Grows downwards to fit its text. Shift+Enter starts a new line.
    pub fn wrapping(self) -> Self {
        Self { wraps: true, ..self }
    }

    /// When true, starts editing with all of the text selected, unless it is being edited already.
    pub fn take_focus(self, take_focus: bool) -> Self {
        Self { take_focus, ..self }
    }

    pub fn show(self, ui: &mut Ui) -> Typed {
        let id = ui.make_persistent_id(self.label);
        let draft = ui.data_mut(|data| data.remove_temp::<String>(id));
        let starts = self.take_focus && draft.is_none();
        if starts {
            focus_with(ui, id, 0..self.text.chars().count());
        }
        let was_editing = draft.is_some() || self.take_focus;
        let mut text = draft.unwrap_or_else(|| self.text.to_owned());
        let entered = ui.memory(|memory| memory.has_focus(id)) && take_key(ui, Key::Enter);
        let edit =
            if self.wraps { TextEdit::multiline(&mut text).desired_rows(1) } else { TextEdit::singleline(&mut text) };
        let edit = edit
            .id(id)
            .font(self.font)
            .hint_text(self.hint.to_owned())
            .margin(FIELD_MARGIN)
            .desired_width(f32::INFINITY);
        let response = named(ui.add(edit), self.label);
        if starts {
            response.scroll_to_me(None);
        }
        if entered {
            response.surrender_focus();
        }
        if ui.memory(|memory| memory.has_focus(id)) {
            let committed =
                (self.wraps && is_overdue(ui, id, text.trim() != self.text)).then(|| text.trim().to_owned());
            ui.data_mut(|data| data.insert_temp(id, text));
            return Typed { committed, closed: false };
        }
        is_overdue(ui, id, false);
        let keep = was_editing && !take_key(ui, Key::Escape) && text.trim() != self.text;
        Typed { committed: keep.then(|| text.trim().to_owned()), closed: was_editing }
    }
}

/// Long text is committed as it is typed, every few seconds, so that a crash cannot lose much of it.
fn is_overdue(ui: &Ui, id: Id, differs: bool) -> bool {
    const SECONDS: f64 = 3.0;
    let (now, since) = (ui.input(|input| input.time), ui.data_mut(|data| data.remove_temp::<f64>(id)));
    let left = since.unwrap_or(now) + SECONDS - now;
    if differs && left > 0.0 {
        ui.data_mut(|data| data.insert_temp(id, since.unwrap_or(now)));
        ui.request_repaint_after_secs(left as f32);
    }
    differs && left <= 0.0
}

/// Moves the keyboard to a text field, and selects these characters.
pub fn focus_with(ctx: &Context, id: Id, characters: std::ops::Range<usize>) {
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(characters.start), CCursor::new(characters.end))));
    state.store(ctx, id);
    if !ctx.memory(|memory| memory.has_focus(id)) {
        ctx.memory_mut(|memory| memory.request_focus(id));
    }
}

/// Takes a press of this key, with no modifier held, out of the input.
pub fn take_key(ctx: &Context, wanted: Key) -> bool {
    ctx.input_mut(|input| {
        let before = input.events.len();
        input.events.retain(|event| {
            !matches!(event, egui::Event::Key { key, pressed: true, modifiers, .. } if *key == wanted && modifiers.is_none())
        });
        input.events.len() < before
    })
}
