//! The envelope of an export: a header, then sections.
//!
//! The header is the magic, a 16-bit version, the file's length and a CRC-32 of all after the header. A section is a
//! tag byte, a length, and [postcard](https://postcard.jamesmunns.com/wire-format) data. Numbers are little-endian,
//! and lengths have 32 bits.

use serde::Deserialize;

use super::{Labels, Logic};
use crate::LoadError;
use crate::load::limits;

const MAGIC: &[u8; 6] = b"WITSB\0";
const VERSION: u16 = 1;
const HEADER: usize = 16;

const LOGIC: u8 = 1;
/// A reader that does not know a section with this bit in its tag can do without it.
const METADATA: u8 = 0x80;
const LABELS: u8 = METADATA | 1;

/// The bytes of an export.
#[cfg(feature = "compiler")]
pub fn encode(logic: &Logic, labels: Option<&Labels>) -> alloc::vec::Vec<u8> {
    fn section(body: &mut alloc::vec::Vec<u8>, tag: u8, content: &impl serde::Serialize) {
        let bytes = postcard::to_allocvec(content).expect("the format's types all have an encoding");
        body.push(tag);
        body.extend((bytes.len() as u32).to_le_bytes());
        body.extend(bytes);
    }
    let mut body = alloc::vec::Vec::new();
    section(&mut body, LOGIC, logic);
    if let Some(labels) = labels {
        section(&mut body, LABELS, labels);
    }
    let length = ((HEADER + body.len()) as u32).to_le_bytes();
    [MAGIC, &VERSION.to_le_bytes()[..], &length, &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

pub(crate) fn decode(bytes: &[u8]) -> Result<(Logic, Option<Labels>), LoadError> {
    let mut rest = body(bytes)?;
    let (mut logic, mut labels) = (None, None);
    while !rest.is_empty() {
        let overrun = || LoadError::invalid("a section runs past the end of the file");
        let (&[tag, length @ ..], after) = rest.split_first_chunk::<5>().ok_or_else(overrun)?;
        let (content, after) = after.split_at_checked(u32::from_le_bytes(length) as usize).ok_or_else(overrun)?;
        match tag {
            LOGIC if logic.is_none() => logic = Some(whole(content)?),
            LABELS => labels = Some(whole(content)?),
            _ if tag & METADATA != 0 => {}
            _ => return Err(LoadError::UnknownLogic),
        }
        rest = after;
    }
    Ok((logic.ok_or(LoadError::invalid("it holds no logic"))?, labels))
}

/// What follows a sound header.
fn body(bytes: &[u8]) -> Result<&[u8], LoadError> {
    limits::FILE_BYTES.check(bytes.len())?;
    if bytes.is_empty() {
        return Err(LoadError::Empty);
    }
    if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
        return Err(LoadError::NotAnExport);
    }
    let cut_off = |expected| LoadError::CutOff { found: bytes.len(), expected };
    let (header, body) = bytes.split_first_chunk::<HEADER>().ok_or(cut_off(HEADER))?;
    let word = |at: usize| u32::from_le_bytes([header[at], header[at + 1], header[at + 2], header[at + 3]]);
    let (version, length) = (u16::from_le_bytes([header[6], header[7]]), word(8) as usize);
    let is_whole = crc32fast::hash(body) == word(12);
    if version > VERSION {
        Err(LoadError::Newer { found: version, known: VERSION })
    } else if bytes.len() < length && !is_whole {
        Err(cut_off(length))
    } else if version != VERSION || bytes.len() != length || !is_whole {
        Err(LoadError::Damaged)
    } else {
        Ok(body)
    }
}

fn whole<'a, T: Deserialize<'a>>(content: &'a [u8]) -> Result<T, LoadError> {
    match postcard::take_from_bytes(content) {
        Ok((decoded, [])) => Ok(decoded),
        _ => Err(LoadError::UnknownLogic),
    }
}
