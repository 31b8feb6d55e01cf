//! Lines of source code, indented by their brackets.

#[derive(Default)]
pub struct Source {
    text: String,
    depth: usize,
}

impl Source {
    /// Adds lines of our own making. A designer's text comes in only within a string or a comment.
    pub fn add(&mut self, lines: impl AsRef<str>) {
        for line in lines.as_ref().split('\n').map(str::trim) {
            self.depth = self.depth.saturating_sub(usize::from(line.starts_with(['}', ']'])));
            let follows_opening = self.text.ends_with("{\n");
            match line {
                "" if follows_opening => {}
                "" => self.text.push('\n'),
                _ => self.text += &format!("{}{line}\n", "    ".repeat(self.depth)),
            }
            self.depth += usize::from(line.ends_with(['{', '[']) && !line.starts_with("//"));
        }
    }

    pub fn finish(self) -> String {
        self.text
    }
}

/// Text for a comment: on one line, and without the invisible characters that compilers refuse.
pub fn one_line(text: &str) -> String {
    let steers = |it| matches!(it, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}');
    let is_gap =
        |it: char| it.is_whitespace() || it.is_control() || steers(it) || matches!(it, '\u{fffe}' | '\u{ffff}');
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn commas(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}
