//! An arrow's trigger and condition as one line, which is drawn on it and can be typed over.

use super::{Arrow, Trigger};
use crate::base::Code;
use crate::syntax::{split_at_word, split_range, strip_word};

impl Arrow {
    /// Such as `on noise if calm`, `after 2 s to 4 s`, `done` or `not sees_enemy for 3 s`.
    pub fn label(&self) -> String {
        let condition = self.condition.trim();
        let head = match &self.trigger {
            Trigger::When { hold_for, .. } => {
                let condition = if condition.is_empty() { "always" } else { condition };
                return join(condition, "for", hold_for);
            }
            Trigger::On(events) => format!("on {}", events.trim()),
            Trigger::After { delay, at_most } => join(&format!("after {}", delay.trim()), "to", at_most),
            Trigger::Done => "done".to_owned(),
            Trigger::Failed => "failed".to_owned(),
            Trigger::Chance { weight } if weight.trim().is_empty() => "1".to_owned(),
            Trigger::Chance { weight } => weight.trim().to_owned(),
        };
        join(&head, "if", condition)
    }

    /// Takes the trigger and the condition from a typed label. Any text is accepted: what is wrong with it shows as
    /// problems.
    pub fn set_label(&mut self, label: &str) {
        let label = label.trim();
        let (head, condition) = split_at_word(label, "if").unwrap_or((label, ""));
        self.condition = condition.to_owned();
        self.trigger = if let Trigger::Chance { .. } = self.trigger {
            Trigger::Chance { weight: head.trim_end_matches('%').trim().to_owned() }
        } else if let Some(events) = strip_word(head, "on") {
            Trigger::On(events.to_owned())
        } else if let Some(delay) = strip_word(head, "after") {
            let (delay, at_most) = split_range(delay);
            Trigger::After { delay, at_most }
        } else if head == "done" {
            Trigger::Done
        } else if head == "failed" {
            Trigger::Failed
        } else {
            let label = strip_word(label, "when").or_else(|| strip_word(label, "if")).unwrap_or(label);
            let (condition, hold_for) = split_at_word(label, "for").unwrap_or((label, ""));
            self.condition = if condition == "always" { Code::new() } else { condition.to_owned() };
            let repeat = matches!(self.trigger, Trigger::When { repeat: true, .. });
            Trigger::When { hold_for: hold_for.to_owned(), repeat }
        };
    }
}

fn join(head: &str, word: &str, tail: &str) -> String {
    match tail.trim() {
        "" => head.to_owned(),
        tail => format!("{head} {word} {tail}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Order;

    fn typed(label: &str) -> Arrow {
        let mut arrow = Arrow::new(Order::default(), None, Vec::new());
        arrow.set_label(label);
        arrow
    }

    #[test]
    fn a_label_reads_back_as_typed() {
        for label in [
            "always",
            "a and b",
            "not seen for 3 s",
            "on hit, noise if calm",
            "after 2 s to 4 s if x",
            "done",
            "failed",
        ] {
            assert_eq!(typed(label).label(), label);
        }
    }

    #[test]
    fn shorthands_mean_their_long_forms() {
        assert_eq!(typed("after 2-4 s").label(), "after 2 s to 4 s");
        assert_eq!(typed("after 200 to 400 ms").label(), "after 200 ms to 400 ms");
        assert_eq!(
            typed("after patience - 1").trigger,
            Trigger::After { delay: "patience - 1".into(), at_most: "".into() }
        );
        assert_eq!(typed("when ready(slam)").condition, "ready(slam)");
    }

    #[test]
    fn a_name_that_begins_like_a_trigger_is_a_condition() {
        for label in ["on_ground", "done_eating", "`on fire`", "afterglow > 1"] {
            assert_eq!((typed(label).trigger, typed(label).condition.as_str()), (Trigger::default(), label));
        }
    }
}
