//! A brain's commands carry values, and a taught graph needs code. So each argument is traced to a sense that held
//! its value, or else kept as it is.

use std::collections::BTreeMap;

use wits_model::testing::{Call, Datum, Operand};
use wits_model::{EntryKind, Id, Project, Type};
use wits_runtime::Value;
use wits_sandbox::{Actor, Given};

use super::senses::{datum, plain};

/// An argument that takes more values than this is no constant.
const FEW: usize = 4;

/// Every start of a lasting action by one agent's brain.
pub(super) struct Starts<'a> {
    project: &'a Project,
    senses: Vec<Id>,
    starts: Vec<(Id, Vec<Argument>)>,
}

struct Argument {
    /// None where no constant could stand for it.
    constant: Option<Operand>,
    /// The senses that had its value.
    held_by: Vec<Id>,
}

impl<'a> Starts<'a> {
    pub fn new(project: &'a Project) -> Self {
        let senses = project.vocabulary.ordered().into_iter().filter(|it| matches!(it.kind, EntryKind::Sense(_)));
        Self { project, senses: senses.map(|entry| entry.id).collect(), starts: Vec::new() }
    }

    /// Gives its place among the calls.
    pub fn add(&mut self, action: Id, arguments: &[Given], actor: &Actor) -> usize {
        let fields = self.project.vocabulary.get(action).map_or(&[][..], |entry| entry.kind.fields());
        let argument = |(position, given): (usize, &Given)| {
            let value = match (given, fields.get(position).map(|field| field.ty)) {
                (Given::Text(text), _) => {
                    return Argument { constant: Some(Operand::Text(text.to_string())), held_by: Vec::new() };
                }
                (Given::Value(Value::Choice(place)), Some(Type::Choice(choice))) => {
                    let options = self.project.vocabulary.get(choice).map(|entry| entry.kind.options());
                    options.and_then(|all| all.get(*place as usize)).map(|option| Datum::Option(option.id))
                }
                (Given::Value(value), _) => plain(*value),
            };
            let held_by = self.senses.iter().copied().filter(|it| value.is_some() && datum(actor, *it) == value);
            let held_by = held_by.collect();
            Argument { constant: value.filter(|it| !matches!(it, Datum::Entity(Some(_)))).map(Operand::Given), held_by }
        };
        let arguments = arguments.iter().enumerate().map(argument).collect();
        self.starts.push((action, arguments));
        self.starts.len() - 1
    }

    /// One for each start. What had to be guessed goes among the remarks.
    pub fn calls(&self, remarks: &mut Vec<String>) -> Vec<Call> {
        let mut by_parameter: BTreeMap<(Id, usize), Vec<(usize, &Argument)>> = BTreeMap::new();
        for (start, (action, arguments)) in self.starts.iter().enumerate() {
            for (position, argument) in arguments.iter().enumerate() {
                by_parameter.entry((*action, position)).or_default().push((start, argument));
            }
        }
        let mut calls: Vec<Call> = self.starts.iter().map(|it| Call { action: it.0, arguments: Vec::new() }).collect();
        for ((action, position), uses) in by_parameter {
            let Some(field) = self.project.vocabulary.get(action).and_then(|it| it.kind.fields().get(position)) else {
                continue;
            };
            let (operands, guess) = self.trace(field.ty, uses.iter().map(|(_, argument)| *argument).collect());
            uses.iter().zip(operands).for_each(|((start, _), operand)| calls[*start].arguments.push(operand));
            remarks.extend(guess.map(|guess| {
                format!(
                    "The {} of {} had values that no sense holds, so there it is given {guess}. Change that in the graph.",
                    field.name,
                    self.project.name_of(action)
                )
            }));
        }
        calls
    }

    /// An operand for each use of one parameter, and what to call the guess that any of them is.
    fn trace(&self, ty: Type, uses: Vec<&Argument>) -> (Vec<Operand>, Option<String>) {
        let count = |sense: &Id| uses.iter().filter(|it| it.held_by.contains(sense)).count();
        let mut ranked: Vec<(Id, usize)> = self.senses.iter().map(|sense| (*sense, count(sense))).collect();
        ranked.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        // A place or a body is a sense's by no accident. A number or a flag may well be.
        let is_telling = matches!(ty, Type::Point | Type::Entity);
        let has_few = |uses: &mut dyn Iterator<Item = &&Argument>| {
            let mut values = Vec::new();
            for constant in uses.map(|it| &it.constant) {
                if !values.contains(&constant) {
                    values.push(constant);
                }
                if constant.is_none() || values.len() > FEW {
                    return false;
                }
            }
            true
        };
        if !is_telling {
            let varies = !has_few(&mut uses.iter());
            ranked.retain(|(_, count)| varies && *count == uses.len());
        }
        let sense = |it: &Argument| ranked.iter().map(|(sense, _)| *sense).find(|sense| it.held_by.contains(sense));
        let are_constants = has_few(&mut uses.iter().filter(|it| sense(it).is_none()));
        let guess = (!are_constants).then(|| self.guess(ty, &uses, &ranked));
        let operand = |it: &&Argument| {
            let otherwise = || guess.clone().or_else(|| it.constant.clone());
            sense(it).map(Operand::Value).or_else(otherwise).unwrap_or(Operand::Given(Datum::Entity(None)))
        };
        let said = guess.as_ref().map(|guess| guess.code(self.project, ty).unwrap_or_default());
        (uses.iter().map(operand).collect(), said)
    }

    /// The middle number, the likeliest sense of its type, or the first value.
    fn guess(&self, ty: Type, uses: &[&Argument], ranked: &[(Id, usize)]) -> Operand {
        let constants = || uses.iter().filter_map(|it| it.constant.as_ref());
        let number = |it: &Operand| if let Operand::Given(Datum::Number(it)) = it { Some(*it) } else { None };
        let mut numbers: Vec<f32> = constants().filter_map(number).filter(|it| it.is_finite()).collect();
        numbers.sort_by(f32::total_cmp);
        let middle = numbers.get(numbers.len() / 2).map(|it| (f64::from(*it) * 100.0).round() / 100.0);
        let sense = ranked.first().filter(|(_, count)| *count > 0).map(|(sense, _)| Operand::Value(*sense));
        (middle.map(|it| Operand::Given(Datum::Number(it as f32))).or(sense))
            .or_else(|| constants().next().filter(|_| ty != Type::Entity).cloned())
            .unwrap_or(Operand::Given(Datum::Entity(None)))
    }
}
