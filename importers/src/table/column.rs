//! A whole column, read as flags, numbers or the options of a choice.

use foldhash::{HashMap, HashSet};

use super::{Decimal, NumberError, Row, TableError, cell};

/// One for each row, which is `None` where the cell is missing.
#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    Flags(Vec<Option<bool>>),
    Numbers {
        cells: Vec<Option<f32>>,
        /// What stands with every number, such as `m` or `$`. Often empty.
        unit: String,
    },
    Choices {
        /// Places among the options.
        cells: Vec<Option<u32>>,
        /// In the order that they first appear, each in its commonest spelling.
        options: Vec<String>,
    },
}

impl Values {
    /// As whatever the cells turn out to be. A stray word among numbers is an error, since it would otherwise make
    /// every number an option of its own.
    pub fn read(rows: &[Row], column: usize, decimal: Decimal) -> Result<Self, TableError> {
        if rows.iter().all(|row| is_gap(text(row, column))) {
            return Ok(Self::choices(rows, column));
        }
        let flag = |row: &Row| match text(row, column) {
            text if is_gap(text) => Some(None),
            text => cell::flag(text).map(Some),
        };
        if let Some(flags) = rows.iter().map(flag).collect() {
            return Ok(Self::Flags(flags));
        }
        Ok(numbers(rows, column, decimal)?.unwrap_or_else(|| Self::choices(rows, column)))
    }

    /// As a choice, whatever the cells hold.
    pub fn choices(rows: &[Row], column: usize) -> Self {
        let (cells, options) = Self::options(rows, column);
        Self::Choices { cells, options }
    }

    /// The parts of [`Self::Choices`]. Letter case and spacing make no difference.
    pub fn options(rows: &[Row], column: usize) -> (Vec<Option<u32>>, Vec<String>) {
        let mut options: HashMap<String, u32> = HashMap::default();
        // Each spelling with its option and how often it is used.
        let mut spellings: Vec<(&str, u32, usize)> = Vec::new();
        let mut places: HashMap<&str, usize> = HashMap::default();
        let mut option = |text| {
            let place = *places.entry(text).or_insert_with(|| {
                let next = options.len() as u32;
                spellings.push((text, *options.entry(cell::folded(text)).or_insert(next), 0));
                spellings.len() - 1
            });
            spellings[place].2 += 1;
            spellings[place].1
        };
        let texts = rows.iter().map(|row| text(row, column));
        let cells = texts.map(|text| (!cell::is_missing(text)).then(|| option(text))).collect();
        spellings.sort_by_key(|(_, option, uses)| (*option, std::cmp::Reverse(*uses)));
        spellings.dedup_by_key(|(_, option, _)| *option);
        (cells, spellings.iter().map(|(text, ..)| cell::tidied(text)).collect())
    }

    /// What a designer calls the type.
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Flags(_) => "flag",
            Self::Numbers { .. } => "number",
            Self::Choices { .. } => "choice",
        }
    }
}

fn text<'a>(row: &Row<'a>, column: usize) -> &'a str {
    cell::unguarded(row.cell(column))
}

/// Among flags or numbers, these words can only mean that the value is not known. In a choice they may be options.
fn is_gap(text: &str) -> bool {
    cell::is_missing(text) || ["-", "–", "—", "na", "nan", "null"].iter().any(|gap| text.eq_ignore_ascii_case(gap))
}

/// None when the column is a choice.
fn numbers(rows: &[Row], column: usize, decimal: Decimal) -> Result<Option<Values>, TableError> {
    let unit = shared_unit(rows.iter().map(|row| text(row, column)).filter(|text| !is_gap(text)));
    let (mut cells, mut words, mut doubt) = (Vec::with_capacity(rows.len()), Vec::new(), None);
    let mut count = 0;
    for row in rows {
        let text = text(row, column);
        let bare = if unit.is_empty() { text } else { split_unit(text).0 };
        let number = cell::number(bare, decimal);
        match number {
            Err(NumberError::NotANumber) if is_gap(text) => {}
            Err(NumberError::NotANumber) if words.len() * 2 > rows.len() => return Ok(None),
            Err(NumberError::NotANumber) => words.push((row, text)),
            Err(error) => {
                doubt.get_or_insert_with(|| row.error(column, error.message(bare)));
                count += 1;
            }
            Ok(_) => count += 1,
        }
        cells.push(number.ok());
    }
    let Some((row, word)) = words.first() else {
        return doubt.map_or(Ok(Some(Values::Numbers { cells, unit: unit.to_owned() })), Err);
    };
    // 2, 4 and "more" are a choice, but a word that stands once, or among many different numbers, is a slip.
    let different: HashSet<u32> = cells.iter().flatten().map(|number| number.to_bits()).collect();
    let stand_once = words.iter().map(|(_, word)| word).collect::<HashSet<_>>().len() == words.len();
    if (different.len() > 8 && count > words.len()) || (stand_once && count > 3 * words.len()) {
        return Err(row.error(column, NumberError::NotANumber.message(word)));
    }
    Ok(None)
}

/// The unit that every cell has, or nothing.
fn shared_unit<'a>(texts: impl Iterator<Item = &'a str>) -> &'a str {
    let mut units = texts.map(|text| split_unit(text).1);
    let first = units.next().unwrap_or_default();
    if !first.is_empty() && units.all(|unit| unit == first) { first } else { "" }
}

/// The amount and the unit of `12 m`, `90°` or `$5`.
fn split_unit(text: &str) -> (&str, &str) {
    const SIGNS: [char; 5] = ['$', '€', '£', '¥', '°'];
    if let Some(amount) = text.strip_prefix(SIGNS) {
        return (amount.trim_start(), &text[..text.len() - amount.len()]);
    }
    let amount = text.trim_end_matches(|c: char| c.is_alphabetic() || c == '/' || SIGNS.contains(&c));
    let unit = &text[amount.len()..];
    // Without a space, letters are more often part of a name, as in `2d` and `4th`.
    let is_unit = amount.ends_with(char::is_whitespace) || unit.starts_with(SIGNS) || ["s", "ms", "m"].contains(&unit);
    if is_unit { (amount.trim_end(), unit) } else { (text, "") }
}
