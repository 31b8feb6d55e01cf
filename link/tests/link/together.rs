//! A sound game and a sound editor.

use wits_link::Link;
use wits_link::editor::{LARGEST_EXPORT, MOST_LISTED, News, Parting, Push};
use wits_runtime::{Crowd, Output, Program, SavedAgent};

use crate::rig::*;

#[test]
fn the_editor_lists_agents_and_can_run_each_tick_of_those_it_follows_again() {
    let mut host = Host::new(3);
    let mut game = host.attach();
    let names: Vec<&str> = game.agents().values().map(|it| it.name.as_str()).collect();
    assert_eq!((game.name(), &names[..]), ("Test game", &["Guard 0", "Guard 1", "Guard 2"][..]));

    game.follow(&[1]);
    let news = host.play_until(&mut game, |_, _, news| news.len() >= 20);
    let (brain, frames) = (host.guards[0].brain(), frames(&news).collect::<Vec<_>>());
    for pair in frames.windows(2) {
        assert_eq!((pair[0].id, pair[1].missed, pair[0].listed.fingerprint), (1, 0, brain.program().fingerprint()));
        let (mut mirror, _) = brain.restore(&SavedAgent::from_bytes(&pair[0].saved).unwrap());
        mirror.tick(pair[0].dt, &mut Output::new());
        assert_eq!(mirror.save().to_bytes(), &*pair[1].saved);
    }

    host.guards.truncate(1);
    host.link.forget(1);
    host.play_until(&mut game, |_, game, news| news.contains(&News::Gone(1)) && !game.agents().contains_key(&1));
}

#[test]
fn members_of_a_crowd_are_listed_up_to_the_limit() {
    let mut host = Host::new(0);
    let (mut game, mut news) = (host.attach(), Vec::new());
    let mut crowd = Crowd::new(&Program::load(EXPORT).unwrap().brain("Guard").unwrap());
    (0..MOST_LISTED as u64 + 50).for_each(|seed| _ = crowd.add(seed));
    game.follow(&[9_999]);
    let name = "長".repeat(500);
    until(|| {
        host.frame();
        crowd.iter().zip(0..).for_each(|(member, id)| host.link.watch(id, &name, &member, DT));
        game.poll(&mut news).unwrap();
        frames(&news).next().map(|_| ())
    });
    assert_eq!((game.agents().len(), game.agents()[&0].name.chars().count()), (MOST_LISTED, 80));
}

#[test]
fn a_push_reaches_the_game_which_may_refuse_it() {
    let mut host = Host::new(1);
    let mut game = host.attach();
    game.push(EDITED);
    host.play_until(&mut game, |_, game, _| game.last_push() == Some(&Push::Loaded));
    let edited = host.pushed.pop().unwrap();
    host.guards[0].move_to(&edited.brain("Guard").unwrap(), &mut Output::new());
    let fingerprint = Program::load(EDITED).unwrap().fingerprint();
    host.play_until(&mut game, |_, game, _| game.agents()[&0].fingerprint == fingerprint);

    host.link.refuse("it lacks\nnoise");
    host.play_until(&mut game, |_, game, _| game.last_push() == Some(&Push::Refused("it lacks noise".into())));
    game.push(&vec![0; LARGEST_EXPORT + 1]);
    assert!(matches!(game.last_push(), Some(Push::Refused(reason)) if reason.contains("16777217 bytes")));
}

#[test]
fn edits_do_not_pile_up_behind_a_game_that_is_not_polling() {
    let mut host = Host::new(1);
    let mut game = host.attach();
    for export in [EXPORT; 500].into_iter().chain([EDITED]) {
        game.push(export);
        game.poll(&mut Vec::new()).unwrap();
    }
    host.play_until(&mut game, |_, game, _| game.last_push() == Some(&Push::Loaded));
    let pushed: Vec<u64> = host.pushed.iter().map(Program::fingerprint).collect();
    assert_eq!(pushed, [EXPORT, EDITED].map(|export| Program::load(export).unwrap().fingerprint()));
}

#[test]
fn an_editor_can_come_back_and_a_second_takes_the_place_of_the_first() {
    let mut host = Host::new(2);
    drop(host.attach());
    until(|| {
        host.frame();
        (!host.link.is_attached()).then_some(())
    });
    assert_eq!(host.link.take_trouble(), None);
    let (mut first, mut second) = (host.attach(), host.attach());
    assert_eq!(parting(&mut first), Parting::Replaced);
    drop(host);
    assert_eq!(parting(&mut second), Parting::Closed);
}

#[test]
fn with_no_editor_a_frame_allocates_nothing() {
    let Host { mut link, guards, .. } = Host::new(100);
    let counted = allocation_counter::measure(|| {
        assert!(link.poll().is_none());
        guards.iter().zip(0..).for_each(|(guard, id)| link.watch(id, "Guard", guard, DT));
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn a_port_that_is_taken_is_named() {
    let first = Link::open(0, "").unwrap();
    let error = Link::open(first.port(), "").unwrap_err().to_string();
    assert!(error.contains(&format!("port {} of 127.0.0.1", first.port())), "{error}");
}
