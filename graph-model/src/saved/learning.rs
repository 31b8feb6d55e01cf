//! How a chance node learns.

use super::mirror::{Mirror, mirror};
use super::scalars::Number;
use crate::data::graph::Learning;

mirror! {
    struct SavedLearning "Learning" "how a chance node learns" of Learning {
        rate: Number, least: Number, most: Number, remembers: Number,
    }
    optional {}
}
