//! The panel under the canvas: the timeline, the log, the scene's plots, the tests, the lab and the breakpoints.

mod log;
mod plots;
mod timeline;

use egui::Ui;
use log::Log;
use timeline::Timeline;

use super::run::Run;
use super::{Play, breakpoints, tests};
use crate::widgets::{Tab, tab_bar};
use crate::{Command, Cx};

#[derive(Default)]
pub struct Lower {
    /// With no choice made, a scene that has plots shows them.
    page: Option<Page>,
    pub timeline: Timeline,
    log: Log,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Timeline,
    Log,
    Plots,
    Tests,
    Lab,
    Breakpoints,
}

const PAGES: [(Page, &str); 6] = [
    (Page::Timeline, "Timeline"),
    (Page::Log, "Log"),
    (Page::Plots, "Plots"),
    (Page::Tests, "Tests"),
    (Page::Lab, "Lab"),
    (Page::Breakpoints, "Breakpoints"),
];

impl Lower {
    pub fn show_timeline(&mut self) {
        self.page = Some(Page::Timeline);
    }

    pub fn obey(&mut self, cx: &Cx) {
        let steps = [Command::StepWithin, Command::BackWithin, Command::Why].into_iter().any(|it| cx.commanded(it));
        if cx.commanded(Command::ShowTests) {
            self.page = Some(Page::Tests);
        } else if cx.commanded(Command::ShowLab) {
            self.page = Some(Page::Lab);
        } else if steps && self.page != Some(Page::Log) {
            self.show_timeline();
        }
    }
}

impl Play {
    /// The height that this panel needs for the lab, or for the plots that the designer has chosen.
    pub fn wanted_height(&self) -> Option<f32> {
        if self.lower.page == Some(Page::Lab) { Some(super::lab::HEIGHT) } else { self.lower.timeline.wanted_height() }
    }

    /// With its own tab bar and no margin.
    pub fn lower(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let has_plots = self.run.as_ref().is_some_and(|run: &Run| !run.scene.plots.is_empty());
        let page = self.lower.page.unwrap_or(if has_plots { Page::Plots } else { Page::Timeline });
        let tabs = PAGES.map(|(it, title)| Tab { title, open: it == page });
        let clicked = tab_bar(ui, tabs, |ui| match page {
            Page::Timeline => self.lower.timeline.controls(ui, cx, self.run.as_mut()),
            Page::Log => self.lower.log.controls(ui),
            Page::Tests => tests::controls(ui, cx, &self.tests),
            Page::Plots | Page::Lab | Page::Breakpoints => {}
        });
        self.lower.page = clicked.map(|tab| PAGES[tab].0).or(self.lower.page);
        match (page, &mut self.run) {
            (Page::Tests, _) => tests::list(ui, cx, self),
            (Page::Lab, _) => self.opening = self.lab.show(ui, cx).or(self.opening.take()),
            (Page::Breakpoints, run) => breakpoints::list(ui, cx, run.as_ref(), &mut self.breakpoints),
            (Page::Timeline, Some(run)) => {
                self.controls.playing &= !self.lower.timeline.show(ui, cx, run, self.controls.playing)
            }
            (Page::Plots, Some(run)) => plots::show(ui, cx.project, run),
            (_, run) => self.lower.log.show(ui, cx, run.as_mut()),
        }
        if clicked.is_some() || self.opening.is_some() {
            ui.request_repaint();
        }
    }
}
