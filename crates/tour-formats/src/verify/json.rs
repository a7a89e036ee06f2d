//! The JSON format, streamed: `rows`, `cols`, `leaper`, `holes` and `squares`, among other fields.

use std::cell::RefCell;
use std::{fmt, io};

use board_core::Size;
use knight_tour::{Leaper, Shape, ShapeError};
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::input::Input;
use super::list::{AxisOrder, Entry, List};
use super::route::{MAX_HELD, Route, square_of};
use super::rules::Rules;
use super::stop::{Judged, Stop};
use crate::map::shape_without;
use crate::unknown_key::BoardSummary;
use crate::{Form, Lines, Place, ReadError, Reading, Syntax, UnknownKey};

pub fn check(input: &mut Input, rules: &Rules) -> (Reading, Judged) {
    let first = input.place().line;
    let input = RefCell::new(input);
    let mut tour = Tour {
        input: &input,
        rules,
        rows: None,
        cols: None,
        leaper: None,
        holes: Vec::new(),
        held: Vec::new(),
        route: None,
        fault: None,
        from_zero: false,
        stop: None,
        unknown_keys: Vec::new(),
    };
    let mut parser = serde_json::Deserializer::from_reader(Bytes(&input));
    let judged = match parser.deserialize_map(&mut tour) {
        Ok(()) => {
            let judged = tour.finish();
            tour.check_unknown_keys(&judged).and(judged)
        }
        Err(error) if error.is_io() => Err(io::Error::from(error).into()),
        Err(error) => Err(tour.stop.take().unwrap_or_else(|| {
            let cause = if error.is_eof() { Syntax::CutOffJson } else { Syntax::MalformedJson };
            ReadError::At(cause, input.borrow().place()).into()
        })),
    };
    let lines = Lines { first, last: input.borrow().place().line };
    (Reading { from_zero: tour.from_zero, ..Reading::new(lines, Form::Json) }, judged)
}

/// Hands over a byte at a time, so that the input's place is the parser's.
struct Bytes<'a, 'i>(&'a RefCell<&'a mut Input<'i>>);

impl io::Read for Bytes<'_, '_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut input = self.0.borrow_mut();
        let (Some(slot), Some(&byte)) = (buffer.first_mut(), input.ahead(1)?.first()) else {
            return Ok(0);
        };
        *slot = if byte.is_ascii() { byte } else { b'?' };
        input.pass(byte);
        Ok(1)
    }
}

struct Tour<'a, 'i> {
    input: &'a RefCell<&'a mut Input<'i>>,
    rules: &'a Rules<'a>,
    rows: Option<i64>,
    cols: Option<i64>,
    leaper: Option<Leaper>,
    holes: Vec<[i64; 2]>,
    /// The first squares wait here, since the other fields may come after them.
    held: Vec<Entry>,
    route: Option<Route<'a>>,
    /// The first fault of the route. The parse goes on, since another tour may follow this one.
    fault: Option<Stop>,
    from_zero: bool,
    /// The reason for breaking off the parse, which serde's errors cannot carry.
    stop: Option<Stop>,
    unknown_keys: Vec<(UnknownKey, Value)>,
}

impl<'a> Tour<'a, '_> {
    fn size(&self) -> Result<Option<Size>, Stop> {
        let size =
            self.rows.zip(self.cols).map(|(rows, cols)| format!("{rows}x{cols}").parse::<Size>());
        Ok(size.transpose()?)
    }

    fn shape(&self) -> Result<Option<Shape>, Stop> {
        if self.holes.is_empty() {
            return Ok(None);
        }
        let bad = || Stop::from(ReadError::JsonBadHoles);
        let size = self.size()?.or(self.rules.size).ok_or_else(bad)?;
        if size.area() > Shape::MAX_AREA {
            return Err(ShapeError::TooLarge.into());
        }
        let holes = self.holes.iter().map(|&pair| square_of(pair, 0).ok());
        shape_without(size, holes).map(Some).ok_or_else(bad)
    }

    /// Refuses a field that would change the rules of a check that has begun.
    fn ensure_not_begun(&self) -> Result<(), Stop> {
        match self.route {
            Some(_) => Err(ReadError::JsonRulesComeLate { max: MAX_HELD }.into()),
            None => Ok(()),
        }
    }

    fn take_leaper(&mut self, [a, b]: [i64; 2]) -> Result<(), Stop> {
        let leaper: Leaper = format!("{a},{b}").parse()?;
        if leaper != self.leaper.unwrap_or(Leaper::KNIGHT) {
            self.ensure_not_begun()?;
        }
        self.leaper = Some(leaper);
        Ok(())
    }

    fn take_hole(&mut self, pair: [i64; 2]) -> Result<(), Stop> {
        self.ensure_not_begun()?;
        if self.holes.len() as u64 == Shape::MAX_AREA {
            return Err(ShapeError::TooLarge.into());
        }
        self.input.borrow_mut().note_step();
        self.holes.push(pair);
        Ok(())
    }

    /// Keeps `stop`, and gives the error that ends the parse.
    fn break_off<E: de::Error>(&mut self, stop: Stop) -> E {
        self.stop = Some(stop);
        E::custom("stopped")
    }

    fn take_square(&mut self, pair: [i64; 2]) -> Result<(), Stop> {
        let mut input = self.input.borrow_mut();
        input.note_step();
        let place = Place { column: None, ..input.place() };
        if self.route.is_some() {
            return self.visit((pair, place));
        }
        self.held.push((pair, place));
        let area = self.rows.zip(self.cols).map_or(0, |(rows, cols)| rows.saturating_mul(cols));
        if self.held.len() > MAX_HELD || area > MAX_HELD as i64 {
            let rules = self.rules.completed_by(self.shape()?, self.leaper);
            self.route = Some(Route::new(self.size()?.or(rules.size), &rules)?);
            std::mem::take(&mut self.held).into_iter().try_for_each(|entry| self.visit(entry))?;
        }
        Ok(())
    }

    #[inline]
    fn visit(&mut self, (pair, place): Entry) -> Result<(), Stop> {
        let (Some(route), None) = (&mut self.route, &self.fault) else { return Ok(()) };
        match route.visit_streamed(pair, place) {
            Err(fault @ Stop::Invalid(_)) => self.fault = Some(fault),
            visited => visited?,
        }
        Ok(())
    }

    /// Rejects an unknown key that describes another board than the one that was `judged`.
    fn check_unknown_keys(&self, judged: &Judged) -> Result<(), Stop> {
        let size = match judged {
            Ok(valid) => Some(valid.size),
            Err(Stop::Invalid(invalid)) => invalid.size,
            Err(Stop::Unreadable(_)) => None,
        };
        let shape = self.rules.shape.as_ref();
        let hole_count =
            shape.map_or(self.holes.len() as u64, |it| it.size().area() - it.square_count());
        let has_leaper = self.leaper.is_some() || self.rules.leaper() != Leaper::KNIGHT;
        let board = BoardSummary { size, hole_count, has_leaper };
        let conflict = self.unknown_keys.iter().find(|(key, value)| key.contradicts(value, &board));
        conflict.map_or(Ok(()), |(key, _)| Err(key.clone().into()))
    }

    fn finish(&mut self) -> Judged {
        let valid = match (self.fault.take(), self.route.take()) {
            (Some(fault), _) => return Err(fault),
            (None, Some(route)) => route.finish(self.size()?)?,
            (None, None) if self.held.is_empty() => return Err(ReadError::JsonLacksSquares.into()),
            (None, None) => {
                let rules = self.rules.completed_by(self.shape()?, self.leaper);
                let list =
                    List::of_pairs(std::mem::take(&mut self.held), AxisOrder::RowFirst, &rules)
                        .on(self.size()?);
                self.from_zero = list.from_zero;
                list.check(&rules)?
            }
        };
        // One side without the other still binds.
        let agrees =
            |named: Option<i64>, side: u32| named.is_none_or(|named| named == i64::from(side));
        if agrees(self.rows, valid.size.rows()) && agrees(self.cols, valid.size.cols()) {
            Ok(valid)
        } else {
            Err(ReadError::JsonSideDiffers.into())
        }
    }
}

impl<'de> Visitor<'de> for &mut Tour<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a tour")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            match name.to_ascii_lowercase().as_str() {
                "rows" => self.rows = Some(fields.next_value()?),
                "cols" => self.cols = Some(fields.next_value()?),
                "leaper" => {
                    if let Some(pair) = fields.next_value()? {
                        self.take_leaper(pair).map_err(|stop| self.break_off(stop))?;
                    }
                }
                "holes" => fields.next_value_seed(Pairs(self, Tour::take_hole))?,
                "squares" => fields.next_value_seed(Pairs(self, Tour::take_square))?,
                _ => match UnknownKey::classify(&name) {
                    Some(key) => self.unknown_keys.push((key, fields.next_value()?)),
                    None => _ = fields.next_value::<IgnoredAny>()?,
                },
            }
        }
        Ok(())
    }
}

/// A list of `[row, col]`, and the method of the tour that takes each.
struct Pairs<'t, 'a, 'i, F>(&'t mut Tour<'a, 'i>, F);

impl<'de, 'a, 'i, F: Fn(&mut Tour<'a, 'i>, [i64; 2]) -> Result<(), Stop>> Visitor<'de>
    for Pairs<'_, 'a, 'i, F>
{
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("squares")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pairs: A) -> Result<(), A::Error> {
        let Self(tour, take) = self;
        while let Some(pair) = pairs.next_element()? {
            take(tour, pair).map_err(|stop| tour.break_off(stop))?;
        }
        Ok(())
    }
}

impl<'de, 'a, 'i, F: Fn(&mut Tour<'a, 'i>, [i64; 2]) -> Result<(), Stop>> DeserializeSeed<'de>
    for Pairs<'_, 'a, 'i, F>
{
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, pairs: D) -> Result<(), D::Error> {
        pairs.deserialize_seq(self)
    }
}
