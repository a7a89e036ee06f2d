//! Where one tour ends and the next begins.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::Range;

use super::rows::Row;
use crate::verify::list::SMALLEST_TOUR;

/// So many rows of one width are a table of their own.
const MIN_TABLE_ROWS: usize = 3;

/// The runs of rows that are written alike, with no prose between them. With a map, the rows of
/// one board may differ in width.
pub fn blocks(rows: &[Row], has_map: bool) -> Vec<Range<usize>> {
    let mut starts = Vec::new();
    let mut next = 0;
    for alike in rows.chunk_by(|a, b| a.style == b.style && b.prose_line.is_none()) {
        starts.push(next);
        // The width and the end of the latest table.
        let mut table = None;
        for run in alike.chunk_by(|a, b| a.width() == b.width()) {
            let (start, width) = (next, run[0].width());
            next += run.len();
            if run.len() < MIN_TABLE_ROWS || has_map || run[0].style.has_names {
                continue;
            }
            if let Some((_, end)) = table.filter(|&(other, _)| other != width) {
                starts.extend((end..=start).rev().max_by_key(|&index| rows[index].gap));
            }
            table = Some((width, next));
        }
    }
    ranges(starts, rows.len())
}

/// Cuts `rows` at wide gaps and then before long lines, wherever what follows goes over the same
/// ground again. `ground` gives the squares or the steps of a row.
pub fn tours<K: Hash + Eq>(rows: &[Row], ground: impl Fn(&Row) -> Vec<K>) -> Vec<Range<usize>> {
    let parts = cut_repeats(rows, after_wide_gaps(rows), &ground).into_iter();
    let tours = parts.flat_map(|part| {
        let rows = &rows[part.clone()];
        let tours = cut_repeats(rows, long_lines(rows, |row| ground(row).len()), &ground);
        tours.into_iter().map(move |tour| part.start + tour.start..part.start + tour.end)
    });
    tours.collect()
}

/// Cuts `rows` at those of the `offered` indices where the ground repeats.
fn cut_repeats<K: Hash + Eq>(
    rows: &[Row],
    offered: Vec<usize>,
    ground: &impl Fn(&Row) -> Vec<K>,
) -> Vec<Range<usize>> {
    let (mut starts, mut covered) = (vec![0], HashSet::new());
    for piece in ranges([vec![0], offered].concat(), rows.len()) {
        let next: HashSet<K> = rows[piece.clone()].iter().flat_map(ground).collect();
        let smaller = next.len().min(covered.len());
        let is_tour = next.len() >= SMALLEST_TOUR || next.len() * 2 > covered.len() && smaller > 4;
        let shared_count = next.intersection(&covered).count();
        // Each frame of an animation contains the previous one, however few steps they have.
        let is_frame = piece.start.min(piece.len()) >= MIN_TABLE_ROWS
            && !next.is_empty()
            && shared_count == smaller;
        if is_frame || is_tour && smaller > 2 && shared_count * 2 > smaller {
            starts.push(piece.start);
            covered = next;
        } else {
            covered.extend(next);
        }
    }
    ranges(starts, rows.len())
}

fn share_line(a: &Row, b: &Row) -> bool {
    a.lines().last == b.lines().first
}

/// The rows after more line ends, or more closing brackets, than usual.
fn after_wide_gaps(rows: &[Row]) -> Vec<usize> {
    let mut gaps: Vec<_> = rows.chunk_by(share_line).skip(1).map(|line| line[0].gap).collect();
    gaps.sort_unstable();
    let usual = gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or(0);
    (1..rows.len())
        .filter(|&at| rows[at].gap > if share_line(&rows[at - 1], &rows[at]) { 1 } else { usual })
        .collect()
}

/// The rows that open a line which could be most of a tour.
fn long_lines(rows: &[Row], count: impl Fn(&Row) -> usize) -> Vec<usize> {
    let mut end = 0;
    let starts = rows.chunk_by(share_line).filter_map(|line| {
        end += line.len();
        (line.iter().map(&count).sum::<usize>() * 2 > SMALLEST_TOUR).then_some(end - line.len())
    });
    starts.collect()
}

/// The length of each tour, if `ground` is several of one size with nothing between them.
pub fn period<K: Hash + Eq>(ground: impl Iterator<Item = K> + Clone) -> Option<usize> {
    let (count, distinct) = (ground.clone().count(), ground.collect::<HashSet<_>>().len());
    (distinct >= SMALLEST_TOUR && count * 2 > distinct * 3).then_some(distinct)
}

fn ranges(mut starts: Vec<usize>, end: usize) -> Vec<Range<usize>> {
    starts.push(end);
    starts.windows(2).map(|pair| pair[0]..pair[1]).filter(|range| !range.is_empty()).collect()
}
