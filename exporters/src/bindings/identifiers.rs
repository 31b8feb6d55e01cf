//! Any names into distinct ASCII identifiers.

use foldhash::HashMap;
use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

use super::Thing;

/// Compilers limit the length of an identifier, and some of ours join two names.
const LONGEST: usize = 100;

#[derive(Clone, Copy)]
pub enum Case {
    Snake,
    Shouting,
    Pascal,
    Camel,
}

impl Case {
    /// Empty if the name has nothing that can be spelt. It never ends in an underscore.
    pub fn spell(self, name: &str) -> String {
        let mut ascii = deunicode::deunicode_with_tofu(name, " ").replace('\'', "");
        ascii.truncate(LONGEST);
        match self {
            Self::Snake => ascii.to_snake_case(),
            Self::Shouting => ascii.to_shouty_snake_case(),
            Self::Pascal => ascii.to_upper_camel_case(),
            Self::Camel => heck::AsLowerCamelCase(ascii).to_string(),
        }
    }

    /// As [`Self::spell`], but fit to stand alone.
    pub fn word(self, name: &str) -> String {
        match self.spell(name) {
            spelt if spelt.starts_with(|first: char| first.is_ascii_alphabetic()) => spelt,
            spelt if spelt.is_empty() => self.spell("unnamed"),
            spelt => self.spell("n") + &spelt,
        }
    }

    /// A word for each thing. One that is reserved gets an underscore after it.
    pub fn words(self, things: &[Thing], reserved: &[&str]) -> Vec<String> {
        self.distinct(things.iter().map(|thing| (self.word(&thing.name), thing.id)), reserved)
    }

    /// What follows a prefix, such as `set_`, for each thing.
    pub fn endings<'a>(self, things: impl IntoIterator<Item = &'a Thing>) -> Vec<String> {
        let ending = |name| Some(self.spell(name)).filter(|it| !it.is_empty()).unwrap_or_else(|| self.word(name));
        self.distinct(things.into_iter().map(|thing| (ending(&thing.name), thing.id)), &[])
    }

    /// *All* that clash get their ids after them. If one kept the plain spelling, then adding or reordering names could
    /// hand that spelling to another, and the game would still compile.
    pub fn distinct(self, wanted: impl IntoIterator<Item = (String, u64)>, reserved: &[&str]) -> Vec<String> {
        let (mut words, ids): (Vec<String>, Vec<u64>) = wanted.into_iter().unzip();
        words.iter_mut().filter(|word| reserved.contains(&word.as_str())).for_each(|word| word.push('_'));
        loop {
            let mut owners: HashMap<&str, Vec<usize>> = HashMap::default();
            words.iter().enumerate().for_each(|(position, word)| owners.entry(word).or_default().push(position));
            let clashes: Vec<Vec<usize>> = owners.into_values().filter(|owners| owners.len() > 1).collect();
            if clashes.is_empty() {
                return words;
            }
            for owners in clashes {
                for (nth, position) in owners.iter().enumerate() {
                    // An event may carry one sense twice.
                    let repeats = owners[..nth].iter().filter(|other| ids[**other] == ids[*position]).count();
                    let repeats = if repeats == 0 { String::new() } else { format!("n{repeats}") };
                    let tail = format!("{:012x}{repeats}", ids[*position]);
                    words[*position] = match (self, words[*position].trim_end_matches('_')) {
                        (Self::Snake, word) => format!("{word}_{tail}"),
                        (Self::Shouting, word) => format!("{word}_{}", tail.to_uppercase()),
                        (Self::Pascal | Self::Camel, word) => format!("{word}Id{tail}"),
                    };
                }
            }
        }
    }
}

/// The types of one file, which share a scope.
pub struct TypeNames {
    pub choices: Vec<String>,
    pub records: Vec<String>,
    pub arguments: Vec<String>,
}

impl TypeNames {
    pub fn of(vocabulary: &super::Vocabulary, reserved: &[&str]) -> Self {
        let groups = [(&vocabulary.choices, ""), (&vocabulary.lists, "Record"), (&vocabulary.actions, "Args")];
        let wanted = groups.into_iter().flat_map(|(things, ending)| {
            things.iter().map(move |thing| (Case::Pascal.word(&thing.name) + ending, thing.id))
        });
        let mut choices = Case::Pascal.distinct(wanted, reserved);
        let mut records = choices.split_off(vocabulary.choices.len());
        let arguments = records.split_off(vocabulary.lists.len());
        Self { choices, records, arguments }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_is_spelt_in_ascii() {
        let words = ["sees enemy", "hit.hard", "Größe", "здоровье", "2nd wind", "*/"].map(|it| Case::Snake.word(it));
        assert_eq!(words, ["sees_enemy", "hit_hard", "grosse", "zdorove", "n2nd_wind", "unnamed"]);
    }

    #[test]
    fn no_name_that_clashes_keeps_the_plain_spelling() {
        let wanted = [("hp", 1), ("type", 4), ("hp", 2), ("hp_000000000001", 3), ("twice", 5), ("twice", 5)];
        let words = Case::Snake.distinct(wanted.map(|(word, id)| (word.to_owned(), id)), &["type"]);
        let expected = "hp_000000000001_000000000001 type_ hp_000000000002 hp_000000000001_000000000003 \
                        twice_000000000005 twice_000000000005n1";
        assert_eq!(words.join(" "), expected);
    }
}
