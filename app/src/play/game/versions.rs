//! Which version of the project a game runs, and sending it the present one.

use std::sync::Arc;
use std::time::{Duration, Instant};

use foldhash::HashSet;
use wits_debugger::Version;
use wits_link::editor::{Game, Push};
use wits_model::Id;

use crate::Cx;
use crate::play::run::build::Build;

/// Each version that a game runs is kept with the run, so a drag sends only a few a second.
const BETWEEN_SENDS: Duration = Duration::from_millis(250);
const MOST_KEPT: usize = 8;

#[derive(Default)]
pub struct Versions {
    /// The last that exported, and the revision of the build that was last looked at.
    present: Option<Arc<Version>>,
    built: Option<u64>,
    /// Earlier ones that the game runs or has been sent, the latest first.
    kept: Vec<Arc<Version>>,
    /// The fingerprint of every version that this project has had while attached.
    lineage: HashSet<u64>,
    /// Whether an edit has yet to be sent.
    is_edited: bool,
    /// The fingerprint of what was last sent, and when.
    sent: Option<(u64, Instant)>,
}

/// How a game stands to the open project.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    NoAgents,
    /// None of its agents has a brain of this project.
    Stranger,
    HasErrors,
    InStep,
    Sending,
    Refused(String),
    /// So many agents run another version, though the game may have been `sent` this one.
    Differs {
        agents: usize,
        sent: bool,
        is_known: bool,
    },
}

pub fn fingerprint(version: &Version) -> Option<u64> {
    version.brains.as_ref().map(|brains| brains.fingerprint())
}

impl Versions {
    /// Takes on any edit.
    pub fn follow(&mut self, cx: &Cx, build: &Build, game: Option<&Game>) {
        if self.built.replace(build.revision()) == Some(build.revision()) || build.exported().is_none() {
            return;
        }
        let new = Arc::new(Version::of_game(cx.project, build.exported()));
        self.lineage.extend(fingerprint(&new));
        let Some(old) = self.present.replace(new.clone()).filter(|old| fingerprint(old) != fingerprint(&new)) else {
            return;
        };
        self.is_edited = true;
        let is_run = |version: &Version| {
            game.is_none_or(|game| game.agents().values().any(|it| Some(it.fingerprint) == fingerprint(version)))
        };
        if is_run(&old) || self.sent.map(|(sent, _)| sent) == fingerprint(&old) {
            self.kept.retain(|it| fingerprint(it) != fingerprint(&old));
            self.kept.insert(0, old);
        }
        // The oldest is as a rule the game's own export, which it comes back with when it starts again.
        if self.kept.len() > MOST_KEPT {
            let between = &self.kept[..MOST_KEPT];
            self.kept.remove(between.iter().rposition(|it| !is_run(it)).unwrap_or(MOST_KEPT - 1));
        }
    }

    pub fn present(&self) -> Option<&Arc<Version>> {
        self.present.as_ref()
    }

    pub fn find(&self, wanted: u64) -> Option<&Arc<Version>> {
        self.present.iter().chain(&self.kept).find(|it| fingerprint(it) == Some(wanted))
    }

    /// For a game that has just been attached to. One that has started again has lost the edits that it was sent.
    pub fn begin_again(&mut self) {
        self.is_edited |= self.sent.take().is_some();
    }

    /// An edit goes by itself only to a game that runs an earlier version of this very project.
    pub fn send_edit(&mut self, cx: &Cx, build: &Build, game: &mut Game) {
        let is_too_soon = cx.drag.is_some() && self.sent.is_some_and(|(_, when)| when.elapsed() < BETWEEN_SENDS);
        if !is_too_soon
            && !game.agents().is_empty()
            && std::mem::take(&mut self.is_edited)
            && game.agents().values().any(|it| self.lineage.contains(&it.fingerprint))
        {
            self.send(build, game);
        }
    }

    pub fn send(&mut self, build: &Build, game: &mut Game) {
        if let Some((export, brains)) = build.exported() {
            game.push(export);
            (self.sent, self.is_edited) = (Some((brains.fingerprint(), Instant::now())), false);
        }
    }

    pub fn standing(&self, cx: &Cx, build: &Build, game: &Game) -> Standing {
        let (agents, present) = (game.agents().values(), self.present.as_deref().and_then(fingerprint));
        let own = agents.clone().filter(|it| cx.project.brains.contains(Id::from_bits(it.brain)));
        let mut others = own.clone().filter(|it| Some(it.fingerprint) != present);
        let push = game.last_push().filter(|_| self.sent.map(|(sent, _)| sent) == present);
        match (others.clone().count(), push) {
            _ if build.error().is_some() => Standing::HasErrors,
            (_, Some(Push::Refused(reason))) => Standing::Refused(reason.clone()),
            _ if agents.len() == 0 => Standing::NoAgents,
            _ if own.clone().next().is_none() => Standing::Stranger,
            (0, _) => Standing::InStep,
            (_, Some(Push::OnItsWay)) => Standing::Sending,
            (agents, push) => {
                let is_known = others.all(|it| self.find(it.fingerprint).is_some());
                Standing::Differs { agents, sent: push.is_some(), is_known }
            }
        }
    }
}
