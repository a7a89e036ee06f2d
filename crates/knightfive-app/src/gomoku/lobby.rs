//! The first page, and the list of the user's games.

use gomoku_engine::Level;
use gomoku_rules::{NamedOpening, Opening, Rule, Stone};
use gomoku_session::usual_clocks;
use knightfive_words::Lang;

use super::{start, study};
use crate::desk::Desk;
use crate::message::{Board, GameCard, GamesView, HomeView, Named, ScreenView, Tab};
use crate::route::{Route, name_of};
use crate::screen::{Opened, Still};
use crate::storage::StoredGame;

pub const GAMES_PATH: &str = "/games";

const COVER: &str = "size=11&moves=f6g7g5e7f7f8d6g6h7g8g9e8h8e6e5d8c8e9e10f9d7h6";
const RECENT_GAMES: usize = 3;
const GAMES_A_PAGE: usize = 24;

pub fn home(_: &Route, desk: &mut Desk) -> Opened {
    let lang = desk.lang;
    let level = |level: Level| Named {
        value: level.to_string(),
        name: lang.level_name(level),
        summary: String::new(),
    };
    let opening = |&opening: &Opening| Named {
        value: opening.name().to_owned(),
        name: lang.opening_name(opening),
        summary: lang.for_page(lang.opening_summary(opening)),
    };
    let plain = |value: &str, name| Named { value: value.to_owned(), name, summary: String::new() };
    let named_openings = NamedOpening::all().map(|it| plain(it.code(), lang.opening_title(it)));
    let clocks = usual_clocks().map(|it| plain(&it.to_string(), it.to_string()));
    let usual_rule =
        |it: &Opening| Some((it.name().to_owned(), it.usual_rule()?.name().to_owned()));
    let recent = desk.storage.games(lang).flatten().take(RECENT_GAMES);
    let view = HomeView {
        rules: rules(lang),
        levels: (1..).map_while(Level::new).map(level).collect(),
        openings: Opening::ALL.iter().map(opening).collect(),
        usual_rules: Opening::ALL.iter().filter_map(usual_rule).collect(),
        swapping: Opening::ALL
            .iter()
            .filter(|it| it.has_swap())
            .map(|it| it.name().to_owned())
            .collect(),
        named_openings: [plain("", lang.empty_start())].into_iter().chain(named_openings).collect(),
        clocks: [plain("", lang.no_clock())].into_iter().chain(clocks).collect(),
        cover: Board::of(&start::game_at(&Route::new("").with_query(COVER), lang)?),
        recent: recent.map(|game| card(&game, lang)).collect(),
    };
    Ok(Box::new(Still(Route::new("/"), ScreenView::Home(view))))
}

pub fn rules(lang: Lang) -> Vec<Named> {
    let named = |&rule: &Rule| Named {
        value: rule.name().to_owned(),
        name: lang.rule_name(rule),
        summary: lang.for_page(&lang.rule_summary(rule)),
    };
    Rule::ALL.iter().map(named).collect()
}

pub fn games(route: &Route, desk: &mut Desk) -> Opened {
    let lang = desk.lang;
    let page =
        route.read("page", lang, |text| text.parse::<u16>().ok().filter(|&page| page > 0))?;
    let (page, mut fault) = (page.map_or(1, usize::from), None);
    let readable =
        desk.storage.games(lang).filter_map(|game| game.map_err(|it| fault = Some(it)).ok());
    let listed = readable.skip((page - 1) * GAMES_A_PAGE).take(GAMES_A_PAGE + 1);
    let mut games = Vec::from_iter(listed.map(|game| card(&game, lang)));
    let has_more = games.len() > GAMES_A_PAGE;
    games.truncate(GAMES_A_PAGE);
    if let Some(fault) = fault {
        desk.complain(&lang.autosave_skipped(fault));
    }
    let route = Route::new(GAMES_PATH).with_any("page", (page > 1).then_some(page));
    Ok(Box::new(Still(route, ScreenView::Games(GamesView { games, page, has_more }))))
}

fn card(StoredGame { id, date, session }: &StoredGame, lang: Lang) -> GameCard {
    let game = session.played();
    let is_over = game.ending().is_some() || session.claimed_result().is_some();
    let tab = if is_over { Tab::Analyse } else { Tab::Play };
    let setting = start::setting(game.position(), lang);
    GameCard {
        route: Route::new(study::PATH).with("id", id).with("tab", name_of(tab)).to_string(),
        board: Board::of(game),
        players: [Stone::Black, Stone::White].map(|stone| lang.player_name(session, stone)),
        details: [setting, format!("{date} · {}", lang.move_count(game.moves().len()))],
        result: lang.result_of(session),
        is_over,
    }
}
