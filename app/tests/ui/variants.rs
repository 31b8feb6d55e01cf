//! Variants in the list, the inspector and the sandbox; and the odds on the ways out of a chance node.

use egui::{Key, Modifiers};
use wits_model::world::Binding;
use wits_model::{ChoiceOption, EntryKind, Id, Project, Range, Variable, Variant, VariantValue};
use wits_project::Sample;
use wits_sketch::machine;

use crate::harness::Window;

fn guards() -> Window {
    Window::with(Sample::named("stealth-guard").unwrap().project())
}

fn variant<'a>(window: &'a Window, name: &str) -> &'a Variant {
    window.project().variants.iter().find(|variant| variant.name == name).unwrap()
}

fn value(window: &Window, name: &str, setting: &str) -> Option<VariantValue> {
    variant(window, name).values.get(&window.entry(setting).id).copied()
}

fn names(window: &Window) -> Vec<&str> {
    window.project().variants.ordered().into_iter().map(|variant| variant.name.as_str()).collect()
}

fn first_agents(window: &Window) -> Option<Id> {
    window.project().scenes.ordered()[0].agents.ordered()[0].variant
}

#[test]
fn variants_are_added_copied_renamed_moved_and_found() {
    let mut window = guards();
    window.add("variant", "Elite");
    window.click("Rookie variant");
    window.keys(Modifiers::COMMAND, Key::D);
    assert_eq!(variant(&window, "Rookie 2").values, variant(&window, "Rookie").values);
    assert!(!window.shows("to copy"));
    window.key(Key::F2);
    window.type_text("Cadet\n");
    window.right_click("Cadet variant");
    window.click("Move up");
    assert_eq!(names(&window), ["Rookie", "Veteran", "Cadet", "Elite"]);
    window.go_to("veter");
    assert_eq!(window.session().focus().selection.only(), Some(variant(&window, "Veteran").id));
    window.keys(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.session().focus().selection.only(), Some(variant(&window, "Cadet").id));
}

#[test]
fn a_variant_with_no_settings_to_change_leads_to_the_first() {
    let mut project = Project::starter();
    project.vocabulary.retain(|entry| !matches!(entry.kind, EntryKind::Setting(_)));
    let mut window = Window::with(project);
    window.add("variant", "Rookie");
    assert!(window.shows("the project has none yet"));
    window.click("New setting");
    window.type_text("nerve\n");
    window.click("Rookie changes nerve");
    window.fill("nerve of Rookie", "3\n");
    assert_eq!(value(&window, "Rookie", "nerve"), Some(VariantValue::Number(3.0)));
}

#[test]
fn a_number_becomes_a_range_that_stays_in_order_and_within_its_setting() {
    let mut window = guards();
    window.click("Veteran variant");
    let between = |min, max| Some(VariantValue::Between(Range { min, max }));
    window.click("patience of Veteran: a range");
    assert_eq!(value(&window, "Veteran", "patience"), between(4.0, 6.0));
    assert!(window.shows("4 to 6"), "side by side");
    window.fill("patience of Veteran: lowest", "8\n");
    assert_eq!(value(&window, "Veteran", "patience"), between(8.0, 8.0));
    window.fill("patience of Veteran: highest", "99\n");
    window.click("patience of Veteran: one number");
    assert_eq!(value(&window, "Veteran", "patience"), Some(VariantValue::Number(9.0)));
    window.click("Veteran changes patience");
    assert_eq!(value(&window, "Veteran", "patience"), None);
    assert_eq!(window.session().analysis().problems(), []);
}

#[test]
fn flags_choices_and_points_have_fields_of_their_own() {
    let options = ["calm", "angry"].map(ChoiceOption::new);
    let sketch = machine(&["A"]).entry("Mood", EntryKind::Choice(options.to_vec()));
    let mood = Variable::Choice { choice: sketch.id("Mood"), default: None };
    let settings = [("bold", Variable::Flag(false)), ("mood", mood), ("post", Variable::Point([1.0, 2.0, 3.0]))];
    let sketch = settings.into_iter().fold(sketch, |it, (name, variable)| it.entry(name, EntryKind::Setting(variable)));
    let mut window = Window::with(sketch.variant("Odd", &[]).project);
    window.click("Odd variant");
    ["bold", "mood", "post"].into_iter().for_each(|setting| window.click(&format!("Odd changes {setting}")));
    window.choose("mood of Odd", "angry");
    window.fill("post of Odd: y", "9\n");
    let expected =
        [VariantValue::Flag(true), VariantValue::Option(options[1].id), VariantValue::Point { x: 1.0, y: 9.0, z: 3.0 }];
    assert_eq!(["bold", "mood", "post"].map(|setting| value(&window, "Odd", setting)), expected.map(Some));
}

#[test]
fn the_watched_agent_takes_a_variant_and_its_edits_as_it_plays() {
    let mut window = guards();
    let alarm = |window: &Window| window.session().live().unwrap().values[&window.entry("alarm").id].clone();
    window.key(Key::F5);
    window.choose("Its variant", "Veteran");
    assert_eq!((first_agents(&window), alarm(&window)), (Some(variant(&window, "Veteran").id), "0.5".to_owned()));
    window.click("alarm setting");
    window.fill("alarm of Veteran", "0.6\n");
    assert_eq!(alarm(&window), "0.6");

    window.key(Key::F5);
    window.click("Veteran variant");
    window.key(Key::Delete);
    assert!(window.shows("Go to Warehouse › Guard 1") && window.shows("It is used in 2 places"));
    assert!(window.shows("Go to How soon is the player caught?"));
    window.click("Delete");
    window.finish_work();
    assert_eq!((first_agents(&window), alarm(&window)), (None, "0.7".to_owned()));
}

#[test]
fn a_kind_an_agent_and_a_blend_each_pick_their_variants() {
    let mut window = Window::with(Sample::named("adaptive-difficulty").unwrap().project());
    let [rookie, veteran] = ["Rookie", "Veteran"].map(|name| Some(variant(&window, name).id));
    window.click("Raider kind of body");
    window.choose("Variant", "Veteran");
    assert_eq!(window.project().kinds.ordered()[0].physique().unwrap().variant, veteran);
    window.click("blend_raiders action");
    window.choose("At share 1", "The settings as set");
    let blend = Binding::Blend { tag: "Raider".to_owned(), from: rookie, to: None };
    assert_eq!(window.project().bindings[&window.entry("blend_raiders").id], blend);
    window.click("Director brain");
    window.keys(Modifiers::SHIFT, Key::F12);
    window.click("Go to Novice › Director");
    window.choose("Variant", "Rookie");
    assert_eq!(first_agents(&window), rookie);
}

fn figures(window: &Window, word: &str) -> Vec<String> {
    window.painted().filter(|text| text.starts_with(word)).map(str::to_owned).collect()
}

#[test]
fn the_ways_out_of_a_chance_node_count_their_draws_up_to_the_moment_on_show() {
    let lines = ["Rest", "Pick | chance", "A", "B", "Rest > Pick: after 0.1 s", "Pick > A: 3", "Pick > B: 1"];
    let back = ["A > Rest: after 0.1 s", "B > Rest: after 0.1 s"];
    let tree = ["pick = chance", "A = do wait 0.2 s", "B = do wait 0.2 s", "pick > A: 3", "pick > B: 1"];
    let sketches = [machine(&[&lines[..], &back].concat()), wits_sketch::Sketch::new().tree("Main", &tree)];
    for sketch in sketches {
        let mut window = Window::with(sketch.project.clone());
        assert!(figures(&window, "75%").len() == 1 && figures(&window, "seen ").is_empty());
        window.key(Key::F5);
        window.wait(6.0);
        window.key(Key::F5);
        let mut totals = Vec::new();
        for _ in 0..2 {
            let lines = window.debugger().diary().unwrap().until(window.debugger().tick());
            let [a, b] = ["A", "B"].map(|name| {
                let arrivals =
                    [wits_sandbox::What::Entered(sketch.id(name)), wits_sandbox::What::Chose(sketch.id(name))];
                lines.iter().filter(|line| arrivals.contains(&line.what)).count() as f32
            });
            let mut expected = [a, b].map(|count| format!("seen {:.0}% ({count})", count / (a + b) * 100.0));
            let mut seen = figures(&window, "seen ");
            expected.sort();
            seen.sort();
            assert_eq!(seen, expected);
            totals.push(a + b);
            window.click_at(window.moment(2.0));
        }
        assert!(totals[0] > 25.0 && (8.0..12.0).contains(&totals[1]), "{totals:?}");
    }
}

#[test]
fn the_set_and_the_learned_odds_are_the_watched_agents() {
    // The setting alarm is 10.
    let lines = ["Rest", "Pick | chance", "A | entry reward 1", "B", "Rest > Pick: after 0.1 s", "Pick > A: alarm"];
    let rest = ["Pick > B: 30", "A > Rest: after 0.1 s", "B > Rest: after 0.1 s"];
    let sketch = machine(&[&lines[..], &rest].concat()).learning("Pick", wits_model::Learning::default());
    let mut window = Window::with(sketch.project.clone());
    assert_eq!(figures(&window, "learn"), ["learns"]);
    window.key(Key::F6);
    let under = |window: &Window, weight: &str| {
        let texts: Vec<&str> = window.painted().collect();
        texts.windows(4).find(|it| it[0] == weight && it[1].starts_with("set ")).unwrap()[1..].join(", ")
    };
    assert_eq!(under(&window, "alarm"), "set 25%, learned 25%, no draw yet");

    window.key(Key::F5);
    window.wait(15.0);
    // At the bounds, the weights are 10 times 4 and a quarter of 30.
    assert!(under(&window, "alarm").starts_with("set 25%, learned 84%, seen"));
    assert!(under(&window, "30").starts_with("set 75%, learned 16%, seen"));
    window.click("alarm setting");
    window.fill("Value", "30\n");
    assert!(under(&window, "alarm").starts_with("set 50%, learned 94%, seen"));
}
