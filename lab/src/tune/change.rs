//! What a tuning moves, and the edits that keep its values. The search plays these very edits, so what is kept is
//! what was tried.

use fastrand::Rng;
use wits_model::experiment::Experiment;
use wits_model::{Edit, Id, Project};

use super::breed::{self, Genes};
use super::candidate::{Aim, Candidate};
use super::lexicase::Heats;
use super::settings::{Dial, Settings};
use super::weights::Weights;
use crate::LabError;
use crate::net::Shape;
use crate::progress::refuse;

pub struct Change(Subject);

enum Subject {
    Settings(Settings),
    Weights(Weights),
}

/// What the values of a tuning are for.
#[derive(Clone, Debug, PartialEq)]
pub enum Moved {
    Dials(Vec<Dial>),
    /// Its biases and weights.
    Net {
        graph: Id,
        shape: Shape,
    },
}

/// How a search spends its runs.
pub(super) struct Budget {
    pub population: usize,
    /// Those that each candidate plays in a generation.
    pub runs: u32,
    /// Those that the best few play at the end, if none is sure.
    pub play_off: Option<u32>,
}

impl Moved {
    /// A net has none.
    pub fn dials(&self) -> &[Dial] {
        if let Self::Dials(dials) = self { dials } else { &[] }
    }

    /// Whether the values of one fit the other.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Dials(a), Self::Dials(b)) => a.iter().map(|it| it.setting).eq(b.iter().map(|it| it.setting)),
            _ => self == other,
        }
    }
}

impl Change {
    /// `name` is for the variant that keeps settings. One that already has the name is replaced.
    pub fn new(project: &Project, experiment: &Experiment, name: &str) -> Result<Self, LabError> {
        if let Some(fault) = experiment.fault(project) {
            return refuse(format!("{} cannot run. {fault}", experiment.name));
        }
        let knobs = &experiment.tuning.knobs;
        Ok(Self(match knobs.iter().find(|knob| knob.is_net(project)) {
            None if knobs.is_empty() => {
                return refuse(
                    "Nothing is marked for tuning. Mark a setting, a chance weight or a net in the experiment.",
                );
            }
            None => Subject::Settings(Settings::new(project, experiment, name)?),
            Some(knob) if knobs.len() == 1 => Subject::Weights(Weights::new(project, experiment, knob)?),
            Some(knob) => {
                let name = project.name_of(knob.of);
                return refuse(format!("A net evolves by itself. Take out every mark but {name}, or take that out."));
            }
        }))
    }

    pub fn moved(&self) -> Moved {
        match &self.0 {
            Subject::Settings(it) => Moved::Dials(it.dials.clone()),
            Subject::Weights(it) => Moved::Net { graph: it.graph.id, shape: Shape::of(&it.net) },
        }
    }

    /// The variant or the net that holds the values.
    pub fn holder(&self) -> Id {
        match &self.0 {
            Subject::Settings(it) => it.variant(),
            Subject::Weights(it) => it.graph.id,
        }
    }

    pub fn edits(&self, values: &[f32]) -> Vec<Edit> {
        match &self.0 {
            Subject::Settings(it) => it.edits(values),
            Subject::Weights(it) => vec![it.edit(values)],
        }
    }

    /// A net has far more genes, so it needs more candidates, and can afford fewer runs of each.
    pub(super) fn budget(&self) -> Budget {
        match &self.0 {
            Subject::Settings(_) => Budget { population: 16, runs: 40, play_off: None },
            Subject::Weights(_) => Budget { population: 32, runs: 24, play_off: Some(150) },
        }
    }

    /// The last has the designer's own values.
    pub(super) fn founders(&self, random: &mut Rng) -> Vec<Genes> {
        let others = self.budget().population - 1;
        let (mut founders, own) = match &self.0 {
            Subject::Settings(it) => {
                (breed::founders(others, it.dials.len(), random), it.dials.iter().map(Dial::gene).collect())
            }
            Subject::Weights(it) => ((0..others).map(|nth| it.founder(nth, random)).collect(), it.own.clone()),
        };
        founders.push(own);
        founders
    }

    /// The parents come best first.
    pub(super) fn children(
        &self,
        (parents, aims): (&[Candidate], &[Aim]),
        count: usize,
        generation: u32,
        random: &mut Rng,
    ) -> Vec<Genes> {
        let ranked: Vec<&Genes> = parents.iter().map(|it| &it.genes).collect();
        let Subject::Weights(weights) = &self.0 else {
            return (0..count).map(|_| breed::child(&ranked, generation, random)).collect();
        };
        let heats = Heats::of(parents, aims);
        let child = |nth: usize| {
            // Heats know only which way the target lies, so some go by how near they are.
            let parent =
                if nth.is_multiple_of(4) { breed::parent(&ranked, random) } else { ranked[heats.winner(random)] };
            weights.mutant(parent, random)
        };
        (0..count).map(child).collect()
    }

    pub(super) fn values(&self, genes: &Genes) -> Vec<f32> {
        match &self.0 {
            Subject::Settings(it) => it.dials.iter().zip(genes).map(|(dial, gene)| dial.value(*gene)).collect(),
            Subject::Weights(_) => genes.iter().map(|gene| *gene as f32).collect(),
        }
    }
}
