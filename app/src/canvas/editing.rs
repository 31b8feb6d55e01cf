//! What the canvas asks of each kind of graph: which edits its gestures stand for there.

use wits_layout::{Drawing, Key};
use wits_model::language::{clauses, spell};
use wits_model::{Activity, Analysis, Edit, Entry, EntryKind, Graph, Id, Namespace, Part, Project, Site, Slot, Type};

use super::intent::{Berth, Face, Field, Plan};
use super::sheet::Sheet;
use crate::widgets::capitalised;

pub trait Editing {
    fn words(&self) -> &'static Words;
    /// One new node of each sort.
    fn blanks(&self, berth: Berth) -> Vec<Offer>;
    /// Nodes that already ask about a value, or run an action or a graph.
    fn ready_made(&self, berth: Berth) -> Vec<Offer>;
    /// The nodes that typed text could stand for, the likeliest first.
    fn spelled(&self, text: &str, berth: Berth) -> Vec<Offer>;
    /// The node that a double-click adds without asking.
    fn usual(&self, _berth: Berth) -> Option<Offer> {
        None
    }
    /// `to` may be a node that the same change adds.
    fn connect(&self, from: Id, to: Id) -> Result<Plan, String>;
    fn move_end(&self, link: Key, end: End, to: Id) -> Option<Edit>;
    fn writing(&self, field: Field) -> Option<Writing<'_>>;
    fn note(&self, item: Id) -> &str;
    /// The other sorts of node that this one can become.
    fn conversions(&self, node: Id) -> Vec<Choice>;
    /// What else the menu offers for a node or a link.
    fn choices(&self, item: Id) -> Vec<Choice>;

    /// What an empty graph offers to begin with, under these words.
    fn starter(&self) -> Option<(&'static str, Plan)> {
        None
    }
    /// Adds to a change whatever follows from where it leaves these nodes.
    fn settle(&self, _sheet: &Sheet, plan: Plan, _placed: &[Id], _placing: Placing) -> Plan {
        plan
    }
    /// Gives a part the turn before its own, or the one after.
    fn shift(&self, _item: Id, _is_later: bool) -> Option<Plan> {
        None
    }
    /// The nodes that could be put around the selection, where there is a choice.
    fn wrappers(&self, _selected: &[Id]) -> Option<Result<Vec<Offer>, String>> {
        None
    }
    fn can_hold(&self, _node: Id) -> bool {
        false
    }
    fn container_of(&self, _node: Id) -> Option<Id> {
        None
    }
    fn nest(&self, _nodes: &[Id], _parent: Option<Id>) -> Vec<Edit> {
        Vec::new()
    }
    fn wrap(&self, _selected: &[Id]) -> Option<Result<Plan, String>> {
        None
    }
    fn make_start(&self, _node: Id) -> Option<Result<Plan, String>> {
        None
    }
}

/// How some nodes came to stand where they do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placing {
    Added,
    Wrapped,
    Linked,
    Moved,
}

pub struct Words {
    pub link: &'static str,
    /// What an empty graph says.
    pub advice: &'static str,
    pub search_hint: &'static str,
    /// Shown while the head of a link is dragged.
    pub head_hint: &'static str,
}

/// A node that could be added.
pub struct Offer {
    pub noun: &'static str,
    pub title: String,
    pub detail: String,
    pub node: Part,
    /// What comes with it.
    pub also: Vec<Edit>,
    /// What to type once it is there, one after another.
    pub then: Vec<Face>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Tail,
    /// With `keep`, an arrow gains a target where it would have changed one.
    Head {
        leg: usize,
        keep: bool,
    },
}

/// A line of a menu.
pub struct Choice {
    pub label: &'static str,
    pub ticked: bool,
    pub plan: Result<Plan, String>,
}

/// A field as it is typed into.
pub struct Writing<'a> {
    pub label: &'static str,
    pub now: String,
    /// Examples, shown under the field.
    pub help: &'static str,
    pub text: Text<'a>,
}

/// Gives the edit that typed text stands for.
type Retype<'a> = Box<dyn Fn(&str) -> Edit + 'a>;

pub enum Text<'a> {
    Name(Retype<'a>),
    Prose(Retype<'a>),
    Code(Site),
    /// Several pieces of code on one line.
    Line(Site, Retype<'a>),
}

impl Offer {
    pub fn blank(noun: &'static str, detail: &str, node: impl Into<Part>) -> Self {
        Self { detail: detail.to_owned(), ..Self::filled(noun, &capitalised(noun), "", node).then(Some(Face::Title)) }
    }

    pub fn filled(noun: &'static str, title: &str, detail: &str, node: impl Into<Part>) -> Self {
        let detail = format!("{noun}{}{detail}", if detail.is_empty() { "" } else { ": " });
        Self { noun, title: title.to_owned(), detail, node: node.into(), also: Vec::new(), then: Vec::new() }
    }

    pub fn then(self, then: impl IntoIterator<Item = Face>) -> Self {
        Self { then: then.into_iter().collect(), ..self }
    }
}

impl Choice {
    pub fn new(label: &'static str, ticked: bool, edit: Edit) -> Self {
        Self { label, ticked, plan: Ok(Plan::new(capitalised(label), [edit])) }
    }

    pub fn conversion(label: &'static str, ticked: bool, edits: Result<Vec<Edit>, String>) -> Self {
        Self { label, ticked, plan: edits.map(|edits| Plan::new(format!("Change into {label}"), edits)) }
    }
}

impl<'a> Writing<'a> {
    pub fn name(now: &str, edit: impl Fn(&str) -> Edit + 'a) -> Self {
        Self { label: "Name", now: now.to_owned(), help: "", text: Text::Name(Box::new(edit)) }
    }
}

/// The graph being edited, and what every kind asks of it.
#[derive(Clone, Copy)]
pub struct Home<'a> {
    pub project: &'a Project,
    pub analysis: &'a Analysis,
    pub graph: &'a Graph,
}

/// An activity of one line, with a name for the node that runs it.
pub struct Errand {
    pub name: String,
    pub activity: Activity,
    /// Arguments are still to be typed.
    pub unfinished: bool,
}

impl Errand {
    pub fn of_action(action: &Entry) -> Self {
        let activity = Activity::new(format!("{}()", spell(Namespace::Action, &action.name)));
        Self {
            name: capitalised(&action.name.replace('_', " ")),
            activity,
            unfinished: !action.kind.fields().is_empty(),
        }
    }
    pub fn offer(&self, noun: &'static str, node: impl Into<Part>) -> Offer {
        Offer::filled(noun, &self.name, &self.activity.code, node).then(self.unfinished.then_some(Face::Activity))
    }
}

impl Home<'_> {
    pub fn put(self, part: impl Into<Part>) -> Edit {
        Edit::put(self.graph.id, part)
    }

    pub fn site(self, item: Id, slot: Slot) -> Site {
        Site::new(self.graph.id, item, slot)
    }

    pub fn code(self, label: &'static str, help: &'static str, item: Id, slot: Slot) -> Option<Writing<'static>> {
        let now = self.graph.code(item, slot)?.clone();
        Some(Writing { label, now, help, text: Text::Code(self.site(item, slot)) })
    }

    pub fn activity(self, item: Id) -> Option<Writing<'static>> {
        let help =
            "What it does, such as patrol() or wait 2 s.\nShift+Enter starts a new line. Ctrl+Space lists names.";
        self.code("Activity", help, item, Slot::Activity)
    }

    /// The switch that commits a node to its activity, if it has one.
    pub fn commitment(self, item: Id) -> Option<Choice> {
        let mut part = self.graph.body.part(item)?;
        let activity = part.activity_mut().filter(|activity| !activity.is_empty())?;
        activity.committed ^= true;
        let ticked = !activity.committed;
        Some(Choice::new("committed", ticked, self.put(part)))
    }

    /// The edits, and then those that lay the graph out again from the same corner.
    pub fn relaid(self, mut edits: Vec<Edit>) -> Vec<Edit> {
        let Ok(project) = self.project.edited(edits.clone()) else { return edits };
        if let Some(graph) = project.graphs.get(self.graph.id) {
            let all = graph.body.ids().into_iter().collect();
            edits.extend(wits_layout::tidying(&project, graph, &Drawing::of(&project, graph), &all));
        }
        edits
    }

    /// One for each action, and for each other graph.
    pub fn errands(self) -> Vec<Errand> {
        let actions =
            self.project.vocabulary.ordered().into_iter().filter(|it| matches!(it.kind, EntryKind::Action(_)));
        let mut errands: Vec<Errand> = actions.map(Errand::of_action).collect();
        for graph in self.project.graphs.ordered().into_iter().filter(|graph| graph.id != self.graph.id) {
            let activity = Activity::new(format!("run {}", spell(Namespace::Graph, &graph.name)));
            let unfinished = !self.project.parameters(graph.id).is_empty();
            errands.push(Errand { name: graph.name.clone(), activity, unfinished });
        }
        errands
    }

    /// What this graph can ask about, of the types wanted.
    pub fn values(self, wanted: fn(Type) -> bool) -> Vec<String> {
        let subjects = clauses::subjects(self.project, self.analysis, self.site(self.graph.id, Slot::Condition));
        subjects.into_iter().filter(|subject| wanted(subject.ty)).map(|subject| subject.code).collect()
    }

    /// Moves one of some rivals, which are in their shown order, a turn earlier or later.
    pub fn turns(rivals: &[Id], item: Id) -> Vec<Choice> {
        let Some(turn) = rivals.iter().position(|rival| *rival == item) else { return Vec::new() };
        let earlier = turn.checked_sub(1).map(|turn| ("try it earlier", item, rivals[turn]));
        let later = rivals.get(turn + 1).map(|next| ("try it later", *next, item));
        let choice = |(label, item, before)| Choice::new(label, false, Edit::Reorder { item, before: Some(before) });
        earlier.into_iter().chain(later).map(choice).collect()
    }
}

/// Whether text reads as an expression sooner than as a name, which begins with a capital and has no signs.
pub fn looks_like_code(text: &str) -> bool {
    text.starts_with(char::is_lowercase) || text.contains(['<', '>', '=', '(', '?', '!', '`'])
}
