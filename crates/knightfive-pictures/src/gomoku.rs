//! A game as a picture. Frame N of its animation shows the board after N moves.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use board_core::text::fold_char;
use board_core::{Labels, Size, Square};
use board_draw::{Colour, Point, Scene, Shape, has_glyph, label_width};
use gomoku_records::Mark;
use gomoku_rules::{Ending, Game, Stone};

use crate::stars::is_star_point;

const SPACING: f32 = 40.0;
const MARGIN: f32 = 52.0;
/// From the outermost line to its labels.
const LABEL_GAP: f32 = 35.0;
const STONE_RADIUS: f32 = 18.0;
/// From the centre of a point to the edge of a mark on it.
const MARK_RADIUS: f32 = 9.5;
const MAX_LABEL_CHARS: usize = 4;
const MOVE_TIME: Duration = Duration::from_millis(700);

const WOOD: Colour = Colour::hex(0xe2b76e);
const GRAIN: Colour = Colour::hex(0xd3a256);
const INK: Colour = Colour::hex(0x4a3316);
const BLACK: Colour = Colour::hex(0x1d1f24);
const WHITE: Colour = Colour::hex(0xf8f6f0);
const RED: Colour = Colour::hex(0xd3222a);
const BLUE: Colour = Colour::hex(0x1244b8);
const BLUE_ON_BLACK: Colour = Colour::hex(0x9cc4ff);
const RED_ON_BLACK: Colour = Colour::hex(0xff8a7a);

/// A record's marks on one position.
pub type Marks = BTreeMap<Square, Mark>;

/// The board of `game` with its numbered stones. The last of `marks` are those of its final
/// position, and each earlier entry is one move earlier.
pub fn scene(game: &Game, marks: &[Marks], labels: Labels) -> Scene {
    let size = game.position().size();
    let mut scene = wood(size);
    scene.set_frame_time(MOVE_TIME);
    add_grid(&mut scene, size);
    add_coordinates(&mut scene, size, labels);

    let last_frame = game.moves().len() as u32;
    let winning_line = game.ending().map_or(&[][..], Ending::winning_line);
    if let [first, .., last] = *winning_line {
        // Beneath the stones, so that their numbers stay legible.
        let line = Shape::Line { from: centre(first), to: centre(last), width: 7.0 };
        scene.add_during(last_frame.., line, RED);
    }
    add_stones(&mut scene, game);
    for (frame, marks) in (0..=last_frame).rev().zip(marks.iter().rev()) {
        let later_moves = &game.moves()[frame as usize..];
        for (&point, mark) in marks {
            let stone = game.position().stone_at(point).filter(|_| !later_moves.contains(&point));
            add_mark(&mut scene, frame..=frame, centre(point), stone, mark);
        }
    }
    for &point in winning_line {
        let ring = Shape::Ring { centre: centre(point), radius: STONE_RADIUS, width: 3.5 };
        scene.add_during(last_frame.., ring, RED);
    }
    match (game.ending(), game.moves().last()) {
        (None, _) => {
            for point in game.position().fouls() {
                add_cross(&mut scene, last_frame, centre(point), 8.0);
            }
        }
        (Some(Ending::Foul(_)), Some(&point)) => {
            add_cross(&mut scene, last_frame, centre(point).shifted(14.0, -14.0), 5.0);
        }
        _ => {}
    }
    scene
}

/// The middle of a pixel, where thin lines are sharp.
fn centre(point: Square) -> Point {
    let place = |line: u32| MARGIN + line as f32 * SPACING + 0.5;
    Point::new(place(point.col), place(point.row))
}

fn far_corner(size: Size) -> Point {
    centre(Square::new(size.rows() - 1, size.cols() - 1))
}

fn wood(size: Size) -> Scene {
    let Point { x: width, y: height } = far_corner(size).shifted(MARGIN + 0.5, MARGIN + 0.5);
    let mut scene = Scene::new(width as u16, height as u16, WOOD);
    let (mut random, mut top) = (fastrand::Rng::with_seed(0), 0.0);
    while top < height {
        let band = f32::from(random.u8(2..12));
        let streak = Shape::Block { corner: Point::new(0.0, top), width, height: band };
        scene.add(streak, WOOD.towards(GRAIN, f32::from(random.u8(0..4)) / 10.0));
        top += band;
    }
    scene
}

fn add_grid(scene: &mut Scene, size: Size) {
    let (last_row, last_col) = (size.rows() - 1, size.cols() - 1);
    let across = (0..=last_row).map(|row| ([row, 0], [row, last_col], row % last_row == 0));
    let down = (0..=last_col).map(|col| ([0, col], [last_row, col], col % last_col == 0));
    for (from, to, is_edge) in across.chain(down) {
        let [from, to] = [from, to].map(|[row, col]| centre(Square::new(row, col)));
        scene.add(Shape::Line { from, to, width: if is_edge { 2.0 } else { 1.0 } }, INK);
    }
    for point in size.squares().filter(|&point| is_star_point(size, point)) {
        scene.add(Shape::Disc { centre: centre(point), radius: 4.0 }, INK);
    }
}

fn add_coordinates(scene: &mut Scene, size: Size, labels: Labels) {
    let near = centre(Square::new(0, 0)).shifted(-LABEL_GAP, -LABEL_GAP);
    let far = far_corner(size).shifted(LABEL_GAP, LABEL_GAP);
    for row in 0..size.rows() {
        let y = centre(Square::new(row, 0)).y;
        let name = labels.row(size, row);
        for x in [near.x, far.x] {
            scene.add(Shape::label(Point::new(x, y), 11.0, name), INK);
        }
    }
    for col in 0..size.cols() {
        let x = centre(Square::new(0, col)).x;
        let name = labels.column(col);
        for y in [near.y, far.y] {
            scene.add(Shape::label(Point::new(x, y), 11.0, &name), INK);
        }
    }
}

fn add_stones(scene: &mut Scene, game: &Game) {
    for stone in [Stone::Black, Stone::White] {
        game.start().stones(stone).for_each(|point| add_stone(scene, 0, point, stone));
    }
    for (&point, number) in game.moves().iter().zip(1..) {
        // Passes break the alternation, so the colour comes from the board.
        let Some(stone) = game.position().stone_at(point) else { continue };
        add_stone(scene, number, point, stone);
        let (plain, latest) = match stone {
            Stone::Black => (WHITE, RED_ON_BLACK),
            Stone::White => (BLACK, RED),
        };
        let label = Shape::label(centre(point), if number < 100 { 13.0 } else { 10.5 }, number);
        scene.add_during(number..=number, label.clone(), latest);
        if (number as usize) < game.moves().len() {
            scene.add_during(number + 1.., label, plain);
        }
    }
}

fn add_stone(scene: &mut Scene, frame: u32, point: Square, stone: Stone) {
    let (centre, radius) = (centre(point), STONE_RADIUS);
    let (face, rim) = match stone {
        Stone::Black => (BLACK, BLACK),
        Stone::White => (WHITE, WHITE.towards(INK, 0.6)),
    };
    let shadow = Shape::Disc { centre: centre.shifted(1.0, 1.5), radius };
    scene.add_during(frame.., shadow, WOOD.towards(INK, 0.4));
    scene.add_during(frame.., Shape::Disc { centre, radius }, rim);
    scene.add_during(frame.., Shape::Disc { centre, radius: radius - 1.0 }, face);
}

/// Draws `mark` on a point that has `stone`, in place of the stone's number or the grid's crossing.
fn add_mark(
    scene: &mut Scene,
    frames: RangeInclusive<u32>,
    centre: Point,
    stone: Option<Stone>,
    mark: &Mark,
) {
    let (background, colour) = match stone {
        None => (WOOD, BLUE),
        Some(Stone::Black) => (BLACK, BLUE_ON_BLACK),
        Some(Stone::White) => (WHITE, BLUE),
    };
    scene.add_during(
        frames.clone(),
        Shape::Disc { centre, radius: STONE_RADIUS - 2.5 },
        background,
    );
    let line = |[from, to]: [(f32, f32); 2]| {
        let [from, to] = [from, to].map(|(x, y)| centre.shifted(x * MARK_RADIUS, y * MARK_RADIUS));
        Shape::Line { from, to, width: 2.5 }
    };
    let polygon = |corners: &[(f32, f32)]| {
        let next_corners = corners.iter().cycle().skip(1);
        corners.iter().zip(next_corners).map(|(&from, &to)| line([from, to])).collect()
    };
    let shapes = match mark {
        Mark::Triangle => polygon(&[(0.0, -1.2), (1.05, 0.65), (-1.05, 0.65)]),
        Mark::Square => polygon(&[(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)]),
        Mark::Cross => vec![line([(-0.8, -0.8), (0.8, 0.8)]), line([(-0.8, 0.8), (0.8, -0.8)])],
        Mark::Label(text) => vec![label_shape(centre, text)],
        _ => vec![Shape::Ring { centre, radius: MARK_RADIUS, width: 2.5 }],
    };
    shapes.into_iter().for_each(|shape| scene.add_during(frames.clone(), shape, colour));
}

/// The start of `text`, scaled to fit a point. A character without a glyph becomes an asterisk.
fn label_shape(centre: Point, text: &str) -> Shape {
    let chars = text.trim().chars().take(MAX_LABEL_CHARS).map(fold_char);
    let text: String = chars.map(|c| if c == ' ' || has_glyph(c) { c } else { '*' }).collect();
    let fitting_height = (2.0 * STONE_RADIUS - 6.0) / label_width(text.len(), 1.0);
    Shape::label(centre, fitting_height.min(15.0), text)
}

fn add_cross(scene: &mut Scene, frame: u32, centre: Point, reach: f32) {
    for slope in [-reach, reach] {
        let (from, to) = (centre.shifted(-reach, -slope), centre.shifted(reach, slope));
        scene.add_during(frame.., Shape::Line { from, to, width: 4.0 }, RED);
    }
}
