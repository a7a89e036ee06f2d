//! The values of `--format`, and which library writes each.

use std::io::{self, Write};
use std::path::Path;

use anyhow::ensure;
use board_core::Size;
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use knight_tour::{Method, Outcome, Puzzle, Report};
use knightfive_pictures::tour::{MAX_PATH_SIDE, can_draw, max_area};
use knightfive_words::Lang;
use tour_formats::{Host, json, text};

use crate::console::InWords;
use crate::memory;

/// A name with one of these extensions asks for a picture, and must not get text.
const OTHER_PICTURES: [&str; 8] = ["jpg", "jpeg", "webp", "avif", "bmp", "tif", "tiff", "pdf"];

pub fn check_picture_name(path: &Path, lang: Lang) -> anyhow::Result<()> {
    let extension = knightfive_store::extension(path).unwrap_or_default();
    ensure!(!OTHER_PICTURES.contains(&extension.as_str()), lang.not_a_picture_name(path.display()));
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// Aligned step numbers
    Board,
    /// Step numbers between tabs
    Tsv,
    /// One ROW,COL a line
    Moves,
    /// The same as --json
    Json,
    /// The size and the start, then a digit a move: for huge boards
    Compass,
    /// A picture that scales
    Svg,
    /// A picture, for large boards too
    Png,
    /// An animation of the walk
    Gif,
}

/// A format, as the library that writes it knows it.
#[derive(Clone, Copy)]
pub enum Writer {
    Text(text::Format),
    Json,
    Picture(board_draw::Format),
}

impl Format {
    /// For a command that makes no pictures.
    pub fn text_parser() -> impl TypedValueParser<Value = Self> {
        let texts = Self::value_variants().iter().filter(|format| !format.is_picture());
        PossibleValuesParser::new(texts.filter_map(Self::to_possible_value))
            .try_map(|name| Self::from_str(&name, true))
    }

    /// The one that the extension of `path` names.
    pub fn of_path(path: &Path) -> Option<Self> {
        Self::from_str(&knightfive_store::extension(path)?, true).ok()
    }

    /// Writes the tour of `report`. Only JSON has a way to say that there is none.
    pub fn write(
        self,
        out: &mut dyn Write,
        puzzle: &Puzzle,
        method: Method,
        report: &Report,
        host: Host,
    ) -> io::Result<()> {
        match (self.writer(), &report.outcome) {
            (Writer::Json, _) => json::write_report(out, puzzle, method, report, None, host),
            (Writer::Text(format), Outcome::Found(tour)) => format.write(out, puzzle, tour, host),
            (Writer::Picture(format), Outcome::Found(tour)) => {
                knightfive_pictures::tour::scene(puzzle, tour, host.on_progress).write(format, out)
            }
            _ => Ok(()),
        }
    }

    pub fn writer(self) -> Writer {
        match self {
            Self::Board => Writer::Text(text::Format::Board),
            Self::Tsv => Writer::Text(text::Format::Tsv),
            Self::Moves => Writer::Text(text::Format::Moves),
            Self::Compass => Writer::Text(text::Format::Compass),
            Self::Json => Writer::Json,
            Self::Svg => Writer::Picture(board_draw::Format::Svg),
            Self::Png => Writer::Picture(board_draw::Format::Png),
            Self::Gif => Writer::Picture(board_draw::Format::Gif),
        }
    }

    pub fn holds_board(self) -> bool {
        matches!(self.writer(), Writer::Text(format) if format.holds_board())
    }

    pub fn is_picture(self) -> bool {
        matches!(self.writer(), Writer::Picture(_))
    }

    /// The name of a format that is not text.
    pub fn binary_name(self) -> Option<&'static str> {
        match self {
            Self::Png => Some("png"),
            Self::Gif => Some("gif"),
            _ => None,
        }
    }

    /// Refuses a board that this format cannot serve.
    pub fn check_size(self, size: Size, lang: Lang) -> anyhow::Result<()> {
        match self.writer() {
            Writer::Text(format) => {
                let host = Host { has_memory: &memory::fits, ..Host::default() };
                format.check_size(size, host).map_err(lang.error())
            }
            Writer::Json => text::check_streamable(size).map_err(lang.error()),
            Writer::Picture(format) => {
                let area = max_area(format);
                let refusal = || match self {
                    Self::Png => lang.too_large_for_png(size, area),
                    Self::Gif => lang.too_large_to_draw(size, "gif", area, MAX_PATH_SIDE),
                    _ => lang.too_large_to_draw(size, "svg", area, MAX_PATH_SIDE),
                };
                ensure!(can_draw(size, format), refusal());
                Ok(())
            }
        }
    }
}
