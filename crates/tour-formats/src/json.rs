//! Searches and verdicts as JSON, each one object on one line. Reasons are in English.

use std::io::{self, Write};

use board_core::{JSON_SCHEMA, Size, Square};
use knight_tour::{Leaper, Measure, Method, Outcome, Puzzle, Report, Tour, TourSymmetry};
use serde::Serialize;

use crate::text::{append_square, write_each};
use crate::{Form, Host, ReadError, Reading, Verdict};

/// Counting crossings holds the whole tour, and a larger one is only streamed.
const MAX_MEASURED_SQUARES: u64 = 16_000_000;

#[derive(Serialize)]
pub(crate) struct BoardFields {
    rows: u32,
    cols: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaper: Option<[u32; 2]>,
}

impl BoardFields {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        Self { rows: size.rows(), cols: size.cols(), leaper: leaper_field(puzzle.leaper()) }
    }
}

/// The `conditions` field, which limits an answer without a tour to closed or symmetric tours.
#[derive(Serialize)]
pub struct ConditionFields {
    closed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetry: Option<&'static str>,
}

impl ConditionFields {
    /// `None` if `puzzle` allows open tours.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let symmetry = puzzle.symmetry().map(TourSymmetry::name);
        puzzle.is_closed().then_some(Self { closed: true, symmetry })
    }
}

#[derive(Serialize)]
struct ReportFields {
    schema: u32,
    #[serde(flatten)]
    board: BoardFields,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<[u32; 2]>,
    status: &'static str,
    method: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    calls: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conditions: Option<ConditionFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    holes: Option<Vec<[u32; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    longest: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    longest_path: Option<Vec<[u32; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crossings: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<bool>,
}

#[derive(Serialize)]
struct TraitFields {
    turns: u64,
    crossings: u64,
    symmetries: Vec<&'static str>,
    magic: &'static str,
}

#[derive(Serialize)]
struct StepFields {
    schema: u32,
    #[serde(flatten)]
    board: BoardFields,
    /// A string, since many readers of JSON would round it.
    step: String,
    square: [u32; 2],
}

#[derive(Serialize)]
struct MapFields {
    schema: u32,
    #[serde(flatten)]
    board: BoardFields,
    status: &'static str,
    map: String,
    clues: usize,
}

#[derive(Serialize)]
struct VerdictFields<'a> {
    schema: u32,
    valid: bool,
    closed: bool,
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cols: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hole_count: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaper: Option<[u32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<u64>,
    file: &'a str,
    lines: [u64; 2],
    read_as: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    counts_from: Option<u8>,
    row_labels: bool,
    column_labels: bool,
    #[serde(flatten)]
    traits: Option<TraitFields>,
}

#[derive(Serialize)]
struct RefusalFields<'a> {
    schema: u32,
    file: &'a str,
    error: String,
}

pub(crate) fn write_line(out: &mut dyn Write, fields: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(fields)?;
    line.push(b'\n');
    out.write_all(&line)
}

/// The value of the `leaper` field, which the knight goes without.
fn leaper_field(leaper: Leaper) -> Option<[u32; 2]> {
    let [jump, ..] = leaper.compass();
    (leaper != Leaper::KNIGHT).then_some([jump.down, jump.right].map(i32::unsigned_abs))
}

pub(crate) fn holes_field(puzzle: &Puzzle) -> Vec<[u32; 2]> {
    puzzle.holes().map(pair).collect()
}

pub(crate) fn pair(square: Square) -> [u32; 2] {
    [square.row + 1, square.col + 1]
}

/// The `status` of a search that has no answer.
pub const GAVE_UP: &str = "gave-up";

/// The `status` of a search.
pub fn status(outcome: &Outcome) -> &'static str {
    match outcome {
        Outcome::Found(_) => "found",
        Outcome::Impossible(_) => "impossible",
        Outcome::GaveUp(_) => GAVE_UP,
    }
}

/// Writes what came of a search. `start` is for telling the searches from each square apart.
pub fn write_report(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    method: Method,
    report: &Report,
    start: Option<Square>,
    host: Host,
) -> io::Result<()> {
    let (tour, reason) = match &report.outcome {
        Outcome::Found(tour) => (Some(tour), None),
        Outcome::Impossible(reason) => (None, Some(reason.to_string())),
        Outcome::GaveUp(limit) => (None, Some(limit.to_string())),
    };
    let measured =
        tour.filter(|tour| report.optimal.is_some() && tour.square_count() <= MAX_MEASURED_SQUARES);
    let fields = ReportFields {
        turns: measured.map(|tour| tour.measure(Measure::Turns)),
        crossings: measured.map(|tour| tour.measure(Measure::Crossings)),
        optimal: report.optimal,
        schema: JSON_SCHEMA,
        board: BoardFields::of(puzzle),
        start: start.map(pair),
        status: status(&report.outcome),
        method: method.name(),
        calls: report.calls,
        reason,
        conditions: ConditionFields::of(puzzle).filter(|_| tour.is_none()),
        closed: tour.map(|tour| tour.is_closed()),
        holes: (tour.is_some() && puzzle.has_holes()).then(|| holes_field(puzzle)),
        longest: report.longest.as_ref().map(|path| path.length),
        longest_path: (report.longest.as_ref().and_then(|path| path.squares.as_ref()))
            .map(|squares| squares.iter().copied().map(pair).collect()),
    };
    let Some(tour) = tour else { return write_line(out, &fields) };

    // The object is reopened for its last field, so that the squares are never held.
    let head = serde_json::to_vec(&fields)?;
    out.write_all(&head[..head.len() - "}".len()])?;
    let mut opening: &[u8] = b",\"squares\":[[";
    write_each(out, tour.squares(), host, |text, square| {
        text.extend_from_slice(std::mem::replace(&mut opening, b"],["));
        append_square(text, square);
    })?;
    out.write_all(b"]]}\n")
}

/// Writes that `step` of a tour of `puzzle` is on `square`.
pub fn write_step(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    step: u64,
    square: Square,
) -> io::Result<()> {
    let board = BoardFields::of(puzzle);
    write_line(
        out,
        &StepFields { schema: JSON_SCHEMA, board, step: step.to_string(), square: pair(square) },
    )
}

/// Writes a puzzle with clues.
pub fn write_map(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    let (board, map, clues) = (BoardFields::of(puzzle), puzzle.to_map(), puzzle.clues().count());
    write_line(out, &MapFields { schema: JSON_SCHEMA, board, status: "found", map, clues })
}

/// Writes how the check of a tour in `file` ended.
pub fn write_verdict(
    out: &mut dyn Write,
    file: &str,
    reading: &Reading,
    verdict: &Verdict,
) -> io::Result<()> {
    let (tour, invalid) = match verdict {
        Verdict::Valid(tour) => (Some(tour), None),
        Verdict::Invalid(invalid) => (None, Some(invalid)),
    };
    let size = tour.map(|tour| tour.size).or(invalid.and_then(|invalid| invalid.size));
    let fields = VerdictFields {
        schema: JSON_SCHEMA,
        valid: tour.is_some(),
        closed: tour.is_some_and(|tour| tour.closed),
        reason: invalid.map(ToString::to_string),
        rows: size.map(Size::rows),
        cols: size.map(Size::cols),
        hole_count: tour.map(|tour| tour.holes).filter(|&holes| holes > 0),
        leaper: tour.and_then(|tour| leaper_field(tour.leaper)),
        step: invalid.and_then(|invalid| invalid.step()),
        file,
        lines: [reading.lines.first, reading.lines.last],
        read_as: match reading.form {
            Form::Board => "board",
            Form::FlatBoard => "flat-board",
            Form::Pairs => "pairs",
            Form::SwappedPairs => "swapped-pairs",
            Form::Names => "names",
            Form::Indices => "indices",
            Form::Json => "json",
            Form::Compass => "compass",
        },
        counts_from: (!matches!(reading.form, Form::Names | Form::Compass))
            .then(|| reading.origin()),
        row_labels: reading.row_labels,
        column_labels: reading.column_labels,
        traits: verdict.tour().and_then(Tour::traits).map(|traits| TraitFields {
            turns: traits.turns,
            crossings: traits.crossings,
            symmetries: traits.symmetries.iter().map(|symmetry| symmetry.name()).collect(),
            magic: traits.magic.name(),
        }),
    };
    write_line(out, &fields)
}

/// Writes why `file`, or a part of it, cannot be read.
pub fn write_refusal(out: &mut dyn Write, file: &str, error: &ReadError) -> io::Result<()> {
    write_line(out, &RefusalFields { schema: JSON_SCHEMA, file, error: error.to_string() })
}
