//! `pbrain-knightfive`, fed whole conversations.

use std::process::{Command, Stdio};

use crate::support::Run;

fn talk(commands: impl AsRef<[u8]>) -> Vec<String> {
    let mut brain = Command::new(env!("CARGO_BIN_EXE_pbrain-knightfive"));
    brain.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let run = Run::of(brain, commands.as_ref());
    assert!(run.code == 0 && run.stderr.is_empty(), "{run}");
    run.stdout.lines().map(str::to_owned).collect()
}

/// The answers to commands that `|` parts, with a short search and without the messages.
fn answers(commands: &str) -> Vec<String> {
    let mut lines = talk(format!("INFO max_node 2000\r\n{}", commands.replace('|', "\r\n")));
    lines.retain(|line| !line.starts_with("MESSAGE "));
    lines
}

/// The brain has four from the edge in the top row; so has its opponent, two rows down.
const FOURS: &str = "0,0,1|0,2,2|1,0,1|1,2,2|2,0,1|2,2,2|3,0,1|3,2,2";

#[test]
fn a_move_follows_one_message() {
    let lines = talk("\u{feff}start 15\rabout\n\ninfo MAX_DEPTH 2\r\nbegin");
    assert!(lines[1].starts_with("name=\"Knightfive\", version=\""));
    let keys: Vec<_> = lines[2].split(' ').skip(1).step_by(2).collect();
    assert_eq!(keys, ["depth", "score", "nodes", "time"]);
    assert_eq!((lines.len(), &*lines[0], &*lines[3]), (4, "OK", "7,7"));
}

#[test]
fn x_is_the_column_on_a_rectangle() {
    let board = "BOARD|19,0,1|0,0,2|19,1,1|2,0,2|19,2,1|4,0,2|19,3,1|6,0,2|DONE";
    let lines = answers(&format!("RECTSTART 20,6|{board}|RESTART|TURN 5,19"));
    assert_eq!(lines, ["OK", "19,4", "OK", "ERROR 5,19 is off the board, which ends at 19,5"]);
}

#[test]
fn the_rule_may_follow_the_size_and_colours_follow_the_counts() {
    let overline = format!("BOARD|{FOURS}|5,0,1|9,9,2");
    for (rule, extra, best) in
        [(0, "", "4,0"), (1, "", "4,2"), (4, "", "4,2"), (4, "|12,12,2", "4,0"), (8, "", "4,0")]
    {
        let lines = answers(&format!("START 15|INFO rule {rule}|{overline}{extra}|DONE"));
        assert_eq!(lines, ["OK", best], "rule {rule}{extra}");
    }
}

#[test]
fn a_continuous_game_goes_round_spent_points_and_past_a_five() {
    let lines = answers(&format!("START 15|INFO rule 2|BOARD|{FOURS}|4,0,3|DONE"));
    assert_eq!(lines, ["OK", "4,2"]);
    let won = format!("BOARD|{FOURS}|4,2,2|DONE");
    let lines = answers(&format!("START 15|{won}|INFO rule 2|{won}"));
    assert_eq!(lines, ["OK", "ERROR the game is over", "4,0"]);
}

#[test]
fn takeback_and_play_change_the_board() {
    let lines = answers(&format!(
        "START 15|BOARD|{FOURS}|DONE|TAKEBACK 4,0|TAKEBACK 4,0|PLAY 4,2|TURN 9,9"
    ));
    assert_eq!(lines, ["OK", "4,0", "OK", "ERROR there is no stone on 4,0", "4,2", "4,0"]);
}

#[test]
fn each_step_of_swap2_gets_an_answer_of_its_shape() {
    let three = "7,7|8,6|9,9";
    let lines = answers(&format!(
        "START 15|INFO rule 1|INFO timeout_turn 100|SWAP2BOARD|DONE|SWAP2BOARD|{three}|DONE|\
         SWAP2BOARD|{three}|6,6|3,3|DONE|SWAP2BOARD|7,7|DONE"
    ));
    let points = |index: usize| lines[index].matches(',').count();
    assert_eq!(points(1), 3);
    assert!(lines[2] == "SWAP" || matches!(points(2), 1 | 2), "{lines:?}");
    assert!(lines[3] == "SWAP" || points(3) == 1, "{lines:?}");
    assert_eq!(lines[4], "ERROR SWAP2BOARD takes 0, 3 or 5 stones, not 1");
}

#[test]
fn bad_lines_are_answered_and_change_nothing() {
    let lines = answers(
        "BEGIN|START 4|START x|START 15|HASHCLEAR \u{1b}|TURN 7|TURN -1,0|BOARD|1,1,4|DONE|\
         BOARD|1,1,1|1,1,2|DONE|INFO folder /x y|INFO level 11|BEGIN|TURN 7,7",
    );
    assert_eq!(
        lines,
        [
            "ERROR there is no board; send START first",
            "ERROR each side must be from 5 to 26",
            "ERROR give the size, as in START 15",
            "OK",
            "UNKNOWN command 'HASHCLEAR \\u{1b}'",
            "ERROR '7' is not a point; write X,Y, both from 0",
            "ERROR '-1,0' is not a point; write X,Y, both from 0",
            "ERROR '1,1,4' is not a stone; write X,Y and 1, 2 or 3",
            "ERROR 1,1 is already occupied",
            "ERROR INFO level takes 1 to 10, not '11'",
            "7,7",
            "ERROR 7,7 is already occupied",
        ]
    );
}

#[test]
fn end_and_a_new_timeout_cut_a_search_of_days_short() {
    for urgent in [
        "END\nABOUT",
        "INFO timeout_turn 0",
        "INFO timeout_turn 300",
        "yxstop\nyxstop",
        "STOP\nstop",
    ] {
        let lines = talk(format!("START 15\nINFO timeout_turn 999999999\nTURN 2,2\n{urgent}\n"));
        assert!(lines.len() == 3 && lines[2].contains(','), "{lines:?}");
    }
}

#[test]
fn no_jumble_of_commands_ends_the_brain() {
    let words: Vec<_> = "START 5|RECTSTART 5,7|RESTART|BEGIN|BEGIN|TURN #,#|TURN #,#|TURN #,#|\
        TURN -1,-1|TAKEBACK -1,-1|START 6 5|BOARD\n-1,-1,#\n#,#,#\nDONE|\
        PLAY #,#|TAKEBACK #,#|BOARD\n#,#,#\n#,#,3\nDONE|SWAP2BOARD\nDONE|DONE|INFO rule #|\
        SWAP2BOARD\n#,#\n#,#\n#,#\nDONE|INFO max_memory #|INFO thread_num #|INFO time_left -#|\
        YXNBEST #|YXBOARD\n#,#,#\nDONE|YXSHOWFORBID|YXBALANCETWO #|YXBLOCK\n#,#\nDONE|YXSWAP2STEP2|\
        YXSOOSORVSTEP# #\n#,#\nDONE|INFO pondering #|INFO timeout_match 99999999999999999999#|INFO level #"
        .split('|')
        .collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut script = String::from("INFO timeout_turn 0\n");
    for _ in 0..1500 {
        let word = words[random.usize(..words.len())];
        script.extend(word.chars().map(|c| if c == '#' { random.char('0'..='5') } else { c }));
        script.push('\n');
    }
    assert!(talk(script + "ABOUT").last().unwrap().starts_with("name="));
}

#[test]
fn spent_points_do_not_change_the_colour() {
    // Black has had a five. On 4,0 it would make six, so it must block White's four instead.
    let spent: String = (0..5).map(|x| format!("{x},14,3|")).collect();
    let white: String = (0..6).map(|x| format!("{},10,2|", 2 * x)).collect();
    let lines = answers(&format!("START 15|INFO rule 6|BOARD|{spent}{white}{FOURS}|5,0,1|DONE"));
    assert_eq!(lines, ["OK", "4,2"]);
}

#[test]
fn a_setting_that_is_ignored_is_named_before_the_next_move() {
    let lines = talk("START 15\nINFO max_nodes 9\nINFO folder x\nINFO max_depth 1\nBEGIN\n");
    assert_eq!((lines.len(), &*lines[1]), (4, "MESSAGE ignored the unknown setting max_nodes"));
}

#[test]
fn time_left_before_start_bounds_a_search_of_days() {
    let (turn, game) = ("INFO timeout_turn 999999999", "INFO timeout_match 999999999");
    for commands in [
        format!("{game}|INFO time_left 0|START 15"),
        format!("INFO time_left 0|{game}|START 15"),
        format!("{game}|START 15|INFO time_left 0|RESTART"),
    ] {
        let lines = talk(format!("{turn}|{commands}|TURN 2,2").replace('|', "\n"));
        assert!(lines.last().unwrap().contains(','), "{lines:?}");
    }
}

#[test]
fn turn_after_yxboard_is_played_by_the_side_to_move() {
    // Side 1 ignores both fours, so side 2 completes its own.
    assert_eq!(answers(&format!("START 15|YXBOARD|{FOURS}|DONE|TURN 9,9")), ["OK", "4,2"]);
    assert_eq!(answers(&format!("START 15|YXBOARD|{FOURS}|DONE|TURN -1,-1")), ["OK", "4,2"]);
    // Side 1 has moved last, so `TURN` is side 2's.
    assert_eq!(answers(&format!("START 15|YXBOARD|{FOURS}|9,9,1|DONE|TURN 9,8")), ["OK", "4,0"]);
    let refused = answers(&format!("START 15|YXBOARD|{FOURS}|DONE|TURN 0,0|BEGIN"));
    assert_eq!(refused, ["OK", "ERROR 0,0 is already occupied", "4,0"]);
}

#[test]
fn a_pass_counts_as_a_move_when_colours_are_inferred() {
    // Under Renju the overline on 4,0 wins for White only. Black has to block on 4,2.
    for (moves, expected) in [("-1,-1,2", "4,2"), ("9,9,2|-1,-1,2", "4,0")] {
        let lines = answers(&format!("START 15|INFO rule 4|BOARD|{FOURS}|5,0,1|{moves}|DONE"));
        assert_eq!(lines, ["OK", expected], "{moves}");
    }
    let lines =
        answers("START 15|PLAY -1,-1|TAKEBACK -1,-1|TAKEBACK -1,-1|BOARD|-1,-1,3|DONE|TURN -1,-1");
    let expected = [
        "OK",
        "-1,-1",
        "OK",
        "ERROR there is no pass to take back",
        "ERROR '-1,-1,3' is not a stone; write X,Y and 1, 2 or 3",
        "7,7",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn the_original_yixin_board_gets_only_lines_that_it_can_parse() {
    // Its board is 20 wide and 6 high, and its points are row,column.
    let board = "0,19,1|0,0,2|1,19,1|0,2,2|2,19,1|0,4,2|3,19,1|0,6,2";
    let commands = format!(
        "info show_detail 1|yxshowinfo|START 15 15|INFO max_node 3000|INFO thread_split_depth 8|\
         INFO rule 2|yxquerydatabaseall|done|turn 7,7|start 20 6|board|{board}|done"
    );
    let mut lines = talk(commands.replace('|', "\n"));
    let log_prefixes = ["MESSAGE INFO", "MESSAGE REALTIME BEST", "MESSAGE depth"];
    lines.retain(|line| !log_prefixes.iter().any(|prefix| line.starts_with(prefix)));
    assert_eq!(lines.len(), 4, "{lines:?}");
    assert_eq!([&lines[0], &lines[2], &lines[3]], ["OK", "OK", "4,19"]);
}

/// What Yixin-Board hears after its greeting, without the `OK`s.
fn yixin(commands: &str) -> Vec<String> {
    let greeting = "info show_detail 3|yxshowinfo|INFO rule 2|INFO max_node 3000|INFO caution_factor 3|start 15";
    let mut lines = talk(format!("{greeting}|{commands}").replace('|', "\n")).split_off(2);
    lines.retain(|line| line != "OK" && !line.starts_with("MESSAGE depth"));
    lines
}

#[test]
fn yixin_board_is_told_the_fouls_also_after_our_move() {
    let board = "7,7,2|0,0,1|7,9,2|0,2,1|5,9,2|0,4,1|5,7,2";
    let idle = "yxquerydatabaseallt|7,7|done|yxhashclear|yxstop";
    let lines = yixin(&format!("yxshowforbid|yxboard|{board}|done|{idle}|yxshowforbid"));
    assert_eq!(lines[0], "FORBID .");
    assert!(lines.len() == 2 && lines[1].contains("0608") && lines[1].ends_with('.'), "{lines:?}");
    let lines = yixin(&format!(
        "INFO pondering 1|yxboard|{board}|done|yxblock|6,8|done|PLAY 0,6|yxshowforbid"
    ));
    assert!(lines[1].contains("0608"), "{lines:?}");
}

#[test]
fn an_analysis_shows_its_lines_and_ends_with_one_move() {
    let lines = yixin(&format!("yxboard|{FOURS}|done|yxblock|4,0|done|yxnbest 2"));
    let last_depth = &lines[lines.len() - 16..];
    assert_eq!(
        [&last_depth[0], &last_depth[1], &last_depth[7]],
        ["INFO PV 0", "INFO NUMPV 2", "INFO PV 1"]
    );
    assert_eq!([&last_depth[10], &last_depth[15]], ["INFO EVAL -M2", "4,2"]);
    let lines = yixin("yxboard|7,7,2|done|yxbalancetwo 0|yxhashdump|some path|yxbalanceone 100");
    assert_eq!(Vec::from_iter(lines.iter().map(|line| line.matches(',').count())), [2, 0, 1]);
}

#[test]
fn each_step_of_yixin_boards_openings_gets_an_answer_of_its_shape() {
    let (three, four) = ("7,7|6,7|6,8", "7,7|6,7|6,8|8,6");
    for (commands, shape) in [
        ("yxswap2step1", "SWAP2 MOVE1|SWAP2 MOVE2|SWAP2 MOVE3"),
        ("yxboard|7,7,2|0,0,1|7,8,2|done|yxswap2step2", "SWAP2 SWAP1 YES"),
        ("yxboard|0,0,2|7,7,1|0,14,2|7,8,1|14,0,2|done|yxswap2step3", "SWAP2 SWAP2 NO"),
        ("yxsoosorvstep1", "SOOSORV MOVE1 7 7|SOOSORV MOVE2|SOOSORV MOVE3"),
        (&format!("yxsoosorvstep2|{three}|done"), "SOOSORV SWAP1"),
        (&format!("yxsoosorvstep3|{three}|done"), "SOOSORV MOVE4"),
        (&format!("yxsoosorvstep4 1|{three}|0,0|done"), "SOOSORV SWAP2 NO"),
        (
            &format!("yxsoosorvstep5 2|{four}|done"),
            "SOOSORV MOVE5 REFRESH|SOOSORV MOVE5|SOOSORV MOVE5|SOOSORV MOVE5 DONE",
        ),
        (&format!("yxsoosorvstep6|{four}|7,8|0,0|done"), "SOOSORV MOVE5C 0 0"),
    ] {
        let (lines, starts) = (yixin(commands), Vec::from_iter(shape.split('|')));
        let fits = lines
            .iter()
            .zip(&starts)
            .all(|(line, start)| line.starts_with(&format!("MESSAGE {start}")));
        assert!(fits && lines.len() == starts.len(), "{commands}: {lines:?}");
    }
}
