//! Which edges the tour must use and which it cannot, with what follows from that, and undo.

use super::graph::{Edge, Graph, Vertex};
use crate::watch::Stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Open,
    Forced,
    Removed,
}

/// Why the search cannot go on as it is.
pub(super) enum Setback {
    /// The choices so far cannot be part of a tour; the vertex is where that showed.
    Conflict(Vertex),
    Stopped(Stop),
}

impl From<Stop> for Setback {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// A decided edge, and for a forced one the far ends of the two paths that it joined.
struct Change {
    edge: Edge,
    far_ends: [Vertex; 2],
}

pub(super) struct Choices {
    status: Vec<Status>,
    /// For each vertex, its edges that are not removed.
    usable: Vec<u32>,
    forced: Vec<u32>,
    /// For the end of a path of forced edges, its other end; a lone vertex is both ends.
    far_end: Vec<Vertex>,
    forced_count: usize,
    trail: Vec<Change>,
    pending: Vec<(Edge, Status)>,
}

impl Choices {
    /// What follows from the graph alone.
    pub fn new(graph: &Graph) -> Result<Self, Setback> {
        let (watch, count) = (graph.watch, graph.vertex_count());
        let mut choices = Self {
            status: watch.filled(Status::Open, graph.edge_count())?,
            usable: watch
                .collect(count, (0..count).map(|vertex| graph.links(vertex).len() as u32))?,
            forced: watch.filled(0, count)?,
            far_end: watch.collect(count, 0..count)?,
            forced_count: 0,
            trail: Vec::new(),
            pending: graph.required.map(|edge| (edge, Status::Forced)).into_iter().collect(),
        };
        for vertex in 0..count {
            watch.poll(vertex)?;
            choices.note_few_edges(graph, vertex)?;
        }
        choices.propagate(graph).map(|()| choices)
    }

    pub fn status(&self, edge: Edge) -> Status {
        self.status[edge]
    }

    pub fn is_open(&self, edge: Edge) -> bool {
        self.status[edge] == Status::Open
    }

    /// How many edges at `vertex` are forced, and how many are open.
    pub fn degrees(&self, vertex: Vertex) -> (u32, u32) {
        (self.forced[vertex], self.usable[vertex] - self.forced[vertex])
    }

    /// The number of decided edges, which [`Choices::undo_to`] can return to.
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    /// The edges decided since `mark`.
    pub fn since(&self, mark: usize) -> impl Iterator<Item = Edge> {
        self.trail[mark..].iter().map(|change| change.edge)
    }

    /// Decides `edge`, and all that follows. After a conflict, undo before anything else.
    pub fn decide(&mut self, graph: &Graph, edge: Edge, status: Status) -> Result<(), Setback> {
        self.pending.clear();
        self.pending.push((edge, status));
        self.propagate(graph)
    }

    fn propagate(&mut self, graph: &Graph) -> Result<(), Setback> {
        for done in 0.. {
            let Some((edge, status)) = self.pending.pop() else { break };
            graph.watch.poll(done)?;
            graph.watch.reserve(&mut self.trail, 1)?;
            match (self.status[edge], status) {
                (Status::Open, Status::Forced) => self.force(graph, edge)?,
                (Status::Open, _) => self.remove(graph, edge)?,
                (old, new) if old == new => {}
                _ => return Err(Setback::Conflict(graph.ends(edge)[0])),
            }
        }
        Ok(())
    }

    fn force(&mut self, graph: &Graph, edge: Edge) -> Result<(), Setback> {
        let ends @ [left, right] = graph.ends(edge);
        let far_ends @ [a, b] = ends.map(|end| self.far_end[end]);
        let is_last = self.forced_count + 1 == graph.vertex_count();
        if self.forced[left] == 2 || self.forced[right] == 2 || (a == right && !is_last) {
            return Err(Setback::Conflict(left));
        }
        self.status[edge] = Status::Forced;
        self.trail.push(Change { edge, far_ends });
        self.forced_count += 1;
        (self.far_end[a], self.far_end[b]) = (b, a);
        // The edge between the path's new ends would close it too early.
        if self.forced_count + 1 < graph.vertex_count()
            && let Some(shortcut) = graph.edge_between(a, b).filter(|&shortcut| shortcut != edge)
        {
            self.pending.push((shortcut, Status::Removed));
        }
        for end in ends {
            self.forced[end] += 1;
            if self.forced[end] == 2 {
                self.decide_rest(graph, end, Status::Removed)?;
            }
        }
        Ok(())
    }

    fn remove(&mut self, graph: &Graph, edge: Edge) -> Result<(), Setback> {
        let ends = graph.ends(edge);
        self.status[edge] = Status::Removed;
        self.trail.push(Change { edge, far_ends: ends });
        ends.iter().for_each(|&end| self.usable[end] -= 1);
        ends.into_iter().try_for_each(|end| self.note_few_edges(graph, end))
    }

    fn note_few_edges(&mut self, graph: &Graph, vertex: Vertex) -> Result<(), Setback> {
        match self.usable[vertex] {
            0 | 1 => return Err(Setback::Conflict(vertex)),
            2 => self.decide_rest(graph, vertex, Status::Forced)?,
            _ => {}
        }
        Ok(())
    }

    fn decide_rest(&mut self, graph: &Graph, vertex: Vertex, status: Status) -> Result<(), Stop> {
        graph.watch.reserve(&mut self.pending, graph.links(vertex).len())?;
        let open = graph.links(vertex).filter(|&(_, edge)| self.status[edge] == Status::Open);
        self.pending.extend(open.map(|(_, edge)| (edge, status)));
        Ok(())
    }

    pub fn undo_to(&mut self, graph: &Graph, mark: usize) -> Result<(), Stop> {
        graph.watch.for_each(self.trail.drain(mark..).rev(), |Change { edge, far_ends }| {
            let was_forced =
                std::mem::replace(&mut self.status[edge], Status::Open) == Status::Forced;
            self.forced_count -= usize::from(was_forced);
            for (end, far_end) in graph.ends(edge).into_iter().zip(far_ends) {
                if was_forced {
                    self.forced[end] -= 1;
                    self.far_end[far_end] = end;
                } else {
                    self.usable[end] += 1;
                }
            }
        })
    }
}
