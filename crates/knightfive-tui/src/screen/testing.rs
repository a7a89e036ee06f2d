//! Driving an [`App`] without a terminal.

use std::sync::mpsc::{self, Receiver};

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use unicode_width::UnicodeWidthStr;

use super::{App, Event, Key, Wake, Worker};

pub struct Driver<A: App> {
    pub app: A,
    wakes: Receiver<Wake<A::Message>>,
}

impl<A: App> Driver<A> {
    pub fn new(make: impl FnOnce(Worker<A::Message>) -> A) -> Self {
        let (sender, wakes) = mpsc::channel();
        Self { app: make(Worker::spawn(sender).unwrap()), wakes }
    }

    /// Presses a key for each character; a line break is Enter.
    pub fn type_in(&mut self, text: &str) {
        for letter in text.chars() {
            self.press(if letter == '\n' { Key::Enter } else { Key::Char(letter) });
        }
    }

    pub fn press(&mut self, key: Key) {
        self.app.handle(Event::Key(key));
    }

    /// Hands over messages from background work until `is_done`.
    pub fn wait_until(&mut self, is_done: impl Fn(&A) -> bool) {
        while !is_done(&self.app) {
            let wake = self.wakes.recv_timeout(std::time::Duration::from_secs(120));
            wake.expect("the work sends a message").deliver(&mut self.app);
        }
    }

    /// The screen as text.
    pub fn show(&mut self, width: u16, height: u16) -> String {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let frame = terminal.draw(|frame| self.app.draw(frame)).unwrap();
        let line = |y| {
            let mut line = String::new();
            while line.width() < width.into() {
                line += frame.buffer[(line.width() as u16, y)].symbol();
            }
            line.trim_end().to_owned() + "\n"
        };
        (0..height).map(line).collect()
    }
}
