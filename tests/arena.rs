//! A folder with the mock engines of `mock-engine.sh`, for `gomoku match`.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::support::{Home, Run};

/// Long enough that a busy machine forfeits no game.
pub const PATIENT: &str = "--tolerance-ms 30000";

pub fn arena(quirks: &[&str]) -> Home {
    let home = Home::new();
    let mock = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/mock-engine.sh");
    for name in quirks.iter().chain(&["plain"]) {
        symlink(mock, home.path(name)).unwrap();
    }
    symlink(env!("CARGO_BIN_EXE_pbrain-knightfive"), home.path("brain")).unwrap();
    fs::write(home.path("openings"), "h8 h7\n").unwrap();
    home
}

pub fn play(home: &Home, args: &str) -> Run {
    let run = home.run(&format!("gomoku match --openings openings --json {args}"));
    assert_all_ended(home);
    run
}

pub fn read(home: &Home, name: &str) -> String {
    fs::read_to_string(home.path(name)).unwrap_or_default()
}

pub fn score(result: &Value) -> [u64; 4] {
    ["wins", "draws", "losses", "forfeits"].map(|field| result[field].as_u64().unwrap())
}

pub fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..1000).any(|_| {
        sleep(Duration::from_millis(10));
        condition()
    })
}

#[track_caller]
pub fn assert_all_ended(home: &Home) {
    use sysinfo::{Pid, ProcessStatus, ProcessesToUpdate, System};
    let pids: Vec<Pid> = read(home, "pids").lines().map(|pid| pid.parse().unwrap()).collect();
    let have_ended = || {
        let mut system = System::new().unwrap();
        system.refresh_processes(ProcessesToUpdate::Some(&pids), true);
        let mut left = pids.iter().filter_map(|&pid| system.process(pid));
        left.all(|process| process.status() == ProcessStatus::Zombie)
    };
    assert!(eventually(have_ended), "one of {pids:?} still runs");
}

pub fn send(signal: &str, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
