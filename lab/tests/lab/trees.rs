use wits_lab::tree::{Learned, Options, Report, TooLarge};
use wits_lab::{Examples, HoldOut};

use crate::rig::{examples, learn, learned_perfectly, outline};

fn outline_with(examples: &Examples, options: Options) -> String {
    outline(&Learned::of(examples, options).unwrap().project(examples).unwrap())
}

#[test]
fn a_number_is_asked_again_with_round_bounds() {
    let project = learned_perfectly("hp,act\n4,flee\n17.2,flee\n23.9,fight\n68,fight\n81,flee\n");
    assert_eq!(outline(&project), "hp(under 20: flee, otherwise: hp(under 75: fight, otherwise: flee))");
}

#[test]
fn exclusive_or_is_learned_though_no_first_question_gains() {
    let table = "same,a,b,out\nx,0,0,off\nx,0,1,lit\nx,1,0,lit\nx,1,1,off\n";
    assert_eq!(learn(&examples(table)).gains, [0.0; 3]);
    assert_eq!(outline(&learned_perfectly(table)), "a(yes: b(yes: off, no: lit), no: b(yes: lit, no: off))");
}

#[test]
fn of_equal_gains_the_leftmost_column_wins() {
    // The choice has more parts than the flag, each as mixed as the flag's.
    let rows = ["p,1,a", "p,1,a", "p,1,b", "q,1,a", "q,1,a", "q,1,b", "r,0,b", "r,0,b", "r,0,a"];
    let swapped = rows.map(|row| format!("{},{},{}", &row[2..3], &row[..1], &row[4..]));
    for table in [rows.join("\n"), swapped.join("\n")] {
        let tree = learn(&examples(&format!("left,right,out\n{table}")));
        assert_eq!((tree.root(), tree.gains[0]), (Some(0), tree.gains[1]));
    }
}

#[test]
fn an_option_that_no_row_had_there_gets_the_commonest_answer() {
    let table = "far,arm,act\nno,bow,back\nno,axe,hit\nno,axe,hit\nyes,bow,wait\nyes,axe,wait\nyes,net,wait\n";
    let tree = "far(yes: wait, no: arm(bow: back, axe: hit, otherwise: hit))";
    assert_eq!(outline(&learned_perfectly(table)), tree);
    assert_eq!(learn(&examples(table)).leaves(), 3);
}

#[test]
fn one_answer_makes_one_leaf() {
    assert_eq!(outline(&learned_perfectly("hp,act\n1,wait\n2,wait\n")), "wait");
}

/// Flee under 30 health, but one row in ten says the opposite.
fn noisy() -> Examples {
    let mut random = fastrand::Rng::with_seed(5);
    let row = |_| {
        let (hp, luck) = (random.u8(..100), random.u8(..3));
        format!("{hp},{luck},{}\n", if (hp < 30) == (random.u8(..10) > 0) { "flee" } else { "fight" })
    };
    examples(&("hp,luck,act\n".to_owned() + &(0..600).map(row).collect::<String>()))
}

#[test]
fn a_depth_limit_and_pruning_each_find_the_rule_under_noise() {
    let (examples, rule) = (noisy(), "hp(under 29.5: flee, otherwise: fight)");
    assert!(learn(&examples).leaves() > 50);
    assert_eq!(outline_with(&examples, Options { depth: Some(1), prune: false }), rule);
    assert_eq!(outline_with(&examples, Options { depth: None, prune: true }), rule);
    assert_eq!(outline_with(&examples, Options { depth: Some(0), prune: false }), "fight");
}

#[test]
fn held_out_rows_show_what_was_learned_by_heart() {
    let examples = noisy();
    let report = |prune, seed| Report::of(&examples, Options { depth: None, prune }, HoldOut { percent: 50, seed });
    let [full, pruned] = [false, true].map(|prune| report(prune, 0).unwrap());
    assert!(full.given.right > pruned.given.right);
    assert!(full.held_out.unwrap().right < pruned.held_out.unwrap().right);
    assert_eq!(full.held_out.unwrap().rows, 300);
    assert_eq!(report(false, 0).unwrap().held_out, full.held_out);
    assert_ne!(report(false, 1).unwrap().held_out, full.held_out);
}

#[test]
fn a_long_chain_needs_no_deep_stack() {
    let rows = (0..1500).map(|n| format!("{},{}\n", n * 2, ["even", "odd"][n % 2]));
    let table = "n,kind\n".to_owned() + &rows.collect::<String>();
    let depth = move || {
        learned_perfectly(&table);
        learn(&examples(&table)).depth()
    };
    assert_eq!(std::thread::Builder::new().stack_size(256 << 10).spawn(depth).unwrap().join().unwrap(), 1499);
}

#[test]
fn a_tree_must_fit_a_project() {
    let named = |count: usize| {
        let rows = (0..count).map(|n| format!("n{n},{}\n", n % 7 == 0));
        examples(&("name,act\n".to_owned() + &rows.collect::<String>()))
    };
    assert_eq!(learn(&named(49_999)).leaves(), 49_999);
    assert_eq!(Learned::of(&named(50_000), Options::default()).err(), Some(TooLarge));
    assert_eq!(Learned::of(&named(50_000), Options { depth: None, prune: true }).unwrap().leaves(), 1);
}
