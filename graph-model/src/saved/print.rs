//! Lays JSON out for people and for line-based merges.
//!
//! Whatever is keyed by an id takes lines of its own, with a line between it and its neighbours' contents, because git
//! calls changes to touching lines a conflict. So does each step. Small values within an item stay on one line.

use serde_json::Value;

use crate::base::Id;

const INDENT: &str = "  ";
/// The longest list or object that stays on one line, in bytes.
const SHORT: usize = 100;

pub(super) fn pretty(file: &Value) -> String {
    let mut text = String::new();
    spread(file, 0, &mut text);
    text + "\n"
}

fn spread(value: &Value, depth: usize, text: &mut String) {
    let Some((open, close, members)) = members(value) else { return text.push_str(&value.to_string()) };
    text.push(open);
    let mut any = false;
    for (key, member) in members {
        text.push_str(if any { ",\n" } else { "\n" });
        any = true;
        text.push_str(&INDENT.repeat(depth + 1));
        text.push_str(&label(key));
        match one_line(member).filter(|_| !is_id(key)) {
            Some(line) => text.push_str(&line),
            None => spread(member, depth + 1, text),
        }
    }
    if any {
        text.push('\n');
        text.push_str(&INDENT.repeat(depth));
    }
    text.push(close);
}

fn one_line(value: &Value) -> Option<String> {
    let Some((open, close, members)) = members(value) else { return Some(value.to_string()) };
    let mut line = String::from(open);
    for (index, (key, member)) in members.enumerate() {
        let is_further_item = index > 0 && key.is_none() && !member.is_number();
        if is_id(key) || is_further_item || line.len() > SHORT {
            return None;
        }
        line.push_str(if index > 0 { ", " } else { "" });
        line.push_str(&label(key));
        line.push_str(&one_line(member)?);
    }
    line.push(close);
    (line.len() <= SHORT).then_some(line)
}

type Members<'a> = Box<dyn Iterator<Item = (Option<&'a str>, &'a Value)> + 'a>;

/// The brackets and contents of a list or an object.
fn members(value: &Value) -> Option<(char, char, Members<'_>)> {
    match value {
        Value::Array(items) => Some(('[', ']', Box::new(items.iter().map(|item| (None, item))))),
        Value::Object(fields) => Some(('{', '}', Box::new(fields.iter().map(|(key, field)| (Some(&**key), field))))),
        _ => None,
    }
}

fn label(key: Option<&str>) -> String {
    key.map_or(String::new(), |key| format!("{}: ", Value::from(key)))
}

fn is_id(key: Option<&str>) -> bool {
    key.is_some_and(|key| key.parse::<Id>().is_ok())
}
