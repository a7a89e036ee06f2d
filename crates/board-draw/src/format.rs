//! The kinds of picture file, and handing a scene to the writer of each.

use std::io::{self, Write};

use crate::{Scene, animation, raster, svg};

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The last frame, as vectors.
    Svg,
    /// The last frame, as pixels.
    Png,
    /// Every frame, in a loop that rests on the last.
    Gif,
}

impl Format {
    /// The format of a file name's `extension`, in any case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        [("svg", Self::Svg), ("png", Self::Png), ("gif", Self::Gif)]
            .into_iter()
            .find_map(|(name, format)| extension.eq_ignore_ascii_case(name).then_some(format))
    }
}

impl Scene {
    /// Writes the scene as a file's content. The same scene always gives the same bytes.
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Svg => svg::write(self, out),
            Format::Png => raster::write_png(self, out),
            Format::Gif => animation::write_gif(self, out),
        }
    }
}
