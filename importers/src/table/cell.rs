//! What the text of one cell means.

pub use wits_model::spreadsheet::unescape as unguarded;

pub use super::number::number;
pub use super::spelling::{folded, shown, tidied};

/// Each word for yes with its word for no. A spreadsheet saves TRUE and FALSE in its own language.
const FLAGS: &[(&str, &str)] = &[
    ("1", "0"),
    ("yes", "no"),
    ("true", "false"),
    ("wahr", "falsch"),
    ("vrai", "faux"),
    ("verdadero", "falso"),
    ("verdadeiro", "falso"),
    ("vero", "falso"),
    ("waar", "onwaar"),
];

/// Whether the cell says that its value is not known.
pub fn is_missing(cell: &str) -> bool {
    matches!(cell, "" | "?" | "#N/A") || cell.eq_ignore_ascii_case("n/a")
}

/// Yes / no, true / false or 1 / 0, in any letter case.
pub fn flag(cell: &str) -> Option<bool> {
    let is = |word: &str| cell.eq_ignore_ascii_case(word);
    FLAGS.iter().find(|(yes, no)| is(yes) || is(no)).map(|(yes, _)| is(yes))
}

/// A header as the name of an entry: `Low Health (%)` is `low_health`. Accents stay. It may be a keyword or begin
/// with a digit, so code must quote it.
pub fn name(header: &str) -> String {
    wits_model::rule_table::plain_name(&tidied(unguarded(header)))
}
