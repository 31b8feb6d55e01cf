//! Looking ahead, against minimax with no pruning.

use fastrand::Rng;
use wits_runtime::{Outcome, Value};

use super::cheapest::{Operator, Piece, World, condition, number, sketch};
use super::vocabulary;
use crate::game::Game;

struct Contest {
    /// With whether each is the opponent's.
    operators: Vec<(Operator, bool)>,
    endings: Vec<(Piece<bool>, i32)>,
    score: Piece<i32>,
    depth: i32,
}

/// A score, and then a preference for sooner wins and later losses.
type Worth = (i32, i32);

impl Contest {
    fn new(random: &mut Rng) -> Self {
        let has_opponent = random.u8(..4) > 0;
        let operators =
            (0..random.usize(3..9)).map(|it| (Operator::new(random), has_opponent && it % 2 == 1)).collect();
        let endings = (0..random.usize(..3)).map(|_| (condition(random, 2), random.i32(-2..3) * 4));
        let endings = endings.filter(|(ending, _)| !(ending.of)(World::default())).collect();
        Self { operators, endings, score: number(random), depth: random.i32(1..6) }
    }

    fn lines(&self, budget: u64) -> Vec<String> {
        let operators = self.operators.iter().enumerate();
        let operators = operators.map(|(n, (it, theirs))| it.line(n) + if *theirs { " | opponent" } else { "" });
        let endings =
            self.endings.iter().zip(0..).map(|((it, worth), n)| format!("E{n} | goal {} | priority {worth}", it.text));
        let own = format!("* | budget {budget} | ahead {} | score 3 * n + {}", self.depth, self.score.text);
        operators.chain(endings).chain([own]).collect()
    }

    fn moves(&self, world: World, is_theirs: bool) -> Vec<(String, i32, World)> {
        let sides = self.operators.iter().enumerate().filter(|(_, (_, theirs))| *theirs == is_theirs);
        sides.flat_map(|(position, (it, _))| it.uses(position, world)).collect()
    }

    fn worth(&self, world: World, steps: i32, spent: i32) -> Worth {
        if let Some((_, priority)) = self.endings.iter().find(|(ending, _)| (ending.of)(world)) {
            return (priority - spent, priority.signum() * (99 - steps));
        }
        let has_opponent = self.operators.iter().any(|(_, theirs)| *theirs);
        let is_theirs = has_opponent && steps % 2 == 1;
        let moves = self.moves(world, is_theirs).into_iter();
        if steps == self.depth {
            return (3 * world.count + (self.score.of)(world) - spent, 0);
        }
        let worths =
            moves.map(|(_, cost, next)| self.worth(next, steps + 1, if is_theirs { spent } else { spent + cost }));
        if is_theirs { worths.min() } else { worths.max() }.unwrap_or_else(|| self.worth(world, steps + 1, spent))
    }
}

#[test]
fn alpha_beta_chooses_and_scores_as_plain_minimax_does_whatever_the_budget() {
    let (mut pruned, mut not_first) = (0, 0);
    for seed in 0..400 {
        let contest = Contest::new(&mut Rng::with_seed(seed));
        let moves = contest.moves(World::default(), false).into_iter();
        let worths: Vec<_> = moves.map(|(name, cost, next)| (name, contest.worth(next, 1, cost))).collect();
        let best = worths.iter().rev().max_by_key(|(_, worth)| *worth);
        let lines = contest.lines([100_000, 7, 1][seed as usize % 3]);
        let mut game = Game::started(&sketch(&lines));
        game.think();
        assert_eq!(game.plan(), best.map_or("", |(name, _)| name), "seed {seed}: {worths:?} {lines:#?}");
        let scores = game.mind().scores;
        assert_eq!(scores.len(), worths.len());
        for ((step, score), (name, (exact, _))) in scores.iter().zip(&worths) {
            let is_chosen = *name == game.plan();
            assert!(game.step(step) == *name && *score >= *exact as f32 && (!is_chosen || *score == *exact as f32));
            pruned += usize::from(*score > *exact as f32);
        }
        not_first += usize::from(best != worths.first());
    }
    assert!(pruned > 5 && not_first > 100, "{pruned} were pruned, and {not_first} were not the first");
}

/// Whoever takes the last of the sticks wins.
pub const STICKS: [&str; 7] = [
    "* | ahead 12 | budget 5",
    "One | needs gap >= 1 | effects gap -= 1\nseen = true | do load()",
    "Two | needs gap >= 2 | effects gap -= 2\nseen = true | do fire()",
    "Their one | needs gap >= 1 | effects gap -= 1\nseen = false | opponent",
    "Their two | needs gap >= 2 | effects gap -= 2\nseen = false | opponent",
    "Won | goal gap == 0 and seen | priority 1",
    "Lost | goal gap == 0 | priority -1",
];

#[test]
fn a_look_starts_again_when_the_world_changes_but_not_for_ever() {
    let sketch = vocabulary().planner("Main", &STICKS);
    let mut game = Game::new(&sketch);
    game.set("gap", 7.0).start();
    assert_eq!((game.set("gap", 8.0).think().as_str(), game.get("gap")), ("Two, start fire", Value::Number(8.0)));
    assert_eq!(game.set("gap", 1.0).tick(0.0), "cancel fire, One, start load");
    assert_eq!(game.set("gap", 0.0).tick(0.0), "cancel load");

    let mut restless = Game::new(&sketch);
    assert!((0..200).any(|tick| !restless.set("gap", (7 + tick % 2) as f32).tick(0.0).is_empty()));
}

#[test]
fn once_it_ends_as_its_move_does_or_fails_with_none() {
    let sketch = vocabulary().planner("Main", &[&STICKS[..], &["* | once"]].concat());
    let outcome = |sticks: f32, report| {
        let mut game = Game::new(&sketch);
        game.set("gap", sticks).start();
        game.agent.running().for_each(|(_, ticket)| game.agent.report(ticket, report, &[]).unwrap());
        game.tick(0.0);
        game.agent.outcome().unwrap()
    };
    assert_eq!([outcome(1.0, Outcome::Done), outcome(0.0, Outcome::Failed)], [Outcome::Done; 2]);
    assert_eq!([outcome(1.0, Outcome::Failed), outcome(0.5, Outcome::Done)], [Outcome::Failed; 2]);
}
