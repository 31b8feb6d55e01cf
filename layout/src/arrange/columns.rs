//! Lays out a graph in columns from left to right. The nodes that keep their shown order are called rules here.

use emath::{Pos2, Vec2, pos2, vec2};

use super::level::Level;
use crate::{Caption, Flow, Node, Shape};

pub(crate) const GAP: f32 = 28.0;
/// Between columns, and between the cards of one.
const GAPS: Vec2 = vec2(64.0, GAP);
const LAYER_GAPS: Vec2 = vec2(150.0, 12.0);

pub(super) fn centres(level: &Level, nodes: &[&Node], flow: Flow) -> Vec<Pos2> {
    let gaps = if flow == Flow::Layers { LAYER_GAPS } else { GAPS };
    let is_rule: &Vec<bool> = &nodes.iter().map(|node| node.keeps_order).collect();
    let count = level.sizes.len();
    let (mut inputs, mut outputs) = (vec![Vec::new(); count], vec![Vec::new(); count]);
    for edge in &level.edges {
        inputs[edge.to].push(edge.from);
        outputs[edge.from].push(edge.to);
    }
    let lanes: Option<Vec<usize>> = nodes.iter().map(|node| node.lane).collect();
    let lanes = lanes.unwrap_or_else(|| ranks(level, &inputs, is_rule));
    let mut columns = vec![Vec::new(); lanes.iter().max().map_or(0, |last| last + 1)];
    lanes.into_iter().enumerate().for_each(|(node, lane)| columns[lane].push(node));

    // Rules keep their shown order, and everything else sorts itself by the rules that it is wired to.
    let mut ys: Vec<f32> = (0..count).map(|node| node as f32).collect();
    let mean =
        |ys: &[f32], of: &[usize]| (!of.is_empty()).then(|| of.iter().map(|it| ys[*it]).sum::<f32>() / of.len() as f32);
    for &node in columns.iter().rev().flatten().filter(|node| !is_rule[**node]) {
        let concluders: Vec<usize> = inputs[node].iter().copied().filter(|input| is_rule[*input]).collect();
        ys[node] = mean(&ys, &concluders).or(mean(&ys, &outputs[node])).unwrap_or(count as f32);
    }
    columns.iter_mut().for_each(|column| column.sort_by(|a, b| ys[*a].total_cmp(&ys[*b])));

    ys.fill(0.0);
    for round in 0..5 {
        let neighbours = if round % 2 == 0 { &inputs } else { &outputs };
        for step in 0..columns.len() {
            let column = &columns[if round % 2 == 0 { step } else { columns.len() - 1 - step }];
            let wishes: Vec<f32> =
                column.iter().map(|node| mean(&ys, &neighbours[*node]).unwrap_or(ys[*node])).collect();
            stack(level, column, &wishes, gaps.y, &mut ys);
        }
    }

    // What has no input lines up with what it feeds, and what has no wire at all closes up to its neighbour.
    for column in &columns {
        let mut wishes: Vec<f32> = Vec::new();
        for &node in column {
            let wish = if inputs[node].is_empty() { mean(&ys, &outputs[node]) } else { Some(ys[node]) };
            let above = wishes
                .len()
                .checked_sub(1)
                .map(|above| wishes[above] + (level.sizes[column[above]].y + level.sizes[node].y) / 2.0 + gaps.y);
            wishes.push(wish.or(above).unwrap_or(ys[node]));
        }
        stack(level, column, &wishes, gaps.y, &mut ys);
    }

    let (mut centres, mut left) = (vec![Pos2::ZERO; count], 0.0);
    for column in columns.iter().filter(|column| !column.is_empty()) {
        column.iter().for_each(|node| centres[*node] = pos2(left + level.sizes[*node].x / 2.0, ys[*node]));
        left += column.iter().map(|node| level.sizes[*node].x).fold(0.0, f32::max) + gaps.x;
    }
    centres
}

/// Each node stands to the right of all that feed it. Rules that follow from no other rule share a column.
fn ranks(level: &Level, inputs: &[Vec<usize>], is_rule: &[bool]) -> Vec<usize> {
    let sorted = level.sorted();
    let (mut ranks, mut derived, mut floor) = (vec![0; sorted.len()], vec![false; sorted.len()], 0);
    for _ in 0..2 {
        for &node in &sorted {
            derived[node] = inputs[node].iter().any(|input| is_rule[*input] || derived[*input]);
            let least = if is_rule[node] { floor } else { 0 };
            ranks[node] = inputs[node].iter().map(|input| ranks[*input] + 1).fold(least, usize::max);
            if is_rule[node] && !derived[node] {
                floor = floor.max(ranks[node]);
            }
        }
    }
    ranks
}

/// Stands a column's nodes in order and apart, as near to their wishes as can be: those that collide move as one.
fn stack(level: &Level, column: &[usize], wishes: &[f32], gap: f32, ys: &mut [f32]) {
    let (mut offsets, mut bottom) = (Vec::new(), 0.0);
    let mut runs: Vec<(f32, usize)> = Vec::new();
    for (node, wish) in column.iter().zip(wishes) {
        let offset = bottom + level.sizes[*node].y / 2.0;
        bottom += level.sizes[*node].y + gap;
        offsets.push(offset);
        let (mut top, mut length) = (wish - offset, 1);
        while let Some((above, more)) = runs.pop_if(|(above, _)| *above > top) {
            top = (top * length as f32 + above * more as f32) / (length + more) as f32;
            length += more;
        }
        runs.push((top, length));
    }
    let tops = runs.into_iter().flat_map(|(top, length)| std::iter::repeat_n(top, length));
    column.iter().zip(tops.zip(offsets)).for_each(|(node, (top, offset))| ys[*node] = top + offset);
}

/// A word over each column of cards that are all of one sort.
pub(crate) fn captions(nodes: &[Node]) -> Vec<Caption> {
    let top = nodes.iter().map(|node| node.rect.top()).fold(f32::INFINITY, f32::min);
    let mut nodes: Vec<&Node> = nodes.iter().filter(|node| node.column.is_some()).collect();
    nodes.sort_by(|a, b| a.rect.left().total_cmp(&b.rect.left()));
    let mut last = None;
    let caption = |column: &[&Node]| {
        let text = column[0].column.filter(|_| column.iter().all(|node| node.column == column[0].column))?;
        // Columns of cards that were told where to stand make one block, under one word.
        let is_in_block = column[0].lane.is_some() && column[0].shape != Shape::Disc;
        let is_repeated = last.replace(text) == Some(text) && is_in_block;
        (!is_repeated).then(|| Caption { text, at: pos2(column[0].rect.left(), top - 30.0) })
    };
    nodes.chunk_by(|a, b| b.rect.left() < a.rect.right()).filter_map(caption).collect()
}
