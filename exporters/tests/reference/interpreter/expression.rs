//! Working out expressions.

use wits_model::language::{Expression, Operator, Query, Term};
use wits_model::{Body, Id, Site, Slot, Type};

use super::uses::Node;
use super::{Interpreter, Micros, arithmetic, micros, seconds};
use crate::feature::Feature;
use crate::observation::{Fault, Value};

/// Where a piece of code runs.
#[derive(Clone, Copy)]
pub struct Place {
    /// For an arrow, its source.
    pub node: Node,
    /// What a fault names.
    pub item: Id,
    /// The record that a query is looking at.
    record: usize,
}

impl Interpreter<'_> {
    pub fn place(&self, node: Node, item: impl Into<Option<Id>>) -> Place {
        Place { node, item: item.into().unwrap_or(self.uses[node.user].graph.id), record: 0 }
    }

    /// The value of one of an item's pieces of code, unless that is empty.
    pub fn slot(&mut self, place: Place, slot: Slot) -> Option<Value> {
        let expression = self.analysis.expression(self.site(place.node.user, place.item, slot))?;
        Some(self.value(place, expression))
    }

    pub fn slot_time(&mut self, place: Place, slot: Slot) -> Option<Micros> {
        self.slot(place, slot).map(|value| micros(value.number().into()))
    }

    pub fn time(&mut self, place: Place, expression: &Expression) -> Micros {
        micros(self.value(place, expression).number().into())
    }

    pub fn draw_among(&mut self, weights: &[f64]) -> Option<usize> {
        let last = weights.iter().rposition(|weight| *weight > 0.0)?;
        let drawn = f64::from(self.draw()) * weights.iter().sum::<f64>();
        Some((0..last).find(|n| drawn < weights[..=*n].iter().sum()).unwrap_or(last))
    }

    pub fn value(&mut self, place: Place, expression: &Expression) -> Value {
        let user = place.node.user;
        match &expression.term {
            Term::Flag(flag) => Value::Flag(*flag),
            Term::Number(number) => Value::Number(*number),
            Term::Text(text) => Value::Text(text.clone()),
            Term::Option(option) => Value::Option(*option),
            Term::Nobody => Value::Entity(None),
            Term::Value(id) => self.uses[user].locals.get(id).unwrap_or_else(|| &self.values[id]).clone(),
            Term::Formula(id) => self.value(place, self.analysis.expression(Site::formula(*id)).unwrap()),
            Term::Fact(fact) if self.uses[user].graph.body.holds(*fact) => {
                Value::Flag(self.uses[user].rules.truths.contains(fact))
            }
            Term::Fact(fact) => {
                self.saw_if(self.fact_holds(*fact), Feature::FactReadElsewhere);
                Value::Flag(self.fact_holds(*fact))
            }
            Term::Field { list, field } => self.cell(*list, place.record, *field),
            Term::In(state) => {
                let is_own = self.uses[user].graph.body.holds(*state);
                let users = if is_own { vec![user] } else { self.running_uses() };
                Value::Flag(users.iter().any(|user| self.uses[*user].machine.active.contains(state)))
            }
            Term::Ready(timer) => Value::Flag(self.remaining(*timer) == 0),
            Term::Remaining(timer) => Value::Number(seconds(self.remaining(*timer))),
            Term::Happened(events) => {
                let happened = self.uses[user].happened.iter().any(|event| events.any || events.ids.contains(event));
                let feature = match self.uses[user].graph.body {
                    Body::Tree(_) | Body::Net(_) => Feature::HappenedInTree,
                    Body::Behaviour(_) => Feature::HappenedInBehaviour,
                    _ => Feature::HappenedInRules,
                };
                self.saw_if(happened, feature);
                Value::Flag(happened)
            }
            Term::Time => Value::Number(seconds(self.now)),
            Term::Dt => Value::Number(seconds(self.dt)),
            Term::TimeInState => Value::Number(seconds(self.time_in_state(place.node))),
            Term::Degree => Value::Number(self.uses[user].rules.degree(place.node.id.unwrap())),
            Term::Apply(operator, operands) => self.apply(place, *operator, operands),
            Term::Query { list, filter, query } => self.query(place, *list, filter.as_deref(), query, expression.ty),
        }
    }

    fn remaining(&mut self, timer: Id) -> Micros {
        let remaining = self.timers.get(&timer).map_or(0, |ready| (ready - self.now).max(0));
        self.saw_if(remaining > 0, Feature::TimerRunning);
        remaining
    }

    fn apply(&mut self, place: Place, operator: Operator, operands: &[Expression]) -> Value {
        let mut values = operands.iter().map(|operand| self.value(place, operand));
        let values: Vec<Value> = match operator {
            Operator::All => return Value::Flag(values.all(|value| value.flag())),
            Operator::Any => return Value::Flag(values.any(|value| value.flag())),
            _ => values.collect(),
        };
        match (operator, &values[..]) {
            (Operator::Random, [low, high]) => {
                self.saw(Feature::RandomStep);
                return Value::Number(low.number() + (high.number() - low.number()) * self.draw());
            }
            (Operator::Near, [Value::Point([x, y, z]), radius]) => {
                self.saw(Feature::PointDrawn);
                let (turn, reach) = (self.draw() * std::f32::consts::TAU, self.draw().sqrt() * radius.number());
                let [along, across] = [libm::cosf(turn), libm::sinf(turn)].map(|part| reach * part);
                let is_y_up = self.project.options.up == wits_model::UpAxis::Y;
                return Value::Point(if is_y_up { [x + across, *y, z + along] } else { [x + along, y + across, *z] });
            }
            (Operator::Divide | Operator::Remainder, [_, Value::Number(0.0)]) => {
                self.fault(Fault::DividedByZero(place.item), Feature::DividedByZero);
            }
            (Operator::NotEqual, _) => self.saw_if(values.iter().any(arithmetic::has_nan), Feature::NanCompared),
            (Operator::Distance | Operator::Direction, _) => self.saw(Feature::PointMaths),
            _ => {}
        }
        arithmetic::apply(operator, &values, self.project.options.up)
    }

    fn cell(&self, list: Id, record: usize, field: Id) -> Value {
        let column = self.entry(list).kind.fields().iter().position(|it| it.id == field).unwrap();
        self.lists[&list][record][column].clone()
    }

    fn query(&mut self, place: Place, list: Id, filter: Option<&Expression>, query: &Query, ty: Type) -> Value {
        let records = (0..self.lists.get(&list).map_or(0, Vec::len)).map(|record| Place { record, ..place });
        let matching: Vec<Place> =
            records.filter(|it| filter.is_none_or(|test| self.value(*it, test).flag())).collect();
        let Query::Best { rank, lowest, field } = query else {
            let is_count = *query == Query::Count;
            self.saw_if(!matching.is_empty(), if is_count { Feature::Count } else { Feature::Any });
            return if is_count { Value::Number(matching.len() as f32) } else { Value::Flag(!matching.is_empty()) };
        };
        let mut best: Option<(usize, f32)> = None;
        for place in &matching {
            let rank = rank.as_ref().map_or(0.0, |rank| self.value(*place, rank).number());
            let cost = if *lowest { rank } else { -rank };
            if best.is_none_or(|(_, least)| cost < least || (least.is_nan() && !cost.is_nan())) {
                best = Some((place.record, cost));
            }
        }
        self.saw_if(best.is_some_and(|(record, _)| record != matching[0].record), Feature::Best);
        self.saw_if(best.is_none(), Feature::BestOfNone);
        match (best, ty) {
            (Some((record, _)), _) => self.cell(list, record, *field),
            (None, Type::Entity) => Value::Entity(None),
            (None, Type::Point) => Value::Point([0.0; 3]),
            (None, _) => Value::Number(0.0),
        }
    }
}
