//! What a brain does, written for reading and not for speed. It works straight on the model.

mod activity;
mod arithmetic;
mod arrows;
mod behaviour;
mod events;
mod expression;
mod learning;
mod net;
mod rules;
mod states;
mod steps;
mod tree;
mod uses;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use wits_model::rules::{Mode, Scoring};
use wits_model::{Analysis, Body, Entry, EntryKind, Id, Project};

use crate::feature::Feature;
use crate::observation::{Command, Fault, Observation, Value};
use activity::Started;
use events::{Event, Sent};
use uses::{Node, Use};

type Micros = i64;

const ROOT: usize = 0;
const MOST_FIRINGS: usize = 1000;

pub struct Interpreter<'a> {
    project: &'a Project,
    analysis: &'a Analysis,
    /// Every use of a graph that has ever started, the root first.
    uses: Vec<Use<'a>>,
    values: BTreeMap<Id, Value>,
    lists: BTreeMap<Id, Vec<Vec<Value>>>,
    /// When each timer is ready.
    timers: BTreeMap<Id, Micros>,
    /// Every start of a lasting action so far.
    starts: Vec<Started<'a>>,
    raised: VecDeque<Event>,
    sent: Vec<Sent>,
    posted: VecDeque<Event>,
    /// By chance node.
    lessons: BTreeMap<Id, learning::Lesson>,
    random: u64,
    now: Micros,
    dt: Micros,
    /// Something has changed that an arrow may be waiting for.
    unsettled: bool,
    /// The events handled in this tick, for graphs that it has yet to start.
    handled: BTreeSet<Id>,
    /// What has had its turn in this tick.
    turns: BTreeSet<Node>,
    /// How often each arrow or rule of each use has fired in this tick.
    firings: BTreeMap<(usize, Id), usize>,
    commands: Vec<Command>,
    faults: BTreeSet<Fault>,
    pub seen: BTreeSet<Feature>,
}

fn micros(seconds: f64) -> Micros {
    ((seconds * 1e6).round() as Micros).clamp(0, 1 << 60)
}

fn seconds(micros: Micros) -> f32 {
    (micros as f64 / 1e6) as f32
}

impl<'a> Interpreter<'a> {
    pub fn new(project: &'a Project, analysis: &'a Analysis, seed: u64) -> Self {
        let root = project.graphs.get(project.brains.ordered()[0].root).unwrap();
        Self {
            project,
            analysis,
            uses: vec![Use::new(root, analysis, None)],
            values: steps::defaults(project, None),
            lists: BTreeMap::new(),
            timers: BTreeMap::new(),
            starts: Vec::new(),
            raised: VecDeque::new(),
            sent: Vec::new(),
            posted: VecDeque::new(),
            lessons: learning::Lesson::all(project),
            random: seed,
            now: 0,
            dt: 0,
            unsettled: false,
            handled: BTreeSet::new(),
            turns: BTreeSet::new(),
            firings: BTreeMap::new(),
            commands: Vec::new(),
            faults: BTreeSet::new(),
            seen: BTreeSet::new(),
        }
    }

    pub fn set(&mut self, id: Id, value: Value) {
        self.write(ROOT, id, value);
    }

    pub fn set_list(&mut self, id: Id, records: Vec<Vec<Value>>) {
        self.lists.insert(id, records);
    }

    pub fn start(&mut self) {
        self.saw_if(self.now > 0, Feature::Restarted);
        self.advance_clock(0);
        self.start_graph(ROOT, BTreeMap::new());
        self.finish_tick();
    }

    pub fn tick(&mut self, dt: f64) {
        self.advance_clock(micros(dt));
        self.finish_tick();
    }

    pub fn stop(&mut self) {
        self.advance_clock(0);
        self.stop_graph(ROOT);
        self.saw_if(self.commands.iter().any(|it| matches!(it, Command::Cancel(_))), Feature::StopCancelled);
        self.raised.clear();
        self.sent.clear();
        self.posted.clear();
        self.forget_events();
    }

    fn advance_clock(&mut self, dt: Micros) {
        self.now += dt;
        self.dt = dt;
        self.turns.clear();
        self.firings.clear();
        for index in self.running_uses() {
            self.uses[index].grow_older(dt);
        }
    }

    fn finish_tick(&mut self) {
        self.settle();
        self.handle_queues();
        // Whatever unsettles the brain may change what is active, so the walk begins again from the outermost.
        while !self.has_run_away() {
            self.advance_graph(ROOT);
            if !self.unsettled {
                break;
            }
            self.settle();
        }
        self.update_live_arguments();
        self.forget_events();
    }

    fn count_firing(&mut self, user: usize, item: Id) {
        let count = self.firings.entry((user, item)).or_default();
        *count += 1;
        if *count > MOST_FIRINGS {
            self.fault(Fault::Runaway, Feature::Runaway);
        }
    }

    fn has_run_away(&self) -> bool {
        self.faults.contains(&Fault::Runaway)
    }

    /// SplitMix64, whose top 24 bits make a number from 0 up to 1.
    fn draw(&mut self) -> f32 {
        self.random = self.random.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.random;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) >> 40) as f32 / (1 << 24) as f32
    }

    fn entry(&self, id: Id) -> &'a Entry {
        self.project.vocabulary.get(id).unwrap()
    }

    fn fault(&mut self, fault: Fault, feature: Feature) {
        self.faults.insert(fault);
        self.saw(feature);
    }

    fn saw(&mut self, feature: Feature) {
        self.seen.insert(feature);
    }

    fn saw_if(&mut self, occurred: bool, feature: Feature) {
        self.seen.extend(occurred.then_some(feature));
    }

    /// Takes the commands and faults since the last look.
    pub fn observe(&mut self) -> Observation {
        let name = |id: &Id| self.project.title(*id).unwrap();
        let mut seen = Observation {
            commands: std::mem::take(&mut self.commands),
            faults: std::mem::take(&mut self.faults),
            values: self.values.iter().map(|(id, value)| (name(id), value.clone())).collect(),
            running: (0..self.starts.len()).filter(|start| self.starts[*start].is_running).collect(),
            finished: self.uses[ROOT].ended,
            learned: self.learned(),
            ..Observation::default()
        };
        for user in self.running_uses().into_iter().map(|index| &self.uses[index]) {
            seen.states.extend(user.machine.active.iter().map(name));
            seen.leaves.extend(user.chosen.iter().map(name));
            if let Body::Behaviour(_) = user.graph.body {
                seen.leaves.extend(user.activities.keys().map(name));
            }
            if matches!(&user.graph.body, Body::Rules(rules) if rules.mode == Mode::Score(Scoring::Blend)) {
                seen.leaves.extend(user.rules.fired.iter().map(name));
            }
            for (id, value) in &user.locals {
                seen.locals.entry(name(id)).or_default().push(value.clone());
            }
        }
        seen.states.sort();
        seen.leaves.sort();
        for graph in self.project.graphs.iter() {
            if let Body::Rules(rules) = &graph.body {
                let facts = rules.nodes.iter().filter(|node| rules::is_fact(node));
                seen.values.extend(facts.map(|fact| (name(&fact.id), Value::Flag(self.fact_holds(fact.id)))));
            }
        }
        let mut memories = self.project.vocabulary.iter().filter(|entry| matches!(entry.kind, EntryKind::Memory(_)));
        let differs = |copies: &Vec<Value>| copies.iter().any(|copy| *copy != copies[0]);
        self.saw_if(memories.any(|entry| seen.locals.get(&entry.name).is_some_and(differs)), Feature::TwinUsesDiffer);
        seen
    }
}
