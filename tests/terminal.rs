//! The full screen, through a real pseudo-terminal.
#![cfg(unix)]

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::Home;

fn to_nonzero(cell_count: u16) -> NonZeroU16 {
    NonZeroU16::new(cell_count).unwrap()
}

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    first_settings: String,
}

impl Terminal {
    fn start(home: &Home, args: &str) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let first_settings = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_knightfive"));
        command.args(args.split(' '));
        command.env_clear();
        command.env("HOME", home.path(""));
        command.env("TERM", "xterm-256color");
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        let (keyboard, parser) = (
            pair.master.take_writer().unwrap(),
            vt100::Parser::new(to_nonzero(24), to_nonzero(80), 0),
        );
        Self { master: pair.master, keyboard, child, output, parser, first_settings }
    }

    fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for `text`, and gives the column and row of its start.
    fn find(&mut self, text: &str) -> (usize, usize) {
        loop {
            let screen = self.parser.screen();
            let rows: Vec<_> = screen.rows(0, screen.size().1.get()).collect();
            let mut rows = rows.iter().enumerate();
            if let Some(place) =
                rows.find_map(|(y, row)| Some((row[..row.find(text)?].chars().count(), y)))
            {
                return place;
            }
            let bytes = self.output.recv_timeout(Duration::from_secs(60));
            let bytes = bytes.unwrap_or_else(|_| panic!("no '{text}' in\n{}", screen.contents()));
            self.parser.process(&bytes);
        }
    }

    fn click(&mut self, (x, y): (usize, usize)) {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
    }

    fn resize(&mut self, cols: u16, rows: u16) {
        self.parser.screen_mut().set_size(to_nonzero(rows), to_nonzero(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    fn assert_ends_restored(mut self) {
        assert!(self.child.wait().unwrap().success());
        self.output.iter().for_each(|bytes| self.parser.process(&bytes));
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.first_settings);
    }
}

#[test]
fn a_whole_game_by_mouse_and_keys_with_a_resize() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "gomoku");
    let opponent = terminal.find("The computer");
    terminal.click((opponent.0 + 5, opponent.1));
    terminal.find("Two players");
    terminal.send("\r");

    let (left, top) = terminal.find("┌──┬");
    terminal.click((left + 3 * 7, top + 7));
    terminal.find("1. h8");
    terminal.send("\x1b[A\ri8\ri9\r");
    terminal.find("4. i9");

    terminal.resize(120, 40);
    let (left, top) = terminal.find("┌───┬");
    for (col, row) in [(9, 7), (9, 6), (10, 7), (10, 6), (11, 7)] {
        terminal.click((left + 4 * col, top + 2 * row));
    }
    terminal.find("Black wins with 5 in a row.");
    let save = terminal.find("s save");
    terminal.click(save);
    terminal.send("~/won.txt\r");
    terminal.find("Saved");
    terminal.send("q");
    terminal.assert_ends_restored();
    let moves = home.run("gomoku show won.txt --json").json()["moves"].to_string();
    assert_eq!(moves, r#"["h8","h9","i8","i9","j8","j9","k8","k9","l8"]"#);
}

#[test]
fn ctrl_c_and_sigterm_restore_the_terminal_and_keep_the_game() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "gomoku --engine white --time-limit 9999");
    terminal.find("Black to move");
    terminal.send("c3\r");
    terminal.find("thinking");
    terminal.send("\x03");
    terminal.assert_ends_restored();

    let mut terminal = Terminal::start(&home, "gomoku");
    terminal.find("Continue");
    terminal.send("c");
    terminal.find("1. c3");
    let id = terminal.child.process_id().unwrap().to_string();
    assert!(Command::new("sh").args(["-c", "kill -TERM $0", &id]).status().unwrap().success());
    terminal.assert_ends_restored();
}

#[test]
fn a_paste_is_no_command_and_an_idle_start_screen_locks_no_game() {
    let home = Home::new();
    home.feed("gomoku", "a1\n");
    let mut terminal = Terminal::start(&home, "gomoku");
    terminal.find("Continue");
    assert_eq!(home.feed("gomoku --resume", "b2\n").code, 0);
    terminal.send("c");
    terminal.find("2. b2");
    terminal.send("\x1b[200~uxyq\n\x1b[201~");
    terminal.find("> uxyq_");
    terminal.send("\rexit\r");
    terminal.assert_ends_restored();
    assert_eq!(home.run("gomoku --resume --json").json()["moves"].to_string(), r#"["a1","b2"]"#);
}

#[test]
fn line_mode_offers_a_review_and_a_rematch_with_the_colours_changed() {
    let home = Home::new();
    let options = "--engine white --level 1 --seed 1 --time-limit 0 --save ~/g.txt";
    let options = options.replace("~/", home.path("").to_str().unwrap());
    let mut terminal = Terminal::start(&home, &format!("gomoku --plain {options}"));
    terminal.send("a1\nresign\n");
    terminal.find("Type rematch, review");
    terminal.send("review\n");
    terminal.find("Black's chances after each move");
    terminal.send("rematch\n");
    terminal.find("White O to move");
    terminal.send("quit\n");
    assert!(terminal.child.wait().unwrap().success());
    assert!(home.read("g.txt").starts_with("a1 "));
}
