//! Why a task of a behaviour tree is running, or is not.

mod ending;

use wits_model::behaviour::{Behaviour, Shape, Stem, TaskKind};
use wits_model::{Graph, Id, Site, Slot};
use wits_runtime::tools::Verdict;
use wits_runtime::{Outcome, Trace};
use wits_sandbox::{Detail, What};

use self::ending::End;
use super::asker::{Asker, span};
use super::{Answer, Card, Mood, Sentence};

/// Each may cost running a tick again.
const MOST_CAUSES: usize = 8;

struct Tasks<'a> {
    asker: &'a Asker<'a>,
    graph: &'a Graph,
    tree: &'a Behaviour,
    shape: Shape<'a>,
}

pub(super) fn answer(asker: &Asker, graph: &Graph, tree: &Behaviour, item: Id) -> Option<Answer> {
    let tasks = Tasks { asker, graph, tree, shape: Shape::of(tree) };
    let task = tree.stems.get(item).map_or(item, |stem| stem.to);
    let (who, name, now) = (&asker.name, graph.body.title(item)?, &asker.now);
    let not = |is_so: bool| if is_so { "" } else { "not " };
    if let (TaskKind::Condition(_), true) = (tasks.kind(task)?, task == item) {
        let is_so = now.view.results.contains(&(task.to_bits(), Outcome::Done))
            || tasks.ended_now(task).is_some_and(|it| it.is_done());
        let untested = tasks.ended_now(task).is_none().then(|| tasks.obstacle(task));
        let cards = tasks.ending(task).map(|it| tasks.card(&it, if is_so { Mood::Yes } else { Mood::No }));
        let question = format!("Why is {} {}true for {who}?", name.trim_end_matches('?'), not(is_so));
        let cards = cards.into_iter().chain(untested.into_iter().flatten()).collect();
        return Some(Answer { question, is_so: Some(is_so), cards, ..Answer::default() });
    }
    // What is done at once is never seen running.
    let is_so = tasks.is_running(task) || tasks.ended_now(task).is_some_and(|it| it.is_done());
    let verb = match tasks.kind(task)? {
        _ if task != item => "go by",
        TaskKind::Action(_) => "do",
        _ => "run",
    };
    let question = format!("Why does {who} {}{verb} {}?", not(is_so), name.trim_end_matches('?'));
    let mut cards = if is_so { tasks.way_to(task) } else { tasks.obstacle(task) };
    if let Some(tick) = asker.before(|what| *what == What::Chose(task)).filter(|_| !is_so) {
        cards.push(Card::new(Mood::Idle, Sentence::to(task, tick, format!("It last began {}", asker.when(tick))), []));
    }
    Some(Answer { question, is_so: Some(is_so), cards, ..Answer::default() })
}

impl<'a> Tasks<'a> {
    fn kind(&self, task: Id) -> Option<&'a TaskKind> {
        self.tree.tasks.get(task).map(|task| &task.kind)
    }

    fn name(&self, task: Id) -> String {
        self.asker.name_of(task).trim_end_matches('?').to_owned()
    }

    fn is_running(&self, task: Id) -> bool {
        self.asker.now.view.path.contains(&task.to_bits())
    }

    fn verdicts(&self, task: Id) -> impl Iterator<Item = Verdict> {
        self.asker.now.judgements(task, self.asker.now.end()).map(|it| it.verdict)
    }

    fn is_in_play(&self, task: Id) -> bool {
        self.is_running(task) || self.verdicts(task).next().is_some()
    }

    /// What let the walk come to a task, the nearest first.
    fn way_to(&self, task: Id) -> Vec<Card> {
        let causes = self.shape.way_up(task).flat_map(|stem| self.let_through(stem));
        let mut cards: Vec<Card> = self.own_state(task).into_iter().chain(causes).take(MOST_CAUSES).collect();
        if cards.is_empty() {
            cards.push(Card::new(Mood::Yes, Sentence::plain("Nothing in the tree comes before it"), []));
        }
        cards
    }

    fn let_through(&self, stem: &'a Stem) -> impl Iterator<Item = Card> {
        let stems = self.shape.stems(stem.from);
        let goes_in_turn = matches!(self.kind(stem.from), Some(TaskKind::Sequence { .. } | TaskKind::Selector { .. }));
        let earlier = stems.iter().rev().skip_while(|it| it.id != stem.id).skip(1).filter(move |_| goes_in_turn);
        let drawn = (self.kind(stem.from) == Some(&TaskKind::Random)).then(|| self.draw(stem, Mood::Yes));
        let earlier = earlier.filter_map(|it| Some(self.card(&self.ending(it.to)?, Mood::Yes)));
        drawn.into_iter().chain(earlier).chain(self.own_state(stem.from))
    }

    /// What a running task is counting down to, or waiting for.
    fn own_state(&self, task: Id) -> Option<Card> {
        let left = self.asker.now.view.counts.iter().find(|(id, _)| *id == task.to_bits());
        let (title, line) = match (self.commitment(task), left) {
            (Some(line), _) => (format!("{} is waiting", self.name(task)), Some(line)),
            (None, Some((_, left))) => (format!("{} has {} left", self.name(task), span(*left)), None),
            (None, None) => return None,
        };
        Some(Card::new(Mood::Yes, Sentence::to(task, None, title), line))
    }

    fn commitment(&self, task: Id) -> Option<Sentence> {
        let item = self.verdicts(task).find_map(|it| if let Verdict::Committed(item) = it { Some(item) } else { None });
        let item = item
            .filter(|item| self.asker.now.view.leaves.contains(item) || self.asker.now.is_in(Id::from_bits(*item)))?;
        let text = format!("{} is committed, and runs to its end first.", self.asker.name_of(item));
        Some(Sentence::to(Id::from_bits(item), None, text))
    }

    /// Where the walk turned away from a task.
    fn obstacle(&self, task: Id) -> Vec<Card> {
        if let Some(ending) = self.ended_now(task) {
            return vec![self.card(&ending, Mood::No)];
        }
        let Some(stem) = self.shape.way_up(task).find(|stem| self.is_in_play(stem.from)) else {
            let top = self.shape.way_up(task).last().map_or(task, |stem| stem.from);
            let text = match self.shape.root() == Some(top) {
                true if self.tree.once => format!("{} runs once, and has ended", self.graph.name),
                true => format!("{} starts again at the next tick", self.graph.name),
                false => "No stem from the root leads here".to_owned(),
            };
            return vec![Card::new(Mood::No, Sentence::plain(text), [])];
        };
        let parent = stem.from;
        let plain = |text: String| Card::new(Mood::No, Sentence::to(parent, None, text), []);
        let past = || self.ending(stem.to).map(|it| self.card(&it, Mood::No));
        match (self.kind(parent), self.ended_now(parent)) {
            (_, Some(ending)) if matches!(ending.end, End::Abandoned(_)) => vec![self.card(&ending, Mood::No)],
            (Some(TaskKind::Sequence { .. } | TaskKind::Selector { .. }), _) => self.passed_over(stem),
            (Some(TaskKind::Random), ending) => {
                let drawn = self.shape.stems(parent).iter().find(|it| self.is_in_play(it.to));
                Vec::from_iter(drawn.map(|it| self.draw(it, Mood::No)).or_else(|| Some(self.card(&ending?, Mood::No))))
            }
            (_, Some(ending)) => vec![self.card(&ending, Mood::No)],
            (Some(TaskKind::Parallel { .. }), None) => {
                let lines = self.commitment(parent);
                let title = format!("{} is waiting for its other children", self.name(parent));
                past().into_iter().chain([Card::new(Mood::No, Sentence::to(parent, None, title), lines)]).collect()
            }
            _ => vec![plain(format!("{} has not yet begun its next round", self.name(parent)))],
        }
    }

    /// A sequence or a selector is at another child, or has ended there.
    fn passed_over(&self, wanted: &Stem) -> Vec<Card> {
        let (parent, stems) = (wanted.from, self.shape.stems(wanted.from));
        let at = stems.iter().rposition(|it| self.is_running(it.to));
        let at = at.or_else(|| {
            stems.iter().rposition(|it| self.ended_now(it.to).is_some_and(|it| !matches!(it.end, End::Abandoned(_))))
        });
        let Some(at) = at else { return Vec::from_iter(self.own_state(parent)) };
        let (other, is_selector) = (stems[at].to, matches!(self.kind(parent), Some(TaskKind::Selector { .. })));
        if stems[at..].iter().any(|it| it.id == wanted.id) {
            let needs = match (self.kind(other), is_selector) {
                (Some(TaskKind::Condition(_)), true) => "is false",
                (Some(TaskKind::Condition(_)), false) => "is true",
                (_, true) => "fails",
                (_, false) => "is done",
            };
            let rule =
                Sentence::plain(format!("{} goes on only when {} {needs}.", self.name(parent), self.name(other)));
            let mut card = match self.ended_now(other).filter(|_| !self.is_running(other)) {
                Some(ending) => self.card(&ending, Mood::No),
                None => Card::new(
                    Mood::No,
                    Sentence::to(other, None, format!("{} comes first, and is running", self.name(other))),
                    [],
                ),
            };
            card.lines.push(rule);
            return vec![card];
        }
        let title = format!("{} has gone on to {}", self.name(parent), self.name(other));
        let remedy = format!(
            "It does not look back until that ends. A reactive {} would.",
            if is_selector { "selector" } else { "sequence" }
        );
        let is_reactive = matches!(
            self.kind(parent),
            Some(TaskKind::Sequence { reactive: true } | TaskKind::Selector { reactive: true })
        );
        let line = if is_reactive { self.commitment(parent) } else { Some(Sentence::plain(remedy)) };
        let past = self.ending(wanted.to).map(|it| self.card(&it, Mood::No));
        [Card::new(Mood::No, Sentence::to(parent, None, title), line)].into_iter().chain(past).collect()
    }

    fn draw(&self, drawn: &Stem, mood: Mood) -> Card {
        let (asker, ways) = (self.asker, Vec::from_iter(self.shape.stems(drawn.from).iter().map(|it| it.id)));
        ways.iter().for_each(|way| asker.offer_whole(Site::new(self.graph.id, *way, Slot::Weight)));
        match asker.last(Trace::Answered(drawn.id.to_bits()), &What::Detail(Detail::Answered(drawn.id))) {
            Some((then, at)) => {
                let title = format!("{} drew {} {}", self.name(drawn.from), self.name(drawn.to), asker.when(then.tick));
                Card::new(
                    mood,
                    asker.link(drawn.from, then.tick, title),
                    asker.draw(&then, drawn.from, &ways, drawn.id, at),
                )
            }
            None => Card::new(mood, Sentence::plain("A draw"), [asker.never("It has not drawn again")]),
        }
    }
}
