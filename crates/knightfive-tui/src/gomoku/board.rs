//! Drawing the wooden board.

use board_core::text::printable;
use board_core::{Labels, Square};
use gomoku_records::Mark;
use gomoku_rules::{Game, Stone};
use gomoku_session::Notes;
use knightfive_pictures::is_star_point;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::theme::{BLUE, GLOW, GRAIN, GREEN, INK, NAVY, RED, SHADE, Theme, WOOD, colour};
use super::viewport::{Scale, Viewport};
use crate::screen::Palette;

/// All that is on the board.
pub struct Sight<'a> {
    pub game: &'a Game,
    /// One move to mark, or a line to number.
    pub suggestion: &'a [Square],
    pub highlight: &'a [Square],
    /// Where the opening rule allows no stone, and its fifth moves.
    pub barred: Vec<Square>,
    pub offers: &'a [Square],
    pub notes: Notes,
    pub shows_numbers: bool,
}

impl<'a> Sight<'a> {
    /// The stones alone.
    pub fn of(game: &'a Game) -> Self {
        Self {
            game,
            suggestion: &[],
            highlight: &[],
            barred: Vec::new(),
            offers: &[],
            notes: Notes::default(),
            shows_numbers: false,
        }
    }
}

struct Painter<'a> {
    buffer: &'a mut Buffer,
    sight: &'a Sight<'a>,
    cursor: Square,
    viewport: Viewport,
    theme: Theme,
}

pub fn draw(buffer: &mut Buffer, sight: &Sight, cursor: Square, viewport: Viewport, theme: Theme) {
    buffer.set_style(viewport.area, theme.palette.style(GRAIN, WOOD));
    let mut painter = Painter { buffer, sight, cursor, viewport, theme };
    painter.labels();
    viewport.points().for_each(|point| painter.lines(point));
    viewport.points().for_each(|point| painter.content(point));
    viewport.points().for_each(|point| painter.ending_marks(point));
    viewport.points().for_each(|point| painter.note(point));
    viewport.points().for_each(|point| painter.shade(point));
    viewport.points().for_each(|point| painter.background(point));
}

impl Painter<'_> {
    fn on_wood(&self, ink: [u8; 3]) -> Style {
        self.theme.palette.style(ink, WOOD)
    }

    /// Whether a stone is a disc of block characters, for which it needs more than one row.
    fn paints_discs(&self) -> bool {
        self.viewport.scale.1 > 1 && self.theme.has_discs()
    }

    /// Writes up to three characters, centred on `place`.
    fn write(&mut self, place: Position, text: &str, style: Style) {
        let left = place.x - u16::from(text.width() > 1);
        self.buffer.set_string(left, place.y, text, style);
    }

    fn labels(&mut self) {
        let (viewport, size, cursor) =
            (self.viewport, self.sight.game.position().size(), self.cursor);
        let labels = self.theme.labels;
        let plain = self.on_wood(INK);
        let style = |is_cursors: bool| if is_cursors { plain.bold().underlined() } else { plain };
        for row in viewport.row_range() {
            let y = viewport.place_of(Square { row, ..viewport.first }).y;
            let number = labels.row(size, row);
            self.write(
                Position::new(viewport.area.x + 1, y),
                &number.to_string(),
                style(row == cursor.row),
            );
        }
        for col in viewport.col_range() {
            let x = viewport.place_of(Square { col, ..viewport.first }).x;
            let name = if labels == Labels::Numbers && viewport.scale == Scale::SMALLEST {
                ((col + 1) % 10).to_string()
            } else {
                labels.column(col)
            };
            self.write(
                Position::new(x, viewport.area.bottom() - 1),
                &name,
                style(col == cursor.col),
            );
        }
    }

    /// A crossing, and the lines to the right of it and below it.
    fn lines(&mut self, point: Square) {
        let (size, place, theme) =
            (self.sight.game.position().size(), self.viewport.place_of(point), self.theme);
        let edge = |at: u32, side: u32| usize::from(at > 0) + usize::from(at + 1 == side);
        let crossings = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
        // Without colour to push them back, lines would drown the stones.
        let has_lines = theme.has_discs();
        let crossing = match (is_star_point(size, point), has_lines) {
            _ if theme.palette == Palette::Plain && self.sight.barred.contains(&point) => " ",
            (true, true) => "╋",
            (false, true) => crossings[edge(point.row, size.rows())][edge(point.col, size.cols())],
            (true, false) => "+",
            (false, false) => ".",
        };
        self.buffer[place].set_symbol(crossing);
        let Scale(across, down) = self.viewport.scale;
        if has_lines && self.viewport.shows(Square { col: point.col + 1, ..point }) {
            self.buffer.set_string(
                place.x + 1,
                place.y,
                "─".repeat(usize::from(across) - 1),
                Style::new(),
            );
        }
        if has_lines && self.viewport.shows(Square { row: point.row + 1, ..point }) {
            for y in place.y + 1..place.y + down {
                self.buffer[(place.x, y)].set_symbol("│");
            }
        }
    }

    fn content(&mut self, point: Square) {
        let (game, place) = (self.sight.game, self.viewport.place_of(point));
        let suggestion = self.sight.suggestion;
        if let Some(stone) = game.position().stone_at(point) {
            let number = game.moves().iter().position(|&played| played == point);
            self.stone(
                place,
                stone,
                number.filter(|_| self.sight.shows_numbers).map(|index| index + 1),
            );
        } else if let Some(index) = self
            .sight
            .offers
            .iter()
            .position(|&offer| offer == point)
            .filter(|_| suggestion != [point])
        {
            self.write(place, &(index + 1).to_string(), self.theme.on_stone(Stone::Black).bold());
        } else if suggestion == [point] {
            self.write(place, "*", self.theme.palette.style([255; 3], GREEN).bold());
        } else if let Some(index) = suggestion.iter().position(|&planned| planned == point) {
            let mover = game.position().to_move();
            let stone = if index % 2 == 0 { mover } else { mover.opponent() };
            self.write(place, &((index + 1) % 100).to_string(), self.on_wood(colour(stone)).bold());
        } else if game.ending().is_none() && game.position().foul_at(point).is_some() {
            let mark = if self.theme.has_discs() { "×" } else { "!" };
            self.write(place, mark, self.on_wood(RED).bold());
        }
    }

    fn stone(&mut self, place: Position, stone: Stone, number: Option<usize>) {
        let (theme, scale) = (self.theme, self.viewport.scale);
        let is_painted = self.paints_discs();
        if is_painted {
            theme.paint_disc(self.buffer, place, scale.0 / 2 - 1, stone);
        }
        let (symbol, has_colour) = (theme.stone_symbol(stone), theme.palette != Palette::Plain);
        match (number, scale == Scale::SMALLEST) {
            (Some(number), false) if is_painted => {
                self.write(place, &number.to_string(), theme.on_stone(stone))
            }
            (Some(number), false) if has_colour => {
                self.write(place, &format!("{number:^3}"), theme.on_stone(stone))
            }
            (Some(number), true) if has_colour => {
                self.write(place, &format!("{:2}", number % 100), theme.on_stone(stone))
            }
            (Some(number), false) => {
                self.write(place, &format!("{symbol}{:<2}", number % 100), Style::new())
            }
            _ if is_painted => {}
            _ => self.write(place, symbol, self.on_wood(colour(stone)).bold()),
        }
    }

    /// The last move and the winning line.
    fn ending_marks(&mut self, point: Square) {
        let (game, theme, place) = (self.sight.game, self.theme, self.viewport.place_of(point));
        let has_won = game.ending().is_some_and(|ending| ending.winning_line().contains(&point));
        let is_last = game.moves().last() == Some(&point);
        let is_painted = self.paints_discs();
        let ink = theme.palette.colour(if has_won { GREEN } else { RED });
        if (is_last || has_won) && self.sight.shows_numbers {
            let style = Style::new().bold().underlined();
            let style = if is_painted { style } else { style.fg(ink) };
            if is_painted {
                self.buffer[(place.x, place.y - 1)].set_fg(ink);
            }
            self.buffer
                .set_style(Rect::new(place.x - 1, place.y, self.viewport.scale.0.min(3), 1), style);
        } else if (is_last || has_won) && is_painted {
            self.buffer[place].set_symbol(if has_won { "◆" } else { "●" }).set_fg(ink);
        } else if is_last || has_won {
            for (x, bracket) in [place.x - 1, place.x + 1].into_iter().zip(if is_last {
                ["[", "]"]
            } else {
                ["(", ")"]
            }) {
                self.buffer[(x, place.y)]
                    .set_symbol(bracket)
                    .set_style(Style::new().fg(ink).bold());
            }
        }
    }

    /// A mark or, where the game forks, the letter of a branch.
    fn note(&mut self, point: Square) {
        let (Notes { marks, branches, .. }, theme) = (&self.sight.notes, self.theme);
        let stone = self.sight.game.position().stone_at(point);
        let branch = branches.iter().zip('A'..='Z').find(|(branch, _)| **branch == point);
        let symbol =
            |fine: &str, plain: &str| if theme.has_discs() { fine } else { plain }.to_owned();
        let mut text = match (marks.get(&point), branch) {
            _ if self.sight.suggestion.contains(&point) => return,
            (Some(Mark::Label(label)), _) => printable(label.trim()),
            (Some(Mark::Triangle), _) => symbol("△", "^"),
            (Some(Mark::Square), _) => symbol("□", "#"),
            (Some(Mark::Circle), _) => symbol("○", "@"),
            (Some(_), _) => symbol("✕", "x"),
            (None, Some((_, letter))) if branches.len() > 1 && stone.is_none() => letter.into(),
            (None, _) => return,
        };
        let mut place = self.viewport.place_of(point);
        let mut room = usize::from(self.viewport.scale.0.min(3));
        if stone.is_some() && theme.palette == Palette::Plain {
            // Without colour, only its letter tells whose stone it is.
            (place.x, room) = (place.x + 1, 1);
        }
        text = text.chars().take(room).collect();
        while text.width() > room {
            text.pop();
        }
        self.write(
            place,
            &text,
            stone.map_or(self.on_wood(NAVY), |stone| theme.on_stone(stone)).bold(),
        );
    }

    /// Darkens the wood around a point that is barred.
    fn shade(&mut self, point: Square) {
        if !self.sight.barred.contains(&point) {
            return;
        }
        let (place, Scale(across, down)) = (self.viewport.place_of(point), self.viewport.scale);
        let [wood, shade] = [WOOD, SHADE].map(|it| self.theme.palette.colour(it));
        let area = Rect::new(place.x - (across - 1) / 2, place.y - (down - 1) / 2, across, down);
        for place in area.intersection(self.viewport.area).positions() {
            if self.buffer[place].bg == wood {
                self.buffer[place].set_bg(shade);
            }
        }
    }

    /// The cursor, and the points that are pointed out.
    fn background(&mut self, point: Square) {
        let (place, scale, theme) =
            (self.viewport.place_of(point), self.viewport.scale, self.theme);
        let has_stone = self.sight.game.position().stone_at(point).is_some();
        let is_pointed_out = self.sight.highlight.contains(&point);
        let style = match theme.palette {
            Palette::Plain if point == self.cursor => Style::new().reversed(),
            palette if point == self.cursor => Style::new().bg(palette.colour(BLUE)),
            Palette::Plain if is_pointed_out => Style::new().bold().underlined(),
            palette if is_pointed_out => Style::new().bg(palette.colour(GLOW)),
            _ => return,
        };
        let is_painted = has_stone && self.paints_discs();
        let reach = u16::from(scale != Scale::SMALLEST && !is_painted);
        self.buffer.set_style(Rect::new(place.x - reach, place.y, 1 + 2 * reach, 1), style);
    }
}
