//! An export, with the keys by which the sandbox's table reaches it.

use glam::Vec2;
use wits_model::scene::Tag;
use wits_model::world::{Action, Column, Ending, Event, Link, List, Offer, Parameter, Sense};
use wits_model::{Entry, EntryKind, Id, Project, Type, UpAxis, Variable};
use wits_runtime::{ActionKey, Brain, EventKey, ListKey, LoadError, Program, Value, ValueKey};

use super::perception::{Interest, Subject};

/// One version of a project's brains, ready to run.
#[derive(Debug)]
pub struct Brains {
    pub(crate) program: Program,
    pub(crate) up: UpAxis,
    pub(crate) senses: Vec<BoundSense>,
    pub(crate) lists: Vec<BoundList>,
    pub(crate) events: Vec<(EventKey, Event, Option<Tag>)>,
    pub(crate) actions: Vec<BoundAction>,
    pub(crate) interests: Vec<Interest>,
    pub(crate) settings: Vec<(ValueKey, Id)>,
    /// The number settings that have a range, with that range.
    pub(crate) genes: Vec<(Id, f32, f32)>,
    /// The senses whose changes are details: flags, and numbers that have a range.
    pub(crate) noted: Vec<(ValueKey, Id)>,
    /// The size of the export.
    pub bytes: usize,
    /// Made once, so that all agents of a brain share its layout.
    brains: Vec<Brain>,
}

#[derive(Debug)]
pub(crate) struct BoundSense {
    pub key: ValueKey,
    pub entry: Id,
    pub sense: Sense,
    pub tag: Option<Tag>,
    pub item: Option<Id>,
    /// For one that has to search the whole scene, the brains that read it.
    pub readers: Option<Vec<Id>>,
}

#[derive(Debug)]
pub(crate) struct BoundList {
    pub key: ListKey,
    pub list: List,
    pub tag: Option<Tag>,
    pub most: usize,
    /// A column that the sandbox does not know holds the plainest value of its type.
    pub columns: Vec<(Option<Column>, Type)>,
    pub readers: Vec<Id>,
}

#[derive(Debug)]
pub(crate) struct BoundAction {
    pub key: ActionKey,
    pub entry: Id,
    pub doing: Doing,
    /// Each of the row's parameters that the entry has, with its position there.
    pub parameters: Vec<(Parameter, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Doing {
    /// `start` is the starting value of the item, if that is a number of the vocabulary.
    Sandbox {
        action: Action,
        tag: Option<Tag>,
        item: Option<Id>,
        start: f32,
        variants: [Option<Id>; 2],
    },
    StandIn(Ending),
}

impl Brains {
    /// `export` must be of `project`, whose vocabulary and bindings say what each name means.
    pub fn load(project: &Project, export: &[u8]) -> Result<Self, LoadError> {
        Self::bound(project, export, |entry| project.link(entry))
    }

    /// With everything a stand-in, for stepping a graph with no scene.
    pub fn load_unbound(project: &Project, export: &[u8]) -> Result<Self, LoadError> {
        Self::bound(project, export, |_| None)
    }

    fn bound<'a>(
        project: &Project,
        export: &[u8],
        link: impl Fn(&Entry) -> Option<Link<'a>>,
    ) -> Result<Self, LoadError> {
        let program = Program::load_whole(export)?;
        let (senses, lists, events, actions, genes) = Default::default();
        let interests = vec![Interest::ENEMIES];
        let (up, brains) = (project.options.up, program.brains().collect());
        // The whole scene is searched only for some brains and for whoever is watched, and watching must change nothing.
        let noted = project.vocabulary.iter().filter(|entry| {
            matches!(entry.kind, EntryKind::Sense(Variable::Flag(_) | Variable::Number { range: Some(_), .. }))
                && link(entry).is_none_or(|link| !matches!(link.row.offer, Offer::Sense(it) if searches(it)))
        });
        let noted = noted.filter_map(|entry| Some((program.value_by_id(entry.id.to_bits())?, entry.id))).collect();
        let settings = project.vocabulary.ordered().into_iter().filter(|it| matches!(it.kind, EntryKind::Setting(_)));
        let settings = settings.filter_map(|it| Some((program.value_by_id(it.id.to_bits())?, it.id))).collect();
        let bytes = export.len();
        let mut brains =
            Self { program, up, brains, senses, lists, events, actions, interests, settings, genes, noted, bytes };
        for entry in project.vocabulary.ordered() {
            brains.bind(project, entry, link(entry));
        }
        if !brains.lists.is_empty() || brains.senses.iter().any(|sense| sense.readers.is_some()) {
            // Only a program that is loaded as a game would load it knows what each brain reads.
            for lean in Program::load(export)?.brains() {
                let id = Id::from_bits(lean.id());
                brains.lists.iter_mut().filter(|it| lean.uses_list(it.key)).for_each(|it| it.readers.push(id));
                let read = brains.senses.iter_mut().filter(|it| lean.uses(it.key));
                read.filter_map(|it| it.readers.as_mut()).for_each(|readers| readers.push(id));
            }
        }
        Ok(brains)
    }

    fn bind(&mut self, project: &Project, entry: &Entry, link: Option<Link>) {
        let (program, id) = (&self.program, entry.id.to_bits());
        let (tag, item) = link.map_or((None, None), |link| (Tag::of(link.tag), link.item));
        let offer = link.map(|link| link.row.offer);
        let subject = match offer {
            Some(Offer::List(List::Enemies)) => Some(Subject::Enemies),
            Some(Offer::List(List::Seen) | Offer::Sense(Sense::Sees | Sense::Nearest | Sense::NearestDistance)) => {
                Some(Subject::Tagged(tag))
            }
            _ => None,
        };
        let most = if let EntryKind::List(list) = &entry.kind { list.most as usize } else { 0 }.max(Interest::FEW);
        match self.interests.iter_mut().find(|interest| Some(interest.subject) == subject) {
            Some(interest) => interest.most = interest.most.max(most),
            None => self.interests.extend(subject.map(|subject| Interest { subject, most })),
        }
        match (&entry.kind, offer) {
            (_, Some(Offer::Sense(sense))) => {
                let readers = searches(sense).then(Vec::new);
                self.senses.extend(program.value_by_id(id).map(|key| BoundSense {
                    key,
                    entry: entry.id,
                    sense,
                    tag,
                    item,
                    readers,
                }));
            }
            (EntryKind::List(shape), Some(Offer::List(list))) => {
                let columns = shape.fields.iter().map(|field| (Column::bound_to(field, project), field.ty)).collect();
                let (most, readers) = (shape.most as usize, Vec::new());
                self.lists.extend(program.list_by_id(id).map(|key| BoundList {
                    key,
                    list,
                    tag,
                    most,
                    columns,
                    readers,
                }));
            }
            (_, Some(Offer::Event(event))) => self.events.extend(program.event_by_id(id).map(|key| (key, event, tag))),
            (EntryKind::Action(own), _) => {
                let start = match item.and_then(|item| project.vocabulary.get(item)?.kind.variable()) {
                    Some(Variable::Number { default, .. }) => *default,
                    _ => 0.0,
                };
                let variants = link.map(|link| link.variants).unwrap_or_default();
                let doing = match offer {
                    Some(Offer::Action(action)) => Doing::Sandbox { action, tag, item, start, variants },
                    _ => Doing::StandIn(project.ending(entry.id)),
                };
                let offered = link.map_or(&[][..], |link| link.row.parameters()).iter();
                let mut parameters: Vec<_> =
                    offered.filter_map(|it| Some((*it, it.position(&own.parameters)?))).collect();
                if offer == Some(Offer::Action(Action::Order)) && tag.is_some() {
                    // In an order to all with a tag, an entity by another name is part of the message.
                    parameters.retain(|(parameter, position)| own.parameters[*position].name == parameter.name);
                }
                self.actions.extend(program.action_by_id(id).map(|key| BoundAction {
                    key,
                    entry: entry.id,
                    doing,
                    parameters,
                }));
            }
            (EntryKind::Setting(Variable::Number { range: Some(range), .. }), _) => {
                self.genes.extend(
                    (range.min < range.max && (range.max - range.min).is_finite())
                        .then_some((entry.id, range.min, range.max)),
                );
            }
            _ => {}
        }
    }

    pub fn fingerprint(&self) -> u64 {
        self.program.fingerprint()
    }

    pub(crate) fn brain(&self, id: Id) -> Option<&Brain> {
        self.brains.iter().find(|brain| brain.id() == id.to_bits())
    }
}

/// Whether a sense has to go through the whole scene.
fn searches(sense: Sense) -> bool {
    matches!(sense, Sense::Population | Sense::Average)
}

/// A place on the floor as a brain's point.
pub(crate) fn lifted(at: Vec2, up: UpAxis) -> Value {
    Value::Point(match up {
        UpAxis::Y => [at.x, 0.0, at.y],
        UpAxis::Z => [at.x, at.y, 0.0],
    })
}

/// The place on the floor under a brain's point.
pub(crate) fn grounded([x, y, z]: [f32; 3], up: UpAxis) -> Vec2 {
    Vec2::new(x, if up == UpAxis::Y { z } else { y })
}

/// No, zero, the first option or none.
pub fn plainest(ty: Type) -> Value {
    match ty {
        Type::Flag => Value::Flag(false),
        Type::Number => Value::Number(0.0),
        Type::Choice(_) => Value::Choice(0),
        Type::Point => Value::Point([0.0; 3]),
        Type::Entity | Type::Text => Value::Entity(None),
    }
}
