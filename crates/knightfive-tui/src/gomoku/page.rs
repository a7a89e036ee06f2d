//! The table as a page: its status line and its message.

use gomoku_rules::{Stage, Stone};
use gomoku_session::TaskKind;
use knightfive_store::fresh_name;
use knightfive_words::clock_face;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::board::Sight;
use super::commands::{self, Command};
use super::panel;
use super::play::{Mode, Play};
use super::view::{Message, Page, Tone};

/// The rows that a comment may take while it is being written.
const COMMENT_ROWS: usize = 5;

impl Page for Play {
    fn sight(&self) -> Sight<'_> {
        Sight {
            game: self.table.session().game(),
            suggestion: self.table.suggestion(),
            highlight: self.table.highlight(),
            barred: self.table.session().barred_points(),
            offers: self.table.session().staged().offers(),
            notes: self.table.notes(),
            shows_numbers: self.shows_numbers,
        }
    }

    fn status(&self) -> (Option<Stone>, String) {
        let (session, lang) = (self.table.session(), self.theme.lang);
        let (game, mover) = (session.game(), session.game().position().to_move());
        let stone = match game.ending() {
            Some(ending) => ending.winner(),
            None => {
                matches!(session.staged().due(), Stage::Place(_) | Stage::Move).then_some(mover)
            }
        };
        let state = lang.status(&self.table);
        let aside = (self.table.is_walking().then(|| lang.in_proof()))
            .or_else(|| session.is_in_variation().then(|| lang.in_variation()));
        (stone, aside.into_iter().fold(state, |state, aside| format!("{state} ({aside})")))
    }

    fn clocks(&self) -> Vec<(Stone, String)> {
        let face = |stone| Some((stone, clock_face(self.table.time_left(stone)?)));
        [Stone::Black, Stone::White].into_iter().filter_map(face).collect()
    }

    fn message(&self, width: u16) -> Message {
        let work = || self.work_under_way().map(|text| Tone::Guide.says(&text));
        (self.prompt(width.into()).or_else(|| self.notice.clone()).or_else(work))
            .or_else(|| self.about_position())
            .unwrap_or_else(|| Tone::Guide.says(&self.guide()))
    }

    fn draw_panel(&self, buffer: &mut Buffer, area: Rect) -> Vec<(Rect, char)> {
        panel::draw(buffer, area, self)
    }
}

impl Play {
    fn prompt(&self, width: usize) -> Option<Message> {
        let lang = self.theme.lang;
        let text = match &self.mode {
            Mode::Board | Mode::Help => return None,
            Mode::Line(text) => match self.command_typed(text) {
                Some(command) => lang.typing_or_command(text, command.label(lang)),
                None if text.len() == 1 || self.size().parse_square(text).is_ok() => {
                    lang.typing_point(text)
                }
                None => lang.typing_words(tail(&self.whole_line(text), width / 2)),
            },
            Mode::Confirming(Command::Resign) => {
                return Some(Tone::Notice.says(&lang.really_resign()));
            }
            Mode::Confirming(_) => return Some(Tone::Notice.says(&lang.really_leave())),
            Mode::Comment(text) => {
                let text = lang
                    .comment_prompt(tail(text, (COMMENT_ROWS - 2) * width).replace('\n', " / "));
                return Some(Tone::Comment.says(&text));
            }
            Mode::FileName(name) if name.is_empty() => {
                lang.save_prompt_empty(fresh_name().display())
            }
            Mode::FileName(name) => lang.save_prompt(tail(name, width / 2)),
            Mode::Replacing(path) => lang.replace_prompt(path.display()),
        };
        Some(Tone::Guide.says(&text))
    }

    fn work_under_way(&self) -> Option<String> {
        let lang = self.theme.lang;
        match self.table.awaited()? {
            TaskKind::Hint => Some(lang.looking_for_hint()),
            TaskKind::Review => Some(lang.reviewing(self.table.judged_count())),
            TaskKind::Solve => Some(lang.looking_for_win()),
            TaskKind::Check(_) | TaskKind::Retry(_) => Some(lang.checking_move()),
            TaskKind::Move | TaskKind::Evaluate | TaskKind::AnswerDraw => None,
        }
    }

    /// What a retry asks, or else what the opening does, and the position's comment and threats.
    fn about_position(&self) -> Option<Message> {
        let (lang, position) = (self.theme.lang, self.table.session().game().position());
        let name = |point| self.theme.labels.name(position.size(), point);
        if let Some(offer) = lang.pending_draw_offer(&self.table) {
            let question = lang.sentences([Some(offer), Some(lang.draw_answer_keys())]);
            return Some(Tone::Notice.says(&question));
        }
        if let Some(mistake) = self.table.retried() {
            return Some(Tone::Notice.says(&lang.retry(mistake, &name)));
        }
        let threats = self.table.names_threats().then(|| lang.threats(position, &name));
        let threats = lang.sentences(threats.into_iter().flatten().map(Some));
        let unseen = lang.unseen_step(self.table.session(), &name);
        let opening =
            lang.sentences([unseen, lang.opening_guide(&self.table, &name), self.how_to_choose()]);
        let parts = [opening, self.table.notes().comment, threats];
        let text = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n");
        (!text.trim().is_empty()).then(|| Tone::Comment.says(text.trim()))
    }

    fn how_to_choose(&self) -> Option<String> {
        let (session, lang) = (self.table.session(), self.theme.lang);
        let keys = Vec::from_iter(
            commands::choices(session).map(|(key, it)| format!("{key} {}", it.label(lang))),
        );
        let is_count = matches!(session.staged().due(), Stage::Declare(_));
        (!keys.is_empty())
            .then(|| if is_count { lang.type_count() } else { lang.or_press(keys.join(", ")) })
    }

    fn guide(&self) -> String {
        let (session, lang) = (self.table.session(), self.theme.lang);
        match () {
            () if self.table.is_walking() => lang.walk_guide(),
            () if session.is_in_variation() => lang.variation_guide(),
            () if session.is_looking_back() => lang.looking_back(),
            () if session.game().ending().is_some() => lang.after_the_game(),
            () => lang.how_to_place(self.theme.labels.name(self.size(), self.pointer.cursor)),
        }
    }
}

/// The end of `text` that fits in `width` columns.
fn tail(text: &str, width: usize) -> &str {
    let starts = text.char_indices().rev().map(|(start, _)| start);
    &text[starts.take_while(|&start| text[start..].width() <= width).last().unwrap_or(0)..]
}
