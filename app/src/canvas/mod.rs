//! The canvas, where graphs of every kind are drawn and edited.
//!
//! `wits-layout` says where everything stands, and `paint` draws it. Clicks, drags, keys and menus each end in an
//! [`Intent`], and `kinds` says which edits that takes in each kind of graph.

mod camera;
mod clicks;
mod drag;
mod hit;
mod intent;
mod keys;
mod kinds;
mod labels;
mod menu;
mod overlay;
mod paint;
mod picker;
mod sheet;
mod typing;

use std::collections::HashMap;

use camera::Camera;
use drag::Drag;
use egui::{CursorIcon, PointerButton, Response, Sense, Ui, WidgetInfo, WidgetType};
use hit::Hit;
use intent::Intent;
use menu::Menu;
use picker::Picker;
use sheet::{Drawn, Sheet};
use typing::Typing;
use wits_model::{Change, Gesture, Id};

use crate::Cx;

/// Made anew for each project that is opened.
#[derive(Default)]
pub struct Canvas {
    /// Each graph is seen as it was left.
    cameras: HashMap<Id, Camera>,
    drawn: Option<Drawn>,
    hands: Hands,
}

/// What the designer is in the middle of.
#[derive(Default)]
struct Hands {
    drag: Option<Drag>,
    typing: Option<Typing>,
    picker: Option<Picker>,
    menu: Option<Menu>,
    /// To be brought into view once it is drawn.
    sought: Option<Id>,
    /// The graph is to be fitted once it is drawn again.
    refit: bool,
}

impl Canvas {
    /// Fills the middle of the window with the open graph, under the tabs. It is called only while a graph is open.
    ///
    /// It carries out the commands about a graph, its selected parts and its view, and brings `cx.revealed` into view.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(graph) = cx.graph() else { return };
        let old = self.drawn.take().filter(|old| old.graph == graph.id);
        if old.is_none() {
            self.hands = Hands::default();
        }
        let sheet = &Sheet::new(cx, graph, self.drawn.insert(Drawn::refreshed(old, cx, graph)));
        let (hands, camera) = (&mut self.hands, self.cameras.entry(graph.id).or_default());

        let response = ui.interact(ui.max_rect(), ui.id().with("canvas"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Panel, true, "Canvas"));
        hands.aim(camera, &response, sheet, cx.revealed);

        let mut intents = Vec::from_iter(drag::follow(&mut hands.drag, &response, sheet, camera, cx));
        let pointer = response.hover_pos().filter(|_| response.hovered() && hands.is_idle());
        let hover = pointer.map(|at| Hit::at(sheet, camera, &cx.focus.selection, camera.to_canvas(at)));
        if response.dragged_by(PointerButton::Middle) || response.dragged_by(PointerButton::Secondary) {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if let Some(cursor) = hands.drag.as_ref().map(Drag::cursor).or(hover.map(Hit::cursor)) {
            ui.set_cursor_icon(cursor);
        }

        paint::graph(ui, sheet, camera, cx, hover, hands.drag.as_ref());
        labels::register(ui, sheet, camera, cx.live, hover);
        overlay::show(ui, cx, sheet, camera, hands.drag.as_ref(), hover);

        // A field commits before whatever the click that left it goes on to do.
        hands.typing = hands.typing.take().and_then(|typing| typing.show(ui, cx, sheet, camera));
        intents.extend(picker::show(&mut hands.picker, ui, sheet, camera));
        intents.extend(clicks::follow(&response, sheet, camera, &mut cx.focus.selection));
        intents.extend(menu::show(&mut hands.menu, &response, sheet, camera, &mut cx.focus.selection));
        if hands.is_idle() {
            intents.extend(keys::walk(ui, sheet, camera, &mut cx.focus.selection));
        }
        intents.extend(keys::obey(cx, sheet, camera, pointer));
        for intent in intents {
            hands.carry_out(intent, cx, sheet, camera);
            ui.request_repaint();
        }
    }
}

impl Hands {
    fn is_idle(&self) -> bool {
        self.drag.is_none() && self.typing.is_none() && self.picker.is_none() && self.menu.is_none()
    }

    fn aim(&mut self, camera: &mut Camera, response: &Response, sheet: &Sheet, revealed: Option<Id>) {
        camera.set_viewport(response.rect, sheet.drawing);
        if std::mem::take(&mut self.refit) {
            camera.fit(sheet.drawing);
        }
        if let Some(spot) = revealed.and_then(|item| sheet.drawing.spot(item)) {
            camera.make_readable(spot);
        }
        if let Some(spot) = revealed.or(self.sought.take()).and_then(|item| sheet.drawing.spot(item)) {
            camera.include(spot);
        }
        camera.steer(response);
    }

    fn carry_out(&mut self, intent: Intent, cx: &mut Cx, sheet: &Sheet, camera: &mut Camera) {
        // Naming what was just added belongs to the same undo step.
        let gesture = Gesture(Id::fresh().to_bits());
        match intent {
            Intent::Change(plan) => {
                camera.hold_still();
                cx.apply(Change::new(plan.label, sheet.pinned(plan.edits)).during(gesture));
                if let Some(item) = plan.select {
                    cx.focus.selection.set([item]);
                }
                self.sought = plan.select;
                self.typing = Typing::of(plan.fields, gesture);
            }
            Intent::Type(field) => {
                self.sought = Some(field.item);
                self.typing = Typing::of(vec![field], gesture);
            }
            Intent::Pick(picker) => self.picker = Some(picker),
            Intent::Seek(item) => self.sought = Some(item),
            Intent::Refit => self.refit = true,
            Intent::Open(graph) => cx.reveal(graph),
            Intent::Run(command) => cx.run(command),
            Intent::Refuse(reason) => cx.notify(reason),
        }
    }
}
