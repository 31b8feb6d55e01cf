//! Writes contracts, and checks programs against them.
//!
//! After the heading, a line is a noun, an id, a detail and a name, with a space between each. An item's parts follow
//! it. Names are only for messages.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::item::{Item, Shape};
use super::{BindError, Kind, Mismatch};
use crate::{Program, Type};

const HEADING: &str = "wits contract 1";
/// C compilers limit the length of a string.
const LONGEST_NAME: usize = 200;

struct Line<'a> {
    noun: &'a str,
    id: u64,
    detail: &'a str,
    name: &'a str,
    parts: Vec<Line<'a>>,
    reports: Vec<Line<'a>>,
}

type Tables<T> = [Vec<T>; Kind::ALL.len()];

#[cfg(feature = "tools")]
pub(super) fn write(binding: &super::Binding) -> Vec<String> {
    let items = binding.tables.iter().flatten();
    let lines = items.flat_map(|item| [item].into_iter().chain(&item.parts).chain(&item.reports)).map(|item| {
        let (noun, detail) = (item.shape.noun(), detail(&binding.program, item.shape));
        format!("{noun} {:012x} {detail} {}", item.id, name(&binding.program, item.id))
    });
    [HEADING.into()].into_iter().chain(lines).collect()
}

/// The id stands in where the export is stripped.
fn name(program: &Program, id: u64) -> String {
    program.name(id).map_or_else(|| format!("{id:012x}"), |name| name.chars().take(LONGEST_NAME).collect())
}

/// What must stay as it is, besides the noun. A choice's id stands for its type.
fn detail(program: &Program, shape: Shape) -> String {
    match (shape, shape.ty()) {
        (Shape::List { most }, _) => return most.to_string(),
        (Shape::Action { lasting: true }, _) => "lasting",
        (Shape::Action { lasting: false }, _) => "instant",
        // These are values too, and are checked as such.
        (Shape::Carried(_) | Shape::Reported(_), _) | (_, None) => "-",
        (_, Some(Type::Choice(choice))) => return format!("{:012x}", program.id_of(choice).unwrap_or_default()),
        (_, Some(Type::Flag)) => "flag",
        (_, Some(Type::Number)) => "number",
        (_, Some(Type::Point)) => "point",
        (_, Some(Type::Entity)) => "entity",
        (_, Some(Type::Text)) => "text",
    }
    .into()
}

fn read<'a>(contract: &[&'a str]) -> Result<Tables<Line<'a>>, BindError> {
    let [HEADING, lines @ ..] = contract else { return Err(BindError::Unreadable { line: 1 }) };
    let mut tables = Tables::<Line>::default();
    for (number, text) in (2..).zip(lines) {
        add(&mut tables, text).ok_or(BindError::Unreadable { line: number })?;
    }
    Ok(tables)
}

fn add<'a>(tables: &mut Tables<Line<'a>>, text: &'a str) -> Option<()> {
    let mut words = text.splitn(4, ' ');
    let (noun, id) = (words.next()?, u64::from_str_radix(words.next()?, 16).ok()?);
    let line = Line { noun, id, detail: words.next()?, name: words.next()?, parts: Vec::new(), reports: Vec::new() };
    let table = &mut tables[match noun {
        "brain" => Kind::Brain,
        "choice" | "option" => Kind::Choice,
        "sense" | "memory" | "setting" | "fact" => Kind::Value,
        "list" | "column" => Kind::List,
        "event" | "carried" => Kind::Event,
        "action" | "parameter" | "reported" => Kind::Action,
        "variant" => Kind::Variant,
        _ => return None,
    } as usize];
    match noun {
        "option" | "column" | "carried" | "parameter" => table.last_mut()?.parts.push(line),
        "reported" => table.last_mut()?.reports.push(line),
        _ => table.push(line),
    }
    Some(())
}

/// The program's items in the contract's order.
pub(super) fn arrange(program: &Program, contract: &[&str]) -> Result<Tables<Item>, BindError> {
    let lines = read(contract)?;
    let mut check = Check { program, choices: &lines[Kind::Choice as usize], mismatches: Vec::new() };
    let tables = Kind::ALL.map(|kind| check.arrange(&lines[kind as usize], Item::all(program, kind), None));
    if check.mismatches.is_empty() { Ok(tables) } else { Err(BindError::Changed(check.mismatches)) }
}

struct Check<'a> {
    program: &'a Program,
    choices: &'a [Line<'a>],
    mismatches: Vec<Mismatch>,
}

impl Check<'_> {
    fn arrange(&mut self, lines: &[Line], mut rest: Vec<Item>, owner: Option<&Line>) -> Vec<Item> {
        let mut arranged = Vec::with_capacity(rest.len());
        let mut twins = Vec::new();
        // Reversed, so that taking the next of an unchanged export is cheap.
        rest.reverse();
        for line in lines {
            let Some(found) = rest.iter().rposition(|item| item.id == line.id) else {
                let is_twin = |item: &&Item| self.program.name(item.id) == Some(line.name);
                let twin = rest.iter().find(is_twin).filter(|twin| lines.iter().all(|line| line.id != twin.id));
                twins.extend(twin.map(|twin| twin.id));
                let change = if twin.is_some() { "was deleted, and another was given its name" } else { "is gone" };
                self.note(line.id, line.noun, line.name, owner, change);
                continue;
            };
            let mut item = rest.remove(found);
            self.compare(line, &item, owner);
            item.parts = self.arrange(&line.parts, item.parts, Some(line));
            item.reports = self.arrange(&line.reports, item.reports, Some(line));
            arranged.push(item);
        }
        for item in rest.into_iter().rev() {
            // The game would neither give a new column or value, nor heed a new argument.
            if owner.is_some() && item.shape != Shape::Option && !twins.contains(&item.id) {
                self.note(item.id, item.shape.noun(), &name(self.program, item.id), owner, "is new");
            }
            arranged.push(item);
        }
        arranged
    }

    fn compare(&mut self, line: &Line, item: &Item, owner: Option<&Line>) {
        let (noun, was, is) = (item.shape.noun(), line.detail, detail(self.program, item.shape));
        if noun != line.noun {
            self.note(line.id, line.noun, line.name, owner, &format!("is now a {noun}"));
        }
        let change = match item.shape {
            _ if was == is => return,
            Shape::List { most } if was.parse().is_ok_and(|was: usize| was <= most) => return,
            Shape::List { .. } => format!("held {was} records, and now holds only {is}"),
            Shape::Action { .. } => format!("was {was}, and is now {is}"),
            _ => format!("was {}, and is now {}", self.type_in_words(was), self.type_in_words(&is)),
        };
        self.note(line.id, line.noun, line.name, owner, &change);
    }

    fn type_in_words(&self, detail: &str) -> String {
        match (detail, u64::from_str_radix(detail, 16)) {
            (_, Ok(id)) => {
                let known = self.choices.iter().find(|choice| choice.id == id);
                format!("an option of {}", known.map_or_else(|| name(self.program, id), |choice| choice.name.into()))
            }
            ("text", _) => detail.into(),
            ("entity", _) => format!("an {detail}"),
            _ => format!("a {detail}"),
        }
    }

    fn note(&mut self, id: u64, noun: &str, known_as: &str, owner: Option<&Line>, change: &str) {
        let title = |id: u64, known_as: &str| match name(self.program, id) {
            now if now != known_as && self.program.name(id).is_some() => format!("{known_as} (now called {now})"),
            _ => known_as.into(),
        };
        let value = if matches!(noun, "carried" | "reported") { " value" } else { "" };
        let owner = owner.map(|it| format!(" of the {} {}", it.noun, title(it.id, it.name))).unwrap_or_default();
        let message = format!("The {noun}{value} {}{owner} {change}.", title(id, known_as));
        self.mismatches.push(Mismatch { id, message });
    }
}
