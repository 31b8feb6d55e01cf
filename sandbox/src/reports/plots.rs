//! A scene's plots, sampled as it runs.

use wits_model::scene::{Plot, Scene, Tag};

use crate::{World, ticks};

const FIRST_INTERVAL: u64 = ticks(0.25);
/// At this many points, every other is dropped.
const MOST_POINTS: usize = 2000;

#[derive(Clone, Debug, Default)]
pub struct Plots {
    /// Each with its seconds and values.
    pub lines: Vec<(Plot, Vec<[f64; 2]>)>,
    /// How often the points have been thinned.
    halvings: u32,
}

impl Plots {
    /// Forgets what came after a moment.
    pub fn cut(&mut self, seconds: f64) {
        self.lines.iter_mut().for_each(|(_, points)| points.retain(|[time, _]| *time <= seconds));
    }

    /// To be called after each tick. A plot that is new to the scene begins then.
    pub fn sample(&mut self, world: &World, scene: &Scene) {
        if !self.lines.iter().map(|(plot, _)| plot).eq(&scene.plots) {
            let points = |plot: &Plot| self.lines.iter().find(|line| line.0 == *plot).map(|line| line.1.clone());
            self.lines = scene.plots.iter().map(|plot| (plot.clone(), points(plot).unwrap_or_default())).collect();
        }
        if world.stage().tick % (FIRST_INTERVAL << self.halvings) != 1 {
            return;
        }
        for (plot, points) in &mut self.lines {
            points.extend(world.measure(plot).map(|value| [world.seconds(), value.into()]));
        }
        if self.lines.iter().any(|(_, points)| points.len() >= MOST_POINTS) {
            self.halvings += 1;
            self.lines.iter_mut().for_each(|(_, points)| *points = points.iter().step_by(2).copied().collect());
        }
    }
}

impl World {
    /// None for the average of nobody.
    pub fn measure(&self, plot: &Plot) -> Option<f32> {
        let (stage, tag) = (self.stage(), Tag::of(&plot.tag));
        let Some(of) = plot.of else { return Some(stage.population(tag) as f32) };
        let bodies = stage.bodies.iter().filter(|body| body.is_alive()).map(|body| &**body);
        let things = bodies.chain(stage.objects.iter().filter(|_| tag.is_some()).map(|object| &**object));
        let values = things.filter(|thing| thing.has(tag)).filter_map(|thing| match thing.make.slot(of) {
            Some(slot) => Some(thing.values[slot]),
            None => self.actor(thing.id)?.number(of),
        });
        let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
        Some(sum / count).filter(|mean: &f32| mean.is_finite())
    }
}
