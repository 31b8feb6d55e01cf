//! The scene's plots. Counts share one chart, and so do averages over one tag of numbers with one range.

use egui::{Color32, RichText, Ui};
use egui_plot::{Line, Plot as Chart};
use wits_model::scene::{Plot, Tag};
use wits_model::{Project, Range};
use wits_sandbox::Words;

use crate::play::run::Run;
use crate::theme::{self, size};
use crate::widgets::plot::{marks, still};
use crate::widgets::{self, form};

fn chart_of(project: &Project, plot: &Plot) -> Option<(Option<Tag>, Result<Range, wits_model::Id>)> {
    let of = plot.of?;
    Some((Tag::of(&plot.tag), project.attributes.get(of).map(|attribute| attribute.range).ok_or(of)))
}

pub fn show(ui: &mut Ui, project: &Project, run: &Run) {
    if run.debugger.recording().plots.lines.is_empty() {
        let advice = if run.scene.plots.is_empty() {
            "Add a plot in the scene's inspector: press F4."
        } else {
            "Press F5, and the plots are drawn here."
        };
        return widgets::scrolling(ui, "advice", |ui| form::help(ui, advice));
    }
    let mut charts: Vec<Vec<&(Plot, _)>> = Vec::new();
    for line in &run.debugger.recording().plots.lines {
        match charts.iter_mut().find(|chart| chart_of(project, &chart[0].0) == chart_of(project, &line.0)) {
            Some(chart) => chart.push(line),
            None => charts.push(vec![line]),
        }
    }
    let colors = theme::colors(ui);
    let spare = [colors.running, colors.warning, colors.tree, colors.selected, colors.rules, colors.error];
    // A count has the colour of what it counts.
    let own = |plot: &Plot| {
        project.kinds.iter().find(|kind| plot.of.is_none() && Tag::of(&kind.name) == Tag::of(&plot.tag))?.tint
    };
    let color =
        |position: usize, plot: &Plot| own(plot).map_or(spare[position % spare.len()], |tint| colors.tint(tint));
    egui::Frame::new().inner_margin(egui::Margin::symmetric(10, 2)).show(ui, |ui| {
        ui.columns(charts.len(), |columns| {
            for (index, (ui, lines)) in columns.iter_mut().zip(charts).enumerate() {
                let lines: Vec<_> = lines
                    .into_iter()
                    .enumerate()
                    .map(|(n, (plot, points))| (plot.title(project), color(n, plot), &points[..]))
                    .collect();
                chart(ui, index, &lines, run);
            }
        });
    });
}

fn chart(ui: &mut Ui, index: usize, lines: &[(String, Color32, &[[f64; 2]])], run: &Run) {
    let (seconds, cursor) = (run.world().seconds(), theme::colors(ui).text);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 16.0;
    ui.horizontal_wrapped(|ui| {
        for (title, color, points) in lines {
            let now = points
                .iter()
                .rfind(|[time, _]| *time <= seconds)
                .map(|[_, value]| Words::number(*value as f32))
                .unwrap_or_default();
            ui.label(RichText::new(format!("{title}: {now}")).size(size::SMALL).color(*color));
        }
    });
    ui.style_mut().override_font_id = Some(theme::sans(size::CAPTION));
    ui.visuals_mut().widgets.noninteractive.bg_stroke.color = theme::colors(ui).border;
    let chart = Chart::new(("chart", index))
        .height(ui.available_height().max(40.0))
        .include_y(0.0)
        .include_x(0.0)
        .include_x(10.0);
    let chart = still(chart).show_grid([false, true]);
    let chart = chart.x_grid_spacer(|input| marks(input, 3.5)).y_grid_spacer(|input| marks(input, 2.5));
    let chart = chart.y_axis_formatter(|mark, _| (mark.value as f32).to_string());
    chart.x_axis_formatter(|mark, _| format!("{} s", mark.value)).show(ui, |chart| {
        if run.debugger.is_in_the_past() {
            chart.vline(egui_plot::VLine::new("Now", seconds).color(cursor));
        }
        lines
            .iter()
            .for_each(|(title, color, points)| chart.line(Line::new(title, points.to_vec()).color(*color).width(1.6)));
    });
}
