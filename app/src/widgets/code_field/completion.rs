//! The list of names that opens under the word being typed.

use std::ops::Range;

use egui::text::CCursor;
use egui::text_edit::TextEditOutput;
use egui::{Align2, Popup, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};
use wits_model::{Project, Site, language};

use super::check::Checked;
use crate::theme::{self, size};
use crate::widgets::one_line;

const MOST_SHOWN: usize = 8;
const ROW: egui::Vec2 = vec2(340.0, 22.0);

#[derive(Clone, Default)]
pub struct Completer {
    /// What each would insert, and a word about it. Empty when the list is closed.
    suggestions: Vec<(String, String)>,
    replace: Range<usize>,
    cursor: usize,
    chosen: usize,
    /// The designer has moved through the list with the arrow keys.
    browsed: bool,
    area: Option<Rect>,
}

impl Completer {
    pub fn is_open(&self) -> bool {
        !self.suggestions.is_empty()
    }

    pub fn area(&self) -> Option<Rect> {
        self.area
    }

    pub fn close(&mut self) {
        *self = Self::default();
    }

    pub fn step(&mut self, by: isize) {
        self.chosen = (self.chosen as isize + by).rem_euclid(self.suggestions.len() as isize) as usize;
        self.browsed |= by != 0;
    }

    /// Whether Enter means "this one". It does not when the word is good as it stands, like the `s` of `2 s`.
    pub fn is_wanted(&self, checked: &Checked) -> bool {
        let unfinished = checked.marks().iter().any(|(bytes, _)| *bytes == self.replace && !bytes.is_empty());
        self.is_open() && (self.browsed || unfinished)
    }

    /// Opens the list for the word at the cursor when `typed`, and closes it when the cursor moves away.
    pub fn follow(&mut self, site: Site, text: &str, cursor: usize, typed: Option<Cause>, project: &Project) {
        if typed.is_some() || cursor != self.cursor {
            self.close();
        }
        let Some(cause) = typed else { return };
        let completion = language::complete(project, site, text, cursor);
        self.replace = completion.replace;
        self.cursor = cursor;
        let Some(word) = text.get(self.replace.clone()) else { return };
        let finished = completion.suggestions.iter().any(|suggestion| suggestion.insert.trim_end() == word);
        if cause == Cause::Asked || !(word.is_empty() || finished) {
            self.suggestions = completion.suggestions.into_iter().map(|it| (it.insert, it.detail)).collect();
            self.browsed = cause == Cause::Asked;
        }
    }

    /// Draws the list. If a suggestion is clicked or `accepted`, writes it into `text` and gives the byte after it.
    pub fn show(
        &mut self,
        ui: &Ui,
        id: egui::Id,
        edit: &TextEditOutput,
        accepted: bool,
        text: &mut String,
    ) -> Option<usize> {
        let before =
            text.get(..self.replace.start).filter(|_| self.is_open() && text.is_char_boundary(self.replace.end))?;
        let word =
            edit.galley.pos_from_cursor(CCursor::new(before.chars().count())).translate(edit.galley_pos.to_vec2());
        let popup = Popup::new(id.with("completion"), ui.ctx().clone(), word.expand2(vec2(12.0, 4.0)), ui.layer_id());
        let shown = popup.kind(egui::PopupKind::Tooltip).show(|ui| self.rows(ui))?;
        self.area = Some(shown.response.rect);
        let (insert, _) = self.suggestions.get(shown.inner.or(accepted.then_some(self.chosen))?)?;
        text.replace_range(self.replace.clone(), insert);
        let end = self.replace.start + insert.len();
        self.close();
        Some(end)
    }

    fn rows(&self, ui: &mut Ui) -> Option<usize> {
        let colors = theme::colors(ui);
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut clicked = None;
        let first = (self.chosen + 1).saturating_sub(MOST_SHOWN);
        for (position, (insert, detail)) in self.suggestions.iter().enumerate().skip(first).take(MOST_SHOWN) {
            let (rect, response) = ui.allocate_exact_size(ROW, Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Complete {insert}")));
            if position == self.chosen || response.hovered() {
                ui.painter().rect_filled(rect, size::RADIUS, colors.selected_fill());
            }
            let inside = rect.shrink2(vec2(size::GAP, 0.0));
            let name = one_line(ui, insert, theme::mono(size::CODE), colors.text, inside.width());
            let detail =
                one_line(ui, detail, theme::sans(size::CAPTION), colors.quiet, inside.width() - name.size().x - 16.0);
            for (galley, align) in [(name, Align2::LEFT_CENTER), (detail, Align2::RIGHT_CENTER)] {
                ui.painter().galley(align.align_size_within_rect(galley.size(), inside).min, galley, colors.text);
            }
            clicked = clicked.or(response.clicked().then_some(position));
        }
        ui.add_space(size::GAP / 2.0);
        ui.label(RichText::new("  ↑ ↓ choose, Tab takes it").size(size::CAPTION).color(colors.wire));
        clicked
    }
}

/// Why the list opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Typed,
    /// By Ctrl+Space, which lists everything that fits even before a letter is typed.
    Asked,
}
