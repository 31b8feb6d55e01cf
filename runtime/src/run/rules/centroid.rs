//! The exact centroid of clipped sets. Their outline is made of straight pieces, so nothing is sampled.

use alloc::vec::Vec;

use crate::format::rules::Curve;

/// Sets, each with the height at which it is clipped. The shape is all that lies under any of them.
pub(super) struct Shape<I>(pub I);

impl<'c, I: Iterator<Item = (&'c Curve, f64)> + Clone> Shape<I> {
    /// None if it has no area in the range. The vectors are room to work in.
    pub fn centroid(&self, range: (f32, f32), corners: &mut Vec<f64>, lines: &mut Vec<[f64; 2]>) -> Option<f32> {
        self.find_corners(range.0.into(), range.1.into(), corners);
        let (mut area, mut moment) = (0.0, 0.0);
        for (left, width) in corners.windows(2).map(|pair| (pair[0], pair[1] - pair[0])).filter(|it| it.1 > 0.0) {
            // Each set is straight here. It is measured away from the ends, where it may be upright.
            lines.clear();
            lines.extend(self.0.clone().map(|(curve, height)| {
                let [a, b] = [0.25, 0.75].map(|along| curve.at(left + width * along).min(height));
                [1.5 * a - 0.5 * b, 2.0 * (b - a)]
            }));
            each_highest(lines, |from, to, [start, slope]| {
                let ([x0, x1], [y0, y1]) =
                    ([from, to].map(|it| left + width * it), [from, to].map(|it| start + slope * it));
                area += (x1 - x0) * (y0 + y1) / 2.0;
                moment += (x1 - x0) * (y0 * (2.0 * x0 + x1) + y1 * (x0 + 2.0 * x1)) / 6.0;
            });
        }
        (area > 0.0).then(|| (moment / area) as f32)
    }

    /// In order: the ends of the range, and wherever a set bends or meets its clip.
    fn find_corners(&self, low: f64, high: f64, corners: &mut Vec<f64>) {
        corners.clear();
        corners.extend([low, high]);
        for (curve, height) in self.0.clone() {
            corners.extend(curve.0.iter().map(|[x, _]| f64::from(*x)));
            for piece in curve.0.windows(2) {
                let [[x0, y0], [x1, y1]] = [piece[0], piece[1]].map(|point| point.map(f64::from));
                corners.extend(((y0 < height) != (y1 < height)).then(|| x0 + (x1 - x0) * (height - y0) / (y1 - y0)));
            }
        }
        corners.retain(|corner| (low..=high).contains(corner));
        corners.sort_unstable_by(f64::total_cmp);
    }
}

/// Follows the highest of some lines, each a start and a slope, from 0 to 1. Only a steeper one can take over.
fn each_highest(lines: &[[f64; 2]], mut piece: impl FnMut(f64, f64, [f64; 2])) {
    let Some(mut top) = lines.iter().copied().max_by(|a, b| a[0].total_cmp(&b[0])) else { return };
    let mut from = 0.0;
    loop {
        let steeper = lines.iter().filter(|line| line[1] > top[1]);
        let crossings = steeper.map(|line| (((top[0] - line[0]) / (line[1] - top[1])).max(from), *line));
        let Some((to, next)) = crossings.filter(|(at, _)| *at < 1.0).min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return piece(from, 1.0, top);
        };
        piece(from, to, top);
        (from, top) = (to, next);
    }
}
