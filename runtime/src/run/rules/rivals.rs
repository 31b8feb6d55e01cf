//! Finding the best of the rules that could fire.

use super::{Tick, Turn};
use crate::account::Verdict;
use crate::format::rules::Filter;

impl<'a> Tick<'a> {
    /// The best on the agenda among those that `may_fire`, where no score counts.
    #[inline]
    pub(super) fn best(
        &mut self,
        turn: &Turn<'a>,
        incumbent: Option<usize>,
        mut may_fire: impl FnMut(&mut Self, usize) -> bool,
    ) -> Option<usize> {
        if !turn.rules.filters.is_empty() {
            self.gather(turn, may_fire);
            return self.sift(turn, incumbent);
        }
        let mut among = 0..turn.rules.rules.len();
        loop {
            let rank = turn.agenda().take_first(self.block, &mut among)?;
            if may_fire(self, rank) {
                return Some(rank);
            }
        }
    }

    /// Makes the rivals those on the agenda that `may_fire`.
    pub(super) fn gather(&mut self, turn: &Turn<'a>, mut may_fire: impl FnMut(&mut Self, usize) -> bool) {
        self.out.scratch.rules.rivals.clear();
        let mut among = 0..turn.rules.rules.len();
        while let Some(rank) = turn.agenda().take_first(self.block, &mut among) {
            if may_fire(self, rank) {
                self.out.scratch.rules.rivals.push(rank);
            }
        }
    }

    /// Puts the rivals through each filter, and gives the first that is left. `incumbent` is the rule whose activity is
    /// under way: chance does not unseat it.
    pub(super) fn sift(&mut self, turn: &Turn<'a>, incumbent: Option<usize>) -> Option<usize> {
        let (layout, at) = (&turn.rules.layout, turn.frame.at);
        let mut rivals = core::mem::take(&mut self.out.scratch.rules.rivals);
        for (position, filter) in turn.rules.filters.iter().enumerate() {
            if rivals.len() < 2 {
                break;
            }
            let lucky = (*filter == Filter::Random).then(|| {
                let drawn = || rivals[((self.draw() * rivals.len() as f32) as usize).min(rivals.len() - 1)];
                incumbent.filter(|incumbent| rivals.contains(incumbent)).unwrap_or_else(drawn)
            });
            let merit = |tick: &Self, rank: usize| -> i64 {
                let age = |moments: usize| tick.block[at + moments].wrapping_sub(tick.block[at + moments + 1 + rank]);
                match filter {
                    Filter::Standing(numbers) => numbers[rank].into(),
                    Filter::Newest => -i64::from(layout.moments.map_or(0, age)),
                    Filter::NotLast => layout.shunned.is_none_or(|it| tick.block[at + it] != rank as u32 + 1).into(),
                    Filter::Random => (lucky == Some(rank)).into(),
                }
            };
            let best = rivals.iter().map(|rank| merit(self, *rank)).max();
            rivals.retain(|rank| {
                let stays = Some(merit(self, *rank)) == best;
                if !stays && turn.rules.mode.has_floor() {
                    let id = turn.rules.nodes[turn.rules.rules[*rank].node].id;
                    self.judge(turn.frame, id, Verdict::Filtered(position), None);
                }
                stays
            });
        }
        self.out.scratch.rules.rivals = rivals;
        self.out.scratch.rules.rivals.first().copied()
    }

    /// From now on, the rule that fired last is the one to pass over.
    #[inline]
    pub(super) fn shun_last(&mut self, turn: &Turn) {
        if let Some((last, shunned)) = turn.rules.layout.last.zip(turn.rules.layout.shunned) {
            self.block[turn.frame.at + shunned] = self.block[turn.frame.at + last];
        }
    }

    /// A rule that has taken the floor all the same must not lose it for having had it before.
    pub(super) fn forgive(&mut self, turn: &Turn, rank: usize) {
        let shunned = turn.rules.layout.shunned.map(|at| turn.frame.at + at);
        if let Some(at) = shunned.filter(|at| self.block[*at] == rank as u32 + 1) {
            self.block[at] = 0;
        }
    }
}
