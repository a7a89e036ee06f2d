//! The answers that take a search: a move, an analysis, or a step of Swap2.

use std::time::Duration;

use board_core::{Size, Square};
use gomoku_engine::{Decision, Engine, Limits, Stop};
use gomoku_rules::{Position, Stone, Swap2};
use web_time::Instant;

use super::board::{Board, Mark};
use super::settings::Settings;
use super::voice::Voice;
use crate::wire::{Complaint, point_text};

/// Yixin-Board has no way to stop a step of an opening, so under "no limit" it takes this long.
const LONGEST_STAGE: Duration = Duration::from_secs(10);

pub struct Thought<'a, 'v> {
    pub engine: &'a mut Engine,
    pub settings: &'a Settings,
    /// The points on which the brain may not move next.
    pub blocked: &'a [Square],
    pub voice: &'a mut Voice<'v>,
    pub asked: Instant,
    pub stop: Stop,
}

/// The board, with the answer's stones on it.
pub type Answer = Result<Board, Complaint>;

impl Thought<'_, '_> {
    /// Looks at so many `lines`, and plays the best.
    pub fn play(&mut self, mut board: Board, lines: usize) -> Answer {
        if self.settings.is_continuous {
            board.spend_fives(self.settings.rule)?;
        }
        let position = self.open_position(&board)?;
        let mut limits = self.limits(&board);
        limits.lines = lines;
        if !self.blocked.is_empty() || lines == usize::MAX {
            limits.root_moves =
                position.legal_points().filter(|it| !self.blocked.contains(it)).collect();
        }
        let report = self.engine.search(&position, &limits, &mut |report| {
            if self.settings.speaks_yixin {
                if self.settings.accepts_pv_lines() {
                    self.voice.show_lines(report);
                }
                self.voice.say(format!("MESSAGE REALTIME BEST {}", point_text(report.best)));
                if self.voice.send().is_err() {
                    self.stop.request();
                }
            }
        });
        // When only fouls are left, it is for the manager to judge one.
        let any_point = || board.size.squares().find(|&point| board.is_free(point));
        let best = report.as_ref().map(|report| report.best).or_else(any_point);
        let best = best.ok_or("the board is full")?;
        report.iter().for_each(|report| self.voice.sum_up(report));
        self.voice.say(point_text(best));
        board.with([(best, Mark::Own)])
    }

    /// Plays `count` moves, one or two, that bring the mover's score nearest to `target`.
    pub fn balance(&mut self, board: Board, count: usize, target: i32) -> Answer {
        let (position, mut limits) = (self.open_position(&board)?, self.brief_limits(&board));
        limits.root_moves =
            position.legal_points().filter(|it| !self.blocked.contains(it)).collect();
        let moves = self.engine.moves_towards(&position, count, target, &limits);
        if moves.is_empty() {
            return Err("there is no move".into());
        }
        self.voice.say(points_text(&moves));
        board.with(moves.into_iter().zip([Mark::Own, Mark::Opponent]))
    }

    /// Play goes on with `BOARD`. For a manager that sends `TURN` instead, the brain is Black
    /// unless it has played a move for White.
    pub fn swap2(&mut self, size: Size, moves: &[Square]) -> Answer {
        let (mut stage, board) = match moves.len() {
            0 => (Swap2::PlacingThree, Board::new(size)),
            3 => (Swap2::ChoosingAtThree, Board::after(size, moves, Stone::White)?),
            5 => (Swap2::ChoosingAtFive, Board::after(size, moves, Stone::White)?),
            count => return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}")),
        };
        let position = board.position(self.settings.rule)?;
        let seat = stage.actor(position.to_move());
        let mut offer = None;
        while offer.is_none() && !stage.is_settled() {
            let mut limits = self.limits(&board);
            limits.time = limits.time.into_iter().chain(limits.usual_time).min();
            if !stage.choices().is_empty() {
                // The stones that may follow the choice need time too.
                limits.time = limits.time.map(|time| time / 2);
            }
            match self.engine.decide(&position, stage, &limits, &mut |_| {}) {
                Some(Decision::Choice(choice)) => {
                    stage = stage.after_choice(choice).map_err(|error| error.to_string())?;
                }
                Some(Decision::Offer(stones)) => offer = Some(stones),
                _ => return Err("the opening cannot go on".into()),
            }
        }
        match &offer {
            Some(stones) => self.voice.say(points_text(stones)),
            None if stage.actor(Stone::White) == seat => return self.play(board, 1),
            None => self.voice.say("SWAP"),
        }
        Board::after(size, &[moves, &offer.unwrap_or_default()].concat(), Stone::Black)
    }

    fn open_position(&self, board: &Board) -> Result<Position, Complaint> {
        let position = board.position(self.settings.rule)?;
        let is_won = position.ending().is_some_and(|ending| ending.winner().is_some());
        if is_won { Err("the game is over".into()) } else { Ok(position) }
    }

    fn limits(&self, board: &Board) -> Limits {
        let mut limits = self.settings.limits();
        limits.blocked = board.points(Mark::Spent).collect();
        limits.stop = self.stop.clone();
        self.settings.clock.fit(&mut limits, self.asked.elapsed(), board.free_points());
        limits
    }

    /// For work that shares its time among many searches, and has no answer before its end.
    pub fn brief_limits(&self, board: &Board) -> Limits {
        let mut limits = self.limits(board);
        limits.time = limits.time.map(|time| time.min(LONGEST_STAGE));
        limits
    }
}

fn points_text(points: &[Square]) -> String {
    Vec::from_iter(points.iter().copied().map(point_text)).join(" ")
}
