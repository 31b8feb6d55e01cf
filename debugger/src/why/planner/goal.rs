//! Why a goal is pursued, or is not.

use wits_model::{Id, Site, Slot};
use wits_runtime::tools::{Lack, Verdict};
use wits_sandbox::Words;

use super::{Mind, card, states};
use crate::why::{Card, Mood, Sentence};

impl Mind<'_> {
    pub(super) fn goal(&self, goal: Id) -> (bool, Vec<Card>) {
        if !self.view.path.contains(&goal.to_bits()) {
            let cards = self.obstacles(goal);
            return (false, if cards.is_empty() { self.rivals(goal) } else { cards });
        }
        let wanted = self.if_it_is(goal, Slot::Wanted, true, true).map(|lines| card(Mood::Yes, "It is wanted", lines));
        let unmet =
            self.if_it_is(goal, Slot::Condition, false, true).map(|lines| card(Mood::Yes, "It is not yet met", lines));
        let outranks = |other: &Id| self.priority(*other) > self.priority(goal);
        let passed_over = self.planner.goals().into_iter().map(|(node, _)| node.id).filter(outranks).map(|other| {
            let why = if self.plan.sought == Some(other.to_bits()) { "has no plan yet" } else { "has no plan" };
            Card::new(
                Mood::Yes,
                Sentence::to(other, None, format!("{} would come first, but {why}", self.name(other))),
                [],
            )
        });
        let cards = self.commitment(Mood::Yes).into_iter().chain(wanted).chain(unmet).chain(passed_over);
        (true, cards.chain(self.whole_plan()).collect())
    }

    /// Of a planner that looks ahead.
    pub(super) fn ending(&self, ending: Id) -> (bool, Vec<Card>) {
        let unwanted =
            self.if_it_is(ending, Slot::Wanted, false, true).map(|lines| card(Mood::No, "It does not count", lines));
        let unmet =
            self.if_it_is(ending, Slot::Condition, false, true).map(|lines| card(Mood::No, "It is not so yet", lines));
        if unwanted.is_some() || unmet.is_some() {
            return (false, unwanted.into_iter().chain(unmet).chain(self.all_scores()).collect());
        }
        let lines = self.if_it_is(ending, Slot::Condition, true, true).unwrap_or_default();
        (true, vec![card(Mood::Yes, "It is so, and there is no move left to make", lines)])
    }

    /// If it was wanted and unmet when the planner thought in this tick.
    fn priority(&self, goal: Id) -> Option<f32> {
        let now = &self.asker.now;
        if let Verdict::Degree(priority) = now.judgements(goal, now.end()).next()?.verdict {
            Some(priority)
        } else {
            None
        }
    }

    /// What would keep it from being pursued if it were the only goal.
    pub(super) fn obstacles(&self, goal: Id) -> Vec<Card> {
        let unwanted =
            self.if_it_is(goal, Slot::Wanted, false, true).map(|lines| card(Mood::No, "It is not wanted", lines));
        let met =
            self.if_it_is(goal, Slot::Condition, true, true).map(|lines| card(Mood::No, "It is already met", lines));
        // While a step is committed, what the last search found may be out of date.
        let has_no_plan = self.plan.without_plan.contains(&goal.to_bits()) && self.commitment(Mood::No).is_none();
        let no_plan = has_no_plan.then(|| self.no_plan(goal));
        [unwanted, met, no_plan].into_iter().flatten().collect()
    }

    fn rivals(&self, goal: Id) -> Vec<Card> {
        let outranked = self.plan.goal.map(Id::from_bits).filter(|_| self.plan.sought != Some(goal.to_bits()));
        let outranked = outranked.and_then(|other| {
            let (own, theirs) = (self.priority(goal)?, self.priority(other)?);
            [goal, other]
                .into_iter()
                .for_each(|it| self.asker.offer_whole(Site::new(self.graph.id, it, Slot::Priority)));
            let line = match [own, theirs].map(Words::number) {
                [shown, _] if own == theirs => format!("Both have priority {shown}, and that one came first."),
                [own, theirs] => format!("Its priority is {theirs}, and this one's {own}."),
            };
            let title = Sentence::to(other, None, format!("{} comes first", self.name(other)));
            (theirs >= own).then(|| Card::new(Mood::No, title, [Sentence::plain(line)]))
        });
        let reason = self.commitment(Mood::No).or(outranked).or_else(|| self.search(Mood::No));
        vec![reason.unwrap_or_else(|| card(Mood::No, "It will be weighed at the next tick", []))]
    }

    fn no_plan(&self, goal: Id) -> Card {
        if self.plan.without_room.contains(&goal.to_bits()) {
            let lines = [
                format!(
                    "{} has room for {}, so a plan may have been missed.",
                    self.graph.name,
                    states(self.planner.room as usize)
                ),
                "Give it more room, or give its operators needs that keep them from being tried without end."
                    .to_owned(),
            ];
            return card(Mood::No, "The search for its plan ran out of room", lines.map(Sentence::plain));
        }
        let lacks = self.plan.lacking.iter().filter(|lack| lack.goal == goal.to_bits());
        let mut lines: Vec<Sentence> = lacks.flat_map(|lack| self.lack(lack)).collect();
        if lines.is_empty() {
            lines.push(Sentence::plain("Each part of it can be brought about, but no order of steps reaches it."));
            lines.extend(self.those_left_out());
        }
        card(Mood::No, "It has no plan", lines)
    }

    /// With what keeps each of its suppliers from bringing it about, unless that is a lack of its own.
    pub(super) fn lack(&self, lack: &Lack) -> Vec<Sentence> {
        let node = Id::from_bits(lack.node);
        let (needs, links) =
            (format!("{} needs {}", self.name(node), self.clause(node, lack.clause)), &self.supplies.links);
        let suppliers: Vec<Id> =
            links.iter().filter(|it| (it.to, it.clause) == (node, lack.clause)).map(|it| it.from).collect();
        let text = match suppliers.iter().map(|it| self.name(*it)).collect::<Vec<_>>().join(" or ") {
            names if names.is_empty() => format!("{needs}, and no operator brings that about."),
            names => format!("{needs}, which only {names} brings about."),
        };
        let left_out = suppliers.into_iter().filter_map(|it| Some(Sentence { depth: 1, ..self.is_left_out(it)? }));
        [Sentence::to(node, None, text)].into_iter().chain(left_out).collect()
    }

    fn is_left_out(&self, operator: Id) -> Option<Sentence> {
        Some(Sentence::to(operator, None, format!("{} {}.", self.name(operator), self.left_out(operator)?)))
    }

    pub(super) fn those_left_out(&self) -> Vec<Sentence> {
        self.planner.operators().into_iter().filter_map(|(node, _)| self.is_left_out(node.id)).collect()
    }
}
