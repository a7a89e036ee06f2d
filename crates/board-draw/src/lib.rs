//! One scene of lines, discs and labels, written as SVG, PNG or an animated GIF.
//!
//! Labels are strokes, so no picture needs a font.
//!
//! ```
//! use board_draw::{Colour, Format, Point, Scene, Shape};
//!
//! let (mut scene, centre) = (Scene::new(40, 40, Colour::WHITE), Point::new(20.0, 20.0));
//! scene.add(Shape::Disc { centre, radius: 16.0 }, Colour::hex(0x202020));
//! scene.add_during(1.., Shape::label(centre, 12.0, "h8"), Colour::WHITE);
//!
//! let mut file = Vec::new();
//! scene.write(Format::Gif, &mut file)?;
//! assert!(file.starts_with(b"GIF89a"));
//! # std::io::Result::Ok(())
//! ```

mod animation;
mod colour;
mod format;
mod glyphs;
mod palette;
mod point;
mod raster;
mod scene;
mod shape;
mod svg;

pub use colour::Colour;
pub use format::Format;
pub use glyphs::{has_glyph, label_width};
pub use point::Point;
pub use scene::Scene;
pub use shape::Shape;
