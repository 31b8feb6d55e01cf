//! The editor while it is attached: whom it follows, and how their ticks get into a run.

use std::time::{Duration, Instant};

use wits_debugger::{Debugger, Hearing};
use wits_link::editor::{Frame, Listed, News};
use wits_model::{Id, Project};
use wits_sandbox::{GameTick, mirrored_id};

use super::line::Line;
use super::versions::Versions;

/// Each costs the game a save in every tick.
pub const MOST_FOLLOWED: usize = 8;
/// After this long with no tick, those that wait for a later one are shown.
const LULL: Duration = Duration::from_millis(80);

pub struct Attachment {
    pub line: Line,
    pub versions: Versions,
    /// One whom the designer has picked, until its first tick is on show.
    pub wanted: Option<u64>,
    /// The game's id for the one on show, who is wanted again if the game starts again.
    watched: Option<u64>,
    /// What became of the last tick.
    pub hearing: Hearing,
    heard: Instant,
}

/// What the game calls it, or else its brain and its number.
pub fn name_of(project: &Project, id: u64, listed: &Listed) -> String {
    let made_up = || format!("{} {id}", project.title(Id::from_bits(listed.brain)).unwrap_or("Agent".to_owned()));
    if listed.name.is_empty() { made_up() } else { listed.name.clone() }
}

impl Attachment {
    pub fn to(port: u16) -> Self {
        let (line, versions) = (Line::to(port), Versions::default());
        Self { line, versions, wanted: None, watched: None, hearing: Hearing::Kept, heard: Instant::now() }
    }

    /// Adds what the game has sent to the run. One that has started again carries on in the same run.
    pub fn listen(&mut self, project: &Project, debugger: &mut Debugger) {
        let mut news = Vec::new();
        if self.line.poll(&mut news) {
            self.versions.begin_again();
            self.wanted = self.wanted.or(self.watched);
            debugger.keep_hearing(|_| false);
        }
        for news in news {
            self.heard = Instant::now();
            match news {
                News::Gone(id) => debugger.keep_hearing(|it| it != mirrored_id(id)),
                News::Tick(frame) => self.hear(project, debugger, frame),
            }
        }
        self.choose_whom_to_follow(project, debugger);
        if self.heard.elapsed() > LULL {
            debugger.round_off();
        }
    }

    fn hear(&mut self, project: &Project, debugger: &mut Debugger, Frame { id, listed, dt, missed, saved }: Frame) {
        let Some(version) = self.versions.find(listed.fingerprint).or(self.versions.present()) else { return };
        let Some(brains) = version.brains.clone() else { return };
        let (who, name) = (mirrored_id(id), name_of(project, id, &listed).into());
        self.hearing = debugger.hear(GameTick { who, name, brains, saved, dt, missed }, version);
    }

    /// The one who is wanted or watched, then those who were before, then the first in the list.
    fn choose_whom_to_follow(&mut self, project: &Project, debugger: &mut Debugger) {
        let Some(game) = self.line.game_mut() else { return };
        self.wanted.take_if(|wanted| !game.agents().is_empty() && !game.agents().contains_key(wanted));
        let watched = game.followed().iter().find(|it| Some(mirrored_id(**it)) == debugger.watched());
        self.watched = watched.copied().or(self.watched);
        let candidates = self.wanted.iter().chain(watched).chain(game.followed()).chain(game.agents().keys());
        let is_ours =
            |id: &&u64| game.agents().get(id).is_some_and(|it| project.brains.contains(Id::from_bits(it.brain)));
        let mut chosen = Vec::new();
        for id in candidates.filter(is_ours) {
            if chosen.len() == MOST_FOLLOWED {
                break;
            } else if !chosen.contains(id) {
                chosen.push(*id);
            }
        }
        debugger.keep_hearing(|who| chosen.iter().any(|it| mirrored_id(*it) == who));
        game.follow(&chosen);
    }
}
