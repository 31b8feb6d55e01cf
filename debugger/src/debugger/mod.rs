//! A run as the designer has it: a recording, a moment in it, and the run that it replaced.

mod keep;
mod mirroring;
mod stepping;

use std::sync::Arc;
use std::time::Instant;

use wits_model::testing::{Act, Move, Take};
use wits_model::{Analysis, Id};
use wits_runtime::Agent;
use wits_runtime::tools::Thought;
use wits_sandbox::{Happening, Input, World};

use crate::recording::survey::Survey;
use crate::script::playhead::{Playhead, Script};
use crate::why::{self, Answer};
use crate::{Difference, MEMORY_LIMIT, Recording, Series, Tick, Version};

pub use mirroring::Hearing;
pub use stepping::{Breakpoint, Stop};

pub struct Debugger {
    pub(crate) recording: Recording,
    /// The project as it is now, which the run takes on when it next grows.
    latest: Arc<Version>,
    /// None at the furthest tick that has been played.
    cursor: Option<Playhead>,
    /// Where the cursor belongs, until a run that is being played again gets there.
    goal: Option<Tick>,
    /// Part of the way through the cursor's tick.
    pub(crate) within: Option<Within>,
    watched: Option<Id>,
    survey: Survey,
    earlier: Option<Earlier>,
    revision: u64,
}

/// The arrows and firings of one tick of the watched agent, each with the agent as it left it.
pub(crate) struct Within {
    pub steps: Vec<(Id, Agent)>,
    pub step: usize,
}

struct Earlier {
    recording: Recording,
    /// None where it never got to.
    cursor: Option<Playhead>,
    difference: Option<Difference>,
    /// What was plotted of it.
    series: Vec<Series>,
}

impl Earlier {
    fn new(recording: Recording, survey: &Survey) -> Self {
        Self { recording, cursor: None, difference: None, series: survey.series.clone() }
    }
}

impl Debugger {
    pub fn new(version: Arc<Version>, seed: u32) -> Self {
        Self::of(Recording::new(Script::new(version, seed, Vec::new(), 0), None, MEMORY_LIMIT), 0)
    }

    /// Plays a take, and stops to look at one tick of it.
    pub fn of_take(version: Arc<Version>, take: &Take, goal: Tick) -> Self {
        Self::of(Recording::of(version, take, MEMORY_LIMIT), goal)
    }

    pub fn of(recording: Recording, goal: Tick) -> Self {
        let latest = recording.script.last().clone();
        let (cursor, within, watched, survey, earlier) = Default::default();
        let mut debugger =
            Self { recording, latest, cursor, goal: None, within, watched, survey, earlier, revision: 0 };
        debugger.seek(goal);
        debugger
    }

    fn head(&self) -> &Playhead {
        self.cursor.as_ref().unwrap_or(&self.recording.head)
    }

    pub fn world(&self) -> &World {
        &self.head().world
    }

    /// The one that the world on show is running.
    pub fn version(&self) -> &Arc<Version> {
        &self.head().version
    }

    pub fn latest(&self) -> &Arc<Version> {
        &self.latest
    }

    /// False while an edit waits for the run to grow.
    pub fn ends_in_latest(&self) -> bool {
        Arc::ptr_eq(self.recording.script.last(), &self.latest)
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn seed(&self) -> u32 {
        self.recording.script.seed
    }

    /// Of the world on show.
    pub fn tick(&self) -> Tick {
        self.head().tick()
    }

    /// The tick that is on show, or will be once it has been played again.
    pub fn aim(&self) -> Tick {
        self.goal.unwrap_or(self.tick())
    }

    pub fn has_begun(&self) -> bool {
        self.recording.length() > 0
    }

    pub fn is_in_the_past(&self) -> bool {
        self.aim() < self.recording.length()
    }

    /// Whether the moment on show is before the furthest that has been played.
    pub(crate) fn is_looking_back(&self) -> bool {
        self.cursor.is_some()
    }

    /// Goes up whenever a tick that has been played may have become another.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn watched(&self) -> Option<Id> {
        self.watched
    }

    pub fn watch(&mut self, agent: Option<Id>) {
        if std::mem::replace(&mut self.watched, agent) != agent {
            self.within = None;
        }
        self.cursor.iter_mut().chain([&mut self.recording.head]).for_each(|head| head.world.watched = agent);
    }

    /// The watched agent's brain at this moment, which may be part of the way through a tick.
    pub fn brain(&self) -> Option<&Agent> {
        match &self.within {
            Some(Within { steps, step }) => Some(&steps[*step].1),
            None => Some(self.world().actor(self.watched?)?.brain()?.0),
        }
    }

    /// Part of the way through a tick: the arrows, leaves and rules of that tick, and which has just had its turn.
    pub fn step(&self) -> Option<(Vec<Id>, usize)> {
        self.within.as_ref().map(|within| (within.steps.iter().map(|(item, _)| *item).collect(), within.step))
    }

    pub(crate) fn thoughts(&self) -> Vec<Thought> {
        self.watched.map(|agent| self.recording.explain(self.tick(), agent).1).unwrap_or_default()
    }

    /// Shows the end of a tick.
    pub fn seek(&mut self, tick: Tick) {
        let (tick, played) =
            (tick.min(self.recording.length()).max(self.recording.earliest()), self.recording.played());
        (self.within, self.goal) = (None, (tick > played).then_some(tick));
        let near = self.cursor.take();
        self.cursor = (tick < played).then(|| self.recording.head_at(tick, near, self.watched));
        self.follow_with_ghosts();
    }

    /// Runs one tick. In the past it plays what was recorded, unless the designer steers, which takes over.
    /// None if the run can be no longer.
    pub(crate) fn forward(&mut self, input: &Input) -> Option<Vec<Happening>> {
        self.arrive();
        self.within = None;
        if *input != (Input { sneak: input.sneak, ..Input::default() }) {
            self.take_over();
        }
        let happenings = match &mut self.cursor {
            Some(cursor) => cursor.step(&self.recording.script),
            None if self.recording.played() < self.recording.length() => self.play_again(),
            None if self.recording.is_full() || self.recording.script.feed.is_some() => return None,
            None => {
                self.recording.extend(input, &self.latest);
                self.play_again()
            }
        };
        self.cursor.take_if(|cursor| cursor.tick() == self.recording.played());
        self.follow_with_ghosts();
        Some(happenings)
    }

    /// Whatever is done at this moment has to wait until the run has been played again as far as it.
    fn arrive(&mut self) {
        let goal = self.goal.take().unwrap_or(0);
        (self.recording.played()..goal).for_each(|_| _ = self.play_again());
    }

    fn play_again(&mut self) -> Vec<Happening> {
        let happenings = self.recording.advance();
        self.survey.feed(self.recording.world());
        happenings
    }

    /// Makes this moment the end of the run. What came after it stays as the earlier run.
    pub fn take_over(&mut self) {
        self.arrive();
        let (tick, old) = (self.tick(), &self.recording);
        if tick >= old.length() || self.is_mirror() {
            return;
        }
        if old.played() == old.length() {
            self.earlier = Some(Earlier::new(old.clone(), &self.survey));
        }
        self.earlier.iter_mut().for_each(|earlier| earlier.difference = None);
        self.recording.cut(tick);
        self.survey.cut(tick);
        (self.cursor, self.goal, self.within, self.revision) = (None, None, None, self.revision + 1);
        self.watch(self.watched);
        self.follow_with_ghosts();
    }

    /// Does something by hand at this moment, which takes over.
    pub fn act(&mut self, act: Act) {
        self.take_over();
        self.recording.act(act);
    }

    /// The run carries on with an edit from its end, and its past stays as it was.
    pub fn adopt(&mut self, version: Arc<Version>) {
        self.latest = version;
    }

    /// Plays the whole run again in an edited project, with the same moves, and comes back to this moment. The run as
    /// it was becomes the earlier one, unless this edit only goes on with the last, as a drag does.
    pub fn revise(&mut self, version: Arc<Version>, goes_on: bool) {
        let (old, aim) = (&self.recording, self.aim());
        let new = old.again(version.clone(), self.seed(), old.moves().to_vec(), old.length());
        let is_whole = old.length() > 0 && old.played() == old.length();
        let old = std::mem::replace(&mut self.recording, new);
        match &mut self.earlier {
            Some(earlier) if goes_on || !is_whole => earlier.difference = None,
            earlier => *earlier = is_whole.then(|| Earlier::new(old, &self.survey)),
        }
        self.latest = version;
        self.start_over(aim);
    }

    /// Begins a new run. Senses that are held by hand stay so.
    pub fn reset(&mut self, seed: u32) {
        let mut held: Vec<Move> = Vec::new();
        for Move { act, .. } in self.recording.moves().iter().filter(|it| it.tick <= self.aim()) {
            let (Act::Hold { agent, sense, .. } | Act::Release { agent, sense }) = act else { continue };
            held.retain(|it| !matches!(&it.act, Act::Hold { agent: a, sense: s, .. } if (a, s) == (agent, sense)));
            held.extend(matches!(act, Act::Hold { .. }).then(|| Move { tick: 0, act: act.clone() }));
        }
        (self.recording, self.earlier) = (self.recording.again(self.latest.clone(), seed, held, 0), None);
        self.start_over(0);
    }

    fn start_over(&mut self, aim: Tick) {
        self.survey.cut(0);
        (self.cursor, self.revision) = (None, self.revision + 1);
        self.watch(self.watched);
        self.seek(aim);
    }

    /// Gets on with playing the run again and filling in plots. False if the time ran out first.
    pub fn work(&mut self, deadline: Instant) -> bool {
        while self.recording.played() < self.recording.length() {
            if self.cursor.is_none() && self.goal.is_none() {
                self.cursor = Some(self.recording.head.clone());
            }
            self.play_again();
            self.goal.take_if(|goal| *goal == self.recording.played());
            if Instant::now() >= deadline {
                break;
            }
        }
        self.follow_with_ghosts();
        self.recording.played() == self.recording.length() && self.survey.fill_in(&self.recording, deadline)
    }

    /// Chooses the values of the watched agent that are to be plotted.
    pub fn plot(&mut self, values: &[Id]) {
        self.survey.want(self.watched, values);
    }

    pub fn series(&self) -> &[Series] {
        &self.survey.series
    }

    /// The run that an edit or a taking over has replaced.
    pub fn earlier(&self) -> Option<&Recording> {
        self.earlier.as_ref().map(|earlier| &earlier.recording)
    }

    /// What was plotted of it, if it differs.
    pub fn earlier_series(&self) -> &[Series] {
        self.earlier.as_ref().filter(|earlier| earlier.difference.is_some()).map_or(&[], |earlier| &earlier.series)
    }

    /// That run at this moment.
    pub fn ghosts(&self) -> Option<(&World, &Version)> {
        self.earlier.as_ref()?.cursor.as_ref().map(|cursor| (&cursor.world, &*cursor.version))
    }

    /// Where this run first differs from that one.
    pub fn difference(&self) -> Option<&Difference> {
        self.earlier.as_ref()?.difference.as_ref()
    }

    pub fn forget_earlier(&mut self) {
        self.earlier = None;
    }

    fn follow_with_ghosts(&mut self) {
        let tick = self.tick();
        let Some(Earlier { recording: old, cursor, difference, .. }) = &mut self.earlier else { return };
        if difference.is_none() {
            *difference = Difference::tick(&self.recording, old).map(|tick| Difference::at(tick, &self.recording, old));
        }
        let is_haunted = difference.as_ref().is_some_and(|it| it.tick <= tick) && tick <= old.played();
        let near = cursor.take();
        *cursor = is_haunted.then(|| old.head_at(tick, near, None));
    }

    /// Of the watched agent at this moment. None if there is nothing to say of such an item, or no brain to ask.
    pub fn why(&self, analysis: &Analysis, item: Id) -> Option<Answer> {
        let step = self.within.as_ref().map(|within| within.step);
        why::ask(&self.recording, analysis, self.series(), self.watched()?, (self.tick(), step), item)
    }
}
