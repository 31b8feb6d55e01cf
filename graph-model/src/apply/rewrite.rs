//! Changing every effect, or every sign, wherever it stands.

use crate::data::Project;
use crate::data::scene::{Effect, Nature};
use crate::data::testing::Sign;

impl Project {
    pub(super) fn rewrite_effects(&mut self, change: impl Fn(&mut Vec<Effect>)) {
        self.kinds.rewrite(|kind| {
            if let Nature::Object(fixture) = &mut kind.nature {
                fixture.offer.iter_mut().for_each(|offer| change(&mut offer.effects));
            }
        });
        self.meetings.rewrite(|meeting| change(&mut meeting.effects));
        self.scenes.rewrite(|scene| {
            scene.zones.rewrite(|zone| change(&mut zone.effects));
            scene.cues.rewrite(|cue| change(&mut cue.effects));
        });
    }

    pub(super) fn rewrite_signs(&mut self, change: impl Fn(&mut Sign)) {
        self.tests.rewrite(|test| test.expectations.iter_mut().flat_map(|it| it.demand.signs_mut()).for_each(&change));
        self.experiments.rewrite(|experiment| experiment.signs_mut().for_each(&change));
    }
}
