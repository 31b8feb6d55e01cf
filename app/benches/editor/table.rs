//! A rule table of 1,000 rules and 30 columns, in both of its views.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, TouchPhase, vec2};
use wits_exporters::table::{self, Separator};
use wits_importers::table::Grid;
use wits_model::Analysis;

use crate::window::{Window, stroke};
use crate::{POINTER, median, opened};

/// Every cell is filled. The columns are flags, choices of five and numbers by turns, and a number is tested against one
/// of `thresholds`.
fn text(thresholds: u32) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut cell = |column: usize| match column % 3 {
        0 => ["yes", "no"][random.usize(..2)].to_owned(),
        1 => format!("{}word{}", ["", "not "][random.usize(..2)], random.u8(..5)),
        _ => format!("{} {}", ["<", ">="][random.usize(..2)], random.u32(..thresholds)),
    };
    let rows = (0..1000).map(|row| (0..30).map(&mut cell).chain([format!("deed{}", row % 40)]).collect());
    let header: Vec<String> = (0..30).map(|column| format!("sense{column}")).chain(["action".to_owned()]).collect();
    table::text([header].into_iter().chain(rows), Separator::Comma)
}

fn best<T>(mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let began = Instant::now();
        std::hint::black_box(work());
        began.elapsed()
    };
    (0..if cfg!(debug_assertions) { 1 } else { 5 }).map(time).min().unwrap()
}

/// The four frames from a key until all is at rest.
fn after(window: &mut Window, modifiers: Modifiers, key: Key) -> Duration {
    window.frame(stroke(modifiers, key)) + (0..3).map(|_| window.frame([])).sum::<Duration>()
}

/// The slower of the whole graph and its actual size.
fn pan(window: &mut Window) -> Duration {
    let at_zoom = |key| {
        window.key(Modifiers::NONE, key);
        median(window.drag(PointerButton::Middle, POINTER))
    };
    [Key::F, Key::Num0].into_iter().map(at_zoom).max().unwrap()
}

pub fn measure(folder: &Path) {
    println!(
        "\n| Conditions | Import | Check | Export | Open | Scroll | Key in a cell | Edit a cell | Undo | Show the graph | Pan it |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|---|");
    for thresholds in [10, 1000] {
        let text = text(thresholds);
        let imported =
            || wits_importers::rules::import(&Grid::read(text.as_bytes(), "csv").unwrap(), "Big").unwrap().project;
        let (import, project, file) = (best(imported), imported(), folder.join("table.wits"));
        let (check, analysis) = (best(|| Analysis::of(&project)), Analysis::of(&project));
        let export = best(|| table::rules(&project, &analysis, project.graphs.ordered()[0], Separator::Comma).unwrap());
        wits_project::save(&file, &project).unwrap();
        let (mut window, open) = opened(&file);

        window.frame([Event::PointerMoved(POINTER)]);
        let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
        let scroll = median(
            (0..60).map(|_| window.frame([Event::MouseWheel { unit, delta: vec2(-7.0, -90.0), phase, modifiers }])),
        );
        [Key::Home, Key::Tab, Key::Tab, Key::Tab].into_iter().for_each(|key| window.key(modifiers, key));
        let edits = (0..3).map(|turn| {
            window.type_text(&format!("> {turn}"));
            [window.frame([Event::Text(".5".to_owned())]), after(&mut window, modifiers, Key::Enter)]
        });
        let [key, edit] = edits.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1])]).unwrap();
        assert!(window.editor.session().unwrap().is_dirty());
        let undo = (0..3).map(|_| after(&mut window, Modifiers::COMMAND, Key::Z)).min().unwrap();
        let graph = after(&mut window, modifiers, Key::F3);
        let (pan, conditions) = (pan(&mut window), project.node_count() - 1000);
        println!(
            "| {conditions} | {import:.0?} | {check:.0?} | {export:.0?} | {open:.0?} | {scroll:.1?} | {key:.1?} | {edit:.0?} | {undo:.0?} | {graph:.0?} | {pan:.1?} |"
        );
    }
}
