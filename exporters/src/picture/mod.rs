//! A graph as a picture, for a design document. A graph with errors can be drawn too. So can maps of a scene.

mod dot;
mod maps;
mod svg;

pub use dot::dot;
pub use maps::{Map, maps};
pub use svg::svg;
pub use wits_layout::Palette;

/// Such as `#1b1e25`, with any transparency left out.
fn hex(color: ecolor::Color32) -> String {
    let [red, green, blue, _] = color.to_srgba_unmultiplied();
    format!("#{red:02x}{green:02x}{blue:02x}")
}
