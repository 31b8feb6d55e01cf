//! Random variants and experiments.

use fastrand::bool as flag;
use wits_model::experiment::*;
use wits_model::{Id, Range, Variant, VariantValue};

use super::testing::{sign, test};
use super::world::driver;
use super::{id, number, one_of, order, some, text};

fn range() -> Range {
    Range { min: number(), max: number() }
}

fn who() -> Option<Id> {
    flag().then(id)
}

pub fn variant() -> Variant {
    use VariantValue::*;
    let point = || Point { x: number(), y: number(), z: number() };
    let value = || one_of([Flag(flag()), Number(number()), Between(range()), Option(id()), point()]);
    Variant { description: text(), values: some(|| (id(), value())), ..Variant::new(text(), order()) }
}

fn moment() -> Moment {
    one_of([Moment::Shows { who: who(), sign: sign() }, Moment::Wins { who: who() }, Moment::Seen { who: id() }])
}

fn measure() -> Measure {
    use Measure::*;
    let gist = one_of(Gist::ALL);
    let (value, count) = (Value { who: who(), of: id(), gist }, Count { tag: text(), gist });
    one_of([Whether(moment()), TimeUntil(moment()), TimeIn(moment()), Times(moment()), value, count, Length])
}

pub fn experiment() -> Experiment {
    let axis = || {
        one_of([
            Axis::Setting { who: who(), setting: id(), values: some(number) },
            Axis::Variants { who: who(), variants: some(who) },
            Axis::Drivers(some(driver)),
        ])
    };
    Experiment {
        id: id(),
        order: order(),
        name: text(),
        scene: id(),
        driver: flag().then(driver),
        runs: fastrand::u32(..),
        seconds: number(),
        ends: some(moment),
        measures: some(measure),
        expectations: test().expectations,
        grid: some(axis),
        tuning: Tuning {
            targets: some(|| Target { measure: measure(), value: number(), within: number() }),
            knobs: some(|| Knob { of: id(), range: range() }),
            who: who(),
        },
    }
}
