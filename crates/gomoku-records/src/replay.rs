//! From a record's main line to a game, and back.

use board_core::{Grid, Square};
use gomoku_rules::{Ending, Game, Opening, PlayError, Position, Rule, StagedGame, Step, Stone};

use crate::record::{Node, Turn};
use crate::{GameResult, NodeId, Record, ReplayError};

impl Record {
    /// The record of `game`.
    pub fn from_game(game: &Game) -> Self {
        let mut record = Self::new(empty_board(game.start()));
        set_up(record.node_mut(Self::TOP), game.start());
        record.set_main_line(game);
        record
    }

    /// A record of only `game`, a start of the main line, with this record's names and rule, and
    /// with its result if `game` is the whole line.
    #[must_use]
    pub fn truncated_to(&self, game: &Game) -> Self {
        let mut record = Self::from_game(game);
        let [black, white] = self.players();
        record.set_players(black, white);
        record.is_rule_assumed = self.is_rule_assumed;
        self.result_of(game).into_iter().for_each(|result| record.claim_result(result));
        record
    }

    /// Plays the main line, or only its first `ply` moves. A foul is placed and loses. The game
    /// starts at the line's last setup stones, with any moves before them already on the board.
    /// Where people [played on](Record::played_on), it ends at the foul or five that they ignored.
    pub fn game(&self, ply: Option<usize>) -> Result<Game, ReplayError> {
        let mut game = Game::new(self.start()?);
        let (mut pass_is_due, mut both_passed) = (false, false);
        let mut nodes = self.line(self.root()).map(|id| self.node(id));
        let length = self.main_line().len();
        let stops_early = ply.filter(|&ply| ply < length);
        let is_unclaimed = |game: &Game| {
            self.may_play_on && matches!(game.ending(), Some(Ending::Five { .. } | Ending::Foul(_)))
        };
        while stops_early != Some(game.moves().len())
            && (game.moves().is_empty() || !is_unclaimed(&game))
            && let Some(node) = nodes.next()
        {
            let mover = game.position().to_move();
            if let Some(Turn { stone, point }) = node.turn {
                both_passed = pass_is_due && point.is_none() && stone != mover;
            }
            match node.turn {
                Some(Turn { stone, point: Some(point) }) => {
                    play(&mut game, std::mem::take(&mut pass_is_due), stone, point)?;
                }
                Some(Turn { stone, point: None }) => pass_is_due = stone == mover,
                None => {}
            }
            if let Some(stone) = node.to_move.filter(|_| !game.moves().is_empty()) {
                pass_is_due = stone != game.position().to_move();
            }
        }
        if pass_is_due {
            // A pass after the end changes nothing.
            game.pass().ok();
        } else if both_passed && game.start().rule() == Rule::Renju {
            game = after_two_passes(&game).unwrap_or(game);
        }
        match ply {
            Some(ply) if ply > length => Err(ReplayError::PastTheEnd { ply, length }),
            _ => Ok(game),
        }
    }

    /// Makes `game` the main line, with its rule and result. All other moves stay as variations,
    /// unless the board has another size.
    pub fn set_main_line(&mut self, game: &Game) {
        if self.size() != game.start().size() {
            (self.nodes, self.game_node) = (vec![Node::default()], None);
        }
        if self.rule() != game.start().rule() {
            (self.rule_name, self.is_rule_assumed) = (None, false);
        }
        self.board = empty_board(game.start());
        if self.game(None).as_ref() == Ok(game) && self.result.is_some() {
            return;
        }
        let mut last = self.root();
        if self.start().as_ref() != Ok(game.start()) {
            last = self.branch_to(game.start());
        }
        let mut mover = game.start().to_move();
        let moves =
            game.moves().iter().map(|&point| (game.position().stone_at(point), Some(point)));
        for (stone, point) in moves.chain([(Some(game.position().to_move()), None)]) {
            let stone = stone.unwrap_or(mover);
            if stone != mover {
                last = self.find_or_add(last, Turn { stone: mover, point: None });
            }
            if point.is_some() {
                last = self.find_or_add(last, Turn { stone, point });
            }
            mover = stone.opponent();
        }
        if game.ending() == Some(&Ending::BothPassed) {
            for stone in [mover.opponent(), mover] {
                last = self.find_or_add(last, Turn { stone, point: None });
            }
        }
        let goes_on = |node: &Node| node.turn.is_some() || node.changes_board();
        if self.line(last).skip(1).any(|id| goes_on(self.node(id))) {
            // An empty first branch ends the main line before the moves that were taken back.
            last = self.add(last, None);
        }
        self.promote(last);
        self.update_game_node();
        if self.start().as_ref() != Ok(game.start()) {
            // Only a first move, now taken back, had said who starts.
            self.node_mut(self.root()).to_move = Some(game.start().to_move());
        }
        self.result = None;
        if let Some(result) = GameResult::of(game) {
            self.claim_result(result);
        }
    }

    /// The position at [`Record::root`].
    pub(crate) fn start(&self) -> Result<Position, ReplayError> {
        let (root, size) = (self.root(), self.size());
        let mut grid = Grid::new(size, None);
        for id in self.line(Self::TOP).take_while(|&id| id != root).chain([root]) {
            let node = self.node(id);
            node.setup.iter().for_each(|&(point, stone)| grid[point] = stone);
            if let Some(Turn { stone, point: Some(point) }) = node.turn {
                if grid.get(point) != Some(&None) {
                    let (number, point) = (self.move_number(id), size.square_name(point));
                    return Err(ReplayError::Occupied { number, point });
                }
                grid[point] = Some(stone);
            }
        }
        let stones: Vec<_> = size.squares().filter_map(|at| Some((at, grid[at]?))).collect();
        let nodes = || self.line(root).map(|id| self.node(id));
        let to_move = nodes()
            .find_map(|node| node.turn.map(|turn| turn.stone))
            .or_else(|| nodes().filter_map(|node| node.to_move).last())
            .unwrap_or_else(|| mover_by_count(&stones));
        Ok(self.board.clone().with_stones(stones, to_move)?)
    }

    /// A new branch from the top that sets up `start`.
    fn branch_to(&mut self, start: &Position) -> NodeId {
        let old_stones = self.node(Self::TOP).setup.iter().map(|&(point, _)| point);
        let cleared = old_stones.filter(|&point| start.stone_at(point).is_none());
        let cleared = cleared.map(|point| (point, None)).collect();
        let id = self.add(Self::TOP, None);
        self.node_mut(id).setup = cleared;
        set_up(self.node_mut(id), start);
        self.node_mut(id).to_move = Some(start.to_move());
        id
    }

    /// Makes the way to `id` the main line, and forgets the empty branches that ended earlier ones.
    pub(crate) fn promote(&mut self, mut id: NodeId) {
        while let Some(parent) = self.node(id).parent {
            let others = self.node(parent).children.iter().copied();
            let others = others.filter(|&other| other != id && !self.is_blank(other));
            self.node_mut(parent).children = [id].into_iter().chain(others).collect();
            id = parent;
        }
    }
}

/// The draw that two passes make of `game`, unless it is over.
fn after_two_passes(game: &Game) -> Option<Game> {
    let mut staged = StagedGame::new(game.start().clone(), Opening::Free);
    let mut steps = Step::all_of(game).into_iter().chain([Step::Pass; 2]);
    steps.try_for_each(|step| staged.take(step)).ok()?;
    Some(staged.game().clone())
}

/// Who moves among these stones, if nothing says.
pub fn mover_by_count(stones: &[(Square, Stone)]) -> Stone {
    let black = stones.iter().filter(|(_, stone)| *stone == Stone::Black).count();
    if 2 * black > stones.len() { Stone::White } else { Stone::Black }
}

fn empty_board(position: &Position) -> Position {
    Position::new(position.size(), position.rule()).expect("a position has this size")
}

fn set_up(node: &mut Node, start: &Position) {
    for stone in [Stone::Black, Stone::White] {
        node.setup.extend(start.stones(stone).map(|point| (point, Some(stone))));
    }
    if !node.setup.is_empty() || start.to_move() == Stone::White {
        node.to_move = Some(start.to_move());
    }
}

fn play(game: &mut Game, after_pass: bool, stone: Stone, at: Square) -> Result<(), ReplayError> {
    let number = game.moves().len() + 1;
    let (point, rule) = (game.start().size().square_name(at), game.start().rule());
    let passed = if after_pass { game.pass() } else { Ok(()) };
    if game.ending().is_none() && stone != game.position().to_move() {
        return Err(ReplayError::OutOfTurn { number, point, stone });
    }
    passed.and_then(|()| game.play_or_forfeit(at)).map_err(|cause| match cause {
        PlayError::Occupied(..) => ReplayError::Occupied { number, point },
        PlayError::GameOver => ReplayError::AfterTheEnd { number, point, rule },
        _ => ReplayError::Illegal { number, cause },
    })
}
