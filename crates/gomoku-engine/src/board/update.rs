//! Putting stones on the board and taking them back. Most of a search's time is spent here.

use gomoku_rules::Stone;

use super::cell::{Cell, Change};
use super::{Board, LOG_LIMIT, Point};
use crate::patterns::{Codes, Patterns, Threat, Window};
use crate::side::Side;
use crate::vectorised::Work;

struct Move<'b, 'a>(&'b mut Board<'a>, Point);

impl Work for Move<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run(self) {
        self.0.place(self.1);
    }
}

impl Board<'_> {
    pub(super) fn add_point(&mut self, point: Point, stone: Option<Stone>) {
        self.lines.open(point);
        self.occupancy.open(point);
        self.empty_count += 1;
        if let Some(side) = stone.map(Side::from) {
            self.toggle_stone(point, side);
            self.empty_count -= 1;
        }
    }

    /// Works out an empty point's shapes, once all points are added.
    pub(super) fn add_cell(&mut self, point: Point) {
        let classes = |direction| self.patterns.both_classes(self.lines.window(point, direction));
        let shapes = (0..4).map(|direction| classes(direction) << (4 * direction)).sum();
        let mut writer = self.writer();
        writer.replace(point, shapes);
        let written = writer.written;
        self.take_in(written);
    }

    #[inline(always)]
    fn toggle_stone(&mut self, point: Point, side: Side) {
        self.lines.toggle(point, side);
        self.occupancy.toggle(point);
        self.now.zobrist_key ^= zobrist_key(point, side);
    }

    /// Plays on `point`, which must be empty.
    pub fn play(&mut self, point: Point) {
        debug_assert!(self.is_empty(point));
        self.processor.run(Move(self, point));
    }

    #[inline(always)]
    fn place(&mut self, point: Point) {
        self.earlier.push(self.now);
        self.toggle_stone(point, self.mover);
        let (patterns, lines) = (self.patterns, &self.lines);
        let around = |direction| lines.around(point, direction);
        let lines = [around(0), around(1), around(2), around(3)];
        let mut writer = self.writer();
        writer.replace(point, 0);
        writer.refresh_line::<0>(point, lines[0], patterns);
        writer.refresh_line::<1>(point, lines[1], patterns);
        writer.refresh_line::<2>(point, lines[2], patterns);
        writer.refresh_line::<3>(point, lines[3], patterns);
        let written = writer.written;
        self.take_in(written);
        (self.now.last_move, self.mover) = (point, !self.mover);
        self.empty_count -= 1;
    }

    #[inline(always)]
    fn writer(&mut self) -> Writer<'_> {
        let room = self.changes[self.now.changes..].first_chunk_mut();
        Writer {
            codes: self.patterns.codes,
            cells: &mut self.cells,
            changes: room.expect("the log holds a whole game"),
            written: Written::default(),
        }
    }

    /// Counts the threats that came and went. It is a loop apart, since a branch that waits for
    /// the tables is slow.
    #[inline(always)]
    fn take_in(&mut self, Written { count, mut strong }: Written) {
        while strong != 0 {
            let place = self.now.changes + strong.trailing_zeros() as usize;
            strong &= strong - 1;
            let change = self.changes[place % LOG_LIMIT];
            for side in Side::BOTH {
                let (old, new) = (change.old.code(side), change.new_code(side));
                self.now.tallies[side].replace(old, new);
                self.fours[side][self.now.fours[side] % LOG_LIMIT] = change.point();
                let is_new = new.is_at_least(Threat::Four) & !old.is_at_least(Threat::Four);
                self.now.fours[side] += usize::from(is_new);
            }
        }
        self.now.changes += count;
    }

    /// Gives the turn away.
    pub fn pass(&mut self) {
        self.earlier.push(self.now);
        (self.now.last_move, self.mover) = (Point::NONE, !self.mover);
    }

    /// Takes back the last move or pass.
    pub fn undo(&mut self) {
        self.mover = !self.mover;
        if self.now.last_move != Point::NONE {
            self.toggle_stone(self.now.last_move, self.mover);
            self.empty_count += 1;
        }
        let logged = self.now.changes;
        self.now = self.earlier.pop().expect("a move was played");
        for change in &self.changes[self.now.changes..logged] {
            self.cells[change.point().index()] = change.old;
        }
        self.accumulator.take_back(self.now.changes);
    }
}

/// The parts of a board that a cell's change touches. Held apart, they can stay in registers.
struct Writer<'b> {
    codes: Codes,
    cells: &'b mut [Cell; Point::LIMIT],
    changes: &'b mut [Change; Written::LIMIT],
    written: Written,
}

/// The changes of one move.
#[derive(Clone, Copy, Default)]
struct Written {
    count: usize,
    /// A bit for each change from or to a strong cell.
    strong: u64,
}

impl Written {
    const LIMIT: usize = u64::BITS as usize;
}

impl Writer<'_> {
    /// Updates the empty points in reach of the new stone on `point`.
    #[inline(always)]
    fn refresh_line<const DIRECTION: usize>(
        &mut self,
        point: Point,
        line: u64,
        patterns: &Patterns,
    ) {
        let mut gaps = Window((line >> (2 * Window::REACH)) as u32).gap_bits(patterns.reach);
        while gaps != 0 {
            let bit = gaps.trailing_zeros();
            gaps &= gaps - 1;
            let neighbour = point.shifted(DIRECTION, bit as i32 / 2 - Window::REACH);
            let others = self.cells[neighbour.index()].shapes() & !(0x000f_000f << (4 * DIRECTION));
            let classes = patterns.both_classes(Window((line >> bit) as u32));
            self.replace(neighbour, others | classes << (4 * DIRECTION));
        }
    }

    #[inline(always)]
    fn replace(&mut self, point: Point, shapes: u32) {
        let new = Cell::new(shapes, self.codes);
        let old = std::mem::replace(&mut self.cells[point.index()], new);
        let place = self.written.count % Written::LIMIT;
        self.changes[place] = Change::new(point, old, new);
        self.written.strong |= u64::from(old.is_strong() | new.is_strong()) << place;
        self.written.count += 1;
    }
}

/// A stone's part of a position's Zobrist key.
#[inline]
pub fn zobrist_key(point: Point, side: Side) -> u64 {
    static KEYS: [[u64; 2]; Point::LIMIT] = {
        let (mut keys, mut index) = ([[0; 2]; Point::LIMIT], 0);
        while index < 2 * Point::LIMIT {
            keys[index / 2][index % 2] = crate::mix::mix(index as u64 + 1);
            index += 1;
        }
        keys
    };
    KEYS[point.index()][side]
}
