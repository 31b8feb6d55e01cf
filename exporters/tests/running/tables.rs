//! Random rule tables against the runtime: what the checker says of them, and their way through a file.

use std::collections::BTreeSet;

use fastrand::Rng;
use wits_exporters::table::{self, Separator};
use wits_importers::table::Grid;
use wits_model::rules::{Filter, Mode, RuleNodeKind};
use wits_model::testing::Datum;
use wits_model::{Analysis, Body, Edit, Example, Id, Project, WarningKind};
use wits_runtime::{Type, Value};
use wits_sketch::Sketch;

use crate::game::Game;

const SKY: [&str; 3] = ["sun", "rain", "snow"];
/// At, between and beyond every number that a condition here names.
const HEALTHS: [f32; 7] = [0.0, 10.0, 15.0, 20.0, 25.0, 30.0, 100.0];

#[derive(Clone, Copy, Debug)]
struct Inputs {
    health: f32,
    weather: &'static str,
    flags: [bool; 2],
}

fn every_input() -> Vec<Inputs> {
    let of = |health| {
        SKY.into_iter()
            .flat_map(move |weather| (0..4).map(move |n| Inputs { health, weather, flags: [n & 1 > 0, n > 1] }))
    };
    HEALTHS.into_iter().flat_map(of).collect()
}

fn give(game: &mut Game, Inputs { health, weather, flags }: Inputs) {
    let program = game.program.clone();
    let option = program.value("weather").and_then(|key| match program.value_type(key) {
        Type::Choice(choice) => program.options(choice).position(|id| program.name(id) == Some(weather)),
        _ => None,
    });
    let values = [("health", health.into()), ("seen", flags[0].into()), ("heard", flags[1].into())];
    let values = values.into_iter().chain([("weather", Value::Choice(option.unwrap_or(9) as u32))]);
    values.filter(|(name, _)| program.value(name).is_some()).for_each(|(name, value)| _ = game.set(name, value));
}

fn one<'a>(random: &mut Rng, all: &[&'a str]) -> &'a str {
    all[random.usize(..all.len())]
}

fn condition(random: &mut Rng, depth: u32) -> String {
    let sign = one(random, &["<", "<=", ">", ">=", "==", "!="]);
    match random.u8(..if depth == 0 { 6 } else { 9 }) {
        0 | 1 => format!("health {sign} {}", one(random, &["10", "20", "30", "alarm"])),
        2 => format!("20 {sign} health"),
        3 => format!("weather {} {}", one(random, &["==", "!="]), one(random, &SKY)),
        4 | 5 => one(random, &["seen", "not seen", "heard", "heard == no", "hurt", "seen != heard"]).to_owned(),
        6 => format!("not ({})", condition(random, depth - 1)),
        _ => format!(
            "({}) {} ({})",
            condition(random, depth - 1),
            one(random, &["and", "or"]),
            condition(random, depth - 1)
        ),
    }
}

/// Rules called R0, R1…, each with one of these activities. With `has_facts`, some follow from those before them.
fn rules(random: &mut Rng, mode: Mode, activities: &[&str], has_facts: bool) -> Sketch {
    let mut inputs: Vec<String> = (0..6).map(|n| format!("c{n}")).collect();
    let mut lines: Vec<String> = inputs.iter().map(|name| format!("{name} = {}", condition(random, 2))).collect();
    let some = |random: &mut Rng, inputs: &[String], least| {
        let picked: BTreeSet<&str> =
            (0..random.usize(least..3)).map(|_| inputs[random.usize(..inputs.len())].as_str()).collect();
        Vec::from_iter(picked).join(" ")
    };
    for n in 0..random.usize(1..6) {
        if random.bool() {
            lines.push(format!("g{n} = {} <- {}", one(random, &["all", "any", "not"]), some(random, &inputs, 1)));
            inputs.push(format!("g{n}"));
        }
        let least = usize::from(random.u8(..6) > 0);
        lines.push(format!("R{n} = do {} <- {}", one(random, activities), some(random, &inputs, least)));
        if has_facts && random.bool() {
            lines.push(format!("f{n} = fact <- R{n}"));
            inputs.extend([format!("f{n}"), format!("f{n}")]);
        }
    }
    Sketch::new().lasting(&["a", "b", "run away"]).formula("hurt", "health < 20").rules("Main", mode, &lines)
}

/// The numbers of the rules that the runtime finds to match.
fn matching(sketch: &Sketch, game: &mut Game) -> BTreeSet<usize> {
    game.tick(0.0);
    let names = game.agent.view().true_nodes.into_iter().filter_map(|id| sketch.project.title(Id::from_bits(id)));
    names.filter_map(|name| name.strip_prefix('R')?.parse().ok()).collect()
}

fn hold(game: &mut Game, project: &Project, example: &Example) {
    for (entry, datum) in &example.values {
        let value = match datum {
            Datum::Flag(flag) => Value::Flag(*flag),
            Datum::Number(health) if (0.0..=100.0).contains(health) => Value::Number(*health),
            Datum::Option(it) => {
                Value::Choice(SKY.iter().position(|name| project.option_name(*it) == Some(name)).unwrap() as u32)
            }
            other => panic!("{other:?} is no input"),
        };
        game.set(&project.name_of(*entry), value);
    }
}

#[test]
fn every_example_is_real_and_no_gap_or_overlap_is_missed() {
    let mut seen = [0; 3];
    for seed in 0..400 {
        let random = &mut Rng::with_seed(seed);
        let sketch = rules(random, Mode::PickOne, &["a()", "b()", "look_around()"], false);
        let (mut game, problems) = (Game::started(&sketch), sketch.problems());
        let of_kind = |kind| problems.iter().filter(move |problem| problem.kind == Some(kind));
        let number = |item: Option<Id>| sketch.project.title(item.unwrap()).unwrap()[1..].parse::<usize>().unwrap();
        let does = |rule: usize| {
            let site =
                wits_model::Site::new(sketch.id("Main"), sketch.id(&format!("R{rule}")), wits_model::Slot::Activity);
            sketch.project.code(site).unwrap()
        };
        let mut all = Vec::new();
        for inputs in every_input() {
            give(&mut game, inputs);
            all.push(matching(&sketch, &mut game));
            // Whatever an example leaves out can be anything.
            for problem in of_kind(WarningKind::Gap).chain(of_kind(WarningKind::Overlap)) {
                give(&mut game, inputs);
                hold(&mut game, &sketch.project, problem.example.as_ref().unwrap());
                let rules = matching(&sketch, &mut game);
                let is_real = match rules.first() {
                    None => problem.kind == Some(WarningKind::Gap),
                    Some(first) => {
                        problem.message.starts_with(&format!("R{first} ")) && rules.contains(&number(problem.item))
                    }
                };
                assert!(is_real, "seed {seed}: {} But {rules:?} match.", problem.message);
            }
        }
        let has_gap = all.iter().any(BTreeSet::is_empty);
        assert_eq!(of_kind(WarningKind::Gap).count() > 0, has_gap, "seed {seed}");
        let wins = |rule: usize| all.iter().filter(move |rules| rules.first() == Some(&rule));
        let contests = |earlier: usize, later: usize| {
            wins(earlier).any(|it| it.contains(&later))
                && wins(earlier).any(|it| !it.contains(&later))
                && does(earlier) != does(later)
        };
        let hidden: BTreeSet<usize> = of_kind(WarningKind::Hidden).map(|problem| number(problem.item)).collect();
        let expected: BTreeSet<usize> = (0..5).filter(|later| (0..*later).any(|it| contests(it, *later))).collect();
        let found: BTreeSet<usize> = of_kind(WarningKind::Overlap).map(|problem| number(problem.item)).collect();
        assert_eq!(found, &expected - &hidden, "seed {seed}");
        seen = [seen[0] + usize::from(has_gap), seen[1] + usize::from(!has_gap), seen[2] + found.len()];
    }
    assert!(seen.iter().all(|count| *count > 40), "{seen:?}");
}

fn written(project: &Project, separator: Separator) -> Vec<u8> {
    let written = table::rules(project, &Analysis::of(project), project.graphs.ordered()[0], separator).unwrap();
    assert_eq!(written.losses, []);
    written.bytes
}

/// Gives the rules priorities, timers and marks, and the graph a filter.
fn varied(sketch: Sketch, random: &mut Rng) -> Sketch {
    let mut graph = sketch.project.graphs.ordered()[0].clone();
    let Body::Rules(rules) = &mut graph.body else { unreachable!() };
    rules.filters = [Filter::Priority, Filter::NotLast].into_iter().filter(|_| random.u8(..3) == 0).collect();
    for id in Vec::from_iter(rules.nodes.ordered().into_iter().map(|node| node.id)) {
        if let RuleNodeKind::Rule(rule) = &mut rules.nodes.get_mut(id).unwrap().kind {
            (rule.priority, rule.every_tick) = (random.i32(-1..2), random.u8(..6) == 0);
            [rule.hold_for, rule.cooldown] = [(); 2].map(|()| one(random, &["", "", "", "", "", "1.5 s"]).to_owned());
            rule.name = one(random, &[&rule.name, "=SUM(A1)", "-", "a; \"b\", é"]).to_owned();
        }
    }
    sketch.edited([Edit::PutGraph(graph)])
}

#[test]
fn an_exported_table_imports_to_the_same_behaviour() {
    const PLAIN: &[&str] = &["a()", "b()", "`run away`()", ""];
    const STEPS: &[&str] =
        &["a()", "say(\"=hi, there\")\nb()", "tries += 1\nif tries > 2\n  say(\"x\")\nend", "wait 1 s"];
    for seed in 0..400 {
        let random = &mut Rng::with_seed(seed);
        let (mode, activities) = ([Mode::PickOne, Mode::Chain][random.usize(..2)], [PLAIN, STEPS][random.usize(..2)]);
        let sketch = varied(rules(random, mode, activities, true), random);
        let (separator, ending) = [(Separator::Comma, "csv"), (Separator::Tab, "tsv")][random.usize(..2)];
        let bytes = written(&sketch.project, separator);
        let shown = format!("seed {seed}:\n{}", String::from_utf8_lossy(&bytes));
        let imported = Grid::read(&bytes, ending).and_then(|grid| wits_importers::rules::import(&grid, "Main"));
        let project = imported.unwrap_or_else(|error| panic!("{error} in {shown}")).project;
        assert!(!Analysis::of(&project).has_errors() && project.remnants.is_empty(), "{shown}");
        let mut games = [&sketch, &Sketch { project }].map(Game::new);
        assert_eq!(games[0].start(), games[1].start(), "{shown}");
        let inputs = every_input();
        for _ in 0..60 {
            let inputs = inputs[random.usize(..inputs.len())];
            let [before, after] = games.each_mut().map(|game| {
                give(game, inputs);
                game.tick(1.0)
            });
            assert_eq!(before, after, "{inputs:?} in {shown}");
        }
    }
}
