//! Tours and games as pictures.

use std::fs;
use std::io::Cursor;

use crate::support::Home;

const HOLE: [u8; 3] = [0x4b, 0x4f, 0x5a];
const RED: [u8; 3] = [0xd3, 0x22, 0x2a];
const WON: &str = "h8a1i8a2j8a3k8a4l8";

/// The file that `args` write under `name`.
fn draw(args: &str, name: &str, input: &str) -> Vec<u8> {
    let home = Home::new();
    let run = home.feed(&format!("{args} --output {name}"), input);
    assert!(run.code == 0 && run.stdout.is_empty(), "{run}");
    fs::read(home.path(name)).unwrap()
}

struct Png {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Png {
    fn of(args: &str, input: &str) -> Self {
        let file = Cursor::new(draw(args, "picture.PNG", input));
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        Self { width, pixels: bytes.as_chunks().0.to_vec() }
    }

    fn count(&self, colour: [u8; 3]) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == colour).count()
    }

    /// The pixel `up` from a point of a Gomoku board.
    fn above(&self, row: usize, col: usize, up: usize) -> [u8; 3] {
        self.pixels[(52 + 40 * row - up) * self.width + 52 + 40 * col]
    }
}

fn frame_count(args: &str) -> usize {
    let decoder = gif::Decoder::new(Cursor::new(draw(args, "picture.gif", ""))).unwrap();
    decoder.into_iter().map(Result::unwrap).count()
}

fn svg(args: &str) -> String {
    String::from_utf8(draw(args, "picture.svg", "")).unwrap()
}

#[test]
fn a_hole_is_a_dark_square() {
    // One square of 64 pixels a side, less the moves that cross it.
    let dark = Png::of("tour --board -", "...\n.#.\n...\n").count(HOLE);
    assert!((64 * 32..=64 * 64).contains(&dark), "{dark}");
    assert_eq!(Png::of("tour --size 3x4", "").count(HOLE), 0);
}

#[test]
fn a_tour_has_a_line_a_move_and_numbers_while_they_are_legible() {
    let open = svg("tour --size 5");
    assert_eq!(open.matches("<path d=").count(), 24);
    assert_eq!(svg("tour --size 6 --closed").matches("<path d=").count(), 35 + 9);
    let numbers = |svg: &str| svg.matches(r##"stroke="#ffffff"><use"##).count();
    assert_eq!(numbers(&open), 25);
    assert_eq!(numbers(&svg("tour --size 31")), 31 * 31);
    assert_eq!(numbers(&svg("tour --size 32")), 0);
}

#[test]
fn a_long_strip_is_a_mosaic_of_the_whole_gradient() {
    let strip = Png::of("tour --size 3x100000", "");
    assert!(strip.width < 2200 && strip.pixels.len() / strip.width > 48);
    let is_late = |pixel: &&[u8; 3]| pixel[0] > 200 && pixel[2] < 100;
    assert!(strip.pixels.iter().filter(is_late).count() > 3000);
    assert_eq!(strip.count(HOLE), 0);
}

#[test]
fn a_gif_has_a_frame_a_move_until_there_are_too_many() {
    assert_eq!(frame_count("tour --size 1"), 1);
    assert_eq!(frame_count("tour --size 3x4"), 12);
    assert_eq!(frame_count("tour --size 3x100"), 151);
    assert_eq!(frame_count(&format!("gomoku show --moves {WON}")), 10);
}

#[test]
fn a_game_shows_its_stones_its_winning_line_and_its_fouls() {
    let won = Png::of(&format!("gomoku show --moves {WON}"), "");
    assert!(won.above(7, 7, 12)[0] < 50 && won.above(14, 0, 12)[2] > 230);
    let ringed: Vec<_> = (0..15).filter(|&col| won.above(7, col, 18) == RED).collect();
    assert_eq!(ringed, [7, 8, 9, 10, 11]);

    for (rule, is_foul) in [("renju", true), ("freestyle", false)] {
        let board = Png::of(&format!("gomoku show --rule {rule} --moves h8a1i8a2g9a3g10b5"), "");
        assert_eq!(board.above(7, 6, 0) == RED, is_foul, "{rule}");
    }
}

#[test]
fn convert_draws_what_show_draws() {
    let home = Home::new();
    assert_eq!(home.feed("gomoku convert - game.svg", WON).code, 0);
    let converted = fs::read_to_string(home.path("game.svg")).unwrap();
    assert_eq!(converted, svg(&format!("gomoku show --moves {WON}")));
}

#[test]
fn json_goes_to_standard_output_beside_a_picture() {
    let home = Home::new();
    assert_eq!(home.run("tour --size 5 --json -o tour.svg").json()["status"], "found");
    assert_eq!(home.run("gomoku show --json -o game.svg").json()["to_move"], "black");
    for name in ["tour.svg", "game.svg"] {
        assert!(fs::read(home.path(name)).unwrap().starts_with(b"<svg"));
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_and_leaves_the_file_alone() {
    let home = Home::new();
    fs::write(home.path("many.jsonl"), "{}\n{}\n").unwrap();
    for (args, name, cause) in [
        ("tour --size 65", "old.gif", "up to 4096 squares"),
        ("tour --size 251 --method backtracking", "old.svg", "up to 62500 squares"),
        ("tour --size 3x2001", "old.svg", "2000 a side"),
        ("tour --size 10001", "old.png", "too large for png"),
        ("tour --size 10001 --lang zh", "old.png", "太大"),
        ("tour", "old.jpg", ".svg, .png or .gif"),
        ("gomoku show", "old.jpg", ".svg, .png or .gif"),
        ("gomoku show many.jsonl", "old.png", "one position"),
    ] {
        fs::write(home.path(name), "old").unwrap();
        home.run(&format!("{args} --output {name}")).assert_refused(cause);
        assert_eq!(fs::read(home.path(name)).unwrap(), b"old");
    }
    assert_eq!(home.run("tour --size 4 --output old.png").code, 1);
    assert_eq!(fs::read(home.path("old.png")).unwrap(), b"old");
}

#[test]
fn a_picture_shows_the_marks_of_its_position() {
    let home = Home::new();
    let draw = |sgf: &str, args: &str| {
        home.write("g.sgf", sgf);
        assert_eq!(home.run(&format!("gomoku {args}")).code, 0);
        home.read("g.svg")
    };
    let plain = draw("(;B[hh];W[ig])", "show g.sgf -o g.svg");
    let mut pictures = std::collections::HashSet::from([plain.clone()]);
    for mark in
        ["TR[aa]", "SQ[aa]", "CR[aa]", "MA[aa]", "TR[hh]", "LB[aa:A]", "LB[aa:a]", "LB[aa:<好>]"]
    {
        let shown = draw(&format!("(;B[hh];W[ig]{mark})"), "show g.sgf -o g.svg");
        assert_eq!(draw(&format!("(;B[hh];W[ig]{mark})"), "convert g.sgf g.svg"), shown);
        assert!(pictures.insert(shown), "{mark}");
        assert_eq!(draw(&format!("(;B[hh]{mark};W[ig])"), "show g.sgf -o g.svg"), plain);
    }
}
