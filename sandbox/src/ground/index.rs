//! Finds what is near a point, without looking at the rest.

use glam::Vec2;

/// The height of a band, in metres.
const BAND: f32 = 4.0;

/// Points in horizontal bands, each in order of x. Its size follows the number of points, and not the scene's area.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Index {
    entries: Vec<Entry>,
    /// Where each band begins among the entries, and where the last ends.
    starts: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Entry {
    at: Vec2,
    item: u32,
}

fn band(y: f32) -> usize {
    ((y / BAND) as usize).min((wits_model::limits::SCENE_SIDE as f32 / BAND) as usize)
}

impl Index {
    pub fn rebuild(&mut self, points: impl Iterator<Item = (usize, Vec2)> + Clone) {
        let Self { entries, starts } = self;
        starts.clear();
        starts.resize(points.clone().map(|(_, at)| band(at.y) + 3).max().unwrap_or(0), 0);
        points.clone().for_each(|(_, at)| starts[band(at.y) + 2] += 1);
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        entries.resize(starts.last().copied().unwrap_or(0) as usize, Entry::default());
        // Filling a band moves its cursor to its end, which is where the next begins.
        for (item, at) in points {
            let cursor = &mut starts[band(at.y) + 1];
            entries[*cursor as usize] = Entry { at, item: item as u32 };
            *cursor += 1;
        }
        for ends in starts.windows(2) {
            entries[ends[0] as usize..ends[1] as usize].sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
        }
    }

    /// The items within a distance of a point.
    pub fn near(&self, at: Vec2, radius: f32) -> impl Iterator<Item = usize> {
        let bands = band(at.y - radius)..(band(at.y + radius) + 1).min(self.starts.len().saturating_sub(1));
        bands.flat_map(move |band| {
            let entries = &self.entries[self.starts[band] as usize..self.starts[band + 1] as usize];
            let from_left = &entries[entries.partition_point(|entry| entry.at.x < at.x - radius)..];
            let between = from_left.iter().take_while(move |entry| entry.at.x <= at.x + radius);
            between.filter(move |entry| entry.at.distance_squared(at) <= radius * radius).map(|it| it.item as usize)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_what_a_search_of_every_point_does() {
        let (mut random, mut index) = (fastrand::Rng::with_seed(1), Index::default());
        for count in [0, 300, 1, 40] {
            let mut point = || Vec2::new(random.f32() * 60.0 - 5.0, random.f32() * 60.0 - 5.0);
            let points: Vec<Vec2> = (0..count).map(|_| point()).collect();
            index.rebuild(points.iter().copied().enumerate());
            for radius in [0.5, 3.0, 9.0, 100.0].repeat(20) {
                let at = point();
                let mut found: Vec<usize> = index.near(at, radius).collect();
                found.sort_unstable();
                assert_eq!(found, Vec::from_iter((0..count).filter(|it| points[*it].distance(at) <= radius)));
            }
        }
    }
}
