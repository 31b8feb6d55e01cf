//! A tuning: how its search goes, and then its change, to keep or to drop.

use egui::{Label, RichText, Ui};
use egui_plot::{HLine, Line, LineStyle, Plot, Points};
use wits_lab::counted;
use wits_lab::stats::{Estimate, amount};
use wits_lab::tune::{CHECK_SEEDS, Change, Check, Generation, Moved, Options, Tuned};
use wits_model::experiment::{Experiment, Unit};
use wits_model::{Edit, Id, Project};

use crate::Cx;
use crate::theme::{self, icon, size};
use crate::widgets::plot::{marks, still};
use crate::widgets::{self, TextField, form};

pub struct Review {
    pub tuned: Tuned,
    /// As it was tuned.
    project: Project,
    name: String,
    /// For one revision of the project and one name.
    proposal: Option<((u64, String), Result<Proposal, String>)>,
}

struct Proposal {
    edits: Vec<Edit>,
    /// The variant or the net.
    holder: Id,
    sentences: Vec<String>,
    is_stale: bool,
}

pub enum Verdict {
    Kept,
    Dropped,
}

impl Review {
    pub fn new(tuned: Tuned, project: Project) -> Self {
        Self { name: Options::new(&project).name, tuned, project, proposal: None }
    }

    /// It is made from the project as it is now, so that keeping it undoes no edit.
    fn propose(&self, project: &Project, experiment: &Experiment) -> Result<Proposal, String> {
        let change = Change::new(project, experiment, &self.name).map_err(|error| error.to_string())?;
        if !change.moved().is_like(&self.tuned.moved) {
            return Err("What is marked for tuning has changed since. Tune again.".to_owned());
        }
        let edits = change.edits(&self.tuned.values);
        let changed = project.edited(edits.clone()).map_err(|error| error.to_string())?;
        let (sentences, is_stale) =
            (wits_project::diff(project, &changed), !wits_project::diff(&self.project, project).is_empty());
        Ok(Proposal { edits, holder: change.holder(), sentences, is_stale })
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, experiment: &Experiment) -> Option<Verdict> {
        let key = (cx.revision, self.name.clone());
        if self.proposal.as_ref().is_none_or(|(its, _)| *its != key) {
            self.proposal = Some((key, self.propose(cx.project, experiment)));
        }
        let (colors, mut verdict) = (theme::colors(ui), None);
        let (_, proposal) = self.proposal.as_ref()?;
        self.tuned.checks.iter().for_each(|it| check(ui, it, self.tuned.is_a_success()));
        let is_net = matches!(self.tuned.moved, Moved::Net { .. });
        let keep = |ui: &mut Ui, text| match self.tuned.was_met() {
            true => widgets::chip(ui, text),
            false => widgets::primary_button(ui, text),
        };
        ui.horizontal(|ui| {
            if let Ok(proposal) = proposal
                && keep(ui, if is_net { "Keep the weights" } else { "Keep as" })
                    .on_hover_text("Make the change below. It can be undone")
                    .clicked()
            {
                let label = if is_net { "Evolve the net".into() } else { format!("Keep the tuning as {}", self.name) };
                cx.change(label, proposal.edits.clone());
                cx.reveal(proposal.holder);
                verdict = Some(Verdict::Kept);
            }
            if !is_net {
                ui.allocate_ui(egui::vec2((ui.available_width() - 80.0).clamp(60.0, 160.0), size::ROW), |ui| {
                    if let Some(name) = TextField::new("Name of the variant", &self.name).show(ui).committed {
                        self.name = name;
                    }
                });
            }
            verdict = widgets::chip(ui, "Discard").clicked().then_some(Verdict::Dropped).or(verdict.take());
        });
        let warn = |ui: &mut Ui, text: &str| {
            _ = ui.add(Label::new(RichText::new(text).size(size::SMALL).color(colors.warning)).wrap())
        };
        match proposal {
            Err(reason) => warn(ui, reason),
            Ok(it) if it.is_stale => warn(ui, "The project has changed since it was tuned, so the figures may be off."),
            Ok(_) if self.tuned.was_met() => warn(ui, "It was on target already, so this change is not needed."),
            Ok(_) if self.tuned.is_met() => {}
            Ok(_) if self.tuned.is_a_success() => form::help(ui, "It has come nearer. Keep it, and evolve it further."),
            Ok(_) if is_net => warn(ui, "It came no nearer. Try again, or aim at a measure that shows small gains."),
            Ok(_) => warn(ui, "This is the nearest that it came. Widen the ranges, or mark more."),
        }
        ui.spacing_mut().item_spacing.y = 3.0;
        for (dial, value) in self.tuned.moved.dials().iter().zip(&self.tuned.values) {
            ui.label(RichText::new(format!("{}  {} → {value}", dial.title, dial.was)).font(theme::mono(size::CODE)));
        }
        if let Moved::Net { graph, .. } = self.tuned.moved {
            let (count, name) = (counted(self.tuned.values.len(), "weight", "weights"), cx.project.name_of(graph));
            form::help(ui, &format!("Keeping it replaces the {count} of {name}, for everyone who runs that net."));
        } else if let Ok(proposal) = proposal {
            form::help(ui, "Keeping it makes a variant with these values, and gives it to those who were tuned.");
            form::section(ui, "Every edit that it makes");
            proposal.sentences.iter().for_each(|sentence| form::help(ui, sentence));
        }
        verdict
    }
}

fn check(ui: &mut Ui, check: &Check, is_progress: bool) {
    let (colors, unit) = (theme::colors(ui), &check.unit);
    let (mark, color) = match check.is_met() {
        true => (icon::CHECK_CIRCLE, colors.running),
        false if is_progress => (icon::TARGET, colors.selected),
        false => (icon::X_CIRCLE, colors.error),
    };
    let mean = |it: Option<Estimate>| it.map_or("in no run".to_owned(), |it| amount(it.mean, unit));
    let headline = format!("{mark} {}: {} → {}", check.title, mean(check.before), mean(check.after));
    ui.add(Label::new(RichText::new(headline).font(theme::bold(size::TEXT)).color(color)).wrap());
    ui.add_space(-size::GAP / 2.0);
    let (seeds, after) =
        (counted(CHECK_SEEDS.count(), "seed", "seeds"), check.after.map_or(mean(None), |it| it.text(unit)));
    let target = format!("{} ± {}", amount(check.target, unit), amount(check.within, unit));
    form::help(ui, &format!("{after} on {seeds} that the search never played. The target is {target}."));
}

/// Every candidate of every generation, against the first target.
pub fn chart(ui: &mut Ui, project: &Project, experiment: &Experiment, generations: &[Generation]) {
    let (colors, Some(target)) = (theme::colors(ui), experiment.tuning.targets.first()) else { return };
    let unit = target.measure.unit(project);
    ui.add(
        Label::new(RichText::new(target.measure.title(project, experiment.scene)).font(theme::bold(size::TEXT)))
            .truncate(),
    );
    ui.add_space(-size::GAP);
    form::help(ui, "Each dot is one set of values, the line follows the best, and green is the target.");
    ui.style_mut().override_font_id = Some(theme::sans(size::CAPTION));
    ui.visuals_mut().widgets.noninteractive.bg_stroke.color = colors.border;
    let numbered = || (1..).zip(generations).map(|(number, Generation(means))| (f64::from(number), means));
    let all: Vec<[f64; 2]> = numbered().flat_map(|(x, means)| means.iter().flatten().map(move |y| [x, *y])).collect();
    let best: Vec<[f64; 2]> = numbered().filter_map(|(x, means)| Some([x, means[0]?])).collect();
    let (value, within) = (f64::from(target.value), f64::from(target.within));
    let plot =
        Plot::new("generations").height(ui.available_height().max(60.0)).include_x(0.5).include_x(5.5).include_y(0.0);
    let plot = plot
        .include_y(if unit == Unit::Share { 1.0 } else { value + within })
        .show_grid([false, true])
        .show_x(false)
        .show_y(false);
    let plot = still(plot);
    let plot = plot
        .x_grid_spacer(|input| marks(input, 5.0))
        .y_grid_spacer(|input| marks(input, 5.0))
        .x_axis_label("generation");
    plot.y_axis_formatter(move |mark, _| amount(mark.value, &unit)).show(ui, |plot| {
        plot.hline(HLine::new("Target", value).color(colors.running).width(1.5));
        for edge in [value - within, value + within] {
            plot.hline(
                HLine::new("Near enough", edge)
                    .color(colors.running.gamma_multiply(0.6))
                    .style(LineStyle::dashed_loose()),
            );
        }
        plot.points(Points::new("Candidates", all).radius(2.5).color(colors.selected.gamma_multiply(0.7)));
        plot.line(Line::new("Best", best).color(colors.text).width(1.6));
    });
}
