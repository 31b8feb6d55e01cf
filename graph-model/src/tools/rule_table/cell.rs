//! A test as the text of a cell, and back.

use super::number::literal;
use super::{Decimals, Kind, Misfit};
use crate::syntax::Operator;
use crate::syntax::shape::{Comparison, Operand, Test, sign};

const NEGATIONS: [&str; 6] = ["not ", "except ", "!=", "<>", "≠", "!"];
/// Each spelling comes before those that it begins with.
const SIGNS: [(&str, Operator); 21] = [
    ("<=", Operator::AtMost),
    ("=<", Operator::AtMost),
    ("≤", Operator::AtMost),
    ("at most ", Operator::AtMost),
    ("up to ", Operator::AtMost),
    (">=", Operator::AtLeast),
    ("=>", Operator::AtLeast),
    ("≥", Operator::AtLeast),
    ("at least ", Operator::AtLeast),
    ("!=", Operator::NotEqual),
    ("<>", Operator::NotEqual),
    ("≠", Operator::NotEqual),
    ("<", Operator::Less),
    ("under ", Operator::Less),
    ("below ", Operator::Less),
    ("less than ", Operator::Less),
    (">", Operator::Greater),
    ("over ", Operator::Greater),
    ("above ", Operator::Greater),
    ("more than ", Operator::Greater),
    ("=", Operator::Equal),
];

/// Whether it stands for any value.
pub fn is_any(text: &str) -> bool {
    ["", "-", "--", "–", "—", "−", "?", "*", "any"].iter().any(|any| any.eq_ignore_ascii_case(text.trim()))
}

pub fn flag(text: &str) -> Option<bool> {
    let (negated, text) = negation(text);
    let word = text.trim_start_matches(['=', ' ']).to_lowercase();
    let holds = match word.as_str() {
        "yes" | "true" | "y" | "1" | "✓" | "✔" => true,
        "no" | "false" | "n" | "0" | "✗" | "✘" => false,
        _ => return None,
    };
    Some(holds != negated)
}

/// Whether it is negated, and the words that it lists.
pub fn words(text: &str) -> (bool, Vec<String>) {
    let (negated, text) = negation(text);
    let unquoted = |word: &str| match Operand::of(word).filter(|_| word.starts_with(['`', '"', '“'])) {
        Some(Operand::Name(name)) => name,
        _ => word.split_whitespace().collect::<Vec<_>>().join(" "),
    };
    let words = split(text.trim_start_matches(['=', ' ']), &[",", ";", "|", " or "]);
    (negated, words.into_iter().map(unquoted).filter(|word| !word.trim().is_empty()).collect())
}

/// A word as [`words`] would give it back.
pub fn spelled(word: &str) -> String {
    let is_plain = !is_any(word)
        && !word.starts_with(['<', '>', '≤', '≥'])
        && !word.contains(['(', ')', '`', '"', '“'])
        && !word.to_lowercase().ends_with(" or");
    if is_plain && words(word) == (false, vec![word.to_owned()]) {
        word.to_owned()
    } else {
        format!("`{}`", word.replace('`', "``"))
    }
}

/// A test of a number. `is_value` knows the names that need no backticks here.
pub fn quantity(text: &str, decimals: Decimals, is_value: &dyn Fn(&str) -> bool) -> Result<Test, Misfit> {
    let text = decimals.settle(&text.replace('−', "-"))?;
    let (negated, text) = negation(&text);
    let operand = |text: &str| match text.trim() {
        text if let Some((code, _)) = literal(text) => Ok(Operand::Code(code)),
        text if is_value(text) => Ok(Operand::Name(text.to_owned())),
        text if let Some((_, size)) = text.strip_suffix('%').and_then(literal) => {
            let fraction = size / 100.0;
            Err(Misfit::Ambiguous(format!("{text} could mean {size} or {fraction}. Write the one that is meant.")))
        }
        "" => Err(Misfit::Unreadable("A number is missing here.".to_owned())),
        text => Operand::of(text).ok_or_else(|| Misfit::Unreadable(format!("\"{text}\" is not a number."))),
    };
    let case = |text: &str| match strip(text, "between ").map(|ends| split(ends, &[" and "])).as_deref() {
        Some([low, high]) => range(low, high, &operand),
        _ => split(text, &[" and ", "&&", "&"])
            .into_iter()
            .try_fold(Vec::new(), |all, part| Ok([all, comparisons(part, &operand)?].concat())),
    };
    let cases = split(text, &[",", ";", "||", "|", " or "]).into_iter().map(case).collect::<Result<_, _>>()?;
    Ok(Test::Cases { negated, cases })
}

type Reader<'a> = &'a dyn Fn(&str) -> Result<Operand, Misfit>;

fn comparisons(text: &str, operand: Reader) -> Result<Vec<Comparison>, Misfit> {
    if let Some((operator, rest)) = SIGNS.iter().find_map(|(sign, it)| Some((*it, strip(text, sign)?))) {
        let rest = rest.trim_start_matches('=');
        // "> 10 < 20" leaves out its "and".
        return match rest.find(['<', '>', '≤', '≥']).filter(|at| literal(&rest[..*at]).is_some()) {
            Some(at) if !rest[at..].trim_start_matches(['<', '>', '≤', '≥']).contains(['<', '>', '≤', '≥']) => {
                Ok([vec![(operator, operand(&rest[..at])?)], comparisons(&rest[at..], operand)?].concat())
            }
            _ => Ok(vec![(operator, operand(rest)?)]),
        };
    }
    let dashes = text.match_indices(['-', '–', '—']).take(4).map(|(at, dash)| (&text[..at], &text[at + dash.len()..]));
    let dashed = { dashes }.find(|(low, high)| literal(low).is_some() && literal(high).is_some());
    match (&split(text, &["...", "..", "…", " to "])[..], dashed) {
        ([low, high], _) => range(low, high, operand),
        (_, Some((low, high))) => range(low, high, operand),
        _ if let Some(low) = text.strip_suffix('+') => range(low, "", operand),
        _ => Ok(vec![(Operator::Equal, operand(text)?)]),
    }
}

/// Both ends are included, and either may be left out.
fn range(low: &str, high: &str, operand: Reader) -> Result<Vec<Comparison>, Misfit> {
    if let Some(((low, least), (high, most))) = literal(low).zip(literal(high))
        && least > most
    {
        return Err(Misfit::Ambiguous(format!("The range runs backwards, from {low} to {high}. Write {high}..{low}.")));
    }
    let ends = [(Operator::AtLeast, low), (Operator::AtMost, high)].into_iter();
    let ends = ends.filter(|(_, end)| !end.is_empty() || low == high);
    ends.map(|(operator, end)| Ok((operator, operand(end)?))).collect()
}

pub fn text(test: &Test, kind: Kind) -> String {
    let (negated, cases) = match test {
        Test::Flag(holds) => return if *holds { "yes" } else { "no" }.to_owned(),
        Test::Cases { negated, cases } => (*negated, cases),
    };
    let shown = |operand: &Operand| match operand {
        Operand::Name(name) if matches!(kind, Kind::Choice(_)) => spelled(name),
        Operand::Code(code) if literal(code).is_none() && code.contains(['-', ',']) && !code.ends_with(')') => {
            format!("({code})")
        }
        _ => operand.code(),
    };
    let compared = |(operator, operand): &Comparison| format!("{} {}", sign(*operator), shown(operand));
    let is_forwards = |low: &Operand, high: &Operand| {
        literal(&low.code()).zip(literal(&high.code())).is_none_or(|(low, high)| low.1 <= high.1)
    };
    let case = |case: &Vec<Comparison>| match &case[..] {
        [(Operator::Equal, operand)] => shown(operand),
        [(Operator::AtLeast, low), (Operator::AtMost, high)] | [(Operator::AtMost, high), (Operator::AtLeast, low)]
            if is_forwards(low, high) =>
        {
            format!("{}..{}", shown(low), shown(high))
        }
        [first @ (Operator::NotEqual, _), rest @ ..] => {
            // At the start, its sign would be taken to negate the whole cell.
            rest.iter().chain([first]).map(compared).collect::<Vec<_>>().join(" and ")
        }
        _ => case.iter().map(compared).collect::<Vec<_>>().join(" and "),
    };
    format!("{}{}", if negated { "not " } else { "" }, cases.iter().map(case).collect::<Vec<_>>().join(", "))
}

fn negation(text: &str) -> (bool, &str) {
    let text = text.trim();
    // In "!= 5 and < 9" the sign belongs to its own comparison.
    let rest =
        NEGATIONS.iter().find_map(|word| strip(text, word).filter(|it| word.ends_with(' ') || !it.contains(" and ")));
    rest.map_or((false, text), |rest| (true, rest))
}

/// What follows a word or a sign, in any letter case.
pub fn strip<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    text.split_at_checked(start.len()).filter(|(it, _)| it.eq_ignore_ascii_case(start)).map(|(_, rest)| rest.trim())
}

/// The parts between separators that stand outside brackets and quotation marks.
pub fn split<'a>(text: &'a str, separators: &[&str]) -> Vec<&'a str> {
    let (mut parts, mut start, mut depth, mut quote) = (Vec::new(), 0, 0_usize, None);
    for (at, letter) in text.char_indices() {
        match (letter, quote) {
            ('`' | '"', None) => quote = Some(letter),
            (_, Some(open)) => quote = quote.filter(|_| letter != open),
            ('(', _) => depth += 1,
            (')', _) => depth = depth.saturating_sub(1),
            _ if depth > 0 || at < start => {}
            _ => {
                if let Some(separator) = separators.iter().find(|it| strip(&text[at..], it).is_some()) {
                    parts.push(text[start..at].trim());
                    start = at + separator.len();
                }
            }
        }
    }
    parts.push(text[start..].trim());
    parts
}
