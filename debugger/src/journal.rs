//! What each agent did, and when: the index of a run, for the timeline, the log and looking back for causes.

use std::collections::BTreeMap;

use wits_model::Id;
use wits_model::scene::PLAYER;
use wits_runtime::Op;
use wits_sandbox::{Detail, Happening, Remark, What, World};

use crate::Tick;

#[derive(Clone, Default)]
pub struct Journal {
    diaries: BTreeMap<Id, Diary>,
    /// What ended before this has been forgotten, to save memory.
    pub since: Tick,
}

#[derive(Clone, Default)]
pub struct Diary {
    pub name: String,
    pub arrived: Tick,
    pub left: Option<Tick>,
    /// In order of their beginnings.
    lines: Vec<Line>,
    stints: Vec<Stint>,
    /// The places in `lines` of all that happened in the latest tick and the one before, which may happen again.
    recent: Vec<usize>,
    /// The bytes that its lines and stints point to.
    heap: usize,
}

/// Something that happened once, or in every tick from `first` to `last`.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub first: Tick,
    pub last: Tick,
    pub what: What,
}

/// An agent's innermost states, leaves and rules, from one tick until the next stint.
#[derive(Clone, Debug, PartialEq)]
pub struct Stint {
    pub from: Tick,
    pub leaves: Box<[Id]>,
}

impl Journal {
    pub fn diary(&self, agent: Id) -> Option<&Diary> {
        self.diaries.get(&agent)
    }

    /// In order of id.
    pub fn diaries(&self) -> impl Iterator<Item = (Id, &Diary)> {
        self.diaries.iter().map(|(id, diary)| (*id, diary))
    }

    /// Takes in one tick, given the world after it.
    pub(crate) fn add(&mut self, world: &World, happenings: &[Happening]) {
        let tick = world.stage().tick as Tick;
        for run in happenings.chunk_by(|a, b| a.who == b.who) {
            let who = run[0].who;
            let body = world.stage().body(who);
            if body.is_none() && !self.diaries.contains_key(&who) {
                continue;
            }
            let diary = self.diaries.entry(who).or_insert_with(|| Diary {
                name: body.filter(|_| who != PLAYER).map_or("You".to_owned(), |body| body.card.name.clone()),
                arrived: if body.is_some_and(|body| body.is_spawned) { tick } else { 0 },
                ..Diary::default()
            });
            let mut may_have_changed = false;
            for Happening { what, .. } in run {
                let is_new = diary.add(tick, what);
                may_have_changed |= match what {
                    What::Entered(_) | What::Left(_) | What::Suspended(_) | What::Resumed(_) | What::Chose(_) => true,
                    What::Remark(_) | What::Handled(_) => true,
                    What::Fired(_) | What::Edited | What::GaveUp(_) => is_new,
                    What::Detail(Detail::Turned(_, false) | Detail::Completed(_)) => is_new,
                    What::Detail(Detail::Abandoned { .. }) => true,
                    _ => false,
                };
            }
            if let Some(actor) = world.actor(who).filter(|_| may_have_changed) {
                diary.begin_stint(tick, actor.leaves());
            } else if may_have_changed && who == PLAYER {
                // The designer has taken it from a stand-in.
                diary.begin_stint(tick, Vec::new());
            }
        }
    }

    /// Forgets all that came after a tick.
    pub(crate) fn cut(&mut self, tick: Tick) {
        self.diaries.retain(|_, diary| diary.arrived <= tick);
        for diary in self.diaries.values_mut() {
            diary.left.take_if(|left| *left > tick);
            diary.lines.retain(|line| line.first <= tick);
            diary.lines.iter_mut().for_each(|line| line.last = line.last.min(tick));
            diary.stints.retain(|stint| stint.from <= tick);
            diary.take_stock(tick);
        }
        self.since = self.since.min(tick);
    }

    /// Forgets the older half, as often as it takes.
    pub(crate) fn keep_within(&mut self, budget: usize, now: Tick) {
        while self.weight() > budget && self.since < now {
            self.forget_before(self.since + (now - self.since).div_ceil(2), now);
        }
    }

    pub(crate) fn forget_before(&mut self, since: Tick, now: Tick) {
        if since > self.since {
            self.since = since;
            self.diaries.retain(|_, diary| diary.left.is_none_or(|left| left >= since));
            for diary in self.diaries.values_mut() {
                diary.lines.retain(|line| line.last >= since);
                diary.stints.drain(..diary.stints.partition_point(|stint| stint.from <= since).saturating_sub(1));
                diary.lines.shrink_to_fit();
                diary.stints.shrink_to_fit();
                diary.take_stock(now);
            }
        }
    }

    pub(crate) fn weight(&self) -> usize {
        let weight = |it: &Diary| {
            let lists = it.lines.capacity() * size_of::<Line>() + it.stints.capacity() * size_of::<Stint>();
            2 * size_of::<(Id, Diary)>() + it.name.len() + it.recent.capacity() * size_of::<usize>() + lists + it.heap
        };
        self.diaries.values().map(weight).sum()
    }
}

impl Diary {
    /// Those that have begun by a tick. Some may go on after it.
    pub fn until(&self, tick: Tick) -> &[Line] {
        &self.lines[..self.lines.partition_point(|line| line.first <= tick)]
    }

    pub fn stints(&self) -> &[Stint] {
        &self.stints
    }

    pub fn leaves_at(&self, tick: Tick) -> &[Id] {
        self.stints[..self.stints.partition_point(|stint| stint.from <= tick)].last().map_or(&[], |stint| &stint.leaves)
    }

    /// The last time, up to a tick, that such a thing happened.
    pub fn last(&self, tick: Tick, is_meant: impl Fn(&What) -> bool) -> Option<(Tick, &What)> {
        let meant = self.until(tick).iter().filter(|line| is_meant(&line.what));
        meant.map(|line| (line.last.min(tick), &line.what)).max_by_key(|(tick, _)| *tick)
    }

    /// False if it only carries on what happened in the tick before.
    fn add(&mut self, tick: Tick, what: &What) -> bool {
        self.recent.retain(|place| self.lines[*place].last + 1 >= tick);
        let goes_on = |place: &&usize| self.lines[**place].last + 1 == tick && repeats(&self.lines[**place].what, what);
        if let Some(place) = self.recent.iter().find(goes_on) {
            self.lines[*place].last = tick;
            return false;
        }
        if *what == What::Removed {
            self.left = Some(tick);
        } else if let Some(left) = self.left.take_if(|_| *what == What::Remark(Remark::Joined)) {
            self.begin_stint(left, Vec::new());
        }
        self.heap += heap_of(what);
        self.recent.push(self.lines.len());
        self.lines.push(Line { first: tick, last: tick, what: what.clone() });
        true
    }

    fn begin_stint(&mut self, tick: Tick, leaves: Vec<Id>) {
        self.stints.pop_if(|stint| stint.from == tick);
        if self.leaves_at(tick) != leaves {
            self.heap += size_of_val(&leaves[..]);
            self.stints.push(Stint { from: tick, leaves: leaves.into() });
        }
    }

    fn take_stock(&mut self, now: Tick) {
        self.recent = (0..self.lines.len()).filter(|place| self.lines[*place].last >= now).collect();
        let stints = self.stints.iter().map(|stint| size_of_val(&*stint.leaves));
        self.heap = self.lines.iter().map(|line| heap_of(&line.what)).chain(stints).sum();
    }
}

fn repeats(earlier: &What, now: &What) -> bool {
    let updated =
        |what: &What| if let What::Command { op: Op::Update, action, .. } = what { Some(*action) } else { None };
    earlier == now || updated(now).is_some_and(|action| updated(earlier) == Some(action))
}

fn heap_of(what: &What) -> usize {
    let text =
        |given: &wits_sandbox::Given| if let wits_sandbox::Given::Text(text) = given { 16 + text.len() } else { 0 };
    match what {
        What::Command { arguments, .. } => size_of_val(&arguments[..]) + arguments.iter().map(text).sum::<usize>(),
        What::Done { values, .. } => size_of_val(&values[..]),
        What::Fault(text) => text.len(),
        _ => 0,
    }
}
