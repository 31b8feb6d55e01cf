//! Weights that rewards shift.

use wits_exporters::Names;
use wits_model::machine::Arrow;
use wits_model::{Edit, Learning, Order};
use wits_runtime::Trace;
use wits_sketch::{Sketch, machine};

use crate::game::{Game, bytes, load};

/// From two even links, a reward of 1 doubles the one and halves the other.
const KEEN: Learning = Learning { rate: 3.0, least: 0.125, most: 8.0, remembers: 2.0 };

/// Draws on `go`, and takes `gap` as its reward on `hit`.
fn fixed(arrows: &[&str]) -> Sketch {
    let lines = ["Idle", "Pick | chance", "A", "B", "C", "* > Pick: on go", "* >: on noise | steps unlearn"];
    machine(&[&lines[..], &["* >: on hit | steps reward gap"], arrows].concat())
}

fn coin() -> Sketch {
    fixed(&["Pick > A: 1", "Pick > B: 1"]).learning("Pick", KEEN)
}

impl Game {
    fn reward(&mut self, amount: f32) -> &mut Self {
        self.set("gap", amount).on("hit");
        self
    }

    fn factors(&self) -> Vec<f32> {
        self.agent.learned().map(|(_, factor)| factor).collect()
    }

    /// An agent whose first draw is A.
    fn at_a(sketch: &Sketch) -> Self {
        let program = load(sketch);
        let drawn = |mut game: Self| game.on("go").ends_with("+A").then_some(game);
        (0..100).find_map(|seed| drawn(Self::seeded(&program, seed))).unwrap()
    }

    fn move_onto(&mut self, sketch: &Sketch) -> &mut Self {
        self.program = load(sketch);
        assert!(self.agent.move_to(&self.program.brains().next().unwrap(), &mut self.output).is_whole());
        self
    }
}

#[test]
fn a_reward_moves_weight_to_the_last_choice_and_a_penalty_away_from_it_within_the_bounds() {
    let sketch = coin();
    let mut game = Game::at_a(&sketch);
    assert_eq!(game.reward(1.0).factors(), [2.0, 0.5]);
    let is_told =
        |it: &Trace| matches!(*it, Trace::Rewarded { choice, amount: 1.0, .. } if game.name(choice) == "Pick → A");
    assert!(game.output.trace().iter().any(is_told));
    assert_eq!(game.reward(-2.0).factors(), [0.5, 2.0]);
    assert_eq!(game.reward(f32::NAN).factors(), [0.5, 2.0]);
    assert_eq!(game.reward(f32::INFINITY).factors(), [8.0, 0.125]);
    assert_eq!(game.reward(f32::NEG_INFINITY).factors(), [0.125, 8.0]);
}

#[test]
fn only_a_recent_choice_is_rewarded() {
    assert_eq!(Game::started(&coin()).reward(1.0).factors(), [1.0, 1.0]);
    let mut game = Game::at_a(&coin());
    game.tick(2.0);
    assert_eq!(game.reward(1.0).factors(), [2.0, 0.5]);
    game.tick(0.001);
    assert_eq!(game.reward(1.0).factors(), [2.0, 0.5]);
}

#[test]
fn a_closed_arrow_is_left_alone_and_a_forced_choice_teaches_nothing() {
    let sketch = fixed(&["Pick > A: 1", "Pick > B: 1", "Pick > C: 5 if seen"]).learning("Pick", KEEN);
    assert_eq!(Game::at_a(&sketch).reward(f32::INFINITY).factors(), [8.0, 0.125, 1.0]);
    let sketch = fixed(&["Pick > A: 1", "Pick > B: 0"]).learning("Pick", KEEN);
    assert_eq!(Game::at_a(&sketch).reward(1.0).factors(), [1.0, 1.0]);
}

/// Every attack lands now and then, so a rule that only raised the choice would raise all three to their bound.
#[test]
fn rewards_alone_find_the_best_choice_and_follow_it_when_it_changes() {
    let program = load(&fixed(&["Pick > A: 1", "Pick > B: 1", "Pick > C: 1"]).learning("Pick", Learning::default()));
    let mut random = fastrand::Rng::with_seed(1);
    let mut bests = [0, 0];
    for seed in 0..20 {
        let mut game = Game::seeded(&program, seed);
        for (phase, best) in ["+B", "+C"].into_iter().enumerate() {
            for round in 0..300 {
                let is_best = game.on("go").ends_with(best);
                game.reward(f32::from(random.f32() < if is_best { 0.8 } else { 0.3 }));
                bests[phase] += usize::from(is_best && round >= 200);
            }
        }
    }
    // Of 2,000 draws. Chance gives 667, and the bounds allow 1,778.
    assert!(bests.iter().all(|count| *count > 1500), "{bests:?}");
}

#[test]
fn the_brain_and_the_game_can_each_reset_it_and_a_restart_does_not() {
    let mut game = Game::at_a(&coin());
    game.reward(1.0).stop();
    game.start();
    assert_eq!(game.factors(), [2.0, 0.5]);
    game.on("noise");
    assert_eq!(game.reward(1.0).factors(), [1.0, 1.0]);
    let mut game = Game::at_a(&coin());
    game.reward(1.0).agent.unlearn();
    assert_eq!(game.reward(1.0).factors(), [1.0, 1.0]);
}

#[test]
fn what_is_learned_survives_saves_and_edits_within_the_new_bounds() {
    let sketch = coin();
    let mut game = Game::at_a(&sketch);
    assert_eq!(game.reward(1.0).reload().reward(1.0).factors(), [4.0, 0.25]);
    let first = Arrow::new(Order::nth(0), Some(sketch.id("Pick")), vec![sketch.id("C")]);
    let wider = sketch.edited([Edit::put(sketch.id("Main"), first)]);
    assert_eq!(game.move_onto(&wider).reward(1.0).factors(), [1.0, 8.0, 0.125]);
    let narrow = wider.learning("Pick", Learning { least: 0.5, most: 3.0, ..KEEN });
    assert_eq!(game.move_onto(&narrow).factors(), [1.0, 3.0, 0.5]);
}

fn dice() -> Sketch {
    let tree = ["c = chance", "X = do say(\"x\")", "Y = do say(\"y\")", "c > X: 1", "c > Y: 1"];
    let main = ["Pick | chance", "A | do run Dice", "B | do run Dice", "Pick > A: 1", "Pick > B: 1", "* > Pick: on go"];
    let rewards = ["* >: on hit | steps reward 1 for Dice", "* >: on noise | steps reward 1 for Pick"];
    machine(&[&main[..], &rewards].concat()).tree("Dice", &tree).learning("Dice", KEEN).learning("Pick", KEEN)
}

#[test]
fn a_reward_can_be_for_one_node_or_one_graph_whose_uses_all_share_what_is_learned() {
    let mut game = Game::started(&dice());
    let shifted = |game: &Game| Vec::from_iter(game.factors().chunks(2).map(|pair| pair[0].max(pair[1])));
    game.on("hit");
    assert_eq!(shifted(&game), [2.0, 1.0]);
    game.on("noise");
    assert_eq!(shifted(&game), [2.0, 2.0]);
    (0..10).for_each(|_| _ = game.on("go"));
    assert_eq!(shifted(&game), [2.0, 2.0]);
}

#[test]
fn the_trace_tells_every_draw_of_a_tree_even_of_the_same_branch() {
    let mut game = Game::started(&dice());
    for _ in 0..20 {
        game.tick(0.1);
        assert_eq!(game.output.trace().iter().filter(|it| matches!(it, Trace::Answered(_))).count(), 1);
    }
}

#[test]
fn the_odds_give_set_weights_factors_and_shares_and_leave_no_mark() {
    let arrows = ["Pick > A: alarm / 10 + time_in_state", "Pick > B: 1", "Pick > C: random(1, 2) if seen"];
    let sketch = fixed(&arrows).learning("Pick", KEEN);
    let mut game = Game::at_a(&sketch);
    game.reward(1.0).set("alarm", 40.0).tick(9.0);
    let (before, odds) = (game.agent.save().to_bytes(), game.agent.odds(sketch.id("Main").to_bits()));
    let rows = Vec::from_iter(odds.iter().map(|it| (game.name(it.link), it.weight, it.factor, it.set_share, it.share)));
    let expected = [
        ("Pick → A", 4.0, Some(2.0), 0.8, 16.0 / 17.0),
        ("Pick → B", 1.0, Some(0.5), 0.2, 1.0 / 17.0),
        ("Pick → C", 0.0, Some(1.0), 0.0, 0.0),
    ];
    assert_eq!(rows, expected);
    assert_eq!(game.agent.save().to_bytes(), before);

    let sketch = dice();
    let odds = Game::new(&sketch).agent.odds(sketch.id("Dice").to_bits());
    assert_eq!(Vec::from_iter(odds.iter().map(|it| it.share)), [0.5, 0.5]);
}

#[test]
fn only_a_brain_that_reaches_a_learning_node_pays_for_it() {
    let size =
        |sketch: &Sketch| (bytes(sketch, Names::Strip).len(), load(sketch).brains().next().unwrap().agent_bytes());
    let plain = fixed(&["Pick > A: 1", "Pick > B: 1"]);
    let (file, agent) = size(&plain);
    assert_eq!(size(&plain.learning("Pick", KEEN)), (file + 24, agent + 28));
    let spare = plain.tree("Spare", &["c = chance", "X = do", "c > X: 1"]).learning("Spare", KEEN);
    let other = wits_model::Brain::new("Other", Order::nth(1), spare.id("Spare"));
    assert_eq!(size(&spare.edited([Edit::PutBrain(other)])).1, agent);
}
