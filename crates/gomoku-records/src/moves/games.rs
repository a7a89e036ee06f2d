//! Finding where one game ends and the next begins, in a text of move lists.

use std::collections::HashSet;
use std::ops::Range;

use super::lines::{Kind, Line};

/// A list whose paragraphs have at most this many moves is one double-spaced game, unless it is
/// exactly two such full paragraphs.
const MAX_MOVES_PER_SPACED_LINE: usize = 2;

/// The ranges of `lines` that hold one game each, with its heading. Never empty.
pub fn split_games(lines: &[Line]) -> Vec<Range<usize>> {
    let paragraphs = || lines.split(|line| matches!(line.kind, Kind::Blank | Kind::Heading));
    let count_moves = |lines: &[Line]| lines.iter().map(|line| line.move_count).sum::<usize>();
    let lengths = Vec::from_iter(paragraphs().map(count_moves).filter(|&count| count > 0));
    let is_double_spaced = lengths.iter().all(|&count| count <= MAX_MOVES_PER_SPACED_LINE)
        && lengths != [MAX_MOVES_PER_SPACED_LINE; 2];
    let has_game_per_line = paragraphs().any(has_game_per_line);

    let mut starts = vec![0];
    // The current game's first line of moves, the index of its last one, and its move count.
    let mut current: Option<(&Line, usize, usize)> = None;
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.kind == Kind::Moves) {
        let Some((first, last_index, move_count)) = current else {
            current = Some((line, index, line.move_count));
            continue;
        };
        let gap = &lines[last_index + 1..index];
        let is_separated = gap.iter().any(|line| line.kind != Kind::Remark);
        let repeats_first_move = line.move_count > 1 && line.moves().next() == first.moves().next();
        let begins_game = match (line.label(), first.label()) {
            _ if line.move_count == 0 || move_count == 0 => false,
            _ if lines[last_index].ends_with_score() => true,
            (Some(_), _) if line.content.starts_with(['(', '[']) => false,
            (Some(label), first_label) => label == first_label.unwrap_or(1) && move_count > 1,
            (None, Some(_)) => repeats_first_move,
            (None, None) if line.colour() != first.colour() => false,
            (None, None) => {
                let begins_paragraph = is_separated && !is_double_spaced && move_count > 1;
                has_game_per_line || repeats_first_move || begins_paragraph
            }
        };
        if begins_game {
            // Lines that touch the end of a game belong to it, if a blank line follows them.
            let blank = gap.iter().position(|line| line.kind == Kind::Blank);
            starts.push(last_index + 1 + blank.unwrap_or(0));
            current = Some((line, index, line.move_count));
        } else {
            current = Some((first, index, move_count + line.move_count));
        }
    }
    starts.push(lines.len());
    starts.array_windows().map(|&[start, end]| start..end).collect()
}

/// Whether the lines of `paragraph` share too many points to be one game, even with a typing error.
fn has_game_per_line(paragraph: &[Line]) -> bool {
    let mut lines = paragraph.iter().filter(|line| line.kind == Kind::Moves);
    let (mut points, mut first_moves, mut repeat_count) = (HashSet::new(), HashSet::new(), 0);
    let is_plain = lines.all(|line| {
        let own: HashSet<_> = line.moves().filter(|&word| word != "pass").collect();
        repeat_count += own.into_iter().filter(|&point| !points.insert(point)).count();
        repeat_count += usize::from(!first_moves.insert(line.moves().next()));
        line.move_count > 1 && line.label().is_none() && line.colour().is_none()
    });
    is_plain && repeat_count > 1
}
