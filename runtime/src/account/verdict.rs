//! What a tick made of something that it weighed up.

/// What a tick made of an arrow, a question, a branch, a condition or a rule. Times are in seconds, and each `u64` is a
/// permanent id.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
#[cfg_attr(
    not(all(feature = "inspect", feature = "tools")),
    allow(dead_code, reason = "only an explanation looks for rivals")
)]
pub enum Verdict {
    /// The arrow is open, or the condition is true.
    Holds,
    /// The condition is false.
    Fails,
    /// The arrow's event is not being handled.
    NoEvent,
    /// It has fired, and may not again in this stay, tick or match.
    Spent,
    /// The cooldown of the arrow or rule has this long to run.
    Cooling { left: f32 },
    /// The arrow's condition, or the rule's inputs, have held for less time than they need to.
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
    /// The rule matched, but the filter at this position among its graph's kept others.
    Filtered(usize),
    /// The vote, the rule's score or the fuzzy node came to this. For a fuzzy output, it is the centroid. For a
    /// neuron it is what it passes on, and for a net's output its sum.
    Degree(f32),
    /// The rule's score is not above its blend's threshold.
    TooLow,
    /// The branch is for numbers under this; or it is the bonus or the threshold of the rule graph.
    Bound(f32),
    /// The arrow or branch went into a draw, or the wire's vote into a score, with this weight.
    Weight(f32),
    /// Rewards have made this factor of the arrow's or branch's set weight. The weight that follows includes it.
    Learned(f32),
    /// The chance node drew this, from 0 up to 1. Its weights share that range, in order.
    Drew(f32),
    /// Its graph will not decide again for this long; or ever, if it decides once.
    NotDue { left: Option<f32> },
    /// The task ended this way. A condition [holds](Self::Holds) or [fails](Self::Fails) instead.
    Ended(crate::Outcome),
    /// The timeout's time is up.
    TimedOut,
    /// The task is under way.
    Running,
    /// The task was under way, and was given up because of this other task, or because its graph stopped.
    Abandoned(u64),
}
