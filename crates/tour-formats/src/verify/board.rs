//! The board and tsv formats: follows the step numbers of a table.

use board_core::{Size, Square};
use knight_tour::Shape;

use super::rules::Rules;
use super::stop::Judged;
use super::table::{BLANK, HOLE, Table, UNREACHED};
use crate::{Flaw, Place, ReadError};

pub fn check(table: &Table, rules: &Rules) -> Judged {
    let count = table.step_count();
    let size = Size::new(table.rows as u32, table.cols.unwrap_or(0) as u32)
        .filter(|_| count > 0)
        .ok_or(ReadError::NoTour)?;
    let stop = |flaw: Flaw, square: Square| {
        let line = table.lines.get(square.row as usize);
        flaw.stop(Some(size), line.map(|&line| Place { line, column: None }))
    };
    let find = |wanted: &dyn Fn(u32) -> bool| {
        size.square_at(table.steps.iter().position(|&step| wanted(step)).expect("no step repeats"))
    };

    let mut shape = None;
    if table.marks > 0 && rules.size.is_none() {
        // Unfinished tours are drawn with dots too, so only a map can make a dot a hole.
        if table.steps.contains(&BLANK) {
            let square = find(&|step| step == BLANK);
            return Err(stop(Flaw::Blank(square), square));
        }
        let is_square = |square| table.steps[size.index(square)] != HOLE;
        shape = table.steps.contains(&HOLE).then(|| Shape::from_fn(size, is_square)).transpose()?;
    }
    let puzzle = rules.completed_by(shape, None).puzzle(size)?;

    let low = table.first_step();
    let high = low + count - 1;
    if let Some(step) = (low..=high).find(|&step| !table.has(step)) {
        let walked = || {
            let earlier =
                size.squares().filter(|&at| (low..step).contains(&table.steps[size.index(at)]));
            let mut squares = Vec::from_iter(earlier.take(rules.max_kept()));
            squares.sort_by_key(|&at| table.steps[size.index(at)]);
            (squares.len() < rules.max_kept()).then(|| Box::new((puzzle.clone(), squares)))
        };
        let is_skipped = |&square: &Square| {
            table.steps[size.index(square)] == UNREACHED && puzzle.contains(square)
        };
        if let Some(square) = size.squares().find(is_skipped) {
            return Err(stop(Flaw::Skipped { step, square }, square).after(walked()));
        }
        let stray = find(&|step| step < low || (high + 1..UNREACHED).contains(&step));
        return Err(stop(Flaw::Missing { step, stray, low, high }, stray).after(walked()));
    }

    let compass = puzzle.leaper().compass();
    let mut walk = rules.walk(puzzle)?;
    let mut square = Square::new(0, 0);
    for step in low..=high {
        let mut near = compass.iter().filter_map(|&jump| size.step(square, jump));
        square = near
            .find(|&next| table.steps[size.index(next)] == step)
            .unwrap_or_else(|| find(&|found| found == step));
        if let Err(fault) = walk.visit(square) {
            let stop = walk.leading_to(stop(Flaw::Tour(fault), square));
            return Err(if low == 0 { stop.with_steps_from_zero() } else { stop });
        }
    }
    walk.finish()
}
