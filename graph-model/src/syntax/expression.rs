//! Parses expressions. Names mean nothing yet.

use super::Operator;
use super::lexer::{self, Token, TokenKind};
use super::text::UNITS;
use crate::base::{Span, limits};

/// Everything that walks an expression recurses, so a long chain of sums is bounded as brackets are.
const DEPTH: usize = 200;

pub(crate) type Parsed<T> = Result<T, SyntaxError>;

#[derive(Debug)]
pub(crate) struct Syntax {
    pub node: Node,
    pub span: Span,
    depth: usize,
}

#[derive(Debug)]
pub(crate) enum Node {
    Flag(bool),
    Number(f32),
    Text(String),
    Nobody,
    Time,
    Dt,
    TimeInState,
    Name(Name),
    Apply(Operator, Vec<Syntax>),
    Call(Name, Vec<Syntax>),
    Part(Box<Syntax>, Name),
    In(Name),
    Happened(Vec<Path>),
    Query { function: Name, list: Name, filter: Option<Box<Syntax>>, rank: Option<(Box<Syntax>, bool)> },
}

#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub text: String,
    pub span: Span,
}

/// An event's name, or a pattern: parts with dots between them. `*` has none.
#[derive(Debug)]
pub(crate) struct Path {
    pub parts: Vec<Name>,
    pub span: Span,
}

impl Path {
    pub fn name(&self) -> Name {
        let parts: Vec<&str> = self.parts.iter().map(|part| part.text.as_str()).collect();
        Name { text: parts.join("."), span: self.span.clone() }
    }
}

pub(crate) struct Parser<'a> {
    code: &'a str,
    tokens: Vec<Token<'a>>,
    at: usize,
    nesting: usize,
}

const COMPARISONS: &[(&str, Operator)] = &[
    ("==", Operator::Equal),
    ("=", Operator::Equal),
    ("!=", Operator::NotEqual),
    ("<", Operator::Less),
    ("<=", Operator::AtMost),
    (">", Operator::Greater),
    (">=", Operator::AtLeast),
];
const SUMS: &[(&str, Operator)] = &[("+", Operator::Add), ("-", Operator::Subtract)];
const PRODUCTS: &[(&str, Operator)] = &[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)];

impl<'a> Parser<'a> {
    pub fn new(code: &'a str, within: Span) -> Self {
        let mut tokens = lexer::tokens(code, within);
        tokens.retain(|token| !matches!(token.kind, TokenKind::Note(_)));
        Self { code, tokens, at: 0, nesting: 0 }
    }

    pub fn peek(&self, ahead: usize) -> Option<&Token<'a>> {
        self.tokens.get(self.at + ahead)
    }

    pub fn sees(&self, ahead: usize, spelling: &str) -> bool {
        self.peek(ahead).is_some_and(|token| token.is(spelling))
    }

    pub fn eat(&mut self, spelling: &str) -> bool {
        let seen = self.sees(0, spelling);
        self.at += usize::from(seen);
        seen
    }

    pub fn eat_one_of<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        table.iter().find(|(spelling, _)| self.eat(spelling)).map(|(_, meaning)| *meaning)
    }

    pub fn expect(&mut self, spelling: &str, wanted: &str) -> Parsed<()> {
        if self.eat(spelling) { Ok(()) } else { Err(self.wanted(wanted)) }
    }

    /// Where the next token starts.
    pub fn start(&self) -> usize {
        self.peek(0).map_or_else(|| self.end(), |token| token.span.start)
    }

    /// Where the last token taken ends.
    pub fn end(&self) -> usize {
        self.tokens[..self.at].last().map_or(0, |token| token.span.end)
    }

    pub fn finish(&self) -> Parsed<()> {
        match self.peek(0) {
            None => Ok(()),
            Some(token) if token.is(")") => Err(self.error_here("This bracket closes nothing.".to_owned())),
            Some(token) => {
                let found = &self.code[token.span.clone()];
                Err(self.error_here(format!("\"{found}\" does not follow from what stands before it.")))
            }
        }
    }

    pub fn wanted(&self, what: &str) -> SyntaxError {
        self.error_here(match self.peek(0) {
            Some(token) => format!("Expected {what}, and found \"{}\".", &self.code[token.span.clone()]),
            None => format!("Expected {what} after this."),
        })
    }

    fn error_here(&self, message: String) -> SyntaxError {
        match self.peek(0).or(self.tokens.last()) {
            Some(Token { kind: TokenKind::Unreadable(why), span }) => {
                SyntaxError { span: span.clone(), message: (*why).to_owned() }
            }
            token => SyntaxError { span: token.map_or(0..0, |token| token.span.clone()), message },
        }
    }

    pub fn name(&mut self, wanted: &str) -> Parsed<Name> {
        let name = self.peek(0).and_then(|token| Some(Name { text: token.name()?.into(), span: token.span.clone() }));
        let name = name.ok_or_else(|| self.wanted(wanted))?;
        self.at += 1;
        Ok(name)
    }

    /// A state's or a graph's name, which may have spaces in it, up to the next bracket.
    pub fn spaced_name(&mut self, wanted: &str) -> Parsed<Name> {
        let start = self.start();
        let count = self.tokens[self.at..].iter().take_while(|token| !token.is("(") && !token.is(")")).count();
        if count == 0 || matches!(self.tokens[self.at].kind, TokenKind::Quoted(_)) {
            return self.name(wanted);
        }
        self.at += count;
        Ok(Name { text: self.code[start..self.end()].to_owned(), span: start..self.end() })
    }

    pub fn path(&mut self) -> Parsed<Path> {
        let start = self.start();
        let mut parts = vec![self.name("an event")?];
        while self.sees(0, ".") && self.peek(1).is_some_and(|token| token.name().is_some()) {
            self.at += 1;
            parts.push(self.name("an event")?);
        }
        Ok(Path { parts, span: start..self.end() })
    }

    /// Event patterns, with commas or `or` between them.
    pub fn patterns(&mut self) -> Parsed<Vec<Path>> {
        self.alternatives(|parser| {
            let start = parser.start();
            if parser.eat("*") {
                return Ok(Path { parts: Vec::new(), span: start..parser.end() });
            }
            let path = parser.path()?;
            if parser.eat(".") {
                parser.expect("*", "the rest of the event's name")?;
            }
            Ok(path)
        })
    }

    pub fn alternatives<T>(&mut self, mut one: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut found = vec![one(self)?];
        while self.eat(",") || self.eat("or") {
            found.push(one(self)?);
        }
        Ok(found)
    }

    /// What stands between commas, from just after an opening bracket through the closing one.
    pub fn bracketed<T>(&mut self, mut one: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut found = Vec::new();
        while !self.eat(")") {
            if !found.is_empty() {
                self.expect(",", "a comma or a closing bracket")?;
            } else if self.peek(0).is_none() {
                return Err(self.wanted("a closing bracket"));
            }
            found.push(one(self)?);
        }
        Ok(found)
    }

    pub fn expression(&mut self) -> Parsed<Syntax> {
        self.joined("or", Operator::Any, |parser| parser.joined("and", Operator::All, Self::negation))
    }

    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.nesting == limits::NESTING {
            return Err(self.error_here(format!("Brackets can be nested at most {} levels deep.", limits::NESTING)));
        }
        self.nesting += 1;
        let parsed = inner(self);
        self.nesting -= 1;
        parsed
    }

    fn build(&self, start: usize, node: Node) -> Parsed<Syntax> {
        let below = match &node {
            Node::Apply(_, operands) | Node::Call(_, operands) => operands.iter().map(|operand| operand.depth).max(),
            Node::Part(whole, _) => Some(whole.depth),
            Node::Query { filter, rank, .. } => {
                filter.iter().chain(rank.iter().map(|(rank, _)| rank)).map(|operand| operand.depth).max()
            }
            _ => None,
        };
        let (span, depth) = (start..self.end(), below.unwrap_or(0) + 1);
        if depth > DEPTH {
            let message =
                format!("An expression can be at most {DEPTH} operations deep. Work it out in several steps.");
            return Err(SyntaxError { span, message });
        }
        Ok(Syntax { node, span, depth })
    }

    fn joined(&mut self, word: &str, operator: Operator, operand: fn(&mut Self) -> Parsed<Syntax>) -> Parsed<Syntax> {
        let start = self.start();
        let first = operand(self)?;
        if !self.sees(0, word) {
            return Ok(first);
        }
        let mut operands = vec![first];
        while self.eat(word) {
            operands.push(operand(self)?);
        }
        self.build(start, Node::Apply(operator, operands))
    }

    fn negation(&mut self) -> Parsed<Syntax> {
        let start = self.start();
        if self.eat("not") {
            let operand = self.nested(Self::negation)?;
            return self.build(start, Node::Apply(Operator::Not, vec![operand]));
        }
        let left = self.sum()?;
        let Some(operator) = self.eat_one_of(COMPARISONS) else { return Ok(left) };
        let right = self.sum()?;
        if COMPARISONS.iter().any(|(sign, _)| self.sees(0, sign)) {
            return Err(self.error_here("Join two comparisons with \"and\", as in 1 < x and x < 3.".to_owned()));
        }
        self.build(start, Node::Apply(operator, vec![left, right]))
    }

    fn sum(&mut self) -> Parsed<Syntax> {
        self.chain(SUMS, |parser| parser.chain(PRODUCTS, Self::signed))
    }

    fn chain(&mut self, table: &[(&str, Operator)], operand: fn(&mut Self) -> Parsed<Syntax>) -> Parsed<Syntax> {
        let start = self.start();
        let mut left = operand(self)?;
        while let Some(operator) = self.eat_one_of(table) {
            let right = operand(self)?;
            left = self.build(start, Node::Apply(operator, vec![left, right]))?;
        }
        Ok(left)
    }

    fn signed(&mut self) -> Parsed<Syntax> {
        let start = self.start();
        if let Some(operator) = self.eat_one_of(&[("-", Operator::Negate), ("not", Operator::Not)]) {
            let operand = self.nested(Self::signed)?;
            return match (operator, &operand.node) {
                (Operator::Negate, Node::Number(number)) => self.build(start, Node::Number(-number)),
                _ => self.build(start, Node::Apply(operator, vec![operand])),
            };
        }
        let mut whole = self.atom()?;
        while self.eat(".") {
            let part = self.name("the name of a part")?;
            whole = self.build(start, Node::Part(Box::new(whole), part))?;
        }
        Ok(whole)
    }

    fn atom(&mut self) -> Parsed<Syntax> {
        let start = self.start();
        if self.eat("(") {
            let inner = self.nested(Self::expression)?;
            self.expect(")", "a closing bracket")?;
            return Ok(inner);
        }
        let node = match self.peek(0).map(|token| token.kind.clone()) {
            Some(TokenKind::Number(digits)) => return self.number(digits),
            Some(TokenKind::Text(text)) => Node::Text(text),
            Some(TokenKind::Word("true" | "yes")) => Node::Flag(true),
            Some(TokenKind::Word("false" | "no")) => Node::Flag(false),
            Some(TokenKind::Word("none")) => Node::Nobody,
            Some(TokenKind::Word("time")) => Node::Time,
            Some(TokenKind::Word("dt")) => Node::Dt,
            Some(TokenKind::Word("time_in_state")) => Node::TimeInState,
            Some(TokenKind::Word("and" | "or")) => return Err(self.wanted("a value")),
            _ => {
                let name = self.name("a value")?;
                let node = if self.eat("(") { self.nested(|parser| parser.call(name))? } else { Node::Name(name) };
                return self.build(start, node);
            }
        };
        self.at += 1;
        self.build(start, node)
    }

    fn number(&mut self, digits: &str) -> Parsed<Syntax> {
        let start = self.start();
        self.at += 1;
        let number = match self.eat_one_of(UNITS) {
            Some(per_whole) if per_whole != 1.0 => digits.parse::<f64>().ok().map(|number| (number / per_whole) as f32),
            _ => digits.parse::<f32>().ok(),
        };
        match number.filter(|number| number.is_finite()) {
            Some(number) => self.build(start, Node::Number(number)),
            None => Err(SyntaxError { span: start..self.end(), message: "This number is too large.".to_owned() }),
        }
    }

    fn call(&mut self, function: Name) -> Parsed<Node> {
        let node = match function.text.as_str() {
            "in" => Node::In(self.spaced_name("a state")?),
            "happened" => Node::Happened(self.patterns()?),
            "count" | "any" | "best" => self.query(function)?,
            _ => return Ok(Node::Call(function, self.bracketed(Self::expression)?)),
        };
        self.expect(")", "a closing bracket")?;
        Ok(node)
    }

    fn query(&mut self, function: Name) -> Parsed<Node> {
        let list = self.name("a list")?;
        let filter = if self.eat("where") || self.eat(",") { Some(Box::new(self.expression()?)) } else { None };
        let mut rank = None;
        if function.text == "best" && self.eat("by") {
            let lowest = self.eat_one_of(&[("lowest", true), ("highest", false)]);
            let lowest = lowest.ok_or_else(|| self.wanted("\"lowest\" or \"highest\""))?;
            rank = Some((Box::new(self.expression()?), lowest));
        }
        Ok(Node::Query { function, list, filter, rank })
    }
}

/// Why some text does not parse.
#[derive(Debug)]
pub(crate) struct SyntaxError {
    pub span: Span,
    pub message: String,
}
