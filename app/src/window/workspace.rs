//! An open project and its panels.

use egui::Ui;

use super::panes::{Panes, pane};
use super::top_bar::{self, Menus};
use crate::canvas::Canvas;
use crate::play::Play;
use crate::session::Outcome;
use crate::sidebar::{self, Sidebar};
use crate::theme::{self, icon};
use crate::widgets::{self, Tab, tab_bar};
use crate::{Command, Cx, Session, inspector, problems};

pub struct Workspace {
    pub session: Session,
    sidebar: Sidebar,
    canvas: Canvas,
    play: Play,
    page: Page,
}

/// What the bottom right panel shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Inspector,
    Problems,
    Project,
}

impl Workspace {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            sidebar: Sidebar::default(),
            canvas: Canvas::default(),
            play: Play::default(),
            page: Page::Inspector,
        }
    }

    pub fn world(&self) -> Option<&wits_sandbox::World> {
        self.play.world()
    }

    pub fn show(&mut self, ui: &mut Ui, commands: &[Command]) -> Outcome {
        let selected = self.session.focus.selection.clone();
        self.session.live = self.play.advance(ui, &mut self.session.cx(ui, commands));

        let (panes, colors) = (Panes::of(ui), theme::colors(ui));
        let (menus, title) = (Menus::of(Some(&self.session)), top_bar::file_title(&self.session));
        let cx = &mut self.session.cx(ui, commands);
        // The inspector is first, so that its fields commit before a click elsewhere changes the selection.
        details(&mut pane(ui, "inspector", panes.inspector, colors.panel), cx, &mut self.page, &mut self.play);
        top_bar::show(&mut pane(ui, "top bar", panes.top_bar, colors.panel), cx, &menus, &title, &mut self.play);
        self.sidebar.show(&mut pane(ui, "sidebar", panes.sidebar, colors.panel), cx);
        graphs(&mut pane(ui, "canvas", panes.canvas, colors.canvas), cx, &mut self.canvas);
        self.play.sandbox(&mut pane(ui, "sandbox", panes.sandbox, colors.panel), cx);
        self.play.log(&mut pane(ui, "log", panes.log, colors.panel), cx);
        panes.show_borders(ui);

        let outcome = self.session.finish_frame(ui);
        let selection = &self.session.focus.selection;
        if outcome.revealed || *selection != selected {
            self.page = if selection.is_empty() { self.page } else { Page::Inspector };
            ui.request_repaint();
        }
        outcome
    }
}

fn graphs(ui: &mut Ui, cx: &mut Cx, canvas: &mut Canvas) {
    let graphs = cx.project.graphs.ordered();
    let tabs = graphs.iter().map(|graph| Tab { title: &graph.name, open: cx.focus.graph == Some(graph.id) });
    let mut add = None;
    if let Some(clicked) = tab_bar(ui, tabs, |ui| add = Some(widgets::icon_button(ui, icon::PLUS, "New graph"))) {
        cx.reveal(graphs[clicked].id);
    }
    if let Some(add) = add {
        widgets::menu(&add, |ui| {
            if sidebar::add::graph_menu(ui, cx).is_some() {
                cx.run(Command::Rename);
            }
        });
    }
    let rest = ui.available_rect_before_wrap();
    let ui = &mut pane(ui, "graph", rest, theme::colors(ui).canvas);
    match cx.focus.graph {
        Some(_) => canvas.show(ui, cx),
        None => widgets::empty_state(ui, icon::GRAPH, "There is no graph yet. Add one with + beside Graphs."),
    }
}

fn details(ui: &mut Ui, cx: &mut Cx, page: &mut Page, play: &mut Play) {
    const PAGES: [(Page, &str); 3] =
        [(Page::Inspector, "Inspector"), (Page::Problems, "Problems"), (Page::Project, "Project")];
    if cx.commanded(Command::ShowProblems) {
        *page = Page::Problems;
    } else if cx.commanded(Command::ProjectOptions) {
        *page = Page::Project;
    }
    let clicked = tab_bar(ui, PAGES.map(|(it, title)| Tab { title, open: it == *page }), |_| ());
    let rest = ui.available_rect_before_wrap();
    let ui = &mut pane(ui, "page", rest, theme::colors(ui).panel);
    match page {
        Page::Inspector => inspector::show(ui, cx, play),
        Page::Problems => problems::show(ui, cx),
        Page::Project => inspector::show_options(ui, cx),
    }
    if let Some(clicked) = clicked {
        *page = PAGES[clicked].0;
        ui.request_repaint();
    }
}
