//! A new net for some examples: an input for each flag, number and option, and an output for each answer.

use wits_model::language::quote;
use wits_model::net::{Net, Neuron, NeuronKind};
use wits_model::{Activity, Order};

use super::cases::{Cases, FLAG, Input};
use super::{Pupil, vet_size};
use crate::progress::refuse;
use crate::vocabulary::Vocabulary;
use crate::words::counted;
use crate::{Examples, LabError, Sense, SenseKind};

pub(super) fn pupil<'a>(
    mut vocabulary: Vocabulary,
    examples: &'a Examples,
    hidden: &[usize],
) -> Result<Pupil<'a>, LabError> {
    vet(examples, hidden)?;
    let (mut net, mut inputs) = (Net::default(), Vec::new());
    let mut add = |kind| net.neurons.put(Neuron::new(Order::nth(net.neurons.len()), kind));
    for (place, sense) in examples.senses().iter().enumerate() {
        let named = vocabulary.sense(sense, examples.origin().map(|it| it.senses[place]));
        let mut input = |code: String, option, range| {
            add(NeuronKind::Input { code, range: FLAG });
            inputs.push(Input { cells: sense.cells[..].into(), option, range });
        };
        match sense.kind {
            SenseKind::Flag => input(named.code, None, Some(FLAG)),
            SenseKind::Number { .. } => input(named.code, None, None),
            SenseKind::Choice { .. } => (0..).zip(&named.options).for_each(|(place, option)| {
                input(format!("{} == {}", named.code, quote(option)), Some(place), Some(FLAG));
            }),
        }
    }
    for (layer, width) in (0..).zip(hidden) {
        (0..*width).for_each(|_| add(NeuronKind::Hidden { layer }));
    }
    for (answer, name) in examples.target().values.iter().enumerate() {
        add(NeuronKind::Output { name: name.clone(), activity: Activity::new(vocabulary.activity(examples, answer)) });
    }
    let cases = Cases { inputs, answers: examples.target().answers.iter().copied().map(Some).collect() };
    Ok(Pupil { net, cases, edits: vocabulary.edits, remarks: vocabulary.remarks })
}

fn vet(examples: &Examples, hidden: &[usize]) -> Result<(), LabError> {
    let (target, most) = (examples.target(), Net::MOST_WIDTH);
    let width = |sense: &Sense| if let SenseKind::Choice { options } = &sense.kind { options.len() } else { 1 };
    let inputs: usize = examples.senses().iter().map(width).sum();
    if let [only] = &target.values[..] {
        return refuse(format!("Every row has {only} for {}, so there is nothing to choose. Add others.", target.name));
    } else if target.values.len() > most {
        let values = counted(target.values.len(), "value", "values");
        let way_out = "Group them, such as low and high, or decide another column.";
        return refuse(format!("{} has {values}, and a net has at most {most} outputs. {way_out}", target.name));
    } else if inputs > most {
        let widest = examples.senses().iter().max_by_key(|sense| width(sense)).filter(|sense| width(sense) > 1);
        let way_out = widest.map_or("Leave some columns out.".to_owned(), |sense| {
            format!("{} needs one for each of its {}. Leave it out.", sense.name, counted(width(sense), "", "options"))
        });
        return refuse(format!("That is {}, and a net has at most {most}. {way_out}", counted(inputs, "", "inputs")));
    } else if examples.senses().iter().all(|sense| sense.cells.iter().all(|cell| *cell == sense.cells[0])) {
        return refuse("The rows differ only in their answers, so nothing tells them apart. Add a sense that does.");
    }
    vet_size(&[&[inputs], hidden, &[target.values.len()]].concat())
}
