//! Piskvork's psq: a header, `x,y,milliseconds` a move, and a loose trailer. Also its older `.rec`.

use board_core::text::{excerpt, fold};
use board_core::{Size, Square};
use gomoku_rules::Stone;

use crate::limits::{MAX_MOVES, check_count};
use crate::result::result_text;
use crate::{
    Format, GameResult, Outcome, ReadError, ReadOptions, ReadWarning, Record, Termination,
    rule_names,
};

const MAGIC: &str = "piskvorky";
/// Starts the name of a person. Piskvork takes any other name for the path of a brain.
const PERSON: &str = "homo-";
/// What stands for a missing name, once [`PERSON`] is taken off.
const NO_NAMES: [&str; 3] = ["1", "2", "?"];
/// A line of the trailer that lets the moves go on after a foul or a five.
const PLAYED_ON: &str = "played on";
/// Starts a trailer line with a result that the board does not show: `result draw passes`.
const RESULT: &str = "result";
/// The player codes in the header of a game between people.
const PEOPLE: &str = "0:0";
/// The player codes in the header of a Gomocup game.
const GOMOCUP_PLAYERS: &str = "11:11";

/// A spreadsheet may have put one of the others in place of the comma.
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c);
    line.split(is_gap).filter(|word| !word.is_empty())
}

fn is_header(line: &str) -> bool {
    words(&fold(line)).next().is_some_and(|word| word.starts_with(MAGIC))
}

pub fn has_header(text: &str) -> bool {
    // An SGF comment may quote one.
    text.lines().take_while(|line| !line.contains("(;")).any(is_header)
}

/// The psq text of a `.rec` file, if `text` is one: two names, moves counted from 0 on 20x20, and
/// a status.
pub fn convert_rec(text: &str) -> Option<String> {
    let lines =
        Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()).take(MAX_MOVES + 1));
    let ([first, second, moves @ ..], Line::Status(status)) =
        (lines.split_last()?.1, Line::of(lines.last()?))
    else {
        return None;
    };
    [first, second].iter().all(|name| matches!(Line::of(name), Line::Name)).then_some(())?;
    let moves = moves.iter().map(|line| match Line::of(line) {
        Line::Move { x, y, milliseconds: Some(time) } => {
            Some(format!("{},{},{time}\n", x.checked_add(1)?, y.checked_add(1)?))
        }
        _ => None,
    });
    let moves = moves.collect::<Option<String>>().filter(|moves| !moves.is_empty())?;
    Some(format!("{MAGIC} 20x20, {PEOPLE}, 0\n{moves}{first}\n{second}\n{status}\n"))
}

enum Line {
    Move {
        x: i64,
        y: i64,
        milliseconds: Option<i64>,
    },
    Status(i64),
    /// Gomocup's last line, such as `2,Renju`.
    League {
        is_draw: bool,
        name: String,
    },
    Name,
    /// It starts like a move, and is none.
    Broken,
}

impl Line {
    fn of(text: &str) -> Self {
        let text = fold(text);
        let mut fields: Vec<_> = words(&text).take(4).collect();
        if fields.is_empty() || fields.iter().any(|field| field.parse::<i64>().is_err()) {
            // A name may have spaces.
            let text = text.trim_end_matches(SEPARATORS);
            fields =
                text.splitn(4, SEPARATORS).map(|field| field.trim_matches([' ', '"'])).collect();
        }
        let numbers: Vec<_> = fields.iter().map(|field| field.parse::<i64>().ok()).collect();
        match numbers[..] {
            [Some(x), Some(y)] => Self::Move { x, y, milliseconds: None },
            [Some(x), Some(y), milliseconds @ Some(_), ..] => Self::Move { x, y, milliseconds },
            [Some(status)] => Self::Status(status),
            [Some(result @ 0..=2), None] if fields[1].starts_with(char::is_alphabetic) => {
                Self::League { is_draw: result == 0, name: fields[1].to_owned() }
            }
            [Some(_), ..] | [_, Some(_), Some(_)] => Self::Broken,
            _ => Self::Name,
        }
    }
}

pub fn read(
    text: &str,
    options: &ReadOptions,
    warnings: &mut Vec<ReadWarning>,
) -> Result<Record, ReadError> {
    let converted = (!has_header(text)).then(|| convert_rec(text)).flatten();
    let text = converted.as_deref().unwrap_or(text);
    let lines = (1..).zip(text.lines()).filter(|(_, line)| words(line).next().is_some());
    let lines: Vec<_> = lines.take(MAX_MOVES + 1).collect();
    check_count(lines.len(), MAX_MOVES)?;
    let fault = |&(line, text): &(usize, &str)| ReadError::Syntax {
        format: Format::Psq,
        line,
        text: excerpt(text),
    };
    let titles = lines.iter().position(|(_, line)| is_header(line)).unwrap_or(0);
    let (first, body) = lines[titles..].split_first().ok_or(ReadError::Empty)?;
    let header = words(&fold(first.1)).collect::<Vec<_>>().join(" ");
    let header = ["x", ":"].iter().fold(header, |header, sign| {
        header.replace(&format!(" {sign}"), sign).replace(&format!("{sign} "), sign)
    });
    let header: Vec<_> = words(header.strip_prefix(MAGIC).ok_or_else(|| fault(first))?).collect();
    let kinds: Vec<_> = body.iter().map(|(_, text)| Line::of(text)).collect();
    if !text.ends_with('\n') && is_cut_off(&header, &kinds) {
        return Err(ReadError::CutOff(Format::Psq));
    }

    let length = kinds.iter().take_while(|kind| matches!(kind, Line::Move { .. })).count();
    let (mut names, mut league, mut may_play_on) = (Vec::new(), None, false);
    let mut result = None;
    for (index, (kind, line)) in kinds.iter().zip(body).enumerate().skip(length) {
        match kind {
            // Blame the line that ended the moves too soon.
            Line::Move { .. } => return Err(fault(&body[length])),
            Line::Broken => return Err(fault(line)),
            Line::League { is_draw, name } => league = Some((*is_draw, name)),
            Line::Name if index < length + 2 => {
                names.push(line.1.trim().trim_end_matches(SEPARATORS))
            }
            Line::Name => {
                may_play_on |= line.1.trim() == PLAYED_ON;
                result = result.or_else(|| parse_result(line.1));
            }
            Line::Status(_) => {}
        }
    }

    let size = header.first().ok_or_else(|| fault(first))?.parse::<Size>()?.transposed();
    let rule = league.and_then(|(_, name)| rule_names::recognise(name));
    let mut record = options.empty_record(Some(size), rule)?;
    record.may_play_on = may_play_on;
    warnings.extend(league.and_then(|(_, name)| rule_names::warning(name, record.rule(), options)));
    let is_tournament = league.is_some() || header.get(1).is_some_and(|&players| players != PEOPLE);
    let (size, mut last) = (record.size(), Record::TOP);
    for (number, (kind, (_, text))) in (1..).zip(kinds.iter().zip(body)) {
        let &Line::Move { x, y, milliseconds } = kind else { break };
        let index = |from_one: i64| u32::try_from(from_one).ok()?.checked_sub(1);
        let point = index(y).zip(index(x)).map(|(row, col)| Square::new(row, col));
        let point = point.filter(|&point| size.contains(point));
        let is_taken = || record.ids().any(|id| record.node(id).point() == point);
        if is_tournament && number == length && (point.is_none() || is_taken()) {
            // The referee wrote down the move for which a brain lost.
            warnings.push(ReadWarning::IllegalLastMove { number, text: excerpt(text) });
            break;
        }
        let point =
            point.ok_or_else(|| ReadError::NoSuchPoint { number, text: excerpt(text), size })?;
        last = record.add_in_turn(last, Some(point));
        record.node_mut(last).milliseconds = milliseconds.unwrap_or(0).try_into().unwrap_or(0);
    }
    if let [first, second] = names[..] {
        let [first, second] = [first, second].map(|line| {
            Some(line.strip_prefix(PERSON).unwrap_or(line)).filter(|name| !NO_NAMES.contains(name))
        });
        match header.get(2) {
            Some(&"1") => record.set_players(second, first),
            _ => record.set_players(first, second),
        }
    }
    if let Some((is_draw, _)) = league.filter(|_| header.get(1) == Some(&GOMOCUP_PLAYERS)) {
        // The digit names no colour, but the referee writes down no losing move.
        let last_mover = record.node(last).turn.map_or(Stone::White, |turn| turn.stone);
        record.result = Some(result_text((!is_draw).then_some(last_mover)).to_owned());
    }
    if let Some(result) = result {
        record.restore_result(result);
    }
    Ok(record)
}

fn parse_result(line: &str) -> Option<GameResult> {
    let line = fold(line);
    let mut words = words(line.strip_prefix(RESULT)?);
    let outcome = Outcome::from_name(words.next()?)?;
    Some(GameResult { outcome, termination: words.next().and_then(Termination::from_name) })
}

/// Whether a last line that lacks its line end is only the start of a header or a move.
fn is_cut_off(header: &[&str], lines: &[Line]) -> bool {
    match lines {
        [] => header.len() < 3,
        [.., Line::Broken] | [Line::Status(1..)] | [.., Line::Move { .. }, Line::Status(1..)] => {
            true
        }
        [.., Line::Move { milliseconds: Some(_), .. }, Line::Move { milliseconds: None, .. }] => {
            true
        }
        [.., Line::League { name, .. }] => rule_names::recognise(name).is_none(),
        _ => false,
    }
}

/// Whether a line with this name reads back as a name.
pub fn can_hold(name: &str) -> bool {
    matches!(Line::of(&format!("{PERSON}{name}")), Line::Name) && !NO_NAMES.contains(&name)
}

/// Writes the `moves` of `record`, which ended with `result`.
pub fn write(record: &Record, moves: &[Square], result: Option<GameResult>) -> String {
    let size = record.size();
    let mut lines = vec![format!("Piskvorky {}, {PEOPLE}, 0", size.transposed())];
    for (point, id) in moves.iter().zip(record.main_line()) {
        lines.push(format!("{},{},{}", point.col + 1, point.row + 1, record.node(id).milliseconds));
    }
    for (name, no_name) in record.players().into_iter().zip(NO_NAMES) {
        lines.push(format!("{PERSON}{}", name.filter(|name| can_hold(name)).unwrap_or(no_name)));
    }
    lines.push("-1".to_owned());
    lines.extend(record.may_play_on.then(|| PLAYED_ON.to_owned()));
    if let Some(GameResult { outcome, termination }) = result
        && !termination.is_some_and(Termination::is_on_board)
    {
        let termination = termination.map_or("", Termination::name);
        lines.push(format!("{RESULT} {} {termination}", outcome.name()).trim_end().to_owned());
    }
    if !record.is_rule_assumed {
        let digit = match result.and_then(|result| result.outcome.winner()) {
            None => 0,
            Some(Stone::Black) => 1,
            Some(Stone::White) => 2,
        };
        let (initial, rest) = record.rule().name().split_at(1);
        lines.push(format!("{digit},{}{rest}", initial.to_uppercase()));
    }
    lines.join("\n") + "\n"
}
