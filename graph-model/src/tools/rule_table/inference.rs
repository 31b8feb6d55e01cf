//! The type that a column's cells show.

use foldhash::HashSet;

use super::declaration::Shape;
use super::number::literal;
use super::{Decimals, Misfit, OTHER, cell, plain_name};

/// What the cells of one column are, taken together.
pub struct Survey {
    filled: usize,
    has_blank: bool,
    /// Cells that say yes, and no; and of all those, the ones that do so as 1 or 0.
    flags: [usize; 2],
    bits: usize,
    numbers: usize,
    /// Whether a cell has a sign or a range, which only a number can be tested by.
    is_ordered: bool,
    /// In the order that they come, each as it is first spelled.
    words: Vec<String>,
}

impl Survey {
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>, decimals: Decimals) -> Self {
        let (filled, has_blank, flags, bits, numbers, is_ordered, words) = Default::default();
        let mut this = Self { filled, has_blank, flags, bits, numbers, is_ordered, words };
        let (mut seen, mut seen_words) = (HashSet::default(), HashSet::default());
        for text in cells.map(str::trim).filter(|text| seen.insert(*text)) {
            if cell::is_any(text) {
                this.has_blank = true;
                continue;
            }
            this.filled += 1;
            let is_bit = matches!(text, "0" | "1");
            if let Some(flag) = cell::flag(text).filter(|_| is_bit || !text.ends_with(['0', '1'])) {
                this.flags[usize::from(flag)] += 1;
                this.bits += usize::from(is_bit);
            }
            let (negated, words) = cell::words(text);
            let is_number = match cell::quantity(text, decimals, &|_| false) {
                Ok(test) => test.comparisons().all(|(_, operand)| literal(&operand.code()).is_some()),
                Err(misfit) => matches!(misfit, Misfit::Ambiguous(_)),
            };
            let is_listed = words.iter().all(|word| literal(word).is_some());
            this.numbers += usize::from(is_number);
            this.is_ordered |= (is_number && !is_listed) || (!negated && text.starts_with(['<', '>', '≤', '≥']));
            this.has_blank |= negated;
            this.words.extend(words.into_iter().filter(|word| seen_words.insert(word.to_lowercase())));
        }
        this
    }

    /// Whether it holds 1, and nothing else but 0.
    pub fn is_of_bits(&self) -> bool {
        self.bits == self.filled && self.flags[1] > 0
    }

    /// Whether every cell is one that no column would be headed by.
    pub fn is_of_tests(&self) -> bool {
        self.is_ordered || self.numbers + self.flags[0] + self.flags[1] >= self.filled
    }

    /// Whether it is given the option for other words, and would make sense without.
    pub fn can_be_closed(&self) -> bool {
        self.has_blank && self.words.len() > 1 && !self.words.iter().any(|word| word.eq_ignore_ascii_case(OTHER))
    }

    /// Two of its words that differ only in their punctuation.
    pub fn lookalikes(&self) -> Option<[&str; 2]> {
        let mut seen = foldhash::HashMap::default();
        let words = self.words.iter().filter(|_| self.numbers == 0 && !self.is_ordered);
        { words }.find_map(|word| seen.insert(plain_name(word), word).map(|earlier| [earlier.as_str(), word]))
    }

    /// Whether its numbers are about to be read as words.
    pub fn is_mixed(&self) -> bool {
        self.numbers > self.bits && self.numbers < self.filled && !self.is_ordered
    }

    /// A column with only 0 in it is a number, unless the table writes its flags as 1 and 0.
    pub fn shape(&self, table_has_bits: bool) -> Shape {
        let is_all_zero = self.bits == self.filled && self.filled > 0 && !self.is_of_bits();
        if self.flags[0] + self.flags[1] == self.filled && (table_has_bits || !is_all_zero) {
            Shape::Flag
        } else if self.is_ordered || self.numbers == self.filled {
            Shape::Number(None)
        } else {
            let is_open = self.has_blank || self.words.len() < 2;
            let lacks_other = is_open && !self.words.iter().any(|word| word.eq_ignore_ascii_case(OTHER));
            Shape::OneOf(self.words.iter().cloned().chain(lacks_other.then(|| OTHER.to_owned())).collect())
        }
    }
}
