//! What the watched agent is doing, as plain data. The sandbox fills it in; the canvas and the sidebar draw it.

use foldhash::{HashMap, HashSet};
use wits_layout::Tally;
use wits_model::Id;
use wits_runtime::Value;
use wits_runtime::tools::Proof;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Live {
    /// The watched agent's name, such as "Guard 1".
    pub agent: String,
    /// Whether it is in a game, which needs no stand-ins.
    pub is_in_game: bool,
    /// Active states, the nodes on a tree's path, matching rules, true conditions and held facts. Each has its age
    /// in seconds, if it has one.
    pub active: HashMap<Id, Option<f32>>,
    /// The graphs that are running.
    pub graphs: HashSet<Id>,
    /// The states that a suspend arrow has left.
    pub suspended: HashSet<Id>,
    /// The branches on a tree's path, and the wires that carry a true value.
    pub lit: HashSet<Id>,
    /// Arrows taken and rules fired lately, with how many seconds ago.
    pub taken: HashMap<Id, f32>,
    /// The present value of the condition or question of a node or an arrow.
    pub conditions: HashMap<Id, Reading>,
    /// Of each way out of the open graph's chance nodes.
    pub odds: HashMap<Id, Odds>,
    /// How many times each rule has fired in this run.
    pub firings: HashMap<Id, u32>,
    /// The value of each vocabulary entry, as a designer reads it: "yes", "9.2 m".
    pub values: HashMap<Id, String>,
    /// The cells of the selected list, record after record.
    pub records: Vec<String>,
    /// The values of the senses, memory and settings, as the runtime has them.
    pub raw: HashMap<Id, Value>,
    /// Each vote, score and fuzzy degree, and the centroid of each fuzzy output.
    pub degrees: HashMap<Id, f32>,
    /// The number that each vote and input set of the open graph is looking at.
    pub inputs: HashMap<Id, f32>,
    /// The rules that hold a floor or run in a blend, and the fuzzy rules that apply.
    pub chosen: HashSet<Id>,
    /// What each rule that a timer holds back is waiting for, such as "in 1.2 s".
    pub waits: HashMap<Id, String>,
    /// Words beside the titles of the open graph's cards: what a net's input senses, or an output's share.
    pub figures: HashMap<Id, String>,
    /// Words on their bottom edges: how a task last ended, the time that it has left, or a move's score.
    pub tags: HashMap<Id, Tag>,
    /// What each input and hidden neuron of the open net gives, mostly from -1 to 1.
    pub activations: HashMap<Id, f32>,
    /// Whether each clause of the open planner's nodes holds.
    pub clauses: HashMap<(Id, usize), bool>,
    /// Of the open planner, while it runs.
    pub planning: Option<Planning>,
    /// Of the selected fact.
    pub proof: Option<Proof>,
    /// How much it is of each variant: all of one, or shares of two in a blend.
    pub variants: HashMap<Id, f32>,
    /// The lasting actions that are running.
    pub running: HashSet<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tag {
    pub text: String,
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Plain,
    Good,
    Bad,
}

impl Tag {
    pub(crate) fn new(text: impl Into<String>, mood: Mood) -> Self {
        Self { text: text.into(), mood }
    }

    pub(crate) fn resting(seconds: f32) -> Self {
        Self::new(format!("rests {seconds:.1} s"), Mood::Plain)
    }
}

/// What a planner has in mind.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Planning {
    /// All of it in one line.
    pub summary: (String, Mood),
    pub goal: Option<Id>,
    /// With their costs.
    pub steps: Vec<Move>,
    /// The position of the step that is running.
    pub current: usize,
    /// The first steps that looking ahead has weighed, with their scores. The best come first.
    pub scores: Vec<Move>,
    /// The clauses that nothing can bring about, each with its node.
    pub lacking: Vec<(Id, usize)>,
    /// The goals that have no plan, and the operators that would serve them and cannot be used.
    pub stuck: HashSet<Id>,
    /// Why goals have no plan, in sentences.
    pub troubles: Vec<String>,
}

/// One use of an operator.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub operator: Id,
    /// With its option, such as "Go (hall)".
    pub name: String,
    pub figure: f32,
}

impl Planning {
    /// Whether a step that is not done yet serves a later step, or the goal.
    pub(crate) fn joins(&self, from: Id, to: Id) -> bool {
        let mut rest = self.steps.iter().skip(self.current).map(|step| step.operator);
        self.goal.is_some() && rest.any(|step| step == from) && rest.chain(self.goal).any(|step| step == to)
    }
}

/// What a condition or a question gives at this moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// None when it gives something other than a flag.
    pub holds: Option<bool>,
    /// Such as "0.62 < 0.7", "yes" or "9.2 m".
    pub text: String,
}

impl Reading {
    /// An event is forgotten by the end of its tick, and a committed activity outlasts its reasons. What is lit is what
    /// was decided, so a reading that says otherwise has to say both.
    pub(crate) fn was(&mut self, decided: bool) {
        if self.holds == Some(!decided) {
            let [was, is] = [decided, !decided].map(|flag| if flag { "yes" } else { "no" });
            *self = Self { holds: Some(decided), text: format!("was {was}; now {is}") };
        }
    }
}

/// How likely a way out of a chance node is, and how it has fared up to this moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    /// Its share of the weights, from 0 to 1. None while they cannot be worked out.
    pub set: Option<f32>,
    /// The same, with what rewards have taught.
    pub learned: Option<f32>,
    /// How often it has come up, in how many draws of its node.
    pub taken: u32,
    pub draws: u32,
}

impl Odds {
    /// Such as "seen 68% (17)".
    pub fn text(&self, figure: Tally) -> String {
        let percent = |share: Option<f32>| share.map_or("–".to_owned(), |share| format!("{:.0}%", share * 100.0));
        let seen = percent((self.draws > 0).then(|| self.taken as f32 / self.draws as f32));
        match (figure, self.taken) {
            (Tally::Set, _) => format!("set {}", percent(self.set)),
            (Tally::Learned, _) => format!("learned {}", percent(self.learned)),
            (Tally::Seen, _) if self.draws == 0 => "no draw yet".to_owned(),
            (Tally::Seen, taken @ ..10_000) => format!("seen {seen} ({taken})"),
            (Tally::Seen, taken) => format!("seen {seen} ({}k)", taken / 1000),
        }
    }
}

/// What breakpoints and tests have to show on the canvas and in the list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    /// Each item that has a breakpoint, with whether it is on.
    pub breakpoints: HashMap<Id, bool>,
    /// While coverage is painted: the parts of the open graph, with whether any test reaches each.
    pub coverage: Option<std::sync::Arc<HashMap<Id, bool>>>,
    /// Whether each test passed when it was last run.
    pub tests: HashMap<Id, bool>,
}
