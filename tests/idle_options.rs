//! An option of a Gomoku command that does nothing is named, and still accepted.

use crate::support::Home;

#[test]
fn each_option_without_effect_is_named() {
    let home = Home::new();
    home.write("p.jsonl", "{\"moves\":\"h8\"}\n");
    home.write("g.txt", "h8 a1 i8 a3 j8 a5");
    home.feed("gomoku", "h8\n");
    for (command, option) in [
        ("gomoku show p.jsonl", "--game 2"),
        ("gomoku show p.jsonl", "--ply 0"),
        ("gomoku analyze p.jsonl --nodes 9", "--labels numbers"),
        ("gomoku show --moves h8", "--game 1"),
        ("gomoku show g.txt --json", "--labels numbers"),
        ("gomoku --resume", "--seed 1"),
        ("gomoku", "--level 3"),
        ("gomoku solve g.txt", "--seed 1"),
        ("gomoku solve g.txt -o -", "--json"),
        ("gomoku convert g.txt g.sgf", "--json"),
        ("completions bash", "--json"),
    ] {
        let (without, with) = (home.run(command), home.run(&format!("{command} {option}")));
        let name = option.split(' ').next().unwrap();
        assert!(with.code == 0 && with.stderr.contains(&format!("{name} has no effect")), "{with}");
        assert!(!without.stderr.contains("no effect"), "{without}");
    }
}
