//! One measure over the combinations of a grid: means with their intervals along one axis, and a table for more.

use egui::{Align2, Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2};
use wits_lab::stats::{Estimate, amount};

use super::findings::Findings;
use crate::theme::{self, icon, size};
use crate::widgets::{self, form};

const ROW: f32 = 21.0;
/// The column of labels, and the narrowest of the others.
const LABELS: f32 = 76.0;
const NARROWEST: f32 = 46.0;

pub fn show(ui: &mut Ui, findings: &mut Findings) {
    let (labels, mut picked) = (findings.sweep.labels(0), None);
    let (across, down) = labels.split_last().expect("a grid has an axis");
    let down = down.iter().map(|(axis, _)| axis.as_str()).collect::<Vec<_>>().join(", ");
    ui.add_space(-size::GAP);
    form::help(
        ui,
        &if down.is_empty() {
            format!("By {}: the mean, and its 95% range", across.0)
        } else {
            format!("Down: {down}. Across: {}", across.0)
        },
    );
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        picked = if down.is_empty() {
            intervals(ui, findings)
        } else {
            egui::ScrollArea::horizontal().show(ui, |ui| table(ui, findings)).inner
        };
    });
    if (0..findings.results.combinations.len()).any(|it| findings.broke_in(it)) {
        ui.add_space(-size::GAP / 2.0);
        form::help(ui, &format!("{} An expectation is broken there.", icon::X_CIRCLE));
    }
    if let Some(combination) = picked {
        (findings.view.combination, findings.view.bar) = (combination, None);
    }
}

fn estimates(findings: &Findings) -> Vec<Option<Estimate>> {
    findings.summaries[findings.view.measure].spreads.iter().map(|it| Some(it.as_ref()?.estimate)).collect()
}

/// Where a value lies among these, from 0 to 1.
fn scale(values: impl Iterator<Item = f64>) -> impl Fn(f64) -> f32 {
    let (least, most) = values.fold((f64::MAX, f64::MIN), |(least, most), it| (least.min(it), most.max(it)));
    move |value| if least < most { ((value - least) / (most - least)) as f32 } else { 0.5 }
}

fn text(ui: &Ui, rect: Rect, align: Align2, text: &str, color: Color32) {
    let galley = widgets::one_line(ui, text, theme::sans(size::CAPTION), color, rect.width());
    ui.painter().galley(align.align_size_within_rect(galley.size(), rect).min, galley, color);
}

/// Makes a combination's place one to click. Gives its mean too, marked if an expectation broke there.
fn cell(ui: &Ui, findings: &Findings, combination: usize, rect: Rect) -> (Response, String) {
    let summary = &findings.summaries[findings.view.measure];
    let estimate = summary.spreads[combination].as_ref().map(|it| it.estimate);
    let with: Vec<String> =
        findings.sweep.labels(combination).iter().map(|(axis, it)| format!("{axis} {it}")).collect();
    let label =
        format!("{}: {}", with.join(", "), estimate.map_or("in no run".to_owned(), |it| it.text(&summary.unit)));
    let response = ui.interact(rect, ui.id().with(("combination", combination)), Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(WidgetType::Button, true, combination == findings.view.combination, &label)
    });
    let mark = if findings.broke_in(combination) { format!("{} ", icon::X_CIRCLE) } else { String::new() };
    (response.on_hover_text(label), mark + &estimate.map_or("–".to_owned(), |it| amount(it.mean, &summary.unit)))
}

fn intervals(ui: &mut Ui, findings: &Findings) -> Option<usize> {
    let (colors, estimates, mut picked) = (theme::colors(ui), estimates(findings), None);
    let ends = |it: &Estimate| <[f64; 2]>::from(it.interval.unwrap_or((it.mean, it.mean)));
    let place = scale(estimates.iter().flatten().flat_map(ends).collect::<Vec<_>>().into_iter());
    for (combination, estimate) in estimates.iter().enumerate() {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
        let ((response, mean), is_shown) =
            (cell(ui, findings, combination, rect), combination == findings.view.combination);
        if is_shown || response.hovered() || response.has_focus() {
            ui.painter().rect_filled(rect, 4.0, if is_shown { colors.selected_fill() } else { colors.card });
        }
        let inside = rect.shrink2(vec2(size::GAP, 0.0));
        let (name, rest) = inside.split_left_right_at_x(inside.left() + LABELS);
        let (track, figure) = rest.split_left_right_at_x(rest.right() - 58.0);
        text(ui, name, Align2::LEFT_CENTER, &findings.sweep.labels(combination)[0].1, colors.text);
        text(ui, figure, Align2::RIGHT_CENTER, &mean, colors.text);
        if let Some(estimate) = estimate {
            let x = |value: f64| egui::lerp(track.left() + 6.0..=track.right() - 6.0, place(value));
            let ([low, high], y) = (ends(estimate).map(x), track.center().y);
            ui.painter().hline(low..=high, y, Stroke::new(2.0, colors.selected));
            ui.painter().circle_filled(pos2(x(estimate.mean), y), 3.5, colors.text);
        }
        picked = response.clicked().then_some(combination).or(picked);
    }
    picked
}

fn table(ui: &mut Ui, findings: &Findings) -> Option<usize> {
    let (colors, estimates, mut picked) = (theme::colors(ui), estimates(findings), None);
    let columns = findings.sweep.experiment().grid.last()?.steps();
    let heads = if findings.sweep.experiment().grid.len() > 2 { 1.4 * LABELS } else { 0.7 * LABELS };
    let width = ((ui.available_width() - heads) / columns as f32).max(NARROWEST);
    let place = scale(estimates.iter().flatten().map(|it| it.mean).collect::<Vec<_>>().into_iter());
    let size = vec2(heads + width * columns as f32, ROW * (estimates.len() / columns + 1) as f32);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    for (combination, estimate) in estimates.iter().enumerate() {
        let (row, column) = (combination / columns, combination % columns);
        let at = rect.min + vec2(heads + width * column as f32, ROW * (row + 1) as f32);
        let square = Rect::from_min_size(at, vec2(width, ROW)).shrink(1.0);
        let mut labels: Vec<String> = findings.sweep.labels(combination).into_iter().map(|(_, it)| it).collect();
        let head = labels.pop().unwrap_or_default();
        if row == 0 {
            text(ui, square.translate(vec2(0.0, -ROW)), Align2::CENTER_CENTER, &head, colors.quiet);
        }
        if column == 0 {
            let name = Rect::from_x_y_ranges(rect.left()..=square.left() - size::GAP, square.y_range());
            text(ui, name, Align2::RIGHT_CENTER, &labels.join(", "), colors.quiet);
        }
        let (response, mean) = cell(ui, findings, combination, square);
        let tint = estimate.map_or(0.0, |it| 0.06 + 0.5 * place(it.mean));
        ui.painter().rect_filled(square, 3.0, colors.card.lerp_to_gamma(colors.selected, tint));
        if combination == findings.view.combination || response.hovered() || response.has_focus() {
            let width = if combination == findings.view.combination { 1.5 } else { 0.5 };
            ui.painter().rect_stroke(square, 3.0, (width, colors.text), StrokeKind::Inside);
        }
        text(ui, square, Align2::CENTER_CENTER, &mean, colors.text);
        picked = response.clicked().then_some(combination).or(picked);
    }
    picked
}
