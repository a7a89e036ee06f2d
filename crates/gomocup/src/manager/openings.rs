//! The positions that games start from: read from a list, or made as they are needed.

use std::collections::{BTreeMap, HashSet};

use board_core::text::{excerpt, fold, normalize};
use board_core::{Size, Square, Symmetry};
use gomoku_engine::{Engine, Stop};
use gomoku_records::{Collection, Outline, ReadError, ReplayError, read_moves};
use gomoku_rules::{Game, PlayError, Position, Stone};

use crate::wire::point;

/// A small board has few balanced openings, so after this many tries one may repeat.
const TRIES: u64 = 8;

/// What is wrong with one opening.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpeningError {
    /// A move string cannot be read.
    #[error(transparent)]
    Moves(ReadError),
    /// A move string is no game.
    #[error(transparent)]
    Replay(ReplayError),
    /// This line is neither kind of opening.
    #[error("'{0}' is not an opening; write moves, as in h8 i9, or offsets, as in 0,0, 1,-1")]
    Malformed(String),
    /// This offset leaves the board.
    #[error("the offset {0},{1} from the centre is off the board")]
    OffBoard(i32, i32),
    /// The referee refuses a move.
    #[error(transparent)]
    Illegal(PlayError),
    /// Nothing is left to play.
    #[error("the game is over before the engines move; --plies takes only its first moves")]
    Finished,
    /// The record is of a board of this size, and the match is not.
    #[error("it is on {0}, and the match is not; give --size {0}")]
    OtherSize(Size),
    /// The protocol tells an engine its colour only by the numbers of stones.
    #[error("its stones cannot have been played in turn from Black, which the protocol needs")]
    OutOfTurn,
}

/// The opening of each pair of games.
pub struct Openings {
    games: Vec<Game>,
    generator: Option<Generator>,
}

struct Generator {
    empty: Position,
    engine: Engine,
    seeds: fastrand::Rng,
    /// How many seeds had been drawn with each opening.
    drawn: Vec<u64>,
    seen: HashSet<Vec<(usize, usize)>>,
}

impl Openings {
    /// Balanced openings without end. The same seed gives the same ones, in the same order.
    pub fn balanced(empty: &Position, seed: u64) -> Self {
        let (empty, seeds) = (empty.clone(), fastrand::Rng::with_seed(seed));
        let generator = Generator {
            empty,
            engine: Engine::new(),
            seeds,
            drawn: Vec::new(),
            seen: HashSet::new(),
        };
        Self { games: Vec::new(), generator: Some(generator) }
    }

    /// One opening a line, as moves or as offsets from the centre, to be used in turn. `#` starts a
    /// comment. Gives none if there is no opening, and with an error the number of its line.
    pub fn parse(text: &str, empty: &Position) -> Result<Option<Self>, (usize, OpeningError)> {
        Self::parse_cut(text, empty, None)
    }

    /// The same, with only the first `plies` moves of each line.
    pub fn parse_cut(
        text: &str,
        empty: &Position,
        plies: Option<usize>,
    ) -> Result<Option<Self>, (usize, OpeningError)> {
        let mut games = Vec::new();
        for (line, number) in normalize(text).lines().map(fold).zip(1..) {
            let line = line.split('#').next().unwrap_or_default().trim();
            if !line.is_empty() {
                let cut = |moves: Vec<_>| {
                    replay(&moves[..moves.len().min(plies.unwrap_or(usize::MAX))], empty)
                };
                games.push(
                    parse_opening(line, empty).and_then(cut).map_err(|error| (number, error))?,
                );
            }
        }
        Ok((!games.is_empty()).then_some(Self { games, generator: None }))
    }

    /// The main line of each game of `records`, or its first `plies` moves. An error comes with the
    /// number of its game.
    pub fn of_records(
        records: &Collection,
        empty: &Position,
        plies: Option<usize>,
    ) -> Result<Option<Self>, (usize, OpeningError)> {
        let opening = |index| {
            let mut moves =
                moves_in_turn(records.game(index).map_err(OpeningError::Moves)?, empty)?;
            moves.truncate(plies.unwrap_or(usize::MAX));
            replay(&moves, empty)
        };
        let games = (0..records.game_count())
            .map(|index| opening(index).map_err(|error| (index + 1, error)));
        let games = games.collect::<Result<Vec<_>, _>>()?;
        Ok((!games.is_empty()).then_some(Self { games, generator: None }))
    }

    /// How many pairs can be played before the list starts over; none if there is no list.
    pub fn supply(&self) -> Option<usize> {
        self.generator.is_none().then_some(self.games.len())
    }

    /// The opening, and how many seeds had been drawn with it. Nothing, if `stop` came first.
    pub(super) fn of_pair(&mut self, pair: usize, stop: &Stop) -> Option<(Game, u64)> {
        while let Some(generator) = self.generator.as_mut().filter(|_| self.games.len() <= pair) {
            self.games.push(generator.next(stop)?);
        }
        let drawn = self.generator.as_ref().map_or(0, |generator| generator.drawn[pair]);
        Some((self.games[pair % self.games.len()].clone(), drawn))
    }

    /// Takes over what [`Openings::of_pair`] gave for these pairs before, which saves making it again.
    pub(super) fn recall<'a>(&mut self, pairs: impl Iterator<Item = (usize, &'a [Square], u64)>) {
        let known = BTreeMap::from_iter(pairs.map(|(pair, moves, drawn)| (pair, (moves, drawn))));
        while let Some(generator) = &mut self.generator
            && let Some(&(moves, drawn)) = known.get(&self.games.len())
            && let count @ 1..=TRIES = drawn.saturating_sub(generator.drawn_so_far())
            && let Ok(game) = replay(moves, &generator.empty)
        {
            (0..count).for_each(|_| _ = generator.seeds.u64(..));
            generator.drawn.push(drawn);
            generator.seen.insert(generator.shape(moves));
            self.games.push(game);
        }
    }
}

impl Generator {
    fn drawn_so_far(&self) -> u64 {
        self.drawn.last().copied().unwrap_or(0)
    }

    fn next(&mut self, stop: &Stop) -> Option<Game> {
        let (mut moves, mut drawn) = (Vec::new(), self.drawn_so_far());
        for _ in 0..TRIES {
            drawn += 1;
            moves =
                self.engine.balanced_opening_until(&self.empty, self.seeds.u64(..), stop.clone());
            if stop.is_requested() {
                return None;
            }
            if self.seen.insert(self.shape(&moves)) {
                break;
            }
        }
        self.drawn.push(drawn);
        Some(replay(&moves, &self.empty).expect("the engine's openings are legal and undecided"))
    }

    /// The same for openings that differ only by a turn, a mirror or the order of their moves.
    fn shape(&self, moves: &[Square]) -> Vec<(usize, usize)> {
        let size = self.empty.size();
        let images =
            Symmetry::all().filter(|symmetry| symmetry.size(size) == size).map(|symmetry| {
                let places = moves.iter().map(|&point| size.index(symmetry.square(size, point)));
                let mut stones: Vec<_> = places.zip([0, 1].into_iter().cycle()).collect();
                stones.sort_unstable();
                stones
            });
        images.min().unwrap_or_default()
    }
}

fn parse_opening(line: &str, empty: &Position) -> Result<Vec<Square>, OpeningError> {
    let malformed = || OpeningError::Malformed(excerpt(line));
    // The protocol cannot tell an engine of a pass.
    if line.starts_with(char::is_alphabetic) && !line.contains("pass") {
        let record = read_moves(line, empty.size(), empty.rule()).map_err(OpeningError::Moves)?;
        return Ok(record.game(None).map_err(OpeningError::Replay)?.moves().to_vec());
    }
    let words = line.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let numbers = words.filter(|word| !word.is_empty()).map(|word| word.parse::<i32>().ok());
    let numbers = numbers.collect::<Option<Vec<_>>>().ok_or_else(malformed)?;
    let (offsets @ [_, ..], []) = numbers.as_chunks() else { return Err(malformed()) };
    let centre = empty.size().centre();
    let moves = offsets.iter().map(|&[x, y]| {
        point([i64::from(centre.col) + i64::from(x), i64::from(centre.row) + i64::from(y)])
            .filter(|&point| empty.size().contains(point))
            .ok_or(OpeningError::OffBoard(x, y))
    });
    moves.collect()
}

/// Its stones, with any that were set up put into an order in which they could have been played.
fn moves_in_turn(
    Outline { start, moves, .. }: Outline,
    empty: &Position,
) -> Result<Vec<Square>, OpeningError> {
    if start.size() != empty.size() {
        return Err(OpeningError::OtherSize(start.size()));
    }
    let colours = [Stone::Black, Stone::White];
    let mut stones = Vec::from_iter(colours.into_iter().flat_map(|stone| {
        start.stones(stone).enumerate().map(move |(turn, point)| (turn, point, stone))
    }));
    stones.sort_by_key(|&(turn, ..)| turn);
    let next = moves.last().map_or(start.to_move(), |&(_, stone)| stone.opponent());
    let stones =
        Vec::from_iter(stones.into_iter().map(|(_, point, stone)| (point, stone)).chain(moves));
    let is_in_turn = stones
        .iter()
        .map(|it| it.1)
        .chain([next])
        .zip(colours.into_iter().cycle())
        .all(|(stone, due)| stone == due);
    if is_in_turn {
        Ok(stones.into_iter().map(|it| it.0).collect())
    } else {
        Err(OpeningError::OutOfTurn)
    }
}

fn replay(moves: &[Square], empty: &Position) -> Result<Game, OpeningError> {
    let mut game = Game::new(empty.clone());
    moves.iter().try_for_each(|&point| game.play(point)).map_err(OpeningError::Illegal)?;
    if game.ending().is_some() { Err(OpeningError::Finished) } else { Ok(game) }
}

#[test]
fn a_stop_ends_the_making_of_openings() {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

    let empty = Position::new(Position::DEFAULT_SIZE, Default::default()).unwrap();
    let polls = Arc::new(AtomicU32::new(0));
    let stop = Stop::polling({
        let polls = polls.clone();
        move || polls.fetch_add(1, Relaxed) >= 3
    });
    assert_eq!(Openings::balanced(&empty, 1).of_pair(1_000_000, &stop), None);
    assert_eq!(polls.load(Relaxed), 4);
}
