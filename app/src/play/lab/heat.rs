//! The scene, lit where the runs went.

use egui::{Mesh, Sense, Ui, WidgetInfo, WidgetType, vec2};
use wits_lab::sweep::Layer;

use super::findings::Findings;
use crate::theme;
use crate::widgets::form;

pub fn show(ui: &mut Ui, findings: &mut Findings) {
    let (colors, runs) = (theme::colors(ui), findings.results.seeds.count());
    let heat = &findings.results.combinations[findings.view.combination].heat;
    let scene = findings.sweep.scene();
    let is_lit = |layer: &Layer| heat.hottest(*layer) > 0;
    let Some(mut layer) = findings.view.layer.into_iter().chain(Layer::ALL).find(is_lit) else { return };
    if form::dropdown(ui, "Heat map", &mut layer, Layer::ALL.into_iter().filter(is_lit).map(|it| (it, it.title()))) {
        findings.view.layer = Some(layer);
    }
    let (ground, counts) = (&scene.ground, heat.layer(layer));
    let metres = vec2(ground.width() as f32, ground.height() as f32);
    let scale = ((ui.available_size() - vec2(0.0, 40.0)).max(vec2(40.0, 40.0)) / metres).min_elem();
    let (rect, response) = ui.allocate_exact_size(metres * scale, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, format!("Heat map of {}", scene.name)));
    let mut mesh = Mesh::default();
    for (patch, color) in heat.patches(layer, ground, colors) {
        mesh.add_colored_rect((patch * scale).translate(rect.min.to_vec2()), color);
    }
    ui.painter().rect_filled(rect.expand(2.0), 3.0, colors.wall);
    ui.painter().add(mesh);
    if let Some(at) = response.hover_pos().map(|at| (at - rect.min) / scale / heat.metres) {
        let count = counts[(at.y as usize).min(heat.rows - 1) * heat.columns + (at.x as usize).min(heat.columns - 1)];
        response.on_hover_text_at_pointer(layer.in_a_run(count, runs));
    }
    form::help(
        ui,
        &format!("The hottest square has {}.", layer.in_a_run(heat.hottest(layer), runs).replace(' ', "\u{a0}")),
    );
}
