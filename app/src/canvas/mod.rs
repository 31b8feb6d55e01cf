//! The canvas, where graphs of every kind are drawn and edited.
//!
//! `wits-layout` says where everything stands, and `paint` draws it. Clicks, drags, keys and menus each end in an
//! [`Intent`], and each kind of graph says which edits that takes, through [`crate::editing`].

mod arrange;
mod camera;
mod clicks;
mod crowd;
mod drag;
mod hit;
mod intent;
mod keys;
mod labels;
mod menu;
mod minimap;
mod overlay;
mod paint;
mod pen;
mod picker;
mod sheet;
mod typing;

use camera::Camera;
use drag::Drag;
use egui::{CursorIcon, PointerButton, Response, Sense, Ui, WidgetInfo, WidgetType};
use foldhash::HashMap;
use hit::Hit;
use intent::Intent;
use menu::Menu;
use picker::Picker;
use sheet::{Drawn, Sheet};
use typing::Typing;
use wits_model::{Change, Clipping, Gesture, Graph, Id};

use crate::Cx;
use crate::editing::NEW_CARD;
use crate::items::{clipboard, deletion};
use crate::session::Retraced;

/// Made anew for each project that is opened.
#[derive(Default)]
pub struct Canvas {
    /// Each graph, and each container that has been entered, is seen as it was left.
    cameras: HashMap<Id, Camera>,
    /// For each graph, the container that is shown alone.
    entered: HashMap<Id, Id>,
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
    /// Parts whose deletion has been asked for.
    deleting: Option<Vec<Id>>,
    /// The container to show alone from the next frame. The inner None is the whole graph.
    going: Option<Option<Id>>,
}

impl Canvas {
    /// Fills the middle of the window with the open graph, under the tabs. It is called only while a graph is open.
    ///
    /// It carries out the commands about a graph, its selected parts and its view, and brings `cx.revealed` into view.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(graph) = cx.graph() else { return };
        let drawn = self.draw(cx, graph);
        let sheet = &Sheet::new(cx, graph, self.drawn.insert(drawn));
        let (hands, camera) =
            (&mut self.hands, self.cameras.entry(sheet.drawing.entered.unwrap_or(graph.id)).or_default());

        let response = ui.interact(ui.max_rect(), ui.id().with("canvas"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Panel, true, "Canvas"));
        hands.aim(camera, &response, sheet, cx);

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
        intents.extend(overlay::show(ui, cx, sheet, camera, hands.drag.as_ref(), hover));
        minimap::show(ui, cx, sheet, camera);

        // A field commits before whatever the click that left it goes on to do.
        hands.typing = hands.typing.take().and_then(|typing| typing.show(ui, cx, sheet, camera));
        intents.extend(picker::show(&mut hands.picker, ui, sheet, camera).map(Intent::from));
        intents.extend(clicks::follow(&response, sheet, camera, &mut cx.focus.selection));
        intents.extend(menu::show(&mut hands.menu, &response, sheet, camera, &mut cx.focus.selection));
        if hands.is_idle() {
            intents.extend(keys::walk(ui, sheet, camera, &mut cx.focus.selection));
        }
        intents.extend(keys::obey(cx, sheet, camera, pointer));
        let lander = |clipping: &Clipping, is_duplicate| sheet.landing(clipping, camera, pointer, is_duplicate);
        if let Some(pasted) = clipboard::obey(ui, cx, || sheet.pinned(Vec::new()), Some(&lander)) {
            camera.hold_still();
            hands.sought = pasted.first().copied();
            cx.focus.selection.set(pasted);
        }
        for intent in intents {
            hands.carry_out(intent, cx, sheet, camera);
            ui.request_repaint();
        }
        hands.deleting = hands.deleting.take().filter(|parts| deletion::ask(ui, cx, parts, sheet.pinned(Vec::new())));
    }

    /// The open graph, or the container of it that has been entered or that hides what is to be shown.
    fn draw(&mut self, cx: &Cx, graph: &Graph) -> Drawn {
        let old = self.drawn.take().filter(|old| old.graph == graph.id);
        if old.is_none() {
            self.hands = Hands::default();
        }
        let entered = self.hands.going.take().unwrap_or(self.entered.get(&graph.id).copied());
        let mut drawn = Drawn::refreshed(old, cx, graph, entered);
        let retraced = if let Some(Retraced::Part(part)) = cx.retraced { Some(part) } else { None };
        if let Some(item) =
            cx.revealed.or(retraced).filter(|item| graph.holds(*item) && drawn.drawing.spot(*item).is_none())
        {
            drawn = Drawn::refreshed(Some(drawn), cx, graph, None);
            while let Some(folded) = drawn.drawing.hidden.get(&item).copied() {
                drawn = Drawn::refreshed(None, cx, graph, Some(folded));
            }
        }
        self.entered.remove(&graph.id);
        self.entered.extend(drawn.drawing.entered.map(|container| (graph.id, container)));
        drawn
    }
}

impl Hands {
    fn is_idle(&self) -> bool {
        self.drag.is_none() && self.typing.is_none() && self.picker.is_none() && self.menu.is_none()
    }

    fn aim(&mut self, camera: &mut Camera, response: &Response, sheet: &Sheet, cx: &Cx) {
        let revealed = cx.revealed;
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
        let retraced = cx.retraced.and_then(|retraced| match retraced {
            Retraced::Part(part) => sheet.drawing.spot(part),
            Retraced::Gap(place) => Some(egui::Rect::from_min_size(wits_layout::point_at(place), NEW_CARD)),
        });
        retraced.into_iter().for_each(|spot| camera.include(spot));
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
            Intent::Delete(parts) => self.deleting = Some(parts),
            Intent::Enter(container) => {
                self.going = Some(container);
                cx.focus.selection.set(sheet.drawing.entered.filter(|_| container.is_none()));
            }
            Intent::Open(graph) => cx.reveal(graph),
            Intent::Run(command) => cx.run(command),
            Intent::Refuse(reason) => cx.notify(reason),
        }
    }
}
