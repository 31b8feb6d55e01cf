//! Random tests.

use fastrand::bool as flag;
use wits_model::testing::*;

use super::world::{driver, position};
use super::{id, number, one_of, order, some, text};

pub fn sign() -> Sign {
    use Sign::*;
    let is = one_of(Comparison::ALL);
    let (value, count) = (Value { of: id(), is, number: number() }, Count { tag: text(), is, number: number() });
    one_of([Part(id()), Does(id()), Gets(id()), value, Choice { of: id(), option: id() }, count, Dead, Trouble])
}

fn act() -> Act {
    let point = || Datum::Point { x: number(), y: number(), z: number() };
    let datum = || {
        one_of([
            Datum::Flag(flag()),
            Datum::Number(number()),
            Datum::Option(id()),
            point(),
            Datum::Entity(flag().then(id)),
        ])
    };
    let operand = || one_of([Operand::Given(datum()), Operand::Text(text()), Operand::Value(id())]);
    let pick = Pick {
        call: flag().then(|| Call { action: id(), arguments: some(operand) }),
        manner: one_of([Manner::Paused, Manner::Playing, Manner::Repeated]),
        seen: some(|| Seen { sense: id(), value: datum() }),
    };
    one_of([
        Act::Seize { agent: id() },
        Act::Choose { agent: id(), pick },
        Act::GiveBack { agent: id() },
        Act::Block { line: flag().then(|| one_of(wits_model::world::Line::ALL)) },
        Act::Steer { walk: position(), sneak: flag(), shoot: flag() },
        Act::Throw,
        Act::Noise { at: position() },
        Act::Put { body: id(), at: position() },
        Act::Hold { agent: id(), sense: id(), values: some(datum) },
        Act::Release { agent: id(), sense: id() },
        Act::Post { agent: id(), event: id(), values: some(datum) },
        Act::Report { agent: id(), action: id(), nth: fastrand::u32(..), failed: flag(), values: some(datum) },
        Act::Set { who: flag().then(id), setting: id(), value: number() },
        Act::Vary { who: flag().then(id), variant: flag().then(id) },
        Act::Drive { driver: flag().then(driver) },
    ])
}

pub fn a_move() -> Move {
    Move { tick: fastrand::u32(..), act: act() }
}

pub fn test() -> Test {
    let demand = || {
        let reaches = Demand::Reaches { sign: sign(), within: number() };
        one_of([reaches, Demand::Always(sign()), Demand::Never(sign()), Demand::InOrder(some(sign))])
    };
    let take = Take {
        venue: one_of([Venue::Scene(id()), Venue::Alone(id())]),
        seed: fastrand::u32(..3),
        seconds: number(),
        moves: some(a_move),
    };
    let expectations = some(|| Expectation { who: flag().then(id), demand: demand() });
    Test { id: id(), order: order(), name: text(), take, expectations }
}
