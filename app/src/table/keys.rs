//! Moving about, and starting to type, as in any spreadsheet.

use egui::{Event, FocusDirection, Key, Modifiers, Ui};
use wits_model::rule_table::{Column, Kind};

use super::cursor::{Cursor, stepped};
use super::entry::{self, Ending, Entry};
use super::sheet::{ROW, Sheet};
use super::{Deed, Hands, grid_id};
use crate::{Command, Cx};

impl Hands {
    /// Takes the keys in the order that they came. Those that are for the field are left in the input.
    pub(super) fn read_keys(&mut self, ui: &Ui, sheet: &Sheet, cx: &mut Cx) -> Option<Deed> {
        let is_ours = ui.memory(|memory| {
            memory.focused().is_none_or(|it| it == grid_id() || it == entry::id()) && memory.top_modal_layer().is_none()
        });
        if !is_ours || self.adding.is_some() || ui.any_popup_open() {
            return None;
        } else if !self.has_keyboard && self.entry.is_none() {
            return ui.input(|input| input.key_pressed(Key::Escape)).then(|| cx.run(Command::GetOut)).and(None);
        }
        let is_typed = |event: &mut Event| matches!(event, Event::Key { pressed: true, .. } | Event::Text(_));
        let mut events = std::mem::take(&mut self.backlog);
        ui.input_mut(|input| events.extend(input.events.extract_if(.., is_typed)));
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        let (mut events, mut deed) = (events.into_iter(), None);
        for event in events.by_ref() {
            let pressed = if let Event::Key { key, modifiers, .. } = event { Some((key, modifiers)) } else { None };
            match (&mut self.entry, pressed, &event) {
                (Some(entry), Some((key, held)), _) if let Some(ending) = Ending::of(key, held, entry.has_lines()) => {
                    entry.ending = Some(ending);
                    break;
                }
                (Some(_), ..) => ui.input_mut(|input| input.events.push(event)),
                (None, Some((key, held)), _) => self.press_key(key, held, ui, sheet, cx),
                (None, None, Event::Text(text)) => deed = self.start_typing(text, sheet),
                _ => {}
            }
            if deed.is_some() {
                break;
            }
        }
        self.backlog = events.collect();
        if !self.backlog.is_empty() {
            ui.request_repaint();
        }
        deed
    }

    /// Space takes a flag through yes, no and either.
    fn start_typing(&mut self, text: &str, sheet: &Sheet) -> Option<Deed> {
        let (cell, column) = self.cursor.map(|cursor| (cursor.cell, &sheet.table.columns[cursor.cell.1]))?;
        let is_mark = matches!(column, Column::Committed | Column::EveryTick);
        self.seeks = true;
        if text != " " {
            (self.cursor, self.entry) = (Some(Cursor::at(cell)), Some(Entry::typed(cell, text)));
        } else if is_mark || column.subject().is_some_and(|subject| subject.kind == Kind::Flag) {
            let next = match sheet.text(cell).as_str() {
                "" => "yes",
                "yes" => "no",
                _ => "",
            };
            return Some(Deed::Type(cell, next.to_owned()));
        }
        None
    }

    fn press_key(&mut self, key: Key, held: Modifiers, ui: &Ui, sheet: &Sheet, cx: &mut Cx) {
        let page = (ui.available_height() / ROW) as usize;
        let extends = held.shift && key != Key::Tab && key != Key::Enter;
        match (key, self.cursor) {
            (Key::Escape, _) => cx.run(Command::GetOut),
            (Key::Enter, Some(cursor)) => {
                (self.cursor, self.entry) = (Some(Cursor::at(cursor.cell)), Some(Entry::of(sheet, cursor.cell)));
            }
            (_, cursor) => {
                let from = cursor.map_or((0, 0), |cursor| if extends { cursor.far } else { cursor.cell });
                let Some(to) = stepped(from, key, held, sheet.last(), page.saturating_sub(3)) else { return };
                let moved = cursor.map(|cursor| if extends { cursor.reaching(to) } else { Cursor::at(to) });
                self.cursor = Some(moved.unwrap_or(Cursor::at(from)));
            }
        }
        self.seeks = true;
    }
}
