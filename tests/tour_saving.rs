//! No tour command destroys its input or an unfinished game.

use serde_json::{Value, json};

use crate::support::{Home, Run};

const MAP: &str = "....\n....\n....\n";

/// The path that follows `marker` in a note of `run`.
#[track_caller]
fn extract_path<'a>(run: &'a Run, marker: &str) -> &'a str {
    let (_, rest) =
        run.stderr.split_once(marker).unwrap_or_else(|| panic!("no '{marker}' in {run}"));
    rest.lines().next().unwrap()
}

fn resume_squares(home: &Home) -> Value {
    home.feed("tour play --resume --json", "").json()["squares"].clone()
}

#[test]
fn an_output_that_is_an_input_is_refused() {
    let home = Home::new();
    home.write("map.svg", MAP);
    home.run("tour --size 3x4 -o tour.txt");
    for command in [
        "tour --board map.svg -o map.svg",
        "tour --board map.svg -o ./map.svg --json",
        "tour puzzle --board map.svg -o map.svg",
        "tour play --board map.svg --save map.svg",
        "tour verify tour.txt --board map.svg -o map.svg",
    ] {
        home.run(command).assert_refused("is also an input");
        assert_eq!(home.read("map.svg"), MAP, "{command}");
    }
}

#[cfg(unix)]
#[test]
fn an_input_is_recognized_through_a_link_or_a_redirection() {
    let home = Home::new();
    home.write("map", MAP);
    for script in
        ["ln -s map link; \"$0\" tour --board map -o link", "\"$0\" tour --board - -o map < map"]
    {
        Run::of(home.shell(script), b"").assert_refused("is also an input");
        assert_eq!(home.read("map"), MAP, "{script}");
    }
}

#[test]
fn an_unfinished_game_can_be_loaded_after_a_new_one() {
    let home = Home::new();
    let first = home.feed("tour play --size 5 --json", "a1\nb3\n").json();
    let second = home.feed("tour play --size 6 --json", "c3\n");
    assert_eq!(resume_squares(&home), second.json()["squares"]);

    let command = format!("tour play --json --load {}", extract_path(&second, "--load "));
    let continued = home.feed(&command, "");
    assert_eq!(continued.json(), first);
    let command = format!("tour play --json --load {}", extract_path(&continued, "--load "));
    assert_eq!(home.feed(&command, "").json(), second.json());
}

#[test]
fn resume_goes_back_through_the_unfinished_games() {
    let home = Home::new();
    home.feed("tour play --size 5", "a1\nb3\n");
    home.feed("tour play --size 6", "a1\nfinish\n");
    assert_eq!(resume_squares(&home), json!([[5, 1], [3, 2]]));

    let undone = home.feed("tour play --resume", "undo\n");
    assert!(!undone.stderr.contains("--load"), "{undone}");
    let finished = home.feed("tour play --resume --json", "finish\n").json();
    assert_eq!(finished["status"], "complete");
    assert_eq!(resume_squares(&home), finished["squares"]);
}

#[test]
fn save_backs_up_only_what_the_new_game_lacks() {
    let home = Home::new();
    home.feed("tour play --size 5 --save g.json", "a1\n");
    assert_eq!(home.feed("tour play --load g.json --save g.json", "b3\n").stderr, "");

    let annotated = home.read("g.json").replacen('{', r#"{"note":"mine","#, 1);
    for command in ["tour play --load g.json --save g.json", "tour play --size 6 --save g.json"] {
        home.write("g.json", &annotated);
        let run = home.feed(command, "c1\n");
        let copy = run.stderr.split_whitespace().find(|word| word.contains("replaced/g-"));
        let copy = copy.unwrap_or_else(|| panic!("no backup in {run}")).trim_end_matches('.');
        assert_eq!(std::fs::read_to_string(copy).unwrap(), annotated);
    }
}

#[test]
fn a_saved_game_with_a_misspelt_key_is_refused() {
    let home = Home::new();
    for (field, cause) in [
        (r#""hole":[[2,2]]"#, r#"the key "hole" is unknown"#),
        (r#""conditions":{"close":true}"#, "unknown field `close`"),
    ] {
        home.write(
            "g.json",
            &format!(r#"{{"schema":1,"rows":5,"cols":5,{field},"squares":[[1,1]]}}"#),
        );
        home.run("tour play --load g.json").assert_refused(cause);
    }
}
