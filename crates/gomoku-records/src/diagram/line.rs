//! What one line of a diagram shows.

use board_core::text::fold_char;
use gomoku_rules::Position;

/// A row of the widest board, with a label at each end and one more to show that it goes on.
const MAX_CELLS: usize = Position::MAX_SIDE as usize + 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Empty(char),
    Black,
    White,
    /// `●`, which is black on paper and white on a dark screen.
    FilledDisc,
    HollowDisc,
    /// `*` or `×`: a mark on an empty point, or Black where nothing else is.
    Mark(char),
    /// A label or a move's number.
    Number,
}

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub symbol: Symbol,
    /// The number that it is, or that follows its stone.
    pub number: Option<u32>,
    /// Whether it is marked as the last move, by square brackets or as a triangle.
    pub is_last: bool,
}

pub struct Row {
    pub cells: Vec<Cell>,
    /// Whether other text follows, as the side panel does on the full screen.
    pub has_prose: bool,
}

impl Row {
    /// The cells that `text` starts with, if they are enough for a row of a board.
    pub fn of(text: &str) -> Option<Self> {
        let mut chars = text.chars().map(|c| if c == '×' { c } else { fold_char(c) }).peekable();
        let (mut cells, mut is_last, mut has_prose) = (Vec::new(), false, false);
        while let Some(c) = chars.next().filter(|_| cells.len() < MAX_CELLS) {
            if c == '\u{1b}' {
                // A colour, up to its `m`.
                chars.find(|&c| c == 'm');
            } else if c == '[' || c == ']' {
                is_last = c == '[';
            } else if let Some(symbol) = symbol(c) {
                let mut number = c.to_digit(10);
                while matches!(symbol, Symbol::Number | Symbol::Black | Symbol::White)
                    && let Some(digit) = chars.peek().and_then(|c| c.to_digit(10))
                {
                    number = Some(number.unwrap_or(0).saturating_mul(10).saturating_add(digit));
                    chars.next();
                }
                cells.push(Cell { symbol, number, is_last: is_last || matches!(c, '▲' | '△') });
            } else if !is_filler(c) {
                has_prose = true;
                break;
            }
        }
        let is_matrix = !has_prose && is_matrix_row(&cells);
        if is_matrix {
            for cell in cells.iter_mut().filter(|cell| cell.number == Some(0)) {
                (cell.symbol, cell.number) = (Symbol::Empty('0'), None);
            }
        }
        let drawn = cells.iter().filter(|cell| cell.symbol != Symbol::Number).count();
        let is_row = (drawn >= 2 || is_matrix)
            && cells.len() >= Position::MIN_SIDE as usize
            && !is_frame(text);
        is_row.then_some(Self { cells, has_prose })
    }
}

/// Whether `cells` are all numbers with 0 for an empty point, unlike a line of labels.
fn is_matrix_row(cells: &[Cell]) -> bool {
    let count = |numbers: &[u32]| {
        cells.iter().filter(|it| it.number.is_some_and(|n| numbers.contains(&n))).count()
    };
    cells.iter().all(|cell| cell.symbol == Symbol::Number)
        && (count(&[0]) > 2 || count(&[0, 1, 2]) == cells.len())
}

fn symbol(c: char) -> Option<Symbol> {
    Some(match c {
        '0'..='9' => Symbol::Number,
        'X' | 'x' | 'B' | 'b' | '@' | '#' | '⚫' | '✕' | '黑' => Symbol::Black,
        'O' | 'o' | 'W' | 'w' | '⚪' | '白' => Symbol::White,
        '●' | '▲' => Symbol::FilledDisc,
        '○' | '◯' | '〇' | '◎' | '△' => Symbol::HollowDisc,
        '*' | '×' => Symbol::Mark(c),
        '.' | '+' | '-' | '_' | '!' | '·' | '・' | '∙' | '十' | '□' | '➕' => {
            Symbol::Empty(c)
        }
        // Corners and crossings.
        '┌'..='╋' | '╒'..='╬' => Symbol::Empty(c),
        _ => return None,
    })
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || "(),;|>$`\"─━═│┃║\u{fe0f}".contains(c)
}

/// Whether `text` only rules off a board or its rows, or is blank.
pub fn is_frame(text: &str) -> bool {
    let is_ruler = text.contains("--") && text.chars().all(|c| is_filler(c) || "+-=".contains(c));
    is_ruler || text.chars().all(|c| is_filler(fold_char(c)))
}

/// The number of columns, if `text` starts with their labels.
pub fn labelled_columns(text: &str) -> Option<usize> {
    let chars: Vec<_> =
        text.chars().take(40 * MAX_CELLS).map(|c| fold_char(c).to_ascii_lowercase()).collect();
    let count = letters(&chars).max(numbers(&chars.iter().collect::<String>()));
    (count >= Position::MIN_SIDE as usize).then_some(count)
}

/// The letters from `a` on. They are evenly spaced, which tells them from a panel's keys.
fn letters(chars: &[char]) -> usize {
    let mut places = chars.iter().copied().enumerate().filter(|&(_, c)| !is_filler(c));
    let Some((mut place, mut letter @ 'a')) = places.next() else { return 0 };
    let (mut count, mut pitch) = (1, None);
    for (next_place, next) in places {
        // Go boards leave out the i.
        let follows = next as u32 == letter as u32 + 1 || (letter, next) == ('h', 'j');
        if !follows || *pitch.get_or_insert(next_place - place) != next_place - place {
            break;
        }
        (place, letter, count) = (next_place, next, count + 1);
    }
    count
}

/// The numbers from 0 or 1 on, of which a narrow board shows only the last digit.
fn numbers(text: &str) -> usize {
    let words = text.split(is_filler).filter(|word| !word.is_empty());
    let mut numbers = words.map_while(|word| word.parse::<usize>().ok()).peekable();
    let Some(&first @ (0 | 1)) = numbers.peek() else { return 0 };
    numbers.zip(first..).take_while(|&(found, due)| found == due || found == due % 10).count()
}
