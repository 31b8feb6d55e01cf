//! Matching examples to a net that has its inputs and outputs already.

use wits_importers::table::cell;
use wits_model::language::{Step, StepKind};
use wits_model::net::{Net, Neuron, NeuronKind};
use wits_model::{Analysis, Graph, Project, Site, Slot, Type};

use super::cases::{Cases, FLAG, Input, unbounded};
use super::sources::Sources;
use super::{Pupil, vet};
use crate::progress::refuse;
use crate::words::counted;
use crate::{Examples, LabError};

/// An input that lies further out than this, in half ranges, all but saturates the neurons that hear it.
const FAR: f32 = 5.0;

struct Output<'a> {
    name: &'a str,
    activity: &'a str,
    /// The name of the one action that it does, if that is so.
    action: Option<String>,
}

pub(super) fn pupil<'a>(
    project: &Project,
    graph: &Graph,
    net: &Net,
    examples: &'a Examples,
) -> Result<Pupil<'a>, LabError> {
    let (analysis, layers, mut remarks) = (Analysis::of(project), net.layers(), Vec::new());
    let (mut sources, mut inputs) = (Sources::new(project, &analysis, examples), Vec::new());
    for (neuron, meaning) in layers[0].iter().zip(vet(graph, net, &analysis)?) {
        let NeuronKind::Input { code, range } = &neuron.kind else { continue };
        let range = if meaning.ty == Type::Flag { FLAG } else { *range };
        let (cells, code) = (sources.cells(code, meaning)?, code.trim());
        if cells.iter().filter(|cell| unbounded(**cell, range).abs() > FAR).count() * 10 > cells.len() {
            let (min, max) = (range.min, range.max);
            remarks.push(format!("{code} is often far outside its input's range, {min} to {max}. Widen that range."));
        }
        inputs.push(Input { cells, option: None, range: Some(range) });
    }
    let unread = sources.unread().join(", ");
    if !unread.is_empty() && examples.origin().is_none() {
        remarks.push(format!("No input of {} reads {unread}, so nothing is learned from that.", graph.name));
    }

    let output = |neuron| Output::of(project, &analysis, graph, neuron);
    let outputs: Vec<Output> = layers[layers.len() - 1].iter().copied().filter_map(output).collect();
    let places = places(graph, &outputs, examples, &mut remarks)?;
    let answers = examples.target().answers.iter().map(|answer| places[*answer as usize]).collect();
    Ok(Pupil { net: net.clone(), cases: Cases { inputs, answers }, edits: Vec::new(), remarks })
}

/// The output for each of the target's values.
fn places(
    graph: &Graph,
    outputs: &[Output],
    examples: &Examples,
    remarks: &mut Vec<String>,
) -> Result<Vec<Option<u32>>, LabError> {
    let (target, mut places) = (examples.target(), Vec::new());
    for (answer, value) in target.values.iter().enumerate() {
        let (activity, plain) = (examples.origin().map(|it| &it.activities[answer]), cell::name(value));
        let likenesses: [&dyn Fn(&Output) -> bool; 4] = [
            &|it| activity.is_some_and(|activity| it.activity.trim() == activity),
            &|it| it.name == value,
            &|it| cell::name(it.name) == plain,
            &|it| it.action.as_ref().is_some_and(|action| cell::name(action) == plain),
        ];
        let place = likenesses.into_iter().find_map(|is_it| outputs.iter().position(is_it));
        places.push(place.map(|place| place as u32));
        if place.is_some() {
            continue;
        }
        let rows = || target.answers.iter().enumerate().filter(|(_, it)| **it as usize == answer);
        if examples.origin().is_some() {
            // A run holds whatever happened, such as standing idle, and cannot be edited.
            let rows = counted(rows().count(), "example", "examples");
            remarks.push(format!("Left out, since {} has no output for it: {value}, in {rows}.", graph.name));
        } else {
            let row = rows().next().map_or(0, |(row, _)| examples.number(row));
            let way_out = match wits_model::nearest(value, outputs.iter().map(|it| it.name)) {
                Some(near) => format!("Did you mean {near}?"),
                None => "Add one to the net, or decide another column.".to_owned(),
            };
            let cause = format!("{} is {}, and {} has no such output", target.name, cell::shown(value), graph.name);
            return refuse(format!("Row {row}: {cause}. {way_out}"));
        }
    }
    if places.iter().all(Option::is_none) {
        let done = target.values.join(", ");
        return refuse(format!("{} has no output for anything that was done: {done}. Add some.", graph.name));
    }
    let unused = (0..).zip(outputs).filter(|(place, _)| !places.contains(&Some(*place)));
    remarks.extend(unused.map(|(_, it)| format!("No example has {}, so the net learns never to choose it.", it.name)));
    Ok(places)
}

impl<'a> Output<'a> {
    fn of(project: &Project, analysis: &Analysis, graph: &Graph, neuron: &'a Neuron) -> Option<Self> {
        let NeuronKind::Output { name, activity } = &neuron.kind else { return None };
        let action = match analysis.steps(Site::new(graph.id, neuron.id, Slot::Activity)) {
            [Step { kind: StepKind::Do(call), .. }] => Some(project.name_of(call.action)),
            _ => None,
        };
        Some(Self { name, activity: &activity.code, action })
    }
}
