//! A tour as a file for the user to keep.

use std::io::{self, Write};

use gomoku_engine::Stop;
use knight_tour::{Method, Outcome, Puzzle, Tour};
use knightfive_pictures::tour as pictures;
use tour_formats::text::Format;
use tour_formats::{Host, json};

use crate::desk::Desk;
use crate::job::Found;
use crate::message::{TourFormat, WorkKind};
use crate::route::name_of;

pub fn export(
    puzzle: &Puzzle,
    tour: &Tour,
    format: TourFormat,
    desk: &mut Desk,
) -> Result<(), String> {
    let (size, name) = (tour.size(), name_of(format));
    let picture = board_draw::Format::from_extension(&name);
    if let Some(picture) = picture.filter(|&picture| !pictures::can_draw(size, picture)) {
        let area = pictures::max_area(picture);
        return Err(desk.lang.too_large_to_draw(size, name, area, pictures::MAX_PATH_SIDE));
    }
    let text = [Format::Board, Format::Tsv, Format::Moves, Format::Compass];
    let text = text.into_iter().find(|text| text.name() == name);
    let file_name = match text {
        Some(Format::Tsv) | None => format!("tour-{size}.{name}"),
        Some(_) => format!("tour-{size}-{name}.txt"),
    };
    let (puzzle, tour) = (puzzle.clone(), tour.clone());
    desk.start(WorkKind::Export, move |bench| {
        let mut out = Stoppable { bytes: Vec::new(), stop: bench.stop };
        let on_progress = |squares| (bench.tell)(Found::Share(squares as f64 / size.area() as f64));
        let host = Host { on_progress: &on_progress, ..Host::default() };
        let written = match (picture, text) {
            (Some(picture), _) => {
                pictures::scene(&puzzle, &tour, &on_progress).write(picture, &mut out)
            }
            (None, Some(text)) => text.write(&mut out, &puzzle, &tour, host),
            (None, None) => {
                let report = Outcome::Found(tour.clone()).into();
                json::write_report(&mut out, &puzzle, Method::Auto, &report, None, host)
            }
        };
        Found::File(file_name.clone(), written.map(|()| out.bytes))
    });
    Ok(())
}

/// Gathers bytes until it is stopped.
struct Stoppable<'a> {
    bytes: Vec<u8>,
    stop: &'a Stop,
}

impl Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.stop.is_requested() {
            Err(io::ErrorKind::Other.into())
        } else {
            self.bytes.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
