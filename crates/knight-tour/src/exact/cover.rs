//! A cycle cover, or 2-factor: two edges at every vertex. A tour is a cover with one cycle.
//!
//! In a bipartite graph a cover is a matching problem, so "there is none" is quick to prove.

use super::choices::{Choices, Setback, Status};
use super::graph::{Edge, Graph, Vertex};
use crate::watch::Stop;

const EMPTY: Edge = Edge::MAX;
/// Vertices that one repair may search, so that on a huge board the walks still get their turn.
const WORK_PER_REPAIR: usize = 1 << 20;

pub(super) struct Cover {
    /// The cover's edges at each vertex; `EMPTY` ones come last.
    at: Vec<[Edge; 2]>,
    /// Left vertices that may lack an edge.
    short: Vec<Vertex>,
    /// For the search for augmenting paths: when a vertex was reached, and by which edge.
    reached: Vec<(u64, Edge)>,
    /// For each source, the last search in which it gained an edge.
    served: Vec<u64>,
    searches: u64,
    /// Left vertices to go on from, each with its source.
    queue: Vec<(Vertex, Vertex)>,
}

impl Cover {
    /// An empty cover; [`Cover::repair`] fills it.
    pub fn new(graph: &Graph) -> Result<Self, Stop> {
        let (watch, count) = (graph.watch, graph.vertex_count());
        Ok(Self {
            at: watch.filled([EMPTY; 2], count)?,
            short: watch.collect(count / 2, (0..count).filter(|&vertex| graph.is_left[vertex]))?,
            reached: watch.filled((0, EMPTY), count)?,
            served: watch.filled(0, count)?,
            searches: 0,
            queue: Vec::new(),
        })
    }

    /// The two edges at `vertex` of a whole cover.
    pub fn edges(&self, vertex: Vertex) -> [Edge; 2] {
        self.at[vertex]
    }

    /// Whether `edge`, one of those at `vertex`, is in the cover.
    pub fn has(&self, vertex: Vertex, edge: Edge) -> bool {
        self.at[vertex][0] == edge || self.at[vertex][1] == edge
    }

    fn is_full(&self, vertex: Vertex) -> bool {
        self.at[vertex][1] != EMPTY
    }

    pub fn add(&mut self, graph: &Graph, edge: Edge) {
        for end in graph.ends(edge) {
            self.at[end] = [edge, self.at[end][0]];
        }
    }

    pub fn take(&mut self, graph: &Graph, edge: Edge) {
        for end in graph.ends(edge) {
            let [first, second] = self.at[end];
            self.at[end] = [if first == edge { second } else { first }, EMPTY];
        }
    }

    /// The vertices of the cycle through `start` in a whole cover, from `start`.
    pub fn cycle(&self, graph: &Graph, start: Vertex) -> impl Iterator<Item = Vertex> {
        let mut edge = self.at[start][1];
        std::iter::successors(Some(start), move |&vertex| {
            edge ^= self.at[vertex][0] ^ self.at[vertex][1];
            Some(graph.across(edge, vertex)).filter(|&next| next != start)
        })
    }

    /// Makes the cover true to the edges decided since `mark`, and works to make it whole again.
    /// Says whether it is; if not, the work was getting long, and the next call goes on with it.
    pub fn repair(
        &mut self,
        graph: &Graph,
        choices: &Choices,
        mark: usize,
    ) -> Result<bool, Setback> {
        for (done, edge) in choices.since(mark).enumerate() {
            graph.watch.poll(done)?;
            graph.watch.reserve(&mut self.short, 2)?;
            let ends = graph.ends(edge);
            match (choices.status(edge), self.has(ends[0], edge)) {
                (Status::Removed, true) => self.evict(graph, edge),
                (Status::Forced, false) => {
                    for end in ends {
                        let spare = self.at[end].into_iter().find(|&other| {
                            self.is_full(end) && choices.status(other) != Status::Forced
                        });
                        spare.into_iter().for_each(|spare| self.evict(graph, spare));
                    }
                    self.add(graph, edge);
                }
                _ => {}
            }
        }
        let mut work = 0;
        while work < WORK_PER_REPAIR {
            self.short.retain(|&vertex| self.at[vertex][1] == EMPTY);
            let Some(&first) = self.short.first() else { return Ok(true) };
            if !self.augment(graph, choices)? {
                return Err(Setback::Conflict(first));
            }
            work += self.queue.len();
        }
        Ok(false)
    }

    fn evict(&mut self, graph: &Graph, edge: Edge) {
        self.take(graph, edge);
        self.short.push(graph.ends(edge)[0]);
    }

    /// Grows a tree from every short vertex at once, and gives each one more edge if its tree
    /// finds a path that alternates new and cover edges. Says whether any did.
    fn augment(&mut self, graph: &Graph, choices: &Choices) -> Result<bool, Stop> {
        self.searches += 1;
        self.queue.clear();
        graph.watch.reserve(&mut self.queue, self.short.len())?;
        for index in 0..self.short.len() {
            let source = self.short[index];
            if self.reach(source, EMPTY) {
                self.queue.push((source, source));
            }
        }
        let (mut head, mut has_grown) = (0, false);
        while let Some(&(left, source)) = self.queue.get(head) {
            graph.watch.poll(head)?;
            head += 1;
            if self.served[source] == self.searches {
                continue;
            }
            for (right, edge) in graph.links(left) {
                if !choices.is_open(edge) || self.has(left, edge) {
                    continue;
                }
                if !self.is_full(right) {
                    self.flip_path_to(graph, right, edge);
                    (self.served[source], has_grown) = (self.searches, true);
                    break;
                }
                if !self.reach(right, edge) {
                    continue;
                }
                for back in self.at[right] {
                    let next = graph.across(back, right);
                    if choices.is_open(back) && self.reach(next, back) {
                        graph.watch.push(&mut self.queue, (next, source))?;
                    }
                }
            }
        }
        Ok(has_grown)
    }

    /// Notes how `vertex` was reached, unless it already was.
    fn reach(&mut self, vertex: Vertex, edge: Edge) -> bool {
        let is_new = self.reached[vertex].0 != self.searches;
        if is_new {
            self.reached[vertex] = (self.searches, edge);
        }
        is_new
    }

    fn flip_path_to(&mut self, graph: &Graph, mut right: Vertex, mut edge: Edge) {
        loop {
            let left = graph.across(edge, right);
            let back = self.reached[left].1;
            if back == EMPTY {
                return self.add(graph, edge);
            }
            self.take(graph, back);
            self.add(graph, edge);
            right = graph.across(back, left);
            edge = self.reached[right].1;
        }
    }
}
