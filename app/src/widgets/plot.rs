//! What the editor's plots have in common.

use egui_plot::{GridInput, GridMark, Plot};
use wits_lab::stats::round_step;

/// A plot that the pointer neither moves nor zooms.
pub fn still(plot: Plot) -> Plot {
    let plot = plot.y_axis_formatter(|mark, _| wits_sandbox::Words::number(mark.value as f32));
    plot.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false)
}

/// At round numbers, and no more than about so many.
pub fn marks(GridInput { bounds: (low, high), .. }: GridInput, most: f64) -> Vec<GridMark> {
    let step_size = round_step(((high - low) / most).max(1e-6));
    let values = (0..=8).map(|nth| ((low / step_size).ceil() + f64::from(nth)) * step_size);
    values.take_while(|value| *value <= high).map(|value| GridMark { value, step_size }).collect()
}
