//! Keys and clicks, in the few forms that apps tell apart.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Sender;

use board_core::text::{fold_char, printable};
use ratatui::crossterm::event::{
    self as raw, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

/// More than any file's name.
const MAX_PASTED_CHARS: usize = 4096;

pub type Key = KeyCode;

pub enum Event<M> {
    Key(Key),
    /// Text that arrived in one piece, on one line and safe to show. It is never a command.
    Paste(String),
    Click(Position),
    /// The wheel: negative is up.
    Scroll(i32),
    Tick,
    Message(M),
}

/// What wakes the loop.
pub(super) enum Wake<M> {
    Event(Event<M>),
    /// It is dropped if its job has been cancelled by the time it arrives.
    FromJob {
        event: Event<M>,
        is_cancelled: Arc<AtomicBool>,
    },
    Redraw,
    /// Ctrl-C, a signal, or the end of the terminal.
    Quit,
}

/// A key as a command: full-width and capital letters count as plain ones.
pub fn folded(key: Key) -> Key {
    match key {
        Key::Char(letter) => Key::Char(fold_char(letter).to_ascii_lowercase()),
        other => other,
    }
}

/// Passes the terminal's input on until it ends.
pub(super) fn forward_input<M>(sender: &Sender<Wake<M>>) {
    while let Ok(event) = raw::read() {
        if translate(event).is_some_and(|wake| sender.send(wake).is_err()) {
            return;
        }
    }
    let _ = sender.send(Wake::Quit);
}

fn one_line(text: &str) -> String {
    let start: String = text.trim().chars().take(MAX_PASTED_CHARS).collect();
    printable(&start.replace(['\r', '\n', '\t'], " "))
}

fn translate<M>(event: raw::Event) -> Option<Wake<M>> {
    let event = match event {
        raw::Event::Key(key) if key.kind == KeyEventKind::Release => return None,
        // Windows reports AltGr, which types characters, as Control and Alt.
        raw::Event::Key(key) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL => {
            match key.code {
                Key::Char('c' | 'd') => return Some(Wake::Quit),
                Key::Char('h') => Event::Key(Key::Backspace),
                Key::Char('j' | 'm') => Event::Key(Key::Enter),
                _ => return None,
            }
        }
        raw::Event::Key(key) => Event::Key(key.code),
        raw::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Event::Click(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::ScrollUp => Event::Scroll(-1),
            MouseEventKind::ScrollDown => Event::Scroll(1),
            _ => return None,
        },
        raw::Event::Paste(text) => Event::Paste(one_line(&text)),
        raw::Event::Resize(..) => return Some(Wake::Redraw),
        _ => return None,
    };
    Some(Wake::Event(event))
}
