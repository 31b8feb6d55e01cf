//! Putting props on the map, moving them and taking them away.

use egui::Ui;
use wits_model::Edit;
use wits_model::scene::{Position, Prop, PropKind, Scene};
use wits_sandbox::Vec2;

use super::pointer::{Map, context_menu};
use crate::Cx;
use crate::play::run::Run;
use crate::widgets::{capitalised, menu_caption, menu_item};

fn with_props(scene: &Scene, change: impl FnOnce(&mut wits_model::Table<Prop>)) -> Edit {
    let mut scene = scene.clone();
    change(&mut scene.props);
    Edit::PutScene(scene)
}

pub(super) fn offers(ui: &mut Ui, cx: &mut Cx, scene: &Scene, at: Position) {
    menu_caption(ui, "Put here");
    for kind in PropKind::ALL.into_iter().filter(|kind| menu_item(ui, &capitalised(kind.noun()), "").clicked()) {
        cx.change(
            format!("Add {}", kind.noun()),
            [with_props(scene, |props| props.put(Prop::new(props.next_order(), kind, at)))],
        );
    }
}

pub(super) fn grips(ui: &Ui, cx: &mut Cx, map: Map, run: &Run) {
    for prop in map.scene.props.iter().filter(|prop| map.view.shows(Vec2::new(prop.at.x, prop.at.y), 0.0)) {
        let (noun, at) = (prop.kind.noun(), Vec2::new(prop.at.x, prop.at.y));
        let grip = map.grip(ui, prop.id, at, map.view.body_radius(), &format!("{} on the map", capitalised(noun)));
        if let Some(at) = map.dragged_to(run, &grip) {
            cx.change(format!("Move {noun}"), [with_props(map.scene, |props| props.put(Prop { at, ..prop.clone() }))]);
        }
        context_menu(&grip, |ui| {
            if menu_item(ui, &format!("Remove this {noun}"), "").clicked() {
                cx.change(format!("Remove {noun}"), [with_props(map.scene, |props| _ = props.remove(prop.id))]);
            }
        });
    }
}
