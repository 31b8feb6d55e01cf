//! The floor plan of a scene.

use std::sync::Arc;

use super::LimitError;
use crate::base::limits::SCENE_SIDE;
use crate::data::Position;

/// A scene's floor plan, in square cells of one metre. Everything outside it is wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground {
    width: u32,
    height: u32,
    /// Row by row. Shared, so that moving an agent does not copy the plan into the undo history.
    cells: Arc<Vec<Cell>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Floor,
    Rough,
    Water,
    Wall,
}

impl Cell {
    pub const ALL: [Self; 4] = [Self::Floor, Self::Rough, Self::Water, Self::Wall];

    /// How many times as long as floor it takes to cross. None for a wall.
    pub const fn cost(self) -> Option<u8> {
        match self {
            Self::Floor => Some(1),
            Self::Rough => Some(2),
            Self::Water => Some(4),
            Self::Wall => None,
        }
    }
}

impl Ground {
    /// All floor.
    pub fn new(width: usize, height: usize) -> Result<Self, LimitError> {
        LimitError::unless_within("A scene's width", width, 1, SCENE_SIDE as usize)?;
        LimitError::unless_within("A scene's height", height, 1, SCENE_SIDE as usize)?;
        Ok(Self::floor(width as u32, height as u32))
    }

    /// All floor, and as near to this size as the limit allows.
    pub fn floor(width: u32, height: u32) -> Self {
        let [width, height] = [width, height].map(|side| side.clamp(1, SCENE_SIDE));
        Self { width, height, cells: Arc::new(vec![Cell::Floor; (width * height) as usize]) }
    }

    pub fn width(&self) -> i32 {
        self.width as i32
    }

    pub fn height(&self) -> i32 {
        self.height as i32
    }

    /// Where a cell stands in row order, if it is inside.
    pub fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.width()).contains(&x) && (0..self.height()).contains(&y)).then(|| (y * self.width() + x) as usize)
    }

    pub fn cell(&self, x: i32, y: i32) -> Cell {
        self.index(x, y).map_or(Cell::Wall, |index| self.cells[index])
    }

    pub fn is_wall(&self, x: i32, y: i32) -> bool {
        self.cell(x, y) == Cell::Wall
    }

    /// Whether a body can stand there.
    pub fn is_open(&self, at: Position) -> bool {
        at.x.is_finite() && at.y.is_finite() && !self.is_wall(at.x.floor() as i32, at.y.floor() as i32)
    }

    /// The middle of the floor cell nearest to a position, if there is any floor.
    pub fn nearest_open(&self, at: Position) -> Option<Position> {
        let inside = |value: f32, side: i32| if value.is_nan() { 0.0 } else { value.clamp(0.0, side as f32) };
        let at = Position::new(inside(at.x, self.width()), inside(at.y, self.height()));
        let distance = |other: &Position| (other.x - at.x) * (other.x - at.x) + (other.y - at.y) * (other.y - at.y);
        // Doubling the square that is searched keeps the usual case cheap on the largest plan.
        (1..=SCENE_SIDE.ilog2() + 1).map(|power| 1 << power).find_map(|reach: i32| {
            let span = |middle: f32, side: i32| (middle as i32 - reach).max(0)..(middle as i32 + reach + 1).min(side);
            let cells = span(at.y, self.height()).flat_map(|y| span(at.x, self.width()).map(move |x| (x, y)));
            let open = cells.filter(|(x, y)| !self.is_wall(*x, *y));
            let middles = open.map(|(x, y)| Position::new(x as f32 + 0.5, y as f32 + 0.5));
            let within = middles.filter(|middle| distance(middle) <= (reach * reach) as f32);
            within.min_by(|a, b| distance(a).total_cmp(&distance(b)))
        })
    }

    /// Does nothing outside the plan.
    pub fn set(&mut self, x: i32, y: i32, cell: Cell) {
        if let Some(index) = self.index(x, y).filter(|index| self.cells[*index] != cell) {
            Arc::make_mut(&mut self.cells)[index] = cell;
        }
    }

    /// Sets every cell of the block that has these two cells at opposite corners.
    pub fn fill(&mut self, corner: [i32; 2], opposite: [i32; 2], cell: Cell) {
        let span = |a: i32, b: i32, side: i32| a.min(b).max(0)..=a.max(b).min(side - 1);
        for y in span(corner[1], opposite[1], self.height()) {
            for x in span(corner[0], opposite[0], self.width()) {
                self.set(x, y, cell);
            }
        }
    }

    /// The same plan, cut off or extended with floor at the right and the bottom.
    pub fn resized(&self, width: usize, height: usize) -> Result<Self, LimitError> {
        let mut resized = Self::new(width, height)?;
        for y in 0..self.height() {
            for x in 0..self.width() {
                resized.set(x, y, self.cell(x, y));
            }
        }
        Ok(resized)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_beyond_the_limit_is_refused_by_name_and_value() {
        assert_eq!(
            Ground::new(1025, 5).unwrap_err().to_string(),
            "A scene's width is 1025, but must be from 1 to 1024."
        );
        assert_eq!(Ground::new(5, 0).unwrap_err().to_string(), "A scene's height is 0, but must be from 1 to 1024.");
    }

    #[test]
    fn the_nearest_floor_is_found_from_anywhere() {
        let mut ground = Ground::new(40, 30).unwrap();
        ground.fill([-5, -5], [99, 99], Cell::Wall);
        assert_eq!(ground.nearest_open(Position::new(3.0, 3.0)), None);
        ground.set(39, 29, Cell::Floor);
        ground.set(2, 20, Cell::Floor);
        assert_eq!(ground.nearest_open(Position::new(f32::NAN, -1e30)), Some(Position::new(2.5, 20.5)));
        assert_eq!(ground.nearest_open(Position::new(f32::INFINITY, 25.0)), Some(Position::new(39.5, 29.5)));
    }
}
