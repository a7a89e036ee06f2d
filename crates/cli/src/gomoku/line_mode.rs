//! Playing line by line: a prompt, an answer, a board.

use std::io::{self, Write};
use std::ops::ControlFlow;

use board_core::text::printable;
use board_core::{Labels, SquareError};
use gomoku_engine::Stop;
use gomoku_records::Format;
use gomoku_rules::{Choice, Game, NamedOpening, Stage, Step, Stone};
use gomoku_session::{Action, Change, EngineSide, News, Session, Table, Task, Thinker};
use knightfive_store::{Keeper, Warning, save_as, typed_path};
use knightfive_words::request::{self, Request};
use knightfive_words::{Lang, clock_face};

use super::analysis::describe_review;
use super::board::Look;
use super::prompt::{Reply, ask};
use super::records::Opened;
use crate::console::{note, ticking_spinner, warn};

/// How the players leave a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    ForGood,
    ForRematch,
}

pub struct Dialogue<'a> {
    pub thinker: Thinker,
    pub look: Look,
    pub lang: Lang,
    pub screen: &'a mut dyn Write,
    /// Whether a person is there to be asked what comes after the game.
    pub is_attended: bool,
}

impl Dialogue<'_> {
    /// Plays until the game ends, the input ends or a player quits.
    pub fn play(&mut self, table: &mut Table, keeper: &mut Keeper) -> anyhow::Result<Parting> {
        let lang = self.lang;
        self.introduce(table.session())?;
        loop {
            let session = table.session();
            if let Some(ending) = session.game().ending() {
                self.say(&lang.ending(ending))?;
                if !self.is_attended || session.setup().engine == Some(EngineSide::Both) {
                    return Ok(Parting::ForGood);
                }
            }
            let news = match table.take_task() {
                Some(task) => self.work(&task, table),
                None => match self.ask_for_action(table)? {
                    ControlFlow::Continue(Action::Review) => self.review(table, keeper)?,
                    ControlFlow::Continue(action) => table.act(action),
                    ControlFlow::Break(parting) => {
                        self.leave(table, keeper)?;
                        return Ok(parting);
                    }
                },
            };
            news.map_or(Ok(()), |news| self.tell(&news, table, keeper))?;
        }
    }

    fn leave(&mut self, table: &mut Table, keeper: &mut Keeper) -> io::Result<()> {
        if table.session().game().ending().is_some() {
            return Ok(());
        }
        table.watch_clock();
        let session = table.session();
        if session.setup().clock.is_some() && !session.steps().is_empty() {
            warn(&keeper.keep(session), self.lang);
        }
        let ending = session.game().ending();
        self.say(&ending.map_or_else(|| self.lang.game_unfinished(), |it| self.lang.ending(it)))
    }

    fn work(&mut self, task: &Task, table: &mut Table) -> Option<News> {
        let mut hear = |finding| drop(table.hear(finding));
        let last = self.thinker.work(task, Stop::default(), &mut hear);
        table.hear(last)
    }

    fn tell(&mut self, news: &News, table: &Table, keeper: &mut Keeper) -> io::Result<()> {
        let lang = self.lang;
        if news.needs_saving() {
            // Saved first: whatever the player has seen is on the disk.
            warn(&keeper.keep(table.session()), lang);
        }
        match (news, lang.answer(news, table, self.look.labels)) {
            (&News::Changed { change, actor, stone }, _) => {
                let has_seats = table.session().setup().opening.has_swap();
                let actor = if has_seats { lang.seat(actor) } else { lang.player(stone) };
                self.report(table.session(), &actor, stone, change)?;
                if table.names_threats() {
                    let position = table.session().game().position();
                    let name = |point| self.look.labels.name(position.size(), point);
                    let threats = lang.threats(position, &name);
                    threats.iter().try_for_each(|sentence| self.say(sentence))?;
                }
            }
            (News::Refused(_), Some(cause)) => note(cause),
            (_, Some(answer)) => self.say(&answer)?,
            (_, None) => {}
        }
        Ok(())
    }

    /// Prints the whole review, writes it into the game, and keeps its mistakes as puzzles.
    fn review(&mut self, table: &mut Table, keeper: &Keeper) -> io::Result<Option<News>> {
        let (lang, session) = (self.lang, table.session());
        let opened =
            Opened { record: session.record(Format::Json), game: session.played().clone() };
        if table.review().is_none() {
            table.act(Action::Review);
            let bar = ticking_spinner(lang.review_under_way());
            table.take_task().and_then(|task| self.work(&task, table));
            bar.finish_and_clear();
        }
        let describe = |review| describe_review(self.screen, &opened, review, self.look, lang);
        table.review().map_or(Ok(()), describe)?;
        warn(&keeper.keep_mistakes(&table.cards()), lang);
        Ok(table.write_review(&|remark| lang.remark(opened.record.size(), remark)))
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.screen, "{text}")
    }

    fn introduce(&mut self, session: &Session) -> io::Result<()> {
        let (lang, look, position) = (self.lang, self.look, session.game().position());
        self.say(&lang.game_heading(position.size(), lang.rule_summary(position.rule())))?;
        self.say(&lang.legend(look.symbol(Some(Stone::Black)), look.symbol(Some(Stone::White))))?;
        if look.has_ambiguous_width() {
            self.say(&lang.ascii_offer())?;
        }
        let size = position.size();
        self.say(&lang.first_hint(look.labels.name(size, size.centre())))?;
        self.show_board(session.game())?;
        self.name_opening(session.game())
    }

    fn name_opening(&mut self, game: &Game) -> io::Result<()> {
        let named = NamedOpening::of(game).filter(|_| game.moves().len() == 3);
        named.map_or(Ok(()), |it| self.say(&self.lang.opening_is(self.lang.opening_title(it))))
    }

    fn show_board(&mut self, game: &Game) -> io::Result<()> {
        self.say(&format!("\n{}\n", self.look.draw(game)))?;
        self.look.foul_line(game, self.lang).map_or(Ok(()), |line| self.say(&line))
    }

    fn report(
        &mut self,
        session: &Session,
        actor: &str,
        stone: Stone,
        change: Change,
    ) -> io::Result<()> {
        let (lang, game) = (self.lang, session.game());
        let news = match change {
            Change::Step(Step::Play(point)) => {
                let point = self.look.labels.name(game.position().size(), point);
                lang.move_played(game.moves().len(), lang.player(stone), point)
            }
            Change::Step(step) => {
                let name = |point| self.look.labels.name(game.position().size(), point);
                let colours = matches!(step, Step::Choose(Choice::Take(_)))
                    .then(|| lang.colours_of(session.owner(Stone::Black)));
                let news =
                    Vec::from_iter(lang.step_taken(actor, step, &name).into_iter().chain(colours));
                return news.iter().try_for_each(|sentence| self.say(sentence));
            }
            Change::Undo => lang.taken_back(game.moves().len() + 1),
            Change::Redo => lang.redone(game.moves().len()),
        };
        self.say(&news)?;
        self.show_board(game)?;
        self.name_opening(game)
    }

    /// Asks until the answer is an action, or the player leaves.
    fn ask_for_action(&mut self, table: &Table) -> anyhow::Result<ControlFlow<Parting, Action>> {
        let (lang, session, labels) = (self.lang, table.session(), self.look.labels);
        let size = session.game().position().size();
        let faces =
            [Stone::Black, Stone::White].map(|stone| table.time_left(stone).map(clock_face));
        if let [Some(black), Some(white)] = faces {
            self.say(&lang.clocks_left(black, white))?;
        }
        if let Some(guide) = lang.opening_guide(table, &|point| labels.name(size, point)) {
            self.say(&guide)?;
        }
        let (is_over, mut pending_row) = (session.game().ending().is_some(), None);
        loop {
            // After anything but a row, the move starts afresh.
            let row = pending_row.take();
            let prompt = self.prompt(table, row);
            let text = match ask(self.screen, &prompt, lang)? {
                Reply::Text(text) => text,
                Reply::Unreadable => continue,
                Reply::End => return Ok(ControlFlow::Break(Parting::ForGood)),
            };
            match request::parse_at(&text, session.staged(), row) {
                Ok(Request::Act(Action::Review) | Request::NewGame) if !is_over => {
                    note(lang.only_after_the_game());
                }
                Ok(Request::NewGame) => return Ok(ControlFlow::Break(Parting::ForRematch)),
                Ok(Request::Act(action)) => return Ok(ControlFlow::Continue(action)),
                Ok(Request::Row(row)) => pending_row = Some(row),
                Ok(Request::Save(name)) => self.save(&name, session)?,
                Ok(Request::Help) => self.say(&lang.play_help())?,
                Ok(Request::Quit) => return Ok(ControlFlow::Break(Parting::ForGood)),
                Err(SquareError::Malformed(text)) if row.is_some() => {
                    note(lang.not_a_column(text, size.cols()));
                }
                Err(SquareError::Malformed(text)) => note(lang.not_a_move(text)),
                Err(error) => note(lang.say(&error)),
            }
        }
    }

    fn save(&mut self, name: &str, session: &Session) -> io::Result<()> {
        let lang = self.lang;
        match typed_path(name).map(|path| (save_as(&path, session), path)) {
            None => note(lang.save_needs_a_file()),
            Some((Err(error), _)) => note(lang.warning(&Warning::NotSaved(error))),
            Some((Ok(warnings), path)) => {
                warn(&warnings, lang);
                self.say(&printable(&lang.saved(path.display())))?;
            }
        }
        Ok(())
    }

    fn prompt(&self, table: &Table, row: Option<u32>) -> String {
        let session = table.session();
        let (lang, stone) = (self.lang, session.game().position().to_move());
        let (seat, colour) = (
            lang.seat(session.actor()),
            format!("{} {}", lang.player(stone), self.look.symbol(Some(stone))),
        );
        let player = match session.staged().due() {
            _ if session.game().ending().is_some() => return lang.prompt_after_game(),
            _ if table.draw_offer().is_some() => {
                let opponent = session.staged().actors_colour().opponent();
                return lang.prompt_draw_answer(lang.player(opponent));
            }
            _ if !session.setup().opening.has_swap() => colour,
            Stage::Swap(None) => return lang.prompt_swap(seat),
            Stage::Swap(Some(Step::Declare(count))) => {
                return lang.prompt_swap_or_offer(seat, count);
            }
            Stage::Swap(Some(_)) => return lang.prompt_swap_or_add(seat),
            Stage::Declare(_) => return lang.prompt_count(seat),
            Stage::Keep => seat,
            _ => format!("{colour} ({seat})"),
        };
        match (self.look.labels, row) {
            (Labels::Letters, None) => self.lang.prompt_move(player),
            (Labels::Letters, Some(row)) => self.lang.prompt_column_of_row(player, row),
            (Labels::Numbers, None) => self.lang.prompt_x(player),
            (Labels::Numbers, Some(_)) => self.lang.prompt_y(player),
        }
    }
}
