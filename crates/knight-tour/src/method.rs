//! The ways to look for a tour.

use std::fmt;

/// A way to look for a tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Decides a knight's rectangle at once, and any other puzzle by a complete search.
    #[default]
    Auto,
    /// The textbook depth-first search, with moves in compass order.
    Backtracking,
    /// The same, with moves sorted by their target's exits on the empty board.
    FewestExits,
    /// Warnsdorff's rule, with ties going to the square farthest from the centre.
    Warnsdorff,
    /// Warnsdorff's rule with repair by rotation, tried many ways in parallel.
    MultiStart,
    /// Backtracking that tries the square with the fewest unvisited exits first.
    Greedy,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[
        Self::Auto,
        Self::Backtracking,
        Self::FewestExits,
        Self::Warnsdorff,
        Self::MultiStart,
        Self::Greedy,
    ];

    /// The name, as on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Backtracking => "backtracking",
            Self::FewestExits => "fewest-exits",
            Self::Warnsdorff => "warnsdorff",
            Self::MultiStart => "multi-start",
            Self::Greedy => "greedy",
        }
    }

    /// Whether this is one of the searches that use no theory and try every path.
    pub const fn is_textbook(self) -> bool {
        matches!(self, Self::Backtracking | Self::FewestExits | Self::Greedy)
    }

    /// Whether the method reports its calls, and so heeds [`Solver::order`](crate::Solver::order)
    /// and [`Solver::max_calls`](crate::Solver::max_calls).
    pub const fn counts_calls(self) -> bool {
        self.is_textbook() || matches!(self, Self::Warnsdorff)
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
