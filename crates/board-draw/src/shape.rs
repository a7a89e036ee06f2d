//! What a scene is made of.

use crate::{Point, label_width};

/// A figure of one colour. All lengths are in pixels.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Shape {
    /// A filled rectangle from its top left `corner`, with edges snapped to pixels.
    Block { corner: Point, width: f32, height: f32 },
    /// A straight line with round ends.
    Line { from: Point, to: Point, width: f32 },
    /// A filled circle.
    Disc { centre: Point, radius: f32 },
    /// A circle's outline, half of whose `width` lies outside the `radius`.
    Ring { centre: Point, radius: f32, width: f32 },
    /// Text whose digits are `height` high. A character [without a glyph](crate::has_glyph) leaves a gap.
    Label { centre: Point, height: f32, text: Box<str> },
}

impl Shape {
    /// A [`Shape::Label`].
    pub fn label(centre: Point, height: f32, text: impl ToString) -> Self {
        Self::Label { centre, height, text: text.to_string().into() }
    }

    /// A square [`Shape::Block`] around `centre`.
    pub fn square(centre: Point, side: f32) -> Self {
        Self::Block { corner: centre.shifted(-side / 2.0, -side / 2.0), width: side, height: side }
    }

    /// A box that holds every pixel of the shape.
    pub(crate) fn bounds(&self) -> Bounds {
        match *self {
            Self::Block { corner, width, height } => {
                Bounds::around(corner, 0.0).with(Bounds::around(corner.shifted(width, height), 0.0))
            }
            Self::Line { from, to, width } => {
                Bounds::around(from, width).with(Bounds::around(to, width))
            }
            Self::Disc { centre, radius } => Bounds::around(centre, radius),
            Self::Ring { centre, radius, width } => Bounds::around(centre, radius + width),
            Self::Label { centre, height, ref text } => {
                Bounds::around(centre, height.max(label_width(text.chars().count(), height) / 2.0))
            }
        }
    }
}

/// A rectangle of whole pixels, without its right and bottom edges.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub left: u16,
    pub top: u16,
    pub right: u16,
    pub bottom: u16,
}

impl Bounds {
    fn around(centre: Point, reach: f32) -> Self {
        // Smoothing touches the pixels beside an edge.
        let reach = reach + 2.0;
        let (low, high) = (centre.shifted(-reach, -reach), centre.shifted(reach, reach));
        Self { left: low.x as u16, top: low.y as u16, right: high.x as u16, bottom: high.y as u16 }
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn within(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.left < shared.right && shared.top < shared.bottom).then_some(shared)
    }

    pub fn width(self) -> u16 {
        self.right - self.left
    }

    pub fn height(self) -> u16 {
        self.bottom - self.top
    }
}
