//! BehaviorTree.CPP's XML, which Groot saves too, as a project of behaviour trees with a room to try them in.

mod blackboard;
mod built_in;
mod declared;
mod draft;
mod files;
mod guards;
mod reader;
mod stand_ins;
mod writer;

use std::collections::HashSet;
use std::path::Path;

use wits_model::behaviour::Behaviour;
use wits_model::scene::Scene;
use wits_model::{Body, Brain, Graph, GraphKind, Order};

use crate::xml::{self, Source};
use crate::{ImportError, Imported};
use files::{Element, FORMAT, File, Library, ROOT, Text};
use reader::{Reader, Tree};
use writer::Writer;

/// Of a tree's file, and of a Groot project that includes several.
pub const EXTENSIONS: [&str; 2] = ["xml", "btproj"];

/// Whether a file's content is for this importer, and not for SCXML's, which `.xml` may also hold.
pub(crate) fn is_behaviour_tree(bytes: &[u8], path: &Path) -> bool {
    let has_extension =
        path.extension().is_some_and(|found| EXTENSIONS.iter().any(|it| found.eq_ignore_ascii_case(it)));
    let root_is = |root: &str| {
        let text = xml::decode(bytes).unwrap_or_default();
        xml::parse(&text, FORMAT, ROOT).is_ok_and(|document| document.root_element().has_tag_name(root))
    };
    if has_extension { !root_is("scxml") } else { root_is(ROOT) }
}

/// `read` gives the files that it includes. The same files always give the same project.
pub fn import(bytes: &[u8], path: &Path, read: impl Fn(&Path) -> Option<Vec<u8>>) -> Result<Imported, ImportError> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut remarks = Vec::new();
    let texts = files::gather(bytes, path, read, &mut remarks)?;
    crate::seeded(&name, || convert(&texts, &name, remarks))
}

fn convert(texts: &[Text], name: &str, mut remarks: Vec<String>) -> Result<Imported, ImportError> {
    let documents = texts.iter().map(|it| xml::parse(&it.text, FORMAT, ROOT)).collect::<Result<Vec<_>, _>>()?;
    let files = texts.iter().zip(&documents).map(|(text, document)| {
        Ok(File { included_as: text.included_as.as_deref(), source: Source::new(document, FORMAT, ROOT)? })
    });
    let files = files.collect::<Result<Vec<_>, ImportError>>()?;
    let library = Library::of(&files, name)?;
    let mut reader = Reader::new(&library);
    for (id, tree) in brains_first(&library, Element { file: &files[0], node: files[0].source.root() })? {
        reader.read_brain(id, tree)?;
    }

    let Reader { blackboard, stand_ins, trees, .. } = reader;
    if !stand_ins.guessed.is_empty() {
        remarks.push(format!(
            "No <TreeNodesModel> lists these nodes, and by their names or places they were taken for conditions: {}.",
            Vec::from_iter(stand_ins.guessed.iter().copied()).join(", ")
        ));
    }
    let mut writer = Writer::new(blackboard, &stand_ins);
    for (position, Tree { name, description, is_called, root, .. }) in trees.into_iter().enumerate() {
        let mut tree = Behaviour { once: is_called, ..Behaviour::default() };
        root.into_iter().for_each(|root| _ = writer.task(root, &mut tree));
        let graph = Graph::new(&name, Order::nth(position), GraphKind::Behaviour);
        if !is_called {
            writer.project.brains.put(Brain::new(name, Order::nth(position), graph.id));
        }
        writer.project.graphs.put(Graph { description, body: Body::Behaviour(tree), ..graph });
    }
    let mut project = wits_layout::tidied(&writer.project);
    project.scenes.put(Scene::room(&project));
    Ok(Imported { project, remarks })
}

/// The trees: the main one, then those that nothing calls, then the rest.
fn brains_first<'a>(library: &Library<'a>, root: Element<'a>) -> Result<Vec<(&'a str, Element<'a>)>, ImportError> {
    let main = root.attribute("main_tree_to_execute");
    if library.trees.is_empty() {
        return Err(root.error("This file holds no <BehaviorTree>, and includes none that could be read."));
    } else if let Some(main) = main.filter(|main| library.tree(main).is_none()) {
        return Err(root.error(format!("The main tree is said to be {main}, and no tree is called that.")));
    }
    let nodes = library.trees.iter().flat_map(|(_, tree)| tree.node.descendants().skip(1));
    let called: HashSet<&str> =
        nodes.map(|node| xml::attribute(node, "ID").unwrap_or(node.tag_name().name())).collect();
    let mut trees = library.trees.clone();
    trees.sort_by_key(|(id, _)| (Some(*id) != main, called.contains(id)));
    Ok(trees)
}
