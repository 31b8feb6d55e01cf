//! Picking the colour of a part.

use egui::{Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use wits_model::{Tint, capitalised};

use crate::theme::{self, size};

/// A row of colours to pick from, with a ring around the present one if there is just one. Gives what was clicked.
pub fn swatches(ui: &mut Ui, present: Option<Option<Tint>>) -> Option<Option<Tint>> {
    let (colors, mut picked) = (theme::colors(ui), None);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for tint in [None].into_iter().chain(Tint::ALL.map(Some)) {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(size::ROW), Sense::click());
            let label = tint.map_or("No colour".to_owned(), |tint| capitalised(tint.noun()));
            response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, present == Some(tint), &label));
            let (painter, centre) = (ui.painter(), rect.center());
            painter.circle_filled(centre, 8.0, colors.washed(colors.border, tint, 1.0));
            if tint.is_none() {
                painter
                    .line_segment([centre + vec2(-5.0, 5.0), centre + vec2(5.0, -5.0)], Stroke::new(1.5, colors.quiet));
            }
            if present == Some(tint) || response.hovered() || response.has_focus() {
                painter.circle_stroke(
                    centre,
                    11.0,
                    Stroke::new(1.5, if present == Some(tint) { colors.text } else { colors.wire }),
                );
            }
            picked = response.on_hover_text(label).clicked().then_some(tint).or(picked);
        }
    });
    picked
}
