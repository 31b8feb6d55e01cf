//! What ticks, moves and restores leave for the game.

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::sync::Arc;

use wits_runtime::{Fault, Moved, Op, Output};

use crate::pointers::{give, given, handle};
use crate::program::Loaded;
use crate::status::{Attempt, Failure, WitsStatus, c_string, free, guarded};
use crate::value::WitsValue;

/// What a command asks for.
pub type WitsOp = u32;
/// Do an instant action.
pub const WITS_OP_DO: WitsOp = 0;
/// Start a lasting action, keep its ticket, and report when it ends.
pub const WITS_OP_START: WitsOp = 1;
/// Give the action with this ticket new arguments.
pub const WITS_OP_UPDATE: WitsOp = 2;
/// Stop the action with this ticket. It needs no report.
pub const WITS_OP_CANCEL: WitsOp = 3;

/// Later editions may add kinds.
pub type WitsFaultKind = u32;
pub const WITS_FAULT_OTHER: WitsFaultKind = 0;
pub const WITS_FAULT_DIVIDED_BY_ZERO: WitsFaultKind = 1;
pub const WITS_FAULT_QUEUE_FULL: WitsFaultKind = 2;
/// States or rules kept firing each other, and were stopped.
pub const WITS_FAULT_RUNAWAY: WitsFaultKind = 3;
/// `dt` was negative or not a number, and counted as 0.
pub const WITS_FAULT_BAD_DT: WitsFaultKind = 4;
/// A planner's search could hold no more states, so a goal was given up though it may have a plan.
pub const WITS_FAULT_OUT_OF_ROOM: WitsFaultKind = 5;

/// Later editions may add kinds.
pub type WitsChangeKind = u32;
/// An active state, leaf or rule is gone; or a value or a queued event is gone, or has another type.
pub const WITS_CHANGE_LOST: WitsChangeKind = 0;
/// The activity of a state, leaf or rule was edited while under way, and starts again.
pub const WITS_CHANGE_RESTARTED: WitsChangeKind = 1;
/// The game must stop the action with this ticket.
pub const WITS_CHANGE_CANCELLED: WitsChangeKind = 2;

/// Something for the game to do.
#[repr(C)]
pub struct WitsCommand {
    /// One for each of the action's parameters. A cancel has none.
    pub args: *const WitsValue,
    pub arg_count: u32,
    /// Its index in the crowd.
    pub agent: u32,
    pub op: WitsOp,
    pub action: u32,
    /// Names one start of a lasting action, among all of one agent's.
    pub ticket: u32,
}

/// Something that went wrong in a tick. The agent carries on.
#[repr(C)]
pub struct WitsFault {
    /// In plain words.
    pub message: *const c_char,
    pub agent: u32,
    pub kind: WitsFaultKind,
}

/// Something that an agent could not keep on an edited brain.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct WitsChange {
    /// The thing's permanent id.
    pub id: u64,
    /// Null if the program at hand does not know it.
    pub name: *const c_char,
    pub agent: u32,
    pub kind: WitsChangeKind,
    pub ticket: u32,
}

/// Where a call leaves commands, faults and changes. Each call that takes it empties it first, even one that fails, and
/// pointers read from it last until then. Keep one for each thread: once it has grown to fit, ticks allocate nothing.
#[derive(Default)]
pub struct WitsOutput {
    scratch: Output,
    results: Option<Results>,
}

pub(crate) struct Results {
    /// Keeps the text and the names that the rest point to.
    loaded: Arc<Loaded>,
    commands: Vec<(WitsCommand, Range<usize>)>,
    args: Vec<WitsValue>,
    faults: Vec<(u32, WitsFaultKind, CString)>,
    changes: Vec<WitsChange>,
}

impl WitsOutput {
    #[inline]
    pub(crate) fn emptied(output: Option<&mut Self>) -> Attempt<&mut Self> {
        let output = given(output, "output")?;
        if let Some(Results { commands, args, faults, changes, .. }) = &mut output.results {
            commands.clear();
            args.clear();
            faults.clear();
            changes.clear();
        }
        Ok(output)
    }

    /// Where an agent of this program can work, and where what it leaves is gathered.
    #[inline]
    pub(crate) fn begin(&mut self, loaded: &Arc<Loaded>) -> (&mut Output, &mut Results) {
        let results = self.results.get_or_insert_with(|| {
            let (commands, args, faults, changes) = Default::default();
            Results { loaded: loaded.clone(), commands, args, faults, changes }
        });
        if !Arc::ptr_eq(&results.loaded, loaded) {
            results.loaded = loaded.clone();
        }
        (&mut self.scratch, results)
    }
}

impl Results {
    pub fn add(&mut self, agent: usize, output: &Output) {
        let (agent, binding) = (agent as u32, &self.loaded.binding);
        for command in output.commands() {
            let first = self.args.len();
            let args = (0..command.args.len()).filter_map(|number| binding.argument(&command, number));
            self.args.extend(args.map(|value| WitsValue::of(value, &self.loaded)));
            let op = match command.op {
                Op::Do => WITS_OP_DO,
                Op::Start => WITS_OP_START,
                Op::Update => WITS_OP_UPDATE,
                Op::Cancel => WITS_OP_CANCEL,
            };
            let action = binding.action_number(command.action).map_or(u32::MAX, |number| number as u32);
            let (args, arg_count, ticket) =
                (std::ptr::null(), (self.args.len() - first) as u32, command.ticket.to_bits());
            self.commands.push((WitsCommand { args, arg_count, agent, op, action, ticket }, first..self.args.len()));
        }
        for fault in output.faults() {
            let kind = match fault {
                Fault::DividedByZero { .. } => WITS_FAULT_DIVIDED_BY_ZERO,
                Fault::QueueFull(_) => WITS_FAULT_QUEUE_FULL,
                Fault::Runaway(_) => WITS_FAULT_RUNAWAY,
                Fault::BadDt => WITS_FAULT_BAD_DT,
                Fault::OutOfRoom { .. } => WITS_FAULT_OUT_OF_ROOM,
                _ => WITS_FAULT_OTHER,
            };
            self.faults.push((agent, kind, c_string(&fault.describe(binding.program()))));
        }
    }

    pub fn add_changes(&mut self, agent: usize, moved: &Moved) {
        let lost = moved.lost.iter().map(|id| (WITS_CHANGE_LOST, *id, 0));
        let restarted = moved.restarted.iter().map(|id| (WITS_CHANGE_RESTARTED, *id, 0));
        let cancelled = moved.cancelled.iter().map(|(id, ticket)| (WITS_CHANGE_CANCELLED, *id, ticket.to_bits()));
        for (kind, id, ticket) in lost.chain(restarted).chain(cancelled) {
            self.changes.push(WitsChange { id, name: self.loaded.name(id), agent: agent as u32, kind, ticket });
        }
    }
}

fn count<T>(output: Option<&WitsOutput>, all: fn(&Results) -> &[T]) -> u32 {
    output.and_then(|output| output.results.as_ref()).map_or(0, |results| all(results).len() as u32)
}

fn nth<'a, T>(
    output: Option<&'a WitsOutput>,
    noun: &str,
    index: u32,
    all: fn(&Results) -> &[T],
) -> Attempt<(&'a Results, &'a T)> {
    let found = given(output, "output")?.results.as_ref().and_then(|it| Some((it, all(it).get(index as usize)?)));
    found.ok_or_else(|| Failure::out_of_range(noun, index, count(output, all) as usize))
}

#[unsafe(no_mangle)]
pub extern "C" fn wits_output_new(output: Option<&mut MaybeUninit<*mut WitsOutput>>) -> WitsStatus {
    guarded("wits_output_new", || give(output, "output", || Ok(handle(WitsOutput::default()))))
}

#[unsafe(no_mangle)]
pub extern "C" fn wits_output_free(output: Option<Box<WitsOutput>>) {
    free("wits_output_free", output);
}

/// 0 for null.
#[unsafe(no_mangle)]
pub extern "C" fn wits_output_command_count(output: Option<&WitsOutput>) -> u32 {
    count(output, |results| &results.commands)
}

/// How many of all the ticks that have used it went the slow way, for profiling. 0 for null.
#[unsafe(no_mangle)]
pub extern "C" fn wits_output_full_ticks(output: Option<&WitsOutput>) -> u64 {
    output.map_or(0, |output| output.scratch.full_ticks())
}

/// Carry them out in order.
#[unsafe(no_mangle)]
pub extern "C" fn wits_output_command(
    output: Option<&WitsOutput>,
    index: u32,
    command: Option<&mut MaybeUninit<WitsCommand>>,
) -> WitsStatus {
    guarded("wits_output_command", || {
        let (results, (found, args)) = nth(output, "command", index, |results| &results.commands)?;
        give(command, "command", || Ok(WitsCommand { args: results.args[args.clone()].as_ptr(), ..*found }))
    })
}

/// A copy of one of a command's arguments, for languages that would rather not follow its pointer.
#[unsafe(no_mangle)]
pub extern "C" fn wits_output_argument(
    output: Option<&WitsOutput>,
    index: u32,
    parameter: u32,
    value: Option<&mut MaybeUninit<WitsValue>>,
) -> WitsStatus {
    guarded("wits_output_argument", || {
        let (results, (_, args)) = nth(output, "command", index, |results| &results.commands)?;
        let found = results.args[args.clone()].get(parameter as usize).copied();
        give(value, "value", || found.ok_or_else(|| Failure::out_of_range("argument", parameter, args.len())))
    })
}

/// 0 for null.
#[unsafe(no_mangle)]
pub extern "C" fn wits_output_fault_count(output: Option<&WitsOutput>) -> u32 {
    count(output, |results| &results.faults)
}

#[unsafe(no_mangle)]
pub extern "C" fn wits_output_fault(
    output: Option<&WitsOutput>,
    index: u32,
    fault: Option<&mut MaybeUninit<WitsFault>>,
) -> WitsStatus {
    guarded("wits_output_fault", || {
        let (_, (agent, kind, message)) = nth(output, "fault", index, |results| &results.faults)?;
        give(fault, "fault", || Ok(WitsFault { message: message.as_ptr(), agent: *agent, kind: *kind }))
    })
}

/// 0 for null, and after a move or a restore that kept everything.
#[unsafe(no_mangle)]
pub extern "C" fn wits_output_change_count(output: Option<&WitsOutput>) -> u32 {
    count(output, |results| &results.changes)
}

#[unsafe(no_mangle)]
pub extern "C" fn wits_output_change(
    output: Option<&WitsOutput>,
    index: u32,
    change: Option<&mut MaybeUninit<WitsChange>>,
) -> WitsStatus {
    guarded("wits_output_change", || give(change, "change", || Ok(*nth(output, "change", index, |it| &it.changes)?.1)))
}
