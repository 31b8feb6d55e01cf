//! One scene's run, kept up to date with the project, and with someone to watch.

pub mod bench;
pub mod build;
pub mod keys;
mod odds;
mod overlays;
pub mod stand_in;
pub mod stepping;
pub mod watch;

use std::sync::Arc;
use std::time::{Duration, Instant};

use build::{Build, plays_alike};
use overlays::Overlays;
use wits_debugger::{Debugger, Tick, Version};
use wits_model::scene::{PLAYER, Position, Scene};
use wits_model::testing::{Act, Venue};
use wits_model::world::{Action, Offer};
use wits_model::{Entry, EntryKind, Gesture, Id, Project};
use wits_sandbox::{Actor, Body, Intervention, Vec2, Words, World};

use crate::Cx;
use crate::items::scene_edits::{graphs_run, root_of};

/// The part of a frame that may go on playing a run again.
const CATCHING_UP: Duration = Duration::from_millis(40);
/// Each edit that a playing run takes on is kept with it, so a drag gives it only a few a second.
const BETWEEN_EDITS: Tick = 15;

pub struct Run {
    pub debugger: Debugger,
    pub venue: Venue,
    /// As it is in the project now.
    pub scene: Scene,
    pub overlays: Overlays,
    /// Whether the panel shows the stand-ins, and not the map.
    pub by_hand: bool,
    /// Where the designer has clicked to make a noise in the next tick.
    pub noise_at: Option<Vec2>,
    /// Why it last stopped by itself, and where.
    pub halt: Option<(Tick, String)>,
    /// Those of the file that it came from, until it has been played through.
    pub checksums: Vec<u32>,
    /// The project as the editor last built it, with the revisions of the project and of the build.
    followed: (Arc<Version>, Option<(u64, u64)>),
    /// The drag that last had it played again.
    revised_in: Option<Gesture>,
    /// Any gesture that did. Adding a node and then typing on it is one, and is compared with the run from before both.
    edited_in: Option<Gesture>,
    /// The graph that was open when the watched agent was last chosen.
    watched_for: Option<Id>,
}

impl Run {
    pub fn new(project: &Project, version: Arc<Version>, seed: u32) -> Self {
        Self::of(project, version.clone(), Debugger::new(version, seed))
    }

    /// `built` is the project as it is now, which is where the debugger's run must end.
    pub fn of(project: &Project, built: Arc<Version>, debugger: Debugger) -> Self {
        let (overlays, noise_at, halt, checksums, revised_in, edited_in, watched_for) = Default::default();
        let (venue, scene) = (built.venue, built.scene.clone());
        let by_hand = matches!(venue, Venue::Alone(_)) || has_only_stand_ins(project, &scene);
        let followed = (built, None);
        Self {
            debugger,
            venue,
            scene,
            overlays,
            by_hand,
            noise_at,
            halt,
            checksums,
            followed,
            revised_in,
            edited_in,
            watched_for,
        }
    }

    /// Whether it stands for having no scene.
    pub fn is_bench(&self) -> bool {
        matches!(self.venue, Venue::Alone(_))
    }

    pub fn world(&self) -> &World {
        self.debugger.world()
    }

    pub fn reset(&mut self, seed: u32) {
        self.debugger.reset(seed);
        (self.halt, self.checksums, self.followed.1) = Default::default();
    }

    /// Takes on any edit. A run that `is_live` carries on with it, and any other is played again.
    pub fn follow(&mut self, cx: &Cx, build: &Build, is_live: bool) {
        let (revisions, debugger) = (Some((cx.revision, build.revision())), &mut self.debugger);
        let last_edit = debugger.recording().edits().last();
        let is_too_soon =
            is_live && cx.drag.is_some() && last_edit.is_some_and(|it| debugger.tick() < it + BETWEEN_EDITS);
        self.revised_in = self.revised_in.filter(|_| cx.drag == self.revised_in || self.followed.1 != revisions);
        if self.followed.1 == revisions || is_too_soon {
            return;
        }
        let Some(version) = build.version(cx.project, self.venue) else { return };
        (self.followed.1, self.scene) = (revisions, version.scene.clone());
        let is_alike = version.plays_like(&self.followed.0) || plays_alike(&version.project, &self.followed.0.project);
        if debugger.has_begun() && (build.error().is_some() || is_alike) {
            return;
        }
        (self.followed.0, self.halt) = (version.clone(), None);
        self.checksums.clear();
        if is_live && debugger.has_begun() {
            debugger.adopt(version);
        } else {
            let drag_goes_on = std::mem::replace(&mut self.revised_in, cx.drag).is_some();
            let typed = cx.gesture.filter(|_| cx.drag.is_none());
            let typing_goes_on = std::mem::replace(&mut self.edited_in, typed).is_some_and(|it| Some(it) == typed);
            debugger.revise(version, drag_goes_on || typing_goes_on);
        }
    }

    /// Gets on with whatever has to be played again. False if there is more.
    pub fn catch_up(&mut self, cx: &mut Cx) -> bool {
        let is_done = self.debugger.work(Instant::now() + CATCHING_UP);
        if is_done && !self.checksums.is_empty() {
            let strayed = self.debugger.recording().strays_from(&std::mem::take(&mut self.checksums));
            strayed.iter().for_each(|strayed| cx.notify(strayed));
            let news = strayed.unwrap_or("This is a saved run. It plays just as it was recorded.".to_owned());
            self.halt = Some((self.debugger.tick(), news));
        }
        is_done
    }

    /// When the watched agent has gone, or a graph has been opened that it does not run, another that does is watched.
    pub fn choose_whom_to_watch(&mut self, cx: &Cx) {
        // One who is yet to arrive in a run that is being played again is waited for.
        let is_awaited = self.debugger.tick() < self.debugger.aim() && self.debugger.watched().is_some();
        // Going back to before someone's arrival, or on past their leaving, is no reason to lose them.
        let is_remembered = self.debugger.is_in_the_past() && self.debugger.diary().is_some();
        let (open, is_here) = (cx.focus.graph, self.watched().is_some() || is_remembered);
        let is_selected = |id: &Id| cx.focus.shows_scene && self.world().actor(*id).is_some();
        if let Some(revealed) = cx.revealed.filter(is_selected) {
            self.debugger.watch(Some(revealed));
        } else if !is_awaited && (std::mem::replace(&mut self.watched_for, open) != open || !is_here) {
            let brains = cx
                .project
                .brains
                .iter()
                .filter(|brain| open.is_some_and(|it| graphs_run(cx, [brain.root]).contains(&it)));
            let brains: Vec<Id> = brains.map(|brain| brain.id).collect();
            let runs_it = |body: &&Body| body.card.brain.is_some_and(|brain| brains.contains(&brain));
            let agents = self.agents();
            let choice = self.watched().filter(runs_it).or(agents.iter().copied().find(runs_it)).or(self.watched());
            self.debugger.watch(choice.or(agents.first().copied()).map(|body| body.id));
        }
    }

    /// Watches an agent, and opens its brain unless a graph of it is open already.
    pub fn watch(&mut self, cx: &mut Cx, agent: Id) {
        self.debugger.watch(Some(agent));
        let root = self.watched().and_then(|body| root_of(cx.project, &body.card));
        if !cx.focus.graph.is_some_and(|open| graphs_run(cx, root).contains(&open)) {
            cx.focus.graph = root.or(cx.focus.graph);
        }
        self.watched_for = cx.focus.graph;
    }

    /// Goes to a moment, and asks why something is as it is for someone there.
    pub fn look_into(&mut self, cx: &mut Cx, tick: Tick, who: Option<Id>, item: Option<Id>) {
        self.debugger.seek(tick);
        who.filter(|who| *who != PLAYER || self.is_player_a_brain()).into_iter().for_each(|who| self.watch(cx, who));
        match item.filter(|item| cx.project.title(*item).is_some()) {
            Some(item) => cx.point_out(item),
            None => cx.focus.selection.clear(),
        }
        cx.run(crate::Command::Why);
    }

    /// Does something to the watched agent by hand.
    pub fn intervene(&mut self, project: &Project, intervention: Intervention) {
        let act = self.debugger.watched().and_then(|it| wits_debugger::act_of(project, self.world(), it, intervention));
        act.into_iter().for_each(|act| self.debugger.act(act));
    }

    /// Picks a body up and puts it down.
    pub fn put(&mut self, body: Id, at: Vec2) {
        let act = Act::Put { body, at: Position::new(at.x, at.y) };
        let last = self.debugger.recording().moves().last();
        if last.is_none_or(|last| (last.tick, &last.act) != (self.debugger.tick(), &act)) {
            self.debugger.act(act);
        }
    }

    pub fn watched(&self) -> Option<&Body> {
        self.world().stage().body(self.debugger.watched()?)
    }

    /// Whether a brain drives the player, which can then be watched like any agent.
    pub fn is_player_a_brain(&self) -> bool {
        self.world().actor(PLAYER).is_some()
    }

    /// The scene's own in shown order, then a player that a brain drives, and then those that have been spawned.
    pub fn agents(&self) -> Vec<&Body> {
        let mut agents: Vec<&Body> = self.world().stage().bodies.iter().collect();
        agents.retain(|body| body.id != PLAYER || self.is_player_a_brain());
        agents.sort_by_key(|body| (body.is_spawned, body.id == PLAYER, body.card.order));
        agents
    }

    pub fn actor(&self) -> Option<&Actor> {
        self.world().actor(self.debugger.watched()?)
    }

    pub fn words<'a>(&'a self, project: &'a Project) -> Words<'a> {
        Words { project, stage: self.world().stage() }
    }
}

/// Whether the project has stand-ins and nothing else, so that the map would show nothing of it.
fn has_only_stand_ins(project: &Project, scene: &Scene) -> bool {
    let is_bound = |entry: &Entry| {
        matches!(entry.kind, EntryKind::Sense(_) | EntryKind::List(_) | EntryKind::Action(_))
            && project.offer(entry).is_some_and(|offer| offer != Offer::Action(Action::Say))
    };
    let is_bare = scene.cues.is_empty() && scene.zones.is_empty();
    is_bare && project.vocabulary.iter().any(|it| project.is_stand_in(it)) && !project.vocabulary.iter().any(is_bound)
}
