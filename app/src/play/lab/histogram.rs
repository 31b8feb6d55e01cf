//! How one measure is spread over the runs.

use egui::{Align2, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};
use wits_lab::counted;
use wits_lab::stats::amount;
use wits_lab::sweep::{Spread, Summary};
use wits_model::experiment::Unit;

use crate::theme::{self, size};

/// The room that is left under it, for the runs on offer.
const BELOW: f32 = 84.0;
const CAPTION: f32 = 16.0;

pub fn bar_title(summary: &Summary, bar: usize) -> String {
    let [from, to] = [bar, bar + 1].map(|it| amount(summary.bins.start(it), &summary.unit));
    if summary.unit == Unit::Share { ["no", "yes"][bar.min(1)].to_owned() } else { format!("{from} to under {to}") }
}

pub fn show(ui: &mut Ui, summary: &Summary, spread: &Spread, picked: &mut Option<usize>) {
    let (colors, bins, is_share) = (theme::colors(ui), summary.bins, summary.unit == Unit::Share);
    let height = (ui.available_height() - BELOW).clamp(76.0, 240.0);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (plot, font) = (rect.shrink2(vec2(0.0, CAPTION)), theme::sans(size::CAPTION));
    let x = |bar: f64| plot.left() + plot.width() * (bar / bins.count as f64) as f32;
    let tallest = spread.histogram.iter().copied().max().unwrap_or(1) as f32;
    for (bar, runs) in spread.histogram.iter().copied().enumerate() {
        let column = Rect::from_x_y_ranges(x(bar as f64)..=x(bar as f64 + 1.0), plot.y_range());
        let title = bar_title(summary, bar);
        if is_share {
            let text = format!("{title}: {}", counted(runs, "run", "runs"));
            ui.painter().text(
                column.center_bottom() + vec2(0.0, 2.0),
                Align2::CENTER_TOP,
                text,
                font.clone(),
                colors.quiet,
            );
        }
        if runs == 0 {
            continue;
        }
        let (response, label) = (
            ui.interact(column, ui.id().with(bar), Sense::click()),
            format!("{title}: {}", counted(runs, "run", "runs")),
        );
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, *picked == Some(bar), &label));
        let is_lit = *picked == Some(bar) || response.hovered() || response.has_focus();
        let shape = column.with_min_y(plot.bottom() - (plot.height() * runs as f32 / tallest).max(2.0));
        let shape = shape.shrink2(vec2(if is_share { column.width() / 5.0 } else { 1.0 }, 0.0));
        ui.painter().rect_filled(
            shape,
            2.0,
            colors.panel.lerp_to_gamma(colors.selected, if is_lit { 1.0 } else { 0.6 }),
        );
        if *picked == Some(bar) {
            ui.painter().rect_stroke(shape, 2.0, (1.5, colors.text), egui::StrokeKind::Outside);
        }
        if response.on_hover_text(label).clicked() {
            *picked = Some(bar).filter(|_| *picked != Some(bar));
        }
    }
    let painter = ui.painter();
    painter.hline(plot.x_range(), plot.bottom(), Stroke::new(1.0, colors.wire));
    if is_share {
        return;
    }
    let ends = [(0, Align2::LEFT_TOP), (bins.count, Align2::RIGHT_TOP)];
    for (bar, align) in ends.into_iter().chain((bins.count > 3).then_some((bins.count / 2, Align2::CENTER_TOP))) {
        let text = amount(bins.start(bar), &summary.unit);
        painter.text(pos2(x(bar as f64), plot.bottom() + 2.0), align, text, font.clone(), colors.quiet);
    }
    let mean = x((spread.estimate.mean - bins.from) / bins.width);
    painter.vline(mean, rect.top() + 3.0..=plot.bottom(), Stroke::new(1.0, colors.text));
    let (align, gap) = if mean > plot.center().x { (Align2::RIGHT_TOP, -4.0) } else { (Align2::LEFT_TOP, 4.0) };
    let text = format!("mean {}", amount(spread.estimate.mean, &summary.unit));
    painter.text(pos2(mean + gap, rect.top()), align, text, font, colors.text);
}
