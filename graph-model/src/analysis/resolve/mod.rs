//! Gives parsed code its meaning: names become ids, and types are checked.
//!
//! Resolving goes on after an error, so that every problem is found and every use of a name is known.

mod arguments;
mod expression;
mod imagined;
mod lookup;
mod offers;
mod query;
mod scope;
mod script;

pub(crate) use scope::Scope;

use super::{Events, Expression, Step};
use crate::base::{Form, Id, Namespace, Site, Slot, Span};
use crate::data::Type;
use crate::problem::Problem;
use crate::syntax::{Parsed, Parser, lexer, namings};

/// What a piece of code means, by its [`Form`].
#[derive(Clone, Debug)]
pub(crate) enum Resolved {
    Expression(Expression),
    Steps(Vec<Step>),
    Events(Events),
    Options(Vec<Id>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    pub problems: Vec<Problem>,
    pub uses: Vec<Use>,
    /// Each event that a pattern matches, whether or not it is named in full.
    pub matches: Vec<(Site, Id)>,
}

/// Resolves one piece of code. Its methods give None after reporting a problem.
pub(crate) struct Resolver<'a> {
    scope: &'a Scope<'a>,
    site: Site,
    code: &'a str,
    findings: &'a mut Findings,
    /// The lists of the queries around the term being resolved, innermost last.
    lists: Vec<Id>,
}

impl<'a> Resolver<'a> {
    pub fn new(scope: &'a Scope<'a>, site: Site, code: &'a str, findings: &'a mut Findings) -> Self {
        Self { scope, site, code, findings, lists: Vec::new() }
    }

    /// `asked` is the choice that a tree's question asks about, for [`Form::Options`].
    pub fn resolve(mut self, asked: Option<Id>) -> Option<Resolved> {
        let wanted = match self.site.slot.form() {
            Form::Value => None,
            Form::Condition => Some(Type::Flag),
            Form::Number => Some(Type::Number),
            Form::Steps | Form::Activity => return self.script().map(Resolved::Steps),
            Form::Events => {
                let patterns = self.parse(0..self.code.len(), Parser::patterns)?;
                return self.events(&patterns).map(Resolved::Events);
            }
            Form::Options => {
                let names =
                    self.parse(0..self.code.len(), |parser| parser.alternatives(|parser| parser.name("an option")));
                let (names, choice) = names.zip(asked)?;
                return all(names.iter().map(|name| self.option(choice, name))).map(Resolved::Options);
            }
        };
        // A question may be typed with its question mark.
        let syntax = self.parse(0..self.code.len(), |parser| parser.expression().inspect(|_| _ = parser.eat("?")))?;
        match wanted {
            _ if self.site.slot == Slot::Output => self.output(&syntax),
            _ if self.site.slot == Slot::Each => self.each(&syntax),
            Some(ty) => self.typed(&syntax, ty),
            None => {
                let likely = (self.site.slot == Slot::Input).then_some(Type::Number);
                self.expression(&syntax, likely).filter(|value| self.is_not_text(value))
            }
        }
        .map(Resolved::Expression)
    }

    /// The formulas that this code may read. It parses nothing, so it can come before they have types.
    pub fn formulas_named(scope: &Scope, code: &str) -> Vec<Id> {
        let tokens = lexer::tokens(code, 0..code.len());
        let values = namings(&tokens, false).into_iter().filter(|naming| naming.namespace == Namespace::Value);
        values.filter_map(|naming| scope.find(Namespace::Value, &naming.text(&tokens), None).ok()).collect()
    }

    fn parse<T>(&mut self, within: Span, grammar: impl FnOnce(&mut Parser<'a>) -> Parsed<T>) -> Option<T> {
        let mut parser = Parser::new(self.code, within.clone());
        match grammar(&mut parser).and_then(|parsed| parser.finish().map(|()| parsed)) {
            Ok(parsed) => Some(parsed),
            Err(error) => {
                self.guess_uses(within);
                self.error(error.span, error.message)
            }
        }
    }

    /// Finds the names in code that does not parse, so that a rename still follows into it.
    fn guess_uses(&mut self, within: Span) {
        let tokens = lexer::tokens(self.code, within);
        let namings = namings(&tokens, self.site.slot.form() == Form::Events);
        for naming in namings.iter().filter(|naming| !naming.tokens.is_empty()) {
            let span = tokens[naming.tokens.start].span.start..tokens[naming.tokens.end - 1].span.end;
            if naming.is_learner {
                let found = self.scope.learner(&naming.text(&tokens), self.site.graph);
                found.into_iter().for_each(|id| self.note_mention(span.clone(), id));
            } else if let Ok(id) = self.scope.find(naming.namespace, &naming.text(&tokens), self.site.graph) {
                self.note_use(span, id);
            }
        }
    }

    fn note_use(&mut self, span: Span, target: Id) {
        let is_run = self.scope.project.graphs.contains(target);
        self.findings.uses.push(Use { site: self.site, span, target, is_run });
    }

    /// A use that does not run its target, even if that is a graph.
    fn note_mention(&mut self, span: Span, target: Id) {
        self.findings.uses.push(Use { site: self.site, span, target, is_run: false });
    }

    fn problem(&self, span: Span, message: impl Into<String>) -> Problem {
        Problem { code: Some((self.site.slot, span)), ..Problem::error(self.site.graph, self.site.item, message) }
    }

    fn report<T>(&mut self, problem: Problem) -> Option<T> {
        self.findings.problems.push(problem);
        None
    }

    fn error<T>(&mut self, span: Span, message: impl Into<String>) -> Option<T> {
        self.report(self.problem(span, message))
    }
}

/// As collecting into an `Option`, but goes on after a None.
fn all<T>(items: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    items.collect::<Vec<_>>().into_iter().collect()
}

/// Something that may be left out, and may have failed: None only if it failed.
fn optional<T>(given: Option<Option<T>>) -> Option<Option<T>> {
    given.map_or(Some(None), |resolved| resolved.map(Some))
}

/// One place where code names something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Use {
    pub site: Site,
    pub span: Span,
    /// An entry, option, column, parameter, fact, state or graph.
    pub target: Id,
    /// Whether it runs the target, a graph. A reward only names one.
    pub is_run: bool,
}
