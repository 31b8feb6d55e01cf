//! Expressions as Wits code, with their conversions between numbers and booleans spelt out.

use wits_model::language::quote;

use super::{Data, Holds, Lines, Reason, Script, branches};

/// How tightly a piece of code holds together, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
    Atom,
}

pub(crate) struct Phrase {
    pub code: String,
    binding: Binding,
}

impl Phrase {
    fn atom(code: impl ToString) -> Self {
        Self { code: code.to_string(), binding: Binding::Atom }
    }

    fn bracketed_if(self, needed: bool) -> String {
        if needed { format!("({})", self.code) } else { self.code }
    }

    fn join(self, operator: &str, right: Self) -> Self {
        let binding = match operator {
            "or" => Binding::Or,
            "and" => Binding::And,
            "+" | "-" => Binding::Sum,
            "*" | "/" | "%" => Binding::Product,
            _ => Binding::Comparison,
        };
        let left_is_loose = self.binding < binding || (self.binding == binding && binding == Binding::Comparison);
        let right_is_loose = right.binding <= binding;
        let code = format!("{} {operator} {}", self.bracketed_if(left_is_loose), right.bracketed_if(right_is_loose));
        Self { code, binding }
    }

    fn prefixed(self, prefix: &str, binding: Binding) -> Self {
        let is_loose = self.binding < Binding::Atom;
        Self { code: format!("{prefix}{}", self.bracketed_if(is_loose)), binding }
    }

    pub fn divided_by(self, divisor: u32) -> Self {
        self.join("/", Self::atom(divisor))
    }
}

/// One text that an expression may give, with the condition for it unless it is the only one left.
pub(crate) type Case = (Option<String>, String);

impl Data {
    pub(crate) fn assignment(&self, name: &str, script: &Script) -> Result<Lines, Reason> {
        let set = |value: &str| vec![format!("{} = {value}", quote(name))];
        let either = |test: &Script, yes, no| Ok(branches(vec![(Some(self.flag(test)?.code), yes), (None, no)]));
        Ok(match (self.holds(name)?, script) {
            (_, Script::Conditional(parts)) => {
                return either(&parts[0], self.assignment(name, &parts[1])?, self.assignment(name, &parts[2])?);
            }
            (Holds::Choice(_), Script::Text(option)) => set(&quote(option)),
            (Holds::Flag, _) => set(&self.flag(script)?.code),
            (_, Script::Flag(_)) => set(&self.number(script)?.code),
            _ if self.is_flag(script) => return either(script, set("1"), set("0")),
            _ => set(&self.number(script)?.code),
        })
    }

    /// Every text that an expression may give.
    pub(crate) fn cases(&self, script: &Script) -> Result<Vec<Case>, Reason> {
        match script {
            Script::Text(text) => Ok(vec![(None, text.clone())]),
            Script::Name(name) if let Holds::Choice(options) = self.holds(name)? => {
                let test = |option: &str| format!("{} == {}", quote(name), quote(option));
                let case = |option: &String| ((Some(option) != options.last()).then(|| test(option)), option.clone());
                Ok(options.iter().map(case).collect())
            }
            _ => Err("its text is worked out as it runs".to_owned()),
        }
    }

    fn holds(&self, name: &str) -> Result<&Holds, Reason> {
        match self.get(name) {
            Some(Holds::Other) => Err(format!("{name} is not a number, a boolean or one of a few fixed texts")),
            Some(holds) => Ok(holds),
            None if name.starts_with('_') || name.contains('.') => Err(format!("Wits has nothing like {name}")),
            None => Err(format!("no <data> declares {name}")),
        }
    }

    pub(crate) fn flag(&self, script: &Script) -> Result<Phrase, Reason> {
        Ok(match script {
            Script::Flag(flag) => Phrase::atom(flag),
            Script::Text(text) => Phrase::atom(!text.is_empty()),
            Script::Name(name) if *self.holds(name)? == Holds::Flag => Phrase::atom(quote(name)),
            Script::Call(function, arguments) if function == "In" => match &arguments[..] {
                // Qt's null data model writes the name bare.
                [Script::Text(state) | Script::Name(state)] if self.states.contains(state) => {
                    Phrase::atom(format!("in({})", quote(state)))
                }
                _ => return Err("its In() does not name a state".to_owned()),
            },
            Script::Unary("!", operand) => self.flag(operand)?.prefixed("not ", Binding::Not),
            Script::Binary("&&", sides) => self.flag(&sides[0])?.join("and", self.flag(&sides[1])?),
            Script::Binary("||", sides) => self.flag(&sides[0])?.join("or", self.flag(&sides[1])?),
            Script::Binary("==" | "===", sides) => self.equality("==", sides)?,
            Script::Binary("!=" | "!==", sides) => self.equality("!=", sides)?,
            Script::Binary(order @ ("<" | "<=" | ">" | ">="), sides) => {
                self.number(&sides[0])?.join(order, self.number(&sides[1])?)
            }
            // The test is written twice, so one with a `?` of its own would double at each level.
            Script::Conditional(parts) if !parts[0].has_conditional() => {
                let otherwise = self.flag(&parts[0])?.prefixed("not ", Binding::Not).join("and", self.flag(&parts[2])?);
                self.flag(&parts[0])?.join("and", self.flag(&parts[1])?).join("or", otherwise)
            }
            _ => self.number(script)?.join("!=", Phrase::atom(0)),
        })
    }

    fn equality(&self, operator: &str, sides: &[Script; 2]) -> Result<Phrase, Reason> {
        let fixed = |equal: bool| Phrase::atom(equal == (operator == "=="));
        Ok(match sides {
            [Script::Text(left), Script::Text(right)] => fixed(left == right),
            [Script::Name(name), Script::Text(text)] | [Script::Text(text), Script::Name(name)]
                if let Holds::Choice(options) = self.holds(name)? =>
            {
                let test = Phrase::atom(quote(name)).join(operator, Phrase::atom(quote(text)));
                if options.contains(text) { test } else { fixed(false) }
            }
            [left, right] if self.is_flag(left) && self.is_flag(right) => {
                self.flag(left)?.join(operator, self.flag(right)?)
            }
            [flag, Script::Number(number)] | [Script::Number(number), flag] if self.is_flag(flag) => {
                let test = self.flag(flag)?.join(operator, Phrase::atom(*number == 1.0));
                if [0.0, 1.0].contains(number) { test } else { fixed(false) }
            }
            [left, right] => self.number(left)?.join(operator, self.number(right)?),
        })
    }

    pub(crate) fn number(&self, script: &Script) -> Result<Phrase, Reason> {
        Ok(match script {
            Script::Flag(flag) => Phrase::atom(u8::from(*flag)),
            _ if self.is_flag(script) => return Err("it does sums with a boolean".to_owned()),
            Script::Number(number) => literal(*number)?,
            Script::Name(name) if name == "Math.PI" => Phrase::atom(std::f32::consts::PI),
            Script::Name(name) if *self.holds(name)? == Holds::Number => Phrase::atom(quote(name)),
            Script::Name(_) | Script::Text(_) => return Err("Wits does not work with text".to_owned()),
            Script::Call(function, arguments) => self.call(function, arguments)?,
            Script::Unary("-", operand) => self.number(operand)?.prefixed("-", Binding::Sign),
            Script::Unary(_, operand) => self.number(operand)?,
            Script::Binary("&&" | "||", _) | Script::Conditional(_) => {
                return Err("it picks among numbers in the middle of an expression".to_owned());
            }
            Script::Binary(operator, sides) => self.number(&sides[0])?.join(operator, self.number(&sides[1])?),
        })
    }

    fn call(&self, function: &str, arguments: &[Script]) -> Result<Phrase, Reason> {
        let numbers = || arguments.iter().map(|argument| self.number(argument)).collect::<Result<Vec<_>, _>>();
        match (function.strip_prefix("Math.").unwrap_or_default(), arguments.len()) {
            ("random", 0) => Ok(Phrase::atom("random(0, 1)")),
            (name @ ("abs" | "floor"), 1) => Ok(Phrase::atom(format!("{name}({})", numbers()?[0].code))),
            // ECMAScript rounds a half up, even below zero.
            ("round", 1) => Ok(Phrase::atom(format!("floor({} + 0.5)", numbers()?[0].code))),
            ("ceil", 1) => Ok(Phrase::atom(format!("(0 - floor(-({})))", numbers()?[0].code))),
            (name @ ("min" | "max"), 1..=16) => {
                let pair = |left: Phrase, right: Phrase| Phrase::atom(format!("{name}({}, {})", left.code, right.code));
                numbers()?.into_iter().reduce(pair).ok_or_else(String::new)
            }
            _ => Err(format!("Wits has nothing like {function}()")),
        }
    }
}

/// A fraction may lose its last digits, but a whole number must not become another.
fn literal(number: f64) -> Result<Phrase, Reason> {
    let digits = (number as f32).to_string();
    let is_kept = number.is_finite() && (number.fract() != 0.0 || digits.parse() == Ok(number));
    if is_kept { Ok(Phrase::atom(digits)) } else { Err(format!("{number:?} has more digits than a Wits number holds")) }
}
