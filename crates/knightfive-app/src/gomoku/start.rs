//! A game that is not saved yet, as a route: its position, and who plays it.

use board_core::Symmetry;
use gomoku_engine::Level;
use gomoku_records::{ReadOptions, link_query, read_link_query};
use gomoku_rules::{Game, NamedOpening, Opening, Position};
use gomoku_session::{Series, Session, Setup};
use knightfive_words::Lang;

use crate::message::Turn;
use crate::route::{Route, name_of, named};

/// The position of `route`, with the moves that lead there.
pub fn game_at(route: &Route, lang: Lang) -> Result<Game, String> {
    let record = read_link_query(&route.query(), &ReadOptions::default());
    record.map_err(|error| lang.say(&error))?.game(None).map_err(|error| lang.say(&error))
}

/// The query of `position` alone.
pub fn position_query(position: &Position) -> String {
    link_query(&Game::new(position.clone()))
}

pub fn session_at(route: &Route, seed: u64, lang: Lang) -> Result<Session, String> {
    let game = game_at(route, lang)?;
    let size = game.position().size();
    let is_blank = game.position().empty_points().count() as u64 == size.area();
    let opening = route.read("opening", lang, Opening::named)?;
    let setup = Setup {
        start: game.start().clone(),
        opening: opening.filter(|_| is_blank).unwrap_or_default(),
        named_opening: route.read("named", lang, NamedOpening::named)?.filter(|_| is_blank),
        clock: route.read("clock", lang, |text| text.parse().ok())?,
        engine: route.read("engine", lang, named)?,
        level: route
            .read("level", lang, |text| Level::new(text.parse().ok()?))?
            .unwrap_or_default(),
        has_coach: route.has_flag("coach"),
        seed,
    };
    lang.obstacle(&setup).map_or(Ok(()), Err)?;
    Session::continuing(setup, &game, &game).map_err(|error| lang.say(&error))
}

/// The reverse, for a game in which nothing has been played.
pub fn with_setup(route: Route, setup: &Setup) -> Route {
    route
        .with_query(&position_query(&setup.start))
        .with("opening", setup.opening.name())
        .with_any("named", setup.named_opening.map(NamedOpening::code))
        .with_any("clock", setup.clock)
        .with_any("engine", setup.engine.map(name_of))
        .with("level", setup.level)
        .with_flag("coach", setup.has_coach)
}

/// The score of the games before this one, as `2-1-0`.
pub fn series_at(route: &Route, lang: Lang) -> Result<Series, String> {
    let parse = |text: &str| {
        let counts: Option<Vec<u16>> = text.split('-').map(|count| count.parse().ok()).collect();
        let [own, other, draws] = <[u16; 3]>::try_from(counts?).ok()?.map(u32::from);
        Some(Series { wins: [own, other], draws })
    };
    Ok(route.read("score", lang, parse)?.unwrap_or_default())
}

pub fn with_series(route: Route, series: Series) -> Route {
    let Series { wins: [own, other], draws } = series;
    route.with_any("score", (series != Series::default()).then(|| format!("{own}-{other}-{draws}")))
}

/// The rule and the size.
pub fn setting(position: &Position, lang: Lang) -> String {
    let size = position.size();
    format!("{} · {}×{}", lang.rule_name(position.rule()), size.rows(), size.cols())
}

pub fn symmetry(turn: Turn) -> Symmetry {
    match turn {
        Turn::Quarter => Symmetry::QUARTER_TURN,
        Turn::Mirror => Symmetry::MIRROR,
    }
}
