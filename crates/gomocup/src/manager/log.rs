//! A log of all that the engines hear and say.

use std::fmt;
use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use board_core::text::printable;
use web_time::Instant;

/// Writes a line for each line that passes: the seconds since it was made, the engine's side and
/// table, and `<` before what it is told, `>` before what it says, or `!` before its standard error.
#[derive(Clone)]
pub struct Log {
    started: Instant,
    output: Arc<Mutex<io::Result<Box<dyn Write + Send>>>>,
}

impl Log {
    /// A log that is written to `output`, a line at a time.
    pub fn new(output: impl Write + Send + 'static) -> Self {
        Self { started: Instant::now(), output: Arc::new(Mutex::new(Ok(Box::new(output)))) }
    }

    /// Adds a line of the caller's own.
    pub fn note(&self, text: &str) {
        let line = format!("{:.3} {}\n", self.started.elapsed().as_secs_f64(), printable(text));
        let mut output = self.output.lock().unwrap_or_else(PoisonError::into_inner);
        if let Ok(Err(error)) = output.as_mut().map(|output| output.write_all(line.as_bytes())) {
            *output = Err(error);
        }
    }

    /// What has ended the writing, if anything has.
    pub fn fault(&self) -> Option<String> {
        let output = self.output.lock().unwrap_or_else(PoisonError::into_inner);
        output.as_ref().err().map(io::Error::to_string)
    }
}

impl fmt::Debug for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Log").finish_non_exhaustive()
    }
}
