//! Lessons from runs, played by a brain or by hand.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use wits_debugger::{Debugger, Opened, SECOND, Version};
use wits_exporters::{Names, export};
use wits_lab::Examples;
use wits_lab::teach::{self, Asking, Cue, Habits, Lesson, Prompter, Stay, Study, Teacher, Unteachable};
use wits_model::testing::{Act, Call, Datum, Manner, Operand, Pick, Seen, Venue};
use wits_model::{Analysis, Edit, Id, Project, saved};
use wits_project::Sample;
use wits_runtime::{Op, Output, Program, Value};
use wits_sandbox::{Actor, Input};
use wits_sketch::Sketch;

use crate::rig::{learn, outline, problems};

const FLAGS: [&str; 4] = ["enemy", "sound", "dead", "low_health"];

pub struct Class {
    pub project: Project,
    agent: Id,
    debugger: Debugger,
}

fn version(project: &Project, venue: Venue) -> Arc<Version> {
    Arc::new(Version::build(project, &Analysis::of(project), venue).unwrap())
}

impl Class {
    fn of(project: Project, venue: Venue, agent: Id, seed: u32) -> Self {
        Self { debugger: Debugger::new(version(&project, venue), seed), project, agent }
    }

    pub fn sample(name: &str, agent: usize, seed: u32) -> Self {
        let project = Sample::named(name).unwrap().project();
        let scene = project.scenes.ordered()[0];
        let (venue, agent) = (Venue::Scene(scene.id), scene.agents.ordered()[agent].id);
        Self::of(project, venue, agent, seed)
    }

    /// Its last graph, with no scene.
    fn alone(project: Project) -> Self {
        let venue = Venue::Alone(project.graphs.ordered().pop().unwrap().id);
        Self::of(project, venue, Venue::LONE_AGENT, 1)
    }

    /// One with nothing in its head, and taken over.
    fn by_hand() -> Self {
        let mut class =
            Self::alone(Sketch::new().lasting(&["fight", "hide", "roam"]).machine("Pupil", &["Idle"]).project);
        class.debugger.act(Act::Seize { agent: class.agent });
        class.play(1);
        class
    }

    pub fn play(&mut self, ticks: u32) -> &mut Self {
        self.debugger.play((0..ticks).map(|_| Input::default()), &[]);
        self
    }

    fn actor(&self) -> &Actor {
        self.debugger.world().actor(self.agent).unwrap()
    }

    fn id(&self, name: &str) -> Id {
        self.project.vocabulary.iter().find(|entry| entry.name == name).unwrap().id
    }

    /// The brain has it after one tick.
    fn set(&mut self, sense: &str, value: Datum) -> &mut Self {
        self.debugger.act(Act::Hold { agent: self.agent, sense: self.id(sense), values: vec![value] });
        self.play(1)
    }

    fn flag(&mut self, sense: &str, flag: bool) -> &mut Self {
        self.set(sense, Datum::Flag(flag))
    }

    fn offers(&self) -> Vec<teach::Offer> {
        teach::offers(&self.project, &Analysis::of(&self.project), &[])
    }

    fn choose(&mut self, name: &str, manner: Manner) -> &mut Self {
        let call = self.offers().into_iter().find(|offer| offer.name == name).unwrap().call;
        let pick = Pick { call, manner, seen: teach::seen(&self.project, self.actor()) };
        self.debugger.act(Act::Choose { agent: self.agent, pick });
        self
    }

    fn lesson(&self) -> Lesson {
        Lesson::of(self.debugger.recording().replay(self.agent), &self.project, self.agent)
    }

    pub fn examples(&self) -> Examples {
        let lesson = self.lesson();
        lesson.examples(&Study::of(&lesson)).unwrap()
    }

    fn taught(&self) -> Project {
        let examples = self.examples();
        self.project.edited(learn(&examples).added_to(&self.project, &examples).unwrap().edits).unwrap()
    }

    /// Such as "seen heard: Fight": the flags that are on, and the answer.
    fn rows(&self) -> Vec<String> {
        let table: Vec<Vec<String>> = self.examples().table().collect();
        let row = |row: &Vec<String>| {
            let on = table[0].iter().zip(row).filter(|(_, cell)| *cell == "yes").map(|(name, _)| name.as_str());
            format!("{}: {}", on.collect::<Vec<_>>().join(" "), row.last().unwrap())
        };
        table[1..].iter().map(row).collect()
    }
}

/// The action that the last brain of an export starts, when it is made afresh in a situation.
fn action_in(program: &Program, situation: [bool; 4]) -> String {
    let (mut agent, mut output) = (program.brains().last().unwrap().agent(0), Output::new());
    for (name, flag) in FLAGS.into_iter().zip(situation) {
        agent.set(program.value(name).unwrap(), Value::Flag(flag)).unwrap();
    }
    agent.start(&mut output);
    let started = output.commands().rfind(|command| command.op == Op::Start).unwrap();
    program.name_of(started.action).unwrap().to_owned()
}

#[test]
fn a_bot_taught_from_a_recording_of_arena_bot_agrees_with_it_on_every_situation_recorded() {
    for brain in 0..4 {
        let mut all_actions = BTreeSet::new();
        for seed in 0..4 {
            // What it did is read from its leaves as it plays, and owes nothing to the lesson.
            let (mut class, mut did) = (Class::sample("arena-bot", brain, seed), BTreeSet::new());
            for _ in 0..60 * SECOND {
                class.play(1);
                let situation = FLAGS.map(|flag| class.actor().number(class.id(flag)) == Some(1.0));
                did.extend(
                    class.actor().leaves().iter().map(|it| (situation, class.project.name_of(*it).to_lowercase())),
                );
            }
            let file = saved::read_recording(&saved::write_recording(&class.debugger.recording().to_file())).unwrap();
            let Opened { recording, project, .. } = Opened::of(file).unwrap();
            let lesson = Lesson::of(recording.replay(class.agent), &project, class.agent);
            let examples = lesson.examples(&Study::of(&lesson)).unwrap();
            assert_eq!(examples.contradictions(), []);
            let taught = project.edited(learn(&examples).added_to(&project, &examples).unwrap().edits).unwrap();
            assert_eq!((problems(&taught), &taught.vocabulary), (vec![], &project.vocabulary));

            let program = Program::load(&export(&taught, Names::Keep).unwrap()).unwrap();
            assert!(program.brains().last().unwrap().name().unwrap().starts_with("Taught"));
            assert!(did.len() >= 4, "brain {brain}, seed {seed}: {did:?}");
            for (situation, action) in did {
                assert_eq!(action_in(&program, situation), action, "brain {brain}, seed {seed}, {situation:?}");
                all_actions.insert(action);
            }
        }
        assert_eq!(all_actions.len(), 5, "brain {brain}: {all_actions:?}");
    }
}

#[test]
fn what_any_sample_teaches_has_no_problems() {
    let mut taught = 0;
    for sample in wits_project::samples().iter().filter(|it| !["life", "market"].contains(&it.name)) {
        let mut class = Class::sample(sample.name, 0, 3);
        let lesson = class.play(20 * SECOND).lesson();
        let tree = lesson.examples(&Study::of(&lesson)).map(|it| learn(&it).added_to(&class.project, &it).unwrap());
        let machine = lesson.habits(Teacher::Brain).map(|habits| habits.added_to(&class.project));
        for addition in [tree, machine].into_iter().flatten() {
            assert_eq!(problems(&class.project.edited(addition.edits).unwrap()), [""; 0], "{}", sample.name);
            taught += 1;
        }
    }
    assert!(taught > 30, "{taught}");
}

fn shares(habits: &Habits) -> BTreeMap<(String, String), f64> {
    let mut shares = BTreeMap::new();
    for habit in &habits.habits {
        let all: u32 = habit.next.iter().map(|(_, count)| count).sum();
        for (next, count) in &habit.next {
            shares.insert((habit.name.clone(), habits.habits[*next].name.clone()), f64::from(*count) / f64::from(all));
        }
    }
    shares
}

#[test]
fn a_markov_machine_recovers_the_weights_and_stays_of_a_known_one() {
    #[rustfmt::skip]
    let known = Sketch::new().lasting(&["graze", "sniff"]).machine("Deer", &[
        "Graze | do graze()", "Sniff | do sniff()", "Rest", "G | chance", "S | chance", "R | chance",
        "Graze > G: after 0.5 s to 1.5 s", "Sniff > S: done", "Sniff > S: failed", "Rest > R: after 0.5 s",
        "G > Graze: 2", "G > Sniff: 5", "G > Rest: 3", "S > Graze: 1", "S > Rest: 3", "R > Graze: 9", "R > Sniff: 1",
    ]);
    #[rustfmt::skip]
    let truth = [
        ("Graze", "Graze", 0.2), ("Graze", "Sniff", 0.5), ("Graze", "Wait", 0.3), ("Sniff", "Graze", 0.25),
        ("Sniff", "Wait", 0.75), ("Wait", "Graze", 0.9), ("Wait", "Sniff", 0.1),
    ];
    // The second time round, it is the taught machine that plays.
    let mut project = known.project;
    for tolerance in [0.05, 0.07] {
        let habits = Class::alone(project.clone()).play(2400 * SECOND).lesson().habits(Teacher::Brain).unwrap();
        let shares = shares(&habits);
        assert_eq!(shares.len(), truth.len(), "{shares:?}");
        for (from, to, share) in truth {
            assert!((shares[&(from.into(), to.into())] - share).abs() < tolerance, "{shares:?}");
        }
        let stay = |name: &str| habits.habits.iter().find(|habit| habit.name == name).unwrap().stay;
        let Stay::For { least, most, may_end: false } = stay("Graze") else { panic!("{habits:?}") };
        assert!((least - 0.5).abs() < 0.11 && (most - 1.5).abs() < 0.11, "{least} to {most}");
        assert_eq!(
            [stay("Sniff"), stay("Wait")],
            [Stay::UntilItEnds, Stay::For { least: 0.5, most: 0.5, may_end: false }]
        );
        let before = problems(&project);
        project = project.edited(habits.added_to(&project).edits).unwrap();
        assert_eq!(problems(&project), before);
    }
}

#[test]
fn choices_made_by_hand_become_a_tree_and_outlast_rewinding_and_saving() {
    let mut class = Class::by_hand();
    class.choose("Roam", Manner::Paused).play(30).flag("seen", true).choose("Fight", Manner::Paused).play(30);
    class.flag("heard", true).choose("Hide", Manner::Paused).play(5).flag("seen", false).choose("Wait", Manner::Paused);
    class.play(5);
    assert_eq!(class.rows(), [": Roam", "seen: Fight", "seen heard: Hide", "heard: Wait"]);
    assert_eq!(outline(&class.taught()), "seen(yes: heard(yes: Hide, no: Fight), no: heard(yes: Wait, no: Roam))");

    let file = class.debugger.recording().to_file();
    let Opened { mut recording, checksums, .. } =
        Opened::of(saved::read_recording(&saved::write_recording(&file)).unwrap()).unwrap();
    recording.finish();
    assert_eq!((recording.strays_from(&checksums), recording.moves()), (None, class.debugger.recording().moves()));

    class.debugger.seek(40);
    assert_eq!(class.actor().leaves(), [class.id("fight")]);
    class.debugger.take_over();
    assert_eq!(class.rows(), [": Roam", "seen: Fight"]);
}

#[test]
fn a_slow_player_does_not_teach_what_they_had_no_time_to_answer() {
    let mut class = Class::by_hand();
    class.choose("Roam", Manner::Paused).play(3 * SECOND);
    // Still roaming, most of a second after it has seen someone. A noise comes just as the key goes down.
    class.flag("seen", true).play(50).flag("heard", true).play(3).choose("Fight", Manner::Playing).play(5);
    class.flag("heard", false).play(3 * SECOND);
    // Too brief to notice.
    class.flag("seen", false).play(20).flag("seen", true).play(3 * SECOND);
    // Long enough to say that it should go on.
    class.flag("dead", true).play(4 * SECOND).flag("dead", false).flag("seen", false).play(70);
    class.choose("Roam", Manner::Playing).play(10);
    assert_eq!(class.rows(), [": Roam", "seen: Fight", "seen dead: Fight", ": Roam"]);
}

#[test]
fn contradictions_are_told_by_their_times_and_the_latest_answer_can_win() {
    let mut class = Class::by_hand();
    for (answer, seen) in [("Hide", true), ("Roam", false), ("Hide", true), ("Roam", false), ("Fight", true)] {
        class.flag("seen", seen).choose(answer, Manner::Paused).play(29);
    }
    let lesson = class.lesson();
    let left_out = lesson.senses().filter(|(_, sense)| sense.name != "seen").map(|(id, _)| id).collect();
    let study = Study { left_out, ..Study::of(&lesson) };
    let examples = lesson.examples(&study).unwrap();
    let told: Vec<String> = examples.contradictions().iter().map(|it| examples.explain(it)).collect();
    assert_eq!(told, ["With seen yes: Hide at 0.03 s, 1.03 s; but Fight at 2.03 s."]);
    assert_eq!(lesson.examples(&Study { latest_wins: true, ..study }).unwrap().target().values, ["Roam", "Fight"]);
}

#[test]
fn choices_keep_their_meaning_when_an_edit_makes_the_run_go_another_way() {
    let mut class = Class::by_hand();
    class.choose("Roam", Manner::Paused).play(90).flag("seen", true).choose("Fight", Manner::Paused).play(200);
    let mut heard = class.project.vocabulary.get(class.id("heard")).unwrap().clone();
    heard.kind = wits_model::EntryKind::Sense(wits_model::Variable::Flag(true));
    class.project = class.project.edited([Edit::PutEntry(heard)]).unwrap();
    class.debugger.revise(version(&class.project, class.debugger.version().venue), false);
    assert_eq!(class.rows(), [": Roam", "seen: Fight"]);
    let never_dead = "dead was never yes, so it will not know what to do when it is.";
    assert!(class.examples().blind_spots().any(|sentence| sentence == never_dead));
    assert!(class.examples().remarks[0].starts_with("An edit has made the run go another way by 0.02 s."));

    class.project = class.project.edited([Edit::Remove(vec![class.id("roam")])]).unwrap();
    assert_eq!(class.rows(), ["seen: Fight"]);
}

#[test]
fn arguments_are_traced_to_senses_and_offered_by_them() {
    let spot = wits_model::EntryKind::Memory(wits_model::Variable::Point([0.0; 3]));
    let lines = ["Stay | do hold look_around()\nmove_to(point(1, 2, 0))", "Go | entry spot = home | do move_to(spot)"];
    let arrows = ["Stay > Go: seen", "Go > Stay: not seen"];
    let mut class =
        Class::alone(Sketch::new().entry("spot", spot).machine("Walker", &[lines, arrows].concat()).project);
    for turn in 0..8 {
        class.set("home", Datum::Point { x: turn as f32 + 5.0, y: 0.0, z: 0.0 }).flag("seen", turn % 2 == 1).play(20);
    }
    let examples = class.examples();
    let activities = ["hold look_around()\nmove_to(point(1, 2, 0))", "move_to(home)"];
    assert_eq!(
        (&examples.origin().unwrap().activities, &examples.remarks),
        (&activities.map(String::from).into(), &vec![])
    );
    let offered: Vec<String> = class.offers().into_iter().map(|offer| offer.name).collect();
    assert_eq!(offered, ["Move to home", "Look around", "Wait"]);
}

#[test]
fn the_designer_is_asked_once_about_each_situation() {
    let (mut class, mut prompter) = (Class::by_hand(), Prompter::default());
    let cue = |class: &Class, prompter: &Prompter, has_changed: bool, has_ended| {
        let now = prompter.situation(&class.project, &teach::seen(&class.project, class.actor()));
        let (moves, before) = (class.debugger.recording().moves(), (!has_changed).then_some(&now));
        prompter.cue(&class.project, (class.agent, moves), (before, &now), has_ended)
    };
    assert_eq!(cue(&class, &prompter, true, false), Cue::Ask);
    let roam = Cue::Repeat(class.choose("Roam", Manner::Paused).actor().chosen().cloned());
    assert_eq!(cue(class.set("health", Datum::Number(24.0)), &prompter, true, false), roam);
    assert_eq!(cue(class.set("health", Datum::Number(26.0)), &prompter, true, false), Cue::Ask);
    prompter.ignored.push(class.id("health"));
    assert_eq!([true, false].map(|has_changed| cue(&class, &prompter, has_changed, true)), [roam, Cue::GoOn]);
    prompter.asking = Asking::EveryChange;
    assert_eq!([true, false].map(|has_ended| cue(&class, &prompter, false, has_ended)), [Cue::Ask, Cue::GoOn]);
    prompter.asking = Asking::Never;
    assert_eq!(cue(&class, &prompter, true, true), Cue::GoOn);
}

#[test]
fn a_run_with_nothing_in_it_says_what_to_do() {
    let lesson = Class::by_hand().play(60).lesson();
    assert_eq!(lesson.habits(Teacher::Hand), Err(Unteachable::NoPicks("Pupil".into())));
    assert_eq!(lesson.examples(&Study::of(&lesson)).err(), Some(Unteachable::NoActions("Pupil".into())));
    let lesson = Class::by_hand().choose("Roam", Manner::Paused).lesson();
    let study = Study { left_out: lesson.senses().map(|(id, _)| id).collect(), ..Study::of(&lesson) };
    assert_eq!(lesson.examples(&study).err(), Some(Unteachable::NoSenses));
}

#[test]
fn any_moves_that_a_file_could_hold_rewind_exactly_and_give_a_lesson_or_a_reason() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut lessons = 0;
    for (seed, name) in (0..).zip(["stealth-guard", "arena-bot", "boss", "learning-fighter", "workers"].repeat(3)) {
        let mut class = Class::sample(name, 0, seed);
        let (agent, offers, ids) = (class.agent, class.offers(), Vec::from_iter(class.project.listed()));
        for _ in 0..40 {
            let id = ids[random.usize(..ids.len())];
            let value = random.choice([Datum::Number(f32::NAN), Datum::Option(id), Datum::Flag(true)]).unwrap();
            let odd = Call { action: id, arguments: vec![Operand::Given(value.clone()); random.usize(..3)] };
            let call = if random.u8(..4) > 0 { random.choice(&offers).unwrap().call.clone() } else { Some(odd) };
            let manner = random.choice([Manner::Paused, Manner::Playing, Manner::Repeated]).unwrap();
            class.debugger.act(match random.u8(..8) {
                0 | 1 => Act::Seize { agent },
                2 => Act::GiveBack { agent },
                _ => Act::Choose { agent, pick: Pick { call, manner, seen: vec![Seen { sense: id, value }] } },
            });
            class.play(random.u32(..3) * random.u32(..40));
        }
        let recording = class.debugger.recording();
        let Opened { recording: mut again, checksums, .. } = Opened::of(recording.to_file()).unwrap();
        again.finish();
        assert_eq!(again.strays_from(&checksums), None, "{name}");
        assert_eq!(recording.world_at(recording.length()).stage(), recording.world().stage(), "{name}");
        let lesson = class.lesson();
        for teacher in [Teacher::Hand, Teacher::Brain, Teacher::Both] {
            let examples = lesson.examples(&Study { teacher, ..Study::of(&lesson) });
            let tree = examples.map(|it| learn(&it).added_to(&class.project, &it).unwrap());
            for addition in [tree, lesson.habits(teacher).map(|it| it.added_to(&class.project))].into_iter().flatten() {
                assert_eq!(problems(&class.project.edited(addition.edits).unwrap()), [""; 0], "{name}");
                lessons += 1;
            }
        }
    }
    assert!(lessons > 60, "{lessons}");
}

#[test]
fn choices_for_an_agent_that_has_left_the_scene_count_for_no_time() {
    let mut class = Class::sample("arena-bot", 0, 0);
    class.debugger.act(Act::Seize { agent: class.agent });
    class.play(1).choose("Wander", Manner::Paused).play(30);
    let pick = Pick { call: None, manner: Manner::Playing, seen: Vec::new() };
    let venue = class.debugger.version().venue;
    let removal = class.project.scenes.ordered()[0].changed(|scene| _ = scene.agents.remove(class.agent));
    class.debugger.adopt(version(&class.project.edited([removal]).unwrap(), venue));
    let agent = class.agent;
    class.play(60).debugger.act(Act::Choose { agent, pick });
    let habits = class.lesson().habits(Teacher::Hand).unwrap();
    assert_eq!(habits.habits.len(), 1);
    assert_eq!(habits.habits[0].stay.words(), "0.5 s");
}
