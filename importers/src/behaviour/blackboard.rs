//! The blackboard. Its keys have no types, so each gets the one that fits all that is done with it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use wits_model::unused_name;

use crate::script::{self, Data, Holds, Reason, Script};

/// The option that a text has before anything sets it.
const UNSET: &str = "unset";

/// How one use of a tree sees the blackboard.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Scope {
    /// The keys that its caller maps, to a key of the whole import or to a constant.
    pub given: BTreeMap<String, Script>,
    /// The tree whose own keys the others are. It is empty for a tree that nothing calls.
    pub owner: String,
}

#[derive(Default)]
pub(super) struct Blackboard {
    /// By owner and key. Stand-in conditions share the names, since they are values too.
    names: HashMap<(String, String), String>,
    taken: BTreeSet<String>,
    /// In the order that they were first used.
    pub keys: Vec<Key>,
    positions: HashMap<String, usize>,
    /// Keys that are copied to, or compared with, each other.
    alike: Vec<[usize; 2]>,
}

#[derive(Default)]
pub(super) struct Key {
    pub name: String,
    pub description: String,
    /// Otherwise the game writes it.
    pub is_set_by_brain: bool,
    is_number: bool,
    texts: Vec<String>,
}

/// What an expression's place asks of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Number,
    Any,
}

impl Blackboard {
    pub fn name(&mut self, owner: &str, key: &str) -> String {
        let named = self.names.entry((owner.to_owned(), key.to_owned())).or_insert_with(|| {
            let name = unused_name(&one_line(key), |name| self.taken.contains(name));
            self.taken.insert(name.clone());
            name
        });
        named.clone()
    }

    pub fn lookup(&mut self, scope: &Scope, key: &str) -> Script {
        match key.strip_prefix('@') {
            Some(shared) => Script::Name(self.name("", shared)),
            None => scope.given.get(key).cloned().unwrap_or_else(|| Script::Name(self.name(&scope.owner, key))),
        }
    }

    /// What a port is given: a key in braces, or a constant.
    pub fn port(&mut self, scope: &Scope, port: &str, written: &str) -> Script {
        let braced = written.trim().trim_start_matches('$').strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        match braced.map(str::trim).filter(|key| !key.is_empty()) {
            Some("=") => self.lookup(scope, port),
            Some(key) => self.lookup(scope, key),
            None => constant(written),
        }
    }

    pub fn expression(&mut self, scope: &Scope, text: &str) -> Result<Script, Reason> {
        let script = script::parse(text)?.with_names(&mut |key| self.lookup(scope, &key));
        self.note(&script, Wanted::Any);
        Ok(script)
    }

    pub fn assignments(&mut self, scope: &Scope, text: &str) -> Result<Vec<(String, Script)>, Reason> {
        let mut is_quoted = false;
        let statements = text.split(|letter| {
            is_quoted ^= letter == '\'';
            letter == ';' && !is_quoted
        });
        statements.filter(|it| !it.trim().is_empty()).map(|statement| self.assignment(scope, statement)).collect()
    }

    fn assignment(&mut self, scope: &Scope, statement: &str) -> Result<(String, Script), Reason> {
        let sides = statement.split_once('=').filter(|(_, value)| !value.starts_with('='));
        let (left, value) = sides.ok_or_else(|| format!("\"{}\" sets nothing", statement.trim()))?;
        let operator = ["+", "-", "*", "/"].into_iter().find(|operator| left.ends_with(operator));
        let Script::Name(key) = script::parse(left.trim_end_matches([':', '+', '-', '*', '/']))? else {
            return Err(format!("\"{}\" is no key", left.trim()));
        };
        let (key, value) = (self.lookup(scope, &key), self.expression(scope, value)?);
        let value = operator.map_or(value.clone(), |operator| Script::Binary(operator, Box::new([key.clone(), value])));
        self.set(key, value)
    }

    pub fn set(&mut self, key: Script, value: Script) -> Result<(String, Script), Reason> {
        let Script::Name(name) = &key else {
            return Err("it sets a port that its tree was given as a constant".into());
        };
        self.key(name).is_set_by_brain = true;
        self.note_alike(&key, &value);
        Ok((name.clone(), value))
    }

    pub fn key(&mut self, name: &str) -> &mut Key {
        let position = self.position(name);
        &mut self.keys[position]
    }

    fn position(&mut self, name: &str) -> usize {
        *self.positions.entry(name.to_owned()).or_insert_with(|| {
            self.keys.push(Key { name: name.to_owned(), ..Key::default() });
            self.keys.len() - 1
        })
    }

    /// Learns what it can about the keys in an expression.
    pub fn note(&mut self, script: &Script, wanted: Wanted) {
        match script {
            Script::Name(name) => self.key(name).is_number |= wanted == Wanted::Number,
            Script::Unary("!", operand) => self.note(operand, Wanted::Any),
            Script::Unary(_, operand) => self.note(operand, Wanted::Number),
            Script::Binary("&&" | "||", sides) => sides.iter().for_each(|side| self.note(side, Wanted::Any)),
            Script::Binary("==" | "!=", sides) => self.note_alike(&sides[0], &sides[1]),
            Script::Binary(_, sides) => sides.iter().for_each(|side| self.note(side, Wanted::Number)),
            Script::Conditional(parts) => {
                self.note(&parts[0], Wanted::Any);
                parts[1..].iter().for_each(|part| self.note(part, wanted));
            }
            Script::Call(..) | Script::Number(_) | Script::Flag(_) | Script::Text(_) => {}
        }
    }

    fn note_alike(&mut self, one: &Script, other: &Script) {
        match (one, other) {
            (Script::Name(one), Script::Name(other)) => {
                let both = [self.position(one), self.position(other)];
                self.alike.push(both);
            }
            (Script::Name(name), Script::Text(text)) | (Script::Text(text), Script::Name(name)) => {
                let texts = &mut self.key(name).texts;
                texts.extend((!texts.contains(text)).then(|| text.clone()));
            }
            (Script::Name(_), Script::Conditional(parts)) => {
                self.note(&parts[0], Wanted::Any);
                parts[1..].iter().for_each(|part| self.note_alike(one, part));
            }
            _ => {
                let is_sum = |side: &Script| {
                    matches!(side, Script::Number(_) | Script::Unary("-", _) | Script::Binary("+" | "-" | "*" | "/", _))
                };
                let wanted = if is_sum(one) || is_sum(other) { Wanted::Number } else { Wanted::Any };
                [one, other].into_iter().for_each(|side| self.note(side, wanted));
            }
        }
    }

    pub fn data(&mut self) -> Data {
        let is_uneven = |keys: &[Key], [one, other]: [usize; 2]| keys[one].is_number != keys[other].is_number;
        while let Some(both) = self.alike.iter().copied().find(|both| is_uneven(&self.keys, *both)) {
            both.into_iter().for_each(|key| self.keys[key].is_number = true);
        }
        Data { variables: self.keys.iter().map(|key| (key.name.clone(), key.holds())).collect(), ..Data::default() }
    }
}

impl Key {
    fn holds(&self) -> Holds {
        match (self.is_number, &self.texts[..]) {
            (true, []) => Holds::Number,
            (false, []) => Holds::Flag,
            (false, texts) if texts.iter().all(|text| !text.is_empty() && *text == one_line(text)) => {
                let unset = unused_name(UNSET, |name| texts.iter().any(|text| text == name));
                Holds::Choice([&[unset], texts].concat())
            }
            _ => Holds::Other,
        }
    }
}

fn constant(written: &str) -> Script {
    let number = written.trim().parse().ok().filter(|number: &f64| (*number as f32).is_finite());
    let flag = written.trim().to_lowercase().parse().ok();
    number.map(Script::Number).or(flag.map(Script::Flag)).unwrap_or_else(|| Script::Text(written.to_owned()))
}

pub(super) fn one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
