//! A tour as a picture: its path while the moves can be told apart, and beyond that a mosaic.

mod layout;
mod mosaic;
mod path;
mod symmetry;

use board_core::Size;
use board_draw::{Colour, Format, Point, Scene, Shape};
use knight_tour::{Puzzle, Tour};

pub use path::blank_scene;
pub use symmetry::SymmetryMarks;

/// The largest board whose moves are drawn: 250x250, or as many squares in a strip.
const MAX_PATH_AREA: u64 = 62_500;
/// The longest side of a board whose moves are drawn.
pub const MAX_PATH_SIDE: u32 = 2000;
/// 10000x10000.
const MAX_MOSAIC_AREA: u64 = 100_000_000;
/// 64x64.
const MAX_ANIMATED_AREA: u64 = 4096;

const PAPER: Colour = Colour::hex(0xfdfcf8);
const INK: Colour = Colour::hex(0x23262e);
const HOLE: Colour = Colour::hex(0x4b4f5a);
/// From the start to the end; each is dark enough for white numbers.
const GRADIENT: [Colour; 5] = [
    Colour::hex(0x0e8f6f),
    Colour::hex(0x1f6fd0),
    Colour::hex(0x7a45c4),
    Colour::hex(0xcc3580),
    Colour::hex(0xe06c12),
];

/// The most squares in a picture of `format`.
pub fn max_area(format: Format) -> u64 {
    match format {
        Format::Png => MAX_MOSAIC_AREA,
        Format::Gif => MAX_ANIMATED_AREA,
        _ => MAX_PATH_AREA,
    }
}

/// Whether `format` serves a board of `size`. Only a PNG can be a mosaic.
pub fn can_draw(size: Size, format: Format) -> bool {
    size.area() <= max_area(format) && (format == Format::Png || shows_path(size))
}

/// The picture of a tour of `puzzle`. A large one reports the moves drawn to `on_progress`.
pub fn scene(puzzle: &Puzzle, tour: &Tour, on_progress: &dyn Fn(u64)) -> Scene {
    if shows_path(tour.size()) {
        path::scene(puzzle, tour)
    } else {
        mosaic::scene(tour, on_progress)
    }
}

fn shows_path(size: Size) -> bool {
    size.area() <= MAX_PATH_AREA && size.rows().max(size.cols()) <= MAX_PATH_SIDE
}

/// The colour of the square that is reached after so many `moves`.
fn colour_after(moves: u64, tour: &Tour) -> Colour {
    Colour::along(GRADIENT, moves as f32 / (tour.square_count() - 1).max(1) as f32)
}

/// The start is a disc in a ring, and the end a square in a frame: they differ without colour.
fn add_ends(scene: &mut Scene, [start, end]: [Point; 2], radius: f32, last_frame: u32) {
    let layers = |core| [(1.0, INK), (0.87, Colour::WHITE), (0.75, core)];
    let is_under_start = (start.x - end.x).hypot(start.y - end.y) < radius;
    let reach = radius * if is_under_start { 1.5 } else { 0.95 };
    for (share, colour) in layers(GRADIENT[GRADIENT.len() - 1]) {
        let side = 2.0 * (reach * share).round();
        scene.add_during(last_frame.., Shape::square(end, side), colour);
    }
    for (share, colour) in layers(GRADIENT[0]) {
        scene.add(Shape::Disc { centre: start, radius: radius * share }, colour);
    }
}
