//! Files are no more readable than their sources, and killed processes leave none behind.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::WalkDir;

use crate::gomoku_saving::{kill, open_game};
use crate::outputs::{names, send, start_endless_write};
use crate::support::{Home, Run};

const STATE: &str = ".local/state/knightfive";
const TWO_GAMES: &str = "(;GM[4];B[hh])(;GM[4];B[aa])";

fn get_mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

fn list_state_paths(home: &Home) -> Vec<PathBuf> {
    WalkDir::new(home.path(STATE)).into_iter().map(|entry| entry.unwrap().into_path()).collect()
}

fn count_lock_files(home: &Home) -> usize {
    list_state_paths(home)
        .iter()
        .filter(|path| path.extension().is_some_and(|it| it == "lock"))
        .count()
}

fn run_with_usual_umask(home: &Home, args: &str, input: &str) {
    let run = Run::of(home.shell(&format!("umask 022; exec $0 {args}")), input.as_bytes());
    assert_eq!(run.code, 0, "{run}");
}

#[track_caller]
fn assert_state_is_private(home: &Home, min_file_count: usize) {
    let paths = list_state_paths(home);
    assert!(paths.iter().filter(|path| path.is_file()).count() >= min_file_count, "{paths:?}");
    for path in paths.iter().filter(|path| !path.is_symlink()) {
        assert_eq!(get_mode(path) & 0o077, 0, "{}", path.display());
    }
}

#[test]
fn everything_in_the_state_directory_is_private() {
    let home = Home::new();
    home.write("games.sgf", TWO_GAMES);
    run_with_usual_umask(&home, "tour play", "a1\nb3\n");
    run_with_usual_umask(&home, "tour play", "h8\n");
    run_with_usual_umask(&home, "gomoku --save games.sgf", "c3\n");
    run_with_usual_umask(&home, "gomoku", "h8\nresign\n");
    run_with_usual_umask(&home, "gomoku puzzle --seed 1", "hint\n");
    assert_state_is_private(&home, 6);
}

#[test]
fn a_readable_state_directory_is_made_private_without_following_links() {
    let home = Home::new();
    home.feed("gomoku", "h8\n");
    for path in list_state_paths(&home) {
        set_mode(&path, if path.is_dir() { 0o755 } else { 0o644 });
    }
    home.write("public.txt", "");
    set_mode(&home.path("public.txt"), 0o644);
    symlink(home.path("public.txt"), home.path(STATE).join("link")).unwrap();
    assert_eq!(home.run("gomoku games --json").json_lines().len(), 1);
    assert_state_is_private(&home, 1);
    assert_eq!(get_mode(&home.path("public.txt")), 0o644);
}

#[test]
fn a_new_output_is_no_more_readable_than_its_input_and_a_replaced_one_keeps_its_mode() {
    for mode in [0o600, 0o640, 0o644] {
        let home = Home::new();
        home.write("game.txt", "h8 i9");
        set_mode(&home.path("game.txt"), mode);
        home.write("old.sgf", "");
        set_mode(&home.path("old.sgf"), 0o664);
        run_with_usual_umask(&home, "gomoku convert game.txt new.sgf", "");
        run_with_usual_umask(&home, "gomoku convert game.txt old.sgf", "");
        run_with_usual_umask(&home, "gomoku --load game.txt --save game.txt", "a1\n");
        run_with_usual_umask(&home, "gomoku convert @1 exported.sgf", "");
        let modes =
            ["new.sgf", "game.txt", "old.sgf", "exported.sgf"].map(|it| get_mode(&home.path(it)));
        assert_eq!(modes, [mode, mode, 0o664, 0o644]);
    }
}

#[test]
fn the_outputs_of_a_match_are_as_private_as_its_openings() {
    let home = Home::new();
    home.write("openings.txt", "h8 i9 g6\n");
    set_mode(&home.path("openings.txt"), 0o600);
    let engine = env!("CARGO_BIN_EXE_pbrain-knightfive");
    let options = "--games 2 --turn-ms 1 --openings openings.txt --resume journal --log log";
    run_with_usual_umask(&home, &format!("gomoku match '{engine}' '{engine}' {options}"), "");
    assert_eq!(["journal", "log"].map(|name| get_mode(&home.path(name))), [0o600; 2]);
}

#[test]
fn a_backup_outside_the_state_directory_is_private() {
    let home = Home::new();
    home.write(".local", "not a directory");
    home.write("games.sgf", TWO_GAMES);
    run_with_usual_umask(&home, "tour -o games.sgf", "");
    let backup_name = names(&home).into_iter().find(|name| name.starts_with("games-")).unwrap();
    assert_eq!(get_mode(&home.path(&backup_name)), 0o600);
}

#[test]
fn a_temporary_file_is_removed_only_after_its_process_is_killed() {
    let home = Home::new();
    home.write("out.txt", "old");
    set_mode(&home.path("out.txt"), 0o600);
    let child = start_endless_write(&home, "");
    let temporary_name = names(&home).into_iter().find(|name| name != "out.txt").unwrap();
    send("STOP", &child);
    let user_names = [".knightfive-config", ".knightfive-notes.tmp", "game.lock"];
    user_names.iter().for_each(|name| home.write(name, ""));

    home.run("tour -o other.txt");
    let live_mode = home.path(&temporary_name).metadata().map(|it| it.permissions().mode() & 0o777);
    kill(child);
    assert_eq!(live_mode.unwrap(), 0o600);
    home.run("tour -o other.txt");
    assert!(!home.path(&temporary_name).exists());
    assert!(user_names.iter().all(|name| home.path(name).exists()));
}

#[test]
fn a_lock_file_is_removed_only_after_its_process_has_ended() {
    let home = Home::new();
    let (killed, mut terminated) = (open_game(&home, "", &["a1"]), open_game(&home, "", &["b2"]));
    kill(killed);
    assert_eq!(count_lock_files(&home), 2);
    home.run("gomoku games");
    assert_eq!(count_lock_files(&home), 1);
    send("TERM", &terminated);
    let _open_stdin = terminated.stdin.take();
    terminated.wait().unwrap();
    assert_eq!(count_lock_files(&home), 0);
}

#[test]
fn an_unlocked_temporary_file_in_the_state_directory_is_removed_when_it_is_old() {
    let home = Home::new();
    let directory = home.path(STATE).join("finished");
    fs::create_dir_all(&directory).unwrap();
    let [old, recent] = [".knightfive-aB3dE6", ".knightfive-Zy8xW1"].map(|it| directory.join(it));
    File::create(&old).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    File::create(&recent).unwrap();
    home.run("gomoku games");
    assert_eq!((old.exists(), recent.exists()), (false, true));
}
