//! Notes and comment boxes.

use egui::{Align2, vec2};
use wits_layout::Sticky;

use super::Picture;
use crate::canvas::hit::Hit;
use crate::theme;

impl Picture<'_> {
    pub(super) fn sticky(&self, sticky: &Sticky) {
        let (pen, colors, rect) = (self.pen, self.pen.colors, sticky.rect);
        let (fill, border) = colors.sticky(sticky);
        let is_selected = self.selected.contains(&sticky.id);
        pen.rect(rect, 6.0, fill, if is_selected { pen.stroke(2.0, colors.selected) } else { pen.stroke(1.0, border) });
        let size = sticky.style().size();
        for (position, line) in sticky.lines.iter().enumerate() {
            let font = if sticky.is_box { theme::bold(size) } else { theme::sans(size) };
            match pen.can_write(size) {
                true => pen.text(sticky.line_start(position), Align2::LEFT_CENTER, line, font, colors.text),
                false => pen.greek(sticky.line_start(position), line, sticky.style(), colors.quiet),
            }
        }
        if is_selected || matches!(self.hover, Hit::Comment(id) | Hit::Corner(id) if id == sticky.id) {
            for length in [6.0, 11.0] {
                let corner = rect.max - vec2(3.0, 3.0);
                pen.line(
                    &[corner - vec2(length, 0.0), corner - vec2(0.0, length)],
                    pen.stroke(1.0, colors.quiet),
                    false,
                );
            }
        }
    }
}
