//! Two deductions from the shape of the whole graph, each one depth-first pass after Tarjan.

use super::choices::{Choices, Setback, Status};
use super::cover::Cover;
use super::graph::{Edge, Graph, Vertex};
use crate::watch::Stop;

const UNSEEN: u32 = 0;
const FINISHED: u32 = u32::MAX;

/// Fails if the usable edges leave the graph in pieces, or would without one vertex: an
/// articulation point.
pub(super) fn check_biconnected(graph: &Graph, choices: &Choices) -> Result<(), Setback> {
    let watch = graph.watch;
    let mut order = watch.filled(UNSEEN, graph.vertex_count())?;
    let mut seen = 1;
    order[0] = seen;
    // Each frame: a vertex, its links still to follow, and the earliest vertex reached from it.
    let mut stack = vec![(0, graph.links(0), seen)];
    for done in 0.. {
        let Some((_, links, low)) = stack.last_mut() else { break };
        watch.poll(done)?;
        match links.find(|&(_, edge)| choices.status(edge) != Status::Removed) {
            Some((next, _)) if order[next] == UNSEEN => {
                seen += 1;
                order[next] = seen;
                watch.push(&mut stack, (next, graph.links(next), seen))?;
            }
            Some((next, _)) => *low = order[next].min(*low),
            None => {
                let child_low = *low;
                stack.pop();
                // The root's first subtree must hold every other vertex.
                let [_, .., (parent, _, low)] = &mut stack[..] else { break };
                if child_low >= order[*parent] {
                    return Err(Setback::Conflict(*parent));
                }
                *low = child_low.min(*low);
            }
        }
    }
    order
        .iter()
        .position(|&order| order == UNSEEN)
        .map_or(Ok(()), |vertex| Err(Setback::Conflict(vertex)))
}

/// The open edges that are in every cover or in none, with the status that this gives them.
///
/// Covers differ by cycles that alternate between edges in and out of `cover`. With the former
/// pointing left and the latter right, those are the cycles within strongly connected components.
pub(super) fn fixed_by_every_cover(
    graph: &Graph,
    choices: &Choices,
    cover: &Cover,
) -> Result<Vec<(Edge, Status)>, Stop> {
    let component = components(graph, |vertex, edge| {
        choices.is_open(edge) && cover.has(vertex, edge) != graph.is_left[vertex]
    })?;
    let mut fixed = Vec::new();
    for edge in 0..graph.edge_count() {
        graph.watch.poll(edge)?;
        let [left, right] = graph.ends(edge);
        if choices.is_open(edge) && component[left] != component[right] {
            let status = if cover.has(left, edge) { Status::Forced } else { Status::Removed };
            graph.watch.push(&mut fixed, (edge, status))?;
        }
    }
    Ok(fixed)
}

/// For each vertex, a representative of its strongly connected component.
fn components(
    graph: &Graph,
    leads_out: impl Fn(Vertex, Edge) -> bool,
) -> Result<Vec<Vertex>, Stop> {
    let (watch, count) = (graph.watch, graph.vertex_count());
    let (mut order, mut component) = (watch.filled(UNSEEN, count)?, watch.filled(0, count)?);
    let (mut stack, mut unplaced, mut seen, mut done) = (Vec::new(), Vec::new(), 0, 0);
    for root in 0..count {
        let mut entering = (order[root] == UNSEEN).then_some(root);
        loop {
            done += 1;
            watch.poll(done)?;
            if let Some(vertex) = entering.take() {
                seen += 1;
                order[vertex] = seen;
                watch.push(&mut stack, (vertex, graph.links(vertex), seen, unplaced.len()))?;
                watch.push(&mut unplaced, vertex)?;
            }
            let Some((vertex, links, low, place)) = stack.last_mut() else { break };
            match links.find(|&(_, edge)| leads_out(*vertex, edge)) {
                Some((next, _)) if order[next] == UNSEEN => entering = Some(next),
                Some((next, _)) => *low = order[next].min(*low),
                None => {
                    let child_low = *low;
                    if child_low == order[*vertex] {
                        unplaced.drain(*place..).for_each(|member| {
                            (order[member], component[member]) = (FINISHED, *vertex)
                        });
                    }
                    stack.pop();
                    if let Some((_, _, low, _)) = stack.last_mut() {
                        *low = child_low.min(*low);
                    }
                }
            }
        }
    }
    Ok(component)
}
