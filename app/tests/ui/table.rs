//! A rule graph as a spreadsheet.

use egui::{Event, Key, Modifiers, OutputCommand, vec2};
use egui_kittest::kittest::NodeT;
use wits_importers::table::Grid;
use wits_model::rule_table::RuleTable;
use wits_model::rules::Mode;
use wits_sketch::Sketch;

use crate::harness::Window;

const GUARD: &str = "health\tseen\taction\n< 30\tyes\tflee\n> 50\tyes\tattack\n\tno\twander\n";

fn of(table: &str) -> Window {
    Window::with(wits_importers::rules::import(&Grid::pasted(table).unwrap(), "Guard").unwrap().project)
}

fn blank() -> Window {
    let mut window = Window::start();
    window.click("New rule graph");
    window.click("Table view");
    window
}

impl Window {
    fn cells(&self) -> Vec<String> {
        let graph = self.project().graphs.get(self.session().focus().graph.unwrap()).unwrap();
        let table = RuleTable::of(self.project(), self.session().analysis(), graph).unwrap();
        let header = table.columns.iter().map(|column| table.title(column).to_owned()).collect::<Vec<_>>();
        let rows = table.rows.iter().map(|row| table.columns.iter().map(|column| table.text(row, column)).collect());
        [header].into_iter().chain(rows).map(|cells| cells.join("|")).collect()
    }

    fn value_of(&self, label: &str) -> String {
        self.find(label).unwrap_or_else(|| panic!("no {label}")).accesskit_node().value().unwrap_or_default()
    }

    fn copy_cells(&mut self) -> String {
        self.harness.input_mut().events.push(Event::Copy);
        let copied = (0..4).find_map(|_| {
            self.harness.step();
            let mut commands = self.harness.output().platform_output.commands.iter();
            commands.find_map(|it| if let OutputCommand::CopyText(text) = it { Some(text.clone()) } else { None })
        });
        copied.unwrap()
    }

    fn paste_cells(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    fn chosen_rules(&self) -> Vec<String> {
        self.session().focus().selection.ids().iter().filter_map(|id| self.project().title(*id)).collect()
    }
}

#[test]
fn a_table_is_built_from_the_keyboard() {
    let mut window = blank();
    assert!(window.shows("paste a table from a spreadsheet"));
    for name in ["health", "mood"] {
        window.keys(Modifiers::COMMAND | Modifiers::SHIFT, Key::I);
        window.type_text(name);
        if name == "mood" { window.click("New choice: mood") } else { window.key(Key::Enter) }
    }
    window.key(Key::ArrowLeft);
    // All at once, as from fast fingers. T, F and K are shortcuts on the canvas.
    for text in ["<30", "fretful", "take cover", "30-60", "not fretful", "attack"] {
        let tab =
            Event::Key { key: Key::Tab, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
        window.harness.input_mut().events.extend(text.chars().map(|it| Event::Text(it.into())).chain([tab]));
    }
    window.wait(0.5);
    assert_eq!(
        window.cells(),
        ["rule|health|mood|action", "take cover|< 30|fretful|take cover", "attack|30..60|not fretful|attack"]
    );
    assert!(!window.session().analysis().has_errors());
    window.keys(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.cells()[2], "Rule|30..60|not fretful|");
}

#[test]
fn text_that_does_not_fit_stays_in_the_cell_with_its_cause() {
    let mut window = of(GUARD);
    let before = window.cells();
    window.click("health, row 1");
    window.type_text("20..10\n");
    assert!(window.shows("The range runs backwards") && window.find("Cell").is_some());
    window.key(Key::Escape);
    assert!(window.cells() == before && window.find("Cell").is_none());
    window.double_click_at(window.rect("action, row 1").center());
    window.type_text("hide");
    assert!(window.shows("This adds the action hide."));
    window.click("seen, row 3");
    window.type_text(" ");
    assert_eq!(window.cells()[1..], ["hide|< 30|yes|hide", "attack|> 50|yes|attack", "wander|||wander"]);
}

#[test]
fn ranges_are_copied_pasted_and_cleared_in_one_step_each() {
    let mut window = of(GUARD);
    let (before, from) = (window.cells(), window.rect("health, row 1").center());
    window.drag(from, window.rect("seen, row 2").center() - from);
    assert_eq!(window.chosen_rules(), ["flee", "attack"]);
    assert_eq!(window.copy_cells(), "< 30\tyes\n> 50\tyes\n");
    window.key(Key::Delete);
    assert_eq!(window.cells()[1..3], ["flee|||flee", "attack|||attack"]);
    window.keys(Modifiers::COMMAND, Key::Z);
    window.click("health, row 3");
    window.paste_cells("'-5..5\tTRUE\r\n40\t\r\n");
    assert_eq!(window.cells()[3..], ["wander|-5..5|yes|wander", "Rule|40||"]);
    assert_eq!(window.copy_cells(), "'-5..5\tyes\n40\t\n");
    window.keys(Modifiers::COMMAND, Key::Z);
    window.click("health, row 1");
    window.paste_cells("1\tyes\n2\tperhaps\n");
    assert!(window.shows("Nothing was pasted. Row 2, column seen"));
    assert_eq!(window.cells(), before);
    window.paste_cells("Seen\tammo\taction\nno\t> 3\tshoot\n");
    assert_eq!(window.cells()[..2], ["rule|health|seen|ammo|action", "shoot|< 30|no|> 3|shoot"]);
}

#[test]
fn a_whole_table_pasted_into_an_empty_graph_makes_its_columns_and_words() {
    let mut source = of(GUARD);
    source.keys(Modifiers::COMMAND, Key::A);
    assert_eq!(source.copy_cells(), GUARD);
    let mut window = blank();
    let known = window.project().vocabulary.len();
    window.paste_cells(GUARD);
    assert_eq!((window.cells(), window.project().vocabulary.len()), (source.cells(), known + 1));
    window.keys(Modifiers::COMMAND, Key::Z);
    window.paste_cells("< 3\tyes\tflee\n");
    assert_eq!(window.cells(), ["rule|sense_1|sense_2|action", "flee|< 3|yes|flee"]);
}

#[test]
fn rows_and_columns_are_dragged_and_deleted() {
    let mut window = of(GUARD);
    window.drag(window.rect("Row 3").center(), vec2(0.0, -62.0));
    window.drag(window.rect("seen column").center(), vec2(-110.0, 0.0));
    assert_eq!(
        window.cells(),
        ["rule|seen|health|action", "wander|no||wander", "flee|yes|< 30|flee", "attack|yes|> 50|attack"]
    );
    window.click("Row 2");
    window.keys(Modifiers::ALT, Key::ArrowDown);
    assert_eq!(window.chosen_rules(), ["flee"]);
    window.key(Key::Delete);
    window.right_click("seen column");
    window.click("Delete the columns");
    assert_eq!(window.cells(), ["rule|health|action", "wander||wander", "attack|> 50|attack"]);
    assert_eq!(window.project().node_count(), 3);
}

#[test]
fn the_canvas_shares_the_selection_and_keeps_its_cards_in_place() {
    let sketch = Sketch::new().rules("Main", Mode::PickOne, &["a = seen", "Fight = rule <- a", "Idle = rule"]);
    let mut window = Window::with(wits_layout::tidied(&sketch.project));
    let places = |window: &Window| window.project().graphs.ordered()[0].places.clone();
    let before = places(&window);
    window.click("Idle card");
    window.key(Key::F3);
    window.key(Key::ArrowRight);
    window.type_text("no\nyes\n");
    assert_eq!(window.cells()[2..], ["Idle|no|", "Rule|yes|"]);
    window.click("rule, row 2");
    window.click("Graph view");
    assert_eq!(window.chosen_rules(), ["Idle"]);
    assert!(before.iter().all(|(node, place)| places(&window).get(node) == Some(place)));
    for (new, old) in [("not seen card", "seen card"), ("Rule card", "Idle card")] {
        let [new, old] = [new, old].map(|label| window.rect(label));
        assert!(new.left() == old.left() && new.top() > old.bottom());
    }
}

#[test]
fn one_click_tries_an_example_and_the_table_lights_up() {
    let mut window = of("health\tseen\taction\n< 50\tyes\tflee\n> 30\t\tattack\n");
    assert!(window.shows("No rule matches when") && window.value_of("Row 2").contains("both match"));
    window.click("Try it");
    assert_eq!(["health column", "seen column", "Row 1"].map(|it| window.value_of(it)), ["0", "no", ""]);
    assert_eq!(["health, row 1", "seen, row 1"].map(|it| window.value_of(it)), ["< 50, holds", "yes"]);
    window.click("Next problem");
    window.click("Try it");
    assert_eq!(window.value_of("health column"), "31");
    assert!(window.value_of("Row 1").starts_with("has the floor") && window.value_of("Row 2").starts_with("matches"));
}

#[test]
fn an_example_in_the_problems_panel_opens_the_table() {
    let mut window =
        Window::with(Sketch::new().rules("Main", Mode::PickOne, &["a = not seen", "Idle = rule <- a"]).project);
    window.key(Key::F8);
    window.click("Try it");
    assert_eq!(window.value_of("seen column"), "yes");
}

#[test]
fn only_the_cells_in_sight_are_drawn_under_a_header_that_stays() {
    let header: String = (0..30).map(|column| format!("s{column}\t")).collect();
    let rows: String = (0..300).map(|row| format!("{}a{row}\n", format!("{row}\t").repeat(30))).collect();
    let mut window = of(&format!("{header}action\n{rows}"));
    let heading = window.rect("rule column");
    assert!(window.find("s29, row 1").is_none() && window.painted().count() < 600);
    window.click("s0, row 1");
    window.keys(Modifiers::COMMAND, Key::End);
    assert_eq!(["action, row 300", "rule, row 300"].map(|it| window.value_of(it)), ["a299"; 2]);
    assert!(window.rect("rule column") == heading && window.find("s0, row 1").is_none());
}

#[test]
fn tables_are_opened_as_files_and_exported_from_the_menu() {
    let folder = tempfile::tempdir().unwrap();
    let [table, again] = ["guard.TSV", "again.csv"].map(|name| folder.path().join(name));
    std::fs::write(&table, GUARD).unwrap();
    assert_eq!(Window::of(|editor| editor.with_file(table.clone())).cells().len(), 4);
    let mut window = Window::start();
    for (command, path) in [("Import a rule table…", &table), ("Export the rule table…", &again)] {
        window.click("File");
        window.click(command);
        window.keys(Modifiers::COMMAND, Key::A);
        window.type_text(&format!("{}\n", path.display()));
    }
    assert_eq!(std::fs::read_to_string(again).unwrap(), GUARD.replace('\t', ","));
    std::fs::write(&table, "gap\tdo\n5..1\ta\n").unwrap();
    assert!(Window::of(|editor| editor.with_file(table)).shows("Row 2, column A (gap): The range runs backwards"));
}

#[test]
fn scores_say_that_they_are_no_table() {
    let mut window = Window::with(Sketch::new().rules("Main", Mode::Fuzzy, &["R = rule"]).project);
    window.key(Key::F3);
    assert!(window.shows("Only rules that pick one or chain can be a table") && window.find("Rule table").is_none());
}
