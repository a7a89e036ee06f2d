//! The full screen: one loop that draws an [`App`] and hands it what happens.

mod event;
mod palette;
mod terminal;
#[cfg(test)]
pub(crate) mod testing;
mod worker;
pub mod wrap;

use std::io::{self, IsTerminal};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;
use std::time::Duration;

use ratatui::Frame;

pub use event::Event;
use event::Wake;
pub(crate) use event::{Key, folded};
pub use palette::Palette;
pub(crate) use palette::Rgb;
use terminal::FullScreen;
pub use worker::Worker;
pub(crate) use worker::{Job, Reporter};

pub trait App {
    /// What its background work sends it.
    type Message: Send + 'static;

    fn draw(&mut self, frame: &mut Frame);

    fn handle(&mut self, event: Event<Self::Message>) -> Flow;

    /// When it wants an [`Event::Tick`]. Without one, an idle screen uses no processor time.
    fn tick_after(&self) -> Option<Duration> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

/// Whether a person is at a terminal that can show a full screen.
pub fn is_available() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Shows the app until it quits or is interrupted, and restores the terminal. Call it once.
pub fn run<A: App>(make: impl FnOnce(Worker<A::Message>) -> A) -> io::Result<A> {
    let (sender, wakes) = mpsc::channel();
    let on_signal = sender.clone();
    knightfive_store::interrupt::listen(move || drop(on_signal.send(Wake::Quit)))?;
    let mut screen = FullScreen::open()?;
    let mut app = make(Worker::spawn(sender.clone())?);
    std::thread::Builder::new().spawn(move || event::forward_input(&sender))?;
    loop {
        screen.draw(|frame| app.draw(frame))?;
        let first = match app.tick_after() {
            Some(wait) => wakes.recv_timeout(wait).unwrap_or(Wake::Event(Event::Tick)),
            None => wakes.recv().unwrap_or(Wake::Quit),
        };
        // What has piled up is handled before the next drawing.
        for wake in std::iter::once(first).chain(wakes.try_iter().take(256)) {
            let flow = wake.deliver(&mut app);
            if terminal::has_panicked() {
                return Err(io::Error::other("a background task failed"));
            }
            if flow == Flow::Quit {
                return Ok(app);
            }
        }
    }
}

impl<M> Wake<M> {
    fn deliver(self, app: &mut impl App<Message = M>) -> Flow {
        match self {
            Self::FromJob { is_cancelled, .. } if is_cancelled.load(Relaxed) => Flow::Continue,
            Self::Event(event) | Self::FromJob { event, .. } => app.handle(event),
            Self::Redraw => Flow::Continue,
            Self::Quit => Flow::Quit,
        }
    }
}
