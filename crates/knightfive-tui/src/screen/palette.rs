//! The colours that a terminal can show.

use std::io;

use anstream::{AutoStream, ColorChoice};
use ratatui::style::{Color, Style};

pub type Rgb = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// `NO_COLOR`, or `--color never`. Shapes, bold and reverse must then say everything.
    Plain,
    /// The 256 colours that nearly every terminal has, and that no theme changes.
    Indexed,
    True,
}

impl Palette {
    pub fn detect() -> Self {
        let has_true_colour =
            std::env::var("COLORTERM").is_ok_and(|kind| kind == "truecolor" || kind == "24bit");
        match AutoStream::choice(&io::stdout()) {
            ColorChoice::Never => Self::Plain,
            _ if has_true_colour => Self::True,
            _ => Self::Indexed,
        }
    }

    pub(crate) fn colour(self, rgb: Rgb) -> Color {
        match self {
            Self::Plain => Color::Reset,
            Self::Indexed => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(<(u8, u8, u8)>::from(rgb).into()).0)
            }
            Self::True => Color::Rgb(rgb[0], rgb[1], rgb[2]),
        }
    }

    /// Both colours are set, so that it looks the same on a dark terminal and a light one.
    pub(crate) fn style(self, ink: Rgb, paper: Rgb) -> Style {
        Style::new().fg(self.colour(ink)).bg(self.colour(paper))
    }
}
