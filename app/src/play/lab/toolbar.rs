//! The Lab's first row: which experiment, what to do with it, and how far that has come.

use egui::{Align, Label, Layout, ProgressBar, RichText, Ui, vec2};
use wits_lab::counted;
use wits_model::experiment::Experiment;

use super::Lab;
use super::job::{Job, Task};
use crate::items::add;
use crate::theme::{self, icon, size};
use crate::widgets::{self, form};
use crate::{Command, Cx};

impl Lab {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx, experiment: &Experiment) {
        ui.horizontal(|ui| {
            ui.allocate_ui(vec2((ui.available_width() * 0.24).min(200.0), size::ROW), |ui| {
                form::chooser(ui, "Experiment", &experiment.name, |ui| {
                    for other in cx.project.experiments.ordered() {
                        let mark = if other.id == experiment.id { icon::CHECK } else { "" };
                        widgets::menu_item(ui, &other.name, mark).clicked().then(|| cx.reveal(other.id));
                    }
                    ui.separator();
                    if widgets::menu_item(ui, "Add an experiment", "").clicked() && add::experiment(cx, None).is_some()
                    {
                        cx.run(Command::Rename);
                    }
                })
            });
            let set_up = widgets::chip(ui, "Set up").on_hover_text("What is played, measured, varied and aimed for");
            set_up.clicked().then(|| cx.reveal(experiment.id));
            if let Some(job) = &self.job {
                if !progress(ui, job) {
                    self.job = None;
                    cx.tell("Cancelled. Nothing has changed.");
                }
                return;
            }
            let evolves = experiment.tuning.knobs.iter().any(|knob| knob.is_net(cx.project));
            let (sweep, tune) =
                (widgets::primary_button(ui, "Sweep"), ui.button(if evolves { "Evolve" } else { "Tune" }));
            for (button, command) in [(sweep, Command::Sweep), (tune, Command::Tune)] {
                button.on_hover_text(command.tooltip(ui)).clicked().then(|| cx.run(command));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.status(ui, cx, experiment));
        });
    }

    fn status(&mut self, ui: &mut Ui, cx: &mut Cx, experiment: &Experiment) {
        let colors = theme::colors(ui);
        let (findings, review) = (self.findings.get_mut(&experiment.id), self.reviews.get(&experiment.id));
        if findings.is_some() && review.is_some() {
            let other = if self.shows_tuning { "Show the sweep" } else { "Show the tuning" };
            self.shows_tuning ^= widgets::chip(ui, other).clicked();
        }
        let (text, color) = match (review.filter(|_| self.shows_tuning || findings.is_none()), findings) {
            (Some(review), _) => (counted(review.tuned.runs as usize, "run", "runs"), colors.quiet),
            (None, Some(findings)) => {
                let save = widgets::named(widgets::chip(ui, "CSV"), "Export the runs");
                save.on_hover_text(Command::ExportRuns.tooltip(ui)).clicked().then(|| cx.run(Command::ExportRuns));
                let runs = findings.results.seeds.count() * findings.results.combinations.len();
                match findings.is_stale(cx) {
                    true => (format!("{} Changed since. Sweep again", icon::WARNING), colors.warning),
                    false => (
                        format!("{} in {:.1} s", counted(runs, "run", "runs"), findings.took.as_secs_f32()),
                        colors.quiet,
                    ),
                }
            }
            (None, None) => return,
        };
        ui.add(Label::new(RichText::new(text).size(size::SMALL).color(color)).truncate());
    }
}

/// False if it is cancelled.
fn progress(ui: &mut Ui, job: &Job) -> bool {
    let (colors, goes_on, done) = (theme::colors(ui), !ui.button("Cancel").clicked(), job.runs());
    let played = counted(done as usize, "run", "runs");
    let text = match &job.task {
        Task::Sweep { runs } => {
            let share = done as f32 / *runs as f32;
            let bar = ProgressBar::new(share).desired_width(ui.available_width() * 0.45).desired_height(8.0);
            widgets::named(ui.add(bar.fill(colors.selected)), "Progress of the sweep");
            let left = (done > 0).then(|| job.began.elapsed().as_secs_f32() * (1.0 - share) / share);
            played + &left.map(|left| format!(", {} s left", left.ceil())).unwrap_or_default()
        }
        Task::Tune { .. } if job.progress.is_hurried() => format!("Finishing: {played}"),
        Task::Tune { so_far, .. } => {
            let finish = ui.button("Finish now").on_hover_text("Stop breeding, and check the best so far");
            finish.clicked().then(|| job.progress.hurry());
            format!("Tuning: {played}, and {} so far", counted(so_far.len(), "generation", "generations"))
        }
    };
    ui.add(Label::new(RichText::new(text).size(size::SMALL).color(colors.quiet)).truncate());
    goes_on
}
