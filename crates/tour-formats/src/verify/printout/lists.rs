//! Finds lists of pairs and of names.

use std::collections::HashSet;
use std::ops::Range;

use knight_tour::Leaper;

use super::cuts;
use super::flat::is_move;
use super::pattern::{Pattern, Visit, count_if_mostly_legal, count_moves, is_chain};
use super::rows::{Evidence, Row, Style};
use crate::verify::list::{AxisOrder, List, SMALLEST_TOUR};
use crate::verify::numbering::check_successor;
use crate::verify::rules::Rules;
use crate::verify::stop::{Judged, Stop};
use crate::{Form, Lines, Place, ReadError, Reading, Syntax};

/// So many rows before a list are searched for its first square.
const START_ROWS: usize = 3;

/// A list of squares, as its file counts them.
pub struct Path {
    visits: Vec<Visit>,
    style: Style,
    axis_order: AxisOrder,
    /// A row within it that is no square.
    bad_row: Option<Place>,
}

/// The lists in this `block` of `all` rows, unless it is not made of lists.
pub fn find(all: &[Row], block: Range<usize>, rules: &Rules) -> Option<Vec<Path>> {
    let rows = &all[block.clone()];
    let pattern = Pattern::detect(rows, rules)?;
    let fits = |index: &usize| pattern.parse_row(&all[*index]).next().is_some();
    let axis_order = match &rows[0] {
        row if row.is_column_first => AxisOrder::ColumnFirst,
        row if row.style.has_words() => AxisOrder::Unknown,
        _ => AxisOrder::RowFirst,
    };
    let mut paths = Vec::new();
    for tour in cuts::tours(rows, |row| pattern.collect_squares(std::slice::from_ref(row))) {
        let tour = block.start + tour.start..block.start + tour.end;
        let (Some(first), Some(last)) = (tour.clone().find(fits), tour.rev().find(fits)) else {
            continue;
        };
        let mut path = Path {
            visits: all[first..=last].iter().flat_map(|row| pattern.parse_row(row)).collect(),
            style: rows[0].style,
            axis_order,
            bad_row: (first..last)
                .find(|index| !fits(index))
                .map(|index| all[index].cells[0].place()),
        };
        path.drop_repeated_ends();
        path.drop_echoes(&all[first], rules.leaper());
        path.take_ends(
            &all[first.saturating_sub(START_ROWS)..first],
            all.get(last + 1),
            rules.leaper(),
        );
        match cuts::period(path.coordinates()).filter(|_| path.bad_row.is_none()) {
            Some(length) => paths.extend(
                path.visits.chunks(length).map(|visits| Path { visits: visits.to_vec(), ..path }),
            ),
            None => paths.push(path),
        }
    }
    paths.iter_mut().for_each(Path::sort_by_step_number);
    Some(paths)
}

impl Path {
    fn coordinates(&self) -> impl Iterator<Item = [i64; 2]> + Clone {
        self.visits.iter().map(|visit| visit.square)
    }

    /// Sorts the numbered squares. An unnumbered start or end keeps its index.
    fn sort_by_step_number(&mut self) {
        // A closed list may end with its first step, number included.
        if let [first, .., last] = &mut self.visits[..]
            && (first.square, first.number) == (last.square, last.number)
        {
            last.number = None;
        }
        let mut numbered =
            Vec::from_iter(self.visits.iter().copied().filter(|it| it.number.is_some()));
        numbered.sort_by_key(|visit| visit.number);
        let slots = self.visits.iter_mut().filter(|visit| visit.number.is_some());
        slots.zip(numbered).for_each(|(slot, visit)| *slot = visit);
    }

    /// Fails at the first step number that is duplicated or follows a gap.
    fn check_step_numbers(&self) -> Result<(), Stop> {
        self.visits.windows(2).try_for_each(|pair| {
            let numbers = pair[0].number.zip(pair[1].number);
            numbers.map_or(Ok(()), |(previous, found)| {
                check_successor(previous, found, pair[1].position)
            })
        })
    }

    /// Names each square once, in a list of moves that gives both their ends.
    fn drop_repeated_ends(&mut self) {
        let squares: Vec<_> = self.coordinates().collect();
        if is_chain(&squares) {
            let mut repeats =
                (0..).map(|at| at > 0 && at % 2 == 0 && squares[at] == squares[at - 1]);
            self.visits.retain(|_| repeats.next() == Some(false));
        }
    }

    /// Leaves out the size and the start that the user typed, on lines of their own before the
    /// list. `row` is the first.
    fn drop_echoes(&mut self, row: &Row, leaper: Leaper) {
        let is_prompted = row.prose_line == Some(row.lines().first);
        let may_be_typed = is_prompted
            || row.prose_line.is_some() && !row.style.is_bracketed && !row.style.has_words();
        let is_echo = |count: usize| {
            let [.., Visit { square: echo, position, .. }] = self.visits[..count] else {
                return false;
            };
            let rest = &self.visits[count..];
            let sides = [0, 1].map(|axis| {
                rest.iter().map(|visit| visit.square[axis]).collect::<HashSet<_>>().len() as i64
            });
            let is_whole = rest.len() >= SMALLEST_TOUR && rest.len() as i64 >= sides[0] * sides[1];
            let is_apart =
                position.line < rest[0].position.line && !is_move(echo, rest[0].square, leaper);
            let is_size = self.visits[0].square == sides && !row.style.has_names;
            is_apart
                && (is_whole && (is_size || may_be_typed && count == 1)
                    || is_prompted && count == 1 && echo == rest[0].square)
        };
        let count = (1..self.visits.len().min(3)).rev().find(|&count| is_echo(count));
        self.visits.drain(..count.unwrap_or(0));
    }

    /// Takes in a first and a last square that are worded unlike the rest, as in `Start: (0, 0)`.
    fn take_ends(&mut self, before: &[Row], after: Option<&Row>, leaper: Leaper) {
        // A single square is part of a caption, as are its neighbours.
        if self.visits.len() < 2 {
            return;
        }
        let square_beside = |row: &Row, end: [i64; 2]| {
            let line = row.lines().first;
            let is_one_step = row.width() <= 3 && row.style.has_names == self.style.has_names;
            let visit = Visit::from_name(&row.cells[0])
                .or_else(|| Visit::from_pair(&row.cells[row.width().saturating_sub(2)..]));
            visit.filter(|visit| {
                is_one_step
                    && (row.prose_line == Some(line) || line == self.visits[0].position.line)
                    && is_move(visit.square, end, leaper)
                    && self.coordinates().all(|other| other != visit.square)
            })
        };
        // The size of the board may be a move from a corner, but lies outside the list's span.
        let within = |visit: &Visit| {
            (0..2).all(|axis| self.coordinates().any(|other| other[axis] >= visit.square[axis]))
        };
        let (first, last) = (self.visits[0].square, self.visits[self.visits.len() - 1].square);
        let start = before.iter().rev().find_map(|row| square_beside(row, first).filter(within));
        let end = after
            .and_then(|row| square_beside(row, last))
            .filter(within)
            .filter(|end| start.is_none_or(|start| start.square != end.square));
        self.visits.splice(..0, start);
        self.visits.extend(end);
    }

    /// Takes in `next` if it goes on from here to new squares, and otherwise gives it back.
    pub fn extend(&mut self, next: Self, leaper: Leaper) -> Option<Self> {
        let (last, first) = (self.visits[self.visits.len() - 1].square, next.visits[0].square);
        // A second tour soon meets a square of the first, so the latest ones are enough to look at.
        let mut recent = self.visits.iter().rev().take(16 * next.visits.len());
        let new: HashSet<_> = next.coordinates().collect();
        if self.style != next.style
            || !is_move(last, first, leaper)
            || recent.any(|visit| new.contains(&visit.square))
        {
            return Some(next);
        }
        self.visits.extend(next.visits);
        self.bad_row = self.bad_row.or(next.bad_row);
        None
    }

    pub fn square_count(&self) -> usize {
        self.visits.len()
    }

    pub fn lines(&self) -> Lines {
        let lines = || self.visits.iter().map(|visit| visit.position.line);
        Lines { first: lines().min().unwrap_or(0), last: lines().max().unwrap_or(0) }
    }

    pub fn evidence(&self, leaper: Leaper) -> Evidence {
        let (legal, all) = count_moves(self.coordinates(), leaper);
        if count_if_mostly_legal(self.coordinates(), leaper).is_some() {
            Evidence::Strong
        } else if self.style.has_words() && legal == 0
            || self.coordinates().flatten().filter(|&at| at < 0).count() * 2 > all.max(4)
        {
            // A log of the starts that were tried, or the table of the piece's moves.
            Evidence::None
        } else {
            Evidence::Weak
        }
    }

    pub fn check(self, rules: &Rules) -> (Reading, Judged) {
        let lines = self.lines();
        let entries = self.visits.iter().map(|visit| (visit.square, visit.position)).collect();
        let list = match self.style.has_names {
            true => List::of_names(entries, rules),
            false => List::of_pairs(entries, self.axis_order, rules),
        };
        let form = match (self.style.has_names, list.is_swapped) {
            (true, _) => Form::Names,
            (false, true) => Form::SwappedPairs,
            (false, false) => Form::Pairs,
        };
        let first_number =
            self.visits.iter().zip(0..).find_map(|(visit, index)| Some((visit.number?, index)));
        let is_from_zero = first_number.is_some_and(|(number, index)| number == index);
        let judged = match self.bad_row {
            Some(place) => Err(ReadError::At(Syntax::NotASquare, place).into()),
            None => self.check_step_numbers().and_then(|()| {
                list.check(rules)
                    .map_err(|stop| if is_from_zero { stop.with_steps_from_zero() } else { stop })
            }),
        };
        (Reading { from_zero: list.from_zero, ..Reading::new(lines, form) }, judged)
    }
}
