//! Tables that make the commonest ticks nearly free, for a brain whose root is a machine.
//!
//! Each innermost state outside parallel ones has its arrows and its ancestors' laid end to end, in the order that they
//! are tried, and cut into rows. A row makes a few comparisons with no branch, and looks their results up: nothing
//! happens, this arrow is taken, this one has to be tried, or a full tick is needed. An agent that is
//! at rest keeps its first row in its status word.

mod condition;
mod hop;

use alloc::vec::Vec;

use self::condition::{AgeTest, Condition, Reader, Tests, WORD_TESTS, WordTest};
pub(crate) use self::hop::Hop;
use super::Plan;
use crate::block::{Block, FOREVER, Time, Words};
use crate::format::Body;
use crate::format::machine::{Arrow, Kind, Machine, Trigger};
use crate::load::{Header, Storage};

/// Set in the status word of an agent that rests only until some time.
const HAS_DEADLINE: u32 = 1 << 7;
/// Set in that of an agent which has the first op of a routine where its row would be.
const HAS_ROUTINE: u32 = 1 << 6;
const ROW_SHIFT: u32 = 8;
/// These bound the time and memory that any file can ask for. States past them have no shortcut.
const MOST_ARROWS: usize = 64;
const MOST_WORK: usize = 1 << 17;
/// A watcher loads a program after every edit, and runs few agents of a large one.
const MOST_WATCHERS_WORK: usize = 1 << 9;
/// The row of an agent that is not at rest.
const AWAKE: usize = 0;

#[derive(Default)]
pub(crate) struct Shortcuts {
    rows: Vec<Row>,
    /// For each row.
    tails: Vec<Tail>,
    exits: Vec<Exit>,
    /// For each state.
    first_rows: Vec<usize>,
}

/// All that a quiet tick reads, in two cache lines.
#[repr(align(64))]
struct Row {
    words: [WordTest; WORD_TESTS],
    age: AgeTest,
    /// For each combination of the tests' results.
    ways: [Way; Tests::OUTCOMES],
}

#[derive(Clone, Copy)]
struct Tail {
    first_exit: u32,
    is_last: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Way {
    Stay,
    /// None of this row's arrows is open, and the state has more.
    Onward,
    Take(u8),
    /// The row's tests cannot tell whether this arrow, its last, is open.
    Try(u8),
    InFull,
}

pub(crate) struct Exit {
    pub source: usize,
    pub arrow: usize,
    /// None if only a full tick can take it.
    pub hop: Option<Hop>,
}

/// Makes the next tick a full one.
#[inline]
pub(crate) fn wake(block: &mut Block) {
    block[Header::STATUS] &= HAS_ROUTINE - 1;
}

pub(crate) fn is_at_rest(block: &Block) -> bool {
    routine_of(block).is_none() && row_of(block) != AWAKE
}

#[inline]
pub(crate) fn routine_of(block: &Block) -> Option<usize> {
    (block[Header::STATUS] & HAS_ROUTINE != 0).then(|| row_of(block))
}

pub(crate) fn forget_routine(block: &mut Block) {
    if routine_of(block).is_some() {
        wake(block);
    }
}

pub(crate) fn set_routine(block: &mut Block, first_op: u32) {
    wake(block);
    block[Header::STATUS] |= first_op << ROW_SHIFT | HAS_ROUTINE;
}

#[inline]
pub(crate) fn row_of(block: &Block) -> usize {
    (block[Header::STATUS] >> ROW_SHIFT) as usize
}

#[inline]
pub(crate) fn has_deadline(block: &Block) -> bool {
    block[Header::STATUS] & HAS_DEADLINE != 0
}

impl Row {
    #[inline(always)]
    fn way(&self, block: &Block, now: Time) -> Way {
        let outcome = self.words.iter().fold(0, |outcome, test| outcome * 2 + usize::from(test.holds(block)));
        self.ways[outcome * 2 + usize::from(self.age.holds(block, now))]
    }
}

impl Shortcuts {
    /// Advances the clock, if one row shows that a tick would do no more. Otherwise gives that row's way.
    #[inline(always)]
    pub fn let_pass(&self, block: &mut Block, dt: Time) -> Result<(), Way> {
        let now = (block.time(Header::CLOCK) + dt).min(FOREVER);
        match self.rows[row_of(block)].way(block, now) {
            Way::Stay if !has_deadline(block) => {
                block.set_time(Header::CLOCK, now);
                Ok(())
            }
            way => Err(way),
        }
    }

    /// The first row from this one on that does not lead onward, and its way.
    #[inline(always)]
    pub fn follow(&self, mut row: usize, block: &Block, now: Time) -> (usize, Way) {
        loop {
            match self.rows[row].way(block, now) {
                Way::Onward => row += 1,
                way => return (row, way),
            }
        }
    }

    pub fn follow_after(&self, row: usize, block: &Block, now: Time) -> (usize, Way) {
        if self.tails[row].is_last { (row, Way::Stay) } else { self.follow(row + 1, block, now) }
    }

    pub fn exit(&self, row: usize, exit: u8) -> &Exit {
        &self.exits[self.tails[row].first_exit as usize + usize::from(exit)]
    }

    pub fn serves(&self, leaf: usize) -> bool {
        self.first_rows[leaf] != AWAKE
    }

    /// Whether an agent can rest in every innermost state.
    pub fn serve_all(&self, plan: &Plan) -> bool {
        let Body::Machine(machine) = &plan.frame(0).graph.body else { return false };
        let is_leaf = |state: &usize| machine.inside(*state).is_empty() && machine.states[*state].kind == Kind::Plain;
        (0..machine.states.len()).filter(is_leaf).all(|leaf| self.serves(leaf))
    }

    pub fn rest_in(&self, block: &mut Block, leaf: usize, has_deadline: bool) {
        wake(block);
        block[Header::STATUS] |=
            (self.first_rows[leaf] as u32) << ROW_SHIFT | if has_deadline { HAS_DEADLINE } else { 0 };
    }

    pub fn of(plan: &Plan) -> Self {
        let (words, age) = Tests::default().padded();
        let mut this = Self::default();
        this.add((Row { words, age, ways: [Way::InFull; Tests::OUTCOMES] }, Vec::new(), true));
        let Body::Machine(machine) = &plan.frame(0).graph.body else { return this };
        let (mut work, is_watchers) = (0, plan.program.0.storage == Storage::Whole);
        let most_work = if is_watchers { MOST_WATCHERS_WORK } else { MOST_WORK };
        for leaf in 0..machine.states.len() {
            let arrows = tried_in_order(machine, leaf).filter(|_| work < most_work);
            work += arrows.as_ref().map_or(0, |arrows| 1 + arrows.len());
            let rows = arrows.and_then(|arrows| rows(plan, machine, leaf, &arrows));
            this.first_rows.push(if rows.is_some() { this.rows.len() } else { AWAKE });
            rows.into_iter().flatten().for_each(|row| this.add(row));
        }
        this
    }

    fn add(&mut self, (row, exits, is_last): WholeRow) {
        self.rows.push(row);
        self.tails.push(Tail { first_exit: self.exits.len() as u32, is_last });
        self.exits.extend(exits);
    }
}

/// With its exits, and whether it is its state's last.
type WholeRow = (Row, Vec<Exit>, bool);

/// The arrows that can open with no event, report or deadline, each as its source and its position there.
fn tried_in_order(machine: &Machine, leaf: usize) -> Option<Vec<(usize, usize)>> {
    let chain: Vec<usize> = [leaf].into_iter().chain(machine.ancestors(leaf)).collect();
    let states = || chain.iter().map(|state| &machine.states[*state]);
    if !machine.inside(leaf).is_empty()
        || states().any(|state| state.kind != Kind::Plain)
        || states().map(|state| state.arrows.len()).sum::<usize>() > MOST_ARROWS
    {
        return None;
    }
    let arrows = |source: usize, first: bool| {
        let is_meant = move |arrow: &Arrow| {
            let waits = matches!(arrow.trigger, Trigger::On(_) | Trigger::Done | Trigger::Failed);
            !waits && first == (source != leaf && arrow.is(Arrow::INTERRUPT))
        };
        machine.states[source].arrows.iter().enumerate().filter(move |it| is_meant(it.1)).map(move |it| (source, it.0))
    };
    let interrupts = chain.iter().rev().flat_map(|source| arrows(*source, true));
    Some(interrupts.chain(chain.iter().flat_map(|source| arrows(*source, false))).collect())
}

fn rows(plan: &Plan, machine: &Machine, leaf: usize, arrows: &[(usize, usize)]) -> Option<Vec<WholeRow>> {
    let (mut rows, mut tests, mut open) = (Vec::new(), Tests::default(), Vec::new());
    for (source, position) in arrows.iter().copied() {
        let arrow = &machine.states[source].arrows[position];
        let condition = Reader::new(plan, &machine.states[source]).arrow(arrow);
        if !tests.admit(&condition) && !open.is_empty() {
            rows.push(row(core::mem::take(&mut tests), core::mem::take(&mut open), false));
            tests.admit(&condition);
        }
        let is_sure = (0..Tests::OUTCOMES).all(|outcome| condition.given(&tests, outcome).is_some());
        // A full tick looks at such a condition whether or not the arrow gets to be tried.
        if !is_sure && matches!(arrow.trigger, Trigger::Held(_)) {
            return None;
        }
        open.push((condition, Exit { source, arrow: position, hop: Hop::of(machine, leaf, source, arrow) }));
        if !is_sure && arrows.last() != Some(&(source, position)) {
            rows.push(row(core::mem::take(&mut tests), core::mem::take(&mut open), false));
        }
    }
    rows.push(row(tests, open, true));
    Some(rows)
}

fn row(tests: Tests, arrows: Vec<(Condition, Exit)>, is_last: bool) -> WholeRow {
    let way = |outcome: usize| {
        let found = (0..).zip(&arrows).find_map(|(index, (condition, exit))| match condition.given(&tests, outcome) {
            Some(false) => None,
            Some(true) if exit.hop.is_none() => Some(Way::InFull),
            Some(true) => Some(Way::Take(index)),
            None => Some(Way::Try(index)),
        });
        found.unwrap_or(if is_last { Way::Stay } else { Way::Onward })
    };
    let (ways, (words, age)) = (core::array::from_fn(way), tests.padded());
    (Row { words, age, ways }, arrows.into_iter().map(|(_, exit)| exit).collect(), is_last)
}
