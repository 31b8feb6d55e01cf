//! The menus, the file's name, the transport, the count of problems and Export.

use egui::{Align, Button, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use crate::items::problems;
use crate::play::Play;
use crate::session::Needs;
use crate::theme::{self, icon, size};
use crate::widgets::{self, named};
use crate::{Command, Cx, Session, kinds};

/// The least widths of the two halves of the bar.
const MENUS_AND_TITLE: f32 = 480.0;
/// With less room than this, the menus' titles close up.
const MENUS: f32 = 335.0;
const TRANSPORT_AND_EXPORT: f32 = 770.0;
/// In a bar narrower than this the clock goes into a menu, and the counts of problems and tests lose their words.
const CRAMPED: f32 = 1120.0;
const CRAMPED_TRANSPORT_AND_EXPORT: f32 = 350.0;
/// A cramped bar has the mark of the tests if it is this wide, and then it takes this much.
const ROOM_FOR_TESTS: f32 = 700.0;
const TESTS_MARK: f32 = 50.0;

/// The file's name, with a mark while it has unsaved changes.
pub fn file_title(session: &Session) -> String {
    let name = session.file().and_then(|file| file.file_name()).map(|name| name.to_string_lossy());
    format!("{}{}", name.unwrap_or(session.stem().into()), if session.is_dirty() { " •" } else { "" })
}

/// What the menus need to know to name and enable their commands.
#[derive(Default)]
pub struct Menus {
    project: bool,
    graph: Option<wits_model::GraphKind>,
    shows_scene: bool,
    shows_table: bool,
    selection: usize,
    undo: Option<String>,
    redo: Option<String>,
    is_attached: bool,
}

impl Menus {
    pub fn of(session: Option<&Session>) -> Self {
        session.map_or_else(Self::default, |session| Self {
            project: true,
            graph: session.focus.graph.and_then(|id| session.project().graphs.get(id)).map(|graph| graph.body.kind()),
            shows_scene: session.focus.shows_scene,
            shows_table: session.focus.shows_table(session.project()),
            selection: session.focus.selection.ids().len(),
            undo: session.document().undo_label().map(str::to_owned),
            redo: session.document().redo_label().map(str::to_owned),
            is_attached: false,
        })
    }

    pub fn attached(self, is_attached: bool) -> Self {
        Self { is_attached, ..self }
    }

    fn is_enabled(&self, command: Command) -> bool {
        let in_machine = self.graph == Some(wits_model::GraphKind::Machine);
        match (command, command.needs()) {
            (Command::Undo, _) => self.undo.is_some(),
            (Command::Redo, _) => self.redo.is_some(),
            _ if kinds::borrowed(command, self.graph).is_some() => self.selection > 0 && !self.shows_scene,
            (Command::Wrap | Command::MakeStart | Command::Fold | Command::GoInside, _) if !in_machine => false,
            _ if self.shows_table && command.is_for_drawing() => false,
            (_, Needs::Nothing) => true,
            (Command::Fit | Command::SelectAll, _) if self.shows_scene => true,
            (Command::Delete | Command::Duplicate, _) if self.shows_scene => self.selection > 0,
            (_, Needs::Graph | Needs::Machine | Needs::Tree | Needs::Rules | Needs::Net | Needs::SeveralSelected)
                if self.shows_scene =>
            {
                false
            }
            (_, Needs::Project) => self.project,
            (_, Needs::Graph) => self.graph.is_some(),
            (_, Needs::Machine) => in_machine,
            (_, Needs::Tree) => self.graph == Some(wits_model::GraphKind::Tree),
            (_, Needs::Rules) => self.graph == Some(wits_model::GraphKind::Rules),
            (_, Needs::Net) => self.graph == Some(wits_model::GraphKind::Net),
            (_, Needs::Table) => self.shows_table,
            (_, Needs::Selection) => self.selection > 0,
            (_, Needs::OneSelected) => self.selection == 1,
            (_, Needs::SeveralSelected) => self.selection > 1,
        }
    }

    fn label(&self, command: Command) -> String {
        let step = match command {
            Command::Undo => self.undo.as_ref(),
            Command::Redo => self.redo.as_ref(),
            _ => None,
        };
        step.map_or(kinds::wording(command, self.graph).label.to_owned(), |step| format!("{}: {step}", command.label()))
    }

    /// Gives the command that was picked.
    pub fn show(&self, ui: &mut Ui) -> Option<Command> {
        let mut picked = None;
        ui.spacing_mut().item_spacing.x = 0.0;
        for (title, groups) in Command::MENUS.iter().copied() {
            let button =
                ui.add(Button::new(RichText::new(title).color(theme::colors(ui).quiet)).frame_when_inactive(false));
            let popup = egui::Popup::default_response_id(&button);
            let another_is_open =
                ui.data(|data| data.get_temp(ui.id())).is_some_and(|open| egui::Popup::is_id_open(ui, open));
            if button.hovered() && another_is_open {
                egui::Popup::open_id(ui, popup);
            }
            widgets::menu(&button, |menu| picked = self.items(menu, groups));
            if egui::Popup::is_id_open(ui, popup) {
                ui.data_mut(|data| data.insert_temp(ui.id(), popup));
            }
        }
        picked
    }

    fn items(&self, ui: &mut Ui, groups: &[&[Command]]) -> Option<Command> {
        let mut picked = None;
        for (position, group) in groups.iter().enumerate() {
            if position > 0 {
                ui.separator();
            }
            for command in *group {
                let keys = command.shortcut_text(ui).unwrap_or_default();
                let refusal = command.refusal(self.is_attached);
                let item = ui.add_enabled_ui(self.is_enabled(*command) && refusal.is_none(), |ui| {
                    widgets::menu_item(ui, &self.label(*command), &keys)
                });
                let item = refusal.into_iter().fold(item.inner, egui::Response::on_disabled_hover_text);
                if item.on_hover_text(kinds::wording(*command, self.graph).tooltip(ui)).clicked() {
                    picked = Some(*command);
                }
            }
        }
        picked
    }
}

/// A row inside part of the bar.
pub fn row(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect.shrink2(vec2(size::GAP, 0.0))).layout(layout))
}

fn tests(ui: &mut Ui, cx: &mut Cx, play: &Play, is_cramped: bool) {
    let (colors, all) = (theme::colors(ui), cx.project.tests.len());
    let (mark, color, count) = match play.tests.passing(cx.project) {
        _ if all == 0 => return,
        None => (icon::HOURGLASS_MEDIUM, colors.quiet, format!("Running {}", widgets::counted(all, "test"))),
        Some(1) if all == 1 => (icon::FLASK, colors.running, "The test passes".to_owned()),
        Some(_) if all == 1 => (icon::X_CIRCLE, colors.error, "The test fails".to_owned()),
        Some(passing) if passing == all => (icon::FLASK, colors.running, format!("{all} of {all} tests pass")),
        Some(passing) => (icon::X_CIRCLE, colors.error, format!("{} of {all} tests fail", all - passing)),
    };
    let shown = if is_cramped { mark.to_owned() } else { format!("{mark} {count}") };
    // As wide as the longest, so that what is beside it holds still.
    let button =
        Button::new(RichText::new(shown).color(color)).min_size(vec2(if is_cramped { 0.0 } else { 140.0 }, 0.0));
    if named(ui.add(button.frame_when_inactive(false)), &count).on_hover_text(Command::ShowTests.tooltip(ui)).clicked()
    {
        cx.run(Command::ShowTests);
    }
}

pub fn show(ui: &mut Ui, cx: &mut Cx, menus: &Menus, title: &str, play: &mut Play) {
    let (bar, forwards) = (ui.max_rect(), Layout::left_to_right(Align::Center));
    let is_cramped = bar.width() < CRAMPED;
    let shows_tests = bar.width() >= ROOM_FOR_TESTS;
    let needed = if is_cramped {
        CRAMPED_TRANSPORT_AND_EXPORT + f32::from(shows_tests) * TESTS_MARK
    } else {
        TRANSPORT_AND_EXPORT
    };
    let (left, right) =
        bar.split_left_right_at_x((bar.center().x - 160.0).max(MENUS_AND_TITLE).min(bar.right() - needed));

    let start = &mut row(ui, "menus", left, forwards);
    if left.width() < MENUS {
        start.spacing_mut().button_padding.x = size::GAP;
    }
    if let Some(command) = menus.show(start) {
        cx.run(command);
    }
    start.add_space(26.0);
    // The window's own title says the same.
    if start.available_width() > 50.0 {
        start.add(Label::new(RichText::new(title).font(theme::bold(size::TEXT))).truncate());
    }

    play.transport(&mut row(ui, "transport", right, forwards), cx, is_cramped);

    let end = &mut row(ui, "export", right, Layout::right_to_left(Align::Center));
    end.add_space(size::GAP);
    if widgets::primary_button(end, "Export").on_hover_text(Command::Export.tooltip(ui)).clicked() {
        cx.run(Command::Export);
    }
    let colors = theme::colors(ui);
    if shows_tests {
        tests(end, cx, play, is_cramped);
    }
    let worst = cx.analysis.problems().iter().map(|problem| problem.severity).min();
    let mark = worst.map_or(icon::CHECK, widgets::severity_icon);
    let count = problems::summary(cx.analysis.problems());
    let color = worst.map_or(colors.running, |severity| colors.severity(severity));
    let shown = if is_cramped { cx.analysis.problems().len().to_string() } else { count.clone() };
    let button = end.add(Button::new(RichText::new(format!("{mark} {shown}")).color(color)).frame_when_inactive(false));
    if named(button, &count).on_hover_text(Command::ShowProblems.tooltip(ui)).clicked() {
        cx.run(Command::ShowProblems);
    }
}
