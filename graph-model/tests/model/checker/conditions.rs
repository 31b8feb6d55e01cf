//! What the checker says of conditions.

use wits_sketch::Sketch;

fn arrow(condition: &str) -> Sketch {
    let sketch = Sketch::new().formula("hurt", "health < 30").formula("share", "health / 100");
    sketch.formula("coin", "random(0, 1) < 0.5").machine("Main", &["A", "B | final", &format!("A > B: {condition}")])
}

#[test]
fn ranges_choices_and_logic_rule_conditions_out() {
    for condition in [
        "false",
        "health > 100",
        "health < 0",
        "-1 == health",
        "health + alarm > 160",
        "alarm * 2 < 20",
        "health - 200 > alarm",
        "abs(gap) < 0",
        "clamp(gap, 0, 1) > 1",
        "min(gap, 3) > 3",
        "random(1, 2) > 3",
        "distance(home, home) < 0",
        "angle(home, home) > 180",
        "count(piles) > 8",
        "time < 0",
        "gap < gap",
        "gap < 3 and gap > 5",
        "gap < alarm and alarm < gap",
        "seen and not seen",
        "seen != seen",
        "not (health <= 100)",
        "(seen or heard) and not seen and not heard",
        "weather == sun and weather == rain",
        "weather != sun and weather != rain and weather != snow",
        "enemy == none and enemy != none",
        "hurt and health > 50",
        "share > 1",
        "seen or health > 100",
        "any(piles where amount > 1 and amount < 1)",
    ] {
        assert_eq!(arrow(condition).findings(), ["impossible: A → B"], "{condition}");
    }
}

#[test]
fn a_condition_that_can_hold_is_left_alone() {
    for condition in [
        "health >= 100",
        "health <= 0",
        "alarm > 50",
        "gap > 1e30",
        "gap > 3 and gap < 3.001",
        "gap >= 3 and gap <= 3",
        "1 / health > 1000",
        "gap * 0 == 0",
        "gap % 3 < 0",
        "weather != sun and weather != rain",
        "coin and not coin",
        "random(0, 1) < 0.2 and random(0, 1) > 0.8",
        "any(piles where amount > 1) and any(piles where amount < 1)",
        "best(piles by lowest distance).amount > 1 and best(piles by highest distance).amount < 1",
        "hurt and health > 20",
    ] {
        assert_eq!(arrow(condition).findings(), [""; 0], "{condition}");
    }
}

#[test]
fn the_warning_marks_the_part_and_gives_the_range() {
    let sketch = arrow("seen or health > 150");
    sketch.says("\"health > 150\" can never be true: health is always between 0 and 100.");
    assert_eq!(sketch.problems()[0].code.clone().unwrap().1, 8..20);
}

#[test]
fn conditions_inside_steps_and_waits_are_checked() {
    for code in ["entry if seen\nelse if health > 100\nend", "do wait until health < 0"] {
        Sketch::new().machine("Main", &[format!("A | {code}")]).finds(&["impossible: A"]);
    }
}

/// A condition's text, and its value in each of a grid of situations that is fine enough to tell any two apart.
fn random_condition(random: &mut fastrand::Rng, depth: u32) -> (String, Vec<bool>) {
    let over = |value: &dyn Fn(f32, bool, usize) -> bool| -> Vec<bool> {
        (0..9 * 2 * 3).map(|n| value((n % 9) as f32 * 12.5, n / 9 % 2 == 1, n / 18)).collect()
    };
    match random.u8(..if depth == 0 { 3 } else { 7 }) {
        0 => ("seen".to_owned(), over(&|_, seen, _| seen)),
        1 => {
            let option = random.usize(..3);
            (format!("weather == {}", ["sun", "rain", "snow"][option]), over(&|_, _, weather| weather == option))
        }
        2 => {
            let (pivot, sign) = (random.u8(..5) as f32 * 25.0, random.usize(..6));
            let holds = |h: f32| [h < pivot, h <= pivot, h == pivot, h != pivot, h >= pivot, h > pivot][sign];
            (
                format!("health {} {pivot}", ["<", "<=", "==", "!=", ">=", ">"][sign]),
                over(&|health, _, _| holds(health)),
            )
        }
        3 => {
            let (text, values) = random_condition(random, depth - 1);
            (format!("not ({text})"), values.into_iter().map(|value| !value).collect())
        }
        joint => {
            let [(left, a), (right, b)] = [(); 2].map(|()| random_condition(random, depth - 1));
            let values = a.into_iter().zip(b).map(|(a, b)| if joint == 4 { a || b } else { a && b });
            (format!("({left}) {} ({right})", if joint == 4 { "or" } else { "and" }), values.collect())
        }
    }
}

#[test]
fn an_arrow_is_called_hidden_exactly_when_trying_every_situation_says_so() {
    let mut hidden = 0;
    for seed in 0..600 {
        let mut random = fastrand::Rng::with_seed(seed);
        let [(first, a), (second, b), (third, c)] = [(); 3].map(|()| random_condition(&mut random, 2));
        let arrows = [format!("A > B: {first}"), format!("A > B: {second}"), format!("A > C: {third}")];
        let sketch =
            Sketch::new().machine("Main", &["A", "B | final", "C | final", &arrows[0], &arrows[1], &arrows[2]]);
        let says = |finding: &str| sketch.findings().iter().any(|found| found == finding);
        let is_hidden = c.contains(&true) && (0..c.len()).all(|n| !c[n] || a[n] || b[n]);
        assert_eq!(says("hidden: A → C"), is_hidden, "{arrows:#?}");
        assert!(c.contains(&true) || says("impossible: A → C"), "{third}");
        hidden += usize::from(is_hidden);
    }
    assert!((100..500).contains(&hidden), "{hidden} of the cases were hidden");
}
