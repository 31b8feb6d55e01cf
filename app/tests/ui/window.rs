//! The frame of the window.

use egui::os::OperatingSystem::{Mac, Nix, Windows};
use egui::{Key, Modifiers};
use wits_model::{Graph, GraphKind, Order, Project};

use crate::harness::Window;

fn two_graphs() -> Project {
    let graphs = [("Guard", GraphKind::Machine), ("Attack", GraphKind::Tree)].into_iter().enumerate();
    Project {
        graphs: graphs.map(|(n, (name, kind))| Graph::new(name, Order::nth(n), kind)).collect(),
        ..Project::default()
    }
}

#[test]
fn a_tab_opens_its_graph() {
    let mut window = Window::with(two_graphs());
    let open = |window: &Window| window.project().title(window.session().focus().graph.unwrap()).unwrap();
    assert_eq!(open(&window), "Guard");
    window.click("Attack tab");
    assert_eq!(open(&window), "Attack");
}

#[test]
fn an_idle_window_does_not_repaint() {
    let mut window = Window::with(two_graphs());
    window.wait(1.0);
    assert!(!window.harness.ctx.has_requested_repaint(), "{:?}", window.harness.ctx.repaint_causes());
}

#[test]
fn dialogs_and_shortcuts_follow_the_systems_habits() {
    for (system, is_main_first, save_as) in
        [(Nix, false, "Ctrl+Shift+S"), (Windows, true, "Ctrl+Shift+S"), (Mac, false, "")]
    {
        let mut window = Window::with(two_graphs());
        window.harness.ctx.set_os(system);
        let shown = wits_editor::Command::SaveAs.shortcut_text(&window.harness.ctx).unwrap();
        assert!(if system == Mac { shown.contains('⌘') || shown.contains("Cmd") } else { shown == save_as }, "{shown}");
        window.keys(Modifiers::COMMAND, Key::S);
        assert_eq!(window.rect("Save").left() < window.rect("Cancel").left(), is_main_first, "{system:?}");
    }
}

#[test]
fn a_sample_says_what_to_try_as_it_opens() {
    let mut window = Window::start();
    window.click("Soldier");
    assert!(window.painted().any(|text| text.contains("Press F5 and watch the plan change")));
}
