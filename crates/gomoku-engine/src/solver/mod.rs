//! Proving forced wins. It shares the board with the search, but none of its guesses can change a
//! verdict: they only say where to look first.

mod dfpn;
mod expand;
mod guess;
mod killers;
mod memory;
mod proof;
mod team;
mod tree;
mod turns;
mod vcf;
mod vct;
mod write_out;
mod zone;

use board_core::Square;
use gomoku_rules::{Game, Position};
use web_time::Instant;

use crate::board::{Board, Point};
use crate::network::Network;
use crate::patterns::Threat;
use crate::search::Budget;
use crate::side::Side;
use crate::{Level, Limits};
use killers::{Killers, Trail};
use memory::Memory;
use proof::Steps;
pub use proof::{Attack, Proof};
use team::Team;
use vcf::{Failures, Reach};

/// The nodes spent on finding the shortest run of fours, before any run will do.
const SHORTEST_NODES: u64 = 20_000;

/// The moves that a forced win may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Forcing {
    /// Fours alone (VCF).
    Fours,
    /// Any move after which a pass would lose to fours, such as a three (VCT).
    #[default]
    Threats,
}

/// Whether the side to move has a forced win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has.
    Win(Proof),
    /// It has none of that kind: all were tried.
    NoWin,
    /// A limit came first.
    GaveUp,
}

/// Looks for a forced win for the side to move, in under 300 MB. It keeps to the time, the nodes, the
/// threads, the memory and the stop of `limits`.
pub fn solve(position: &Position, forcing: Forcing, limits: &Limits) -> Verdict {
    solve_within(Memory::of(limits), position, limits, |solver| solver.any_win(forcing))
}

/// The same for the win that takes the fewest moves against its longest defence. If a limit comes
/// first, it gives the shortest that it has found: see [`Proof::is_shortest`].
pub fn solve_shortest(position: &Position, forcing: Forcing, limits: &Limits) -> Verdict {
    solve_within(Memory::of(limits), position, limits, |solver| solver.shortest_win(forcing))
}

/// The same as [`solve`], for a win by threats that starts with `first`. An illegal move wins nothing.
pub fn solve_move(position: &Position, first: Square, limits: &Limits) -> Verdict {
    if limits.blocked.contains(&first) || Game::new(position.clone()).play(first).is_err() {
        return Verdict::NoWin;
    }
    solve_within(Memory::of(limits), position, limits, |solver| {
        match solver.board.makes(first.into(), solver.attacker, Threat::Five) {
            true => solver.win_by_five(first.into()),
            false => solver.any_threats(Some(first.into())),
        }
    })
}

fn solve_within(
    memory: Memory,
    position: &Position,
    limits: &Limits,
    work: impl FnOnce(&mut Solver) -> Verdict,
) -> Verdict {
    let budget =
        Budget::new(&Limits { level: Level::MAX, depth: None, ..limits.clone() }, Instant::now());
    if position.ending().is_some() {
        return Verdict::NoWin;
    }
    let board = Board::new(position, &limits.blocked, Network::built_in());
    work(&mut Solver::new(board, memory, &budget))
}

/// One thread's state.
struct Solver<'a> {
    board: Board<'a>,
    attacker: Side,
    /// The most moves that the attacker may make before the five, if they are limited.
    most_moves: Option<u32>,
    memory: Memory,
    budget: &'a Budget,
    team: Option<&'a Team>,
    failures: Failures,
    killers: Killers,
    trail: Trail,
    steps: Steps,
    nodes: u64,
    booked: u64,
    next_booking: u64,
    /// Once it is set, a win that was found still holds, but a failure means nothing.
    is_stopped: bool,
}

impl<'a> Solver<'a> {
    fn new(board: Board<'a>, memory: Memory, budget: &'a Budget) -> Self {
        Self {
            attacker: board.mover(),
            board,
            most_moves: None,
            memory,
            budget,
            team: None,
            failures: Failures::new(memory.first_failure_bytes),
            killers: Killers::new(memory.killer_bytes),
            trail: Trail::default(),
            steps: Steps::default(),
            nodes: 0,
            booked: 0,
            next_booking: 64,
            is_stopped: false,
        }
    }

    /// A solver with the same task, and the same killer moves so far.
    fn member_of<'b>(&self, team: &'b Team) -> Solver<'b>
    where
        'a: 'b,
    {
        let fresh = Solver::new(self.board.clone(), self.memory, self.budget);
        Solver {
            team: Some(team),
            most_moves: self.most_moves,
            killers: self.killers.clone(),
            ..fresh
        }
    }

    #[inline]
    fn play(&mut self, point: Point) {
        self.nodes += 1;
        self.board.play(point);
    }

    #[inline]
    fn is_attacking(&self) -> bool {
        self.board.mover() == self.attacker
    }

    /// The moves that the mover may still make before a five, if they are limited.
    #[inline]
    fn moves_left(&self) -> Option<u32> {
        let most = self.most_moves.filter(|_| self.is_attacking())?;
        Some(most.saturating_sub(self.board.ply() as u32 / 2))
    }

    #[inline]
    fn must_stop(&mut self) -> bool {
        if self.nodes >= self.next_booking && !self.is_stopped {
            let allowance = self.budget.spend(self.nodes - self.booked);
            (self.booked, self.next_booking) = (self.nodes, self.nodes + allowance);
            self.is_stopped = allowance == 0
                || self.steps.len() > self.memory.steps
                || self.team.is_some_and(Team::is_done);
        }
        self.is_stopped
    }

    /// What a search comes to that found this `first` step, or none.
    fn verdict(&mut self, first: Option<usize>) -> Verdict {
        match first {
            Some(first) => {
                Verdict::Win(Proof::new(std::mem::take(&mut self.steps), first, self.board.clone()))
            }
            None if self.is_stopped => Verdict::GaveUp,
            None => Verdict::NoWin,
        }
    }

    fn win_by_five(&mut self, five: Point) -> Verdict {
        let step = self.steps.add(five, Vec::new(), None);
        self.verdict(Some(step))
    }

    fn any_win(&mut self, forcing: Forcing) -> Verdict {
        if let Some(five) = { self.board.fours(self.attacker, Threat::Five).next() } {
            return self.win_by_five(five);
        }
        let shortest = (1..=16).find_map(|fours| {
            let has_nodes = self.nodes < SHORTEST_NODES;
            has_nodes.then(|| self.win_by_fours(Reach { fours, ..Reach::ALL }, SHORTEST_NODES))?
        });
        let first = match (shortest, forcing) {
            (Some(step), _) => Some(step),
            (None, Forcing::Fours) => self.any_fours(),
            (None, Forcing::Threats) => return self.any_threats(None),
        };
        self.verdict(first)
    }

    fn any_fours(&mut self) -> Option<usize> {
        let narrow = Reach { is_narrow: true, ..Reach::ALL };
        self.win_by_fours(narrow, self.nodes + SHORTEST_NODES).or_else(|| {
            self.failures = Failures::new(self.memory.failure_bytes);
            self.win_by_fours(Reach::ALL, u64::MAX)
        })
    }

    /// Any win, and then again and again one that is shorter than the last.
    fn shortest_win(&mut self, forcing: Forcing) -> Verdict {
        let mut best = match self.any_win(forcing) {
            Verdict::Win(proof) => proof,
            other => return other,
        };
        while best.height() > 1 {
            self.most_moves = Some(best.height() - 1);
            match self.any_win(forcing) {
                Verdict::Win(shorter) => best = shorter,
                Verdict::NoWin => break,
                Verdict::GaveUp => return Verdict::Win(best),
            }
        }
        Verdict::Win(best.known_to_be_shortest())
    }
}

#[test]
fn a_given_first_move_is_proved_or_refuted_on_its_own() {
    let size = "9".parse().unwrap();
    let mut game = Game::new(Position::new(size, Default::default()).unwrap());
    let at = |point| size.parse_square(point).unwrap();
    "d5 a1 e5 a9 f5 i1".split(' ').for_each(|point| game.play(at(point)).unwrap());
    game.play(at("i9")).and_then(|()| game.play(at("a8"))).unwrap();
    let slower = solve_move(game.position(), at("e4"), &Limits::default());
    assert!(matches!(slower, Verdict::Win(proof) if proof.line()[0] == at("e4")));
    "h1 a7 i7 a6".split(' ').for_each(|point| game.play(at(point)).unwrap());
    assert_eq!(solve_move(game.position(), at("g5"), &Limits::default()), Verdict::NoWin);
}

#[test]
fn a_tree_that_forgets_still_proves_the_win() {
    let size = "9".parse().unwrap();
    let mut game = Game::new(Position::new(size, Default::default()).unwrap());
    "e5 d5 f6 d4 f4 a1"
        .split(' ')
        .for_each(|point| game.play(size.parse_square(point).unwrap()).unwrap());
    let memory = Memory { tree_bytes: 2_000, ..Memory::USUAL };
    let verdict = solve_within(memory, game.position(), &Limits::default(), |solver| {
        solver.any_win(Forcing::Threats)
    });
    assert!(matches!(verdict, Verdict::Win(proof) if proof.first().threat().is_some()));
}
