//! Permanent ids.

use std::fmt;
use std::str::FromStr;

/// The permanent identity of anything in a project: 48 random bits, so that branches add things without clashing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u64);

impl Id {
    const MASK: u64 = (1 << 48) - 1;

    pub fn fresh() -> Self {
        Self::from_bits(fastrand::u64(..))
    }

    /// An id that these bytes always give, by FNV-1a.
    pub fn derived(bytes: &[u8]) -> Self {
        let hash = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
        Self::from_bits(bytes.iter().fold(0xcbf2_9ce4_8422_2325, hash) >> 8)
    }

    /// Makes this thread's fresh ids repeatable, for importers and tests.
    pub fn seed(seed: u64) {
        fastrand::seed(seed);
    }

    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::MASK)
    }

    pub const fn to_bits(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Id {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let well_formed = text.len() == 12 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let bits = u64::from_str_radix(text, 16).ok().filter(|_| well_formed);
        bits.map(Self).ok_or_else(|| format!("\"{text}\" is not an id, which has 12 hexadecimal digits"))
    }
}
