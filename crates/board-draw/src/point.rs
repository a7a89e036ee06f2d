//! Places in a picture.

/// A place, in pixels from the top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Pixels to the right.
    pub x: f32,
    /// Pixels down.
    pub y: f32,
}

impl Point {
    /// The point `x` to the right and `y` down.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The point `right` and `down` from this one.
    #[must_use]
    pub fn shifted(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The point at `share` of the way, from 0 to 1, to `other`.
    #[must_use]
    pub fn towards(self, other: Self, share: f32) -> Self {
        self.shifted((other.x - self.x) * share, (other.y - self.y) * share)
    }
}
