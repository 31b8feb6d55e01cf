//! The frame of the window.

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
