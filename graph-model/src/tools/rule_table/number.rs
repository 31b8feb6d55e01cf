//! Numbers in cells, as people write them.

use super::Misfit;

/// What a comma between digits means in some table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Decimals {
    Comma,
    Point,
    /// Nothing shows which, and points are usual: `1,234` is refused.
    #[default]
    LikelyPoint,
    /// `1.234` is refused too.
    Unknown,
}

/// The runs of digits that have commas or points among them.
fn runs(text: &str) -> impl Iterator<Item = std::ops::Range<usize>> {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = (at..bytes.len()).find(|at| is_digit(*at))?;
        at = start;
        while is_digit(at) || (matches!(bytes.get(at), Some(b',' | b'.')) && is_digit(at + 1)) {
            at += 1;
        }
        Some(start..at)
    })
    .filter(|run| text[run.clone()].contains([',', '.']))
}

/// Whether it is such as 1,000 or 12,345,678.
fn is_grouped(digits: &str, mark: char) -> bool {
    let mut groups = digits.split(mark);
    let leads = groups.next().is_some_and(|first| first.len() <= 3 && !first.starts_with('0'));
    leads && digits.contains(mark) && groups.all(|it| it.len() == 3 && it.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Whether a cell is this run and nothing else, so that it could as well be a list.
fn stands_alone(cell: &str, run: &str) -> bool {
    cell.trim().trim_start_matches(['-', '+']) == run && !run.starts_with("0,")
}

impl Decimals {
    /// The cell with every number as the language writes it. The commas that are left part a list.
    pub(super) fn settle(self, cell: &str) -> Result<String, Misfit> {
        let mut settled = cell.to_owned();
        // Inside brackets it is code already.
        for run in runs(cell).filter(|_| !cell.contains(['(', '`'])).collect::<Vec<_>>().into_iter().rev() {
            let digits = &cell[run.clone()];
            let is_whole_grouped = |group: char, decimal: char| {
                digits
                    .split_once(decimal)
                    .map_or(digits.matches(group).count() > 1 && is_grouped(digits, group), |it| {
                        is_grouped(it.0, group) && !it.1.contains([',', '.'])
                    })
            };
            let (whole, decimal) = (digits.replace([',', '.'], ""), digits.replace(',', "."));
            let either = |first: &str, second: &str| {
                Misfit::Ambiguous(format!("{digits} could mean {first} or {second}. Write the one that is meant."))
            };
            let plain = match (self, digits.matches(',').count(), digits.matches('.').count()) {
                _ if is_whole_grouped(',', '.') => digits.replace(',', ""),
                _ if is_whole_grouped('.', ',') => digits.replace('.', "").replace(',', "."),
                (Self::Comma, 0, 1) if is_grouped(digits, '.') => whole,
                (Self::Unknown, 0, 1) if is_grouped(digits, '.') => return Err(either(&whole, &format!("{digits}0"))),
                (Self::Comma, 1, 0) => decimal,
                (Self::Point, 1, 0) if is_grouped(digits, ',') => whole,
                (_, 1, 0) if is_grouped(digits, ',') => return Err(either(&whole, &format!("{decimal}0"))),
                (_, 1, 0) if stands_alone(cell, digits) => {
                    return Err(either(&decimal, &format!("the two values {}", digits.replace(',', ", "))));
                }
                (_, 1, 0) => decimal,
                _ => continue,
            };
            settled.replace_range(run, &plain);
        }
        Ok(settled)
    }
}

/// One plain number, with any of the language's units: as code, and its size.
pub(super) fn literal(text: &str) -> Option<(String, f32)> {
    let text = text.trim();
    let bare = text.trim_end_matches(char::is_alphabetic);
    let (unit, digits) = (text[bare.len()..].to_lowercase(), bare.trim_end());
    // Thousands may stand apart by a space of any width, or by an apostrophe.
    let spaced = digits.replace(|it: char| it.is_whitespace() || it == '\'' || it == '’', " ");
    let unsigned = spaced.trim_start_matches(['-', '+']).trim_start();
    let whole = unsigned.split('.').next().unwrap_or_default();
    let is_digits = unsigned.starts_with(|it: char| it.is_ascii_digit() || it == '.');
    let size: f32 = spaced.replace(' ', "").parse().ok().filter(|_| !whole.contains(' ') || is_grouped(whole, ' '))?;
    let size = Some(size + 0.0).filter(|size| size.is_finite() && is_digits)?;
    match unit.as_str() {
        "" => Some((size.to_string(), size)),
        "s" | "m" | "deg" => Some((format!("{size} {unit}"), size)),
        "ms" => Some((format!("{size} {unit}"), size / 1000.0)),
        _ => None,
    }
}
