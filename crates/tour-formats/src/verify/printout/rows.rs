//! Gathers the cells of a printout into rows, and notes what lies between them.

use super::items::Item;
use crate::Lines;
use crate::verify::tokens::Token;

/// The fewest cells of a row whose label or bad cell is not taken for prose.
const MIN_WIDTH: usize = 3;
/// The most numbers in a caption, as in `Tour 2 of 8x8 from (0, 0):`.
const MAX_CAPTION_NUMBERS: usize = 4;
/// The most words of a line that are searched for the names of the axes.
const MAX_HEADER_WORDS: usize = 8;

/// How much something looks like an attempt at a tour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// Enough if the text holds nothing better.
    Weak,
    Strong,
}

/// What the rows of one tour have in common.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Style {
    /// A bit for each of their refrains, by its hash.
    refrains: u64,
    pub is_bracketed: bool,
    pub has_names: bool,
}

impl Style {
    pub fn has_words(self) -> bool {
        self.refrains != 0
    }
}

/// The cells of a line, or of a pair of brackets.
#[derive(Clone, Default)]
pub struct Row {
    /// Never empty.
    pub cells: Vec<Item>,
    pub style: Style,
    /// The line ends and closing brackets since the last row.
    pub gap: u64,
    /// The line of any prose since the last row.
    pub prose_line: Option<u64>,
    /// Whether a label such as `A` or `R1` was left out.
    pub is_lettered: bool,
    /// Whether it follows a line of such labels.
    pub is_under_letters: bool,
    /// The number of cells before its last word, colon or opening bracket.
    pub prefix_width: usize,
    /// In a row of names, the numbers beside them.
    pub annotations: Vec<i64>,
    /// Whether its line, or a header before it, names the column and then the row.
    pub is_column_first: bool,
}

impl Row {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn numbers(&self) -> impl Iterator<Item = i64> + Clone {
        self.cells.iter().filter_map(|cell| cell.token.number())
    }

    pub fn lines(&self) -> Lines {
        Lines { first: self.cells[0].line(), last: self.cells[self.width() - 1].line() }
    }
}

pub fn gather(items: &[Item]) -> Vec<Row> {
    let lines: Vec<_> = items.chunk_by(|a, b| a.line() == b.line()).collect();
    let mut gatherer = Gatherer::default();
    let mut rest = items;
    for (index, &line) in lines.iter().enumerate() {
        let mut neighbours =
            [index.wrapping_sub(1), index + 1].into_iter().filter_map(|at| lines.get(at));
        let is_spoilt = one_bad_cell(line)
            .is_some_and(|width| neighbours.any(|other| bare_width(other) == Some(width)));
        gatherer.take_line(line, rest, is_spoilt);
        rest = &rest[line.len()..];
    }
    gatherer.end_row();
    gatherer.rows
}

fn cells(line: &[Item]) -> impl DoubleEndedIterator<Item = &Item> + Clone {
    line.iter().filter(|item| !item.token.is_punctuation())
}

fn is_label(item: &Item) -> bool {
    matches!(item.token, Token::Name { .. }) || item.token.is_letter() && !item.is_refrain
}

fn bare_width(line: &[Item]) -> Option<usize> {
    (!line.iter().any(Item::is_prose)).then(|| cells(line).count())
}

/// The width of `line`, if it may be a row with a word in place of one cell after the first.
fn one_bad_cell(line: &[Item]) -> Option<usize> {
    let cells: Vec<_> = cells(line).collect();
    let runs: Vec<_> = cells.chunk_by(|a, b| a.is_prose() && b.is_prose()).collect();
    let is_row = runs.iter().filter(|run| run[0].is_prose()).count() == 1
        && runs.len() > MIN_WIDTH
        && !runs[0][0].is_prose()
        && !line.iter().any(|item| item.token == Token::Colon);
    is_row.then_some(runs.len())
}

#[derive(Default)]
struct Gatherer {
    rows: Vec<Row>,
    row: Row,
    last_line: u64,
    /// The closing brackets since the last cell.
    closes: u64,
    /// The cells since the last bracket.
    grouped: usize,
    /// The cells in the latest brackets that held any.
    last_group: usize,
    /// Whether the brackets that are open hold only cells, so that a line end does not end the row.
    may_wrap: bool,
    /// The value of [`Row::is_column_first`] for the next row.
    is_column_first: bool,
}

impl Gatherer {
    /// `rest` is the line and all that follows it.
    fn take_line(&mut self, line: &[Item], rest: &[Item], is_spoilt: bool) {
        if cells(line).count() >= MIN_WIDTH && is_header(line) {
            self.break_at_prose(line[0].line());
            self.row.is_under_letters = true;
            return;
        }
        let count = |test: fn(&Item) -> bool| line.iter().filter(|item| test(item)).count();
        let (numbers, labels) = (count(|item| item.token.number().is_some()), count(is_label));
        let is_end = |item: &Item| {
            [cells(line).next(), cells(line).next_back()]
                .iter()
                .flatten()
                .any(|end| std::ptr::eq(*end, item))
        };
        let is_lettered = numbers >= MIN_WIDTH
            && (1..=2).contains(&labels)
            && cells(line).all(|item| if is_label(item) { is_end(item) } else { !item.is_prose() });
        let splits =
            count(|item| item.token == Token::Open) > 2 && count(|item| item.is_refrain) == 0;
        self.is_column_first |= names_column_first(line);
        let has_suffixes = has_number_suffixes(line);

        let mut caption_end = 0;
        for (index, item) in line.iter().enumerate() {
            let follows_number = index > 0 && line[index - 1].token.number().is_some();
            if matches!(item.token, Token::Word(_) | Token::Colon | Token::Open) {
                self.row.prefix_width = self.row.width();
            }
            match item.token {
                _ if index < caption_end => {}
                _ if is_lettered && is_label(item) => self.row.is_lettered = true,
                Token::Word(word) if item.is_refrain => self.row.style.refrains |= 1 << (word % 61),
                Token::Word(_) if is_spoilt => {
                    if !line[index - 1].is_prose() {
                        self.push(item);
                    }
                }
                Token::Word(_) => {
                    self.break_at_prose(item.line());
                    caption_end = index + 1 + caption_length(&line[index + 1..]);
                }
                Token::Open => {
                    if splits && has_suffixes {
                        self.end_row();
                    }
                    let is_end = |item: &&Item| {
                        item.is_prose() || matches!(item.token, Token::Open | Token::Close)
                    };
                    let end = rest[index + 1..].iter().find(is_end);
                    (self.grouped, self.may_wrap) =
                        (0, end.is_some_and(|end| end.token == Token::Close));
                }
                Token::Close => {
                    (self.closes, self.may_wrap) = (self.closes + 1, false);
                    if self.grouped > 0 {
                        self.last_group = self.grouped;
                    }
                    // Brackets around one number hold a label or a cell, and not a row.
                    if std::mem::take(&mut self.grouped) > 1 && splits && !has_suffixes {
                        self.end_row();
                    }
                }
                Token::Colon => {}
                Token::Blank
                    if self.row.cells.is_empty() && self.row.prose_line == Some(item.line()) => {}
                // The full stop after a Prolog list.
                Token::Blank
                    if index + 1 == line.len() && self.closes > 0 && self.last_group > 1 => {}
                Token::Ellipsis
                    if !follows_number
                        || line.get(index + 1).is_none_or(|next| !next.token.is_value()) => {}
                _ => self.push(item),
            }
        }
        if !self.may_wrap {
            self.end_row();
        }
    }

    fn push(&mut self, item: &Item) {
        if self.row.cells.is_empty() {
            self.row.gap = item.line() - self.last_line + self.closes;
        }
        self.row.cells.push(*item);
        (self.last_line, self.closes, self.grouped) = (item.line(), 0, self.grouped + 1);
    }

    fn break_at_prose(&mut self, line: u64) {
        self.end_row();
        self.row = Row { prose_line: Some(line), ..Row::default() };
    }

    fn end_row(&mut self) {
        if self.row.cells.is_empty() {
            self.row.style = Style::default();
            return;
        }
        let mut row = std::mem::take(&mut self.row);
        row.is_column_first = std::mem::take(&mut self.is_column_first);
        let is_name = |cell: &Item| matches!(cell.token, Token::Name { .. });
        if row.cells.iter().any(is_name) {
            row.annotations = row.numbers().collect();
            row.cells.retain(is_name);
            row.style.has_names = true;
        } else {
            row.style.is_bracketed = self.closes > 0
                && (self.last_group > 1 || row.width() == 1)
                && !row.style.has_words();
        }
        row.cells.shrink_to_fit();
        self.rows.push(row);
    }
}

/// Whether `line` has the word `col` or `column` before the word `row`.
fn names_column_first(line: &[Item]) -> bool {
    let words =
        || line.iter().map(|item| item.token).filter(|token| matches!(token, Token::Word(_)));
    let row_index = words().take(MAX_HEADER_WORDS).position(|word| word.is_word("row"));
    words().take(row_index.unwrap_or(0)).any(|word| word.is_word("col") || word.is_word("column"))
}

/// Whether each number in `line` follows its square, as in `(0, 0): 1, (1, 2): 2`.
fn has_number_suffixes(line: &[Item]) -> bool {
    let tokens = line.iter().map(|item| item.token);
    let tokens: Vec<_> =
        tokens.filter(|token| !matches!(token, Token::Open | Token::Colon)).collect();
    let (Some(first), Some(last)) = (
        tokens.iter().position(|token| token.is_value()),
        tokens.iter().rposition(|token| token.is_value()),
    ) else {
        return false;
    };
    let (steps, remainder) = tokens[first..=last].as_chunks();
    remainder.is_empty()
        && steps.iter().all(|step| matches!(step, [_, _, Token::Close, Token::Number(_)]))
}

/// Whether `line` is labels such as `a b c` or `C1 C2 C3`.
fn is_header(line: &[Item]) -> bool {
    cells(line).zip(cells(line).skip(1)).all(|pair| match (pair.0.token, pair.1.token) {
        (Token::Word(a), Token::Word(b)) => pair.0.token.is_letter() && a + 1 == b,
        (Token::Name { col, rank }, Token::Name { col: next_col, rank: next }) => {
            col == next_col && rank.checked_add(1) == Some(next)
        }
        _ => false,
    })
}

/// The items of `rest` that still belong to the prose before them: a few numbers, up to a colon.
fn caption_length(rest: &[Item]) -> usize {
    let mut numbers = 0;
    let end = rest.iter().position(|item| {
        numbers += usize::from(item.token.is_value());
        numbers > MAX_CAPTION_NUMBERS || matches!(item.token, Token::Word(_) | Token::Colon)
    });
    end.filter(|&end| rest[end].token == Token::Colon).unwrap_or(0)
}
