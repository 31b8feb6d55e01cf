//! Where names stand in code that does not parse, going by the tokens around them.

use std::ops::Range;

use super::lexer::{Token, TokenKind};
use crate::base::Namespace;

/// One name, which for an event may have dots in it, and for a state or a graph spaces.
pub(crate) struct Naming {
    pub namespace: Namespace,
    /// Positions among the tokens. Empty for a name that is due next.
    pub tokens: Range<usize>,
    /// What a reward is for. It is spelt as a graph is, and may be a chance node.
    pub is_learner: bool,
}

impl Naming {
    pub fn text(&self, tokens: &[Token]) -> String {
        let joint = if self.namespace == Namespace::Event { "" } else { " " };
        let parts = tokens[self.tokens.clone()].iter().map(|token| match &token.kind {
            TokenKind::Sign(text) | TokenKind::Number(text) => text,
            _ => token.name().unwrap_or_default(),
        });
        parts.collect::<Vec<_>>().join(joint)
    }
}

/// All the names, in order. `in_events` says that the tokens begin with a list of events.
pub(crate) fn namings(tokens: &[Token], in_events: bool) -> Vec<Naming> {
    let is = |n: usize, word: &str| tokens.get(n).is_some_and(|token| token.is(word));
    let is_name = |n: usize| tokens.get(n).is_some_and(|token| token.name().is_some());
    let (mut found, mut n) = (Vec::new(), 0);
    // Where the next of a list of events would stand.
    let mut next_event = in_events.then_some(0);
    while n <= tokens.len() {
        let before = |back: usize, word: &str| n >= back && is(n - back, word);
        let lists_events = next_event == Some(n)
            || before(1, "on")
            || (before(1, "(") && before(2, "happened"))
            || (before(1, "for") && before(2, "wait"));
        let is_learner = before(1, "unlearn") || (before(1, "for") && is(0, "reward"));
        let naming = |namespace, tokens| Naming { namespace, tokens, is_learner };
        let namespace = match () {
            () if lists_events || ["raise", "send", "cancel"].iter().any(|word| before(1, word)) => {
                Some(Namespace::Event)
            }
            () if before(1, ".") || before(1, "as") => None,
            () if before(1, "(") && before(2, "in") => Some(Namespace::State),
            () if before(1, "run") || is_learner => Some(Namespace::Graph),
            () if before(1, "hold") || is(n + 1, "(") => Some(Namespace::Action),
            () => Some(Namespace::Value),
        };
        let mut end = n + usize::from(is_name(n));
        match namespace {
            Some(Namespace::Event) => {
                if is(n, "done") && is(n + 1, ".") && is(n + 2, "state") && is(n + 3, ".") {
                    let state = n + 4..n + 4 + usize::from(is_name(n + 4));
                    end = state.end;
                    found.push(naming(Namespace::State, state));
                } else {
                    while end > n && is(end, ".") && (is_name(end + 1) || end + 1 == tokens.len()) {
                        end = tokens.len().min(end + 2);
                    }
                    found.push(naming(Namespace::Event, n..end));
                }
                next_event = (lists_events && (is(end, ",") || is(end, "or"))).then_some(end + 1);
            }
            Some(namespace @ (Namespace::State | Namespace::Graph)) => {
                let is_word = |token: &&Token| matches!(token.kind, TokenKind::Word(_) | TokenKind::Number(_));
                end = end.max(n + tokens[n..].iter().take_while(is_word).count());
                found.push(naming(namespace, n..end));
            }
            _ => found.extend(namespace.map(|namespace| naming(namespace, n..end))),
        }
        n = end.max(n + 1);
    }
    found.retain(|naming| !naming.tokens.is_empty() || naming.tokens.start == tokens.len());
    found
}
