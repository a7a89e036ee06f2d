//! Shapes in painting order, each shown during some frames.

use std::ops::{Bound, Range, RangeBounds};
use std::time::Duration;

use crate::shape::Bounds;
use crate::{Colour, Shape};

/// A picture, still or moving. Later shapes cover earlier ones, whichever appears first.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(crate) width: u16,
    pub(crate) height: u16,
    pub(crate) background: Colour,
    pub(crate) marks: Vec<Mark>,
    pub(crate) last_frame: u32,
    pub(crate) frame_time: Duration,
}

#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub shape: Shape,
    pub colour: Colour,
    pub frames: Range<u32>,
}

impl Scene {
    /// An empty scene of so many pixels, and at least one each way.
    pub fn new(width: u16, height: u16, background: Colour) -> Self {
        Self {
            width: width.max(1),
            height: height.max(1),
            background,
            marks: Vec::new(),
            last_frame: 0,
            frame_time: Duration::from_millis(500),
        }
    }

    /// Adds a shape to every frame.
    pub fn add(&mut self, shape: Shape, colour: Colour) {
        self.add_during(.., shape, colour);
    }

    /// Adds a shape to some `frames`, counted from 0. The scene ends when its last shape appears.
    pub fn add_during(&mut self, frames: impl RangeBounds<u32>, shape: Shape, colour: Colour) {
        let start = match frames.start_bound() {
            Bound::Included(&frame) => frame,
            Bound::Excluded(&frame) => frame.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match frames.end_bound() {
            Bound::Included(&frame) => frame.saturating_add(1),
            Bound::Excluded(&frame) => frame,
            Bound::Unbounded => u32::MAX,
        };
        if start < end {
            self.last_frame = self.last_frame.max(start);
            self.marks.push(Mark { shape, colour, frames: start..end });
        }
    }

    /// Sets how long each frame but the last is shown, which is half a second at first.
    pub fn set_frame_time(&mut self, time: Duration) {
        self.frame_time = time;
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds { left: 0, top: 0, right: self.width, bottom: self.height }
    }

    pub(crate) fn marks_in(&self, frame: u32) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(move |mark| mark.frames.contains(&frame))
    }
}
