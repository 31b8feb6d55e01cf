//! The forms of the inspector.

use egui::{Key, Modifiers};
use wits_model::machine::{Arrow, Machine, State, StateKind, Trigger};
use wits_model::rules::{Filter, Mode, Rule, RuleNode, RuleNodeKind};
use wits_model::tree::{Answer, Branch, Decides, TreeNode, TreeNodeKind};
use wits_model::{
    Activity, Body, Edit, EntryKind, Graph, GraphKind, Order, Part, Project, Range, Remnant, Type, UpAxis, Variable,
};

use crate::harness::Window;

fn with_parts(kind: GraphKind, parts: impl IntoIterator<Item = Part>) -> Project {
    let project = Project::starter();
    let graph = Graph { id: project.graphs.ordered()[0].id, ..Graph::new("Guard", Order::nth(0), kind) };
    let parts = parts.into_iter().map(|part| Edit::put(graph.id, part));
    project.edited([Edit::PutGraph(graph.clone())].into_iter().chain(parts)).unwrap()
}

fn with_states(names: &[&str]) -> Project {
    with_parts(
        GraphKind::Machine,
        names.iter().enumerate().map(|(n, name)| State::new(*name, Order::nth(n), None).into()),
    )
}

fn body(window: &Window) -> &Body {
    &window.project().graphs.ordered()[0].body
}

fn machine(window: &Window) -> &Machine {
    let Body::Machine(machine) = body(window) else { panic!("not a machine") };
    machine
}

fn state<'a>(window: &'a Window, name: &str) -> &'a State {
    machine(window).states.iter().find(|state| state.name == name).unwrap()
}

fn selected_arrow(window: &Window) -> &Arrow {
    machine(window).arrows.get(window.session().focus().selection.only().unwrap()).unwrap()
}

fn add_step(window: &mut Window, group: &str, step: &str) {
    window.choose("Add step to activity", group);
    window.click(step);
}

#[test]
fn every_field_of_a_state_can_be_set() {
    let mut window = Window::with(with_states(&["Calm", "Rest", "Stroll"]));
    for name in ["Rest", "Stroll"] {
        window.go_to(name);
        window.choose("Inside", "Calm");
    }
    window.go_to("Calm");
    window.fill("Activity", "look_around()");
    window.fill("Entry steps", "say(\"in\")");
    window.fill("Exit steps", "say(\"out\")");
    window.fill("Start steps", "say(\"go\")");
    window.choose("Starts in", "Stroll");
    window.click("Committed");
    window.fill("Note", "At ease\n");
    let calm = state(&window, "Calm");
    assert_eq!(calm.activity, Activity { code: "look_around()".into(), committed: true });
    assert_eq!([&calm.entry, &calm.exit, &calm.start.steps], ["say(\"in\")", "say(\"out\")", "say(\"go\")"]);
    assert_eq!((&calm.start.targets[..], &*calm.note), (&[state(&window, "Stroll").id][..], "At ease"));

    window.click("Go to Rest");
    window.choose("Kind", "Deep history");
    assert_eq!(state(&window, "Rest").kind, StateKind::History { deep: true });
}

#[test]
fn every_field_of_an_arrow_can_be_set() {
    let mut window = Window::with(with_states(&["Calm", "Stunned"]));
    window.go_to("Calm");
    window.choose("Add arrow", "To Stunned");
    window.fill("Condition", "sees_enemy\n");
    window.fill("Held for", "3 s\n");
    assert_eq!(selected_arrow(&window).label(), "sees_enemy for 3 s");
    window.choose("Fires", "After a time in the state");
    window.fill("Up to", "4 s\n");
    assert_eq!(selected_arrow(&window).label(), "after 2 s to 4 s if sees_enemy");
    window.choose("Fires", "On an event");
    window.choose("Pick the event", "An event");
    window.click("hit");
    window.fill("Cooldown", "5 s\n");
    window.click("Interrupt");
    window.click("Suspend");
    let arrow = selected_arrow(&window).clone();
    assert_eq!((&*arrow.label(), &*arrow.cooldown), ("on hit if sees_enemy", "5 s"));
    assert!(arrow.interrupt && arrow.suspend && !window.session().analysis().has_errors());

    window.go_to("Calm");
    window.choose("Add arrow", "React and stay");
    window.click("Repeat");
    assert_eq!(selected_arrow(&window).trigger, Trigger::When { hold_for: String::new(), repeat: true });
    window.click("Move Stay up");
    assert_eq!(machine(&window).arrows.ordered()[1].id, arrow.id);
}

#[test]
fn an_arrow_takes_a_target_in_each_region() {
    let both = State { kind: StateKind::Parallel, ..State::new("Both", Order::nth(1), None) };
    let [legs, arms] = [(2, "Legs"), (3, "Arms")].map(|(n, name)| State::new(name, Order::nth(n), Some(both.id)));
    let targets = [legs.id, arms.id];
    let states = [State::new("Idle", Order::nth(0), None), both, legs, arms];
    let mut window = Window::with(with_parts(GraphKind::Machine, states.map(Part::from)));
    window.go_to("Idle");
    window.choose("Add arrow", "To Both › Legs");
    window.choose("Add target", "Both › Arms");
    assert_eq!(selected_arrow(&window).targets, targets);
}

#[test]
fn the_step_menu_writes_an_activity_and_adds_the_words_that_it_needs() {
    let mut window = Window::with(with_states(&["Fight"]));
    window.choose("Add graph", "Decision tree");
    window.type_text("Search\n");
    window.click("New parameter");
    window.type_text("radius\n");
    window.go_to("Fight");
    add_step(&mut window, "Hold an action meanwhile", "aim");
    add_step(&mut window, "Do an action with live arguments", "move_to");
    add_step(&mut window, "Wait", "For noise, or fail in time");
    add_step(&mut window, "Start a timer", "new_timer");
    add_step(&mut window, "Run another graph", "Search");
    let lines = [
        "hold aim()",
        "move_to(live noise_position)",
        "wait for noise at most 3 s",
        "start(new_timer, 5 s)",
        "run Search(radius: 1)",
    ];
    assert_eq!(state(&window, "Fight").activity.code, lines.join("\n"));
    assert!(!window.session().analysis().has_errors());
    assert_eq!(window.project().vocabulary.len(), Project::starter().vocabulary.len() + 3);
}

#[test]
fn a_number_keeps_its_default_inside_its_range() {
    let mut window = Window::with(Project::starter());
    window.add("memory", "suspicion");
    window.fill("Starts as", "7\n");
    window.fill("Unit", "m\n");
    window.click("Range");
    let roomy = Variable::Number { default: 7.0, unit: "m".into(), range: Some(Range { min: 0.0, max: 14.0 }) };
    assert_eq!(window.entry("suspicion").kind, EntryKind::Memory(roomy));
    window.fill("Highest", "5\n");
    let variable = Variable::Number { default: 5.0, unit: "m".into(), range: Some(Range { min: 0.0, max: 5.0 }) };
    assert_eq!(window.entry("suspicion").kind, EntryKind::Memory(variable.clone()));
    window.choose("Kind", "Setting: you tune it");
    assert_eq!(window.entry("suspicion").kind, EntryKind::Setting(variable));
    window.choose("Type", "New choice");
    let ty = window.entry("suspicion").kind.variable().unwrap().ty();
    assert_eq!(ty, Type::Choice(window.entry("new_choice").id));
}

#[test]
fn an_action_gets_parameters_and_hands_values_back() {
    let mut window = Window::with(Project::starter());
    window.choose("Add action", "New action");
    window.type_text("scout\n");
    window.click("New parameter");
    window.fill("Name of parameter", "from\n");
    window.choose("Type of from", "Entity");
    window.choose("Add value", "A new point memory");
    let (action, landing) = (&window.entry("scout").kind, window.entry("scout_point"));
    assert_eq!(action.fields().iter().map(|it| (&*it.name, it.ty)).collect::<Vec<_>>(), [("from", Type::Entity)]);
    assert_eq!((action.landings(), &landing.kind), (&[landing.id][..], &EntryKind::Memory(Variable::Point([0.0; 3]))));
    window.click("Remove from");
    assert_eq!(window.entry("scout").kind.fields(), []);
}

#[test]
fn a_chance_node_of_either_kind_learns_within_the_bounds_that_are_typed() {
    let state = State { kind: StateKind::Chance, ..State::new("Chance", Order::nth(0), None) };
    let node = TreeNode::new(Order::nth(0), TreeNodeKind::Chance);
    for (kind, part, other) in [(GraphKind::Machine, state.into(), "State"), (GraphKind::Tree, node.into(), "Leaf")] {
        let mut window = Window::with(with_parts(kind, [part]));
        let learning = |window: &Window| window.project().graphs.ordered()[0].learners().next().map(|it| it.1);
        window.go_to("Chance");
        window.click("Learns");
        for (field, text) in [("Rate", "1\n"), ("At least", "0.5\n"), ("At most", "0\n"), ("Remembers", "2\n")] {
            window.fill(field, text);
        }
        assert_eq!(learning(&window), Some(wits_model::Learning { rate: 1.0, least: 0.5, most: 1.0, remembers: 2.0 }));
        window.choose("Kind", other);
        assert!(!wits_model::saved::write(window.project()).contains("learning"));
    }
}

#[test]
fn a_question_that_becomes_chance_gives_its_branches_weights() {
    let question = TreeNode::new(Order::nth(0), TreeNodeKind::Question("sees_enemy".into()));
    let leaf = TreeNode::new(Order::nth(1), TreeNodeKind::Leaf { name: "Idle".into(), activity: Activity::default() });
    let branch = Branch::new(Order::nth(0), question.id, leaf.id, Answer::Yes);
    let mut window = Window::with(with_parts(GraphKind::Tree, [question.into(), leaf.into(), branch.into()]));
    window.choose("Decides", "At an interval");
    window.go_to("sees_enemy?");
    window.choose("Kind", "Chance node");
    window.click("Go to 1");
    window.fill("Weight", "3\n");
    let Body::Tree(tree) = body(&window) else { panic!("not a tree") };
    assert_eq!(tree.decides, Decides::Every("0.5 s".into()));
    assert_eq!(tree.branches.ordered()[0].answer, Answer::Weight("3".into()));
}

#[test]
fn a_rule_is_wired_and_ranked_from_its_form() {
    let kinds = [RuleNodeKind::Condition("health < 25".into()), RuleNodeKind::Rule(Rule::new("Run away"))];
    let nodes = kinds.map(|kind| RuleNode::new(Order::nth(0), kind));
    let [condition, rule] = nodes.each_ref().map(|node| node.id);
    let mut window = Window::with(with_parts(GraphKind::Rules, nodes.map(Part::from)));
    window.choose("Mode", "Chain");
    window.go_to("Run away");
    window.choose("Connect: Matches when all of these hold", "health < 25");
    window.fill("Priority", "4\n");
    window.click("Pick rules by priority");
    window.click("Every tick");
    let Body::Rules(rules) = body(&window) else { panic!("not rules") };
    assert_eq!((rules.mode, &rules.filters[..]), (Mode::Chain, &[Filter::Priority][..]));
    assert_eq!(rules.inputs()[&rule], [condition]);
    let expected = RuleNodeKind::Rule(Rule { priority: 4, every_tick: true, ..Rule::new("Run away") });
    assert_eq!(rules.nodes.get(rule).unwrap().kind, expected);
}

#[test]
fn a_new_graph_offers_itself_to_the_agent() {
    let mut window = Window::with(Project::starter());
    window.choose("Add graph", "Decision tree");
    window.type_text("Pick\n");
    window.click("Let Guard 1 run it");
    let project = window.project();
    let brain = project.scenes.ordered()[0].agents.ordered()[0].brain.unwrap();
    assert_eq!(project.title(project.brains.get(brain).unwrap().root).unwrap(), "Pick");
    window.click("Project tab");
    window.choose("Up axis", "Y, as in Unity, Godot and Bevy");
    assert_eq!(window.project().options.up, UpAxis::Y);
}

#[test]
fn a_problem_leads_to_its_node_and_its_fix_mends_it() {
    let state = State { activity: Activity::new("patorl()"), ..State::new("Walk", Order::nth(0), None) };
    let mut window = Window::with(with_parts(GraphKind::Machine, [state.clone().into()]));
    window.key(Key::F8);
    window.click("Go to Guard › Walk › activity");
    assert_eq!(window.session().focus().selection.only(), Some(state.id));
    window.key(Key::F8);
    window.click("Use patrol");
    assert_eq!(self::state(&window, "Walk").activity.code, "patrol()");
}

#[test]
fn a_warning_is_waived_and_brought_back_on_its_node() {
    let mut project = with_states(&["Walk"]);
    let item = project.graphs.ordered()[0].body.ids()[0];
    let (text, reason) = ("<script>x()</script>".to_owned(), "it is a script".to_owned());
    project.remnants.put(Remnant { id: wits_model::Id::fresh(), order: Order::nth(0), item, line: 7, text, reason });
    let mut window = Window::with(project);
    let is_warned =
        |window: &Window| window.session().analysis().problems().iter().any(|it| it.message.contains("script"));
    window.go_to("Walk");
    while window.find("Waive").is_some() {
        window.click("Waive");
    }
    assert!(!is_warned(&window) && window.shows("Waived: Imported line 7"));
    while window.find("Bring it back").is_some() {
        window.click("Bring it back");
    }
    assert!(is_warned(&window));
    window.click("Discard this text");
    assert!(window.project().remnants.is_empty());
}

#[test]
fn the_problems_panel_opens_a_warnings_graph_and_waives_it_and_brings_it_back() {
    let mut window = Window::with(with_states(&["Walk", "Lost"]));
    let unreachable =
        |problems: &[wits_model::Problem]| problems.iter().filter(|it| it.message.contains("Lost")).count();
    let counts = |window: &Window| {
        let analysis = window.session().analysis();
        (unreachable(analysis.problems()), unreachable(analysis.waived()))
    };
    window.choose("Add graph", "Decision tree");
    window.type_text("Other\n");
    window.key(Key::F8);
    window.click("Go to Guard › Lost");
    assert_eq!(window.session().focus().selection.only(), Some(state(&window, "Lost").id));
    assert!(window.rect("Canvas").contains_rect(window.card("Lost")));

    window.key(Key::F8);
    assert_eq!(counts(&window), (1, 0));
    while counts(&window).1 == 0 {
        window.click("Waive");
    }
    assert_eq!(counts(&window), (0, 1));
    while window.find("Bring it back").is_some() {
        window.click("Bring it back");
    }
    assert_eq!(counts(&window), (1, 0));
}

#[test]
fn looking_at_every_item_of_every_sample_changes_nothing() {
    for sample in wits_project::samples() {
        let project = sample.project();
        let mut window = Window::with(project.clone());
        let parts = project.graphs.iter().flat_map(|graph| graph.body.ids().into_iter().take(6).chain([graph.id]));
        for id in parts.chain(project.vocabulary.iter().map(|entry| entry.id)) {
            window.keys(Modifiers::COMMAND, Key::K);
            window.harness.event(egui::Event::Text(project.title(id).unwrap()));
            window.key(Key::Enter);
            assert!(!window.session().focus().selection.is_empty());
        }
        assert_eq!(*window.project(), project, "{}", sample.name);
    }
}
