//! The words on a link.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use crate::fonts::Style;

const PADDING: f32 = 8.0;
const LINE_HEIGHT: f32 = 15.0;
const RANK_WIDTH: f32 = 17.0;
const WRAP_WIDTH: f32 = 210.0;
const MOST_LINES: usize = 3;
/// Of the longest figure, such as "seen 68% (1234)".
const FIGURE_WIDTH: f32 = 90.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub rect: Rect,
    /// When the link is taken, wrapped; then its remarks.
    pub lines: Vec<String>,
    /// How many of the lines come before the remarks.
    pub main_lines: usize,
    /// What it has room for under its lines. Only a way out of a chance node has any, and only during a run.
    pub figures: &'static [Tally],
    /// Its turn among its rivals, from 1.
    pub rank: Option<usize>,
    /// The point of the link to tie it to, when there was no room on the link itself.
    pub tether: Option<Pos2>,
    /// From the middle of a straight link to where it would best stand, to leave room for its neighbours' labels.
    pub(crate) lean: Vec2,
}

/// A figure about a way out of a chance node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    /// Its share of the weights, as they work out now.
    Set,
    /// That share, with what rewards have taught.
    Learned,
    /// Its share of the draws so far.
    Seen,
}

impl Tally {
    /// Plain weights are written as shares already.
    pub(crate) fn all(is_plain: bool, learns: bool) -> &'static [Self] {
        match (is_plain, learns) {
            (true, false) => &[Self::Seen],
            (true, true) => &[Self::Learned, Self::Seen],
            (false, false) => &[Self::Set, Self::Seen],
            (false, true) => &[Self::Set, Self::Learned, Self::Seen],
        }
    }
}

impl Label {
    pub(crate) fn new(text: &str, remarks: &[String], rank: Option<usize>) -> Self {
        let mut lines = wrapped(text);
        let main_lines = lines.len();
        lines.extend(remarks.iter().map(|remark| Style::Code.fitted(remark, WRAP_WIDTH)));
        Self::sized(lines, main_lines, &[], rank)
    }

    pub(crate) fn add_remark(&mut self, remark: &str) {
        self.lines.push(Style::Code.fitted(remark, WRAP_WIDTH));
        *self = Self::sized(std::mem::take(&mut self.lines), self.main_lines, self.figures, self.rank);
    }

    pub(crate) fn make_room_for(&mut self, figures: &'static [Tally]) {
        if figures != self.figures {
            let lines = std::mem::take(&mut self.lines);
            *self = Self { lean: self.lean, ..Self::sized(lines, self.main_lines, figures, self.rank) };
        }
    }

    fn sized(lines: Vec<String>, main_lines: usize, figures: &'static [Tally], rank: Option<usize>) -> Self {
        let least = if figures.is_empty() { 8.0 } else { FIGURE_WIDTH };
        let widest = lines.iter().map(|line| Style::Code.width(line)).fold(least, f32::max);
        let width = widest + 2.0 * PADDING + rank.map_or(0.0, |_| RANK_WIDTH);
        let size = vec2((width / 2.0).ceil() * 2.0, (lines.len() + figures.len()) as f32 * LINE_HEIGHT + 5.0);
        Self {
            rect: Rect::from_min_size(Pos2::ZERO, size),
            lines,
            main_lines,
            figures,
            rank,
            tether: None,
            lean: Vec2::ZERO,
        }
    }

    pub(crate) fn size(&self) -> Vec2 {
        self.rect.size()
    }

    /// Where a line begins, at the middle of its height.
    pub fn line_start(&self, line: usize) -> Pos2 {
        let indent = PADDING + self.rank.map_or(0.0, |_| RANK_WIDTH);
        pos2(self.rect.left() + indent, self.rect.top() + 10.0 + line as f32 * LINE_HEIGHT)
    }

    pub fn rank_centre(&self) -> Pos2 {
        self.rect.min + vec2(11.0, 10.0)
    }
}

fn wrapped(text: &str) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split_whitespace() {
        let is_last = lines.len() == MOST_LINES;
        match lines.last_mut() {
            Some(line) if line.is_empty() => line.push_str(word),
            Some(line) if is_last || Style::Code.width(line) + Style::Code.width(word) < WRAP_WIDTH => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.iter().map(|line| Style::Code.fitted(line, WRAP_WIDTH + 30.0)).collect()
}
