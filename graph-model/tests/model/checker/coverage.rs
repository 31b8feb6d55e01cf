//! Gaps and overlaps among rules.

use wits_model::rules::{Filter, Mode, Rule, RuleNode, RuleNodeKind};
use wits_model::{Analysis, Edit, EntryKind, Part, Variable, WarningKind};
use wits_sketch::Sketch;

/// Each rule is a condition and the word that it says.
fn table(rows: &[(impl AsRef<str>, &str)]) -> Sketch {
    table_in(Sketch::new(), rows)
}

fn table_in(sketch: Sketch, rows: &[(impl AsRef<str>, &str)]) -> Sketch {
    let rule = |(n, (condition, word)): (usize, &(_, &str))| match AsRef::<str>::as_ref(condition) {
        "" => vec![format!("R{n} = do say(\"{word}\")")],
        condition => vec![format!("c{n} = {condition}"), format!("R{n} = do say(\"{word}\") <- c{n}")],
    };
    sketch.rules("Main", Mode::PickOne, &(1..).zip(rows).flat_map(rule).collect::<Vec<_>>())
}

fn changed(sketch: &Sketch, name: &str, change: impl Fn(&mut Rule)) -> Sketch {
    let graph = sketch.project.graphs.get(sketch.id("Main")).unwrap();
    let Some(Part::RuleNode(mut node)) = graph.body.part(sketch.id(name)) else { unreachable!() };
    let RuleNode { kind: RuleNodeKind::Rule(rule), .. } = &mut node else { unreachable!() };
    change(rule);
    sketch.edited([Edit::put(graph.id, node)])
}

#[test]
fn a_gap_has_a_round_example_and_a_fix() {
    table(&[("health < 30", "a"), ("health > 30", "b")])
        .finds(&["gap: Main"])
        .says("No rule matches when health is 30.")
        .fixed("Add a rule for all the rest")
        .finds(&[]);
    table(&[("health <= 9", "a"), ("health >= 10", "b")]).says("No rule matches when health is 9.1.");
    table(&[("gap >= 0", "a")]).says("No rule matches when gap is -1.");
    table(&[("seen", "a"), ("not seen and weather != snow", "b")])
        .says("No rule matches when seen is no and weather is snow.");
    table(&[("seen", "a")]).fixed("Waive").finds(&[]);
}

#[test]
fn ranges_options_settings_and_formulas_close_gaps() {
    table(&[("health >= 0", "a")]).finds(&[]);
    table(&[("weather == sun", "a"), ("weather == rain or weather == snow", "b")]).finds(&[]);
    table(&[("gap <= alarm * 2", "a"), ("gap > 20", "b")]).finds(&[]);
    table_in(Sketch::new().formula("hurt", "health < 30"), &[("hurt", "a"), ("health >= 31", "b")])
        .finds(&["gap: Main"]);
    table(&[("enemy != none", "a")]).says("No rule matches when enemy is none.");
}

#[test]
fn what_cannot_be_known_is_not_claimed() {
    table(&[("gap < health", "a"), ("happened(go) and seen", "b")]).finds(&["unsent_event: go"]);
    table(&[("seen and gap < health", "a")]).says("No rule matches when seen is no.");
    Sketch::new().rules("Main", Mode::Chain, &["a = seen", "R = rule <- a"]).finds(&[]);
}

#[test]
fn a_rule_with_a_timer_closes_no_gap() {
    changed(&table(&[("seen", "a"), ("not seen", "b")]), "R1", |rule| rule.cooldown = "2 s".into())
        .finds(&["gap: Main"])
        .says("No rule matches when seen is yes, while a timer holds its rule back.");
}

#[test]
fn an_overlap_is_where_only_the_order_decides() {
    let crossed = table(&[("health < 50", "a"), ("health > 30", "b")]);
    crossed
        .finds(&["overlap: R2"])
        .says("R1 (rule 1) and R2 (rule 2) both match when health is 31. Only their order makes the first win.")
        .fixed("Waive")
        .finds(&[]);
    let ranked = crossed.edited([Edit::SetMode {
        graph: crossed.id("Main"),
        mode: Mode::PickOne,
        filters: vec![Filter::Priority],
    }]);
    ranked.finds(&["overlap: R2"]);
    changed(&ranked, "R2", |rule| rule.priority = 1).finds(&[]);
    table(&[("health < 50", "a"), ("health > 30", "a")]).finds(&[]);
}

#[test]
fn special_cases_above_general_ones_are_no_overlap() {
    table(&[("health < 20 and seen", "a"), ("health < 50", "b"), ("", "c")]).finds(&[]);
    // What the second rule has beyond the third, the first has taken.
    table(&[("health < 10 and not seen", "b"), ("health < 10", "a"), ("seen", "b"), ("", "c")]).finds(&[]);
    table(&[("seen and heard", "a"), ("seen", "b"), ("heard", "c"), ("", "d")]).finds(&[]);
}

fn with_flags(count: usize) -> Sketch {
    (0..count).fold(Sketch::new(), |sketch, n| sketch.entry(&format!("x{n}"), EntryKind::Sense(Variable::Flag(false))))
}

fn count(sketch: &Sketch, kind: WarningKind) -> usize {
    Analysis::of(&sketch.project).problems().iter().filter(|problem| problem.kind == Some(kind)).count()
}

#[test]
fn a_long_table_gets_a_short_list_that_says_there_is_more() {
    let rows: Vec<_> =
        (0..1000).map(|n| (format!("gap > {} and gap < {}", 3 * n, 3 * n + 4), ["a", "b"][n % 2])).collect();
    assert_eq!([WarningKind::Overlap, WarningKind::Unchecked].map(|kind| count(&table(&rows), kind)), [20, 1]);
    let rows: Vec<_> = (0..1000).map(|n| (format!("gap == {n} and health < {n} / 20 + 1"), "a")).collect();
    let gaps = table(&rows).problems();
    assert!(gaps.len() == 3 && gaps[2].message.ends_with("There are more gaps than are listed."));
}

#[test]
fn a_whole_table_of_1024_rows_is_checked_to_the_end() {
    let row =
        |n: usize| (0..10).map(|bit| format!("{}x{bit}", ["not ", ""][n >> bit & 1])).collect::<Vec<_>>().join(" and ");
    let mut rows: Vec<_> = (0..1024).map(|n| (row(n), ["a", "b", "c"][n % 3])).collect();
    table_in(with_flags(10), &rows).finds(&[]);
    rows.remove(777);
    table_in(with_flags(10), &rows).finds(&["gap: Main"]);
}

/// Eleven pigeons do not fit ten holes, which no search of this kind can show quickly.
#[test]
fn a_search_that_would_take_for_ever_says_that_it_stopped() {
    let holes =
        |pigeon: usize| (0..10).map(|hole| format!("not x{}", pigeon * 10 + hole)).collect::<Vec<_>>().join(" and ");
    let shares = (0..110).flat_map(|a| (a + 10..110).step_by(10).map(move |b| format!("x{a} and x{b}")));
    let rows: Vec<_> = (0..11).map(holes).chain(shares).map(|condition| (condition, "a")).collect();
    let sketch = table_in(with_flags(110), &rows);
    assert_eq!([WarningKind::Gap, WarningKind::Unchecked].map(|kind| count(&sketch, kind)), [0, 1]);
}
