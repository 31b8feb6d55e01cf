//! This file is only ever added to. It uses every promised item as a game would, with its types written out, so a
//! change that makes it fail would break games too.

use std::fmt::Debug;
use std::io;

use wits_link::{DEFAULT_PORT, Link};
use wits_runtime::{Crowd, Program};

#[test]
fn a_link_with_no_editor_does_nothing() {
    fn is_shareable(_: &(impl Debug + Send + Sync + 'static)) {}

    assert_eq!(DEFAULT_PORT, 9487_u16);
    let opened: io::Result<Link> = Link::open(0_u16, "A game");
    let mut link = opened.unwrap();
    is_shareable(&link);
    let port: u16 = link.port();
    assert!(port != 0 && Link::open(port, "Another copy").is_err());

    let brain = Program::load(include_bytes!("../examples/corridor.witsb")).unwrap().brain("Guard").unwrap();
    let mut crowd = Crowd::new(&brain);
    crowd.add(7);
    link.watch(1_u64, "Alone", &brain.agent(7), 0.5_f32);
    link.watch(2, "In a crowd", &crowd.get(0).unwrap(), 0.5_f64);
    link.forget(1_u64);
    link.refuse("nothing was pushed");
    let (edited, trouble): (Option<Program>, Option<String>) = (link.poll(), link.take_trouble());
    assert!(edited.is_none() && trouble.is_none() && !link.is_attached());
}
