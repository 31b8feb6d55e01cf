//! Why something is active at a moment, or is not, in a designer's words.
//!
//! Nothing here works out a condition or picks an arrow; only a net is worked out again, to say what would change its
//! mind.
//!
//! Every verdict and value is the runtime's own, from running the tick again; this only puts them into sentences, and
//! links each cause to where and when it came from.

mod answer;
mod asker;
mod behaviour;
mod condition;
mod figures;
mod knob;
mod machine;
mod net;
mod origins;
mod planner;
mod rules;
mod tree;
mod values;

use asker::Asker;
use wits_model::{Analysis, Body, Id};

use crate::{Recording, Tick};
pub use answer::{Answer, Card, Link, Mood, Sentence};
pub use figures::compared;
pub use knob::{Dial, Knob};
pub use rules::shown_degree;

/// More than anybody would read.
const MOST_CARDS: usize = 14;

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
