//! All that a net can be shown, as the questions that a tree could ask about it.

use fastrand::Rng;
use wits_model::language::{Expression, Operator, Term, quote};
use wits_model::net::{Net, Neuron, NeuronKind};
use wits_model::{Id, Project, Range, Type};

use super::cases::{FLAG, scaled};
use super::dense::Dense;
use crate::stats::round_step;
use crate::{Examples, Sense, SenseKind, Target};

/// Up to this many cases are all tried. Beyond, this many are drawn.
pub(super) const CASES: usize = 10_000;

pub(super) struct Space {
    /// Each is named by its code, and has no cells. With the range that a number is drawn from.
    questions: Vec<(Sense, Range)>,
    /// For each input: its question, the option that it is about, and its own range.
    inputs: Vec<(usize, Option<u32>, Range)>,
    dense: Dense,
    outputs: Vec<String>,
}

impl Space {
    /// Inputs such as `weather == rain` and `weather == sun` become one question, so that both are never yes.
    pub fn of(project: &Project, net: &Net, meanings: &[&Expression]) -> Self {
        let (layers, mut questions, mut inputs) = (net.layers(), Vec::<(Sense, Range)>::new(), Vec::new());
        for (neuron, meaning) in layers[0].iter().zip(meanings) {
            let NeuronKind::Input { code, range } = &neuron.kind else { continue };
            let (name, kind, option) = match option_test(project, meaning) {
                Some((entry, options, place)) => {
                    (quote(&project.name_of(entry)).into_owned(), SenseKind::Choice { options }, Some(place))
                }
                None if meaning.ty == Type::Flag => (code.trim().to_owned(), SenseKind::Flag, None),
                None => (code.trim().to_owned(), SenseKind::Number { unit: String::new() }, None),
            };
            let range = if meaning.ty == Type::Flag { FLAG } else { *range };
            let question = questions.iter().position(|(it, _)| it.name == name).unwrap_or_else(|| {
                questions.push((Sense { name, kind, cells: Vec::new(), usual: 0.0 }, range));
                questions.len() - 1
            });
            inputs.push((question, option, range));
        }
        let name =
            |it: &&Neuron| if let NeuronKind::Output { name, .. } = &it.kind { Some(name.clone()) } else { None };
        let outputs = layers[layers.len() - 1].iter().filter_map(name).collect();
        Self { questions, inputs, dense: Dense::of(net), outputs }
    }

    /// Every case, if they are few.
    pub fn whole(&self) -> Option<Examples> {
        let counts: Vec<usize> = self.questions.iter().map(|(it, _)| it.option_count()).collect::<Option<_>>()?;
        let all = counts.iter().try_fold(1_usize, |all, count| Some(all * count).filter(|all| *all <= CASES))?;
        let cell =
            |question: usize, case: usize| case / counts[..question].iter().product::<usize>() % counts[question];
        Some(self.answered(all, |question, case| cell(question, case) as f32))
    }

    /// Each value of each question is as likely as any other. `is_coarse` puts numbers midway between round ones, so that
    /// a tree's bounds come out round.
    pub fn sample(&self, is_coarse: bool, random: &mut Rng) -> Examples {
        self.answered(CASES, |question, _| match &self.questions[question] {
            (sense, _) if let Some(count) = sense.option_count() => random.u32(..count as u32) as f32,
            (_, Range { min, max }) => {
                let span = f64::from(*max) - f64::from(*min);
                let (value, step) = (f64::from(*min) + span * random.f64(), round_step(span / 150.0));
                (if is_coarse { ((value / step).floor() + 0.5) * step } else { value }) as f32
            }
        })
    }

    fn answered(&self, cases: usize, mut cell: impl FnMut(usize, usize) -> f32) -> Examples {
        let column = |(question, (sense, _)): (usize, &(Sense, Range))| Sense {
            cells: (0..cases).map(|case| cell(question, case)).collect(),
            ..sense.clone()
        };
        let senses: Vec<Sense> = self.questions.iter().enumerate().map(column).collect();
        let mut signals = self.dense.signals();
        let answer = |case: usize| {
            for (signal, (question, option, range)) in signals[0].iter_mut().zip(&self.inputs) {
                let cell = senses[*question].cells[case];
                *signal = scaled(option.map_or(cell, |option| f32::from(cell == option as f32)), *range);
            }
            self.dense.forward(&mut signals) as u32
        };
        let answers = (0..cases).map(answer).collect();
        Examples::made_up(senses, Target { name: String::new(), values: self.outputs.clone(), answers })
    }
}

/// For `value == option`: the value, the names of all its options, and the place of this one.
fn option_test(project: &Project, meaning: &Expression) -> Option<(Id, Vec<String>, u32)> {
    let Term::Apply(Operator::Equal, operands) = &meaning.term else { return None };
    let [left, right] = &operands[..] else { return None };
    let (Term::Value(entry) | Term::Formula(entry), Term::Option(option), Type::Choice(choice)) =
        (&left.term, &right.term, left.ty)
    else {
        return None;
    };
    let options = project.vocabulary.get(choice)?.kind.options();
    let place = options.iter().position(|it| it.id == *option)?;
    Some((*entry, options.iter().map(|it| it.name.clone()).collect(), place as u32))
}
