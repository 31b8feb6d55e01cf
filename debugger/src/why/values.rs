//! Why a value is what it is, and what became of events and actions.

use wits_model::{Entry, EntryKind, Id, Site};
use wits_runtime::{Op, Value};
use wits_sandbox::{Detail, What};

use super::asker::Asker;
use super::condition::Reader;
use super::origins::{change, writes};
use super::{Answer, Card, Knob, Mood, Sentence};
use crate::{Line, Tick};

/// The latest of a value's changes that are listed.
const MOST_CHANGES: usize = 8;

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
