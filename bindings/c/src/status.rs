//! Failures and panics into codes and messages.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use wits_runtime::InputError;

/// How a call went. Later editions may add codes.
pub type WitsStatus = u32;
/// All is well.
pub const WITS_OK: WitsStatus = 0;
/// A null pointer, an index or number out of range, an unknown code, or text that is not UTF-8.
pub const WITS_BAD_ARGUMENT: WitsStatus = 1;
/// Nothing has that name or id.
pub const WITS_NOT_FOUND: WitsStatus = 2;
/// The bytes are not a sound export or saved agent.
pub const WITS_BAD_BYTES: WitsStatus = 3;
/// The export's vocabulary no longer fits the bindings. The message names each change.
pub const WITS_MISMATCH: WitsStatus = 4;
/// The agent refused its input: a wrong type or count, a write to a fact, or another action's ticket.
pub const WITS_MISFIT: WitsStatus = 5;
/// The agent's event queue is full. Its next tick reports this as a fault too.
pub const WITS_QUEUE_FULL: WitsStatus = 6;
/// The buffer is too small. The count has been written.
pub const WITS_NO_ROOM: WitsStatus = 7;
/// The live link's port cannot be had, or the library was built without the link.
pub const WITS_UNAVAILABLE: WitsStatus = 8;
/// A bug in Wits. What the call was changing can still be freed.
pub const WITS_PANIC: WitsStatus = 9;

pub(crate) struct Failure {
    status: WitsStatus,
    pub message: String,
}

pub(crate) type Attempt<T = ()> = Result<T, Failure>;

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

impl Failure {
    #[cold]
    pub fn new(status: WitsStatus, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    pub fn bad_argument(message: impl Display) -> Self {
        Self::new(WITS_BAD_ARGUMENT, message)
    }

    pub fn out_of_range(noun: &str, number: impl Display, count: usize) -> Self {
        Self::bad_argument(format_args!("There is no {noun} {number}: there are {count}, numbered from 0."))
    }

    /// `subject` is what the input was for.
    pub fn refused(subject: impl Display, error: InputError) -> Self {
        let status = if error == InputError::QueueFull { WITS_QUEUE_FULL } else { WITS_MISFIT };
        Self::new(status, format_args!("The input for {subject} was refused: {error}."))
    }
}

/// Runs the body of the exported function with this name.
#[inline]
pub(crate) fn guarded(function: &str, body: impl FnOnce() -> Attempt) -> WitsStatus {
    let Failure { status, message } = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return WITS_OK,
        Ok(Err(failure)) => failure,
        Err(panic) => {
            let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Failure::new(WITS_PANIC, format_args!("Wits has a bug: {}.", cause.unwrap_or("it panicked")))
        }
    };
    // A thread that is ending may already have dropped its slot.
    let _ = LAST_ERROR.try_with(|last| last.replace(c_string(&format!("{function}: {message}"))));
    status
}

/// A zero within the text would end it early, so it is replaced.
pub(crate) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

pub(crate) fn free<T>(function: &str, handle: Option<Box<T>>) {
    guarded(function, || {
        drop(handle);
        Ok(())
    });
}

/// Why this thread's last failed call failed, or empty text. It lasts until another call fails on this thread.
#[unsafe(no_mangle)]
pub extern "C" fn wits_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

#[cfg(test)]
pub(crate) fn last_error() -> String {
    LAST_ERROR.with_borrow(|last| last.to_string_lossy().into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_on_its_own_thread() {
        assert_eq!(guarded("wits_example", || panic!("index {} is out of range", std::hint::black_box(0))), WITS_PANIC);
        assert_eq!(last_error(), "wits_example: Wits has a bug: index 0 is out of range.");
        assert_eq!(std::thread::spawn(last_error).join().unwrap(), "");
    }
}
