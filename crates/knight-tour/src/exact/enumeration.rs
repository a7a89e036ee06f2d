//! Every tour of a graph, one after another. It tries each edge with and then without, and follows
//! up what that forces, but makes none of the search's costlier deductions.

use board_core::Square;

use super::Verdict;
use super::choices::{Choices, Setback, Status};
use super::graph::{Edge, Graph, Vertex};
use crate::count;
use crate::links::Links;
use crate::symmetry::Frame;
use crate::watch::{Stop, Watch};

/// The next choice is made at the tightest of so many vertices, which keeps the work in one place.
const LOOKAHEAD: usize = 48;

/// An edge between two squares, and not to the extra vertex.
struct Move {
    squares: [Square; 2],
    crosses_fold: bool,
    is_in_guide: bool,
}

pub(crate) struct Enumeration<'a> {
    graph: Graph<'a>,
    /// None once every tour has been given.
    choices: Option<Choices>,
    /// By edge. The edges to the extra vertex come after these.
    moves: Vec<Move>,
    needs_odd_crossings: bool,
    /// The squares' vertices, along the board's longer side.
    order: Vec<Vertex>,
    /// The edges forced on trial, each with the mark and the place in `order` before it.
    decisions: Vec<(Edge, usize, usize)>,
    /// The vertices before this place have both their edges.
    settled: usize,
    is_stuck: bool,
}

impl<'a> Enumeration<'a> {
    /// With a `guide`, that tour comes first, which on a large board could otherwise take for ever.
    pub fn new(
        board: &count::Graph,
        guide: Option<&Links>,
        watch: Watch<'a>,
    ) -> Result<Self, Stop> {
        let (count, mut ends, mut moves) = (board.squares.len(), Vec::new(), Vec::new());
        for (vertex, &from) in board.squares.iter().enumerate() {
            for link in board.links[vertex].iter().filter(|link| link.vertex > vertex) {
                ends.push([vertex as u32, link.vertex as u32]);
                moves.push(Move {
                    squares: [from, link.square],
                    crosses_fold: link.crosses_fold,
                    is_in_guide: guide.is_some_and(|guide| guide.has(from, link.square)),
                });
            }
        }
        // A path is a cycle through one more vertex, which is joined to its possible ends.
        let free_ends = (0..count).filter(|vertex| {
            board.free_ends_at(*vertex) != 0 && !board.given_ends.contains(vertex)
        });
        ends.extend(
            board
                .given_ends
                .iter()
                .copied()
                .chain(free_ends)
                .map(|vertex| [vertex as u32, count as u32]),
        );
        let graph = Graph::of_edges(count + usize::from(ends.len() > moves.len()), ends, watch)?;
        let begin = || {
            let mut choices = Choices::new(&graph)?;
            (moves.len()..)
                .take(board.given_ends.len())
                .try_for_each(|edge| choices.decide(&graph, edge, Status::Forced))?;
            Ok(choices)
        };
        let choices = succeeded(begin())?;
        let mut order = Vec::from_iter(0..count);
        let size = Frame::around(board.squares.iter().copied()).size;
        if size.cols() > size.rows() {
            order.sort_by_key(|&vertex| board.squares[vertex].col);
        }
        let needs_odd_crossings = board.needs_odd_crossings;
        Ok(Self {
            graph,
            choices,
            moves,
            needs_odd_crossings,
            order,
            decisions: Vec::new(),
            settled: 0,
            is_stuck: false,
        })
    }

    /// Makes so many choices at most, and gives the moves of the next tour if it comes to one.
    pub fn advance(&mut self, most_choices: u64) -> Result<Verdict<Vec<[Square; 2]>>, Stop> {
        for done in 0..most_choices {
            if done % 1024 == 1023 {
                self.graph.watch.check()?;
            }
            let Some(choices) = &mut self.choices else { return Ok(Verdict::Exhausted) };
            let (edge, status) = if self.is_stuck {
                let Some((edge, mark, settled)) = self.decisions.pop() else {
                    self.choices = None;
                    continue;
                };
                choices.undo_to(&self.graph, mark)?;
                self.settled = settled;
                (edge, Status::Removed)
            } else {
                let is_open = |&vertex: &Vertex| choices.degrees(vertex).0 < 2;
                self.settled +=
                    self.order[self.settled..].iter().take_while(|it| !is_open(it)).count();
                let near =
                    self.order[self.settled..].iter().take(LOOKAHEAD).copied().filter(is_open);
                let tightest = near.min_by_key(|&vertex| {
                    (choices.degrees(vertex).0 == 0, choices.degrees(vertex).1)
                });
                let open = tightest
                    .into_iter()
                    .flat_map(|vertex| self.graph.links(vertex))
                    .filter(|link| choices.is_open(link.1));
                // The edge to the extra vertex comes after the guide's moves, and before all others.
                let Some((_, edge)) = open.min_by_key(|link| {
                    self.moves.get(link.1).map_or(1, |it| if it.is_in_guide { 0 } else { 2 })
                }) else {
                    self.is_stuck = true;
                    let used = || {
                        self.moves
                            .iter()
                            .enumerate()
                            .filter(|(edge, _)| choices.status(*edge) == Status::Forced)
                    };
                    if !self.needs_odd_crossings
                        || used().filter(|(_, it)| it.crosses_fold).count() % 2 == 1
                    {
                        return Ok(Verdict::Found(used().map(|(_, it)| it.squares).collect()));
                    }
                    continue;
                };
                self.decisions.push((edge, choices.mark(), self.settled));
                (edge, Status::Forced)
            };
            self.is_stuck = succeeded(choices.decide(&self.graph, edge, status))?.is_none();
        }
        Ok(Verdict::Undecided)
    }
}

/// None after a conflict.
fn succeeded<T>(result: Result<T, Setback>) -> Result<Option<T>, Stop> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Setback::Conflict(_)) => Ok(None),
        Err(Setback::Stopped(stop)) => Err(stop),
    }
}
