//! The list of all that the project holds.

mod line;
mod plus;
mod search;

use egui::{Align, Button, Frame, Layout, Margin, Popup, Response, ScrollArea, Stroke, Ui};
use foldhash::HashSet;
use line::Line;
pub use plus::graph_menu;
use search::Search;
use wits_model::{Edit, Id};

use crate::items::{Section, add, deletion};
use crate::theme::{self, icon, size};
use crate::widgets::{self, ListRow, TextField};
use crate::{Command, Cx};

#[derive(Default)]
pub struct Sidebar {
    search: Search,
    folded: HashSet<Section>,
    renaming: Option<Id>,
    deleting: Option<Id>,
}

/// A line on its way to another place in its section.
struct Dragged(Section, Id);

impl Sidebar {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.take_commands(cx);
        Frame::new()
            .inner_margin(Margin { bottom: 0, left: 12, ..Margin::same(9) })
            .show(ui, |ui| self.search.field(ui, cx));
        ScrollArea::vertical().id_salt(self.search.is_active()).auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(Margin { top: 0, ..Margin::same(6) }).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                if self.search.is_active() {
                    return self.search.results(ui, cx);
                }
                for section in Section::all(cx.focus.shows_scene) {
                    ui.push_id(section, |ui| self.section(ui, cx, section));
                }
            });
        });
        self.deleting = self.deleting.filter(|id| deletion::ask(ui, cx, &[*id], Vec::new()));
    }

    fn take_commands(&mut self, cx: &mut Cx) {
        let project = cx.project;
        let is_listed = |id: &Id| project.graph_of(*id).is_none() && project.title(*id).is_some();
        // A meeting is called after its tags.
        self.renaming = self.renaming.filter(|id| is_listed(id) && !project.meetings.contains(*id));
        let Some(selected) = cx.focus.selection.only().filter(is_listed) else { return };
        if cx.commanded(Command::Rename) && !project.meetings.contains(selected) {
            self.renaming = Some(selected);
        } else if cx.commanded(Command::Delete) {
            self.deleting = Some(selected);
        } else if let Some(variant) = project.variants.get(selected).filter(|_| cx.commanded(Command::Duplicate)) {
            add::variant(cx, variant);
        } else if let Some(model) = project.experiments.get(selected).filter(|_| cx.commanded(Command::Duplicate)) {
            add::experiment(cx, Some(model));
        }
    }

    fn section(&mut self, ui: &mut Ui, cx: &mut Cx, section: Section) {
        if section.is_local() && cx.focus.graph.is_none() {
            return;
        }
        let lines = Line::all_of(section, cx, theme::colors(ui));
        if lines.iter().any(|line| [cx.revealed, self.renaming].contains(&Some(line.id))) {
            self.folded.remove(&section);
        }
        self.header(ui, cx, section, lines.len());
        if self.folded.contains(&section) || lines.is_empty() {
            return;
        }
        for position in 0..lines.len() {
            ui.push_id(lines[position].id, |ui| self.line(ui, cx, section, &lines, position));
        }
        ui.add_space(size::GAP);
    }

    fn header(&mut self, ui: &mut Ui, cx: &mut Cx, section: Section, count: usize) {
        let folded = self.folded.contains(&section);
        let about = match (section, cx.live, cx.graph()) {
            _ if folded => format!(" · {count}"),
            (Section::Senses | Section::Settings, Some(live), _) => format!(" · {}", live.agent),
            (.., Some(graph)) if section.is_local() && count > 0 => format!(" · {}", graph.name),
            _ => String::new(),
        };
        let row = egui::vec2(ui.available_width(), size::ROW);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            ui.add_space(4.0);
            let plus = widgets::icon_button(ui, icon::PLUS, &format!("Add {}", section.noun()));
            if plus::on_button(&plus, cx, section).is_some() {
                cx.run(Command::Rename);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(10.0);
                let title = Button::new(widgets::caption(ui, &format!("{}{about}", section.title()))).frame(false);
                let title = widgets::named(ui.add(title.truncate()), section.title()).on_hover_text(section.meaning());
                if title.clicked() && !self.folded.remove(&section) && count > 0 {
                    self.folded.insert(section);
                }
            });
        });
    }

    fn line(&mut self, ui: &mut Ui, cx: &mut Cx, section: Section, lines: &[Line], position: usize) {
        let line = &lines[position];
        if self.renaming == Some(line.id) {
            let typed = TextField::new("New name", &line.name).take_focus(true).show(ui);
            if let Some(name) = typed.committed.filter(|name| !name.is_empty()) {
                cx.change(format!("Rename {}", line.name), [Edit::Rename { item: line.id, name }]);
            }
            self.renaming.take_if(|_| typed.closed);
            return;
        }
        let problems = cx.analysis.problems().iter().filter(|it| [it.item, it.graph].contains(&Some(line.id)));
        let library = cx.project.lender(line.id).map(|library| library.file_name());
        let name = library.map_or(line.name.to_string(), |_| format!("{} {}", line.name, icon::BOOKS));
        let row = ListRow::new(&name)
            .label(format!("{} {}", line.name, section.noun()))
            .detail(&line.detail.0, line.detail.1)
            .stripe(line.stripe)
            .problem(problems.map(|problem| problem.severity).min())
            .selected(
                cx.focus.selection.contains(line.id)
                    || (if cx.focus.shows_scene { cx.focus.scene } else { cx.focus.graph }) == Some(line.id),
            )
            .draggable()
            .show(ui);
        if cx.revealed == Some(line.id) {
            row.scroll_to_me(None);
        }
        if row.double_clicked() && cx.focus.selection.contains(line.id) {
            self.renaming = Some(line.id);
        } else if row.clicked() || row.secondary_clicked() {
            cx.reveal(line.id);
        }
        reorder_by_drag(ui, cx, &row, section, [Some(line.id), lines.get(position + 1).map(|next| next.id)]);
        widgets::popup_menu(Popup::context_menu(&row), |ui| self.context_menu(ui, cx, lines, position));
        let about = format!(
            "{}\n{}",
            line.description,
            library.map(|file| format!("From the library {file}.")).unwrap_or_default()
        );
        if !about.trim().is_empty() {
            row.on_hover_text(about.trim());
        }
    }

    fn context_menu(&mut self, ui: &mut Ui, cx: &mut Cx, lines: &[Line], position: usize) {
        let id = lines[position].id;
        let item = |ui: &mut Ui, command: Command| {
            widgets::menu_item(ui, command.label(), &command.shortcut_text(ui).unwrap_or_default()).clicked()
        };
        if item(ui, Command::Rename) {
            self.renaming = Some(id);
        }
        for command in [Command::WhereUsed, Command::Copy] {
            if item(ui, command) {
                cx.run(command);
            }
        }
        let project = cx.project;
        if (project.graphs.contains(id)
            || project.scenes.contains(id)
            || project.kinds.contains(id)
            || project.experiments.contains(id)
            || project.variants.contains(id))
            && item(ui, Command::Duplicate)
        {
            cx.run(Command::Duplicate);
        }
        let id_at = |position: usize| lines.get(position).map(|line| line.id);
        let up = position.checked_sub(1).map(id_at);
        let down = id_at(position + 1).map(|_| id_at(position + 2));
        for (label, before) in [("Move up", up), ("Move down", down)] {
            if ui.add_enabled_ui(before.is_some(), |ui| widgets::menu_item(ui, label, "")).inner.clicked() {
                cx.change(label, before.map(|before| Edit::Reorder { item: id, before }));
            }
        }
        ui.separator();
        if item(ui, Command::Delete) {
            self.deleting = Some(id);
        }
    }
}

/// A line dropped on the upper half of this row goes before `this`, and on the lower half before `next`.
fn reorder_by_drag(ui: &Ui, cx: &mut Cx, row: &Response, section: Section, [this, next]: [Option<Id>; 2]) {
    this.into_iter().for_each(|id| row.dnd_set_drag_payload(Dragged(section, id)));
    let dragged = row.dnd_hover_payload::<Dragged>().filter(|dragged| dragged.0 == section);
    let Some((dragged, pointer)) = dragged.zip(ui.pointer_interact_pos()) else { return };
    let (y, before) = if pointer.y < row.rect.center().y { (row.rect.top(), this) } else { (row.rect.bottom(), next) };
    ui.painter().hline(row.rect.x_range(), y, Stroke::new(2.0, theme::colors(ui).selected));
    if row.dnd_release_payload::<Dragged>().is_some() {
        cx.change("Reorder", [Edit::Reorder { item: dragged.1, before }]);
    }
}
