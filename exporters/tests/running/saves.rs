//! Save games. The reference test also saves and restores its agents between ticks.

use wits_exporters::Names;
use wits_model::machine::State;
use wits_model::{Action, Edit, EntryKind, Field, Site, Slot, Type, Variable};
use wits_runtime::{Moved, Output, Program, SavedAgent, SavedAgentError, Value};
use wits_sketch::{Sketch, machine};

use crate::bad_bytes::{HEADER, exports, sealed};
use crate::edits::{chasing, guard, state};
use crate::game::{Game, bytes, load, play_at_random};

/// In a fresh load of this project, from nothing but bytes.
fn loaded(saved: &[u8], sketch: &Sketch) -> (Game, Moved) {
    let (saved, mut game) = (SavedAgent::from_bytes(saved).unwrap(), Game::new(sketch));
    let (agent, moved) = game.program.brain_by_id(saved.brain_id()).unwrap().restore(&saved);
    game.agent = agent;
    (game, moved)
}

#[test]
fn saved_two_seconds_into_five_it_fires_three_later_and_runs_no_entry_steps() {
    let sketch = guard();
    let before = chasing(&sketch);
    let (mut game, moved) = loaded(&before.agent.save().to_bytes(), &sketch);
    assert!(moved.is_whole());
    assert_eq!(game.ticket("look_around"), before.ticket("look_around"));
    assert_eq!([2.9, 0.1].map(|dt| game.tick(dt)), ["", "cancel look_around, -Chase, -Combat, +Calm"]);
    assert_eq!(game.get("tries"), Value::Number(1.0));
}

#[test]
fn saved_in_a_state_it_resumes_there_renamed_or_in_the_default_if_deleted() {
    let before = guard();
    let (game, chase) = (chasing(&before), before.id("Chase"));
    let saved = game.agent.save().to_bytes();
    let renamed =
        before.edited([Edit::put(before.id("Main"), State { name: "Hunt".into(), ..state(&before, "Chase") })]);
    let (resumed, moved) = loaded(&saved, &renamed);
    assert_eq!((resumed.leaves(), moved.is_whole()), ("Hunt".to_owned(), true));
    assert_eq!(resumed.program.fingerprint(), game.agent.save().fingerprint());

    let (mut fallen, moved) = loaded(&saved, &before.edited([Edit::Remove(vec![chase])]));
    assert_eq!(moved.lost, [chase.to_bits()]);
    assert_eq!(moved.cancelled, [(before.id("look_around").to_bits(), game.ticket("look_around"))]);
    assert_eq!(fallen.tick(0.0), "+Spot");
    assert_ne!(fallen.program.fingerprint(), game.program.fingerprint());
}

#[test]
fn a_save_moves_between_stripped_and_named_exports() {
    let sketch = guard();
    let stripped = Program::load(&bytes(&sketch, Names::Strip)).unwrap().brains().next().unwrap();
    let (agent, moved) = stripped.restore(&chasing(&sketch).agent.save());
    assert!(moved.is_whole());
    assert_eq!(loaded(&agent.save().to_bytes(), &sketch).0.leaves(), "Chase");
}

#[test]
fn a_pending_send_keeps_its_tag_when_an_edit_adds_another() {
    let before = machine(&["A | entry send go after 5 s as late", "A >: on hit | steps cancel late"]);
    let site = Site::new(before.id("Main"), before.id("A"), Slot::Entry);
    let after = before.edited([Edit::SetCode { site, code: "send noise as soon\nsend go after 5 s as late".into() }]);
    let (mut game, _) = loaded(&Game::started(&before).agent.save().to_bytes(), &after);
    assert_eq!([game.on("hit"), game.tick(9.0)], ["", ""]);
}

#[test]
fn entities_are_remapped_wherever_they_are_kept() {
    let follow = Action { lasting: true, parameters: vec![Field::new("whom", Type::Entity)], reports: Vec::new() };
    let sketch = Sketch::new().entry("follow", EntryKind::Action(follow));
    let spotted = EntryKind::Event { carries: vec![sketch.id("enemy")] };
    let sketch = (sketch.entry("spotted", spotted).machine("Main", &["A | do run Inner(best(piles).thing)"]))
        .machine("Inner", &["B | do hold follow(live leader)\nfollow(live enemy)"])
        .local("leader", EntryKind::Parameter(Variable::Entity));
    let (mut game, entity) = (Game::new(&sketch), |handle| Value::Entity(Some(handle)));
    let piles = game.program.list("piles").unwrap();
    game.agent.set_list(piles, &[entity(1), 0.0.into(), 0.0.into(), entity(4), 0.0.into(), 0.0.into()]).unwrap();
    game.set("enemy", entity(2)).start();
    let mut saved = game.post("spotted", &[entity(3)]).agent.save();
    saved.remap_entities(|handle| (handle != 4).then_some(handle + 10));

    let (mut game, _) = loaded(&saved.to_bytes(), &sketch);
    assert_eq!(game.get("enemy"), entity(12));
    assert_eq!(game.agent.list(piles).step_by(3).collect::<Vec<_>>(), [entity(11), Value::Entity(None)]);
    assert_eq!(game.agent.view().locals, [(sketch.id("leader").to_bits(), entity(11))]);
    // The leader is as the game was last told, so only the event's entity is news.
    assert_eq!(game.tick(0.0), "drop spotted, update follow Entity(Some(13))");
}

#[test]
fn bytes_that_are_no_whole_save_are_refused_with_their_cause() {
    let (sketch, read) = (guard(), |bytes: &[u8]| SavedAgent::from_bytes(bytes).unwrap_err());
    let saved = chasing(&sketch).agent.save().to_bytes();
    assert_eq!([read(&[]), read(&bytes(&sketch, Names::Keep))], [const { SavedAgentError::NotASavedAgent }; 2]);
    for found in 1..saved.len() {
        let expected = if found < HEADER { HEADER } else { saved.len() };
        assert_eq!(read(&saved[..found]), SavedAgentError::CutOff { found, expected });
    }
    let changed = |at: usize| [&saved[..at], &[saved[at] + 1], &saved[at + 1..]].concat();
    assert_eq!(read(&changed(6)), SavedAgentError::Newer { found: 2, known: 1 });
    assert_eq!(read(&changed(HEADER + 12)), SavedAgentError::Damaged);
}

#[test]
fn a_forged_save_is_refused_or_runs_safely_in_little_memory() {
    let (mut random, mut output, mut ran, mut refused) = (fastrand::Rng::with_seed(1), Output::new(), 0, 0);
    let programs = exports(Names::Strip).map(|bytes| Program::load(&bytes).unwrap());
    for program in programs.chain([load(&crate::exports::everything())]) {
        for brain in program.brains().flat_map(|brain| vec![brain; 4]) {
            let mut agent = brain.agent(1);
            play_at_random(&mut agent, &mut output, random.u64(..), random.usize(1..30));
            let saved = agent.save().to_bytes();
            for _ in 0..80 {
                let mut forged = saved.clone();
                let (at, from) = (random.usize(HEADER..saved.len()), random.usize(HEADER..saved.len()));
                match random.u8(..4) {
                    0 => forged[at] = random.u8(..),
                    1 => forged[at] = random.u8(..4),
                    // The largest number that a field can hold, and another part's id.
                    2 => _ = forged.splice(at..=at, [0xff; 9].into_iter().chain([1])),
                    _ => forged[at..].iter_mut().zip(&saved[from..]).take(6).for_each(|(to, from)| *to = *from),
                }
                let (forged, mut restored) = (sealed(forged), None);
                let memory = allocation_counter::measure(|| {
                    restored = SavedAgent::from_bytes(&forged).ok().map(|saved| brain.restore(&saved).0);
                });
                assert!(memory.bytes_max < 1 << 20, "{memory:?}");
                let Some(mut agent) = restored else {
                    refused += 1;
                    continue;
                };
                play_at_random(&mut agent, &mut output, random.u64(..), 6);
                agent.move_to(&brain, &mut output);
                agent.stop(&mut output);
                assert_eq!(agent.running().len(), 0);
                ran += 1;
            }
        }
    }
    assert!(ran > 1000 && refused > 1000, "{ran} ran and {refused} were refused");
}
