//! The lines that `wits run` reads, before their names mean anything.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde_json::error::Category;
use serde_json::{Map, Value as Json};
use wits_model::limits::FILE_BYTES;
use wits_project::Cause;

use crate::failure::Failure;
use crate::input::pick;
use crate::output::print;

const KEYS: [&str; 10] = ["dt", "variant", "blend", "unlearn", "set", "events", "done", "failed", "stop", "ask"];

pub struct Script {
    name: PathBuf,
    lines: Box<dyn BufRead>,
    /// The number of the line last read.
    line: usize,
}

pub struct Tick {
    pub dt: f64,
    pub blend: Option<Blend>,
    pub unlearn: bool,
    pub set: Map<String, Json>,
    pub events: Vec<Message>,
    pub done: Vec<Message>,
    pub failed: Vec<Message>,
    pub stop: bool,
    /// The facts to ask for backwards.
    pub ask: Vec<String>,
}

/// A share of the way between two variants. None is the designer's own values.
pub struct Blend {
    pub from: Option<String>,
    pub to: Option<String>,
    pub share: f32,
}

/// An event, or a report on an action.
pub struct Message {
    pub name: String,
    pub values: Map<String, Json>,
}

/// Any JSON is taken here, so that what is wrong with it can be said in the script's own terms. Null is absent.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Line {
    dt: Json,
    variant: Json,
    blend: Json,
    unlearn: Json,
    set: Json,
    events: Json,
    done: Json,
    failed: Json,
    stop: Json,
    ask: Json,
    #[serde(flatten)]
    others: Map<String, Json>,
}

impl Script {
    /// With no path, or `-`, it is standard input.
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let (name, bytes): (&Path, Box<dyn Read>) = match path.filter(|path| *path != "-") {
            Some(path) if path.is_dir() => return Err(Cause::Folder.at(path).into()),
            Some(path) => (path, Box::new(File::open(path).map_err(|error| Cause::reading(error).at(path))?)),
            None => (Path::new("standard input"), Box::new(io::stdin())),
        };
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Ok(Self { name: name.to_owned(), lines: Box::new(BufReader::new(text)), line: 0 })
    }

    pub fn next_tick(&mut self) -> Result<Option<Tick>, Failure> {
        loop {
            self.line += 1;
            let mut text = String::new();
            match self.lines.by_ref().take(FILE_BYTES).read_line(&mut text) {
                Ok(0) => return Ok(None),
                Ok(length) if length as u64 == FILE_BYTES => {
                    return Err(self.error(format!("It is over the limit of {} MiB.", FILE_BYTES >> 20)));
                }
                Ok(_) if text.trim().is_empty() => {}
                Ok(_) => return Tick::parse(text.trim_end()).map(Some).map_err(|message| self.error(message)),
                Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                    return Err(self.error("It is not UTF-8 text. Save the script as UTF-8.".to_owned()));
                }
                Err(error) => return Err(Cause::reading(error).at(&self.name).into()),
            }
        }
    }

    pub fn error(&self, message: String) -> Failure {
        Failure::in_file(&self.name, format_args!("Line {}: {message}", self.line))
    }

    pub fn warn(&self, message: String) {
        print::message(format_args!("warning: {}: Line {}: {message}", self.name.display(), self.line));
    }
}

impl Tick {
    fn parse(text: &str) -> Result<Self, String> {
        const FORM: &str = "Each line is one JSON object, such as {\"dt\": 0.1}.";
        let line: Line = serde_json::from_str(text).map_err(|error| {
            let cause = error.to_string().replace(" at line 1 ", " at ");
            match (error.classify(), cause.strip_prefix("duplicate field `").and_then(|rest| rest.split_once('`'))) {
                (_, Some((key, _))) => format!("\"{key}\" is given twice. Keep one."),
                (Category::Data, _) => format!("This is not a tick. {FORM}"),
                _ => format!("This is not JSON: {cause}. {FORM}"),
            }
        })?;
        if let Some(key) = line.others.keys().next() {
            return Err(pick::unknown("key", key, &KEYS));
        }
        let dt = if line.dt.is_null() { Some(0.0) } else { line.dt.as_f64() };
        Ok(Self {
            dt: dt
                .filter(|dt| *dt >= 0.0)
                .ok_or_else(|| misfit("\"dt\"", "a number of seconds, 0 or more", &line.dt))?,
            blend: blend(line.variant, line.blend)?,
            unlearn: flag("unlearn", line.unlearn)?,
            set: by_name("set", line.set)?,
            events: messages("events", line.events)?,
            done: messages("done", line.done)?,
            failed: messages("failed", line.failed)?,
            ask: messages("ask", line.ask)?.into_iter().map(|fact| fact.name).collect(),
            stop: flag("stop", line.stop)?,
        })
    }
}

fn flag(key: &str, json: Json) -> Result<bool, String> {
    match json {
        Json::Null => Ok(false),
        Json::Bool(flag) => Ok(flag),
        other => Err(misfit(&format!("\"{key}\""), "true or false", &other)),
    }
}

fn blend(variant: Json, blend: Json) -> Result<Option<Blend>, String> {
    let name = |key: &str, json: &Json| match json {
        Json::Null | Json::Bool(false) => Ok(None),
        Json::String(name) => Ok(Some(name.clone())),
        other => Err(misfit(&format!("\"{key}\""), "a variant's name, or false for the designer's own values", other)),
    };
    match (&variant, &blend) {
        (Json::Null, Json::Null) => Ok(None),
        (_, Json::Null) => Ok(Some(Blend { from: name("variant", &variant)?, to: None, share: 0.0 })),
        (Json::Null, Json::Object(parts)) => {
            const PARTS: [&str; 3] = ["from", "to", "share"];
            if let Some(other) = parts.keys().find(|part| !PARTS.contains(&part.as_str())) {
                return Err(pick::unknown("part of a blend", other, &PARTS));
            }
            let share = blend["share"].as_f64().filter(|share| (0.0..=1.0).contains(share));
            let share = share.ok_or_else(|| misfit("\"share\"", "a number from 0 to 1", &blend["share"]))? as f32;
            Ok(Some(Blend { from: name("from", &blend["from"])?, to: name("to", &blend["to"])?, share }))
        }
        (Json::Null, _) => Err(misfit("\"blend\"", "an object with \"from\", \"to\" and \"share\"", &blend)),
        _ => Err("\"variant\" and \"blend\" write the same settings. Keep one.".to_owned()),
    }
}

fn by_name(key: &str, json: Json) -> Result<Map<String, Json>, String> {
    match json {
        Json::Null => Ok(Map::new()),
        Json::Object(values) => Ok(values),
        other => Err(misfit(&format!("\"{key}\""), "an object of values by name", &other)),
    }
}

fn messages(key: &str, json: Json) -> Result<Vec<Message>, String> {
    let message = |json: Json| match (&json, &json["name"]) {
        (Json::String(name), _) => Ok(Message { name: name.clone(), values: Map::new() }),
        (Json::Object(parts), Json::String(name)) if parts.keys().all(|part| part == "name" || part == "values") => {
            Ok(Message { name: name.clone(), values: by_name("values", json["values"].clone())? })
        }
        _ => Err(misfit(&format!("Each of \"{key}\""), "a name, or an object with \"name\" and \"values\"", &json)),
    };
    match json {
        Json::Null => Ok(Vec::new()),
        Json::Array(items) => items.into_iter().map(message).collect(),
        other => Err(misfit(&format!("\"{key}\""), "an array", &other)),
    }
}

pub fn misfit(what: &str, wanted: &str, found: &Json) -> String {
    format!("{what} must be {wanted}, and is {:.60}.", found.to_string())
}
