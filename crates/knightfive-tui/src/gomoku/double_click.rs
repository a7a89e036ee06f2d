//! Double clicks. A terminal reports two separate clicks, and the second would act on whatever the
//! first has put under the pointer: the next player's question, a confirmation or another screen.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use super::commands::Command;

/// The longest interval between the clicks of a double click; the default on Windows and macOS.
const DEFAULT_MAX_INTERVAL: Duration = Duration::from_millis(500);

pub struct DoubleClickDetector {
    pub max_interval: Duration,
    last_click: Option<(Position, Instant)>,
}

impl Default for DoubleClickDetector {
    fn default() -> Self {
        Self { max_interval: DEFAULT_MAX_INTERVAL, last_click: None }
    }
}

impl DoubleClickDetector {
    /// Records a click, and returns whether it repeats the previous one.
    pub fn record_click(&mut self, position: Position) -> bool {
        let time = Instant::now();
        self.last_click.replace((position, time)).is_some_and(|(last_position, last_time)| {
            last_position == position && time - last_time < self.max_interval
        })
    }

    /// Makes the next click a first click.
    pub fn reset(&mut self) {
        self.last_click = None;
    }
}

/// Whether the button of `command` acts on each of several quick clicks.
pub fn is_repeatable(command: Command) -> bool {
    use Command::{Back, Branch, Coach, Evaluation, Forward, Mark, Numbers, Redo, Review, Undo};
    matches!(
        command,
        Back | Branch(_) | Coach | Evaluation | Forward | Mark | Numbers | Redo | Review | Undo
    )
}
