//! What training and tuning need to see of the engine. It is no stable interface.

use std::sync::LazyLock;

use board_core::Square;
use gomoku_rules::Position;

use crate::board::{Board, Point, Points};
pub use crate::network::head::{
    FEATURES, HIDDEN, HIDDEN_CEILING, Output, POOL_CEILING, POOL_DIVISOR, StaticEval,
};
pub use crate::network::policy::{LOGIT_UNIT, RELATIVE_OFFSETS};
pub use crate::network::vector::LANES;
use crate::network::windows;
pub use crate::network::windows::{HALVES, WINDOWS};
pub use crate::network::{
    BUILT_IN, CONTEXT_UNIT, FEATURE_CEILING, FEATURE_UNIT, HEADER, Network, PRODUCT_UNIT, UNIT,
    WINDOW_UNIT, WeightsError,
};
use crate::network::{Role, policy};
use crate::patterns::{Class, Kind};
pub use crate::score::{LEAST_WIN, SCALE};
pub use crate::search::Parameter;
use crate::side::Side;
pub use crate::vectorised::{Processor, Work};
use crate::{Engine, Report};

pub const ROLES: usize = Role::COUNT;
pub const KINDS: usize = Kind::COUNT;
pub const CLASSES: usize = Class::ALL.len();

/// For each kind of shape, the classes of its lines, the strongest first; or nothing, if no stone
/// of its colour helps it.
pub fn kinds() -> impl Iterator<Item = Option<[usize; 4]>> {
    let is_helped = |class: &Class| !matches!(class, Class::Dead | Class::One | Class::OpenOne);
    let classes = Kind::all().map(Kind::classes);
    classes.map(move |classes| {
        classes.iter().any(is_helped).then(|| classes.map(|class| class as usize))
    })
}

impl Engine {
    pub fn with_network(network: &'static Network) -> Self {
        let mut engine = Self::new();
        engine.network = network;
        engine
    }

    pub fn parameters(&mut self) -> Vec<Parameter<'_>> {
        self.parameters.named()
    }
}

impl Report {
    /// The moves to the position that the network was to judge when the nodes ran out, or none.
    /// It is as good as a random node of the search's tree.
    pub fn stopped_at(&self) -> &[Square] {
        &self.stopped_at
    }
}

/// For each window, its two halves; or nothing, if it holds no stone.
pub fn windows() -> impl Iterator<Item = Option<[usize; 2]>> {
    windows::all_halves().map(|halves| halves.into_iter().any(windows::has_stone).then_some(halves))
}

/// What the network sees of a position. Each pair has the mover's part first.
pub struct View {
    pub roles: [usize; 2],
    /// The empty points with a stone in one of their windows. The others have no activation.
    pub points: Vec<PointView>,
    pub is_under_threat: bool,
    pub moves: Vec<MoveView>,
}

/// What the network sees of an empty point.
#[derive(Clone, Copy)]
pub struct PointView {
    /// Its row and column.
    pub at: [u8; 2],
    pub kinds: [u16; 2],
    /// Across, down, and along the two diagonals.
    pub windows: [[u16; 4]; 2],
}

/// What the policy sees of a move.
#[derive(Clone, Copy)]
pub struct MoveView {
    /// Its row and column.
    pub at: [u8; 2],
    /// Made, and denied.
    pub kinds: [u16; 2],
    /// From the opponent's last move, and from one's own.
    pub relative_offsets: [u8; 2],
}

/// Follows a game, and shows it as the network sees it.
pub struct Viewer<'a>(Board<'a>);

impl Viewer<'static> {
    pub fn new(start: &Position) -> Self {
        Viewer::with_network(start, Network::built_in())
    }
}

impl<'a> Viewer<'a> {
    pub fn with_network(start: &Position, network: &'a Network) -> Self {
        Self(Board::new(start, &[], network))
    }

    pub fn play(&mut self, point: Square) {
        self.0.play(point.into());
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    /// Nothing where a search would not ask the network: at a four or a quick win.
    pub fn view(&mut self) -> Option<View> {
        let board = &mut self.0;
        if board.faces_four() || board.quick_win().is_some() {
            return None;
        }
        let mut points = Points::new();
        let is_under_threat = board.defences(&mut points).is_some();
        if !is_under_threat {
            board.for_each_near_point(|point| points.push(point));
        }
        let sides = [board.mover(), !board.mover()];
        let kinds = |point| sides.map(|side| board.code(point, side).index() as u16);
        let at = |point: Point| [point.row() as u8, point.col() as u8];
        let move_view = |&point: &Point| MoveView {
            at: at(point),
            kinds: kinds(point),
            relative_offsets: board.last_moves().map(|last| policy::relative_offset(last, point)),
        };
        static FOR_WHITE: LazyLock<Vec<usize>> = LazyLock::new(|| windows::for_white().collect());
        static HAS_STONE: LazyLock<Vec<bool>> =
            LazyLock::new(|| windows().map(|halves| halves.is_some()).collect());
        let (for_white, has_stone) = (&*FOR_WHITE, &*HAS_STONE);
        let point_view = |&point: &Point| {
            let numbers = board.window_numbers(point);
            let seen_by = |side| {
                numbers.map(
                    |number| if side == Side::Black { number } else { for_white[number] } as u16,
                )
            };
            let is_live = numbers.iter().any(|&number| has_stone[number]);
            is_live.then(|| PointView {
                at: at(point),
                kinds: kinds(point),
                windows: sides.map(seen_by),
            })
        };
        Some(View {
            roles: sides.map(|side| Role::of(board.rule(), side) as usize),
            points: board.empty_points().iter().filter_map(point_view).collect(),
            is_under_threat,
            moves: points.iter().map(move_view).collect(),
        })
    }

    /// The whole policy logit of a move.
    pub fn logit(&mut self, point: Square, is_under_threat: bool) -> i32 {
        let (board, point) = (&mut self.0, Point::from(point));
        let context = board.policy_context(is_under_threat);
        board.policy_logit(point, board.policy(is_under_threat), board.last_moves())
            + board.network_logit(point, &context)
    }

    /// For the mover.
    pub fn static_eval(&mut self) -> StaticEval {
        self.0.evaluate()
    }
}
