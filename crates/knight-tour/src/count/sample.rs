//! Uniform samples. After the sweep, a walk back through its layers picks each earlier state in
//! proportion to its count.

use std::collections::{BTreeMap, HashMap};
use std::ops::ControlFlow;

use board_core::Square;
use fastrand::Rng;
use num_bigint::BigUint;
use rayon::prelude::*;

use super::budget::Budget;
use super::checkpoints::Checkpoints;
use super::layer::{Layer, value};
use super::state::{State, bucket};
use super::step::{Choice, Step, steps};
use super::{CountError, Counter, Graph, Way, listed, order};
use crate::links::Links;
use crate::list::{self, Take};
use crate::symmetric::foldings_for;
use crate::{Puzzle, Tour};

/// The tours of one walk back have at most so many squares together.
const SQUARES_PER_BATCH: u64 = 1 << 22;

impl Counter<'_> {
    /// Gives `take` so many tours, each drawn uniformly and independently from those that
    /// [`Counter::count`] counts, until it breaks off. If there are none, it gets none.
    pub fn sample(
        &self,
        puzzle: &Puzzle,
        count: u64,
        seed: u64,
        take: &mut dyn FnMut(Tour) -> ControlFlow<()>,
    ) -> Result<(), CountError> {
        let (budget, mut rng, mut left) = (self.budget(), Rng::with_seed(seed), count);
        let way = Way::of(puzzle, budget.watch)?;
        self.check_feasibility(puzzle, &budget)?;
        while left > 0 {
            let batch = left.min(SQUARES_PER_BATCH / puzzle.square_count()).max(1) as usize;
            let tours = match way {
                Way::None => None,
                Way::Listing => from_list(puzzle, batch, &mut rng, &budget)?,
                Way::Sweeping => self.draw_by_sweeping(puzzle, batch, &mut rng, &budget)?,
            };
            let Some(tours) = tours else { break };
            left -= tours.len() as u64;
            if tours.into_iter().try_for_each(&mut *take).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Up to `count` tours, unless the puzzle has none.
    fn draw_by_sweeping(
        &self,
        puzzle: &Puzzle,
        count: usize,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Option<Vec<Tour>>, CountError> {
        let Some(kind) = puzzle.symmetry() else {
            let Some(graph) = Graph::new(puzzle) else { return Ok(None) };
            let drawn = self.draw(&graph, count, rng, budget)?;
            let tour = |moves: Vec<_>| {
                let tour = Links::new(puzzle, moves.into_iter()).tour(puzzle)?;
                if puzzle.goes_both_ways() && rng.bool() {
                    tour.reversed(puzzle)
                } else {
                    Some(tour)
                }
            };
            return Ok(drawn
                .into_iter()
                .map(tour)
                .collect::<Option<Vec<_>>>()
                .filter(|tours| !tours.is_empty()));
        };
        let foldings = foldings_for(puzzle).unwrap_or_default();
        let graphs = Vec::from_iter(foldings.iter().map(|folding| Graph::folded(puzzle, folding)));
        let totals =
            graphs.iter().map(|graph| self.sweep(graph, budget)).collect::<Result<Vec<_>, _>>()?;
        let Some(picks) = (0..count).map(|_| pick(totals.iter(), rng)).collect::<Option<Vec<_>>>()
        else {
            return Ok(None);
        };
        let mut drawn = Vec::new();
        for (place, graph) in graphs.iter().enumerate() {
            drawn.push(self.draw(
                graph,
                picks.iter().filter(|&&it| it == place).count(),
                rng,
                budget,
            )?);
        }
        let tours = picks.into_iter().filter_map(|place| {
            let (folding, first) = (&foldings[place], kind.of_board()[0]);
            // A tour with both mirrors could come up twice as often, so it counts only for the first.
            folding
                .unfold(puzzle, drawn[place].pop()?.into_iter())
                .filter(|tour| folding.symmetry == first || !tour.has_symmetry(first))
        });
        Ok(Some(tours.collect()))
    }

    /// The moves of so many tours of `graph`, or of none if it has none.
    fn draw(
        &self,
        graph: &Graph,
        count: usize,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Vec<Vec<[Square; 2]>>, CountError> {
        let order = order::cheapest(graph).ok_or(CountError::TooWide)?;
        let steps = Vec::from_iter(steps(graph, &order));
        let mut layers = Checkpoints::new(&steps, budget);
        let last = layers.take_layer(order.len(), self)?;
        let ends = Vec::from_iter(
            last.chunks()
                .flat_map(|chunk| last.records_of(chunk))
                .map(|(state, count)| (state, value(count)))
                .collect::<BTreeMap<_, _>>(),
        );
        let mut walks =
            Vec::from_iter((0..count).map_while(|_| {
                Some((ends[pick(ends.iter().map(|it| &it.1), rng)?].0, Vec::new()))
            }));
        for swept in (0..order.len()).rev().take(if walks.is_empty() { 0 } else { usize::MAX }) {
            let (layer, step) = (layers.take_layer(swept, self)?, &steps[swept]);
            let ways = ways_to(walks.iter().map(|walk| walk.0), &layer, step, budget)?;
            for (state, moves) in &mut walks {
                let ways = &ways[state];
                let (earlier, choice, _) =
                    ways[pick(ways.iter().map(|it| &it.2), rng).expect("a state comes from one")];
                *state = earlier;
                moves.extend(step.moves(choice));
            }
        }
        Ok(walks.into_iter().map(|walk| walk.1).collect())
    }
}

/// For a puzzle whose tours are counted one by one.
fn from_list(
    puzzle: &Puzzle,
    count: usize,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<Option<Vec<Tour>>, CountError> {
    let total = listed(puzzle, budget.watch)?;
    if total == 0 {
        return Ok(None);
    }
    let ranks = Vec::from_iter((0..count).map(|_| rng.u64(..total)));
    let (mut wanted, mut rank) =
        (HashMap::<_, _>::from_iter(ranks.iter().map(|&rank| (rank, None))), 0);
    let keep: Take = &mut |tour| {
        wanted.entry(rank).and_modify(|slot| *slot = Some(tour));
        rank += 1;
        ControlFlow::Continue(())
    };
    list::each(puzzle, None, budget.watch, keep)?;
    Ok(ranks.iter().map(|rank| wanted[rank].clone()).collect())
}

/// An earlier state, the choice that leads on from it, and its count.
type Ways = Vec<(State, Choice, BigUint)>;

/// The ways from `layer` to each of `states`, in an order that no number of threads changes.
fn ways_to(
    states: impl Iterator<Item = State>,
    layer: &Layer,
    step: &Step,
    budget: &Budget,
) -> Result<HashMap<State, Ways>, CountError> {
    let mut ways = HashMap::from_iter(states.map(|state| (state, Ways::new())));
    // Nearly every state leads elsewhere, which a small table tells sooner than the map.
    let mut may_be_wanted = vec![false; 16 * ways.len() + 4096];
    let buckets = may_be_wanted.len();
    ways.keys().for_each(|state| may_be_wanted[bucket(state.0, buckets)] = true);
    let search = |chunk: &[u32]| {
        budget.check_time()?;
        let mut found = Vec::new();
        for (earlier, count) in layer.records_of(chunk) {
            step.expand(earlier, |state, choice| {
                if may_be_wanted[bucket(state.0, buckets)] && ways.contains_key(&state) {
                    found.push((state, (earlier, choice, value(count))));
                }
            });
        }
        Ok(found)
    };
    let found = Vec::from_iter(layer.chunks())
        .into_par_iter()
        .map(search)
        .collect::<Result<Vec<_>, CountError>>()?;
    found.into_iter().flatten().for_each(|(state, way)| ways.entry(state).or_default().push(way));
    ways.values_mut().for_each(|ways| ways.sort_unstable());
    Ok(ways)
}

/// The place of one of `weights`, in exact proportion to them, unless all are zero.
fn pick<'w>(weights: impl Iterator<Item = &'w BigUint> + Clone, rng: &mut Rng) -> Option<usize> {
    let total: BigUint = weights.clone().sum();
    let bits = Some(total.bits()).filter(|&bits| bits > 0)?;
    let digits = bits.div_ceil(32);
    let random =
        || BigUint::new((0..digits).map(|_| rng.u32(..)).collect()) >> (32 * digits - bits);
    let (drawn, mut sum) =
        (std::iter::repeat_with(random).find(|drawn| *drawn < total)?, BigUint::ZERO);
    weights.into_iter().position(|weight| {
        sum += weight;
        drawn < sum
    })
}
