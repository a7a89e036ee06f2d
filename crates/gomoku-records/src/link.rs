//! Links to other boards that hold the moves themselves. They are only read, never opened.

use board_core::text::{excerpt, fold};
use gomoku_rules::{Position, Rule, Stone};
use percent_encoding::percent_decode_str;

use crate::moves::{self, is_only_points, with_free_stones};
use crate::{ReadError, ReadOptions, Record, own_link};

/// The links in `text`, without the brackets and punctuation of the prose around them.
fn links(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || "<>()[]\"'，。".contains(c));
    words.map(|word| word.trim_end_matches(['.', ',', '!'])).filter(|word| {
        let word = word.to_ascii_lowercase();
        let marks = ["://", "www.", ".com/", ".io/", ".html#", "#g:", "#/game?", "?g=gm"];
        let is_move_string = |rest: &str| rest.contains(char::is_numeric) && is_only_points(rest);
        marks.iter().any(|mark| word.contains(mark))
            || word.strip_prefix("#/").is_some_and(is_move_string)
    })
}

pub fn has_link(text: &str) -> bool {
    links(text).next().is_some()
}

/// Where each link of `text` ends.
pub fn game_ends(text: &str) -> impl Iterator<Item = usize> {
    links(text).map(|link| text.substr_range(link).map_or(text.len(), |range| range.end))
}

/// Reads one of the links in `text`, each of which is a game.
pub fn read(text: &str, options: &ReadOptions) -> Result<(Record, usize), ReadError> {
    let count = links(text).count();
    let written = links(text).nth(options.game).ok_or_else(|| options.missing_game(count))?;
    let raw = fold(written);
    let link = fold(&percent_decode_str(&raw).decode_utf8_lossy());
    let no_moves = || ReadError::NoMovesInLink(excerpt(written));
    let fragment = link.split_once('#').map_or("", |(_, fragment)| fragment);
    let tool_parts = raw.split_once('#').map(|(_, fragment)| fragment.replace("%26", "&"));
    let tool_parts: Vec<_> = tool_parts.iter().flat_map(|all| all.split(['&', '%'])).collect();
    let record = if let Some(query) = fragment.strip_prefix(own_link::PREFIX) {
        // With an id, it leads to a game that is saved on its owner's machine.
        if query.starts_with("id=") {
            return Err(no_moves());
        }
        own_link::read_link_query(query, options)?
    } else if let Some((_, rest)) = link.split_once("g=gm") {
        // PlayOK. Without the plus, a number follows that only its server can look up.
        let moves = rest.strip_prefix(['+', ' ']).ok_or_else(no_moves)?;
        let moves = moves.split(['#', '&']).next().unwrap_or(moves);
        moves::read_into(moves, options.empty_record(None, Some(Rule::Standard))?)?
    } else if fragment.contains(':') {
        renju_note(fragment, options)?.ok_or_else(no_moves)?
    } else if let [moves, black, white, ref rest @ ..] = tool_parts[..]
        && [moves, black, white].into_iter().all(is_only_points)
    {
        renju_tool([moves, black, white], rest.first().copied(), options)?
    } else {
        any_board(&link, options)?.ok_or_else(no_moves)?
    };
    Ok((record, count))
}

/// `g:MOVES,b:BLACK,w:WHITE,o:i`, where `o:i` lets White start.
fn renju_note(fragment: &str, options: &ReadOptions) -> Result<Option<Record>, ReadError> {
    let part = |key| fragment.split(',').find_map(|part| part.strip_prefix(key));
    let parts = ["g:", "b:", "w:"].map(part);
    if parts == [None; 3] {
        return Ok(None);
    }
    let first = if part("o:") == Some("i") { Stone::White } else { Stone::Black };
    // That board plays only Renju, and lets a game go on after a foul.
    let mut empty = options.empty_record(None, Some(Rule::Renju))?;
    empty.may_play_on = true;
    let named_on = empty.size();
    with_free_stones(empty, named_on, parts.map(Option::unwrap_or_default), first).map(Some)
}

/// The moves and free stones of Renju Tool, whose top row is 15 at any size.
fn renju_tool(
    parts: [&str; 3],
    size: Option<&str>,
    options: &ReadOptions,
) -> Result<Record, ReadError> {
    let size = size.filter(|size| !size.is_empty()).map(str::parse).transpose()?;
    with_free_stones(options.empty_record(size, None)?, Position::DEFAULT_SIZE, parts, Stone::Black)
}

/// The parts of Renju Tool's text, `MOVES {BLACK}{WHITE}`, if `text` is that.
fn tool_text_parts(text: &str) -> Option<[&str; 3]> {
    let (moves, free) = text.trim_end().strip_suffix('}')?.split_once('{')?;
    let (black, white) = free.split_once('}')?;
    let parts = [moves, black, white.trim_start().strip_prefix('{')?];
    parts.iter().all(|part| is_only_points(&fold(part))).then_some(parts)
}

pub fn is_tool_text(text: &str) -> bool {
    tool_text_parts(text).is_some()
}

/// Reads `text` if it is Renju Tool's.
pub fn read_tool_text(text: &str, options: &ReadOptions) -> Option<Result<Record, ReadError>> {
    Some(renju_tool(tool_text_parts(text)?, None, options))
}

/// A link with just one part that is a move string, such as Gomocalc's `#/h8i9g6`.
fn any_board(link: &str, options: &ReadOptions) -> Result<Option<Record>, ReadError> {
    let parts = || link.split(['/', '?', '#', '&']);
    let size = parts().find_map(|part| part.split_once("size=")?.1.parse().ok());
    let fragment_end = parts().next_back().filter(|_| link.contains('#'));
    let mut lists = parts().map(|part| part.rsplit('=').next().unwrap_or(part)).filter(|&part| {
        let letters = part.matches(char::is_alphabetic).count();
        // A lone point could be a version, such as `v2`, unless it ends the fragment.
        is_only_points(part) && (letters > 1 || letters == 1 && fragment_end == Some(part))
    });
    match (lists.next(), lists.next()) {
        (Some(list), None) => moves::read_into(list, options.empty_record(size, None)?).map(Some),
        _ => Ok(None),
    }
}
