//! Asking for a line, at the Gomoku table or in a puzzle.

use std::io::{self, IsTerminal, Write};

use board_core::text::{excerpt, fold};
use knightfive_words::Lang;

use crate::input::{Line, read_line};

pub enum Reply {
    Text(String),
    /// The user has been told why.
    Unreadable,
    End,
}

/// The next line that is not blank.
pub fn ask(screen: &mut dyn Write, prompt: &str, lang: Lang) -> anyhow::Result<Reply> {
    let is_typed = io::stdin().is_terminal();
    let mut show_prompt = || write!(screen, "{prompt}").and_then(|()| screen.flush());
    show_prompt()?;
    let line = loop {
        match read_line(lang)? {
            Some(Line::Text(text)) if fold(&text).is_empty() => {
                if is_typed {
                    show_prompt()?;
                }
            }
            line => break line,
        }
    };
    // A terminal echoes what is typed; a transcript of piped moves needs the same.
    match &line {
        Some(_) if is_typed => {}
        Some(Line::Text(text)) => writeln!(screen, "{}", excerpt(text))?,
        _ => writeln!(screen)?,
    }
    let Some(line) = line else { return Ok(Reply::End) };
    Ok(line.into_text(lang)?.map_or(Reply::Unreadable, Reply::Text))
}
