//! Expressions as ECMAScript.

use wits_model::language::{Expression, Operator, Term};
use wits_model::{Id, Site, Slot, Type};

use super::Exporter;

/// What an expression uses that SCXML lacks, to follow "SCXML has no".
pub(super) type Lack = &'static str;

/// Formulas are written out at each use, so a few that read each other can make a vast expression.
const MOST_PARTS: usize = 400;

/// How tightly a piece of script holds together, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Sign,
    Atom,
}

struct Script(String, Binding);

impl Script {
    fn atom(text: impl ToString) -> Self {
        Self(text.to_string(), Binding::Atom)
    }

    /// As the operand of an operator, which brackets anything that holds no tighter than itself.
    fn within(&self, operator: Binding) -> String {
        if self.1 <= operator { format!("({})", self.0) } else { self.0.clone() }
    }
}

impl Exporter<'_> {
    pub(super) fn script(&self, expression: &Expression) -> Result<String, Lack> {
        self.part(expression, &mut { MOST_PARTS }).map(|script| script.0)
    }

    /// Bracketed unless it can stand beside any operator.
    pub(super) fn operand(&self, expression: &Expression) -> Result<String, Lack> {
        self.part(expression, &mut { MOST_PARTS }).map(|script| script.within(Binding::Sign))
    }

    /// A condition that cannot be written is false, so that what it guards is still there to see.
    pub(super) fn test(&mut self, item: Id, condition: &Expression) -> String {
        self.script(condition).unwrap_or_else(|lack| {
            self.lose(item, format!("SCXML has no {lack}, so a condition here is written as false."));
            "false".to_owned()
        })
    }

    /// An arrow's condition. It is empty if there is none.
    pub(super) fn condition(&mut self, arrow: Id) -> String {
        let condition = self.analysis.expression(self.site(arrow, Slot::Condition));
        condition.map(|condition| self.test(arrow, condition)).unwrap_or_default()
    }

    /// An option of a choice, or else its first, as a string.
    pub(super) fn option(&self, choice: Id, option: Option<Id>) -> String {
        let options = self.project.vocabulary.get(choice).map_or(&[][..], |entry| entry.kind.options());
        let option = options.iter().find(|other| option.is_none_or(|id| id == other.id));
        format!("'{}'", option.map_or("", |option| &option.name).replace('\\', "\\\\").replace('\'', "\\'"))
    }

    fn part(&self, expression: &Expression, parts_left: &mut usize) -> Result<Script, Lack> {
        *parts_left = parts_left.checked_sub(1).ok_or("formulas, and this one is too long to write out")?;
        Ok(match (&expression.term, expression.ty) {
            (_, Type::Point) => return Err("points"),
            (Term::Nobody, _) | (_, Type::Entity) => return Err("entities"),
            (Term::Flag(flag), _) => Script::atom(flag),
            (Term::Number(number), _) if number.is_sign_negative() => Script(number.to_string(), Binding::Sign),
            (Term::Number(number), _) => Script::atom(number),
            (Term::Option(option), Type::Choice(choice)) => Script::atom(self.option(choice, Some(*option))),
            (Term::Text(_) | Term::Option(_), _) => return Err("actions"),
            (Term::Value(value), _) => Script::atom(self.variables.get(*value).ok_or("other graphs")?),
            (Term::Formula(formula), _) => {
                self.part(self.analysis.expression(Site::formula(*formula)).ok_or("formulas")?, parts_left)?
            }
            (Term::In(state), _) => Script::atom(format!("In('{}')", self.ids.get(*state).ok_or("other graphs")?)),
            (Term::Fact(_), _) => return Err("facts"),
            (Term::Field { .. } | Term::Query { .. }, _) => return Err("lists"),
            (Term::Ready(_) | Term::Remaining(_), _) => return Err("timers"),
            (Term::Happened(_), _) => return Err("record of past events"),
            (Term::Time | Term::Dt | Term::TimeInState, _) => return Err("clock"),
            (Term::Degree, _) => return Err("degree"),
            (Term::Apply(operator, operands), _) => {
                let operands = operands.iter().map(|operand| self.part(operand, parts_left));
                apply(*operator, &operands.collect::<Result<Vec<_>, _>>()?)?
            }
        })
    }
}

fn apply(operator: Operator, operands: &[Script]) -> Result<Script, Lack> {
    let joined = |sign: &str, binding: Binding| {
        let sides = operands.iter().enumerate().map(|(position, side)| match position {
            0 if side.1 == binding && binding != Binding::Comparison => side.0.clone(),
            _ => side.within(binding),
        });
        Script(sides.collect::<Vec<_>>().join(&format!(" {sign} ")), binding)
    };
    let call = |function: &str| {
        let arguments: Vec<&str> = operands.iter().map(|operand| operand.0.as_str()).collect();
        Script::atom(format!("Math.{function}({})", arguments.join(", ")))
    };
    Ok(match (operator, operands) {
        (Operator::Not, [flag]) => Script(format!("!{}", flag.within(Binding::Sign)), Binding::Sign),
        (Operator::Negate, [number]) => Script(format!("-{}", number.within(Binding::Sign)), Binding::Sign),
        (Operator::All, _) => joined("&&", Binding::And),
        (Operator::Any, _) => joined("||", Binding::Or),
        (Operator::Equal, _) => joined("==", Binding::Comparison),
        (Operator::NotEqual, _) => joined("!=", Binding::Comparison),
        (Operator::Less, _) => joined("<", Binding::Comparison),
        (Operator::AtMost, _) => joined("<=", Binding::Comparison),
        (Operator::Greater, _) => joined(">", Binding::Comparison),
        (Operator::AtLeast, _) => joined(">=", Binding::Comparison),
        (Operator::Add, _) => joined("+", Binding::Sum),
        (Operator::Subtract, _) => joined("-", Binding::Sum),
        (Operator::Multiply, _) => joined("*", Binding::Product),
        (Operator::Divide, _) => joined("/", Binding::Product),
        (Operator::Remainder, _) => joined("%", Binding::Product),
        (Operator::Min, _) => call("min"),
        (Operator::Max, _) => call("max"),
        (Operator::Abs, _) => call("abs"),
        (Operator::Floor, _) => call("floor"),
        (Operator::Round, _) => call("round"),
        (Operator::Clamp, [number, low, high]) => Script::atom(clamp(&number.0, &low.0, &high.0)),
        (Operator::Random, [low, high]) if !low.0.contains("Math.random") => {
            Script(random(&low.within(Binding::Sum), &high.within(Binding::Sum)), Binding::Sum)
        }
        (Operator::Random, _) => return Err("way to draw from a range that is itself drawn"),
        _ => return Err("points"),
    })
}

pub(super) fn clamp(number: &str, low: &str, high: &str) -> String {
    format!("Math.min(Math.max({number}, {low}), {high})")
}

pub(super) fn random(low: &str, high: &str) -> String {
    format!("{low} + Math.random() * ({high} - {low})")
}
