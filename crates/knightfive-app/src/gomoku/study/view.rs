//! A game as the page draws it.

use gomoku_engine::Report;
use gomoku_records::link_query;
use gomoku_rules::{NamedOpening, Stage, Step, Stone};
use gomoku_session::{Setup, TaskKind};
use knightfive_words::Lang;

use super::{ACCEPT_DRAW, DECLINE_DRAW, PATH, Study};
use crate::desk::Desk;
use crate::gomoku::start;
use crate::message::{
    Board, Clock, Evaluation, GameView, Line, Mark, Rematch, Tab, Threat, TreeMove, cell, cells,
};
use crate::route::{Route, name_of};

/// The moves of the tree that are listed in full. A library of openings has far more.
const TREE_ROOM: usize = 1_000;

impl Study {
    pub(super) fn game_view(&self, desk: &Desk) -> GameView {
        let (lang, table, session) = (desk.lang, &self.table, self.table.session());
        let (game, position) = (session.game(), session.game().position());
        let name = |point| position.size().square_name(point);
        let status = lang.status(table);
        let last_move = game.moves().last().and_then(|&point| {
            let player = lang.player(position.stone_at(point)?);
            Some(lang.move_played(game.moves().len(), player, name(point)))
        });
        let threats = self.shows_threats().then(|| lang.threats(position, &name));
        GameView {
            tab: self.tab,
            board: self.board(),
            setting: NamedOpening::of(game)
                .into_iter()
                .fold(start::setting(position, lang), |setting, it| {
                    format!("{setting} · {}", lang.opening_title(it))
                }),
            players: [Stone::Black, Stone::White].map(|stone| lang.player_name(session, stone)),
            announcement: lang.sentences([last_move, Some(status.clone())]),
            status,
            guide: self.guide(lang),
            threats: lang.sentences(threats.into_iter().flatten().map(Some)),
            trouble: self.saving.trouble(lang),
            choices: self.choices(lang),
            can_pass: session.staged().check_pass().is_ok(),
            can_offer_draw: table.can_offer_draw(),
            clock: self.clock(),
            tree: self.tree(),
            moves: cells(position.size(), game.moves()),
            comment: table.notes().comment,
            has_computer: session.setup().engine.is_some(),
            has_coach: session.setup().has_coach,
            has_ahead: !table.ahead().is_empty(),
            is_over: session.played().ending().is_some(),
            is_looking_back: session.is_looking_back(),
            is_in_variation: session.is_in_variation(),
            is_walking: table.is_walking(),
            query: link_query(game),
            rematch: self.rematch(lang),
            evaluation: table.shows_evaluation().then(|| self.evaluation(lang)),
            review: self.reviewing.as_ref().map(|reviewing| reviewing.view(table, lang)),
            explorer: (self.tab == Tab::Explore).then(|| self.exploring.view(desk)),
        }
    }

    /// In a retry, seeing them is the player's job.
    fn shows_threats(&self) -> bool {
        self.table.retried().is_none() && self.table.session().game().ending_on_board().is_none()
    }

    fn board(&self) -> Board {
        let (table, session) = (&self.table, self.table.session());
        let (position, size) = (session.game().position(), session.game().position().size());
        let (plain, notes) = (Board::of(session.game()), table.notes());
        let threats = if self.shows_threats() { position.threats() } else { Vec::new() };
        let threat = |it: gomoku_rules::Threat| Threat {
            colour: it.player.into(),
            stones: cells(size, it.stones),
        };
        let pending = match table.awaited() {
            Some(TaskKind::Check(point) | TaskKind::Retry(point)) => Some(cell(size, point)),
            _ => None,
        };
        Board {
            is_open: plain.is_open
                && !table.is_move_pending()
                && session.staged().due().choices().is_empty(),
            barred: cells(size, session.barred_points()),
            offers: cells(size, session.staged().offers()),
            threats: threats.into_iter().map(threat).collect(),
            pending,
            refused: self.refused.map(|point| cell(size, point)),
            suggestion: cells(size, table.suggestion()),
            highlight: cells(size, table.highlight()),
            marks: notes
                .marks
                .into_iter()
                .map(|(at, mark)| (cell(size, at), page_mark(mark)))
                .collect(),
            branches: if notes.branches.len() > 1 {
                cells(size, notes.branches)
            } else {
                Vec::new()
            },
            ..plain
        }
    }

    fn guide(&self, lang: Lang) -> Option<String> {
        let session = self.table.session();
        let name = |point| session.game().position().size().square_name(point);
        let opening = lang
            .sentences([lang.unseen_step(session, &name), lang.opening_guide(&self.table, &name)]);
        if let Some(offer) = lang.pending_draw_offer(&self.table) {
            Some(offer)
        } else if self.table.is_walking() {
            Some(lang.walk_guide_on_page())
        } else if !opening.is_empty() {
            Some(opening)
        } else {
            let claimed = session
                .claimed_result()
                .filter(|_| session.game().ending().is_none() && !session.is_looking_back());
            claimed.map(|outcome| lang.recorded_result(lang.outcome(outcome)))
        }
    }

    fn choices(&self, lang: Lang) -> Vec<(String, String)> {
        if self.table.draw_offer().is_some() {
            let answers = [(ACCEPT_DRAW, lang.accept_draw()), (DECLINE_DRAW, lang.decline_draw())];
            return answers.map(|(name, label)| (name.to_owned(), lang.capitalised(&label))).into();
        }
        let session = self.table.session();
        let (due, size) = (session.staged().due(), session.game().position().size());
        let label = |step| match (due, step) {
            (Stage::Declare(_), Step::Declare(count)) => count.to_string(),
            _ => lang.capitalised(&lang.step_name(step, &|point| size.square_name(point))),
        };
        let open = due.choices().into_iter().filter(|_| !self.table.is_move_pending());
        open.map(|step| (step.name(size), label(step))).collect()
    }

    fn clock(&self) -> Option<Clock> {
        let left = |stone| Some(self.table.time_left(stone)?.as_millis() as f64);
        let running = self.table.running_clock().map(Into::into);
        Some(Clock { milliseconds: [left(Stone::Black)?, left(Stone::White)?], running })
    }

    fn tree(&self) -> Vec<TreeMove> {
        let session = self.table.session();
        let (size, shown) = (session.game().position().size(), session.game().moves().len());
        let listed = |it: gomoku_session::TreeMove| TreeMove {
            parent: it.parent,
            number: it.number,
            depth: it.depth,
            is_fork: it.is_fork,
            colour: it.stone.into(),
            at: cell(size, it.point),
            is_current: it.is_shown && it.number == shown,
            has_comment: it.has_comment,
        };
        session.outline(TREE_ROOM).into_iter().map(listed).collect()
    }

    fn rematch(&self, lang: Lang) -> Option<Rematch> {
        let rematch = self.series.rematch(self.table.session(), 0)?;
        let route = |setup: &Setup| {
            let route = start::with_setup(Route::new(PATH), setup).with("tab", name_of(Tab::Play));
            start::with_series(route, rematch.series).to_string()
        };
        let at_level = |level: gomoku_engine::Level| {
            (level.number(), route(&Setup { level, ..rematch.setup.clone() }))
        };
        Some(Rematch {
            score: lang.rematch(&rematch),
            route: route(&rematch.setup),
            suggested: rematch.suggested_level.map(at_level),
        })
    }

    fn evaluation(&self, lang: Lang) -> Evaluation {
        let game = self.table.session().game();
        let (size, mover) = (game.position().size(), game.position().to_move());
        let for_black =
            |stone, chance: f64| if stone == Stone::Black { chance } else { 1.0 - chance };
        let Some(Report { score, lines, depth, .. }) = self.table.evaluation() else {
            let result =
                game.ending().map(|it| it.winner().map_or(0.5, |stone| for_black(stone, 1.0)));
            let (outlook, depth, lines) = Default::default();
            return Evaluation { black_chance: result, outlook, depth, lines };
        };
        let line = |line: &gomoku_engine::Line| Line {
            label: lang.outlook_in_short(line.score),
            outlook: lang.outlook(line.score),
            moves: cells(size, &line.moves),
        };
        Evaluation {
            black_chance: Some(for_black(mover, score.chance())),
            outlook: lang.outlook_of(lang.player(mover), lang.outlook(*score)),
            depth: Some(*depth),
            lines: lines.iter().map(line).collect(),
        }
    }
}

fn page_mark(mark: gomoku_records::Mark) -> Mark {
    match mark {
        gomoku_records::Mark::Triangle => Mark::Triangle,
        gomoku_records::Mark::Square => Mark::Square,
        gomoku_records::Mark::Circle => Mark::Circle,
        gomoku_records::Mark::Label(text) => Mark::Label { text },
        _ => Mark::Cross,
    }
}
