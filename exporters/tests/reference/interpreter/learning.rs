//! Draws at chance nodes, and the weights that rewards shift.

use std::collections::BTreeMap;

use wits_model::{Id, Learning, Slot};

use super::expression::Place;
use super::{Interpreter, Micros, micros};
use crate::feature::Feature;

pub struct Lesson {
    graph: Id,
    learning: Learning,
    /// A link that is left out has 1.
    factors: BTreeMap<Id, f32>,
    /// Of the links that were open at the last draw.
    odds: Vec<(Id, f32)>,
    choice: Option<(Id, Micros)>,
}

impl Lesson {
    /// For each node that learns.
    pub fn all(project: &wits_model::Project) -> BTreeMap<Id, Self> {
        let learners = project.graphs.iter().flat_map(|graph| graph.learners().map(|learner| (graph.id, learner)));
        learners.map(|(graph, (node, learning))| (node, Self::new(graph, learning))).collect()
    }

    fn new(graph: Id, learning: Learning) -> Self {
        Self { graph, learning, factors: BTreeMap::new(), odds: Vec::new(), choice: None }
    }

    fn factor(&self, link: Id) -> f32 {
        self.factors.get(&link).copied().unwrap_or(1.0)
    }
}

impl Interpreter<'_> {
    /// Draws a position by the weights of the links at these places. None when nothing has any weight.
    pub fn draw_by_weight(&mut self, node: Id, places: &[Place]) -> Option<usize> {
        let weight = |place: &Place| {
            let set = self.slot(*place, Slot::Weight).map_or(1.0, |it| it.number().max(0.0));
            set * self.lessons.get(&node).map_or(1.0, |lesson| lesson.factor(place.item))
        };
        let weights: Vec<f64> = places.iter().map(weight).map(f64::from).collect();
        let (drawn, total) = (self.draw_among(&weights)?, weights.iter().sum::<f64>());
        if let Some(lesson) = self.lessons.get_mut(&node) {
            lesson.odds = places.iter().zip(weights).map(|(place, it)| (place.item, (it / total) as f32)).collect();
            lesson.choice = None;
            let is_shifted = lesson.factor(places[drawn].item) != 1.0;
            self.saw_if(is_shifted, Feature::DrewByLearnedWeights);
        }
        Some(drawn)
    }

    pub fn note_choice(&mut self, node: Id, link: Id) {
        if let Some(lesson) = self.lessons.get_mut(&node) {
            lesson.choice = Some((link, self.now));
        }
    }

    pub fn reward(&mut self, amount: f32, only: Option<Id>) {
        for (node, lesson) in self.lessons.iter_mut().filter(|_| !amount.is_nan()) {
            let (Learning { rate, least, most, remembers }, Some((choice, time))) = (lesson.learning, lesson.choice)
            else {
                continue;
            };
            if only.is_some_and(|only| only != *node && only != lesson.graph) {
                self.seen.insert(Feature::RewardForAnother);
            } else if self.now - time > micros(remembers.into()) {
                self.seen.insert(Feature::RewardTooLate);
            } else {
                for (link, odds) in lesson.odds.clone() {
                    let surprise = if link == choice { 1.0 - f64::from(odds) } else { -f64::from(odds) };
                    let change = libm::pow(1.0 + f64::from(rate), f64::from(amount) * surprise);
                    let free = (f64::from(lesson.factor(link)) * change) as f32;
                    lesson.factors.insert(link, free.clamp(least, most));
                    self.seen.insert(if (least..=most).contains(&free) { Feature::Rewarded } else { Feature::AtBound });
                }
            }
        }
    }

    pub fn unlearn(&mut self, only: Option<Id>) {
        for (node, lesson) in &mut self.lessons {
            if only.is_none_or(|only| only == *node || only == lesson.graph) {
                self.seen.extend((!lesson.factors.is_empty()).then_some(Feature::Unlearned));
                *lesson = Lesson::new(lesson.graph, lesson.learning);
            }
        }
    }

    /// The factors that are not 1.
    pub fn learned(&self) -> BTreeMap<Id, f32> {
        let factors = self.lessons.values().flat_map(|lesson| lesson.factors.clone());
        factors.filter(|(_, factor)| *factor != 1.0).collect()
    }
}
