//! Puzzles: what they ask, how an answer is judged, and the trainer that sets them.

mod card;
mod judge;
mod progress;
mod trainer;

pub use card::{Card, Difficulty, PuzzleKind, built_in_puzzles};
pub use judge::{Judgement, assess, is_only_defence};
pub use progress::{Attempt, Progress};
pub use trainer::{PuzzleAction, PuzzleFinding, PuzzleNews, PuzzleTask, Trainer};
