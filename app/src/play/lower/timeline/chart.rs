//! One value over time, with its thresholds and the earlier run.

use egui::{Align2, Color32, Rect, Ui, UiBuilder, pos2, vec2};
use egui_plot::{HLine, Line, LineStyle, Plot, PlotBounds};
use wits_debugger::Series;

use super::Axis;
use crate::play::run::Run;
use crate::theme;
use crate::widgets::plot::still;

/// From 0 or lower. A top value that is far above all others, as a distance to nobody is, is left off the top.
fn scale(levels: impl Iterator<Item = f64> + Clone) -> (f64, f64) {
    const FAR: f64 = 20.0;
    let (low, top) = levels.clone().fold((0.0, 0.0), |(low, top): (f64, f64), it| (low.min(it), top.max(it)));
    let next = levels.filter(|it| *it < top).fold(0.0, f64::max);
    let high = if next >= 1.0 && top > FAR * next { next } else { top };
    (low, if high > low { high } else { low + 1.0 })
}

/// The lowest and the highest in each pixel, in stretches that have values.
fn strokes(values: &[f32], axis: Axis) -> Vec<Vec<[f64; 2]>> {
    let (first, end) =
        ((*axis.ticks().start() as usize).saturating_sub(1), (*axis.ticks().end() as usize).min(values.len()));
    let each = (axis.span / f64::from(axis.across.span())).ceil().max(1.0) as usize;
    let (first, mut strokes) = (first / each * each, vec![Vec::new()]);
    for (nth, chunk) in values.get(first..end).unwrap_or_default().chunks(each).enumerate() {
        let known = || chunk.iter().enumerate().filter(|(_, value)| value.is_finite());
        let ends = known().min_by(|a, b| a.1.total_cmp(b.1)).zip(known().max_by(|a, b| a.1.total_cmp(b.1)));
        match (ends, strokes.last_mut()) {
            (Some((low, high)), Some(stroke)) => {
                let in_turn = if low.0 <= high.0 { [low, high] } else { [high, low] };
                let points =
                    in_turn.map(|(offset, value)| [(first + nth * each + offset + 1) as f64, f64::from(*value)]);
                stroke.extend(&points[..if low.1 == high.1 { 1 } else { 2 }]);
            }
            (_, Some(stroke)) if stroke.is_empty() => {}
            _ => strokes.push(Vec::new()),
        }
    }
    strokes
}

pub fn show(
    ui: &mut Ui,
    run: &Run,
    series: &Series,
    (axis, row, color): (Axis, Rect, Color32),
    thresholds: &[(String, f32)],
) {
    let (colors, rect) = (theme::colors(ui), Rect::from_x_y_ranges(axis.across, row.y_range()));
    let earlier = run.debugger.earlier_series().iter().find(|it| (it.who, it.of) == (series.who, series.of));
    let [now, before] = [Some(series), earlier].map(|it| it.map(|it| strokes(&it.values, axis)).unwrap_or_default());
    let levels =
        now.iter().chain(&before).flatten().map(|[_, value]| *value).chain(thresholds.iter().map(|it| it.1.into()));
    let (low, high) = scale(levels);
    let margin = (high - low) * 0.06;
    let plot = Plot::new(("timeline", series.of))
        .width(rect.width())
        .height(rect.height())
        .min_size(vec2(1.0, 1.0))
        .sense(egui::Sense::hover());
    let plot =
        plot.show_axes(false).show_grid(false).show_background(false).show_x(false).show_y(false).show_crosshair(false);
    let plot = still(plot).allow_double_click_reset(false);
    let shown = plot.show(&mut ui.new_child(UiBuilder::new().id_salt(("chart", series.of)).max_rect(rect)), |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max(
            [axis.from, low - margin],
            [axis.from + axis.span, high + margin],
        ));
        for (name, level) in thresholds {
            plot.hline(
                HLine::new(name, *level).color(colors.warning.gamma_multiply(0.55)).style(LineStyle::dashed_dense()),
            );
        }
        before.into_iter().for_each(|points| plot.line(Line::new("", points).color(colors.wire).width(1.2)));
        now.into_iter().for_each(|points| plot.line(Line::new("", points).color(color).width(1.8)));
    });
    let mut taken: Vec<f32> = Vec::new();
    for (name, level) in thresholds {
        let y = (shown.transform.position_from_point_y((*level).into()) - 6.0).max(rect.top() + 6.0);
        if taken.iter().all(|other| (other - y).abs() > 11.0) {
            let galley = ui.painter().layout_no_wrap(name.clone(), theme::sans(10.0), colors.warning);
            let place = Align2::RIGHT_CENTER.anchor_size(pos2(rect.right(), y), galley.size());
            ui.painter().rect_filled(place.expand2(vec2(3.0, -1.0)), 0.0, colors.panel);
            ui.painter().galley(place.min, galley, colors.warning);
            taken.push(y);
        }
    }
}
