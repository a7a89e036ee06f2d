//! The speed on boards with holes, timed through the library so that no start-up is counted.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use board_core::{Grid, Size, Square};
use knight_tour::{Checker, Leaper, Outcome, Puzzle, Shape, Solver};
use serde_json::Value;

use crate::binary::json_lines;
use crate::workspace;

const TIME_LIMIT: Duration = Duration::from_secs(60);
const LARGE: Size = Size::new(200, 200).unwrap();
const HOLE_PERCENTAGES: [u64; 4] = [1, 3, 5, 10];

pub fn run(cp_sat: Option<&Path>) -> anyhow::Result<()> {
    let path = workspace::reference_data().join("tour/holes.jsonl");
    if path.is_file() {
        reference_puzzles(&path, cp_sat)?;
    } else {
        println!("not timed: the reference puzzles are absent from {}", path.display());
    }
    large_boards()
}

fn print_row(label: &str, seconds: f64) {
    println!("{label:<64} {seconds:>9.3} s");
}

/// Whether a tour exists, if that is decided, and the seconds taken. Checking it is not timed.
fn decide(puzzle: &Puzzle) -> anyhow::Result<(Option<bool>, f64)> {
    let started = Instant::now();
    let report = Solver::new().time_limit(Some(TIME_LIMIT)).solve(puzzle)?;
    let seconds = started.elapsed().as_secs_f64();
    let exists = match report.outcome {
        Outcome::Found(tour) => Checker::check(puzzle, &tour).map(|()| Some(true))?,
        Outcome::Impossible(_) => Some(false),
        Outcome::GaveUp(_) => None,
    };
    Ok((exists, seconds))
}

fn puzzle_of(case: &Value) -> anyhow::Result<Puzzle> {
    let rows: Vec<String> = serde_json::from_value(case["map"].clone())?;
    let puzzle = Puzzle::on(rows.join("\n").parse()?).closed(case["closed"] == true);
    let Some([row, col]) = serde_json::from_value::<Option<[u32; 2]>>(case["start"].clone())?
    else {
        return Ok(puzzle);
    };
    let start = puzzle.size().parse_square(&format!("{row},{col}"))?;
    Ok(puzzle.starting_at(start)?)
}

fn reference_puzzles(path: &Path, cp_sat: Option<&Path>) -> anyhow::Result<()> {
    let cases = json_lines(&fs::read_to_string(path)?)?;
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    let mut ours = 0.0;
    for case in &cases {
        let (id, puzzle) = (&case["id"], puzzle_of(case)?);
        let (exists, seconds) = one_thread.install(|| decide(&puzzle)).context(id.to_string())?;
        let exists = exists.with_context(|| format!("{id}: undecided at the time limit"))?;
        ensure!(case["exists"] == exists, "{id}: found {exists}, unlike the reference");
        ours += seconds;
    }
    print_row(&format!("{} puzzles with holes, on one thread", cases.len()), ours);
    if let Some(peer) = cp_sat {
        let theirs = peer_seconds(peer, path, &cases)?;
        print_row("CP-SAT, with the same verdicts", theirs);
        println!("  ours is {:.1} times as fast (target: 10)", theirs / ours);
    }
    Ok(())
}

/// The peer's total time, provided that it agrees on every case.
fn peer_seconds(peer: &Path, path: &Path, cases: &[Value]) -> anyhow::Result<f64> {
    let output = Command::new(peer).arg(path).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {}", peer.display()))?;
    ensure!(output.status.success(), "{} ended with {}", peer.display(), output.status);
    let answers = json_lines(&String::from_utf8(output.stdout)?)?;
    let seconds = |case: &Value| {
        let id = &case["id"];
        let answer = answers.iter().find(|answer| answer["id"] == *id);
        let answer = answer.with_context(|| format!("{id}: the peer gave no answer"))?;
        ensure!(answer["exists"] == case["exists"], "{id}: the peer disagrees: {answer}");
        answer["seconds"].as_f64().with_context(|| format!("{id}: the peer gave no time"))
    };
    cases.iter().map(seconds).sum()
}

fn large_boards() -> anyhow::Result<()> {
    for percentage in HOLE_PERCENTAGES {
        let shape = scattered(LARGE.area() * percentage / 100, percentage)?;
        for (closed, kind) in [(false, "open"), (true, "closed")] {
            let (exists, seconds) = decide(&Puzzle::on(shape.clone()).closed(closed))?;
            let verdict =
                exists.map_or("gave up", |exists| if exists { "found" } else { "impossible" });
            print_row(&format!("{LARGE} with {percentage}% holes, {kind}: {verdict}"), seconds);
        }
    }
    Ok(())
}

/// A large board with holes of each colour in turn, where every square keeps two neighbours.
fn scattered(holes: u64, seed: u64) -> anyhow::Result<Shape> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut is_square = Grid::new(LARGE, true);
    let mut made = 0;
    while made < holes {
        let hole = Square::new(random.u32(..LARGE.rows()), random.u32(..LARGE.cols()));
        if is_square[hole]
            && hole.has_corner_colour() == (made % 2 == 0)
            && neighbours(&is_square, hole).all(|near| neighbours(&is_square, near).count() > 2)
        {
            is_square[hole] = false;
            made += 1;
        }
    }
    Ok(Shape::from_fn(LARGE, |square| is_square[square])?)
}

fn neighbours(is_square: &Grid<bool>, square: Square) -> impl Iterator<Item = Square> {
    let cells = Leaper::KNIGHT.moves().map(move |jump| square.shifted(jump));
    cells.filter(|&cell| is_square.get(cell) == Some(&true))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scattered_holes_leave_the_colours_even_and_every_square_two_neighbours() {
        let puzzle = Puzzle::on(scattered(4000, 10).unwrap());
        assert_eq!(puzzle.square_count(), 36_000);
        assert_eq!(puzzle.squares().filter(|square| square.has_corner_colour()).count(), 18_000);
        assert!(puzzle.squares().all(|square| puzzle.neighbours(square).count() >= 2));
    }
}
