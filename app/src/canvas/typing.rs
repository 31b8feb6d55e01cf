//! Typing over a name, a label or an activity where it is drawn.

use egui::{Frame, Key, Rect, RichText, Sense, Ui, UiBuilder, vec2};
use wits_layout::Shape;
use wits_model::{Change, Edit, Gesture, Severity};

use super::camera::Camera;
use super::sheet::Sheet;
use crate::Cx;
use crate::editing::{Face, Field, Text, Writing};
use crate::theme::{self, size};
use crate::widgets::{CodeField, TextField, Typed};

const NAME_WIDTH: f32 = 130.0;
const CODE_WIDTH: f32 = 330.0;

pub struct Typing {
    field: Field,
    /// Enter goes on to these.
    later: Vec<Field>,
    gesture: Gesture,
    /// How tall the box was in the last frame, to keep it on screen.
    height: f32,
}

impl Typing {
    pub fn of(mut fields: Vec<Field>, gesture: Gesture) -> Option<Self> {
        let field = (!fields.is_empty()).then(|| fields.remove(0))?;
        Some(Self { field, later: fields, gesture, height: 0.0 })
    }

    /// Gives what is to be typed in the next frame.
    pub fn show(mut self, ui: &mut Ui, cx: &mut Cx, sheet: &Sheet, camera: &Camera) -> Option<Self> {
        if self.field.face == Face::FaultyTitle {
            if sheet.problems(self.field.item).iter().any(|it| it.severity == Severity::Error && it.code.is_some()) {
                self.field.face = Face::Title;
            } else {
                return Self::of(self.later, self.gesture)?.show(ui, cx, sheet, camera);
            }
        }
        let writing = sheet.writing(self.field)?;
        let room = self.room(sheet, camera, &writing)?;
        let entered = ui.input(|input| input.key_pressed(Key::Enter));
        let builder = UiBuilder::new().id_salt(self.field.item).max_rect(room).sense(Sense::CLICK | Sense::DRAG);
        let is_name = matches!(writing.text, Text::Name(_) | Text::Prose(_));
        let frame = if is_name { Frame::new() } else { Frame::popup(ui.style()).inner_margin(4) };
        let shown = frame.show(&mut ui.new_child(builder), |ui| self.field(ui, cx, sheet, &writing));
        if std::mem::replace(&mut self.height, shown.response.rect.height()) != self.height {
            ui.request_repaint();
        }

        if let Some(text) = shown.inner.committed {
            let renamed = match self.field.face {
                Face::TitleWithGraph(item) => Some(Edit::Rename { item, name: text.clone() }),
                _ => None,
            };
            let edit = match &writing.text {
                Text::Name(edit) | Text::Prose(edit) | Text::Line(_, edit) => edit(&text),
                Text::Code(site) => Edit::SetCode { site: *site, code: text },
            };
            let label = format!("Change {}", writing.label.to_lowercase());
            cx.apply(
                Change::new(label, sheet.pinned([edit].into_iter().chain(renamed).collect())).during(self.gesture),
            );
        }
        match shown.inner.closed {
            false => Some(self),
            true => Self::of(self.later, self.gesture).filter(|_| entered).inspect(|_| ui.request_repaint()),
        }
    }

    fn field(&self, ui: &mut Ui, cx: &mut Cx, sheet: &Sheet, writing: &Writing) -> Typed {
        let (label, text) = (format!("Type {}", writing.label.to_lowercase()), writing.now.as_str());
        let typed = match &writing.text {
            Text::Name(_) => TextField::new(&label, text).font(theme::bold(size::TEXT)).take_focus(true).show(ui),
            Text::Prose(_) => {
                TextField::new(&label, text).hint("Shift+Enter starts a new line").wrapping().take_focus(true).show(ui)
            }
            Text::Code(site) => CodeField::new(&label, *site, text).in_place().show(ui, cx),
            Text::Line(site, edit) => CodeField::new(&label, *site, text).standing_for(edit).in_place().show(ui, cx),
        };
        if !writing.help.is_empty() {
            let quiet = |text: &str| RichText::new(text).size(size::CAPTION).color(theme::colors(ui).quiet);
            let heading = format!("{} · {}", sheet.title(self.field.item), writing.label);
            let lines = [quiet(&heading).strong(), quiet(writing.help)];
            Frame::new().inner_margin(egui::Margin::symmetric(6, 2)).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.spacing_mut().interact_size.y = 0.0;
                lines.into_iter().for_each(|line| drop(ui.label(line)));
            });
        }
        typed
    }

    /// Over the words that it replaces, and wholly on screen.
    fn room(&self, sheet: &Sheet, camera: &Camera, writing: &Writing) -> Option<Rect> {
        let row = match sheet.drawing.node(self.field.item).filter(|node| node.shape != Shape::Anywhere) {
            Some(node) if matches!(self.field.face, Face::Activity | Face::Code(_)) => {
                node.title_row().translate(vec2(0.0, 30.0))
            }
            Some(node) => node.title_row(),
            None => sheet.drawing.spot(self.field.item)?,
        };
        let (row, screen) = (camera.on_screen(row), camera.viewport().shrink(size::GAP));
        let (width, corner) = match writing.text {
            Text::Name(_) => ((row.width() + 14.0).clamp(NAME_WIDTH, CODE_WIDTH), row.left_center() - vec2(7.0, 13.0)),
            Text::Prose(_) => ((row.width() - 6.0).max(220.0), row.min + vec2(3.0, 4.0)),
            Text::Line(..) => (CODE_WIDTH, row.center() - vec2(CODE_WIDTH / 2.0, 18.0)),
            Text::Code(_) => (CODE_WIDTH, row.left_center() - vec2(13.0, 18.0)),
        };
        let corner = corner.min(screen.max - vec2(width, self.height)).max(screen.min);
        Some(Rect::from_min_size(corner, vec2(width, screen.height())))
    }
}
