//! The facets of variants. Each value is an item of its own, so that a change names its setting.

use wits_model::{Id, Project};

use super::Described;

pub(super) fn describe(project: &Project, all: &mut Vec<Described>) {
    for variant in project.variants.ordered() {
        let facets = vec![("name", variant.name.clone()), ("description", variant.description.clone())];
        all.push(Described::new(variant.id, "variant", &variant.name, facets));
        for setting in project.vocabulary.ordered() {
            let Some(value) = variant.values.get(&setting.id) else { continue };
            let id = Id::derived(format!("{}{}", variant.id, setting.id).as_bytes());
            let facets = vec![("value", value.text(setting.id, project))];
            all.push(Described {
                within: Some(variant.id),
                ..Described::new(id, "override of", &setting.name, facets)
            });
        }
    }
}
