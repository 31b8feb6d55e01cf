//! The dialog in which a table of examples becomes a decision tree.

mod columns;
mod findings;
mod settings;
mod teaching;
mod work;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use columns::set_among;
use egui::{Context, Ui, UiBuilder, vec2};
pub use teaching::{Taught, Teaching};
use wits_importers::table::{Grid, TableError};
use wits_lab::tree::Options;
use wits_lab::{HoldOut, Reading};
use wits_model::Project;
pub use work::Product;
use work::{Outcome, Worker};

use crate::widgets::{self, Reply};

const SIZE: egui::Vec2 = vec2(1040.0, 500.0);
const SIDE: f32 = 310.0;
const GUTTER: f32 = 24.0;
/// The share of the height that the list of columns takes at most.
const COLUMNS_SHARE: f32 = 0.62;

pub struct Learning {
    pub path: PathBuf,
    bytes: Vec<u8>,
    asked: Asked,
    /// What each column seems to hold, going by its first rows.
    columns: Vec<columns::Glance>,
    worker: Worker,
    /// The tree is wanted as soon as it is ready.
    is_accepted: bool,
    is_new: bool,
}

/// All that decides what is learned.
#[derive(Clone)]
struct Asked {
    grid: Arc<Grid>,
    reading: Reading,
    options: Options,
    hold_out: HoldOut,
}

pub enum Ending {
    Accepted(Product),
    OtherTable,
    Cancelled,
}

impl PartialEq for Asked {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.grid, &other.grid)
            && (&self.reading, self.options, self.hold_out) == (&other.reading, other.options, other.hold_out)
    }
}

impl Learning {
    /// The last column is the one to decide, until the designer says otherwise.
    pub fn of(path: &Path, bytes: Vec<u8>, sheet: Option<&str>) -> Result<Self, TableError> {
        let grid = Grid::read_sheet(&bytes, &path.extension().unwrap_or_default().to_string_lossy(), sheet)?;
        let reading = Reading { target: grid.headings().len() - 1, ..Reading::default() };
        Ok(Self {
            path: path.to_owned(),
            bytes,
            columns: columns::glances(&grid),
            asked: Asked { grid: grid.into(), reading, options: Options::default(), hold_out: HoldOut::default() },
            worker: Worker::default(),
            is_accepted: false,
            is_new: true,
        })
    }

    /// What it shows of the table, once.
    pub fn take_new_text(&mut self) -> Option<String> {
        let texts = self.columns.iter().flat_map(|column| [column.name.as_str(), &column.first_values]);
        std::mem::take(&mut self.is_new).then(|| texts.collect::<String>() + &self.path.to_string_lossy())
    }

    /// With no project, the tree gets one of its own.
    pub fn show(&mut self, ctx: &Context, project: Option<&Project>) -> Option<Ending> {
        self.worker.follow(ctx, &self.asked, project);
        if self.is_accepted && self.worker.is_done(&self.asked) {
            self.is_accepted = false;
            if let Some(product) = self.worker.take_product() {
                return Some(Ending::Accepted(product));
            }
        }
        let title = format!("Learn a tree from {}", self.path.file_name().unwrap_or_default().to_string_lossy());
        let buttons = [if project.is_some() { "Add the tree" } else { "Open the tree" }, "Cancel", "Another table…"];
        let room = SIZE.min(ctx.content_rect().size() - vec2(64.0, 150.0)).max(vec2(2.0 * SIDE, 160.0));
        let can_accept = !matches!(self.worker.outcome(), Some(Outcome::Refused { .. }));
        let before = self.asked.clone();
        let reply = widgets::sized_dialog(ctx, &title, room.x, (&buttons, can_accept), |ui| self.body(ui, room));
        if self.asked != before {
            self.is_accepted = false;
            ctx.request_repaint();
        }
        match reply? {
            Reply::Button(0) => self.is_accepted = true,
            Reply::Button(2) => return Some(Ending::OtherTable),
            _ => return Some(Ending::Cancelled),
        }
        None
    }

    fn body(&mut self, ui: &mut Ui, room: egui::Vec2) {
        let (_, whole) = ui.allocate_space(room);
        let (left, right) = (whole.with_max_x(whole.right() - SIDE - GUTTER), whole.with_min_x(whole.right() - SIDE));
        let is_stale = !self.worker.is_done(&self.asked);
        let outcome = self.worker.outcome();

        let main = &mut ui.new_child(UiBuilder::new().id_salt("table").max_rect(left));
        columns::show(main, &self.columns, &mut self.asked, outcome, room.y * COLUMNS_SHARE);
        findings::remarks(main, &mut self.asked, outcome);

        let side = &mut ui.new_child(UiBuilder::new().id_salt("side").max_rect(right));
        let shown = egui::ScrollArea::vertical().auto_shrink(false).show(side, |ui| {
            let sheet = settings::show(ui, &mut self.asked);
            findings::scores(ui, &mut self.asked, outcome, is_stale);
            sheet
        });
        match shown.inner.map(|sheet| Self::of(&self.path, self.bytes.clone(), Some(&sheet))) {
            Some(Ok(other)) => *self = other,
            Some(Err(error)) => self.worker.refuse(&self.asked, error),
            None => {}
        }
    }
}
