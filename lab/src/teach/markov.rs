//! A lesson as a Markov machine: what followed what, how often, and after how long.

use std::collections::BTreeMap;
use std::sync::Arc;

use wits_debugger::{Tick, seconds};
use wits_model::machine::{Arrow, Machine, State, StateKind, Trigger};
use wits_model::{Activity, Body, Brain, Edit, Graph, GraphKind, Id, Order, Project, unused_name};

use super::spells::LAG;
use super::{Lesson, Teacher, Unteachable};
use crate::Addition;
use crate::words::counted;

#[derive(Clone, Debug, PartialEq)]
pub struct Habits {
    agent: String,
    /// In the order that they were first done.
    pub habits: Vec<Habit>,
    pub remarks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub name: String,
    pub activity: String,
    pub times: usize,
    pub stay: Stay,
    /// What came next, by its place among the habits, and how often. The commonest is first.
    pub next: Vec<(usize, u32)>,
}

/// How a state is left. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stay {
    UntilItEnds,
    /// After a time drawn from this range, or sooner if it `may_end`.
    For {
        least: f64,
        most: f64,
        may_end: bool,
    },
}

#[derive(Default)]
struct Tally {
    /// The lengths of the spells that the action's end brought to a close, of those cut short, and of those that the
    /// run did not see the end of.
    ended: Vec<Tick>,
    cut: Vec<Tick>,
    open: Vec<Tick>,
    next: BTreeMap<usize, u32>,
}

impl Lesson {
    pub fn habits(&self, teacher: Teacher) -> Result<Habits, Unteachable> {
        let (mut answers, mut tallies) = (Vec::<u32>::new(), Vec::<Tally>::new());
        let mut before: Option<usize> = None;
        for stretch in self.stretches_of(teacher)? {
            for (position, spell) in stretch.spells.iter().enumerate() {
                let known = answers.iter().position(|it| *it == spell.doing);
                let place = known.unwrap_or_else(|| {
                    answers.push(spell.doing);
                    tallies.push(Tally::default());
                    answers.len() - 1
                });
                // A break in the teaching is no step from one to the other, unless nothing else would lead there.
                if let Some(before) = before.replace(place).filter(|_| position > 0 || known.is_none()) {
                    *tallies[before].next.entry(place).or_default() += 1;
                }
                let tally = &mut tallies[place];
                let lengths = match spell.ended {
                    _ if position + 1 == stretch.spells.len() => &mut tally.open,
                    Some(ended) if spell.until <= ended + LAG => &mut tally.ended,
                    _ => &mut tally.cut,
                };
                lengths.push(spell.until - spell.from);
            }
        }
        let mut remarks = self.remarks.clone();
        let habit = |(answer, tally): (&u32, Tally)| {
            let (answer, stay) = (&self.answers[*answer as usize], tally.stay());
            let mut next: Vec<(usize, u32)> = tally.next.into_iter().collect();
            next.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
            if next.is_empty() {
                remarks.push(format!("Nothing followed {}, so it leads back to the start.", answer.name));
                next.push((0, 1));
            }
            let times = tally.ended.len() + tally.cut.len() + tally.open.len();
            Habit { name: answer.name.clone(), activity: answer.code.clone(), times, stay, next }
        };
        let habits = answers.iter().zip(tallies).map(habit).collect();
        Ok(Habits { agent: self.name.clone(), habits, remarks })
    }
}

impl Tally {
    fn stay(&self) -> Stay {
        let may_end = !self.ended.is_empty();
        if may_end && self.cut.is_empty() {
            return Stay::UntilItEnds;
        }
        let (least, most) = if self.ended.len() > self.cut.len() {
            // It is mostly left to finish, so the time only keeps it from going on for longer than it ever did.
            let longest = seconds(self.ended.iter().chain(&self.cut).max().map_or(0, |longest| longest + LAG));
            (longest, longest)
        } else {
            even_range(if self.cut.is_empty() { &self.open } else { &self.cut })
        };
        let rounded = |seconds: f64| ((seconds * 20.0).round() / 20.0).max(0.05);
        Stay::For { least: rounded(least), most: rounded(most), may_end }
    }
}

/// The range whose even draws have the same mean, and the same spread as far as the shortest and the longest allow.
fn even_range(lengths: &[Tick]) -> (f64, f64) {
    let all = || lengths.iter().map(|length| seconds(*length));
    let count = lengths.len().max(1) as f64;
    let mean = all().sum::<f64>() / count;
    let variance = all().map(|it| (it - mean) * (it - mean)).sum::<f64>() / count;
    let reach = (3.0 * variance).sqrt().min(mean - all().fold(mean, f64::min)).min(all().fold(mean, f64::max) - mean);
    (mean - reach, mean + reach)
}

impl Stay {
    /// Such as "2 s to 4 s".
    pub fn words(self) -> String {
        let Self::For { least, most, may_end } = self else { return "until it ends".to_owned() };
        let range = if least == most { format!("{most} s") } else { format!("{least} s to {most} s") };
        if may_end { format!("{range}, or until it ends") } else { range }
    }

    fn triggers(self) -> Vec<Trigger> {
        let Self::For { least, most, may_end } = self else { return vec![Trigger::Done, Trigger::Failed] };
        let at_most = if least == most { String::new() } else { format!("{most} s") };
        let ends = if may_end { Self::UntilItEnds.triggers() } else { Vec::new() };
        [Trigger::After { delay: format!("{least} s"), at_most }].into_iter().chain(ends).collect()
    }
}

impl Habits {
    /// What follows one, such as "Attack 75%, Flee 25%".
    pub fn sequel(&self, habit: &Habit) -> String {
        let all: u32 = habit.next.iter().map(|(_, count)| count).sum();
        let share = |(next, count): &(usize, u32)| {
            format!("{} {:.0}%", self.habits[*next].name, f64::from(*count) * 100.0 / f64::from(all))
        };
        habit.next.iter().map(share).collect::<Vec<_>>().join(", ")
    }

    /// A laid-out machine, and a brain that runs it.
    pub fn added_to(&self, project: &Project) -> Addition {
        let is_taken = |name: &str| {
            project.graphs.iter().any(|it| it.name == name) || project.brains.iter().any(|it| it.name == name)
        };
        let name = unused_name(&format!("Habits of {}", self.agent), is_taken);
        let mut graph = Graph::new(&name, project.graphs.next_order(), GraphKind::Machine);
        let choices = counted(self.habits.iter().map(|habit| habit.times).sum(), "choice", "choices");
        graph.description = format!("Taught by {choices} of {}. Each weight is how often that came next.", self.agent);
        graph.body = Body::Machine(self.machine());
        graph.places = Arc::new(wits_layout::tidy(project, &graph).into_iter().collect());
        let (id, brain) = (graph.id, Brain::new(name, project.brains.next_order(), graph.id));
        Addition { edits: vec![Edit::PutGraph(graph), Edit::PutBrain(brain)], graph: id, remarks: Vec::new() }
    }

    fn machine(&self) -> Machine {
        let mut machine = Machine::default();
        let mut add = |state: State| {
            let id = state.id;
            machine.states.put(State { order: Order::nth(machine.states.len()), ..state });
            id
        };
        let pair = |habit: &Habit| {
            let new = |name: &str| State::new(name, Order::default(), None);
            let note = format!("Done {}.", counted(habit.times, "time", "times"));
            let after =
                unused_name(&format!("After {}", habit.name), |it| self.habits.iter().any(|own| own.name == it));
            let state = add(State { activity: Activity::new(&habit.activity), note, ..new(&habit.name) });
            (state, add(State { kind: StateKind::Chance, ..new(&after) }))
        };
        let ids: Vec<(Id, Id)> = self.habits.iter().map(pair).collect();
        for (habit, (state, chance)) in self.habits.iter().zip(&ids) {
            let leaving = habit.stay.triggers().into_iter().map(|trigger| (*state, *chance, trigger));
            let drawn =
                |(next, count): &(usize, u32)| (*chance, ids[*next].0, Trigger::Chance { weight: count.to_string() });
            for (from, to, trigger) in leaving.chain(habit.next.iter().map(drawn)) {
                let arrow = Arrow::new(Order::nth(machine.arrows.len()), Some(from), vec![to]);
                machine.arrows.put(Arrow { trigger, ..arrow });
            }
        }
        machine
    }
}
