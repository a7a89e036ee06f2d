//! The options of `gomoku match`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{bail, ensure};
use board_core::text::fold;
use clap::{Args, value_parser};
use gomocup::manager::{Entrant, Sprt, Terms};
use gomoku_rules::{Opening, Position, Rule, TimeControl};

use crate::choices;
use crate::console::InWords;
use crate::gomoku::records::GameArgs;
use knightfive_words::Lang;

/// One for each letter.
const MAX_ENGINES: usize = 26;
const DEFAULT_TURN: Duration = Duration::from_millis(100);
/// Under a limit of nodes, the time is only there to catch an engine that hangs.
const TURN_WITH_NODES: Duration = Duration::from_secs(60);
const TURN_WITH_CLOCK: Duration = Duration::from_secs(24 * 3600);
const DEFAULT_TOLERANCE: Duration = Duration::from_secs(1);
const DEFAULT_GAMES: u32 = 100;
const DEFAULT_SPRT_GAMES: u32 = 20_000;
/// The protocol's numbers have 32 bits and a sign.
const MAX_MILLISECONDS: i64 = i32::MAX as i64;

#[derive(Args)]
pub struct MatchArgs {
    /// The first engine's program; the score is given from its view
    a: PathBuf,
    /// The second engine's program
    b: PathBuf,
    /// Further engines, C and on: each then plays each other
    #[arg(conflicts_with = "sprt")]
    more: Vec<PathBuf>,
    /// The games between two engines, two for each opening [default: 100, or with --sprt up to 20000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// The time for a move [default: 100, unless there is a clock or a limit of nodes]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(..=MAX_MILLISECONDS))]
    turn_ms: Option<u32>,
    /// Minutes for each player, and seconds added after each move, such as 5+3
    #[arg(long, value_name = "MIN+SEC", allow_hyphen_values = true)]
    clock: Option<String>,
    /// The nodes that an engine may search for a move
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// How late a move may be before it forfeits the game [default: 1000, or with a clock 0]
    #[arg(long, value_name = "MS")]
    tolerance_ms: Option<u32>,
    /// The time for an engine to start
    #[arg(long, value_name = "MS", default_value = "10000")]
    start_ms: u32,
    /// The games to play at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u16).range(1..=256))]
    concurrency: u16,
    /// Stop once it is clear which of two Elo differences fits better [default: 0,10]
    #[arg(long, value_name = "LOW,HIGH", num_args = 0..=1, default_missing_value = "0,10", value_parser = parse_sprt)]
    sprt: Option<Sprt>,
    /// With swap2, the engines make their own openings [default: free]
    #[arg(long, value_parser = choices::match_opening(), ignore_case = true)]
    opening: Option<Opening>,
    /// Openings to use in turn: a file of records, or one a line as moves or offsets from the centre [default: balanced ones, newly made]
    #[arg(long, value_name = "FILE")]
    pub openings: Option<PathBuf>,
    /// Use only so many moves of each of those openings
    #[arg(long, value_name = "N", requires = "openings")]
    pub plies: Option<usize>,
    /// Seed for making openings: the same seed gives the same ones
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Write the openings that were made to a file, for --openings
    #[arg(long, value_name = "FILE", conflicts_with = "openings")]
    pub save_openings: Option<PathBuf>,
    /// Write each game to this folder, as SGF
    #[arg(long, value_name = "FOLDER")]
    pub save: Option<PathBuf>,
    /// Keep the finished games in this file, and go on from those that it has
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
    /// Add all that the engines hear and say to this file, with their standard error
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// End a game once both engines have given one side this score, for three moves each
    #[arg(long, value_name = "SCORE", value_parser = value_parser!(u32).range(1..))]
    adjudicate_win: Option<u32>,
    /// Call a game drawn after so many moves
    #[arg(long, value_name = "MOVES", value_parser = value_parser!(u32).range(1..))]
    adjudicate_draw: Option<u32>,
    /// What to call an engine, such as B=old; may be repeated
    #[arg(long, value_name = "LETTER=NAME", value_parser = parse_for_engine)]
    name: Vec<(usize, String)>,
    /// An argument for an engine's program, such as B=--fast; may be repeated
    #[arg(long, value_name = "LETTER=TEXT", value_parser = parse_for_engine)]
    arg: Vec<(usize, String)>,
    /// An INFO setting for all engines, such as max_node=20000; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = parse_setting)]
    info: Vec<(String, String)>,
    /// An INFO setting for A alone, such as level=3
    #[arg(long, value_name = "KEY=VALUE", value_parser = parse_setting)]
    info_a: Vec<(String, String)>,
    /// An INFO setting for B alone
    #[arg(long, value_name = "KEY=VALUE", value_parser = parse_setting)]
    info_b: Vec<(String, String)>,
    /// An INFO setting for any one engine, such as C=level=3
    #[arg(long, value_name = "LETTER=KEY=VALUE", value_parser = parse_setting_for_engine)]
    info_for: Vec<(usize, (String, String))>,
    #[command(flatten)]
    board: GameArgs,
}

impl MatchArgs {
    pub fn entrants(&self, lang: Lang) -> anyhow::Result<Vec<Entrant>> {
        ensure!(2 + self.more.len() <= MAX_ENGINES, lang.too_many_engines(MAX_ENGINES));
        let nodes = self.nodes.map(|nodes| ("max_node".to_owned(), nodes.to_string()));
        let shared = Vec::from_iter(nodes.into_iter().chain(self.info.iter().cloned()));
        let programs = [&self.a, &self.b].into_iter().chain(&self.more);
        let mut entrants =
            Vec::from_iter(programs.map(|it| Entrant::new(it.clone(), shared.clone())));
        entrants[0].info.extend(self.info_a.clone());
        entrants[1].info.extend(self.info_b.clone());
        let mut places = self
            .name
            .iter()
            .chain(&self.arg)
            .map(|it| it.0)
            .chain(self.info_for.iter().map(|it| it.0));
        if let Some(place) = places.find(|&place| place >= entrants.len()) {
            bail!(lang.no_such_engine(letter(place), letter(entrants.len() - 1)));
        }
        self.name.iter().for_each(|(place, name)| entrants[*place].name = Some(name.clone()));
        self.arg.iter().for_each(|(place, text)| entrants[*place].arguments.push(text.clone()));
        self.info_for
            .iter()
            .for_each(|(place, setting)| entrants[*place].info.push(setting.clone()));
        Ok(entrants)
    }

    pub fn terms(&self, entrants: &[Entrant], lang: Lang) -> anyhow::Result<Terms> {
        let told = self.info.iter().rfind(|(key, _)| key.eq_ignore_ascii_case("rule"));
        let told = told.and_then(|(_, number)| Rule::from_gomocup_value(number.parse().ok()?));
        let (size, rule) = (self.board.empty_board(lang)?.size(), self.board.rule.or(told));
        let mut terms = Terms::new(Position::new(size, rule.unwrap_or_default())?);
        entrants.iter().try_for_each(|entrant| entrant.check(&terms)).map_err(lang.error())?;
        let default_games = if self.sprt.is_some() { DEFAULT_SPRT_GAMES } else { DEFAULT_GAMES };
        terms.games = self.games.unwrap_or(default_games) as usize;
        terms.concurrency = self.concurrency.into();
        terms.sprt = self.sprt;
        terms.clock = self
            .clock
            .as_deref()
            .map(str::parse::<TimeControl>)
            .transpose()
            .map_err(lang.error())?;
        let given = |milliseconds: u32| Duration::from_millis(milliseconds.into());
        let (turn, tolerance) = match (terms.clock, self.nodes) {
            // The protocol wants a limit on a move, and engines overflow on the largest number.
            (Some(_), _) => (TURN_WITH_CLOCK, Duration::ZERO),
            (None, Some(_)) => (TURN_WITH_NODES, DEFAULT_TOLERANCE),
            (None, None) => (DEFAULT_TURN, DEFAULT_TOLERANCE),
        };
        (terms.turn, terms.tolerance) =
            (self.turn_ms.map_or(turn, given), self.tolerance_ms.map_or(tolerance, given));
        terms.start_time = given(self.start_ms);
        terms.is_swap2 = self.opening == Some(Opening::Swap2);
        ensure!(
            !terms.is_swap2 || self.openings.is_none() && self.save_openings.is_none(),
            lang.swap2_has_no_list()
        );
        terms.winning_score = self.adjudicate_win;
        terms.longest_game = self.adjudicate_draw.map(|moves| moves as usize);
        Ok(terms)
    }

    /// Whether a move has a limit of its own.
    pub fn limits_turn(&self) -> bool {
        self.clock.is_none() || self.turn_ms.is_some()
    }
}

/// What the engine at this place on the command line is called.
pub fn letter(place: usize) -> char {
    char::from(b'A' + place as u8)
}

fn parse_for_engine(text: &str) -> Result<(usize, String), &'static str> {
    match text.as_bytes() {
        [letter, b'=', _, ..] if letter.is_ascii_alphabetic() => {
            Ok((usize::from(letter.to_ascii_uppercase() - b'A'), text[2..].to_owned()))
        }
        _ => Err("write the engine's letter first, such as B=…"),
    }
}

fn parse_setting_for_engine(text: &str) -> Result<(usize, (String, String)), &'static str> {
    parse_for_engine(text).and_then(|(place, setting)| Ok((place, parse_setting(&setting)?)))
}

fn parse_sprt(text: &str) -> Result<Sprt, String> {
    let parse = || {
        let text = fold(text);
        let (lower, upper) = text.split_once(',')?;
        Sprt::new(lower.trim().parse().ok()?, upper.trim().parse().ok()?)
    };
    parse().ok_or_else(|| {
        format!(
            "write two Elo differences within ±{}, the lower first, such as 0,10",
            Sprt::MAX_ELO
        )
    })
}

fn parse_setting(text: &str) -> Result<(String, String), &'static str> {
    let setting = text.split_once('=').map(|(key, value)| (key.trim(), value.trim()));
    let is_word = |key: &str| !key.is_empty() && !key.contains(char::is_whitespace);
    match setting {
        Some((key, value))
            if is_word(key) && !value.is_empty() && !text.contains(char::is_control) =>
        {
            Ok((key.to_owned(), value.to_owned()))
        }
        _ => Err("write a key and its value, such as level=3"),
    }
}
