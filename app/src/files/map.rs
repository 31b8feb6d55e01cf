//! A Tiled map on its way into the project, while the designer says what its layers are.

use std::path::{Path, PathBuf};

use egui::{Mesh, Rect, ScrollArea, Sense, Ui, vec2};
use wits_importers::ImportError;
use wits_importers::tiled::{self, Choices, Imported};
use wits_model::scene::Cell;
use wits_model::{Edit, Project};
use wits_sandbox::Terrain;

use super::{Desk, Files, Prompt};
use crate::theme;
use crate::widgets::{self, Reply, form};

const FAILED: &str = "The map could not be imported";
const PICTURE_HEIGHT: f32 = 150.0;

pub struct Preview {
    path: PathBuf,
    bytes: Vec<u8>,
    choices: Choices,
    map: Imported,
    terrain: Option<Terrain>,
}

impl Preview {
    fn new(path: PathBuf, bytes: Vec<u8>, choices: Choices, project: &Project) -> Result<Self, (PathBuf, ImportError)> {
        let map = tiled::import(&bytes, &path, project, &choices, |path| wits_project::read(path).ok());
        let map = map.map_err(|error| (path.clone(), error))?;
        let terrain = map
            .edits
            .iter()
            .find_map(|it| if let Edit::PutScene(it) = it { Some(Terrain::new(&it.ground)) } else { None });
        Ok(Self { path, bytes, choices, map, terrain })
    }

    /// True if a layer has been given another meaning.
    fn show(&mut self, ui: &mut Ui) -> bool {
        self.terrain.iter().for_each(|terrain| picture(ui, terrain));
        ui.label(&self.map.summary);
        let before = self.choices.clone();
        ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
            self.map.remarks.iter().for_each(|remark| form::help(ui, remark));
            form::section(ui, "What is on each layer");
            let meanings = [
                (None, "Whatever its tiles and objects say"),
                (Some(Cell::Wall), "Walls"),
                (Some(Cell::Rough), "Rough ground"),
                (Some(Cell::Water), "Water"),
            ];
            for (position, (name, mut cell)) in self.map.layers.iter().cloned().enumerate() {
                if ui.push_id(position, |ui| form::pick(ui, &name, &mut cell, meanings)).inner {
                    self.choices.insert(name, cell);
                }
            }
        });
        self.choices != before
    }
}

fn picture(ui: &mut Ui, terrain: &Terrain) {
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), PICTURE_HEIGHT), Sense::hover());
    let size = vec2(terrain.ground().width() as f32, terrain.ground().height() as f32);
    let (scale, colors) = ((room.size() / size).min_elem(), theme::colors(ui));
    let (floor, mut mesh) = (Rect::from_center_size(room.center(), size * scale), Mesh::default());
    mesh.add_colored_rect(floor, colors.canvas);
    for (cell, corners) in terrain.blocks() {
        let [least, greatest] = corners.map(|corner| floor.min + vec2(corner.x, corner.y) * scale);
        mesh.add_colored_rect(Rect::from_min_max(least, greatest), colors.ground(*cell));
    }
    ui.painter().add(mesh);
}

impl Files {
    pub(super) fn import_map(&mut self, desk: &mut Desk, path: &Path) {
        match wits_project::read(path) {
            Ok(bytes) => self.preview(desk, path.to_owned(), bytes, Choices::new()),
            Err(error) => self.fail(FAILED, &error),
        }
    }

    fn preview(&mut self, desk: &mut Desk, path: PathBuf, bytes: Vec<u8>, choices: Choices) {
        let Some(session) = desk.session() else { return };
        match Preview::new(path, bytes, choices, session.project()) {
            Ok(preview) => self.prompt = Some(Prompt::Map(Box::new(preview))),
            Err((path, error)) => self.fail_on(FAILED, &path, error),
        }
    }

    pub(super) fn offer_map(&mut self, desk: &mut Desk, mut preview: Box<Preview>) {
        let (ctx, mut is_changed) = (desk.ctx, false);
        let reply =
            widgets::dialog(ctx, "Import this map?", &["Add the scene", "Cancel"], |ui| is_changed = preview.show(ui));
        match (reply, desk.session()) {
            (None, _) if is_changed => self.preview(desk, preview.path, preview.bytes, preview.choices),
            (None, _) => self.prompt = Some(Prompt::Map(preview)),
            (Some(Reply::Button(0)), Some(session)) => {
                session.has_new_text = true;
                let mut cx = session.cx(ctx, &[]);
                cx.change("Import map", preview.map.edits);
                cx.reveal(preview.map.scene);
            }
            _ => {}
        }
    }
}
