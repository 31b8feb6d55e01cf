use wits_model::world::Row;
use wits_model::{Project, saved};
use wits_sketch::Sketch;

use crate::rig::{answers, examples, learn, learned_perfectly, leaves_run, outline, problems};

#[test]
fn any_name_will_do() {
    let words = "if time dt none yes not wait run min count start most s in 2nd Été a`b ``  \"q\" # % _ -1 =x a.b 名前 🙂 \
                 otherwise under hold fail";
    let sandbox = Row::all().map(|row| row.name());
    for name in words.split_whitespace().chain(sandbox) {
        let cell = format!("\"{}\"", name.replace('"', "\"\""));
        // As a column of each type, as an option of its own column, as the target, and as an answer.
        for [one, other] in [["yes", "no"], ["2", "3"], [&cell, "plain"]] {
            learned_perfectly(&format!("{cell}\tout\n{one}\t{cell}\n{other}\tplain\n"));
        }
        learned_perfectly(&format!("unasked\tasked\t{cell}\nx\ta\tyes\nx\tb\tno\n"));
        learned_perfectly(&format!("{cell}\tasked\tout\n2\ta\tgo\n2\tb\tstay\n"));
    }
}

#[test]
fn answers_that_would_share_a_name_get_an_action_each() {
    let project = learned_perfectly("a,Level\np,-1\nq,1\nr,1.5\ns,15\n");
    let actions = |project: &Project| {
        let entries = project.vocabulary.ordered().into_iter().filter(|entry| entry.kind.noun() == "action");
        entries.map(|entry| entry.name.clone()).collect::<Vec<_>>()
    };
    assert_eq!(actions(&project), ["level_minus_1", "level_1", "level_1_5", "level_15"]);
    assert_eq!(actions(&learned_perfectly("a,b\np,Run away\nq,run-away\n")), ["run_away", "run_away_2"]);
}

#[test]
fn the_same_examples_give_the_same_bytes_with_every_node_placed() {
    let [first, second] = ["hp,act\n1.5,a\n3,b\n", "HP;Act\n1,5;a\n3;b\n"].map(learned_perfectly);
    assert_eq!(saved::write(&first), saved::write(&second));
    assert_eq!(first.graphs.ordered()[0].places.len(), 3);
}

fn added(project: &Project, table: &str) -> (Project, Vec<String>) {
    let examples = examples(table);
    let addition = learn(&examples).added_to(project, &examples).unwrap();
    (project.edited(addition.edits).unwrap(), addition.remarks)
}

#[test]
fn vocabulary_of_the_same_name_and_type_is_used() {
    let project = Sketch::new().lasting(&["Hide Out"]).formula("hurt", "health < 30").project;
    let table =
        "Weather,hurt,spare,act\nRAIN,no,1,hide out\nsun,no,1,look around\nsun,no,1,look around\nsun,yes,1,hide out\n";
    let (after, remarks) = added(&project, table);
    assert_eq!((&after.vocabulary, remarks), (&project.vocabulary, vec![]));
    let sunny = "hurt(yes: hide out, no: look around)";
    assert_eq!(outline(&after), format!("weather(rain: hide out, sun: {sunny}, otherwise: {sunny})"));
    assert!(problems(&after).iter().all(|problem| problem.starts_with("Nothing uses")), "{:?}", problems(&after));
}

#[test]
fn vocabulary_that_does_not_fit_is_extended_or_left_alone() {
    let project = Sketch::new().project;
    let table = "weather,act\nfog,say\nsun,look_around\n";
    let (after, remarks) = added(&project, table);
    assert_eq!(
        remarks,
        ["The choice Sky gains 1 option: fog.", "The project's say needs arguments, so a new action is run, say_2."]
    );
    assert_eq!(leaves_run(&after, &examples(table)), answers(&examples(table)));

    let (again, remarks) = added(&after, "enemy,act\nyes,a\nno,b\n");
    assert_eq!(remarks, ["The project's enemy does not fit this flag, which is called enemy_2."]);
    assert_eq!(again.brains.ordered().iter().map(|it| &it.name).collect::<Vec<_>>(), ["Act", "Act 2"]);
}
