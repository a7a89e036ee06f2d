//! The manager's side of the conversation with one engine, over any number of games.

use std::thread::sleep;
use std::time::Duration;

use board_core::Square;
use board_core::text::excerpt;
use gomoku_engine::Stop;
use gomoku_rules::Game;

use super::forfeit::{Cause, Forfeit};
use super::process::{Process, Silence, Tap};
use super::search_info::SearchInfo;
use super::stopwatch::Stopwatch;
use super::terms::{Entrant, MatchError, Terms, Times};
use crate::wire::{NO_TIME_LIMIT, numbers, point, point_text, split_word};

/// Gomocup's limit.
const MAX_MEMORY: usize = 350 << 20;
/// Some engines never answer a command that they lack.
const ABOUT_WAIT: Duration = Duration::from_millis(500);
const RESTART_WAIT: Duration = Duration::from_secs(2);
/// An engine may print an error as it loads, and start all the same.
const WAIT_AFTER_ERROR: Duration = Duration::from_secs(1);
/// Some engines drop a command that comes in the instant after their own move.
const REST: Duration = Duration::from_millis(10);

/// Why a game cannot go on.
pub enum Trouble {
    Forfeit(Forfeit),
    Stopped,
    Fatal(MatchError),
}

impl From<Silence> for Trouble {
    fn from(silence: Silence) -> Self {
        let cause = match silence {
            Silence::Deadline => Cause::Time,
            Silence::Exited => Cause::Crash,
            Silence::Flooded => Cause::Flood,
            Silence::Stopped => return Self::Stopped,
        };
        Self::Forfeit(Forfeit { cause, said: None })
    }
}

/// An answer to a request for stones.
pub struct Reply {
    /// Empty points, all different; none for `SWAP`.
    pub points: Vec<Square>,
    pub time: Duration,
    pub search: SearchInfo,
}

pub struct Player<'a> {
    entrant: &'a Entrant,
    terms: &'a Terms,
    stop: &'a Stop,
    watch: &'a Stopwatch,
    tap: Tap,
    times: Times,
    /// What its clock has left, if it has one.
    left: Option<Duration>,
    pub name: String,
    /// Its first `ERROR`, or word of an ignored setting: it may be playing without one of them.
    pub complaint: Option<String>,
    process: Option<Process>,
    can_restart: bool,
    answers_about: bool,
    /// Whether it has been told this game's position.
    has_board: bool,
    rested_at: Duration,
}

impl<'a> Player<'a> {
    pub fn new(
        entrant: &'a Entrant,
        terms: &'a Terms,
        stop: &'a Stop,
        watch: &'a Stopwatch,
        label: String,
    ) -> Self {
        Self {
            entrant,
            terms,
            stop,
            watch,
            tap: Tap(terms.log.clone(), label),
            times: entrant.times(terms),
            left: None,
            name: entrant.first_name(),
            complaint: None,
            process: None,
            can_restart: true,
            answers_about: true,
            has_board: false,
            rested_at: Duration::ZERO,
        }
    }

    /// Gets ready for a game, in the same process if the engine allows it.
    pub fn start_game(&mut self, index: usize) -> Result<(), Trouble> {
        self.tap.note('#', &format!("game {}", index + 1));
        (self.has_board, self.left) = (false, self.times.game);
        if let Some(mut process) = self.rested_process() {
            if self.can_restart {
                process.send("RESTART");
                self.can_restart = self.await_ok(&mut process, RESTART_WAIT) == Ok(Ok(()));
            }
            if self.can_restart {
                // Some engines forget their settings with the game.
                self.process = Some(self.set_up(process));
                return Ok(());
            }
            process.end();
        }
        self.process = Some(self.launch()?);
        Ok(())
    }

    fn launch(&mut self) -> Result<Process, Trouble> {
        let (program, size) = (self.entrant.program.clone(), self.terms.board.size());
        let mut process = Process::spawn(self.entrant, self.watch, &self.tap)
            .map_err(|cause| Trouble::Fatal(MatchError::CannotRun(program.clone(), cause)))?;
        process.send(&match (size.cols(), size.rows()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        });
        self.await_ok(&mut process, self.terms.start_time)?
            .map_err(|said| Trouble::Fatal(MatchError::BoardRefused(program, size, said)))?;
        self.answers_about = true;
        Ok(self.set_up(process))
    }

    fn set_up(&mut self, mut process: Process) -> Process {
        process.send(&self.settings());
        if std::mem::take(&mut self.answers_about) {
            // Asked last, so that the wait also covers the work that the settings cause.
            process.send("ABOUT");
            let deadline = self.watch.now() + ABOUT_WAIT;
            while !self.answers_about
                && let Ok((line, _)) = process.line(deadline, self.stop)
            {
                if let Some(name) = name_in(&line) {
                    self.answers_about = true;
                    if self.entrant.name.is_none() {
                        self.name = name;
                    }
                } else if split_word(&line).0 == "ERROR" {
                    self.complaint.get_or_insert_with(|| excerpt(&line));
                }
            }
        }
        process
    }

    fn settings(&self) -> String {
        let Times { turn, game, increment } = self.times;
        let increment =
            (!increment.is_zero()).then(|| ("time_increment", increment.as_millis().to_string()));
        let defaults = [
            ("rule", self.terms.board.rule().gomocup_value().to_string()),
            ("timeout_match", game.unwrap_or_default().as_millis().to_string()),
            ("timeout_turn", turn.as_millis().to_string()),
            ("max_memory", MAX_MEMORY.to_string()),
            ("game_type", "1".into()),
            ("thread_num", "1".into()),
        ];
        let defaults = defaults.iter().chain(&increment).map(|(key, value)| (*key, value.as_str()));
        let own = self.entrant.info.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        let all = defaults.filter(|(key, _)| self.entrant.setting(key).is_none()).chain(own);
        all.map(|(key, value)| format!("INFO {key} {value}")).collect::<Vec<_>>().join("\n")
    }

    /// The inner error is the engine's refusal.
    fn await_ok(
        &self,
        process: &mut Process,
        wait: Duration,
    ) -> Result<Result<(), String>, Silence> {
        let deadline = self.watch.now() + wait;
        let mut refusal = None;
        loop {
            let until = refusal.as_ref().map_or(deadline, |&(_, until)| deadline.min(until));
            match (process.line(until, self.stop), refusal.take()) {
                (Ok((line, at)), earlier) => match split_word(&line).0.as_str() {
                    "OK" => return Ok(Ok(())),
                    "ERROR" | "UNKNOWN" => refusal = Some((excerpt(&line), at + WAIT_AFTER_ERROR)),
                    _ => refusal = earlier,
                },
                (Err(Silence::Deadline | Silence::Exited), Some((said, _))) => {
                    return Ok(Err(said));
                }
                (Err(silence), _) => return Err(silence),
            }
        }
    }

    /// A move for the side to move. An engine that fails is killed.
    pub fn choose(&mut self, game: &Game) -> Result<Reply, Trouble> {
        let reply = self.ask(&self.request(game), game, &[1])?;
        self.has_board = true;
        Ok(reply)
    }

    /// A step of Swap2, which must have one of these `counts` of stones.
    pub fn open(&mut self, game: &Game, counts: &[usize]) -> Result<Reply, Trouble> {
        let stones: String = game.moves().iter().map(|&stone| point_text(stone) + "\n").collect();
        self.ask(&format!("SWAP2BOARD\n{stones}DONE"), game, counts)
    }

    fn ask(&mut self, request: &str, game: &Game, counts: &[usize]) -> Result<Reply, Trouble> {
        let mut process = self.rested_process().ok_or(Silence::Exited)?;
        let left = self
            .left
            .map_or(NO_TIME_LIMIT, |left| left.as_millis().min(NO_TIME_LIMIT as u128) as i64);
        let asked = self.watch.now();
        process.send(&format!("INFO time_left {left}\n{request}"));
        let allowed = self.left.map_or(self.times.turn, |left| left.min(self.times.turn));
        let mut search = SearchInfo::default();
        let deadline = asked + allowed + self.terms.tolerance;
        let (answer, answered) =
            self.await_answer(&mut process, deadline, counts != [1], &mut search)?;
        let (position, mut points) = (game.position(), Vec::new());
        for named in answer.iter().filter_map(|&numbers| point(numbers)) {
            let is_free = position.size().contains(named) && position.stone_at(named).is_none();
            points.extend(Some(named).filter(|named| is_free && !points.contains(named)));
        }
        if points.len() != answer.len() || !counts.contains(&points.len()) {
            let said = Vec::from_iter(answer.iter().map(|[x, y]| format!("{x},{y}"))).join(" ");
            let said = Some(if answer.is_empty() { "SWAP".to_owned() } else { excerpt(&said) });
            return Err(Trouble::Forfeit(Forfeit { cause: Cause::IllegalMove, said }));
        }
        let time = answered.saturating_sub(asked);
        self.left = self.left.map(|left| left.saturating_sub(time) + self.times.increment);
        (self.process, self.rested_at) = (Some(process), answered + REST);
        Ok(Reply { points, time, search })
    }

    fn request(&self, game: &Game) -> String {
        let moves = game.moves();
        match moves.last() {
            None => "BEGIN".into(),
            Some(&last) if self.has_board => format!("TURN {}", point_text(last)),
            Some(_) => {
                let stones = moves.iter().enumerate().map(|(index, &stone)| {
                    let owner = 1 + (moves.len() - index) % 2;
                    format!("{},{owner}\n", point_text(stone))
                });
                format!("BOARD\n{}DONE", stones.collect::<String>())
            }
        }
    }

    /// Skips every line that is not a move. An error counts only if no move follows it.
    fn await_answer(
        &mut self,
        process: &mut Process,
        deadline: Duration,
        is_swap2: bool,
        search: &mut SearchInfo,
    ) -> Result<(Vec<[i64; 2]>, Duration), Trouble> {
        let (mut error, mut has_suggested) = (None, false);
        loop {
            let (line, at) = match process.line(deadline, self.stop) {
                Err(Silence::Deadline | Silence::Exited) if error.is_some() => {
                    return Err(Trouble::Forfeit(Forfeit { cause: Cause::Error, said: error }));
                }
                heard => heard?,
            };
            let several = || match line.eq_ignore_ascii_case("SWAP") {
                true => Some(Vec::new()),
                false => line.split_whitespace().map(numbers).collect(),
            };
            if let Some(answer) =
                numbers(&line).map(|one| vec![one]).or_else(|| is_swap2.then(several)?)
            {
                self.complaint = self.complaint.take().or(error);
                return Ok((answer, at));
            }
            let (word, rest) = split_word(&line);
            match (word.as_str(), numbers(rest)) {
                ("ERROR", _) => error = Some(excerpt(&line)),
                ("UNKNOWN", _) if is_swap2 => error = Some(excerpt(&line)),
                ("MESSAGE", _) if rest.starts_with("ignored ") => {
                    _ = self.complaint.get_or_insert_with(|| excerpt(rest))
                }
                ("MESSAGE", _) => search.hear(rest),
                ("SUGGEST", Some([x, y])) if !has_suggested => {
                    has_suggested = true;
                    process.send(&format!("PLAY {x},{y}"));
                }
                _ => {}
            }
        }
    }

    fn rested_process(&mut self) -> Option<Process> {
        let mut process = self.process.take()?;
        sleep(self.rested_at.saturating_sub(self.watch.now()));
        process.discard_output();
        Some(process)
    }
}

impl Drop for Player<'_> {
    fn drop(&mut self) {
        if let Some(process) = self.rested_process() {
            process.end();
        }
    }
}

/// The name in an answer to `ABOUT`.
fn name_in(line: &str) -> Option<String> {
    let mut parts = line.split('"');
    while let Some((key, value)) = parts.next().zip(parts.next()) {
        if key.trim_matches([',', ' ', '=']).eq_ignore_ascii_case("name") {
            return Some(excerpt(value)).filter(|name| !name.is_empty());
        }
    }
    None
}
