//! The search for the kits, which `cargo xtask tour-pieces` runs.

use std::collections::BTreeMap;

use board_core::{Grid, Size, Square, Symmetry};
use fastrand::Rng;
use rayon::prelude::*;

use super::kit::{CORNER_SIZE, Kit, Laid, STRAIGHT};
use super::weave::{Effort, Weave};
use super::window::{Costs, Window};
use crate::links::directions;
use crate::{Leaper, Measure, Puzzle};

/// The rows and columns of the bands that are tried: along the top, and along the left. Each period
/// divides 8, so that a kit fits every eighth size.
const BAND_SIZES: [&[(u32, u32)]; 2] =
    [&[(3, 4), (4, 4), (4, 8), (5, 8)], &[(1, 2), (2, 3), (2, 4), (4, 4)]];
const PERIOD: u32 = 8;
/// The bands that are kept of each cost.
const BANDS_PER_COST: usize = 400;
/// The sets of bands that are tried for each total cost.
const BAND_TRIES: usize = 5_000;
/// Far from the edges of a board's coordinates, and a multiple of every period.
const FAR: u32 = 64;

/// For the top and for the left: bands by their cost for eight squares.
type Bands = [BTreeMap<i32, Vec<Grid<u8>>>; 2];

/// The text of the kits for `measure`. `rounds` is the annealing for each, and `tell` hears of it.
pub fn find_kits(measure: Measure, rounds: usize, tell: &(dyn Fn(Size, u64) + Sync)) -> String {
    let costs = Costs::new(Leaper::KNIGHT, measure);
    let bands = [0, 1].map(|side| bands(side, &costs));
    let size = |rows, cols| Size::new(rows, cols).expect("no side is zero");
    // Squares get a kit that needs no repair; how they are tied up repeats well within this range.
    let squares = (30..30 + PERIOD).step_by(2).map(|first| {
        Vec::from_iter((first..230).step_by(PERIOD as usize).map(|side| size(side, side)))
    });
    let oblongs = (40..44).flat_map(|rows| (32..32 + PERIOD).map(move |cols| (rows, cols)));
    let oblongs = oblongs
        .filter(|(rows, cols)| {
            rows * cols % 2 == 0 && !(rows + PERIOD - cols % PERIOD).is_multiple_of(4)
        })
        .map(|(rows, cols)| vec![size(rows, cols)]);
    let kits_for = |sizes: Vec<Size>| {
        let mut kits = Vec::<Kit>::new();
        for &size in &sizes {
            if !kits
                .iter()
                .map(|kit| Laid { kit: kit.clone(), size })
                .any(|laid| laid.fits() && laid.is_tour(&costs))
            {
                let tries = if size.rows() == size.cols() { 4 } else { 1 };
                let found = (0..tries).filter_map(|seed| {
                    lay(size, &bands, &costs, rounds, &mut Rng::with_seed(seed))
                });
                let cost = |laid: &Laid| {
                    laid.tour(&costs, &Puzzle::new(size), Symmetry::IDENTITY).measure(measure)
                };
                let best = found.min_by_key(cost).expect("some bands have corners");
                tell(size, cost(&best));
                kits.push(best.kit);
            }
        }
        kits
    };
    let kits: Vec<_> = Vec::from_iter(squares.chain(oblongs))
        .into_par_iter()
        .with_max_len(1)
        .flat_map_iter(kits_for)
        .collect();
    kits.iter().fold(
        "# Written by `cargo xtask tour-pieces`; kit.rs has the format.\n".to_owned(),
        |text, kit| text + &line(kit) + "\n",
    )
}

fn line(kit: &Kit) -> String {
    let row = |masks: &[u8]| {
        masks.iter().flat_map(|&mask| directions(mask)).map(|it| it.to_string()).collect::<String>()
    };
    Vec::from_iter(
        kit.bands
            .iter()
            .chain(&kit.corners)
            .map(|piece| Vec::from_iter(piece.rows().map(row)).join("/")),
    )
    .join(" ")
}

/// The cheap bands of the top, for `side` 0, or of the left.
fn bands(side: usize, costs: &Costs) -> BTreeMap<i32, Vec<Grid<u8>>> {
    let (mut found, mut rng) = (BTreeMap::<i32, Vec<Grid<u8>>>::new(), Rng::with_seed(0));
    for &(rows, cols) in BAND_SIZES[side] {
        let size = Size::new(rows, cols).expect("no side is zero");
        let same = |Square { row, col }| {
            if side == 0 {
                Square::new(row, FAR + col % cols)
            } else {
                Square::new(FAR + row % rows, col)
            }
        };
        let depth = |square: Square| {
            if side == 0 {
                square.row as i32 - rows as i32
            } else {
                square.col as i32 - cols as i32
            }
        };
        // To begin with, the band has only the ends of the straight lines.
        let mask = |square: Square| match depth(square) {
            0.. => STRAIGHT,
            _ => directions(STRAIGHT)
                .filter(|&it| depth(square.shifted(costs.moves[it])) >= 0)
                .map(|it| 1 << it)
                .sum(),
        };
        let mut window = Window::new(size.squares().map(same).collect(), costs, mask, same);
        let Some(first_cost) = window.fill(&mut rng) else { continue };
        for temperature in [0.25, 0.3, 0.35, 0.4, 0.5].repeat(4) {
            window.anneal(1_000_000, temperature, &mut rng, |window, rise| {
                let cost = (first_cost + rise) * (PERIOD / [cols, rows][side]) as i32;
                let (band, alike) = (
                    Grid::from_fn(size, |at| window.masks[size.index(at)]),
                    found.entry(cost).or_default(),
                );
                if alike.len() < BANDS_PER_COST && !alike.contains(&band) {
                    alike.push(band);
                }
            });
        }
    }
    found
}

/// A tour of `size` from the cheapest bands that allow one.
fn lay(size: Size, bands: &Bands, costs: &Costs, rounds: usize, rng: &mut Rng) -> Option<Laid> {
    let cheapest = |side: usize| bands[side].keys().copied().take(8);
    let mut budgets =
        Vec::from_iter(cheapest(0).flat_map(|top| cheapest(1).map(move |left| [top, left])));
    budgets.sort_by_key(|[top, left]| top + left);
    budgets.into_iter().flat_map(|budget| std::iter::repeat_n(budget, BAND_TRIES)).find_map(
        |budget| {
            let bands = std::array::from_fn(|place| {
                let within =
                    Vec::from_iter(bands[place % 2].range(..=budget[place % 2]).map(|it| it.1));
                let alike = within[rng.usize(..within.len())];
                shifted(&alike[rng.usize(..alike.len())], place % 2, rng)
            });
            let mut laid = Laid {
                kit: Kit { bands, corners: [(); 4].map(|()| Grid::new(CORNER_SIZE, 0)) },
                size,
            };
            // Some cheap bands do on a small board only, and close cycles of their own on a larger one.
            let larger = Size::new(size.rows() + 12 * PERIOD, size.cols() + 12 * PERIOD)?;
            ports(&laid, costs)
                .and_then(|_| ports(&Laid { size: larger, ..laid.clone() }, costs))?;
            fill_corners(&mut laid, costs, rng)?;
            polish(laid, costs, rounds, rng)
        },
    )
}

/// `band`, begun at another place of its period.
fn shifted(band: &Grid<u8>, side: usize, rng: &mut Rng) -> Grid<u8> {
    let (size, shift) = (band.size(), rng.u32(..PERIOD));
    let moved = |Square { row, col }| {
        if side == 0 {
            Square::new(row, (col + shift) % size.cols())
        } else {
            Square::new((row + shift) % size.rows(), col)
        }
    };
    Grid::from_fn(size, |at| band[moved(at)])
}

/// The moves that lead into each square of the empty corners, unless the bands rule a tour out.
fn ports(laid: &Laid, costs: &Costs) -> Option<Vec<(Square, u8)>> {
    let (squares, area) = (Vec::from_iter(laid.cornered()), CORNER_SIZE.area() as usize);
    let mut ports = Vec::new();
    for corner in squares.chunks(area) {
        ports.extend(corner.iter().map(|&square| (square, laid.answered(square))));
        // Each move inside a corner serves one square of each colour.
        let lacking = |&(square, mask): &(Square, u8)| {
            (2 - mask.count_ones() as i32) * if square.has_corner_colour() { 1 } else { -1 }
        };
        (ports.iter().map(lacking).sum::<i32>() == 0).then_some(())?;
    }
    let passed = |(square, direction)| {
        let outside =
            laid.runs(costs, square, direction).take_while(|run| laid.corner_of(run.2).is_none());
        outside.map(|run| u64::from(run.1)).sum::<u64>()
    };
    // A cycle that meets no corner could never be tied in.
    let twice_passed: u64 = ports
        .iter()
        .flat_map(|&(square, mask)| directions(mask).map(move |it| (square, it)))
        .map(passed)
        .sum();
    (twice_passed / 2 + squares.len() as u64 == laid.size.area()).then_some(ports)
}

/// Gives the empty corners their moves, unless that fails.
fn fill_corners(laid: &mut Laid, costs: &Costs, rng: &mut Rng) -> Option<()> {
    let (squares, area) = (Vec::from_iter(laid.cornered()), CORNER_SIZE.area() as usize);
    ports(laid, costs)?.into_iter().for_each(|(square, mask)| laid.set_mask(square, mask));
    for corner in squares.chunks(area) {
        let mut window =
            Window::new(corner.to_vec(), costs, |square| laid.mask(square), |square| square);
        window.fill(rng)?;
        corner.iter().zip(window.masks).for_each(|(&square, mask)| laid.set_mask(square, mask));
    }
    Some(())
}

/// The best tour that annealing the corners comes to. Letting it fall apart now and then frees it.
fn polish(mut laid: Laid, costs: &Costs, rounds: usize, rng: &mut Rng) -> Option<Laid> {
    let (mut cost, mut best) = (0, None::<(i32, Laid)>);
    for cycle_cost in [0, 1, 1, 2, 1_000].into_iter().cycle().take(rounds) {
        cost += laid.rework(costs, Effort { steps: 200_000, cycle_cost }, rng);
        if best.as_ref().is_none_or(|best| cost < best.0) && laid.is_tour(costs) {
            best = Some((cost, laid.clone()));
        }
    }
    best.map(|best| best.1)
}
