//! A run as a test keeps it.

use wits_model::testing::{Act, Move, Take};

use crate::{Recording, SECOND};

/// Of a drag while paused only the end is kept, and the keys are let go at the last.
pub fn take_of(run: &Recording) -> Take {
    let (take, length, mut moves) = (run.take(), run.length(), Vec::<Move>::new());
    for new in take.moves {
        moves.pop_if(|old| {
            old.tick == new.tick
                && match (&old.act, &new.act) {
                    (Act::Put { body: a, .. }, Act::Put { body: b, .. }) => a == b,
                    (Act::Hold { agent: a, sense: s, .. }, Act::Hold { agent: b, sense: t, .. }) => (a, s) == (b, t),
                    _ => false,
                }
        });
        moves.push(new);
    }
    let still = Act::Steer { walk: Default::default(), sneak: false, shoot: false };
    if moves.iter().rfind(|it| matches!(it.act, Act::Steer { .. })).is_some_and(|it| it.act != still) {
        moves.push(Move { tick: length, act: still });
    }
    let unguarded = Act::Block { line: None };
    if moves.iter().rfind(|it| matches!(it.act, Act::Block { .. })).is_some_and(|it| it.act != unguarded) {
        moves.push(Move { tick: length, act: unguarded });
    }
    Take { moves, seconds: length.div_ceil(SECOND) as f32, ..take }
}
