//! Folds a layout that is one long strip into columns, which run down and up by turns.

use emath::{Pos2, Rangef, Rect, pos2};

use super::level::Level;

/// A strip shorter than this is read by scrolling a little.
const LEAST_HEIGHT: f32 = 1300.0;
/// Room between columns for the arrows that run along and between them.
const COLUMN_GAP: f32 = 200.0;

/// `shape` is the width wanted for each unit of height. A layout near enough to it is left as it is.
pub(super) fn centres(level: &Level, mut centres: Vec<Pos2>, shape: f32) -> Vec<Pos2> {
    let rects: Vec<Rect> =
        centres.iter().zip(&level.sizes).map(|(at, size)| Rect::from_center_size(*at, *size)).collect();
    let whole = rects.iter().copied().fold(Rect::NOTHING, Rect::union);
    let count = (shape * whole.height() / (whole.width() + COLUMN_GAP)).sqrt().round();
    if whole.height() < LEAST_HEIGHT || count < 2.0 {
        return centres;
    }
    let (mut left, mut edge) = (0.0, 0.0);
    for (turn, column) in columns(&rects, whole.height() / count).iter().enumerate() {
        let bounds = column.iter().map(|node| rects[*node]).fold(Rect::NOTHING, Rect::union);
        let way = if turn % 2 == 0 { 1.0 } else { -1.0 };
        for &node in column {
            let along = centres[node] - bounds.min;
            centres[node] = pos2(left + along.x, edge + way * along.y);
        }
        left += bounds.width() + COLUMN_GAP;
        edge += way * bounds.height();
    }
    centres
}

/// Cuts the boxes into runs of about this height, only where no box is in the way.
fn columns(rects: &[Rect], height: f32) -> Vec<Vec<usize>> {
    let mut order: Vec<usize> = (0..rects.len()).collect();
    order.sort_by(|a, b| rects[*a].top().total_cmp(&rects[*b].top()));
    let mut columns: Vec<(Rangef, Vec<usize>)> = Vec::new();
    for node in order {
        let rect = rects[node];
        match columns.last_mut() {
            Some((span, column)) if rect.top() < span.max || rect.center().y < span.min + height => {
                span.max = span.max.max(rect.bottom());
                column.push(node);
            }
            _ => columns.push((rect.y_range(), vec![node])),
        }
    }
    columns.into_iter().map(|(_, column)| column).collect()
}
