//! Where the file's own editor drew each state.

mod scxml_editor;

use std::collections::{BTreeMap, HashMap};

use roxmltree::Node;
use wits_model::{Graph, Id, Place, Project};

use super::states::Outline;
use crate::xml::Source;

type Centres = HashMap<Id, [f32; 2]>;

/// The states as they were arranged, as far as the file says, and otherwise tidied.
pub(super) fn places(project: &Project, graph: &Graph, source: &Source, outline: &Outline) -> BTreeMap<Id, Place> {
    let mut centres = qt_centres(outline);
    if centres.is_empty() {
        let by_name = scxml_editor::centres(source.root().document()).unwrap_or_default();
        centres.extend(outline.states.iter().filter_map(|(_, state)| Some((state.id, *by_name.get(&state.name)?))));
    }
    wits_layout::spread(project, graph, &centres).into_iter().collect()
}

/// Qt Creator gives each state an origin, and a rectangle around that. In `geometry`, which is what it reads itself,
/// the origin is counted from the parent's; in `scenegeometry`, both are counted from the scene's.
fn qt_centres(outline: &Outline) -> Centres {
    let (mut origins, mut centres) = (Centres::new(), Centres::new());
    for (element, state) in &outline.states {
        let around = state.parent.map_or(Some([0.0; 2]), |parent| origins.get(&parent).copied());
        let relative =
            qt_numbers(*element, "geometry").zip(around).map(|([x, y, left, top, width, height], around)| {
                let [x, y] = [x + around[0], y + around[1]];
                [x, y, x + left, y + top, width, height]
            });
        if let Some([x, y, left, top, width, height]) = relative.or_else(|| qt_numbers(*element, "scenegeometry")) {
            origins.insert(state.id, [x, y]);
            centres.insert(state.id, [left + width / 2.0, top + height / 2.0]);
        }
    }
    centres
}

fn qt_numbers(state: Node, name: &str) -> Option<[f32; 6]> {
    let mut infos = state.children().filter(|child| child.tag_name().name() == "editorinfo");
    let parts = infos.find_map(|info| info.attribute(name))?.split(';');
    let numbers = parts.map(|part| part.trim().parse().ok().filter(|number: &f32| number.abs() < 1e6));
    numbers.collect::<Option<Vec<f32>>>()?.try_into().ok()
}
