//! `wits sweep` and `wits tune`

use serde_json::Value;
use wits_model::experiment::Experiment;
use wits_model::testing::{Demand, Sign};

use crate::desk::Desk;

/// The duel, with a change to its first experiment.
fn duel(change: impl FnOnce(&mut Experiment)) -> Desk {
    let mut project = wits_project::Sample::named("duel").unwrap().project();
    let first = project.experiments.ordered()[0].id;
    change(project.experiments.get_mut(first).unwrap());
    Desk::with(&project)
}

/// Whether the champion gloats in its first attack, which takes under two seconds to see.
fn gloating(share: f32) -> Desk {
    let project = wits_project::Sample::named("duel").unwrap().project();
    let gloat = project.graphs.iter().flat_map(|it| it.body.ids()).find(|it| project.name_of(*it) == "Gloat").unwrap();
    duel(|it| {
        let (target, sign) = (&mut it.tuning.targets[0], Sign::Part(gloat));
        *target.measure.moment_mut().unwrap() = wits_model::experiment::Moment::Shows { who: None, sign };
        (target.value, target.within, it.seconds) = (share, 0.1, 1.3);
    })
}

#[test]
fn shards_merge_to_the_bytes_of_one_sweep_on_any_number_of_threads() {
    let desk = duel(|_| ());
    for (name, seeds) in [("a", "0..7"), ("b", "7..=19"), ("c", "20..30")] {
        desk.write(&format!("{name}.json"), desk.wits(&format!("sweep p.wits --json --seeds {seeds}")).succeeds().out);
    }
    for form in ["--json", "--csv runs.csv"] {
        let whole = desk.wits(&format!("sweep p.wits --seeds 0..30 --threads 1 {form}")).succeeds();
        assert_eq!(whole.err, "");
        assert_eq!(desk.wits(&format!("sweep p.wits --seeds 0..30 --threads 3 {form}")).succeeds().out, whole.out);
        assert_eq!(desk.wits(&format!("sweep p.wits {form} --merge c.json a.json b.json")).succeeds().out, whole.out);
    }
    let csv = String::from_utf8(desk.read("runs.csv")).unwrap();
    assert!(csv.starts_with("seed,The player wins,Length of the run (s),") && csv.lines().count() == 31, "{csv}");
    let shard: Value = serde_json::from_slice(&desk.read("b.json")).unwrap();
    let wins = &shard["combinations"][0]["measures"][0];
    assert!(
        wins["runs"] == 13
            && wins["low"].as_f64() <= wins["mean"].as_f64()
            && wins["mean"].as_f64() < wins["high"].as_f64()
    );

    desk.wits("sweep p.wits --merge a.json c.json").fails(1, &["c.json", "No shard has the seeds 7..20"]);
    desk.wits("sweep p.wits --merge p.wits").fails(1, &["p.wits", "not what `wits sweep --json` prints"]);
    let wide = String::from_utf8(desk.read("a.json")).unwrap();
    desk.write(
        "a.json",
        "\u{feff}".encode_utf16().chain(wide.encode_utf16()).flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    desk.wits("sweep p.wits --merge a.json b.json").succeeds();
}

#[test]
fn what_an_object_holds_can_be_measured() {
    let stored = |seconds| {
        let mut project = wits_project::Sample::named("companion").unwrap().project();
        let first = project.experiments.ordered()[0].id;
        project.experiments.get_mut(first).unwrap().seconds = seconds;
        let sweep = Desk::with(&project).wits("sweep p.wits --json --seeds 0..1").succeeds().out;
        serde_json::from_str::<Value>(&sweep).unwrap()["combinations"][2]["measures"][1]["mean"].as_f64().unwrap()
    };
    assert!(stored(1.0) == 0.0 && stored(60.0) >= 1.0);
}

#[test]
fn heat_maps_are_drawn_whatever_the_names() {
    let desk = duel(|it| it.name = "</svg> & \u{1}".to_owned());
    desk.wits("sweep p.wits --seeds 0..4 --heat heat.svg").succeeds();
    let text = String::from_utf8(desk.read("heat.svg")).unwrap();
    let svg = roxmltree::Document::parse(&text).unwrap();
    let texts: Vec<&str> = svg.descendants().filter(|it| it.has_tag_name("text")).filter_map(|it| it.text()).collect();
    assert!(
        texts.len() == 4 && texts[0].starts_with("</svg> & ") && texts[3].starts_with("Where anyone dies"),
        "{texts:?}"
    );
    assert!(svg.descendants().filter(|it| it.attribute("fill-opacity").is_some()).count() > 10);
}

#[test]
fn a_broken_expectation_exits_1_and_names_its_seeds() {
    let desk = duel(|it| {
        it.expectations[0].demand = Demand::Never(Sign::Part(it.expectations[0].demand.signs()[0].subject().unwrap()))
    });
    let ran = desk.wits("sweep p.wits --seeds 4..9").fails(1, &["5 runs broke an expectation"]);
    assert!(ran.out.contains("BROKEN   Never: Champion is in Attack. In 5 runs: seed 4 at "), "{}", ran.out);
}

#[test]
fn wrong_usage_and_projects_with_nothing_to_run_say_so() {
    let desk = duel(|it| it.runs = 0);
    for seeds in ["5..5", "9..2", "-1..4", "7", "0..=4294967295", "a..b"] {
        desk.wits(&format!("sweep p.wits --seeds {seeds}")).fails(2, &["--seeds"]);
    }
    desk.wits("sweep p.wits --csv p.wits").fails(2, &[".csv"]);
    desk.wits("sweep p.wits --experiment Who").fails(2, &["There is no experiment"]);
    desk.wits("sweep p.wits").fails(1, &["p.wits", "It has no runs"]);
    desk.wits("tune p.wits -o out.csv").fails(2, &[".wits"]);
    Desk::with(&wits_model::Project::starter()).wits("tune p.wits").fails(1, &["It has no experiment"]);
}

#[test]
fn tuning_writes_only_when_asked_and_only_what_meets_its_target() {
    let desk = gloating(0.2);
    let before = desk.read("p.wits");
    let shown: Value = serde_json::from_str(&desk.wits("tune p.wits --json --generations 2").succeeds().out).unwrap();
    assert!(
        shown["met"] == true && shown["targets"][0]["after"]["runs"] == 1000 && desk.read("p.wits") == before,
        "{shown}"
    );
    let ran = desk.wits("tune p.wits --generations 2 --name Vain -o out.wits").succeeds();
    let changes: Vec<&str> = shown["changes"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    let diff = desk.wits("diff p.wits out.wits").succeeds().out;
    assert_eq!(diff.replace("Vain", "Tuned").trim_end(), changes.join("\n"));
    assert!(
        diff.contains("gloat_weight") && diff.contains("Vain") && ran.out.contains("20% ± 10%: met"),
        "{diff}{}",
        ran.out
    );

    assert!(!ran.err.contains("on target already"), "{}", ran.err);
    let again = desk.wits("tune out.wits --generations 1").succeeds();
    assert!(again.err.contains("on target already"), "{}", again.err);

    let desk = gloating(0.9);
    desk.wits("tune p.wits --generations 1 -o out.wits").fails(1, &["missed"]);
    assert!(!desk.path("out.wits").exists());
}
