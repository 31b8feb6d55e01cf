//! Names as words: where they clash, and finding, making and shortening them.

/// Names clash only within one of these. Facts are values too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Namespace {
    Value,
    Event,
    Action,
    Choice,
    State,
    Graph,
}

/// The known name that `name` is most likely a slip for.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let lower = name.to_lowercase();
    let allowed = lower.chars().count().div_ceil(3).min(4);
    let comparable =
        known.into_iter().filter(|other| other.len().abs_diff(name.len()) <= 4 * allowed && other.len() < 200);
    let distances = comparable.map(|other| (strsim::osa_distance(&lower, &other.to_lowercase()), other));
    let close = distances.filter(|(distance, _)| *distance <= allowed && *distance < lower.chars().count());
    close.min().map(|(_, other)| other)
}

/// `wanted`, or failing that the first of `wanted_2`, `wanted_3`… that is not taken.
pub fn unused_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let joint = if wanted.starts_with(char::is_uppercase) { ' ' } else { '_' };
    let numbered = (2..).map(|n| format!("{wanted}{joint}{n}"));
    [wanted.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

/// Such as "Guard 3" beside "Guard 1" and "Guard 2".
pub fn numbered(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = stem.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end();
    (1..)
        .map(|number| format!("{stem} {number}").trim_start().to_owned())
        .find(|name| !is_taken(name))
        .unwrap_or_default()
}

/// The first so many characters, with an ellipsis if there are more.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// The text with its first letter a capital.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
