//! What the C library and the writers of bindings ask of a program.

use crate::{Program, TextKey};

impl Program {
    /// False if the export is stripped.
    #[doc(hidden)]
    pub fn has_names(&self) -> bool {
        self.0.labels.is_some()
    }

    /// Every piece of constant text.
    #[doc(hidden)]
    pub fn texts(&self) -> impl Iterator<Item = TextKey> + use<> {
        (0..self.0.logic.texts.len()).map(TextKey)
    }
}
