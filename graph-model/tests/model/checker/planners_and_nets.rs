//! What the checker says of planners and neural nets.

use wits_model::language::{complete, step_templates};
use wits_model::{Body, Edit, EntryKind, Site, Slot, Variable};
use wits_sketch::Sketch;

fn planner(lines: &[&str]) -> Sketch {
    Sketch::new().planner("Main", lines)
}

/// With a choice memory, `wish`.
fn wishing(lines: &[&str]) -> Sketch {
    let sketch = Sketch::new();
    let wish = Variable::Choice { choice: sketch.id("Sky"), default: None };
    sketch.entry("wish", EntryKind::Memory(wish)).planner("Main", lines)
}

/// Each link, as what serves, what is served, and the clause.
fn links(sketch: &Sketch) -> Vec<String> {
    let graph = sketch.project.graphs.ordered()[0];
    let Body::Planner(planner) = &graph.body else { panic!() };
    let (supplies, title) = (planner.supplies(&sketch.project, graph), |id| graph.title(id).unwrap());
    let clause = |link: &wits_model::planner::Supply| supplies.clauses[&link.to][link.clause].text.clone();
    supplies.links.iter().map(|link| format!("{} > {}: {}", title(link.from), title(link.to), clause(link))).collect()
}

#[test]
fn an_effect_is_linked_only_to_the_clauses_that_it_can_make_true() {
    let sketch = Sketch::new().formula("hurt", "health < 30").planner(
        "Main",
        &[
            "Show | effects seen = true",
            "Hide | effects seen = false",
            "Heal | effects health += 10",
            "Bleed | effects health = 5",
            "Pray | effects weather = rain",
            "Strike | needs not seen and (hurt or weather == snow) | effects dead = true",
            "Win | goal dead and health >= 50 and weather != sun and seen",
        ],
    );
    let expected = [
        "Hide > Strike: not seen",
        "Bleed > Strike: hurt or weather == snow",
        "Strike > Win: dead",
        "Heal > Win: health >= 50",
        "Pray > Win: weather != sun",
        "Show > Win: seen",
    ];
    assert_eq!(links(sketch.finds(&[])), expected);
}

#[test]
fn a_goal_needs_an_operator_and_an_operator_a_goal() {
    planner(&["Hide | effects dead = false", "Win | goal dead"]).finds(&["out_of_reach: Win"]);
    let lines = [
        "Kill | cost gap | effects dead = true",
        "Near | effects gap = 1",
        "Shout | effects heard = true",
        "Win | goal dead",
    ];
    planner(&lines).finds(&["unreachable: Shout"]).fixed("Delete it").finds(&[]);
    planner(&["Kill | effects dead = true"]).finds(&["empty: Main"]);
    planner(&["* | ahead 2", "Kill | effects dead = true"]).finds(&["empty: Main"]);
    planner(&["* | ahead 2 | score health", "Heal | effects health += 1"]).finds(&[]);
    wishing(&["Wish | each wish", "Win | goal wish == snow"]).finds(&[]);
}

#[test]
fn an_effect_that_is_typed_as_a_goal_is_has_a_fix_and_a_new_name_is_first_a_memory() {
    planner(&["Kill | effects dead", "Win | goal dead"]).fixed("Write dead = true").finds(&[]);
    planner(&["Raise | effects not dead", "Win | goal not dead"]).fixed("Write dead = false").finds(&[]);
    assert_eq!(planner(&["Win | goal rested"]).problems()[0].fixes[0].label, "Create the memory rested");
}

#[test]
fn what_cannot_be_imagined_is_refused() {
    for (operator, message) in [
        ("Do | effects say(\"Hi\")", "Effects only set values, as in has_gun = true."),
        ("Do | effects home = point(1, 2, 3)", "Effects set flags, numbers and choices, and not the point home."),
        ("Do | effects alarm = 20", "alarm is a setting"),
        ("Do | each weather", "Type the name of a memory that holds a choice."),
        ("Do | cost luck", "A plan cannot rest on a random draw"),
        ("Do | effects if seen\ngap = random(0, 1)\nend", "A plan cannot rest on a random draw"),
        ("Do | opponent", "Only a planner that looks ahead can have an opponent."),
        ("* | room 0", "A planner can have room for 1 to 32768 states, and this says 0."),
        ("* | ahead 33", "A planner can look 1 to 32 steps ahead, and this says 33."),
    ] {
        let lines = [operator, "Kill | effects dead = true | do wait random(1, 2)", "Win | goal dead"];
        let problems = Sketch::new().formula("luck", "random(0, 1)").planner("Main", &lines).problems();
        let errors: Vec<_> = problems.iter().filter(|it| it.is_error()).map(|it| &it.message).collect();
        assert!(matches!(errors[..], [only] if only.starts_with(message)), "{operator}: {errors:?}");
    }
}

#[test]
fn all_that_is_offered_for_an_operator_is_valid_and_follows_a_rename() {
    let sketch = wishing(&["Do | each wish | effects weather = wish", "Win | goal weather == snow"]);
    let site = |slot| Site::new(sketch.id("Main"), sketch.id("Do"), slot);
    let templates = step_templates(&sketch.project, site(Slot::Effects));
    assert!(templates.iter().any(|it| it.code == "seen = false"));
    for template in templates {
        let problems = sketch.edited([Edit::SetCode { site: site(Slot::Effects), code: template.code }]).problems();
        assert!(problems.iter().all(|it| !it.is_error()), "{problems:?}");
    }
    let offered = |slot, typed: &str| {
        Vec::from_iter(
            complete(&sketch.project, site(slot), typed, typed.len()).suggestions.into_iter().map(|it| it.insert),
        )
    };
    assert_eq!(offered(Slot::Each, "w"), ["wish"]);
    assert_eq!(offered(Slot::Effects, "hea"), ["health", "heard"]);
    let renamed = sketch.edited(
        [("wish", "hope"), ("weather", "sky")]
            .map(|(old, new)| Edit::Rename { item: sketch.id(old), name: new.into() }),
    );
    let code = |slot| renamed.project.graphs.ordered()[0].code(sketch.id("Do"), slot).unwrap().as_str();
    assert_eq!([code(Slot::Each), code(Slot::Effects)], ["hope", "sky = hope"]);
}

const NET: [&str; 5] =
    ["in seen", "in health | 0 100", "hidden 1 | 0 1 0", "out Stay | 0 1", "out Go | 0 -1 | look_around()"];

fn net_with(position: usize, line: &str) -> Sketch {
    let mut lines = NET;
    lines[position] = line;
    Sketch::new().net("Main", &lines)
}

#[test]
fn a_net_needs_sound_inputs_and_weights() {
    Sketch::new().net("Main", &NET).finds(&[]);
    net_with(0, "in weather")
        .says("This needs a number or a flag. Compare anything else with a value, as in weather == rain.");
    net_with(1, "in health | 5 5").finds(&["error: health"]);
    net_with(0, "in seen | 5 5").finds(&[]);
    net_with(2, "hidden 7 | NaN 1 inf").finds(&["error: Neuron 1.1"]).fixed("Make it 0").finds(&[]);
    Sketch::new().net("Main", &NET[..3]).says("This net has nothing to choose from. Add an output.");
}

#[test]
fn a_net_that_no_input_can_sway_is_untrained() {
    net_with(2, "hidden 1 | 3 0 0").finds(&["untrained: Main"]);
    let sketch = Sketch::new().net("Main", &NET);
    let input = sketch.project.graphs.ordered()[0].body.parts()[0].id();
    let without = sketch.edited([Edit::Remove(vec![input])]);
    let Body::Net(net) = &without.finds(&["untrained: Main"]).project.graphs.ordered()[0].body else { panic!() };
    assert!(net.neurons.iter().all(|neuron| !neuron.weights.contains_key(&input)));
}

#[test]
fn only_a_graph_that_runs_once_can_be_waited_for() {
    let waiting =
        || Sketch::new().machine("Main", &["A | do run Inner", "B", "A > B: done", "A > B: failed", "B > A: seen"]);
    let kinds = |sketch: Sketch| sketch.findings().iter().filter(|it| it.starts_with("never_ends")).count();
    assert_eq!(kinds(waiting().behaviour("Inner", &["do look_around()"])), 2);
    assert_eq!(kinds(waiting().behaviour("Inner", &["once", "do look_around()"])), 0);
    assert_eq!(kinds(waiting().planner("Inner", &["Kill | effects dead = true", "Win | goal dead"])), 2);
    assert_eq!(kinds(waiting().planner("Inner", &["* | once", "Kill | effects dead = true", "Win | goal dead"])), 0);
    assert_eq!(kinds(waiting().net("Inner", &NET)), 2);
    let planned = waiting().planner("Inner", &["Kill | effects dead = true", "Win | goal dead"]);
    for endless in [waiting().behaviour("Inner", &["do look_around()"]), planned, waiting().net("Inner", &NET)] {
        assert_eq!(kinds(endless.fixed("Have Inner end")), 0);
    }
    assert_eq!(kinds(waiting().net("Inner", &NET).deciding(wits_model::tree::Decides::Once)), 0);
}
