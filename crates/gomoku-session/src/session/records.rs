//! A session as a record: what it takes from one, what is written into it, and what it gives back.

use std::collections::BTreeMap;
use std::sync::Arc;

use board_core::Square;
use gomoku_engine::Review;
use gomoku_records::{Format, GameResult, Mark, Outcome, Record, State};
use gomoku_rules::{Game, Opening, PlayError, Step, Stone};

use super::Session;
use super::tree::{Tree, add_line, goes_on_from, nodes_after};
use super::variations::up_to_move;
use crate::{Remark, Setup, annotate};

/// What the game's tree says about one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Empty if there is none.
    pub comment: String,
    /// The marked points.
    pub marks: BTreeMap<Square, Mark>,
    /// The moves that have been played here, the game's own first.
    pub branches: Vec<Square>,
}

impl Session {
    /// The session that has reached `game`, and can redo the rest of `whole`. If they have no move,
    /// it begins as `setup` says.
    pub fn continuing(setup: Setup, game: &Game, whole: &Game) -> Result<Self, PlayError> {
        match Step::all_of(whole) {
            history if history.is_empty() => Ok(Self::new(setup)),
            history => Self::replay(setup, history, Step::all_of(game).len()),
        }
    }

    /// The same for a `game` along the main line of `record`, under that record's opening rule.
    pub fn of_record(setup: Setup, record: &Record, game: &Game) -> Result<Self, PlayError> {
        let whole = record.game(None).unwrap_or_else(|_| game.clone());
        let Some((opening, stages)) = record.opening() else {
            return Self::continuing(setup, game, &whole);
        };
        let stones = stages.iter().filter_map(|step| step.point()).count();
        let history = Vec::from_iter(
            stages.iter().copied().chain(Step::all_of(&whole).into_iter().skip(stones)),
        );
        let taken =
            if *game == whole { &history } else { up_to_move(&history, game.moves().len()) }.len();
        Self::replay(Setup { opening, ..setup }, history, taken)
    }

    /// Keeps all else that `record` holds, which must begin as this game does.
    pub fn keep_source(&mut self, record: Record) {
        let is_opened_midway = goes_on_from(&record, self.played());
        self.tree = Some(Arc::new(Tree::new(record, is_opened_midway)));
    }

    /// Whether `record` is this game, perhaps with fewer or more moves, and has all its notes.
    pub fn is_held_by(&self, record: &Record) -> bool {
        let own = self.played();
        let is_same_game = record.game(None).is_ok_and(|other| {
            let (own_moves, other_moves) = (own.moves(), other.moves());
            other.start() == own.start()
                && !other_moves.is_empty()
                && (own_moves.starts_with(other_moves) || other_moves.starts_with(own_moves))
        });
        is_same_game && self.tree.as_ref().is_none_or(|tree| record.contains(&tree.record))
    }

    /// The session with the day on which it began, unless it has one or came from a record.
    #[must_use]
    pub fn dated(mut self, date: impl ToString) -> Self {
        if self.tree.is_none() {
            self.date.get_or_insert_with(|| date.to_string());
        }
        self
    }

    /// The game as a record, to be written in `format`. SGF also gets the date, and the computer's
    /// level as its name.
    pub fn record(&self, format: Format) -> Record {
        let mut record = self.tree_with_game(format);
        if format == Format::Sgf {
            self.date.iter().for_each(|date| record.add_date(date));
            let [black, white] = [Stone::Black, Stone::White].map(|stone| {
                let is_engine = self.engine_plays(stone);
                let computer = is_engine.then(|| format!("Knightfive level {}", self.setup.level));
                self.name(stone).map(str::to_owned).or(computer)
            });
            record.set_players(black.as_deref(), white.as_deref());
        }
        record
    }

    /// The name that the loaded record gives a player.
    pub fn name(&self, stone: Stone) -> Option<&str> {
        self.tree.as_ref()?.record.players()[usize::from(stone == Stone::White)]
    }

    /// The result that the loaded record claims, while the game's own line is that record's.
    pub fn claimed_result(&self) -> Option<Outcome> {
        let record = &self.tree.as_ref()?.record;
        let is_same = record.game(None).is_ok_and(|game| game.moves() == self.own_moves());
        record.result().filter(|_| is_same)
    }

    /// The result of `game`, a line of this session: its own ending, or else the result that the
    /// loaded record claims for it.
    pub fn result_of(&self, game: &Game) -> Option<GameResult> {
        self.tree.as_ref().map_or_else(|| GameResult::of(game), |tree| tree.record.result_of(game))
    }

    /// The JSON state of `game`, a line of this session, with [its result](Self::result_of).
    pub fn state_of(&self, game: &Game) -> State {
        State::of(game).with_result(self.result_of(game))
    }

    /// The notes on the position that is shown.
    pub fn notes(&self) -> Notes {
        let moves = self.shown.moves();
        let mut notes = Notes { branches: self.branches(moves), ..Notes::default() };
        if let Some(Tree { record, .. }) = self.tree.as_deref() {
            let nodes = nodes_after(record, moves);
            let comments = nodes.iter().map(|&node| record.position_comment(node));
            notes.comment = Vec::from_iter(comments.filter(|text| !text.is_empty())).join("\n");
            notes.marks = nodes.iter().flat_map(|&node| record.marks(node)).collect();
        }
        notes
    }

    /// The marks on the first position of `game`, a line of this session, and after each of its moves.
    pub fn marks_along(&self, game: &Game) -> Vec<BTreeMap<Square, Mark>> {
        self.tree.as_ref().map_or_default(|tree| tree.record.marks_along(game.moves()))
    }

    pub(crate) fn set_comment(&mut self, text: &str) {
        self.edit(|record, shown| {
            let nodes = add_line(record, shown);
            nodes.iter().for_each(|&node| record.set_position_comment(node, ""));
            record.set_position_comment(nodes[0], text);
        });
    }

    pub(crate) fn set_mark(&mut self, point: Square, mark: Option<Mark>) {
        self.edit(|record, shown| {
            let nodes = add_line(record, shown);
            nodes.iter().for_each(|&node| record.set_mark(node, point, None));
            record.set_mark(nodes[0], point, mark);
        });
    }

    /// Writes the review of the game's own line into the tree.
    pub(crate) fn annotate(&mut self, review: &Review, say: &dyn Fn(Remark) -> String) {
        self.edit(|record, _| annotate(record, review, say));
    }

    /// About the bytes that the tree takes in a file.
    pub(crate) fn tree_bytes(&self) -> usize {
        self.tree.as_ref().map_or(0, |tree| tree.sgf.len())
    }

    /// Has `change` work on a copy of the record, and tells it the game that is shown.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Record, &Game)) {
        let mut record = self.tree_with_game(Format::Sgf);
        change(&mut record, self.game());
        let is_opened_midway = self.tree.as_ref().is_some_and(|tree| tree.is_opened_midway);
        self.tree = Some(Arc::new(Tree::new(record, is_opened_midway)));
    }

    fn tree_with_game(&self, format: Format) -> Record {
        let mut record = match &self.tree {
            Some(tree) => tree.with_game(self.played(), format),
            None => Record::from_game(self.played()),
        };
        // A record that was opened midway keeps its whole main line, and so its whole opening.
        if self.setup.opening != Opening::Free
            && record.main_line().len() == self.played.moves().len()
        {
            record.set_opening(self.setup.opening, self.played.steps());
        }
        record
    }
}
