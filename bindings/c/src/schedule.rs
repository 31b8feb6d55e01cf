//! Level of detail.

use std::mem::MaybeUninit;

use wits_runtime::{Cause, Scheduler};

use crate::crowd::WitsCrowd;
use crate::pointers::{array, give, given, handle};
use crate::status::{WitsStatus, free, guarded};

/// Ticks far agents less often, spread over frames and within a budget. One scheduler can serve many crowds.
pub struct WitsScheduler(Scheduler);

/// Agents at least `from` away are ticked once in `every` seconds.
#[repr(C)]
pub struct WitsLevel {
    pub from: f32,
    pub every: f32,
}

/// Why an agent has a turn. Later editions may add causes.
pub type WitsCause = u32;
/// It has no turn in this frame.
pub const WITS_CAUSE_NONE: WitsCause = 0;
/// It is nearer than every level.
pub const WITS_CAUSE_NEAR: WitsCause = 1;
/// It has had an event or a report, or has been restored or moved.
pub const WITS_CAUSE_NEWS: WitsCause = 2;
/// Its deadline has come.
pub const WITS_CAUSE_DEADLINE: WitsCause = 3;
/// It is new, or its level's interval has come round. Only these turns count against the budget.
pub const WITS_CAUSE_INTERVAL: WitsCause = 4;

#[repr(C)]
pub struct WitsTurn {
    /// The seconds to tick it by: all that have passed since its last turn.
    pub dt: f64,
    pub cause: WitsCause,
    /// 0 if it is nearer than every level, 1 in the nearest, and so on.
    pub level: u32,
}

/// An agent that is moving away keeps its level for `margin` further. `budget` is the most interval turns in one
/// frame, or 0 for no limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_scheduler_new(
    levels: *const WitsLevel,
    count: usize,
    margin: f32,
    budget: u32,
    scheduler: Option<&mut MaybeUninit<*mut WitsScheduler>>,
) -> WitsStatus {
    guarded("wits_scheduler_new", || {
        // SAFETY: by the header's terms.
        let levels = unsafe { array(levels, count, "levels") }?;
        let made =
            levels.iter().fold(Scheduler::new().margin(margin), |made, level| made.level(level.from, level.every));
        let made = if budget == 0 { made } else { made.budget(budget as usize) };
        give(scheduler, "scheduler", || Ok(handle(WitsScheduler(made))))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn wits_scheduler_free(scheduler: Option<Box<WitsScheduler>>) {
    free("wits_scheduler_free", scheduler);
}

#[unsafe(no_mangle)]
pub extern "C" fn wits_scheduler_begin_frame(scheduler: Option<&mut WitsScheduler>, dt: f64) -> WitsStatus {
    guarded("wits_scheduler_begin_frame", || given(scheduler, "scheduler").map(|it| it.0.begin_frame(dt)))
}

/// Whether to tick an agent in this frame. Ask once in each frame, after posting its events: time stands still for an
/// agent that is not asked about. `distance` may be any measure of how little it matters.
#[unsafe(no_mangle)]
pub extern "C" fn wits_scheduler_turn(
    scheduler: Option<&mut WitsScheduler>,
    crowd: Option<&WitsCrowd>,
    agent: u32,
    distance: f32,
    turn: Option<&mut MaybeUninit<WitsTurn>>,
) -> WitsStatus {
    guarded("wits_scheduler_turn", || {
        let (scheduler, crowd) = (&mut given(scheduler, "scheduler")?.0, given(crowd, "crowd")?);
        give(turn, "turn", || {
            crowd.with_pace(agent, |agent, pace| {
                let turn = scheduler.turn(pace, agent, distance);
                let cause = turn.map_or(WITS_CAUSE_NONE, |turn| match turn.cause {
                    Cause::Near => WITS_CAUSE_NEAR,
                    Cause::Deadline => WITS_CAUSE_DEADLINE,
                    Cause::Interval => WITS_CAUSE_INTERVAL,
                    _ => WITS_CAUSE_NEWS,
                });
                WitsTurn { dt: turn.map_or(0.0, |turn| turn.dt), cause, level: pace.level() as u32 }
            })
        })
    })
}
