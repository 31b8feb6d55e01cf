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

const SAMPLES: &[Sample] = &[
    Sample {
        name: "stealth-guard",
        title: "Stealth guard",
        description: "Sneak past guards whose state machine runs a tree and rules",
        text: include_str!("../../samples/stealth-guard.wits"),
    },
    Sample {
        name: "arena-bot",
        title: "Arena bot",
        description: "One fighter drawn four ways: two state machines, a tree and rules",
        text: include_str!("../../samples/arena-bot.wits"),
    },
    Sample {
        name: "diagnosis",
        title: "Diagnosis",
        description: "Six chained rules reason from symptoms to influenza",
        text: include_str!("../../samples/diagnosis.wits"),
    },
    Sample {
        name: "nearest-pile",
        title: "Nearest pile",
        description: "A worker chooses among the things in a list",
        text: include_str!("../../samples/nearest-pile.wits"),
    },
];

/// In the order that they are offered.
pub fn samples() -> &'static [Sample] {
    SAMPLES
}

impl Sample {
    pub fn named(name: &str) -> Option<Self> {
        SAMPLES.iter().find(|sample| sample.name == name).copied()
    }

    pub fn project(&self) -> Project {
        saved::read(self.text).expect("a test opens every sample")
    }
}
