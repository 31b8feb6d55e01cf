//! A number as it is typed in code.

/// The number that a text begins with, and the rest, which is its unit.
pub(crate) fn leading_number(text: &str) -> Option<(f32, &str)> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let rest = digits.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
    let is_unit = rest.trim_start().chars().all(|it| it.is_alphabetic() || matches!(it, '%' | '°'));
    Some((text[..text.len() - rest.len()].parse().ok().filter(|_| is_unit)?, rest))
}
