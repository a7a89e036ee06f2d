//! The catalogue: everything the program says, in English and Simplified Chinese.
//!
//! A library's errors and reasons bring their English with them, and get their Chinese here
//! through [`Translate`].
//!
//! This crate is internal to Knightfive: any release may change its interface.

#![allow(missing_docs, reason = "a method that picks an entry says what that entry says")]
// Library enums may grow, so a match needs a last `_` arm; this keeps it from hiding a variant.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use std::fmt::Display;

/// Makes each entry a method of [`Lang`]. An entry that lacks a language, or a language that
/// leaves out an argument, does not compile.
macro_rules! catalogue {
    ($($name:ident($($argument:ident),*) { en: $en:literal, zh: $zh:literal $(,)? })*) => {
        impl $crate::Lang {
            $(pub fn $name(self $(, $argument: impl std::fmt::Display)*) -> String {
                match self {
                    Self::En => format!($en $(, $argument = $argument)*),
                    Self::Zh => format!($zh $(, $argument = $argument)*),
                }
            })*
        }
    };
}

mod analysis;
mod coach;
mod common;
mod count;
mod engine;
mod gomoku;
mod gomoku_screen;
pub mod help;
mod library;
#[cfg(feature = "native")]
mod matches;
mod no_effect;
mod opening;
mod page;
mod pictures;
mod puzzles;
mod reasons;
mod records;
pub mod request;
mod saving;
mod session;
mod solve;
#[cfg(feature = "native")]
mod store;
mod study;
mod tour;
mod tour_play;
pub mod tour_request;
mod tour_traits;
mod verify;

pub use no_effect::Because;
pub use opening::clock_face;

/// A language, whose methods are the entries of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    /// English
    En,
    /// 简体中文
    Zh,
}

/// A library value whose `Display` is English.
pub trait Translate: Display {
    /// The same in Simplified Chinese.
    fn chinese(&self) -> String;
}

impl Lang {
    /// The language of a locale name, such as `zh_CN.UTF-8`.
    pub fn of_locale(locale: &str) -> Self {
        if locale.to_ascii_lowercase().starts_with("zh") { Self::Zh } else { Self::En }
    }

    /// A library value in this language.
    pub fn say(self, value: &impl Translate) -> String {
        match self {
            Self::En => value.to_string(),
            Self::Zh => value.chinese(),
        }
    }
}
