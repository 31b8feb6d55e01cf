//! Tables of 20 columns, whose answer follows from six of them.

use fastrand::Rng;

const COLUMNS: usize = 20;

pub struct Recipe {
    pub name: &'static str,
    /// What each column holds, in turn and then over again.
    columns: &'static [Holds],
    /// The share of rows whose answer is drawn at random.
    noise: f32,
}

#[derive(Clone, Copy)]
enum Holds {
    Fractions,
    WholeNumbers,
    Flags,
    Options,
}

const MIXED: &[Holds] = &[Holds::Fractions, Holds::Flags, Holds::WholeNumbers, Holds::Options];

pub const RECIPES: [Recipe; 7] = [
    Recipe { name: "Numbers", columns: &[Holds::Fractions], noise: 0.0 },
    Recipe { name: "Numbers, noisy", columns: &[Holds::Fractions], noise: 0.2 },
    Recipe { name: "Mixed", columns: MIXED, noise: 0.0 },
    Recipe { name: "Mixed, noisy", columns: MIXED, noise: 0.2 },
    Recipe { name: "Choices, noisy", columns: &[Holds::Options], noise: 0.05 },
    Recipe { name: "Flags", columns: &[Holds::Flags], noise: 0.0 },
    Recipe { name: "Flags, noisy", columns: &[Holds::Flags], noise: 0.1 },
];

impl Recipe {
    /// A longer table begins with the rows of a shorter one.
    pub fn table(&self, rows: usize) -> String {
        let mut random = Rng::with_seed(1);
        let mut table = (0..COLUMNS).map(|column| format!("c{column},")).collect::<String>() + "answer\n";
        for _ in 0..rows {
            let cells = self.columns.iter().cycle().take(COLUMNS).map(|holds| holds.draw(&mut random));
            let (texts, x): (Vec<String>, Vec<f32>) = cells.unzip();
            let answer = match random.f32() < self.noise {
                true => random.u8(..4),
                false => 2 * u8::from(x[0] + x[1] * x[2] > 0.7) + u8::from(x[3] - x[4] > 0.5 * x[5] - 0.2),
            };
            table += &format!("{},{answer}\n", texts.join(","));
        }
        table
    }
}

impl Holds {
    /// A cell, and what it counts as from 0 to 1.
    fn draw(self, random: &mut Rng) -> (String, f32) {
        let steps = match self {
            Self::Fractions => 100_000,
            Self::WholeNumbers => 100,
            Self::Flags => 1,
            Self::Options => 4,
        };
        let step = random.u32(..=steps);
        let share = step as f32 / steps as f32;
        let text = match self {
            Self::Fractions => share.to_string(),
            Self::WholeNumbers | Self::Flags => step.to_string(),
            Self::Options => format!("o{step}"),
        };
        (text, share)
    }
}
