//! The types of expressions.

use super::lookup::Expected;
use super::{Resolver, all};
use crate::analysis::{DEGREE, Expression, FUNCTIONS, Term};
use crate::base::{Namespace, Span};
use crate::data::graph::Body;
use crate::data::{Action, EntryKind, Type};
use crate::syntax::{Name, Node, Operator, Syntax};

impl Resolver<'_> {
    pub(super) fn typed(&mut self, syntax: &Syntax, wanted: Type) -> Option<Expression> {
        let value = self.expression(syntax, Some(wanted))?;
        self.fitting(value, wanted)
    }

    pub(super) fn fitting(&mut self, value: Expression, wanted: Type) -> Option<Expression> {
        if value.ty == wanted {
            return Some(value);
        }
        let text = &self.code[value.span.clone()];
        let advice = match (value.ty, wanted) {
            (Type::Number, Type::Flag) => format!(" Compare it with something, as in {text} > 0."),
            (Type::Entity, Type::Flag) => format!(" Ask whether there is one: {text} != none."),
            (_, Type::Text) => " Put text in quotation marks.".to_owned(),
            _ => String::new(),
        };
        let message = format!("{text} is {}, and this needs {}.{advice}", self.a(value.ty), self.a(wanted));
        self.error(value.span, message)
    }

    /// The number memory that a fuzzy output sets.
    pub(super) fn output(&mut self, syntax: &Syntax) -> Option<Expression> {
        let Node::Name(name) = &syntax.node else {
            self.guess_uses(syntax.span.clone());
            return self.error(syntax.span.clone(), "An output sets one memory. Type its name alone.");
        };
        let is_memory = |kind: &EntryKind| matches!(kind, EntryKind::Memory(_));
        let memory = self.entry(name, Expected::Memory(Some(Type::Number)), is_memory)?;
        let (term, ty) = (Term::Value(memory.id), memory.kind.variable()?.ty());
        self.fitting(Expression { term, ty, span: syntax.span.clone() }, Type::Number)
    }

    pub(super) fn is_not_text(&mut self, value: &Expression) -> bool {
        if value.ty == Type::Text {
            self.error::<()>(value.span.clone(), "Text can only be given to an action.");
        }
        value.ty != Type::Text
    }

    /// A type with its article, for messages.
    fn a(&self, ty: Type) -> String {
        match ty {
            Type::Flag => "a flag (yes or no)".to_owned(),
            Type::Choice(choice) => {
                format!("an option of {}", self.scope.entry(choice).map_or("a choice", |it| &it.name))
            }
            Type::Entity => "an entity".to_owned(),
            Type::Text => "text".to_owned(),
            Type::Number | Type::Point => format!("a {}", ty.noun()),
        }
    }

    /// `hint` is the type that would fit. It picks a choice's options, and shapes what is offered for unknown names.
    pub(super) fn expression(&mut self, syntax: &Syntax, hint: Option<Type>) -> Option<Expression> {
        let span = syntax.span.clone();
        let (term, ty) = match &syntax.node {
            Node::Flag(flag) => (Term::Flag(*flag), Type::Flag),
            Node::Number(number) => (Term::Number(*number), Type::Number),
            Node::Text(text) => match hint {
                Some(ty @ Type::Choice(choice)) => {
                    (Term::Option(self.option(choice, &Name { text: text.clone(), span: span.clone() })?), ty)
                }
                _ => (Term::Text(text.clone()), Type::Text),
            },
            Node::Nobody => (Term::Nobody, Type::Entity),
            Node::Time => (Term::Time, Type::Number),
            Node::Dt => (Term::Dt, Type::Number),
            Node::TimeInState => (Term::TimeInState, Type::Number),
            Node::Name(name) => self.name(name, hint)?,
            Node::Apply(operator, operands) => self.apply(*operator, operands, span.clone())?,
            Node::Call(function, operands) => self.call(function, operands, span.clone())?,
            Node::Part(whole, part) => self.part(whole, part)?,
            Node::In(state) => (Term::In(self.lookup(state, Expected::State)?), Type::Flag),
            Node::Happened(patterns) => {
                let events = self.events(patterns)?;
                let body = self.site.graph.and_then(|graph| self.scope.project.graphs.get(graph)).map(|it| &it.body);
                if matches!(body, None | Some(Body::Machine(_))) {
                    return self
                        .error(span, "happened(…) is for trees and rules. An arrow waits for an event with \"on\".");
                }
                (Term::Happened(events), Type::Flag)
            }
            Node::Query { .. } => self.query(syntax, None)?,
        };
        Some(Expression { term, ty, span })
    }

    fn name(&mut self, name: &Name, hint: Option<Type>) -> Option<(Term, Type)> {
        if let Some(column) = self.column(name) {
            return Some(column);
        }
        if let Some(ty @ Type::Choice(choice)) = hint {
            let options = self.scope.project.choice_options(choice);
            let is_value = self.scope.find(Namespace::Value, &name.text, self.site.graph).is_ok();
            if !is_value || options.iter().any(|option| option.name == name.text) {
                return Some((Term::Option(self.option(choice, name)?), ty));
            }
        }
        // It is no reserved word, so a value of that name comes first.
        if name.text == DEGREE && self.scope.gives_degree(self.site) {
            return Some((Term::Degree, Type::Number));
        }
        let id = self.lookup(name, Expected::Value(hint))?;
        let Some(entry) = self.scope.entry(id) else { return Some((Term::Fact(id), Type::Flag)) };
        let text = &self.code[name.span.clone()];
        let advice = match (&entry.kind, entry.kind.variable()) {
            (_, Some(variable)) => return Some((Term::Value(id), variable.ty())),
            (EntryKind::Formula(_), _) => match self.scope.formula_types.get(&id) {
                Some(ty) => return Some((Term::Formula(id), *ty)),
                None => "with an error in it. Mend that first".to_owned(),
            },
            (EntryKind::Timer, _) => format!("and has no value. Ask ready({text})"),
            _ => format!("and has many values. Ask count({text}), any({text} where …) or best({text} …)"),
        };
        self.error(name.span.clone(), format!("{} is a {} {advice}.", entry.name, entry.kind.noun()))
    }

    fn part(&mut self, whole: &Syntax, part: &Name) -> Option<(Term, Type)> {
        if matches!(&whole.node, Node::Query { function, .. } if function.text == "best") {
            return self.query(whole, Some(part));
        }
        let point = self.typed(whole, Type::Point)?;
        let operator = match part.text.as_str() {
            "x" => Operator::X,
            "y" => Operator::Y,
            "z" => Operator::Z,
            _ => return self.error(part.span.clone(), "The parts of a point are x, y and z."),
        };
        Some((Term::Apply(operator, vec![point]), Type::Number))
    }

    fn call(&mut self, name: &Name, operands: &[Syntax], span: Span) -> Option<(Term, Type)> {
        let function = FUNCTIONS.iter().find(|function| function.name == name.text);
        match (function, operands) {
            (Some(function), [Syntax { node: Node::Name(timer), .. }]) if function.signature.is_none() => {
                let timer = self.entry(timer, Expected::Timer, |kind| *kind == EntryKind::Timer)?.id;
                let is_ready = function.name == "ready";
                return Some(if is_ready {
                    (Term::Ready(timer), Type::Flag)
                } else {
                    (Term::Remaining(timer), Type::Number)
                });
            }
            (Some(function), _) => {
                if let Some((operator, types, result)) = function.signature.filter(|it| it.1.len() == operands.len()) {
                    let operands = all(operands.iter().zip(types).map(|(operand, ty)| self.typed(operand, *ty)))?;
                    return Some((Term::Apply(operator, operands), result));
                }
                self.error::<()>(span, format!("Write it as {}.", function.example));
            }
            (None, _) if self.scope.find(Namespace::Action, &name.text, None).is_ok() => {
                self.lookup(name, Expected::Action(Action::default()));
                self.error::<()>(name.span.clone(), format!("{} is an action, and gives no value.", name.text));
            }
            (None, _) => {
                let message = format!("There is no function called {}.", name.text);
                let problem = self.unknown(name, message, Namespace::Value, FUNCTIONS.iter().map(|it| it.name));
                self.findings.problems.push(problem);
            }
        }
        operands.iter().for_each(|operand| self.guess_uses(operand.span.clone()));
        None
    }

    fn apply(&mut self, operator: Operator, operands: &[Syntax], span: Span) -> Option<(Term, Type)> {
        let each = match operator {
            Operator::Not | Operator::All | Operator::Any => Type::Flag,
            Operator::Less | Operator::AtMost | Operator::Greater | Operator::AtLeast => Type::Number,
            Operator::Equal | Operator::NotEqual => {
                return Some((Term::Apply(operator, self.alike(&operands[0], &operands[1])?), Type::Flag));
            }
            _ => {
                let operands = all(operands.iter().map(|operand| self.expression(operand, Some(Type::Number))))?;
                return self.arithmetic(operator, operands, span);
            }
        };
        Some((Term::Apply(operator, all(operands.iter().map(|operand| self.typed(operand, each)))?), Type::Flag))
    }

    /// Two operands of one type. The side that can stand alone goes first, so `rain == weather` works too.
    fn alike(&mut self, left: &Syntax, right: &Syntax) -> Option<Vec<Expression>> {
        let stands_alone = |side: &Syntax| match &side.node {
            Node::Name(name) => {
                self.is_column(name) || self.scope.find(Namespace::Value, &name.text, self.site.graph).is_ok()
            }
            node => !matches!(node, Node::Text(_)),
        };
        let swapped = !stands_alone(left) && stands_alone(right);
        let (first, second) = if swapped { (right, left) } else { (left, right) };
        let Some(first) = self.expression(first, Some(Type::Number)).filter(|first| self.is_not_text(first)) else {
            self.guess_uses(second.span.clone());
            return None;
        };
        let second = self.typed(second, first.ty)?;
        Some(if swapped { vec![second, first] } else { vec![first, second] })
    }

    pub(super) fn arithmetic(
        &mut self,
        operator: Operator,
        operands: Vec<Expression>,
        span: Span,
    ) -> Option<(Term, Type)> {
        use Type::{Number, Point};
        let types: Vec<Type> = operands.iter().map(|operand| operand.ty).collect();
        let ty = match (operator, &types[..]) {
            (_, [Number] | [Number, Number]) => Number,
            (_, [Point])
            | (Operator::Add | Operator::Subtract, [Point, Point])
            | (Operator::Multiply | Operator::Divide, [Point, Number])
            | (Operator::Multiply, [Number, Point]) => Point,
            _ => {
                return match operands.into_iter().find(|operand| !matches!(operand.ty, Number | Point)) {
                    Some(odd) => self.fitting(odd, Number).and(None),
                    None => self.error(span, "Points can be added to points, and multiplied or divided by numbers."),
                };
            }
        };
        Some((Term::Apply(operator, operands), ty))
    }
}
