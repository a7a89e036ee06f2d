//! Tables with a move in each row, and other columns such as names and times.

use super::words::{colour, is_move, is_number, is_point, is_resignation, words};

const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// The number, colour and move of each row of folded `text`, if it is a table with exactly one column
/// of moves.
pub fn extract_moves(text: &str) -> Option<String> {
    let lines = Vec::from_iter(text.lines().filter(|line| words(line).any(|word| word != "--")));
    let delimiter = DELIMITERS.into_iter().find(|&c| lines.iter().all(|line| line.contains(c)));
    let rows = Vec::from_iter(lines.iter().map(|line| split_cells(line, delimiter)));
    let [first_row, _, ..] = &rows[..] else { return None };
    let columns = || 0..first_row.len();
    let cells = |column: usize| rows.iter().map(move |row| row.get(column).copied().unwrap_or(""));
    let is_one_move = |cell: &str| words(cell).count() == 1 && words(cell).all(is_move);
    let move_column = columns().find(|&column| cells(column).all(is_one_move))?;
    // A second column of points could be the opponent's moves, mistyped ones included.
    let has_other_moves = |row: &Vec<&str>| {
        let is_moves = |cell: &str| {
            let mut unlabelled =
                words(cell).filter(|word| !is_number(word) && colour(word).is_none());
            unlabelled.next().is_some_and(|word| {
                let is_mistyped =
                    word.starts_with(char::is_alphabetic) && word.get(1..).is_some_and(is_point);
                is_move(word) || is_mistyped || is_resignation(word)
            })
        };
        row.iter().filter(|cell| is_moves(cell)).count() > 1
    };
    if rows.iter().any(|row| row.len() != first_row.len() || has_other_moves(row)) {
        return None;
    }
    let number_column = columns().find(|&column| {
        let numbers = cells(column).map(|cell| cell.trim_end_matches(['.', ')', ':']).parse().ok());
        numbers.collect::<Option<Vec<usize>>>().is_some_and(|mut numbers| {
            numbers.sort_unstable();
            column == 0 || numbers.into_iter().eq(1..=rows.len())
        })
    });
    let colour_column = columns().find(|&column| cells(column).all(|cell| colour(cell).is_some()));
    let kept =
        Vec::from_iter([number_column, colour_column, Some(move_column)].into_iter().flatten());
    // Without a delimiter, the other words may be part of the move list's own syntax.
    let has_other_column =
        delimiter.is_some() || number_column.is_some() && kept.len() < columns().len();
    let kept_cells = rows.iter().flat_map(|row| kept.iter().flat_map(|&column| [row[column], " "]));
    has_other_column.then(|| kept_cells.collect())
}

/// The trimmed cells of `line`. A `delimiter` inside double quotes is text; `None` is any whitespace.
fn split_cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
    let Some(delimiter) = delimiter else { return line.split_whitespace().collect() };
    let mut is_quoted = false;
    let cells = line.split(|c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    });
    cells.map(|cell| cell.trim().trim_matches('"')).collect()
}
