//! Cuts code into tokens. It never fails: what it cannot read becomes a token that the parser reports.

use crate::base::Span;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Token<'a> {
    pub kind: TokenKind<'a>,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TokenKind<'a> {
    Word(&'a str),
    /// A name in backticks, which is never a keyword.
    Quoted(String),
    Number(&'a str),
    Text(String),
    Sign(&'static str),
    Note(&'a str),
    Unreadable(&'static str),
}

/// Each spelling with the sign that it means. Longer spellings come first.
const SIGNS: &[(&str, &str)] = &[
    ("==", "=="),
    ("!=", "!="),
    ("<=", "<="),
    (">=", ">="),
    ("&&", "and"),
    ("||", "or"),
    ("+=", "+="),
    ("-=", "-="),
    ("*=", "*="),
    ("/=", "/="),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("−", "-"),
    ("×", "*"),
    ("!", "not"),
    ("<", "<"),
    (">", ">"),
    ("=", "="),
    ("+", "+"),
    ("-", "-"),
    ("*", "*"),
    ("/", "/"),
    ("%", "%"),
    ("(", "("),
    (")", ")"),
    (",", ","),
    (".", "."),
    (":", ":"),
    ("?", "?"),
];

impl Token<'_> {
    /// Whether this is the given keyword or sign.
    pub fn is(&self, spelling: &str) -> bool {
        matches!(self.kind, TokenKind::Word(text) | TokenKind::Sign(text) if text == spelling)
    }

    pub fn name(&self) -> Option<&str> {
        match &self.kind {
            TokenKind::Word(name) => Some(name),
            TokenKind::Quoted(name) => Some(name),
            _ => None,
        }
    }
}

pub(crate) fn starts_word(c: char) -> bool {
    c == '_' || unicode_ident::is_xid_start(c)
}

pub(crate) fn continues_word(c: char) -> bool {
    unicode_ident::is_xid_continue(c)
}

/// The tokens of `code[within]`, with spans into `code`.
pub(crate) fn tokens(code: &str, within: Span) -> Vec<Token<'_>> {
    let mut found = Vec::new();
    let mut at = within.start;
    while let Some(first) = code[at..within.end].chars().next() {
        if first.is_whitespace() {
            at += first.len_utf8();
            continue;
        }
        let after_value = code[..at].ends_with(|c| continues_word(c) || c == ')' || c == '`');
        let (kind, length) = token(&code[at..within.end], first, after_value);
        found.push(Token { kind, span: at..at + length });
        at += length;
    }
    found
}

/// The span of each line, without its line break.
pub(crate) fn lines(code: &str) -> impl Iterator<Item = Span> {
    code.split('\n').scan(0, |start, line| {
        let span = *start..*start + line.len();
        *start = span.end + 1;
        Some(span)
    })
}

fn token(rest: &str, first: char, after_value: bool) -> (TokenKind<'_>, usize) {
    let bare_fraction = first == '.' && !after_value && rest[1..].starts_with(|c: char| c.is_ascii_digit());
    let line = || rest.split('\n').next().unwrap_or(rest);
    match first {
        '#' => (TokenKind::Note(line()[1..].trim()), line().len()),
        '"' | '“' => text(rest, first)
            .unwrap_or_else(|| (TokenKind::Unreadable("This text needs a closing quotation mark."), line().len())),
        '`' => quoted(rest).unwrap_or_else(|| (TokenKind::Unreadable("This name needs a closing `."), line().len())),
        _ if first.is_ascii_digit() || bare_fraction => {
            let length = number_length(rest);
            (TokenKind::Number(&rest[..length]), length)
        }
        _ if starts_word(first) => {
            let length = rest.find(|c| !continues_word(c)).unwrap_or(rest.len());
            (TokenKind::Word(&rest[..length]), length)
        }
        _ => match SIGNS.iter().find(|(spelling, _)| rest.starts_with(spelling)) {
            Some((spelling, sign)) => (TokenKind::Sign(sign), spelling.len()),
            None if first == '\'' => (TokenKind::Unreadable("Text goes in double quotation marks."), 1),
            None => (TokenKind::Unreadable("This sign has no meaning here."), first.len_utf8()),
        },
    }
}

fn number_length(rest: &str) -> usize {
    let digits_end = |from: usize| from + rest[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits_end(0);
    for marks in [&["."][..], &["e-", "e+", "e", "E-", "E+", "E"]] {
        let mark = marks.iter().find(|mark| rest[end..].starts_with(**mark));
        if let Some(from) = mark.map(|mark| end + mark.len()).filter(|from| digits_end(*from) > *from) {
            end = digits_end(from);
        }
    }
    end
}

fn text(rest: &str, opener: char) -> Option<(TokenKind<'_>, usize)> {
    let mut content = String::new();
    let mut chars = rest.char_indices().skip(1);
    loop {
        match chars.next()? {
            (_, '\n') => return None,
            (at, c) if c == '"' || (c == '”' && opener == '“') => {
                return Some((TokenKind::Text(content), at + c.len_utf8()));
            }
            (_, '\\') => match chars.next()?.1 {
                '\n' => return None,
                'n' => content.push('\n'),
                c @ ('"' | '\\') => content.push(c),
                c => content.extend(['\\', c]),
            },
            (_, c) => content.push(c),
        }
    }
}

/// Two backticks in a row stand for one in the name.
fn quoted(rest: &str) -> Option<(TokenKind<'_>, usize)> {
    let mut name = String::new();
    let mut chars = rest.char_indices().skip(1).peekable();
    loop {
        match chars.next()? {
            (_, '\n') => return None,
            (at, '`') if chars.next_if(|(_, c)| *c == '`').is_none() => return Some((TokenKind::Quoted(name), at + 1)),
            (_, c) => name.push(c),
        }
    }
}
