//! A large tour as tiles, each in the colour of one of its squares.

use board_draw::{Scene, Shape};
use knight_tour::Tour;

use super::layout::Layout;
use super::{HOLE, add_ends, colour_after};

const MAX_TILES_A_SIDE: u32 = 1000;
/// The most pixels along the board.
const MAX_LENGTH: u32 = 2000;
/// A strip is stretched to at least this many pixels across.
const MIN_BREADTH: u32 = 48;
const END_RADIUS: f32 = 14.0;
const MOVES_BETWEEN_REPORTS: u64 = 1 << 20;

pub fn scene(tour: &Tour, on_progress: &dyn Fn(u64)) -> Scene {
    let size = tour.size();
    let longest = size.rows().max(size.cols());
    let squares_a_tile = longest.div_ceil(MAX_TILES_A_SIDE);
    let [down, across] =
        [size.rows(), size.cols()].map(|side| squares_a_tile.min(side.div_ceil(MIN_BREADTH)));
    let (rows, cols) = (size.rows().div_ceil(down), size.cols().div_ceil(across));

    let mut samples = vec![None; (rows * cols) as usize];
    for (square, moves) in tour.squares().zip(0..) {
        let sample = &mut samples[(square.row / down * cols + square.col / across) as usize];
        // A fixed corner favours no part of the tour; any other square stands in for a hole there.
        if sample.is_none() || (square.row % down == 0 && square.col % across == 0) {
            *sample = Some(moves);
        }
        if moves % MOVES_BETWEEN_REPORTS == 0 {
            on_progress(moves);
        }
    }

    let [height, width] = [rows, cols]
        .map(|tiles| (MAX_LENGTH / rows.max(cols)).max(MIN_BREADTH.div_ceil(tiles)) as f32);
    let layout = Layout::new(size, width * cols as f32, height * rows as f32);
    let mut scene = layout.scene();
    for (moves, tile) in samples.into_iter().zip(0..) {
        let (row, col) = ((tile / cols) as f32, (tile % cols) as f32);
        let corner = layout.corner.shifted(col * width, row * height);
        let colour = moves.map_or(HOLE, |moves| colour_after(moves, tour));
        scene.add(Shape::Block { corner, width, height }, colour);
    }
    add_ends(&mut scene, [tour.start(), tour.end()].map(|end| layout.centre(end)), END_RADIUS, 0);
    scene
}
