//! Random scenes, and what they share.

use fastrand::bool as flag;
use wits_model::scene::*;
use wits_model::world::{Binding, Ending};
use wits_model::{Range, Tint};

use super::{id, number, one_of, order, some, text};

pub fn position() -> Position {
    Position::new(number(), number())
}

fn post() -> Post {
    Post { kind: flag().then(id), at: position(), facing: number(), route: flag().then(id) }
}

pub fn driver() -> Driver {
    one_of([Driver::Brain(id()), Driver::Play(id())])
}

fn effects() -> Vec<Effect> {
    use Impact::*;
    let (attribute, kind) = (id(), id());
    let impact = || {
        one_of([
            Add { attribute, amount: number() },
            Set { attribute, value: number() },
            HandOver { attribute },
            End,
            Tell { event: id() },
            Put { entry: id(), value: number() },
            Open,
            Shut,
            Noise,
            Spawn { kind, count: fastrand::u32(..) },
            Fill { kind },
        ])
    };
    some(|| impact().on(one_of([Party::First, Party::Second, Party::Tagged(text())])))
}

pub fn scene() -> Scene {
    let mut ground = Ground::new(fastrand::usize(1..5), fastrand::usize(1..5)).unwrap();
    (0..8).for_each(|_| ground.set(fastrand::i32(0..4), fastrand::i32(0..4), one_of(Cell::ALL)));
    let agent = || SceneAgent::new(text(), order(), flag().then(id), flag().then(post));
    Scene {
        level_of_detail: flag().then(|| LevelOfDetail {
            levels: some(|| DetailLevel { beyond: number(), every: number() }),
            margin: number(),
            budget: flag().then(|| fastrand::u32(..50)),
            off: flag(),
        }),
        player: flag().then(|| Player {
            team: text(),
            post: post(),
            driver: flag().then(driver),
            variant: flag().then(id),
        }),
        plays: some(|| Play { id: id(), order: order(), name: text(), moves: some(super::testing::a_move) }),
        agents: some(|| SceneAgent {
            variant: flag().then(id),
            team: text(),
            tags: text(),
            values: some(|| (id(), number())),
            ..agent()
        }),
        objects: some(|| Object {
            tags: text(),
            latch: one_of([Latch::Automatic, Latch::Shut, Latch::Open]),
            ..Object::new(order(), id(), position())
        }),
        routes: some(|| Route { smooth: flag(), looped: flag(), ..Route::new(text(), order(), some(position)) }),
        zones: some(|| Zone {
            tags: text(),
            by: text(),
            effects: effects(),
            ..Zone::new(text(), order(), position(), position())
        }),
        cues: some(|| Cue { every: flag().then(number), ..Cue::new(order(), number(), effects()) }),
        plots: some(|| Plot { tag: text(), of: flag().then(id) }),
        ..Scene::new(text(), order(), ground)
    }
}

pub fn attribute() -> Attribute {
    let (range, fatal) =
        (Range { min: number(), max: number() }, one_of([None, Some(End::Lowest), Some(End::Highest)]));
    Attribute { description: text(), range, start: number(), drift: number(), fatal, ..Attribute::new(text(), order()) }
}

pub fn kind() -> Kind {
    let death = one_of([Death::Lies, Death::ComesBack { seconds: number() }, Death::Vanishes]);
    let stats = some(|| (*fastrand::choice(Stat::ALL).unwrap(), number()));
    let physique =
        Physique { brain: flag().then(id), variant: flag().then(id), team: text(), stats, ghostly: flag(), death };
    let offer =
        flag().then(|| Use { seats: fastrand::u32(..), by_touch: flag(), ..Use::new(text(), number(), effects()) });
    let fixture = Fixture {
        bulk: one_of([Bulk::Nothing, Bulk::Cover, Bulk::Door]),
        light: number(),
        refills: flag().then(number),
        offer,
    };
    Kind {
        description: text(),
        icon: text(),
        tint: flag().then(|| one_of(Tint::ALL)),
        glow: flag().then(id),
        tags: text(),
        levels: some(|| Level { attribute: id(), start: number(), drift: number() }),
        ..Kind::new(text(), order(), one_of([Nature::Body(physique), Nature::Object(fixture)]))
    }
}

pub fn meeting() -> Meeting {
    Meeting { lasting: flag(), ..Meeting::new(order(), text(), text(), effects()) }
}

pub fn binding() -> Binding {
    let ending = one_of([Ending::Done { seconds: number() }, Ending::Failed { seconds: number() }, Ending::ByHand]);
    let blend = Binding::Blend { tag: text(), from: flag().then(id), to: flag().then(id) };
    one_of([Binding::Sandbox { row: text(), tag: text(), item: flag().then(id) }, blend, Binding::StandIn(ending)])
}
