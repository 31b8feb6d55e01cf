//! How a vocabulary binds to the sandbox, and what that leaves for a programmer.

use wits_model::scene::Attribute;
use wits_model::world::{Action, Binding, Ending, Offer, Row, Sense, Shape};
use wits_model::{Analysis, Edit, Entry, EntryKind, Field, Order, Project, Type, Variable, WarningKind};
use wits_sketch::machine;

fn unbound(project: &Project) -> Vec<wits_model::Problem> {
    Analysis::of(project).problems().iter().filter(|it| it.kind == Some(WarningKind::Unbound)).cloned().collect()
}

#[test]
fn every_row_binds_to_the_entry_that_it_makes() {
    let entries = Row::entries(Row::all(), &Project::default());
    assert_eq!(entries.len(), Row::all().count() + 1, "find_cover brings the memory that it reports into");
    let project = Project::default().edited(entries.into_iter().map(Edit::PutEntry)).unwrap();
    assert!(Row::all().all(|row| project.offer(row.namesake(&project.vocabulary).unwrap()) == Some(row.offer)));
    assert_eq!(Row::entries(Row::all(), &project), []);
}

#[test]
fn binding_by_name_goes_by_type_too() {
    let project = Project::default();
    let sense = |variable| project.offer(&Entry::new("enemy", Order::default(), EntryKind::Sense(variable)));
    assert_eq!(sense(Variable::Flag(false)), Some(Offer::Sense(Sense::SeesEnemy)));
    assert_eq!(sense(Variable::Entity), Some(Offer::Sense(Sense::Enemy)));
    assert_eq!(sense(Variable::number(0.0)), None);
    let action = |name| project.offer(&Entry::new(name, Order::default(), EntryKind::Action(Default::default())));
    assert_eq!(action("retreat"), Some(Offer::Action(Action::Flee)));
    assert_eq!(action("move_to"), None, "it has no point to move to");
}

#[test]
fn an_optional_number_goes_by_name_and_the_rest_by_type() {
    let fields = [("tolerance", Type::Number), ("where", Type::Point)].map(|(name, ty)| Field::new(name, ty));
    assert_eq!(
        Vec::from_iter(Action::MoveTo.row().parameters().iter().map(|it| it.position(&fields))),
        [Some(1), None]
    );
}

#[test]
fn a_rename_keeps_a_binding_unless_the_new_name_means_something() {
    let sketch = machine(&["Idle | do look_around()"]);
    let renamed = |name: &str| {
        let item = sketch.id("look_around");
        let project = sketch.edited([Edit::Rename { item, name: name.to_owned() }]).project;
        project.offer(project.vocabulary.get(item).unwrap())
    };
    assert_eq!(["scan", "patrol"].map(renamed), [Action::LookAround, Action::Patrol].map(|it| Some(Offer::Action(it))));
}

#[test]
fn a_sense_keeps_its_attribute_through_a_rename_and_loses_it_to_a_deletion() {
    let attribute = Attribute::new("Gap", Order::nth(0));
    let sketch = machine(&["Idle"]).edited([Edit::PutAttribute(attribute.clone())]);
    let item_after = |edit| {
        let project = sketch.edited([edit]).project;
        project.link(project.vocabulary.get(sketch.id("gap")).unwrap()).map(|link| link.item)
    };
    assert_eq!(item_after(Edit::Rename { item: attribute.id, name: "width".to_owned() }), Some(Some(attribute.id)));
    assert_eq!(item_after(Edit::Remove(vec![attribute.id])), None);
}

#[test]
fn a_binding_that_lacks_its_item_or_no_longer_fits_is_a_warning_with_a_fix() {
    let sketch = machine(&["Idle"]).lasting(&["cry"]);
    let bind = |name, row| Edit::Bind { entry: sketch.id(name), binding: Some(Binding::to(row, "", None)) };
    let cases = [
        (bind("cry", Action::Shout.row()), "Choose the event that cry is for, under In the sandbox."),
        (bind("gap", Sense::Dead.row()), "gap does not fit the sandbox's dead, so it is a stand-in."),
    ];
    let before = unbound(&sketch.project);
    for (edit, message) in cases {
        let broken = sketch.edited([edit]);
        let problem = unbound(&broken.project).into_iter().find(|problem| problem.message == message).unwrap();
        assert_eq!(unbound(&broken.edited(problem.fixes[0].edits.clone()).project), before);
    }
}

#[test]
fn the_to_do_list_has_stand_ins_first_and_keeps_text_as_text() {
    let sketch = machine(&["Idle | entry raise go | do wait until health > 0"]).lasting(&["sell_[all]"]);
    let sell = Entry {
        description: "Gives *all*\n# <b>now</b>".to_owned(),
        ..sketch.project.vocabulary.get(sketch.id("sell_[all]")).unwrap().clone()
    };
    let by_hand = Edit::Bind { entry: sketch.id("look_around"), binding: Some(Binding::StandIn(Ending::ByHand)) };
    let project = sketch.edited([Edit::PutEntry(sell), by_hand]).project;
    let list = project.to_do_list(&Analysis::of(&project));
    let (stand_ins, provided) = list.split_once("\n## What the sandbox provides").unwrap();
    let expected = [
        "## Stand-ins",
        "",
        "- [ ] sense gap: number.",
        "- [ ] sense seen: flag.",
        "- [ ] sense heard: flag.",
        "- [ ] sense weather: sun or rain or snow.",
        "- [ ] lasting action look_around().",
        r"- [ ] lasting action sell\_\[all\](). Gives \*all\* # \<b\>now\</b\>",
    ];
    assert_eq!(stand_ins.lines().collect::<Vec<_>>(), expected, "an event that the brain raises itself is no chore");
    let health = "- [ ] sense health: number from 0 to 100. As the sandbox's health: Copy the character's health.";
    assert_eq!(provided.lines().skip(2).collect::<Vec<_>>(), [health], "what no brain uses is no chore");
}

/// The page's tables, from its first heading on, are the table's own words.
#[test]
fn the_manual_lists_every_row_with_what_a_game_must_do() {
    let section = |title: &str, is_in: fn(Offer) -> bool| {
        let line = |row: Row| {
            let parameters =
                row.parameters().iter().map(|it| format!("{}{}", it.name, if it.required { "" } else { "?" }));
            let (call, sort) = match row.shape {
                Shape::Action { lasting, .. } => {
                    (format!("({})", parameters.collect::<Vec<_>>().join(", ")), if lasting { "" } else { "Instant. " })
                }
                Shape::Flag => (String::new(), "Flag. "),
                Shape::Number { .. } => (String::new(), "Number. "),
                Shape::Point => (String::new(), "Point. "),
                Shape::Entity => (String::new(), "Entity. "),
                _ => (String::new(), ""),
            };
            let others: String = row.names[1..].iter().map(|name| format!(", `{name}`")).collect();
            let tag = row.tag.map(|tag| if tag.is_empty() { "tag".to_owned() } else { format!("tag (`{tag}`)") });
            let chosen =
                row.needs.map(|needs| needs.noun().to_owned()).into_iter().chain(tag).collect::<Vec<_>>().join(", ");
            format!("| `{}{call}`{others} | {chosen} | {sort}{} | {} |\n", row.name(), row.description, row.in_game)
        };
        let lines: String = Row::all().filter(|row| is_in(row.offer)).map(line).collect();
        format!("\n## {title}\n\n| Name | You choose | In the sandbox | In a game |\n|---|---|---|---|\n{lines}")
    };
    let tables = [
        section("Senses", |offer| matches!(offer, Offer::Sense(_))),
        section("Lists", |offer| matches!(offer, Offer::List(_))),
        section("Events", |offer| matches!(offer, Offer::Event(_))),
        section("Actions", |offer| matches!(offer, Offer::Action(_))),
    ];
    let page = include_str!("../../../docs/sandbox-vocabulary.md");
    assert!(page.ends_with(&tables.concat()), "The page should end:\n{}", tables.concat());
}
