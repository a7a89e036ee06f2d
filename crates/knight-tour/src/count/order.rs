//! Chooses the order in which the squares are swept.

use board_core::Square;

use super::graph::Graph;
use super::state::MAX_SLOTS;

/// How far along a line the next square is looked for.
const LOOKAHEAD: usize = 32;

/// The order that promises the fewest states, or `None` if all that were tried are too wide.
pub(super) fn cheapest(graph: &Graph) -> Option<Vec<usize>> {
    let lines: [fn(Square) -> u32; 4] = [|s| s.col, |s| s.row, |s| !s.col, |s| !s.row];
    let trials = lines.into_iter().map(|line| by_lines(graph, line));
    let best = trials.chain([by_growth(graph)]).flatten().min_by(|a, b| a.cost.total_cmp(&b.cost));
    best.map(|trial| trial.order)
}

/// One line after another, and within a line whichever square widens the frontier least.
fn by_lines(graph: &Graph, line: fn(Square) -> u32) -> Option<Trial<'_>> {
    let mut trial = Trial::new(graph);
    let line = |vertex: usize| line(graph.squares[vertex]);
    let mut vertices: Vec<usize> = (0..graph.squares.len()).collect();
    vertices.sort_by_key(|&vertex| line(vertex));
    for mut rest in vertices.chunk_by_mut(|&a, &b| line(a) == line(b)) {
        while let Some(best) = (0..rest.len().min(LOOKAHEAD)).min_by_key(|&i| trial.growth(rest[i]))
        {
            trial.sweep(rest[best])?;
            rest[..=best].rotate_right(1);
            rest = &mut rest[1..];
        }
    }
    Some(trial)
}

/// Whichever square of the frontier widens it least. This follows bent shapes and long leaps.
fn by_growth(graph: &Graph) -> Option<Trial<'_>> {
    let mut trial = Trial::new(graph);
    trial.sweep(0)?;
    while let Some(&best) = trial.frontier.iter().min_by_key(|&&vertex| trial.growth(vertex)) {
        trial.sweep(best)?;
    }
    Some(trial)
}

/// An order being built.
struct Trial<'a> {
    graph: &'a Graph,
    order: Vec<usize>,
    is_swept: Vec<bool>,
    swept_neighbours: Vec<u8>,
    frontier: Vec<usize>,
    /// A guess at the states of all steps together.
    cost: f64,
}

impl<'a> Trial<'a> {
    fn new(graph: &'a Graph) -> Self {
        let count = graph.squares.len();
        let (is_swept, swept_neighbours) = (vec![false; count], vec![0; count]);
        Self { graph, order: vec![], is_swept, swept_neighbours, frontier: vec![], cost: 0.0 }
    }

    fn growth(&self, vertex: usize) -> usize {
        let is_unreached =
            |vertex: usize| !self.is_swept[vertex] && self.swept_neighbours[vertex] == 0;
        let reached = self.graph.neighbours(vertex).filter(|&next| is_unreached(next));
        reached.count() + usize::from(is_unreached(vertex))
    }

    fn sweep(&mut self, vertex: usize) -> Option<()> {
        self.order.push(vertex);
        self.is_swept[vertex] = true;
        self.frontier.retain(|&other| other != vertex);
        for next in self.graph.neighbours(vertex) {
            if !self.is_swept[next] && self.swept_neighbours[next] == 0 {
                self.frontier.push(next);
            }
            self.swept_neighbours[next] += 1;
        }
        // The more moves reach a square from behind, the more it can be joined to.
        let choices = |&vertex: &usize| f64::from(self.swept_neighbours[vertex].min(3) + 1);
        self.cost += self.frontier.iter().map(choices).product::<f64>();
        (self.frontier.len() <= MAX_SLOTS).then_some(())
    }
}
