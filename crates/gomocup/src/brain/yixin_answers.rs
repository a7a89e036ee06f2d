//! What the brain does at Yixin-Board's commands.

use gomoku_engine::Stop;
use web_time::Instant;

use super::board::Board;
use super::settings::{MAX_HASH_POWER, MAX_THREADS};
use super::yixin::Yixin;
use super::{Brain, NO_BOARD};
use crate::wire::Complaint;

impl Brain<'_> {
    pub(super) fn obey_yixin(
        &mut self,
        command: Yixin,
        asked: Instant,
        stop: Stop,
    ) -> Result<(), Complaint> {
        let board = self.board.clone().ok_or(NO_BOARD);
        match command {
            Yixin::ShowInfo => {
                self.settings.speaks_yixin = true;
                self.voice.say(format!("MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}"));
                self.voice.say(format!("MESSAGE INFO MAX_HASH_SIZE {MAX_HASH_POWER}"));
            }
            Yixin::Board(marks) => {
                (self.board, self.awaits_reply) =
                    (Some(Board::for_either_side(board?.size).with(marks)?), false)
            }
            Yixin::Stop => self.awaits_reply = false,
            Yixin::ShowForbid => {
                let position = board
                    .ok()
                    .map(|board| board.position_by_order(self.settings.rule))
                    .transpose()?;
                let fouls = position.iter().flat_map(|position| position.fouls());
                let digits: String =
                    fouls.map(|point| format!("{:02}{:02}", point.col, point.row)).collect();
                self.voice.say(format!("FORBID {digits}."));
            }
            Yixin::HashClear => self.engine.forget(),
            Yixin::Analyse(lines) => {
                self.settings.speaks_yixin = true;
                self.think(asked, stop, |thought| thought.play(board?, lines))?;
            }
            Yixin::Balance(count, score) => {
                self.think(asked, stop, |thought| thought.balance(board?, count, score))?
            }
            Yixin::Block(points) => {
                let size = board?.size;
                self.blocked = size
                    .squares()
                    .filter(|it| points.contains(it) || self.blocked.contains(it))
                    .collect();
            }
            Yixin::Unblock(points) => self.blocked.retain(|point| !points.contains(point)),
            Yixin::BlockReset => self.blocked.clear(),
            Yixin::Swap2Opening => {
                let empty = Board::new(board?.size);
                self.think(asked, stop, |thought| thought.yixin_swap2(&empty).map(|()| empty))?;
            }
            Yixin::Swap2 => {
                let board = board?;
                self.think(asked, stop, |thought| thought.yixin_swap2(&board).map(|()| board))?;
            }
            Yixin::Soosyrv(step, count, points) => {
                let board = board?;
                self.think(asked, stop, |thought| {
                    thought.soosyrv(&board, step, count, &points).map(|()| board)
                })?;
            }
            Yixin::Idle => {}
            Yixin::Unsupported(name) => self.voice.say(format!("MESSAGE Knightfive has no {name}")),
        }
        Ok(())
    }
}
