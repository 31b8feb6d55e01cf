//! A run that is fed by a game.

use std::sync::Arc;

use fastrand::Rng;
use wits_debugger::{Debugger, Hearing, MEMORY_LIMIT, SECOND, Version};
use wits_exporters::Names;
use wits_model::{Analysis, Edit, Id, Project, Site, Slot};
use wits_runtime::{Agent, Outcome, Output, Program, Role, Type};
use wits_sandbox::{Brains, GameTick, Words};
use wits_sketch::{Sketch, machine};

use crate::rig::unhurried;

const WHO: Id = Id::from_bits(7);

/// One agent, loaded as a game loads it, and the run that mirrors it.
struct Mirrored {
    version: Arc<Version>,
    agent: Agent,
    debugger: Debugger,
}

fn export(project: &Project) -> Vec<u8> {
    wits_exporters::export(project, Names::Keep).unwrap()
}

fn version(project: &Project) -> Arc<Version> {
    let export = export(project);
    Arc::new(Version::of_game(project, Some((&export, &Arc::new(Brains::load(project, &export).unwrap())))))
}

fn guard() -> Sketch {
    machine(&[
        "Walk | do look_around()",
        "Run",
        "Hide",
        "Walk > Run: gap < 5",
        "Run > Walk: gap > 9",
        "Walk > Hide: on noise",
        "Walk > Run: failed",
    ])
}

impl Mirrored {
    fn new(project: &Project, limit: usize) -> Self {
        let stripped = Program::load(&wits_exporters::export(project, Names::Strip).unwrap()).unwrap();
        let (version, agent) = (version(project), stripped.brains().next().unwrap().agent(3));
        let mut debugger = Debugger::mirror(version.clone(), limit);
        debugger.watch(Some(WHO));
        Self { version, agent, debugger }
    }

    fn id(&self, title: &str) -> Id {
        Sketch { project: self.version.project.clone() }.id(title)
    }

    fn set(&mut self, sense: &str, number: f32) -> &mut Self {
        let key = self.agent.brain().program().value_by_id(self.id(sense).to_bits()).unwrap();
        self.agent.set(key, number).unwrap();
        self
    }

    fn send(&mut self, saved: Vec<u8>, dt: f64, missed: u32) -> Hearing {
        let (name, brains) = ("Ogre".into(), self.version.brains.clone().unwrap());
        self.debugger.hear(GameTick { who: WHO, name, brains, saved: saved.into(), dt, missed }, &self.version)
    }

    fn tick(&mut self, dt: f64) -> Hearing {
        let hearing = self.send(self.agent.save().to_bytes(), dt, 0);
        self.agent.tick(dt, &mut Output::new());
        hearing
    }

    fn play(&mut self, ticks: u32, dt: f64) {
        (0..ticks).for_each(|_| assert_eq!(self.tick(dt), Hearing::Kept));
        self.go_live();
    }

    fn go_live(&mut self) {
        self.debugger.round_off();
        self.debugger.seek(u32::MAX);
        assert!(self.debugger.work(unhurried()));
    }

    fn log(&self) -> Vec<String> {
        let words = Words { project: &self.version.project, stage: self.debugger.world().stage() };
        self.debugger.diary().unwrap().until(u32::MAX).iter().map(|line| words.happening(&line.what)).collect()
    }

    fn why(&self, title: &str) -> String {
        format!("{:?}", self.debugger.why(&Analysis::of(&self.version.project), self.id(title)).unwrap())
    }

    fn doing(&self) -> String {
        self.version.project.name_of(self.debugger.diary().unwrap().leaves_at(self.debugger.tick())[0])
    }
}

fn meddle(agent: &mut Agent, rng: &mut Rng) {
    let program = agent.brain().program().clone();
    let sense = rng.choice(program.values().filter(|key| program.role(*key) == Role::Sense).collect::<Vec<_>>());
    match (rng.u8(..12), sense.map(|key| (key, program.value_type(key)))) {
        (0, _) => _ = rng.choice(program.events().collect::<Vec<_>>()).map(|event| agent.post(event, &[])),
        (1, _) => _ = agent.running().next().map(|(_, ticket)| agent.report(ticket, Outcome::Done, &[])),
        (2..6, Some((key, Type::Flag))) => agent.set(key, rng.bool()).unwrap(),
        (2..6, Some((key, Type::Number))) => agent.set(key, rng.f32() * rng.f32() * 100.0).unwrap(),
        _ => {}
    }
}

#[test]
fn a_mirror_of_a_stripped_lean_agent_is_at_every_tick_the_agent_that_a_watcher_would_have_run() {
    for (name, seed) in ["stealth-guard", "boss", "squad", "lesson-3-trees", "lesson-4-rules"].into_iter().zip(0..) {
        let project = wits_project::Sample::named(name).unwrap().project();
        let mut game = Mirrored::new(&project, MEMORY_LIMIT);
        let mut whole = Program::load_whole(&export(&project)).unwrap().brains().next().unwrap().agent(3);
        let (mut rng, mut views) = (Rng::with_seed(seed), Vec::new());
        for _ in 0..600 {
            meddle(&mut whole, &mut rng.clone());
            meddle(&mut game.agent, &mut rng);
            whole.tick(1.0 / 60.0, &mut Output::new());
            game.play(1, 1.0 / 60.0);
            views.push((game.debugger.tick(), whole.view()));
        }
        let changes = views.chunk_by(|(_, a), (_, b)| (&a.leaves, &a.true_nodes) == (&b.leaves, &b.true_nodes));
        assert!(changes.count() > 2, "{name}");
        for (tick, view) in views.into_iter().rev().step_by(7) {
            game.debugger.seek(tick);
            assert_eq!(game.debugger.brain().unwrap().view(), view, "{name} at {tick}");
        }
    }
}

#[test]
fn ticks_of_any_length_fall_where_the_clock_says_and_why_answers_from_the_last() {
    let mut game = Mirrored::new(&guard().project, MEMORY_LIMIT);
    game.set("gap", 20.0).play(481, 1.0 / 240.0);
    assert_eq!(game.debugger.tick(), 2 * SECOND);
    game.set("gap", 3.0).play(2, 0.5);
    assert_eq!((game.debugger.tick(), game.debugger.diary().unwrap().stints()[1].from), (3 * SECOND, 150));

    game.debugger.seek(170);
    let why = game.why("Run");
    assert!(why.contains("as_of: Some(150)") && why.contains("gap is 3") && why.contains("at 2.50 s"), "{why}");
    assert!(game.why("gap").contains("It comes from the game") && game.why("health").contains("does not keep it"));
    game.debugger.take_over();
    assert_eq!(game.debugger.recording().length(), 3 * SECOND);
}

#[test]
fn the_log_has_what_the_game_told_the_agent_and_what_was_missed() {
    let mut game = Mirrored::new(&guard().project, MEMORY_LIMIT);
    game.set("gap", 7.0).play(3, 0.1);
    let (_, ticket) = game.agent.running().next().unwrap();
    game.agent.report(ticket, Outcome::Failed, &[]).unwrap();
    game.play(3, 0.1);
    game.set("gap", 20.0).agent.tick(0.1, &mut Output::new());
    game.send(game.agent.save().to_bytes(), 0.0, 1);
    game.go_live();
    assert_eq!(game.doing(), "Walk");
    let noise = game.agent.brain().program().event_by_id(game.id("noise").to_bits()).unwrap();
    game.agent.post(noise, &[]).unwrap();
    game.play(3, 0.1);
    for line in ["look_around failed: the game said so", "missed 1 of its ticks", "Got the event noise", "Entered Hide"]
    {
        assert_eq!(game.log().iter().filter(|it| it.contains(line)).count(), 1, "{line} in {:?}", game.log());
    }
}

#[test]
fn an_agent_on_another_version_is_shown_as_it_stands_and_is_not_run_again() {
    let old = guard();
    let site = Site::new(old.id("Main"), old.id("Run → Walk"), Slot::Condition);
    let new = old.edited([Edit::SetCode { site, code: "gap > 1".to_owned() }]);
    let mut game = Mirrored { version: version(&new.project), ..Mirrored::new(&old.project, MEMORY_LIMIT) };
    game.set("gap", 3.0).play(10, 0.1);
    assert!(game.doing() == "Run" && game.why("Run").contains("runs another version"));

    let brain = Program::load(&export(&new.project)).unwrap().brains().next().unwrap();
    game.agent.move_to(&brain, &mut Output::new());
    game.set("gap", 7.0).play(10, 0.1);
    assert!(game.doing() == "Walk" && game.why("Walk").contains("gap is 7"), "{}", game.why("Walk"));
    assert_eq!(game.debugger.recording().edits().count(), 1);
}

#[test]
fn a_long_game_loses_its_start_but_never_the_moment_on_show() {
    const LIMIT: usize = 2_000_000;
    let mut game = Mirrored::new(&guard().project, LIMIT);
    game.debugger.plot(&[game.id("gap")]);
    let used = allocation_counter::measure(|| {
        (0..400_u16).for_each(|second| game.set("gap", (second % 12).into()).play(60, 1.0 / 60.0))
    });
    assert!((LIMIT / 5..LIMIT).contains(&(used.bytes_max as usize)), "{used:?}");

    game.debugger.seek(0);
    let first = game.debugger.tick();
    assert!(first > 300 * SECOND && first == game.debugger.recording().earliest(), "{first}");
    let why = game.why("Walk");
    assert!((0..3000).map(|_| game.tick(1.0 / 60.0)).last() == Some(Hearing::NoRoom) && game.why("Walk") == why);
    game.go_live();
    game.play(60, 1.0 / 60.0);
    assert!(game.debugger.recording().earliest() > first);
}

#[test]
fn no_tick_that_a_game_could_send_panics() {
    let (project, mut rng) = (wits_project::Sample::named("stealth-guard").unwrap().project(), Rng::with_seed(1));
    let (mut game, analysis) = (Mirrored::new(&project, MEMORY_LIMIT), Analysis::of(&project));
    let items: Vec<Id> = project.graphs.iter().flat_map(|it| it.body.ids()).chain(project.vocabulary.ids()).collect();
    let mut answers = 0;
    for _ in 0..1500 {
        meddle(&mut game.agent, &mut rng);
        game.tick(0.1);
        let mut saved = game.agent.save().to_bytes();
        let place = rng.usize(16..saved.len());
        saved[place] = rng.u8(..);
        let checksum = crc32fast::hash(&saved[16..]).to_le_bytes();
        saved[12..16].copy_from_slice(&checksum);
        game.send(
            saved,
            rng.choice([0.0, 0.02, -1.0, 1e300, f64::NAN, f64::INFINITY]).unwrap(),
            rng.u32(..2) * u32::MAX,
        );
        game.debugger.keep_hearing(|_| rng.clone().u8(..30) > 0);
        game.go_live();
        answers += game.debugger.why(&analysis, *rng.choice(&items).unwrap()).iter().count();
    }
    assert!(answers > 500, "{answers}");
}
