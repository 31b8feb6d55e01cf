//! When a task last ended, and what lay at the bottom of that.

use std::rc::Rc;

use wits_model::behaviour::{Shape, TaskKind};
use wits_model::{Body, Id, Site, Slot};
use wits_runtime::Outcome;
use wits_runtime::tools::{Thought, Verdict};
use wits_sandbox::{Detail, What};

use super::Tasks;
use crate::why::asker::{Glimpse, span};
use crate::why::condition::Reader;
use crate::why::{Card, Mood, Sentence};

/// More than anybody would read on one card.
const MOST_LINES: usize = 12;

pub(super) struct Ending {
    task: Id,
    then: Rc<Glimpse>,
    /// Its place among that tick's thoughts.
    at: usize,
    pub end: End,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Done,
    Failed,
    Cooling(f32),
    Abandoned(Id),
}

impl Ending {
    /// The last one before a place in a tick.
    fn find(then: &Rc<Glimpse>, task: Id, before: usize) -> Option<Self> {
        then.judgements(task, before).find_map(|it| {
            let end = match it.verdict {
                Verdict::Holds | Verdict::Ended(Outcome::Done) => End::Done,
                Verdict::Fails | Verdict::Ended(Outcome::Failed) => End::Failed,
                Verdict::Cooling { left } => End::Cooling(left),
                Verdict::Abandoned(by) => End::Abandoned(Id::from_bits(by)),
                _ => return None,
            };
            Some(Self { task, then: then.clone(), at: it.at, end })
        })
    }

    pub fn is_done(&self) -> bool {
        self.end == End::Done
    }
}

impl Tasks<'_> {
    pub(super) fn ended_now(&self, task: Id) -> Option<Ending> {
        Ending::find(&self.asker.now, task, self.asker.now.end())
    }

    /// The diary has no word of a task that ends, but that is always in a tick with some news from below it.
    pub(super) fn ending(&self, task: Id) -> Option<Ending> {
        self.ended_now(task).or_else(|| {
            let below = self.shape.below(task).into_iter().map(|(task, _)| task);
            let below: Vec<Id> =
                below.flat_map(|it| [Some(it), self.shape.stem_to(it).map(|stem| stem.id)]).flatten().collect();
            let then = self.asker.glimpse(self.asker.before(|what| match what {
                What::GaveUp(it) | What::Chose(it) => below.contains(it),
                What::Detail(Detail::Answered(it) | Detail::Completed(it) | Detail::Abandoned { action: it, .. }) => {
                    below.contains(it)
                }
                _ => false,
            })?)?;
            Ending::find(&then, task, then.end())
        })
    }

    pub(super) fn card(&self, ending: &Ending, mood: Mood) -> Card {
        let (asker, tick) = (self.asker, ending.then.tick);
        let when = if tick == asker.now.tick { String::new() } else { format!(" {}", asker.when(tick)) };
        let mut lines = Vec::new();
        self.causes(ending, mood, &mut lines);
        lines.truncate(MOST_LINES);
        Card::new(mood, asker.link(ending.task, tick, format!("{}{when}", self.headline(ending))), lines)
    }

    fn headline(&self, ending: &Ending) -> String {
        let is = if ending.then.tick == self.asker.now.tick { "is" } else { "was" };
        let verdict = match (ending.end, self.kind(ending.task)) {
            (End::Done, Some(TaskKind::Condition(_))) => format!("{is} true"),
            (End::Failed, Some(TaskKind::Condition(_))) => format!("{is} false"),
            (End::Done, _) => format!("{is} done"),
            (End::Failed, _) if self.has_timed_out(ending) => "ran out of time".to_owned(),
            (End::Failed, _) => "failed".to_owned(),
            (End::Cooling(left), _) => format!("{is} cooling down, with {} to go", span(left)),
            (End::Abandoned(_), _) => "was given up".to_owned(),
        };
        format!("{} {verdict}", self.name(ending.task))
    }

    fn has_timed_out(&self, ending: &Ending) -> bool {
        ending.then.judgements(ending.task, ending.at).next().is_some_and(|it| it.verdict == Verdict::TimedOut)
    }

    /// Goes down to the conditions and actions that decided it. `mood` says whether that was as the asker wants it.
    fn causes(&self, ending: &Ending, mood: Mood, lines: &mut Vec<Sentence>) {
        let (asker, Ending { task, then, at, end }) = (self.asker, ending);
        let site = |slot| Site::new(self.graph.id, *task, slot);
        match (*end, self.kind(*task)) {
            _ if lines.len() >= MOST_LINES => {}
            (End::Abandoned(by), _) => lines.push(self.replacement(ending, by)),
            (End::Cooling(_), _) => asker.offer_whole(site(Slot::Cooldown)),
            (_, Some(TaskKind::Condition(_))) => {
                let Thought::Judged { probe: Some(probe), .. } = &then.thoughts[*at] else { return };
                let wanted = ending.is_done() == (mood == Mood::Yes);
                lines.extend(Reader::new(asker, then, *at).condition(probe, site(Slot::Condition), wanted));
            }
            (_, Some(TaskKind::Action(_))) => self.causes_in_activity(ending, mood, lines),
            _ if self.has_timed_out(ending) => asker.offer_whole(site(Slot::Timeout)),
            (_, kind) => {
                let children = self.shape.stems(*task).iter().filter_map(|stem| Ending::find(then, stem.to, *at));
                let mut children: Vec<Ending> = children.filter(|it| !matches!(it.end, End::Abandoned(_))).collect();
                if let Some(TaskKind::Sequence { .. } | TaskKind::Selector { .. } | TaskKind::Parallel { .. }) = kind {
                    children.retain(|child| child.is_done() == ending.is_done());
                }
                match kind {
                    Some(TaskKind::Random) if children.is_empty() => {
                        lines.push(Sentence::plain("None of its children has a weight above 0."));
                    }
                    Some(TaskKind::Retry(_)) if !ending.is_done() => {
                        asker.offer_whole(site(Slot::Times));
                        lines.push(Sentence::plain("It has no attempts left."));
                    }
                    Some(TaskKind::Force { .. }) => {
                        return lines.push(Sentence::plain("It ends so whatever its child does."));
                    }
                    _ => {}
                }
                children.iter().for_each(|child| self.cause(child, mood, lines));
            }
        }
    }

    /// A task that only hands on what its children did gets no line of its own.
    fn cause(&self, ending: &Ending, mood: Mood, lines: &mut Vec<Sentence>) {
        let speaks = matches!(self.kind(ending.task), Some(TaskKind::Action(_) | TaskKind::Force { .. }))
            || matches!(ending.end, End::Cooling(_))
            || self.has_timed_out(ending);
        if speaks {
            lines.push(self.asker.link(ending.task, ending.then.tick, format!("{}.", self.headline(ending))));
        }
        let first = lines.len();
        self.causes(ending, mood, lines);
        lines[first..].iter_mut().for_each(|line| line.depth += usize::from(speaks));
    }

    fn causes_in_activity(&self, ending: &Ending, mood: Mood, lines: &mut Vec<Sentence>) {
        let asker = self.asker;
        for run in asker.analysis.runs().filter(|run| run.site.item == ending.task) {
            if let Some(graph) = asker.project().graphs.get(run.target)
                && let Body::Behaviour(tree) = &graph.body
            {
                let inner = Tasks { asker, graph, tree, shape: Shape::of(tree) };
                let root = inner.shape.root().and_then(|root| Ending::find(&ending.then, root, ending.at));
                root.into_iter().for_each(|root| inner.cause(&root, mood, lines));
            }
        }
        let is_its_failure =
            |what: &What| matches!(what, What::Failed { action, .. } if asker.names(ending.task, *action));
        // The world's report comes at the end of one tick, and the brain acts on it in the next.
        let failure =
            asker.diary.last(ending.then.tick, is_its_failure).filter(|(tick, _)| tick + 1 >= ending.then.tick);
        if let Some((_, what)) = failure.filter(|_| !ending.is_done()) {
            lines.push(Sentence::plain(format!("{}.", asker.words().happening(what))));
        }
    }

    fn replacement(&self, ending: &Ending, by: Id) -> Sentence {
        let is_above = self.shape.way_up(ending.task).any(|stem| stem.from == by);
        let cause = match (self.kind(by), Ending::find(&ending.then, by, ending.at)) {
            _ if by == self.graph.id => return Sentence::plain(format!("{} stopped.", self.graph.name)),
            (Some(TaskKind::Timeout(_)), _) if is_above => format!("{} ran out of time.", self.name(by)),
            (_, _) if is_above => format!("{} had no more need of it.", self.name(by)),
            (Some(_), Some(its)) => format!("{}, and comes before it.", self.headline(&its)),
            _ => format!("{} comes before it, and took over.", self.name(by)),
        };
        self.asker.link(by, ending.then.tick, cause)
    }
}
