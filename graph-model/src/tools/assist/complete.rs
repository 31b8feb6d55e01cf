//! What could be typed next.

use super::templates::learners;
use crate::analysis::{Analysis, DEGREE, FUNCTIONS, Scope};
use crate::base::{Form, Id, Namespace, Site, Slot, Span};
use crate::data::graph::Body;
use crate::data::{Entry, EntryKind, Project, Type};
use crate::syntax::lexer::{self, Token, TokenKind};
use crate::syntax::{KEYWORDS, Naming, namings, quote, spell};

pub struct Completion {
    /// The partly typed word that a suggestion takes the place of.
    pub replace: Span,
    /// Those that begin with what is typed come first.
    pub suggestions: Vec<Suggestion>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub insert: String,
    /// What it is, in a few words.
    pub detail: String,
}

/// `code` is the text now in the field for `site`, and may be an arrow's whole label. `cursor` is a byte offset.
pub fn complete(project: &Project, site: Site, code: &str, cursor: usize) -> Completion {
    let cursor = code.floor_char_boundary(cursor);
    let line_start = code[..cursor].rfind('\n').map_or(0, |at| at + 1);
    let mut before = lexer::tokens(code, line_start..cursor);
    let partial = before.pop_if(|last| last.span.end == cursor && !matches!(last.kind, TokenKind::Sign(_)));
    let is_no_name = matches!(
        partial.as_ref().map(|partial| &partial.kind),
        Some(TokenKind::Number(_) | TokenKind::Text(_) | TokenKind::Note(_))
    );
    // The name being typed may have begun some tokens ago, before a dot or a space.
    let word = partial.map_or(cursor..cursor, |partial| partial.span);
    before.push(Token { kind: TokenKind::Word("_"), span: word.clone() });
    let namings = namings(&before, site.slot.form() == Form::Events);
    let naming = namings.into_iter().find(|naming| naming.tokens.contains(&(before.len() - 1)));
    let first = naming.as_ref().map_or(before.len() - 1, |naming| naming.tokens.start);
    let start = before[first].span.start;
    before.truncate(first);

    let completer = (!is_no_name).then(|| Completer { scope: Scope::of(project), site, before });
    let mut suggestions = completer.map(|it| it.suggestions(naming)).unwrap_or_default();
    let typed = code[start..cursor].trim_matches('`').to_lowercase();
    let key = |suggestion: &Suggestion| suggestion.insert.trim_matches('`').to_lowercase();
    suggestions.retain(|suggestion| key(suggestion).contains(&typed));
    suggestions.sort_by_key(|suggestion| (key(suggestion) != typed, !key(suggestion).starts_with(&typed)));
    Completion { replace: start..word_end(code, word.start, cursor), suggestions }
}

/// Where the word, or the name in backticks, that the cursor is in ends.
fn word_end(code: &str, start: usize, cursor: usize) -> usize {
    let line_end = code[cursor..].find('\n').map_or(code.len(), |at| cursor + at);
    match lexer::tokens(code, start..line_end).first() {
        Some(Token { kind: TokenKind::Quoted(_), span }) if span.start < cursor => span.end.max(cursor),
        _ => cursor + code[cursor..].find(|c| !lexer::continues_word(c)).unwrap_or(code.len() - cursor),
    }
}

struct Completer<'a> {
    scope: Scope<'a>,
    site: Site,
    /// The tokens of the line, up to the word being typed.
    before: Vec<Token<'a>>,
}

const STEP_WORDS: &[(&str, &str)] = &[
    ("raise ", "an event, handled at once"),
    ("send ", "an event, after a delay"),
    ("cancel ", "a delayed send"),
    ("start(", "a timer"),
    ("reward ", "recent choices of chance nodes that learn"),
    ("unlearn", "puts learned weights back as they were set"),
];
const BLOCK_WORDS: &[(&str, &str)] =
    &[("if ", "steps that depend on a condition"), ("else", "the other case of an if"), ("end", "closes an if")];
const ACTIVITY_WORDS: &[(&str, &str)] = &[
    ("wait ", "for a time"),
    ("wait until ", "a condition holds"),
    ("wait for ", "an event"),
    ("wait forever", "until something else ends this"),
    ("run ", "another graph"),
    ("hold ", "an action, while the rest goes on"),
    ("fail", "ends the activity as failed"),
];
const VALUE_WORDS: &[(&str, &str)] = &[
    ("not ", "the opposite"),
    ("time_in_state", "seconds since the state was entered"),
    ("time", "seconds since the agent started"),
    ("dt", "seconds in this tick"),
    ("true", "yes"),
    ("false", "no"),
    ("none", "no entity"),
];
const JOINING_WORDS: &[(&str, &str)] = &[("and ", "both must hold"), ("or ", "either may hold")];
const QUERY_WORDS: &[(&str, &str)] =
    &[("where ", "only some records"), ("by lowest ", "for best"), ("by highest ", "for best")];

fn words(table: &[(&str, &str)]) -> Vec<Suggestion> {
    table.iter().map(|(insert, detail)| suggestion(insert, detail)).collect()
}

fn suggestion(insert: &str, detail: &str) -> Suggestion {
    Suggestion { insert: insert.to_owned(), detail: detail.to_owned() }
}

impl Completer<'_> {
    fn suggestions(&self, naming: Option<Naming>) -> Vec<Suggestion> {
        let form = self.site.slot.form();
        let opens = |words: &[&str]| self.last(1).is_some_and(|it| it.is("(")) && self.follows(2, words);
        match naming.as_ref().map(|it| it.namespace) {
            _ if naming.as_ref().is_some_and(|it| it.is_learner) => self.learners(),
            Some(Namespace::Value) if form == Form::Events => self.names(Namespace::Event, |_| true),
            _ if form == Form::Options => self.options(self.asked()),
            _ if self.site.slot == Slot::Each => {
                self.names(Namespace::Value, |kind| kind.is_some_and(EntryKind::can_vary))
            }
            _ if self.before.is_empty() && self.site.slot == Slot::Effects => {
                let values = self.names(Namespace::Value, |kind| kind.is_some_and(EntryKind::can_be_imagined));
                [values, words(BLOCK_WORDS)].concat()
            }
            _ if self.before.is_empty() && matches!(form, Form::Steps | Form::Activity) => self.line_starts(form),
            _ if self.before.len() == 1 && self.follows(1, &["wait"]) => {
                let waits = words(ACTIVITY_WORDS).into_iter().filter_map(|it| {
                    Some(suggestion(it.insert.strip_prefix("wait ").filter(|rest| !rest.is_empty())?, &it.detail))
                });
                waits.chain(self.in_expression()).collect()
            }
            None if self.follows(1, &["."]) && self.follows(2, &[")"]) => self.columns(),
            None => Vec::new(),
            Some(Namespace::Value) if opens(&["ready", "remaining", "start"]) => {
                self.names(Namespace::Value, |kind| kind == Some(&EntryKind::Timer))
            }
            Some(Namespace::Value) if opens(&["count", "any", "best"]) => {
                self.names(Namespace::Value, |kind| matches!(kind, Some(EntryKind::List(_))))
            }
            Some(Namespace::Value) => self.in_expression(),
            Some(namespace) => self.names(namespace, |_| true),
        }
    }

    fn last(&self, back: usize) -> Option<&Token<'_>> {
        self.before.get(self.before.len().checked_sub(back)?)
    }

    fn follows(&self, back: usize, words: &[&str]) -> bool {
        self.last(back).is_some_and(|token| words.iter().any(|word| token.is(word)))
    }

    fn value(&self, token: &Token) -> Option<&Entry> {
        self.scope
            .visible(Namespace::Value, self.site.graph)
            .find(|(name, _)| Some(*name) == token.name())
            .and_then(|(_, id)| self.scope.entry(id))
    }

    fn line_starts(&self, form: Form) -> Vec<Suggestion> {
        let in_activity = form == Form::Activity;
        let fits = |kind: Option<&EntryKind>| matches!(kind, Some(EntryKind::Action(it)) if in_activity || !it.lasting);
        let mut found = self.names(Namespace::Action, fits);
        found.extend(self.names(Namespace::Value, |kind| matches!(kind, Some(EntryKind::Memory(_)))));
        found.extend(words(if in_activity { ACTIVITY_WORDS } else { &[] }));
        found.extend([STEP_WORDS, BLOCK_WORDS].into_iter().flat_map(words));
        found
    }

    fn in_expression(&self) -> Vec<Suggestion> {
        let after_value = self.last(1).is_some_and(|token| match token.kind {
            TokenKind::Word(word) => !KEYWORDS.contains(&word),
            TokenKind::Sign(sign) => sign == ")",
            _ => true,
        });
        if after_value && self.before.first().is_some_and(|first| first.is("reward")) && self.columns().is_empty() {
            return words(&[("for ", "one chance node, or one graph")]);
        }
        if after_value {
            return [words(JOINING_WORDS), words(if self.columns().is_empty() { &[] } else { QUERY_WORDS })].concat();
        }
        let compared = self.last(2).filter(|_| self.follows(1, &["==", "!=", "="])).and_then(|it| self.value(it));
        let mut found = self.options(compared.and_then(|entry| Some(entry.kind.variable()?.ty())));
        found.extend(self.columns());
        found.extend(self.names(Namespace::Value, |kind| !matches!(kind, Some(EntryKind::Timer | EntryKind::List(_)))));
        if self.site.slot.form() == Form::Activity && self.follows(1, &["(", ",", ":"]) {
            found.push(suggestion("live ", "tell the running action whenever this changes"));
        }
        let degree = || suggestion(DEGREE, "how strongly this rule applies, from 0 to 1");
        found.extend(self.scope.gives_degree(self.site).then(degree));
        found.extend(words(VALUE_WORDS));
        found.extend(FUNCTIONS.iter().map(|it| suggestion(&format!("{}(", it.name), it.help)));
        found
    }

    fn learners(&self) -> Vec<Suggestion> {
        let found = learners(&self.scope, self.site).into_iter();
        found.map(|(name, noun)| suggestion(&spell(Namespace::Graph, &name), noun)).collect()
    }

    /// The type that the question above this branch asks about.
    fn asked(&self) -> Option<Type> {
        let project = self.scope.project;
        let Body::Tree(tree) = &project.graphs.get(self.site.graph?)?.body else { return None };
        let question = Site { item: tree.branches.get(self.site.item)?.from, slot: Slot::Question, ..self.site };
        Analysis::of_code(project).expression(question).map(|question| question.ty)
    }

    fn options(&self, ty: Option<Type>) -> Vec<Suggestion> {
        let Some(Type::Choice(choice)) = ty else { return Vec::new() };
        let options = self.scope.project.choice_options(choice);
        options.iter().map(|option| suggestion(&quote(&option.name), "option")).collect()
    }

    /// The columns of the list last named on this line.
    fn columns(&self) -> Vec<Suggestion> {
        let list =
            self.before.iter().rev().filter_map(|token| self.value(token)).find(|it| !it.kind.fields().is_empty());
        let fields = list.map_or(&[][..], |list| list.kind.fields());
        fields.iter().map(|field| suggestion(&quote(&field.name), &format!("column, {}", field.ty.noun()))).collect()
    }

    fn names(&self, namespace: Namespace, fits: impl Fn(Option<&EntryKind>) -> bool) -> Vec<Suggestion> {
        let kind = |id: Id| self.scope.entry(id).map(|entry| &entry.kind);
        let visible = self.scope.visible(namespace, self.site.graph);
        let fitting = visible.filter(|(_, id)| Some(*id) != self.site.graph && fits(kind(*id)));
        fitting.map(|(name, id)| self.describe(namespace, name, id)).collect()
    }

    fn describe(&self, namespace: Namespace, name: &str, id: Id) -> Suggestion {
        let name = spell(namespace, name);
        let Some(entry) = self.scope.entry(id) else {
            let graph = self.scope.project.graphs.get(id).map(|graph| graph.body.kind().noun());
            return suggestion(&name, graph.unwrap_or(if namespace == Namespace::State { "state" } else { "fact" }));
        };
        match (&entry.kind, entry.kind.variable()) {
            (EntryKind::Action(action), _) if action.parameters.is_empty() => {
                suggestion(&format!("{name}()"), "action")
            }
            (EntryKind::Action(action), _) => {
                let parameters: Vec<&str> = action.parameters.iter().map(|parameter| parameter.name.as_str()).collect();
                suggestion(&format!("{name}("), &format!("action, takes {}", parameters.join(", ")))
            }
            (kind, Some(variable)) => suggestion(&name, &format!("{}, {}", kind.noun(), variable.ty().noun())),
            (kind, None) => suggestion(&name, kind.noun()),
        }
    }
}
