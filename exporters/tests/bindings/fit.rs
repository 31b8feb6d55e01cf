//! What the runtime says of an export that has changed since its bindings were written.

use wits_exporters::{Names, export};
use wits_model::{Action, ChoiceOption, Entry, EntryKind, Field, List, Type, Variable};
use wits_runtime::bind::{BindError, Binding, Kind};
use wits_runtime::{InputError, Output, Program, Value};
use wits_sketch::{Sketch, machine};

use crate::kit::{self, changed};

fn load(sketch: &Sketch, names: Names) -> Program {
    Program::load(&export(&sketch.project, names).unwrap()).unwrap()
}

fn bind(before: &Sketch, after: &Sketch, names: Names) -> Result<Binding, BindError> {
    let contract = Binding::plain(&load(before, Names::Keep)).contract();
    Binding::new(&load(after, names), &Vec::from_iter(contract.iter().map(String::as_str)))
}

#[track_caller]
fn mismatches(before: &Sketch, after: &Sketch, names: Names) -> Vec<String> {
    match bind(before, after, names) {
        Ok(_) => Vec::new(),
        Err(BindError::Changed(all)) => all.into_iter().map(|mismatch| mismatch.message).collect(),
        Err(other) => panic!("{other}"),
    }
}

fn list(entry: &mut Entry) -> &mut List {
    if let EntryKind::List(list) = &mut entry.kind { list } else { unreachable!() }
}

fn action(entry: &mut Entry) -> &mut Action {
    if let EntryKind::Action(action) = &mut entry.kind { action } else { unreachable!() }
}

#[test]
fn each_change_is_named() {
    let before = machine(&["Idle"]).entry("Mood", EntryKind::Choice(vec![ChoiceOption::new("calm")]));
    let (gap, tries, mood) = (before.id("gap"), before.id("tries"), before.id("Mood"));
    let says = |name: &str, change: &dyn Fn(&mut Entry)| {
        mismatches(&before, &changed(&before, name, change), Names::Keep).join(" ")
    };
    let sense = |ty| EntryKind::Sense(Variable::of(ty).unwrap());

    assert_eq!(says("seen", &|it| it.kind = sense(Type::Entity)), "The sense seen was a flag, and is now an entity.");
    assert_eq!(
        says("weather", &|it| (it.name, it.kind) = ("air".into(), sense(Type::Choice(mood)))),
        "The sense weather (now called air) was an option of Sky, and is now an option of Mood."
    );
    assert_eq!(
        says("seen", &|it| it.kind = EntryKind::Memory(Variable::Flag(true))),
        "The sense seen is now a memory."
    );
    assert_eq!(
        says("Sky", &|it| it.kind = EntryKind::Choice(it.kind.options()[..2].into())),
        "The option snow of the choice Sky is gone."
    );
    assert_eq!(says("piles", &|it| list(it).most = 7), "The list piles held 8 records, and now holds only 7.");
    assert_eq!(says("piles", &|it| list(it).most = 9), "");
    assert_eq!(
        says("piles", &|it| list(it).fields[2] = Field::new("worth", Type::Flag)),
        "The column amount of the list piles is gone. The column worth of the list piles is new."
    );
    assert_eq!(
        says("hit", &|it| it.kind = EntryKind::Event { carries: vec![gap] }),
        "The carried value gap of the event hit is new."
    );
    assert_eq!(says("say", &|it| action(it).lasting = true), "The action say was instant, and is now lasting.");
    assert_eq!(
        says("say", &|it| action(it).parameters[0].ty = Type::Number),
        "The parameter text of the action say was text, and is now a number."
    );
    assert_eq!(
        says("move_to", &|it| action(it).parameters[0] = Field::new("point", Type::Point)),
        "The parameter point of the action move_to was deleted, and another was given its name."
    );
    assert_eq!(
        says("move_to", &|it| action(it).reports.push(tries)),
        "The reported value tries of the action move_to is new."
    );
}

#[test]
fn a_stripped_export_is_refused_by_the_names_in_the_bindings() {
    let first = kit::first();
    let mut broken = kit::broken(&first);
    broken.project.brains.retain(|brain| brain.name != "Judge");
    assert_eq!(
        bind(&first, &broken, Names::Strip).unwrap_err().to_string(),
        "The export no longer fits the game's bindings:
- The brain Judge is gone.
- The sense seen was a flag, and is now a number.
- The fact hurt is gone.
- The action look_around is gone.
Export the bindings again and rebuild the game, or undo these changes in the project."
    );
}

#[test]
fn numbers_stay_and_additions_come_after_them() {
    let first = kit::first();
    let (before, after) = (Binding::plain(&load(&first, Names::Keep)), kit::shuffled(&first));
    let after = bind(&first, &after, Names::Keep).unwrap();
    let mut added = Vec::new();
    for kind in [Kind::Brain, Kind::Choice, Kind::Value, Kind::List, Kind::Event, Kind::Action] {
        let (known, new) = after.items(kind).split_at(before.items(kind).len());
        assert!(known.iter().map(|item| item.id).eq(before.items(kind).iter().map(|item| item.id)));
        added.extend(new.iter().map(|item| after.program().name(item.id).unwrap()));
    }
    assert_eq!(added, ["mood", "brag"]);
}

#[test]
fn a_damaged_contract_is_refused_by_its_line() {
    let program = load(&kit::first(), Names::Keep);
    let heading = "wits contract 1";
    for (contract, line) in [
        (&[][..], 1),
        (&["wits contract 2"], 1),
        (&[heading, "sense 12 flag"], 2),
        (&[heading, "sense twelve flag seen"], 2),
        (&[heading, "brain 12 - A", "column 13 flag first"], 3),
        (&[heading, "whim 12 - A"], 2),
    ] {
        assert_eq!(Binding::new(&program, contract).unwrap_err(), BindError::Unreadable { line });
    }
}

#[test]
fn input_by_number_allocates_nothing_and_is_whole_or_not_at_all() {
    let first = kit::first();
    let binding = bind(&first, &kit::shuffled(&first), Names::Strip).unwrap();
    let number = |kind, name| binding.items(kind).iter().position(|it| it.id == first.id(name).to_bits()).unwrap();
    let (spots, shot) = (number(Kind::List, "spots"), number(Kind::Event, "shot"));
    let (mut agent, mut output) = (binding.brains()[0].agent(0), Output::new());
    agent.start(&mut output);
    let spot = |option| [Value::Point([1.0, 2.0, 3.0]), Value::Choice(option), Value::Flag(true)];
    let allocations = allocation_counter::measure(|| {
        binding.set_list(&mut agent, spots, (0..3).flat_map(spot)).unwrap();
        binding.post(&mut agent, shot, &[Value::Number(1.0), Value::Entity(None), Value::Choice(2)]).unwrap();
    });
    assert_eq!(allocations.count_total, 0);

    let refusal = binding.set_list(&mut agent, spots, [2, 4].into_iter().flat_map(spot));
    assert!(matches!(refusal, Err(InputError::WrongType { .. })));
    let refusal = binding.set_list(&mut agent, spots, spot(0).into_iter().skip(1));
    assert_eq!(refusal, Err(InputError::WrongCount { found: 2, expected: 3 }));
    assert_eq!(binding.list(&agent, spots).unwrap(), Vec::from_iter((0..3).flat_map(spot)));
}

#[test]
fn an_event_with_many_values_is_reordered_too() {
    let names = Vec::from_iter((0..20).map(|n| format!("sense_{n}")));
    let sum = machine(&["Idle", &format!("Idle > : on wide | steps tries = {}", names.join(" + "))]);
    let before = names.iter().fold(sum, |sketch, name| sketch.entry(name, EntryKind::Sense(Variable::number(0.0))));
    let mut carries = Vec::from_iter(names.iter().map(|name| before.id(name)));
    let before = before.entry("wide", EntryKind::Event { carries: carries.clone() });
    carries.rotate_left(3);
    let binding =
        bind(&before, &changed(&before, "wide", |it| it.kind = EntryKind::Event { carries }), Names::Keep).unwrap();

    let (mut agent, values) = (binding.brains()[0].agent(0), Vec::from_iter((0..20).map(|n| Value::Number(n as f32))));
    binding.post(&mut agent, binding.items(Kind::Event).len() - 1, &values).unwrap();
    agent.tick(0.1, &mut Output::new());
    assert!(names.iter().map(|name| agent.get(binding.program().value(name).unwrap())).eq(values));
}

#[test]
fn a_variant_may_be_added_and_not_removed() {
    let (one, other) = (machine(&["Idle"]), "The variant Veteran is gone.");
    let two = one.clone().variant("Veteran", &[]);
    assert_eq!(mismatches(&one, &two, Names::Strip), [""; 0]);
    assert_eq!(mismatches(&two, &one, Names::Strip), [other]);
}
