//! One agent of a crowd: its life and its state.

use std::mem::MaybeUninit;

use wits_runtime::{Agent, MemberMut, Outcome, Output};

use crate::crowd::WitsCrowd;
use crate::output::WitsOutput;
use crate::pointers::{fill, give, given};
use crate::status::{Attempt, WitsStatus, guarded};

/// How an action or a brain ended.
pub type WitsOutcome = u32;
/// It has not ended. No report can say this.
pub const WITS_OUTCOME_NONE: WitsOutcome = 0;
pub const WITS_OUTCOME_DONE: WitsOutcome = 1;
pub const WITS_OUTCOME_FAILED: WitsOutcome = 2;

#[repr(C)]
pub struct WitsState {
    /// Seconds on its clock.
    pub time: f64,
    /// Seconds until time alone may next make it do something, or infinity.
    pub next_deadline: f64,
    /// How its root graph ended.
    pub outcome: WitsOutcome,
    /// Whether it has been started and not stopped.
    pub running: bool,
}

/// A lasting action that awaits a report.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct WitsRunning {
    pub action: u32,
    pub ticket: u32,
}

fn run(
    crowd: Option<&WitsCrowd>,
    index: u32,
    output: Option<&mut WitsOutput>,
    step: impl FnOnce(&mut Agent<MemberMut>, &mut Output),
) -> Attempt {
    let (output, crowd) = (WitsOutput::emptied(output)?, given(crowd, "crowd")?);
    let (scratch, results) = output.begin(&crowd.loaded);
    crowd.with(index, |agent| {
        step(agent, scratch);
        results.add(index as usize, scratch);
        Ok(())
    })
}

/// Enters the first states and runs a tick of no length. It does nothing to an agent that is running.
#[unsafe(no_mangle)]
pub extern "C" fn wits_agent_start(
    crowd: Option<&WitsCrowd>,
    agent: u32,
    output: Option<&mut WitsOutput>,
) -> WitsStatus {
    guarded("wits_agent_start", || run(crowd, agent, output, |agent, output| agent.start(output)))
}

/// Lets `dt` seconds pass. It starts an agent that never was, and does nothing to a stopped one.
#[unsafe(no_mangle)]
pub extern "C" fn wits_agent_tick(
    crowd: Option<&WitsCrowd>,
    agent: u32,
    dt: f64,
    output: Option<&mut WitsOutput>,
) -> WitsStatus {
    guarded("wits_agent_tick", || run(crowd, agent, output, |agent, output| agent.tick(dt, output)))
}

/// Runs the exit steps of every active state, and cancels every running action.
#[unsafe(no_mangle)]
pub extern "C" fn wits_agent_stop(
    crowd: Option<&WitsCrowd>,
    agent: u32,
    output: Option<&mut WitsOutput>,
) -> WitsStatus {
    guarded("wits_agent_stop", || run(crowd, agent, output, |agent, output| agent.stop(output)))
}

#[unsafe(no_mangle)]
pub extern "C" fn wits_agent_state(
    crowd: Option<&WitsCrowd>,
    agent: u32,
    state: Option<&mut MaybeUninit<WitsState>>,
) -> WitsStatus {
    let read = |agent: &mut Agent<MemberMut>| {
        let outcome = match agent.outcome() {
            None => WITS_OUTCOME_NONE,
            Some(Outcome::Done) => WITS_OUTCOME_DONE,
            Some(Outcome::Failed) => WITS_OUTCOME_FAILED,
        };
        let next_deadline = agent.next_deadline().unwrap_or(f64::INFINITY);
        Ok(WitsState { time: agent.time(), next_deadline, outcome, running: agent.is_running() })
    };
    guarded("wits_agent_state", || give(state, "state", || given(crowd, "crowd")?.with(agent, read)))
}

/// The lasting actions that await a report, oldest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_agent_running(
    crowd: Option<&WitsCrowd>,
    agent: u32,
    buffer: *mut WitsRunning,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> WitsStatus {
    guarded("wits_agent_running", || {
        let crowd = given(crowd, "crowd")?;
        let running = crowd.with(agent, |agent| Ok(Vec::from_iter(agent.running())))?.into_iter().filter_map(
            |(action, ticket)| {
                Some(WitsRunning {
                    action: crowd.loaded.binding.action_number(action)? as u32,
                    ticket: ticket.to_bits(),
                })
            },
        );
        // SAFETY: by the header's terms.
        unsafe { fill(&Vec::from_iter(running), buffer, capacity, count) }
    })
}
