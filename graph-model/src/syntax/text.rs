//! Working on code as text: spelling names, colouring, and splitting labels.

use std::borrow::Cow;

use super::lexer::{self, Token, TokenKind};
use crate::base::{Code, Namespace, Span};

/// Words that mean something in an expression, a step or a label. A name that is one of them goes in backticks.
pub(crate) const KEYWORDS: &[&str] = &[
    "after",
    "always",
    "and",
    "as",
    "at",
    "by",
    "cancel",
    "done",
    "dt",
    "else",
    "end",
    "fail",
    "failed",
    "false",
    "for",
    "forever",
    "highest",
    "hold",
    "if",
    "live",
    "lowest",
    "no",
    "none",
    "not",
    "on",
    "or",
    "otherwise",
    "raise",
    "reward",
    "run",
    "send",
    "start",
    "time",
    "time_in_state",
    "to",
    "true",
    "under",
    "unlearn",
    "until",
    "wait",
    "when",
    "where",
    "yes",
];

/// Units that may follow a number, with how many of them make one second, metre or degree.
pub(crate) const UNITS: &[(&str, f64)] = &[("s", 1.0), ("ms", 1000.0), ("m", 1.0), ("deg", 1.0)];

fn is_word(text: &str) -> bool {
    text.starts_with(lexer::starts_word) && text.chars().all(lexer::continues_word)
}

/// A name as code: as it is when it is a plain word, and otherwise in backticks.
pub fn quote(name: &str) -> Cow<'_, str> {
    let is_keyword = KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(name));
    if is_word(name) && !is_keyword { name.into() } else { format!("`{}`", name.replace('`', "``")).into() }
}

/// Text as code, in quotation marks.
pub fn quote_text(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace('\\', "\\\\").replace('"', "\\\"").replace("\r\n", "\n").replace(['\n', '\r'], "\\n")
    )
}

/// As [`quote`], but events keep their dots, and graphs their spaces.
pub fn spell(namespace: Namespace, name: &str) -> Cow<'_, str> {
    let plain = match namespace {
        Namespace::Event => name.split('.').all(|part| quote(part) == part),
        Namespace::Graph => name.split(' ').all(|part| !part.is_empty() && part.chars().all(lexer::continues_word)),
        _ => false,
    };
    if plain { name.into() } else { quote(name) }
}

/// Puts a spelling in the place of a name, with spaces where it would otherwise run into its neighbours.
pub(crate) fn respell(code: &mut Code, span: Span, spelling: &str) {
    let gap = |left: &str, right: &str| {
        let joins = |is: fn(char) -> bool| left.ends_with(is) && right.starts_with(is);
        if joins(lexer::continues_word) || joins(|c| c == '`') { " " } else { "" }
    };
    let spaced = format!("{}{spelling}{}", gap(&code[..span.start], spelling), gap(spelling, &code[span.end..]));
    code.replace_range(span, &spaced);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Keyword,
    /// An action or a function.
    Call,
    Name,
    Number,
    Text,
    Sign,
    Note,
}

/// How to colour each token of some code, in order. The gaps between them are white space.
pub fn highlight(code: &str) -> Vec<(Span, Highlight)> {
    let tokens = lexer::tokens(code, 0..code.len());
    let colour = |(n, token): (usize, &Token)| {
        let after_number = n > 0 && matches!(tokens[n - 1].kind, TokenKind::Number(_));
        let highlight = match &token.kind {
            TokenKind::Word(word) if after_number && UNITS.iter().any(|(unit, _)| unit == word) => Highlight::Number,
            TokenKind::Word(word) if KEYWORDS.contains(word) || *word == "most" => Highlight::Keyword,
            TokenKind::Word(_) | TokenKind::Quoted(_) if code[token.span.end..].starts_with('(') => Highlight::Call,
            TokenKind::Word(_) | TokenKind::Quoted(_) => Highlight::Name,
            TokenKind::Number(_) => Highlight::Number,
            TokenKind::Text(_) => Highlight::Text,
            TokenKind::Note(_) => Highlight::Note,
            TokenKind::Sign(_) | TokenKind::Unreadable(_) => Highlight::Sign,
        };
        (token.span.clone(), highlight)
    };
    tokens.iter().enumerate().map(colour).collect()
}

/// What follows `word`, if the text begins with it.
pub(crate) fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.strip_prefix(word).filter(|rest| !rest.starts_with(lexer::continues_word)).map(str::trim)
}

/// What stands before and after the first use of `word` as a word of its own.
pub(crate) fn split_at_word<'a>(text: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let span = lexer::tokens(text, 0..text.len()).into_iter().find(|token| token.is(word))?.span;
    Some((text[..span.start].trim(), text[span.end..].trim()))
}

/// The two ends of `2 s to 4 s` or `2-4 s`. The second is empty when the text is no range.
pub(crate) fn split_range(text: &str) -> (Code, Code) {
    let is_plain_amount = |text: &&str| split_unit(text).is_some();
    let dashed = || {
        let (low, high) = text.split_once(['-', '–'])?;
        Some(low.trim()).filter(is_plain_amount).zip(Some(high.trim()).filter(is_plain_amount))
    };
    let Some((low, high)) = split_at_word(text, "to").or_else(dashed) else { return (text.to_owned(), Code::new()) };
    match (split_unit(low), split_unit(high)) {
        (Some(""), Some(unit)) if !unit.is_empty() => (format!("{low} {unit}"), high.to_owned()),
        _ => (low.to_owned(), high.to_owned()),
    }
}

/// The unit, possibly empty, of a text that is one number and nothing else.
fn split_unit(text: &str) -> Option<&str> {
    let kinds: Vec<TokenKind> = lexer::tokens(text, 0..text.len()).into_iter().map(|token| token.kind).collect();
    match kinds[..] {
        [TokenKind::Number(_)] => Some(""),
        [TokenKind::Number(_), TokenKind::Word(unit)] => Some(unit),
        _ => None,
    }
}
