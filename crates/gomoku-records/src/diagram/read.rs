//! From a diagram, and what the text around it says, to a record.

use std::collections::HashSet;

use board_core::text::fold;
use board_core::{Size, Square};
use gomoku_rules::{Rule, Stone};

use super::find::{Diagram, last_block};
use super::line::Symbol;
use crate::heading::find_side_to_move;
use crate::{Format, ReadError, ReadOptions, ReadWarning, Record, moves, rule_names, stones};

type Stones = Vec<(Square, Stone)>;

pub fn read(
    text: &str,
    options: &ReadOptions,
    warnings: &mut Vec<ReadWarning>,
) -> Result<Record, ReadError> {
    let (block, count) = last_block(text).ok_or(ReadError::UnknownFormat)?;
    warnings.extend((count > 1).then_some(ReadWarning::LastDiagram(count)));
    let diagram = block.diagram(text)?;
    let lines: Vec<_> = text.lines().map(fold).collect();
    let (above, below) = (&lines[..diagram.first_line], &lines[diagram.last_line + 1..]);
    let size = diagram.size;
    let heading = above.iter().rev().find_map(|line| heading(line));
    match heading {
        Some((stated, _)) if stated != size => return Err(ReadError::CutOff(Format::Diagram)),
        None if size.rows() != size.cols() && diagram.has_labels => {
            warnings.push(ReadWarning::OblongDiagram(size));
        }
        None if size.rows() != size.cols() => return Err(ReadError::CutOff(Format::Diagram)),
        _ => {}
    }
    let titled_rule = || above.iter().rev().find_map(|line| rule_names::find_in_title(line));
    let rule = heading.and_then(|(_, rule)| rule).or_else(titled_rule);
    let empty = options.empty_record(Some(size), rule)?;
    // Several triangles are marks, which may stand on empty points.
    if text
        .lines()
        .take(diagram.last_line + 1)
        .skip(diagram.first_line)
        .flat_map(|it| it.matches(['▲', '△']))
        .count()
        > 1
    {
        return Err(ReadError::UnclearStones);
    }

    let mut stones = diagram.stones(warnings)?;
    if diagram.has(Symbol::Black) && above.iter().chain(below).any(|line| has_reversed_legend(line))
    {
        stones.iter_mut().for_each(|(_, stone)| *stone = stone.opponent());
    }
    let numbered = diagram.numbered();
    if diagram.has(Symbol::Number) && stones.is_empty() {
        let colours = [Stone::Black, Stone::White].into_iter().cycle();
        stones = match numbered.clone() {
            Some(points) => points.into_iter().zip(colours).collect(),
            None => diagram.stones_by_player_number(warnings).ok_or(ReadError::UnclearStones)?,
        };
    } else if diagram.has(Symbol::Number) {
        warnings.push(ReadWarning::NumberedPoints);
    }
    let occupied: HashSet<_> = stones.iter().map(|&(point, _)| point).collect();
    let are_stones = |points: &Vec<Square>| {
        let mut seen = HashSet::new();
        !points.is_empty() && points.iter().all(|&at| occupied.contains(&at) && seen.insert(at))
    };
    let orders = below.iter().map(|line| listed_moves(line, size));
    let whole_game = list_below(below, size).filter(|moves| moves.len() == stones.len());
    let order =
        orders.chain([whole_game, numbered, diagram.last_move()]).flatten().find(are_stones);
    let moves: Vec<_> = order.into_iter().flatten().map(Some).collect();
    if !moves.is_empty() {
        let record = stones::record(empty.clone(), stones.clone(), &moves, None)?;
        if record.game(None).is_ok() {
            return Ok(record);
        }
    }
    let to_move = below.iter().chain(above.iter().rev()).find_map(|line| find_side_to_move(line));
    stones::record(empty, stones, &[], to_move)
}

/// The size and rule of a line such as `Gomoku on 15x15, Renju`.
fn heading(line: &str) -> Option<(Size, Option<Rule>)> {
    let words = line.split(|c: char| !c.is_ascii_alphanumeric());
    let size = words.filter(|word| word.contains('x')).find_map(|word| word.parse().ok())?;
    Some((size, rule_names::recognise(line)))
}

/// Whether a folded `line` is a legend such as `X = White`.
fn has_reversed_legend(line: &str) -> bool {
    let mut words =
        line.split(|c: char| !c.is_alphanumeric()).filter(|it| !matches!(*it, "" | "is"));
    matches!(
        [words.next(), words.next()],
        [Some("x"), Some("white")]
            | [Some("o"), Some("black")]
            | [Some("white"), Some("x")]
            | [Some("black"), Some("o")]
    )
}

/// The moves of the first move list among the lines `below` a diagram.
fn list_below(below: &[String], size: Size) -> Option<Vec<Square>> {
    let lines = below.iter().skip_while(|line| !moves::is_list(line));
    let lines = lines.filter(|line| !line.is_empty()).take_while(|line| moves::is_list(line));
    let text = lines.flat_map(|line| [line, "\n"]).collect::<String>();
    moves::points(&text, size).ok()?.into_iter().collect()
}

/// The moves of a line such as `Moves (2): h8 i9`, which `gomoku show` prints.
fn listed_moves(line: &str, size: Size) -> Option<Vec<Square>> {
    let (label, names) = line.split_once(':')?;
    let count: usize = label.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()?;
    let moves: Option<Vec<_>> =
        names.split_whitespace().map(|name| size.parse_square(name).ok()).collect();
    moves.filter(|moves| moves.len() == count)
}

impl Diagram {
    fn count(&self, symbol: Symbol) -> usize {
        self.cells.iter().filter(|cell| cell.symbol == symbol).count()
    }

    fn has(&self, symbol: Symbol) -> bool {
        self.count(symbol) > 0
    }

    fn stones(&self, warnings: &mut Vec<ReadWarning>) -> Result<Stones, ReadError> {
        let (filled, hollow) = (self.count(Symbol::FilledDisc), self.count(Symbol::HollowDisc));
        let has_white = self.has(Symbol::White) || hollow > 0;
        let mark = ['×', '*'].into_iter().find(|&mark| self.has(Symbol::Mark(mark)));
        let is_classic = self.has_labels_on_the_right_only && self.has(Symbol::Empty('╋'));
        let (black, assumed) = if self.has(Symbol::Black) {
            (Symbol::Black, None)
        } else if is_classic {
            (Symbol::HollowDisc, None)
        } else if let Some(mark) = mark.filter(|_| has_white && filled == 0) {
            (Symbol::Mark(mark), Some(mark))
        } else if filled > 1 && !has_white {
            // Only their colours on the screen told these apart.
            return Err(ReadError::UnclearStones);
        } else if hollow > filled {
            (Symbol::HollowDisc, Some('○'))
        } else {
            (Symbol::FilledDisc, (filled > 0).then_some('●'))
        };
        warnings.extend(assumed.map(ReadWarning::BlackSymbol));
        let others = [Symbol::White, Symbol::FilledDisc, Symbol::HollowDisc];
        let whites: Vec<_> =
            others.into_iter().filter(|&kind| kind != black && self.has(kind)).collect();
        if whites.len() > 1 {
            return Err(ReadError::UnclearStones);
        }
        let stone = |symbol| match symbol {
            _ if symbol == black => Some(Stone::Black),
            _ => whites.contains(&symbol).then_some(Stone::White),
        };
        let points = self.size.squares().zip(&self.cells);
        Ok(points.filter_map(|(point, cell)| Some((point, stone(cell.symbol)?))).collect())
    }

    /// The stones of a board whose only numbers are 1 and 2, one for each player. Black's are the
    /// 1s, unless there are more 2s.
    fn stones_by_player_number(&self, warnings: &mut Vec<ReadWarning>) -> Option<Stones> {
        let count = |number| self.cells.iter().filter(|cell| cell.number == Some(number)).count();
        (count(1) + count(2) == self.count(Symbol::Number)).then_some(())?;
        let (black, symbol) = if count(2) > count(1) { (2, '2') } else { (1, '1') };
        warnings.push(ReadWarning::BlackSymbol(symbol));
        let colour = |number| if number == black { Stone::Black } else { Stone::White };
        let points = self.size.squares().zip(&self.cells);
        Some(points.filter_map(|(point, cell)| Some((point, colour(cell.number?)))).collect())
    }

    /// The numbered points in order, if their numbers run from 1 without a gap.
    fn numbered(&self) -> Option<Vec<Square>> {
        let points = self.size.squares().zip(&self.cells);
        let mut numbered: Vec<_> =
            points.filter_map(|(point, cell)| Some((cell.number?, point))).collect();
        numbered.sort_unstable();
        numbered
            .into_iter()
            .zip(1..)
            .map(|((number, point), due)| (number == due).then_some(point))
            .collect()
    }

    fn last_move(&self) -> Option<Vec<Square>> {
        let points = self.size.squares().zip(&self.cells);
        let marked: Vec<_> =
            points.filter(|(_, cell)| cell.is_last).map(|(point, _)| point).collect();
        (marked.len() == 1).then_some(marked)
    }
}
