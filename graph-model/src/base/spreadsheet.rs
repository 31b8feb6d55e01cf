//! Keeping a spreadsheet from running our text as a formula. All that goes into a CSV file or a copied block of cells
//! passes through [`escape`], and all that comes out of one through [`unescape`].

use std::borrow::Cow;

/// A cell's text, after an apostrophe if a spreadsheet would take it for a formula. A plain number stays a number.
pub fn escape(text: &str) -> Cow<'_, str> {
    let is_number = text.strip_prefix('-').is_some_and(|rest| {
        rest.parse::<f64>().is_ok() && rest.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
    });
    if is_guarded(text) && !is_number { format!("'{text}").into() } else { text.into() }
}

/// The text that [`escape`] was given.
pub fn unescape(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| is_guarded(text)).unwrap_or(cell)
}

/// Text that already looks escaped is escaped again, so that it comes back as it was.
fn is_guarded(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r', '\n', '＝', '＋', '－', '＠'])
}
