//! Reading one file, within the size limit and in any encoding that an editor may have left it in.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::UTF_8;
use wits_model::limits::FILE_BYTES;
use wits_model::{Project, saved};

use crate::{Cause, FileError};

/// Only what the file itself holds.
pub fn open_alone(path: &Path) -> Result<Project, FileError> {
    parse(&read(path)?).map_err(|cause| cause.at(path))
}

/// The bytes of any file within the size limit.
pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    // A pipe has no length to ask for, so the limit is on what is read.
    let result = File::open(path).and_then(|file| file.take(FILE_BYTES + 1).read_to_end(&mut bytes));
    match result.map_err(|error| Cause::reading(error).at(path))? {
        length if length as u64 > FILE_BYTES => Err(Cause::TooLarge.at(path)),
        _ => Ok(bytes),
    }
}

/// The project in the bytes of a file: UTF-8, or UTF-16 with a byte-order mark.
pub fn parse(bytes: &[u8]) -> Result<Project, Cause> {
    decoded(bytes, saved::read)
}

pub(crate) fn decoded<T>(bytes: &[u8], read: fn(&str) -> Result<T, saved::ReadError>) -> Result<T, Cause> {
    let (text, _, malformed) = UTF_8.decode(bytes);
    if !text.trim_start().starts_with('{') && text.contains('\0') {
        return Err(Cause::Binary);
    }
    // A file that is cut off inside a character is better described by the reader.
    let content = read(&text)?;
    match text.lines().position(|line| malformed && line.contains(char::REPLACEMENT_CHARACTER)) {
        Some(index) => Err(Cause::Encoding { line: index + 1 }),
        None => Ok(content),
    }
}
