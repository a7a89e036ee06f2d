//! A puzzle as a graph, with the places where its tours can end.

use board_core::Square;

use crate::Puzzle;
use crate::symmetric::Folding;

/// A move from a vertex. On a folded board, two may lead to the same vertex.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub vertex: usize,
    /// Where it lands: that vertex's square, or an image of it.
    pub square: Square,
    /// Whether that image is an odd number of turns away.
    pub crosses_fold: bool,
}

/// The vertices are the squares in reading order. With no given or free ends, tours are cycles.
pub(crate) struct Graph {
    pub squares: Vec<Square>,
    pub links: Vec<Vec<Link>>,
    /// Whether a cycle must cross the fold an odd number of times. Otherwise it would unfold into
    /// several.
    pub needs_odd_crossings: bool,
    pub given_ends: Vec<usize>,
    colours: Vec<bool>,
    /// The colour of each end that may be anywhere.
    free_ends: Vec<bool>,
}

impl Graph {
    /// `None` if there is plainly no tour. The puzzle has at least two squares.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let squares: Vec<Square> = puzzle.squares().collect();
        let vertex = |square| squares.partition_point(|&other| other < square);
        let neighbours: Vec<Vec<usize>> =
            squares.iter().map(|&square| puzzle.neighbours(square).map(vertex).collect()).collect();
        let colours = colours(&neighbours)?;

        let mut given_ends: Vec<usize> = puzzle.given_ends().map(vertex).collect();
        match given_ends[..] {
            [a, b] if a == b || (puzzle.is_closed() && !neighbours[a].contains(&b)) => return None,
            // A cycle with a given move is a path between that move's squares.
            [_, _] => {}
            // Two squares close their tour with the move that they have just made.
            _ if puzzle.is_closed() && squares.len() == 2 => given_ends = vec![0, 1],
            _ if puzzle.is_closed() => given_ends.clear(),
            _ => {}
        }

        let is_cycle = puzzle.is_closed() && given_ends.is_empty();
        let light = colours.iter().filter(|&&colour| colour).count();
        let dark = squares.len() - light;
        let mut free_ends = match light.abs_diff(dark) {
            0 if is_cycle => vec![],
            0 => vec![false, true],
            1 if !is_cycle => vec![light > dark; 2],
            _ => return None,
        };
        for &end in &given_ends {
            free_ends.remove(free_ends.iter().position(|&colour| colour == colours[end])?);
        }
        let dead_ends = (0..squares.len())
            .filter(|vertex| neighbours[*vertex].len() < 2 && !given_ends.contains(vertex));
        let has_ends_enough = dead_ends.count() <= free_ends.len();
        let link = |&vertex: &usize| Link { vertex, square: squares[vertex], crosses_fold: false };
        let links = neighbours.iter().map(|next| next.iter().map(link).collect()).collect();
        has_ends_enough.then_some(Self {
            squares,
            links,
            needs_odd_crossings: false,
            given_ends,
            colours,
            free_ends,
        })
    }

    /// The graph with one vertex for each square and its images. Its ends are the hinges.
    pub fn folded(puzzle: &Puzzle, folding: &Folding) -> Self {
        let squares = Vec::from_iter(
            puzzle.squares().filter(|&square| folding.representative(square) == square),
        );
        let vertex = |square| squares.partition_point(|&other| other < square);
        let needs_odd_crossings = folding.hinges.is_empty();
        let links_from = |&from: &Square| {
            let links = puzzle.neighbours(from).filter_map(|square| {
                let target = folding.representative(square);
                let turns = folding.images(target).position(|image| image == square)?;
                // The moves of a square that is its own image come in pairs of images.
                let is_new = target != from && (folding.image(from) != from || turns == 0);
                is_new.then(|| Link {
                    vertex: vertex(target),
                    square,
                    crosses_fold: needs_odd_crossings && turns % 2 == 1,
                })
            });
            links.collect()
        };
        Self {
            links: squares.iter().map(links_from).collect(),
            needs_odd_crossings,
            given_ends: folding.hinges.iter().map(|&hinge| vertex(hinge)).collect(),
            colours: vec![false; squares.len()],
            free_ends: vec![false; folding.hinges.len() % 2],
            squares,
        }
    }

    pub fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.links[vertex].iter().map(|link| link.vertex)
    }

    /// One bit for each free end.
    pub fn all_free_ends(&self) -> u8 {
        (1 << self.free_ends.len()) - 1
    }

    /// The bits of the free ends that can lie on `vertex`.
    pub fn free_ends_at(&self, vertex: usize) -> u8 {
        let ends = self.free_ends.iter().enumerate();
        ends.map(|(bit, &colour)| u8::from(colour == self.colours[vertex]) << bit).sum()
    }
}

/// Two colours that every move changes, which any leaper has; `None` if the board is split.
fn colours(neighbours: &[Vec<usize>]) -> Option<Vec<bool>> {
    let mut colours = vec![None; neighbours.len()];
    let mut pending = vec![(0, false)];
    while let Some((vertex, colour)) = pending.pop() {
        if colours[vertex].is_none() {
            colours[vertex] = Some(colour);
            pending.extend(neighbours[vertex].iter().map(|&next| (next, !colour)));
        }
    }
    colours.into_iter().collect()
}
