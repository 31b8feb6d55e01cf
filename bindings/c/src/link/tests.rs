//! A game that knows only the C functions, and the editor's own end of the link.

use std::ffi::CStr;
use std::time::Duration;

use wits_exporters::{Names, export};
use wits_link::editor::{Call, Game, News, Progress, Push};
use wits_runtime::bind::Binding;
use wits_runtime::{Program, SavedAgent, Value};
use wits_sketch::{Sketch, machine};

use super::*;
use crate::agent::wits_agent_tick;
use crate::crowd::{wits_crowd_add, wits_crowd_move, wits_crowd_new};
use crate::input::{wits_agent_post, wits_agent_set_list};
use crate::output::{WitsOutput, wits_output_command_count, wits_output_new};
use crate::program::wits_program_load_bound;
use crate::status::{WITS_OK, last_error};
use crate::value::WitsValue;

struct Host {
    link: Box<WitsLink>,
    program: Box<WitsProgram>,
    crowd: Box<WitsCrowd>,
    output: Box<WitsOutput>,
}

#[track_caller]
fn made<T>(call: impl FnOnce(Option<&mut MaybeUninit<T>>) -> WitsStatus) -> T {
    let mut result = MaybeUninit::uninit();
    assert_eq!(call(Some(&mut result)), WITS_OK, "{}", last_error());
    // SAFETY: a call that succeeds has written its result.
    unsafe { result.assume_init() }
}

#[track_caller]
fn owned<T>(call: impl FnOnce(Option<&mut MaybeUninit<*mut T>>) -> WitsStatus) -> Option<Box<T>> {
    let handle = made(call);
    // SAFETY: handles are boxes.
    (!handle.is_null()).then(|| unsafe { Box::from_raw(handle) })
}

fn open(port: u16, link: Option<&mut MaybeUninit<*mut WitsLink>>) -> WitsStatus {
    // SAFETY: the name is a literal.
    unsafe { wits_link_open(port, c"C game".as_ptr(), link) }
}

fn bytes(sketch: &Sketch) -> Vec<u8> {
    export(&sketch.project, Names::Keep).unwrap()
}

/// The bound only keeps a broken build from hanging.
fn until(mut is_there: impl FnMut() -> bool) {
    let pause = || std::thread::sleep(Duration::from_millis(1));
    assert!((0..60_000).inspect(|_| pause()).any(|_| is_there()), "it never came about");
}

impl Host {
    fn new(export: &[u8]) -> Self {
        let contract = Binding::plain(&Program::load(export).unwrap()).contract();
        let contract = Vec::from_iter(contract.iter().map(|line| c_string(line)));
        let lines = Vec::from_iter(contract.iter().map(|line| line.as_ptr()));
        // SAFETY: the lengths are those of the arrays.
        let program = owned(|it| unsafe {
            wits_program_load_bound(export.as_ptr(), export.len(), lines.as_ptr(), lines.len(), it)
        });
        let mut crowd = owned(|it| wits_crowd_new(program.as_deref(), 0, it)).unwrap();
        made(|it| wits_crowd_add(Some(&mut crowd), 7, it));
        let (link, output) = (owned(|it| open(0, it)).unwrap(), owned(|it| wits_output_new(it)).unwrap());
        Self { link, program: program.unwrap(), crowd, output }
    }

    fn frame(&mut self) {
        if let Some(edited) = owned(|it| wits_link_poll(Some(&mut self.link), Some(&self.program), it)) {
            assert_eq!(wits_crowd_move(Some(&mut self.crowd), Some(&edited), Some(&mut self.output)), WITS_OK);
            self.program = edited;
        }
        // SAFETY: the name is a literal.
        let watched =
            unsafe { wits_link_watch(Some(&mut self.link), 41, c"Wächter".as_ptr(), Some(&self.crowd), 0, 0.25) };
        assert_eq!([watched, wits_agent_tick(Some(&self.crowd), 0, 0.25, Some(&mut self.output))], [WITS_OK; 2]);
    }

    fn attach(&mut self) -> Game {
        let mut progress = Some(Call::to(wits_link_port(Some(&self.link))));
        until(|| {
            self.frame();
            progress = progress.take().map(|it| if let Progress::Calling(call) = it { call.poll() } else { it });
            !matches!(progress, Some(Progress::Calling(_)))
        });
        let Some(Progress::Attached(mut game)) = progress else { panic!("{progress:?}") };
        self.play_until(&mut game, |game, _| !game.agents().is_empty());
        *game
    }

    fn play_until(&mut self, game: &mut Game, is_there: impl Fn(&Game, &[News]) -> bool) -> Vec<News> {
        let mut news = Vec::new();
        until(|| {
            self.frame();
            game.poll(&mut news).unwrap();
            is_there(game, &news)
        });
        news
    }

    fn trouble(&mut self) -> Option<String> {
        let text = made(|it| wits_link_trouble(Some(&mut self.link), it));
        // SAFETY: it lasts until the next such call.
        (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_str().unwrap().to_owned())
    }
}

#[test]
fn the_editor_sees_an_agent_tick_until_it_is_forgotten() {
    let mut host = Host::new(&bytes(&machine(&["Idle"])));
    assert!(!wits_link_is_attached(Some(&host.link)));
    let mut game = host.attach();
    assert!(wits_link_is_attached(Some(&host.link)));
    assert_eq!((game.name(), game.agents()[&41].name.as_str()), ("C game", "Wächter"));

    game.follow(&[41]);
    let news = host.play_until(&mut game, |_, news| news.iter().any(|it| matches!(it, News::Tick(_))));
    let frame = news.iter().find_map(|it| if let News::Tick(frame) = it { Some(frame) } else { None }).unwrap();
    let brain = SavedAgent::from_bytes(&frame.saved).unwrap().brain_id();
    assert_eq!((frame.id, frame.dt, brain), (41, 0.25, host.crowd.brain.id()));

    assert_eq!(wits_link_forget(Some(&mut host.link), 41), WITS_OK);
    until(|| {
        assert!(owned(|it| wits_link_poll(Some(&mut host.link), Some(&host.program), it)).is_none());
        game.poll(&mut Vec::new()).unwrap();
        game.agents().is_empty()
    });
}

#[test]
fn an_edit_is_taken_on_if_it_fits_the_bindings_and_refused_by_name_if_not() {
    let sketch = machine(&["Idle"]);
    let mut host = Host::new(&bytes(&sketch));
    let mut game = host.attach();

    let grown = bytes(&sketch.clone().events(&["new"]));
    let fingerprint = Program::load(&grown).unwrap().fingerprint();
    game.push(&grown);
    host.play_until(&mut game, |game, _| game.agents()[&41].fingerprint == fingerprint);
    assert_eq!(host.trouble(), None);
    // SAFETY: the reason is a literal.
    assert_eq!(unsafe { wits_link_refuse(Some(&mut host.link), c"not now".as_ptr()) }, WITS_OK);
    host.play_until(&mut game, |game, _| matches!(game.last_push(), Some(Push::Refused(why)) if why == "not now"));

    let mut shrunk = sketch.clone();
    shrunk.project.vocabulary.remove(sketch.id("heard"));
    game.push(&bytes(&shrunk));
    host.play_until(
        &mut game,
        |game, _| matches!(game.last_push(), Some(Push::Refused(why)) if why.contains("heard is gone")),
    );
    assert!(host.trouble().unwrap().contains("The sense heard is gone."));
    assert_eq!((host.trouble(), host.crowd.brain.program().fingerprint()), (None, fingerprint));
}

#[test]
fn a_port_that_is_taken_is_refused_by_number() {
    let first = owned(|it| open(0, it));
    let port = wits_link_port(first.as_deref());
    assert_eq!(open(port, Some(&mut MaybeUninit::uninit())), WITS_UNAVAILABLE);
    assert!(last_error().contains(&format!("port {port}")), "{}", last_error());
}

#[test]
fn a_frame_with_no_editor_allocates_nothing() {
    let mut host = Host::new(&bytes(&machine(&["Idle", "Idle > : on hit if any(piles) | steps say(\"Ow\")"])));
    let pile =
        [Value::Entity(None), Value::Number(1.0), Value::Number(2.0)].map(|it| WitsValue::of(it, &host.program.0));
    let mut frame = || {
        // SAFETY: the lengths are those of the arrays.
        unsafe {
            assert_eq!(wits_agent_set_list(Some(&host.crowd), 0, 0, pile.as_ptr(), pile.len()), WITS_OK);
            assert_eq!(wits_agent_post(Some(&host.crowd), 0, 0, std::ptr::null(), 0), WITS_OK);
        }
        host.frame();
        assert_eq!(wits_output_command_count(Some(&host.output)), 1);
    };
    frame();
    assert_eq!(allocation_counter::measure(|| (0..100).for_each(|_| frame())).count_total, 0);
}
