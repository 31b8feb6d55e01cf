//! What a planner's searches can take for granted, and where things are in its frame.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::ops::Range;

use crate::format::{Expression, Id, Place};

#[derive(Debug, Default)]
pub struct PlannerLayout {
    /// Every way to use an operator, in order of operator and then of option.
    pub(crate) moves: Vec<Move>,
    pub(crate) operators: Vec<Usage>,
    pub(crate) aims: Vec<Aim>,
    /// What an imagined state is made of.
    pub(crate) cells: Vec<Cell>,
    /// The words that the cells are packed into.
    pub(crate) width: usize,
    /// All that imagining writes to: the place of each cell, then each memory that only holds an option for a moment.
    pub(crate) touched: Vec<Place>,
    pub(crate) signs: Signs,
    pub(crate) has_opponent: bool,
    /// How many states fit into the most work that a tick may do.
    pub(crate) most_states: usize,
    /// How many clauses all the operators have.
    pub(crate) clauses: usize,
    // The rest are offsets in the frame.
    /// For each move, when it may be used again after a failure.
    pub(crate) reopens: Option<usize>,
    /// See [`Word`].
    pub(crate) words: usize,
    /// The running operator's position plus one, or 0.
    pub(crate) running: usize,
    /// One frame serves every operator in turn.
    pub(crate) activity: usize,
    /// A hash of all that mattered when the last searches began.
    pub(crate) signature: usize,
    /// The goals that were found to have no plan.
    pub(crate) hopeless: usize,
    /// Those of them whose search ran out of room.
    pub(crate) cramped: usize,
    /// The move of each step of the plan, in half a word.
    pub(crate) steps: usize,
    pub(crate) costs: usize,
    pub(crate) most_steps: usize,
    /// For each move, its score and its cost when a look ahead last weighed it.
    pub(crate) scores: usize,
    /// How many states A* can hold.
    pub(crate) room: usize,
    /// The states of a search.
    pub(crate) search: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub operator: usize,
    /// The option's position and id.
    pub option: Option<(u32, Id)>,
}

/// What has been worked out about one operator.
#[derive(Debug, Default)]
pub(crate) struct Usage {
    pub moves: Range<usize>,
    pub needs: Vec<Clause>,
    /// The position of its first clause among those of all the operators.
    pub first_clause: usize,
    /// The operators that it supplies, each with the position of the clause among all.
    pub serves: Vec<(usize, usize)>,
    /// The position in `touched` of its `each` memory.
    pub each: Option<usize>,
    /// The cells that it may change.
    pub writes: Vec<usize>,
    /// For each of its effects, whether that is worth imagining.
    pub matters: Vec<bool>,
    /// Whether its cost is the same in every imagined state.
    pub has_steady_cost: bool,
}

#[derive(Debug)]
pub(crate) struct Clause {
    /// Where it is among the parts of its condition.
    pub parts: Range<usize>,
    /// The operators that might make it true.
    pub suppliers: Vec<usize>,
}

#[derive(Debug)]
pub(crate) struct Aim {
    pub clauses: Vec<Clause>,
    pub gauges: Vec<Option<Gauge>>,
    /// The operators worth trying, in order.
    pub useful: Vec<usize>,
}

/// Of a clause such as `gold >= 7`, whose number is only ever changed by fixed amounts.
#[derive(Debug)]
pub(crate) struct Gauge {
    /// The most that each of the clause's suppliers moves it.
    pub strides: Vec<f32>,
}

/// Where one value lies in a packed state.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub word: usize,
    pub shift: u32,
    pub mask: u32,
}

/// What a search depends on besides the state that it starts from.
#[derive(Debug, Default)]
pub(crate) struct Signs {
    /// The largest pieces of code that read nothing imagined.
    pub pieces: Vec<Expression>,
    /// The lists whose records are compared with something imagined.
    pub lists: BTreeSet<usize>,
}

/// Those that name something hold its position plus one, or 0 for none.
#[derive(Clone, Copy)]
pub(crate) enum Word {
    /// The move that is running.
    Move,
    /// The goal that is pursued.
    Goal,
    /// How many steps the plan has. With none, there is no plan.
    Length,
    /// The step that is running, or is next.
    Current,
    /// The goal for which a search is under way. A look ahead that is under way names the first.
    Sought,
    /// How many states the search has looked at.
    Looked,
    /// How many it holds.
    Stored,
    /// How many of those it has yet to look at.
    Open,
    /// The best first move that a look ahead has found so far.
    Choice,
    /// How often a look ahead has started again because the world changed.
    Restarts,
    /// Set when there was nothing to do at the last look.
    Idle,
}

impl Word {
    pub const COUNT: usize = Self::Idle as usize + 1;
}

impl PlannerLayout {
    /// The words before the packed values in each state that A* holds, and in each level of a look ahead.
    pub(crate) const RECORD_WORDS: usize = 5;
    pub(crate) const LEVEL_WORDS: usize = 8;

    /// Each state has a record, and half a word in each of the heap and the hash table.
    pub(crate) fn arena_words(&self, room: usize) -> usize {
        room * (Self::RECORD_WORDS + self.width) + 2 * room.div_ceil(2)
    }
}
