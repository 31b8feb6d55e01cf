//! A fuzzy output over two of its inputs as colours, or over its only one as a line.

use std::sync::Arc;

use egui::{Align2, Color32, Mesh, Pos2, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, lerp, pos2, vec2};
use wits_debugger::surface::{Axis, Sample, Surface};
use wits_model::{Id, Range};
use wits_runtime::Value;
use wits_sandbox::Words;

use crate::Cx;
use crate::theme::{self, Palette, size};
use crate::widgets::form;

/// Samples across, and up.
const CELLS: [usize; 2] = [41, 29];

/// What is kept between frames.
#[derive(Clone, Default)]
struct Map {
    revision: Option<u64>,
    surface: Option<Arc<Surface>>,
    /// The entries that the designer has picked to go across, and up.
    picked: [Option<Id>; 2],
    /// What the samples were taken over, and the other values at the time.
    taken: (Vec<Axis>, Vec<(Id, Value)>),
    /// Row after row, from the bottom.
    samples: Arc<[Sample]>,
}

pub fn show(ui: &mut Ui, cx: &Cx, graph: Id, output: Id) {
    let (memory, name) = (egui::Id::new(("heat map", output)), cx.project.name_of(output));
    let mut map: Map = ui.data_mut(|data| data.remove_temp(memory)).unwrap_or_default();
    if map.revision.replace(cx.revision) != Some(cx.revision) {
        (map.surface, map.taken) =
            (Surface::of(cx.project, cx.analysis, graph, output).map(Arc::new), Default::default());
    }
    form::section(ui, &format!("Heat map of {name}"));
    match map.surface.clone() {
        None => form::help(ui, "It shows once the output has sets, and the project has no errors."),
        Some(surface) if surface.axes.is_empty() => form::help(ui, "It shows once a number leads to this output."),
        Some(surface) => {
            let axes = map.axes(&surface);
            map.sample(cx, &surface, &axes);
            // A default may lie outside the reach of the sets.
            let widen =
                |it: Range, sample: &Sample| Range { min: it.min.min(sample.value), max: it.max.max(sample.value) };
            map.paint(ui, cx, &name, &axes, map.samples.iter().fold(surface.range, widen));
            for (axis, label) in ["Across", "Up"].into_iter().enumerate().filter(|_| surface.axes.len() > 2) {
                let (mut entry, all) =
                    (axes[axis].entry, surface.axes.iter().map(|it| (it.entry, cx.project.name_of(it.entry))));
                if ui.push_id(output, |ui| form::pick(ui, label, &mut entry, all)).inner {
                    map.picked = [Some(axes[0].entry), Some(axes[1].entry)].map(|it| it.filter(|it| *it != entry));
                    map.picked[axis] = Some(entry);
                }
            }
        }
    }
    ui.data_mut(|data| data.insert_temp(memory, map));
}

fn along(range: Range, value: f32) -> f32 {
    Some((value - range.min) / (range.max - range.min)).filter(|it| !it.is_nan()).unwrap_or(0.0).clamp(0.0, 1.0)
}

/// It grows lighter all the way, so it reads without its hues too.
fn heat(along: f32) -> Color32 {
    const STOPS: [[u8; 3]; 5] = [[22, 26, 60], [84, 44, 122], [178, 64, 108], [243, 133, 74], [252, 230, 156]];
    let stop = |position: usize| Color32::from_rgb(STOPS[position][0], STOPS[position][1], STOPS[position][2]);
    let first = ((along * 4.0) as usize).min(3);
    stop(first).lerp_to_gamma(stop(first + 1), along * 4.0 - first as f32)
}

impl Map {
    /// One or two.
    fn axes(&self, surface: &Surface) -> Vec<Axis> {
        let mut spare = surface.axes.iter().filter(|axis| !self.picked.contains(&Some(axis.entry)));
        let picked = self.picked.map(|entry| surface.axes.iter().find(|axis| Some(axis.entry) == entry));
        picked.into_iter().filter_map(|axis| axis.or_else(|| spare.next()).copied()).collect()
    }

    /// What is on no axis stands as the watched agent has it.
    fn sample(&mut self, cx: &Cx, surface: &Surface, axes: &[Axis]) {
        let others = surface.inputs.iter().filter(|entry| axes.iter().all(|axis| axis.entry != **entry));
        let others = others.filter_map(|entry| Some((*entry, *cx.live?.raw.get(entry)?)));
        let taken = (axes.to_vec(), others.collect::<Vec<_>>());
        if self.taken == taken {
            return;
        }
        let (mut surface, mut scratch) = (surface.clone(), wits_runtime::Output::new());
        taken.1.iter().for_each(|(entry, value)| surface.set(*entry, *value));
        let cells = (0..CELLS[0] * if axes.len() > 1 { CELLS[1] } else { 1 }).map(|cell| {
            let steps = [cell % CELLS[0], cell / CELLS[0]].into_iter().zip(CELLS).zip(axes);
            let at = steps.map(|((step, steps), it)| {
                (it.entry, lerp(it.range.min..=it.range.max, step as f32 / (steps - 1) as f32))
            });
            surface.sample(&at.collect::<Vec<_>>(), &mut scratch)
        });
        (self.samples, self.taken) = (cells.collect(), taken);
    }

    fn paint(&self, ui: &mut Ui, cx: &Cx, name: &str, axes: &[Axis], range: Range) {
        let (colors, font) = (theme::colors(ui), theme::mono(10.0));
        let (frame, response) = ui.allocate_exact_size(vec2(ui.available_width(), 196.0), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, format!("Heat map of {name}")));
        let rect = Rect::from_min_max(
            frame.min + vec2(8.0, 22.0),
            frame.max - vec2(if axes.len() > 1 { 52.0 } else { 8.0 }, 22.0),
        );
        let painter = ui.painter();
        painter.rect_filled(frame, size::RADIUS, colors.canvas);
        let place = |[x, y]: [f32; 2]| pos2(lerp(rect.x_range(), x), lerp(rect.bottom()..=rect.top(), y));
        let cell = |cell: usize| {
            [(cell % CELLS[0]) as f32 / (CELLS[0] - 1) as f32, (cell / CELLS[0]) as f32 / (CELLS[1] - 1) as f32]
        };
        let write = |at: Pos2, align, text: String| painter.text(at, align, text, font.clone(), colors.quiet);
        let span = |range: Range| format!("{} to {}", Words::number(range.min), Words::number(range.max));
        let now = |entry: Id| cx.live?.raw.get(&entry)?.as_number();
        let axis_name = |axis: &Axis| cx.project.name_of(axis.entry);
        write(
            rect.right_bottom() + vec2(0.0, 11.0),
            Align2::RIGHT_CENTER,
            format!("{}, {} →", axis_name(&axes[0]), span(axes[0].range)),
        );
        let (up, up_range) = axes.get(1).map_or((name.to_owned(), range), |axis| (axis_name(axis), axis.range));
        write(rect.left_top() - vec2(0.0, 11.0), Align2::LEFT_CENTER, format!("↑ {up}, {}", span(up_range)));
        let across = now(axes[0].entry).map(|now| along(axes[0].range, now));
        if let [_, up] = axes {
            self.colours(ui, colors, range, |it| place(cell(it)));
            let scale = Rect::from_x_y_ranges(rect.right() + 8.0..=rect.right() + 16.0, rect.y_range());
            legend(ui, scale);
            write(scale.right_top() + vec2(4.0, 0.0), Align2::LEFT_TOP, Words::number(range.max));
            write(scale.right_bottom() + vec2(4.0, 0.0), Align2::LEFT_BOTTOM, Words::number(range.min));
            if let Some((x, y)) = across.zip(now(up.entry)) {
                painter.circle(place([x, along(up.range, y)]), 5.0, colors.running, Stroke::new(2.0, Color32::BLACK));
            }
        } else {
            let point =
                |it: usize| (place([cell(it)[0], along(range, self.samples[it].value)]), self.samples[it].is_default);
            for piece in Vec::from_iter((0..self.samples.len()).map(point)).chunk_by(|a, b| a.1 == b.1) {
                match piece[0] {
                    (_, true) => piece.iter().for_each(|(at, _)| _ = painter.circle_filled(*at, 1.5, colors.quiet)),
                    _ => _ = painter.line(piece.iter().map(|(at, _)| *at).collect(), Stroke::new(2.0, colors.rules)),
                }
            }
            across
                .into_iter()
                .for_each(|x| _ = painter.vline(place([x, 0.0]).x, rect.y_range(), (1.5, colors.running)));
        }
        if let Some(at) = response.hover_pos().filter(|at| rect.contains(*at)) {
            let off = |it: &usize| {
                if axes.len() > 1 { place(cell(*it)).distance(at) } else { (place(cell(*it)).x - at.x).abs() }
            };
            let nearest = (0..self.samples.len()).min_by(|a, b| off(a).total_cmp(&off(b))).unwrap_or(0);
            let inputs = axes.iter().zip(cell(nearest)).map(|(it, along)| {
                format!("{} {}", axis_name(it), Words::number(lerp(it.range.min..=it.range.max, along)))
            });
            let Sample { value, is_default } = self.samples[nearest];
            let default = if is_default { ", the default: no rule applies" } else { "" };
            response.on_hover_text_at_pointer(format!(
                "{}\n{name} {}{default}",
                inputs.collect::<Vec<_>>().join(", "),
                Words::number(value)
            ));
        }
        if self.samples.iter().any(|sample| sample.is_default) {
            form::help(ui, "Where it is dotted no rule applies, and the output is its default.");
        }
    }

    fn colours(&self, ui: &Ui, colors: &Palette, range: Range, place: impl Fn(usize) -> Pos2) {
        let (mut mesh, across) = (Mesh::default(), CELLS[0] as u32);
        for (cell, sample) in (0u32..).zip(self.samples.iter()) {
            mesh.colored_vertex(place(cell as usize), heat(along(range, sample.value)));
            if cell > across && cell % across != 0 {
                mesh.add_triangle(cell, cell - 1, cell - across);
                mesh.add_triangle(cell - 1, cell - across, cell - across - 1);
            }
        }
        for (cell, _) in self.samples.iter().enumerate().filter(|(_, sample)| sample.is_default) {
            mesh.add_colored_rect(Rect::from_center_size(place(cell), vec2(1.5, 1.5)), colors.wire);
        }
        ui.painter().add(mesh);
    }
}

fn legend(ui: &Ui, scale: Rect) {
    let mut mesh = Mesh::default();
    for stop in 0..=4u32 {
        let (y, color) = (lerp(scale.bottom()..=scale.top(), stop as f32 / 4.0), heat(stop as f32 / 4.0));
        [scale.left(), scale.right()].into_iter().for_each(|x| mesh.colored_vertex(pos2(x, y), color));
        if stop > 0 {
            mesh.add_triangle(2 * stop - 2, 2 * stop - 1, 2 * stop);
            mesh.add_triangle(2 * stop - 1, 2 * stop, 2 * stop + 1);
        }
    }
    ui.painter().add(mesh);
}
