//! Crowds, which hold every agent.

use std::mem::MaybeUninit;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wits_runtime::{Agent, Brain, Crowd, MemberMut, Pace};

use crate::items::WITS_KIND_BRAIN;
use crate::output::WitsOutput;
use crate::pointers::{give, given, handle};
use crate::program::{Loaded, WitsProgram};
use crate::status::{Attempt, Failure, WITS_NOT_FOUND, WitsStatus, free, guarded};

/// The agents behind one lock. Threads that work on different runs of a crowd so seldom meet.
const GROUP: usize = 64;

/// Agents of one brain, side by side in memory and known by index. A lone agent is a crowd of one.
pub struct WitsCrowd {
    pub(crate) loaded: Arc<Loaded>,
    pub(crate) brain: Brain,
    effort: Option<f32>,
    count: usize,
    /// All but the last are full.
    groups: Vec<Mutex<Crowd>>,
    /// Empty until a scheduler is asked about one of them.
    paces: Mutex<Vec<Pace>>,
}

/// A panic leaves only numbers behind, which the runtime checks as it reads them.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl WitsCrowd {
    #[inline]
    pub(crate) fn with<T>(&self, index: u32, work: impl FnOnce(&mut Agent<MemberMut>) -> Attempt<T>) -> Attempt<T> {
        let missing = || Failure::out_of_range("agent", index, self.count);
        let mut group = lock(self.groups.get(index as usize / GROUP).ok_or_else(missing)?);
        work(&mut group.get_mut(index as usize % GROUP).ok_or_else(missing)?)
    }

    pub(crate) fn with_pace<T>(&self, index: u32, work: impl FnOnce(&Agent<MemberMut>, &mut Pace) -> T) -> Attempt<T> {
        self.with(index, |agent| {
            let mut paces = lock(&self.paces);
            paces.resize(self.count, Pace::new());
            Ok(work(agent, &mut paces[index as usize]))
        })
    }

    /// `agent` runs this crowd's brain.
    pub(crate) fn push(&mut self, agent: &Agent) -> Attempt<u32> {
        let index = u32::try_from(self.count).map_err(|_| Failure::bad_argument("The crowd is full."))?;
        if self.count.is_multiple_of(GROUP) {
            self.groups.push(Mutex::new(Crowd::new(&self.brain)));
        }
        lock(&self.groups[self.count / GROUP]).push(agent).map_err(|error| Failure::refused("the crowd", error))?;
        self.count += 1;
        Ok(index)
    }

    fn remove(&mut self, index: u32) -> Attempt {
        self.with(index, |_| Ok(()))?;
        let (index, last) = (index as usize, self.count - 1);
        let mut group = lock(&self.groups[index / GROUP]);
        if index / GROUP != last / GROUP {
            // The last agent joins this group for a moment, to be swapped in.
            let last = lock(&self.groups[last / GROUP]).swap_remove(last % GROUP);
            last.map(|last| group.push(&last)).transpose().map_err(|error| Failure::refused("the crowd", error))?;
        }
        group.swap_remove(index % GROUP);
        drop(group);
        let mut paces = lock(&self.paces);
        if !paces.is_empty() {
            paces.resize(self.count, Pace::new());
            paces.swap_remove(index);
        }
        self.count = last;
        self.groups.truncate(last.div_ceil(GROUP));
        Ok(())
    }

    fn tick(&self, agents: Range<usize>, dt: f64, output: &mut WitsOutput) {
        let (scratch, results) = output.begin(&self.loaded);
        for first in (agents.start / GROUP * GROUP..agents.end).step_by(GROUP) {
            let mut group = lock(&self.groups[first / GROUP]);
            if agents.start <= first && first + group.len() <= agents.end {
                group.tick(dt, scratch, |index, output| results.add(first + index, output));
                continue;
            }
            for (index, mut agent) in (first..).zip(group.iter_mut()).filter(|(index, _)| agents.contains(index)) {
                agent.tick(dt, scratch);
                results.add(index, scratch);
            }
        }
    }
}

/// An empty crowd, for the brain with this number.
#[unsafe(no_mangle)]
pub extern "C" fn wits_crowd_new(
    program: Option<&WitsProgram>,
    brain: u32,
    crowd: Option<&mut MaybeUninit<*mut WitsCrowd>>,
) -> WitsStatus {
    guarded("wits_crowd_new", || {
        let loaded = given(program, "program")?.0.clone();
        loaded.item(WITS_KIND_BRAIN, brain)?;
        let brain = loaded.binding.brains()[brain as usize].clone();
        give(crowd, "crowd", || {
            Ok(handle(WitsCrowd { loaded, brain, effort: None, count: 0, groups: vec![], paces: Mutex::default() }))
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn wits_crowd_free(crowd: Option<Box<WitsCrowd>>) {
    free("wits_crowd_free", crowd);
}

/// Works out its brain's likeliest ticks in advance, now and after each move. Its agents do exactly the same, and
/// several times faster where they have parallel states, trees, rules or events. An effort of 1 takes up to about a
/// tenth of a second, and the most is 16. Crowds of one program and brain share the work.
#[unsafe(no_mangle)]
pub extern "C" fn wits_crowd_optimize(crowd: Option<&mut WitsCrowd>, effort: f32) -> WitsStatus {
    guarded("wits_crowd_optimize", || {
        let crowd = given(crowd, "crowd")?;
        if effort.is_nan() || effort <= 0.0 {
            return Err(Failure::bad_argument("`effort` must be above 0."));
        }
        (crowd.brain, crowd.effort) = (crowd.loaded.with_effort(&crowd.brain, Some(effort)), Some(effort));
        for mut group in crowd.groups.iter().map(lock) {
            let mut next = Crowd::with_capacity(&crowd.brain, group.len());
            group.iter().try_for_each(|it| next.push(&it).map(drop)).map_err(|it| Failure::refused("the crowd", it))?;
            *group = next;
        }
        Ok(())
    })
}

/// How many agents it has. 0 for null.
#[unsafe(no_mangle)]
pub extern "C" fn wits_crowd_count(crowd: Option<&WitsCrowd>) -> u32 {
    crowd.map_or(0, |crowd| crowd.count as u32)
}

/// Adds an agent, not yet started, and gives its index. The seed decides all of its random draws.
#[unsafe(no_mangle)]
pub extern "C" fn wits_crowd_add(
    crowd: Option<&mut WitsCrowd>,
    seed: u64,
    agent: Option<&mut MaybeUninit<u32>>,
) -> WitsStatus {
    guarded("wits_crowd_add", || {
        let crowd = given(crowd, "crowd")?;
        give(agent, "agent", || crowd.push(&crowd.brain.agent(seed)))
    })
}

/// Takes an agent out, and gives its index to the last one. Stop it first, to get the cancels for what it is doing.
#[unsafe(no_mangle)]
pub extern "C" fn wits_crowd_remove(crowd: Option<&mut WitsCrowd>, agent: u32) -> WitsStatus {
    guarded("wits_crowd_remove", || given(crowd, "crowd")?.remove(agent))
}

/// Lets `dt` seconds pass for every agent, in order. It starts those that never were.
#[unsafe(no_mangle)]
pub extern "C" fn wits_crowd_tick(crowd: Option<&WitsCrowd>, dt: f64, output: Option<&mut WitsOutput>) -> WitsStatus {
    guarded("wits_crowd_tick", || {
        let (output, crowd) = (WitsOutput::emptied(output)?, given(crowd, "crowd")?);
        crowd.tick(0..crowd.count, dt, output);
        Ok(())
    })
}

/// Ticks `count` agents from `first` on, as one thread's share. The result is the same for any split, and threads
/// never wait for each other if their shares start at multiples of 64.
#[unsafe(no_mangle)]
pub extern "C" fn wits_crowd_tick_range(
    crowd: Option<&WitsCrowd>,
    first: u32,
    count: u32,
    dt: f64,
    output: Option<&mut WitsOutput>,
) -> WitsStatus {
    guarded("wits_crowd_tick_range", || {
        let (output, crowd) = (WitsOutput::emptied(output)?, given(crowd, "crowd")?);
        match u64::from(first) + u64::from(count) {
            _ if count == 0 => {}
            end if end > crowd.count as u64 => return Err(Failure::out_of_range("agent", end - 1, crowd.count)),
            end => crowd.tick(first as usize..end as usize, dt, output),
        }
        Ok(())
    })
}

/// Hot reload: every agent carries on in the same brain of an edited program. The output gets the changes that this
/// forced, and a cancel for each action that could not be kept, numbered as in the old program.
#[unsafe(no_mangle)]
pub extern "C" fn wits_crowd_move(
    crowd: Option<&mut WitsCrowd>,
    edited: Option<&WitsProgram>,
    output: Option<&mut WitsOutput>,
) -> WitsStatus {
    guarded("wits_crowd_move", || {
        let (output, crowd, edited) = (WitsOutput::emptied(output)?, given(crowd, "crowd")?, given(edited, "edited")?);
        let id = crowd.brain.id();
        let gone = || Failure::new(WITS_NOT_FOUND, format_args!("The brain {} is gone.", crowd.loaded.title(id)));
        let brain = edited.0.binding.brains().iter().find(|brain| brain.id() == id).ok_or_else(gone)?;
        let brain = &edited.0.with_effort(brain, crowd.effort);
        let (scratch, results) = output.begin(&crowd.loaded);
        for (first, group) in (0..).step_by(GROUP).zip(&crowd.groups) {
            lock(group).move_to(brain, scratch, |index, moved, cancels| {
                results.add(first + index, cancels);
                results.add_changes(first + index, &moved);
            });
        }
        (crowd.loaded, crowd.brain) = (edited.0.clone(), brain.clone());
        Ok(())
    })
}
