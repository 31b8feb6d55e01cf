//! Sums whose results are the same bits on any processor.

// `f32::min` and `f32::max` may give either zero, as the processor likes.
pub(crate) fn lower(a: f32, b: f32) -> f32 {
    if b < a || a.is_nan() { b } else { a }
}

pub(crate) fn higher(a: f32, b: f32) -> f32 {
    if b > a || a.is_nan() { b } else { a }
}

/// Equal values need equal words: processors differ in which NaN they make, and adding 0 turns -0 into 0.
#[inline(always)]
pub(crate) fn stored_bits(number: f32) -> u32 {
    if number.is_nan() { f32::NAN } else { number + 0.0 }.to_bits()
}

/// What a write to a memory leaves, where neither end of its range is NaN.
#[inline(always)]
pub(crate) fn within(number: f32, least: f32, most: f32) -> u32 {
    let raised = if number > least { number } else { least };
    (if raised < most { raised } else { most } + 0.0).to_bits()
}
