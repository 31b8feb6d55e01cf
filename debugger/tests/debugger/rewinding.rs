//! Any tick of a run can be had again, exactly.

use fastrand::Rng;
use wits_debugger::{Debugger, Opened, Tick, number_of};
use wits_model::scene::{PLAYER, Position};
use wits_model::testing::{Act, Datum};
use wits_model::{Analysis, EntryKind, List, Variable, saved};
use wits_runtime::Cause;
use wits_sandbox::{Input, Vec2, World};

use crate::rig::{Rig, portrait, unhurried, version};

const SAMPLES: [&str; 7] = ["stealth-guard", "arena-bot", "boss", "squad", "household", "race", "market"];
const TICKS: Tick = 900;

fn random_input(rng: &mut Rng, held: Input) -> Input {
    let walk = Vec2::new(rng.i8(-1..=1).into(), rng.i8(-1..=1).into());
    let held =
        if rng.u8(..30) == 0 { Input { walk, sneak: rng.bool(), shoot: rng.u8(..4) == 0, ..held } } else { held };
    let noise_at = (rng.u8(..100) == 0).then(|| Vec2::new(rng.f32() * 20.0, rng.f32() * 20.0));
    Input { throw: rng.u8(..100) == 0, noise_at, ..held }
}

/// Does something by hand, or edits a setting as the run goes on.
fn meddle(rig: &mut Rig, rng: &mut Rng) {
    let agent = rig.debugger.watched().unwrap();
    let entry = rng.choice(rig.project.vocabulary.ordered()).unwrap().clone();
    match entry.kind {
        EntryKind::Event { .. } => _ = rig.post(&entry.name),
        EntryKind::Sense(Variable::Flag(_)) => _ = rig.flag(&entry.name, rng.bool()),
        EntryKind::Sense(_) => rig.debugger.act(Act::Release { agent, sense: entry.id }),
        EntryKind::Setting(Variable::Number { default, .. }) => {
            rig.project = rig.project.edited([rig.setting(&entry.name, default * 0.9)]).unwrap();
            rig.debugger.adopt(version(&rig.project, rig.venue));
        }
        _ => rig
            .debugger
            .act(Act::Put { body: rng.choice([agent, PLAYER]).unwrap(), at: Position::new(rng.f32() * 20.0, 5.0) }),
    }
}

/// A run with a restless designer, and the world at each of its ticks.
fn restless(seed: u32) -> (Rig, Vec<World>, Vec<Input>) {
    let (mut rig, rng) = (Rig::sample(SAMPLES[seed as usize % SAMPLES.len()], seed), &mut Rng::with_seed(seed.into()));
    let (mut worlds, mut inputs) = (Vec::new(), vec![Input::default()]);
    for _ in 0..TICKS {
        if rng.u8(..50) == 0 {
            meddle(&mut rig, rng);
        }
        worlds.push(rig.debugger.world().clone());
        inputs.push(random_input(rng, inputs[inputs.len() - 1]));
        rig.steer(inputs[inputs.len() - 1], 0.0);
    }
    worlds.push(rig.debugger.world().clone());
    (rig, worlds, inputs.split_off(1))
}

#[test]
fn rewinding_to_any_tick_and_playing_on_gives_exactly_the_original_run() {
    let mut edits = 0;
    for seed in 0..13 {
        let ((mut rig, worlds, _), mut rng) = (restless(seed), Rng::with_seed(!u64::from(seed)));
        edits += rig.debugger.recording().edits().count();
        for from in [0, 59, 60, 61, TICKS - 1].into_iter().chain(std::iter::repeat_with(|| rng.u32(..TICKS)).take(12)) {
            rig.debugger.seek(from);
            for tick in from..(from + 70).min(TICKS) {
                assert!(
                    portrait(rig.debugger.world()) == portrait(&worlds[tick as usize]),
                    "seed {seed}, {from} to {tick}"
                );
                rig.tick();
            }
        }
        rig.debugger.seek(rng.u32(..TICKS));
        while rig.debugger.is_in_the_past() {
            rig.tick();
        }
        assert!(portrait(rig.debugger.world()) == portrait(&worlds[TICKS as usize]), "seed {seed}");
        assert!(rig.debugger.earlier().is_none(), "playing what was recorded takes nothing over");
    }
    assert!(edits > 5, "only {edits} of these runs' edits were made as they played");
}

#[test]
fn taking_over_and_making_the_same_moves_gives_the_same_recording() {
    for (seed, name) in (0..).zip(SAMPLES) {
        let (mut rig, mut rng, mut inputs) =
            (Rig::sample(name, seed), Rng::with_seed(seed.into()), vec![Input::default()]);
        (1..TICKS).for_each(|_| inputs.push(random_input(&mut rng, inputs[inputs.len() - 1])));
        rig.debugger.play(inputs.clone(), &[]);
        let told = |it: &Debugger| {
            let diaries =
                it.recording().journal.diaries().map(|(_, it)| format!("{:?} {:?}", it.until(TICKS), it.stints()));
            (
                portrait(it.world()),
                it.recording().to_file(),
                it.recording().flags().to_vec(),
                diaries.collect::<Vec<_>>(),
            )
        };
        let original = told(&rig.debugger);
        for from in [0, 120, rng.u32(..TICKS), rng.u32(..TICKS)] {
            rig.debugger.seek(from);
            rig.debugger.take_over();
            assert_eq!(rig.debugger.recording().length(), from);
            rig.debugger.play(inputs[from as usize..].to_vec(), &[]);
            assert!(told(&rig.debugger) == original, "{name} from {from}");
            assert_eq!(rig.debugger.difference(), None);
        }
    }
}

#[test]
fn recording_watching_and_explaining_change_no_result() {
    for (seed, name) in (0..).zip(SAMPLES) {
        let (mut rig, mut rng, mut input) = (Rig::sample(name, seed), Rng::with_seed(seed.into()), Input::default());
        let it = rig.debugger.version().clone();
        let [mut bare, mut explained] =
            [(); 2].map(|()| World::new(&it.project, &it.scene, it.brains.clone(), seed.into()));
        let mut thoughts = 0;
        for _ in 0..TICKS {
            input = random_input(&mut rng, input);
            bare.step(&input);
            // With levels of detail, the scene's own agents may be too far away to have much to say.
            let mut bodies = bare.stage().bodies.iter().map(|body| body.id);
            let near = bodies.find(|id| bare.actor(*id).is_some_and(|it| it.cause() == Some(Cause::Near)));
            let asked = near.unwrap_or(rng.choice(it.scene.agents.ordered()).unwrap().id);
            thoughts += explained.explained(asked, |world| world.step(&input)).len();
            rig.steer(input, 0.0);
        }
        assert!(thoughts > TICKS as usize, "{name}");
        assert!(portrait(&bare) == portrait(&explained) && portrait(&bare) == portrait(rig.debugger.world()), "{name}");
    }
}

#[test]
fn there_is_an_answer_for_every_part_at_any_moment_and_every_link_leads_to_another() {
    for seed in 0..6 {
        let ((mut rig, ..), mut rng) = (restless(seed), Rng::with_seed(seed.into()));
        let analysis = Analysis::of(&rig.project);
        for tick in [1, rng.u32(1..TICKS), rng.u32(1..TICKS), TICKS] {
            for item in rig.project.graphs.iter().flat_map(|graph| graph.body.ids()) {
                rig.debugger.seek(tick);
                let answer = rig.debugger.why(&analysis, item).unwrap();
                let sentences = || answer.cards.iter().flat_map(|card| [&card.title].into_iter().chain(&card.lines));
                assert!(!answer.cards.is_empty() && sentences().all(|it| !it.text.contains("deleted")), "{answer:#?}");
                let Some(link) = rng.choice(sentences().filter_map(|it| it.link).collect::<Vec<_>>()) else { continue };
                assert!(link.tick.is_none_or(|it| it <= tick), "{answer:#?}");
                rig.debugger.seek(link.tick.unwrap_or(tick));
                assert!(rig.debugger.why(&analysis, link.item).is_some(), "{link:?} of {answer:#?}");
            }
        }
    }
}

fn reopened(text: &str) -> (Debugger, Option<String>) {
    let Opened { recording, checksums, .. } = Opened::of(saved::read_recording(text).unwrap()).unwrap();
    let mut debugger = Debugger::of(recording, Tick::MAX);
    assert!(debugger.work(unhurried()));
    let strayed = debugger.recording().strays_from(&checksums);
    (debugger, strayed)
}

#[test]
fn a_recording_opens_as_the_same_run_and_one_that_strays_says_where() {
    for seed in 0..6 {
        let (rig, worlds, _) = restless(seed);
        let (debugger, strayed) = reopened(&saved::write_recording(&rig.debugger.recording().to_file()));
        assert!(
            debugger.world().stage() == worlds[TICKS as usize].stage() && strayed.is_none(),
            "seed {seed}: {strayed:?}"
        );
    }
    let mut rig = Rig::sample("stealth-guard", 0);
    rig.wait(3.5);
    rig.steer(Input { walk: Vec2::X, ..Input::default() }, 2.0);
    let mut file = rig.debugger.recording().to_file();
    file.take.moves.clear();
    assert!(reopened(&saved::write_recording(&file)).1.unwrap().contains("between 3.00 s and 4.00 s"));
    let unchecked = wits_model::testing::RunFile { checksums: Vec::new(), ..file.clone() };
    assert!(Opened::of(unchecked).err().unwrap().starts_with("It has 0 checksums, and a run of 5.50 s needs 6."));
    let newer = saved::write_recording(&file).replacen("\"format\": 1", "\"format\": 99", 1);
    assert!(saved::read_recording(&newer).unwrap_err().message.starts_with("This recording was saved by a newer Wits"));
}

#[test]
fn a_plot_that_is_asked_for_late_has_the_whole_past() {
    let (mut rig, worlds, _) = restless(0);
    let (who, values) =
        (rig.debugger.watched().unwrap(), ["suspicion", "sees_enemy", "in_range", "sidestep"].map(|it| rig.id(it)));
    rig.debugger.plot(&values);
    assert!(rig.debugger.work(unhurried()));
    for series in rig.debugger.series() {
        let expected: Vec<f32> = worlds[1..].iter().map(|world| number_of(world, who, series.of).unwrap()).collect();
        assert!(series.values == expected, "{}", rig.project.name_of(series.of));
    }
    assert!(rig.debugger.series()[0].values.iter().any(|suspicion| *suspicion > 0.0));
}

#[test]
fn a_held_list_is_there_again_after_a_reset() {
    let doors =
        EntryKind::List(List { most: 4, fields: vec![wits_model::Field::new("width", wits_model::Type::Number)] });
    let sketch = wits_sketch::Sketch::new()
        .entry("doors", doors)
        .machine("Main", &["A | entry tries = count(doors where width > 1)"]);
    let mut rig = Rig::alone(sketch);
    let (agent, values) = (rig.debugger.watched().unwrap(), [2.0, 0.5, 3.0].map(Datum::Number).to_vec());
    rig.debugger.act(Act::Hold { agent, sense: rig.id("doors"), values });
    for _ in 0..3 {
        rig.wait(1.0);
        assert_eq!(number_of(rig.debugger.world(), agent, rig.id("tries")), Some(2.0));
        rig.debugger.reset(0);
        assert!(!rig.debugger.has_begun());
    }
}
