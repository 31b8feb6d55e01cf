//! The names that every random project has.

use wits_model::{Action, ChoiceOption, Entry, EntryKind, Field, Id, List, Range, Table, Type, Variable};

fn add(vocabulary: &mut Table<Entry>, name: &str, kind: EntryKind) -> Id {
    let entry = Entry::new(name, vocabulary.next_order(), kind);
    let id = entry.id;
    vocabulary.put(entry);
    id
}

fn ranged(default: f32, min: f32, max: f32) -> Variable {
    Variable::Number { default, unit: String::new(), range: Some(Range { min, max }) }
}

fn fields(fields: &[(&str, Type)]) -> Vec<Field> {
    fields.iter().map(|(name, ty)| Field::new(*name, *ty)).collect()
}

pub fn shared() -> Table<Entry> {
    use EntryKind::{Event, Formula, Memory, Sense, Setting, Timer};
    let mut table = Table::default();
    let mut add = |name: &str, kind| add(&mut table, name, kind);

    let options = ["sun", "rain", "snow"].map(ChoiceOption::new);
    let rain = options[1].id;
    let choice = add("Weather", EntryKind::Choice(options.into()));
    add("weather", Sense(Variable::Choice { choice, default: None }));
    add("sees", Sense(Variable::Flag(false)));
    add("hears", Sense(Variable::Flag(true)));
    add("health", Sense(ranged(2.0, 0.0, 5.0)));
    add("foe", Sense(Variable::Entity));
    let force = add("force", Sense(Variable::number(0.0)));
    let source = add("source", Sense(Variable::Point([1.0, 0.0, 2.0])));
    let columns = [("thing", Type::Entity), ("far", Type::Number), ("amount", Type::Number), ("site", Type::Point)];
    add("piles", EntryKind::List(List { most: 3, fields: fields(&columns) }));

    let anger = add("anger", Memory(ranged(1.0, 0.0, 4.0)));
    let spot = add("spot", Memory(Variable::Point([0.0; 3])));
    add("score", Memory(Variable::number(0.0)));
    add("wary", Memory(Variable::Flag(false)));
    add("target", Memory(Variable::Entity));
    add("forecast", Memory(Variable::Choice { choice, default: Some(rain) }));
    add("patience", Setting(Variable::number(0.3)));
    add("strain", Formula("anger + health".into()));
    add("pressed", Formula("strain > 3 or wary".into()));
    add("lingers", Formula("time_in_state > 0.25 and ready(dash)".into()));
    add("slam", Timer);
    add("dash", Timer);

    for name in ["go", "ping", "ping.loud"] {
        add(name, Event { carries: Vec::new() });
    }
    add("hit", Event { carries: vec![force] });
    add("noise", Event { carries: vec![source, force] });

    let mut action = |name: &str, lasting, parameters: &[(&str, Type)], reports: &[Id]| {
        add(name, EntryKind::Action(Action { lasting, parameters: fields(parameters), reports: reports.into() }));
    };
    action("note", false, &[("number", Type::Number)], &[]);
    action("say", false, &[("text", Type::Text), ("loud", Type::Flag)], &[]);
    action("show", false, &[("place", Type::Point), ("who", Type::Entity), ("sky", Type::Choice(choice))], &[]);
    action("move_to", true, &[("place", Type::Point), ("speed", Type::Number)], &[]);
    action("aim", true, &[("who", Type::Entity)], &[]);
    action("find_cover", true, &[], &[spot, anger]);
    table
}

/// Gives a graph two parameters and a local memory, whose names end in its position.
pub fn add_locals(vocabulary: &mut Table<Entry>, graph: Id, position: usize) {
    let locals = [
        ("reach", EntryKind::Parameter(ranged(1.0, 0.0, 3.0))),
        ("around", EntryKind::Parameter(Variable::Point([0.0, 1.0, 0.0]))),
        ("tries", EntryKind::Memory(ranged(0.0, 0.0, 3.0))),
    ];
    for (name, kind) in locals {
        let id = add(vocabulary, &format!("{name}{position}"), kind);
        vocabulary.get_mut(id).unwrap().owner = Some(graph);
    }
}
