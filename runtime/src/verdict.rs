/// What a tick made of an arrow, a question, a branch, a condition or a rule. Times are in seconds, and each `u64` is a
/// permanent id.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
#[cfg_attr(not(feature = "inspect"), expect(dead_code, reason = "only an explanation looks for rivals"))]
pub enum Verdict {
    /// The arrow is open, or the condition is true.
    Holds,
    /// The condition is false.
    Fails,
    /// The arrow's event is not being handled.
    NoEvent,
    /// It has fired, and may not again in this stay, tick or match.
    Spent,
    /// The arrow's cooldown has this long to run.
    Cooling { left: f32 },
    /// The arrow's condition has held for less time than it needs to.
    Holding { held: f32, needs: f32 },
    /// The arrow's source is not yet old enough.
    Early { age: f32, needs: f32 },
    /// The activity has not ended in the way that the arrow waits for; or the rule's last firing is still under way.
    Unfinished,
    /// It has to wait for the committed activity of this state, leaf or rule.
    Committed(u64),
    /// It could have gone ahead, but this arrow or rule came first.
    Outranked(u64),
    /// The question or chance node leads on by this branch.
    Answered(u64),
    /// The branch is for numbers under this.
    Bound(f32),
    /// The arrow or branch went into a draw with this weight.
    Weight(f32),
    /// The chance node drew this, from 0 up to 1. Its weights share that range, in order.
    Drew(f32),
    /// Its graph will not decide again for this long; or ever, if it decides once.
    NotDue { left: Option<f32> },
}
