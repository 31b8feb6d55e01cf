//! The field that all code is typed into: coloured, completed, and checked as it is typed.

mod check;
mod colouring;
mod completion;

use check::{Checked, Subject};
pub use colouring::highlighted;
use completion::{Cause, Completer};
use egui::{EventFilter, Key, Modifiers, Rect, TextBuffer, TextEdit, Ui};
use wits_model::{Edit, Form, Site};

use super::text_field::{FIELD_MARGIN, Typed, focus_with, take_key};
use super::{named, problem_line};
use crate::Cx;
use crate::theme::{self, size};

/// What is typed is a draft until Enter or a click elsewhere, and Esc drops it. In a form, Enter in a field of steps
/// commits and goes on to a new line. Problems and their fixes show under the field.
///
/// The field does not change the project, except to apply a fix: the caller does, with [`Typed::committed`].
pub struct CodeField<'a> {
    label: &'a str,
    text: &'a str,
    hint: &'a str,
    subject: Subject<'a>,
    in_place: bool,
}

/// An edit in progress, kept in egui's memory.
#[derive(Clone, Default)]
struct Draft {
    text: String,
    checked: Checked,
    completer: Completer,
    /// Where the problems were drawn. A press on one of their fixes does not end the edit.
    problems_area: Option<Rect>,
}

impl<'a> CodeField<'a> {
    /// `label` is not drawn. `text` is what the project holds at `site`.
    pub fn new(label: &'a str, site: Site, text: &'a str) -> Self {
        Self { label, text, hint: "", subject: Subject { site, line: None }, in_place: false }
    }

    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    /// For a line that sets several pieces of code at once, such as an arrow's label. `edit` gives the edit that a
    /// typed line stands for. The site says which item it is, and where names are completed from.
    pub fn standing_for(self, edit: &'a dyn Fn(&str) -> Edit) -> Self {
        Self { subject: Subject { line: Some(edit), ..self.subject }, ..self }
    }

    /// For editing on the canvas: it takes the keyboard at once with its text selected, Enter always closes it, and
    /// Shift+Enter starts a new line. Show it until it is [`Typed::closed`].
    pub fn in_place(self) -> Self {
        Self { in_place: true, ..self }
    }

    pub fn show(self, ui: &mut Ui, cx: &mut Cx) -> Typed {
        let id = egui::Id::new((self.subject.site, self.label, self.in_place));
        let kept = ui.data_mut(|data| data.remove_temp::<Draft>(id));
        if self.in_place && kept.is_none() {
            focus_with(ui, id, 0..self.text.chars().count());
        }
        let was_editing = kept.is_some() || self.in_place;
        let mut draft = kept.unwrap_or_else(|| Draft { text: self.text.to_owned(), ..Draft::default() });
        let keys = Keys::take(ui, id, &mut draft.completer);

        draft.checked.refresh(&self.subject, &draft.text, self.text, cx);
        let output = self.text_edit(ui, id, &mut draft);
        let response = named(output.response.response.clone(), self.label);
        draft.checked.refresh(&self.subject, &draft.text, self.text, cx);
        let cursor = output.cursor_range.map(|range| draft.text.byte_index_from_char_index(range.primary.index).0);
        if let Some(cursor) = cursor {
            let cause = keys.suggest.then_some(Cause::Asked).or(response.changed().then_some(Cause::Typed));
            draft.completer.follow(self.subject.site, &draft.text, cursor, cause, cx.project);
        }

        let on_helpers =
            |at| [draft.problems_area, draft.completer.area()].iter().flatten().any(|area| area.contains(at));
        if was_editing
            && ui.input(|input| input.pointer.any_pressed() && input.pointer.interact_pos().is_some_and(on_helpers))
        {
            response.request_focus();
        }

        let accepts = keys.tab || (keys.enter && draft.completer.is_wanted(&draft.checked));
        let mut new_line = false;
        if let Some(end) = draft.completer.show(ui, id, &output, accepts, &mut draft.text) {
            place_cursor(ui, id, &draft.text, end);
        } else if keys.escape && draft.completer.is_open() {
            draft.completer.close();
        } else if keys.escape {
            draft.text = self.text.to_owned();
            response.surrender_focus();
        } else if keys.enter && self.has_lines() && !self.in_place {
            let at = cursor.unwrap_or(draft.text.len());
            draft.text.insert(at, '\n');
            draft.completer.close();
            place_cursor(ui, id, &draft.text, at + 1);
            new_line = true;
        } else if keys.enter || keys.finish {
            response.surrender_focus();
        }

        if self.problems(ui, cx, &mut draft) {
            response.surrender_focus();
            return Typed { committed: None, closed: was_editing };
        }
        let editing = ui.memory(|memory| memory.has_focus(id));
        let commits = (new_line || (was_editing && !editing)) && draft.text.trim_end() != self.text.trim_end();
        let committed = commits.then(|| draft.text.trim_end().to_owned());
        if editing && draft.text.trim_end() != self.text.trim_end() {
            cx.draft(self.subject.edit(&draft.text));
        }
        if editing {
            ui.data_mut(|data| data.insert_temp(id, draft));
        }
        Typed { committed, closed: was_editing && !editing }
    }

    fn has_lines(&self) -> bool {
        self.subject.line.is_none() && matches!(self.subject.site.slot.form(), Form::Steps | Form::Activity)
    }

    fn text_edit(&self, ui: &mut Ui, id: egui::Id, draft: &mut Draft) -> egui::text_edit::TextEditOutput {
        let marks = draft.checked.marks();
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let mut job = colouring::marked(ui, text.as_str(), &marks);
            job.wrap.max_width = width;
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        let tab = draft.completer.is_open();
        let new_line = self.has_lines().then_some(egui::KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter));
        let output = TextEdit::multiline(&mut draft.text)
            .id(id)
            .font(theme::mono(size::CODE))
            .hint_text(egui::RichText::new(self.hint).font(theme::mono(size::CODE)))
            .margin(FIELD_MARGIN)
            .desired_rows(1)
            .desired_width(f32::INFINITY)
            .return_key(new_line)
            .event_filter(EventFilter { tab, escape: true, horizontal_arrows: true, vertical_arrows: true })
            .layouter(&mut layouter)
            .show(ui);
        if !self.has_lines() && output.response.changed() {
            draft.text = draft.text.replace(['\n', '\r'], " ");
        }
        output
    }

    /// True if a fix was taken, which commits the draft along with it.
    fn problems(&self, ui: &mut Ui, cx: &mut Cx, draft: &mut Draft) -> bool {
        const MOST_SHOWN: usize = 3;
        draft.problems_area = None;
        // While the list of completions is open it would cover them, and the word is not finished anyway.
        if draft.checked.problems().next().is_none() || draft.completer.is_open() {
            return false;
        }
        let shown = ui.vertical(|ui| {
            draft.checked.problems().take(MOST_SHOWN).fold(None, |chosen, problem| problem_line(ui, problem).or(chosen))
        });
        draft.problems_area = Some(shown.response.rect);
        let Some(fix) = shown.inner else { return false };
        cx.mend(Some(self.subject.edit(&draft.text)), fix);
        true
    }
}

/// The keys that the field acts on itself, taken before the text box can see them.
#[derive(Default)]
struct Keys {
    enter: bool,
    finish: bool,
    escape: bool,
    tab: bool,
    suggest: bool,
}

impl Keys {
    fn take(ui: &Ui, id: egui::Id, completer: &mut Completer) -> Self {
        // egui drops the focus on Esc unless the box has had it for a whole frame.
        if !ui.memory(|memory| memory.has_focus(id) || memory.had_focus_last_frame(id)) {
            return Self::default();
        }
        let with_ctrl = |key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        if completer.is_open() {
            completer.step(isize::from(take_key(ui, Key::ArrowDown)) - isize::from(take_key(ui, Key::ArrowUp)));
        }
        Self {
            enter: take_key(ui, Key::Enter),
            finish: with_ctrl(Key::Enter),
            escape: take_key(ui, Key::Escape),
            tab: take_key(ui, Key::Tab),
            suggest: ui.input_mut(|input| input.consume_key(Modifiers::CTRL, Key::Space)),
        }
    }
}

fn place_cursor(ui: &Ui, id: egui::Id, text: &str, byte: usize) {
    let at = text[..byte].chars().count();
    focus_with(ui, id, at..at);
    ui.request_repaint();
}
