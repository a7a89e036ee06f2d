//! RenLib's `.lib`: a tree of moves, depth first, two bytes a node.

use board_core::Square;
use board_core::decode::{Encoding, decode};
use gomoku_rules::{Position, Rule, Stone};

use crate::limits::{MAX_NODES, check_count};
use crate::record::Turn;
use crate::{Format, NodeId, ReadError, ReadOptions, ReadWarning, Record, sgf};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
/// The first byte of a file too old to have a header.
const CENTRE: u8 = 0x78;
const CUT_OFF: ReadError = ReadError::CutOff(Format::RenLib);

const HAS_SIBLING: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARKED: u8 = 0x10;
const COMMENT: u8 = 0x08;
const NOT_A_MOVE: u8 = 0x02;
const EXTENDED: u8 = 0x01;
/// In the second byte of the extension.
const BOARD_TEXT: u8 = 0x01;
/// Parts a comment's title from its body.
const TITLE_END: char = '\u{8}';
/// Old comments are in seven-bit Swedish.
const SWEDISH: [(char, char); 6] =
    [('}', 'å'), ('{', 'ä'), ('|', 'ö'), (']', 'Å'), ('[', 'Ä'), ('\\', 'Ö')];

/// A text that waits for the encoding of all the texts to be guessed.
enum Text {
    Comment,
    OldComment,
    Label(Square),
}

pub fn is_library(bytes: &[u8]) -> bool {
    // The centre's byte is also `x`, with which a move string or a diagram may start.
    let is_binary = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    match bytes {
        [CENTRE, NO_CHILD] => true,
        [CENTRE, b'0'..=b'9', ..] => false,
        [CENTRE, rest @ ..] => rest.iter().any(is_binary),
        _ => bytes.starts_with(MAGIC),
    }
}

pub fn read(
    bytes: &[u8],
    options: &ReadOptions,
    warnings: &mut Vec<ReadWarning>,
) -> Result<Record, ReadError> {
    let header = if bytes.starts_with(MAGIC) { HEADER_BYTES } else { 0 };
    let (pairs, odd_byte) = bytes.get(header..).ok_or(CUT_OFF)?.as_chunks();
    let mut pairs = pairs.iter().copied();
    let mut record = options.empty_record(Some(Position::DEFAULT_SIZE), Some(Rule::Renju))?;
    record.may_play_on = true;
    let size = record.size();
    // The parents of the nodes still to come, each with its side to move.
    let mut waiting = vec![(Record::TOP, Stone::Black)];
    let (mut count, mut has_whole_line, mut texts) = (0, false, Vec::new());
    while let Some((parent, stone)) = waiting.pop() {
        let Some([code, flags]) = pairs.next() else {
            // A saved position is one line that just stops.
            if count == 0 || !odd_byte.is_empty() {
                return Err(CUT_OFF);
            }
            warnings.extend(has_whole_line.then_some(ReadWarning::MissingVariations));
            break;
        };
        count += 1;
        check_count(count, MAX_NODES)?;
        let point = code.checked_sub(1).map(|at| Square::new((at / 16).into(), (at % 16).into()));
        let is_turn = flags & NOT_A_MOVE == 0 && (point.is_some() || count > 1);
        let has_child = flags & NO_CHILD == 0;
        if is_turn && point.is_some_and(|point| !size.contains(point)) {
            let (number, text) = (record.move_number(parent) + 1, format!("{code:#04x}"));
            return Err(ReadError::NoSuchPoint { number, text, size });
        }
        // A mere label is no branch: it may come first, and would then end the main line.
        let id = if is_turn || has_child && count > 1 {
            record.add(parent, is_turn.then_some(Turn { stone, point }))
        } else {
            parent
        };
        has_whole_line |= is_turn && !has_child;

        let has_label = flags & EXTENDED != 0 && pairs.next().ok_or(CUT_OFF)?[1] & BOARD_TEXT != 0;
        if flags & COMMENT != 0 {
            texts.push((id, Text::Comment, text(&mut pairs, |byte| byte == 0)?));
        } else if flags & OLD_COMMENT != 0 {
            texts.push((id, Text::OldComment, text(&mut pairs, |byte| byte >= 0x80)?));
        }
        let label = has_label.then(|| text(&mut pairs, |byte| byte == 0)).transpose()?;
        if let Some(point) = point.filter(|&point| size.contains(point)) {
            texts.extend(label.map(|label| (parent, Text::Label(point), label)));
            if flags & MARKED != 0 {
                record.node_mut(id).carry("MA", sgf::point_name(point));
            }
        }

        if flags & HAS_SIBLING != 0 {
            waiting.push((parent, stone));
        }
        if has_child {
            waiting.push((id, if is_turn { stone.opponent() } else { stone }));
        }
    }
    add_texts(&mut record, &texts, options);
    Ok(record)
}

/// Reads pairs of bytes up to the one in which the text ends.
fn text(
    pairs: &mut impl Iterator<Item = [u8; 2]>,
    ends: fn(u8) -> bool,
) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    loop {
        for byte in pairs.next().ok_or(CUT_OFF)? {
            if ends(byte) {
                bytes.extend(Some(byte & 0x7f).filter(|&last| last != 0));
                return Ok(bytes);
            }
            bytes.push(byte);
        }
    }
}

fn add_texts(record: &mut Record, texts: &[(NodeId, Text, Vec<u8>)], options: &ReadOptions) {
    let all = || texts.iter().map(|(_, _, bytes)| &bytes[..]).collect::<Vec<_>>().join(&b'\n');
    let encoding = options
        .encoding
        .unwrap_or_else(|| Encoding::guess_with_hint(&all(), options.language_hint));
    let swedish =
        |c| SWEDISH.iter().find(|&&(ascii, _)| ascii == c).map_or(c, |&(_, letter)| letter);
    for (id, kind, bytes) in texts {
        let text = decode(bytes, Some(encoding)).replace(TITLE_END, "\n");
        match (kind, text.trim()) {
            (Text::Comment, text) => record.add_comment(*id, text),
            (Text::OldComment, text) => {
                record.add_comment(*id, &text.chars().map(swedish).collect::<String>())
            }
            (Text::Label(point), text) => {
                record.node_mut(*id).carry("LB", sgf::label_value(*point, text));
            }
        }
    }
}
