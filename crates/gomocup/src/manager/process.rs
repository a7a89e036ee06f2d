//! An engine's process. Nothing that it does can block the caller, and it does not outlive this.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::thread;
use std::time::Duration;

use gomoku_engine::Stop;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::log::Log;
use super::stopwatch::Stopwatch;
use super::terms::Entrant;
use crate::wire::{Splitter, chunks};

/// More output than this for one command is a flood.
const MAX_OUTPUT_BYTES: usize = 4 << 20;
/// Of one process's standard error, no more than this is logged.
const MAX_LOGGED_ERRORS: u64 = 16 << 20;
const MAX_WAITING_CHUNKS: usize = 256;
/// How soon a wait notices that the match has stopped.
const POLL: Duration = Duration::from_millis(20);
const TIME_TO_EXIT: Duration = Duration::from_millis(500);

/// Why no line came.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Silence {
    Deadline,
    Exited,
    Flooded,
    Stopped,
}

/// The log, and what it calls the process.
#[derive(Clone)]
pub struct Tap(pub Option<Log>, pub String);

impl Tap {
    pub fn note(&self, sign: char, line: &str) {
        self.0.iter().for_each(|log| log.note(&format!("{} {sign} {line}", self.1)));
    }
}

/// All its times are those of the match's [`Stopwatch`].
pub struct Process {
    watch: Stopwatch,
    tap: Tap,
    child: Group,
    input: Sender<String>,
    output: Receiver<(Vec<u8>, Duration)>,
    splitter: Splitter,
    lines: VecDeque<String>,
    /// When `lines` arrived.
    heard: Duration,
    bytes_since_command: usize,
}

/// A process and all that it starts, killed when dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // The leader is reaped only here, so until now no other group can have had its id.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

impl Process {
    pub fn spawn(entrant: &Entrant, watch: &Stopwatch, tap: &Tap) -> io::Result<Self> {
        let errors = if tap.0.is_some() { Stdio::piped() } else { Stdio::null() };
        let mut child = Group(command(entrant, errors)?.spawn()?);
        if let Some((mut errors, tap)) = child.0.stderr().take().zip(Some(tap.clone())) {
            thread::Builder::new().spawn(move || {
                let mut splitter = Splitter::default();
                let logged = chunks(errors.by_ref().take(MAX_LOGGED_ERRORS)).chain([vec![b'\n']]);
                logged
                    .flat_map(|chunk| splitter.feed(&chunk))
                    .for_each(|line| tap.note('!', &line));
                io::copy(&mut errors, &mut io::sink())
            })?;
        }
        let pipes = child.0.stdin().take().zip(child.0.stdout().take());
        let (mut stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let (input, to_write) = channel::<String>();
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        let ((read, output), timer) = (sync_channel(MAX_WAITING_CHUNKS), watch.clone());
        thread::Builder::new().spawn(move || {
            chunks(stdout).try_for_each(|chunk| read.send((chunk, timer.now())).ok())
        })?;
        Ok(Self {
            watch: watch.clone(),
            tap: tap.clone(),
            child,
            input,
            output,
            splitter: Splitter::default(),
            lines: VecDeque::new(),
            heard: Duration::ZERO,
            bytes_since_command: 0,
        })
    }

    /// Sends lines that LF parts. A process that is gone shows when its answer is awaited.
    pub fn send(&mut self, lines: &str) {
        self.bytes_since_command = 0;
        lines.lines().for_each(|line| self.tap.note('<', line));
        let _ = self.input.send(lines.replace('\n', "\r\n") + "\r\n");
    }

    /// Drops what was said so far, which cannot be the answer to the next command.
    pub fn discard_output(&mut self) {
        for (chunk, _) in self.output.try_iter().take(MAX_WAITING_CHUNKS) {
            // The tail of a message that is cut here must not pass for a move.
            self.splitter.feed(&chunk).iter().for_each(|line| self.tap.note('>', line));
        }
        self.lines.clear();
    }

    /// The next line, and when it arrived.
    pub fn line(&mut self, deadline: Duration, stop: &Stop) -> Result<(String, Duration), Silence> {
        loop {
            if stop.is_requested() {
                return Err(Silence::Stopped);
            } else if self.bytes_since_command > MAX_OUTPUT_BYTES {
                return Err(Silence::Flooded);
            } else if self.heard > deadline {
                return Err(Silence::Deadline);
            } else if let Some(line) = self.lines.pop_front() {
                return Ok((line, self.heard));
            }
            let left = deadline.saturating_sub(self.watch.now());
            match self.output.recv_timeout(left.min(POLL)) {
                Ok((chunk, heard)) => {
                    self.bytes_since_command += chunk.len();
                    self.lines.extend(self.splitter.feed(&chunk));
                    self.lines.iter().for_each(|line| self.tap.note('>', line));
                    self.heard = heard;
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Exited),
                Err(RecvTimeoutError::Timeout) if left.is_zero() => return Err(Silence::Deadline),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// Gives the engine a moment to end by itself.
    pub fn end(mut self) {
        self.send("END");
        let deadline = self.watch.now() + TIME_TO_EXIT;
        while self.line(deadline, &Stop::default()).is_ok() {}
        drop(self.child);
    }
}

/// An engine runs in its own folder, where it looks for its files. A bare name that is no file
/// here is looked for on the `PATH`.
fn command(Entrant { program, arguments, .. }: &Entrant, errors: Stdio) -> io::Result<CommandWrap> {
    let mut command = Command::new(program);
    if program.is_file() {
        let program = path::absolute(program)?;
        command = Command::new(&program);
        command.current_dir(program.parent().unwrap_or(&program));
    }
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    Ok(command)
}
