//! The groups that items are listed in: what each lists, and how a new item of it begins.

use wits_model::{
    Action, ChoiceOption, Entry, EntryKind, Field, Id, List, Namespace, Project, Type, Variable, unused_name,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Section {
    Graphs,
    Brains,
    Variants,
    Scenes,
    Parameters,
    LocalMemory,
    Senses,
    Memory,
    Settings,
    Events,
    Actions,
    Formulas,
    Timers,
    Lists,
    Choices,
    Bodies,
    Objects,
    Attributes,
    Meetings,
    Tests,
    Experiments,
}

impl Section {
    const OPENED: [Self; 4] = [Self::Graphs, Self::Brains, Self::Variants, Self::Scenes];
    const WORLD: [Self; 4] = [Self::Bodies, Self::Objects, Self::Attributes, Self::Meetings];
    const VOCABULARY: [Self; 11] = [
        Self::Senses,
        Self::Memory,
        Self::Settings,
        Self::Events,
        Self::Actions,
        Self::Formulas,
        Self::Timers,
        Self::Lists,
        Self::Choices,
        Self::Parameters,
        Self::LocalMemory,
    ];

    /// What the canvas is for comes first.
    pub fn all(shows_scene: bool) -> Vec<Self> {
        let [first, second] =
            if shows_scene { [&Self::WORLD[..], &Self::VOCABULARY] } else { [&Self::VOCABULARY[..], &Self::WORLD] };
        [&Self::OPENED, first, second, &[Self::Tests, Self::Experiments]].concat()
    }

    fn row(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Graphs => ("Graphs", "graph", "State machines, trees, rules, planners and nets."),
            Self::Brains => {
                ("Brains", "brain", "What an agent runs, and a game asks for by name: a graph and all that it uses.")
            }
            Self::Variants => {
                ("Variants", "variant", "Other values for the settings: Rookie and Veteran are one brain.")
            }
            Self::Scenes => ("Scenes", "scene", "Places in the sandbox to try brains in."),
            Self::Parameters => (
                "Parameters",
                "parameter",
                "A value given to this graph wherever it is run, as in run Search(spot, 5).",
            ),
            Self::LocalMemory => {
                ("Local memory", "local memory", "Memory of this graph alone. Each use of the graph has its own copy.")
            }
            Self::Senses => ("Senses", "sense", "A value that the game tells the brain, such as health."),
            Self::Memory => ("Memory", "memory", "A value that the brain writes and keeps, such as suspicion."),
            Self::Settings => ("Settings", "setting", "A value that you tune. The game may override it for one agent."),
            Self::Events => {
                ("Events", "event", "Something that happens at one moment. The game or the brain sends it.")
            }
            Self::Actions => ("Actions", "action", "Something that the brain asks the game to do."),
            Self::Formulas => ("Formulas", "formula", "A name for an expression, such as enemy_distance < 8."),
            Self::Timers => (
                "Timers",
                "timer",
                "A cooldown that all graphs share. It is ready until started, and again when its time is up.",
            ),
            Self::Lists => {
                ("Lists", "list", "Records that the game fills in, for the brain to count and choose among.")
            }
            Self::Bodies => ("Bodies", "kind of body", "How some agents move, see, hear and die."),
            Self::Objects => {
                ("Objects", "kind of object", "Something to place in a scene, and what it can be used for.")
            }
            Self::Attributes => ("Attributes", "attribute", "A number that bodies have, such as hunger. It can drift."),
            Self::Meetings => ("Meetings", "meeting", "The interaction table: what happens when two tags touch."),
            Self::Experiments => {
                ("Experiments", "experiment", "A scene that the lab plays many times, with what to measure of it.")
            }
            Self::Tests => {
                ("Tests", "test", "A run that is played again after each edit, with what is expected of it.")
            }
            Self::Choices => {
                ("Choices", "choice", "A set of named options, which other values can have as their type.")
            }
        }
    }

    pub fn title(self) -> &'static str {
        self.row().0
    }

    pub fn noun(self) -> &'static str {
        self.row().1
    }

    /// What one of its items is for.
    pub fn meaning(self) -> &'static str {
        self.row().2
    }

    /// Whether its items belong to one graph.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Parameters | Self::LocalMemory)
    }

    pub fn of(entry: &Entry) -> Self {
        match entry.kind {
            EntryKind::Sense(_) => Self::Senses,
            EntryKind::List(_) => Self::Lists,
            EntryKind::Memory(_) if entry.owner.is_some() => Self::LocalMemory,
            EntryKind::Memory(_) => Self::Memory,
            EntryKind::Setting(_) => Self::Settings,
            EntryKind::Parameter(_) => Self::Parameters,
            EntryKind::Formula(_) => Self::Formulas,
            EntryKind::Timer => Self::Timers,
            EntryKind::Choice(_) => Self::Choices,
            EntryKind::Event { .. } => Self::Events,
            EntryKind::Action(_) => Self::Actions,
        }
    }

    /// Its vocabulary entries, while `graph` is open.
    pub fn entries(self, project: &Project, graph: Option<Id>) -> Vec<&Entry> {
        let mut entries = project.vocabulary.ordered();
        entries.retain(|entry| Self::of(entry) == self && (entry.owner.is_none() || entry.owner == graph));
        entries
    }

    /// A new entry under a name that is free. None for the sections that are not vocabulary.
    pub fn new_entry(self, project: &Project, graph: Option<Id>) -> Option<Entry> {
        let number = Variable::number(0.0);
        let kind = match self {
            Self::Graphs | Self::Brains | Self::Scenes | Self::Tests | Self::Experiments => return None,
            Self::Bodies | Self::Objects | Self::Attributes | Self::Meetings => return None,
            Self::Variants => return None,
            Self::Parameters => EntryKind::Parameter(number),
            Self::LocalMemory | Self::Memory => EntryKind::Memory(number),
            Self::Senses => EntryKind::Sense(Variable::Flag(false)),
            Self::Settings => EntryKind::Setting(number),
            Self::Events => EntryKind::Event { carries: Vec::new() },
            Self::Actions => EntryKind::Action(Action { lasting: true, ..Action::default() }),
            Self::Formulas => EntryKind::Formula(String::new()),
            Self::Timers => EntryKind::Timer,
            Self::Lists => {
                let columns = [("place", Type::Point), ("distance", Type::Number)];
                EntryKind::List(List { most: 8, fields: columns.map(|(name, ty)| Field::new(name, ty)).into() })
            }
            Self::Choices => EntryKind::Choice(["first", "second"].map(ChoiceOption::new).into()),
        };
        let name = free_name(project, kind.namespace(), &format!("new_{}", kind.noun()));
        let owner = if self.is_local() { Some(graph?) } else { None };
        Some(Entry { owner, ..Entry::new(name, project.vocabulary.next_order(), kind) })
    }
}

fn free_name(project: &Project, namespace: Namespace, wanted: &str) -> String {
    let entries = project.vocabulary.iter().filter(|entry| entry.kind.namespace() == namespace);
    unused_name(wanted, |name| entries.clone().any(|entry| entry.name == name))
}
