//! What can be done to a table, each as one undo step.

use egui::Ui;
use wits_exporters::table::{Separator, text};
use wits_importers::rules::{block, paste};
use wits_model::rule_table::{Column, Draft};
use wits_model::{Edit, Id, Type};

use super::Hands;
use super::cursor::{Cell, Cursor, Whole};
use super::sheet::Sheet;
use crate::{Command, Cx};

pub enum Deed {
    Type(Cell, String),
    Clear(Cursor),
    Copy(Cursor),
    Paste(String),
    /// A new rule at this row.
    Insert(usize),
    Duplicate(Cursor),
    DeleteRows(Cursor),
    /// To just before a row.
    MoveRows(Cursor, usize),
    AddColumn(Column),
    AddSense(String, Type),
    DeleteColumns(Cursor),
    /// To just before a column.
    MoveColumn(usize, usize),
}

pub fn of_command(command: Command, cursor: Cursor, sheet: &Sheet) -> Vec<Deed> {
    let (rows, column) = (cursor.rows(), cursor.cell.1);
    let are_rules = matches!(cursor.whole, Some(Whole::Rows | Whole::Table));
    let removal = if are_rules { Deed::DeleteRows(cursor) } else { Deed::Clear(cursor) };
    vec![match command {
        Command::Cut => return vec![Deed::Copy(cursor), removal],
        Command::Copy => Deed::Copy(cursor),
        Command::Delete => removal,
        Command::Duplicate => Deed::Duplicate(cursor),
        Command::DeleteRules => Deed::DeleteRows(cursor),
        Command::DeleteColumns => Deed::DeleteColumns(cursor),
        Command::MoveUp => Deed::MoveRows(cursor, rows.start().saturating_sub(1)),
        Command::MoveDown => Deed::MoveRows(cursor, (rows.end() + 2).min(sheet.last().0)),
        Command::MoveLeft => Deed::MoveColumn(column, column.saturating_sub(1).max(1)),
        Command::MoveRight => Deed::MoveColumn(column, (column + 2).min(sheet.tests().end)),
        _ => return Vec::new(),
    }]
}

/// The whole table is copied as it is exported, so that pasting it into an empty graph makes it again.
fn copied(cursor: Cursor, sheet: &Sheet, cx: &Cx) -> String {
    let whole = (cursor.whole == Some(Whole::Table)).then(|| sheet.table.sheet(cx.project, cx.analysis).ok()).flatten();
    let cells =
        || cursor.rows().map(|row| cursor.columns().map(|column| sheet.text((row, column))).collect()).collect();
    text(whole.map_or_else(cells, |whole| whole.rows), Separator::Tab)
}

impl Hands {
    /// True if it asked for a change.
    pub(super) fn carry_out(&mut self, deed: Deed, ui: &Ui, sheet: &Sheet, cx: &mut Cx) -> bool {
        if let Deed::Copy(cursor) = deed {
            ui.copy_text(copied(cursor, sheet, cx));
            return false;
        }
        let (mut draft, before) = (Draft::new(cx.project, cx.analysis, &sheet.table), self.cursor);
        match self.draft(deed, &mut draft, sheet).and_then(|label| Ok((label, draft.finish()?))) {
            Ok((_, edits)) if edits.is_empty() => return false,
            Ok((label, mut edits)) => {
                let graph =
                    edits.iter().find_map(|edit| if let Edit::PutGraph(graph) = edit { Some(graph) } else { None });
                let places = graph.map(|graph| wits_layout::newcomers(cx.project, graph)).filter(|it| !it.is_empty());
                edits.extend(places.map(|places| Edit::Move { graph: sheet.table.graph(), places }));
                cx.apply(wits_model::Change::new(label, edits));
                self.is_ahead = true;
            }
            Err(refusal) => {
                self.cursor = before;
                cx.notify(refusal);
            }
        }
        true
    }

    /// Does it in the draft, and puts the cursor where it will be. Gives the name of the undo step.
    fn draft(&mut self, deed: Deed, draft: &mut Draft, sheet: &Sheet) -> Result<&'static str, String> {
        let (columns, tests) = (&sheet.table.columns, sheet.tests());
        let fill = |draft: &mut Draft, cursor: Cursor, text: &str| {
            let cells =
                sheet.rules(Some(cursor)).into_iter().flat_map(|rule| cursor.columns().map(move |it| (rule, it)));
            { cells }
                .try_for_each(|(rule, column)| draft.set(rule, &columns[column], text))
                .map_err(|it| it.to_string())
        };
        let to_column = |cursor: Option<Cursor>, column| Some(Cursor::at((cursor.map_or(0, |it| it.cell.0), column)));
        Ok(match deed {
            Deed::Copy(_) => "",
            Deed::Type((row, column), text) => {
                let rule = sheet.rule(row).unwrap_or_else(|| draft.add_row(None));
                draft.set(rule, &columns[column], &text).map_err(|misfit| misfit.to_string())?;
                if row == sheet.last().0 { "Add rule" } else { "Edit cell" }
            }
            Deed::Clear(cursor) => fill(draft, cursor, "").map(|()| "Clear cells")?,
            Deed::Paste(text) => {
                let (cursor, cells) = (self.cursor.unwrap_or(Cursor::at((sheet.last().0, 0))), block(&text));
                match &cells.concat()[..] {
                    [] => return Err("The clipboard holds no cells.".to_owned()),
                    [only] if cursor.cell != cursor.far => fill(draft, cursor, only)?,
                    _ => {
                        let (top, left) = cursor.corner();
                        let rules = paste(draft, &sheet.table, &text, (top, left));
                        let count = rules.map_err(|error| format!("Nothing was pasted. {error}"))?.len();
                        let far = (top + count.saturating_sub(1), left + cells[0].len().saturating_sub(1));
                        let landed = Cursor::at((top, left));
                        self.cursor = Some(if count == cells.len() { landed.reaching(far) } else { landed });
                    }
                }
                "Paste"
            }
            Deed::Insert(row) => {
                draft.add_row(sheet.rule(row));
                (self.cursor, self.seeks, self.has_keyboard) = (Some(Cursor::at((row, 1))), true, true);
                "Add rule"
            }
            Deed::Duplicate(cursor) => {
                let after = (cursor.rows().end() + 1).min(sheet.last().0);
                sheet.rules(Some(cursor)).into_iter().for_each(|rule| _ = draft.copy_row(rule, sheet.rule(after)));
                self.cursor = Some(cursor.at_row(after));
                "Duplicate"
            }
            Deed::DeleteRows(cursor) => {
                sheet.rules(Some(cursor)).into_iter().for_each(|rule| draft.delete_row(rule));
                self.cursor = Some(Cursor::at((cursor.corner().0, cursor.cell.1)));
                "Delete rules"
            }
            Deed::MoveRows(cursor, before) => {
                let (rules, first): (Vec<Id>, usize) = (sheet.rules(Some(cursor)), *cursor.rows().start());
                if !(first..=first + rules.len()).contains(&before) {
                    rules.iter().for_each(|rule| draft.move_row(*rule, sheet.rule(before)));
                    self.cursor = Some(cursor.at_row(if before < first { before } else { before - rules.len() }));
                    self.seeks = cursor.whole.is_none();
                }
                "Move rules"
            }
            Deed::AddColumn(column) => {
                let position = sheet.table.position_for(&column);
                draft.place_column(column, None);
                (self.cursor, self.seeks) = (to_column(self.cursor, position), true);
                "Add column"
            }
            Deed::AddSense(name, ty) => {
                draft.add_sense(&name, ty)?;
                (self.cursor, self.seeks) = (to_column(self.cursor, tests.end), true);
                "Add column"
            }
            Deed::DeleteColumns(cursor) => {
                let spare = columns[cursor.columns()].iter().filter(|it| !matches!(it, Column::Name | Column::Action));
                if spare.map(|column| draft.delete_column(column)).count() == 0 {
                    return Err("Every table has a column of names and a column of actions.".to_owned());
                }
                self.cursor = to_column(Some(cursor), cursor.corner().1);
                "Delete columns"
            }
            Deed::MoveColumn(column, _) if !tests.contains(&column) => {
                return Err("Only the columns that test something can be moved.".to_owned());
            }
            Deed::MoveColumn(column, before) => {
                draft.place_column(columns[column].clone(), Some(columns[before].id()));
                self.cursor = to_column(self.cursor, if before > column { before - 1 } else { before });
                "Move column"
            }
        })
    }
}
