//! Saves and restores what chance nodes have learned.

use alloc::vec::Vec;

use super::form;
use super::restorer::positions;
use crate::block::{Block, Time, Words};
use crate::load::Lesson;
use crate::plan::Plan;

pub(super) fn capture(plan: &Plan, block: &Block) -> Vec<form::Lesson> {
    let saved = |lesson: &Lesson| {
        let links = lesson.links.iter().zip(lesson.odds.clone()).enumerate();
        let links = links.map(|(link, (id, odds))| (*id, lesson.factor(block, link), f32::from_bits(block[odds])));
        let choice = lesson.last_choice(block).map(|link| (lesson.links[link], block.time(lesson.chosen_at)));
        form::Lesson { node: lesson.node, links: links.collect(), choice }
    };
    plan.header.lessons.iter().map(saved).collect()
}

/// A new link starts at 1, and a factor comes within bounds that have been edited.
pub(super) fn restore(saved: &[form::Lesson], plan: &Plan, block: &mut Block, now: Time) {
    let nodes = positions(saved.iter().map(|lesson| lesson.node));
    for lesson in &plan.header.lessons {
        let Some(saved) = nodes.get(&lesson.node).map(|found| &saved[*found]) else { continue };
        let links = positions(lesson.links.iter().copied());
        for (link, factor, odds) in saved.links.iter().filter_map(|it| Some((*links.get(&it.0)?, it.1, it.2))) {
            lesson.set_factor(block, link, factor);
            block[lesson.odds.start + link] = if odds > 0.0 { odds.min(1.0) } else { 0.0 }.to_bits();
        }
        if let Some((link, time)) = saved.choice.and_then(|(id, time)| Some((*links.get(&id)?, time))) {
            block[lesson.choice] = link as u32 + 1;
            block.set_time(lesson.chosen_at, time.clamp(0, now));
        }
    }
}
