//! Typed expressions into flat parts.

use foldhash::HashSet;
use wits_model::language::{Events, Expression, Operator, Query, Span, Term};
use wits_model::{Id, Site};
use wits_runtime::tools::format::{self, Place, Term as Flat};

use super::{Compiler, bare};

type Parts = Vec<(Flat, Span)>;

impl<'a> Compiler<'a> {
    pub(super) fn expression(&mut self, expression: &'a Expression) -> format::Expression {
        let mut parts = Parts::new();
        self.flatten(expression, &mut parts);
        assemble(parts)
    }

    /// None where the code is empty.
    pub(super) fn optional(&mut self, site: Site) -> Option<format::Expression> {
        self.analysis.expression(site).map(|expression| self.expression(expression))
    }

    /// Empty code is this number.
    pub(super) fn number_or(&mut self, site: Site, default: i16) -> format::Expression {
        self.optional(site).unwrap_or_else(|| format::Expression(vec![Flat::Whole(default).into()]))
    }

    /// An expression that tools can show part by part. Empty code has no parts.
    pub(super) fn probed(&mut self, site: Site) -> format::Expression {
        let mut parts = Parts::new();
        if let Some((expression, text)) = self.analysis.expression(site).zip(self.project.code(site)) {
            self.flatten(expression, &mut parts);
            let spans = parts.iter().map(|(_, span)| (span.start, span.end)).collect();
            self.labels.sources.push(format::Source { item: bare(site.item), text: text.clone(), spans });
        }
        assemble(parts)
    }

    /// Whether it calls `random`, itself or through formulas.
    pub(super) fn draws(&self, site: Site) -> bool {
        let (mut pending, mut seen) = (vec![site], HashSet::default());
        while let Some(site) = pending.pop() {
            for part in self.analysis.expression(site).map(Expression::parts).unwrap_or_default() {
                match part.term {
                    Term::Apply(Operator::Random | Operator::Near, _) => return true,
                    Term::Formula(formula) if seen.insert(formula) => pending.push(Site::formula(formula)),
                    _ => {}
                }
            }
        }
        false
    }

    pub(super) fn events(&self, events: &Events) -> format::Events {
        if events.any {
            return format::Events::All;
        }
        format::Events::Some(events.ids.iter().filter_map(|event| self.positions.event(*event)).collect())
    }

    pub(super) fn place(&self, value: Id) -> Place {
        let is_local = self.project.vocabulary.get(value).is_some_and(|entry| entry.owner.is_some());
        if is_local { Place::Local(self.positions[value]) } else { Place::Shared(self.positions[value]) }
    }

    fn flatten(&mut self, expression: &'a Expression, parts: &mut Parts) {
        parts.push((self.head(&expression.term), expression.span.clone()));
        let implied = |term: Flat| (term, expression.span.clone());
        match &expression.term {
            Term::Apply(_, operands) => operands.iter().for_each(|operand| self.flatten(operand, parts)),
            Term::Query { filter, query, .. } => {
                match filter {
                    Some(filter) => self.flatten(filter, parts),
                    None => parts.push(implied(Flat::Flag(true))),
                }
                match query {
                    Query::Best { rank: Some(rank), lowest, .. } => {
                        parts.extend(lowest.then(|| implied(Flat::Negate)));
                        self.flatten(rank, parts);
                    }
                    Query::Best { rank: None, .. } => parts.push(implied(Flat::Whole(0))),
                    Query::Count | Query::Any => {}
                }
            }
            _ => {}
        }
    }

    fn head(&mut self, term: &'a Term) -> Flat {
        let positions = self.positions;
        // A graph that no brain runs is never in a state, and concludes nothing.
        let never = Flat::Flag(false);
        match term {
            Term::Flag(flag) => Flat::Flag(*flag),
            Term::Number(number) if f32::from(*number as i16).to_bits() == number.to_bits() => {
                Flat::Whole(*number as i16)
            }
            Term::Number(number) => Flat::Number(*number),
            Term::Text(text) => Flat::Text(self.texts.number(text)),
            Term::Option(option) => Flat::Option(positions[*option] as u32),
            Term::Nobody => Flat::Nobody,
            Term::Value(value) => Flat::Read(self.place(*value)),
            Term::Formula(formula) => Flat::Formula(positions[*formula]),
            Term::Fact(fact) => positions.node(*fact).map_or(never, |(graph, node)| Flat::Fact { graph, node }),
            Term::In(state) => positions.node(*state).map_or(never, |(graph, state)| Flat::In { graph, state }),
            Term::Field { list, field } => Flat::Column { list: positions[*list], column: positions[*field] },
            Term::Ready(timer) => Flat::Ready(positions[*timer]),
            Term::Remaining(timer) => Flat::Remaining(positions[*timer]),
            Term::Happened(events) => {
                let events = self.events(events);
                Flat::Happened(self.happenings.iter().position(|known| *known == events).unwrap_or_else(|| {
                    self.happenings.push(events);
                    self.happenings.len() - 1
                }))
            }
            Term::Time => Flat::Time,
            Term::Dt => Flat::Dt,
            Term::TimeInState => Flat::TimeInState,
            Term::Degree => Flat::Degree,
            Term::Apply(operator, operands) => flat_operator(*operator, operands.len()),
            Term::Query { list, query, .. } => match query {
                Query::Count => Flat::Count(positions[*list]),
                Query::Any => Flat::Exists(positions[*list]),
                Query::Best { field, .. } => Flat::Best { list: positions[*list], column: positions[*field] },
            },
        }
    }
}

fn assemble(parts: Parts) -> format::Expression {
    format::Expression(parts.into_iter().map(|(term, _)| term.into()).collect())
}

fn flat_operator(operator: Operator, operands: usize) -> Flat {
    macro_rules! alike {
        ($($name:ident)+) => {
            match operator {
                Operator::All => Flat::All(operands),
                Operator::Any => Flat::Any(operands),
                $(Operator::$name => Flat::$name,)+
            }
        };
    }
    alike! {
        Not Equal NotEqual Less AtMost Greater AtLeast Negate Add Subtract Multiply Divide Remainder Min Max Abs Floor
        Round Clamp Random Near Point X Y Z Flat Length Distance Direction Angle
    }
}
