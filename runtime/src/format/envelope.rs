//! The header of an export or a saved agent: the magic, a 16-bit version, the file's length and a CRC-32 of all after
//! the header. Numbers are little-endian.

use alloc::vec::Vec;

use super::limits;
use crate::LoadError;

const HEADER: usize = 16;

pub(crate) struct Envelope {
    pub magic: &'static [u8; 6],
    pub version: u16,
}

impl Envelope {
    pub fn seal(&self, body: &[u8]) -> Vec<u8> {
        let length = ((HEADER + body.len()) as u32).to_le_bytes();
        [self.magic, &self.version.to_le_bytes()[..], &length, &crc32fast::hash(body).to_le_bytes(), body].concat()
    }

    /// What follows a sound header.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<&'a [u8], LoadError> {
        limits::FILE_BYTES.check(bytes.len())?;
        if bytes.is_empty() {
            return Err(LoadError::Empty);
        }
        if !bytes.starts_with(self.magic) && !self.magic.starts_with(bytes) {
            return Err(LoadError::NotAnExport);
        }
        let cut_off = |expected| LoadError::CutOff { found: bytes.len(), expected };
        let (header, body) = bytes.split_first_chunk::<HEADER>().ok_or(cut_off(HEADER))?;
        let word = |at: usize| u32::from_le_bytes([header[at], header[at + 1], header[at + 2], header[at + 3]]);
        let (version, length) = (u16::from_le_bytes([header[6], header[7]]), word(8) as usize);
        let is_whole = crc32fast::hash(body) == word(12);
        if version > self.version {
            Err(LoadError::Newer { found: version, known: self.version })
        } else if bytes.len() < length && !is_whole {
            Err(cut_off(length))
        } else if version != self.version || bytes.len() != length || !is_whole {
            Err(LoadError::Damaged)
        } else {
            Ok(body)
        }
    }
}
