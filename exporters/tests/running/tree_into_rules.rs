//! A tree that is turned into rules does what it did.

use fastrand::Rng;
use wits_model::rules::{RuleNodeKind, Rules};
use wits_model::tree::{Decides, IntoRules};
use wits_model::{Analysis, Body, ChoiceOption, EntryKind, Id, Variable};
use wits_sketch::Sketch;

use crate::game::Game;
use crate::input::give_random_input;

fn tree(lines: &[impl AsRef<str>]) -> Sketch {
    let moods = EntryKind::Choice(["mood", "no", "very calm"].map(ChoiceOption::new).to_vec());
    let sketch = Sketch::new().entry("Mood", moods).formula("luck", "random(0, 1)");
    let mood = EntryKind::Sense(Variable::Choice { choice: sketch.id("Mood"), default: None });
    sketch.entry("mood", mood).tree("Main", lines)
}

fn turning(sketch: &Sketch) -> Result<IntoRules, String> {
    IntoRules::of(
        &sketch.project,
        &Analysis::of(&sketch.project),
        sketch.project.graphs.get(sketch.id("Main")).unwrap(),
    )
}

fn turned(sketch: &Sketch) -> Sketch {
    sketch.edited(turning(sketch).unwrap().edits)
}

fn rules(sketch: &Sketch) -> &Rules {
    let Body::Rules(rules) = &sketch.project.graphs.ordered()[0].body else { panic!("not rules") };
    rules
}

/// Its branches lead to any later node, so paths meet, and some nodes are never reached.
fn random_tree(random: &mut Rng) -> Sketch {
    const FLAG: &[&[&str]] = &[&["yes", "no"], &["no", "otherwise"], &["yes", "yes", "no", "otherwise"]];
    const NUMBER: &[&[&str]] = &[
        &["under 4", "otherwise"],
        &["under 2", "under 6 # far", "under health", "under 3", "otherwise"],
        &["otherwise"],
    ];
    const SKY: &[&[&str]] =
        &[&["sun", "rain, snow"], &["rain", "rain, sun", "otherwise"], &["sun, rain, snow", "otherwise"]];
    const QUESTIONS: &[(&str, &[&[&str]])] = &[
        ("seen", FLAG),
        ("heard or tries % 2 == 1", FLAG),
        ("happened(noise)", FLAG),
        ("ready(slam)", FLAG),
        ("gap # in metres", NUMBER),
        ("health - gap", NUMBER),
        ("time % 7", NUMBER),
        ("weather", SKY),
        ("mood", &[&["mood", "`no`", "`very calm`"]]),
    ];
    const ACTIVITIES: &[&str] = &[
        "",
        "look_around()",
        "tries += 1\nsay(\"hi\")",
        "start(slam, 1 s)\nwait 0.5 s\nmove_to(home)",
        "move_to(home)\nlook_around() | committed",
        "hold look_around()\nwait 1 s\nfail",
    ];
    let (questions, leaves) = (random.usize(1..14), random.usize(1..7));
    let (mut nodes, mut branches) = (Vec::new(), Vec::new());
    for n in 0..questions {
        let (question, forks) = random.choice(QUESTIONS).unwrap();
        nodes.push(format!("n{n} = {question}"));
        for answer in *random.choice(*forks).unwrap() {
            let to = if random.bool() { n + 1 } else { random.usize(n + 1..questions + leaves) };
            branches.push(format!("n{n} > n{to}: {answer}"));
        }
    }
    nodes.extend((questions..questions + leaves).map(|n| format!("n{n} = do {}", random.choice(ACTIVITIES).unwrap())));
    tree(&[nodes, branches].concat())
}

/// All that a game can tell of the last tick.
fn seen(game: &Game) -> String {
    let commands: Vec<_> = game.output.commands().collect();
    format!("{commands:?} {:?} {} {:?}", game.output.faults(), game.leaves(), game.get("tries"))
}

#[test]
fn random_trees_and_their_rules_give_the_same_commands() {
    for seed in 0..300 {
        Id::seed(seed);
        let before = random_tree(&mut Rng::with_seed(seed));
        let after = turned(&before);
        let [expected, found] = [&before, &after].map(|sketch| {
            let (mut game, mut random) = (Game::new(sketch), Rng::with_seed(seed));
            game.start();
            let mut story = vec![seen(&game)];
            for _ in 0..60 {
                give_random_input(&mut game.agent, &mut random);
                if random.u8(..10) == 0 {
                    game.set("gap", f32::NAN);
                }
                game.tick(0.3);
                story.push(seen(&game));
            }
            story
        });
        assert_eq!(found, expected, "seed {seed}");
    }
}

#[test]
fn a_question_that_is_asked_twice_is_one_condition() {
    let before = tree(&[
        "a = dead",
        "b = gap",
        "c = gap",
        "Rise = do",
        "Rest = do",
        "Hit = do",
        "a > b: yes",
        "a > c: no",
        "b > Rest: under 2",
        "b > Rise: otherwise",
        "c > Hit: under 2",
        "c > Rest: otherwise",
    ]);
    let after = turned(&before);
    let titles = |is: fn(&RuleNodeKind) -> bool| {
        let nodes = rules(&after).nodes.ordered().into_iter().filter(|node| is(&node.kind));
        nodes.map(|node| after.project.title(node.id).unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(titles(|kind| matches!(kind, RuleNodeKind::Condition(_))), ["dead", "gap < 2"]);
    assert_eq!(titles(|kind| matches!(kind, RuleNodeKind::Rule(_))), ["Rest", "Rise", "Hit"]);
    assert_eq!(after.id("Rise"), before.id("Rise"));
    assert!(Analysis::of(&after.project).problems().iter().all(|problem| problem.graph.is_none()));
}

#[test]
fn paths_that_meet_and_long_chains_stay_small() {
    // With 2 to the power of 200 paths.
    let mut lines: Vec<String> = (0..200).flat_map(|n| [format!("a{n} = gap"), format!("b{n} = health")]).collect();
    lines.extend(["a200 = do".to_owned(), "Out = do".to_owned()]);
    for n in 0..200 {
        lines.extend([format!("a{n} > b{n}: under {n}"), format!("a{n} > a{}: otherwise", n + 1)]);
        lines.extend([format!("b{n} > Out: under {n}"), format!("b{n} > a{}: otherwise", n + 1)]);
    }
    let after = turned(&tree(&lines));
    assert!(rules(&after).nodes.len() < 2000 && rules(&after).wires.len() < 4000);
}

#[test]
fn what_rules_cannot_do_is_refused() {
    let asking = |question: &str| tree(&[&format!("q = {question}"), "A = do", "B = do", "q > A: yes", "q > B: no"]);
    let cases = [
        (tree(&["c = chance", "A = do", "c > A: 1"]), "Rules cannot draw by chance"),
        (asking("luck < 0.5"), "\"luck < 0.5?\" draws at random"),
        (asking("seen").deciding(Decides::Once), "This tree decides once"),
        (asking("seen").deciding(Decides::Every("2 s".into())), "This tree decides every 2 s"),
        (asking("sene"), "Main has errors"),
    ];
    for (sketch, reason) in cases {
        let refusal = turning(&sketch).err().unwrap();
        assert!(refusal.starts_with(reason), "{refusal}");
    }
    assert!(turning(&asking("health / gap < 2")).unwrap().remarks[0].contains("divide by zero"));
    assert!(turning(&asking("health / 3 < 2")).unwrap().remarks.is_empty());
}
