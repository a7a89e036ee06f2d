//! Why a move is good or bad, in terms that a beginner can check on the board.

use board_core::Square;
use gomoku_engine::{Forcing, Limits, Line, ReviewedMove, StageObjective, Verdict, solve};
use gomoku_rules::{Ending, Foul, Position, Stone, Threat, ThreatKind};

use crate::what_if::{played, with_turn};

/// The limits of [`solve_briefly`]. They are small enough for the thread that draws.
const BRIEF_SOLVER_NODES: u64 = 30_000;
const BRIEF_SOLVER_BYTES: usize = 1 << 20;

/// What one stone makes, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "these are the game's own terms")]
pub enum Shape {
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    Four,
    OpenThree,
}

impl Shape {
    /// What a stone of `player` on `point` would make. A foul makes nothing.
    pub(crate) fn made(position: &Position, point: Square, player: Stone) -> Option<Self> {
        let game = played(&with_turn(position, player), point)?;
        if matches!(game.ending(), Some(Ending::Five { .. })) {
            return Some(Self::Five);
        }
        let threats = position.threats_made(point, player);
        let count = |kind| threats.iter().filter(|threat| threat.kind == kind).count();
        let [open_fours, fours, threes] =
            [ThreatKind::OpenFour, ThreatKind::Four, ThreatKind::OpenThree].map(count);
        Some(match (open_fours, fours, threes) {
            (1.., _, _) => Self::OpenFour,
            (0, 2.., _) => Self::DoubleFour,
            (0, 1, 1..) => Self::FourThree,
            (0, 0, 2..) => Self::DoubleThree,
            (0, 1, 0) => Self::Four,
            (0, 0, 1) => Self::OpenThree,
            (0, 0, 0) => return None,
        })
    }

    /// Whether one block cannot answer it.
    fn is_double(self) -> bool {
        self <= Self::DoubleThree
    }
}

/// A proven win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ForcedWin {
    /// The kind of threats by which the solver proves it. `None` if only the search does, in which
    /// case it may need quiet moves, and is not called forced.
    pub forcing: Option<Forcing>,
    /// Both sides' moves, the winner's first.
    pub line: Vec<Square>,
    /// The point where Black would have to block after them, if that is a foul.
    pub foul: Option<Square>,
}

impl ForcedWin {
    /// The win of a proven `line`, or a plainer one by fours that starts in the same way.
    /// `is_by_threats` says whether the solver has proved a win in `position`.
    pub(crate) fn along(position: &Position, line: &[Square], is_by_threats: bool) -> Self {
        let by_fours = Self::by_fours(position).filter(|win| win.line.first() == line.first());
        by_fours.unwrap_or_else(|| Self::of_line(line, is_by_threats))
    }

    fn of_line(line: &[Square], is_by_threats: bool) -> Self {
        Self { forcing: is_by_threats.then_some(Forcing::Threats), line: line.to_vec(), foul: None }
    }

    fn by_fours(position: &Position) -> Option<Self> {
        let Verdict::Win(proof) = solve_briefly(position, Forcing::Fours) else { return None };
        Some(Self {
            forcing: Some(Forcing::Fours),
            line: proof.line().to_vec(),
            foul: proof.foul(),
        })
    }
}

/// What speaks for a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merit {
    /// It makes this.
    Makes(Shape),
    /// It is the first move of this.
    StartsWin(ForcedWin),
    /// This is no threat after it.
    Blocks(Threat),
    /// The opponent threatened this, and has no win by fours after it.
    StopsWin(ForcedWin),
    /// The opponent would make this on the same point.
    Denies(Shape),
    /// With it, a stone on any of these points would make an open three or a four.
    Prepares(Vec<Square>),
    /// None of the above: only the engine's judgement.
    Quiet,
}

impl Merit {
    /// The merit of the first move of `line`, which the engine found in `position`.
    pub fn of(position: &Position, line: &Line) -> Self {
        let point = line.moves[0];
        let shape = Shape::made(position, point, position.to_move());
        if line.score.is_won() && !shape.is_some_and(Shape::is_double) {
            let is_by_threats =
                matches!(solve_briefly(position, Forcing::Threats), Verdict::Win(_));
            return Self::StartsWin(ForcedWin::along(position, &line.moves, is_by_threats));
        }
        Self::of_move(position, point)
    }

    pub(crate) fn of_move(position: &Position, point: Square) -> Self {
        let (player, enemy) = (position.to_move(), position.to_move().opponent());
        let Some(game) = played(position, point) else { return Self::Quiet };
        let (after, shape) = (game.position(), Shape::made(position, point, player));
        let stopped = || {
            let threatened = ForcedWin::by_fours(&with_turn(position, enemy))?;
            (solve_briefly(after, Forcing::Fours) == Verdict::NoWin)
                .then_some(Self::StopsWin(threatened))
        };
        let prepared = || {
            let joins = |&next: &Square| {
                let threats = after.threats_made(next, player);
                threats.iter().any(|threat| threat.stones.contains(&point))
                    && Shape::made(after, next, player).is_some()
            };
            let points = Vec::from_iter(in_line_with(after, point).filter(joins));
            (!points.is_empty()).then_some(Self::Prepares(points))
        };
        let left = after.threats();
        let blocked = threats_of(position, enemy)
            .find(|threat| !left.iter().any(|other| other.stones == threat.stones));
        (shape.filter(|shape| shape.is_double()).map(Self::Makes))
            .or(blocked.map(Self::Blocks))
            .or(shape.map(Self::Makes))
            .or_else(stopped)
            .or_else(|| Shape::made(position, point, enemy).map(Self::Denies))
            .or_else(prepared)
            .unwrap_or(Self::Quiet)
    }
}

/// What speaks against a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is this foul, along these lines.
    Foul(Foul, Vec<Vec<Square>>),
    /// This shape on this point would have won.
    Misses(Shape, Square),
    /// This would have won.
    MissesWin(ForcedWin),
    /// This threat still stands, and wins.
    LeavesUnanswered(Threat),
    /// The opponent now has this.
    AllowsWin(ForcedWin),
    /// The engine expects this reply, which has this merit.
    AllowsReply(Square, Merit),
    /// It fills the board, where this move would have done better.
    Ends(Square),
    /// A swap follows, and the opponent can take this colour, which is clearly better.
    Unbalances(Stone),
    /// The fifth move that White can keep is better for Black than it had to be.
    AllowsStrongOffers,
    /// It was offered, and is worse than the worst move of the best offer.
    WeakOffer,
}

impl Fault {
    /// Why `point` is a foul for Black, if it is.
    pub fn of_foul(position: &Position, point: Square) -> Option<Self> {
        Some(Self::Foul(position.foul_at(point)?, position.foul_lines(point)))
    }

    /// The fault of a move of a review, if its verdict is an error.
    pub fn of(judged: &ReviewedMove) -> Option<Self> {
        let ReviewedMove { position, point, stone, best, replies, .. } = judged;
        let is_by_threats = judged.is_win_by_threats;
        if !judged.verdict.is_error() {
            return None;
        }
        match judged.stage {
            Some(StageObjective::Balance) => {
                let is_black_ahead = judged.black_chance() > 0.5;
                return Some(Self::Unbalances(if is_black_ahead {
                    Stone::Black
                } else {
                    Stone::White
                }));
            }
            Some(StageObjective::LimitOffers) => return Some(Self::AllowsStrongOffers),
            Some(StageObjective::Offer) => return Some(Self::WeakOffer),
            _ => {}
        }
        let Some(game) = played(position, *point) else { return Self::of_foul(position, *point) };
        if best.score.is_won() {
            return Some(match Shape::made(position, best.moves[0], *stone) {
                Some(shape) if shape.is_double() => Self::Misses(shape, best.moves[0]),
                _ => Self::MissesWin(ForcedWin::along(position, &best.moves, is_by_threats)),
            });
        }
        let after = game.position();
        let Some(&reply) = replies.first() else { return Some(Self::Ends(best.moves[0])) };
        if !judged.score.is_lost() {
            return Some(Self::AllowsReply(reply, Merit::of_move(after, reply)));
        }
        Some(Self::of_loss(position, after, replies, is_by_threats))
    }

    /// The fault of the move from `position` to `after`, which loses by force to `replies`.
    /// `is_by_threats` says whether the solver has proved that win.
    pub(crate) fn of_loss(
        position: &Position,
        after: &Position,
        replies: &[Square],
        is_by_threats: bool,
    ) -> Self {
        let (player, enemy) = (position.to_move(), after.to_move());
        // A four gains the time to answer a three later.
        let has_four = threats_of(after, player).any(|threat| threat.kind <= ThreatKind::Four);
        let before = position.threats();
        let unanswered = threats_of(after, enemy).find(|threat| {
            before.contains(threat) && (threat.kind <= ThreatKind::Four || !has_four)
        });
        let win = || {
            ForcedWin::by_fours(after).unwrap_or_else(|| ForcedWin::of_line(replies, is_by_threats))
        };
        unanswered.map_or_else(|| Self::AllowsWin(win()), Self::LeavesUnanswered)
    }
}

fn solve_briefly(position: &Position, forcing: Forcing) -> Verdict {
    let mut limits = Limits::default();
    (limits.nodes, limits.memory) = (Some(BRIEF_SOLVER_NODES), Some(BRIEF_SOLVER_BYTES));
    solve(position, forcing, &limits)
}

fn threats_of(position: &Position, player: Stone) -> impl Iterator<Item = Threat> {
    position.threats().into_iter().filter(move |threat| threat.player == player)
}

/// The empty points that could share a five with `point`.
fn in_line_with(position: &Position, point: Square) -> impl Iterator<Item = Square> {
    position.empty_points().filter(move |other| {
        let (down, across) = (other.row.abs_diff(point.row), other.col.abs_diff(point.col));
        down.max(across) < 5 && (down == 0 || across == 0 || down == across)
    })
}
