//! Following one expectation through a run, and saying what happened if it is not met.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Instant;

use wits_model::scene::Tag;
use wits_model::testing::{Demand, Expectation, Sign, Venue};
use wits_model::{Analysis, Id, Project};
use wits_sandbox::{Happening, Words, World};

use super::Failure;
use crate::lookout::Lookout;
use crate::recording::survey::Survey;
use crate::watchdog::Flag;
use crate::why::{self, Mood};
use crate::{Recording, Tick, number_of, tick_at, time};

pub struct Judge<'a> {
    project: &'a Project,
    venue: Venue,
    expectation: &'a Expectation,
    lookouts: Vec<Lookout>,
    /// How many of the signs each agent has shown, and when it showed the last.
    progress: BTreeMap<Id, (usize, Tick)>,
    /// The first to show them all; or for "always", the first to stop.
    found: Option<(Tick, Id)>,
    /// Whether "always" has had anyone to be about.
    has_applied: bool,
}

impl<'a> Judge<'a> {
    pub fn new(project: &'a Project, venue: Venue, expectation: &'a Expectation) -> Self {
        let lookouts = expectation.demand.signs().iter().map(|sign| Lookout::new(project, sign)).collect();
        Self { project, venue, expectation, lookouts, progress: BTreeMap::new(), found: None, has_applied: false }
    }

    pub fn watch(&mut self, world: &World, flags: &[Flag], happenings: &[Happening]) {
        let (who, tick) = (self.expectation.who, world.stage().tick as Tick);
        let Some(first) = self.lookouts.first().filter(|_| self.found.is_none()) else { return };
        let own = happenings.iter().filter(|it| Lookout::is_about(who, it.who));
        if let Demand::Always(_) = self.expectation.demand {
            for agent in first.candidates(world, who) {
                // One who is named, and is gone, is no longer anything.
                let holds = first.holds(world, flags, agent).or(who.map(|_| false));
                self.has_applied |= holds.is_some();
                if holds == Some(false) && !own.clone().any(|it| it.who == agent && first.begins_with(&it.what)) {
                    return self.found = Some((tick, agent));
                }
            }
            return;
        }
        own.for_each(|it| self.step(it.who, tick, |lookout| lookout.begins_with(&it.what)));
        let agents = match &self.lookouts[..] {
            all if all.iter().all(Lookout::is_announced) => Vec::new(),
            all if all.iter().all(|it| matches!(it.sign, Sign::Count { .. })) => all[0].candidates(world, who),
            _ => Lookout::agents(world, who),
        };
        for agent in agents {
            self.step(agent, tick, |it| !it.is_announced() && it.holds(world, flags, agent) == Some(true));
        }
    }

    /// Moves an agent on by one sign, if it shows its next.
    fn step(&mut self, agent: Id, tick: Tick, shows: impl Fn(&Lookout) -> bool) {
        let shown = self.progress.get(&agent).map_or(0, |(shown, _)| *shown);
        if self.lookouts.get(shown).is_some_and(shows) {
            self.progress.insert(agent, (shown + 1, tick));
            self.found = self.found.or((shown + 1 == self.lookouts.len()).then_some((tick, agent)));
        }
    }

    fn is_met(&self) -> bool {
        !self.expectation.is_dangling(self.project, self.venue)
            && match (&self.expectation.demand, self.found) {
                (Demand::Always(_), found) => found.is_none() && self.has_applied,
                (Demand::Never(_), found) => found.is_none(),
                (Demand::InOrder(_), found) => found.is_some(),
                (Demand::Reaches { within, .. }, found) => found.is_some_and(|it| it.0 <= tick_at((*within).into())),
            }
    }

    /// If it was not met in a run that has ended at this tick: when to look, and at whom.
    pub fn breach(&self, end: Tick) -> Option<(Tick, Option<Id>)> {
        let tick = match self.expectation.demand {
            Demand::Reaches { within, .. } => tick_at(within.into()).clamp(1, end.max(1)),
            _ => self.found.map_or(end, |(tick, _)| tick),
        };
        (!self.is_met()).then(|| (tick, self.found.map(|(_, agent)| agent).or(self.expectation.who)))
    }

    pub(super) fn failure(self, nth: usize, run: &Recording, analysis: &Analysis) -> Option<Failure> {
        if self.is_met() {
            return None;
        }
        let (project, Expectation { who, demand }) = (self.project, self.expectation);
        let furthest = self.progress.iter().max_by_key(|(_, (shown, _))| *shown).map(|(agent, it)| (*agent, *it));
        let (shown, someone) = (furthest.map_or(0, |(_, (shown, _))| shown), who.or(furthest.map(|(agent, _)| agent)));
        let (tick, agent, sign, lead) = match (demand, self.found) {
            _ if self.expectation.is_dangling(project, self.venue) => {
                (0, None, None, "It names something that has been deleted.".to_owned())
            }
            (Demand::InOrder(signs), _) if signs.is_empty() => (0, None, None, "It lists nothing.".to_owned()),
            (Demand::Always(_) | Demand::Never(_), None) => {
                (0, None, None, "Nobody in the scene has such a thing.".to_owned())
            }
            (Demand::Reaches { sign, within }, found) => {
                let lead = match found {
                    Some((tick, _)) => format!("It came too late, at {}.", time(tick)),
                    None => "It did not happen.".to_owned(),
                };
                (tick_at((*within).into()).max(1), someone, Some(sign), lead)
            }
            (Demand::Always(sign), Some((tick, agent))) => {
                (tick, Some(agent), Some(sign), "It stopped being so.".to_owned())
            }
            (Demand::Never(sign), Some((tick, agent))) => (tick, Some(agent), Some(sign), "It did happen.".to_owned()),
            (Demand::InOrder(signs), _) => {
                let next = signs[shown].clause(project, "");
                let lead = match furthest {
                    Some((_, (_, tick))) => format!(
                        "It got as far as “{}” at {}, and never to “{next}”.",
                        signs[shown - 1].clause(project, ""),
                        time(tick)
                    ),
                    None => format!("It never got to “{next}”."),
                };
                (run.length(), someone, Some(&signs[shown]), lead)
            }
        };
        let agent = agent.or_else(|| sign.and_then(|sign| likeliest(project, run, tick, sign)));
        let item = sign.and_then(Sign::subject);
        let is_missed = matches!(demand, Demand::Reaches { .. } | Demand::InOrder(_));
        let since = furthest.filter(|_| shown < self.lookouts.len()).map_or(0, |(_, (_, tick))| tick);
        let nearest = agent
            .zip(item)
            .filter(|_| is_missed)
            .and_then(|(agent, item)| nearest_miss(run, analysis, agent, item, since..tick));
        let (tick, aside) = nearest.map_or((tick, ""), |tick| (tick, ", when it came nearest,"));
        let answer = agent.zip(item).and_then(|(agent, item)| why::ask(run, analysis, &[], agent, (tick, None), item));
        let cause = answer
            .filter(|it| it.is_so.is_some())
            .and_then(|it| it.cards.into_iter().min_by_key(|card| card.mood == Mood::Idle));
        let because = cause.map(|card| [card.title].into_iter().chain(card.lines).map(|line| line.text).collect());
        let happened = format!(
            "{lead} {}",
            sign.map(|sign| situation(project, run, (tick, aside), agent, sign)).unwrap_or_default()
        );
        Some(Failure {
            expectation: Some(nth),
            expected: self.expectation.sentence(project, self.venue),
            happened: happened.trim_end().to_owned(),
            because: because.unwrap_or_default(),
            tick,
            who: agent,
            item,
        })
    }
}

/// Where a threshold is what stands in the way of an item, the tick at which its value came nearest to it.
fn nearest_miss(run: &Recording, analysis: &Analysis, who: Id, item: Id, during: Range<Tick>) -> Option<Tick> {
    let ask = |tick: Tick| why::ask(run, analysis, &[], who, (tick, None), item);
    let answer = ask(during.end)?;
    // By now it may have left the state that the threshold leads out of.
    let earlier =
        || ask(answer.cards.first()?.lines.iter().find_map(|line| line.link?.tick)?.checked_sub(1)?)?.shortfall;
    let (of, wants_more) = answer.shortfall.or_else(earlier)?;
    let mut survey = Survey::default();
    survey.want(Some(who), &[of]);
    while !survey.fill_in(run, Instant::now()) {}
    let tick = survey.series[0].extreme(during, wants_more)?.0;
    Some(tick).filter(|tick| ask(*tick).is_some_and(|it| it.shortfall == Some((of, wants_more))))
}

/// The first agent that a sign could be about.
fn likeliest(project: &Project, run: &Recording, tick: Tick, sign: &Sign) -> Option<Id> {
    let (world, lookout) = (run.world_at(tick), Lookout::new(project, sign));
    let mut agents = Lookout::agents(&world, None);
    agents.sort_by_key(|agent| world.stage().body(*agent).map(|body| (body.is_spawned, body.card.order)));
    agents.into_iter().find(|agent| lookout.holds(&world, &[], *agent).is_some())
}

/// Such as "At 14.00 s Guard 1 was in Search, and suspicion was 0.4."
fn situation(
    project: &Project,
    run: &Recording,
    (tick, aside): (Tick, &str),
    agent: Option<Id>,
    sign: &Sign,
) -> String {
    let (world, at) = (run.world_at(tick), time(tick) + aside);
    if let Sign::Count { tag, .. } = sign {
        return format!("At {at} the count was {}.", world.stage().population(Tag::of(tag)));
    }
    let Some(agent) = agent else { return String::new() };
    let name = Words { project, stage: world.stage() }.thing(agent);
    let leaves: Vec<String> =
        world.actor(agent).iter().flat_map(|it| it.leaves()).map(|leaf| project.name_of(leaf)).collect();
    let number = |of: &Id| number_of(&world, agent, *of);
    let detail = match sign {
        Sign::Value { of, .. } => number(of).map(|it| format!("had {} at {}", project.name_of(*of), Words::number(it))),
        Sign::Choice { of, .. } => number(of)
            .and_then(|it| project.options_of(*of).get(it as usize))
            .map(|it| format!("had {} at {}", project.name_of(*of), it.name)),
        Sign::Trouble => {
            let flag = run.flags().iter().find(|flag| flag.who == agent && flag.noticed == tick);
            return flag.map(|flag| format!("At {at} {name} {}.", flag.trouble.predicate(project))).unwrap_or_default();
        }
        _ => None,
    };
    let doing = match world.stage().body(agent) {
        None => Some("was gone".to_owned()),
        Some(_) => (!leaves.is_empty()).then(|| format!("was in {}", leaves.join(" and "))),
    };
    let facts: Vec<String> = doing.into_iter().chain(detail).collect();
    if facts.is_empty() {
        format!("It was {name}, at {at}.")
    } else {
        format!("At {at} {name} {}.", facts.join(", and "))
    }
}
