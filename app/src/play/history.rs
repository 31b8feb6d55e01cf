//! What one agent has done lately.

use std::collections::VecDeque;

use foldhash::{HashMap, HashSet};
use wits_model::Id;
use wits_runtime::Op;
use wits_sandbox::What;

/// The lines kept for each agent.
const LINES: usize = 1000;

#[derive(Default)]
pub struct History {
    /// Oldest first.
    pub lines: VecDeque<Line>,
    /// The last tick at which each arrow was taken or rule fired.
    pub taken: HashMap<Id, u64>,
    pub firings: HashMap<Id, u32>,
    pub suspended: HashSet<Id>,
    /// The places in `lines` of all that happened in the latest tick and the one before, which may happen again.
    recent: Vec<usize>,
}

/// Something that happened once, or in every tick from `first` to `last`.
pub struct Line {
    pub first: u64,
    pub last: u64,
    pub what: What,
}

impl History {
    pub fn add(&mut self, tick: u64, what: What) {
        if let What::Took(item) | What::Fired(item) = what {
            self.taken.insert(item, tick);
        }
        match what {
            What::Suspended(state) => _ = self.suspended.insert(state),
            What::Resumed(state) | What::Entered(state) => _ = self.suspended.remove(&state),
            _ => {}
        }
        if let What::Fired(rule) = what {
            let firings = self.firings.entry(rule).or_default();
            *firings = firings.saturating_add(1);
        }
        self.recent.retain(|place| self.lines[*place].last + 1 >= tick);
        let goes_on =
            |place: &&usize| self.lines[**place].last + 1 == tick && repeats(&self.lines[**place].what, &what);
        if let Some(place) = self.recent.iter().find(goes_on) {
            self.lines[*place] = Line { first: self.lines[*place].first, last: tick, what };
            return;
        }
        if self.lines.len() == LINES {
            self.lines.pop_front();
            self.recent = self.recent.iter().filter_map(|place| place.checked_sub(1)).collect();
        }
        self.recent.push(self.lines.len());
        self.lines.push_back(Line { first: tick, last: tick, what });
    }
}

fn repeats(earlier: &What, now: &What) -> bool {
    let updated =
        |what: &What| if let What::Command { op: Op::Update, action, .. } = what { Some(*action) } else { None };
    earlier == now || updated(now).is_some_and(|action| updated(earlier) == Some(action))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_happens_in_every_tick_takes_one_line() {
        let (rule, state) = (Id::from_bits(1), Id::from_bits(2));
        let mut history = History::default();
        for tick in (1..=50).chain([60]) {
            history.add(tick, What::Fired(rule));
            if tick % 20 == 0 {
                history.add(tick, What::Entered(state));
            }
        }
        let spans: Vec<_> = history.lines.iter().map(|line| (line.first, line.last)).collect();
        assert_eq!(spans, [(1, 50), (20, 20), (40, 40), (60, 60), (60, 60)]);
        assert_eq!(history.firings[&rule], 51);
    }

    #[test]
    fn the_oldest_lines_give_way() {
        let mut history = History::default();
        (0..3 * LINES as u64).for_each(|tick| history.add(tick, What::Entered(Id::from_bits(tick))));
        assert_eq!((history.lines.len(), history.lines[0].first), (LINES, 2 * LINES as u64));
    }
}
