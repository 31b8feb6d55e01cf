//! The fonts that every picture of a graph is measured with and drawn in.

use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

/// Inter Regular.
pub const SANS: &[u8] = include_bytes!("../fonts/Inter-Regular.otf");
/// Inter SemiBold.
pub const SANS_BOLD: &[u8] = include_bytes!("../fonts/Inter-SemiBold.otf");
/// JetBrains Mono Regular.
pub const MONO: &[u8] = include_bytes!("../fonts/JetBrainsMono-Regular.ttf");

/// The ways that text is set in a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// In [`SANS_BOLD`].
    Title,
    /// In [`SANS`].
    Prose,
    /// In [`MONO`].
    Code,
}

impl Style {
    /// The size of the em, in canvas points.
    pub fn size(self) -> f32 {
        match self {
            Self::Title => 14.0,
            Self::Prose => 13.0,
            Self::Code => 11.5,
        }
    }

    pub fn width(self, text: &str) -> f32 {
        static TITLE: LazyLock<Face> = LazyLock::new(|| Face::new(SANS_BOLD));
        static PROSE: LazyLock<Face> = LazyLock::new(|| Face::new(SANS));
        static CODE: LazyLock<Face> = LazyLock::new(|| Face::new(MONO));
        let face = match self {
            Self::Title => &TITLE,
            Self::Prose => &PROSE,
            Self::Code => &CODE,
        };
        text.chars().map(|letter| face.advance(letter)).sum::<f32>() * self.size()
    }

    /// The text on one line, cut short with an ellipsis where it is wider than `most`.
    pub fn fitted(self, text: &str, most: f32) -> String {
        let mut fitted = String::new();
        let mut width = 0.0;
        for letter in text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }) {
            width += self.width(letter.encode_utf8(&mut [0; 4]));
            if width > most {
                fitted.pop();
                fitted.push('…');
                break;
            }
            fitted.push(letter);
        }
        fitted
    }
}

struct Face {
    font: FontRef<'static>,
    ascii: [f32; 128],
}

impl Face {
    fn new(bytes: &'static [u8]) -> Self {
        let font = FontRef::new(bytes).expect("the built-in fonts are valid");
        Self { ascii: std::array::from_fn(|code| look_up(&font, char::from(code as u8))), font }
    }

    fn advance(&self, letter: char) -> f32 {
        self.ascii.get(letter as usize).copied().unwrap_or_else(|| look_up(&self.font, letter))
    }
}

/// In ems. A letter that the font lacks comes from another, so it gets a whole em.
fn look_up(font: &FontRef, letter: char) -> f32 {
    let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
    let em = f32::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
    font.charmap().map(letter).and_then(|glyph| metrics.advance_width(glyph)).map_or(1.0, |advance| advance / em)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widths_come_from_the_fonts() {
        assert!((Style::Code.width("0123456789") - 69.0).abs() < 0.01);
        assert!(Style::Title.width("WWW") > 2.0 * Style::Title.width("iii"));
        assert_eq!(Style::Title.width("巡回"), 28.0);
    }

    #[test]
    fn no_font_hides_the_editors_icons() {
        for font in [SANS, SANS_BOLD, MONO] {
            let charmap = FontRef::new(font).unwrap().charmap();
            assert_eq!(('\u{e000}'..='\u{f8ff}').find(|letter| charmap.map(*letter).is_some()), None);
        }
    }

    #[test]
    fn long_text_is_cut_to_fit() {
        assert_eq!(Style::Code.fitted("move_to(spot)", 50.0), "move_t…");
        assert_eq!(Style::Code.fitted("a\nb", 50.0), "a b");
    }
}
