//! Playing a run again, to see what one agent sensed and did.

use foldhash::HashMap;
use wits_debugger::{Replay, Tick, time};
use wits_model::testing::{Act, Call, Manner, Pick};
use wits_model::{Id, Project, capitalised, unused_name};
use wits_sandbox::What;

use super::arguments::Starts;
use super::senses::{Column, datum};
use super::spells::Follower;
use super::{Answer, Frame, Lesson, Picked, SLOWEST, Spell, Stretch};

/// A stretch, before its calls are known.
enum Part {
    Brain(Vec<Spell<Vec<usize>>>),
    Hand(Session),
}

#[derive(Default)]
struct Session {
    picks: Vec<(Tick, Pick)>,
    /// When the chosen action was done or failed.
    ends: Vec<Tick>,
}

impl Lesson {
    /// It is put in terms of `project`, which may be a later version than the run's.
    pub fn of(mut replay: Replay, project: &Project, agent: Id) -> Self {
        let columns = Column::all(project);
        let (mut starts, mut follower) = (Starts::new(project), Follower::default());
        let (mut frames, mut parts, mut session) = (Vec::<Frame>::new(), Vec::new(), None::<Session>);
        let (mut name, mut moves_read, mut last) = (None, 0, 0);
        loop {
            let now = replay.tick();
            for it in replay.moves()[moves_read..].iter().take_while(|it| it.tick <= now) {
                moves_read += 1;
                match (&it.act, &mut session) {
                    (Act::Seize { agent: who }, None) if *who == agent && replay.world().actor(agent).is_some() => {
                        parts.push((Part::Brain(follower.take_spells()), now + 1));
                        session = Some(Session::default());
                    }
                    (Act::Choose { agent: who, pick }, Some(session)) if *who == agent => {
                        // The designer has thought again.
                        session.picks.pop_if(|(tick, _)| *tick == now);
                        session.picks.push((now, pick.clone()));
                    }
                    (Act::GiveBack { agent: who }, Some(_)) if *who == agent => {
                        parts.extend(session.take().map(|session| (Part::Hand(session), now + 1)));
                    }
                    _ => {}
                }
            }
            let Some(happenings) = replay.step() else { break };
            let (tick, world) = (replay.tick(), replay.world());
            name = name.or_else(|| world.stage().body(agent).map(|body| body.card.name.clone()));
            let Some(actor) = world.actor(agent).filter(|actor| actor.brain().is_some()) else { continue };
            let cells: Box<[f32]> = columns.iter().map(|it| it.cell(datum(actor, it.entry).as_ref())).collect();
            if frames.last().is_none_or(|frame| frame.cells != cells) {
                frames.push(Frame { tick, cells });
            }
            last = tick;
            let mut whats: Vec<&What> = happenings.iter().filter(|it| it.who == agent).map(|it| &it.what).collect();
            match &mut session {
                Some(session) => {
                    let has_ended = whats.iter().any(|what| matches!(what, What::Done { .. } | What::Failed { .. }));
                    session.ends.extend(has_ended.then_some(tick));
                }
                None => {
                    // What is cancelled on giving it back is the designer's action, and not the brain's.
                    let handed = whats.iter().rposition(|what| matches!(what, What::Handled(_)));
                    whats.drain(..handed.map_or(0, |place| place + 1));
                    follower.follow(tick, &whats, actor, &mut starts);
                }
            }
        }
        parts.push((session.map_or_else(|| Part::Brain(follower.take_spells()), Part::Hand), last + 1));

        let name = name.unwrap_or_else(|| "The agent".to_owned());
        let (senses, answers, stretches, remarks) = Default::default();
        let mut lesson = Self { agent, name, senses, frames, answers, stretches, remarks };
        let (calls, mut answers) = (starts.calls(&mut lesson.remarks), Answers::new(project));
        for (part, until) in parts {
            let stretch = match part {
                Part::Brain(spells) => {
                    let answered = |Spell { doing, from, until, ended }: Spell<Vec<usize>>| {
                        let doing = answers.place(doing.iter().map(|start| &calls[*start]))?;
                        Some(Spell { doing, from, until, ended })
                    };
                    Stretch { spells: spells.into_iter().filter_map(answered).collect(), picks: None, until }
                }
                Part::Hand(session) => lesson.played(&session, until.min(last + 1), &columns, &mut answers),
            };
            lesson.stretches.push(stretch);
        }
        let picks = || lesson.stretches.iter().filter_map(|stretch| stretch.picks.as_ref()).flatten();
        let strayed = picks().find(|pick| !pick.is_faithful).map(|pick| time(pick.tick));
        lesson.remarks.extend(strayed.map(|when| {
            format!(
                "An edit has made the run go another way by {when}. Your choices there count with what you saw then, \
                 and what came between them is left out."
            )
        }));
        lesson.remarks.extend(
            answers.has_lost.then(|| {
                "Some actions have since been deleted, or take other arguments. They are left out.".to_owned()
            }),
        );
        lesson.answers = answers.named();
        lesson.senses = columns.into_iter().map(|column| (column.entry, column.sense)).collect();
        lesson
    }

    fn played(&self, session: &Session, until: Tick, columns: &[Column], answers: &mut Answers) -> Stretch {
        let picked = |(tick, pick): &(Tick, Pick)| {
            let seen = |column: &Column| pick.seen.iter().find(|it| it.sense == column.entry).map(|it| &it.value);
            let now = self.frames(*tick, tick + 1).first().map(|frame| &frame.cells);
            // A sense that has been added since was not seen, and has its value from the run.
            let cell = |(place, column): (usize, &Column)| match (seen(column), now) {
                (None, Some(now)) => now[place],
                (seen, _) => column.cell(seen),
            };
            let cells: Box<[f32]> = columns.iter().enumerate().map(cell).collect();
            let is_faithful = now.is_none_or(|now| *now == cells);
            Picked { tick: *tick, answer: answers.place(pick.call.iter()), manner: pick.manner, cells, is_faithful }
        };
        // The agent may have left the scene.
        let picks: Vec<Picked> = session.picks.iter().filter(|(tick, _)| *tick < until).map(picked).collect();
        Stretch { spells: spells(&picks, &session.ends, until), picks: Some(picks), until }
    }
}

/// An action that ends begins again, which is another spell. To choose what is running changes nothing.
fn spells(picks: &[Picked], ends: &[Tick], until: Tick) -> Vec<Spell<u32>> {
    let mut changes: Vec<&Picked> = picks.iter().collect();
    changes.dedup_by_key(|pick| pick.answer);
    let mut spells = Vec::new();
    for (place, pick) in changes.iter().enumerate() {
        let (Some(doing), next) = (pick.answer, changes.get(place + 1)) else { continue };
        let (mut from, until) = (pick.tick, next.map_or(until, |next| next.tick));
        for end in ends[ends.partition_point(|end| *end <= pick.tick)..].iter().take_while(|end| **end <= until) {
            spells.push(Spell { doing, from, until: *end, ended: Some(*end) });
            from = *end;
        }
        // It began again only because the designer had yet to answer its end.
        let slack = if next.is_some_and(|next| next.manner == Manner::Playing) { SLOWEST } else { 1 };
        spells.extend((from == pick.tick || until - from >= slack).then_some(Spell {
            doing,
            from,
            until,
            ended: None,
        }));
    }
    spells
}

/// The different things that were done.
struct Answers<'a> {
    project: &'a Project,
    places: HashMap<String, u32>,
    /// Each with the name that tells it from others of the same actions.
    all: Vec<(Answer, String)>,
    has_lost: bool,
}

impl<'a> Answers<'a> {
    fn new(project: &'a Project) -> Self {
        Self { project, places: HashMap::default(), all: Vec::new(), has_lost: false }
    }

    /// Of these calls side by side. None if one no longer fits the project.
    fn place<'b>(&mut self, calls: impl Iterator<Item = &'b Call> + Clone) -> Option<u32> {
        let lines: Option<Vec<String>> = calls.clone().map(|call| call.code(self.project)).collect();
        self.has_lost |= lines.is_none();
        let lines = lines?;
        let code = match lines.split_last() {
            Some((last, held)) => held.iter().map(|line| format!("hold {line}\n")).collect::<String>() + last,
            None => "wait forever".to_owned(),
        };
        Some(*self.places.entry(code.clone()).or_insert_with(|| {
            let names = [false, true].map(|in_full| {
                let names: Vec<String> = calls.clone().map(|call| title(self.project, call, in_full)).collect();
                if names.is_empty() { WAIT.to_owned() } else { names.join(" and ") }
            });
            let [name, in_full] = names;
            self.all.push((Answer { name, code, is_waiting: lines.is_empty() }, in_full));
            self.all.len() as u32 - 1
        }))
    }

    fn named(self) -> Vec<Answer> {
        let mut answers: Vec<Answer> = Vec::new();
        for (answer, in_full) in &self.all {
            let is_shared = self.all.iter().filter(|(other, _)| other.name == answer.name).count() > 1;
            let wanted = if is_shared { in_full } else { &answer.name };
            let name = unused_name(wanted, |name| answers.iter().any(|it| it.name == name));
            answers.push(Answer { name, ..answer.clone() });
        }
        answers
    }
}

pub(super) const WAIT: &str = "Wait";

/// Such as "Move to", or in full "Move to home".
pub(super) fn title(project: &Project, call: &Call, in_full: bool) -> String {
    let fields = project.vocabulary.get(call.action).map_or(&[][..], |entry| entry.kind.fields());
    let arguments = call.arguments.iter().zip(fields).filter_map(|(it, field)| it.code(project, field.ty));
    let words: Vec<String> = [project.name_of(call.action)].into_iter().chain(arguments.filter(|_| in_full)).collect();
    capitalised(words.join(" ").replace('_', " ").replace('`', "").trim())
}
