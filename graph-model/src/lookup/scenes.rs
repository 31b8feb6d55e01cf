//! What to call the things in a scene.

use crate::base::Id;
use crate::data::Project;
use crate::data::moves::Driver;
use crate::data::scene::{Effect, Impact, PLAYER, Party, Plot, or_anybody};
use crate::data::testing::Venue;

impl Effect {
    /// Such as "fox: hunger −40". `parties` names the first and the second.
    pub fn sentence(&self, project: &Project, parties: [&str; 2]) -> String {
        let who = match &self.on {
            Party::First => parties[0],
            Party::Second => parties[1],
            Party::Tagged(tag) => or_anybody(tag, self.impact.untagged()),
        };
        let subject = self.impact.subject().map(|id| project.name_of(id)).unwrap_or_default();
        let what = match self.impact {
            Impact::Add { amount, .. } => format!("{subject} {}{}", if amount < 0.0 { '−' } else { '+' }, amount.abs()),
            Impact::Set { value, .. } | Impact::Put { value, .. } => format!("{subject} = {value}"),
            Impact::HandOver { .. } => format!("hands over its {subject}"),
            Impact::End => "dies or is used up".to_owned(),
            Impact::Tell { .. } => format!("gets the event {subject}"),
            Impact::Open => "opens".to_owned(),
            Impact::Shut => "shuts".to_owned(),
            Impact::Noise => "makes a noise".to_owned(),
            Impact::Spawn { count, .. } => format!("spawns {count} × {subject}"),
            Impact::Fill { .. } => format!("fills with {subject}"),
        };
        format!("{who}: {what}")
    }

    pub fn sentences(effects: &[Self], project: &Project, parties: [&str; 2]) -> String {
        effects.iter().map(|effect| effect.sentence(project, parties)).collect::<Vec<_>>().join("; ")
    }
}

impl Plot {
    /// Such as "rabbit" or "hunger of fox".
    pub fn title(&self, project: &Project) -> String {
        match (self.of.map(|of| project.name_of(of)), self.tag.trim()) {
            (None, "") => "all bodies".to_owned(),
            (None, tag) => tag.to_owned(),
            (Some(of), "") => of,
            (Some(of), tag) => format!("{of} of {tag}"),
        }
    }
}

impl Driver {
    /// None if it is gone.
    pub fn name(self, project: &Project, scene: Id) -> Option<String> {
        match self {
            Self::Brain(brain) => project.brains.get(brain).map(|it| it.name.clone()),
            Self::Play(play) => project.scenes.get(scene)?.plays.get(play).map(|it| it.name.clone()),
        }
    }
}

impl Venue {
    /// What to call one of its agents. None for anyone else.
    pub fn agent_name(self, project: &Project, agent: Id) -> Option<String> {
        match self {
            Self::Alone(graph) => project.title(graph).filter(|_| agent == Self::LONE_AGENT),
            Self::Scene(scene) if agent == PLAYER => {
                project.scenes.get(scene)?.player.as_ref().map(|_| "The player".into())
            }
            Self::Scene(scene) => project.scenes.get(scene)?.agents.get(agent).map(|agent| agent.name.clone()),
        }
    }
}
