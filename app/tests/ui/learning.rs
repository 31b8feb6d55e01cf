//! Learning a tree from a table of examples.

use std::path::PathBuf;

use egui::{Key, Modifiers};
use tempfile::TempDir;
use wits_model::{GraphKind, Project};

use crate::harness::Window;

const GUARD: &str = "Sees enemy;Health;Weapon;Action\nyes;80;bow;Shoot\nyes;20;bow;Hide\nyes;70;axe;Charge\nyes;10;axe;Hide\n\
                     yes;90;axe;Charge\nno;85;bow;Rest\nno;15;axe;Rest\nno;15;axe;Hide\nno;15;axe;Rest\n";

pub fn table(text: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("guard.csv");
    std::fs::write(&path, text).unwrap();
    (folder, path)
}

impl Window {
    pub fn learn_from(&mut self, text: &str) {
        let (_folder, path) = table(text);
        self.click("File");
        self.click("Learn from a table…");
        self.keys(Modifiers::COMMAND, Key::A);
        self.type_text(&format!("{}\n", path.display()));
        self.finish_learning();
    }

    pub fn finish_learning(&mut self) {
        while self.shows("Learning…") {
            std::thread::sleep(std::time::Duration::from_millis(5));
            self.settle();
        }
    }

    pub fn set(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
        self.finish_learning();
    }

    pub fn open_graph(&self) -> (&str, GraphKind) {
        let graph = self.project().graphs.get(self.session().focus().graph.unwrap()).unwrap();
        (&graph.name, graph.body.kind())
    }
}

#[test]
fn a_tree_is_learned_into_the_open_project_in_one_step() {
    let before = Project::starter();
    let mut window = Window::with(before.clone());
    window.learn_from(GUARD);
    for text in
        ["sees_enemy gains 0.685", "88.8%", "right on 9 rows given", "Rows 8 and 10 say Rest, but row 9 says Hide."]
    {
        assert!(window.shows(text), "{text}");
    }
    assert_eq!(*window.project(), before);

    window.click("Add the tree");
    assert_eq!(window.open_graph(), ("Action", GraphKind::Tree));
    assert!(!window.session().analysis().has_errors());
    let entries = window.project().vocabulary.ordered().into_iter().filter(|it| !before.vocabulary.contains(it.id));
    assert!(entries.map(|it| &it.name).eq(["Weapon", "weapon", "shoot", "hide", "charge", "rest"]));
    window.keys(Modifiers::COMMAND, Key::Z);
    assert_eq!(*window.project(), before);
}

#[test]
fn each_setting_is_learned_at_once() {
    let mut window = Window::with(Project::default());
    window.learn_from(GUARD);
    window.set(&["Depth", "At most 1 question"]);
    assert!(window.shows("1 question and 2 leaves"));
    window.set(&["health holds", "choice"]);
    assert!(window.shows("1 question and 7 leaves"));
    window.set(&["Learn from health"]);
    assert!(window.shows("1 question and 2 leaves") && !window.shows("health gains"));
    window.set(&["Hold out", "50% of the rows"]);
    assert!(window.shows("right on 4 rows held out"));
    window.set(&["Decide", "weapon"]);
    assert!(window.shows("action gains") && !window.shows("0 questions"));
    window.set(&["Learn from action", "Prune"]);
    assert!(window.shows("0 questions and 1 leaf"));
    window.key(Key::Escape);
    assert_eq!(*window.project(), Project::default());
}

#[test]
fn an_error_names_its_cell_and_offers_a_way_out() {
    let mut window = Window::with(Project::default());
    window.learn_from("gold;act\n1,500;buy\n20;beg\n");
    assert!(window.shows("Row 2, column A (gold)"));
    window.click("Add the tree");
    assert!(window.project().graphs.is_empty());
    window.set(&["Points mark decimals", "Add the tree"]);
    assert!(window.project().codes().any(|(_, code)| code == "1000"));

    window.learn_from("a,b\n1,2,3\n");
    assert!(window.shows("Row 2: This row has 3 cells"));
}

#[test]
fn a_table_that_is_opened_alone_becomes_a_project() {
    let (_folder, path) = table(GUARD);
    let mut window = Window::of(|editor| editor.with_file(path));
    window.set(&["Examples"]);
    window.click("Open the tree");
    assert_eq!((window.session().stem(), window.open_graph()), ("guard", ("Action", GraphKind::Tree)));
    assert_eq!(window.session().analysis().problems(), []);
}

#[test]
fn a_tree_turns_into_rules_in_one_step_or_says_why_not() {
    let tree = |top: &str, answers: [&str; 2]| {
        let branches = [format!("q > A: {}", answers[0]), format!("q > B: {}", answers[1])];
        wits_sketch::Sketch::new().tree("Main", &[top, "A = do", "B = do", &branches[0], &branches[1]]).project
    };
    let before = tree("q = seen", ["yes", "no"]);
    let mut window = Window::with(before.clone());
    window.click("Graph");
    window.click("Turn the tree into rules");
    assert_eq!(window.open_graph(), ("Main", GraphKind::Rules));
    assert_eq!(window.project().graphs.ordered()[0].places.len(), window.project().node_count());
    window.keys(Modifiers::COMMAND, Key::Z);
    assert_eq!(*window.project(), before);

    let mut window = Window::with(tree("q = chance", ["1", "2"]));
    window.click("Graph");
    window.click("Turn the tree into rules");
    assert!(window.shows("Rules cannot draw by chance") && window.open_graph().1 == GraphKind::Tree);
}
