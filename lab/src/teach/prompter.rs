//! When to stop the world and ask the designer, so that teaching takes no quick hands.

use wits_model::testing::{Act, Call, Datum, Manner, Move, Seen};
use wits_model::{Id, Project, Variable};

/// A number with a range is in one of this many equal parts of it.
const PARTS: f32 = 4.0;
/// Any other is under one of these, or over them all.
const BOUNDS: [f32; 4] = [2.0, 4.0, 8.0, 16.0];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Asking {
    /// In a situation that has been answered, that answer is given again.
    #[default]
    NewSituations,
    /// Whenever the situation changes, or the action ends.
    EveryChange,
    Never,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prompter {
    pub asking: Asking,
    /// The senses that make no situation new.
    pub ignored: Vec<Id>,
}

/// What an agent senses, with each number taken roughly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation(Vec<(Id, u64)>);

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    GoOn,
    Ask,
    /// With none it waits.
    Repeat(Option<Call>),
}

impl Prompter {
    pub fn situation(&self, project: &Project, seen: &[Seen]) -> Situation {
        let rough = |Seen { sense, value }: &Seen| {
            let part = match (value, project.vocabulary.get(*sense)?.kind.variable()?) {
                (Datum::Flag(flag), _) => u64::from(*flag),
                (Datum::Option(option), _) => option.to_bits(),
                (Datum::Number(number), Variable::Number { range: Some(range), .. }) => {
                    ((number - range.min) / (range.max - range.min) * PARTS).min(PARTS - 1.0) as u64
                }
                (Datum::Number(number), _) => BOUNDS.partition_point(|bound| bound <= number) as u64,
                (Datum::Point { .. } | Datum::Entity(_), _) => return None,
            };
            Some((*sense, part))
        };
        let mut parts: Vec<_> = seen.iter().filter(|it| !self.ignored.contains(&it.sense)).filter_map(rough).collect();
        parts.sort_unstable();
        Situation(parts)
    }

    /// What to do after a tick, given the moves so far. `before` is none for an agent that has just been taken over.
    pub fn cue(
        &self,
        project: &Project,
        (agent, moves): (Id, &[Move]),
        (before, now): (Option<&Situation>, &Situation),
        has_ended: bool,
    ) -> Cue {
        let has_changed = before != Some(now);
        let answer = |it: &Move| match &it.act {
            Act::Choose { agent: who, pick } if *who == agent && pick.manner != Manner::Repeated => {
                (self.situation(project, &pick.seen) == *now).then(|| pick.call.clone())
            }
            _ => None,
        };
        match self.asking {
            Asking::NewSituations if has_changed => moves.iter().rev().find_map(answer).map_or(Cue::Ask, Cue::Repeat),
            Asking::EveryChange if has_changed || has_ended => Cue::Ask,
            _ => Cue::GoOn,
        }
    }
}
