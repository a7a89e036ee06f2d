//! The things that a player can do, and their names in files.

use board_core::{Size, Square, SquareError};

use crate::{Choice, Ending, Game, Stone};

const WORDS: [(&str, Step); 7] = [
    ("take-black", Step::Choose(Choice::Take(Stone::Black))),
    ("take-white", Step::Choose(Choice::Take(Stone::White))),
    ("add-two", Step::Choose(Choice::AddTwo)),
    ("pass", Step::Pass),
    ("resign", Step::Resign),
    ("timeout", Step::Timeout),
    ("draw", Step::Draw),
];
const OFFER: &str = "offer-";

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// Places a stone.
    Play(Square),
    /// Answers an offered opening.
    Choose(Choice),
    /// Gives the turn away.
    Pass,
    /// Gives up the game.
    Resign,
    /// Names the number of fifth moves to be offered.
    Declare(u8),
    /// Offers a fifth move.
    Offer(Square),
    /// Runs out of time.
    Timeout,
    /// Ends the game as a draw, which both players have agreed to.
    Draw,
}

impl Step {
    /// The point, if this places a stone.
    pub fn point(self) -> Option<Square> {
        match self {
            Self::Play(point) => Some(point),
            _ => None,
        }
    }

    /// Whether this ends the game without changing the board: a resignation, a timeout or a draw.
    pub fn ends_game(self) -> bool {
        matches!(self, Self::Resign | Self::Timeout | Self::Draw)
    }

    /// Its name in files: `h8`, `take-black`, `offer-2`, `offer-h8` and so on.
    pub fn name(self, size: Size) -> String {
        match self {
            Self::Play(point) => size.square_name(point),
            Self::Declare(count) => format!("{OFFER}{count}"),
            Self::Offer(point) => format!("{OFFER}{}", size.square_name(point)),
            _ => WORDS.iter().filter(|word| word.1 == self).map(|word| word.0).collect(),
        }
    }

    /// The step with this [name](Self::name).
    pub fn named(name: &str, size: Size) -> Result<Self, SquareError> {
        match (WORDS.iter().find(|word| word.0 == name), name.strip_prefix(OFFER)) {
            (Some(&(_, step)), _) => Ok(step),
            (_, Some(rest)) => rest
                .parse()
                .map(Self::Declare)
                .or_else(|_| size.parse_square(rest).map(Self::Offer)),
            _ => size.parse_square(name).map(Self::Play),
        }
    }

    /// The steps that lead from the start of `game` to where it stands, under a free opening.
    pub fn all_of(game: &Game) -> Vec<Self> {
        let (mut steps, mut to_move) = (Vec::new(), game.start().to_move());
        let mut give_turn = |steps: &mut Vec<Self>, stone: Stone| {
            steps.extend((stone != to_move).then_some(Self::Pass));
            to_move = stone.opponent();
        };
        for &point in game.moves() {
            give_turn(&mut steps, game.position().stone_at(point).expect("a move leaves a stone"));
            steps.push(Self::Play(point));
        }
        let (stone, last_steps): (_, &[_]) = match game.ending() {
            Some(Ending::Resignation { winner }) => (winner.opponent(), &[Self::Resign]),
            Some(Ending::Time { winner }) => (winner.opponent(), &[Self::Timeout]),
            Some(Ending::Agreement) => (game.position().to_move(), &[Self::Draw]),
            Some(Ending::BothPassed) => (game.position().to_move(), &[Self::Pass; 2]),
            _ => (game.position().to_move(), &[]),
        };
        give_turn(&mut steps, stone);
        steps.extend(last_steps);
        steps
    }
}
