//! The screens that lead to a game.

use serde::Serialize;

use super::board::Board;

/// One of the things that a form offers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Named {
    /// As a route has it.
    pub value: String,
    pub name: String,
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomeView {
    pub rules: Vec<Named>,
    pub levels: Vec<Named>,
    pub openings: Vec<Named>,
    /// The opening rules that were made for one rule, each with that.
    pub usual_rules: Vec<(String, String)>,
    /// Those that have a swap.
    pub swapping: Vec<String>,
    pub named_openings: Vec<Named>,
    pub clocks: Vec<Named>,
    pub recent: Vec<GameCard>,
    /// A picture of a game.
    pub cover: Board,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GamesView {
    pub games: Vec<GameCard>,
    /// From 1.
    pub page: usize,
    pub has_more: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameCard {
    pub route: String,
    pub board: Board,
    pub players: [String; 2],
    /// The rule and the size, and the date and the length.
    pub details: [String; 2],
    pub result: String,
    pub is_over: bool,
}
