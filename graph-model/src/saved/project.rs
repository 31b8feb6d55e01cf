//! The file as a whole, with its options and brains.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::FORMAT;
use super::by_id::{ById, SavedItem};
use super::experiment::SavedExperiment;
use super::graph::SavedGraph;
use super::mirror::{Mirror, mirror};
use super::scalars::{Lines, is_default};
use super::scene::SavedScene;
use super::team::{SavedConflict, SavedLibrary};
use super::testing::SavedTest;
use super::variant::SavedVariant;
use super::vocabulary::SavedEntry;
use super::waivers::{self, SavedKind};
use super::world::{SavedAttribute, SavedBinding, SavedMeeting, SavedThingKind};
use crate::base::{Id, Order};
use crate::data::{Brain, ExportTarget, Options, Project, Remnant, UpAxis};

/// What the `wits` field of a project file says.
pub(super) const KIND: &str = "project";
/// What a file that gives no queue length means, whatever new projects start with.
const QUEUE_LENGTH: u32 = 16;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a project")]
#[schemars(rename = "ProjectFile")]
pub(super) struct ProjectFile {
    wits: String,
    format: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    description: String,
    #[serde(default, skip_serializing_if = "is_default")]
    up: SavedUp,
    #[serde(default, skip_serializing_if = "is_default")]
    queue_length: Option<u32>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    exports: BTreeMap<String, SavedExport>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    libraries: ById<SavedLibrary>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    vocabulary: ById<SavedEntry>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    brains: ById<SavedBrain>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    variants: ById<SavedVariant>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    graphs: ById<SavedGraph>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    bindings: ById<SavedBinding>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    attributes: ById<SavedAttribute>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    kinds: ById<SavedThingKind>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    meetings: ById<SavedMeeting>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    scenes: ById<SavedScene>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    tests: ById<SavedTest>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    experiments: ById<SavedExperiment>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    remnants: ById<SavedRemnant>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    conflicts: ById<SavedConflict>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    waivers: ById<Vec<SavedKind>>,
}

mirror! {
    struct SavedExport "Export" "an export" of ExportTarget {} optional { strip: bool }
}

#[derive(Serialize, Deserialize, JsonSchema, Default, PartialEq)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "Up")]
enum SavedUp {
    Y,
    #[default]
    Z,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a brain")]
#[schemars(rename = "Brain")]
struct SavedBrain {
    name: String,
    order: i64,
    root: Id,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a remnant of an import")]
#[schemars(rename = "Remnant")]
struct SavedRemnant {
    order: i64,
    on: Id,
    line: u32,
    reason: String,
    text: Lines,
}

impl ProjectFile {
    pub fn of(project: &Project) -> Self {
        let Project {
            options,
            vocabulary,
            graphs,
            brains,
            bindings,
            attributes,
            kinds,
            meetings,
            scenes,
            tests,
            variants,
            experiments,
            libraries,
            remnants,
            conflicts,
            waivers,
        } = &project.without_loans();
        let Options { description, up, queue_length, exports } = options;
        Self {
            wits: KIND.to_owned(),
            format: FORMAT,
            description: description.clone(),
            up: match up {
                UpAxis::Y => SavedUp::Y,
                UpAxis::Z => SavedUp::Z,
            },
            queue_length: Some(*queue_length).filter(|length| *length != QUEUE_LENGTH),
            exports: exports.iter().map(|(path, target)| (path.clone(), Mirror::save(target))).collect(),
            vocabulary: ById::of(vocabulary),
            brains: ById::of(brains),
            graphs: ById::of(graphs),
            bindings: Mirror::save(&**bindings),
            attributes: ById::of(attributes),
            kinds: ById::of(kinds),
            meetings: ById::of(meetings),
            scenes: ById::of(scenes),
            tests: ById::of(tests),
            variants: ById::of(variants),
            experiments: ById::of(experiments),
            libraries: ById::of(libraries),
            remnants: ById::of(remnants),
            conflicts: ById::of(conflicts),
            waivers: waivers::of(waivers),
        }
    }

    pub fn into_project(self) -> Project {
        let up = match self.up {
            SavedUp::Y => UpAxis::Y,
            SavedUp::Z => UpAxis::Z,
        };
        let queue_length = self.queue_length.unwrap_or(QUEUE_LENGTH);
        let exports = self.exports.into_iter().map(|(path, target)| (path, target.load())).collect();
        Project {
            options: Options { description: self.description, up, queue_length, exports },
            vocabulary: self.vocabulary.into_table(),
            graphs: self.graphs.into_table(),
            brains: self.brains.into_table(),
            bindings: self.bindings.load().into(),
            attributes: self.attributes.into_table(),
            kinds: self.kinds.into_table(),
            meetings: self.meetings.into_table(),
            scenes: self.scenes.into_table(),
            tests: self.tests.into_table(),
            variants: self.variants.into_table(),
            experiments: self.experiments.into_table(),
            libraries: self.libraries.into_table(),
            remnants: self.remnants.into_table(),
            conflicts: self.conflicts.into_table(),
            waivers: waivers::into_set(self.waivers).into(),
        }
    }
}

impl SavedItem for SavedBrain {
    type Item = Brain;

    fn of(Brain { id: _, order, name, root }: &Brain) -> Self {
        Self { name: name.clone(), order: order.0, root: *root }
    }

    fn into_item(self, id: Id) -> Brain {
        Brain { id, order: Order(self.order), name: self.name, root: self.root }
    }
}

impl SavedItem for SavedRemnant {
    type Item = Remnant;

    fn of(Remnant { id: _, order, item, line, text, reason }: &Remnant) -> Self {
        Self { order: order.0, on: *item, line: *line, reason: reason.clone(), text: Lines(text.clone()) }
    }

    fn into_item(self, id: Id) -> Remnant {
        let Self { order, on, line, reason, text } = self;
        Remnant { id, order: Order(order), item: on, line, text: text.0, reason }
    }
}
