//! A puzzle as it is kept and listed.

use board_core::{Square, Symmetry};
use gomoku_engine::{MoveVerdict, ReviewedMove};
use gomoku_records::{ReadOptions, read_position};
use gomoku_rules::{Game, Position, Rule, Stone};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleKind {
    /// A win by fours.
    Vcf,
    /// A win that needs other threats too.
    Vct,
    /// A move that stops the opponent's forced win.
    Defence,
}

/// What the engine has made of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    /// What is asked.
    pub kind: PuzzleKind,
    /// An estimate on a scale like Elo's. No person's result has gone into it.
    pub rating: i32,
}

/// A position that is, or may be, a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Value", try_from = "Value")]
pub struct Card {
    /// Its name for people.
    pub id: String,
    /// The side to move has to solve it.
    pub position: Position,
    /// None until the engine has [assessed](super::assess) it.
    pub difficulty: Option<Difficulty>,
}

impl Card {
    /// The position before a missed win, or before a move that loses by force where another holds.
    pub fn of_mistake(judged: &ReviewedMove) -> Option<Self> {
        let walks_into_loss =
            judged.score.is_lost() && judged.is_win_by_threats && judged.best.score.can_hold();
        (judged.verdict == MoveVerdict::MissedWin || walks_into_loss).then(|| Self {
            id: format!("move-{}", judged.number),
            position: judged.position.clone(),
            difficulty: None,
        })
    }

    /// The last position of `game`, which a file gives with this `id` or else by its `number`.
    pub fn of_posed(id: Option<Value>, number: usize, game: &Game) -> Self {
        let id = match id {
            Some(Value::String(id)) => id,
            id => id.unwrap_or(number.into()).to_string(),
        };
        Self { id, position: game.position().clone(), difficulty: None }
    }

    /// Whether it has `rule`, if one is asked for.
    pub fn fits(&self, rule: Option<Rule>) -> bool {
        rule.is_none_or(|rule| rule == self.position.rule())
    }

    /// A text that two cards share only if one is the other, turned or mirrored at most.
    pub fn key(&self) -> String {
        let (position, size) = (&self.position, self.position.size());
        let turned = |turn: Symmetry| {
            let stones = [Stone::Black, Stone::White].map(|stone| {
                let mut points =
                    Vec::from_iter(position.stones(stone).map(|at| turn.square(size, at)));
                points.sort_unstable();
                points
            });
            (turn.size(size).rows(), stones, turn.size(size))
        };
        let least = Symmetry::all().map(turned).min_by(|a, b| (a.0, &a.1).cmp(&(b.0, &b.1)));
        let (_, stones, size) = least.expect("there is the identity");
        let name = |point: Square| size.square_name(point);
        let [black, white] = stones.map(|points| String::from_iter(points.into_iter().map(name)));
        format!("{} {size} {} {black}/{white}", position.rule().name(), position.to_move().name())
    }
}

impl From<Card> for Value {
    /// The fields of a position, as `gomoku solve` reads them.
    fn from(Card { id, position, difficulty }: Card) -> Self {
        let size = position.size();
        let stones = |stone| Self::from_iter(position.stones(stone).map(|at| size.square_name(at)));
        json!({
            "id": id,
            "kind": difficulty.map(|known| known.kind),
            "rating": difficulty.map(|known| known.rating),
            "size": if size.rows() == size.cols() { json!(size.rows()) } else { json!(size.to_string()) },
            "rule": position.rule().name(),
            "black": stones(Stone::Black),
            "white": stones(Stone::White),
            "to_move": position.to_move().name(),
        })
    }
}

impl TryFrom<Value> for Card {
    type Error = gomoku_records::ReadError;

    fn try_from(object: Value) -> Result<Self, Self::Error> {
        let posed = read_position(&object.to_string(), &ReadOptions::default())?;
        Ok(Self {
            id: object["id"].as_str().unwrap_or_default().to_owned(),
            position: posed.game.position().clone(),
            difficulty: Difficulty::deserialize(&object).ok(),
        })
    }
}

/// The puzzles that `cargo xtask puzzles` has mined, the easiest first.
pub fn built_in_puzzles() -> Vec<Card> {
    let read = |line| serde_json::from_str(line).expect("a test reads every built-in puzzle");
    include_str!("../../puzzles.jsonl").lines().map(read).collect()
}
