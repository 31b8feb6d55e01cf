//! What a path is asked for.

use std::path::{Path, PathBuf};

use wits_exporters::Format;
use wits_exporters::scxml::Scxml;
use wits_exporters::table::Written;
use wits_importers::{behaviour, table, tiled};

use super::Next;
use crate::Session;

const SCXML: &str = "scxml";

pub enum Purpose {
    Open,
    /// With what to go on to, once the project is safe.
    Save(Option<Next>),
    Export(ExportRequest),
    SaveRun(Box<wits_model::testing::RunFile>),
    Svg(String),
    Dot(String),
    AddLibrary,
    ImportScxml,
    ImportBehaviour,
    ImportMap,
    ExportScxml(Scxml),
    ImportTable,
    ExportTable(Written),
    ExportRuns(String),
    Learn,
}

#[derive(Clone, Copy)]
pub struct ExportRequest {
    pub format: Format,
    pub strip: bool,
    pub on_save: bool,
}

/// How a file dialog presents a purpose.
#[derive(Clone, Copy)]
pub struct Kind {
    pub title: &'static str,
    pub button: &'static str,
    pub noun: &'static str,
    pub extension: &'static str,
    pub writes: bool,
}

impl Purpose {
    pub fn kind(&self) -> Kind {
        let (title, button, noun, extension, writes) = match self {
            Self::Open => ("Open a project", "Open", "Wits project", wits_project::EXTENSION, false),
            Self::Save(_) => ("Save the project", "Save", "Wits project", wits_project::EXTENSION, true),
            Self::Export(it) => ("Export for a game", "Export", "Wits export", it.format.extension(), true),
            Self::SaveRun(_) => ("Save the run", "Save", "Wits recording", wits_debugger::EXTENSION, true),
            Self::Svg(_) => ("Export a picture", "Export", "SVG picture", "svg", true),
            Self::Dot(_) => ("Export for Graphviz", "Export", "Graphviz file", "dot", true),
            Self::AddLibrary => ("Use a project as a library", "Use", "Wits project", wits_project::EXTENSION, false),
            Self::ImportScxml => ("Import a state machine", "Import", "SCXML", SCXML, false),
            Self::ImportBehaviour => {
                ("Import a behaviour tree", "Import", "BehaviorTree.CPP or Groot", behaviour::EXTENSIONS[0], false)
            }
            Self::ImportMap => ("Import a map as a scene", "Import", "Tiled map", tiled::EXTENSIONS[0], false),
            Self::ExportScxml(_) => ("Export the state machine", "Export", "SCXML", SCXML, true),
            Self::ImportTable => ("Import a rule table", "Import", "Table", table::EXTENSIONS[0], false),
            Self::Learn => ("Learn from a table", "Open", "Table", table::EXTENSIONS[0], false),
            Self::ExportTable(_) => ("Export the rule table", "Export", "CSV table", table::EXTENSIONS[0], true),
            Self::ExportRuns(_) => ("Export the lab's runs", "Export", "CSV table", table::EXTENSIONS[0], true),
        };
        Kind { title, button, noun, extension, writes }
    }

    /// What to call the file: after the open graph if it holds only that, and otherwise after the project.
    pub fn stem(&self, session: &Session) -> String {
        let graph =
            session.focus().graph.filter(|_| matches!(self, Self::Svg(_) | Self::Dot(_) | Self::ExportTable(_)));
        let name = graph.and_then(|graph| session.project().title(graph));
        name.map_or(session.stem().to_owned(), |name| name.replace(|it: char| !it.is_alphanumeric() && it != ' ', "-"))
    }

    /// The file that this project last wrote for this purpose.
    pub fn last_path<'a>(&self, session: &'a Session) -> Option<&'a Path> {
        match self {
            Self::Save(_) => session.file(),
            Self::Export(_) => session.exported.as_deref().filter(|last| self.kind().matches(last)),
            _ => None,
        }
    }
}

impl Kind {
    /// Its own, and wherever a file is opened, those of the files that can be imported.
    pub fn extensions(self) -> Vec<&'static str> {
        if self.extension == tiled::EXTENSIONS[0] {
            return tiled::EXTENSIONS.into();
        } else if self.extension == behaviour::EXTENSIONS[0] {
            return behaviour::EXTENSIONS.into();
        } else if self.extension == table::EXTENSIONS[0] && !self.writes {
            return table::EXTENSIONS.into();
        }
        let imported = Some(SCXML).filter(|other| !self.writes && *other != self.extension);
        let recorded = Some(wits_debugger::EXTENSION).filter(|_| self.title == Purpose::Open.kind().title);
        [self.extension].into_iter().chain(imported).chain(recorded).collect()
    }

    pub fn matches(self, path: &Path) -> bool {
        path.extension().is_some_and(|found| self.extensions().iter().any(|known| found.eq_ignore_ascii_case(known)))
    }

    /// A file to write always gets the extension, so that an export cannot land on its own project.
    pub fn complete(self, path: PathBuf) -> PathBuf {
        let is_meant = self.matches(&path) || (!self.writes && (path.exists() || path.extension().is_some()));
        if is_meant { path } else { path.with_added_extension(self.extension) }
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
