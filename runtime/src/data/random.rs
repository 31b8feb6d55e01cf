//! The arithmetic of chance. Saved agents and recordings depend on its exact results.

/// SplitMix64's output function.
#[inline]
pub(crate) fn mix(bits: u64) -> u64 {
    let mixed = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

/// A number from 0 up to 1.
#[inline]
pub(crate) fn fraction(mixed: u64) -> f32 {
    (mixed >> 40) as f32 / (1 << 24) as f32
}

/// What an agent keeps of its seed, for its place in the ranges of variants. The constant keeps it apart
/// from the random stream, which starts from the same seed.
pub(crate) fn nature(seed: u64) -> u32 {
    (mix(seed ^ 0x5bd1_e995_c6a4_a793) >> 32) as u32
}
