//! A tour drawn move by move on a chequered board.

use std::time::Duration;

use board_core::Size;
use board_draw::{Colour, Point, Scene, Shape, label_width};
use knight_tour::{Puzzle, Tour};

use super::layout::Layout;
use super::{HOLE, INK, SymmetryMarks, add_ends, colour_after};

const LIGHT: Colour = Colour::hex(0xf7f2e6);
const DARK: Colour = Colour::hex(0xe5dcc6);
const MIN_NUMBER_HEIGHT: f32 = 7.0;
/// A longer tour makes several moves in a frame.
const MAX_FRAMES: u64 = 256;
const WALK_TIME: Duration = Duration::from_secs(15);
const MAX_FRAME_TIME: Duration = Duration::from_millis(300);
const CLOSING_DASHES: u8 = 9;

/// The board of `puzzle` with its clues, to be filled in.
pub fn blank_scene(puzzle: &Puzzle) -> Scene {
    let (mut scene, layout, side) = board(puzzle);
    for (step, square) in puzzle.clues() {
        let (centre, radius) = (layout.centre(square), side * 0.36);
        scene.add(Shape::Disc { centre, radius }, Colour::WHITE);
        scene.add(Shape::Ring { centre, radius, width: side / 32.0 }, INK);
        scene.add(Shape::label(centre, number_height(radius * 0.9, puzzle), step), INK);
    }
    scene
}

pub fn scene(puzzle: &Puzzle, tour: &Tour) -> Scene {
    let (mut scene, layout, side) = board(puzzle);

    let moves_a_frame = tour.square_count().div_ceil(MAX_FRAMES);
    let frame_after = |moves: u64| moves.div_ceil(moves_a_frame) as u32;
    let last_frame = frame_after(tour.square_count() - 1);
    scene.set_frame_time((WALK_TIME / last_frame.max(1)).min(MAX_FRAME_TIME));

    let stops = || tour.squares().map(|square| layout.centre(square)).zip(0..);
    let width = (side / 16.0).max(1.5);
    for ((from, _), (to, moves)) in stops().zip(stops().skip(1)) {
        let line = Shape::Line { from, to, width };
        scene.add_during(frame_after(moves).., line, colour_after(moves, tour));
    }
    let ends = [tour.start(), tour.end()].map(|square| layout.centre(square));
    if tour.is_closed() {
        add_closing_move(&mut scene, ends, width, last_frame);
    }

    add_symmetry(&mut scene, &SymmetryMarks::of(tour), &layout, side);

    let radius = side * if puzzle.square_count() < 100 { 0.27 } else { 0.35 };
    let number_height = number_height(radius, puzzle);
    let is_numbered = number_height >= MIN_NUMBER_HEIGHT;
    let radius = if is_numbered { radius } else { side / 8.0 };
    if radius > width {
        // Dots without numbers would only clutter a straight line.
        let points = Vec::from_iter(stops().map(|stop| stop.0));
        let is_straight = |moves: u64| {
            let around = points.get((moves as usize).wrapping_sub(1)..moves as usize + 2);
            matches!(around, Some(&[before, at, after]) if before.towards(after, 0.5) == at)
        };
        for (centre, moves) in stops().filter(|stop| is_numbered || !is_straight(stop.1)) {
            let disc = Shape::Disc { centre, radius };
            scene.add_during(frame_after(moves).., disc, colour_after(moves, tour));
        }
    }
    for (_, square) in puzzle.clues() {
        scene
            .add(Shape::Ring { centre: layout.centre(square), radius: radius + width, width }, INK);
    }
    add_ends(&mut scene, ends, (radius / 0.75).max(side * 0.4).max(10.0), last_frame);
    if is_numbered {
        for (centre, moves) in stops() {
            let number = Shape::label(centre, number_height, moves + 1);
            scene.add_during(frame_after(moves).., number, Colour::WHITE);
        }
    }
    scene
}

/// An even number of pixels, for about a million in all and at most 4000 a side if they allow.
fn square_side(size: Size) -> f32 {
    let by_area = 1100.0 / (size.area() as f32).sqrt();
    let by_length = 4000.0 / size.rows().max(size.cols()) as f32;
    (by_area.min(by_length).clamp(8.0, 64.0) / 2.0).floor() * 2.0
}

/// The height at which every step's number fits a disc of `radius`.
fn number_height(radius: f32, puzzle: &Puzzle) -> f32 {
    1.575 * radius / label_width((puzzle.square_count().ilog10() as usize + 1).max(2), 1.0)
}

/// The empty board, its layout, and the side of its squares.
fn board(puzzle: &Puzzle) -> (Scene, Layout, f32) {
    let (size, side) = (puzzle.size(), square_side(puzzle.size()));
    let (width, height) = (side * size.cols() as f32, side * size.rows() as f32);
    let layout = Layout::new(size, width, height);
    let mut scene = layout.scene();
    scene.add(Shape::Block { corner: layout.corner, width, height }, LIGHT);
    for square in size.squares() {
        let block = Shape::square(layout.centre(square), side);
        if !puzzle.contains(square) {
            scene.add(block, HOLE);
        } else if (size.rows() - square.row + square.col) % 2 == 1 {
            // As in chess, a1 is dark.
            scene.add(block, DARK);
        }
    }
    (scene, layout, side)
}

fn add_symmetry(scene: &mut Scene, marks: &SymmetryMarks, layout: &Layout, side: f32) {
    let (point, width) = (
        |[down, right]: [f32; 2]| layout.corner.shifted(right * side, down * side),
        (side / 24.0).max(2.0),
    );
    for [from, to] in marks.axes.iter().map(|axis| axis.map(point)) {
        scene.add(Shape::Line { from, to, width }, INK);
    }
    if let Some(centre) = marks.pivot.map(point) {
        for (widths, colour) in [(4.0, INK), (3.0, Colour::WHITE), (1.3, INK)] {
            scene.add(Shape::Disc { centre, radius: widths * width }, colour);
        }
    }
}

fn add_closing_move(scene: &mut Scene, [start, end]: [Point; 2], width: f32, frame: u32) {
    for dash in 0..CLOSING_DASHES {
        let [from, to] = [0.3, 0.7]
            .map(|part| end.towards(start, (f32::from(dash) + part) / f32::from(CLOSING_DASHES)));
        scene.add_during(frame.., Shape::Line { from, to, width: width * 0.75 }, INK);
    }
}
