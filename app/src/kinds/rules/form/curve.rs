//! The form of a vote, with the editor of its curve.

use egui::Ui;
use wits_layout::Figure;
use wits_model::rules::{CURVES, Curve, Rules, Vote};
use wits_model::{Id, Range, Slot};

use super::plot::Plot;
use crate::Cx;
use crate::forms::code::Holder;
use crate::theme::icon;
use crate::widgets::{self, form};

const ANY: std::ops::RangeInclusive<f32> = -1e30..=1e30;

pub fn vote(ui: &mut Ui, cx: &mut Cx, holder: Holder, rules: &Rules, vote: &mut Vote) {
    holder.line(ui, cx, "Input", Slot::Input, &mut vote.of, "a number or a flag");
    form::text(ui, "Name", &mut vote.name, "Such as: Close enough");
    let Some(figure) = Figure::of(cx.project, rules, holder.item) else { return };
    let (curve, range) = (&mut vote.curve, figure.range);
    form::section_with(ui, "Curve", |ui| {
        if widgets::icon_button(ui, icon::FLIP_VERTICAL, "Turn the curve upside down").clicked() {
            curve.0.iter_mut().for_each(|[_, y]| *y = ((1.0 - *y) * 1e4).round() / 1e4);
        }
        widgets::menu(&widgets::chip(ui, "Shapes"), |ui| {
            for (_, points) in CURVES.iter().filter(|(name, _)| widgets::menu_item(ui, name, "").clicked()) {
                *curve = Curve(points.to_vec()).stretched(range);
            }
        });
    });
    drag(ui, cx, holder.item, figure, curve);
    form::help(ui, "Drag a point. Double-click to add one, and right-click to remove it.");
    let mut ends = range;
    form::row(ui, "Inputs from", |ui| {
        ui.horizontal(|ui| {
            form::number(ui, "Lowest input", &mut ends.min, ANY, "");
            ui.label("to");
            form::number(ui, "Highest input", &mut ends.max, ANY, "");
        })
    });
    if ends != range && ends.min < ends.max {
        *curve = curve.stretched(ends);
    }
    egui::CollapsingHeader::new("Points as numbers").show(ui, |ui| numbers(ui, curve));
}

/// How far a point may go without passing its neighbours.
fn room(curve: &Curve, point: usize) -> Range {
    let x = |point: Option<usize>| Some(curve.0.get(point?)?[0]).filter(|x| x.is_finite());
    let min = x(point.checked_sub(1)).unwrap_or(*ANY.start());
    Range { min, max: x(Some(point + 1)).unwrap_or(*ANY.end()).max(min) }
}

fn drag(ui: &mut Ui, cx: &Cx, node: Id, figure: Figure, curve: &mut Curve) {
    let (plot, mut removed) = (Plot::show(ui, cx, "Curve", node, figure), None);
    for point in 0..if curve.is_sound() { curve.0.len() } else { 0 } {
        let [x, y] = curve.0[point];
        let handle = plot.handle(ui, (node, &format!("Point {}", point + 1)), [x, y], &format!("{x} gives {y}"), true);
        if let Some([to, height]) = plot.dragged_to(&handle) {
            // The two ends are the ends of the plot, so they only go up and down.
            let (room, is_end) = (room(curve, point), point == 0 || point + 1 == curve.0.len());
            curve.0[point] = [if is_end { x } else { to.clamp(room.min, room.max) }, height];
        }
        removed = removed.or((handle.secondary_clicked() && curve.0.len() > 2).then_some(point));
    }
    removed.into_iter().for_each(|point| _ = curve.0.remove(point));
    let is_double = plot.response.double_clicked() || plot.response.triple_clicked();
    if let Some(point) = plot.response.interact_pointer_pos().filter(|_| is_double).map(|at| plot.value_at(at)) {
        curve.0.insert(curve.0.partition_point(|[x, _]| *x <= point[0]), point);
    }
}

fn numbers(ui: &mut Ui, curve: &mut Curve) {
    for point in 0..curve.0.len() {
        let room = room(curve, point);
        let [x, y] = &mut curve.0[point];
        ui.horizontal(|ui| {
            form::number(ui, &format!("Input of point {}", point + 1), x, room.min..=room.max, "");
            ui.label("gives");
            form::number(ui, &format!("Height of point {}", point + 1), y, 0.0..=1.0, "");
        });
    }
}
