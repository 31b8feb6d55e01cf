//! A probe in words: the parts that decided it, and by how much.

use wits_model::{Id, Site, Variable};
use wits_runtime::Value;
use wits_runtime::tools::{Meaning, Probe, ProbePart};
use wits_sandbox::Words;

use super::asker::{Asker, Glimpse, span};
use super::{Knob, Sentence, compared, origins};

/// One part of a probe, with the way to it from the whole.
#[derive(Clone)]
struct Piece<'a> {
    probe: &'a Probe,
    index: usize,
    site: Site,
    path: Vec<usize>,
}

impl<'a> Piece<'a> {
    fn whole(probe: &'a Probe, site: Site) -> Self {
        Self { probe, index: 0, site, path: Vec::new() }
    }

    fn part(&self) -> &'a ProbePart {
        &self.probe.parts[self.index]
    }

    fn text(&self) -> &'a str {
        self.probe.text.get(self.part().span.clone()).unwrap_or_default().trim()
    }

    fn operands(&self) -> Vec<Self> {
        let (parts, depth) = (&self.probe.parts, self.part().depth);
        let inside = (self.index + 1..parts.len()).take_while(|index| parts[*index].depth > depth);
        let operands = inside.filter(|index| parts[*index].depth == depth + 1).enumerate();
        operands.map(|(nth, index)| Self { index, path: [&self.path[..], &[nth]].concat(), ..*self }).collect()
    }

    fn opened(&self) -> Option<Self> {
        let Meaning::Formula(formula, Some(inner)) = &self.part().meaning else { return None };
        Some(Self::whole(inner, Site::formula(Id::from_bits(*formula))))
    }

    fn entry(&self) -> Option<Id> {
        if let Meaning::Value(id) | Meaning::Formula(id, _) = self.part().meaning {
            Some(Id::from_bits(id))
        } else {
            None
        }
    }
}

/// Says what a condition or question gave at one place in a tick, and where its values came from.
pub(super) struct Reader<'a> {
    asker: &'a Asker<'a>,
    then: &'a Glimpse,
    at: usize,
    lines: Vec<Sentence>,
    depth: usize,
    traced: Vec<Id>,
}

impl<'a> Reader<'a> {
    pub fn new(asker: &'a Asker<'a>, then: &'a Glimpse, at: usize) -> Self {
        Self { asker, then, at, lines: Vec::new(), depth: 0, traced: Vec::new() }
    }

    /// `wanted` is what it would have to give.
    pub fn condition(mut self, probe: &Probe, site: Site, wanted: bool) -> Vec<Sentence> {
        self.flag(&Piece::whole(probe, site), wanted);
        self.lines
    }

    /// For a question that is not one of yes or no. `rest` ends the sentence.
    pub fn value(mut self, probe: &Probe, site: Site, rest: &str) -> Vec<Sentence> {
        let whole = Piece::whole(probe, site);
        self.say(format!("{} {} {}{rest}.", whole.text(), self.is(), self.shown(&whole, &whole)));
        self.trace(&whole);
        self.lines
    }

    fn say(&mut self, text: String) {
        self.add(Sentence::plain(text));
    }

    fn add(&mut self, sentence: Sentence) {
        self.lines.push(Sentence { depth: self.depth, ..sentence });
    }

    fn deeper(&mut self, by: usize, say: impl FnOnce(&mut Self)) {
        self.depth += by;
        say(self);
        self.depth -= by;
    }

    fn is(&self) -> &'static str {
        if self.then.tick == self.asker.now.tick { "is" } else { "was" }
    }

    fn needs(&self) -> &'static str {
        if self.then.tick == self.asker.now.tick { "needs" } else { "needed" }
    }

    fn flag(&mut self, piece: &Piece, wanted: bool) {
        let (value, operands) = (piece.part().value == Value::Flag(true), piece.operands());
        let (is, needs, text) = (self.is(), self.needs(), piece.text());
        let yes = |flag: bool| if flag { "yes" } else { "no" };
        let verdict = if value == wanted { ".".to_owned() } else { format!("; it {needs} to be {}.", yes(wanted)) };
        match (&piece.part().meaning, &operands[..]) {
            (Meaning::Not, [operand]) => self.flag(operand, !wanted),
            (Meaning::All | Meaning::Any, _) => {
                let one_would_do = (piece.part().meaning == Meaning::Any) == wanted;
                let is_a_choice = one_would_do && value != wanted;
                if is_a_choice {
                    self.say("Any one of these would do:".to_owned());
                }
                let deciding = operands.iter().filter(|it| it.part().value == Value::Flag(value));
                self.deeper(is_a_choice.into(), |reader| deciding.for_each(|it| reader.flag(it, wanted)));
            }
            (meaning, [left, right]) if let Some(test) = Test::of(meaning) => {
                self.comparison(if wanted { test } else { test.negated() }, [left, right], value == wanted);
            }
            (Meaning::Formula(..), _) if let Some(inner) = piece.opened() => {
                self.say(format!("{text} {is} {}{verdict}", yes(value)));
                self.deeper(1, |reader| reader.flag(&inner, wanted));
            }
            (Meaning::Ready(timer, left), _) => self.say(match value {
                true => format!("The timer {} {is} ready.", self.asker.name_of(*timer)),
                false => {
                    format!("The timer {} {is} not ready for another {}.", self.asker.name_of(*timer), span(*left))
                }
            }),
            (Meaning::Node(node), _) => {
                self.add(self.asker.link(
                    Id::from_bits(*node),
                    self.then.tick,
                    format!("{text} {is} {}{verdict}", yes(value)),
                ));
            }
            _ => {
                self.say(format!("{text} {is} {}{verdict}", yes(value)));
                self.trace(piece);
            }
        }
    }

    fn comparison(&mut self, test: Test, [left, right]: [&Piece; 2], is_met: bool) {
        let is_fixed = |it: &Piece| {
            it.part().meaning == Meaning::Constant || it.entry().is_some_and(|id| self.asker.is_setting(id))
        };
        let (test, subject, bound) =
            if is_fixed(left) && !is_fixed(right) { (test.mirrored(), right, left) } else { (test, left, right) };
        let mut shortfall = None;
        let (mut value, mut limit, mut gap) = (self.shown(subject, bound), self.shown(bound, subject), String::new());
        if let (Value::Number(a), Value::Number(b)) = (subject.part().value, bound.part().value) {
            let unit = self.unit([subject, bound]);
            let with_unit = |number: String| format!("{number} {unit}").trim_end().to_owned();
            let is_exact = !is_met || !matches!(test, Test::AtLeast | Test::AtMost);
            let [shown, bounding, distance] = compared(a, b, is_exact).map(with_unit);
            (value, limit) = (shown, bounding);
            shortfall = subject.entry().filter(|_| !is_met).zip(test.wants_more());
            gap = match test {
                _ if a == b || !(a - b).is_finite() => String::new(),
                _ if a < b => format!(": {distance} short"),
                _ => format!(": {distance} too much"),
            };
            self.offer_number(bound, subject);
        }
        let limit =
            if bound.part().meaning == Meaning::Constant { limit } else { format!("{} ({limit})", bound.text()) };
        let (head, demand) = (format!("{} {} {value}", subject.text(), self.is()), test.demand(&limit));
        self.say(match (is_met, test) {
            (true, Test::Equal) if bound.part().meaning == Meaning::Constant => format!("{head}."),
            (true, _) => format!("{head}, which is {demand}."),
            (false, _) => format!("{head}; it {} to be {demand}{gap}.", self.needs()),
        });
        shortfall.and_then(|it| self.asker.fell_short(it)).into_iter().for_each(|nearest| self.add(nearest));
        [subject, bound].into_iter().for_each(|piece| self.trace(piece));
    }

    fn variable(&self, entry: Id) -> Option<&Variable> {
        self.asker.project().vocabulary.get(entry)?.kind.variable()
    }

    fn unit(&self, pieces: [&Piece; 2]) -> String {
        let unit = |piece: &Piece| match self.variable(piece.entry()?)? {
            Variable::Number { unit, .. } if !unit.is_empty() => Some(unit.clone()),
            _ => None,
        };
        pieces.into_iter().find_map(unit).unwrap_or_default()
    }

    /// An option has its name from whichever of the two is a variable.
    fn shown(&self, piece: &Piece, other: &Piece) -> String {
        let variable = [piece, other].into_iter().find_map(|it| self.variable(it.entry()?));
        let words = Words { stage: self.then.world.stage(), ..self.asker.words() };
        match (piece.part().value, &piece.part().meaning) {
            (Value::Choice(_), Meaning::Constant) => piece.text().to_owned(),
            (value, _) => words.value(value, variable.map(Variable::ty), &self.unit([piece, other])),
        }
    }

    fn offer_number(&self, bound: &Piece, subject: &Piece) {
        if bound.part().meaning == Meaning::Constant {
            self.asker.offer(Knob::Number { site: bound.site, path: bound.path.clone(), against: subject.entry() });
        }
    }

    /// Adds where each value in a piece came from.
    fn trace(&mut self, piece: &Piece) {
        if let Some(entry) = piece.entry().filter(|entry| !self.traced.contains(entry)) {
            self.traced.push(entry);
            if self.asker.is_setting(entry) {
                self.asker.offer(Knob::Setting(entry));
            }
            origins::origin(self.asker, self.then, self.at, entry).into_iter().for_each(|origin| self.add(origin));
        }
        piece.opened().into_iter().chain(piece.operands()).for_each(|inner| self.trace(&inner));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Test {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Test {
    fn of(meaning: &Meaning) -> Option<Self> {
        Some(match meaning {
            Meaning::Equal => Self::Equal,
            Meaning::NotEqual => Self::NotEqual,
            Meaning::Less => Self::Less,
            Meaning::AtMost => Self::AtMost,
            Meaning::Greater => Self::Greater,
            Meaning::AtLeast => Self::AtLeast,
            _ => return None,
        })
    }

    fn negated(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }

    /// With its two sides changed over.
    fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            same => same,
        }
    }

    /// Which way a value that fails it has to go.
    fn wants_more(self) -> Option<bool> {
        (!matches!(self, Self::Equal | Self::NotEqual)).then_some(matches!(self, Self::Greater | Self::AtLeast))
    }

    fn demand(self, limit: &str) -> String {
        match self {
            Self::Equal => limit.to_owned(),
            Self::NotEqual => format!("other than {limit}"),
            Self::Less => format!("under {limit}"),
            Self::AtMost => format!("{limit} or less"),
            Self::Greater => format!("over {limit}"),
            Self::AtLeast => format!("{limit} or more"),
        }
    }
}
