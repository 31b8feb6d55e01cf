//! Parses one line of steps or of an activity. Names mean nothing yet.

use super::{Name, Operator, Parsed, Parser, Path, Syntax};
use crate::base::Span;

pub(crate) enum Line {
    Set { memory: Name, operator: Option<Operator>, value: Syntax },
    Do { action: Name, arguments: Vec<Given> },
    Hold { action: Name, arguments: Vec<Given> },
    Run { graph: Name, arguments: Vec<Given> },
    StartTimer { timer: Name, duration: Syntax },
    Raise { event: Name, values: Vec<Given> },
    Send { event: Name, values: Vec<Given>, delay: Option<Syntax>, tag: Option<Name> },
    Cancel(Name),
    Reward { amount: Syntax, only: Option<Name> },
    Unlearn(Option<Name>),
    Wait { until: Until, timeout: Option<Syntax> },
    Fail,
    If(Syntax),
    ElseIf(Syntax),
    Else,
    End,
}

pub(crate) enum Until {
    Time(Syntax),
    Condition(Syntax),
    Event(Vec<Path>),
    Forever,
}

/// An argument as written: `spot`, `live spot` or `near: spot`.
pub(crate) struct Given {
    pub span: Span,
    pub label: Option<Name>,
    pub live: bool,
    pub value: Syntax,
}

const ASSIGNMENTS: &[(&str, Option<Operator>)] = &[
    ("=", None),
    ("+=", Some(Operator::Add)),
    ("-=", Some(Operator::Subtract)),
    ("*=", Some(Operator::Multiply)),
    ("/=", Some(Operator::Divide)),
];

const LEARNER: &str = "a chance node or a graph";

impl Parser<'_> {
    pub fn line(&mut self) -> Parsed<Line> {
        let line = if ASSIGNMENTS.iter().any(|(sign, _)| self.sees(1, sign)) {
            let memory = self.name("a memory")?;
            Line::Set { memory, operator: self.eat_one_of(ASSIGNMENTS).flatten(), value: self.expression()? }
        } else {
            // `run()` and `wait()` can only be actions, whatever those words mean elsewhere.
            let keyword_line = if self.sees(1, "(") && self.sees(2, ")") { None } else { self.keyword_line()? };
            match keyword_line {
                Some(line) => line,
                None => Line::Do { action: self.name("a step")?, arguments: self.arguments()? },
            }
        };
        self.finish().map(|()| line)
    }

    fn keyword_line(&mut self) -> Parsed<Option<Line>> {
        Ok(Some(if self.eat("if") {
            Line::If(self.expression()?)
        } else if self.eat("else") {
            if self.eat("if") { Line::ElseIf(self.expression()?) } else { Line::Else }
        } else if self.eat("end") {
            Line::End
        } else if self.eat("fail") {
            Line::Fail
        } else if self.eat("hold") {
            Line::Hold { action: self.name("an action")?, arguments: self.arguments()? }
        } else if self.eat("run") {
            Line::Run { graph: self.spaced_name("a graph")?, arguments: self.arguments()? }
        } else if self.eat("raise") {
            Line::Raise { event: self.path()?.name(), values: self.arguments()? }
        } else if self.eat("cancel") {
            Line::Cancel(self.path()?.name())
        } else if self.eat("send") {
            self.send()?
        } else if self.eat("start") {
            self.start_timer()?
        } else if self.eat("reward") {
            self.reward()?
        } else if self.eat("unlearn") {
            Line::Unlearn(self.peek(0).is_some().then(|| self.spaced_name(LEARNER)).transpose()?)
        } else if self.eat("wait") {
            self.wait()?
        } else {
            return Ok(None);
        }))
    }

    fn send(&mut self) -> Parsed<Line> {
        let (event, values) = (self.path()?.name(), self.arguments()?);
        let delay = self.eat("after").then(|| self.expression()).transpose()?;
        let tag = self.eat("as").then(|| self.name("a name to cancel it by")).transpose()?;
        Ok(Line::Send { event, values, delay, tag })
    }

    fn reward(&mut self) -> Parsed<Line> {
        if self.peek(0).is_none() || self.sees(0, "for") {
            return Err(self.wanted("an amount, as in reward 1"));
        }
        let amount = self.expression()?;
        Ok(Line::Reward { amount, only: self.eat("for").then(|| self.spaced_name(LEARNER)).transpose()? })
    }

    fn start_timer(&mut self) -> Parsed<Line> {
        self.expect("(", "a timer and a time, as in start(slam, 8 s)")?;
        let timer = self.name("a timer")?;
        self.expect(",", "a comma and a time")?;
        let duration = self.expression()?;
        self.expect(")", "a closing bracket")?;
        Ok(Line::StartTimer { timer, duration })
    }

    fn wait(&mut self) -> Parsed<Line> {
        let until = if self.eat("forever") {
            Until::Forever
        } else if self.eat("until") {
            Until::Condition(self.expression()?)
        } else if self.eat("for") && self.peek(0).is_none_or(|token| token.name().is_some() || token.is("*")) {
            Until::Event(self.patterns()?)
        } else {
            Until::Time(self.expression()?)
        };
        let timeout = self.eat("at").then(|| self.expect("most", "\"at most\"").and_then(|()| self.expression()));
        Ok(Line::Wait { until, timeout: timeout.transpose()? })
    }

    fn arguments(&mut self) -> Parsed<Vec<Given>> {
        if !self.eat("(") {
            return Ok(Vec::new());
        }
        self.bracketed(|parser| {
            let start = parser.start();
            let label = parser.sees(1, ":").then(|| parser.name("a parameter")).transpose()?;
            if label.is_some() {
                parser.eat(":");
            }
            let live = !parser.sees(1, ",") && !parser.sees(1, ")") && parser.eat("live");
            let value = parser.expression()?;
            Ok(Given { span: start..parser.end(), label, live, value })
        })
    }
}
