//! Where a value came from, and when an event last did.

use wits_model::world::{Offer, Sense};
use wits_model::{Id, Project};
use wits_runtime::tools::Thought;
use wits_sandbox::{Detail, Trend, What, Words};

use super::asker::{Asker, Glimpse};
use super::{Sentence, compared};
use crate::{Tick, number_of};

/// Whether a happening gives an entry its value.
pub(super) fn writes(project: &Project, what: &What, entry: Id) -> bool {
    let lands = |by: &Id| project.vocabulary.get(*by).is_some_and(|it| it.kind.landings().contains(&entry));
    match what {
        What::Detail(Detail::Wrote { memory: it, .. } | Detail::Sensed(it, _) | Detail::Moved(it, _))
        | What::Given { entry: it, .. } => *it == entry,
        What::Done { action, values } => !values.is_empty() && lands(action),
        What::Told(event) => lands(event),
        _ => false,
    }
}

fn last_write(then: &Glimpse, before: usize, entry: Id) -> Option<What> {
    then.thoughts[..before].iter().rev().find_map(|thought| {
        let Thought::Did(trace) = thought else { return None };
        let detail = Detail::of(*trace, then.agent.brain().program());
        detail.filter(|it| matches!(it, Detail::Wrote { memory, .. } if *memory == entry)).map(What::Detail)
    })
}

/// What last changed a value, before a place in a tick.
pub(super) fn origin(asker: &Asker, then: &Glimpse, before: usize, entry: Id) -> Option<Sentence> {
    let name = asker.name_of(entry);
    if then.world.actor(asker.who)?.held(entry).is_some() {
        return Some(Sentence::plain(format!("{name} is held by hand.")));
    }
    let is_write = |what: &What| writes(asker.project(), what, entry);
    // The world has its say before the brain's tick, but for reports, which come after.
    let comes_first =
        |what: &What| is_write(what) && !matches!(what, What::Done { .. } | What::Detail(Detail::Wrote { .. }));
    let in_this_tick =
        || asker.diary.last(then.tick, comes_first).filter(|(tick, _)| *tick == then.tick).map(|it| it.1.clone());
    let (tick, what) = match last_write(then, before, entry).or_else(in_this_tick) {
        Some(what) => (then.tick, what),
        None => {
            let (tick, what) = asker.diary.last(then.tick.checked_sub(1)?, is_write)?;
            // The diary does not keep the order within a tick.
            let has_rival =
                asker.diary.until(tick).iter().filter(|it| it.last >= tick && is_write(&it.what)).count() > 1;
            let exact = (has_rival && !matches!(what, What::Done { .. })).then(|| asker.glimpse(tick)).flatten();
            (tick, exact.and_then(|it| last_write(&it, it.end(), entry)).unwrap_or(what.clone()))
        }
    };
    change(asker, entry, &what, tick, [&name, "last "], &asker.when(tick))
}

pub(super) fn change(
    asker: &Asker,
    entry: Id,
    what: &What,
    tick: Tick,
    [name, last]: [&str; 2],
    when: &str,
) -> Option<Sentence> {
    let (item, rest) = match *what {
        What::Detail(Detail::Wrote { by, trend, .. }) => {
            let verb = match trend {
                Trend::Raised => "raised",
                Trend::Lowered => "lowered",
                Trend::Changed => "changed",
            };
            (by, format!("{verb} {when} by {}", asker.author(by)))
        }
        What::Detail(Detail::Sensed(_, is)) => {
            return Some(asker.link(entry, tick, format!("{name} became {} {when}.", if is { "yes" } else { "no" })));
        }
        What::Detail(Detail::Moved(_, trend)) => {
            let verb = if trend == Trend::Raised { "rose" } else { "fell" };
            let amounts = when.starts_with("between").then(String::new).or_else(|| movement(asker, entry, tick));
            return Some(asker.link(
                entry,
                tick,
                format!("{name} {last}{verb} {when}{}.", amounts.unwrap_or_default()),
            ));
        }
        What::Given { .. } => (entry, format!("set {when} by the scene or a director")),
        What::Done { action, .. } => (action, format!("set {when} by the report of {}", asker.name_of(action))),
        What::Told(event) => (event, format!("set {when} by the event {}", asker.name_of(event))),
        _ => return None,
    };
    Some(asker.link(item, tick, format!("{name} was {last}{rest}.")))
}

/// Such as ", from 60 to 48, after a hit by Red 2".
fn movement(asker: &Asker, sense: Id, tick: Tick) -> Option<String> {
    let (before, after) = (asker.glimpse(tick.checked_sub(1)?)?, asker.glimpse(tick)?);
    let [was, is] = [&before, &after].map(|it| number_of(&it.world, asker.who, sense));
    let [was, is, _] = compared(was?, is?, true);
    let (stage, is_health) = (
        before.world.stage(),
        asker.project().offer(asker.project().vocabulary.get(sense)?) == Some(Offer::Sense(Sense::Health)),
    );
    let hit = stage.body(asker.who)?.hit.filter(|hit| is_health && hit.tick == stage.tick);
    let attacker = hit.and_then(|hit| stage.shots.iter().find(|shot| shot.tick == hit.tick && shot.from == hit.at));
    let by = attacker.map(|shot| format!(", after a hit by {}", Words { stage, ..asker.words() }.thing(shot.by)));
    Some(format!(", from {was} to {is}{}", by.unwrap_or_default()))
}

/// When one of these events last came, and whether anything wanted it. The link asks about `item` at that moment.
pub(super) fn arrival(asker: &Asker, events: &[Id], item: Id) -> Sentence {
    let event_of = |what: &What| match what {
        What::Dropped(event) | What::Detail(Detail::Handled(event)) => Some(*event).filter(|it| events.contains(it)),
        _ => None,
    };
    let last = asker.diary.last(asker.now.tick, |what| event_of(what).is_some());
    let Some((tick, what, event)) = last.and_then(|(tick, what)| Some((tick, what, event_of(what)?))) else {
        return asker.never(if events.len() == 1 { "It has not come" } else { "None of them has come" });
    };
    let fate = if let What::Dropped(_) = what { ", and was dropped: nothing that was active wanted it" } else { "" };
    asker.link(item, tick, format!("{} last came {}{fate}.", asker.name_of(event), asker.when(tick)))
}
