//! How a net's training went: its scores, and its loss curve.

use egui::{Rect, RichText, Ui, UiBuilder};
use egui_plot::{Line, Plot};
use wits_lab::counted;
use wits_lab::net::{HeldOut, Loss, Report};

use super::recipe::Recipe;
use super::report::{TOLERATED_FALL, marked, score};
use crate::theme::{self, icon, size};
use crate::widgets::plot::{marks, still};
use crate::widgets::{self, form};

/// The share of a dialog's height that the curve takes.
const CURVE_SHARE: f32 = 0.34;
/// Under this share of the rows given, it has not learned them.
const LEARNED: f64 = 0.9;

/// Picks one line's value from a point of the curve.
type Reader = fn(&Loss) -> Option<f32>;

pub(super) fn report(ui: &mut Ui, report: &Report, recipe: &mut Recipe) {
    let warn = |ui: &mut Ui, text| marked(ui, icon::WARNING, theme::colors(ui).warning, text);
    ui.label(report.size());
    widgets::card(ui, |ui| {
        score(ui, report.given, "given");
        if report.given.accuracy() < LEARNED && report.contradictions.is_empty() {
            warn(ui, "More hidden neurons, or more passes, may do better.");
        }
        if widgets::chip(ui, "Start from other weights").clicked() {
            recipe.seed += 1;
        }
    });
    let Some(held_out) = report.held_out else {
        return form::help(ui, "With no rows held out, nothing shows how it would do on new ones.");
    };
    widgets::card(ui, |ui| {
        score(ui, held_out.score, "held out");
        let first = "A second net was trained without these rows.".to_owned();
        form::help(ui, &[first].into_iter().chain(held_out.caveats(report.given)).collect::<Vec<_>>().join(" "));
        let fall = report.given.accuracy() - held_out.score.accuracy();
        if held_out.score.rows >= HeldOut::ENOUGH && fall > TOLERATED_FALL {
            warn(ui, "It has learned rows by heart. Use fewer neurons or passes.");
        }
        if widgets::chip(ui, "Hold out other rows").clicked() {
            recipe.hold_out.seed += 1;
        }
    });
}

/// Takes its room from the bottom, and gives the rest.
pub(super) fn curve(ui: &mut Ui, room: Rect, curve: Option<Vec<Loss>>) -> Rect {
    let (rest, own) = room.split_top_bottom_at_fraction(1.0 - CURVE_SHARE);
    // Made even with no curve, or later widgets would get other ids when one appears, and their menus would close.
    let (colors, ui) = (theme::colors(ui), &mut ui.new_child(UiBuilder::new().id_salt("loss").max_rect(own)));
    let Some((curve, last)) = curve.and_then(|curve| curve.last().copied().map(|last| (curve, last))) else {
        return room;
    };
    let lines: [(&str, Reader, _); 2] =
        [("held out", |it| it.held_out, colors.warning), ("learned from", |it| Some(it.learned), colors.selected)];
    let passes = counted(last.passes as usize, "pass", "passes");
    form::section_with(ui, &format!("Loss, over {passes}"), |ui| {
        ui.spacing_mut().item_spacing.x = 3.0 * size::GAP;
        for (which, loss, color) in lines.iter().filter_map(|(which, loss, color)| Some((which, loss(&last)?, *color)))
        {
            ui.label(RichText::new(format!("{loss:.3} bits on rows {which}")).size(size::SMALL).color(color));
        }
    });
    ui.style_mut().override_font_id = Some(theme::sans(size::CAPTION));
    ui.visuals_mut().widgets.noninteractive.bg_stroke.color = colors.border;
    let plot = Plot::new("loss").height(ui.available_height().max(40.0)).include_x(0.0).include_y(0.0);
    let plot = still(plot);
    let plot = plot.show_grid([false, true]).show_x(false).show_y(false).y_axis_min_width(28.0);
    let plot = plot.x_grid_spacer(|it| marks(it, 8.0)).y_grid_spacer(|it| marks(it, 5.0));
    let shown = plot.show(ui, |plot| {
        for (which, loss, color) in lines {
            let points = curve.iter().filter_map(|it| Some([it.passes.into(), loss(it)?.into()]));
            plot.line(Line::new(which, points.collect::<Vec<[f64; 2]>>()).color(color).width(1.8));
        }
    });
    widgets::named(shown.response, "Loss curve").on_hover_text(
        "How surprised the net is by the right answers. Lower is better. Where the line for rows held out turns \
         upward, it has begun to learn by heart.",
    );
    rest.with_max_y(rest.bottom() - size::GAP)
}
