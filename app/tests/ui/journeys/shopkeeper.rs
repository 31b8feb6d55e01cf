//! Building a shopkeeper and its shop.

use egui::Key;
use wits_model::scene::Tag;

use super::{lit, new_project};

/// None of its words is the sandbox's.
#[test]
fn a_shopkeeper_and_its_shop_are_built_and_work() {
    let mut window = new_project("New state machine");
    for (noun, name) in [("event", "bell"), ("action", "go_to_counter"), ("action", "sell"), ("action", "restock")] {
        window.choose(&format!("Add {noun}"), &format!("New {noun}"));
        window.type_text(&format!("{name}\n"));
    }
    window.add("attribute", "stock");
    window.click("A sense that reads it");

    window.key(Key::F4);
    window.choose("Object tool", "New kind of object…");
    window.type_text("Shelf\n");
    window.click_map(1.5, 1.5);
    window.click("Can be used");
    window.choose("Effect", "Add to an attribute");
    window.click("Zone tool");
    window.drag_map([13.2, 1.2], [14.8, 2.8]);
    window.fill("Name", "Counter\n");
    window.click("Zone tool");
    window.drag_map([19.2, 1.2], [22.8, 3.8]);
    window.fill("Name", "Doorway\n");
    window.fill("Set off by", "customer\n");
    window.choose("Effect", "Send an event");
    window.add("kind of body", "Customer");
    window.click("Room scene");
    window.click("Cue");
    window.choose("Effect", "Spawn");
    window.choose("Pick: Tag of whom", "Doorway");

    for (action, row, tag) in [("go_to_counter", "visit", "Counter"), ("restock", "use_object", "Shelf")] {
        window.click(&format!("{action} action"));
        window.choose("Played by", row);
        window.fill("Tag", &format!("{tag}\n"));
    }
    window.click("sell action");
    window.fill("Duration", "3\n");

    window.click("Guard tab");
    for (x, y, name, activity) in [
        (-200.0, -80.0, "Stock up", "restock()"),
        (150.0, -80.0, "Wait", "go_to_counter()"),
        (150.0, 90.0, "Serve", "sell()"),
    ] {
        window.add_node(x, y, name);
        window.type_text(&format!("\n{activity}\n"));
    }
    for (from, to, label) in
        [("Stock up", "Wait", "stock >= 10"), ("Wait", "Serve", "on bell"), ("Serve", "Wait", "done")]
    {
        window.link(from, to);
        window.type_text(&format!("{label}\n"));
    }

    window.click("Play");
    let mut seen: Vec<String> = Vec::new();
    for _ in 0..20 {
        window.wait(0.5);
        seen.extend(lit(&window));
    }
    assert_eq!(seen.iter().filter(|state| *state == "Serve").count(), 6, "a sale takes its 3 seconds: {seen:?}");
    seen.dedup();
    assert_eq!(seen, ["Stock up", "Wait", "Serve", "Wait"]);
    window.wait(4.0);
    let stage = window.world().stage();
    let keeper = stage.body(window.scene().agents.ordered()[0].id).unwrap();
    assert!(stage.zones.iter().any(|zone| &*zone.name == "Counter" && zone.contains(keeper.at)));
    assert_eq!(stage.population(Tag::of("customer")), 1);

    window.choose("File", "Programmer's to-do list");
    assert!(window.shows("STAND-INS · 2") && window.shows("event bell") && window.shows("lasting action sell()"));
}
