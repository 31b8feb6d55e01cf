//! A route as a line that can be measured along.

use glam::Vec2;
use wits_model::scene::{Ground, Route};

use super::terrain::within;
use crate::least;

/// The straight pieces that stand for the curve between two points of a spline.
const PIECES: usize = 8;

#[derive(Debug, PartialEq)]
pub struct Track {
    /// Never empty. A loop ends with its first point again.
    pub line: Vec<Vec2>,
    /// How far along each point of the line is.
    lengths: Vec<f32>,
    pub looped: bool,
    /// The pieces from one of the route's own points to the next.
    pub(crate) pieces: usize,
}

impl Track {
    /// None for a route with no points.
    pub fn of(route: &Route, ground: &Ground) -> Option<Self> {
        let points: Vec<Vec2> = route.points.iter().map(|point| within(ground, *point)).collect();
        let (last, count) = (points.len().checked_sub(1)?, points.len());
        let (legs, pieces) = (if route.looped { count } else { last }, if route.smooth { PIECES } else { 1 });
        let point = |index: usize| points[if route.looped { index % count } else { index.min(last) }];
        let before = |leg: usize| if route.looped { leg + last } else { leg.saturating_sub(1) };
        let mut line = Vec::new();
        for leg in 0..legs {
            let around = [before(leg), leg, leg + 1, leg + 2].map(point);
            line.extend((0..pieces).map(|piece| on_spline(around, piece as f32 / pieces as f32)));
        }
        line.push(point(legs));
        let mut lengths = vec![0.0];
        line.windows(2).enumerate().for_each(|(index, ends)| lengths.push(lengths[index] + ends[0].distance(ends[1])));
        Some(Self { line, lengths, looped: route.looped, pieces })
    }

    pub fn length(&self) -> f32 {
        self.lengths[self.lengths.len() - 1]
    }

    /// The point that a patrol is heading for after this many pieces. A route with ends is walked there and back.
    pub(crate) fn stop(&self, passed: usize) -> Vec2 {
        let last = self.line.len() - 1;
        let index = passed % if self.looped { last } else { 2 * last }.max(1);
        self.line[if index > last { 2 * last - index } else { index }]
    }

    /// The point this far along, and the direction there. A loop goes round again, and any other stops at its ends.
    pub(crate) fn at(&self, along: f32) -> (Vec2, Vec2) {
        let length = self.length();
        if length <= 0.0 {
            return (self.line[0], Vec2::X);
        }
        let along = if self.looped { along.rem_euclid(length) } else { along.clamp(0.0, length) };
        let piece = self.lengths.partition_point(|it| *it <= along).clamp(1, self.line.len() - 1) - 1;
        let way = (self.line[piece + 1] - self.line[piece]).normalize_or(Vec2::X);
        (self.line[piece] + way * (along - self.lengths[piece]), way)
    }

    /// How far along a body is. One that has come some way is looked for just ahead of there, so that a track may cross
    /// itself. One that starts just before a loop's first point is a little below zero.
    pub(crate) fn progress(&self, at: Vec2, so_far: Option<f32>) -> f32 {
        let Some(so_far) = so_far else {
            let on_piece = |piece: usize| {
                let (from, way) = self.at(self.lengths[piece]);
                self.lengths[piece] + (at - from).dot(way).clamp(0.0, self.lengths[piece + 1] - self.lengths[piece])
            };
            let along = least((0..self.line.len() - 1).map(on_piece), |it| self.at(*it).0.distance(at)).unwrap_or(0.0);
            return if self.looped && along > self.length() * 0.75 { along - self.length() } else { along };
        };
        let ahead = (0..8).map(|step| so_far + step as f32 * 0.4).filter(|it| *it - so_far < self.length() / 2.0);
        let rough = least(ahead, |it| self.at(*it).0.distance_squared(at)).unwrap_or(so_far);
        let (point, way) = self.at(rough);
        let along = (rough + (at - point).dot(way).clamp(-0.2, 0.2)).max(so_far);
        if self.looped { along } else { along.min(self.length()) }
    }
}

/// Catmull-Rom, between the middle two.
fn on_spline([a, b, c, d]: [Vec2; 4], t: f32) -> Vec2 {
    b + ((c - a) + ((2.0 * a - 5.0 * b + 4.0 * c - d) + (3.0 * (b - c) + d - a) * t) * t) * t / 2.0
}
