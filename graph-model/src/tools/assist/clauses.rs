//! A condition as rows of drop-downs see it: simple tests, joined all by `and` or all by `or`.

use crate::analysis::Analysis;
use crate::base::{Namespace, Site};
use crate::data::graph::Body;
use crate::data::{EntryKind, Project, Type};
use crate::syntax::{lexer, quote, spell};

#[derive(Clone, Debug, PartialEq)]
pub struct Clauses {
    /// Whether one that holds is enough.
    pub any: bool,
    pub rows: Vec<Clause>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Clause {
    Flag {
        subject: String,
        holds: bool,
    },
    Comparison {
        subject: String,
        sign: &'static str,
        value: String,
    },
    /// More than drop-downs can say. It is kept as typed.
    Typed(String),
}

/// Something that a condition can ask about, as code.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub code: String,
    pub ty: Type,
}

/// Longer signs come before those that they begin with.
pub const SIGNS: [(&str, &str); 6] =
    [("<=", "is at most"), (">=", "is at least"), ("<", "is under"), (">", "is over"), ("==", "is"), ("!=", "is not")];

pub fn subjects(project: &Project, analysis: &Analysis, site: Site) -> Vec<Subject> {
    let mut subjects = Vec::new();
    let mut add = |code: String, ty| subjects.push(Subject { code, ty });
    let graph = site.graph.and_then(|graph| project.graphs.get(graph));
    for entry in project
        .vocabulary
        .ordered()
        .into_iter()
        .filter(|it| it.id != site.item && (it.owner.is_none() || it.owner == site.graph))
    {
        let name = spell(entry.kind.namespace(), &entry.name);
        let ty =
            entry.kind.variable().map(|it| it.ty()).or(analysis.expression(Site::formula(entry.id)).map(|it| it.ty));
        match (&entry.kind, ty) {
            (EntryKind::Timer, _) => add(format!("ready({name})"), Type::Flag),
            (EntryKind::List(_), _) => add(format!("count({name})"), Type::Number),
            (EntryKind::Event { .. }, _) if graph.is_some_and(|it| !matches!(it.body, Body::Machine(_))) => {
                add(format!("happened({name})"), Type::Flag);
            }
            (_, Some(ty)) if !matches!(ty, Type::Point | Type::Text) => add(name.into_owned(), ty),
            _ => {}
        }
    }
    for other in project.graphs.ordered() {
        match &other.body {
            Body::Rules(rules) if Some(other.id) != site.graph => {
                rules.fact_names().for_each(|name| add(spell(Namespace::Value, name).into_owned(), Type::Flag));
            }
            Body::Machine(machine) if Some(other.id) == site.graph => {
                add("time_in_state".to_owned(), Type::Number);
                let states = machine.states.ordered().into_iter().filter(|state| state.kind.can_contain());
                states.for_each(|state| add(format!("in({})", quote(&state.name)), Type::Flag));
            }
            _ => {}
        }
    }
    subjects
}

impl Clauses {
    pub fn of(code: &str, subjects: &[Subject]) -> Self {
        // `and` binds more tightly, so with an `or` each side may hold one, and stays typed.
        let any = split_outside_brackets(code, "or").is_some();
        let (mut rows, mut rest) = (Vec::new(), code.trim());
        while !rest.is_empty() {
            let (first, later) = split_outside_brackets(rest, if any { "or" } else { "and" }).unwrap_or((rest, ""));
            rows.push(Clause::of(first.trim(), subjects));
            rest = later.trim();
        }
        Self { any, rows }
    }

    pub fn code(&self) -> String {
        let code = |clause: &Clause| match clause {
            Clause::Flag { subject, holds } => format!("{}{subject}", if *holds { "" } else { "not " }),
            Clause::Comparison { subject, sign, value } => format!("{subject} {sign} {value}"),

            Clause::Typed(code) => code.clone(),
        };
        self.rows.iter().map(code).collect::<Vec<_>>().join(if self.any { " or " } else { " and " })
    }
}

impl Clause {
    /// A first test of a subject, which the designer goes on to adjust.
    pub fn about(subject: &Subject, project: &Project) -> Self {
        let (sign, value) = match subject.ty {
            Type::Flag => return Self::Flag { subject: subject.code.clone(), holds: true },
            Type::Number => ("<", "5".to_owned()),
            _ => (
                if subject.ty == Type::Entity { "!=" } else { "==" },
                values(subject.ty, project).into_iter().next().unwrap_or_default(),
            ),
        };
        Self::Comparison { subject: subject.code.clone(), sign, value }
    }

    fn of(code: &str, subjects: &[Subject]) -> Self {
        let read = |subject: &Subject| match subject.ty {
            Type::Flag => {
                let negated = code.strip_prefix("not ").map(str::trim_start);
                (negated.unwrap_or(code) == subject.code)
                    .then(|| Self::Flag { subject: subject.code.clone(), holds: negated.is_none() })
            }
            _ => {
                let rest = code.strip_prefix(&subject.code)?.trim_start();
                let (sign, value) =
                    SIGNS.iter().find_map(|(sign, _)| Some((*sign, rest.strip_prefix(sign)?.trim())))?;
                let is_simple = split_outside_brackets(value, "and").is_none() && !value.is_empty();
                is_simple.then(|| Self::Comparison { subject: subject.code.clone(), sign, value: value.to_owned() })
            }
        };
        subjects.iter().find_map(read).unwrap_or_else(|| Self::Typed(code.to_owned()))
    }
}

/// The constants of a type that has few.
pub fn values(ty: Type, project: &Project) -> Vec<String> {
    match ty {
        Type::Entity => vec!["none".to_owned()],
        Type::Choice(choice) => project.choice_options(choice).iter().map(|it| quote(&it.name).into_owned()).collect(),
        _ => Vec::new(),
    }
}

fn split_outside_brackets<'a>(code: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let mut depth = 0;
    let found = lexer::tokens(code, 0..code.len()).into_iter().find(|token| {
        depth += i32::from(&code[token.span.clone()] == "(") - i32::from(&code[token.span.clone()] == ")");
        depth == 0 && token.is(word)
    })?;
    Some((code[..found.span.start].trim(), code[found.span.end..].trim()))
}
