//! The parser of one game's moves, with their numbers, colours, variations and score.

use board_core::text::excerpt;
use board_core::{Size, Square, SquareError};
use gomoku_rules::Stone;

use super::words::{
    colour, is_bracket, is_move, is_number, is_pair, is_prose, is_resignation, split_score, tokens,
};
use crate::limits::{MAX_MOVES, check_count, check_depth};
use crate::{Manner, ReadError, Record};

/// The optional parts of a move list's syntax.
#[derive(Clone, Copy, Default)]
pub struct Syntax {
    /// Whether `black` and `white` are Swap2's choices; otherwise they name the side that moves.
    pub has_choices: bool,
    /// Whether `ROW,COL` is a point.
    pub has_pairs: bool,
}

/// The parsed moves of one game.
#[derive(Default)]
pub struct List {
    /// Every move and pass in the order of the text, variations included.
    entries: Vec<Entry>,
    /// Whether the player who began has the white stones.
    pub has_swapped: bool,
    /// The final score's winner, as the colour that player began with; the inner `None` is a draw.
    pub score: Option<Option<Stone>>,
    /// The side that resigns at the end of the list.
    resigner: Option<Stone>,
}

struct Entry {
    /// The parser's position before this move.
    before: Cursor,
    /// `None` for a pass.
    point: Option<Square>,
    is_main_line: bool,
}

/// A position in the tree of moves.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The index in [`List::entries`] of the last move.
    last: Option<usize>,
    /// Moves and passes so far.
    ply_count: usize,
    /// Moves other than passes.
    stone_count: usize,
    /// Moves, passes and Swap2's choices, which take a player's turn too.
    turn_count: usize,
    is_in_variation: bool,
    numbering: Numbering,
}

impl Cursor {
    fn side_to_move(self) -> Stone {
        if self.ply_count.is_multiple_of(2) { Stone::Black } else { Stone::White }
    }
}

/// What a pair of brackets holds.
enum Group {
    /// Part of the line around it, as in `B(h8)`.
    Punctuation,
    /// An alternative to the preceding move.
    Variation,
    Comment,
}

impl List {
    /// A fast path for `h8 i9` and nothing else, which is how a database has its many games.
    pub fn parse_plain(text: &str, size: Size) -> Option<Self> {
        let (mut list, mut cursor) = (Self::default(), Cursor::default());
        for word in text.split_ascii_whitespace() {
            let point = parse_plain_point(word, size).filter(|_| cursor.ply_count < MAX_MOVES)?;
            list.push(&mut cursor, Some(point));
        }
        Some(list)
    }

    /// Parses `text`, which is folded and has no heading or `#` remark.
    pub fn parse(text: &str, size: Size, syntax: Syntax) -> Result<Self, ReadError> {
        let (text, score) = split_score(text);
        let (mut list, mut cursor) = (Self { score, ..Self::default() }, Cursor::default());
        let tokens = Vec::from_iter(tokens(text));
        let offset_of = |token| text.substr_range(token).map_or(0, |range| range.start);
        let quote_from = |token| excerpt(text[offset_of(token)..].lines().next().unwrap_or(token));
        // The open brackets, each with the cursor to restore if it began a variation.
        let mut open_groups: Vec<(&str, Option<Cursor>)> = Vec::new();
        let (mut rest, mut has_unbracketed_move) = (&tokens[..], false);
        while let Some(&word) = rest.split_off_first() {
            let number = cursor.stone_count + 1;
            let misplaced = || ReadError::Misplaced { number, text: excerpt(word) };
            let numeric = || ReadError::NumericMove { number, text: quote_from(word) };
            let unclear = || ReadError::UnclearBrackets(quote_from(word));
            let next_word = || rest.iter().find(|token| !is_bracket(token));
            let is_label = || next_word().is_some_and(|next| !is_number(next));
            match word {
                "(" | "[" | "{" if !has_unbracketed_move => open_groups.push((word, None)),
                "(" | "[" | "{" => match classify_group(word, rest).ok_or_else(unclear)? {
                    Group::Punctuation => open_groups.push((word, None)),
                    Group::Comment => rest = skip_group(rest).ok_or_else(unclear)?,
                    Group::Variation => {
                        open_groups.push((word, Some(cursor)));
                        let before = list.entries[cursor.last.ok_or_else(unclear)?].before;
                        cursor = Cursor { is_in_variation: true, ..before };
                    }
                },
                ")" | "]" | "}" => cursor = open_groups.pop().and_then(|it| it.1).unwrap_or(cursor),
                _ if is_number(word) => {
                    let is_coordinate = word.len() > 3 || next_word().is_some() && !is_label();
                    if is_coordinate || cursor.ply_count == 0 && !is_label() {
                        return Err(numeric());
                    } else if !is_label() || !cursor.numbering.accept(word, cursor.turn_count) {
                        return Err(misplaced());
                    }
                }
                _ if is_pair(word)
                    && (!syntax.has_pairs || text[..offset_of(word)].ends_with('-')) =>
                {
                    return Err(numeric());
                }
                _ if is_resignation(word) && next_word().is_none() && !cursor.is_in_variation => {
                    list.resigner = Some(cursor.side_to_move());
                }
                "swap" | "交换" => {}
                "--" | "black" | "white" if syntax.has_choices => cursor.turn_count += 1,
                _ if let Some(stone) = colour(word).filter(|_| is_label()) => {
                    (stone == cursor.side_to_move()).ok_or_else(misplaced)?;
                }
                "black" | "white" if cursor.ply_count >= 3 => cursor.turn_count += 1,
                _ => {
                    let point = (word != "pass").then(|| size.parse_square(word)).transpose();
                    let point = point.map_err(|cause| match cause {
                        // That error's advice includes `ROW,COL`.
                        SquareError::Malformed(text) if !syntax.has_pairs => {
                            ReadError::NotAPoint { number, text }
                        }
                        cause => ReadError::Move { number, cause },
                    });
                    list.push(&mut cursor, point?);
                    has_unbracketed_move |= open_groups.is_empty();
                }
            }
            check_count(list.entries.len(), MAX_MOVES)?;
            check_depth(open_groups.len())?;
        }
        match open_groups.iter().find(|(_, outer)| outer.is_some()) {
            Some(&(bracket, _)) => Err(ReadError::UnclearBrackets(quote_from(bracket))),
            None => Ok(list),
        }
    }

    fn push(&mut self, cursor: &mut Cursor, point: Option<Square>) {
        let is_main_line = !cursor.is_in_variation;
        if is_main_line {
            self.has_swapped = cursor.turn_count % 2 != cursor.ply_count % 2;
        }
        self.entries.push(Entry { before: *cursor, point, is_main_line });
        cursor.last = Some(self.entries.len() - 1);
        cursor.ply_count += 1;
        cursor.stone_count += usize::from(point.is_some());
        cursor.turn_count += 1;
    }

    /// The points of the main line; `None` for each pass.
    pub fn main_line(&self) -> Vec<Option<Square>> {
        self.entries.iter().filter(|entry| entry.is_main_line).map(|entry| entry.point).collect()
    }

    /// Adds the moves and the result to `record`, which is empty.
    pub fn add_to(&self, mut record: Record) -> Record {
        let mut nodes = Vec::with_capacity(self.entries.len());
        record.nodes.reserve(self.entries.len());
        for entry in &self.entries {
            let parent = entry.before.last.map_or(Record::TOP, |index| nodes[index]);
            nodes.push(record.add_in_turn(parent, entry.point));
        }
        let final_colour = |first: Stone| if self.has_swapped { first.opponent() } else { first };
        let scored = self.score.map(|winner| winner.map(final_colour));
        if let Some(winner) = scored.or(self.resigner.map(|loser| Some(loser.opponent()))) {
            let manner = if self.resigner.is_some() { Manner::Resignation } else { Manner::Plain };
            record.set_result(winner, manner);
        }
        record
    }
}

/// Classifies the group that `bracket` opens after a move, from the tokens `after` it. `None` if it
/// is ambiguous: unnumbered moves in parentheses or braces may be a variation or part of the game.
fn classify_group(bracket: &str, after: &[&str]) -> Option<Group> {
    let words = after.split(|token| is_bracket(token)).next().unwrap_or_default();
    let has_move = words.iter().any(|word| is_move(word) || is_pair(word));
    if bracket == "{" && !has_move || words.iter().any(|word| is_prose(word)) {
        Some(Group::Comment)
    } else if has_move && is_number(words[0]) {
        Some(Group::Variation)
    } else {
        (bracket == "[" || !has_move || words == ["pass"]).then_some(Group::Punctuation)
    }
}

/// The tokens after the bracket that closes the current group; `None` if it is never closed.
fn skip_group<'a, 'b>(tokens: &'a [&'b str]) -> Option<&'a [&'b str]> {
    let mut depth = 1;
    let end = tokens.iter().position(|&token| {
        depth += i32::from(matches!(token, "(" | "[" | "{"));
        depth -= i32::from(matches!(token, ")" | "]" | "}"));
        depth == 0
    })?;
    Some(&tokens[end + 1..])
}

/// Holds move numbers to one way of counting, so that a missing move is noticed.
#[derive(Clone, Copy, Default)]
struct Numbering {
    counts_from_zero: bool,
    is_not_by_move: bool,
    is_not_by_pair: bool,
}

impl Numbering {
    /// Whether the number `word` can stand after `turn_count` turns, given the earlier numbers.
    fn accept(&mut self, word: &str, turn_count: usize) -> bool {
        let Ok(number) = word.parse::<usize>() else { return false };
        self.counts_from_zero |= number == 0 && turn_count == 0;
        let first = usize::from(!self.counts_from_zero);
        self.is_not_by_move |= number != first + turn_count;
        self.is_not_by_pair |= number != first + turn_count / 2;
        !(self.is_not_by_move && self.is_not_by_pair)
    }
}

fn parse_plain_point(word: &str, size: Size) -> Option<Square> {
    let (col, rank) = match *word.as_bytes() {
        [col @ b'a'..=b'z', ones @ b'1'..=b'9'] => (col, ones - b'0'),
        [col @ b'a'..=b'z', b'1', ones @ b'0'..=b'9'] => (col, 10 + ones - b'0'),
        _ => return None,
    };
    let point = Square::new(size.rows().checked_sub(rank.into())?, (col - b'a').into());
    size.contains(point).then_some(point)
}

#[test]
fn the_fast_path_parses_points_as_the_full_parser_does() {
    let size = Size::new(12, 15).unwrap();
    for word in ('a'..='z').flat_map(|col| (0..20).map(move |rank| format!("{col}{rank}"))) {
        assert_eq!(parse_plain_point(&word, size), size.parse_square(&word).ok(), "{word}");
    }
}
