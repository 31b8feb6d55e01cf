//! Why an operator is the running step, or is not.

use foldhash::HashSet;
use wits_model::planner::{Mode, Operator, Side};
use wits_model::{Id, Site, Slot};
use wits_runtime::{PlanStep, Trace};
use wits_sandbox::{What, Words};

use super::{Mind, card};
use crate::why::{Card, Mood, Sentence};

impl Mind<'_> {
    pub(super) fn operator(&self, id: Id, operator: &Operator) -> (bool, Vec<Card>) {
        if operator.side == Side::Opponent {
            return (false, vec![card(Mood::Idle, "It is the opponent's, and is only ever imagined", [])]);
        }
        self.asker.offer_whole(Site::new(self.graph.id, id, Slot::Cost));
        // A step that takes no time has ended by the end of its tick.
        let is_running = self.view.leaves.contains(&id.to_bits());
        let is_so =
            is_running || self.asker.now.did(Trace::Chose(id.to_bits())).is_some() && self.left_out(id).is_none();
        let mut cards = if is_so { self.reasons_for(id, is_running) } else { self.reasons_against(id) };
        cards.extend(if self.planner.mode == Mode::Plan { self.whole_plan() } else { self.all_scores() });
        if let Some(tick) = self.asker.before(|what| *what == What::Chose(id)).filter(|_| !is_so) {
            let title = Sentence::to(id, tick, format!("It was last begun {}", self.asker.when(tick)));
            cards.push(Card::new(Mood::Idle, title, []));
        }
        (is_so, cards)
    }

    fn reasons_for(&self, id: Id, is_running: bool) -> Vec<Card> {
        let position = if is_running { Some(self.plan.current) } else { self.plan.current.checked_sub(1) };
        let step =
            position.and_then(|it| Some((it, self.plan.steps.get(it)?))).filter(|it| it.1.operator == id.to_bits());
        let reason = match (step, self.plan.goal.map(Id::from_bits)) {
            (Some((position, _)), Some(goal)) => {
                let title = format!("It is step {} of the cheapest plan for {}", position + 1, self.name(goal));
                Card::new(Mood::Yes, Sentence::to(goal, None, title), self.purposes(id, position, goal))
            }
            (Some((_, step)), None) => {
                let score = self.plan.scores.iter().find(|(first, _)| first == step).map_or(0.0, |(_, score)| *score);
                let title =
                    format!("{} begins the best line, which scores {}", self.step_name(step), Words::number(score));
                card(Mood::Yes, title, [])
            }
            (None, _) if is_running => card(Mood::Yes, "It goes on until there is a new plan", []),
            (None, _) => card(Mood::Yes, "It was taken in this tick, and has ended", []),
        };
        let needs = is_running.then(|| self.if_it_is(id, Slot::Condition, true, true)).flatten();
        let left_out = Some(self.those_left_out()).filter(|lines| !lines.is_empty());
        let project = self.asker.project();
        let stand_ins = self.asker.analysis.stand_ins_set(project, Site::new(self.graph.id, id, Slot::Effects));
        let hopes = stand_ins.into_iter().map(|(sense, _)| {
            let text = format!("{} is a sense that nothing in the sandbox changes. Should it be a memory?", sense.name);
            Sentence::to(sense.id, None, text)
        });
        let is_repeated =
            self.asker.diary.until(self.asker.now.tick).iter().filter(|it| it.what == What::Chose(id)).count() > 1;
        let hopes = Some(Vec::from_iter(hopes)).filter(|lines| is_repeated && !lines.is_empty());
        let rest = [
            hopes.map(|lines| card(Mood::Idle, "It has been taken before, and its effects are only expected", lines)),
            self.commitment(Mood::Yes),
            left_out.map(|lines| card(Mood::Yes, "Other ways are shut for now", lines)),
            needs.map(|lines| card(Mood::Yes, "Its needs hold", lines)),
            self.search(Mood::Idle),
        ];
        [reason].into_iter().chain(rest.into_iter().flatten()).collect()
    }

    /// What the later steps and the goal need of it.
    fn purposes(&self, id: Id, position: usize, goal: Id) -> Vec<Sentence> {
        let is_later = |node: Id| self.plan.steps[position + 1..].iter().any(|step| step.operator == node.to_bits());
        let links = self.supplies.links.iter().filter(|link| link.from == id && (link.to == goal || is_later(link.to)));
        let words = |to, clause| format!("It serves {}, which {} needs.", self.clause(to, clause), self.name(to));
        links.map(|link| Sentence::to(link.to, None, words(link.to, link.clause))).collect()
    }

    fn reasons_against(&self, id: Id) -> Vec<Card> {
        let is_own = |step: &PlanStep| step.operator == id.to_bits();
        let place = self.plan.steps.iter().enumerate().skip(self.plan.current).find(|(_, step)| is_own(step));
        let turn = place.map(|(position, _)| {
            let before = position.checked_sub(1).filter(|before| *before >= self.plan.current);
            let after = before.map(|it| format!("after {}", self.step_name(&self.plan.steps[it])));
            card(
                Mood::No,
                format!("It is step {} of the plan, {}", position + 1, after.as_deref().unwrap_or("and is next")),
                [],
            )
        });
        let left_out = self.left_out(id).map(|words| {
            self.asker.offer_whole(Site::new(self.graph.id, self.graph.id, Slot::Cooldown));
            card(Mood::No, format!("It {words}"), [])
        });
        let was_weighed = self.plan.scores.iter().any(|(first, _)| is_own(first));
        let needs = (!was_weighed).then(|| self.unmet_needs(id)).flatten();
        let is_shut = left_out.is_some() || needs.is_some() && self.planner.mode != Mode::Plan;
        let standing = turn.or_else(|| self.commitment(Mood::No)).or_else(|| self.search(Mood::No));
        let standing = standing.or_else(|| (!is_shut).then(|| self.passed_over(id)));
        [left_out, standing, needs].into_iter().flatten().collect()
    }

    fn unmet_needs(&self, id: Id) -> Option<Card> {
        let mut lines = self.if_it_is(id, Slot::Condition, false, true)?;
        let mut lacks: Vec<_> = self.plan.lacking.iter().filter(|lack| lack.node == id.to_bits()).collect();
        lacks.sort_by_key(|lack| lack.clause);
        lacks.dedup_by_key(|lack| lack.clause);
        lines.extend(lacks.into_iter().flat_map(|lack| self.lack(lack)));
        let title = match self.asker.analysis.each(self.graph.id, id) {
            Some(memory) => format!("Its needs do not hold, with {} as it is now", self.name(memory)),
            None => "Its needs do not hold".to_owned(),
        };
        Some(card(Mood::No, title, lines))
    }

    /// Why it is in no plan, when nothing keeps the planner from thinking.
    fn passed_over(&self, id: Id) -> Card {
        if self.planner.mode != Mode::Plan {
            let title = match self.plan.steps.first() {
                _ if self.plan.current > 0 => "It looks ahead again at the next tick".to_owned(),
                Some(chosen) => format!("No line that it begins scores more than that of {}", self.step_name(chosen)),
                None => "It has come to an ending, or has no move to make".to_owned(),
            };
            return card(Mood::No, title, []);
        }
        let served = self.goals_served(id);
        let pursued = self.plan.goal.map(Id::from_bits);
        if self.plan.steps[..self.plan.current].iter().any(|step| step.operator == id.to_bits()) {
            return card(Mood::No, "Its part in the plan is done", []);
        }
        if let Some(goal) = pursued.filter(|goal| served.contains(goal)) {
            let line = Sentence::plain("When that was made, any plan with this step was dearer, or not possible.");
            return Card::new(
                Mood::No,
                Sentence::to(goal, None, format!("The plan for {} does without it", self.name(goal))),
                [line].into_iter().chain(self.dead_ends_before(id)),
            );
        }
        let lines = served.iter().map(|goal| {
            let obstacle = self.obstacles(*goal).into_iter().next().map(|card| card.title.text.to_lowercase());
            let why = obstacle.unwrap_or_else(|| "another goal comes first".to_owned());
            Sentence::to(*goal, None, format!("It serves {}, but {why}.", self.name(*goal)))
        });
        card(
            Mood::No,
            if served.is_empty() { "Its effects serve no goal" } else { "It serves no goal that is pursued" },
            lines,
        )
    }

    /// The operators on the way to this one whose needs do not hold, and are served by nothing.
    fn dead_ends_before(&self, operator: Id) -> Vec<Sentence> {
        let suppliers = |node: Id| self.supplies.links.iter().filter(move |it| it.to == node).map(|it| it.from);
        let (mut reached, mut pending) = (HashSet::default(), vec![operator]);
        while let Some(node) = pending.pop() {
            pending.extend(suppliers(node).filter(|supplier| reached.insert(*supplier)));
        }
        let is_shut = |id: Id| {
            suppliers(id).next().is_none()
                && self.agent.probe(id.to_bits()).is_some_and(|it| it.value.as_flag() == Some(false))
        };
        let shut = self.planner.operators().into_iter().filter(|(it, _)| reached.contains(&it.id) && is_shut(it.id));
        let words =
            |name, needs| format!("{name} would lead to it, but needs {needs}, which no operator brings about.");
        shut.map(|(node, it)| Sentence::to(node.id, None, words(&node.name, it.needs.trim()))).collect()
    }

    /// Itself, or through the needs of other operators. In shown order.
    fn goals_served(&self, operator: Id) -> Vec<Id> {
        let (mut reached, mut pending) = (HashSet::default(), vec![operator]);
        while let Some(from) = pending.pop() {
            let served = self.supplies.links.iter().filter(|link| link.from == from).map(|link| link.to);
            pending.extend(served.filter(|node| reached.insert(*node)));
        }
        // It may leave its option for a condition to read, and no link shows that.
        let option = self.asker.analysis.each(self.graph.id, operator);
        let reads_option = |goal: &Id| {
            let clauses = self.supplies.clauses.get(goal).into_iter().flatten();
            clauses.flat_map(|clause| &clause.reads).any(|read| Some(*read) == option)
        };
        let goals = self.planner.goals().into_iter().map(|(node, _)| node.id);
        goals.filter(|goal| reached.contains(goal) || reads_option(goal)).collect()
    }

    /// The best first. Against an opponent, a line is dropped as soon as it is known to be no better.
    pub(super) fn all_scores(&self) -> Option<Card> {
        let mut scores: Vec<_> = self.plan.scores.iter().collect();
        scores.sort_by(|a, b| b.1.total_cmp(&a.1));
        let lines = scores.into_iter().map(|(step, score)| {
            let is_exact = !self.planner.has_opponent() || self.plan.steps.first() == Some(step);
            let text = format!(
                "{}: {}{}",
                self.step_name(step),
                if is_exact { "" } else { "at most " },
                Words::number(*score)
            );
            Sentence::to(Id::from_bits(step.operator), None, text)
        });
        (!self.plan.scores.is_empty()).then(|| card(Mood::Idle, "The best line of each first step", lines))
    }
}
