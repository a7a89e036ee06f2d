//! Numbers whose rows are not shown: a list of indices, or a board with its rows run together.

use knight_tour::Leaper;

/// So many moves suggest the widths to try. A few mistakes cannot spoil them all.
const SAMPLED_MOVES: usize = 8;
/// Fewer legal moves than this can be chance.
const MIN_LEGAL: usize = 5;
/// A list that ends early may be shorter than its board is wide, up to this width.
const ALWAYS_POSSIBLE_WIDTH: i64 = 64;

/// A way to lay indices on a board, and how well they fit it.
#[derive(Clone, Copy)]
pub struct Fit {
    pub origin: i64,
    pub cols: i64,
    legal: usize,
    moves: usize,
}

impl Fit {
    /// `indices` from `origin`, on a board of so many columns.
    pub fn of(indices: &[i64], origin: i64, cols: i64, leaper: Leaper) -> Self {
        let square = |index: i64| {
            let index = index.saturating_sub(origin);
            [index.div_euclid(cols), index.rem_euclid(cols)]
        };
        let moves = indices.windows(2).filter(|pair| pair[0] != pair[1]);
        let legal =
            moves.clone().filter(|pair| is_move(square(pair[0]), square(pair[1]), leaper)).count();
        Self { origin, cols, legal, moves: moves.count() }
    }

    /// The width and origin by which most of `indices` are moves, if there are any. Of equals, the
    /// earlier origin wins.
    pub fn best(indices: &[i64], origins: &[i64], leaper: Leaper) -> Option<Self> {
        let differences =
            indices.windows(2).take(SAMPLED_MOVES).map(|pair| pair[1].saturating_sub(pair[0]));
        let mut widths: Vec<_> = differences
            .flat_map(|difference| {
                leaper.moves().filter_map(move |jump| {
                    difference.saturating_sub(jump.right.into()).checked_div(jump.down.into())
                })
            })
            .filter(|cols| (1..=ALWAYS_POSSIBLE_WIDTH.max(indices.len() as i64)).contains(cols))
            .collect();
        widths.sort_unstable();
        widths.dedup();
        let fits = origins.iter().flat_map(|&origin| {
            widths.iter().map(move |&cols| Self::of(indices, origin, cols, leaper))
        });
        fits.rev()
            .max_by_key(|fit| fit.legal)
            .filter(|fit| fit.legal >= MIN_LEGAL && fit.is_mostly_legal())
    }

    pub fn is_mostly_legal(self) -> bool {
        self.legal * 3 > self.moves * 2
    }

    pub fn legal(self) -> usize {
        self.legal
    }
}

/// Whether one move joins these coordinates, whatever they count from.
pub fn is_move(from: [i64; 2], to: [i64; 2], leaper: Leaper) -> bool {
    let [jump, ..] = leaper.compass();
    let sides = [jump.down, jump.right].map(|side| u64::from(side.unsigned_abs()));
    let [down, right] = [0, 1].map(|axis| from[axis].abs_diff(to[axis]));
    sides == [down, right] || sides == [right, down]
}
