//! Files, and working on them as a team.

mod diff;
mod files;
mod libraries;
mod merge;
mod safety;
mod targets;
mod variants;

use wits_model::{Edit, Project, Site, Slot};
use wits_sketch::{Sketch, machine};

fn guard() -> Sketch {
    machine(&[
        "Walk | do say(\"a\")\nsay(\"b\")\nsay(\"c\")\nsay(\"d\")\nlook_around()",
        "Run | do move_to(home)",
        "Hide",
        "Walk > Run: seen",
        "Run > Walk: not seen",
        "Walk > Hide: health < 20",
        "Hide > Walk: health > 50",
    ])
}

fn typed(sketch: &Sketch, title: &str, slot: Slot, code: &str) -> Sketch {
    let item = sketch.id(title);
    let site = Site::new(sketch.project.graph_of(item).unwrap().id, item, slot);
    sketch.edited([Edit::SetCode { site, code: code.to_owned() }])
}

fn renamed(sketch: &Sketch, title: &str, name: &str) -> Sketch {
    sketch.edited([Edit::Rename { item: sketch.id(title), name: name.to_owned() }])
}

fn code(project: &Project, title: &str, slot: Slot) -> String {
    let item = Sketch { project: project.clone() }.id(title);
    project.graph_of(item).unwrap().code(item, slot).unwrap().clone()
}
