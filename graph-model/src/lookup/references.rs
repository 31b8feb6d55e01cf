//! What scenes, kinds, meetings, bindings, tests and experiments name.

use crate::base::Id;
use crate::data::experiment::{Axis, Measure};
use crate::data::moves::Driver;
use crate::data::scene::{Effect, Impact, Kind};
use crate::data::testing::Sign;
use crate::data::{Project, Waiver, WarningKind};

/// One item's mention of an entry, a brain, a variant, an attribute or a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reference {
    /// A scene, a kind, a meeting, or the entry whose binding it is.
    pub holder: Id,
    pub target: Id,
}

impl Project {
    /// Each with the scene, kind or meeting that holds it.
    pub fn effects(&self) -> impl Iterator<Item = (Id, &Effect)> {
        let uses = self.kinds.iter().filter_map(|kind| Some((kind.id, &kind.offer()?.effects)));
        let meetings = self.meetings.iter().map(|meeting| (meeting.id, &meeting.effects));
        let scenes = self.scenes.iter().flat_map(|scene| {
            let lists = scene.zones.iter().map(|zone| &zone.effects).chain(scene.cues.iter().map(|cue| &cue.effects));
            lists.map(|effects| (scene.id, effects))
        });
        uses.chain(meetings).chain(scenes).flat_map(|(holder, effects)| effects.iter().map(move |it| (holder, it)))
    }

    /// Those that an effect or an action can bring into a scene.
    pub fn spawned_kinds(&self) -> Vec<&Kind> {
        let effects = self.effects().filter(|(_, it)| matches!(it.impact, Impact::Spawn { .. } | Impact::Fill { .. }));
        let by_actions = self.vocabulary.iter().filter_map(|entry| self.link(entry)?.item);
        let spawned: Vec<Id> = effects.filter_map(|(_, effect)| effect.impact.subject()).chain(by_actions).collect();
        self.kinds.iter().filter(|kind| spawned.contains(&kind.id)).collect()
    }

    /// In order, and none twice. An agent's brain is left out, since an agent may have none.
    pub fn references(&self) -> Vec<Reference> {
        let mut all = Vec::new();
        let mut add = |holder, target| all.push(Reference { holder, target });
        for (holder, effect) in self.effects() {
            effect.impact.subject().into_iter().for_each(|target| add(holder, target));
        }
        for kind in self.kinds.iter() {
            let brain = kind.physique().into_iter().flat_map(|physique| [physique.brain, physique.variant]).flatten();
            let named = kind.levels.iter().map(|level| level.attribute).chain(kind.glow).chain(brain);
            named.for_each(|target| add(kind.id, target));
        }
        for scene in self.scenes.iter() {
            let kinds = scene.posts().filter_map(|(_, post)| post.kind).chain(scene.objects.iter().map(|it| it.kind));
            let values = scene.agents.iter().flat_map(|agent| agent.values.keys().copied());
            let variants = scene.agents.iter().map(|it| it.variant).chain(scene.player.iter().map(|it| it.variant));
            variants.flatten().for_each(|variant| add(scene.id, variant));
            kinds.chain(values).chain(scene.plots.iter().filter_map(|it| it.of)).for_each(|it| add(scene.id, it));
        }
        for entry in self.vocabulary.iter() {
            let named = self.link(entry).into_iter().flat_map(|link| [link.item, link.variants[0], link.variants[1]]);
            named.flatten().for_each(|item| add(entry.id, item));
        }
        all.sort_unstable();
        all.dedup();
        all
    }

    /// Whether an effect sends this event, or the designer has said that the game does.
    pub fn comes_from_outside(&self, event: Id) -> bool {
        self.waivers.contains(&Waiver { item: event, kind: WarningKind::UnsentEvent })
            || self.effects().any(|(_, effect)| effect.impact.subject() == Some(event))
    }

    /// What each test names.
    pub fn test_references(&self) -> impl Iterator<Item = Reference> {
        self.tests.iter().flat_map(|test| {
            let signs = test.expectations.iter().flat_map(|expectation| expectation.demand.signs());
            let mut targets: Vec<Id> = signs.filter_map(Sign::subject).chain([test.take.venue.id()]).collect();
            targets.sort_unstable();
            targets.dedup();
            targets.into_iter().map(|target| Reference { holder: test.id, target })
        })
    }

    /// What each experiment names.
    pub fn experiment_references(&self) -> impl Iterator<Item = Reference> {
        self.experiments.iter().flat_map(|experiment| {
            let mut copy = experiment.clone();
            let mut targets: Vec<Id> = copy.signs_mut().filter_map(|sign| sign.subject()).collect();
            targets.extend(
                copy.measures_mut().filter_map(|it| if let Measure::Value { of, .. } = it { Some(*of) } else { None }),
            );
            for axis in &experiment.grid {
                match axis {
                    Axis::Setting { setting, .. } => targets.push(*setting),
                    Axis::Variants { variants, .. } => targets.extend(variants.iter().flatten()),
                    Axis::Drivers(drivers) => targets.extend(drivers.iter().map(|it| it.id())),
                }
            }
            targets.extend(experiment.tuning.knobs.iter().map(|knob| knob.of));
            targets.extend(experiment.driver.map(Driver::id).into_iter().chain([experiment.scene]));
            targets.sort_unstable();
            targets.dedup();
            targets.into_iter().map(|target| Reference { holder: experiment.id, target })
        })
    }
}
