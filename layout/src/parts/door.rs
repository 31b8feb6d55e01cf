//! An arrow between a container and something inside it meets the container at one side, its door.

use emath::{Rect, Vec2, pos2};

/// Never the top, where the container's words are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Door {
    #[default]
    Left,
    Right,
    Bottom,
}

/// Room for a label's arrowhead and tail.
const STUBS: f32 = 40.0;

impl Door {
    /// The first side that a child can reach without passing any of its siblings.
    pub fn facing(child: Rect, siblings: impl Iterator<Item = Rect> + Clone) -> Self {
        let is_clear = |door: &Self| {
            let corridor = door.extended(child.shrink(8.0), Vec2::INFINITY);
            !siblings.clone().any(|sibling| sibling.intersects(corridor))
        };
        [Self::Left, Self::Right, Self::Bottom].into_iter().find(is_clear).unwrap_or_default()
    }

    /// The child, with room for an arrow that has a label of this size.
    pub fn porch(self, child: Rect, label: Vec2) -> Rect {
        self.extended(child, label + Vec2::splat(STUBS))
    }

    fn extended(self, rect: Rect, by: Vec2) -> Rect {
        match self {
            Self::Left => rect.with_min_x(rect.left() - by.x),
            Self::Right => rect.with_max_x(rect.right() + by.x),
            Self::Bottom => rect.with_max_y(rect.bottom() + by.y),
        }
    }

    /// That side of a container, below its words, as a rectangle with no thickness.
    pub fn sill(self, container: Rect, words_bottom: f32) -> Rect {
        match self {
            Self::Left => Rect::from_two_pos(pos2(container.left(), words_bottom), container.left_bottom()),
            Self::Right => Rect::from_two_pos(pos2(container.right(), words_bottom), container.right_bottom()),
            Self::Bottom => Rect::from_two_pos(container.left_bottom(), container.right_bottom()),
        }
    }
}
