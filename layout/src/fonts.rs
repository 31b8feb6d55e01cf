//! The fonts that every picture of a graph is measured with and drawn in.

/// Inter Regular.
pub const SANS: &[u8] = include_bytes!("../fonts/Inter-Regular.otf");
/// Inter SemiBold.
pub const SANS_BOLD: &[u8] = include_bytes!("../fonts/Inter-SemiBold.otf");
/// JetBrains Mono Regular.
pub const MONO: &[u8] = include_bytes!("../fonts/JetBrainsMono-Regular.ttf");
