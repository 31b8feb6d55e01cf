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
