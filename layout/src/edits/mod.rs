//! New places for a graph to keep, and the edits that go with them.

mod newcomers;
mod spread;
mod tidy;
mod tidying;
mod unfolding;

pub use newcomers::newcomers;
pub use spread::spread;
pub use tidy::{tidied, tidy, tidy_some};
pub use tidying::tidying;
pub use unfolding::unfolding;

/// Between a thing that steps aside and what it made room for.
const GAP: f32 = 24.0;
