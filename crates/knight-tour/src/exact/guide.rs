//! A head start for the cover of a large map: the built tour of its rectangle, but for the holes.
//!
//! A cover that is grown from nothing leaves gaps all over the board, and closing the last of them
//! takes ever longer searches. This one has gaps only at the holes.

use super::choices::Choices;
use super::cover::Cover;
use super::graph::Graph;
use crate::Puzzle;
use crate::construct::Builder;
use crate::symmetry::Frame;
use crate::watch::Stop;

pub(super) fn follow_construction(
    graph: &Graph,
    choices: &Choices,
    cover: &mut Cover,
    seed: u64,
) -> Result<(), Stop> {
    let Frame { corner, size } = Frame::around(graph.squares.iter().copied());
    let Some(tour) = Builder::new(size, seed).build(&Puzzle::new(size)) else { return Ok(()) };
    let mut vertices = graph.watch.filled(u32::MAX, size.area() as usize)?;
    graph.watch.for_each(graph.squares.iter().zip(0..), |(square, vertex)| {
        vertices[size.index(square.shifted(-corner))] = vertex
    })?;
    graph.watch.for_each(tour.moves(), |ends| {
        let [from, to] = ends.map(|square| vertices[size.index(square)] as usize);
        let edge =
            (from.max(to) < graph.squares.len()).then(|| graph.edge_between(from, to)).flatten();
        edge.into_iter()
            .filter(|&edge| choices.is_open(edge))
            .for_each(|edge| cover.add(graph, edge));
    })
}
