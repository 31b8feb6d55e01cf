//! The text of a cell, freed of odd spaces, widths and cases.

use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;

/// The text on one line, with single plain spaces and whole accented letters.
pub fn tidied(text: &str) -> String {
    let words = text.split(is_blank).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").nfc().collect()
}

/// What two spellings of one value have in common, whatever their case and width, and with a full stop or without.
pub fn folded(text: &str) -> String {
    let text = narrowed(&tidied(text)).to_lowercase();
    text.strip_suffix('.').filter(|word| word.ends_with(char::is_alphabetic)).map(str::to_owned).unwrap_or(text)
}

/// With plain letters, digits and signs for the wide ones that East Asian keyboards type.
pub(super) fn narrowed(text: &str) -> Cow<'_, str> {
    let narrow = |c: char| matches!(c, '！'..='～').then(|| char::from((c as u32 - '！' as u32) as u8 + b'!'));
    if text.is_ascii() { text.into() } else { text.chars().map(|c| narrow(c).unwrap_or(c)).collect() }
}

/// The cell in quotation marks, cut short enough for a message.
pub fn shown(cell: &str) -> String {
    let short = cell.char_indices().nth(40).map_or(Cow::from(cell), |(end, _)| format!("{}…", &cell[..end]).into());
    format!("\"{}\"", tidied(&short))
}

pub(super) fn trimmed(cell: &str) -> &str {
    cell.trim_matches(is_blank)
}

/// Spaces of any width, and the marks that take no room.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}
