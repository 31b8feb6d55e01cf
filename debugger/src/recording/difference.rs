//! Where two runs part.

use wits_model::{Id, Project};
use wits_sandbox::{Happening, What, Words, World};

use super::checksum::showing;
use crate::{Recording, Tick};

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub tick: Tick,
    /// Someone who first does something else, with the state, leaf, rule or action that it is.
    pub cause: Option<(Id, Option<Id>)>,
    /// Such as "Guard 1: Entered Combat".
    pub text: String,
}

impl Difference {
    /// The first tick at which they differ, among those that both have played.
    pub(crate) fn tick(new: &Recording, old: &Recording) -> Option<Tick> {
        let (mut same, mut other) = (0, new.played().min(old.played()) as usize);
        let differ = |tick: usize| new.checksums[tick] != old.checksums[tick];
        if !differ(other) {
            return None;
        }
        while other - same > 1 {
            let middle = same.midpoint(other);
            if differ(middle) { other = middle } else { same = middle }
        }
        Some(other as Tick)
    }

    pub(crate) fn at(tick: Tick, new: &Recording, old: &Recording) -> Self {
        let [(now, happens), (before, happened)] = [new, old].map(|run| {
            let mut head = run.head_at(tick - 1, None, None);
            let happenings = head.run_tick(&run.script);
            (head, happenings)
        });
        let only_in = |these: &[Happening], those: &[Happening], project: &Project, world: &World| {
            let is_in_both = |it: &&Happening| those.iter().any(|other| (other.who, &other.what) == (it.who, &it.what));
            // A choice says more than the commands that follow from it.
            let odd = these.iter().filter(|it| showing(&it.what).is_some() && !is_in_both(it));
            let odd = odd.min_by_key(|it| matches!(it.what, What::Command { .. }))?;
            let words = Words { project, stage: world.stage() };
            Some(((odd.who, showing(&odd.what)?.1), words.thing(odd.who), words.happening(&odd.what)))
        };
        if let Some((cause, who, what)) = only_in(&happens, &happened, &now.version.project, &now.world) {
            return Self { tick, cause: Some(cause), text: format!("{who} now {}", lower_first(&what)) };
        }
        if let Some((cause, who, what)) = only_in(&happened, &happens, &before.version.project, &before.world) {
            return Self { tick, cause: Some(cause), text: format!("before, {who} {}", lower_first(&what)) };
        }
        let is_alike = |it: &&wits_sandbox::Body| {
            before
                .world
                .stage()
                .body(it.id)
                .is_some_and(|was| (was.at, was.facing, was.health()) == (it.at, it.facing, it.health()))
        };
        let words = Words { project: &now.version.project, stage: now.world.stage() };
        match now.world.stage().bodies.iter().find(|body| !is_alike(body)) {
            Some(body) => {
                Self { tick, cause: Some((body.id, None)), text: format!("{} is not as before", words.thing(body.id)) }
            }
            None => Self { tick, cause: None, text: "things happen in another order, or someone is gone".to_owned() },
        }
    }
}

fn lower_first(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
