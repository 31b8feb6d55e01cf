//! Editing a neural net.

use egui::Key;
use wits_model::net::{Net, NeuronKind};
use wits_model::{Body, GraphKind, Range};
use wits_sketch::Sketch;

use super::blank;
use crate::harness::Window;

impl Window {
    fn net(&self) -> &Net {
        let Body::Net(net) = &self.graph().body else { panic!("no net is open") };
        net
    }

    fn widths(&self) -> Vec<usize> {
        self.net().layers().iter().map(Vec::len).collect()
    }

    /// Whether each layer is a column of its own, clear of the next, in which no card covers another.
    fn is_in_columns(&self) -> bool {
        let card = |it: &&wits_model::net::Neuron| self.card(&self.graph().title(it.id).unwrap()).shrink(1.0);
        let layers: Vec<Vec<_>> = self.net().layers().iter().map(|layer| layer.iter().map(card).collect()).collect();
        let is_column = |cards: &Vec<egui::Rect>| {
            cards.windows(2).all(|it| it[0].left() == it[1].left() && it[0].bottom() < it[1].top())
        };
        layers.iter().all(is_column) && layers.windows(2).all(|pair| pair[0][0].right() < pair[1][0].left())
    }
}

fn small() -> Window {
    let lines = ["in seen", "in health | 0 100", "out Rest | 0 -1 0.5 | wait 1 s", "out Look | 0 2 0 | look_around()"];
    Window::with(Sketch::new().net("Main", &lines).project)
}

#[test]
fn typed_neurons_join_their_layers_wherever_they_are_asked_for() {
    let mut window = blank(GraphKind::Net);
    for text in ["health", "chase", "sees_enemy", "Rest\nwait 2 s", "hidden layer"] {
        window.add_node(-100.0, 150.0, text);
        window.key(Key::F);
    }
    assert!(window.widths() == [2, 6, 2] && window.is_in_columns() && !window.session().analysis().has_errors());
    let range = Range { min: 0.0, max: 100.0 };
    assert_eq!(window.net().layers()[0][0].kind, NeuronKind::Input { code: "health".into(), range });
    window.pick("Neuron 1.2", "Delete its layer");
    assert_eq!(window.widths(), [2, 2]);
    window.undo();
    window.click("Neuron 1.2 card");
    window.key(Key::Delete);
    assert_eq!(window.widths(), [2, 5, 2]);
}

#[test]
fn the_inspector_adds_and_removes_inputs_outputs_neurons_and_layers() {
    let mut window = small();
    window.click("Add input");
    window.click("heard");
    window.click("Remove Rest");
    window.click("Add output");
    window.click("Move to");
    (0..2).for_each(|_| window.click("Add layer"));
    window.fill("Neurons in layer 2", "3\n");
    assert!(window.widths() == [3, 6, 3, 2] && window.is_in_columns());
    window.click("Delete layer 1");
    window.fill("Neurons in layer 1", "4\n");
    assert!(window.widths() == [3, 4, 2] && window.is_in_columns());
}

#[test]
fn a_weight_and_a_range_are_set_by_hand_and_an_empty_range_is_marked() {
    let mut window = small();
    window.select("Rest");
    window.fill("Weight of seen", "3\n");
    let layers = window.net().layers();
    assert_eq!([0, 1].map(|input| layers[1][0].weight(layers[0][input].id)), [3.0, 0.5]);
    window.select("health");
    window.fill("To", "0\n");
    assert!(window.shows("health badge"));
}

#[test]
fn an_empty_net_offers_to_start_from_the_vocabulary_and_to_be_trained() {
    let mut window = blank(GraphKind::Net);
    assert!(window.shows("Train from a table…") && window.shows("Turn the net into a tree…"));
    window.click("Or start from this project's senses and actions");
    assert!(window.widths().len() == 3 && window.is_in_columns() && !window.session().analysis().has_errors());
    assert!(window.shows("sees_enemy card") && window.shows("Patrol card"));
}

#[test]
fn every_kind_is_made_from_a_menu_that_fits_and_is_run_from_a_state() {
    for kind in GraphKind::ALL {
        let mut window = super::with_states(&[("Think", 0.0, 0.0)]);
        window.click("Graph");
        assert!(window.rect("New neural net").bottom() < 720.0 - 44.0);
        window.click(&format!("New {}", kind.noun()));
        window.type_text("Inner\n");
        assert_eq!((window.graph().name.as_str(), window.graph().body.kind()), ("Inner", kind));
        window.click("Guard tab");
        window.give_activity("Think", "run Inner");
        window.click("Open Inner");
        assert_eq!(window.graph().name, "Inner");
    }
}
