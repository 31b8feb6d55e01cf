//! A branch's answer as the line that is drawn on it and can be typed over.

use super::Answer;
use crate::syntax::{split_at_word, strip_word};

impl Answer {
    /// Such as `yes`, `under 2 m`, `rain, snow` or `otherwise`.
    pub fn label(&self) -> String {
        match self {
            Self::Yes => "yes".to_owned(),
            Self::No => "no".to_owned(),
            Self::Otherwise => "otherwise".to_owned(),
            Self::Under(bound) => format!("under {}", bound.trim()),
            Self::Weight(weight) if weight.trim().is_empty() => "1".to_owned(),
            Self::Is(code) | Self::Weight(code) => code.trim().to_owned(),
        }
    }

    /// The answer that a typed label means, on a branch that had this one. Any text is accepted: what is wrong with
    /// it shows as problems.
    pub fn retyped(&self, label: &str) -> Self {
        let label = label.trim();
        let upper_end = || split_at_word(label, "to").map(|(_, upper)| upper);
        let bare_number = || label.starts_with(|c: char| c.is_ascii_digit() || c == '-').then_some(label);
        let bound = strip_word(label, "under").or(label.strip_prefix('<')).or_else(upper_end).or_else(bare_number);
        match (label.to_lowercase().as_str(), bound) {
            _ if matches!(self, Self::Weight(_)) => Self::Weight(label.trim_end_matches('%').trim().to_owned()),
            ("yes" | "true", _) => Self::Yes,
            ("no" | "false", _) => Self::No,
            ("otherwise" | "else" | "", _) => Self::Otherwise,
            (_, Some(bound)) => Self::Under(bound.trim().to_owned()),
            _ => Self::Is(label.to_owned()),
        }
    }
}
