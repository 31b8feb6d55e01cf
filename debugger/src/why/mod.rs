//! Why something is active at a moment, or is not, in a designer's words.
//!
//! Nothing here works out a condition or picks an arrow; only a net is worked out again, to say what would change its
//! mind.
//!
//! Every verdict and value is the runtime's own, from running the tick again; this only puts them into sentences, and
//! links each cause to where and when it came from.

mod asker;
mod behaviour;
mod condition;
mod knob;
mod machine;
mod net;
mod planner;
mod rules;
mod tree;
mod values;

use asker::Asker;
pub use condition::compared;
pub(crate) use knob::leading_number;
pub use knob::{Dial, Knob};
pub use rules::shown_degree;
use wits_model::{Analysis, Body, Id};

use crate::{Debugger, Recording, Tick};

/// More than anybody would read.
const MOST_CARDS: usize = 14;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// Such as "Why is Guard 1 not in Combat?".
    pub question: String,
    /// Whether it is active, taken or true. None for a value.
    pub is_so: Option<bool>,
    pub cards: Vec<Card>,
    /// If the brain had no turn in the tick that was asked about: the last in which it had, which this is about.
    pub as_of: Option<Tick>,
    /// The settings and numbers that these causes turn on.
    pub knobs: Vec<Knob>,
    /// The first value that falls short of a threshold, and whether it has to be higher.
    pub(crate) shortfall: Option<(Id, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// It begins a group that answers another question.
    pub heading: Option<&'static str>,
    pub mood: Mood,
    pub title: Sentence,
    pub lines: Vec<Sentence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    /// It brought this about.
    Yes,
    /// It stands in the way.
    No,
    /// It is not in play.
    Idle,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    pub text: String,
    pub link: Option<Link>,
    /// It backs up the nearest sentence before it that is less deep.
    pub depth: usize,
}

/// Another question to ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub item: Id,
    /// With none, at the same moment.
    pub tick: Option<Tick>,
}

impl Sentence {
    fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), link: None, depth: 0 }
    }

    fn to(item: Id, tick: impl Into<Option<Tick>>, text: impl Into<String>) -> Self {
        Self { text: text.into(), link: Some(Link { item, tick: tick.into() }), depth: 0 }
    }
}

impl Card {
    fn new(mood: Mood, title: Sentence, lines: impl IntoIterator<Item = Sentence>) -> Self {
        Self { heading: None, mood, title, lines: lines.into_iter().collect() }
    }
}

impl Debugger {
    /// Of the watched agent at this moment. None if there is nothing to say of such an item, or no brain to ask.
    pub fn why(&self, analysis: &Analysis, item: Id) -> Option<Answer> {
        let step = self.within.as_ref().map(|within| within.step);
        ask(&self.recording, analysis, self.series(), self.watched()?, (self.tick(), step), item)
    }
}

pub(crate) fn ask(
    run: &Recording,
    analysis: &Analysis,
    series: &[crate::Series],
    who: Id,
    at: (Tick, Option<usize>),
    item: Id,
) -> Option<Answer> {
    let asker = Asker::new(run, analysis, series, who, at, item)?;
    let project = asker.project();
    if asker.now.world.actor(who)?.is_foreign() {
        let line = "Its ticks cannot be run again here, so there is no telling why. Send this version to the game.";
        let card =
            Card::new(Mood::No, Sentence::plain("It runs another version of the project"), [Sentence::plain(line)]);
        let question = format!("What is {} thinking?", asker.name);
        return Some(Answer { question, cards: vec![card], ..Answer::default() });
    }
    let mut answer = match project.graph_of(item) {
        Some(graph) => {
            let mut answer = match &graph.body {
                Body::Machine(machine) => machine::answer(&asker, graph, machine, item),
                Body::Tree(tree) => tree::answer(&asker, graph, tree, item),
                Body::Rules(rules) => rules::answer(&asker, graph, rules, item),
                Body::Behaviour(tree) => behaviour::answer(&asker, graph, tree, item),
                Body::Net(net) => net::answer(&asker, graph, net, item),
                Body::Planner(planner) => planner::answer(&asker, graph, planner, item),
            }?;
            if answer.is_so == Some(false) && !asker.now.ran(graph) {
                answer.cards = vec![asker.idle_graph(graph)];
            }
            answer
        }
        None => values::answer(&asker, item)?,
    };
    answer.cards.truncate(MOST_CARDS);
    answer.as_of = Some(asker.now.tick).filter(|thought| *thought != at.0);
    (answer.knobs, answer.shortfall) =
        (asker.knobs.take(), asker.shortfall.get().filter(|_| answer.is_so == Some(false)));
    answer.knobs.sort_by_key(|knob| matches!(knob, Knob::Number { .. }));
    Some(answer)
}
