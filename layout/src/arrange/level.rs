//! The siblings of one container, as plain boxes to be laid out.

use std::collections::VecDeque;

use emath::Vec2;

#[derive(Default)]
pub(super) struct Level {
    pub sizes: Vec<Vec2>,
    /// In shown order, and never from a box to itself.
    pub edges: Vec<Edge>,
    /// Where reading begins.
    pub first: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: usize,
    pub to: usize,
    pub label: Vec2,
}

impl Level {
    /// The edges out of each box.
    pub fn outgoing(&self) -> Vec<Vec<Edge>> {
        let mut outgoing = vec![Vec::new(); self.sizes.len()];
        self.edges.iter().for_each(|edge| outgoing[edge.from].push(*edge));
        outgoing
    }

    /// Every box, each before those it leads to, except where a loop has to be cut.
    pub fn sorted(&self) -> Vec<usize> {
        let (count, outgoing) = (self.sizes.len(), self.outgoing());
        let mut waiting = vec![0_usize; count];
        self.edges.iter().for_each(|edge| waiting[edge.to] += 1);
        let mut ready: VecDeque<usize> =
            [self.first].into_iter().chain(0..count).filter(|it| waiting[*it] == 0).collect();
        let mut reached = VecDeque::from([self.first]);
        let mut rest = 0..count;
        let (mut sorted, mut done) = (Vec::new(), vec![false; count]);
        while let Some(node) = ready.pop_front().or_else(|| reached.pop_front()).or_else(|| rest.next()) {
            if std::mem::replace(&mut done[node], true) {
                continue;
            }
            sorted.push(node);
            for edge in &outgoing[node] {
                waiting[edge.to] -= 1;
                if waiting[edge.to] == 0 { &mut ready } else { &mut reached }.push_back(edge.to);
            }
        }
        sorted
    }
}
