//! How long the sides of a board may be.

pub const MIN_SIDE: u32 = 5;
pub const MAX_SIDE: u32 = 26;
