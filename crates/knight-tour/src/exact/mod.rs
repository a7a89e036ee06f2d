//! The complete search: it finds a tour, which is a Hamiltonian path or cycle, or proves
//! that there is none.
//!
//! It covers the board with cycles and merges them. While several remain, a tour must use some edge
//! that leaves one of them, so the search branches on such an edge: first with it, then without.
//! It restarts at ever longer intervals, and turns first to where conflicts have been.

mod choices;
mod cover;
mod cycles;
mod enumeration;
mod graph;
mod guide;
mod structure;

use board_core::Square;
use fastrand::Rng;

use crate::watch::{Stop, Watch};
use crate::{Leaper, Puzzle};
use choices::{Choices, Setback, Status};
use cover::Cover;
use cycles::Cycles;
pub(crate) use enumeration::Enumeration;
use graph::{Edge, Graph, Vertex};

/// Conflicts before the first restart.
const FIRST_RESTART_INTERVAL: u64 = 20;

/// On a smaller board, a cover is as soon found from nothing.
const MIN_GUIDED_SQUARES: usize = 2_000;

/// The most memory that a search takes for each square. Undoing choices needs the largest part.
const BYTES_PER_SQUARE: u64 = 768;

/// Where a search stands after some work.
pub(crate) enum Verdict<T> {
    Found(T),
    /// There is provably no tour.
    Exhausted,
    Undecided,
}

/// The most memory that a [`Search`] takes.
pub(crate) fn bytes_needed(puzzle: &Puzzle) -> u64 {
    4 * puzzle.size().area() + BYTES_PER_SQUARE * puzzle.square_count()
}

/// A tour of the squares that `includes` accepts, at least three, if there is one. The search goes
/// on however long it takes, and is for boards so small that their memory is simply taken.
pub(crate) fn decide(
    puzzle: &Puzzle,
    includes: impl Fn(Square) -> bool,
    seed: u64,
) -> Option<Vec<Square>> {
    let mut search = Search::new(puzzle, includes, seed, Watch::default()).ok()??;
    loop {
        match search.step().ok()? {
            Verdict::Found(path) => return Some(path),
            Verdict::Exhausted => return None,
            Verdict::Undecided => {}
        }
    }
}

/// The same, if it takes only a few choices. So none is no proof.
pub(crate) fn try_briefly(
    puzzle: &Puzzle,
    includes: impl Fn(Square) -> bool,
    seed: u64,
    watch: Watch,
) -> Result<Option<Vec<Square>>, Stop> {
    const CHOICES: usize = 24;
    let Some(mut search) = Search::new(puzzle, includes, seed, watch)? else { return Ok(None) };
    for _ in 0..CHOICES {
        watch.check()?;
        match search.step()? {
            Verdict::Found(path) => return Ok(Some(path)),
            Verdict::Exhausted => break,
            Verdict::Undecided => {}
        }
    }
    Ok(None)
}

/// A search in progress.
pub(crate) struct Search<'a> {
    puzzle: &'a Puzzle,
    graph: Graph<'a>,
    choices: Choices,
    cover: Cover,
    /// How many of the choices the cover has been told of.
    covered: usize,
    cycles: Cycles,
    /// The edges forced on trial, each with the mark before it.
    decisions: Vec<(Edge, usize)>,
    /// How often each vertex has been part of a conflict.
    activity: Vec<u32>,
    conflicts: u64,
    restart_interval: u64,
    rng: Rng,
}

impl<'a> Search<'a> {
    /// A search on the squares that `includes` accepts, at least three, unless it is plain from
    /// the start that there is no tour.
    pub fn new(
        puzzle: &'a Puzzle,
        includes: impl Fn(Square) -> bool,
        seed: u64,
        watch: Watch<'a>,
    ) -> Result<Option<Self>, Stop> {
        let mut rng = Rng::with_seed(seed);
        let Some(graph) = Graph::new(puzzle, includes, &mut rng, watch)? else { return Ok(None) };
        let choices = match Choices::new(&graph) {
            Ok(choices) => choices,
            Err(Setback::Conflict(_)) => return Ok(None),
            Err(Setback::Stopped(stop)) => return Err(stop),
        };
        let mut cover = Cover::new(&graph)?;
        if puzzle.leaper() == Leaper::KNIGHT && graph.squares.len() >= MIN_GUIDED_SQUARES {
            guide::follow_construction(&graph, &choices, &mut cover, seed)?;
        }
        Ok(Some(Self {
            puzzle,
            choices,
            cover,
            covered: 0,
            cycles: Cycles::default(),
            decisions: Vec::new(),
            activity: watch.filled(0, graph.vertex_count())?,
            conflicts: 0,
            restart_interval: FIRST_RESTART_INTERVAL,
            rng,
            graph,
        }))
    }

    /// Makes one choice, in time about linear in the board.
    pub fn step(&mut self) -> Result<Verdict<Vec<Square>>, Stop> {
        Ok(match self.advance() {
            Ok(true) => Verdict::Found(self.path()?),
            Ok(false) => Verdict::Undecided,
            Err(Setback::Conflict(vertex)) if self.backtrack(vertex)? => Verdict::Undecided,
            Err(Setback::Conflict(_)) => Verdict::Exhausted,
            Err(Setback::Stopped(stop)) => return Err(stop),
        })
    }

    /// Whether the cover is a tour; if not, it has grown, or one more edge has been forced on trial.
    fn advance(&mut self) -> Result<bool, Setback> {
        loop {
            let mark = std::mem::replace(&mut self.covered, self.choices.mark());
            if !self.cover.repair(&self.graph, &self.choices, mark)? {
                return Ok(false);
            }
            self.cycles.merge(&self.graph, &self.choices, &mut self.cover)?;
            if self.cycles.count() == 1 {
                return Ok(true);
            }
            let fixed = structure::fixed_by_every_cover(&self.graph, &self.choices, &self.cover)?;
            if fixed.is_empty() {
                break;
            }
            for (done, (edge, status)) in fixed.into_iter().enumerate() {
                self.graph.watch.poll(done)?;
                self.choices.decide(&self.graph, edge, status)?;
            }
            self.graph.watch.check()?;
        }
        structure::check_biconnected(&self.graph, &self.choices)?;
        let edge = self.edge_to_try()?;
        self.decisions.push((edge, self.choices.mark()));
        self.choices.decide(&self.graph, edge, Status::Forced).map(|()| false)
    }

    /// An edge that leaves a cycle: one with few such edges, and where conflicts have been.
    fn edge_to_try(&mut self) -> Result<Edge, Stop> {
        let watch = self.graph.watch;
        let (mut exits, mut leaving) =
            (watch.filled(0u32, self.cycles.number_bound())?, Vec::new());
        for edge in 0..self.graph.edge_count() {
            watch.poll(edge)?;
            if !self.choices.is_open(edge) {
                continue;
            }
            let [one, other] = self.graph.ends(edge).map(|end| self.cycles.of(end));
            if one != other {
                exits[one] += 1;
                exits[other] += 1;
                watch.push(&mut leaving, (edge, one, other))?;
            }
        }
        let mut best = (0.0, None);
        watch.for_each(leaving.into_iter(), |(edge, one, other)| {
            let activity: u32 = self.graph.ends(edge).iter().map(|&end| self.activity[end]).sum();
            let rating = (1.0 + f64::from(activity) + self.rng.f64())
                / f64::from(exits[one].min(exits[other]));
            if rating >= best.0 {
                best = (rating, Some(edge));
            }
        })?;
        Ok(best.1.expect("a connected graph joins its cycles"))
    }

    /// Turns to the latest untried alternative; false if there is none.
    fn backtrack(&mut self, mut conflict: Vertex) -> Result<bool, Stop> {
        loop {
            let Some((edge, mark)) = self.decisions.pop() else { return Ok(false) };
            let [left, right] = self.graph.ends(edge);
            for vertex in [conflict, left, right] {
                self.activity[vertex] = (self.activity[vertex] + 1).min(u32::MAX / 4);
            }
            self.undo_to(mark)?;
            match self.choices.decide(&self.graph, edge, Status::Removed) {
                Ok(()) => break,
                Err(Setback::Conflict(next)) => conflict = next,
                Err(Setback::Stopped(stop)) => return Err(stop),
            }
        }
        self.conflicts += 1;
        if self.conflicts >= self.restart_interval {
            (self.conflicts, self.restart_interval) =
                (0, self.restart_interval + self.restart_interval / 4);
            if let Some(&(_, mark)) = self.decisions.first() {
                self.decisions.clear();
                self.undo_to(mark)?;
            }
        }
        Ok(true)
    }

    fn undo_to(&mut self, mark: usize) -> Result<(), Stop> {
        self.covered = self.covered.min(mark);
        self.choices.undo_to(&self.graph, mark)
    }

    /// The cover's one cycle, cut open and turned as the puzzle asks.
    fn path(&self) -> Result<Vec<Square>, Stop> {
        let (graph, puzzle) = (&self.graph, self.puzzle);
        let cycle = self.cover.cycle(graph, graph.vertex_count() - 1);
        let squares = cycle.filter_map(|vertex| graph.squares.get(vertex).copied());
        let mut path = graph.watch.collect(graph.squares.len(), squares)?;
        let first = puzzle.start().or(puzzle.end());
        if graph.vertex_count() == path.len() {
            let first = first.unwrap_or(graph.squares[0]);
            let place =
                path.iter().position(|&square| square == first).expect("a tour has every square");
            path.rotate_left(place);
        } else if first.is_some_and(|first| first != path[0]) {
            path.reverse();
        }
        if puzzle.start().is_none() && puzzle.end().is_some() {
            path.reverse();
        }
        Ok(path)
    }
}
