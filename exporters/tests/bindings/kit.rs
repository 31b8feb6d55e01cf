//! A project with something of every kind, and later versions of it. The games that test each language play these.

use wits_model::rules::Mode;
use wits_model::*;
use wits_sketch::Sketch;

/// What the Hunter does on entering Hunt.
const SIZING_UP: &str = r#"say("Größe")
target = best(piles where amount > 0 by lowest distance).thing
tries = count(spots where free and sky == rain and place.y > 1)"#;

pub fn first() -> Sketch {
    let base = Sketch::new();
    let (choice, sky) = (base.id("Sky"), Type::Choice(base.id("Sky")));
    let fields = |fields: &[(&str, Type)]| fields.iter().map(|(name, ty)| Field::new(*name, *ty)).collect();
    let spots = List { most: 4, fields: fields(&[("place", Type::Point), ("sky", sky), ("free", Type::Flag)]) };
    let base = (base.entry("spots", EntryKind::List(spots)))
        .entry("target", EntryKind::Memory(Variable::Entity))
        .entry("found", EntryKind::Memory(Variable::number(0.0)))
        .entry("forecast", EntryKind::Memory(Variable::Choice { choice, default: None }));
    let carries = ["gap", "enemy", "weather"].map(|name| base.id(name)).to_vec();
    let search = Action {
        lasting: true,
        parameters: fields(&[("who", Type::Entity), ("sky", sky), ("speed", Type::Number)]),
        reports: vec![base.id("found"), base.id("forecast")],
    };
    let hunter = [
        "Idle",
        &format!("Hunt | entry {SIZING_UP} | do search(who: enemy, sky: weather, speed: live gap)"),
        "Over | final failed",
        "Idle > Hunt: on shot",
        "Hunt > Idle: done | steps wave()",
        "Hunt > Over: failed",
        "Idle > : on go | steps tries = 1 / health",
        "Idle > : on hit | steps wave()",
        "Idle > Over: after 100 s",
    ];
    let gambler = [
        "Toss | chance",
        "Heads",
        "Tails",
        "Toss > Heads: alarm",
        "Toss > Tails: alarm",
        "* >: on hit | steps reward 1",
    ];
    let mut kit = (base.entry("shot", EntryKind::Event { carries }))
        .entry("search", EntryKind::Action(search))
        .entry("wave", EntryKind::Action(Action::default()))
        .machine("Hunting", &hunter)
        .rules("Judging", Mode::Chain, &["low = health < 30", "R = rule <- low", "hurt = fact <- R"])
        .machine("Gambling", &gambler)
        .learning("Toss", Learning { rate: 3.0, ..Learning::default() })
        .variant("Rookie", &[("alarm", VariantValue::Number(60.0))])
        .variant("Veteran", &[("alarm", VariantValue::Number(20.0))]);
    kit.project.brains.put(Brain::new("Judge", Order::nth(1), kit.id("Judging")));
    kit.project.brains.put(Brain::new("Gambler", Order::nth(2), kit.id("Gambling")));
    kit
}

pub fn changed(kit: &Sketch, name: &str, change: impl FnOnce(&mut Entry)) -> Sketch {
    let mut entry = kit.project.vocabulary.get(kit.id(name)).unwrap().clone();
    change(&mut entry);
    kit.edited([Edit::PutEntry(entry)])
}

/// Everything is in the opposite order, some names are new, and a hit now sets a new option and does a new action.
pub fn shuffled(first: &Sketch) -> Sketch {
    let mut kit = changed(first, "health", |entry| entry.name = "hp".into());
    kit = changed(&kit, "Sky", |entry| {
        let EntryKind::Choice(options) = &mut entry.kind else { unreachable!() };
        options[1].name = "drizzle".into();
        options.insert(1, ChoiceOption::new("fog"));
    });
    kit = kit.entry("brag", EntryKind::Action(Action::default())).entry("mood", EntryKind::Sense(Variable::Flag(true)));
    let sun = kit.project.vocabulary.get(kit.id("Sky")).unwrap().kind.options()[0].id;
    for (position, id) in
        Vec::from_iter(kit.project.vocabulary.ordered().iter().rev().map(|it| it.id)).iter().enumerate()
    {
        let entry = kit.project.vocabulary.get_mut(*id).unwrap();
        entry.order = Order::nth(position);
        match &mut entry.kind {
            EntryKind::Choice(options) => options.reverse(),
            // Not reversed, since that would be its own inverse.
            EntryKind::List(list) => list.fields.rotate_left(1),
            EntryKind::Event { carries } if !carries.is_empty() => carries.rotate_left(1),
            EntryKind::Action(action) if !action.reports.is_empty() => {
                action.parameters.rotate_left(1);
                action.reports.reverse();
            }
            EntryKind::Sense(Variable::Choice { default, .. })
            | EntryKind::Memory(Variable::Choice { default, .. }) => {
                *default = Some(sun);
            }
            _ => {}
        }
    }
    kit.project.brains.rewrite(|brain| brain.order = Order::nth(usize::from(brain.name == "Brain")));
    kit.project.variants.rewrite(|variant| variant.order = Order::nth(usize::from(variant.name == "Rookie")));
    let graph = kit.id("Hunting");
    let Body::Machine(machine) = &mut kit.project.graphs.get_mut(graph).unwrap().body else { unreachable!() };
    machine.arrows.update(|arrow| arrow.label() == "on hit", |arrow| arrow.steps = "brag()\nforecast = fog".into());
    kit
}

/// It no longer fits bindings of the first.
pub fn broken(first: &Sketch) -> Sketch {
    let mut kit = changed(first, "seen", |entry| entry.kind = EntryKind::Sense(Variable::number(0.0)));
    kit.project.vocabulary.remove(kit.id("look_around"));
    kit
}
