//! The parts of Tiled's two formats that a scene needs. XML is first put into the shape of the JSON.

use roxmltree::Node;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{ImportError, xml};

const DEEPEST: usize = 64;
/// The attributes whose values are numbers.
const NUMBERS: &[&str] = &[
    "id",
    "gid",
    "firstgid",
    "x",
    "y",
    "width",
    "height",
    "tilewidth",
    "tileheight",
    "offsetx",
    "offsety",
    "rotation",
];

#[derive(Deserialize)]
pub(super) struct Map {
    #[serde(default)]
    pub orientation: String,
    pub width: usize,
    pub height: usize,
    pub tilewidth: f32,
    pub tileheight: f32,
    #[serde(default)]
    pub infinite: bool,
    #[serde(default)]
    pub layers: Vec<Layer>,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    #[serde(flatten)]
    pub label: Label,
    pub offsetx: f32,
    pub offsety: f32,
    pub width: usize,
    pub height: usize,
    pub data: Option<Value>,
    pub chunks: Vec<Chunk>,
    pub encoding: String,
    pub compression: String,
    pub objects: Vec<Object>,
    /// Those of a group.
    pub layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub(super) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: usize,
    pub height: usize,
    pub data: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    #[serde(flatten)]
    pub label: Label,
    pub id: u64,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    pub rotation: f32,
    pub gid: Option<u32>,
    pub ellipse: bool,
    pub polyline: Option<Vec<Point>>,
    pub polygon: Option<Vec<Point>>,
    pub text: Option<Value>,
    pub template: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    pub tiles: Vec<Tile>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    #[serde(flatten)]
    pub label: Label,
    pub id: u32,
    /// Its collision shapes.
    pub objectgroup: Option<Layer>,
}

/// What the map's maker has called a layer, an object or a tile.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Label {
    pub name: String,
    /// Tiled has written the class under each of these two keys, in different versions.
    class: String,
    r#type: String,
    properties: Vec<Property>,
    pub line: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Property {
    name: String,
    value: Value,
}

impl Label {
    pub fn class(&self) -> &str {
        let is_sort_of_layer = ["tilelayer", "objectgroup", "imagelayer", "group"].contains(&self.r#type.as_str());
        if self.class.is_empty() && !is_sort_of_layer { self.r#type.trim() } else { self.class.trim() }
    }

    pub fn property(&self, name: &str) -> Option<String> {
        let value = &self.properties.iter().find(|property| property.name.trim().eq_ignore_ascii_case(name))?.value;
        Some(value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned()))
    }

    /// The names of its properties that are switched on.
    pub fn switches(&self) -> impl Iterator<Item = &str> {
        let is_on = |value: &Value| *value == true || value.as_str().is_some_and(|it| it.eq_ignore_ascii_case("true"));
        self.properties.iter().filter(move |property| is_on(&property.value)).map(|property| property.name.as_str())
    }
}

/// Reads a map or a tileset, in either format. `root` is its element's name.
pub(super) fn read<T: DeserializeOwned>(bytes: &[u8], root: &str) -> Result<T, ImportError> {
    let (text, format) = (xml::decode(bytes)?, format!("a Tiled {root}"));
    let not_one = |why: &dyn std::fmt::Display| format!("This is not {format}: {why}.");
    if text.trim_start().starts_with('{') {
        return serde_json::from_str(&text).map_err(|error| {
            let cause = error.to_string().replace(&format!(" at line {} column {}", error.line(), error.column()), "");
            let message = match error.classify() {
                serde_json::error::Category::Eof => "The file is cut off here.".to_owned(),
                serde_json::error::Category::Data => not_one(&cause),
                _ => format!("The JSON is damaged at column {}: {cause}.", error.column()),
            };
            ImportError::new(error.line() as u32, message)
        });
    }
    if text.trim_start().starts_with(|first| first != '<') {
        return Err(ImportError::new(None, not_one(&"it is neither XML nor JSON")));
    }
    let document = xml::parse(&text, &format, root)?;
    let (element, lines) = (document.root_element(), Vec::from_iter(text.match_indices('\n').map(|(at, _)| at)));
    if !element.has_tag_name(root) {
        return Err(ImportError::new(
            None,
            not_one(&format!("it begins <{}>, not <{root}>", element.tag_name().name())),
        ));
    }
    serde_json::from_value(as_json(element, &lines, 0)?).map_err(|error| ImportError::new(None, not_one(&error)))
}

/// `breaks` are where the lines end.
fn as_json(element: Node, breaks: &[usize], depth: usize) -> Result<Value, ImportError> {
    let line = breaks.partition_point(|at| *at < element.range().start) as u32 + 1;
    let fault = |message: String| ImportError::new(line, message);
    if depth > DEEPEST {
        return Err(fault(format!("Groups are nested more than {DEEPEST} deep.")));
    }
    let number = |text: &str| {
        text.trim().parse::<serde_json::Number>().map_err(|_| fault(format!("\"{text}\" is not a number.")))
    };
    let mut json = json!({"line": line});
    for attribute in element.attributes() {
        json[attribute.name()] = match attribute.name() {
            name if NUMBERS.contains(&name) => number(attribute.value())?.into(),
            "infinite" => (attribute.value().trim() == "1").into(),
            _ => attribute.value().into(),
        };
    }
    let inner = |child| as_json(child, breaks, depth + 1);
    let push = |list: &mut Value, item: Value| match list {
        Value::Array(items) => items.push(item),
        other => *other = json!([item]),
    };
    for child in element.children().filter(Node::is_element) {
        match (element.tag_name().name(), child.tag_name().name()) {
            ("tile", "objectgroup") => json["objectgroup"] = inner(child)?,
            (_, "layer" | "objectgroup" | "group") => push(&mut json["layers"], inner(child)?),
            ("data" | "chunk", "tile") => {
                push(&mut json["data"], number(child.attribute("gid").unwrap_or("0"))?.into())
            }
            (_, list @ ("tileset" | "tile" | "object" | "chunk")) => push(&mut json[format!("{list}s")], inner(child)?),
            (_, "properties") => {
                json["properties"] = child.children().filter(Node::is_element).map(inner).collect::<Result<_, _>>()?
            }
            (_, "data") => {
                inner(child)?.as_object().into_iter().flatten().for_each(|(key, value)| json[key] = value.clone())
            }
            (_, "ellipse") => json["ellipse"] = true.into(),
            (_, "text") => json["text"] = json!({}),
            (_, shape @ ("polyline" | "polygon")) => {
                let point = |pair: &str| {
                    let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
                    Ok(json!({"x": number(x)?, "y": number(y)?}))
                };
                let pairs = child.attribute("points").unwrap_or_default().split_whitespace();
                json[shape] = pairs.map(point).collect::<Result<_, ImportError>>()?;
            }
            _ => {}
        }
    }
    if matches!(element.tag_name().name(), "data" | "chunk") && !element.children().any(|child| child.is_element()) {
        json["data"] =
            element.children().filter(Node::is_text).filter_map(|text| text.text()).collect::<String>().into();
    }
    Ok(json)
}
