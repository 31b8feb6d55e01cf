//! The Lab: sweeping and tuning the project's experiments, and what they have found.

mod findings;
mod grid;
mod heat;
mod histogram;
mod job;
mod nets;
mod page;
mod review;
mod toolbar;

use egui::{Context, Frame, Margin, Ui};
use findings::Findings;
use foldhash::HashMap;
use job::{Done, Job, Task};
use review::{Review, Verdict};
use wits_lab::LabError;
use wits_lab::sweep::Sweep;
use wits_lab::tune::Options;
use wits_model::experiment::Experiment;
use wits_model::{Id, Project};

use super::opening::Opening;
use crate::items::add;
use crate::theme::icon;
use crate::{Command, Cx, widgets};

/// The height that its charts need.
pub const HEIGHT: f32 = 400.0;

#[derive(Default)]
pub struct Lab {
    /// With none, or one that is gone, the first.
    chosen: Option<Id>,
    /// One at a time, since each takes every core.
    job: Option<Job>,
    findings: HashMap<Id, Findings>,
    reviews: HashMap<Id, Review>,
    /// Where an experiment has both, whether its tuning is on show and not its sweep.
    shows_tuning: bool,
    /// Each tuning has new luck, so that trying again is worth while.
    tunings: u32,
    /// From when Tune is refused until the inspector has gone to where that is mended.
    pub lacks_target: bool,
    into_tree: Option<crate::learn::IntoTree>,
}

impl Lab {
    fn experiment<'a>(&self, project: &'a Project) -> Option<&'a Experiment> {
        self.chosen.and_then(|id| project.experiments.get(id)).or(project.experiments.ordered().first().copied())
    }

    /// The runs of the sweep on show, as CSV.
    pub fn csv(&self, project: &Project) -> Option<String> {
        self.findings.get(&self.experiment(project)?.id).map(|it| it.sweep.csv(&it.results))
    }

    /// Called in each frame, whether the Lab is on show or not.
    pub fn follow(&mut self, ctx: &Context, cx: &mut Cx) {
        if let Some(revealed) = cx.revealed.filter(|it| cx.project.experiments.contains(*it)) {
            self.chosen = Some(revealed);
            cx.run(Command::ShowLab);
        }
        self.obey_for_net(ctx, cx);
        if cx.commanded(Command::Sweep) || cx.commanded(Command::Tune) {
            cx.run(Command::ShowLab);
            match self.experiment(cx.project) {
                _ if self.job.is_some() => cx.notify("The lab is at work. Wait for it, or click Cancel."),
                Some(experiment) => self.begin(ctx, cx, experiment),
                None => _ = add::experiment(cx, None),
            }
        }
        let Some((id, outcome)) = self.job.as_mut().and_then(|job| Some((job.experiment, job.poll(ctx)?))) else {
            return;
        };
        self.job = None;
        match outcome {
            Ok(Done::Swept(mut findings)) => {
                findings.look_as_in(self.findings.get(&id).map(|it| it.view).unwrap_or_default());
                self.findings.insert(id, *findings);
            }
            Ok(Done::Tuned(tuned, project)) => _ = self.reviews.insert(id, Review::new(tuned, *project)),
            Err(error) => refuse(cx, id, error),
        }
    }

    fn begin(&mut self, ctx: &Context, cx: &mut Cx, experiment: &Experiment) {
        self.shows_tuning = cx.commanded(Command::Tune);
        let tuning = &experiment.tuning;
        match Sweep::new(cx.project, cx.analysis, experiment) {
            Err(error) => refuse(cx, experiment.id, error),
            Ok(sweep) if !self.shows_tuning => self.job = Some(Job::sweep(ctx, sweep)),
            Ok(_) if tuning.targets.is_empty() || tuning.knobs.is_empty() => {
                cx.notify("To tune, add a target and mark what may move. Both are under Tuning, in the inspector.");
                self.lacks_target = true;
                cx.reveal(experiment.id);
            }
            Ok(_) => {
                let options = Options { seed: self.tunings, ..Options::new(cx.project) };
                self.job = Some(Job::tune(ctx, cx.project.clone(), experiment.clone(), options));
                self.tunings += 1;
            }
        }
    }

    /// Gives the run that the designer has asked to see.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<Opening> {
        let Some(experiment) = self.experiment(cx.project) else {
            widgets::empty_state(
                ui,
                icon::FLASK,
                "How often does the player win? An experiment plays a scene hundreds of times, and counts.",
            );
            ui.vertical_centered(|ui| {
                widgets::add_button(ui, "Add an experiment").clicked().then(|| add::experiment(cx, None))
            });
            return None;
        };
        Frame::new().inner_margin(Margin::symmetric(10, 4)).show(ui, |ui| self.toolbar(ui, cx, experiment));
        let id = experiment.id;
        let search = self.job.as_ref().filter(|job| job.experiment == id).and_then(|job| match &job.task {
            Task::Tune { so_far, .. } => Some(so_far),
            Task::Sweep { .. } => None,
        });
        let review = self.reviews.get_mut(&id).filter(|_| self.shows_tuning || !self.findings.contains_key(&id));
        if search.is_none() && review.is_none() {
            let Some(findings) = self.findings.get_mut(&id) else {
                let runs = wits_lab::counted(experiment.runs as usize, "time", "times");
                let advice = format!(
                    "Sweep plays {} {runs}, each with a different seed. Set up says what is measured.",
                    cx.project.name_of(experiment.scene)
                );
                widgets::empty_state(ui, icon::FLASK, if self.job.is_some() { "Playing…" } else { &advice });
                return None;
            };
            return findings.show(ui);
        }
        // Columns would justify their text.
        let column = egui::Layout::top_down(egui::Align::Min);
        let verdict = Frame::new().inner_margin(Margin::symmetric(10, 0)).show(ui, |ui| {
            let usual = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 20.0);
            ui.columns_const(|[left, right]| match (search, review) {
                (None, Some(review)) => {
                    left.with_layout(column, |ui| review::chart(ui, cx.project, experiment, &review.tuned.generations));
                    let area = egui::ScrollArea::vertical().auto_shrink(false);
                    right.spacing_mut().item_spacing.x = usual;
                    area.show(right, |ui| ui.with_layout(column, |ui| review.show(ui, cx, experiment)).inner).inner
                }
                (so_far, _) => {
                    let so_far = so_far?;
                    left.with_layout(column, |ui| review::chart(ui, cx.project, experiment, so_far));
                    widgets::empty_state(
                        right,
                        icon::DNA,
                        "It breeds the values that come nearest.\nNothing changes until you keep the result.",
                    );
                    None
                }
            })
        });
        if let Some(verdict) = verdict.inner {
            self.reviews.remove(&id);
            matches!(verdict, Verdict::Kept).then(|| cx.run(Command::Sweep));
        }
        None
    }
}

fn refuse(cx: &mut Cx, experiment: Id, error: LabError) {
    match error {
        LabError::Broken(_) => {
            cx.notify("It cannot play while there are errors. They are listed under Problems.");
            cx.run(Command::ShowProblems);
        }
        LabError::Refused(reason) => {
            cx.notify(reason);
            cx.reveal(experiment);
        }
        LabError::Cancelled => {}
    }
}
