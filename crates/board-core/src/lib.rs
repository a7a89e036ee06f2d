//! Sizes, squares, grids, symmetries and notation for rectangular boards. It knows no game.
//!
//! ```
//! use board_core::{Grid, Offset, Size};
//!
//! let size: Size = "5x8".parse()?;
//! let square = size.parse_square("b5")?;
//! assert_eq!(square.to_string(), "1,2");
//!
//! let mut visited = Grid::new(size, false);
//! visited[square] = true;
//! assert_eq!(size.step(square, Offset::new(-1, 0)), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "decode")]
pub mod decode;
mod geometry;
mod grid;
mod labels;
mod notation;
mod symmetry;
pub mod text;

pub use geometry::{Offset, Size, Square};
pub use grid::Grid;
pub use labels::Labels;
pub use notation::{SizeError, SquareError, column_name};
pub use symmetry::Symmetry;

/// The version of Knightfive's JSON, which every object gives as `schema`.
pub const JSON_SCHEMA: u32 = 1;
