//! A map from the Tiled editor as a scene. A tile is a metre.
//!
//! The `tiled` crate is not used, since it reads no JSON, and refuses a map whose tilesets are not at hand.

mod file;
mod objects;
mod tiles;

use std::collections::BTreeMap;
use std::path::Path;

use file::{Label, Layer, Map, Tileset};
use wits_model::limits::SCENE_SIDE;
use wits_model::scene::{Cell, Ground, Scene};
use wits_model::{Edit, Id, Project, unused_name};

use crate::ImportError;

pub const EXTENSIONS: [&str; 3] = ["tmx", "tmj", "json"];
/// The beginnings of the words that make a layer, an object or a tile a sort of ground.
const WORDS: [(Cell, &[&str]); 3] = [
    (Cell::Wall, &["wall", "colli", "solid", "obstacle", "block", "impassable"]),
    (Cell::Water, &["water", "swamp", "river"]),
    (Cell::Rough, &["rough", "mud", "slow"]),
];

pub struct Imported {
    /// They add the scene, and any kinds of object that it needs.
    pub edits: Vec<Edit>,
    pub scene: Id,
    pub summary: String,
    /// Each layer's name, with what all that is on it has become.
    pub layers: Vec<(String, Option<Cell>)>,
    /// What was left out, or may not be as the designer expects.
    pub remarks: Vec<String>,
}

/// A layer, with what its groups add to it.
struct Placed<'a> {
    layer: &'a Layer,
    /// In pixels.
    offset: [f32; 2],
    cell: Option<Cell>,
}

pub fn is_map(path: &Path) -> bool {
    path.extension().is_some_and(|found| EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
}

/// The designer's word on what some layers are, by their names. It wins over what those names suggest.
pub type Choices = BTreeMap<String, Option<Cell>>;

/// `read` gives the bytes of a tileset that the map keeps in a file of its own.
pub fn import(
    bytes: &[u8],
    path: &Path,
    project: &Project,
    choices: &Choices,
    read: impl Fn(&Path) -> Option<Vec<u8>>,
) -> Result<Imported, ImportError> {
    let map: Map = file::read(bytes, "map")?;
    let tile = match map.orientation.as_str() {
        "orthogonal" | "" => [map.tilewidth, map.tileheight],
        "isometric" => [map.tileheight; 2],
        other => {
            return Err(ImportError::new(
                None,
                format!("The map is {other}. Only orthogonal and isometric maps have square cells."),
            ));
        }
    };
    if !tile.iter().all(|side| side.is_normal() && *side > 0.0) {
        return Err(ImportError::new(
            None,
            format!("Its tiles are {} by {} pixels, but must have a size.", tile[0], tile[1]),
        ));
    }
    let (mut layers, mut remarks) = (Vec::new(), Vec::new());
    flatten(&map.layers, [0.0; 2], None, choices, &mut layers);
    let names = layers.iter().map(|placed| placed.layer.label.name.as_str()).take(20).collect::<Vec<_>>().join(", ");
    if let Some(unknown) = choices.keys().find(|name| layers.iter().all(|placed| placed.layer.label.name != **name)) {
        return Err(ImportError::new(None, format!("It has no layer called {unknown}. Its layers are: {names}.")));
    }
    let marked = marked_tiles(&map.tilesets, |source| read(&path.with_file_name(source)), &mut remarks);
    let (ground, origin) = ground(&map, &layers, &marked, tile)?;

    let wanted = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = unused_name(&wanted, |name| project.scenes.iter().any(|scene| scene.name == name));
    let mut builder =
        objects::Builder::new(project, Scene::new(name, project.scenes.next_order(), ground), tile, origin);
    let (scene, mut edits) = builder.read(&layers, &marked, &mut remarks);
    scene.check_limits().map_err(|error| ImportError::new(None, error.to_string()))?;

    let (width, height) = (scene.ground.width(), scene.ground.height());
    let walls =
        (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).filter(|(x, y)| scene.ground.is_wall(*x, *y)).count();
    if walls == 0 {
        remarks.push(format!(
            "No walls were found. Say which layer holds them, or in Tiled give their tiles the class wall. The layers are: {names}."
        ));
    }
    if walls == (width * height) as usize {
        remarks.push(
            "All of it is wall. If a layer has both floor and walls, in Tiled give the wall tiles the class wall."
                .to_owned(),
        );
    }
    let summary = format!(
        "The scene {} is {width} by {height} m. Wall cells: {walls}; agents: {}; objects: {}; routes: {}; zones: {}.",
        scene.name,
        scene.agents.len(),
        scene.objects.len(),
        scene.routes.len(),
        scene.zones.len()
    );
    let id = scene.id;
    edits.push(Edit::PutScene(scene));
    let layers = layers.iter().map(|placed| (placed.layer.label.name.clone(), placed.cell)).collect();
    Ok(Imported { edits, scene: id, summary, layers, remarks })
}

/// The words of a name, such as "Inner_walls" or "wallLayer", in small letters.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, letter) in [' '].into_iter().chain(text.chars()).zip(text.chars()) {
        spaced.extend((before.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
    }
    spaced.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn cell_named<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<Cell> {
    let is_denial = |word: &String| ["no", "non", "not"].contains(&word.as_str());
    let words: Vec<String> =
        texts.into_iter().map(words).filter(|words| !words.iter().any(is_denial)).flatten().collect();
    let is_said = |start: &&str| words.iter().any(|word| word.starts_with(start) && word != "wallpaper");
    WORDS.into_iter().find(|(_, starts)| starts.iter().any(is_said)).map(|(cell, _)| cell)
}

/// What its class and its switches make of something.
fn cell_of(label: &Label) -> Option<Cell> {
    cell_named(label.switches().chain([label.class()]))
}

fn flatten<'a>(
    layers: &'a [Layer],
    offset: [f32; 2],
    cell: Option<Cell>,
    choices: &Choices,
    all: &mut Vec<Placed<'a>>,
) {
    for layer in layers {
        let offset = [offset[0] + layer.offsetx, offset[1] + layer.offsety];
        let cell = cell_of(&layer.label).or_else(|| cell_named([layer.label.name.as_str()])).or(cell);
        let cell = choices.get(&layer.label.name).copied().unwrap_or(cell);
        all.push(Placed { layer, offset, cell });
        flatten(&layer.layers, offset, cell, choices, all);
    }
}

/// The tiles that are a sort of ground on any layer: by their class or a switch, or by having a collision shape.
fn marked_tiles(
    tilesets: &[Tileset],
    read: impl Fn(&str) -> Option<Vec<u8>>,
    remarks: &mut Vec<String>,
) -> BTreeMap<u32, Cell> {
    let mut marked = BTreeMap::new();
    for tileset in tilesets {
        let is_tileset =
            |source: &&str| [".tsx", ".tsj", ".json", ".xml"].iter().any(|it| source.to_lowercase().ends_with(it));
        let apart = tileset.source.as_deref().map(|source| {
            let found = Some(source).filter(is_tileset).and_then(&read).ok_or("It could not be opened.".to_owned());
            found
                .and_then(|bytes| file::read::<Tileset>(&bytes, "tileset").map_err(|error| error.to_string()))
                .unwrap_or_else(|cause| {
                    remarks.push(format!(
                        "The tileset {source} was not read, so any walls that it marks are missing. {cause}"
                    ));
                    Tileset::default()
                })
        });
        for tile in &apart.as_ref().unwrap_or(tileset).tiles {
            let has_shape = tile.objectgroup.as_ref().is_some_and(|shapes| !shapes.objects.is_empty());
            let cell = cell_of(&tile.label).or(has_shape.then_some(Cell::Wall));
            marked.extend(cell.map(|cell| (tileset.firstgid.saturating_add(tile.id), cell)));
        }
    }
    marked
}

/// With the map's cell that is its top left corner. An infinite map is as large as all that is painted on it.
fn ground(
    map: &Map,
    layers: &[Placed],
    marked: &BTreeMap<u32, Cell>,
    tile: [f32; 2],
) -> Result<(Ground, [i64; 2]), ImportError> {
    let each = |visit: &mut dyn FnMut([i64; 2], Option<Cell>)| {
        layers.iter().try_for_each(|placed| {
            let shift = [0, 1].map(|axis| i64::from((placed.offset[axis] / tile[axis]).round() as i32));
            tiles::read(placed.layer, |[x, y], number| {
                visit([x + shift[0], y + shift[1]], placed.cell.or(marked.get(&number).copied()))
            })
        })
    };
    let (mut origin, mut size) = ([0; 2], [map.width, map.height]);
    if map.infinite {
        let mut bounds: Option<[[i64; 2]; 2]> = None;
        each(&mut |at, _| {
            let [least, most] = bounds.unwrap_or([at; 2]);
            bounds = Some([[0, 1].map(|axis| least[axis].min(at[axis])), [0, 1].map(|axis| most[axis].max(at[axis]))]);
        })?;
        (origin, size) = bounds.map_or((origin, size), |[least, most]| {
            (least, [0, 1].map(|axis| (most[axis] - least[axis] + 1) as usize))
        });
    }
    let mut ground = Ground::new(size[0], size[1]).map_err(|error| ImportError::new(None, error.to_string()))?;
    each(&mut |at, cell| {
        let [x, y] = [0, 1].map(|axis| (at[axis] - origin[axis]).clamp(-1, SCENE_SIDE.into()) as i32);
        cell.into_iter().for_each(|cell| raise(&mut ground, x, y, cell));
    })?;
    Ok((ground, origin))
}

/// Of two layers on one cell, the harder to cross counts.
fn raise(ground: &mut Ground, x: i32, y: i32, cell: Cell) {
    if cell as u8 > ground.cell(x, y) as u8 {
        ground.set(x, y, cell);
    }
}
