//! The timeline: a lane for each agent, plots of values, and a cursor that takes the whole editor with it.

mod axis;
mod chart;
mod charts;
mod lane;
mod lanes;
mod status;

use axis::{Axis, Zoom};
use egui::{PointerButton, Rect, Sense, Shape, Stroke, Ui, UiBuilder, WidgetInfo, WidgetType, pos2};
use wits_model::{Id, Project};

use crate::play::run::Run;
use crate::theme::{self, size};
use crate::{Command, Cx};

/// The column of names.
const NAMES: f32 = 112.0;
const RULER: f32 = 22.0;
const STATUS: f32 = 26.0;

#[derive(Default)]
pub struct Timeline {
    zoom: Zoom,
    lanes: lanes::Lanes,
    charts: charts::Charts,
}

impl Timeline {
    pub fn plotted(&self, project: &Project) -> Vec<Id> {
        self.charts.plotted(project)
    }

    pub fn plot(&mut self, values: Vec<Id>) {
        self.charts.chosen = Some(values);
    }

    /// The height that it needs for the plots that the designer has chosen, and a few lanes.
    pub fn wanted_height(&self) -> Option<f32> {
        const LANES: f32 = 68.0;
        Some(size::TAB_BAR + RULER + STATUS + LANES + self.charts.chosen.as_ref()?.len() as f32 * charts::LEAST_HEIGHT)
    }

    /// For the right end of a tab bar.
    pub fn controls(&mut self, ui: &mut Ui, cx: &mut Cx, run: Option<&mut Run>) {
        status::controls(ui, cx, run);
        self.lanes.finder(ui);
    }

    /// True if the designer has taken hold of the cursor.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, run: &mut Run, is_playing: bool) -> bool {
        let whole = ui.available_rect_before_wrap();
        let (upper, foot) = whole.split_top_bottom_at_y((whole.bottom() - STATUS).max(whole.top()));
        let (ruler, body) = upper.split_top_bottom_at_y((upper.top() + RULER).min(upper.bottom()));
        let across = (whole.left() + NAMES..=(whole.right() - 14.0).max(whole.left() + NAMES + 1.0)).into();
        let recording = run.debugger.recording();
        let axis = self.zoom.axis(across, recording.earliest()..recording.length(), run.debugger.aim());
        let part = |ui: &mut Ui, name, rect: Rect| {
            let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
            part.shrink_clip_rect(rect);
            part
        };

        let track = ui.interact(
            Rect::from_x_y_ranges(across, upper.y_range()).expand2([6.0, 0.0].into()),
            ui.id().with("track"),
            Sense::CLICK | Sense::DRAG,
        );
        track.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, "Timeline"));
        let is_held =
            track.is_pointer_button_down_on() && ui.input(|input| input.pointer.button_down(PointerButton::Primary));
        let is_grabbed = (is_held || track.clicked()) && run.debugger.has_begun();
        if let Some(pointer) = track.interact_pointer_pos().filter(|_| is_grabbed) {
            let tick = axis.tick_at(across.clamp(pointer.x)).clamp(1, run.debugger.recording().length());
            if tick != run.debugger.aim() {
                run.debugger.seek(tick);
                ui.request_repaint();
            }
        }
        if is_grabbed && (track.drag_started() || track.clicked()) {
            cx.run(Command::Why);
        }

        let room = (body.height() - self.charts.least_height(run)).max(body.height() / 3.0);
        let agents = self.lanes.agents(run, room);
        let wanted = lanes::height(run, agents.len());
        let (lanes, charts) = body.split_top_bottom_at_y(body.top() + wanted.min(room));
        let scrolls = wanted > room && ui.rect_contains_pointer(lanes);
        self.zoom.steer(&track, axis, if scrolls { 0.0 } else { ui.input(|input| input.smooth_scroll_delta.y) });
        axis.ruler(&part(ui, "ruler", ruler), ruler);
        self.charts.adder(&mut part(ui, "adder", ruler.with_max_x(across.min).translate([size::GAP, 3.0].into())), cx);
        let tip = self.lanes.show(&mut part(ui, "lanes", lanes), cx, run, axis, &agents, track.hover_pos());
        self.charts.show(&mut part(ui, "charts", charts), cx, run, axis);
        marks(&part(ui, "marks", upper.with_min_x(across.min - 6.0)), run, axis, ruler);
        if let Some(tip) = tip.filter(|_| !is_held) {
            track.on_hover_text_at_pointer(tip);
        }
        status::show(&mut part(ui, "status", foot), cx, run, is_playing);
        is_grabbed
    }
}

/// What runs down through all lanes: edits, the first difference, and the cursor.
fn marks(ui: &Ui, run: &Run, axis: Axis, ruler: Rect) {
    let (colors, painter, down) = (theme::colors(ui), ui.painter(), ruler.bottom() - 4.0..=ui.max_rect().bottom());
    let dashed = |tick, color| {
        let ends = [pos2(axis.x(tick), *down.start()), pos2(axis.x(tick), *down.end())];
        painter.extend(Shape::dashed_line(&ends, Stroke::new(1.3, color), 4.0, 3.0));
    };
    run.debugger
        .recording()
        .edits()
        .filter(|tick| axis.ticks().contains(tick))
        .for_each(|tick| dashed(tick, colors.wire));
    if let Some(difference) = run.debugger.difference() {
        dashed(difference.tick, colors.tree);
        let at = pos2(axis.x(difference.tick), ruler.bottom() - 6.0);
        let corners = [[0.0, -5.0], [5.0, 0.0], [0.0, 5.0], [-5.0, 0.0]].map(|by| at + by.into());
        painter.add(Shape::convex_polygon(corners.into(), colors.tree, Stroke::NONE));
    }
    if run.debugger.has_begun() {
        let x = axis.x(run.debugger.aim());
        painter.vline(x, down.clone(), (1.5, colors.text));
        painter.circle_filled(pos2(x, *down.start()), 4.0, colors.text);
    }
}
