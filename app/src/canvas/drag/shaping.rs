//! Bending a link, moving its label, and resizing a comment.

use egui::{Pos2, Rect, Vec2};
use wits_layout::{Drawing, fitted, place_at};
use wits_model::{Edit, Id};

use crate::canvas::intent::Intent;
use crate::canvas::sheet::Sheet;
use crate::editing::Plan;

pub struct Shaping {
    item: Id,
    held: Held,
    origin: Pos2,
    by: Vec2,
    preview: Option<Drawing>,
}

#[derive(Clone, Copy)]
pub enum Held {
    /// The line itself, which gains a bend.
    Line,
    Bend(usize),
    Label,
    Corner,
}

impl Shaping {
    pub fn new(item: Id, held: Held, origin: Pos2) -> Self {
        Self { item, held, origin, by: Vec2::ZERO, preview: None }
    }

    pub fn follow(&mut self, sheet: &Sheet, pointer: Pos2) {
        let by = (pointer - self.origin).round();
        if std::mem::replace(&mut self.by, by) != by {
            self.preview = sheet.previewed(self.preview.as_ref(), self.edit(sheet).into_iter().collect());
        }
    }

    fn edit(&self, sheet: &Sheet) -> Option<Edit> {
        if let Held::Corner = self.held {
            let rect = sheet.drawing.comment(self.item)?.rect;
            let comment = fitted(
                sheet.graph.comments.get(self.item)?,
                Rect::from_min_max(rect.min, (rect.max + self.by).max(rect.min)),
            );
            return Some(Edit::PutComment { graph: sheet.graph.id, comment });
        }
        let (link, mut look) = (sheet.drawing.link(self.item)?, sheet.graph.look(self.item).clone());
        let moved = |from: Pos2| place_at(from + self.by - link.origin.to_vec2());
        match self.held {
            Held::Line => look.bends.insert(link.bends_before(self.origin).min(look.bends.len()), moved(self.origin)),
            Held::Bend(bend) => *look.bends.get_mut(bend)? = moved(link.bend_points().nth(bend)?),
            _ => look.label = Some(moved(link.label.as_ref()?.rect.center())),
        }
        Some(sheet.restyled(self.item, look))
    }

    pub fn finish(self, sheet: &Sheet) -> Option<Intent> {
        let label = match self.held {
            Held::Line | Held::Bend(_) => format!("Bend {}", sheet.kind.words().link),
            Held::Label => "Move label".to_owned(),
            Held::Corner => "Resize".to_owned(),
        };
        self.edit(sheet).filter(|_| self.by != Vec2::ZERO).map(|edit| Intent::Change(Plan::new(label, [edit])))
    }

    pub fn preview(&self) -> Option<&Drawing> {
        self.preview.as_ref()
    }
}
