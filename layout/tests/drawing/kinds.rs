//! Behaviour trees, planners and nets.

use fastrand::Rng;
use wits_layout::{Drawing, Key, Link, Shape, Tone};
use wits_model::{EntryKind, Project, Variable};
use wits_sketch::Sketch;

use crate::{assert_cards_apart, assert_goes_around, assert_labels_clear};

fn drawn(project: &Project) -> Drawing {
    Drawing::of(project, project.graphs.ordered()[0])
}

fn behaviour(rng: &mut Rng, size: usize) -> Project {
    let (mut lines, mut depth) = (vec!["selector".to_owned()], 1);
    for n in 0..size {
        let kinds =
            ["sequence", "reactive selector", "random", "parallel any", "if f0", "Rest = do wait 2 s", "do wait 1 s"];
        let kind = rng.usize(..kinds.len());
        lines.push(format!("{}{}", "  ".repeat(depth), kinds[kind].replace("Rest", &format!("Rest{n}"))));
        depth = if kind < 4 { depth + 1 } else { rng.usize(1..=depth) };
    }
    flags().behaviour("Tree", &lines).project
}

fn flags() -> Sketch {
    (0..8).fold(Sketch::new(), |sketch, n| sketch.entry(&format!("f{n}"), EntryKind::Memory(Variable::Flag(false))))
}

fn planner(rng: &mut Rng, size: usize) -> Project {
    let mut flag = || format!("f{}", rng.u8(..8));
    let operator = |n| format!("Step {n} | needs {} and not {} | effects {} = true", flag(), flag(), flag());
    let lines: Vec<String> = (0..size).map(operator).chain(["Win | goal f0 and f1".to_owned()]).collect();
    flags().planner("Plan", &lines).project
}

fn net(rng: &mut Rng, widths: &[usize]) -> Project {
    let mut lines: Vec<String> = (0..widths[0]).map(|n| format!("in {}f{}", "not ".repeat(n % 3), n % 8)).collect();
    for (layer, pair) in (1..).zip(widths.windows(2)) {
        for n in 0..pair[1] {
            let numbers = (0..=pair[0]).map(|_| rng.i8(-9..10).to_string()).collect::<Vec<_>>().join(" ");
            let is_last = layer == widths.len() - 1;
            lines.push(if is_last {
                format!("out Out {n} | {numbers} | wait 1 s")
            } else {
                format!("hidden {layer} | {numbers}")
            });
        }
    }
    flags().net("Net", &lines).project
}

#[test]
fn cards_stay_apart_and_links_go_around_them() {
    for seed in 0..30 {
        let (rng, size) = (&mut Rng::with_seed(seed), 2 + seed as usize / 2);
        for project in [behaviour(rng, 2 * size), planner(rng, size), net(rng, &[size, 1 + size / 2, 5, 3])] {
            let drawing = drawn(&wits_layout::tidied(&project));
            assert_cards_apart(&drawing, seed);
            assert_labels_clear(&drawing, seed);
            let routed = drawing.links.iter().filter(|link| !link.is_shy || drawing.links.len() <= 100);
            routed.for_each(|link| assert_goes_around(&drawing, link, seed));
        }
    }
}

#[test]
fn children_stand_from_left_to_right_in_the_order_that_they_are_numbered() {
    for seed in 0..30 {
        let drawing = drawn(&behaviour(&mut Rng::with_seed(seed), 20));
        let turn = |link: &Link| link.label.as_ref()?.lines[0].parse::<usize>().ok();
        let pairs: Vec<_> =
            drawing.links.windows(2).filter(|it| it[0].from == it[1].from && turn(&it[0]).is_some()).collect();
        assert!(!pairs.is_empty(), "seed {seed}");
        for pair in pairs {
            assert_eq!(turn(&pair[0]).map(|turn| turn + 1), turn(&pair[1]), "seed {seed}");
            assert!(drawing.nodes[pair[0].to].rect.right() < drawing.nodes[pair[1].to].rect.left(), "seed {seed}");
        }
    }
}

#[test]
fn a_link_runs_from_an_effect_to_the_line_of_the_clause_that_it_serves() {
    let lines = [
        "Win | goal f2",
        "Fire | needs f0 and f1 | effects f2 = true",
        "Load | needs f0 | effects f1 = true",
        "Take | effects f0 = true",
    ];
    let drawing = drawn(&flags().planner("Plan", &lines).project);
    let said = |link: &Link| {
        let (from, to, end) = (&drawing.nodes[link.from], &drawing.nodes[link.to], link.points[link.points.len() - 1]);
        assert!(from.rect.right() < to.rect.left() && matches!(link.key, Key::Implied(_)));
        let line = (0..).zip(&to.card.lines).find(|(row, _)| to.line_row(*row).y_range().contains(end.y)).unwrap().1;
        assert!(matches!(line.tone, Tone::Clause(_)));
        format!("{} → {} {}", from.card.title, to.card.title, line.text.trim())
    };
    let links: Vec<String> = drawing.links.iter().map(said).collect();
    assert_eq!(links, ["Fire → Win wants f2", "Take → Fire needs f0", "Load → Fire and f1", "Take → Load needs f0"]);
    assert_eq!(drawing.spots().count(), 4);
}

#[test]
fn a_planner_with_very_many_links_keeps_them_out_of_the_way() {
    let drawing = drawn(&planner(&mut Rng::with_seed(1), 100));
    assert!(drawing.links.len() > 100 && drawing.links.iter().all(|link| link.is_shy));
    assert_cards_apart(&drawing, 1);
    assert!((0.3..3.0).contains(&drawing.bounds().aspect_ratio()));
}

#[test]
fn a_weight_is_drawn_by_its_sign_and_its_size_beside_the_strongest() {
    let drawing =
        drawn(&flags().net("Net", &["in f0", "in f1", "hidden 1 | 0 4 -1", "out Go | 0 -0.5 | wait 1 s"]).project);
    let lines: Vec<_> = drawing.links.iter().map(|link| (link.sway, link.dashed)).collect();
    assert_eq!(lines, [(Some(-0.25), true), (Some(1.0), false), (Some(-1.0), true)]);
    assert_eq!(drawing.nodes[2].shape, Shape::Disc);
    assert_eq!(drawing.captions.iter().map(|it| it.text).collect::<Vec<_>>(), ["INPUTS", "HIDDEN", "OUTPUTS"]);
}

#[test]
fn of_a_wide_net_only_the_strongest_weights_are_drawn() {
    let drawing = drawn(&net(&mut Rng::with_seed(1), &[100, 100]));
    assert!(drawing.links.len() < 1000 && drawing.links.iter().all(|link| link.sway.is_some_and(|it| it.abs() == 1.0)));
    assert!(drawing.heading.iter().any(|line| line.contains("strongest")));
}
