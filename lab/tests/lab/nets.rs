//! New nets, tried through their exported bytes.

use fastrand::Rng;
use wits_lab::net::{Options, Report, Training};
use wits_lab::{Examples, HoldOut, LabError, Progress};
use wits_model::net::{Net, NeuronKind};
use wits_model::{Body, Project, saved};

use crate::rig::{answers, examples, leaves_run, problems};
use crate::teaching::Class;
use crate::worked::{arena, weather};

pub fn try_training(examples: &Examples, options: &Options) -> Result<(Report, Project), LabError> {
    Training { examples, options, progress: &Progress::default() }.alone(|_| ())
}

pub fn trained(table: &str) -> Project {
    try_training(&examples(table), &Options::default()).unwrap().1
}

/// The last graph.
pub fn net(project: &Project) -> &Net {
    let Body::Net(net) = &project.graphs.ordered().pop().unwrap().body else { panic!("not a net") };
    net
}

pub fn inputs(project: &Project) -> Vec<&str> {
    let codes = net(project).neurons.ordered().into_iter().filter_map(|neuron| match &neuron.kind {
        NeuronKind::Input { code, .. } => Some(code.as_str()),
        _ => None,
    });
    codes.collect()
}

#[track_caller]
fn gets_every_row(table: &str, options: &Options) -> Project {
    let examples = examples(table);
    let (report, project) = try_training(&examples, options).unwrap();
    assert_eq!(problems(&project), [""; 0], "{table}");
    assert_eq!(leaves_run(&project, &examples), answers(&examples), "{table}{options:?}");
    assert_eq!(report.given.right, examples.rows());
    project
}

/// Points of a square, which are inside a ring or not. A share of the answers are drawn at random.
pub fn ring(rows: usize, noise: f32, seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let row = |_| {
        let (x, y) = (random.f32() * 200.0 - 100.0, random.f32() * 2.0 - 1.0);
        let is_inside = if random.f32() < noise { random.bool() } else { (x / 100.0).hypot(y) < 0.8 };
        format!("{x:.2},{:.4},{}\n", y + 500.0, if is_inside { "stay" } else { "leave" })
    };
    "east,north,act\n".to_owned() + &(0..rows).map(row).collect::<String>()
}

const XOR: &str = "a,b,out\nno,no,same\nno,yes,differ\nyes,no,differ\nyes,yes,same\n";

#[test]
fn exclusive_or_needs_a_hidden_layer_and_is_learned_from_any_seed() {
    (0..20).for_each(|seed| _ = gets_every_row(XOR, &Options { seed, ..Options::default() }));
    let (report, _) = try_training(&examples(XOR), &Options { hidden: Vec::new(), ..Options::default() }).unwrap();
    assert!(report.given.right < 4 && report.curve.last().unwrap().learned > 0.99, "{report:?}");
}

#[test]
fn all_sixteen_arena_cases_are_learned_from_any_seed() {
    for seed in 0..10 {
        let project = gets_every_row(&arena(), &Options { seed, ..Options::default() });
        assert_eq!(net(&project).layers().iter().map(Vec::len).collect::<Vec<_>>(), [4, 8, 5]);
    }
    gets_every_row(&arena(), &Options { hidden: vec![6, 5, 6], ..Options::default() });
}

#[test]
fn a_choice_gets_an_input_for_each_option() {
    let project = gets_every_row(&weather(), &Options::default());
    assert_eq!(
        inputs(&project)[..4],
        ["outlook == sunny", "outlook == overcast", "outlook == rain", "temperature == cool"]
    );
    assert_eq!(project.graphs.ordered()[0].places.len(), net(&project).neurons.len());
}

#[test]
fn a_seed_gives_the_same_bytes_and_another_gives_other_weights() {
    let bytes = |seed| {
        let options = Options { seed, passes: Some(20), ..Options::default() };
        saved::write(&try_training(&examples(&ring(100, 0.0, 0)), &options).unwrap().1)
    };
    assert_eq!(bytes(1), bytes(1));
    assert_ne!(bytes(1), bytes(2));
}

#[test]
fn held_out_accuracy_foretells_new_rows() {
    let (report, project) = try_training(&examples(&ring(1500, 0.2, 1)), &Options::default()).unwrap();
    let fresh = examples(&ring(2000, 0.2, 2));
    let right = leaves_run(&project, &fresh).into_iter().zip(answers(&fresh)).filter(|(a, b)| a == b).count();
    let (truth, held_out) = (right as f64 / 2000.0, report.held_out.unwrap());
    // With a fifth of the answers tossed for, nothing can pass 90%.
    assert!(truth > 0.86 && (held_out.score.accuracy() - truth).abs() < 0.04, "{truth} {held_out:?}");
    assert_eq!((held_out.score.rows, held_out.repeats), (300, 0));
    let (first, last) = (report.curve[0], *report.curve.last().unwrap());
    assert!(first.passes == 0.0 && last.passes == report.passes as f32 && last.learned < first.learned * 0.7);
}

#[test]
fn noise_is_learned_by_heart_and_the_held_out_rows_show_it() {
    let mut random = Rng::with_seed(0);
    let mut row =
        |_| (0..12).map(|_| format!("{},", random.u8(..))).collect::<String>() + ["p\n", "q\n"][random.usize(..2)];
    let table = "a,b,c,d,e,f,g,h,i,j,k,l,out\n".to_owned() + &(0..150).map(&mut row).collect::<String>();
    let options = Options { hidden: vec![16], hold_out: HoldOut { percent: 40, seed: 0 }, ..Options::default() };
    let (report, _) = try_training(&examples(&table), &options).unwrap();
    let last = report.curve.last().unwrap();
    assert!(report.given.accuracy() > 0.98 && report.held_out.unwrap().score.accuracy() < 0.66, "{report:?}");
    assert!(last.learned < 0.1 && last.held_out.unwrap() > 1.0, "{last:?}");
}

#[test]
fn held_out_rows_that_repeat_others_are_counted() {
    let table = "hurt,act\n".to_owned() + &"no,stay\nno,stay\nno,stay\nyes,flee\n".repeat(25);
    let examples = examples(&table);
    let held_out = try_training(&examples, &Options::default()).unwrap().0.held_out.unwrap();
    let stays = HoldOut::default().split(&examples).unwrap().1.iter().filter(|row| *row % 4 != 3).count();
    assert_eq!((held_out.score.right, held_out.repeats, held_out.guessing.right), (20, 20, stays));
}

#[test]
fn the_exported_net_scores_as_the_report_says_whatever_the_table() {
    let mut learned = 0;
    for seed in 0..120 {
        let mut random = Rng::with_seed(seed);
        let examples = examples(&crate::random_tables::table(&mut random, true));
        let hidden = (0..random.usize(..3)).map(|_| random.usize(1..6)).collect();
        let Ok((report, project)) =
            try_training(&examples, &Options { hidden, passes: Some(10), ..Options::default() })
        else {
            continue;
        };
        let right = leaves_run(&project, &examples).into_iter().zip(answers(&examples)).filter(|(a, b)| a == b);
        assert_eq!(right.count(), report.given.right, "seed {seed}");
        learned += 1;
    }
    assert!(learned > 80, "{learned}");
}

#[test]
fn wild_numbers_and_constant_columns_do_no_harm() {
    let plain: String = (0..200).map(|n| format!("{n},7,no,{}\n", if n < 100 { "flee" } else { "fight" })).collect();
    let table = format!("hp,level,boss,act\n{plain}3e38,7,no,fight\n-3e38,7,no,flee\n");
    for hidden in [vec![], vec![4]] {
        let (report, project) = try_training(&examples(&table), &Options { hidden, ..Options::default() }).unwrap();
        assert!(report.given.accuracy() > 0.98 && report.curve.iter().all(|it| it.learned.is_finite()), "{report:?}");
        let layers = net(&project).layers();
        assert!(layers[1].iter().all(|it| it.weights.keys().all(|from| *from == layers[0][0].id)), "{:?}", layers[1]);
    }
    gets_every_row("a,act\n3e38,up\n-3e38,down\n", &Options::default());
}

#[test]
fn names_stay_text() {
    let names =
        ["if", "time", "a`b", "x == y", "1 or yes", "fail\") run (\"", "# note", "名前 🙂", "=SUM(A1)", "out", "-1"];
    let quick = Options { passes: Some(60), ..Options::default() };
    for name in names {
        let cell = format!("\"{}\"", name.replace('"', "\"\""));
        for [one, other] in [["yes", "no"], ["2", "3"], [&cell, "plain"]] {
            gets_every_row(&format!("{cell}\tact\n{one}\t{cell}\n{other}\tplain\n"), &quick);
        }
    }
    gets_every_row("rain,sky,act\nno,rain,hide\nno,sky,go\nyes,sun,go\nyes,rain,hide\n", &quick);
}

#[test]
fn what_no_net_could_learn_is_refused_with_its_cause() {
    let many = |header: &str, row: fn(usize) -> String| header.to_owned() + &(0..300).map(row).collect::<String>();
    let cases = [
        ("a,act\n1,go\n2,go\n".to_owned(), vec![8], "Every row has go for act"),
        ("a,act\n2,go\n2,stay\n".to_owned(), vec![8], "differ only in their answers"),
        (many("a,act\n", |n| format!("{n},do{n}\n")), vec![8], "act has 300 values, and a net has at most 256 outputs"),
        (many("who,act\n", |n| format!("n{n},do{}\n", n % 2)), vec![8], "who needs one for each of its 300 options"),
        (XOR.to_owned(), vec![2; 5], "at most 4 hidden layers"),
        (XOR.to_owned(), vec![4, 0], "from 1 to 256 neurons, and not 0"),
        (XOR.to_owned(), vec![usize::MAX], "from 1 to 256 neurons"),
    ];
    for (table, hidden, cause) in cases {
        let reason =
            try_training(&examples(&table), &Options { hidden, ..Options::default() }).unwrap_err().to_string();
        assert!(reason.contains(cause), "{reason}");
    }
}

#[test]
fn training_can_be_cancelled() {
    let (examples, options, progress) = (&examples(XOR), &Options::default(), &Progress::default());
    let mut points = 0;
    let outcome = Training { examples, options, progress }.alone(|_| {
        points += 1;
        progress.cancel();
    });
    assert!(matches!(outcome, Err(LabError::Cancelled)) && points == 1);
}

#[test]
fn a_net_taught_from_a_run_does_as_its_teacher_did_and_holds_out_whole_stretches() {
    let mut class = Class::sample("arena-bot", 0, 1);
    let examples = &class.play(14_400).examples();
    let training = Training { examples, options: &Options::default(), progress: &Progress::default() };
    let (_, addition) = training.within(&class.project, None, |_| ()).unwrap();
    let taught = class.project.edited(addition.edits).unwrap();
    assert_eq!((leaves_run(&taught, examples), &taught.vocabulary), (answers(examples), &class.project.vocabulary));
    let (kept, held) = HoldOut::default().stretches(examples).unwrap();
    let stretches = held.chunk_by(|a, b| *b == a + 1).count();
    assert!(held.len() > 5 && (3..=5).contains(&stretches) && kept.iter().all(|row| !held.contains(row)), "{held:?}");
    assert_eq!((held.len(), kept.len() + held.len()), (examples.rows() / 5, examples.rows()));
}
