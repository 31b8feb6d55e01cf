//! All that the library does with a caller's pointers. Each takes the parameter's name, for its message.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use crate::status::{Attempt, Failure, WITS_NO_ROOM};

#[inline]
pub(crate) fn given<T>(pointer: Option<T>, name: &str) -> Attempt<T> {
    pointer.ok_or_else(|| Failure::bad_argument(format_args!("`{name}` is null.")))
}

/// Writes a result, which is only worked out once there is somewhere to put it.
#[inline]
pub(crate) fn give<T>(place: Option<&mut MaybeUninit<T>>, name: &str, result: impl FnOnce() -> Attempt<T>) -> Attempt {
    given(place, name)?.write(result()?);
    Ok(())
}

/// A handle, for the caller to free.
pub(crate) fn handle<T>(content: T) -> *mut T {
    Box::into_raw(Box::new(content))
}

fn check_array<T>(start: *const T, count: usize, name: &str) -> Attempt {
    given((!start.is_null()).then_some(()), name)?;
    match (start.is_aligned(), std::alloc::Layout::array::<T>(count)) {
        (true, Ok(_)) => Ok(()),
        (false, _) => Err(Failure::bad_argument(format_args!("`{name}` is not aligned."))),
        (_, Err(_)) => Err(Failure::bad_argument(format_args!("`{name}` cannot be {count} long."))),
    }
}

/// # Safety
///
/// `start` is null, or points to `count` items that outlast the result.
#[inline]
pub(crate) unsafe fn array<'a, T>(start: *const T, count: usize, name: &str) -> Attempt<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check_array(start, count, name)?;
    // SAFETY: it is neither null, misaligned nor too long, and the caller vouches for the rest.
    Ok(unsafe { std::slice::from_raw_parts(start, count) })
}

/// # Safety
///
/// `start` is null, or points to bytes that end in a zero and outlast the result.
pub(crate) unsafe fn text<'a>(start: *const c_char, name: &str) -> Attempt<&'a str> {
    check_array(start, 1, name)?;
    // SAFETY: it is not null, and the caller vouches for the rest.
    let text = unsafe { CStr::from_ptr(start) };
    text.to_str().map_err(|_| Failure::bad_argument(format_args!("`{name}` is not UTF-8.")))
}

/// Writes how many items there are, and copies them if there is a buffer.
///
/// # Safety
///
/// `buffer` is null, or has room for `capacity` items.
pub(crate) unsafe fn fill<T: Copy>(
    items: &[T],
    buffer: *mut T,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Attempt {
    given(count, "count")?.write(items.len());
    if buffer.is_null() || items.is_empty() {
        return Ok(());
    }
    check_array(buffer, capacity, "buffer")?;
    if capacity < items.len() {
        let message = format!("The buffer has room for {capacity}, and needs room for {}.", items.len());
        return Err(Failure::new(WITS_NO_ROOM, message));
    }
    // SAFETY: there is room, and the items are the library's own, so they do not overlap it.
    unsafe { buffer.copy_from_nonoverlapping(items.as_ptr(), items.len()) };
    Ok(())
}
