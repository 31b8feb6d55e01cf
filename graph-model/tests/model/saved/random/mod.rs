//! Projects that use every field, with no regard for sense: dangling ids, odd text and numbers that are not finite.

mod lab;
mod testing;
mod thinkers;
mod world;

use std::sync::Arc;

use fastrand::{bool as flag, u8 as pick};
use wits_model::machine::{Arrow, Machine, Start, State, StateKind, Trigger};
use wits_model::rules::*;
use wits_model::tree::{Answer, Branch, Decides, Tree, TreeNode, TreeNodeKind};
use wits_model::*;

pub fn project(seed: u64) -> Project {
    Id::seed(seed);
    let up = if flag() { UpAxis::Y } else { UpAxis::Z };
    Project {
        options: Options {
            description: text(),
            up,
            queue_length: fastrand::u32(14..18),
            exports: (0..fastrand::u8(..3)).map(|_| (text(), ExportTarget { strip: fastrand::bool() })).collect(),
        },
        vocabulary: some(entry),
        graphs: some(graph),
        brains: some(|| Brain { id: id(), order: order(), name: text(), root: id() }),
        scenes: some(world::scene),
        attributes: some(world::attribute),
        kinds: some(world::kind),
        meetings: some(world::meeting),
        tests: some(testing::test),
        variants: some(lab::variant),
        experiments: some(lab::experiment),
        bindings: Arc::new(some(|| (id(), world::binding()))),
        libraries: some(|| Library { names: some(|| (id(), text())), ..Library::new(order(), text()) }),
        conflicts: some(|| {
            let value = OtherSide::Value { path: some(text), value: serde_json::json!({"to": [text()]}) };
            let other = one_of([OtherSide::Name(text()), OtherSide::Deletion, value]);
            Conflict { id: id(), order: order(), item: flag().then(id), message: text(), other }
        }),
        remnants: some(|| Remnant {
            id: id(),
            order: order(),
            item: id(),
            line: fastrand::u32(..),
            text: text(),
            reason: text(),
        }),
        waivers: Arc::new(some(|| Waiver { item: id(), kind: *fastrand::choice(WarningKind::ALL).unwrap() })),
    }
}

fn id() -> Id {
    Id::fresh()
}

fn some<T, C: FromIterator<T>>(make: impl FnMut() -> T) -> C {
    std::iter::repeat_with(make).take(fastrand::usize(..5)).collect()
}

fn order() -> Order {
    Order(if flag() { fastrand::i64(..) } else { fastrand::i64(0..3) })
}

fn text() -> String {
    let pieces = ["", "a > 1", "\n", "\r\n", " ", "\"", "\\", "\t", "\0", "守卫", "🙂", "<<<<<<< ours", "0123456789ab"];
    some(|| pieces[fastrand::usize(..pieces.len())])
}

fn number() -> f32 {
    let edges = [0.0, -0.0, 0.1, 20.0, 7.038531e-26, f32::MAX, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
    if flag() { f32::from_bits(fastrand::u32(..)) } else { edges[fastrand::usize(..edges.len())] }
}

fn entry() -> Entry {
    let kind = match pick(..10) {
        0 => EntryKind::Sense(variable()),
        1 => EntryKind::List(List { most: fastrand::u32(..), fields: some(field) }),
        2 => EntryKind::Memory(variable()),
        3 => EntryKind::Setting(variable()),
        4 => EntryKind::Parameter(variable()),
        5 => EntryKind::Formula(text()),
        6 => EntryKind::Timer,
        7 => EntryKind::Choice(some(|| ChoiceOption { id: id(), name: text() })),
        8 => EntryKind::Event { carries: some(id) },
        _ => EntryKind::Action(Action { lasting: flag(), parameters: some(field), reports: some(id) }),
    };
    Entry { id: id(), order: order(), name: text(), description: text(), owner: flag().then(id), kind }
}

fn variable() -> Variable {
    let range = flag().then(|| Range { min: number(), max: number() });
    match pick(..5) {
        0 => Variable::Flag(flag()),
        1 => Variable::Number { default: number(), unit: text(), range },
        2 => Variable::Choice { choice: id(), default: flag().then(id) },
        3 => Variable::Point([number(), number(), number()]),
        _ => Variable::Entity,
    }
}

fn field() -> Field {
    let types = [Type::Flag, Type::Number, Type::Choice(id()), Type::Point, Type::Entity, Type::Text];
    Field { id: id(), name: text(), ty: one_of(types), unit: text() }
}

fn one_of<T, const N: usize>(options: [T; N]) -> T {
    fastrand::choice(options).unwrap()
}

fn graph() -> Graph {
    let body = match pick(..6) {
        2 => Body::Behaviour(thinkers::behaviour()),
        3 => Body::Planner(thinkers::planner()),
        4 => Body::Net(thinkers::net()),
        0 => Body::Machine(Machine { start: start(), states: some(state), arrows: some(arrow) }),
        1 => Body::Tree(tree()),
        _ => Body::Rules(rules()),
    };
    let (place, tint) = (|| Place { x: fastrand::i32(..), y: fastrand::i32(..) }, || flag().then(|| one_of(Tint::ALL)));
    let places = Arc::new(some(|| (id(), place())));
    let looks =
        Arc::new(some(|| (id(), Look { tint: tint(), folded: flag(), bends: some(place), label: Some(place()) })));
    let height = || flag().then(|| fastrand::u32(..));
    let comments = some(|| Comment { height: height(), tint: tint(), ..Comment::note(order(), text(), place()) });
    let table = TableLook { columns: some(id), outcome: text() };
    Graph { id: id(), order: order(), name: text(), description: text(), body, places, looks, comments, table }
}

fn activity() -> Activity {
    Activity { code: text(), committed: flag() }
}

fn start() -> Start {
    Start { targets: some(id), steps: text() }
}

fn learning() -> Option<Learning> {
    flag().then(|| Learning { rate: number(), least: number(), most: number(), remembers: number() })
}

fn state() -> State {
    use StateKind::*;
    State {
        id: id(),
        order: order(),
        name: text(),
        note: text(),
        parent: flag().then(id),
        kind: one_of([Plain, Parallel, Final { failed: flag() }, History { deep: flag() }, Chance]),
        entry: text(),
        exit: text(),
        activity: activity(),
        start: start(),
        learning: learning(),
    }
}

fn arrow() -> Arrow {
    let trigger = one_of([
        Trigger::When { hold_for: text(), repeat: flag() },
        Trigger::On(text()),
        Trigger::After { delay: text(), at_most: text() },
        Trigger::Done,
        Trigger::Failed,
        Trigger::Chance { weight: text() },
    ]);
    Arrow {
        id: id(),
        order: order(),
        note: text(),
        source: flag().then(id),
        targets: some(id),
        trigger,
        condition: text(),
        steps: text(),
        interrupt: flag(),
        inside: flag(),
        suspend: flag(),
        cooldown: text(),
    }
}

fn decides() -> Decides {
    one_of([Decides::EveryTick, Decides::Every(text()), Decides::Once])
}

fn tree() -> Tree {
    use {Answer::*, TreeNodeKind::*};
    let kind = || one_of([Question(text()), Chance, Leaf { name: text(), activity: activity() }]);
    let answer = || one_of([Yes, No, Is(text()), Under(text()), Otherwise, Weight(text())]);
    Tree {
        decides: decides(),
        nodes: some(|| TreeNode { id: id(), order: order(), note: text(), kind: kind(), learning: learning() }),
        branches: some(|| Branch { id: id(), order: order(), from: id(), to: id(), answer: answer() }),
    }
}

fn rules() -> Rules {
    let pair = || [number(), number()];
    let set = || FuzzySet::new(text(), flag().then(pair), flag().then(pair));
    let kind = || match pick(..8) {
        0 => RuleNodeKind::Condition(text()),
        3 => RuleNodeKind::Vote(Vote { name: text(), of: text(), curve: Curve(some(pair)) }),
        4 => RuleNodeKind::InputSet { of: text(), set: set() },
        5 => RuleNodeKind::OutputSet(set()),
        6 => RuleNodeKind::Output(Output { memory: text(), default: text() }),
        1 => RuleNodeKind::Gate(one_of([Gate::All, Gate::Any, Gate::Not])),
        2 => RuleNodeKind::Fact(text()),
        _ => RuleNodeKind::Rule(Rule {
            name: text(),
            activity: activity(),
            priority: fastrand::i32(-1..2),
            every_tick: flag(),
            hold_for: text(),
            cooldown: text(),
            combine: one_of([Combine::Average, Combine::Product, Combine::Sum]),
        }),
    };
    Rules {
        mode: one_of(Mode::ALL),
        filters: some(|| one_of(Filter::ALL)),
        bonus: text(),
        threshold: text(),
        nodes: some(|| RuleNode { id: id(), order: order(), note: text(), kind: kind() }),
        wires: some(|| Wire {
            weight: text(),
            hedge: flag().then(|| one_of(Hedge::ALL)),
            ..Wire::new(order(), id(), id())
        }),
    }
}
