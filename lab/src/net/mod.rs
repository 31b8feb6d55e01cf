//! Training a neural net on examples by back-propagation, and turning one into a decision tree.

mod cases;
mod dense;
mod descent;
mod design;
mod existing;
mod into_tree;
mod report;
mod sources;
mod space;

use std::sync::Arc;

use cases::Cases;
pub(crate) use dense::Dense;
pub use dense::Shape;
pub use descent::Loss;
pub use descent::MOST_PASSES;
pub use into_tree::{Likeness, Seat};
pub use report::{HeldOut, Report};
use wits_model::language::Expression;
use wits_model::net::{Net, Neuron, NeuronKind};
use wits_model::{Analysis, Body, Edit, Graph, GraphKind, Id, Project, Site, Slot};

use crate::progress::refuse;
use crate::vocabulary::Vocabulary;
use crate::{Addition, Examples, HoldOut, LabError, Progress, addition};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The width of each hidden layer. A net that has neurons keeps its own.
    pub hidden: Vec<usize>,
    /// Through all the rows. With none, it goes by how many they are.
    pub passes: Option<u32>,
    /// Decides the first weights and the order of the rows.
    pub seed: u64,
    pub hold_out: HoldOut,
}

/// What is to be learned, and who waits for it.
pub struct Training<'a> {
    pub examples: &'a Examples,
    pub options: &'a Options,
    pub progress: &'a Progress,
}

/// A net that is ready to be trained.
struct Pupil<'a> {
    net: Net,
    cases: Cases<'a>,
    /// Those that give the project the vocabulary that it lacks.
    edits: Vec<Edit>,
    remarks: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self { hidden: vec![8], passes: None, seed: 0, hold_out: HoldOut::default() }
    }
}

impl Training<'_> {
    /// Adds a net to a project, with a brain that runs it. With `again`, gives that net new weights instead; or, if it
    /// is empty, neurons too. `watch` is told of each point of the curve as it comes.
    pub fn within(
        &self,
        project: &Project,
        again: Option<Id>,
        watch: impl FnMut(Loss) + Send,
    ) -> Result<(Report, Addition), LabError> {
        let own = again.map(|graph| net_of(project, graph)).transpose()?;
        if let Some(library) = again.and_then(|graph| project.lender(graph)) {
            return refuse(format!("This net is from the library {}. Train it there.", library.file_name()));
        }
        let drawn = own.filter(|(_, net)| !net.neurons.is_empty());
        let Pupil { net, cases, mut edits, remarks } = match drawn {
            Some((graph, net)) => existing::pupil(project, graph, net, self.examples)?,
            None => design::pupil(Vocabulary::of(project), self.examples, &self.options.hidden)?,
        };
        let widths = Shape::of(&net).widths();
        let (report, fitted) = Report::of((self.examples, &cases, widths), self.options, self.progress, watch)?;
        let mut trained = Dense::written(&net, &fitted.dense.weights);
        let fits = net.layers().swap_remove(0).into_iter().zip(&cases.inputs).zip(fitted.ranges);
        for ((input, _), fit) in fits.filter(|((_, it), _)| it.range.is_none()) {
            if let Some(Neuron { kind: NeuronKind::Input { range, .. }, .. }) = trained.neurons.get_mut(input.id) {
                *range = fit;
            }
        }

        let (mut graph, brain) = match own {
            Some((graph, net)) => {
                trained.decides = net.decides.clone();
                (graph.clone(), None)
            }
            None => {
                let (graph, brain) = addition::blank(project, self.examples, GraphKind::Net);
                (graph, Some(brain))
            }
        };
        graph.body = Body::Net(trained);
        if drawn.is_none() {
            graph.places = Arc::new(wits_layout::tidy(&project.edited(edits.clone())?, &graph).into_iter().collect());
        }
        let id = graph.id;
        edits.extend([Edit::PutGraph(graph)].into_iter().chain(brain.map(Edit::PutBrain)));
        Ok((report, Addition { edits, graph: id, remarks }))
    }

    /// A project of its own. The same examples and options always give the same project.
    pub fn alone(&self, watch: impl FnMut(Loss) + Send) -> Result<(Report, Project), LabError> {
        let (empty, target) = (Project::default(), &self.examples.target().values);
        let (report, addition) = addition::repeatably(self.examples, target, || self.within(&empty, None, watch))?;
        Ok((report, empty.edited(addition.edits)?))
    }
}

/// The net with this id.
pub fn net_of(project: &Project, graph: Id) -> Result<(&Graph, &Net), LabError> {
    match project.graphs.get(graph) {
        Some(graph @ Graph { body: Body::Net(net), .. }) => Ok((graph, net)),
        Some(graph) => refuse(format!("{} is a {}, and not a neural net.", graph.name, graph.body.kind().noun())),
        None => refuse("The net is no longer in the project."),
    }
}

/// Refuses a net that cannot decide. Gives what each input means.
pub(crate) fn vet<'a>(graph: &Graph, net: &Net, analysis: &'a Analysis) -> Result<Vec<&'a Expression>, LabError> {
    let (layers, name) = (net.layers(), &graph.name);
    if layers[0].is_empty() || layers[layers.len() - 1].is_empty() {
        return refuse(format!("{name} needs at least one input and one output. Add them first."));
    }
    vet_size(&Shape::of(net).widths())?;
    let meaning = |(place, input): (usize, &&Neuron)| {
        let meaning = analysis.expression(Site::new(graph.id, input.id, Slot::Input));
        match meaning.filter(|it| matches!(it.ty, wits_model::Type::Flag | wits_model::Type::Number)) {
            Some(meaning) => Ok(meaning),
            None => refuse(format!("Input {} of {name} is empty or has an error. Mend it first.", place + 1)),
        }
    };
    layers[0].iter().enumerate().map(meaning).collect()
}

fn vet_size(widths: &[usize]) -> Result<(), LabError> {
    let (layers, width) = (Net::MOST_HIDDEN_LAYERS, Net::MOST_WIDTH);
    if widths.len() > layers + 2 {
        refuse(format!("A net has at most {layers} hidden layers. Use fewer."))
    } else if let Some(wrong) = widths.iter().find(|it| !(1..=width).contains(it)) {
        refuse(format!("A layer has from 1 to {width} neurons, and not {wrong}."))
    } else {
        Ok(())
    }
}
