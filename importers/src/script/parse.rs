//! Parses the part of an expression's grammar that has a meaning in Wits.

use wits_model::limits;

/// Why an expression cannot be carried over, to follow "because".
pub(crate) type Reason = String;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Script {
    Number(f64),
    Flag(bool),
    Text(String),
    /// With its dots, as in `Math.PI`.
    Name(String),
    Call(String, Vec<Script>),
    Unary(&'static str, Box<Script>),
    Binary(&'static str, Box<[Script; 2]>),
    /// `a ? b : c`
    Conditional(Box<[Script; 3]>),
}

impl Script {
    /// With each name replaced.
    pub fn with_names(self, replaced: &mut impl FnMut(String) -> Self) -> Self {
        match self {
            Self::Name(name) => replaced(name),
            Self::Call(function, given) => {
                Self::Call(function, given.into_iter().map(|it| it.with_names(replaced)).collect())
            }
            Self::Unary(operator, operand) => Self::Unary(operator, Box::new(operand.with_names(replaced))),
            Self::Binary(operator, sides) => Self::Binary(operator, Box::new(sides.map(|it| it.with_names(replaced)))),
            Self::Conditional(parts) => Self::Conditional(Box::new(parts.map(|it| it.with_names(replaced)))),
            Self::Number(_) | Self::Flag(_) | Self::Text(_) => self,
        }
    }

    pub fn has_conditional(&self) -> bool {
        match self {
            Self::Conditional(_) => true,
            Self::Call(_, arguments) => arguments.iter().any(Self::has_conditional),
            Self::Unary(_, operand) => operand.has_conditional(),
            Self::Binary(_, sides) => sides.iter().any(Self::has_conditional),
            Self::Number(_) | Self::Flag(_) | Self::Text(_) | Self::Name(_) => false,
        }
    }
}

/// From the loosest to the tightest. Within a level, an operator stands before its prefixes.
const BINARY: [&[&str]; 6] =
    [&["||"], &["&&"], &["===", "!==", "==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];
/// The most operators in one expression, which bounds the depth of its tree.
const OPERATORS: usize = 150;
/// One level here can become two in Wits code, as `!x` does when it is written `not (x != 0)`.
const DEPTH: usize = limits::NESTING / 2 - 2;

pub(crate) fn parse(text: &str) -> Result<Script, Reason> {
    let mut parser = Parser { rest: text.trim().trim_end_matches(';'), depth: 0, operators: 0 };
    let script = parser.conditional()?;
    if parser.rest.trim().is_empty() { Ok(script) } else { Err(parser.unexpected()) }
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
    operators: usize,
}

impl<'a> Parser<'a> {
    fn eat(&mut self, symbol: &str) -> bool {
        self.rest.trim_start().strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, symbol: &str) -> Result<(), Reason> {
        if self.eat(symbol) { Ok(()) } else { Err(self.unexpected()) }
    }

    fn unexpected(&self) -> Reason {
        match self.rest.split_whitespace().next() {
            Some(word) => format!("Wits has nothing like \"{}\"", word.chars().take(20).collect::<String>()),
            None => "the expression is unfinished".to_owned(),
        }
    }

    fn operator(&mut self, among: &[&'static str]) -> Result<Option<&'static str>, Reason> {
        if ["++", "--"].iter().any(|step| self.rest.trim_start().starts_with(step)) {
            return Err(self.unexpected());
        }
        let found = among.iter().copied().find(|operator| self.eat(operator));
        self.operators += usize::from(found.is_some());
        if self.operators > OPERATORS { Err(format!("it has more than {OPERATORS} operators")) } else { Ok(found) }
    }

    fn conditional(&mut self) -> Result<Script, Reason> {
        self.nested(|parser| {
            let test = parser.binary(0)?;
            if parser.operator(&["?"])?.is_none() {
                return Ok(test);
            }
            let yes = parser.conditional()?;
            parser.expect(":")?;
            Ok(Script::Conditional(Box::new([test, yes, parser.conditional()?])))
        })
    }

    fn nested(&mut self, inner: impl FnOnce(&mut Self) -> Result<Script, Reason>) -> Result<Script, Reason> {
        if self.depth == DEPTH {
            return Err(format!("it is nested more than {DEPTH} levels deep"));
        }
        self.depth += 1;
        let script = inner(self);
        self.depth -= 1;
        script
    }

    fn binary(&mut self, level: usize) -> Result<Script, Reason> {
        let Some(operators) = BINARY.get(level) else { return self.unary() };
        let mut left = self.binary(level + 1)?;
        while let Some(operator) = self.operator(operators)? {
            left = Script::Binary(operator, Box::new([left, self.binary(level + 1)?]));
        }
        Ok(left)
    }

    fn unary(&mut self) -> Result<Script, Reason> {
        if let Some(operator) = self.operator(&["!", "-", "+"])? {
            return Ok(Script::Unary(operator, Box::new(self.nested(Self::unary)?)));
        }
        if self.eat("(") {
            let inner = self.conditional()?;
            return self.expect(")").map(|()| inner);
        }
        self.rest = self.rest.trim_start();
        match self.rest.chars().next() {
            Some(quote @ ('\'' | '"')) => self.text(quote),
            Some('0'..='9' | '.') => self.number(),
            Some(first) if is_name_part(first) => self.name(),
            _ => Err(self.unexpected()),
        }
    }

    fn take(&mut self, mut wanted: impl FnMut(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(|next| !wanted(next)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn text(&mut self, quote: char) -> Result<Script, Reason> {
        let (text, rest) = self.rest[1..].split_once(quote).ok_or("a quotation mark is not closed")?;
        if text.contains('\\') {
            return Err("its text has a backslash".to_owned());
        }
        self.rest = rest;
        Ok(Script::Text(text.to_owned()))
    }

    fn number(&mut self) -> Result<Script, Reason> {
        let is_hex = self.rest.starts_with("0x");
        let mut last = ' ';
        let digits = self.take(|next| {
            let follows_exponent = matches!(std::mem::replace(&mut last, next), 'e' | 'E') && !is_hex;
            next.is_ascii_alphanumeric() || next == '.' || (follows_exponent && matches!(next, '+' | '-'))
        });
        let number = match digits.strip_prefix("0x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok().map(f64::from),
            None => digits.parse().ok(),
        };
        number.map(Script::Number).ok_or_else(|| format!("{digits} is not a number"))
    }

    fn name(&mut self) -> Result<Script, Reason> {
        let name = self.take(|next| is_name_part(next) || next == '.').to_owned();
        if !self.eat("(") {
            return Ok(name.parse().map_or(Script::Name(name), Script::Flag));
        }
        let mut arguments = Vec::new();
        while !self.eat(")") {
            if !arguments.is_empty() {
                self.expect(",")?;
            }
            arguments.push(self.conditional()?);
        }
        Ok(Script::Call(name, arguments))
    }
}

fn is_name_part(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$' | '@')
}
