//! Between a graph's whole-number places and the points of a drawing.

use emath::Pos2;
use wits_model::Place;

pub fn point_at(place: Place) -> Pos2 {
    /// Further out than this, `f32` loses whole points.
    const FARTHEST: i32 = 8_000_000;
    [place.x, place.y].map(|along| along.clamp(-FARTHEST, FARTHEST) as f32).into()
}

/// The place of a card whose corner is at this point.
pub fn place_at(corner: Pos2) -> Place {
    Place { x: corner.x.round() as i32, y: corner.y.round() as i32 }
}
