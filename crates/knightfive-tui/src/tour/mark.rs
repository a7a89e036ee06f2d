//! What each square of a tour's board shows, as text and in colour.

use board_core::{Size, Square, column_name};
use knight_tour::{Film, Game, Puzzle};
use ratatui::style::Style;

use crate::screen::{Palette, Rgb};

const INK: Rgb = [0, 0, 0];
/// The light and the dark squares.
const WOOD: [Rgb; 2] = [[255, 215, 175], [215, 175, 135]];
const FIRST_STEP: Rgb = [175, 215, 255];
const LAST_STEP: Rgb = [175, 135, 255];

/// What a square shows. Its text alone tells the kinds apart.
#[derive(Clone, Copy)]
pub enum Mark {
    Hole,
    Empty,
    /// The given last square.
    End,
    /// A square that must have this step.
    Clue(u32),
    Visited(u32),
    Head(u32),
    /// A legal move, with its onward count.
    Move(usize),
    Hint(usize),
    /// The square that a search has just gone back from, or that a player has cut off.
    Left,
}

impl Mark {
    pub fn in_game(game: &Game, square: Square) -> Self {
        let attempt = game.attempt();
        match attempt.onward(square) {
            _ if game.retreat().is_some_and(|retreat| retreat.cut_off == Some(square)) => {
                Self::Left
            }
            Some(onward) if game.hint() == Some(square) => Self::Hint(onward),
            Some(onward) => Self::Move(onward),
            None => Self::of(attempt.puzzle(), square, attempt.number(square), attempt.head()),
        }
    }

    pub fn in_film(film: &Film, puzzle: &Puzzle, square: Square) -> Self {
        match film.stepper() {
            Some(stepper) if stepper.just_left() == Some(square) => Self::Left,
            _ => Self::of(puzzle, square, film.number(square), film.head()),
        }
    }

    /// The mark of a square that is no move; `number` is its place on the path.
    fn of(puzzle: &Puzzle, square: Square, number: Option<u32>, head: Option<Square>) -> Self {
        match number {
            Some(number) if head == Some(square) => Self::Head(number),
            Some(number) => Self::Visited(number),
            None if !puzzle.contains(square) => Self::Hole,
            None if let Some(step) = puzzle.clue_at(square) => Self::Clue(step),
            None if puzzle.end() == Some(square) => Self::End,
            None => Self::Empty,
        }
    }

    /// The text, `digits` + 2 wide.
    pub fn text(self, digits: usize, has_cursor: bool) -> String {
        let inner = match self {
            Self::Hole => "#".repeat(digits),
            Self::Empty => ".".into(),
            Self::End => "E".into(),
            Self::Visited(number) | Self::Head(number) | Self::Clue(number) => number.to_string(),
            Self::Move(onward) => format!("+{onward}"),
            Self::Hint(onward) => format!("*{onward}"),
            Self::Left => "x".into(),
        };
        match self {
            _ if has_cursor => format!("[{inner:>digits$}]"),
            Self::Head(_) => format!("({inner:>digits$})"),
            Self::Clue(_) => format!("<{inner:>digits$}>"),
            _ => format!(" {inner:>digits$} "),
        }
    }

    pub fn style(self, square: Square, squares: u64, palette: Palette) -> Style {
        let on = |paper| palette.style(INK, paper);
        let wood = WOOD[usize::from(!square.has_corner_colour())];
        match self {
            Self::Head(_) if palette == Palette::Plain => Style::new().reversed().bold(),
            Self::Head(_) => palette.style([255, 255, 255], [0, 0, 175]).bold(),
            Self::Hole => palette.style([138, 138, 138], [68, 68, 68]),
            Self::Empty => palette.style([135, 95, 0], wood),
            Self::End | Self::Clue(_) => on([255, 135, 175]).bold(),
            Self::Visited(number) => on(std::array::from_fn(|part| {
                let (first, last) = (f64::from(FIRST_STEP[part]), f64::from(LAST_STEP[part]));
                (first + (last - first) * f64::from(number) / squares as f64) as u8
            })),
            Self::Move(_) if square.has_corner_colour() => on([175, 255, 135]).bold(),
            Self::Move(_) => on([135, 215, 95]).bold(),
            Self::Hint(_) => on([255, 255, 0]).bold(),
            Self::Left => on([255, 95, 95]).bold(),
        }
    }
}

/// The width of a step number, or of an onward count with its sign.
pub fn digits(puzzle: &Puzzle) -> usize {
    (puzzle.square_count().ilog10() as usize + 1).max(2)
}

/// The width of a row's number.
pub fn label_width(size: Size) -> usize {
    size.rows().ilog10() as usize + 1
}

/// The board of `game` as plain lines.
pub fn text_board(game: &Game) -> String {
    let puzzle = game.attempt().puzzle();
    let (size, digits, labels) = (puzzle.size(), digits(puzzle), label_width(puzzle.size()));
    let row = |row| {
        let cell = |col| Mark::in_game(game, Square::new(row, col)).text(digits, false);
        let cells: String = (0..size.cols()).map(cell).collect();
        format!("{:>labels$} {}\n", size.rows() - row, cells.trim_end())
    };
    let names: String =
        (0..size.cols()).map(|col| format!("  {:>digits$}", column_name(col))).collect();
    (0..size.rows()).map(row).collect::<String>() + &" ".repeat(labels) + &names
}
