//! The projects in `samples/`, built in so that the editor can offer them wherever it is installed.

use wits_model::{Project, saved};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// Its file's name, without the extension.
    pub name: &'static str,
    pub title: &'static str,
    /// One line, for a list of samples. The project itself has a longer one.
    pub description: &'static str,
    text: &'static str,
}

macro_rules! samples {
    ($($name:literal, $title:literal, $description:literal;)+) => {
        &[$(Sample { name: $name, title: $title, description: $description, text: include_str!(concat!("../../samples/", $name, ".wits")) }),+]
    };
}

const SAMPLES: &[Sample] = samples! {
    "stealth-guard", "Stealth guard", "Sneak past guards whose state machine runs a tree and rules";
    "arena-bot", "Arena bot", "One fighter drawn six ways, from states to a neural net";
    "guard-behaviour-tree", "Guard as a behaviour tree", "The stealth guard again, in sequences and selectors";
    "soldier", "Soldier", "A planner finds a gun, and another way in when the door is locked";
    "noughts-and-crosses", "Noughts and crosses", "A planner looks ahead, and cannot be beaten";
    "companion", "Companion", "Follows, heals and fetches, as its mood allows";
    "duel", "Duel", "Far too hard: measure it in the lab, and tune it";
    "diagnosis", "Diagnosis", "Six chained rules reason from symptoms to influenza";
    "weapon-vote", "Weapon vote", "Curves vote for knife, shotgun or rifle";
    "charge", "Charge", "Personality and mood decide who obeys the order";
    "fuzzy-aggression", "Fuzzy aggression", "Three fuzzy rules, and their heat map";
    "nearest-pile", "Nearest pile", "A worker chooses among the things in a list";
    "boss", "Boss", "Three phases, with cooldowns, combos and a stun";
    "learning-fighter", "Learning fighter", "It learns which attack you fail to block";
    "squad", "Squad", "Soldiers who warn, miss first, flank and take turns";
    "workers", "Workers", "Each weighs the piles in its own way, and hauls";
    "household", "Household", "Needs, and objects that advertise what they do";
    "foxes-and-rabbits", "Foxes and rabbits", "Populations rise and fall, and wariness evolves";
    "flock", "Flock", "Birds follow a leader, and scatter from a hawk";
    "market", "Market", "Two hundred brains, and the far ones think less often";
    "race", "Race", "Cars on a spline, and a director with a rubber band";
    "adaptive-difficulty", "Adaptive difficulty", "A director blends Rookie into Veteran as you do better";
    "life", "Life", "Conway's game, as two rules";
    "bench-guard", "Benchmark guard", "Six states, timed beside hand-written code";
    "lesson-1-states", "1. States", "Patrol, and chase on sight";
    "lesson-2-nesting", "2. Nesting", "One arrow for many states";
    "lesson-3-trees", "3. Trees", "Ask, then act";
    "lesson-4-rules", "4. Rules", "Suspicion that grows and fades";
    "lesson-5-export", "5. Export", "Hand a brain to the game";
};

/// In the order that they are offered.
pub fn samples() -> &'static [Sample] {
    SAMPLES
}

impl Sample {
    pub fn named(name: &str) -> Option<Self> {
        SAMPLES.iter().find(|sample| sample.name == name).copied()
    }

    /// A short one that teaches with notes on its canvas.
    pub fn is_lesson(&self) -> bool {
        self.name.starts_with("lesson-")
    }

    pub fn project(&self) -> Project {
        saved::read(self.text).expect("a test opens every sample")
    }
}
