//! One game between two engines.

use std::time::Duration;

use board_core::Square;
use gomoku_rules::{Choice, Game, Rule, Step, Stone};

use super::forfeit::Forfeit;
use super::player::{Player, Reply, Trouble};
use super::search_info::SearchInfo;
use super::terms::{MatchError, Terms};

/// Gomocup calls a game of Renju drawn once only so many points are left.
const RENJU_POINTS_LEFT: usize = 25;
/// The moves, of both engines together, for which the winning score must hold.
const AGREEING_MOVES: usize = 6;

/// One of the two engines of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The first, from whose view the score is given.
    A,
    /// The second.
    B,
}

impl Side {
    /// Both sides, in the order of every pair of values in a match.
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    fn other(self) -> Self {
        if self == Self::A { Self::B } else { Self::A }
    }
}

/// A finished game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// From 0. Games `2n` and `2n + 1` share an opening, and A is Black in the first.
    /// Under Swap2, A opens the first.
    pub index: usize,
    /// With its opening. A forfeit or an adjudicated win ends it as a resignation, and a draw by
    /// length leaves it open.
    pub game: Game,
    /// The time of each move after the opening.
    pub times: Vec<Duration>,
    /// What its engine said of each of those.
    pub searches: Vec<SearchInfo>,
    /// The steps of Swap2, if the engines made the opening.
    pub swap2: Vec<Step>,
    /// What the engines call themselves, or else their files' names.
    pub names: [String; 2],
    /// The first `ERROR` that each engine has played on after, cut short and safe to print.
    pub complaints: [Option<String>; 2],
    /// The loser's fault, if one decided the game.
    pub forfeit: Option<Forfeit>,
    pub(super) black: Side,
    /// How far the making of openings had come with this one.
    pub(super) seeds_drawn: u64,
}

impl Played {
    pub(super) fn new(index: usize, opening: Game, seeds_drawn: u64) -> Self {
        Self {
            index,
            game: opening,
            times: Vec::new(),
            searches: Vec::new(),
            swap2: Vec::new(),
            names: Default::default(),
            complaints: Default::default(),
            forfeit: None,
            black: Side::BOTH[index % 2],
            seeds_drawn,
        }
    }

    /// Who had this colour.
    pub fn side(&self, stone: Stone) -> Side {
        if stone == Stone::Black { self.black } else { self.black.other() }
    }

    /// Who lost, unless the game is drawn.
    pub fn loser(&self) -> Option<Side> {
        Some(self.side(self.game.ending()?.winner()?.opponent()))
    }

    /// How many moves the opening had.
    pub fn opening_length(&self) -> usize {
        self.game.moves().len() - self.times.len()
    }

    /// The moves of the opening.
    pub fn opening(&self) -> &[Square] {
        &self.game.moves()[..self.opening_length()]
    }

    /// Whether the engines' scores decided the game.
    pub(super) fn is_adjudicated(&self) -> bool {
        self.forfeit.is_none() && self.game.ending() != self.game.ending_on_board()
    }

    fn play_out(
        &mut self,
        terms: &Terms,
        players: &mut [Player; 2],
    ) -> Result<(), (Stone, Trouble)> {
        for stone in [Stone::Black, Stone::White] {
            players[self.side(stone) as usize]
                .start_game(self.index)
                .map_err(|trouble| (stone, trouble))?;
        }
        if terms.is_swap2 {
            self.play_swap2(players)?;
        }
        let area = terms.board.size().area() as usize;
        let renju_moves =
            (terms.board.rule() == Rule::Renju).then(|| area.saturating_sub(RENJU_POINTS_LEFT));
        let longest = renju_moves.into_iter().chain(terms.longest_game).min().unwrap_or(area);
        while self.game.ending().is_none() && self.game.moves().len() < longest {
            let stone = self.game.position().to_move();
            let reply = players[self.side(stone) as usize].choose(&self.game);
            self.add_move(reply.map_err(|trouble| (stone, trouble))?);
            if let Some(loser) = terms.winning_score.and_then(|score| self.agreed_loser(score)) {
                // A game that this move has ended keeps its ending.
                self.game.resign(loser).ok();
            }
        }
        Ok(())
    }

    /// Whoever places stones holds Black, and the other may then swap.
    fn play_swap2(&mut self, players: &mut [Player; 2]) -> Result<(), (Stone, Trouble)> {
        let turns: [(_, &[_]); 3] =
            [(Stone::Black, &[3]), (Stone::White, &[0, 1, 2]), (Stone::White, &[0, 1])];
        for (stone, counts) in turns {
            let reply = players[self.side(stone) as usize].open(&self.game, counts);
            let reply = reply.map_err(|trouble| (stone, trouble))?;
            let choice = match reply.points.len() {
                0 => Some(Choice::Take(Stone::Black)),
                1 => Some(Choice::Take(Stone::White)),
                2 => Some(Choice::AddTwo),
                _ => None,
            };
            self.swap2.extend(choice.map(Step::Choose));
            if matches!(reply.points.len(), 0 | 2) {
                self.black = self.black.other();
            }
            if let Some(Choice::Take(stone)) = choice {
                if stone == Stone::White {
                    self.add_move(reply);
                }
                break;
            }
            for point in reply.points {
                self.game.play(point).expect("five stones make neither a five nor a foul");
                self.swap2.push(Step::Play(point));
            }
        }
        Ok(())
    }

    fn add_move(&mut self, Reply { points, time, search }: Reply) {
        self.game.play_or_forfeit(points[0]).expect("an unfinished game takes any empty point");
        self.times.push(time);
        self.searches.push(search);
    }

    fn agreed_loser(&self, winning_score: u32) -> Option<Stone> {
        let last_mover = self.game.position().to_move().opponent();
        let latest = self.searches.last_chunk::<AGREEING_MOVES>()?.iter().rev();
        let holds = |sign: i64| {
            let mut signed = latest.clone().zip([sign, -sign].into_iter().cycle());
            signed.all(|(search, sign)| {
                search.score.is_some_and(|score| sign * i64::from(score) >= winning_score.into())
            })
        };
        (holds(1).then_some(last_mover.opponent())).or(holds(-1).then_some(last_mover))
    }
}

/// Plays on from the unfinished opening of `played`. Gives none if the match is stopped first.
pub fn play(
    mut played: Played,
    terms: &Terms,
    players: &mut [Player; 2],
) -> Result<Option<Played>, MatchError> {
    match played.play_out(terms, players) {
        Ok(()) => {}
        Err((_, Trouble::Stopped)) => return Ok(None),
        Err((_, Trouble::Fatal(error))) => return Err(error),
        Err((loser, Trouble::Forfeit(forfeit))) => {
            played.game.resign(loser).expect("only an unfinished game asks anything of a player");
            played.forfeit = Some(forfeit);
        }
    }
    played.names = players.each_ref().map(|player| player.name.clone());
    played.complaints = players.each_ref().map(|player| player.complaint.clone());
    Ok(Some(played))
}
