//! Values, lists, events and reports.

use std::cell::Cell;
use std::mem::MaybeUninit;

use wits_runtime::{Agent, InputError, MemberMut, Outcome, Ticket, Value};

use crate::agent::{WITS_OUTCOME_DONE, WITS_OUTCOME_FAILED, WitsOutcome};
use crate::crowd::WitsCrowd;
use crate::items::{WITS_KIND_ACTION, WITS_KIND_EVENT, WITS_KIND_LIST, WITS_KIND_VALUE, WitsKind};
use crate::pointers::{array, fill, give, given};
use crate::status::{Attempt, Failure, WitsStatus, guarded};
use crate::value::WitsValue;

/// Stands for any event that the vocabulary lacks. Only `*` matches it.
pub const WITS_OTHER_EVENT: u32 = u32::MAX;
/// In a report, stands for whichever action has the ticket.
pub const WITS_ANY_ACTION: u32 = u32::MAX;

thread_local! {
    static SCRATCH: Cell<Vec<Value>> = const { Cell::new(Vec::new()) };
}

/// Lends the values as the runtime has them, in a buffer that the thread keeps.
fn converted(values: &[WitsValue], work: impl FnOnce(&[Value]) -> Attempt) -> Attempt {
    let mut scratch = SCRATCH.try_with(Cell::take).unwrap_or_default();
    scratch.clear();
    let result = values.iter().try_for_each(|it| it.read().map(|it| scratch.push(it))).and_then(|()| work(&scratch));
    let _ = SCRATCH.try_with(|slot| slot.set(scratch));
    result
}

impl WitsCrowd {
    /// Works on one thing of one agent, and names that thing if the agent refuses.
    #[inline]
    fn about<T>(
        &self,
        agent: u32,
        (kind, number): (WitsKind, u32),
        work: impl FnOnce(&mut Agent<MemberMut>, usize) -> Result<T, InputError>,
    ) -> Attempt<T> {
        let id = self.loaded.item(kind, number)?.id;
        self.with(agent, |agent| work(agent, number as usize).map_err(|it| Failure::refused(self.loaded.title(id), it)))
    }
}

/// Writes a sense, or overrides a setting or a memory. It lasts until it is written again.
#[unsafe(no_mangle)]
pub extern "C" fn wits_agent_set(crowd: Option<&WitsCrowd>, agent: u32, number: u32, value: WitsValue) -> WitsStatus {
    guarded("wits_agent_set", || {
        let (crowd, value) = (given(crowd, "crowd")?, value.read()?);
        crowd.about(agent, (WITS_KIND_VALUE, number), |agent, number| crowd.loaded.binding.set(agent, number, value))
    })
}

/// Reads a sense, memory, setting or fact. One that the brain never uses keeps its starting value.
#[unsafe(no_mangle)]
pub extern "C" fn wits_agent_get(
    crowd: Option<&WitsCrowd>,
    agent: u32,
    number: u32,
    value: Option<&mut MaybeUninit<WitsValue>>,
) -> WitsStatus {
    guarded("wits_agent_get", || {
        let crowd = given(crowd, "crowd")?;
        let got = crowd.about(agent, (WITS_KIND_VALUE, number), |agent, it| crowd.loaded.binding.get(agent, it))?;
        give(value, "value", || Ok(WitsValue::of(got, &crowd.loaded)))
    })
}

/// Replaces a list's records. `cells` holds them one after another, each with a value for every column, and `count`
/// counts cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_agent_set_list(
    crowd: Option<&WitsCrowd>,
    agent: u32,
    list: u32,
    cells: *const WitsValue,
    count: usize,
) -> WitsStatus {
    guarded("wits_agent_set_list", || {
        let crowd = given(crowd, "crowd")?;
        // SAFETY: by the header's terms.
        converted(unsafe { array(cells, count, "cells") }?, |cells| {
            let binding = &crowd.loaded.binding;
            crowd.about(agent, (WITS_KIND_LIST, list), |agent, list| {
                binding.set_list(agent, list, cells.iter().copied())
            })
        })
    })
}

/// Reads a list's cells. One that the brain never uses stays empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_agent_get_list(
    crowd: Option<&WitsCrowd>,
    agent: u32,
    list: u32,
    buffer: *mut WitsValue,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> WitsStatus {
    guarded("wits_agent_get_list", || {
        let crowd = given(crowd, "crowd")?;
        let cells = crowd.about(agent, (WITS_KIND_LIST, list), |agent, list| crowd.loaded.binding.list(agent, list))?;
        let cells = Vec::from_iter(cells.into_iter().map(|cell| WitsValue::of(cell, &crowd.loaded)));
        // SAFETY: by the header's terms.
        unsafe { fill(&cells, buffer, capacity, count) }
    })
}

/// Queues an event for the next tick. It takes no values, or one for each that the event carries.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_agent_post(
    crowd: Option<&WitsCrowd>,
    agent: u32,
    event: u32,
    values: *const WitsValue,
    count: usize,
) -> WitsStatus {
    guarded("wits_agent_post", || {
        let crowd = given(crowd, "crowd")?;
        let binding = &crowd.loaded.binding;
        // SAFETY: by the header's terms.
        converted(unsafe { array(values, count, "values") }?, |values| match event {
            WITS_OTHER_EVENT => crowd.with(agent, |agent| {
                agent.post(binding.program().other_event(), values).map_err(|it| Failure::refused("the event", it))
            }),
            _ => crowd.about(agent, (WITS_KIND_EVENT, event), |agent, event| binding.post(agent, event, values)),
        })
    })
}

/// Says that a lasting action has ended. It takes no values, or one for each that the action reports. A report on an
/// action that is no longer running changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_agent_report(
    crowd: Option<&WitsCrowd>,
    agent: u32,
    action: u32,
    ticket: u32,
    outcome: WitsOutcome,
    values: *const WitsValue,
    count: usize,
) -> WitsStatus {
    guarded("wits_agent_report", || {
        let crowd = given(crowd, "crowd")?;
        let outcome = match outcome {
            WITS_OUTCOME_DONE => Outcome::Done,
            WITS_OUTCOME_FAILED => Outcome::Failed,
            other => {
                return Err(Failure::bad_argument(format_args!("The outcome {other} is neither done nor failed.")));
            }
        };
        // SAFETY: by the header's terms.
        converted(unsafe { array(values, count, "values") }?, |values| {
            let report = |agent: &mut Agent<MemberMut>, action| {
                crowd.loaded.binding.report(agent, action, Ticket::from_bits(ticket), outcome, values)
            };
            match action {
                WITS_ANY_ACTION => {
                    crowd.with(agent, |it| report(it, None).map_err(|it| Failure::refused("the report", it)))
                }
                _ => crowd.about(agent, (WITS_KIND_ACTION, action), |agent, action| report(agent, Some(action))),
            }
        })
    })
}
