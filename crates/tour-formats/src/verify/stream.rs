//! Reads a large board or list as it comes, up to the first line that is no part of it.

use board_core::Size;

use super::board;
use super::input::Input;
use super::list::{Entry, List};
use super::numbering::check_successor;
use super::route::{MAX_HELD, Route};
use super::rules::Rules;
use super::stop::{Judged, Stop};
use super::table::Table;
use super::tokens::{self, Token};
use crate::naming::Naming;
use crate::{Form, Lines, Place, ReadError, Reading, Syntax};

/// So much of a line is looked at to tell whether it belongs to the tour.
const LINE_SAMPLE_BYTES: usize = 64;

pub fn check(input: &mut Input, form: Form, rules: &Rules) -> (Reading, Judged) {
    let first = input.place().line;
    let mut reading = Reading::new(Lines { first, last: first }, form);
    let mut cells = Cells { input, last_line: first, is_between_rows: true, is_over: false };
    let mut judged = match form {
        Form::Names => check_names(&mut cells, rules),
        Form::Pairs => check_pairs(&mut cells, rules),
        _ => read_table(&mut cells, rules).and_then(|table| {
            reading.from_zero = table.first_step() == 0;
            board::check(&table, rules)
        }),
    };
    if matches!(judged, Err(Stop::Invalid(_))) {
        judged = cells.pass_rest().and(judged);
    }
    reading.lines.last = cells.last_line;
    (reading, judged)
}

/// The tokens of one tour.
struct Cells<'a, 'i> {
    input: &'a mut Input<'i>,
    last_line: u64,
    is_between_rows: bool,
    is_over: bool,
}

impl Cells<'_, '_> {
    /// The next cell or end of a row. A word that opens a line or follows a bracket ends the tour.
    #[inline]
    fn next(&mut self) -> Result<Option<(Token, Place)>, Stop> {
        let Some((token, place)) = tokens::next(self.input)? else { return Ok(None) };
        if self.is_between_rows && matches!(token, Token::Word(_)) {
            self.is_over = true;
            return Ok(None);
        }
        self.is_between_rows = token.ends_row();
        if !self.is_between_rows {
            self.last_line = place.line;
            self.input.note_step();
        }
        Ok(Some((token, place)))
    }

    /// Whether the rest of the line is log text, with a word or a colon, or has fewer than
    /// `min_cell_count` cells.
    fn is_line_outside_tour(&mut self, min_cell_count: usize) -> Result<bool, Stop> {
        let line = self.input.ahead(LINE_SAMPLE_BYTES)?.iter().take(LINE_SAMPLE_BYTES);
        let length = line.take_while(|&&byte| byte != b'\n').count();
        let text = &self.input.ahead(length)?[..length];
        let cell_count = tokens::all(text).filter(|token| !token.is_punctuation()).count();
        Ok(length < LINE_SAMPLE_BYTES && cell_count < min_cell_count
            || tokens::all(text).any(|token| matches!(token, Token::Word(_) | Token::Colon)))
    }

    fn pass_rest(&mut self) -> Result<(), Stop> {
        while !self.is_over && self.next()?.is_some() {}
        Ok(())
    }
}

fn read_table(cells: &mut Cells, rules: &Rules) -> Result<Table, Stop> {
    let mut table = Table::default();
    while let Some((token, place)) = cells.next()? {
        if !token.ends_row() {
            table.push_token(token, place, rules)?;
            continue;
        }
        table.end_row(place.line, rules)?;
        if token == Token::LineEnd
            && table.is_whole()
            && cells.is_line_outside_tour(table.cols.unwrap_or(0))?
        {
            cells.is_over = true;
            break;
        }
    }
    table.finish(cells.last_line, rules)
}

fn check_pairs(cells: &mut Cells, rules: &Rules) -> Judged {
    let mut route = Route::new(rules.size, rules)?;
    while let Some((token, place)) = cells.next()? {
        if token == Token::LineEnd && route.is_whole() && cells.is_line_outside_tour(0)? {
            cells.is_over = true;
            break;
        } else if token.ends_row() {
            continue;
        }
        let (Token::Number(row), Some((Token::Number(col), _))) = (token, cells.next()?) else {
            // A lone number after a whole tour only counts something.
            if cells.is_between_rows && route.is_whole() {
                break;
            }
            return Err(ReadError::At(Syntax::NotASquare, place).into());
        };
        route.visit_streamed([row, col], place)?;
    }
    route.finish(None)
}

fn check_names(cells: &mut Cells, rules: &Rules) -> Judged {
    let mut names = NameReader { cells, previous_number: None, line: 0 };
    let Some(size) = rules.size else {
        // Ranks count from the bottom, so no square is known before the highest rank is.
        let mut held = Vec::new();
        while let Some(name) = names.read_name()? {
            if held.len() == MAX_HELD {
                return Err(ReadError::NamesNeedSize { max: MAX_HELD }.into());
            }
            held.push(name);
        }
        return List::of_names(held, rules).check(rules);
    };
    stream_names(&mut names, size, rules)
        .map_err(|stop| stop.named(Naming::Name { rows: size.rows().into() }))
}

fn stream_names(names: &mut NameReader, size: Size, rules: &Rules) -> Judged {
    let mut route = Route::new(Some(size), rules)?;
    while let Some(([rank, col], place)) = names.read_name()? {
        route.visit([i64::from(size.rows()) + 1 - rank, col], place)?;
    }
    route.finish(None)
}

/// Reads squares such as `h8`, and checks any step numbers, as in `1. a1 2. b3`.
struct NameReader<'c, 'a, 'i> {
    cells: &'c mut Cells<'a, 'i>,
    /// The number before the previous name, if it had one.
    previous_number: Option<i64>,
    /// The line of the previous name.
    line: u64,
}

impl NameReader<'_, '_, '_> {
    /// The next rank and column. A line with a word before any name ends the list.
    fn read_name(&mut self) -> Result<Option<Entry>, Stop> {
        let mut number = None;
        while let Some((token, place)) = self.cells.next()? {
            match token {
                Token::Name { col, rank } => {
                    if let Some((previous, found)) = self.previous_number.zip(number) {
                        check_successor(previous, found, place)?;
                    }
                    (self.previous_number, self.line) = (number, place.line);
                    return Ok(Some(([rank.into(), col.into()], place)));
                }
                Token::Number(found) => number = Some(found),
                Token::LineEnd | Token::Close => {}
                Token::Word(_) if place.line > self.line => {
                    (self.cells.is_over, self.cells.last_line) = (true, self.line);
                    break;
                }
                _ => return Err(ReadError::At(Syntax::NotASquare, place).into()),
            }
        }
        Ok(None)
    }
}
