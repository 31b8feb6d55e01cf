//! Entropy in whole numbers, so that equal gains are exactly equal and ties fall the same way on every machine.

/// One bit.
const ONE: f64 = (1_u64 << 36) as f64;

/// `n log2 n` for every count of rows. The bits that it takes to tell the answers of `n` rows are this of `n`, less
/// this of each answer's count.
pub(super) struct Bits(Vec<i64>);

impl Bits {
    pub fn up_to(rows: usize) -> Self {
        // Only the logarithms of primes are rounded. Every other is a sum of those, so log ab = log a + log b holds.
        let mut logs = vec![0_i64; rows + 1];
        for prime in 2..=rows {
            if logs[prime] == 0 {
                let log = (libm::log2(prime as f64) * ONE).round() as i64;
                let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
                for power in powers.take_while(|power| *power <= rows) {
                    logs[power..].iter_mut().step_by(power).for_each(|sum| *sum += log);
                }
            }
        }
        Self(logs.into_iter().zip(0..).map(|(log, count)| log * count).collect())
    }

    pub fn of(&self, count: u32) -> i64 {
        self.0[count as usize]
    }

    pub fn per_row(total: i64, rows: usize) -> f64 {
        total.max(0) as f64 / ONE / rows as f64
    }
}
