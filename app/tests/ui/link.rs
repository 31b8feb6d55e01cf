//! The editor, attached to a game that runs in the test itself.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener};

use egui::{Key, Modifiers};
use wits_exporters::Names;
use wits_link::Link;
use wits_model::{Edit, Project, Site, Slot};
use wits_runtime::{Agent, Output, Program};
use wits_sketch::{Sketch, machine};

use crate::harness::{FRAME, Window};

struct Attached {
    window: Window,
    link: Option<Link>,
    agents: Vec<Agent>,
    refusal: Option<&'static str>,
    pushes: usize,
}

fn guard() -> Sketch {
    machine(&["Walk", "Run", "Walk > Run: gap < alarm", "Run > Walk: gap > 70"])
}

fn dial(window: &mut Window, port: u16) {
    window.keys(Modifiers::COMMAND, Key::L);
    window.fill("Port", &format!("{port}\n"));
    window.click("Attach");
}

impl Attached {
    /// The game has a stripped export of `shipped`.
    fn new(open: &Project, shipped: &Project, agents: u64) -> Self {
        let program = Program::load(&wits_exporters::export(shipped, Names::Strip).unwrap()).unwrap();
        let agents = (0..agents).map(|seed| program.brains().next().unwrap().agent(seed)).collect();
        let (link, mut window) = (Link::open(0, "Dungeon").unwrap(), Window::with(open.clone()));
        dial(&mut window, link.port());
        let mut this = Self { window, link: Some(link), agents, refusal: None, pushes: 0 };
        (0..this.agents.len()).for_each(|agent| this.set_gap(agent, 30.0));
        this.until_shown("Attached to Dungeon");
        this
    }

    fn id(&self, title: &str) -> wits_model::Id {
        Sketch { project: self.window.project().clone() }.id(title)
    }

    fn set_gap(&mut self, agent: usize, gap: f32) {
        let key = self.agents[agent].brain().program().value_by_id(self.id("gap").to_bits());
        key.into_iter().for_each(|key| self.agents[agent].set(key, gap).unwrap());
    }

    fn frame(&mut self) {
        if let Some(link) = &mut self.link {
            let edited = link.poll().inspect(|_| self.pushes += 1);
            self.refusal.into_iter().for_each(|reason| link.refuse(reason));
            for (agent, id) in self.agents.iter_mut().zip(1..) {
                let brain = edited.as_ref().filter(|_| self.refusal.is_none()).and_then(|it| it.brains().next());
                brain.iter().for_each(|brain| _ = agent.move_to(brain, &mut Output::new()));
                link.watch(id, &format!("Orc {id}"), agent, FRAME);
                agent.tick(FRAME, &mut Output::new());
            }
        }
        self.window.harness.step();
    }

    /// The bound only keeps a broken build from hanging.
    #[track_caller]
    fn until(&mut self, is_there: impl Fn(&Self) -> bool) {
        for _ in 0..3000 {
            self.frame();
            if is_there(self) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        panic!("it never came about: {:?}", self.window.painted().collect::<Vec<_>>());
    }

    #[track_caller]
    fn until_shown(&mut self, text: &str) {
        self.until(|it| it.window.shows(text));
    }

    fn is_in(&self, agent: &str, state: &str) -> bool {
        self.window
            .session()
            .live()
            .is_some_and(|live| live.agent == agent && live.active.contains_key(&self.id(state)))
    }

    fn play_to(&mut self, tick: u32) {
        self.until(|it| it.window.debugger().recording().length() >= tick);
    }

    /// From the slider's field under Why.
    fn set_alarm(&mut self, value: &str) {
        self.window.go_to("Run");
        self.window.key(Key::Y);
        self.window.fill("Set alarm", &format!("{value}\n"));
        self.window.keys(Modifiers::COMMAND, Key::F7);
    }
}

#[test]
fn a_games_agent_lights_the_graph_and_can_be_rewound_and_asked_why_while_the_game_runs_on() {
    let project = guard().project;
    let mut game = Attached::new(&project, &project, 2);
    game.play_to(60);
    assert!(game.is_in("Orc 1", "Walk") && game.window.shows("The game runs this version"));
    assert!(game.window.painted().all(|text| text != "stand-in"));
    game.set_gap(1, 4.0);
    game.window.click("Watch Orc 2");
    game.until(|it| it.is_in("Orc 2", "Run"));
    let values = &game.window.session().live().unwrap().values;
    assert_eq!([&values[&game.id("gap")], &values[&game.id("health")]], ["4", "unused"]);

    game.window.click_at(game.window.moment(0.5));
    let moment = game.window.debugger().tick();
    game.play_to(120);
    assert!(game.window.debugger().tick() == moment && game.is_in("Orc 2", "Walk"));
    assert!(game.window.shows("Why is Orc 2 in Walk?") && game.window.shows("gap is 30"));
    game.window.keys(Modifiers::COMMAND, Key::T);
    assert!(game.window.shows("Only a run of the sandbox can be a test") && game.window.project().tests.is_empty());

    game.window.click("Go live");
    game.until(|it| it.window.debugger().tick() > 130 && it.is_in("Orc 2", "Run"));
    game.window.click("Log tab");
    assert!(game.window.shows("Entered Run") && game.window.find("Go live").is_none());
    game.window.click("Detach");
    game.until(|it| !it.link.as_ref().unwrap().is_attached());
    assert!(!game.window.debugger().is_mirror());
}

#[test]
fn an_edit_reaches_the_game_and_the_designer_sees_when_it_has_not() {
    let project = guard().project;
    let mut game = Attached::new(&project, &project, 1);
    game.play_to(10);
    game.refusal = Some("it is busy saving");
    game.set_alarm("40");
    game.until_shown("The game refused this version: it is busy saving.");
    assert!(game.is_in("Orc 1", "Walk"));
    game.refusal = None;
    game.window.click("Send again");
    game.until(|it| it.is_in("Orc 1", "Run") && it.window.shows("The game runs this version"));

    game.window.add("formula", "unfinished");
    game.until_shown("This version has errors");
    game.window.keys(Modifiers::COMMAND, Key::Z);
    game.window.keys(Modifiers::COMMAND, Key::Z);
    game.until_shown("The game runs this version");
    game.window.click("Send edits");
    game.window.keys(Modifiers::COMMAND, Key::Z);
    game.until_shown("The game runs an earlier version");
    game.play_to(game.window.debugger().tick() + 20);
    assert_eq!(game.pushes, 2);
}

#[test]
fn a_game_with_another_version_is_sent_nothing_unasked() {
    let open = guard();
    let site = Site::new(open.id("Main"), open.id("Walk → Run"), Slot::Condition);
    let shipped = open.edited([Edit::SetCode { site, code: "gap < 50".to_owned() }]);
    let mut game = Attached::new(&open.project, &shipped.project, 1);
    game.until(|it| it.is_in("Orc 1", "Run") && it.window.shows("The game runs another version"));
    let live = game.window.session().live().unwrap();
    assert!(live.conditions.is_empty() && live.values[&game.id("alarm")] == "unknown");
    game.window.add("memory", "spot");
    game.window.key(Key::Y);
    game.play_to(30);
    assert!(game.pushes == 0 && game.window.shows("It runs another version of the project"));
    game.window.click("Send this version");
    game.until_shown("The game runs this version");

    let mut stranger = Attached::new(&guard().project, &open.project, 1);
    stranger.until_shown("None of the game's brains is in this project");
}

#[test]
fn any_of_many_agents_can_be_found_and_watched_and_a_breakpoint_holds_the_view() {
    let project = guard().project;
    let mut game = Attached::new(&project, &project, 300);
    game.play_to(5);
    assert_eq!(game.window.world().stage().bodies.len(), 8);
    game.window.fill("Find an agent", "orc 277");
    game.window.click("Watch Orc 277");
    game.until(|it| it.is_in("Orc 277", "Walk"));
    game.window.go_to("Run");
    game.window.key(Key::F9);
    game.set_gap(276, 1.0);
    game.until_shown("Breakpoint:");
    let moment = game.window.debugger().tick();
    game.play_to(moment + 10);
    assert!(game.window.debugger().tick() == moment && game.is_in("Orc 277", "Run"));
}

#[test]
fn the_editor_keeps_the_timeline_of_a_game_that_closes_and_attaches_when_it_is_back() {
    let project = guard().project;
    let mut game = Attached::new(&project, &project, 1);
    game.set_gap(0, 1.0);
    game.play_to(20);
    let port = game.link.take().unwrap().port();
    // It is open again before the editor calls, so that the port is never anybody else's.
    let reopened = Link::open(port, "Dungeon II").unwrap();
    game.until_shown("The game has closed");
    assert!(game.is_in("Orc 1", "Run"));

    (game.link, game.agents[0]) = (Some(reopened), game.agents[0].brain().agent(0));
    game.set_gap(0, 30.0);
    game.until(|it| it.window.shows("Attached to Dungeon II") && it.is_in("Orc 1", "Walk"));
    game.window.click_at(game.window.moment(0.25));
    assert!(game.is_in("Orc 1", "Run"));
}

#[test]
fn a_game_that_starts_again_gets_back_the_edit_and_the_same_agent_is_watched() {
    let project = guard().project;
    let mut game = Attached::new(&project, &project, 3);
    let shipped = game.agents.clone();
    game.until_shown("Orc 2");
    game.window.click("Watch Orc 2");
    game.until(|it| it.is_in("Orc 2", "Walk"));
    game.set_alarm("12");
    game.until(|it| it.pushes == 1 && it.window.shows("The game runs this version"));

    let port = game.link.take().unwrap().port();
    let reopened = Link::open(port, "Dungeon II").unwrap();
    game.until_shown("The game has closed");
    (game.link, game.agents) = (Some(reopened), shipped);
    game.until(|it| it.pushes == 2 && it.window.shows("The game runs this version"));
    game.play_to(game.window.debugger().tick() + 10);
    assert!(game.is_in("Orc 2", "Walk"));
}

#[test]
fn another_program_on_the_port_is_named_as_such() {
    let (listener, mut window) = (TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap(), Window::with(guard().project));
    dial(&mut window, listener.local_addr().unwrap().port());
    let (mut stream, _) = listener.accept().unwrap();
    stream.read_exact(&mut [0; 10]).unwrap();
    stream.write_all(b"HTTP/1.1 400 Bad Request\r\n").unwrap();
    let mut game = Attached { window, link: None, agents: Vec::new(), refusal: None, pushes: 0 };
    game.until_shown("is not a game with a live link");
}

#[test]
fn the_example_game_has_the_export_of_its_project() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../link/examples");
    let project = wits_project::open(&folder.join("corridor.wits")).unwrap();
    assert_eq!(wits_exporters::export(&project, Names::Keep).ok(), std::fs::read(folder.join("corridor.witsb")).ok());
    let bindings = wits_exporters::export_as(&project, wits_exporters::Format::Rust, Names::Keep, "mod");
    assert_eq!(bindings.ok(), std::fs::read(folder.join("bindings/mod.rs")).ok());
}
