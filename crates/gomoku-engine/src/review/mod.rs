//! A game judged move by move.

mod carry;
mod judge;
mod losing;
mod stage;
mod threats;
mod verdict;

use board_core::Square;
use gomoku_rules::{Game, OpeningHistory, Position, Stone};

use crate::orientation::Orientation;
use crate::{Engine, Limits, Line, Score, StageObjective};
use carry::carry_proofs_forward;
use judge::Judge;
use stage::StageJudge;
pub use verdict::MoveVerdict;

/// What a review with no limit may take for each move, and at most.
const DEFAULT_MOVE_NODES: u64 = 150_000;
const DEFAULT_NODES: u64 = 7_500_000;

/// What the engine makes of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The moves in the order of play. If the review was stopped, the earliest are missing.
    pub moves: Vec<ReviewedMove>,
    /// Who lost the game or, if it is unfinished, is losing it.
    pub loser: Option<Stone>,
}

/// A move, and how it compares with the best.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in [`Game::moves`], from 1.
    pub number: usize,
    /// Who played it.
    pub stone: Stone,
    /// Where.
    pub point: Square,
    /// Its score, for its player.
    pub score: Score,
    /// The best move with its score and line; the move played, if none is better.
    pub best: Line,
    /// How much the difference matters.
    pub verdict: MoveVerdict,
    /// The position that it was played in.
    pub position: Position,
    /// The moves that are expected after it. After an error that loses by force, they go on to the
    /// five.
    pub replies: Vec<Square>,
    /// The objective of the move, if it belongs to a stage of the opening rule. Then `score`, `best`
    /// and `verdict` are by that objective.
    pub stage: Option<StageObjective>,
    /// Whether [`solve`](crate::solve) proves the win that this error misses or, failing that,
    /// allows. Otherwise only the search found it, and it may need quiet moves.
    pub is_win_by_threats: bool,
    /// For a stage stone, the score after it for whoever holds Black.
    black_score: Score,
    /// The colour with which its player played the game. It differs from `stone` only before a swap.
    owner: Stone,
}

impl ReviewedMove {
    /// An ordinary move. `line` begins with it, and has its score.
    fn new(
        number: usize,
        position: Position,
        line: Line,
        best: Line,
        verdict: MoveVerdict,
    ) -> Self {
        Self {
            number,
            stone: position.to_move(),
            point: line.moves[0],
            score: line.score,
            best,
            verdict,
            replies: line.moves[1..].to_vec(),
            stage: None,
            is_win_by_threats: false,
            black_score: Score(0),
            owner: position.to_move(),
            position,
        }
    }

    /// Black's expected result after the move, from 0 to 1.
    pub fn black_chance(&self) -> f64 {
        match (self.stage, self.stone) {
            (Some(_), _) => self.black_score.chance(),
            (None, Stone::Black) => self.score.chance(),
            (None, Stone::White) => (-self.score).chance(),
        }
    }

    /// The share of a win that the move gave away, from 0 to 1.
    pub fn loss(&self) -> f64 {
        self.best.score.chance() - self.score.chance()
    }

    fn turned(self, orientation: &Orientation) -> Self {
        Self {
            point: orientation.point(self.point),
            best: orientation.line(&self.best),
            position: orientation.position(&self.position),
            replies: orientation.points(&self.replies),
            ..self
        }
    }
}

impl Review {
    /// The nodes that the review of so many `moves` may take, if it is given no limit.
    pub fn usual_nodes(moves: usize) -> u64 {
        DEFAULT_NODES.min(DEFAULT_MOVE_NODES.saturating_mul(moves as u64))
    }

    /// Whether every move was judged.
    pub fn is_complete(&self, game: &Game) -> bool {
        self.moves.len() == game.moves().len()
    }

    /// The loser's last error in a position that could be held, or failing that in one not proven
    /// lost. Its `best` is what would have held: a search of its own found no win against it.
    pub fn losing_move(&self) -> Option<&ReviewedMove> {
        losing::losing_move(self.moves.iter().rev(), self.loser?)
    }
}

impl Engine {
    /// Judges the moves of `game` from the last to the first, so that what is found late in the
    /// game is known early in it. `progress` gets each move as it is first judged; a proof
    /// that is found at an earlier move may still change its verdict.
    ///
    /// The time and nodes of `limits` are for the whole game, and the depth for each search. With
    /// no limit, a long game takes some ten seconds. The level and lines are ignored.
    /// On one thread and with no time limit, a turned or mirrored game gets the same verdicts.
    pub fn review(
        &mut self,
        game: &Game,
        limits: &Limits,
        progress: &mut dyn FnMut(&ReviewedMove),
    ) -> Review {
        self.review_with_opening(
            game,
            &OpeningHistory::free(game.start().clone()),
            limits,
            progress,
        )
    }

    /// Like [`Engine::review`], but the stones of the stages of `history` are judged by their
    /// [objective](StageObjective). Swaps, offer counts and the choice among offers get no verdict.
    pub fn review_with_opening(
        &mut self,
        game: &Game,
        history: &OpeningHistory,
        limits: &Limits,
        progress: &mut dyn FnMut(&ReviewedMove),
    ) -> Review {
        let mut limits = limits.clone();
        let stage_judge = StageJudge::new(game, history, &mut limits);
        let mut moves = self.review_moves_from(game, stage_judge.stone_count(), &limits, progress);
        for index in (0..stage_judge.stone_count()).rev() {
            let is_next = index + moves.len() + 1 == game.moves().len();
            let Some(judged) = is_next.then(|| stage_judge.judge_stone(self, index)).flatten()
            else {
                break;
            };
            progress(&judged);
            moves.insert(0, judged);
        }
        stage_judge.apply_alternative(self, &mut moves);
        let loser = losing::loser(game, moves.last());
        Review { moves, loser }
    }

    /// Judges the ordinary moves of `game`, which begin at `first_index`.
    fn review_moves_from(
        &mut self,
        game: &Game,
        first_index: usize,
        limits: &Limits,
        progress: &mut dyn FnMut(&ReviewedMove),
    ) -> Vec<ReviewedMove> {
        let orientation = Orientation::canonical(game.start(), game.moves(), limits);
        let (start, limits) = &orientation.apply(game.start(), limits);
        let mut judge = Judge::new(self, limits, start, game.moves().len() - first_index);
        let (mut moves, back) = (Vec::new(), orientation.inverse());
        for (index, &point) in game.moves().iter().enumerate().skip(first_index).rev() {
            let judged = position_before(game, index).and_then(|position| {
                let (position, point) = (orientation.position(&position), orientation.point(point));
                judge.judge(&position, point, index + 1, index + 1 - first_index)
            });
            let judged = judged.map(|judged| {
                let is_in_doubt = losing::is_in_doubt(game, &moves, &judged);
                if is_in_doubt { judge.closer_look(judged) } else { judged }
            });
            // A search that was cut short is no ground for a verdict.
            let Some(judged) = judged.filter(|_| !limits.stop.is_requested()) else { break };
            progress(&judged.clone().turned(&back));
            moves.push(judged);
        }
        moves.reverse();
        carry_proofs_forward(&mut moves, &mut judge);
        threats::confirm_wins(&mut moves, limits);
        moves.into_iter().map(|judged| judged.turned(&back)).collect()
    }
}

/// The stones say whose turn it was, since a player may have passed.
fn position_before(game: &Game, index: usize) -> Option<Position> {
    let owner = |point: Square| game.position().stone_at(point);
    let stones = game.moves()[..index].iter().filter_map(|&point| Some((point, owner(point)?)));
    game.start().clone().with_stones(stones, owner(game.moves()[index])?).ok()
}
