//! A rule graph as a spreadsheet. `wits_model::rule_table` says what its cells hold and which edits change them.
//!
//! The pointer, the keys and the menus each move the [`Cursor`] or end in a [`Deed`].

mod bars;
mod body;
mod columns;
mod cursor;
mod deeds;
mod entry;
mod grid;
mod keys;
mod paint;
mod pointer;
mod sheet;

pub use bars::{switch, turn_over};
use cursor::Cursor;
use deeds::Deed;
use egui::{Context, Event, Ui};
use entry::Entry;
use sheet::Sheet;
use wits_model::Clipping;

use crate::items::clipboard;
use crate::session::{Needs, Retraced};
use crate::{Command, Cx, Selection};

/// Made anew for each project that is opened.
#[derive(Default)]
pub struct TableView {
    sheet: Option<Sheet>,
    hands: Hands,
}

/// What the designer is in the middle of.
#[derive(Default)]
struct Hands {
    cursor: Option<Cursor>,
    entry: Option<Entry>,
    drag: Option<pointer::Drag>,
    /// What is typed into the search for a new column, while that is open.
    adding: Option<String>,
    /// Whether keys are for the table, while no field has them.
    has_keyboard: bool,
    /// Keys that came after one that made a change. They wait for the table that it makes.
    backlog: Vec<Event>,
    /// The cursor is to be scrolled into view.
    seeks: bool,
    /// The selection that the cursor stands for.
    selection: Selection,
    /// The cursor stands for a change that has been asked for, so the selection is still to follow it.
    is_ahead: bool,
    /// The problem that has been turned to, until the cursor moves.
    problem: Option<usize>,
}

fn grid_id() -> egui::Id {
    egui::Id::new("rule table")
}

/// Whether a letter would go into a cell, and so is no shortcut.
pub fn has_keyboard(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.has_focus(grid_id()))
}

impl TableView {
    /// Fills the middle of the window with the open graph, which must be one that can be a table.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(graph) = cx.graph() else { return };
        cx.focus.tables.insert(graph.id, true);
        let old = self.sheet.take().filter(|old| old.table.graph() == graph.id);
        if old.is_none() {
            self.hands = Hands { has_keyboard: true, ..Hands::default() };
        }
        self.sheet = Sheet::refreshed(old, ui, cx, graph);
        let (Some(sheet), hands) = (&self.sheet, &mut self.hands) else { return };
        hands.follow_selection(sheet, cx);
        let (before, problem) = (hands.cursor, hands.problem);
        hands.has_keyboard &= !cx.commanded(Command::PlayPause);

        let mut deeds = hands.obey(ui, sheet, cx);
        deeds.extend(bars::top(ui, sheet, hands, cx));
        let room = bars::foot(ui, sheet, hands, cx);
        deeds.extend(hands.read_keys(ui, sheet, cx));
        deeds.extend(body::show(ui, room, sheet, hands, cx));
        // Each is worked out from the table as it is now, so a second change would undo the first.
        deeds.into_iter().any(|deed| hands.carry_out(deed, ui, sheet, cx));

        if hands.cursor != before {
            hands.problem = hands.problem.filter(|_| hands.problem != problem);
            if !hands.is_ahead {
                hands.select(sheet, cx);
            }
            ui.request_repaint();
        }
    }
}

impl Hands {
    fn select(&mut self, sheet: &Sheet, cx: &mut Cx) {
        cx.focus.selection.set(sheet.rules(self.cursor));
        self.selection.clone_from(&cx.focus.selection);
    }

    /// Puts the cursor on what has been selected elsewhere, or by an undo.
    fn follow_selection(&mut self, sheet: &Sheet, cx: &mut Cx) {
        if std::mem::take(&mut self.is_ahead) && cx.focus.selection.ids().iter().all(|id| self.selection.contains(*id))
        {
            self.select(sheet, cx);
        }
        let pointed = if let Some(Retraced::Part(part)) = cx.retraced { Some(part) } else { cx.revealed };
        if cx.focus.selection != self.selection || pointed.is_some() {
            self.selection.clone_from(&cx.focus.selection);
            let (ids, table) = (self.selection.ids(), &sheet.table);
            let rows = || ids.iter().filter_map(|id| table.row_of(*id));
            let cells = rows().min().zip(rows().max()).map(|(first, last)| match self.cursor {
                Some(cursor) if cursor.rows() == (first..=last) => cursor,
                _ if rows().count() == last - first + 1 => Cursor::at((last, 0)).reaching((first, 0)),
                _ => Cursor::at((first, 0)),
            });
            let is_elsewhere = ids.first().is_some_and(|id| cx.project.graph_of(*id).is_none());
            let part = || ids.first().and_then(|id| table.find(*id)).map(Cursor::at);
            self.cursor = cells.or_else(part).or(self.cursor.filter(|_| !is_elsewhere));
            (self.seeks, self.has_keyboard) = (true, self.has_keyboard && !is_elsewhere);
        }
        self.cursor = self.cursor.map(|cursor| cursor.within(sheet.last()));
    }

    /// What this frame's commands and pasted text ask for.
    fn obey(&mut self, ui: &Ui, sheet: &Sheet, cx: &mut Cx) -> Vec<Deed> {
        let is_listed = cx.focus.selection.ids().iter().any(|id| cx.project.graph_of(*id).is_none());
        if cx.pasted.map_or(is_listed, |text| Clipping::from_text(text).is_some()) {
            clipboard::obey_without_canvas(ui, cx);
        } else if let Some(text) = cx.pasted {
            return vec![Deed::Paste(text.to_owned())];
        }
        let applies = |command: &Command| cx.commanded(*command) && (!is_listed || command.needs() == Needs::Table);
        Command::all().filter(applies).flat_map(|command| self.command(command, sheet)).collect()
    }

    fn command(&mut self, command: Command, sheet: &Sheet) -> Vec<Deed> {
        match (command, self.cursor) {
            (Command::SelectAll, _) => self.cursor = Some(Cursor::all(sheet.last())),
            (Command::AddColumn, _) => self.adding = Some(String::new()),
            (Command::InsertRule, cursor) => {
                return vec![Deed::Insert(cursor.map_or(sheet.table.rows.len(), |cursor| *cursor.rows().start()))];
            }
            (Command::GetOut, _) => self.cursor = None,
            (Command::Rename | Command::EditCode, Some(cursor)) => self.entry = Some(Entry::of(sheet, cursor.cell)),
            (_, Some(cursor)) => return deeds::of_command(command, cursor, sheet),
            _ => {}
        }
        Vec::new()
    }
}
