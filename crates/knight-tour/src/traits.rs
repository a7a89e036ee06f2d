//! What can be said of a tour beyond that it is one: its turns, crossings, symmetries and magic.

use std::iter::successors;

use board_core::{Grid, Offset, Square, Symmetry};

use crate::symmetry::Frame;
use crate::{Tour, TourSymmetry};

/// What a tour can have few of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// Squares whose two moves are not in one line. An open tour has none at its ends.
    Turns,
    /// Pairs of moves that meet inside both, drawn from centre to centre.
    Crossings,
}

impl Measure {
    /// Every measure.
    pub const ALL: &[Self] = &[Self::Turns, Self::Crossings];

    /// Its name in options and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Turns => "turns",
            Self::Crossings => "crossings",
        }
    }
}

/// How evenly a tour's step numbers add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Magic {
    /// Two rows, or two columns, have different sums.
    No,
    /// All rows have one sum, and all columns have one.
    Semi,
    /// So have both diagonals of a square board.
    Full,
}

impl Magic {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::No => "no",
            Self::Semi => "semi",
            Self::Full => "full",
        }
    }
}

/// The figures of one tour. One that is closed includes the move that closes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traits {
    /// See [`Measure::Turns`].
    pub turns: u64,
    /// See [`Measure::Crossings`].
    pub crossings: u64,
    /// Those that map its moves onto themselves.
    pub symmetries: Vec<TourSymmetry>,
    /// Of its steps as they are numbered.
    pub magic: Magic,
}

impl Traits {
    /// The most squares of a tour whose traits are worked out.
    pub const MAX_SQUARES: u64 = 1_000_000;
}

impl Tour {
    /// Its traits, unless it has more than [`Traits::MAX_SQUARES`].
    pub fn traits(&self) -> Option<Traits> {
        (self.square_count() <= Traits::MAX_SQUARES).then(|| Traits {
            turns: self.measure(Measure::Turns),
            crossings: self.measure(Measure::Crossings),
            symmetries: self.symmetries(),
            magic: self.magic(),
        })
    }

    /// Its turns or its crossings. Counting crossings takes some 30 bytes for each square.
    pub fn measure(&self, measure: Measure) -> u64 {
        if measure == Measure::Crossings {
            return crossings(self);
        }
        let jumps = || self.moves().map(|[from, to]| from.offset_to(to));
        let round = jumps().take(usize::from(self.is_closed() && self.square_count() > 2));
        jumps().zip(jumps().skip(1).chain(round)).filter(|(before, after)| before != after).count()
            as u64
    }

    /// Those that map its moves onto themselves. This takes four bytes for each cell.
    pub fn symmetries(&self) -> Vec<TourSymmetry> {
        let has = self.symmetry_test();
        TourSymmetry::ALL
            .iter()
            .copied()
            .filter(|kind| kind.of_board().iter().any(|&it| has(it)))
            .collect()
    }

    /// Whether a symmetry of the rectangle around its squares maps its moves onto themselves.
    pub fn has_symmetry(&self, symmetry: Symmetry) -> bool {
        self.symmetry_test()(symmetry)
    }

    /// The top left and the bottom right of the rectangle around its squares.
    pub fn corners(&self) -> [Square; 2] {
        let frame = Frame::around(self.squares());
        let first = Square::new(0, 0).shifted(frame.corner);
        [first, frame.image(Symmetry::HALF_TURN, first)]
    }

    fn symmetry_test(&self) -> impl Fn(Symmetry) -> bool {
        let (frame, steps) = (Frame::around(self.squares()), self.steps());
        move |symmetry| {
            let step = |square| steps[frame.image(symmetry, square)];
            let is_move = |[from, to]: [u32; 2]| {
                let apart = u64::from(from.abs_diff(to));
                from.min(to) > 0
                    && (apart == 1 || self.is_closed() && apart == self.square_count() - 1)
            };
            frame.fits(symmetry) && self.moves().all(|ends| is_move(ends.map(step)))
        }
    }

    fn steps(&self) -> Grid<u32> {
        let mut steps = Grid::new(self.size(), 0);
        self.squares().zip(1..).for_each(|(square, step)| steps[square] = step);
        steps
    }

    fn magic(&self) -> Magic {
        let size = self.size();
        let (mut rows, mut cols, mut diagonals) =
            (vec![0u64; size.rows() as usize], vec![0u64; size.cols() as usize], [0; 2]);
        for (Square { row, col }, step) in self.squares().zip(1..) {
            rows[row as usize] += step;
            cols[col as usize] += step;
            diagonals[0] += step * u64::from(row == col);
            diagonals[1] += step * u64::from(row + col + 1 == size.cols());
        }
        match [&rows, &cols].map(|sums| sums.iter().all(|&sum| sum == sums[0])) {
            [true, true] if size.rows() == size.cols() && diagonals == [rows[0]; 2] => Magic::Full,
            [true, true] => Magic::Semi,
            _ => Magic::No,
        }
    }
}

/// Twice the signed area between two steps.
pub(crate) fn cross(a: Offset, b: Offset) -> i64 {
    i64::from(a.down) * i64::from(b.right) - i64::from(a.right) * i64::from(b.down)
}

/// Moves of one slope never cross, so each pair of slopes is counted apart.
fn crossings(tour: &Tour) -> u64 {
    let moves = Vec::from_iter(tour.leaper().moves());
    let slopes = &moves[..moves.len() / 2];
    let mut starts = vec![Vec::new(); slopes.len()];
    for (from, to) in tour.moves().flat_map(|[a, b]| [(a, b), (b, a)]) {
        if let Some(slope) = slopes.iter().position(|&jump| jump == from.offset_to(to)) {
            starts[slope].push(Square::new(0, 0).offset_to(from));
        }
    }
    let pairs = (0..slopes.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs
        .map(|(one, other)| {
            crossings_between((slopes[one], &starts[one]), (slopes[other], &starts[other]))
        })
        .sum()
}

/// With the two slopes as axes, the moves are level and upright segments of one length. A sweep
/// keeps the level ones that it is inside in a Fenwick tree.
fn crossings_between(
    (level, levels): (Offset, &[Offset]),
    (upright, uprights): (Offset, &[Offset]),
) -> u64 {
    let (sign, length) = (cross(level, upright).signum(), cross(level, upright).abs());
    let sorted = |starts: &[Offset]| {
        let mut places = Vec::from_iter(
            starts.iter().map(|&at| (sign * cross(at, upright), sign * cross(level, at))),
        );
        places.sort_unstable();
        places
    };
    let (levels, uprights) = (sorted(levels), sorted(uprights));
    let mut heights = Vec::from_iter(levels.iter().map(|place| place.1));
    heights.sort_unstable();
    heights.dedup();
    let below = |height: i64| heights.partition_point(|&other| other < height);
    let mut tree = vec![0i64; heights.len() + 1];
    let add = |tree: &mut [i64], height, change| {
        let nodes =
            successors(Some(below(height) + 1), |&node| Some(node + node.isolate_lowest_one()));
        nodes.take_while(|&node| node <= heights.len()).for_each(|node| tree[node] += change);
    };
    let sum = |tree: &[i64], count| {
        successors(Some(count), |&node: &usize| (node > 0).then(|| node & (node - 1)))
            .map(|node| tree[node])
            .sum::<i64>()
    };
    let (mut entering, mut leaving, mut total) =
        (levels.iter().peekable(), levels.iter().peekable(), 0);
    for (x, y) in uprights {
        while let Some(&(_, height)) = entering.next_if(|place| place.0 < x) {
            add(&mut tree, height, 1);
        }
        while let Some(&(_, height)) = leaving.next_if(|place| place.0 + length <= x) {
            add(&mut tree, height, -1);
        }
        total += sum(&tree, below(y + length)) - sum(&tree, below(y + 1));
    }
    total as u64
}
