//! Plays a random game with the runtime's agent and the interpreter side by side.

use std::collections::BTreeSet;

use fastrand::Rng;
use wits_exporters::{Names, export_analysed};
use wits_model::{Analysis, Entry, EntryKind, Id, Project, Slot, Type};
use wits_runtime as runtime;

use crate::feature::Feature;
use crate::interpreter::Interpreter;
use crate::observation::{Observation, Value};
use crate::subject::Subject;

const TICKS: usize = 40;

struct Game<'a> {
    project: &'a Project,
    rng: Rng,
    /// Events are few, so that an agent gets to rest.
    is_calm: bool,
    subject: Subject<'a>,
    reference: Interpreter<'a>,
    /// What has been done to both so far.
    log: Vec<String>,
}

/// The features that occurred, or an account of the first disagreement.
pub fn play(project: &Project, analysis: &Analysis, seed: u64) -> Result<BTreeSet<Feature>, String> {
    let bytes = export_analysed(project, analysis, Names::Keep).map_err(|errors| format!("{errors:#?}"))?;
    let program = runtime::Program::load(&bytes).map_err(|error| error.to_string())?;
    let mut game = Game {
        project,
        rng: Rng::with_seed(!seed),
        is_calm: seed % 3 == 2 || seed.is_multiple_of(5),
        subject: Subject::new(project, program, seed),
        reference: Interpreter::new(project, analysis, seed),
        log: Vec::new(),
    };
    let mut is_running = false;
    for tick in 0..=TICKS {
        game.write_senses();
        if !is_running {
            game.start();
            is_running = true;
        } else if tick == TICKS || game.rng.u8(..40) == 0 {
            game.stop();
            is_running = false;
        } else {
            game.post_events();
            game.report_actions();
            if seed % 2 == 1 && game.rng.u8(..3) == 0 {
                game.log.push("save and restore".to_owned());
                game.subject.reload();
            }
            game.tick();
        }
        let (found, mut expected) = (game.subject.observe(), game.reference.observe());
        if found.ran_away() && expected.ran_away() {
            break;
        }
        expected.values.retain(|name, _| found.values.contains_key(name));
        if found != expected {
            return Err(format!("{}\nTick {tick} differs.\n{}", game.log.join("\n"), found.differences(&expected)));
        }
        let Observation { commands, states, leaves, .. } = found;
        game.log.push(format!("    {commands:?}\n    {states:?} {leaves:?}"));
    }
    game.reference.seen.extend(game.subject.gained_from_routines().then_some(Feature::MostlyRoutines));
    Ok(game.reference.seen)
}

impl Game<'_> {
    fn start(&mut self) {
        self.log.push("start".to_owned());
        self.subject.start();
        self.reference.start();
    }

    fn stop(&mut self) {
        self.log.push("stop".to_owned());
        self.subject.stop();
        self.reference.stop();
    }

    /// Most lengths land exactly on deadlines, and some fall between whole microseconds.
    fn tick(&mut self) {
        let dt = self.rng.choice([0.0, 0.1, 0.1, 0.1, 0.1, 0.2, 0.2, 0.5, 1.0 / 60.0]).unwrap();
        self.log.push(format!("tick {dt}"));
        self.subject.tick(dt);
        self.reference.tick(dt);
    }

    fn write_senses(&mut self) {
        for entry in self.project.vocabulary.ordered() {
            match &entry.kind {
                EntryKind::Sense(variable) if self.rng.u8(..5) == 0 => self.set(entry, variable.ty()),
                EntryKind::Setting(variable) if self.rng.u8(..30) == 0 => self.set(entry, variable.ty()),
                EntryKind::List(list) if self.rng.u8(..5) == 0 => {
                    let count = self.rng.u32(..=list.most);
                    let record = |_| list.fields.iter().map(|field| self.value(field.ty)).collect();
                    let records: Vec<Vec<Value>> = (0..count).map(record).collect();
                    self.log.push(format!("{} = {records:?}", entry.name));
                    self.subject.set_list(entry.id, &records);
                    self.reference.set_list(entry.id, records);
                }
                _ => {}
            }
        }
    }

    fn set(&mut self, entry: &Entry, ty: Type) {
        let value = self.value(ty);
        self.log.push(format!("{} = {value:?}", entry.name));
        self.subject.set(entry.id, &value);
        self.reference.set(entry.id, value);
    }

    fn post_events(&mut self) {
        let mut events = self.project.vocabulary.ordered();
        events.retain(|entry| matches!(entry.kind, EntryKind::Event { .. }));
        // A brain that never listens has no queue to overflow.
        let root = self.project.graphs.get(self.project.brains.ordered()[0].root).unwrap();
        let listens = root.codes().any(|(site, _)| site.slot == Slot::Events);
        let count = self.rng.choice([0, 0, 1, 1, 1, 2, if listens { 3 } else { 2 }]).unwrap();
        for _ in 0..if self.is_calm && self.rng.u8(..4) > 0 { 0 } else { count } {
            let event = self.rng.choice(&events).unwrap();
            let values = self.values_for(event);
            self.log.push(format!("post {} {values:?}", event.name));
            self.subject.post(event.id, &values);
            self.reference.post(event.id, values);
        }
    }

    fn report_actions(&mut self) {
        let running = self.subject.running();
        for (start, (action, _)) in self.subject.starts.clone().into_iter().enumerate() {
            if self.rng.u8(..if running.contains(&start) { 4 } else { 100 }) == 0 {
                let succeeded = self.rng.u8(..4) > 0;
                let values = self.values_for(self.project.vocabulary.get(action).unwrap());
                self.log.push(format!("report {start} {succeeded} {values:?}"));
                self.subject.report(start, succeeded, &values);
                self.reference.report(start, succeeded, values);
            }
        }
    }

    /// The values of an event or a report, which a game may leave out.
    fn values_for(&mut self, entry: &Entry) -> Vec<Value> {
        let vocabulary = &self.project.vocabulary;
        let type_of = |id: &Id| vocabulary.get(*id).unwrap().kind.variable().unwrap().ty();
        let landings = if self.rng.u8(..5) == 0 { &[] } else { entry.kind.landings() };
        landings.iter().map(|id| self.value(type_of(id))).collect()
    }

    fn value(&mut self, ty: Type) -> Value {
        let rng = &mut self.rng;
        match ty {
            Type::Flag => Value::Flag(rng.bool()),
            Type::Number if rng.u8(..20) == 0 => Value::Number(f32::NAN),
            Type::Number => Value::Number(rng.choice([-1.0, 0.0, 0.0, 0.5, 1.0, 2.0, 3.0, 7.0]).unwrap()),
            Type::Point => Value::Point([(); 3].map(|()| f32::from(rng.i8(-2..=2)))),
            Type::Entity => Value::Entity(rng.choice([None, Some(0), Some(1), Some(u64::MAX)]).unwrap()),
            Type::Choice(choice) => {
                Value::Option(rng.choice(self.project.vocabulary.get(choice).unwrap().kind.options()).unwrap().id)
            }
            Type::Text => unreachable!("a game writes no text"),
        }
    }
}
