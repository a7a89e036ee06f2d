//! The part of the page's address after its `#`, such as `/game?rule=renju&tab=play`.

use std::fmt;

use board_core::text::excerpt;
use board_core::{Size, Square};
use knightfive_words::Lang;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::Serialize;
use serde::de::DeserializeOwned;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b',').remove(b'_');

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    path: String,
    pairs: Vec<(String, String)>,
}

impl Route {
    pub fn new(path: &str) -> Self {
        Self { path: path.to_owned(), pairs: Vec::new() }
    }

    pub fn parse(text: &str) -> Self {
        let (path, query) = text.split_once('?').unwrap_or((text, ""));
        Self::new(if path.is_empty() { "/" } else { path }).with_query(query)
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    #[must_use]
    pub fn with_query(mut self, query: &str) -> Self {
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        self.pairs.extend(pairs.map(|(key, value)| (decoded(key), decoded(value))));
        self
    }

    #[must_use]
    pub fn with(self, key: &str, value: impl ToString) -> Self {
        self.with_any(key, Some(value))
    }

    /// Sets `key`, or takes it away.
    #[must_use]
    pub fn with_any(mut self, key: &str, value: Option<impl ToString>) -> Self {
        self.pairs.retain(|pair| pair.0 != key);
        self.pairs.extend(value.map(|value| (key.to_owned(), value.to_string())));
        self
    }

    #[must_use]
    pub fn with_flag(self, key: &str, is_set: bool) -> Self {
        self.with_any(key, is_set.then_some(1))
    }

    #[must_use]
    pub fn without(mut self, keys: &[&str]) -> Self {
        self.pairs.retain(|pair| !keys.contains(&pair.0.as_str()));
        self
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1.as_str())
    }

    pub fn has_flag(&self, key: &str) -> bool {
        matches!(self.get(key), Some("1" | "true" | "yes"))
    }

    /// The value of `key`, if it is there. One that `parse` refuses is an error.
    pub fn read<T>(
        &self,
        key: &str,
        lang: Lang,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let read = |text| parse(text).ok_or_else(|| lang.bad_address(key, excerpt(text)));
        self.get(key).map(read).transpose()
    }

    pub fn query(&self) -> String {
        let encoded = |text| utf8_percent_encode(text, ESCAPED);
        let pairs = self.pairs.iter().map(|(key, it)| format!("{}={}", encoded(key), encoded(it)));
        Vec::from_iter(pairs).join("&")
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.pairs.is_empty() { "" } else { "?" };
        write!(f, "{}{mark}{}", self.path, self.query())
    }
}

/// The name of a plain variant, the same in a route as in a message.
pub fn name_of(variant: impl Serialize) -> String {
    let name = serde_json::to_value(variant).expect("a variant is a string");
    name.as_str().unwrap_or_default().to_owned()
}

pub fn named<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_value(name.into()).ok()
}

/// Squares as `h8.i9`.
pub fn line_text(size: Size, squares: &[Square]) -> String {
    Vec::from_iter(squares.iter().map(|&square| size.square_name(square))).join(".")
}

pub fn parse_line(size: Size, text: &str) -> Option<Vec<Square>> {
    text.split_terminator('.').map(|name| size.parse_square(name).ok()).collect()
}
