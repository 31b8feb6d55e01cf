//! What can go wrong in a tick.

/// Something that went wrong in a tick. The agent is still valid, and carries on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The division gave 0.
    #[cfg_attr(not(feature = "tools"), non_exhaustive)]
    DividedByZero {
        /// The permanent id of the node or arrow that divided.
        item: u64,
    },
    /// An event was lost for want of room.
    QueueFull(Queue),
    /// States or rules kept firing each other, and were stopped.
    Runaway(Cycle),
    /// `dt` was negative or not a number, and counted as 0.
    BadDt,
    /// A planner's search could hold no more states, so the goal was given up though it may have a plan.
    #[cfg_attr(not(feature = "tools"), non_exhaustive)]
    OutOfRoom {
        /// The permanent id of that goal.
        goal: u64,
    },
}

/// One of an agent's event queues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Queue {
    /// Events that the brain raised.
    Raised,
    /// Events that the brain sent itself for later.
    Sent,
    /// Events that the game posted.
    Posted,
}

/// The states or rules of a loop.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cycle {
    items: [u64; Self::MOST],
    length: usize,
    pub(crate) has_more: bool,
}

impl Cycle {
    const MOST: usize = 8;

    /// Their permanent ids in firing order; of a long loop, the first eight.
    pub fn items(&self) -> &[u64] {
        &self.items[..self.length]
    }

    pub(crate) fn add(&mut self, item: u64) {
        if self.items().contains(&item) {
        } else if self.length < Self::MOST {
            self.items[self.length] = item;
            self.length += 1;
        } else {
            self.has_more = true;
        }
    }
}

impl Fault {
    /// Whether reporting both would say nothing new.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Runaway(new), Self::Runaway(old)) => new.items().iter().all(|item| old.items().contains(item)),
            _ => self == other,
        }
    }
}
