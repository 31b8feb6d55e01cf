//! Why a tree's path goes where it does.

use std::rc::Rc;

use foldhash::HashSet;
use wits_model::tree::{Answer as Reply, Branch, Tree, TreeNodeKind};
use wits_model::{Graph, Id, Site, Slot};
use wits_runtime::tools::Verdict;
use wits_runtime::{Trace, Value};
use wits_sandbox::{Detail, What};

use super::asker::{Asker, Glimpse, Judgement, span};
use super::compared;
use super::condition::Reader;
use super::{Answer, Card, Mood, Sentence};

struct Decision<'a> {
    asker: &'a Asker<'a>,
    graph: &'a Graph,
    tree: &'a Tree,
    /// The tick in which the tree last came down this way.
    then: Rc<Glimpse>,
}

pub(super) fn answer(asker: &Asker, graph: &Graph, tree: &Tree, item: Id) -> Option<Answer> {
    let (who, name, now) = (&asker.name, graph.body.title(item)?, &asker.now);
    let is_so = now.view.path.contains(&item.to_bits());
    let verb = match tree.nodes.get(item).map(|node| &node.kind) {
        Some(TreeNodeKind::Leaf { .. }) => "choose",
        Some(_) => "come to",
        None => "go by",
    };
    let question = format!("Why does {who} {}{verb} {}?", if is_so { "" } else { "not " }, name.trim_end_matches('?'));
    let root = tree.root()?;
    let has_decided = now.judgements(root, now.end()).next().is_some();
    let last_choice =
        || asker.glimpse(asker.before(|what| matches!(what, What::Chose(leaf) if tree.nodes.contains(*leaf)))?);
    let then = if has_decided { now.clone() } else { last_choice().unwrap_or(now.clone()) };
    let decision = Decision { asker, graph, tree, then };

    let held_up = now.judgements(graph.id, now.end()).next().filter(|_| !has_decided);
    let held_up = held_up.map(|it| hindrance(asker, graph, it.verdict, if is_so { Mood::Yes } else { Mood::No }));
    let mut cards: Vec<Card> =
        held_up.into_iter().chain(if is_so { decision.way_to(item) } else { decision.turnings_from(item) }).collect();
    if cards.is_empty() {
        let text = if item == root { "The tree begins here" } else { "No branch leads here" };
        cards.push(Card::new(if is_so { Mood::Yes } else { Mood::No }, Sentence::plain(text), []));
    }
    if let Some(tick) = asker.before(|what| *what == What::Chose(item)).filter(|_| !is_so) {
        cards.push(Card::new(
            Mood::Idle,
            Sentence::to(item, tick, format!("It was last chosen {}", asker.when(tick))),
            [],
        ));
    }
    Some(Answer { question, is_so: Some(is_so), cards, ..Answer::default() })
}

/// Why a tree or a net is not deciding.
pub(super) fn hindrance(asker: &Asker, graph: &Graph, verdict: Verdict, mood: Mood) -> Card {
    let line = match verdict {
        Verdict::Committed(node) => Sentence::to(
            Id::from_bits(node),
            None,
            format!("{} is committed, and runs to its end first.", asker.name_of(node)),
        ),
        Verdict::NotDue { left: Some(left) } => Sentence::plain(format!("It next decides in {}.", span(left))),
        _ => Sentence::plain("It decides only once."),
    };
    Card::new(mood, Sentence::plain(format!("{} is not deciding now", graph.name)), [line])
}

impl Decision<'_> {
    /// Each branch that was taken, from the root down.
    fn path(&self) -> Vec<(&Branch, Judgement<'_>)> {
        let step = |node: Id| {
            self.then.judgements(node, self.then.end()).find_map(|it| match it.verdict {
                Verdict::Answered(branch) => Some((self.tree.branches.get(Id::from_bits(branch))?, it)),
                _ => None,
            })
        };
        std::iter::successors(self.tree.root().and_then(step), |(branch, _)| step(branch.to))
            .take(self.tree.nodes.len())
            .collect()
    }

    /// The nearest first. A question's own answer is among them.
    fn way_to(&self, item: Id) -> Vec<Card> {
        let path = self.path();
        let end = path.iter().rposition(|(it, _)| [it.id, it.from, it.to].contains(&item)).map_or(0, |last| last + 1);
        path[..end].iter().rev().map(|(taken, judged)| self.fork(taken, taken, *judged)).collect()
    }

    /// The questions at which the path turned away from an item, the nearest first.
    fn turnings_from(&self, item: Id) -> Vec<Card> {
        let forks = self.tree.forks();
        let mut leading: HashSet<Id> = [item].into_iter().collect();
        for node in self.tree.reachable().unwrap_or_default().into_iter().rev() {
            if forks.get(&node).into_iter().flatten().any(|it| it.id == item || leading.contains(&it.to)) {
                leading.insert(node);
            }
        }
        let leads = |branch: &Branch| branch.id == item || leading.contains(&branch.to);
        let turning = |(taken, judged): (&Branch, Judgement)| {
            let wanted = forks.get(&taken.from)?.iter().find(|it| it.id != taken.id && leads(it))?;
            Some(self.fork(taken, wanted, judged))
        };
        self.path().into_iter().rev().filter_map(turning).collect()
    }

    fn fork(&self, taken: &Branch, wanted: &Branch, judged: Judgement) -> Card {
        let (asker, then, node) = (self.asker, &*self.then, taken.from);
        let when = if then.tick == asker.now.tick { String::new() } else { format!(", {}", asker.when(then.tick)) };
        let mood = if taken.id == wanted.id { Mood::Yes } else { Mood::No };
        let Some(probe) = judged.probe else {
            return Card::new(mood, asker.link(node, then.tick, "A draw".to_owned()), self.draw(taken));
        };
        let title = asker.link(node, then.tick, format!("{} {}{when}", asker.name_of(node), taken.answer.label()));
        let (reader, site) = (Reader::new(asker, then, judged.at), Site::new(self.graph.id, node, Slot::Question));
        let bound = |branch: &Branch| {
            then.judgements(branch.id, judged.at)
                .find_map(|it| if let Verdict::Bound(bound) = it.verdict { Some(bound) } else { None })
        };
        let lines = match (probe.value, &wanted.answer) {
            (Value::Flag(is), _) => reader.condition(probe, site, is == (mood == Mood::Yes)),
            _ if mood == Mood::Yes => reader.value(probe, site, ""),
            (Value::Number(number), _) => {
                let blocking = [wanted, taken].into_iter().find_map(|branch| Some((branch, bound(branch)?)));
                let rest = blocking.map(|(branch, bound)| {
                    asker.offer_whole(Site::new(self.graph.id, branch.id, Slot::Bound));
                    let ([.., gap], label) = (compared(number, bound, true), branch.answer.label());
                    match branch.id == wanted.id {
                        true => format!("; that way needs {label}: {gap} too much"),
                        false => format!(", and {label} comes first: {gap} short of leaving it"),
                    }
                });
                reader.value(probe, site, &rest.unwrap_or_default())
            }
            (_, Reply::Otherwise) => {
                reader.value(probe, site, "; that way is for the options with no branch of their own")
            }
            (_, other) => reader.value(probe, site, &format!("; that way needs {}", other.label())),
        };
        Card::new(mood, title, lines)
    }

    /// A draw is kept for as long as the path is, so it may be from an earlier tick.
    fn draw(&self, taken: &Branch) -> Vec<Sentence> {
        let asker = self.asker;
        let Some((then, at)) =
            asker.last(Trace::Answered(taken.id.to_bits()), &What::Detail(Detail::Answered(taken.id)))
        else {
            return vec![asker.never("It has not drawn again")];
        };
        let ways: Vec<Id> = self.tree.forks().get(&taken.from).into_iter().flatten().map(|it| it.id).collect();
        let kept = format!("That was {}, and it holds until the leaf ends or the path changes.", asker.when(then.tick));
        let kept = (then.tick != asker.now.tick).then(|| Sentence::to(taken.from, then.tick, kept));
        asker.draw(&then, taken.from, &ways, taken.id, at).into_iter().chain(kept).collect()
    }
}
