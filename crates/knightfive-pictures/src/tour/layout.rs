//! Where a board lies in its picture, and the coordinates beside it.

use board_core::{Size, Square, column_name};
use board_draw::{Point, Scene, Shape, label_width};

use super::{INK, PAPER};

const LABEL_HEIGHT: f32 = 12.0;
/// Between the board and its labels, which the marks of the ends may reach into.
const GAP: f32 = 12.0;
const MARGIN: f32 = 24.0;
/// A wider board is labelled as `ROW,COL`, since `abq` says less than 745.
const MAX_LETTERED_COLS: u32 = 26;

pub struct Layout {
    size: Size,
    pub corner: Point,
    width: f32,
    height: f32,
}

impl Layout {
    /// A board of `width` by `height` pixels.
    pub fn new(size: Size, width: f32, height: f32) -> Self {
        let left = (row_label_width(size) + 2.0 * GAP).ceil();
        Self { size, corner: Point::new(left, MARGIN), width, height }
    }

    pub fn centre(&self, square: Square) -> Point {
        self.corner.shifted(
            (square.col as f32 + 0.5) * (self.width / self.size.cols() as f32),
            (square.row as f32 + 0.5) * (self.height / self.size.rows() as f32),
        )
    }

    /// A scene with the board's outline, and as many coordinates as have room.
    pub fn scene(&self) -> Scene {
        let Self { size, corner, width, height } = *self;
        let (right, bottom) = (corner.x + width, corner.y + height);
        let by_letter = size.cols() <= MAX_LETTERED_COLS;
        let col_name =
            |number: u32| if by_letter { column_name(number - 1) } else { number.to_string() };
        let room = label_width(col_name(size.cols()).len() + 1, LABEL_HEIGHT);
        let beside = MARGIN.max(room / 2.0);
        let below = 2.0 * GAP + LABEL_HEIGHT;
        let mut scene = Scene::new((right + beside) as u16, (bottom + below) as u16, PAPER);
        let outline = Shape::Block {
            corner: corner.shifted(-1.0, -1.0),
            width: width + 2.0,
            height: height + 2.0,
        };
        scene.add(outline, INK);

        let x = corner.x - GAP - row_label_width(size) / 2.0;
        for number in labelled(size.rows(), height, 1.7 * LABEL_HEIGHT) {
            let row = if by_letter { size.rows() - number } else { number - 1 };
            let y = self.centre(Square::new(row, 0)).y;
            scene.add(Shape::label(Point::new(x, y), LABEL_HEIGHT, number), INK);
        }
        let y = bottom + GAP + LABEL_HEIGHT / 2.0;
        for number in labelled(size.cols(), width, room) {
            let x = self.centre(Square::new(0, number - 1)).x;
            scene.add(Shape::label(Point::new(x, y), LABEL_HEIGHT, col_name(number)), INK);
        }
        scene
    }
}

fn row_label_width(size: Size) -> f32 {
    label_width(size.rows().ilog10() as usize + 1, LABEL_HEIGHT)
}

/// Which of `count` lines in `length` pixels, from 1, get a label that needs `room`: all, or the
/// multiples of a round number.
fn labelled(count: u32, length: f32, room: f32) -> impl Iterator<Item = u32> {
    let fits = |stride: u32| {
        let needed = if stride == 1 { room } else { 2.0 * room };
        stride as f32 * length / count as f32 >= needed
    };
    let round_numbers = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    let stride = round_numbers.take_while(|&stride| stride < count).find(|&stride| fits(stride));
    let stride = stride.unwrap_or(count);
    (stride..=count).step_by(stride as usize)
}
