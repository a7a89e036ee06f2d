//! Lists of moves as people write them: `h8 i9 g6`, `h8i9g6` or `1. h8 i9 2. g6`.

mod games;
mod lines;
mod list;
mod table;
mod words;

use std::ops::Range;

use board_core::text::{fold, normalize};
use board_core::{Size, Square};
use gomoku_rules::{Position, Rule, Stone};

use self::lines::{Kind, Line, check_first_line, classify_lines, split_heading};
pub use self::list::{List, Syntax};
use self::words::{colour, is_move, is_number, is_pair, is_point, words};
pub use self::words::{is_only_points, score};
use crate::heading::Heading;
use crate::limits::check_length;
use crate::{Format, ReadError, ReadOptions, ReadWarning, Record, stones};

/// Reads moves such as `h8 i9`, numbered or not, with punctuation or nothing between them, in any
/// letter case.
pub fn read_moves(text: &str, size: Size, rule: Rule) -> Result<Record, ReadError> {
    read_into(&normalize(text), Record::new(Position::new(size, rule)?))
}

/// Adds the one game that `text` lists to `record`, which is empty.
pub fn read_into(text: &str, record: Record) -> Result<Record, ReadError> {
    let syntax = Syntax { has_choices: text.contains("--"), has_pairs: false };
    Ok(parse_list(text, record.size(), syntax)?.add_to(record))
}

/// The main line that `text` lists; `None` for each pass.
pub fn points(text: &str, size: Size) -> Result<Vec<Option<Square>>, ReadError> {
    Ok(parse_list(text, size, Syntax::default())?.main_line())
}

/// Parses the moves of one game, and skips its heading and remarks.
pub fn parse_list(text: &str, size: Size, syntax: Syntax) -> Result<List, ReadError> {
    check_length(text.len(), Format::Moves)?;
    let parse = || List::parse(&extract_moves(&classify_lines(text)).1, size, syntax);
    List::parse_plain(text, size).map_or_else(parse, Ok)
}

/// The heading of one game's `lines`, and the folded text of its moves.
fn extract_moves(lines: &[Line]) -> (Heading, String) {
    let (heading, body) = split_heading(lines);
    (heading, table::extract_moves(&body).unwrap_or(body))
}

/// Whether `text` starts as a list of moves does.
pub fn is_list(text: &str) -> bool {
    let lines = classify_lines(text);
    let (_, body) = extract_moves(&lines[games::split_games(&lines).remove(0)]);
    let first = words(&body).find(|word| !is_number(word) && colour(word).is_none());
    first.is_some_and(|word| is_point(word) || is_pair(word))
}

/// The byte ranges of the games in `text`, with their headings, and the heading of the first.
pub fn find_games(text: &str) -> (Vec<Range<usize>>, Heading) {
    let lines = classify_lines(text);
    let games = games::split_games(&lines);
    let offset_of = |index: usize| {
        let range = lines.get(index).and_then(|line| text.substr_range(line.text));
        range.map_or(text.len(), |range| range.start)
    };
    let ranges = games.iter().map(|game| offset_of(game.start)..offset_of(game.end));
    (ranges.collect(), split_heading(&lines[games[0].clone()]).0)
}

/// The byte offset of the first line of moves in the `text` of one game.
pub fn find_moves_start(text: &str) -> usize {
    let lines = classify_lines(text);
    let first = lines.iter().find(|line| line.kind == Kind::Moves);
    first.and_then(|line| text.substr_range(line.text)).map_or(text.len(), |range| range.start)
}

/// Reads the game that `options` selects, and counts the games.
pub fn read(
    text: &str,
    options: &ReadOptions,
    warnings: &mut Vec<ReadWarning>,
) -> Result<(Record, usize), ReadError> {
    let (games, file_heading) = find_games(text);
    let game = games.get(options.game).ok_or_else(|| options.missing_game(games.len()))?;
    Ok((read_game(&text[game.clone()], &file_heading, options, warnings)?, games.len()))
}

/// Reads the `text` of one game. `file_heading` gives the size and the rule unless it has its own.
pub fn read_game(
    text: &str,
    file_heading: &Heading,
    options: &ReadOptions,
    warnings: &mut Vec<ReadWarning>,
) -> Result<Record, ReadError> {
    let lines = classify_lines(text);
    check_first_line(&lines)?;
    let (mut heading, body) = extract_moves(&lines);
    heading.size = heading.size.or(file_heading.size);
    heading.rule = heading.rule.or(file_heading.rule);
    let record = heading.to_record(options, warnings)?;
    if let Some(stones) = parse_stones_by_colour(&body, record.size()) {
        return stones::record(record, stones?, &[], heading.to_move);
    }
    let syntax = Syntax { has_choices: body.contains("--"), has_pairs: options.has_row_col_pairs };
    let list = List::parse(&body, record.size(), syntax)?;
    let to_move = [Stone::Black, Stone::White][list.main_line().len() % 2];
    let stated = heading.to_move.filter(|&stone| stone != to_move);
    warnings.extend(stated.map(ReadWarning::IgnoredSideToMove));
    Ok(list.add_to(record))
}

/// The stones of `Black: h8 g6` and `White: i9`, if `text` is such lists. With one point
/// after each colour, it is a list of moves.
pub fn parse_stones_by_colour(
    text: &str,
    size: Size,
) -> Option<Result<Vec<(Square, Stone)>, ReadError>> {
    let text = fold(text);
    let words = Vec::from_iter(words(&text));
    let lists = Vec::from_iter(words.chunk_by(|_, next| colour(next).is_none()));
    let colours = lists.iter().map(|list| colour(list[0])).collect::<Option<Vec<_>>>()?;
    let has_several = |list: &&[&str]| list.iter().filter(|word| is_move(word)).count() > 1;
    // `B h8 W i9 g6` is a list of moves that lacks a label.
    let has_own_lines = lists.len() > 1 && text.lines().count() >= lists.len();
    let is_by_colour =
        text.contains(':') || has_own_lines || lists.len() > 1 && has_several(&lists[0]);
    (is_by_colour && lists.iter().any(has_several)).then(|| {
        let names = lists.iter().zip(colours).flat_map(|(list, stone)| {
            list[1..].iter().filter(|word| !is_number(word)).map(move |name| (name, stone))
        });
        let parse = |(name, stone): (&&str, Stone)| match size.parse_square(name) {
            Ok(_) if is_pair(name) => {
                Err(ReadError::NumericMove { number: 1, text: name.to_string() })
            }
            point => Ok((point.map_err(ReadError::Stone)?, stone)),
        };
        names.map(parse).collect()
    })
}

/// A game of moves, black stones and white stones, all named as on a board of `named_on`.
pub fn with_free_stones(
    record: Record,
    named_on: Size,
    [moves, black, white]: [&str; 3],
    first: Stone,
) -> Result<Record, ReadError> {
    let (moves, size) = (points(moves, named_on)?, record.size());
    let is_off = |point: &Square| !size.contains(*point);
    if let Some((point, number)) = moves.iter().flatten().zip(1..).find(|(at, _)| is_off(at)) {
        return Err(ReadError::NoSuchPoint { number, text: named_on.square_name(*point), size });
    }
    let mut free = Vec::new();
    for (text, stone) in [(black, Stone::Black), (white, Stone::White)] {
        let points = points(text, named_on).map_err(ReadError::of_stone)?;
        free.extend(points.into_iter().flatten().map(|point| (point, stone)));
    }
    stones::in_turn(record, &free, first, &moves)
}

/// Writes `moves`. A draw by two passes gets its score too, since the format cannot name the rule.
pub fn write(size: Size, moves: &[Square], ends_with_passes: bool) -> String {
    let mut words = Vec::from_iter(moves.iter().map(|&point| size.square_name(point)));
    words.extend(ends_with_passes.then(|| "pass pass 1/2-1/2".to_owned()));
    words.join(" ") + "\n"
}
