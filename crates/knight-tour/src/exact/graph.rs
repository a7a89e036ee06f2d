//! A puzzle as a bipartite graph, in which a tour is a cycle through every vertex.
//!
//! An open tour becomes a cycle through one or two extra vertices, joined to its possible ends.

use board_core::Square;

use crate::Puzzle;
use crate::shuffle::shuffle;
use crate::watch::{Stop, Watch};

pub(super) type Vertex = usize;
pub(super) type Edge = usize;

const NO_VERTEX: u32 = u32::MAX;

pub(super) struct Graph<'a> {
    /// The square of each vertex; the extra vertices follow these.
    pub squares: Vec<Square>,
    pub is_left: Vec<bool>,
    /// The left and the right vertex of each edge.
    ends: Vec<[u32; 2]>,
    /// Where each vertex's stretch of `links` begins.
    first_link: Vec<u32>,
    links: Vec<(u32, u32)>,
    /// An edge that every tour uses.
    pub required: Option<Edge>,
    /// Every pass over the graph polls this, and takes its memory from it.
    pub watch: Watch<'a>,
}

impl<'a> Graph<'a> {
    /// The graph of the squares that `includes` accepts, at least three. There is none if the two
    /// colours' counts, or the colours of the given ends, rule a tour out.
    pub fn new(
        puzzle: &Puzzle,
        includes: impl Fn(Square) -> bool,
        rng: &mut fastrand::Rng,
        watch: Watch<'a>,
    ) -> Result<Option<Self>, Stop> {
        let included = puzzle.squares().filter(|&square| includes(square));
        let squares = watch.collect(puzzle.held_squares(), included)?;
        let (size, count) = (puzzle.size(), squares.len());
        let mut vertices = watch.filled(NO_VERTEX, size.area() as usize)?;
        watch.for_each(squares.iter().zip(0..), |(&square, vertex)| {
            vertices[size.index(square)] = vertex
        })?;
        let vertex_of = |square| vertices[size.index(square)];

        let colour = |square| puzzle.leaper().colour(square);
        let lights = squares.iter().filter(|&&square| colour(square)).count();
        let left_colour = 2 * lights >= count;
        let mut is_left = watch
            .collect(count + 2, squares.iter().map(|&square| colour(square) == left_colour))?;
        let surplus = (2 * lights).abs_diff(count);

        let given: Vec<u32> = puzzle.given_ends().map(vertex_of).collect();
        let is_cycle = puzzle.is_closed() && given.len() < 2;
        // Each square of the rarer colour has up to eight edges, and any may have one as an end.
        let mut ends = Vec::new();
        watch.reserve(&mut ends, 4 * count + if is_cycle { 0 } else { count + 1 })?;
        watch.for_each(
            squares.iter().filter(|&&square| colour(square) == left_colour),
            |&square| {
                let neighbours =
                    puzzle.neighbours(square).map(vertex_of).filter(|&next| next != NO_VERTEX);
                ends.extend(neighbours.map(|next| [vertex_of(square), next]));
            },
        )?;
        let given_left = given.iter().filter(|&&end| is_left[end as usize]).count();
        let required = match surplus {
            0 if is_cycle => None,
            0 if given.len() < 2 || given_left == 1 => {
                Some(join_unlike_ends(&given, &mut is_left, &mut ends))
            }
            1 if !is_cycle && given_left == given.len() => {
                join_like_ends(&given, &mut is_left, &mut ends)
            }
            _ => return Ok(None),
        };
        let mut graph = Self {
            squares,
            is_left,
            ends,
            first_link: Vec::new(),
            links: Vec::new(),
            required,
            watch,
        };
        graph.link(rng)?;
        Ok(Some(graph))
    }

    /// Any graph of `count` vertices. It has no squares or sides, and so serves for choices alone.
    pub fn of_edges(count: usize, ends: Vec<[u32; 2]>, watch: Watch<'a>) -> Result<Self, Stop> {
        let (squares, first_link, links) = Default::default();
        let mut graph = Self {
            squares,
            is_left: vec![false; count],
            ends,
            first_link,
            links,
            required: None,
            watch,
        };
        graph.link(&mut fastrand::Rng::with_seed(0)).map(|()| graph)
    }

    /// Lists each vertex's edges, in a random order, which is what makes seeds differ.
    fn link(&mut self, rng: &mut fastrand::Rng) -> Result<(), Stop> {
        let watch = self.watch;
        let mut next = watch.filled(0u32, self.vertex_count() + 1)?;
        watch.for_each(self.ends.iter().flatten(), |&vertex| next[vertex as usize] += 1)?;
        next.iter_mut().fold(0, |first, slot| first + std::mem::replace(slot, first));
        self.first_link = watch.collect(next.len(), next.iter().copied())?;
        self.links = watch.filled((0, 0), 2 * self.ends.len())?;
        watch.for_each(self.ends.iter().zip(0..), |(&[left, right], edge)| {
            for (from, to) in [(left, right), (right, left)] {
                self.links[next[from as usize] as usize] = (to, edge);
                next[from as usize] += 1;
            }
        })?;
        watch.for_each(self.first_link.windows(2), |stretch| {
            shuffle(&mut self.links[stretch[0] as usize..stretch[1] as usize], rng);
        })
    }

    pub fn vertex_count(&self) -> usize {
        self.is_left.len()
    }

    pub fn edge_count(&self) -> usize {
        self.ends.len()
    }

    /// The left and the right vertex of `edge`.
    pub fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.ends[edge].map(|vertex| vertex as Vertex)
    }

    /// The vertex that `edge` leads to from `vertex`.
    pub fn across(&self, edge: Edge, vertex: Vertex) -> Vertex {
        let [left, right] = self.ends(edge);
        left ^ right ^ vertex
    }

    /// The neighbours of `vertex`, each with the edge that leads to it.
    pub fn links(&self, vertex: Vertex) -> impl ExactSizeIterator<Item = (Vertex, Edge)> + use<'_> {
        let stretch = self.first_link[vertex] as usize..self.first_link[vertex + 1] as usize;
        self.links[stretch].iter().map(|&(next, edge)| (next as Vertex, edge as Edge))
    }

    pub fn edge_between(&self, a: Vertex, b: Vertex) -> Option<Edge> {
        // Extra vertices come last and have many links, so scan those of the other.
        self.links(a.min(b)).find(|&(next, _)| next == a.max(b)).map(|(_, edge)| edge)
    }
}

/// With equal colours, the ends differ: adds a chain of two vertices, one for each end. Returns
/// the edge that must be used.
fn join_unlike_ends(given: &[u32], is_left: &mut Vec<bool>, ends: &mut Vec<[u32; 2]>) -> Edge {
    let (left_extra, right_extra) = (is_left.len() as u32, is_left.len() as u32 + 1);
    let side = |vertex: u32| is_left[vertex as usize];
    let may_end =
        |&vertex: &u32| given.iter().all(|&end| end == vertex || side(end) != side(vertex));
    ends.extend(
        (0..left_extra)
            .filter(may_end)
            .map(|vertex| if side(vertex) { [vertex, right_extra] } else { [left_extra, vertex] }),
    );
    ends.push([left_extra, right_extra]);
    is_left.extend([true, false]);
    ends.len() - 1
}

/// With one more square on the left, both ends are there: adds one vertex on the right. Returns
/// any edge that must be used.
fn join_like_ends(
    given: &[u32],
    is_left: &mut Vec<bool>,
    ends: &mut Vec<[u32; 2]>,
) -> Option<Edge> {
    let extra = is_left.len() as u32;
    if given.len() < 2 {
        let others =
            (0..extra).filter(|vertex| is_left[*vertex as usize] && !given.contains(vertex));
        ends.extend(others.map(|vertex| [vertex, extra]));
    }
    ends.extend(given.iter().map(|&end| [end, extra]));
    is_left.push(false);
    (!given.is_empty()).then(|| ends.len() - 1)
}
