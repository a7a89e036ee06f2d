//! Tells a cover's cycles apart, and merges them by swapping pairs of edges.

use super::choices::Choices;
use super::cover::Cover;
use super::graph::{Edge, Graph, Vertex};
use crate::watch::Stop;

const UNLABELLED: usize = usize::MAX;

#[derive(Default)]
pub(super) struct Cycles {
    /// The cycle that each vertex was on before any merge.
    label: Vec<usize>,
    /// A union-find forest over those cycles.
    parent: Vec<usize>,
    count: usize,
}

impl Cycles {
    /// The number of cycles that the last merge left.
    pub fn count(&self) -> usize {
        self.count
    }

    /// A bound on the numbers that [`Cycles::of`] gives.
    pub fn number_bound(&self) -> usize {
        self.parent.len()
    }

    /// The number of the cycle that `vertex` is on.
    pub fn of(&mut self, vertex: Vertex) -> usize {
        let mut cycle = self.label[vertex];
        while self.parent[cycle] != cycle {
            self.parent[cycle] = self.parent[self.parent[cycle]];
            cycle = self.parent[cycle];
        }
        cycle
    }

    /// Merges cycles of the whole `cover` for as long as a swap can.
    pub fn merge(
        &mut self,
        graph: &Graph,
        choices: &Choices,
        cover: &mut Cover,
    ) -> Result<(), Stop> {
        self.label_all(graph, cover)?;
        let mut before = usize::MAX;
        while self.count < before && self.count > 1 {
            before = self.count;
            graph.watch.for_each(
                (0..graph.edge_count()).filter(|&edge| choices.is_open(edge)),
                |edge| {
                    let [left, right] = graph.ends(edge);
                    if self.label[left] == self.label[right] {
                        return;
                    }
                    let (one, other) = (self.of(left), self.of(right));
                    if one != other && swap_in(graph, choices, cover, edge) {
                        self.parent[one.max(other)] = one.min(other);
                        self.count -= 1;
                    }
                },
            )?;
        }
        Ok(())
    }

    fn label_all(&mut self, graph: &Graph, cover: &Cover) -> Result<(), Stop> {
        let watch = graph.watch;
        self.label.clear();
        watch.reserve(&mut self.label, graph.vertex_count())?;
        self.label.resize(graph.vertex_count(), UNLABELLED);
        self.parent.clear();
        for start in 0..graph.vertex_count() {
            watch.poll(start)?;
            if self.label[start] == UNLABELLED {
                let cycle = self.parent.len();
                watch.push(&mut self.parent, cycle)?;
                watch.for_each(cover.cycle(graph, start), |vertex| self.label[vertex] = cycle)?;
            }
        }
        self.count = self.parent.len();
        Ok(())
    }
}

/// Puts `edge` into the cover, if it is one side of a quadrilateral with two sides in the cover.
fn swap_in(graph: &Graph, choices: &Choices, cover: &mut Cover, edge: Edge) -> bool {
    let [left, right] = graph.ends(edge);
    for from_left in cover.edges(left).into_iter().filter(|&side| choices.is_open(side)) {
        for from_right in cover.edges(right).into_iter().filter(|&side| choices.is_open(side)) {
            let opposite =
                graph.edge_between(graph.across(from_left, left), graph.across(from_right, right));
            if let Some(opposite) = opposite.filter(|&side| choices.is_open(side)) {
                cover.take(graph, from_left);
                cover.take(graph, from_right);
                cover.add(graph, edge);
                cover.add(graph, opposite);
                return true;
            }
        }
    }
    false
}
