//! The dialogs that make one thing from another by learning. In this one, a table becomes a tree or a net.

mod columns;
mod findings;
mod into_tree;
mod net;
mod recipe;
mod report;
mod settings;
mod teaching;
mod work;
mod worker;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use columns::set_among;
use egui::{Context, Ui, UiBuilder, vec2};
pub use into_tree::IntoTree;
use recipe::{Kind, Recipe};
pub use teaching::{Taught, Teaching};
use wits_importers::table::{Grid, TableError};
use wits_lab::Reading;
use wits_model::{Id, Project};
use work::Outcome;
pub use work::Product;
use worker::Worker;

use crate::widgets::{self, Reply};

const SIZE: egui::Vec2 = vec2(1040.0, 560.0);
const SIDE: f32 = 310.0;
const GUTTER: f32 = 24.0;
/// The share of the height that the list of columns takes at most.
const COLUMNS_SHARE: f32 = 0.66;

pub struct Learning {
    pub path: PathBuf,
    bytes: Vec<u8>,
    asked: Asked,
    /// What each column seems to hold, going by its first rows.
    columns: Vec<columns::Glance>,
    worker: Worker<Asked, Outcome>,
    /// It is wanted as soon as it is ready.
    is_accepted: bool,
    is_new: bool,
    /// Whether it has been shown, and so has seen which graph is open.
    has_begun: bool,
}

/// All that decides what is learned.
#[derive(Clone)]
struct Asked {
    grid: Arc<Grid>,
    reading: Reading,
    recipe: Recipe,
}

pub enum Ending {
    Accepted(Product),
    OtherTable,
    Cancelled,
}

impl PartialEq for Asked {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.grid, &other.grid) && (&self.reading, &self.recipe) == (&other.reading, &other.recipe)
    }
}

/// As much of this as the window has.
fn room(ctx: &Context, wanted: egui::Vec2) -> egui::Vec2 {
    wanted.min(ctx.content_rect().size() - vec2(64.0, 150.0)).max(vec2(2.0 * SIDE, 160.0))
}

impl Learning {
    /// The last column is the one to decide, until the designer says otherwise.
    pub fn of(path: &Path, bytes: Vec<u8>) -> Result<Self, TableError> {
        Ok(Self { has_begun: false, ..Self::of_sheet(path, bytes, None, Recipe::new(None))? })
    }

    fn of_sheet(path: &Path, bytes: Vec<u8>, sheet: Option<&str>, recipe: Recipe) -> Result<Self, TableError> {
        let grid = Grid::read_sheet(&bytes, &path.extension().unwrap_or_default().to_string_lossy(), sheet)?;
        let reading = Reading { target: grid.headings().len() - 1, ..Reading::default() };
        Ok(Self {
            path: path.to_owned(),
            bytes,
            columns: columns::glances(&grid),
            asked: Asked { grid: grid.into(), reading, recipe },
            worker: Worker::new(|message| Outcome::refused(TableError::new(message))),
            is_accepted: false,
            is_new: true,
            has_begun: true,
        })
    }

    /// What it shows of the table, once.
    pub fn take_new_text(&mut self) -> Option<String> {
        let texts = self.columns.iter().flat_map(|column| [column.name.as_str(), &column.first_values]);
        std::mem::take(&mut self.is_new).then(|| texts.collect::<String>() + &self.path.to_string_lossy())
    }

    /// With no project, what is learned gets one of its own. `open` is the graph on the canvas.
    pub fn show(&mut self, ctx: &Context, project: Option<&Project>, open: Option<Id>) -> Option<Ending> {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.asked.recipe = Recipe::new(project.zip(open));
        }
        self.worker.follow(ctx, &self.asked, || {
            let project = project.cloned();
            move |asked: &Asked, shared: &_| work::learn(asked, project.as_ref(), shared)
        });
        if self.is_accepted && self.worker.is_done(&self.asked) {
            self.is_accepted = false;
            if let Some(Outcome::Learned(found)) = self.worker.take_if(|it| it.found().is_some()) {
                return Some(Ending::Accepted(found.product));
            }
        }
        let title = format!("Learn from {}", self.path.file_name().unwrap_or_default().to_string_lossy());
        let (kind, room) = (self.asked.recipe.kind, room(ctx, SIZE));
        let open = format!("Open the {}", kind.noun());
        let buttons = [if project.is_some() { kind.acceptance() } else { &open }, "Cancel", "Another table…"];
        let can_accept = !matches!(self.worker.outcome(), Some(Outcome::Refused { .. }));
        let before = self.asked.clone();
        let reply =
            widgets::sized_dialog(ctx, &title, room.x, (&buttons, can_accept), |ui| self.body(ui, project, room));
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

    /// For the undo step.
    pub fn deed(&self) -> &'static str {
        if self.asked.recipe.kind == Kind::Tree { "Learn a tree" } else { "Train a net" }
    }

    fn body(&mut self, ui: &mut Ui, project: Option<&Project>, room: egui::Vec2) {
        let (_, whole) = ui.allocate_space(room);
        let (left, right) = (whole.with_max_x(whole.right() - SIDE - GUTTER), whole.with_min_x(whole.right() - SIDE));
        let is_stale = !self.worker.is_done(&self.asked);
        let outcome = self.worker.outcome();

        let left = net::curve(ui, left, self.worker.curve().or_else(|| outcome?.found()?.fit.curve()));
        let main = &mut ui.new_child(UiBuilder::new().id_salt("table").max_rect(left));
        columns::show(main, &self.columns, &mut self.asked, outcome, left.height() * COLUMNS_SHARE);
        findings::remarks(main, &mut self.asked, outcome);

        let side = &mut ui.new_child(UiBuilder::new().id_salt("side").max_rect(right));
        let shown = egui::ScrollArea::vertical().auto_shrink(false).show(side, |ui| {
            let sheet = settings::show(ui, project, &mut self.asked);
            findings::scores(ui, &mut self.asked, outcome, is_stale);
            sheet
        });
        let recipe = &self.asked.recipe;
        match shown.inner.map(|sheet| Self::of_sheet(&self.path, self.bytes.clone(), Some(&sheet), recipe.clone())) {
            Some(Ok(other)) => *self = other,
            Some(Err(error)) => self.worker.set(&self.asked, Outcome::refused(error)),
            None => {}
        }
    }
}
