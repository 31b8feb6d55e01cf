//! The searchable list of what can be added, or connected to.

use egui::{
    Align2, EventFilter, Frame, Key, Modifiers, Rect, RichText, Sense, TextEdit, Ui, UiBuilder, WidgetInfo, WidgetType,
    vec2,
};
use wits_layout::{Node, Shape};
use wits_model::Id;

use super::camera::Camera;
use super::sheet::Sheet;
use crate::editing::{Berth, NEW_CARD, Offer, Placing, Plan};
use crate::theme::{self, size};
use crate::widgets::{FIELD_MARGIN, named, one_line};

const WIDTH: f32 = 340.0;
const ROW_HEIGHT: f32 = 24.0;
const MOST_SHOWN: usize = 9;

pub struct Picker {
    berth: Berth,
    purpose: Purpose,
    query: String,
    chosen: usize,
    /// The first row on show.
    top: usize,
    opened: bool,
}

#[derive(PartialEq)]
enum Purpose {
    Add,
    /// The nodes that are there already are listed too.
    Connect,
    Wrap(Vec<Id>),
}

enum Row {
    New(Box<Offer>),
    Node(Id, String),
}

impl Picker {
    pub fn adding(berth: Berth) -> Self {
        Self { berth, purpose: Purpose::Add, query: String::new(), chosen: 0, top: 0, opened: false }
    }

    pub fn connecting(berth: Berth) -> Self {
        Self { purpose: Purpose::Connect, ..Self::adding(berth) }
    }

    pub fn wrapping(berth: Berth, selected: &[Id]) -> Self {
        Self { purpose: Purpose::Wrap(selected.to_vec()), ..Self::adding(berth) }
    }

    /// An exact match comes first. A capital letter begins a new name, so that comes next; then the partial matches.
    fn rows(&self, sheet: &Sheet) -> Vec<Row> {
        let (typed, query) = (self.query.trim(), self.query.trim().to_lowercase());
        let nodes = sheet.drawing.nodes.iter().filter(|it| !matches!(it.shape, Shape::Dot | Shape::Anywhere));
        // Only a state can lead to itself, and seldom by a part of its name.
        let is_offered = |node: &&Node| {
            let is_source = Some(node.key.id()) == self.berth.from;
            self.purpose == Purpose::Connect
                && (!is_source || sheet.kind.can_hold(node.key.id()) && node.card.title == typed)
        };
        let nodes = nodes.filter(is_offered).map(|it| Row::Node(it.key.id(), sheet.title(it.key.id())));
        let offers = match &self.purpose {
            Purpose::Wrap(selected) => sheet.kind.wrappers(selected).and_then(Result::ok).unwrap_or_default(),
            _ => sheet.kind.blanks(self.berth).into_iter().chain(sheet.kind.ready_made(self.berth)).collect(),
        };
        let rank = |row: Row| {
            let (title, detail) = row.words();
            let title = title.trim_end_matches('?').to_lowercase();
            let rank = if title == query {
                0
            } else if title.starts_with(&query) {
                2
            } else {
                (title.contains(&query) || detail.to_lowercase().contains(&query)).then_some(3)?
            };
            Some((rank, row))
        };
        let mut rows: Vec<_> =
            nodes.chain(offers.into_iter().map(|offer| Row::New(offer.into()))).filter_map(rank).collect();
        if !typed.is_empty() && !matches!(self.purpose, Purpose::Wrap(_)) {
            let begins_a_node = rows.iter().any(|(rank, row)| *rank == 2 && matches!(row, Row::Node(..)));
            let rank = if typed.starts_with(char::is_uppercase) && !begins_a_node { 1 } else { 4 };
            rows.extend(sheet.kind.spelled(typed, self.berth).into_iter().map(|offer| (rank, Row::New(offer.into()))));
        }
        rows.sort_by_key(|(rank, _)| *rank);
        rows.into_iter().map(|(_, row)| row).collect()
    }

    /// Gives the row that was picked, and whether the list is still wanted.
    fn contents(&mut self, ui: &mut Ui, sheet: &Sheet) -> (Option<Row>, bool) {
        let take = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let [up, down, enter, escape] = [Key::ArrowUp, Key::ArrowDown, Key::Enter, Key::Escape].map(take);
        let id = egui::Id::new("canvas picker");
        if !ui.memory(|memory| memory.has_focus(id)) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let hint = match self.purpose {
            Purpose::Add => sheet.kind.words().search_hint,
            Purpose::Connect => "Connect to…",
            Purpose::Wrap(_) => "Wrap in…",
        };
        let filter = EventFilter { tab: true, escape: true, horizontal_arrows: true, vertical_arrows: true };
        let search = TextEdit::singleline(&mut self.query).id(id).hint_text(hint).margin(FIELD_MARGIN);
        let search = named(ui.add(search.event_filter(filter).desired_width(f32::INFINITY)), "Search nodes");
        if search.changed() {
            self.chosen = 0;
        }

        let rows = self.rows(sheet);
        let count = rows.len().max(1);
        self.chosen = (self.chosen + count + usize::from(down) - usize::from(up)) % count;
        self.top = self.top.clamp((self.chosen + 1).saturating_sub(MOST_SHOWN), self.chosen);
        let mut picked = enter.then_some(self.chosen);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (position, row) in rows.iter().enumerate().skip(self.top).take(MOST_SHOWN) {
            picked = row.show(ui, position == self.chosen).then_some(position).or(picked);
        }
        if let Some(more) = rows.len().checked_sub(MOST_SHOWN).filter(|more| *more > 0) {
            let text = RichText::new(format!("  {more} more: type to search")).size(size::CAPTION);
            ui.add_space(size::GAP / 2.0);
            ui.label(text.color(theme::colors(ui).wire));
        }
        let pressed_outside = ui.input(|input| input.pointer.any_pressed()) && !ui.ui_contains_pointer();
        let picked = picked.and_then(|position| rows.into_iter().nth(position));
        let stays = picked.is_none() && !escape && !(std::mem::replace(&mut self.opened, true) && pressed_outside);
        if !stays {
            search.surrender_focus();
        }
        (picked, stays)
    }
}

impl Row {
    fn words(&self) -> (&str, &str) {
        match self {
            Self::New(offer) => (&offer.title, &offer.detail),
            Self::Node(_, title) => (title, "in this graph"),
        }
    }

    /// True when it is clicked.
    fn show(&self, ui: &mut Ui, chosen: bool) -> bool {
        let (colors, (title, detail)) = (theme::colors(ui), self.words());
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("{title}: {detail}")));
        if chosen || response.hovered() {
            ui.painter().rect_filled(rect, size::RADIUS, if chosen { colors.selected_fill() } else { colors.card });
        }
        let inside = rect.shrink2(vec2(8.0, 0.0));
        let title = one_line(ui, title, theme::sans(size::TEXT), colors.text, inside.width() - 70.0);
        let room = inside.width() - title.size().x - 12.0;
        let detail = one_line(ui, detail, theme::sans(size::CAPTION), colors.quiet, room);
        for (galley, align) in [(title, Align2::LEFT_CENTER), (detail, Align2::RIGHT_CENTER)] {
            ui.painter().galley(align.align_size_within_rect(galley.size(), inside).min, galley, colors.text);
        }
        response.clicked()
    }
}

pub fn show(slot: &mut Option<Picker>, ui: &mut Ui, sheet: &Sheet, camera: &Camera) -> Option<Result<Plan, String>> {
    let picker = slot.as_mut()?;
    let (berth, screen) = (picker.berth, camera.viewport().shrink(size::GAP));
    let size = vec2(WIDTH.min(screen.width()), MOST_SHOWN as f32 * ROW_HEIGHT + 68.0);
    let corner = (camera.to_screen(berth.centre) - NEW_CARD / 2.0).min(screen.max - size).max(screen.min);
    let builder = UiBuilder::new().id_salt("picker").max_rect(Rect::from_min_size(corner, size));
    let ui = &mut ui.new_child(builder.sense(Sense::CLICK | Sense::DRAG));
    let (picked, stays) = Frame::popup(ui.style()).show(ui, |ui| picker.contents(ui, sheet)).inner;
    let placing = if matches!(picker.purpose, Purpose::Wrap(_)) { Placing::Wrapped } else { Placing::Added };
    if !stays {
        *slot = None;
        ui.request_repaint();
    }
    Some(match picked? {
        Row::New(offer) => Ok(sheet.place(*offer, berth, placing)),
        Row::Node(to, _) => sheet.connect(berth.from?, to),
    })
}
