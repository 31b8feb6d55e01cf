//! Planning problems, in terms that both planners have: whole numbers, flags, and fixed costs.

#[derive(Clone, Copy)]
pub enum Test {
    Is(usize, bool),
    AtLeast(usize, i64),
    AtMost(usize, i64),
}

#[derive(Clone, Copy)]
pub enum Change {
    Set(usize, bool),
    Add(usize, i64),
}

pub struct Operator {
    pub needs: Vec<Test>,
    pub effects: Vec<Change>,
    pub cost: usize,
}

/// Its flags start as false.
pub struct Problem {
    pub flags: usize,
    pub numbers: Vec<i64>,
    pub operators: Vec<Operator>,
    pub goal: Vec<Test>,
}

use Change::{Add, Set};
use Test::{AtLeast, AtMost, Is};

fn operator(needs: &[Test], effects: &[Change], cost: usize) -> Operator {
    Operator { needs: needs.into(), effects: effects.into(), cost }
}

pub fn soldier() -> Problem {
    let [key, inside, gun, loaded, near, dead, knife] = std::array::from_fn(|flag| flag);
    let operators = vec![
        operator(&[], &[Set(key, true)], 4),
        operator(&[Is(key, true)], &[Set(inside, true), Set(near, false)], 3),
        operator(&[Is(inside, true)], &[Set(gun, true)], 1),
        operator(&[Is(inside, true)], &[Set(knife, true)], 1),
        operator(&[Is(gun, true)], &[Set(loaded, true)], 2),
        operator(&[], &[Set(near, true), Set(inside, false)], 3),
        operator(&[Is(near, true), Is(loaded, true)], &[Set(dead, true), Set(loaded, false)], 1),
        operator(&[Is(near, true), Is(knife, true)], &[Set(dead, true)], 6),
        operator(&[Is(near, true)], &[Set(dead, true)], 20),
    ];
    Problem { flags: 7, numbers: Vec::new(), operators, goal: vec![Is(dead, true)] }
}

/// Work earns gold, and takes energy and food.
pub fn miner() -> Problem {
    let [gold, energy, hunger] = [0, 1, 2];
    let operators = vec![
        operator(&[AtMost(energy, 90)], &[Add(energy, 10)], 1),
        operator(&[AtLeast(energy, 25), AtLeast(hunger, 10)], &[Add(hunger, -10)], 1),
        operator(&[AtLeast(energy, 50), AtMost(hunger, 50)], &[Add(gold, 1), Add(energy, -5), Add(hunger, 5)], 1),
    ];
    Problem { flags: 0, numbers: vec![0, 30, 70], operators, goal: vec![AtLeast(gold, 7)] }
}

/// Each step needs the one before, so there is nothing to search.
pub fn chain() -> Problem {
    let link =
        |flag: usize| operator(&Vec::from_iter(flag.checked_sub(1).map(|it| Is(it, true))), &[Set(flag, true)], 1);
    Problem { flags: 20, numbers: Vec::new(), operators: (0..20).map(link).collect(), goal: vec![Is(19, true)] }
}

/// Ten jobs in any order. To count those that are left is a perfect estimate.
pub fn errands() -> Problem {
    let operators = (0..10).map(|flag| operator(&[Is(flag, false)], &[Set(flag, true)], 1)).collect();
    Problem { flags: 10, numbers: Vec::new(), operators, goal: (0..10).map(|flag| Is(flag, true)).collect() }
}

/// 24 operators on 12 flags. Not all have a plan.
pub fn random(seed: u64) -> Problem {
    const FLAGS: usize = 12;
    let random = &mut fastrand::Rng::with_seed(seed);
    let mut some = |most: usize| {
        let count = random.usize(1..=most);
        let flags = random.choose_multiple(0..FLAGS, count);
        (flags.into_iter().map(|flag| (flag, random.u8(..4) > 0)).collect::<Vec<_>>(), random.usize(1..6))
    };
    let operators = (0..24).map(|_| {
        let ((needs, _), (effects, cost)) = (some(2), some(2));
        let needs = needs.into_iter().map(|(flag, is)| Is(flag, is)).collect();
        Operator { needs, effects: effects.into_iter().map(|(flag, to)| Set(flag, to)).collect(), cost }
    });
    Problem {
        flags: FLAGS,
        numbers: Vec::new(),
        operators: operators.collect(),
        goal: vec![Is(0, true), Is(1, true), Is(2, true)],
    }
}
