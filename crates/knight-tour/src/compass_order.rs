//! The order in which a search tries its moves.

use std::str::FromStr;

use board_core::Offset;
use board_core::text::{excerpt, fold};

use crate::Leaper;

/// The digits of [`Leaper::compass`], each once. It parses from text such as `30127456`, and the
/// default is `01234567`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CompassOrder([u8; 8]);

/// Text that is not a [`CompassOrder`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error(
    "'{text}' is not an order of the moves; write each of the compass digits 0 to 7 once, as in 30127456"
)]
pub struct CompassOrderError {
    /// The start of the text, safe to print.
    pub text: String,
}

impl CompassOrder {
    /// The moves of `leaper` in this order. A move that has two digits takes the earlier place.
    pub(crate) fn moves(self, leaper: Leaper) -> [Option<Offset>; 8] {
        let moves = self.0.map(|digit| leaper.compass()[usize::from(digit)]);
        std::array::from_fn(|place| Some(moves[place]).filter(|it| !moves[..place].contains(it)))
    }
}

impl Default for CompassOrder {
    fn default() -> Self {
        Self([0, 1, 2, 3, 4, 5, 6, 7])
    }
}

impl FromStr for CompassOrder {
    type Err = CompassOrderError;

    fn from_str(text: &str) -> Result<Self, CompassOrderError> {
        <[u8; 8]>::try_from(fold(text).replace([',', ' '], "").as_bytes())
            .ok()
            .filter(|digits| (b'0'..=b'7').all(|digit| digits.contains(&digit)))
            .map(|digits| Self(digits.map(|digit| digit - b'0')))
            .ok_or_else(|| CompassOrderError { text: excerpt(text) })
    }
}
