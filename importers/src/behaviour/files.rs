//! The files of an import: the one that was asked for, and all that it includes.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use roxmltree::Node;

use super::draft::Origin;
use crate::ImportError;
use crate::xml::{self, Source, attribute};

pub(super) const FORMAT: &str = "a BehaviorTree.CPP file";
pub(super) const ROOT: &str = "root";
const MOST_FILES: usize = 256;

pub(super) struct Text {
    /// None for the file that was asked for.
    pub included_as: Option<String>,
    pub text: String,
}

/// Each file once, with the first one first. `remarks` gains the includes that could not be read.
pub(super) fn gather(
    bytes: &[u8],
    path: &Path,
    read: impl Fn(&Path) -> Option<Vec<u8>>,
    remarks: &mut Vec<String>,
) -> Result<Vec<Text>, ImportError> {
    let (mut texts, mut seen) = (Vec::new(), HashSet::from([plain(path)]));
    let mut pending = vec![(None, plain(path), bytes.to_vec())];
    while let Some((included_as, path, bytes)) = pending.pop() {
        let located = |error| within(included_as.as_deref(), error);
        let text = xml::decode(&bytes).map_err(located)?.into_owned();
        let document = xml::parse(&text, FORMAT, ROOT).map_err(located)?;
        for include in Source::new(&document, FORMAT, ROOT).map_err(located)?.all("include") {
            let written = attribute(include, "path").unwrap_or_default();
            let other = plain(&path.with_file_name("").join(written.replace('\\', "/")));
            if seen.insert(other.clone()) {
                match read(&other) {
                    Some(bytes) => pending.push((Some(written.to_owned()), other, bytes)),
                    None => remarks.push(format!("The included file \"{written}\" could not be read.")),
                }
            }
        }
        if seen.len() > MOST_FILES {
            return Err(ImportError::new(None, format!("An import can include at most {MOST_FILES} files.")));
        }
        texts.push(Text { included_as, text });
    }
    Ok(texts)
}

/// With `..` worked out, so that a file is known again by another way to it.
fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components().filter(|part| *part != Component::CurDir) {
        if part != Component::ParentDir || plain.file_name().is_none() || !plain.pop() {
            plain.push(part);
        }
    }
    plain
}

fn within(included_as: Option<&str>, error: ImportError) -> ImportError {
    included_as.map_or(error.clone(), |file| ImportError::new(None, format!("In the included file {file}: {error}")))
}

pub(super) struct File<'a> {
    pub included_as: Option<&'a str>,
    pub source: Source<'a>,
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    pub file: &'a File<'a>,
    pub node: Node<'a, 'a>,
}

impl<'a> Element<'a> {
    pub fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    /// Which node it is, whether that is its tag or its `ID`.
    pub fn id(self) -> &'a str {
        let is_explicit = matches!(self.tag(), "Action" | "Condition" | "Control" | "Decorator");
        self.attribute("ID").filter(|_| is_explicit).unwrap_or(self.tag())
    }

    pub fn attribute(self, name: &str) -> Option<&'a str> {
        attribute(self.node, name)
    }

    /// Its attributes, less those that every node can have.
    pub fn ports(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let own = self.node.attributes().filter(|it| it.namespace().is_none()).map(|it| (it.name(), it.value()));
        own.filter(|(name, _)| !name.starts_with('_') && !["ID", "name"].contains(name))
    }

    pub fn children(self) -> Vec<Self> {
        self.file.source.children(self.node).map(|(_, node)| Self { node, ..self }).collect()
    }

    pub fn is_version_4(self) -> bool {
        attribute(self.file.source.root(), "BTCPP_format").is_some_and(|version| version != "3")
    }

    pub fn origin(self) -> Rc<Origin> {
        let (whole, inside) = (self.node.range(), self.node.first_child().map(|child| child.range().start));
        // What an entity expands to lies elsewhere in the text.
        let end = inside.filter(|start| whole.contains(start)).unwrap_or(whole.end);
        let text = self.node.document().input_text().get(whole.start..end).unwrap_or_default().to_owned();
        let file = self.file.included_as.map(str::to_owned);
        Rc::new(Origin { file, line: self.file.source.line(self.node), text })
    }

    pub fn error(self, message: impl Into<String>) -> ImportError {
        within(self.file.included_as, self.file.source.error(self.node, message))
    }
}

/// The trees of all the files, and what their models say about the game's own nodes.
pub(super) struct Library<'a> {
    pub trees: Vec<(&'a str, Element<'a>)>,
    pub models: HashMap<&'a str, Element<'a>>,
}

impl<'a> Library<'a> {
    /// `unnamed` is what to call a tree that has no `ID`.
    pub fn of(files: &'a [File<'a>], unnamed: &'a str) -> Result<Self, ImportError> {
        let all = |tag| files.iter().flat_map(move |file| file.source.all(tag).map(move |node| Element { file, node }));
        let models = all("TreeNodesModel").flat_map(Element::children);
        let models = models.filter_map(|model| Some((model.attribute("ID")?, model))).collect();
        let (mut trees, mut seen) = (Vec::new(), HashSet::new());
        for tree in all("BehaviorTree") {
            let id = tree.attribute("ID").unwrap_or(unnamed);
            if !seen.insert(id) {
                return Err(tree.error(format!("There is already a tree called {id}. Rename one.")));
            }
            trees.push((id, tree));
        }
        Ok(Self { trees, models })
    }

    pub fn tree(&self, id: &str) -> Option<Element<'a>> {
        self.trees.iter().find(|(name, _)| *name == id).map(|(_, tree)| *tree)
    }

    /// The model's `input_port`, `output_port` or `inout_port` elements for a node.
    pub fn ports(&self, id: &str) -> Vec<(&'a str, Element<'a>)> {
        let ports = self.models.get(id).into_iter().flat_map(|model| model.children());
        ports.filter(|port| port.tag().ends_with("_port")).filter_map(|it| Some((it.attribute("name")?, it))).collect()
    }
}
