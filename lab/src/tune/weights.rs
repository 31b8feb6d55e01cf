//! Evolving a net. A gene is a bias or a weight, as it is.
//!
//! There is no crossover: two good nets may have the same neuron in different places, and a mix of them has neither.

use fastrand::Rng;
use wits_model::experiment::{Experiment, Knob};
use wits_model::net::Net;
use wits_model::{Analysis, Body, Edit, Graph, Project, Range};

use super::breed::Genes;
use super::settings::{loaded, thinkers};
use crate::LabError;
use crate::net::{Dense, Shape, net_of, vet};
use crate::progress::refuse;

/// The least and the most that a mutation may move a weight by. Each mutant draws its own, so that some explore and
/// some refine.
const REACH: (f64, f64) = (0.3, 3.0);

/// How much larger a founder's weights are than those that training starts from. Small ones make every net nearly a
/// plain sum, and so much like the next.
const BOLDNESS: f64 = 3.0;

pub(super) struct Weights {
    pub graph: Graph,
    pub net: Net,
    range: Range,
    pub own: Genes,
}

impl Weights {
    pub fn new(project: &Project, experiment: &Experiment, knob: &Knob) -> Result<Self, LabError> {
        let ((graph, net), Range { min, max }) = (net_of(project, knob.of)?, knob.range);
        let name = &graph.name;
        vet(graph, net, &Analysis::of(project))?;
        if let Some(library) = project.lender(graph.id) {
            return refuse(format!("{name} is from the library {}. Evolve it there.", library.file_name()));
        } else if !(min < max && (max - min).is_finite()) {
            return refuse(format!("The weights of {name} have no room to move from {min} to {max}. Widen that."));
        }
        let scene = project.scenes.get(experiment.scene).expect("it has no fault");
        let program = loaded(project, scene)?;
        let mut brains = thinkers(project, experiment, scene).filter_map(|(_, it)| program.brain_by_id(it.to_bits()));
        if !brains.any(|brain| brain.graphs().any(|it| it == graph.id.to_bits())) {
            return refuse(format!("Nobody in {} runs {name}. Give an agent a brain that does.", scene.name));
        }
        let own = Dense::of(net).weights.into_iter().map(f64::from).collect();
        Ok(Self { graph: graph.clone(), net: net.clone(), range: knob.range, own })
    }

    pub fn edit(&self, values: &[f32]) -> Edit {
        Edit::PutGraph(Graph { body: Body::Net(Dense::written(&self.net, values)), ..self.graph.clone() })
    }

    /// Most are near a net that has been trained. The rest start afresh.
    pub fn founder(&self, nth: usize, random: &mut Rng) -> Genes {
        if self.net.is_trained() && !nth.is_multiple_of(4) {
            return self.mutant(&self.own, random);
        }
        let fresh = Dense::random(&Shape::of(&self.net).widths(), random);
        fresh.weights.into_iter().map(|weight| self.allowed(f64::from(weight) * BOLDNESS)).collect()
    }

    pub fn mutant(&self, parent: &Genes, random: &mut Rng) -> Genes {
        let reach = REACH.0 * libm::pow(REACH.1 / REACH.0, random.f64());
        // From about one gene to all of them.
        let share = libm::pow(parent.len() as f64, -random.f64() * random.f64());
        let gene = |gene: &f64| match random.f64() < share {
            true => self.allowed(gene + (random.f64() - random.f64()) * reach),
            false => *gene,
        };
        parent.iter().map(gene).collect()
    }

    fn allowed(&self, weight: f64) -> f64 {
        Dense::rounded(weight).clamp(self.range.min, self.range.max).into()
    }
}
