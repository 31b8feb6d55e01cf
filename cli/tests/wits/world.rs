//! Maps, plots and the to-do list.

use serde_json::{Value, json};
use wits_model::saved;
use wits_project::Sample;

use crate::desk::Desk;

const MAP: &str = r#"<map width="3" height="1" tilewidth="8" tileheight="8">
<layer name="Top" width="3" height="1"><data encoding="csv">0,0,1</data></layer>
<objectgroup><object id="1" name="Ada" type="Soldier" x="4" y="4"/></objectgroup></map>"#;

fn sample(name: &str) -> Desk {
    Desk::with(&Sample::named(name).unwrap().project())
}

#[test]
fn a_map_is_added_to_a_project_and_runs() {
    let desk = sample("squad");
    desk.write("keep.TMX", MAP);
    desk.wits("import keep.TMX --into p.wits -o p.wits --walls Top").succeeds();
    let project = saved::read(&String::from_utf8(desk.read("p.wits")).unwrap()).unwrap();
    assert!(project.scenes.len() == 2 && project.scenes.ordered()[1].ground.is_wall(2, 0));
    assert!(desk.wits("sim p.wits --scene keep --seconds 1").succeeds().out.contains("Ada (Soldier)"));
}

#[test]
fn a_map_alone_gives_the_same_project_each_time_and_a_bad_one_none() {
    let desk = Desk::new();
    desk.write("keep.tmx", MAP);
    ["a", "b"].into_iter().for_each(|name| _ = desk.wits(&format!("import keep.tmx -o {name}.wits")).succeeds());
    assert_eq!(desk.read("a.wits"), desk.read("b.wits"));
    desk.write("keep.tmx", MAP.replace("0,0,1", "0,1"));
    desk.wits("import keep.tmx -o a.wits").fails(1, &["keep.tmx", "Line 2", "has 2 tiles"]);
    assert_eq!(desk.read("a.wits"), desk.read("b.wits"));
}

#[test]
fn sim_tells_of_the_spawned_and_of_the_plots() {
    let out = sample("foxes-and-rabbits").wits("sim p.wits --seconds 1 --json").succeeds().out;
    let report: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(report["spawned"]["count"], 36);
    assert_eq!(
        (&report["plots"][0]["title"], &report["plots"][0]["points"][0]),
        (&json!("Rabbit"), &json!([0.02, 35.0]))
    );
}

#[test]
fn the_to_do_list_begins_with_the_stand_ins() {
    let out = sample("lesson-5-export").wits("todo p.wits").succeeds().out;
    assert!(out.starts_with("## Stand-ins\n\n- [ ] instant action sound_alarm("), "{out}");
}

#[test]
fn a_rule_that_fires_in_every_tick_is_logged_when_it_begins_to() {
    let desk = Desk::with(&Sample::named("companion").unwrap().project());
    let log = desk.wits("sim p.wits --seconds 30 --log").succeeds().out;
    let fired: Vec<&str> = log.lines().filter_map(|line| line.split_once("Pip: Fired ")).map(|it| it.1).collect();
    assert!(fired.len() >= 2 && fired.windows(2).all(|pair| pair[0] != pair[1]), "{fired:?}");
}
