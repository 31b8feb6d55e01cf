//! The shapes of code that a table's cell can hold. They go by the text alone, so code with an unknown name has one too.

use super::{Line, Node, Operator, Parser, Syntax, lexer, quote};

/// What a condition asks of one value.
#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    Flag(bool),
    /// It holds when all the comparisons of some case do; or if it is negated, when that is not so.
    Cases {
        negated: bool,
        cases: Vec<Vec<Comparison>>,
    },
}

pub type Comparison = (Operator, Operand);

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    Name(String),
    Code(String),
}

/// Longer signs come before those that they begin with.
pub const SIGNS: [(&str, Operator); 6] = [
    ("<=", Operator::AtMost),
    (">=", Operator::AtLeast),
    ("==", Operator::Equal),
    ("!=", Operator::NotEqual),
    ("<", Operator::Less),
    (">", Operator::Greater),
];

pub fn sign(operator: Operator) -> &'static str {
    SIGNS.iter().find(|(_, it)| *it == operator).map_or("", |(sign, _)| sign)
}

/// The comparison that says the same with its sides swapped.
pub fn mirrored(operator: Operator) -> Operator {
    match operator {
        Operator::Less => Operator::Greater,
        Operator::AtMost => Operator::AtLeast,
        Operator::Greater => Operator::Less,
        Operator::AtLeast => Operator::AtMost,
        other => other,
    }
}

fn parsed(code: &str) -> Option<Syntax> {
    let mut parser = Parser::new(code, 0..code.len());
    parser.expression().ok().filter(|_| parser.finish().is_ok())
}

/// Whether two copies of this code could give different values at one moment.
pub fn is_drawn(code: &str) -> bool {
    (code.contains("random") || code.contains("near"))
        && lexer::tokens(code, 0..code.len())
            .windows(2)
            .any(|it| (it[0].is("random") || it[0].is("near")) && it[1].is("("))
}

/// The code in a form that can stand beside `and`.
pub fn conjunct(code: &str) -> String {
    match parsed(code) {
        Some(Syntax { node: Node::Apply(Operator::Any, _), span, .. }) => format!("({})", &code[span]),
        Some(whole) => code[whole.span].to_owned(),
        None => format!("({})", code.trim()),
    }
}

/// The parts between the outermost `and`s. Code that does not parse is one part.
pub fn conjuncts(code: &str) -> Vec<&str> {
    match parsed(code) {
        Some(Syntax { node: Node::Apply(Operator::All, parts), .. }) => {
            parts.into_iter().map(|part| &code[part.span]).collect()
        }
        Some(whole) => vec![&code[whole.span]],
        None => vec![code.trim()],
    }
}

/// The action that an activity starts, if it does nothing else and gives no arguments.
pub fn sole_action(code: &str) -> Option<String> {
    let line = Parser::new(code, 0..code.len()).line().ok().filter(|_| !code.trim().contains('\n'))?;
    let has_note = lexer::tokens(code, 0..code.len()).iter().any(|it| matches!(it.kind, lexer::TokenKind::Note(_)));
    match line {
        Line::Do { action, arguments } if arguments.is_empty() && !has_note => Some(action.text),
        _ => None,
    }
}

impl Operand {
    /// None if it is not one side of a comparison.
    pub fn of(code: &str) -> Option<Self> {
        Self::read(code, &parsed(code)?)
    }

    fn read(code: &str, syntax: &Syntax) -> Option<Self> {
        match &syntax.node {
            Node::Name(name) => Some(Self::Name(name.text.clone())),
            Node::Text(text) => Some(Self::Name(text.clone())),
            Node::Apply(Operator::Not | Operator::All | Operator::Any, _) | Node::Flag(_) => None,
            Node::Apply(operator, _) if !sign(*operator).is_empty() => None,
            _ => Some(Self::Code(code[syntax.span.clone()].to_owned())),
        }
    }

    pub fn code(&self) -> String {
        match self {
            Self::Name(name) => quote(name).into_owned(),
            Self::Code(code) => code.clone(),
        }
    }
}

impl Test {
    /// The one thing that a condition tests, and how.
    pub fn of(code: &str, is_value: &dyn Fn(&str) -> bool) -> Option<(Operand, Self)> {
        Self::read(code, &parsed(code).filter(|_| !is_drawn(code))?, is_value)
    }

    pub fn comparing(operator: Operator, operand: Operand) -> Self {
        let negated = operator == Operator::NotEqual;
        Self::Cases { negated, cases: vec![vec![(if negated { Operator::Equal } else { operator }, operand)]] }
    }

    fn read(code: &str, syntax: &Syntax, is_value: &dyn Fn(&str) -> bool) -> Option<(Operand, Self)> {
        let inner = |part| Self::read(code, part, is_value);
        let Node::Apply(operator, parts) = &syntax.node else {
            let is_flag = matches!(syntax.node, Node::Name(_) | Node::Call(..) | Node::In(_) | Node::Happened(_));
            let is_flag = is_flag || matches!(syntax.node, Node::Query { .. });
            return Operand::read(code, syntax).filter(|_| is_flag).map(|subject| (subject, Self::Flag(true)));
        };
        match (operator, &parts[..]) {
            (Operator::Not, [part]) => inner(part).map(|(subject, test)| (subject, test.opposite())),
            (Operator::All | Operator::Any, [first, rest @ ..]) => {
                rest.iter().try_fold(inner(first)?, |(subject, so_far), part| {
                    let (_, test) = inner(part).filter(|(other, _)| *other == subject)?;
                    Some((subject, if *operator == Operator::All { so_far.and(test)? } else { so_far.or(test)? }))
                })
            }
            (Operator::Equal | Operator::NotEqual, [part, Syntax { node: Node::Flag(flag), .. }]) => {
                let is_kept = *flag == (*operator == Operator::Equal);
                inner(part).map(|(subject, test)| (subject, if is_kept { test } else { test.opposite() }))
            }
            (_, [left, right]) if !sign(*operator).is_empty() => {
                let varies = |side: &Syntax| match &side.node {
                    Node::Name(name) => is_value(&name.text),
                    node => !matches!(node, Node::Number(_) | Node::Text(_) | Node::Nobody),
                };
                let is_swapped = !varies(left) && varies(right);
                let (subject, operand) = if is_swapped { (right, left) } else { (left, right) };
                let operator = if is_swapped { mirrored(*operator) } else { *operator };
                let subject = Operand::read(code, subject)
                    .filter(|_| varies(subject) || matches!(subject.node, Node::Name(_)))?;
                Some((subject, Self::comparing(operator, Operand::read(code, operand)?)))
            }
            _ => None,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Flag(holds) => Self::Flag(!holds),
            Self::Cases { negated, cases } => Self::Cases { negated: !negated, cases },
        }
    }

    /// None where one test cannot say both.
    pub fn and(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Cases { negated: true, cases }, Self::Cases { negated: true, cases: more }) => {
                Some(Self::Cases { negated: true, cases: [cases, more].concat() })
            }
            (first, second) => {
                Some(Self::Cases { negated: false, cases: vec![[first.only_case()?, second.only_case()?].concat()] })
            }
        }
    }

    fn or(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Cases { negated: false, cases }, Self::Cases { negated: false, cases: more }) => {
                Some(Self::Cases { negated: false, cases: [cases, more].concat() })
            }
            _ => None,
        }
    }

    fn only_case(self) -> Option<Vec<Comparison>> {
        let Self::Cases { negated, cases } = self else { return None };
        let [case] = <[_; 1]>::try_from(cases).ok()?;
        match &case[..] {
            _ if !negated => Some(case),
            [(Operator::Equal, operand)] => Some(vec![(Operator::NotEqual, operand.clone())]),
            _ => None,
        }
    }

    pub fn comparisons(&self) -> impl Iterator<Item = &Comparison> {
        if let Self::Cases { cases, .. } = self { &cases[..] } else { &[] }.iter().flatten()
    }

    /// The condition that asks this of a subject, which is code.
    pub fn code(&self, subject: &str) -> String {
        let (negated, cases) = match self {
            Self::Flag(holds) => return format!("{}{subject}", if *holds { "" } else { "not " }),
            Self::Cases { negated, cases } => (*negated, cases),
        };
        let compare = |operator, operand: &Operand| format!("{subject} {} {}", sign(operator), operand.code());
        if negated && cases.iter().all(|case| matches!(case[..], [(Operator::Equal, _)])) {
            let others = self.comparisons().map(|(_, operand)| compare(Operator::NotEqual, operand));
            return others.collect::<Vec<_>>().join(" and ");
        }
        let all =
            |case: &Vec<Comparison>| case.iter().map(|(it, to)| compare(*it, to)).collect::<Vec<_>>().join(" and ");
        let any = cases.iter().map(all).collect::<Vec<_>>().join(" or ");
        if negated { format!("not ({any})") } else { any }
    }
}
