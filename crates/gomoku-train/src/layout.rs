//! Where each weight lies among the rows of the engine's file, and which parts each row is a sum of.
//!
//! Parts are shared, so that a rare window learns from its halves, a rare kind from its lines, and
//! one rule from the others.

use std::collections::HashMap;

use gomoku_engine::lab::{
    self, CONTEXT_UNIT, FEATURE_UNIT, FEATURES, HIDDEN, KINDS, LANES, LOGIT_UNIT, Output,
    PRODUCT_UNIT, RELATIVE_OFFSETS, ROLES, UNIT, WINDOW_UNIT, WINDOWS,
};

/// The rows that a point's features take.
pub const GROUPS: usize = FEATURES / LANES;
/// The rows that the hidden layer takes.
pub const HIDDEN_ROWS: usize = HIDDEN / LANES;

/// Centre, box sum and bias.
pub const CONVOLUTION: usize = 2 * WINDOWS;
const FIRST_ROLE: usize = CONVOLUTION + 3;

// From the start of a head.
pub const HIDDEN_WEIGHTS: usize = 0;
pub const HIDDEN_BIASES: usize = HIDDEN_WEIGHTS + HIDDEN * GROUPS;
pub const OUTPUT_WEIGHTS: usize = HIDDEN_BIASES + HIDDEN_ROWS;
pub const OUTPUT_BIASES: usize = OUTPUT_WEIGHTS + Output::COUNT * HIDDEN_ROWS;
pub const CONTEXT_WEIGHTS: usize = OUTPUT_BIASES + 1;
pub const CONTEXT_BIASES: usize = CONTEXT_WEIGHTS + HIDDEN * GROUPS;
const HEAD_ROWS: usize = CONTEXT_BIASES + 2 * GROUPS;

const ROLE_ROWS: usize = 2 * KINDS + HEAD_ROWS;
const FIRST_POLICY: usize = FIRST_ROLE + ROLES * ROLE_ROWS;
const POLICY_ROWS: usize = (2 * (KINDS + RELATIVE_OFFSETS)).div_ceil(LANES);

/// The first of the two rows of a window's embedding.
#[inline(always)]
pub fn window(number: u16) -> usize {
    2 * usize::from(number)
}

/// The first of the two rows of a kind's embedding.
#[inline(always)]
pub fn kind(role: usize, number: u16) -> usize {
    FIRST_ROLE + role * ROLE_ROWS + 2 * usize::from(number)
}

#[inline(always)]
pub fn head(role: usize) -> usize {
    FIRST_ROLE + role * ROLE_ROWS + 2 * KINDS
}

/// The row and lane of each of the four weights that a move's linear policy logit is the sum of.
#[inline(always)]
pub fn linear_policy(
    role: usize,
    is_under_threat: bool,
    view: &lab::MoveView,
) -> [(usize, usize); 4] {
    let first = FIRST_POLICY + (2 * role + usize::from(is_under_threat)) * POLICY_ROWS;
    let place = |pair: usize, whose: usize| {
        (first + (2 * pair + whose) / LANES, (2 * pair + whose) % LANES)
    };
    let offset = |whose: usize| place(KINDS + usize::from(view.relative_offsets[whose]), whose);
    [place(view.kinds[0].into(), 0), place(view.kinds[1].into(), 1), offset(0), offset(1)]
}

/// How a row is stored.
#[derive(Clone, Copy)]
pub struct Storage {
    /// The stored number for one.
    pub unit: f32,
    /// The range within which the engine's sums cannot overflow.
    pub least: f32,
    pub most: f32,
}

impl Storage {
    const fn new(unit: i32, most: f32) -> Self {
        Self { unit: unit as f32, least: -most, most }
    }
}

/// How a part is learned.
#[derive(Clone, Copy)]
pub struct Schooling {
    /// The range, either way, of its values in a network that has learned nothing.
    pub spread: f32,
    /// Its share of the learning rate.
    pub rate: f32,
    pub weight_decay: f32,
}

const fn schooling(spread: f32, rate: f32, weight_decay: f32) -> Schooling {
    Schooling { spread, rate, weight_decay }
}

/// Common inputs are summed by the hundred, so they take short steps.
const HALF_WINDOW: Schooling = schooling(0.05, 0.5, 0.01);
const LINE_CLASS: Schooling = schooling(0.1, 0.5, 0.01);
/// A row's own part decays, which leaves one that is seldom seen to its shared parts.
const OWN_EMBEDDING: Schooling = schooling(0.0, 1.0, 0.1);
/// Most windows are rare, and longer steps would forget what earlier games taught of them.
const OWN_WINDOW: Schooling = schooling(0.0, 0.3, 0.1);
const ROLES_EMBEDDING: Schooling = schooling(0.0, 0.3, 0.3);
const CONVOLUTION_WEIGHT: Schooling = schooling(0.25, 0.5, 0.0);
const LAYER_WEIGHT: Schooling = schooling(0.2, 0.5, 0.02);
const CONTEXT_WEIGHT: Schooling = schooling(0.03, 0.5, 0.02);
const BIAS: Schooling = schooling(0.0, 0.5, 0.0);
const ROLES_LAYER: Schooling = schooling(0.0, 0.1, 0.3);
const LINEAR_WEIGHT: Schooling = schooling(0.0, 0.3, 0.0);

/// What a part stands for. The last number is the row within that.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Row(usize),
    HalfWindow(usize, usize),
    LineClass(usize, usize),
    RolesLineClass(usize, usize, usize),
    Kind(usize, usize),
    Head(usize),
}

#[derive(Default)]
pub struct Layout {
    pub rows: Vec<Storage>,
    /// For each row, the parts that it is the sum of. A row with none stays zero.
    pub terms: Vec<Vec<u32>>,
    pub parts: Vec<Schooling>,
    numbers: HashMap<Part, u32>,
}

impl Layout {
    pub fn new() -> Self {
        let mut layout = Self::default();
        let embedding = Storage::new(FEATURE_UNIT, 16.0);
        let in_a_byte = Storage::new(WINDOW_UNIT, f32::from(i8::MAX) / WINDOW_UNIT as f32);
        for (halves, row) in lab::windows().flat_map(|halves| [(halves, 0), (halves, 1)]) {
            let shared =
                halves.iter().flatten().map(|&half| (Part::HalfWindow(half, row), HALF_WINDOW));
            layout.add(in_a_byte, halves.map(|_| OWN_WINDOW), shared);
        }
        for _ in 0..2 {
            layout.add(Storage::new(PRODUCT_UNIT, 0.499), Some(CONVOLUTION_WEIGHT), []);
        }
        layout.add(Storage { most: 0.0, ..embedding }, Some(BIAS), []);
        for role in 0..ROLES {
            for ((number, classes), row) in
                lab::kinds().enumerate().flat_map(|kind| [(kind, 0), (kind, 1)])
            {
                let lines = classes.into_iter().flatten().flat_map(|class| {
                    [
                        (Part::LineClass(class, row), LINE_CLASS),
                        (Part::RolesLineClass(role, class, row), ROLES_LAYER),
                    ]
                });
                let shared = lines.chain([(Part::Kind(number, row), OWN_EMBEDDING)]);
                layout.add(embedding, classes.map(|_| ROLES_EMBEDDING), shared);
            }
            for row in 0..HEAD_ROWS {
                let (storage, schooling) = match row {
                    ..HIDDEN_BIASES => (Storage::new(UNIT, 4.0), LAYER_WEIGHT),
                    _ if (OUTPUT_WEIGHTS..OUTPUT_BIASES).contains(&row) => {
                        (Storage::new(UNIT, 4.0), LAYER_WEIGHT)
                    }
                    CONTEXT_WEIGHTS..CONTEXT_BIASES => {
                        (Storage::new(CONTEXT_UNIT, 1.9), CONTEXT_WEIGHT)
                    }
                    _ => (Storage::new(UNIT, 16.0), BIAS),
                };
                layout.add(storage, Some(ROLES_LAYER), [(Part::Head(row), schooling)]);
            }
        }
        for _ in 0..2 * ROLES * POLICY_ROWS {
            layout.add(Storage::new(LOGIT_UNIT, 30.0), Some(LINEAR_WEIGHT), []);
        }
        layout
    }

    /// Adds a row. Without an `own` part it has none at all.
    fn add(
        &mut self,
        storage: Storage,
        own: Option<Schooling>,
        shared: impl IntoIterator<Item = (Part, Schooling)>,
    ) {
        let mut terms = Vec::new();
        if let Some(own) = own {
            for (part, schooling) in shared.into_iter().chain([(Part::Row(self.rows.len()), own)]) {
                terms.push(*self.numbers.entry(part).or_insert_with(|| {
                    self.parts.push(schooling);
                    self.parts.len() as u32 - 1
                }));
            }
        }
        self.rows.push(storage);
        self.terms.push(terms);
    }
}
