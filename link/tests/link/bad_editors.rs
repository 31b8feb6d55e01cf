//! What a game may find on its port.

use std::io::Write;
use std::net::Shutdown;

use wits_link::editor::Push;

use crate::rig::*;

#[test]
fn a_browser_and_a_newer_editor_are_told_why_not() {
    let mut host = Host::new(1);
    let mut ask = |greeting: &[u8]| {
        let mut stream = host.dial();
        stream.write_all(greeting).unwrap();
        (String::from_utf8(host.last_words(stream)).unwrap(), host.link.take_trouble().unwrap())
    };
    let (page, trouble) = ask(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
    assert!(page.starts_with("HTTP/1.1 400") && page.contains("Only the Wits editor"), "{page}");
    assert!(trouble.contains("not the Wits editor"), "{trouble}");
    let (answer, trouble) = ask(b"WITSEDIT\x07\0");
    assert!(answer == "WITSGAME\x01\0" && trouble.contains("version 7"), "{answer} {trouble}");
    assert!(!host.link.is_attached());
}

#[test]
fn silent_callers_neither_keep_an_editor_out_nor_throw_one_out() {
    let mut host = Host::new(1);
    let lurk = |host: &mut Host| {
        let call = |nth: usize| {
            let mut stream = host.dial();
            stream.write_all(&b"WITSEDIT\x01"[..nth % 10]).unwrap();
            host.frame();
            stream
        };
        (0..40).map(call).collect::<Vec<_>>()
    };
    let _before = lurk(&mut host);
    let mut game = host.attach();
    let _after = lurk(&mut host);
    game.follow(&[0]);
    host.play_until(&mut game, |_, _, news| frames(news).count() > 3);
}

#[test]
fn an_editor_that_stops_reading_loses_ticks_and_costs_bounded_memory() {
    let mut host = Host::new(64);
    let mut game = host.attach();
    game.follow(&(0..64).collect::<Vec<_>>());
    host.play_until(&mut game, |_, _, news| !news.is_empty());
    // Some 40 MB of ticks, which is more than any system's buffers hold.
    let counted = allocation_counter::measure(|| (0..5000).for_each(|_| host.frame()));
    assert!(counted.bytes_max < 4 << 20, "{counted:?}");

    let news = host.play_until(&mut game, |_, _, news| frames(news).any(|frame| frame.id == 0 && frame.missed > 0));
    let own: Vec<_> = frames(&news).filter(|frame| frame.id == 0).collect();
    let clock =
        |saved: &[u8]| host.guards[0].brain().restore(&wits_runtime::SavedAgent::from_bytes(saved).unwrap()).0.time();
    for pair in own.windows(2) {
        let ticks = (clock(&pair[1].saved) - clock(&pair[0].saved)) / 0.016_667;
        assert_eq!(ticks.round() as u32, 1 + pair[1].missed);
    }
}

#[test]
fn a_huge_length_is_refused_before_any_of_it_comes() {
    let mut host = Host::new(1);
    let mut stream = host.impostor();
    stream.write_all(&u32::MAX.to_le_bytes()).unwrap();
    host.last_words(stream);
    assert!(host.link.take_trouble().unwrap().contains("4294967295 bytes"));
    host.assert_well();
}

#[test]
fn a_bad_export_is_refused_with_the_reason_and_never_reaches_the_game() {
    let (mut host, mut random) = (Host::new(1), fastrand::Rng::with_seed(1));
    let mut game = host.attach();
    let bad = (0..60).map(|_| garbled(EDITED, &mut random)).filter(|bytes| bytes != EDITED);
    for export in bad.chain([Vec::new(), vec![7; 3 << 20]]) {
        game.push(&export);
        let reason = wits_runtime::Program::load(&export).unwrap_err().to_string();
        host.play_until(&mut game, |_, game, _| game.last_push() == Some(&Push::Refused(reason.clone())));
    }
    assert!(host.pushed.is_empty());
}

#[test]
fn a_push_that_comes_a_byte_at_a_time_arrives_whole() {
    let mut host = Host::new(1);
    let mut stream = host.impostor();
    for byte in message(1, (1_u32, EDITED)) {
        assert!(host.pushed.is_empty());
        stream.write_all(&[byte]).unwrap();
        host.frame();
    }
    until(|| {
        host.frame();
        host.pushed.pop()
    });
}

#[test]
fn no_bytes_from_an_editor_harm_the_game() {
    let (mut host, mut random, mut cut_off) = (Host::new(2), fastrand::Rng::with_seed(2), 0);
    let sound =
        [message(0, &1_u64.to_le_bytes()[..]), message(1, (1_u32, EDITED)), message(0, &[0_u8; 0][..])].concat();
    for _ in 0..300 {
        let mut stream = host.impostor();
        stream.write_all(&garbled(&sound, &mut random)).unwrap();
        stream.shutdown(Shutdown::Write).unwrap();
        host.last_words(stream);
        assert!(!host.link.is_attached());
        cut_off += usize::from(host.link.take_trouble().is_some());
    }
    assert!(cut_off > 10 && !host.pushed.is_empty(), "{cut_off}");
    host.assert_well();
}
