//! The compass format: a digit for each move.

use board_core::Size;

use super::heading::CompassHeader;
use super::input::Input;
use super::route::square_of;
use super::rules::Rules;
use super::stop::{Judged, Stop};
use crate::{Flaw, Form, Lines, ReadError, Reading, Syntax};

/// So much of a line shows whether it goes on with the digits.
const LINE_SAMPLE_BYTES: usize = 24;

pub fn check(input: &mut Input, header: &CompassHeader, rules: &Rules) -> (Reading, Judged) {
    let first = input.place().line;
    let mut lines = Lines { first, last: first };
    input.skip(header.length);
    let mut judged = follow(input, header, rules, &mut lines);
    if matches!(judged, Err(Stop::Invalid(_))) {
        judged = pass_digits(input, &mut lines).and(judged);
    }
    (Reading::new(lines, Form::Compass), judged)
}

fn follow(input: &mut Input, header: &CompassHeader, rules: &Rules, lines: &mut Lines) -> Judged {
    let size: Size = header.size.parse()?;
    let mut walk = rules.walk(rules.puzzle(size)?)?;
    square_of(header.start, 1)
        .and_then(|start| walk.visit(start).map_err(Flaw::Tour))
        .map_err(|flaw| flaw.stop(Some(size), None))?;
    while reach_digits(input, lines)? {
        let steps = walk.checker.steps();
        let followed = walk.follow(input.ahead(1)?);
        input.skip((walk.checker.steps() - steps) as usize);
        match followed {
            Ok(0) => return Err(ReadError::At(Syntax::NotACompassDigit, input.place()).into()),
            Ok(_) => input.note_step(),
            Err(fault) => {
                return Err(
                    walk.leading_to(Flaw::Tour(fault).stop(Some(size), Some(input.place())))
                );
            }
        }
    }
    walk.finish()
}

fn pass_digits(input: &mut Input, lines: &mut Lines) -> Result<(), Stop> {
    while reach_digits(input, lines)? {
        let count = input.ahead(1)?.iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
        input.skip(count);
        input.note_step();
    }
    Ok(())
}

/// Passes white space, and says whether the tour goes on. A later line of anything else ends it.
fn reach_digits(input: &mut Input, lines: &mut Lines) -> Result<bool, Stop> {
    loop {
        let is_later_line = input.place().line > lines.last.max(lines.first + 1);
        let text = input.ahead(LINE_SAMPLE_BYTES)?;
        let Some(&byte) = text.first() else { return Ok(false) };
        if byte.is_ascii_whitespace() {
            input.pass(byte);
            continue;
        }
        let mut line = text.iter().take(LINE_SAMPLE_BYTES).take_while(|&&byte| byte != b'\n');
        if is_later_line && !line.all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace()) {
            return Ok(false);
        }
        lines.last = input.place().line;
        return Ok(true);
    }
}
