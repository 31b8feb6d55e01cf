//! A rule graph read as a table, and changed through one.

use wits_model::rule_table::{Column, Draft, Misfit, RuleTable};
use wits_model::rules::{Mode, RuleNodeKind};
use wits_model::spreadsheet::{escape, unescape};
use wits_model::{Analysis, Body, Edit, Waiver, WarningKind};
use wits_sketch::Sketch;

fn rules(lines: &[&str]) -> Sketch {
    Sketch::new().rules("Main", Mode::Chain, lines)
}

fn table(sketch: &Sketch) -> RuleTable {
    let graph = sketch.project.graphs.get(sketch.id("Main")).unwrap();
    RuleTable::of(&sketch.project, &Analysis::of(&sketch.project), graph).unwrap()
}

fn lines(sketch: &Sketch) -> Vec<String> {
    let table = table(sketch);
    let header = table.columns.iter().map(|column| table.title(column).to_owned()).collect::<Vec<_>>();
    let rows = table.rows.iter().map(|row| table.columns.iter().map(|column| table.text(row, column)).collect());
    [header].into_iter().chain(rows).map(|cells| cells.join("|")).collect()
}

fn drafted(sketch: &Sketch, work: impl FnOnce(&mut Draft, &RuleTable)) -> Result<Sketch, String> {
    let (analysis, table) = (Analysis::of(&sketch.project), table(sketch));
    let mut draft = Draft::new(&sketch.project, &analysis, &table);
    work(&mut draft, &table);
    Ok(sketch.edited(draft.finish()?))
}

fn column(table: &RuleTable, title: &str) -> Column {
    table.columns.iter().cloned().chain(table.spare_columns()).find(|column| column.title() == title).unwrap()
}

fn typed(sketch: &Sketch, rule: &str, title: &str, text: &str) -> Result<Sketch, Misfit> {
    let mut set = Ok(());
    let after = drafted(sketch, |draft, table| set = draft.set(sketch.id(rule), &column(table, title), text));
    set.map(|()| after.unwrap())
}

/// The conditions, gates and facts, sorted.
fn nodes(sketch: &Sketch) -> Vec<String> {
    let Body::Rules(rules) = &sketch.project.graphs.get(sketch.id("Main")).unwrap().body else { unreachable!() };
    let inputs = rules.nodes.iter().filter(|node| !matches!(node.kind, RuleNodeKind::Rule(_)));
    let mut titles: Vec<String> = inputs.map(|node| node.kind.title()).collect();
    titles.sort();
    titles
}

#[test]
fn each_test_of_one_value_has_a_cell_and_all_else_is_written_out() {
    let sketch = rules(&[
        "a = 30 > health",
        "b = weather == rain or snow == weather",
        "c = seen",
        "d = heard # a note",
        "either = any <- c d",
        "unseen = not <- c",
        "e = health >= 10",
        "f = health <= alarm",
        "g = count(piles) != 0",
        "h = gap < 2 and dead",
        "One = do look_around() <- a b either h",
        "wet = fact <- One",
        "Two = do say(\"Hi\") <- e f unseen g wet",
    ]);
    let expected = [
        "rule|health|weather|seen|count(piles)|wet|also|concludes|action",
        "One|< 30|rain, snow||||(seen or heard) and gap < 2 and dead|wet|look_around",
        "Two|10..alarm||no|not 0|yes|||say(\"Hi\")",
    ];
    assert_eq!(lines(&sketch), expected);
}

#[test]
fn cells_take_what_people_type() {
    let cases = [
        ("gap", "≤ 5", "<= 5", "gap <= 5"),
        ("gap", "=5", "5", "gap == 5"),
        ("gap", "<>5", "not 5", "gap != 5"),
        ("gap", "10-20", "10..20", "gap >= 10 and gap <= 20"),
        ("gap", "-10 TO −2,5", "-10..-2.5", "gap >= -10 and gap <= -2.5"),
        ("gap", "-5--1", "-5..-1", "gap >= -5 and gap <= -1"),
        ("gap", "Between 1 and 2", "1..2", "gap >= 1 and gap <= 2"),
        ("gap", "> 1 < 2", "> 1 and < 2", "gap > 1 and gap < 2"),
        ("gap", "1,2,3", "1, 2, 3", "gap == 1 or gap == 2 or gap == 3"),
        ("gap", "not 1..2", "not 1..2", "not (gap >= 1 and gap <= 2)"),
        ("gap", "< 1,234.5", "< 1234.5", "gap < 1234.5"),
        ("gap", "8m+", ">= 8 m", "gap >= 8 m"),
        ("gap", "<= alarm - 2", "<= (alarm - 2)", "gap <= alarm - 2"),
        ("weather", "RAIN or snow", "rain, snow", "weather == rain or weather == snow"),
        ("weather", "!= rain, snow", "not rain, snow", "weather != rain and weather != snow"),
        ("weather", "`not, quite`", "`not, quite`", "weather == `not, quite`"),
        ("seen", "FALSE", "no", "not seen"),
        ("enemy", "not none", "not none", "enemy != none"),
    ];
    for (title, text, shown, code) in cases {
        let sketch = typed(&rules(&["R = rule"]), "R", title, text).unwrap();
        assert_eq!(
            (lines(&sketch)[1].clone(), nodes(&sketch)),
            (format!("R|{shown}|"), vec![code.to_owned()]),
            "{text}"
        );
        assert!(!Analysis::of(&sketch.project).has_errors(), "{text}");
        assert_eq!(nodes(&typed(&rules(&["R = rule"]), "R", title, shown).unwrap()), [code], "{shown}");
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    let cases = [
        ("gap", "1,5", true, "1.5 or the two values 1, 5"),
        ("gap", "< 1,000", true, "1000 or 1.0000"),
        ("gap", "20..10", true, "Write 10..20"),
        ("gap", "< 30%", true, "30 or 0.3"),
        ("gap", "< alrm", false, "Did you mean alarm?"),
        ("gap", "<", false, "A number is missing"),
        ("gap", "seen", false, "seen is a flag"),
        ("seen", "maybe", false, "yes or no"),
        ("weather", "< 3", false, "takes words"),
        ("priority", "high", false, "whole number"),
        ("concludes", "health", false, "is taken"),
    ];
    for (title, text, is_ambiguous, words) in cases {
        let misfit = typed(&rules(&["R = rule"]), "R", title, text).err().unwrap();
        assert!(misfit.to_string().contains(words), "{text}: {misfit}");
        assert_eq!(matches!(misfit, Misfit::Ambiguous(_)), is_ambiguous, "{text}");
    }
}

#[test]
fn no_text_in_any_cell_panics_or_leaves_the_graph_unsound_in_silence() {
    const PIECES: [&str; 24] = [
        "<", "=", "-", "..", ",", "1", "0", ".", " ", "not ", "é", "≤", "`", "\"", "(", ")", " and ", "rain", "alarm",
        "%", "e", "—", " to ", "'",
    ];
    let (mut random, start) = (fastrand::Rng::with_seed(1), rules(&["R = rule"]));
    for _ in 0..3000 {
        let text: String = (0..random.usize(1..7)).map(|_| PIECES[random.usize(..PIECES.len())]).collect();
        let title = ["gap", "weather", "seen", "concludes"][random.usize(..4)];
        let Ok(sketch) = typed(&start, "R", title, &text) else { continue };
        assert!(!Analysis::of(&sketch.project).has_errors(), "{title}: {text}");
        let shown = lines(&sketch)[1].trim_start_matches("R|").trim_end_matches('|').to_owned();
        let again = typed(&start, "R", title, &shown).unwrap_or_else(|misfit| panic!("{text} as {shown}: {misfit}"));
        assert_eq!(lines(&again), lines(&sketch), "{text}");
    }
}

#[test]
fn like_conditions_share_a_node_and_orphans_go() {
    let sketch = rules(&[
        "a = health<30",
        "b = seen",
        "c = heard",
        "g = any <- b c",
        "spare = dead",
        "A = rule <- a g",
        "B = rule <- b",
    ]);
    let shared = typed(&sketch, "B", "health", "under 30").unwrap();
    assert_eq!(nodes(&shared), nodes(&sketch));
    let parted = typed(&shared, "A", "health", "> 50").unwrap();
    assert_eq!(lines(&parted)[1..], ["A|> 50||seen or heard|", "B|< 30|yes||"]);
    let beside = typed(&parted, "A", "also", "(seen or heard) and gap < 1 + tries").unwrap();
    assert!(nodes(&beside).contains(&"any".to_owned()));
    let waived = parted.edited([Edit::Waive(Waiver { item: parted.id("A"), kind: WarningKind::Hidden })]);
    let deleted = drafted(&waived, |draft, _| draft.delete_row(waived.id("A"))).unwrap();
    assert_eq!(nodes(&deleted), ["dead", "health<30", "seen"]);
    assert!(deleted.project.waivers.is_empty());
}

#[test]
fn two_draws_stay_two_conditions() {
    let sketch = rules(&["a = random(0, 1) < 0.5", "A = rule <- a", "B = rule"]);
    assert_eq!(nodes(&typed(&sketch, "B", "also", "random(0, 1) < 0.5").unwrap()).len(), 2);
}

#[test]
fn facts_are_made_wired_and_kept_from_loops() {
    let sketch = typed(&rules(&["A = rule", "B = rule"]), "A", "concludes", "on fire").unwrap();
    let sketch = typed(&sketch, "B", "on fire", "no").unwrap();
    assert_eq!(nodes(&sketch), ["not", "on fire"]);
    let looped = drafted(&sketch, |draft, table| draft.set(sketch.id("A"), &column(table, "on fire"), "yes").unwrap());
    assert_eq!(looped.err().unwrap(), "That would make a fact depend on itself.");
    let unread = typed(&sketch, "B", "on fire", "-").unwrap();
    assert_eq!(nodes(&typed(&unread, "A", "concludes", "").unwrap()), [""; 0]);
}

#[test]
fn an_action_cell_takes_a_name_or_steps() {
    let cases = [
        ("LOOK_AROUND", "look_around|look_around"),
        ("run away", "run away|run away"),
        ("wait 2 s", "wait 2 s|wait 2 s"),
        ("tries += 1", "tries += 1|tries += 1"),
    ];
    for (text, row) in cases {
        let sketch = typed(&rules(&["Rule = rule"]), "Rule", "action", text).unwrap();
        assert_eq!(lines(&sketch)[1], row);
        assert!(!Analysis::of(&sketch.project).has_errors());
        assert_eq!(
            sketch.project.vocabulary.len() - Sketch::new().project.vocabulary.len(),
            usize::from(text == "run away")
        );
    }
    assert_eq!(lines(&typed(&rules(&["Mine = rule"]), "Mine", "action", "flee").unwrap())[1], "Mine|flee");
}

#[test]
fn rows_and_columns_are_added_moved_and_deleted() {
    let sketch = rules(&["a = seen", "b = gap < 2", "A = rule <- a b", "B = rule <- b"]);
    let sketch = drafted(&sketch, |draft, table| {
        draft.place_column(column(table, "weather"), Some(column(table, "seen").id()));
        draft.place_column(column(table, "seen"), None);
        draft.place_column(Column::Priority, None);
        draft.move_row(sketch.id("B"), Some(sketch.id("A")));
        draft.add_row(Some(sketch.id("A")));
        draft.copy_row(sketch.id("A"), None);
    });
    let sketch = sketch.unwrap();
    let expected =
        ["rule|weather|gap|seen|priority|action", "B||< 2||0|", "Rule||||0|", "A||< 2|yes|0|", "A||< 2|yes|0|"];
    assert_eq!(lines(&sketch), expected);
    let deleted = |draft: &mut Draft, table: &RuleTable| {
        ["gap", "priority"].iter().for_each(|it| draft.delete_column(&column(table, it)))
    };
    let sketch = drafted(&sketch, deleted).unwrap();
    assert_eq!((lines(&sketch)[0].as_str(), nodes(&sketch)), ("rule|weather|seen|action", vec!["seen".to_owned()]));
}

#[test]
fn gates_that_double_at_each_step_are_not_written_out() {
    let mut nodes = vec!["a0 = seen".to_owned(), "b0 = heard".to_owned()];
    nodes.extend(
        (1..200).flat_map(|n| {
            [("a", "any"), ("b", "all")].map(|(it, gate)| format!("{it}{n} = {gate} <- a{0} b{0}", n - 1))
        }),
    );
    nodes.push("R = rule <- a199".to_owned());
    let sketch = Sketch::new().rules("Main", Mode::Chain, &nodes);
    assert_eq!(lines(&sketch)[1], "R|(see the graph)|");
    assert!(typed(&sketch, "R", "also", "(see the graph) and dead").is_err());
    assert!(table(&sketch).sheet(&sketch.project, &Analysis::of(&sketch.project)).is_err());
}

#[test]
fn escaped_text_is_no_formula_and_comes_back() {
    for text in ["=1+1", "+x", "-x", "-5..5", "-1+1", "@SUM(A1)", "\tx", "\rx", " =x", "'=x", "''-5"] {
        assert_eq!((escape(text).into_owned(), unescape(&escape(text))), (format!("'{text}"), text));
    }
    for text in ["-5", "-0.5", "it's", "'quoted'", "a=b", ""] {
        assert_eq!((&*escape(text), unescape(text)), (text, text));
    }
}
