//! Finds each tour in a text, and names its first fault.
//!
//! `input` makes the text plain and `tokens` splits it. `heading` spots the JSON and compass
//! formats, which stream. What lies between them is held and searched by `printout`, unless `large`
//! finds a board or a list there that is plain enough to stream. Each reader ends by feeding
//! squares to a [`knight_tour::Checker`].

mod board;
mod compass;
mod heading;
mod input;
mod json;
mod large;
mod list;
mod numbering;
mod printout;
mod route;
mod rules;
mod stop;
mod stream;
mod table;
mod tokens;
mod walk;

use std::io::Read;

use crate::{Finding, Host, ReadError, Reading};
use heading::Heading;
use input::Input;
pub use rules::Conditions;
use rules::Rules;
use stop::{Judged, Stop};

/// So much text is looked at to tell a large tour from a printout.
const SAMPLE_BYTES: usize = 1 << 18;
const MAX_PRINTOUT_MEGABYTES: u64 = 16;

/// Checks each tour in `source`, which is UTF-8 with `\n` ending each line, and tells `report` of
/// it. An error ends the reading; so does a text with no tour.
pub fn verify(
    source: &mut dyn Read,
    conditions: &Conditions,
    host: Host,
    report: &mut dyn FnMut(Finding),
) -> Result<(), ReadError> {
    let (input, rules) = (&mut Input::new(source, host), &Rules::new(conditions, host));
    let mut reader = Reader { input, rules, report, has_tour: false, no_tour: ReadError::NoTour };
    while reader.read_section()? {}
    if reader.has_tour { Ok(()) } else { Err(reader.no_tour) }
}

struct Reader<'a, 'i> {
    input: &'a mut Input<'i>,
    rules: &'a Rules<'a>,
    report: &'a mut dyn FnMut(Finding),
    has_tour: bool,
    /// The cause to give if the text turns out to hold no tour.
    no_tour: ReadError,
}

impl Reader<'_, '_> {
    /// Reads a streamed tour or a printout, and says whether to go on.
    fn read_section(&mut self) -> Result<bool, ReadError> {
        let text = self.input.ahead(SAMPLE_BYTES)?;
        let sample = &text[..text.len().min(SAMPLE_BYTES)];
        if sample.is_empty() {
            return Ok(false);
        }
        let start = heading::find(sample);
        if let Some((offset, heading)) = start {
            self.read_printout(offset)?;
            let (reading, judged) = match heading {
                Heading::Json => json::check(self.input, self.rules),
                Heading::Compass(header) => compass::check(self.input, &header, self.rules),
            };
            if let Err(Stop::Unreadable(error)) = &judged
                && matches!(**error, ReadError::JsonLacksSquares)
            {
                self.no_tour = ReadError::JsonLacksSquares;
                (self.report)(Finding::PassedOver(reading.lines));
                return Ok(true);
            }
            self.tell_streamed(reading, judged)?;
        } else if sample.len() < SAMPLE_BYTES {
            let length = sample.len();
            self.read_printout(length)?;
        } else if let Some((offset, form)) = large::find(sample, self.rules.shape.is_some()) {
            self.read_printout(offset)?;
            let (reading, judged) = stream::check(self.input, form, self.rules);
            self.tell_streamed(reading, judged)?;
        } else {
            let limit = MAX_PRINTOUT_MEGABYTES as usize * 1_000_000;
            let text = self.input.ahead(limit + 1)?;
            let length = heading::find(text).map_or(text.len(), |(offset, _)| offset);
            if length > limit {
                return Err(ReadError::PrintoutTooLong { megabytes: MAX_PRINTOUT_MEGABYTES });
            }
            self.read_printout(length)?;
        }
        Ok(true)
    }

    /// Searches the next `length` bytes, which have been looked ahead at.
    fn read_printout(&mut self, length: usize) -> Result<(), ReadError> {
        let start = self.input.place();
        let text = &self.input.ahead(length)?[..length];
        printout::search(text, start, self.rules, &mut |finding| {
            self.has_tour |= !matches!(finding, Finding::PassedOver(_));
            (self.report)(finding);
        })?;
        self.input.pass_text(length);
        Ok(())
    }

    /// A streamed tour that cannot be read ends the file, since its end is not known.
    fn tell_streamed(&mut self, reading: Reading, judged: Judged) -> Result<(), ReadError> {
        match stop::finding(reading, judged) {
            Finding::Unreadable(error) => return Err(error),
            finding => (self.report)(finding),
        }
        self.has_tour = true;
        Ok(())
    }
}
