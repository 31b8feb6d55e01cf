//! The editor on graphs of 2,000 nodes, and on a long rule table. `docs/performance.md` has the method.

mod graphs;
mod table;
mod window;

use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use window::{Window, stroke};

/// On the canvas.
const POINTER: Pos2 = pos2(850.0, 450.0);

fn main() {
    let folder = tempfile::tempdir().unwrap();
    println!(
        "| Graph | Links | Open | Pan, at the slowest zoom | Typed edit: running; drawn | Undo: running; drawn | Tidy | Idle frames |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    for (name, project) in graphs::all().into_iter().filter(|(name, _)| name.contains(&wanted)) {
        let began = Instant::now();
        let project = wits_layout::tidied(&project);
        let tidy = began.elapsed();
        let file = folder.path().join("big.wits");
        wits_project::save(&file, &project).unwrap();
        let links = wits_layout::Drawing::of(&project, project.graphs.ordered()[0]).links.len();

        let open = (0..5).map(|_| opened(&file).1).min().unwrap();
        let mut window = opened(&file).0;
        let (pan, idle) = (slowest_pan(&mut window), idle_frames(&mut window));
        let [edit, undo] =
            edits_until_running(&mut window).map(|[running, drawn]| format!("{running:.0?}; {drawn:.0?}"));
        println!("| {name} | {links} | {open:.0?} | {pan:.1?} | {edit} | {undo} | {tidy:.0?} | {idle} |");
    }
    if "Table".contains(&wanted) {
        table::measure(folder.path());
    }
}

fn median(times: impl IntoIterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort();
    times[times.len() / 2]
}

fn opened(file: &Path) -> (Window, Duration) {
    let mut window = Window::opening(file.to_owned());
    let time = window.frame([]) + window.frame([]);
    assert_eq!(window.editor.session().and_then(|session| session.file()), Some(file));
    (window, time)
}

/// From the whole graph to the greatest zoom.
fn slowest_pan(window: &mut Window) -> Duration {
    window.key(Modifiers::NONE, Key::F);
    let at_each_zoom = (0..18).map(|_| {
        let frame = (0..5).map(|_| median(window.drag(PointerButton::Middle, POINTER))).min().unwrap();
        window.frame([Event::Zoom(1.4)]);
        frame
    });
    at_each_zoom.max().unwrap()
}

/// How many frames are asked for in a second, once all has come to rest.
fn idle_frames(window: &mut Window) -> usize {
    (0..120).for_each(|_| _ = window.frame([]));
    let asks = |_: &i32| {
        window.frame([]);
        window.wants_frame
    };
    (0..60).filter(asks).count()
}

/// Typing a new activity for a node, and undoing that, while the world plays.
fn edits_until_running(window: &mut Window) -> [[Duration; 2]; 2] {
    window.key(Modifiers::COMMAND, Key::K);
    window.type_text("Target");
    window.key(Modifiers::NONE, Key::Enter);
    window.key(Modifiers::NONE, Key::F5);
    let edits = (0..5).map(|turn| {
        window.key(Modifiers::NONE, Key::Enter);
        window.key(Modifiers::COMMAND, Key::A);
        window.type_text(&format!("say(\"Edit {turn}\")"));
        until_running(window, Modifiers::NONE, Key::Enter)
    });
    let edit = edits.min().unwrap();
    [edit, (0..5).map(|_| until_running(window, Modifiers::COMMAND, Key::Z)).min().unwrap()]
}

/// From a key until the agent has run a tick of its new program, and until that frame is drawn.
fn until_running(window: &mut Window, modifiers: Modifiers, key: Key) -> [Duration; 2] {
    let program = |window: &Window| {
        let scene = window.editor.session()?.project().scenes.iter().next()?;
        let (_, program) = window.editor.world()?.actor(scene.agents.iter().next()?.id)?.brain()?;
        Some(std::ptr::from_ref(program))
    };
    let before = program(window).expect("it is playing");
    let began = Instant::now();
    window.frame(stroke(modifiers, key));
    for waited in 0.. {
        if program(window) != Some(before) {
            break;
        }
        assert!(waited < 10, "the edit has not arrived");
        window.frame([]);
    }
    let times = [window.editor.world_advanced().unwrap() - began, began.elapsed()];
    window.settle();
    times
}
