//! A range of seeds, as it is typed and shown.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// From the first up to, and not including, the second. So `0..500` and `500..1000` share none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seeds {
    pub from: u32,
    pub to: u32,
}

impl Seeds {
    pub fn first(count: u32) -> Self {
        Self { from: 0, to: count }
    }

    pub fn count(self) -> usize {
        self.to.saturating_sub(self.from) as usize
    }
}

impl fmt::Display for Seeds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.from, self.to)
    }
}

impl FromStr for Seeds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || {
            let (from, to) = text.split_once("..")?;
            let to = match to.strip_prefix('=') {
                Some(last) => last.trim().parse::<u32>().ok()?.checked_add(1)?,
                None => to.trim().parse().ok()?,
            };
            Some(Self { from: from.trim().parse().ok()?, to })
        };
        match read() {
            Some(seeds) if seeds.count() > 0 => Ok(seeds),
            Some(_) => Err("it holds no seed. A..B ends before B, so 7..8 is the seed 7".to_owned()),
            None => Err(format!("give two whole numbers from 0 to {}, such as 0..500", u32::MAX)),
        }
    }
}
