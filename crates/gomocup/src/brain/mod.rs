//! Our engine as a Gomocup brain, which Yixin-Board can load too.

mod board;
mod clock;
mod command;
mod listener;
mod points;
mod settings;
mod thought;
mod voice;
mod yixin;
mod yixin_answers;
mod yixin_openings;

use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::time::Duration;

use board_core::Square;
use board_core::text::excerpt;
use gomoku_engine::{Engine, Stop};
use web_time::Instant;

use crate::wire::Complaint;
use board::{Board, Mark};
use command::Command;
use listener::Request;
use points::format_move;
use settings::Settings;
use thought::{Answer, Thought};
use voice::Voice;

/// The settings about which something is said before one move.
const MAX_REMARKS: usize = 32;
/// A board that is left open stops using the processor after this long.
const LONGEST_PONDERING: Duration = Duration::from_secs(300);
const ABOUT: &str = concat!(r#"name="Knightfive", version=""#, env!("CARGO_PKG_VERSION"), '"');

/// Answers the commands of `input` in order, until `END` or the end of the input. `input` is read
/// on another thread, which lasts as long as its read blocks.
pub fn serve(input: impl Read + Send + 'static, output: impl Write) -> io::Result<()> {
    let mut brain = Brain::new(Voice::new(output));
    let mut answered = Instant::now();
    for Request { command, arrived, later } in listener::listen(input)? {
        if matches!(command, Ok(Command::End)) {
            break;
        }
        // The time of a command that was sent ahead runs from the answer before it.
        let asked = arrived.max(answered);
        let result =
            command.and_then(|command| brain.obey(command, asked, later.clone().deadline(asked)));
        result.unwrap_or_else(|complaint| brain.voice.say(format!("ERROR {complaint}")));
        if brain.voice.send()? {
            answered = Instant::now();
        }
        brain.ponder(later.arrival());
    }
    Ok(())
}

struct Brain<'v> {
    engine: Engine,
    table_bytes: usize,
    settings: Settings,
    /// None before the first `START`.
    board: Option<Board>,
    blocked: Vec<Square>,
    /// About each `INFO` that was bad or ignored, by key. None may be answered until a move is asked for.
    remarks: BTreeMap<String, String>,
    /// Whether the brain has moved, and waits for the reply.
    awaits_reply: bool,
    voice: Voice<'v>,
}

const NO_BOARD: &str = "there is no board; send START first";

impl<'v> Brain<'v> {
    fn new(voice: Voice<'v>) -> Self {
        Self {
            engine: Engine::new(),
            table_bytes: Engine::DEFAULT_MEMORY,
            settings: Settings::default(),
            board: None,
            blocked: Vec::new(),
            remarks: BTreeMap::new(),
            awaits_reply: false,
            voice,
        }
    }

    /// A command that fails leaves the board as it was.
    fn obey(&mut self, command: Command, asked: Instant, stop: Stop) -> Result<(), Complaint> {
        let board = self.board.clone().ok_or(NO_BOARD);
        match command {
            Command::Start(size) => self.start(Board::new(size)),
            Command::Restart => self.start(Board::new(board?.size)),
            Command::Begin => self.play(board?, asked, stop)?,
            Command::Turn(played) => self.play(board?.with_turn(played)?, asked, stop)?,
            Command::Board(marks) => {
                self.play(Board::new(board?.size).with(marks)?, asked, stop)?
            }
            Command::Swap2Board(moves) => {
                self.think(asked, stop, |thought| thought.swap2(board?.size, &moves))?
            }
            Command::TakeBack(played) => self.settle(board?.without(played)?, "OK"),
            Command::Play(played) => {
                self.settle(board?.with([(played, Mark::Own)])?, &format_move(played))
            }
            Command::Info { key, value } => self.set(key, &value),
            Command::Yixin(command) => self.obey_yixin(command, asked, stop)?,
            Command::About => self.voice.say(ABOUT),
            Command::Unknown(line) => self.voice.say(format!("UNKNOWN command '{line}'")),
            Command::End => {}
        }
        Ok(())
    }

    fn play(&mut self, board: Board, asked: Instant, stop: Stop) -> Result<(), Complaint> {
        self.think(asked, stop, |thought| thought.play(board, 1))?;
        self.awaits_reply = true;
        Ok(())
    }

    fn set(&mut self, key: String, value: &str) {
        let remark = match self.settings.set(&key, value) {
            Ok(true) => return self.prepare(),
            Ok(false) => format!("MESSAGE ignored the unknown setting {}", excerpt(&key)),
            Err(complaint) => format!("ERROR {complaint}"),
        };
        if self.remarks.len() < MAX_REMARKS {
            self.remarks.insert(key, remark);
        }
    }

    fn start(&mut self, board: Board) {
        // Yixin-Board sends this before every position.
        if !self.settings.speaks_yixin {
            self.engine.forget();
            self.settings.clock.start_game();
        }
        self.prepare();
        self.settle(board, "OK");
    }

    /// Fits the engine to the settings now, so that the next move does not pay for it.
    fn prepare(&mut self) {
        if self.table_bytes != self.settings.table_bytes() {
            self.table_bytes = self.settings.table_bytes();
            self.engine = Engine::with_memory(self.table_bytes);
        }
        self.engine.prepare(self.settings.rule);
    }

    fn think(
        &mut self,
        asked: Instant,
        stop: Stop,
        task: impl FnOnce(&mut Thought) -> Answer,
    ) -> Result<(), Complaint> {
        let Self { engine, settings, blocked, voice, remarks, .. } = self;
        // The move still follows, as a manager that skips a complaint would wait for ever.
        std::mem::take(remarks).into_values().for_each(|remark| voice.say(remark));
        self.board = Some(task(&mut Thought { engine, settings, blocked, voice, asked, stop })?);
        self.settings.clock.spend(asked.elapsed());
        self.awaits_reply = false;
        Ok(())
    }

    /// Fills the table in the opponent's time, if that is wanted.
    fn ponder(&mut self, stop: Stop) {
        let board = self
            .board
            .as_ref()
            .filter(|_| self.awaits_reply && self.settings.ponders && !stop.is_requested());
        let Some(Ok(position)) = board.map(|board| board.position_by_order(self.settings.rule))
        else {
            return;
        };
        let opponent = position.to_move().opponent();
        let mut limits = self.settings.limits();
        (limits.time, limits.stop) = (Some(LONGEST_PONDERING), stop);
        if let Ok(position) = position.with_stones([], opponent) {
            self.engine.search(&position, &limits, &mut |_| {});
        }
    }

    fn settle(&mut self, board: Board, answer: &str) {
        (self.board, self.awaits_reply) = (Some(board), false);
        self.voice.say(answer);
    }
}
