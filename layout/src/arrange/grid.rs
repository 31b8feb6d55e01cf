//! Lays a few boxes out in rows and columns, with those that are joined side by side. Ranks would put a cycle of states
//! in one long strip.

use emath::{Pos2, pos2};

use super::level::Level;

/// The search tries every swap of two cells, so it is for few boxes.
pub(super) const MOST: usize = 12;
/// The least room between two columns, and between two rows.
const GAPS: [f32; 2] = [96.0, 84.0];
/// The room for each further arrow that runs through a gap.
const LANE: f32 = 12.0;

struct Grid<'a> {
    level: &'a Level,
    columns: usize,
    /// The cell of each box, and after them the empty cells.
    cells: Vec<usize>,
}

/// The best arrangement that was found in this many columns.
pub(super) fn centres(level: &Level, columns: usize) -> Vec<Pos2> {
    let (sorted, count) = (level.sorted(), level.sizes.len().next_multiple_of(columns));
    let from_start = |shift: usize| {
        let mut cells: Vec<usize> = (0..count).map(|turn| (turn + shift) % count).collect();
        sorted.iter().enumerate().for_each(|(turn, node)| cells[*node] = (turn + shift) % count);
        Grid { level, columns, cells }.improved()
    };
    (0..count).map(from_start).min_by_key(Grid::cost).map(|grid| grid.centres()).unwrap_or_default()
}

impl Grid<'_> {
    /// A box's column and row.
    fn place(&self, node: usize) -> [usize; 2] {
        [self.cells[node] % self.columns, self.cells[node] / self.columns]
    }

    /// Counts the length of arrows, their corners, the boxes in their way, and how far the first box is from the corner.
    fn cost(&self) -> usize {
        let arrows = self.level.edges.iter().map(|edge| {
            let (from, to) = (self.place(edge.from), self.place(edge.to));
            let [across, down] = [0, 1].map(|axis| from[axis].abs_diff(to[axis]));
            let is_between = |node: &usize| {
                let at = self.place(*node);
                (0..2).all(|axis| (from[axis].min(to[axis])..=from[axis].max(to[axis])).contains(&at[axis]))
            };
            let in_the_way = || (0..self.level.sizes.len()).filter(is_between).count() - 2;
            2 * (across + down) + if across > 0 && down > 0 { 1 } else { 3 * in_the_way() }
        });
        arrows.sum::<usize>() + 3 * self.place(self.level.first).iter().sum::<usize>()
    }

    fn improved(mut self) -> Self {
        let (mut cost, mut before) = (self.cost(), usize::MAX);
        while cost < std::mem::replace(&mut before, cost) {
            for (one, other) in (0..self.cells.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
                self.cells.swap(one, other);
                match self.cost() {
                    less if less < cost => cost = less,
                    _ => self.cells.swap(one, other),
                }
            }
        }
        self
    }

    fn centres(&self) -> Vec<Pos2> {
        let [xs, ys] = [0, 1].map(|axis| self.middles(axis));
        (0..self.level.sizes.len())
            .map(|node| self.place(node))
            .map(|[column, row]| pos2(xs[column], ys[row]))
            .collect()
    }

    /// The middle of each column, or of each row.
    fn middles(&self, axis: usize) -> Vec<f32> {
        let mut edge = 0.0;
        let middle = |line: usize| {
            let boxes = self.level.sizes.iter().enumerate().filter(|(node, _)| self.place(*node)[axis] == line);
            let breadth = boxes.map(|(_, size)| size[axis]).fold(0.0, f32::max);
            let is_before = |node: usize| self.place(node)[axis] <= line;
            let crossing = self.level.edges.iter().filter(|it| is_before(it.from) != is_before(it.to));
            let labels = crossing.clone().map(|it| it.label[axis] + 48.0).fold(GAPS[axis], f32::max);
            let middle = edge + breadth / 2.0;
            edge += breadth + labels + LANE * crossing.count().saturating_sub(2) as f32;
            middle
        };
        (0..[self.columns, self.cells.len() / self.columns][axis]).map(middle).collect()
    }
}
