//! Options that take one of a few names, for the libraries' types, which know no clap.

use board_core::Labels;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gomoku_rules::{Opening, Rule};
use gomoku_session::EngineSide;
use knightfive_words::Lang;

/// Parses the name of one of `choices`, in any letter case.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (T, PossibleValue)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<_> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().map(|(_, name)| name.clone())).map(move |typed| {
        let chosen = choices.iter().find(|(_, name)| name.matches(&typed, true));
        chosen.expect("clap lets only these names through").0
    })
}

/// The same, for choices that need no description.
pub fn named<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    one_of(all.iter().map(move |&choice| (choice, name(choice).into())))
}

fn described(name: &'static str, help: &'static str) -> PossibleValue {
    PossibleValue::new(name).help(help)
}

pub fn lang() -> impl TypedValueParser<Value = Lang> {
    one_of([(Lang::En, described("en", "English")), (Lang::Zh, described("zh", "简体中文"))])
}

pub fn labels() -> impl TypedValueParser<Value = Labels> {
    let letters = "Columns by letter and rows from the bottom, as in h8";
    let numbers = "The classic console board: rows (x) and columns (y) from the top left";
    one_of([
        (Labels::Letters, described("letters", letters)),
        (Labels::Numbers, described("numbers", numbers)),
    ])
}

pub fn rule() -> impl TypedValueParser<Value = Rule> {
    named(Rule::ALL, Rule::name)
}

pub fn opening() -> impl TypedValueParser<Value = Opening> {
    opening_among(Opening::ALL)
}

/// The protocol has no others.
pub fn match_opening() -> impl TypedValueParser<Value = Opening> {
    opening_among(&[Opening::Free, Opening::Swap2])
}

fn opening_among(all: &'static [Opening]) -> impl TypedValueParser<Value = Opening> {
    one_of(all.iter().map(|&it| (it, described(it.name(), Lang::En.opening_summary(it)))))
}

pub fn engine_side() -> impl TypedValueParser<Value = EngineSide> {
    let all =
        [(EngineSide::Black, "black"), (EngineSide::White, "white"), (EngineSide::Both, "both")];
    one_of(all.map(|(side, name)| (side, name.into())))
}
