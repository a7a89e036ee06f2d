//! Any step of a tour, without walking there.
//!
//! A built tour is a few thousand stretches, each used many times. Knowing where each stretch ends
//! and which rectangle it stays in, a question skips all but a few.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use board_core::{Grid, Offset, Size, Square};

use crate::Tour;
use crate::rope::{FLAT_LENGTH, Rope, Text};

/// Where tiles have this side or more, a stored stretch is not walked through.
const COARSE_TILE: i64 = 8;

/// Rows down and columns to the right.
type Place = [i64; 2];

/// An index of one tour.
#[derive(Clone, Debug)]
pub struct Atlas {
    tour: Tour,
    jumps: [Place; 8],
    /// The whole tour is the last.
    stretches: Vec<Stretch>,
}

/// Its places are counted from its first square.
#[derive(Clone, Debug)]
struct Stretch {
    content: Content,
    length: u64,
    end: Place,
    /// Two opposite corners of a rectangle that it stays in.
    bounds: [Place; 2],
}

#[derive(Clone, Debug)]
enum Content {
    Digits(Arc<Vec<u8>>),
    Parts(Vec<Part>),
}

/// Some moves of a stretch, as they lie in a longer one.
#[derive(Clone, Debug)]
struct Part {
    stretch: usize,
    moves: Range<u64>,
    /// Where that stretch's first square would be.
    origin: Place,
    /// The moves before these.
    after: u64,
}

fn plus(a: Place, b: Place) -> Place {
    [a[0] + b[0], a[1] + b[1]]
}

fn place_of(square: Square) -> Place {
    [square.row.into(), square.col.into()]
}

fn widened([low, high]: [Place; 2], place: Place) -> [Place; 2] {
    [[low[0].min(place[0]), low[1].min(place[1])], [high[0].max(place[0]), high[1].max(place[1])]]
}

fn address(text: &Text) -> *const () {
    match text {
        Text::Flat(digits) => Arc::as_ptr(digits).cast(),
        Text::Joined(parts) => Arc::as_ptr(parts).cast(),
    }
}

impl Atlas {
    /// The index of `tour`. It takes time in step with the tour's memory, and not with its length.
    pub fn new(tour: &Tour) -> Self {
        let jumps =
            tour.leaper().compass().map(|Offset { down, right }| [down.into(), right.into()]);
        let mut atlas = Self { tour: tour.clone(), jumps, stretches: Vec::new() };
        let whole = Text::Joined([tour.digits.clone()].into());
        let (mut known, mut waiting) = (HashMap::new(), vec![(&whole, false)]);
        while let Some((text, has_parts)) = waiting.pop() {
            let stretch = match text {
                _ if known.contains_key(&address(text)) => continue,
                Text::Flat(digits) => atlas.of_digits(digits),
                Text::Joined(parts) if has_parts => atlas.of_parts(parts, &known),
                Text::Joined(parts) => {
                    waiting.push((text, true));
                    waiting.extend(parts.iter().map(|part| (&part.text, false)));
                    continue;
                }
            };
            known.insert(address(text), atlas.stretches.len());
            atlas.stretches.push(stretch);
        }
        atlas
    }

    fn walk(&self, from: Place, digits: &[u8]) -> impl Iterator<Item = Place> {
        digits.iter().scan(from, |place, digit| {
            *place = plus(*place, self.jumps[usize::from(digit & 7)]);
            Some(*place)
        })
    }

    fn of_digits(&self, digits: &Arc<Vec<u8>>) -> Stretch {
        let (end, bounds) = self
            .walk([0, 0], digits)
            .fold(([0, 0], [[0, 0]; 2]), |(_, bounds), place| (place, widened(bounds, place)));
        Stretch {
            content: Content::Digits(digits.clone()),
            length: digits.len() as u64,
            end,
            bounds,
        }
    }

    fn of_parts(&self, ropes: &[Rope], known: &HashMap<*const (), usize>) -> Stretch {
        let (mut parts, mut length, mut end, mut bounds) = (Vec::new(), 0, [0, 0], [[0, 0]; 2]);
        for rope in ropes {
            let stretch = known[&address(&rope.text)];
            let origin = plus(end, self.place_after(stretch, rope.range.start).map(|it| -it));
            parts.push(Part { stretch, moves: rope.range.clone(), origin, after: length });
            bounds = self.stretches[stretch]
                .bounds
                .into_iter()
                .fold(bounds, |bounds, corner| widened(bounds, plus(origin, corner)));
            (length, end) =
                (length + rope.len(), plus(origin, self.place_after(stretch, rope.range.end)));
        }
        Stretch { content: Content::Parts(parts), length, end, bounds }
    }

    fn place_after(&self, mut stretch: usize, mut moves: u64) -> Place {
        let mut origin = [0, 0];
        loop {
            match &self.stretches[stretch] {
                Stretch { length, end, .. } if moves == *length => return plus(origin, *end),
                Stretch { content: Content::Digits(digits), .. } => {
                    return self.walk(origin, &digits[..moves as usize]).last().unwrap_or(origin);
                }
                Stretch { content: Content::Parts(parts), .. } => {
                    let part = &parts[parts.partition_point(|part| part.after <= moves) - 1];
                    (stretch, moves, origin) = (
                        part.stretch,
                        part.moves.start + moves - part.after,
                        plus(origin, part.origin),
                    );
                }
            }
        }
    }

    /// The tour.
    pub fn tour(&self) -> &Tour {
        &self.tour
    }

    /// The square of `step`, from 1, if the tour has that step.
    pub fn square_of(&self, step: u64) -> Option<Square> {
        let moves = step.checked_sub(1).filter(|&moves| moves < self.tour.square_count())?;
        let [row, col] =
            plus(place_of(self.tour.start()), self.place_after(self.stretches.len() - 1, moves));
        Some(Square::new(row as u32, col as u32))
    }

    /// The step of `square`, from 1, if the tour visits it.
    pub fn step_of(&self, square: Square) -> Option<u64> {
        self.survey(square, Size::new(1, 1)?, 1)[Square::new(0, 0)]
    }

    /// The steps in `tiles` of `side` by `side` squares, of which the first begins at `corner`. A tile
    /// of one square has that square's step, and a larger one a step in it or near it.
    pub fn survey(&self, corner: Square, tiles: Size, side: u32) -> Grid<Option<u64>> {
        let side = i64::from(side.max(1));
        let last = [tiles.rows(), tiles.cols()].map(|count| i64::from(count) - 1);
        // Each tile's step, and the length of what it was taken from. The longest says the most.
        let mut found = Grid::new(tiles, (0, None));
        let mut paint = |[low, high]: [Place; 2], length: u64, step: u64| {
            for row in low[0].max(0)..=high[0].min(last[0]) {
                for col in low[1].max(0)..=high[1].min(last[1]) {
                    let tile = &mut found[Square::new(row as u32, col as u32)];
                    *tile = (*tile).max((length, Some(step)));
                }
            }
        };
        let tile_of = |place: Place| place.map(|it| it.div_euclid(side));
        let origin = plus(place_of(self.tour.start()), place_of(corner).map(|it| -it));
        paint([tile_of(origin); 2], 1, 1);
        let mut waiting = vec![Part {
            stretch: self.stretches.len() - 1,
            moves: 0..self.tour.square_count() - 1,
            origin,
            after: 0,
        }];
        while let Some(Part { stretch, moves, origin, after }) = waiting.pop() {
            let Stretch { content, bounds, .. } = &self.stretches[stretch];
            let covered @ [low, high] = bounds.map(|corner| tile_of(plus(origin, corner)));
            let is_small = (0..2).all(|axis| bounds[1][axis] - bounds[0][axis] < side);
            match content {
                _ if (0..2).any(|axis| high[axis] < 0 || low[axis] > last[axis]) => {}
                Content::Digits(digits)
                    if side < COARSE_TILE || digits.len() as u64 > FLAT_LENGTH =>
                {
                    let places =
                        self.walk(origin, &digits[..moves.end as usize]).skip(moves.start as usize);
                    places
                        .zip(after + 2..)
                        .for_each(|(place, step)| paint([tile_of(place); 2], 1, step));
                }
                Content::Parts(parts) if !is_small => {
                    waiting.extend(parts.iter().filter_map(|part| {
                        let (from, to) = (
                            moves.start.max(part.after),
                            moves.end.min(part.after + part.moves.end - part.moves.start),
                        );
                        (from < to).then(|| Part {
                            stretch: part.stretch,
                            moves: part.moves.start + from - part.after
                                ..part.moves.start + to - part.after,
                            origin: plus(origin, part.origin),
                            after: after + from - moves.start,
                        })
                    }))
                }
                _ => paint(
                    covered,
                    moves.end - moves.start,
                    after + 1 + (moves.end - moves.start) / 2,
                ),
            }
        }
        Grid::from_fn(tiles, |tile| found[tile].1)
    }
}
