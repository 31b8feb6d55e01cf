//! Packs boxes that no arrow joins, such as the regions of a parallel state, into rows in their shown order.

use emath::{Pos2, Rect, Vec2, pos2};

const GAP: f32 = 24.0;
/// How many widths of row are tried.
const TRIES: usize = 24;

/// The centres of the boxes, in the rows that `reach` finds smallest.
pub(super) fn centres(sizes: &[Vec2], reach: impl Fn(&[Pos2]) -> f32) -> Vec<Pos2> {
    let whole: f32 = sizes.iter().map(|size| size.x + GAP).sum();
    let widths = (1..=sizes.len().min(TRIES)).map(|rows| whole / rows as f32);
    widths.map(|width| rows(sizes, width)).min_by(|a, b| reach(a).total_cmp(&reach(b))).unwrap_or_default()
}

/// A box that begins within `width` stays in its row.
fn rows(sizes: &[Vec2], width: f32) -> Vec<Pos2> {
    let (mut corner, mut bottom) = (Pos2::ZERO, 0.0_f32);
    let centre = |size: &Vec2| {
        if corner.x > 0.0 && corner.x + size.x / 2.0 > width {
            corner = pos2(0.0, bottom + GAP);
        }
        let rect = Rect::from_min_size(corner, *size);
        (corner.x, bottom) = (rect.right() + GAP, bottom.max(rect.bottom()));
        rect.center()
    };
    sizes.iter().map(centre).collect()
}
