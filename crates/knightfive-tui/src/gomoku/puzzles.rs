//! The puzzle trainer's screen.

use board_core::text::excerpt;
use gomoku_rules::{Game, Position, Rule, Stone};
use gomoku_session::{Judgement, PuzzleAction, PuzzleNews, Series, Setup, Trainer};
use knightfive_store::save_progress;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::board::Sight;
use super::play::new_sitting;
use super::pointer::{Input, Pointer};
use super::theme::Theme;
use super::thinking::{Heard, Thinking};
use super::view::{Message, Page, Tone, draw_keys};
use super::wish::Wish;
use crate::screen::wrap::wrapped;
use crate::screen::{Event, Job};

pub struct Puzzles {
    pub trainer: Trainer,
    pub pointer: Pointer,
    /// What is shown while there is no puzzle.
    empty: Game,
    typed: String,
    notice: Option<Message>,
    theme: Theme,
    thinking: Thinking,
    job: Option<Job>,
    /// A warning about the progress file, which is shown until the user's next action.
    warning: Option<String>,
}

impl Puzzles {
    /// `warning` is the one from reading the progress file.
    pub fn new(
        trainer: Trainer,
        warning: Option<String>,
        thinking: Thinking,
        theme: Theme,
    ) -> Self {
        let empty =
            Position::new(Position::DEFAULT_SIZE, Rule::default()).expect("it is the usual board");
        let mut puzzles = Self {
            trainer,
            pointer: Pointer::new(empty.size()),
            empty: Game::new(empty),
            typed: String::new(),
            notice: None,
            theme,
            thinking,
            job: None,
            warning: None,
        };
        puzzles.act(PuzzleAction::Next);
        puzzles.warning = warning;
        puzzles
    }

    pub fn handle(&mut self, event: Event<Heard>) -> Option<Wish> {
        if let Event::Message(Heard::Puzzle(finding)) = event {
            let news = self.trainer.hear(finding);
            self.follow(news);
            return None;
        }
        match self.pointer.read(&mut self.typed, &event)? {
            Input::Point(Ok(_)) if self.trainer.is_solved() => self.act(PuzzleAction::Next),
            Input::Point(Ok(point)) => self.act(PuzzleAction::Play(point)),
            Input::Point(Err(error)) => {
                self.notice = Some(Tone::Complaint.says(&self.theme.lang.say(&error)))
            }
            Input::Key('t') => self.act(PuzzleAction::Reveal),
            Input::Key('p' | 'n') => self.act(PuzzleAction::Next),
            Input::Key('z') => return self.study(),
            Input::Key('q') | Input::Escape => return Some(Wish::Back),
            Input::Key(_) => {}
        }
        None
    }

    /// The puzzle at a table of its own, with both sides free to move.
    fn study(&self) -> Option<Wish> {
        let start = self.trainer.puzzle()?.0.position.clone();
        let setup = Setup::new(start, 0);
        Some(Wish::Play(new_sitting(setup), Series::default()))
    }

    fn act(&mut self, action: PuzzleAction) {
        (self.notice, self.warning) = (None, None);
        let news = self.trainer.act(action);
        self.follow(news);
    }

    fn follow(&mut self, news: Option<PuzzleNews>) {
        if let Some(news) = news {
            self.tell(&news);
            if matches!(news, PuzzleNews::NoPuzzle(_)) {
                self.trainer.act(PuzzleAction::Next);
            }
        }
        if let Some(task) = self.trainer.take_task() {
            self.job = Some(self.thinking.start_puzzle(task));
        } else if !self.trainer.is_waiting() {
            self.job = None;
        }
        // The board changes with the puzzle, and may have another size.
        let size = self.sight().game.position().size();
        if size != self.pointer.size() {
            self.pointer = Pointer::new(size);
        }
    }

    fn tell(&mut self, news: &PuzzleNews) {
        let Theme { lang, labels, .. } = self.theme;
        let tone = match news {
            PuzzleNews::Judged(_, Judgement::NoWin(_) | Judgement::Loses(_))
            | PuzzleNews::NoPuzzle(_)
            | PuzzleNews::Refused(_) => Tone::Complaint,
            _ => Tone::Notice,
        };
        if let Some(answer) = lang.puzzle_answer(news, &self.trainer, labels) {
            self.notice = Some(tone.says(&answer));
        }
        if let Some(warning) = save_progress(&mut self.trainer, news) {
            self.warning = Some(lang.warning(&warning));
        }
    }
}

impl Page for Puzzles {
    fn sight(&self) -> Sight<'_> {
        let game = self.trainer.puzzle().map_or(&self.empty, |(_, _, game)| game);
        Sight { suggestion: self.trainer.suggestion(), ..Sight::of(game) }
    }

    fn status(&self) -> (Option<Stone>, String) {
        let lang = self.theme.lang;
        match self.trainer.puzzle() {
            Some((card, difficulty, _)) => {
                (Some(card.position.to_move()), lang.puzzle_question(card, difficulty))
            }
            None if self.trainer.is_waiting() => (None, lang.puzzle_thinking()),
            None => (None, lang.puzzles_finished()),
        }
    }

    fn message(&self, _: u16) -> Message {
        let lang = self.theme.lang;
        match &self.notice {
            _ if !self.typed.is_empty() => Tone::Guide.says(&lang.typing_point(&self.typed)),
            notice if let Some(warning) = &self.warning => {
                let notice = notice.as_ref().map(|notice| notice.text.clone());
                Tone::Complaint.says(&lang.sentences([notice, Some(warning.clone())]))
            }
            Some(notice) => notice.clone(),
            None if self.trainer.is_waiting() => Tone::Guide.says(&lang.puzzle_thinking()),
            None => Tone::Guide.says(&lang.puzzle_guide()),
        }
    }

    fn draw_panel(&self, buffer: &mut Buffer, area: Rect) -> Vec<(Rect, char)> {
        let lang = self.theme.lang;
        let keys = [
            ('t', lang.key_answer()),
            ('p', lang.key_next()),
            ('z', lang.key_study()),
            ('q', lang.key_leave()),
        ];
        let (above, buttons) = draw_keys(buffer, area, &keys);
        let about = self.trainer.puzzle().map(|(card, difficulty, _)| {
            format!(
                "{}\n{}",
                lang.puzzle_named(excerpt(&card.id)),
                lang.puzzle_rating(difficulty.rating)
            )
        });
        let text =
            format!("{}\n\n{}", about.unwrap_or_default(), lang.progress(self.trainer.progress()));
        wrapped(&text, above.width).render(above, buffer);
        buttons
    }
}
