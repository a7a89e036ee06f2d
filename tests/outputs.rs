//! Outputs of every kind: streams, links, closed pipes, and writes that a signal cuts short.

use std::fs;
use std::io::Write;
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::time::Duration;

use crate::support::{Home, Run};

pub fn names(home: &Home) -> Vec<String> {
    let entries = fs::read_dir(home.path("")).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

pub fn send(signal: &str, child: &Child) {
    let script = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

/// Starts a write that would take hours, and waits until its draft has content.
pub fn start_endless_write(home: &Home, prelude: &str) -> Child {
    let script = format!("{prelude} exec $0 tour --size 900000 --format moves -o out.txt");
    let mut child = home.shell(&script).spawn().unwrap();
    let has_content = |name: &String| {
        name.starts_with(".knightfive-")
            && fs::metadata(home.path(name)).is_ok_and(|draft| draft.len() > 0)
    };
    while !names(home).iter().any(has_content) {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(5));
    }
    child
}

#[test]
fn a_stream_is_added_to_and_never_replaced() {
    for (output, redirection) in [
        ("/dev/stdout", ">> log"),
        ("/dev/stderr", "2>> log"),
        ("/dev/fd/3", "3>> log"),
        ("link", ">> log"),
    ] {
        let home = Home::new();
        home.write("log", "before\n");
        symlink("/dev/stdout", home.path("link")).unwrap();
        let script = format!("$0 tour --size 5 --format compass -o {output} {redirection}");
        assert_eq!(Run::of(home.shell(&script), b"").code, 0);
        assert!(home.read("log").starts_with("before\n5x5 1,1\n"), "{output}");
    }
}

#[test]
fn a_link_stays_a_link_even_if_it_dangles() {
    let home = Home::new();
    fs::create_dir(home.path("games")).unwrap();
    symlink("games/first", home.path("link.txt")).unwrap();
    symlink("../real.txt", home.path("games/first")).unwrap();
    home.run("gomoku --moves h8 --save link.txt");
    assert!(home.path("link.txt").is_symlink() && home.path("games/first").is_symlink());
    assert_eq!(home.read("real.txt"), "h8\n");

    symlink("loop.txt", home.path("loop.txt")).unwrap();
    home.run("tour -o loop.txt").assert_refused("cannot write loop.txt");
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_work() {
    let home = Home::new();
    fs::create_dir(home.path("folder.sgf")).unwrap();
    for output in ["none/x.sgf", "folder.sgf"] {
        // None of these would ever end.
        for command in [
            "tour --size 30 --method backtracking -o",
            "gomoku review --moves h8i9g6 --time-limit 1e9 -o",
            "gomoku solve --moves h8h9i8 --time-limit 1e9 -o",
            "gomoku --engine both --time-limit 1e9 --save",
            "gomoku match a b --save-openings",
        ] {
            home.run(&format!("{command} {output}"))
                .assert_refused(&format!("cannot write {output}"));
        }
    }
}

#[test]
fn a_signal_ends_a_write_and_leaves_the_old_file_and_no_draft() {
    for (name, number) in [("TERM", 15), ("HUP", 1), ("INT", 2)] {
        let home = Home::new();
        // A test that runs in the background of a script inherits a signal as ignored.
        if home.shell(&format!("kill -{name} $$")).status().unwrap().success() {
            continue;
        }
        home.write("out.txt", "old");
        let mut child = start_endless_write(&home, "");
        send(name, &child);
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!((names(&home), home.read("out.txt")), (vec!["out.txt".into()], "old".into()));
    }
}

#[test]
fn an_ignored_hang_up_stays_ignored() {
    let home = Home::new();
    let mut child = start_endless_write(&home, "trap '' HUP;");
    send("HUP", &child);
    send("TERM", &child);
    assert_eq!(child.wait().unwrap().signal(), Some(15));

    // A search listens for signals, and would end with code 3.
    let script = "trap '' HUP; $0 gomoku analyze --moves h8i9 --nodes 300000 --threads 1 & \
                  while kill -HUP $! 2>&-; do /bin/sleep 0.01; done; wait $!";
    let run = Run::of(home.shell(script), b"");
    assert_eq!(run.code, 0, "{run}");
}

#[test]
fn a_closed_pipe_changes_no_exit_code_and_skips_no_file() {
    let home = Home::new();
    let many = "{\"moves\":\"h8\"}\n".repeat(50) + "{\"moves\":\"z99\"}\n";
    for (command, input, code) in [
        ("tour --size 4", "", 1),
        ("tour --size 4 --json", "", 1),
        ("tour --size 30 --method backtracking --time-limit 0", "", 3),
        ("tour count --size 8 --time-limit 0", "", 3),
        ("tour verify -", "1 2 3 4\n5 6 7 8\n9 10 11 12\n", 1),
        ("tour -o /dev/stdout", "", 0),
        ("gomoku solve --moves h8", "", 1),
        ("gomoku solve --moves h8 --json", "", 1),
        ("gomoku show -", &many, 2),
        ("gomoku solve --moves h8a1i8a3j8a5 -o proof.sgf", "", 0),
        ("gomoku review --moves h8i9 --nodes 500 -o review.sgf", "", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = home.command(command).stdout(writer).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(child.wait_with_output().unwrap().status.code(), Some(code), "{command}");
    }
    assert!(home.path("proof.sgf").exists() && home.path("review.sgf").exists());
}
