//! Notes and comment boxes, with their words wrapped.

use emath::{Pos2, Rect, pos2, vec2};
use wits_model::{Comment, Id, Tint};

use crate::fonts::Style;
use crate::{place_at, point_at};

const PADDING: f32 = 12.0;
const LINE_HEIGHT: f32 = 18.0;
/// The least and greatest sides, in canvas points.
const SIDES: [u32; 2] = [72, 100_000];

#[derive(Clone, Debug, PartialEq)]
pub struct Sticky {
    pub id: Id,
    pub rect: Rect,
    pub lines: Vec<String>,
    pub is_box: bool,
    pub tint: Option<Tint>,
}

impl Sticky {
    pub fn of(comment: &Comment) -> Self {
        let side = |length: u32| length.clamp(SIDES[0], SIDES[1]) as f32;
        let (width, is_box) = (side(comment.width), comment.height.is_some());
        let style = style_of(is_box);
        let lines: Vec<String> =
            comment.text.split('\n').flat_map(|line| wrapped(line, style, width - 2.0 * PADDING)).collect();
        let height = (lines.len() as f32 * LINE_HEIGHT + 2.0 * PADDING - 4.0).max(comment.height.map_or(0.0, side));
        Self {
            id: comment.id,
            rect: Rect::from_min_size(point_at(comment.at), vec2(width, height)),
            lines,
            is_box,
            tint: comment.tint,
        }
    }

    pub fn style(&self) -> Style {
        style_of(self.is_box)
    }

    /// The part that holds the words, by which it is moved.
    pub fn head(&self) -> Rect {
        self.rect.with_max_y(self.rect.top() + self.lines.len() as f32 * LINE_HEIGHT + 2.0 * PADDING - 4.0)
    }

    /// Where a line begins, at the middle of its height.
    pub fn line_start(&self, line: usize) -> Pos2 {
        pos2(self.rect.left() + PADDING, self.rect.top() + PADDING + 7.0 + line as f32 * LINE_HEIGHT)
    }

    /// The outline that would hold these cards under its words.
    pub fn around(&self, cards: Rect) -> Rect {
        cards.expand(20.0).with_min_y(cards.top() - self.head().height() - 4.0)
    }
}

fn style_of(is_box: bool) -> Style {
    if is_box { Style::Title } else { Style::Prose }
}

/// Breaks at spaces where it can, and otherwise between any two letters.
fn wrapped(text: &str, style: Style, most: f32) -> Vec<String> {
    let (mut lines, mut line, mut width) = (Vec::new(), String::new(), 0.0);
    for letter in text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }) {
        let advance = style.width(letter.encode_utf8(&mut [0; 4]));
        if width + advance > most && letter != ' ' && !line.is_empty() {
            let rest = line.rfind(' ').map(|space| line.split_off(space + 1)).unwrap_or_default();
            width = style.width(&rest);
            lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
        }
        line.push(letter);
        width += advance;
    }
    lines.push(line);
    lines
}

/// A comment with this outline. A note takes only the corner and the width.
pub fn fitted(comment: &Comment, rect: Rect) -> Comment {
    let height = comment.height.map(|_| rect.height().round() as u32);
    Comment { at: place_at(rect.min), width: rect.width().round() as u32, height, ..comment.clone() }
}
