//! Typing into a cell, with what the text would do shown under it.

use egui::{
    Area, EventFilter, Frame, Key, KeyboardShortcut, Label, Margin, Modifiers, Order, Rect, RichText, TextEdit, Ui,
};
use egui::{UiBuilder, vec2};
use wits_model::rule_table::{Column, Draft, Kind};
use wits_model::{EntryKind, Severity};

use super::cursor::{Cell, Cursor, stepped};
use super::grid::Grid;
use super::sheet::{Sheet, font};
use super::{Deed, Hands};
use crate::theme::{self, size};
use crate::{Cx, widgets};

const LEAST_WIDTH: f32 = 150.0;
const HELP_WIDTH: f32 = 300.0;
const MOST_OFFERED: usize = 8;

pub struct Entry {
    cell: Cell,
    text: String,
    /// The characters to select as it opens.
    opening: Option<std::ops::Range<usize>>,
    pub ending: Option<Ending>,
    /// The text that was last tried, and how that went.
    tried: Option<(String, Verdict)>,
    help: Option<Rect>,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Drop,
    /// It is taken, and the cursor goes where this key leads.
    Take(Key, Modifiers),
}

enum Verdict {
    /// With what it would add to the vocabulary.
    Fits(Vec<String>),
    /// Code is kept with its error, as it is anywhere.
    Faulty(String),
    Refused(String),
}

pub fn id() -> egui::Id {
    egui::Id::new("rule table cell")
}

impl Ending {
    pub fn of(key: Key, held: Modifiers, has_lines: bool) -> Option<Self> {
        match key {
            Key::Escape => Some(Self::Drop),
            Key::Enter if !held.shift => Some(Self::Take(key, Modifiers::NONE)),
            Key::Tab => Some(Self::Take(key, held)),
            Key::ArrowUp | Key::ArrowDown if !has_lines => Some(Self::Take(key, Modifiers::NONE)),
            _ => None,
        }
    }
}

impl Entry {
    /// With what the cell holds, selected.
    pub fn of(sheet: &Sheet, cell: Cell) -> Self {
        let text = sheet.text(cell);
        Self { opening: Some(0..text.chars().count()), ..Self::typed(cell, &text) }
    }

    pub fn typed(cell: Cell, text: &str) -> Self {
        let end = text.chars().count();
        Self { cell, text: text.to_owned(), opening: Some(end..end), ending: None, tried: None, help: None }
    }

    pub fn has_lines(&self) -> bool {
        self.text.contains('\n')
    }

    fn verdict(&mut self, sheet: &Sheet, cx: &Cx, column: &Column) -> &Verdict {
        self.tried.take_if(|(tried, _)| *tried != self.text);
        let attempt = || {
            let mut draft = Draft::new(cx.project, cx.analysis, &sheet.table);
            let rule = sheet.rule(self.cell.0).unwrap_or_else(|| draft.add_row(None));
            match (draft.set(rule, column, &self.text), draft.faults.first()) {
                (Err(misfit), _) => Verdict::Refused(misfit.to_string()),
                (_, Some(fault)) => Verdict::Faulty(fault.message.clone()),
                _ => Verdict::Fits(draft.novelties().to_vec()),
            }
        };
        &self.tried.get_or_insert_with(|| (self.text.clone(), attempt())).1
    }

    fn field(&mut self, ui: &mut Ui, rect: Rect, column: &Column) -> Rect {
        if let Some(characters) = self.opening.take() {
            widgets::focus_with(ui, id(), characters);
        }
        let is_refused = matches!(self.tried, Some((_, Verdict::Refused(_))));
        let (colors, has_lines) = (theme::colors(ui), matches!(column, Column::Action | Column::Note));
        let stroke = egui::Stroke::new(2.0, if is_refused { colors.error } else { colors.selected });
        let frame =
            Frame::new().fill(colors.canvas).stroke(stroke).corner_radius(2).inner_margin(Margin::symmetric(7, 3));
        let field = TextEdit::multiline(&mut self.text)
            .id(id())
            .font(font(column))
            .frame(frame)
            .desired_rows(1)
            .desired_width(rect.width())
            .return_key(has_lines.then_some(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter)))
            .event_filter(EventFilter { tab: true, escape: true, horizontal_arrows: true, vertical_arrows: true });
        widgets::named(ui.new_child(UiBuilder::new().max_rect(rect)).add(field), "Cell").rect
    }

    /// Gives the word that was clicked.
    fn help(&mut self, ui: &Ui, field: Rect, sheet: &Sheet, cx: &Cx, column: &Column) -> Option<String> {
        let (colors, words) = (theme::colors(ui), offers(cx, column, &self.text));
        let error = |message: &str| (format!("{} {message}", widgets::severity_icon(Severity::Error)), colors.error);
        let (news, color) = match self.verdict(sheet, cx, column) {
            Verdict::Refused(message) | Verdict::Faulty(message) => error(message),
            Verdict::Fits(new) if new.is_empty() => (column.help().to_owned(), colors.quiet),
            Verdict::Fits(new) => (format!("This adds {}.", new.join(" and ")), colors.warning),
        };
        let is_low = field.bottom() + 90.0 > ui.content_rect().bottom();
        let (pivot, at) = match is_low {
            true => (egui::Align2::LEFT_BOTTOM, field.left_top() - vec2(0.0, 3.0)),
            false => (egui::Align2::LEFT_TOP, field.left_bottom() + vec2(0.0, 3.0)),
        };
        let shown =
            Area::new(id().with("help")).order(Order::Foreground).pivot(pivot).fixed_pos(at).fade_in(false).show(
                ui,
                |ui| {
                    let frame = Frame::popup(ui.style()).show(ui, |ui| {
                        ui.set_width(HELP_WIDTH);
                        ui.add(Label::new(RichText::new(news).size(size::SMALL).color(color)).wrap());
                        let chips =
                            |ui: &mut Ui| words.iter().filter(|word| widgets::chip(ui, word).clicked()).last().cloned();
                        (!words.is_empty()).then(|| ui.horizontal_wrapped(chips).inner).flatten()
                    });
                    frame.inner
                },
            );
        self.help = Some(shown.response.rect);
        shown.inner
    }
}

/// The words that the column knows, and that begin as the text does.
fn offers(cx: &Cx, column: &Column, text: &str) -> Vec<String> {
    let vocabulary = &cx.project.vocabulary;
    let all: Vec<&str> = match (column, column.subject().map(|subject| subject.kind)) {
        (_, Some(Kind::Flag)) => vec!["yes", "no"],
        (_, Some(Kind::Choice(choice))) => {
            vocabulary.get(choice).into_iter().flat_map(|it| it.kind.options()).map(|it| it.name.as_str()).collect()
        }
        (Column::Action, _) => {
            let is_plain = |kind: &EntryKind| matches!(kind, EntryKind::Action(action) if action.parameters.is_empty());
            vocabulary.ordered().into_iter().filter(|it| is_plain(&it.kind)).map(|it| it.name.as_str()).collect()
        }
        _ => Vec::new(),
    };
    let (start, is_whole) = (text.trim().to_lowercase(), all.contains(&text));
    let fitting = all.into_iter().filter(|word| is_whole || word.to_lowercase().starts_with(&start));
    fitting.take(MOST_OFFERED).map(str::to_owned).collect()
}

impl Hands {
    /// Shows the field. Text that does not fit keeps it open, unless the designer has gone elsewhere.
    pub(super) fn follow_entry(&mut self, ui: &mut Ui, grid: &Grid, cx: &mut Cx) -> Option<Deed> {
        let (sheet, mut entry) = (grid.sheet, self.entry.take()?);
        let column = sheet.table.columns.get(entry.cell.1).filter(|_| entry.cell.0 <= sheet.last().0)?;
        let cell = grid.cell(entry.cell);
        let width = cell.width().max(LEAST_WIDTH.min(grid.rect.right() - cell.left()));
        let field = entry.field(ui, cell.with_max_x(cell.left() + width), column);
        let pointer = ui.input(|input| {
            input.pointer.interact_pos().filter(|_| input.pointer.any_down() || input.pointer.any_released())
        });
        if pointer.zip(entry.help).is_some_and(|(at, help)| help.contains(at)) {
            ui.memory_mut(|memory| memory.request_focus(id()));
        }
        if let Some(word) = entry.help(ui, field, sheet, cx, column) {
            (entry.text, entry.ending) = (word, Some(Ending::Take(Key::Enter, Modifiers::NONE)));
        }
        let is_away = |at| !field.contains(at) && entry.help.is_none_or(|help| !help.contains(at));
        let is_left = !ui.memory(|memory| memory.has_focus(id()))
            || ui.input(|input| input.pointer.any_pressed() && input.pointer.interact_pos().is_some_and(is_away));
        let refusal =
            if let Verdict::Refused(why) = entry.verdict(sheet, cx, column) { Some(why.clone()) } else { None };
        let is_new = entry.text.trim() != sheet.text(entry.cell);
        match (entry.ending.take(), refusal) {
            (Some(Ending::Drop), _) => {}
            (None, Some(why)) if is_left => cx.notify(format!("The cell is as it was. {why}")),
            (Some(Ending::Take(key, held)), None) => {
                // A rule that this makes has a row after it.
                let last = (sheet.last().0 + usize::from(is_new && entry.cell.0 == sheet.last().0), sheet.last().1);
                (self.cursor, self.seeks) = (stepped(entry.cell, key, held, last, 0).map(Cursor::at), true);
                ui.memory_mut(|memory| memory.surrender_focus(id()));
                return is_new.then_some(Deed::Type(entry.cell, entry.text));
            }
            (None, None) if is_left => return is_new.then_some(Deed::Type(entry.cell, entry.text)),
            (ending, _) => {
                // What was typed ahead was meant for other cells.
                self.backlog.retain(|_| ending.is_none());
                self.entry = Some(entry);
                return None;
            }
        }
        ui.memory_mut(|memory| memory.surrender_focus(id()));
        None
    }
}
