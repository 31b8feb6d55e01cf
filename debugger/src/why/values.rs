//! Where values came from, and what became of events and actions.

use wits_model::world::{Offer, Sense};
use wits_model::{Entry, EntryKind, Id, Project, Site};
use wits_runtime::{Op, Thought, Value};
use wits_sandbox::{Detail, Trend, What, Words};

use super::asker::{Asker, Glimpse};
use super::condition::{Reader, compared};
use super::{Answer, Card, Knob, Mood, Sentence};
use crate::{Line, Tick, number_of};

/// The latest of a value's changes that are listed.
const MOST_CHANGES: usize = 8;

/// Whether a happening gives an entry its value.
fn writes(project: &Project, what: &What, entry: Id) -> bool {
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

fn change(asker: &Asker, entry: Id, what: &What, tick: Tick, [name, last]: [&str; 2], when: &str) -> Option<Sentence> {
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

/// What came of an event that was handled in a tick.
fn handling(asker: &Asker, event: Id, tick: Tick, when: &str) -> Sentence {
    let lines = asker.diary.until(tick).iter().filter(|line| line.last >= tick);
    let outcomes = lines.filter_map(|line| match line.what {
        What::Took(arrow) => Some((arrow, format!("{} was taken", asker.name_of(arrow)))),
        What::Detail(Detail::Turned(node, true)) => Some((node, format!("made {} true", asker.name_of(node)))),
        _ => None,
    });
    match { outcomes }.find(|(item, _)| asker.names(*item, event)) {
        Some((item, outcome)) => asker.link(item, tick, format!("It came {when}, and {outcome}.")),
        None => {
            asker.link(event, tick, format!("It came {when}. No arrow took it, but a wait or a happened() heard it."))
        }
    }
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

pub(super) fn answer(asker: &Asker, id: Id) -> Option<Answer> {
    let entry = asker.project().vocabulary.get(id)?;
    let (who, name) = (&asker.name, &entry.name);
    let (question, cards) = match &entry.kind {
        EntryKind::Event { .. } => {
            let is_its =
                |what: &What| matches!(what, What::Dropped(it) | What::Detail(Detail::Handled(it)) if *it == id);
            (format!("What did {who} make of {name}?"), vec![history(asker, id, "It has not come", is_its)])
        }
        EntryKind::Action(_) => {
            let is_its = |what: &What| match what {
                What::Command { op, action, .. } => *action == id && *op != Op::Update,
                What::Done { action, .. } | What::Failed { action, .. } => *action == id,
                _ => false,
            };
            (format!("What came of {name}() for {who}?"), vec![history(asker, id, "It has not been asked for", is_its)])
        }
        EntryKind::Formula(_) => {
            let (probe, now) = (asker.now.agent.probe(id.to_bits())?, &asker.now);
            let (reader, site) = (Reader::new(asker, now, now.end()), Site::formula(id));
            let lines = match probe.value {
                Value::Flag(_) => reader.condition(&probe, site, true),
                _ => reader.value(&probe, site, ""),
            };
            let question = format!("Why is {name} {} for {who}?", asker.words().value(probe.value, None, ""));
            (question, vec![Card::new(Mood::Idle, Sentence::plain(probe.text.trim()), lines)])
        }
        _ => variable(asker, entry)?,
    };
    Some(Answer { question, cards, ..Answer::default() })
}

fn variable(asker: &Asker, entry: &Entry) -> Option<(String, Vec<Card>)> {
    let (now, id) = (&asker.now, entry.id);
    let local = now.view.locals.iter().find(|(local, _)| *local == id.to_bits()).map(|(_, value)| *value);
    let value = local.or_else(|| Some(now.agent.get(now.agent.brain().program().value_by_id(id.to_bits())?)))?;
    if asker.is_unkept(id) {
        let line = Sentence::plain("Its brain never uses it, so the game's agent has no room for it.");
        let card = Card::new(Mood::Idle, Sentence::plain("The game does not keep it"), [line]);
        return Some((format!("What is {} for {}?", entry.name, asker.name), vec![card]));
    }
    let source = match entry.kind {
        _ if now.world.actor(asker.who)?.held(id).is_some() => "It is held by hand",
        EntryKind::Sense(_) if now.world.stage().is_mirror => "It comes from the game",
        EntryKind::Sense(_) if asker.project().is_stand_in(entry) => "It is a stand-in",
        EntryKind::Sense(_) => "It comes from the sandbox",
        EntryKind::Setting(_) => {
            asker.offer(Knob::Setting(id));
            "It is a setting"
        }
        EntryKind::Parameter(_) => "It was given when its graph was started",
        _ => "Its changes, newest first",
    };
    let changes = history(asker, id, "Nothing has changed it", |what| writes(asker.project(), what, id));
    let is_tracked = matches!(entry.kind, EntryKind::Memory(_)) || changes.lines.iter().any(|line| line.link.is_some());
    let card = Card::new(Mood::Idle, Sentence::plain(source), changes.lines.into_iter().filter(|_| is_tracked));
    Some((format!("Why is {} {} for {}?", entry.name, asker.words().value_of(entry, value), asker.name), vec![card]))
}

/// The latest of such happenings, newest first.
fn history(asker: &Asker, entry: Id, if_none: &str, is_meant: impl Fn(&What) -> bool) -> Card {
    let now = asker.now.tick;
    let mut found: Vec<&Line> = asker.diary.until(now).iter().filter(|line| is_meant(&line.what)).collect();
    found.sort_by_key(|line| line.last.min(now));
    let sentence = |line: &&Line| {
        let last = line.last.min(now);
        let when = if line.first == last {
            asker.when(last)
        } else {
            format!("between {} and {}", crate::time(line.first), crate::time(last))
        };
        match line.what {
            What::Detail(Detail::Handled(_)) => handling(asker, entry, last, &when),
            What::Dropped(_) => {
                asker.link(entry, last, format!("It came {when}, and was dropped: nothing that was active wanted it."))
            }
            ref what => (change(asker, entry, what, last, ["It", ""], &when)
                .filter(|_| writes(asker.project(), what, entry)))
            .unwrap_or_else(|| asker.link(entry, last, format!("{}, {when}.", asker.words().happening(what)))),
        }
    };
    let lines =
        found.iter().rev().take(MOST_CHANGES).map(sentence).chain(found.is_empty().then(|| asker.never(if_none)));
    Card::new(Mood::Idle, Sentence::plain("Newest first"), lines)
}
