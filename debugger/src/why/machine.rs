//! Why a state is active, and why an arrow is taken.

use wits_model::machine::{Arrow, Hierarchy, Machine, StateKind, Trigger};
use wits_model::{Graph, Id, Site, Slot};
use wits_runtime::tools::{Thought, Verdict};
use wits_runtime::{Trace, Value};
use wits_sandbox::What;

use super::asker::{Asker, Glimpse, Judgement, span};
use super::condition::Reader;
use super::{Answer, Card, MOST_CARDS, Mood, Sentence, origins};
use crate::Tick;

struct Chart<'a> {
    asker: &'a Asker<'a>,
    graph: Id,
    machine: &'a Machine,
    hierarchy: Hierarchy<'a>,
}

pub(super) fn answer(asker: &Asker, graph: &Graph, machine: &Machine, item: Id) -> Option<Answer> {
    let chart = Chart { asker, graph: graph.id, machine, hierarchy: Hierarchy::of(machine) };
    let (who, name, now) = (&asker.name, asker.name_of(item), &asker.now);
    let (question, is_so, cards) = if let Some(arrow) = machine.arrows.get(item) {
        let is_taken = now.did(Trace::Took(item.to_bits())).is_some();
        let earlier = asker.before(|what| *what == What::Took(item));
        let mut card = chart.arrow(arrow);
        card.lines
            .extend(earlier.map(|tick| Sentence::to(item, tick, format!("It was last taken {}.", asker.when(tick)))));
        (format!("Why does {who} {}take {name}?", if is_taken { "" } else { "not " }), is_taken, vec![card])
    } else if now.is_in(item) {
        let around = [item].into_iter().chain(chart.hierarchy.ancestors(item)).map(Some).chain([None]);
        let ways_out = around.flat_map(|state| chart.hierarchy.arrows(state)).filter(|arrow| chart.leaves(arrow, item));
        // The thresholds of the ways out are for whoever asks about those.
        let (mut cards, knobs) = (vec![chart.entry(item)], asker.knobs.take());
        cards.extend(ways_out.take(MOST_CARDS).map(|arrow| Card { mood: Mood::Idle, ..chart.arrow(arrow) }));
        asker.knobs.replace(knobs);
        cards.splice(1..1, chart.stall(item));
        cards.iter_mut().skip(1).take(1).for_each(|card| card.heading = Some("Why it has not left"));
        (format!("Why is {who} in {name}?"), true, cards)
    } else {
        machine.states.get(item)?;
        (format!("Why is {who} not in {name}?"), false, chart.ways_in(item))
    };
    Some(Answer { question, is_so: Some(is_so), cards, ..Answer::default() })
}

impl Chart<'_> {
    fn is_within(&self, state: Id, container: Id) -> bool {
        state == container || self.hierarchy.is_inside(state, Some(container))
    }

    fn leaves(&self, arrow: &Arrow, state: Id) -> bool {
        arrow.targets.iter().any(|target| !self.hierarchy.is_inside(*target, Some(state)))
    }

    fn is_live(&self, arrow: &Arrow) -> bool {
        arrow.source.map_or(self.asker.now.runs(self.graph), |source| self.asker.now.is_in(source))
    }

    /// Whether going to a target enters this state: on the way, by a start arrow, as a region, or through a history.
    fn leads_to(&self, target: Id, state: Id) -> bool {
        let is_parallel = |id: Id| self.machine.states.get(id).is_some_and(|it| it.kind == StateKind::Parallel);
        let is_history = self.machine.states.get(target).is_some_and(|it| it.kind.is_history());
        if self.is_within(target, state)
            || (is_history && self.hierarchy.is_inside(state, self.hierarchy.parent(target)))
        {
            return true;
        }
        let Some(parent) = self.hierarchy.parent(state) else { return false };
        let starts_here = self.hierarchy.start_targets(Some(parent)).iter().any(|it| self.is_within(*it, state));
        (is_parallel(parent) || (starts_here && !self.hierarchy.is_inside(target, Some(parent))))
            && self.leads_to(target, parent)
    }

    fn ways_in(&self, state: Id) -> Vec<Card> {
        let name = self.asker.name_of(state);
        let enters = |arrow: &&Arrow| {
            !arrow.source.is_some_and(|source| self.is_within(source, state))
                && arrow.targets.iter().any(|it| self.leads_to(*it, state))
        };
        let mut arrows: Vec<&Arrow> = self.machine.arrows.ordered().into_iter().filter(enters).collect();
        arrows.sort_by_key(|arrow| !self.is_live(arrow));
        let mut cards: Vec<Card> = arrows.into_iter().take(MOST_CARDS - 1).map(|arrow| self.arrow(arrow)).collect();
        cards.sort_by_key(|card| card.mood);
        if cards.is_empty() {
            cards.push(Card::new(Mood::No, Sentence::plain(format!("No arrow leads to {name}")), []));
        }
        if let Some((tick, line)) = self.departure(state, None) {
            let title = Sentence::to(state, tick - 1, format!("It was in {name} until {}", crate::time(tick)));
            let place = cards.iter().position(|card| card.mood == Mood::Idle).unwrap_or(cards.len());
            cards.insert(place, Card::new(Mood::Idle, title, line));
        }
        cards
    }

    /// How an active state came to be so.
    fn entry(&self, state: Id) -> Card {
        let (asker, id) = (self.asker, state.to_bits());
        let entries = [
            asker.last(Trace::Entered(id), &What::Entered(state)),
            asker.last(Trace::Resumed(id), &What::Resumed(state)),
        ];
        let Some((then, at)) = entries.into_iter().flatten().max_by_key(|(then, at)| (then.tick, *at)) else {
            return Card::new(
                Mood::Yes,
                Sentence::plain("It has been here for a long time"),
                [asker.never("It has not been entered")],
            );
        };
        let step = then.thoughts[..at].iter().rev().take_while(|it| !matches!(it, Thought::Stepped { .. }));
        let taken = step.filter_map(|it| {
            if let Thought::Did(Trace::Took(arrow)) = it {
                self.machine.arrows.get(Id::from_bits(*arrow))
            } else {
                None
            }
        });
        let Some(arrow) = taken.max_by_key(|arrow| arrow.targets.iter().any(|target| self.leads_to(*target, state)))
        else {
            let title = asker.link(state, then.tick, format!("It started here, {}", asker.when(then.tick)));
            return Card::new(
                Mood::Yes,
                title,
                [Sentence::plain(format!("The start arrow of {} leads to it.", asker.name_of(self.graph)))],
            );
        };
        let mut card = self.taken(arrow, &then, at);
        if let Some(target) =
            arrow.targets.first().filter(|_| !arrow.targets.iter().any(|it| self.is_within(*it, state)))
        {
            card.lines.push(Sentence::plain(format!(
                "{} leads on to {}.",
                asker.name_of(*target),
                asker.name_of(state)
            )));
        }
        card
    }

    fn taken(&self, arrow: &Arrow, then: &Glimpse, before: usize) -> Card {
        let asker = self.asker;
        let title = asker.link(arrow.id, then.tick, format!("{}, {}", asker.name_of(arrow.id), asker.when(then.tick)));
        let source = asker.name_of(arrow.source.unwrap_or(self.graph));
        let mut lines = Vec::from_iter(
            match &arrow.trigger {
                Trigger::When { hold_for, .. } if !hold_for.trim().is_empty() => {
                    Some(format!("Its condition had held for {}.", hold_for.trim()))
                }
                Trigger::When { .. } if arrow.condition.trim().is_empty() => {
                    Some("It has no condition, so it is always open.".to_owned())
                }
                Trigger::When { .. } | Trigger::Chance { .. } => None,
                Trigger::On(events) => {
                    Some(format!("The event {} came.", self.event(then, before).unwrap_or(events.trim().to_owned())))
                }
                Trigger::After { .. } => Some(format!("{source} had lasted long enough: {}.", arrow.label())),
                Trigger::Done => Some(format!("{source} was done.")),
                Trigger::Failed => Some(format!("The activity of {source} had failed.")),
            }
            .map(Sentence::plain),
        );
        lines.extend(self.draw(arrow, then, arrow.id, before));
        lines.extend((arrow.trigger == Trigger::Failed).then(|| self.failure(then.tick)).flatten());
        let opened = then.judgements(arrow.id, before).find(|it| it.verdict == Verdict::Holds);
        lines.extend(opened.map(|it| self.condition(arrow, then, it)).unwrap_or_default());
        Card::new(Mood::Yes, title, lines)
    }

    fn event(&self, then: &Glimpse, before: usize) -> Option<String> {
        then.thoughts[..before].iter().rev().find_map(|thought| match thought {
            Thought::Did(Trace::Handled(event)) => then.agent.brain().program().name_of(*event).map(str::to_owned),
            _ => None,
        })
    }

    /// Of an active state whose activity has failed in this stay.
    fn stall(&self, state: Id) -> Option<Card> {
        let last = |what: What| Some(self.asker.diary.last(self.asker.now.tick, |it| *it == what)?.0);
        let failed = last(What::GaveUp(state)).filter(|failed| Some(*failed) > last(What::Entered(state)))?;
        let title = Sentence::to(state, failed, format!("Its activity failed {}", self.asker.when(failed)));
        Some(Card::new(Mood::No, title, self.failure(failed)))
    }

    /// An action that failed just before a tick.
    fn failure(&self, then: Tick) -> Option<Sentence> {
        let (tick, what) = self.asker.diary.last(then, |what| matches!(what, What::Failed { .. }))?;
        let What::Failed { action, .. } = what else { return None };
        (tick + 1 >= then).then(|| Sentence::to(*action, tick, format!("{}.", self.asker.words().happening(what))))
    }

    fn draw(&self, arrow: &Arrow, then: &Glimpse, chosen: Id, before: usize) -> Vec<Sentence> {
        let (Trigger::Chance { .. }, Some(node)) = (&arrow.trigger, arrow.source) else { return Vec::new() };
        let ways: Vec<Id> = self.hierarchy.arrows(Some(node)).iter().map(|it| it.id).collect();
        self.asker.draw(then, node, &ways, chosen, before)
    }

    fn condition(&self, arrow: &Arrow, then: &Glimpse, judged: Judgement) -> Vec<Sentence> {
        let site = Site::new(self.graph, arrow.id, Slot::Condition);
        judged
            .probe
            .map(|probe| Reader::new(self.asker, then, judged.at).condition(probe, site, true))
            .unwrap_or_default()
    }

    /// The runtime's last word on an arrow in a tick. That its event is not here is the least that it can say.
    fn judgement<'g>(&self, arrow: &Arrow, then: &'g Glimpse) -> Option<Judgement<'g>> {
        let all = || {
            then.judgements(arrow.id, then.end())
                .filter(|it| !matches!(it.verdict, Verdict::Weight(_) | Verdict::Learned(_)))
        };
        all().find(|it| it.verdict != Verdict::NoEvent).or_else(|| all().next())
    }

    fn arrow(&self, arrow: &Arrow) -> Card {
        let (asker, now) = (self.asker, &*self.asker.now);
        if let Some(at) = now.did(Trace::Took(arrow.id.to_bits())) {
            return self.taken(arrow, now, at);
        }
        let title = Sentence::to(arrow.id, None, asker.name_of(arrow.id));
        let judged =
            self.judgement(arrow, now).filter(|it| self.is_live(arrow) || matches!(it.verdict, Verdict::Outranked(_)));
        if let Some(judged) = judged {
            let mood = if judged.verdict == Verdict::Holds { Mood::Yes } else { Mood::No };
            return Card::new(mood, title, self.verdict(arrow, now, judged));
        }
        let source = arrow.source.unwrap_or(self.graph);
        if self.is_live(arrow) {
            let state = if now.agent.outcome().is_some() {
                "The machine has finished."
            } else {
                "It has not been tried at this moment."
            };
            return Card::new(Mood::Idle, title, [Sentence::plain(state)]);
        }
        let mut lines = vec![Sentence::to(source, None, format!("{} is not active.", asker.name_of(source)))];
        lines.extend(self.departure(source, Some(arrow)).map(|(_, lines)| lines).unwrap_or_default());
        lines.extend(self.arrival(arrow).filter(|line| line.link.is_some()));
        Card::new(Mood::Idle, title, lines)
    }

    fn arrival(&self, arrow: &Arrow) -> Option<Sentence> {
        let events = self.asker.events(Site::new(self.graph, arrow.id, Slot::Events))?;
        Some(origins::arrival(self.asker, &events, arrow.id))
    }

    fn verdict(&self, arrow: &Arrow, then: &Glimpse, judged: Judgement) -> Vec<Sentence> {
        let (asker, source) = (self.asker, self.asker.name_of(arrow.source.unwrap_or(self.graph)));
        let link = |item: u64, text: String| asker.link(Id::from_bits(item), then.tick, text);
        let head = match (judged.verdict, &arrow.trigger) {
            (Verdict::Holds, _) => Some("It is open, and is taken next.".to_owned()),
            (Verdict::Fails, Trigger::On(_)) => Some("Its event came, but its condition did not hold.".to_owned()),
            (Verdict::NoEvent, Trigger::On(events)) => Some(format!("It waits for the event {}.", events.trim())),
            (Verdict::Spent, Trigger::When { .. }) => Some("It has had its turn in this tick.".to_owned()),
            (Verdict::Spent, _) => Some(format!("It has been taken already in this stay in {source}.")),
            (Verdict::Cooling { left }, _) => Some(format!("Its cooldown has {} to run.", span(left))),
            (Verdict::Holding { held, needs }, _) => {
                Some(format!("Its condition has held for {}; it needs {}.", span(held), span(needs)))
            }
            (Verdict::Early { age, needs }, Trigger::After { at_most, .. }) => {
                let drawn = if at_most.trim().is_empty() { "" } else { ", which was drawn as it was entered" };
                Some(format!("{source} has lasted {}; it needs {}{drawn}.", span(age), span(needs)))
            }
            (Verdict::Unfinished, Trigger::Done) => Some(format!("{source} is not done.")),
            (Verdict::Unfinished, _) => Some(format!("The activity of {source} has not failed.")),
            _ => None,
        };
        let mut lines = Vec::from_iter(head.map(Sentence::plain));
        match judged.verdict {
            Verdict::NoEvent => lines.extend(self.arrival(arrow)),
            Verdict::Committed(node) => {
                lines.push(link(
                    node,
                    format!(
                        "It is open, but has to wait: {} is committed. An interrupt would not wait.",
                        asker.name_of(node)
                    ),
                ));
            }
            Verdict::Outranked(rival) => match self.draw(arrow, then, Id::from_bits(rival), then.end()) {
                drawn if drawn.is_empty() => lines.push(link(rival, self.outranked(arrow, Id::from_bits(rival)))),
                drawn => lines.extend(drawn),
            },
            _ => {}
        }
        // With something else in the way, a condition matters only if it would stand in the way too.
        let is_moot = judged.probe.is_some_and(|it| it.value == Value::Flag(true))
            && !matches!(judged.verdict, Verdict::Holds | Verdict::Holding { .. });
        lines.extend(if is_moot { Vec::new() } else { self.condition(arrow, then, judged) });
        lines
    }

    fn outranked(&self, arrow: &Arrow, rival: Id) -> String {
        let reason = match self.machine.arrows.get(rival) {
            Some(it) if it.interrupt && !arrow.interrupt => "it is an interrupt",
            Some(it) if it.source == arrow.source => "it is earlier in the order",
            Some(it) if it.source.is_some_and(|it| self.hierarchy.is_inside(it, arrow.source)) => {
                "inner states are asked first"
            }
            Some(_) => "both would leave the same state",
            None => "it is in another graph that was asked first",
        };
        format!("It was open, but {} came first: {reason}.", self.asker.name_of(rival))
    }

    /// When a state was last left and by what; and if one of its arrows lost to that, how.
    fn departure(&self, state: Id, loser: Option<&Arrow>) -> Option<(Tick, Vec<Sentence>)> {
        let (asker, id) = (self.asker, state.to_bits());
        let exits = [
            asker.last(Trace::Exited(id), &What::Left(state)),
            asker.last(Trace::Suspended(id), &What::Suspended(state)),
        ];
        let (then, at) = exits.into_iter().flatten().max_by_key(|(then, at)| (then.tick, *at))?;
        let step = then.thoughts[at..].iter().take_while(|it| !matches!(it, Thought::Stepped { .. }));
        let mut taken =
            step.filter_map(
                |it| if let Thought::Did(Trace::Took(arrow)) = it { Some(Id::from_bits(*arrow)) } else { None },
            );
        let when = asker.when(then.tick);
        let mut lines = vec![match taken.next() {
            Some(arrow) => {
                let label = self.machine.arrows.get(arrow).map(|it| format!(": {}", it.label())).unwrap_or_default();
                asker.link(arrow, then.tick, format!("It was left {when} by {}{label}.", asker.name_of(arrow)))
            }
            None => asker.link(state, then.tick, format!("It was left {when}, as its graph stopped.")),
        }];
        let lost = loser.and_then(|arrow| Some((arrow, self.judgement(arrow, &then)?)));
        if let Some((arrow, judged)) = lost.filter(|(_, it)| matches!(it.verdict, Verdict::Outranked(_))) {
            lines.extend(self.verdict(arrow, &then, judged));
        }
        Some((then.tick, lines))
    }
}
