//! Numbers and lists in sentences.

/// Such as "1 row" or "12,000 rows".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (position, digit) in digits.char_indices() {
        if position > 0 && (digits.len() - position).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    format!("{text} {}", if count == 1 { one } else { many })
}

/// Rounded down, so that only a perfect score reads as 100%.
pub fn percent(part: usize, whole: usize) -> String {
    format!("{}%", (part as u64 * 1000 / whole.max(1) as u64) as f64 / 10.0)
}

/// Such as "row 4", "rows 4 and 9" or "rows 1, 2, 3, 4, 5, 6 and 20 more".
pub(crate) fn rows(numbers: &[u32]) -> String {
    const MOST: usize = 6;
    let mut parts: Vec<String> = numbers.iter().take(MOST).map(u32::to_string).collect();
    parts.extend((numbers.len() > MOST).then(|| counted(numbers.len() - MOST, "more", "more")));
    match parts.split_last() {
        Some((last, others)) if !others.is_empty() => format!("rows {} and {last}", others.join(", ")),
        _ => format!("row {}", parts.concat()),
    }
}
