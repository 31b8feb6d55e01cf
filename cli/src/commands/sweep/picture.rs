//! A sweep's heat maps: a row of them for each combination.

use wits_exporters::picture::{Map, Palette, maps};
use wits_lab::sweep::{Combination, Layer, Results, Sweep};

pub fn svg(sweep: &Sweep, results: &Results) -> String {
    let (name, colors, runs) = (&sweep.experiment().name, &Palette::DARK, results.seeds.count());
    let row = |(position, Combination { heat, .. }): (usize, &Combination)| {
        let labels = sweep.labels(position).into_iter().map(|(axis, label)| format!(" · {axis}: {label}"));
        let map = |layer: Layer| Map {
            caption: format!("{}. The hottest has {}.", layer.title(), layer.in_a_run(heat.hottest(layer), runs)),
            patches: heat.patches(layer, &sweep.scene().ground, colors),
        };
        let lit = Layer::ALL.into_iter().filter(|layer| heat.hottest(*layer) > 0);
        (format!("{name}{}", labels.collect::<String>()), lit.map(map).collect())
    };
    maps(name, &results.combinations.iter().enumerate().map(row).collect::<Vec<_>>(), colors)
}
