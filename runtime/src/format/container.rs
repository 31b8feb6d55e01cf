//! The sections of an export. Each is a tag byte, a 32-bit length, and
//! [postcard](https://postcard.jamesmunns.com/wire-format) data.

use alloc::vec::Vec;

use serde::Deserialize;

use super::hash::{hash, hash_on};
use super::{Envelope, Labels, Logic};
use crate::LoadError;

const ENVELOPE: Envelope = Envelope { magic: b"WITSB\0", version: 1 };

/// How every export begins.
#[cfg(feature = "tools")]
pub const ENCODED_START: &[u8] = ENVELOPE.magic;

pub const LOGIC: u8 = 1;
pub const VARIANTS: u8 = 2;
pub const LEARNERS: u8 = 3;
/// A reader that does not know a section with this bit in its tag can do without it.
const METADATA: u8 = 0x80;
pub const LABELS: u8 = METADATA | 1;

/// The bytes of an export.
#[cfg(feature = "tools")]
pub fn encode(logic: &Logic, labels: Option<&Labels>) -> Vec<u8> {
    fn section(body: &mut Vec<u8>, tag: u8, content: &impl serde::Serialize) {
        let bytes = postcard::to_allocvec(content).expect("the format's types all have an encoding");
        body.push(tag);
        body.extend((bytes.len() as u32).to_le_bytes());
        body.extend(bytes);
    }
    let mut body = Vec::new();
    section(&mut body, LOGIC, logic);
    if !logic.variants.is_empty() {
        section(&mut body, VARIANTS, &logic.variants);
    }
    if !logic.learners.is_empty() {
        section(&mut body, LEARNERS, &logic.learners);
    }
    if let Some(labels) = labels {
        section(&mut body, LABELS, labels);
    }
    ENVELOPE.seal(&body)
}

/// The bytes that one of the format's types takes in a section.
#[cfg(feature = "tools")]
pub fn encoded_size(content: &impl serde::Serialize) -> usize {
    postcard::serialize_with_flavor(content, postcard::ser_flavors::Size::default()).unwrap_or_default()
}

/// The tag and the content of each section.
pub fn sections(bytes: &[u8]) -> Result<Vec<(u8, &[u8])>, LoadError> {
    let (mut rest, mut sections) = (ENVELOPE.open(bytes)?, Vec::new());
    while !rest.is_empty() {
        let overrun = || LoadError::invalid("a section runs past the end of the file");
        let (&[tag, length @ ..], after) = rest.split_first_chunk::<5>().ok_or_else(overrun)?;
        let (content, after) = after.split_at_checked(u32::from_le_bytes(length) as usize).ok_or_else(overrun)?;
        sections.push((tag, content));
        rest = after;
    }
    Ok(sections)
}

pub fn decode(bytes: &[u8]) -> Result<(Logic, Option<Labels>), LoadError> {
    let (mut logic, mut labels) = (None, None);
    for (tag, content) in sections(bytes)? {
        match (tag, &mut logic) {
            (LOGIC, None) => logic = Some(Logic { fingerprint: hash(content), ..whole(content)? }),
            (VARIANTS, Some(logic)) if logic.variants.is_empty() => {
                (logic.variants, logic.fingerprint) = (whole(content)?, hash_on(logic.fingerprint, content));
            }
            (LEARNERS, Some(logic)) if logic.learners.is_empty() => {
                (logic.learners, logic.fingerprint) = (whole(content)?, hash_on(logic.fingerprint, content));
            }
            (LABELS, _) => labels = Some(whole(content)?),
            _ if tag & METADATA != 0 => {}
            _ => return Err(LoadError::UnknownLogic),
        }
    }
    Ok((logic.ok_or(LoadError::invalid("it holds no logic"))?, labels))
}

fn whole<'a, T: Deserialize<'a>>(content: &'a [u8]) -> Result<T, LoadError> {
    match postcard::take_from_bytes(content) {
        Ok((decoded, [])) => Ok(decoded),
        _ => Err(LoadError::UnknownLogic),
    }
}
