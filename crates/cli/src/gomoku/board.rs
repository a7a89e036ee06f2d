//! A game's board as text.

use anstyle::{AnsiColor, Style};
use board_core::{Labels, Size, Square, column_name};
use gomoku_rules::{Game, Position, Stone};

use knightfive_words::Lang;

const FOUL_MARK: char = '!';

#[derive(Clone, Copy)]
pub struct Look {
    pub labels: Labels,
    pub ascii: bool,
}

impl Look {
    /// Whether the board has characters that some terminals draw two cells wide.
    pub fn has_ambiguous_width(self) -> bool {
        self.labels == Labels::Numbers && !self.ascii
    }

    pub fn symbol(self, stone: Option<Stone>) -> char {
        let [empty, black, white] =
            if self.has_ambiguous_width() { ['╋', '○', '●'] } else { ['.', 'X', 'O'] };
        match stone {
            None => empty,
            Some(Stone::Black) => black,
            Some(Stone::White) => white,
        }
    }

    /// A line that explains the marked fouls, if there are any.
    pub fn foul_line(self, game: &Game, lang: Lang) -> Option<String> {
        let size = game.position().size();
        let fouls: Vec<Square> =
            size.squares().filter(|&point| is_marked_foul(game, point)).collect();
        (!fouls.is_empty()).then(|| lang.fouls_marked(FOUL_MARK, self.labels.names(size, &fouls)))
    }

    /// The board with its labels, in colour and with no final line break.
    pub fn draw(self, game: &Game) -> String {
        self.framed(game.position().size(), |point| self.cell(game, point))
    }

    /// The board of `position`, with the moves of `line` as numbers from 1.
    pub fn draw_line(self, position: &Position, line: &[Square]) -> String {
        let (mover, game) = (position.to_move(), Game::new(position.clone()));
        self.framed(position.size(), |point| {
            match line.iter().position(|&played| played == point) {
                Some(place) => {
                    let style = stone_style(if place % 2 == 0 { mover } else { mover.opponent() });
                    format!("{style}{:<3}{style:#}", format!("{:>2}", place + 1))
                }
                None => self.cell(&game, point),
            }
        })
    }

    fn framed(self, size: Size, cell: impl Fn(Square) -> String) -> String {
        let cols = 0..size.cols();
        let rows = (0..size.rows()).map(|row| {
            let cells: String = cols.clone().map(|col| cell(Square::new(row, col))).collect();
            match self.labels {
                Labels::Letters => format!("{:>2}{cells}", size.rows() - row),
                Labels::Numbers => format!("{cells}{:>2}", row + 1),
            }
        });
        let footer: String = match self.labels {
            Labels::Letters => cols.clone().map(|col| format!("  {}", column_name(col))).collect(),
            Labels::Numbers => cols.clone().map(|col| format!("{:>2} ", col + 1)).collect(),
        };
        let indent = if self.labels == Labels::Letters { " " } else { "" };
        let lines = rows.chain([format!("{indent}{footer}")]);
        lines.map(|line| line.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }

    /// A point and its two margins, which carry the marks so that they show without colour.
    fn cell(self, game: &Game, point: Square) -> String {
        let stone = game.position().stone_at(point);
        let has_won = game.ending().is_some_and(|ending| ending.winning_line().contains(&point));
        let is_foul = is_marked_foul(game, point);
        let symbol = if is_foul { FOUL_MARK } else { self.symbol(stone) };
        let style = match stone {
            None if is_foul => AnsiColor::Yellow.on_default().bold(),
            None => Style::new().dimmed(),
            Some(_) if has_won => AnsiColor::Green.on_default().bold(),
            Some(stone) => stone_style(stone),
        };
        let (left, right) = match (game.moves().last() == Some(&point), has_won) {
            (true, _) => ('[', ']'),
            (false, true) => ('(', ')'),
            (false, false) => (' ', ' '),
        };
        format!("{left}{style}{symbol}{style:#}{right}")
    }
}

fn stone_style(stone: Stone) -> Style {
    let colour = if stone == Stone::Black { AnsiColor::Red } else { AnsiColor::Cyan };
    colour.on_default().bold()
}

fn is_marked_foul(game: &Game, point: Square) -> bool {
    game.ending().is_none() && game.position().foul_at(point).is_some()
}
