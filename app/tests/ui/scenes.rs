//! Building a scene, and running with none.

use egui::{Key, Modifiers, PointerButton, vec2};
use wits_model::scene::{Cell, Cue, Effect, Impact, PLAYER, Party, Position};
use wits_model::{Id, Order, Project, Table};
use wits_project::Sample;

use crate::harness::Window;

fn editing() -> Window {
    let mut window = Window::with(Project::starter());
    window.key(Key::F4);
    window
}

fn undo(window: &mut Window) {
    window.keys(Modifiers::COMMAND, Key::Z);
}

#[test]
fn a_stroke_paints_with_no_gaps_and_is_one_undo_step() {
    let mut window = editing();
    window.click("Water tool");
    window.drag_map([0.5, 16.5], [22.5, 16.5]);
    assert!((0..=22).all(|x| window.scene().ground.cell(x, 16) == Cell::Water));
    window.click("Wall tool");
    window.drag_map([19.5, 0.5], [23.5, 4.5]);
    assert!(!window.world().stage().terrain.is_in_view([23.5, 0.5].into(), [19.5, 4.5].into()));
    undo(&mut window);
    undo(&mut window);
    assert!(!window.session().is_dirty());
}

#[test]
fn a_door_is_cut_into_a_wall_and_a_tool_is_put_down_with_escape() {
    let mut window = editing();
    window.click("Door tool");
    window.click_map(17.5, 10.5);
    let is_seen_through =
        |window: &Window| window.world().stage().terrain.is_in_view([16.5, 10.5].into(), [18.5, 10.5].into());
    assert!(!is_seen_through(&window));
    window.choose("Starts", "Open");
    assert!(is_seen_through(&window));
    window.key(Key::Escape);
    window.click_map(1.5, 16.5);
    assert_eq!(window.scene().objects.len(), 1);
}

#[test]
fn a_spline_is_drawn_for_the_selected_body_and_reshaped() {
    let mut window = editing();
    window.click("The player on the map");
    window.click("Spline tool");
    for [x, y] in [[20.0, 2.0], [23.0, 6.0], [19.0, 6.0], [20.0, 2.0]] {
        window.click_map(x, y);
    }
    let route = |window: &Window| {
        window.scene().routes.get(window.scene().post(PLAYER).unwrap().route.unwrap()).unwrap().clone()
    };
    let drawn = route(&window);
    assert!(drawn.smooth && drawn.looped && drawn.points.len() == 3);
    let middle = window.rect("Spline 1 after point 2").center();
    window.drag(middle, window.on_map(21.0, 9.0) - middle);
    assert_eq!(route(&window).points, [drawn.points[0], drawn.points[1], Position::new(21.0, 9.0), drawn.points[2]]);
    window.press(window.on_map(21.0, 9.0), PointerButton::Secondary, 1);
    window.click("Remove this point");
    assert_eq!(route(&window), drawn);
}

#[test]
fn parts_are_boxed_moved_copied_and_deleted_together() {
    let mut window = editing();
    window.choose("Object tool", "Pile");
    window.drag_map([1.5, 16.5], [3.5, 16.5]);
    window.click("Select tool");
    window.drag_map([0.2, 15.2], [4.5, 17.7]);
    window.drag_map([2.5, 16.5], [12.5, 15.5]);
    let places = |window: &Window| Vec::from_iter(window.scene().objects.ordered().iter().map(|it| [it.at.x, it.at.y]));
    assert_eq!(places(&window), [[11.5, 15.5], [12.5, 15.5], [13.5, 15.5]]);
    window.keys(Modifiers::COMMAND, Key::D);
    assert_eq!(places(&window).len(), 6);
    window.key(Key::Delete);
    assert_eq!((places(&window).len(), window.project().scenes.len()), (3, 1));
}

#[test]
fn a_body_is_turned_by_its_handle_and_a_zone_resized_by_its_corner() {
    let mut window = editing();
    window.click("The player on the map");
    let handle = window.rect("Facing handle").center();
    window.drag(handle, window.on_map(23.5, 11.5) - handle);
    assert_eq!(window.scene().post(PLAYER).unwrap().facing, 0.0);
    window.click("Zone tool");
    window.drag_map([12.2, 12.2], [13.8, 13.8]);
    window.drag_map([14.0, 14.0], [16.0, 17.0]);
    let zone = window.scene().zones.ordered()[0];
    assert_eq!([zone.from, zone.to], [Position::new(12.0, 12.0), Position::new(16.0, 17.0)]);
}

#[test]
fn shrinking_a_scene_in_the_course_of_a_drag_cuts_nothing_off() {
    let mut window = editing();
    let (width, before) = (window.rect("Width").center(), window.scene().ground.clone());
    window.harness.hover_at(width);
    window.harness.drag_at(width);
    for by in [-20.0, -150.0, -180.0, -100.0, 20.0, 60.0] {
        window.harness.hover_at(width + vec2(by, 0.0));
    }
    window.harness.drop_at(width + vec2(60.0, 0.0));
    window.settle();
    let ground = &window.scene().ground;
    assert!(ground.width() > 24 && ground.resized(24, 18).unwrap() == before, "{}", ground.width());
}

#[test]
fn any_graph_is_stepped_with_no_scene() {
    let guard = Sample::named("stealth-guard").unwrap().project();
    for project in [guard.clone(), Project { scenes: Table::default(), ..guard }] {
        let mut window = Window::with(project);
        window.click("No scene tab");
        window.click("Pick attack tab");
        window.key(Key::F6);
        let is_active = |window: &Window, name: &str| {
            let active = window.session().live().unwrap().active.keys();
            { active }.any(|id| window.project().title(*id).is_some_and(|title| title == name))
        };
        assert!(!is_active(&window, "Reload"));
        window.fill("Set ammo", "0\n");
        window.key(Key::F5);
        window.wait(2.5);
        assert!(is_active(&window, "Reload") && !window.session().is_dirty());
    }
}

#[test]
fn a_new_binding_takes_effect_in_the_running_world() {
    let mut window = Window::with(Sample::named("lesson-1-states").unwrap().project());
    window.key(Key::F5);
    window.click("patrol action");
    let place = |window: &Window| window.world().stage().bodies[0].at;
    window.choose("Played by", "A stand-in");
    let stopped = place(&window);
    window.wait(0.5);
    assert_eq!(place(&window), stopped);
    undo(&mut window);
    window.wait(0.5);
    assert_ne!(place(&window), stopped);
}

#[test]
fn opening_a_graph_watches_an_agent_that_runs_it_and_the_plots_follow_the_run() {
    let mut window = Window::with(Sample::named("foxes-and-rabbits").unwrap().project());
    window.key(Key::F6);
    assert!(window.shows("Rabbit: 35") && window.shows("Fox: 3"));
    window.click("Nature tab");
    assert_eq!(window.session().live().unwrap().agent, "Nature");
}

#[test]
fn a_tiled_map_becomes_a_scene_with_the_walls_that_the_designer_names() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("keep.tmj");
    let layers = r#"[{"name": "Top", "type": "tilelayer", "width": 2, "height": 1, "data": [0, 5]}]"#;
    std::fs::write(
        &map,
        format!(r#"{{"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": {layers}}}"#),
    )
    .unwrap();
    let mut window = Window::with(Project::starter());
    window.choose("File", "Import a Tiled map…");
    window.type_path(&map);
    assert!(window.shows("No walls were found"));
    window.choose("Top", "Walls");
    window.click("Add the scene");
    assert!(
        window.scene().name == "keep" && window.scene().ground.is_wall(1, 0) && window.session().focus().shows_scene
    );
    undo(&mut window);
    assert_eq!(window.project().scenes.len(), 1);
}

#[test]
fn every_form_of_every_sample_opens_and_changes_nothing() {
    for name in ["squad", "household", "foxes-and-rabbits", "race"] {
        let project = Sample::named(name).unwrap().project();
        let mut window = Window::with(project.clone());
        let scene = project.scenes.ordered()[0];
        let kinds = project.kinds.iter().map(|it| format!("{} {}", it.name, it.noun()));
        let others = project.meetings.iter().map(|it| format!("{} meeting", it.title()));
        let agents = scene
            .agents
            .iter()
            .map(|it| &it.name)
            .chain(scene.routes.iter().map(|it| &it.name))
            .chain(scene.zones.iter().map(|it| &it.name));
        window.key(Key::F4);
        for line in agents.take(7) {
            window.click(&format!("{line} in the scene"));
            window.click("Back to the scene");
        }
        kinds.take(3).chain(others).for_each(|line| window.click(&line));
        assert!(!window.session().is_dirty(), "{name}");
    }
}

#[test]
fn by_hand_and_no_scene_stay_in_reach_however_many_scenes_there_are() {
    let mut window = Window::with(Project::starter());
    ["Harbour", "Mountain pass", "Throne room"].into_iter().for_each(|name| window.add("scene", name));
    assert!(
        window.scene().agents.is_empty()
            && window.rect("No scene tab").right() < window.rect("Other scenes").left() + 1.0
    );
    window.choose("Other scenes", "Harbour");
    assert_eq!(window.scene().name, "Harbour");
}

#[test]
fn a_kind_of_body_can_be_given_any_graph() {
    let mut window = editing();
    window.choose("Add graph", "Decision tree");
    window.type_text("Shopper\n");
    window.add("kind of body", "Customer");
    window.choose("Brain", "Shopper, as a new brain");
    let brain = window.project().kinds.ordered()[0].physique().unwrap().brain.unwrap();
    assert_eq!(window.project().name_of(window.project().brains.get(brain).unwrap().root), "Shopper");
}

#[test]
fn level_of_detail_is_set_in_the_inspector_and_shows_on_the_map_and_in_why() {
    let project = Sample::named("lesson-1-states").unwrap().project();
    let mut window = Window::with(Project { tests: Table::default(), ..project });
    window.go_to(&window.scene().name.clone());
    window.click("Use level of detail");
    window.click("Remove level 2");
    window.fill("Level 1: distance", "2 m\n");
    window.fill("Level 1: interval", "30000 ms\n");
    window.click("Use level of detail");
    assert!(window.scene().detail_in_use().is_none());
    window.click("Use level of detail");
    let level = wits_model::scene::DetailLevel { beyond: 2.0, every: 30.0 };
    assert_eq!(window.scene().level_of_detail.as_ref().unwrap().levels, [level]);

    window.key(Key::F4);
    window.key(Key::F5);
    window.wait(0.5);
    window.key(Key::Y);
    assert!(window.shows("0 of 1 brain thought in this tick") && window.shows("Its brain last had a turn at 0.03 s"));
}

#[test]
fn escape_shuts_a_menu_and_leaves_the_selection() {
    let mut window = editing();
    window.click("The player on the map");
    window.click("Add action");
    assert!(window.painted().any(|text| text.starts_with("Shows a line, ")));
    window.key(Key::Escape);
    assert!(window.find("charge").is_none());
    assert_eq!(window.session().focus().selection.only(), Some(PLAYER));
}

#[test]
fn the_label_of_a_dead_agent_says_so() {
    let mut project = Project::starter();
    let mut scene = project.scenes.ordered()[0].clone();
    let kill = Effect { on: Party::Tagged("Guard 1".to_owned()), impact: Impact::End };
    scene.cues.put(Cue { id: Id::fresh(), order: Order::nth(0), at: 0.5, every: None, effects: vec![kill] });
    project.scenes.put(scene);
    let mut window = Window::with(project);
    let is_marked = |window: &Window| window.painted().any(|text| text.starts_with("Dead: "));
    assert!(!is_marked(&window));
    window.key(Key::F5);
    window.wait(1.0);
    assert!(is_marked(&window));
}
