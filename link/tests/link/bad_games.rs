//! What the editor may find on a port.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener};

use wits_link::editor::{Game, News, Parting};
use wits_runtime::{Output, Program, SavedAgent};

use crate::rig::*;

const GREETING: &[u8] = b"WITSGAME\x01\0";

/// Calls a peer that says this, and hangs up.
fn call_one_that_says(words: &[u8]) -> Result<Game, Parting> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let (mut stream, _) = listener.accept().unwrap();
            stream.read_exact(&mut [0; 10]).unwrap();
            stream.write_all(words).unwrap();
        });
        call(listener.local_addr().unwrap().port(), || ())
    })
}

fn all_news(words: &[u8]) -> (Vec<News>, Parting) {
    let (mut game, mut news) = (call_one_that_says(&[GREETING, words].concat()).unwrap(), Vec::new());
    game.follow(&[5]);
    let parting = until(|| game.poll(&mut news).err());
    (news, parting)
}

fn tick_of_agent_5(saved: &[u8]) -> Vec<u8> {
    [message(0, "Game"), message(2, (5_u64, "Guard", 1_u64, 2_u64)), message(4, (5_u64, DT, 0_u32, saved))].concat()
}

#[test]
fn each_wrong_answer_has_its_own_reason() {
    let reason = |words: &[u8]| call_one_that_says(words).unwrap_err();
    assert_eq!(reason(b"SSH-2.0-Something\r\n"), Parting::NotAGame);
    assert_eq!(reason(b"WITSGA"), Parting::Closed);
    assert!(reason(b"WITSGAME\x02\0").to_string().ends_with("Update the editor."));
    assert_eq!(all_news(&u32::MAX.to_le_bytes()).1, Parting::Garbled);
    assert_eq!(all_news(&message(99, ())).1, Parting::Garbled);
}

#[test]
fn a_game_that_vanishes_has_its_last_whole_ticks_heard() {
    let words = tick_of_agent_5(b"saved").repeat(2);
    let (news, parting) = all_news(&words[..words.len() - 1]);
    assert_eq!(
        (frames(&news).map(|it| &*it.saved).collect::<Vec<_>>(), parting),
        (vec![&b"saved"[..]], Parting::Closed)
    );
}

#[test]
fn a_game_that_never_reads_costs_the_editor_bounded_memory() {
    let mut host = Host::new(1);
    let (mut game, export) = (host.attach(), vec![0; 1 << 20]);
    let counted = allocation_counter::measure(|| {
        for round in 0..20_000 {
            game.follow(&[round; 64]);
            (round % 200 == 0).then(|| game.push(&export));
            game.poll(&mut Vec::new()).unwrap();
        }
    });
    assert!(counted.bytes_max < 8 << 20, "{counted:?}");
}

#[test]
fn no_bytes_from_a_game_harm_the_editor() {
    let (mut random, mut ticked) = (fastrand::Rng::with_seed(3), 0);
    let brain = Program::load(EXPORT).unwrap().brain("Guard").unwrap();
    let mut guard = brain.agent(0);
    guard.tick(DT, &mut Output::new());
    for round in 0..300 {
        // A forged save has a sound length and checksum around whatever it holds.
        let saved = guard.save().to_bytes();
        let body = garbled(&saved[16..], &mut random);
        let header = [16 + body.len() as u32, crc32fast::hash(&body)].map(u32::to_le_bytes).concat();
        let words = tick_of_agent_5(&[&saved[..8], &header, &body].concat());
        let (news, parting) = all_news(&if round % 2 == 0 { garbled(&words, &mut random) } else { words });
        assert!(matches!(parting, Parting::Closed | Parting::Garbled | Parting::Replaced));
        for (saved, dt) in frames(&news).filter_map(|it| Some((SavedAgent::from_bytes(&it.saved).ok()?, it.dt))) {
            brain.restore(&saved).0.tick(dt, &mut Output::new());
            ticked += 1;
        }
    }
    assert!(ticked > 10, "{ticked}");
}
