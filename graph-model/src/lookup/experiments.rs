//! What an experiment varies and tunes, and what stops it from running.

use super::measures::{is_in, name_of};
use crate::base::Id;
use crate::data::experiment::{Axis, Experiment, Knob, MOST_COMBINATIONS, MOST_SECONDS};
use crate::data::graph::GraphKind;
use crate::data::testing::Venue;
use crate::data::{EntryKind, Project, Range, Variable};

impl Knob {
    /// With room for the weights that training gives.
    pub fn net(graph: Id) -> Self {
        Self { of: graph, range: Range { min: -10.0, max: 10.0 } }
    }

    pub fn is_net(&self, project: &Project) -> bool {
        project.graphs.get(self.of).is_some_and(|graph| graph.body.kind() == GraphKind::Net)
    }

    /// The value that the designer has set. None if it is gone, a net, or a weight that is no plain number.
    pub fn value(&self, project: &Project) -> Option<f32> {
        match project.vocabulary.get(self.of).map(|entry| &entry.kind) {
            Some(EntryKind::Setting(Variable::Number { default, .. })) => Some(*default),
            Some(_) => None,
            None => match project.chance_weight(self.of)?.trim() {
                "" => Some(1.0),
                weight => weight.parse().ok().filter(|_| weight.chars().all(|it| it.is_ascii_digit() || it == '.')),
            },
        }
    }

    /// Such as "patience", or "weight of Pick → Slam".
    pub fn title(&self, project: &Project) -> String {
        let name = project.name_of(self.of);
        match project.chance_weight(self.of) {
            Some(_) => format!("weight of {name}"),
            None if self.is_net(project) => format!("weights of {name}"),
            None => name,
        }
    }
}

impl Experiment {
    /// The same, less all that names something that is not there.
    pub fn mended(&self, project: &Project) -> Self {
        let (mut mended, scene) = (self.clone(), self.scene);
        let Self { driver, ends, measures, expectations, grid, tuning, .. } = &mut mended;
        driver.take_if(|driver| driver.name(project, scene).is_none());
        ends.retain(|it| it.exists_in(project, scene));
        measures.retain(|it| it.exists_in(project, scene));
        expectations.retain(|it| !it.is_dangling(project, Venue::Scene(scene)));
        grid.retain_mut(|axis| {
            match axis {
                Axis::Setting { setting, .. } => match project.vocabulary.get(*setting).map(|it| &it.kind) {
                    Some(EntryKind::Setting(Variable::Number { .. } | Variable::Flag(_))) => {}
                    _ => return false,
                },
                Axis::Variants { variants, .. } => {
                    variants.retain(|it| it.is_none_or(|it| project.variants.contains(it)))
                }
                Axis::Drivers(drivers) => drivers.retain(|it| it.name(project, scene).is_some()),
            }
            is_in(project, scene, axis.who())
        });
        tuning.targets.retain(|it| it.measure.exists_in(project, scene));
        tuning.knobs.retain(|it| it.value(project).is_some() || it.is_net(project));
        tuning.who.take_if(|who| !is_in(project, scene, Some(*who)));
        mended
    }

    /// Why it cannot be run, with the way out.
    pub fn fault(&self, project: &Project) -> Option<String> {
        let Some(scene) = project.scenes.get(self.scene) else {
            return Some("Its scene has been deleted. Pick another.".to_owned());
        };
        let is_driven = self.driver.is_some() || self.grid.iter().any(|axis| matches!(axis, Axis::Drivers(_)));
        Some(if !(self.seconds > 0.0 && self.seconds <= MOST_SECONDS) {
            format!("A run lasts {} s. Make that over 0, and at most {MOST_SECONDS}.", self.seconds)
        } else if self.mended(project) != *self {
            "It names something that is no longer there. Take that out.".to_owned()
        } else if is_driven && scene.player.is_none() {
            format!("It has a stand-in player, but {} has no player. Place one.", scene.name)
        } else if let Some(axis) = self.grid.iter().find(|axis| axis.steps() == 0) {
            format!("It varies {} over nothing. Give that a value.", axis.title(project, self.scene))
        } else if let Some(fault) = self.grid.iter().find_map(|axis| out_of_range(project, axis)) {
            fault
        } else if self.combinations().is_none_or(|count| count > MOST_COMBINATIONS) {
            format!("Its grid has more than {MOST_COMBINATIONS} combinations. Vary less.")
        } else if self.runs == 0 {
            "It has no runs. Give it at least one.".to_owned()
        } else {
            return None;
        })
    }
}

fn out_of_range(project: &Project, axis: &Axis) -> Option<String> {
    let Axis::Setting { setting, values, .. } = axis else { return None };
    let entry = project.vocabulary.get(*setting)?;
    let Variable::Number { range: Some(Range { min, max }), .. } = entry.kind.variable()? else { return None };
    let value = values.iter().find(|value| *value < min || *value > max)?;
    Some(format!("It varies {} to {value}, outside its range of {min} to {max}. Change either.", entry.name))
}

impl Axis {
    /// Such as "patience of Guard 1".
    pub fn title(&self, project: &Project, scene: Id) -> String {
        let what = match self {
            Self::Setting { setting, .. } => project.name_of(*setting),
            Self::Variants { .. } => "variant".to_owned(),
            Self::Drivers(_) => "player".to_owned(),
        };
        self.who().map_or(what.clone(), |who| format!("{what} of {}", name_of(project, scene, who)))
    }

    /// What to call one of its steps.
    pub fn label(&self, project: &Project, scene: Id, step: usize) -> String {
        match self {
            Self::Setting { values, .. } => values[step].to_string(),
            Self::Variants { variants, .. } => project.variant_name(variants[step]),
            Self::Drivers(drivers) => drivers[step].name(project, scene).unwrap_or("since deleted".to_owned()),
        }
    }
}
