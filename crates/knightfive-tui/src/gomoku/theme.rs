//! How stones and marks look, at each scale and with or without colour.

use gomoku_rules::Stone;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::screen::{Palette, Rgb};
use board_core::Labels;
use knightfive_words::Lang;

pub const WOOD: Rgb = [215, 175, 95];
pub const SHADE: Rgb = [175, 135, 95];
pub const GRAIN: Rgb = [135, 95, 0];
pub const INK: Rgb = [48, 48, 48];
pub const RED: Rgb = [215, 0, 0];
pub const GREEN: Rgb = [0, 135, 0];
pub const BLUE: Rgb = [95, 175, 255];
pub const NAVY: Rgb = [0, 0, 175];
pub const GLOW: Rgb = [135, 215, 135];

pub fn colour(stone: Stone) -> Rgb {
    match stone {
        Stone::Black => [8, 8, 8],
        Stone::White => [255, 255, 255],
    }
}

/// How everything is shown.
#[derive(Clone, Copy)]
pub struct Theme {
    pub lang: Lang,
    pub labels: Labels,
    pub ascii: bool,
    pub palette: Palette,
}

impl Theme {
    /// Without colour, a filled disc would be black on one terminal and white on another.
    pub(super) fn has_discs(self) -> bool {
        self.palette != Palette::Plain && !self.ascii
    }

    pub(super) fn stone_symbol(self, stone: Stone) -> &'static str {
        match stone {
            _ if self.has_discs() => "●",
            Stone::Black => "X",
            Stone::White => "O",
        }
    }

    /// A stone on its own bit of wood, for use in text.
    pub(super) fn stone_span(self, stone: Stone) -> Span<'static> {
        Span::styled(
            format!(" {} ", self.stone_symbol(stone)),
            self.palette.style(colour(stone), WOOD).bold(),
        )
    }

    /// Text on a stone.
    pub(super) fn on_stone(self, stone: Stone) -> Style {
        self.palette.style(colour(stone.opponent()), colour(stone))
    }

    /// Paints a disc of block characters that reaches `radius` columns to each side of `centre`.
    pub(super) fn paint_disc(
        self,
        buffer: &mut Buffer,
        centre: Position,
        radius: u16,
        stone: Stone,
    ) {
        // The smaller one stays out of the row below, which the next stone needs.
        let rows: &[&str] = if radius == 1 {
            &["▗▄▖", "▜█▛"]
        } else {
            &["▗▄▄▄▖", "█████", "▝▀▀▀▘"]
        };
        for (row, y) in rows.iter().zip(centre.y - 1..) {
            buffer.set_string(centre.x - radius, y, row, self.palette.style(colour(stone), WOOD));
        }
        buffer[centre].set_symbol(" ").set_style(self.on_stone(stone));
    }
}
