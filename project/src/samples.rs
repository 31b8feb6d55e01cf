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

const SAMPLES: &[Sample] = &[];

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
