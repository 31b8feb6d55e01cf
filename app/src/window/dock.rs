//! Where the panels stand. They can be resized, dragged beside or onto each other, and are remembered.
//!
//! The tiles only hand out rectangles. The panels are drawn into them afterwards, in an order of their own.

use egui::{
    Align2, Color32, Context, CursorIcon, Id, Rect, Response, Sense, Stroke, Ui, UiBuilder, WidgetInfo, WidgetType,
    vec2,
};
use egui_tiles::{
    Behavior, Container, Linear, LinearDir, ResizeState, TabState, Tile, TileId, Tiles, Tree, UiResponse,
};
use serde::{Deserialize, Serialize};

use crate::theme::{self, Palette, icon, size};
use crate::widgets::{self, Tab};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Panel {
    Inspector,
    Why,
    Problems,
    Project,
    List,
    Canvas,
    Sandbox,
    Timeline,
}

pub struct Dock {
    tree: Tree<Panel>,
    /// The panels on show, as the tiles last placed them.
    places: Vec<Place>,
    pub canvas_alone: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub panel: Panel,
    pub rect: Rect,
    /// Whether it shares its room, under tabs.
    pub is_tabbed: bool,
}

impl Panel {
    /// In the order drawn. The inspector is first, so that its fields commit before a click changes the selection.
    const ALL: [Self; 8] = [
        Self::Inspector,
        Self::Why,
        Self::Problems,
        Self::Project,
        Self::List,
        Self::Canvas,
        Self::Sandbox,
        Self::Timeline,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Inspector => "Inspector",
            Self::Problems => "Problems",
            Self::Project => "Project",
            Self::List => "List",
            Self::Canvas => "Graphs",
            Self::Sandbox => "Sandbox",
            Self::Timeline => "Timeline",
            Self::Why => "Why",
        }
    }

    fn least_width(self) -> f32 {
        match self {
            Self::List => size::SIDEBAR,
            Self::Canvas | Self::Timeline => 300.0,
            _ => 350.0,
        }
    }
}

fn key() -> Id {
    Id::new("panels")
}

fn first_layout() -> Tree<Panel> {
    let mut tiles = Tiles::default();
    let [inspector, why, problems, project, list, canvas, sandbox, timeline] =
        Panel::ALL.map(|panel| tiles.insert_pane(panel));
    let details = tiles.insert_tab_tile(vec![inspector, why, problems, project]);
    let middle = tiles.insert_container(Linear::new_binary(LinearDir::Vertical, [canvas, timeline], 0.72));
    let right = tiles.insert_container(Linear::new_binary(LinearDir::Vertical, [sandbox, details], 0.46));
    let mut row = Linear::new(LinearDir::Horizontal, vec![list, middle, right]);
    [(list, 0.435), (middle, 1.63), (right, 0.935)]
        .into_iter()
        .for_each(|(tile, share)| row.shares.set_share(tile, share));
    let root = tiles.insert_container(row);
    Tree::new(key(), root, tiles)
}

impl Dock {
    /// As it was left. A layout that lacks a panel is from another version, or damaged.
    pub fn remembered(ctx: &Context) -> Self {
        let is_whole = |tree: &Tree<Panel>| {
            let is_held = |tile: TileId| {
                std::iter::successors(Some(tile), |it| tree.tiles.parent_of(*it)).take(64).any(|it| tree.is_root(it))
            };
            Panel::ALL.iter().all(|panel| tree.tiles.find_pane(panel).is_some_and(is_held))
        };
        let tree = ctx.data_mut(|data| data.get_persisted(key())).filter(is_whole).unwrap_or_else(first_layout);
        Self { tree, places: Vec::new(), canvas_alone: false }
    }

    pub fn reset(&mut self) {
        (self.tree, self.canvas_alone) = (first_layout(), false);
    }

    pub fn bring_forward(&mut self, panel: Panel) {
        self.tree.make_active(|_, tile| *tile == Tile::Pane(panel));
    }

    /// Brings a panel forward, unless that would cover the other.
    pub fn show_beside(&mut self, panel: Panel, other: Panel) {
        let [own, others] =
            [panel, other].map(|it| self.tree.tiles.find_pane(&it).and_then(|it| self.tree.tiles.parent_of(it)));
        if own != others || !self.places.iter().any(|place| place.panel == other && place.is_tabbed) {
            self.bring_forward(panel);
        }
    }

    /// Makes a panel this tall at the cost of the others in its column, but gives it no more than half.
    pub fn make_room(&mut self, panel: Panel, height: f32) -> Option<()> {
        let (tile, now) =
            (self.tree.tiles.find_pane(&panel)?, self.places.iter().find(|it| it.panel == panel)?.rect.height());
        let Tile::Container(Container::Linear(column)) = self.tree.tiles.get_mut(self.tree.tiles.parent_of(tile)?)?
        else {
            return None;
        };
        let (own, all) = (column.shares[tile], column.children.iter().map(|it| column.shares[*it]).sum::<f32>());
        let part = (own / all * height / now).min(0.5);
        (column.dir == LinearDir::Vertical && part > own / all)
            .then(|| column.shares.set_share(tile, (all - own) * part / (1.0 - part)))
    }

    pub fn places(&self, room: Rect) -> Vec<Place> {
        if self.canvas_alone {
            vec![Place { panel: Panel::Canvas, rect: room, is_tabbed: false }]
        } else {
            self.places.clone()
        }
    }

    /// Draws the tabs, the grips and the borders. It comes after the panels, so that these can be grabbed.
    pub fn show(&mut self, ui: &mut Ui, room: Rect) {
        if self.canvas_alone {
            return;
        }
        self.keep_widths(room.width());
        let mut frame = Frame { colors: theme::colors(ui), rects: Vec::new() };
        self.tree.ui(&mut frame, &mut ui.new_child(UiBuilder::new().id_salt("dock").max_rect(room)));
        let place = |panel: Panel| {
            let (_, tile, rect) = frame.rects.iter().find(|(it, ..)| *it == panel)?;
            let holder = self.tree.tiles.parent_of(*tile).and_then(|it| self.tree.tiles.get_container(it));
            Some(Place { panel, rect: *rect, is_tabbed: matches!(holder, Some(Container::Tabs(_))) })
        };
        let places: Vec<Place> = Panel::ALL.into_iter().filter_map(place).collect();
        if places != self.places {
            self.places = places;
            ui.data_mut(|data| data.insert_persisted(key(), self.tree.clone()));
            ui.request_repaint();
        }
    }

    /// Widens any column that is too narrow for its panels, at the cost of the widest.
    fn keep_widths(&mut self, width: f32) {
        let least = |tile: TileId| {
            let is_in = |pane: TileId| {
                std::iter::successors(Some(pane), |it| self.tree.tiles.parent_of(*it)).take(64).any(|it| it == tile)
            };
            let held = Panel::ALL.into_iter().filter(|panel| self.tree.tiles.find_pane(panel).is_some_and(is_in));
            held.map(Panel::least_width).fold(0.0, f32::max)
        };
        let Some(root) = self.tree.root() else { return };
        let Some(Container::Linear(row)) = self.tree.tiles.get_container(root) else { return };
        let leasts: Vec<f32> = row.children.iter().copied().map(least).collect();
        let mut widths = row.shares.split(&row.children, width);
        let lack: f32 = widths.iter().zip(&leasts).map(|(width, least)| (least - width).max(0.0)).sum();
        let spare: f32 = widths.iter().zip(&leasts).map(|(width, least)| (width - least).max(0.0)).sum();
        if row.dir != LinearDir::Horizontal || lack < 1.0 || spare < lack {
            return;
        }
        widths
            .iter_mut()
            .zip(leasts)
            .for_each(|(width, least)| *width = least + (*width - least).max(0.0) * (1.0 - lack / spare));
        if let Some(Tile::Container(Container::Linear(row))) = self.tree.tiles.get_mut(root) {
            let mean = width / widths.len() as f32;
            row.children.iter().zip(widths).for_each(|(tile, width)| row.shares.set_share(*tile, width / mean));
        }
    }
}

struct Frame {
    colors: &'static Palette,
    rects: Vec<(Panel, TileId, Rect)>,
}

impl Behavior<Panel> for Frame {
    fn pane_ui(&mut self, ui: &mut Ui, tile: TileId, panel: &mut Panel) -> UiResponse {
        let rect = ui.max_rect();
        self.rects.push((*panel, tile, rect));
        let grip = Rect::from_min_size(rect.min + vec2(1.0, 4.0), vec2(10.0, size::TAB_BAR - 8.0));
        let response = ui.interact(grip, ui.id().with("grip"), Sense::DRAG).on_hover_cursor(CursorIcon::Grab);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, format!("{} grip", panel.title())));
        if ui.rect_contains_pointer(rect.with_max_y(rect.top() + size::TOP_BAR)) {
            let color = if response.hovered() { self.colors.text } else { self.colors.wire };
            ui.painter().text(
                grip.center(),
                Align2::CENTER_CENTER,
                icon::DOTS_SIX_VERTICAL,
                theme::sans(size::ICON),
                color,
            );
        }
        if response.on_hover_text("Drag to move this panel").drag_started() {
            UiResponse::DragStarted
        } else {
            UiResponse::None
        }
    }

    fn tab_title_for_pane(&mut self, panel: &Panel) -> egui::WidgetText {
        panel.title().into()
    }

    fn tab_ui(&mut self, tiles: &mut Tiles<Panel>, ui: &mut Ui, id: Id, tile: TileId, state: &TabState) -> Response {
        let title = tiles.get_pane(&tile).map_or("Panels", |panel| panel.title());
        ui.add_space(size::GAP);
        widgets::tab(ui, &Tab { title, open: state.active }, id, Sense::click_and_drag())
    }

    fn tab_bar_height(&self, _: &egui::Style) -> f32 {
        size::TAB_BAR
    }

    fn tab_bar_color(&self, _: &egui::Visuals) -> Color32 {
        self.colors.panel
    }

    fn tab_bar_hline_stroke(&self, _: &egui::Visuals) -> Stroke {
        Stroke::NONE
    }

    fn min_size(&self) -> f32 {
        size::TAB_BAR
    }

    fn resize_stroke(&self, _: &egui::Style, state: ResizeState) -> Stroke {
        if state == ResizeState::Idle {
            Stroke::new(1.0, self.colors.card)
        } else {
            Stroke::new(2.0, self.colors.selected)
        }
    }

    fn dragged_overlay_color(&self, _: &egui::Visuals) -> Color32 {
        self.colors.panel.gamma_multiply(0.6)
    }
}

/// A `Ui` that fills a rectangle and cannot draw outside it.
pub fn pane(ui: &mut Ui, name: impl egui::AsId, rect: Rect, fill: Color32) -> Ui {
    let mut pane = ui.new_child(UiBuilder::new().id(Id::new("pane").with(Id::new(name))).max_rect(rect));
    pane.shrink_clip_rect(rect);
    pane.painter().rect_filled(rect, 0.0, fill);
    pane
}

/// The top bar, and the room under it.
pub fn bar_and_room(ui: &Ui) -> (Rect, Rect) {
    let (bar, room) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + size::TOP_BAR);
    ui.painter().hline(bar.x_range(), bar.bottom() + 0.5, Stroke::new(1.0, theme::colors(ui).card));
    (bar, room.with_min_y(room.top() + 1.0))
}
