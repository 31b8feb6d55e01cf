//! Bindings for C and C++: a constant for each number that `wits.h` takes, and a function that loads an export.

use wits_runtime::Type;

use super::identifiers::Case;
use super::source::{Source, one_line};
use super::{Thing, Vocabulary};

/// What its files are recognised by, so it never changes.
pub const FIRST_LINE: &str = "// @generated Wits bindings for C. Do not edit: export them again instead.";

struct Constant {
    name: String,
    id: u64,
    number: usize,
    about: String,
}

/// One `enum`.
struct Group {
    about: String,
    constants: Vec<Constant>,
}

/// Whether bindings of this name would hide `wits.h`, or define its `wits_program_load`.
pub fn is_the_library_s(file_stem: &str) -> bool {
    matches!(Case::Snake.word(file_stem).as_str(), "wits" | "wits_program")
}

pub fn write(vocabulary: &Vocabulary, file_stem: &str) -> String {
    let (upper, lower) = (Case::Shouting.word(file_stem), Case::Snake.word(file_stem));
    let groups = groups(vocabulary);
    // C has one scope for them all, in which two names joined can clash with two others.
    let wanted = groups.iter().flat_map(|group| &group.constants).map(|it| (it.name.clone(), it.id));
    let mut names = Case::Shouting.distinct(wanted, &[]).into_iter();

    let mut source = Source::default();
    source.add(FIRST_LINE);
    source.add(format!("\n#ifndef {upper}_WITS_BINDINGS_H\n#define {upper}_WITS_BINDINGS_H\n\n#include \"wits.h\""));
    for Group { about, constants } in groups.iter().filter(|group| !group.constants.is_empty()) {
        source.add(format!("\n/* {} */\nenum {{", comment(about)));
        for (Constant { number, about, .. }, name) in constants.iter().zip(&mut names) {
            source.add(format!("/** {} */\n{upper}_{name} = {number},", comment(about)));
        }
        source.add("};");
    }
    source.add(format!(
        "\n/** Loads an export, stripped or not, and checks that it still has all that is named here. */
        static inline WitsStatus {lower}_load(const uint8_t *bytes, size_t length, WitsProgram **program) {{
        static const char *const contract[] = {{"
    ));
    vocabulary.contract.iter().for_each(|line| source.add(format!("\"{}\",", escaped(line))));
    source.add(
        "};\nreturn wits_program_load_bound(bytes, length, contract, sizeof contract / sizeof *contract, program);",
    );
    source.add("}\n\n#endif");
    source.finish()
}

fn groups(vocabulary: &Vocabulary) -> Vec<Group> {
    let group = |about: String, prefix: &str, things: &[Thing]| {
        let constant = |(number, (thing, name)): (usize, (&Thing, String))| {
            let about = thing.about.clone() + &holds(vocabulary, thing);
            Constant { name: format!("{prefix}_{name}"), id: thing.id, number, about }
        };
        Group {
            about,
            constants: things.iter().zip(Case::Shouting.endings(things)).enumerate().map(constant).collect(),
        }
    };
    let Vocabulary { brains, choices, values, lists, events, actions, variants, .. } = vocabulary;
    let mut groups = vec![
        group("Brains".into(), "BRAIN", brains),
        group("Senses, memory, settings and facts".into(), "VALUE", values),
        group("Lists".into(), "LIST", lists),
        group("Events".into(), "EVENT", events),
        group("Actions. One that is added later has a higher number than these.".into(), "ACTION", actions),
        group("Variants".into(), "VARIANT", variants),
    ];
    let parts = [
        (choices, "OPTION", "The options of"),
        (lists, "COLUMN", "Where each cell is in a record of"),
        (events, "CARRIED", "Where each value goes in a post of"),
        (actions, "ARGUMENT", "Where each argument is in a command for"),
    ];
    for (owners, prefix, about) in parts {
        for (owner, name) in owners.iter().zip(Case::Shouting.endings(owners)) {
            groups.push(group(format!("{about} {}", owner.name), &format!("{prefix}_{name}"), &owner.parts));
            let about = format!("Where each value goes in a report on {}", owner.name);
            groups.push(group(about, &format!("REPORTED_{name}"), &owner.reports));
        }
    }
    let sizes = lists.iter().zip(Case::Shouting.endings(lists)).flat_map(|(list, name)| {
        [
            ("COLUMNS", list.parts.len(), "The cells in a record of"),
            ("MOST", list.most_records(), "The most records in"),
        ]
        .map(|(prefix, number, about)| {
            let (name, about) = (format!("{prefix}_{name}"), format!("{about} {}.", list.name));
            Constant { name, id: list.id, number, about }
        })
    });
    groups.push(Group { about: "The sizes of lists".into(), constants: sizes.collect() });
    groups
}

/// A constant has no type to say it with.
fn holds(vocabulary: &Vocabulary, thing: &Thing) -> String {
    match thing.shape.ty() {
        Some(Type::Choice(choice)) => format!(" It is an option of {}.", vocabulary.choices[choice.index()].name),
        Some(ty) => format!(" It is {ty}."),
        None => String::new(),
    }
}

/// Parts the pairs that would end a comment, or begin another or a trigraph.
fn comment(text: &str) -> String {
    let mut comment = String::new();
    for next in one_line(text).chars() {
        if matches!((comment.chars().next_back(), next), (Some('*'), '/') | (Some('/'), '*') | (Some('?'), '?')) {
            comment.push(' ');
        }
        comment.push(next);
    }
    comment
}

/// Octal escapes mean the same bytes whatever encoding the compiler assumes, and end after three digits.
fn escaped(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    text.bytes().map(escape).collect()
}
