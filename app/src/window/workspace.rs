//! An open project and its panels.

use egui::{Context, Ui};
use wits_model::{GraphKind, Id};

use super::dock::{self, Dock, Panel, Place, pane};
use super::to_do;
use super::top_bar::{self, Menus};
use crate::canvas::Canvas;
use crate::items::{add, clipboard, problems, uses};
use crate::play::Play;
use crate::session::Outcome;
use crate::sidebar::{self, Sidebar};
use crate::table::{self, TableView};
use crate::theme::{self, icon};
use crate::widgets::{self, Tab, tab_bar};
use crate::{Command, Cx, Session, inspector};

pub struct Workspace {
    pub session: Session,
    /// Keeps what egui remembers of its panels, such as how far they are scrolled, from the next project's.
    salt: Id,
    dock: Dock,
    sidebar: Sidebar,
    canvas: Canvas,
    table: TableView,
    pub play: Play,
    /// The item whose uses are on show.
    traced: Option<Id>,
    shows_to_do: bool,
}

impl Workspace {
    pub fn new(ctx: &Context, session: Session) -> Self {
        let (sidebar, canvas, table, play, traced, shows_to_do) = Default::default();
        let mut dock = Dock::remembered(ctx);
        // What was in front of it was about the last project.
        dock.show_beside(Panel::Inspector, Panel::Canvas);
        Self { session, salt: Id::fresh(), dock, sidebar, canvas, table, play, traced, shows_to_do }
    }

    pub fn show(&mut self, ui: &mut Ui, commands: &[Command]) -> Outcome {
        let (selected, height) = (self.session.focus.selection.clone(), self.play.wanted_height());
        self.session.live = self.play.advance(ui, &mut self.session.cx(ui, commands));
        self.session.marks = self.play.marks(&self.session.cx(ui, commands));

        let ((bar, room), colors) = (dock::bar_and_room(ui), theme::colors(ui));
        let menus = Menus::of(Some(&self.session)).attached(self.play.is_attached());
        let title = top_bar::file_title(&self.session);
        let cx = &mut self.session.cx(ui, commands);
        let (places, showed_scene) = (self.dock.places(room), cx.focus.shows_scene);
        for Place { panel, rect, is_tabbed } in places.iter().copied() {
            let ui = &mut pane(ui, (panel.title(), self.salt), rect, colors.panel);
            if matches!(panel, Panel::Inspector | Panel::Why | Panel::Problems | Panel::Project) && !is_tabbed {
                tab_bar(ui, [Tab { title: panel.title(), open: true }], |_| ());
            }
            match panel {
                Panel::Inspector => inspector::show(ui, cx, &mut self.play),
                Panel::Problems => problems::show(ui, cx),
                Panel::Project => inspector::show_options(ui, cx),
                Panel::List => self.sidebar.show(ui, cx),
                Panel::Canvas => graphs(ui, cx, &mut self.canvas, &mut self.table, &mut self.play),
                Panel::Sandbox => self.play.sandbox(ui, cx),
                Panel::Timeline => self.play.lower(ui, cx),
                Panel::Why => self.play.why(ui, cx),
            }
        }
        if cx.graph().is_none() || showed_scene || places.iter().all(|place| place.panel != Panel::Canvas) {
            clipboard::obey_without_canvas(ui, cx);
        }
        top_bar::show(&mut pane(ui, "top bar", bar, colors.panel), cx, &menus, &title, &mut self.play);
        for command in commands {
            let is_hidden = |panel| places.iter().all(|place| place.panel != panel);
            obey(*command, cx, &mut self.dock, is_hidden);
        }
        self.shows_to_do = (self.shows_to_do || cx.commanded(Command::ToDo)) && to_do::dialog(ui, cx);
        self.traced = cx.focus.selection.only().filter(|_| cx.commanded(Command::WhereUsed)).or(self.traced);
        self.traced = self.traced.filter(|item| uses::dialog(ui, cx, *item));

        let outcome = self.session.finish_frame(ui);
        let selection = &self.session.focus.selection;
        if outcome.revealed || *selection != selected {
            let is_asking = places.iter().any(|place| place.panel == Panel::Why)
                && self.play.debugger().is_some_and(|debugger| debugger.has_begun())
                && selection.only().is_some_and(|item| {
                    self.session.focus.graph == Some(item) || crate::play::can_explain(self.session.project(), item)
                });
            if !selection.is_empty() && !is_asking && !outcome.commands.contains(&Command::Why) {
                self.dock.show_beside(Panel::Inspector, Panel::Canvas);
            }
            ui.request_repaint();
        }
        if let Some(height) = self.play.wanted_height().filter(|wanted| Some(*wanted) > height) {
            self.dock.make_room(Panel::Timeline, height);
        }
        self.dock.show(ui, room);
        outcome
    }
}

fn obey(command: Command, cx: &mut Cx, dock: &mut Dock, is_hidden: impl Fn(Panel) -> bool) {
    let is_listed = cx.focus.selection.only().is_some_and(|item| cx.project.listed().any(|listed| listed == item));
    if let Some(kind) = GraphKind::ALL.into_iter().find(|kind| crate::kinds::about(*kind).new == command) {
        add::graph(cx, kind);
        return cx.run(Command::Rename);
    }
    let wanted = match command {
        Command::CanvasAlone => return dock.canvas_alone ^= true,
        Command::ResetPanels => return dock.reset(),
        Command::EditScene => {
            let other = if cx.focus.shows_scene { cx.focus.graph } else { cx.focus.scene };
            other.into_iter().for_each(|item| cx.reveal(item));
            return dock.bring_forward(Panel::Canvas);
        }
        Command::SwitchTable => {
            table::turn_over(cx);
            return dock.bring_forward(Panel::Canvas);
        }
        Command::Seize => return dock.bring_forward(Panel::Canvas),
        Command::ShowProblems => Panel::Problems,
        Command::Why => Panel::Why,
        Command::Attach => Panel::Sandbox,
        Command::ShowTests | Command::ShowLab => Panel::Timeline,
        Command::ProjectOptions => Panel::Project,
        Command::Find => Panel::List,
        Command::Rename if cx.focus.selection.is_empty() && !cx.focus.shows_table(cx.project) => {
            let Some(open) = (if cx.focus.shows_scene { cx.focus.scene } else { cx.focus.graph }) else { return };
            cx.focus.selection.set([open]);
            return cx.run(command);
        }
        Command::Rename | Command::Delete if is_listed => Panel::List,
        _ => return,
    };
    dock.canvas_alone = false;
    dock.bring_forward(wanted);
    if wanted == Panel::List && is_hidden(wanted) {
        cx.run(command);
    }
}

fn graphs(ui: &mut Ui, cx: &mut Cx, canvas: &mut Canvas, table: &mut TableView, play: &mut Play) {
    let (graphs, scene, shows_scene) = (cx.project.graphs.ordered(), cx.scene(), cx.focus.shows_scene);
    let open = cx.focus.graph.filter(|_| !shows_scene);
    let tabs = graphs.iter().map(|it| Tab { title: &it.name, open: open == Some(it.id) });
    let (mut add, mut opens_scene) = (None, false);
    let clicked = tab_bar(ui, tabs, |ui| {
        if let Some(scene) = scene {
            let tab = Tab { title: &format!("{} {}", icon::MAP_TRIFOLD, scene.name), open: shows_scene };
            let tab = widgets::named(widgets::tab(ui, &tab, ui.id().with("scene"), egui::Sense::click()), "Scene tab");
            opens_scene = tab.on_hover_text(Command::EditScene.tooltip(ui)).clicked();
        }
        add = Some(widgets::icon_button(ui, icon::PLUS, "New graph"));
        table::switch(ui, cx);
    });
    let opened = clicked.map(|clicked| graphs[clicked].id).or(cx.focus.scene.filter(|_| opens_scene));
    opened.into_iter().for_each(|item| cx.reveal(item));
    if let Some(add) = add {
        widgets::menu(&add, |ui| {
            if sidebar::graph_menu(ui, cx).is_some() {
                cx.run(Command::Rename);
            }
        });
    }
    let rest = play.teaching_desk(ui, cx, ui.available_rect_before_wrap());
    let ui = &mut pane(ui, "graph", rest, theme::colors(ui).canvas);
    match cx.focus.graph {
        _ if shows_scene => play.scene_editor(ui, cx),
        Some(_) if cx.focus.shows_table(cx.project) => table.show(ui, cx),
        Some(_) => canvas.show(ui, cx),
        None => widgets::empty_state(ui, icon::GRAPH, "There is no graph yet. Add one with + beside Graphs."),
    }
}
