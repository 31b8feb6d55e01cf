//! Lays out a tree from the top down, with branches in their shown order. Any other graph is cut down to a tree first.

use std::collections::VecDeque;

use emath::{Pos2, Rangef, pos2};

use super::level::Level;

const GAP: f32 = 32.0;
const ROW_GAP: f32 = 60.0;

/// How far a subtree reaches to either side of its top, row by row.
#[derive(Default)]
struct Contour {
    rows: VecDeque<Rangef>,
    /// To be added to every row. It saves rewriting a long chain at each of its links.
    shift: f32,
}

pub(super) fn centres(level: &Level) -> Vec<Pos2> {
    let (count, sorted, outgoing) = (level.sizes.len(), level.sorted(), level.outgoing());
    // A box that several lead to hangs from the deepest of them.
    let (mut parents, mut depths, mut done) = (vec![None; count], vec![0; count], vec![false; count]);
    let mut widths: Vec<f32> = level.sizes.iter().map(|size| size.x).collect();
    let (mut heights, mut gaps) = (vec![0.0_f32; count], vec![0.0_f32; count]);
    for &node in &sorted {
        done[node] = true;
        let depth = depths[node];
        heights[depth] = heights[depth].max(level.sizes[node].y);
        for edge in outgoing[node].iter().filter(|edge| !done[edge.to]) {
            widths[edge.to] = widths[edge.to].max(edge.label.x);
            let lanes = outgoing[node].len().saturating_sub(2).min(16) / 2;
            gaps[depth] = gaps[depth].max(edge.label.y + 14.0 * lanes as f32);
            if depths[edge.to] <= depth {
                (parents[edge.to], depths[edge.to]) = (Some(node), depth + 1);
            }
        }
    }

    let mut contours: Vec<Option<Contour>> = (0..count).map(|_| None).collect();
    let mut xs = vec![0.0; count];
    for &node in sorted.iter().rev() {
        let children = outgoing[node].iter().map(|edge| edge.to).filter(|child| parents[*child] == Some(node));
        let mut contour = side_by_side(children, &mut contours, &mut xs);
        contour.rows.push_front(Rangef::point(-contour.shift).expand(widths[node] / 2.0));
        contours[node] = Some(contour);
    }
    side_by_side(sorted.iter().copied().filter(|node| parents[*node].is_none()), &mut contours, &mut xs);

    let mut tops = vec![0.0; count + 1];
    (0..count).for_each(|row| tops[row + 1] = tops[row] + heights[row] + gaps[row] + ROW_GAP);
    for &node in &sorted {
        xs[node] += parents[node].map_or(0.0, |parent| xs[parent]);
    }
    (0..count).map(|node| pos2(xs[node], tops[depths[node]] + level.sizes[node].y / 2.0)).collect()
}

/// Packs subtrees from left to right around zero, notes where each stands, and gives their joint contour.
fn side_by_side(tops: impl Iterator<Item = usize>, contours: &mut [Option<Contour>], xs: &mut [f32]) -> Contour {
    let (mut joint, mut packed) = (Contour::default(), Vec::new());
    for top in tops {
        let Some(mut next) = contours[top].take() else { continue };
        let clearances = joint.rows.iter().zip(&next.rows).map(|(left, right)| left.max - right.min);
        xs[top] = clearances.reduce(f32::max).map_or(0.0, |most| most + joint.shift - next.shift + GAP);
        next.shift += xs[top];
        if next.rows.len() > joint.rows.len() {
            std::mem::swap(&mut joint, &mut next);
        }
        let shift = next.shift - joint.shift;
        for (row, other) in joint.rows.iter_mut().zip(&next.rows) {
            *row = Rangef::new(row.min.min(other.min + shift), row.max.max(other.max + shift));
        }
        packed.push(top);
    }
    let middle = packed.last().map_or(0.0, |last| xs[*last] / 2.0);
    packed.into_iter().for_each(|top| xs[top] -= middle);
    joint.shift -= middle;
    joint
}
