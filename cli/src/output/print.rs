//! Results go to standard output, and messages to standard error. Unlike `println!`, neither panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use crate::failure::Failure;
use std::path::Path;

/// Prints a line and flushes it, since a program at the other end may be waiting for it.
pub fn result(line: impl Display) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    writeln!(out, "{line}").and_then(|()| out.flush()).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::Unread,
        _ => Failure::Input(format!("The results could not be written: {error}.")),
    })
}

pub fn message(line: impl Display) {
    // There is nowhere left to complain if this fails.
    let _ = writeln!(io::stderr(), "{line}");
}

/// Such as "1 error" or "2 errors".
pub fn counted(count: usize, noun: &str) -> String {
    wits_lab::counted(count, noun, &format!("{noun}s"))
}

pub fn warn(file: &Path, remarks: impl IntoIterator<Item: Display>) {
    remarks.into_iter().for_each(|remark| message(format_args!("warning: {}: {remark}", file.display())));
}
