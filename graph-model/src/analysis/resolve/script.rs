//! Steps and activities: one line at a time, with `if` blocks gathered as they close.

use super::lookup::Expected;
use super::{Resolver, optional};
use crate::analysis::{Expression, Pending, Step, StepKind, Term, Wait};
use crate::base::{Form, Namespace, Slot, Span, limits};
use crate::data::{EntryKind, Type, WarningKind};
use crate::edit::Edit;
use crate::problem::{Problem, Severity};
use crate::syntax::{Line, Name, Operator, Parser, Syntax, Until, lexer};

/// An `if` whose `end` is still to come.
struct Open {
    span: Span,
    /// The steps before it, in the block around it.
    outer: Vec<Step>,
    arms: Vec<(Expression, Vec<Step>)>,
    /// The condition of the arm being read. None in the `else`.
    condition: Option<Expression>,
}

impl Resolver<'_> {
    pub(super) fn script(&mut self) -> Option<Vec<Step>> {
        let errors_before = self.findings.problems.len();
        let (mut steps, mut open) = (Vec::new(), Vec::new());
        let mut blocks_are_sound = true;
        for whole in lexer::lines(self.code) {
            let text = &self.code[whole.clone()];
            let start = whole.end - text.trim_start().len();
            let span = start..start + text.trim().len();
            if let Some(note) = text.trim().strip_prefix('#') {
                steps.push(Step { kind: StepKind::Note(note.trim().to_owned()), span });
            } else if !span.is_empty() && !self.mistook_run(span.clone()) && !self.mistook_effect(span.clone()) {
                match self.parse(span.clone(), Parser::line) {
                    Some(line) => self.line(line, span, &mut steps, &mut open, blocks_are_sound),
                    // The line may have been an `if` or an `end`, so complaints about their pairing would mislead.
                    None => blocks_are_sound = false,
                }
            }
            if open.len() > limits::NESTING {
                return self.error(whole, format!("\"if\" can be nested at most {} levels deep.", limits::NESTING));
            }
        }
        if let Some(unclosed) = open.pop().filter(|_| blocks_are_sound) {
            let close = Edit::SetCode { site: self.site, code: format!("{}\nend", self.code.trim_end()) };
            let problem = self.problem(unclosed.span, "This \"if\" needs an \"end\" on a line after its steps.");
            return self.report(problem.with_fix("Add \"end\"", vec![close]));
        }
        (!self.findings.problems[errors_before..].iter().any(Problem::is_error)).then_some(steps)
    }

    fn line(&mut self, line: Line, span: Span, steps: &mut Vec<Step>, open: &mut Vec<Open>, sound: bool) {
        let next_condition = match &line {
            Line::If(condition) | Line::ElseIf(condition) => {
                // After an error the result is thrown away, but the block still has to pair with its `end`.
                let stand_in = Expression { term: Term::Flag(false), ty: Type::Flag, span: span.clone() };
                Some(self.typed(condition, Type::Flag).unwrap_or(stand_in))
            }
            Line::Else | Line::End => None,
            _ => return steps.extend(self.step(line, span.clone()).map(|kind| Step { kind, span })),
        };
        if let Line::If(_) = line {
            return open.push(Open { span, outer: std::mem::take(steps), arms: Vec::new(), condition: next_condition });
        }
        let Some(mut block) = open.pop_if(|block| block.condition.is_some() || matches!(line, Line::End)) else {
            if sound {
                self.error::<()>(span, "There is no open \"if\" for this line to belong to.");
            }
            return;
        };
        if let Some(condition) = std::mem::replace(&mut block.condition, next_condition) {
            block.arms.push((condition, std::mem::take(steps)));
        }
        if let Line::End = line {
            let otherwise = std::mem::replace(steps, block.outer);
            steps.push(Step { kind: StepKind::If { arms: block.arms, otherwise }, span: block.span });
        } else {
            open.push(block);
        }
    }

    fn step(&mut self, line: Line, span: Span) -> Option<StepKind> {
        if self.site.slot == Slot::Effects && !matches!(line, Line::Set { .. }) {
            self.guess_uses(span.clone());
            return self
                .error(span, "Effects only set values, as in has_gun = true. This line belongs in the activity.");
        }
        let kind = match line {
            Line::Set { memory, operator, value } => self.set(&memory, operator, &value, span.clone())?,
            Line::Do { action, arguments } => StepKind::Do(self.action_call(&action, &arguments, false)?),
            Line::Hold { action, arguments } => StepKind::Hold(self.action_call(&action, &arguments, true)?),
            Line::Run { graph, arguments } => {
                let (graph, arguments) = self.graph_call(&graph, &arguments)?;
                StepKind::Run { graph, arguments }
            }
            Line::StartTimer { timer, duration } => {
                let timer = self.entry(&timer, Expected::Timer, |kind| *kind == EntryKind::Timer);
                StepKind::StartTimer { duration: self.typed(&duration, Type::Number)?, timer: timer?.id }
            }
            Line::Raise { event, values } => {
                let (event, values) = self.event_call(&event, &values)?;
                StepKind::Raise { event, values }
            }
            Line::Send { event, values, delay, tag } => {
                let (call, delay) = (self.event_call(&event, &values), self.duration(delay.as_ref()));
                let (event, values) = call?;
                StepKind::Send { event, values, delay: delay?, tag: tag.map(|tag| tag.text) }
            }
            Line::Cancel(name) => StepKind::Cancel(self.pending(name)?),
            Line::Reward { amount, only } => {
                let (amount, only) = (self.typed(&amount, Type::Number), optional(only.map(|it| self.learner(&it))));
                StepKind::Reward { amount: amount?, only: only? }
            }
            Line::Unlearn(only) => StepKind::Unlearn { only: optional(only.map(|it| self.learner(&it)))? },
            Line::Wait { until, timeout } => {
                let (until, timeout) = (self.until(&until), self.duration(timeout.as_ref()));
                StepKind::Wait { until: until?, timeout: timeout? }
            }
            Line::Fail => StepKind::Fail,
            Line::If(_) | Line::ElseIf(_) | Line::Else | Line::End => return None,
        };
        let needs_activity = matches!(kind, StepKind::Run { .. } | StepKind::Wait { .. } | StepKind::Fail);
        if needs_activity && self.site.slot.form() == Form::Steps {
            return self.error(span, "Steps happen at once. This line belongs in an activity.");
        }
        Some(kind)
    }

    fn duration(&mut self, syntax: Option<&Syntax>) -> Option<Option<Expression>> {
        optional(syntax.map(|syntax| self.typed(syntax, Type::Number)))
    }

    fn until(&mut self, until: &Until) -> Option<Wait> {
        Some(match until {
            Until::Time(time) => Wait::Time(self.typed(time, Type::Number)?),
            Until::Condition(condition) => Wait::Condition(self.typed(condition, Type::Flag)?),
            Until::Event(patterns) => Wait::Event(self.events(patterns)?),
            Until::Forever => Wait::Forever,
        })
    }

    fn set(&mut self, name: &Name, operator: Option<Operator>, value: &Syntax, span: Span) -> Option<StepKind> {
        let known = self.scope.find(Namespace::Value, &name.text, self.site.graph).ok();
        let ty = known.and_then(|id| self.scope.entry(id)?.kind.variable()).map(|variable| variable.ty());
        let value = self.expression(value, ty);
        let likely = Expected::Memory(value.as_ref().map(|value| value.ty));
        let memory = match self.site.slot {
            Slot::Effects => self.imagined(name, likely)?,
            _ => self.entry(name, likely, |kind| matches!(kind, EntryKind::Memory(_)))?.id,
        };
        let (ty, mut value) = ty.zip(value)?;
        if let Some(operator) = operator {
            let old = Expression { term: Term::Value(memory), ty, span: name.span.clone() };
            let (term, ty) = self.arithmetic(operator, vec![old, value], span.clone())?;
            value = Expression { term, ty, span };
        }
        Some(StepKind::Set { memory, value: self.fitting(value, ty)? })
    }

    fn pending(&mut self, name: Name) -> Option<Pending> {
        if !self.scope.is_tag(&name.text) {
            if self.scope.find(Namespace::Event, &name.text, None).is_ok() {
                return self.lookup(&name, Expected::Event).map(Pending::Event);
            }
            let problem = self.problem(name.span, format!("No send is called {}, so this does nothing.", name.text));
            let kind = Some(WarningKind::NothingToCancel);
            self.findings.problems.push(Problem { severity: Severity::Warning, kind, ..problem });
        }
        Some(Pending::Tag(name.text))
    }
}
