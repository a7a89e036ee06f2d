//! Handing tasks to the engine, and taking in its findings.

use gomoku_engine::Verdict;
use gomoku_rules::Step;

use super::Table;
use crate::{Finding, News, Refusal, Task, TaskKind};

impl Table {
    /// The task that the table waits for. When there is none, any that still runs is unwanted.
    pub fn awaited(&self) -> Option<TaskKind> {
        self.awaited
    }

    /// Hands each new task out once. It replaces any earlier one, whose findings must no longer be
    /// passed to [`Table::hear`].
    pub fn take_task(&mut self) -> Option<Task> {
        let kind = self.awaited.filter(|_| !self.is_task_handed_out)?;
        self.is_task_handed_out = true;
        Some(Task { kind, session: self.session.clone() })
    }

    /// Takes in a finding of the task that was last handed out.
    pub fn hear(&mut self, finding: Finding) -> Option<News> {
        let kind = self.awaited?;
        if !matches!(finding, Finding::Progress(_) | Finding::MoveJudged) {
            self.awaited = None;
            if let Some(news) = self.watch_clock() {
                return Some(news);
            }
        }
        match (finding, kind) {
            (Finding::Progress(report), _) => self.here.evaluation = Some(report),
            (Finding::MoveJudged, _) => self.judged_count += 1,
            (Finding::Decision(Some(step)), TaskKind::Move) => {
                return Some(self.take(step).unwrap_or_else(News::Refused));
            }
            (Finding::Decision(Some(step)), TaskKind::Hint) => return self.give_hint(step),
            (Finding::Proved(verdict), _) => {
                if let Verdict::Win(proof) = &verdict {
                    self.begin_walk(proof.clone());
                }
                return Some(News::Proved(verdict));
            }
            (Finding::Reviewed(review), _) => {
                self.set_review(review);
                return Some(News::Reviewed);
            }
            (Finding::Checked(Some(fault)), TaskKind::Check(point)) => {
                self.here.warned = Some(point);
                return Some(News::Warning(point, fault));
            }
            (Finding::Checked(None), TaskKind::Check(point)) => {
                return Some(self.take(Step::Play(point)).unwrap_or_else(News::Refused));
            }
            (Finding::DrawAnswer(accepts), _) => {
                return Some(self.settle_draw(accepts).unwrap_or_else(News::Refused));
            }
            (Finding::Retried(Some(tried)), _) => return self.settle_retry(&tried),
            (Finding::Decision(_) | Finding::Checked(_) | Finding::Retried(None), _) => {}
        }
        None
    }

    pub(super) fn evaluate_if_idle(&mut self) {
        let is_idle = self.awaited.is_none() && self.session.game().ending().is_none();
        if self.shows_evaluation && is_idle && self.here.retry.is_none() {
            self.begin(TaskKind::Evaluate);
        }
    }

    pub(super) fn ask(&mut self, kind: TaskKind) -> Result<Option<News>, Refusal> {
        let game = self.session.game();
        let is_over = match kind {
            TaskKind::Review => false,
            TaskKind::Solve => game.ending_on_board().is_some(),
            _ => game.ending().is_some(),
        };
        if is_over {
            return Err(Refusal::GameOver);
        } else if self.is_move_pending() {
            return Err(Refusal::EnginesTurn);
        }
        self.begin(kind);
        Ok(None)
    }

    /// Whether the computer is choosing a move or answering a draw offer, or the coach is checking
    /// a move.
    pub fn is_move_pending(&self) -> bool {
        matches!(self.awaited, Some(TaskKind::Move | TaskKind::AnswerDraw | TaskKind::Check(_)))
    }

    pub(super) fn begin(&mut self, kind: TaskKind) {
        (self.awaited, self.is_task_handed_out, self.judged_count) = (Some(kind), false, 0);
    }
}
