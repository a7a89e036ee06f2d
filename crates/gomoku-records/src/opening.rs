//! The opening rule of a record, with the swaps and offers that its stones do not show.

use gomoku_rules::{BrokenOpening, Game, Opening, OpeningHistory, Stage, StagedGame, Step};

use crate::{Record, rule_names};

/// Above the steps of any opening rule.
const MAX_STEPS: usize = 32;

impl Record {
    /// The opening rule and the steps of its stages, if the record has some that fit its main line.
    pub fn opening(&self) -> Option<(Opening, &[Step])> {
        let (opening, steps) = self.opening.as_ref()?;
        let mut staged = StagedGame::new(self.start().ok()?, *opening);
        opening.check(staged.game().start()).ok()?;
        for &step in steps {
            (staged.due() != Stage::Move).then(|| staged.take(step).ok())??;
        }
        let plies = (staged.due() == Stage::Move).then_some(staged.game().moves().len());
        (self.game(plies).ok()? == *staged.game()).then_some((*opening, steps))
    }

    /// The opening rule whose steps the record holds, or else that it names. A name does not apply
    /// to a game that starts from setup stones.
    pub fn opening_rule(&self) -> Option<Opening> {
        let named = || {
            let opening = rule_names::recognise_opening(self.rule_name.as_deref()?)?;
            (self.start().ok()? == self.board && opening.check(&self.board).is_ok())
                .then_some(opening)
        };
        self.opening().map(|(opening, _)| opening).or_else(named)
    }

    /// The history of `game`, a line of this record, under [`Record::opening_rule`]. It fails if the
    /// record only names that rule, and `game` breaks it.
    pub fn opening_history(&self, game: &Game) -> Result<OpeningHistory, BrokenOpening> {
        let start = game.start().clone();
        match (self.opening(), self.opening_rule()) {
            _ if self.start().as_ref() != Ok(&start) => Ok(OpeningHistory::free(start)),
            (Some((opening, steps)), _)
                if steps
                    .iter()
                    .filter_map(|it| it.point())
                    .zip(game.moves())
                    .all(|(a, b)| a == *b) =>
            {
                Ok(OpeningHistory::from_steps(start, opening, steps))
            }
            (_, Some(opening)) => OpeningHistory::infer(game, opening),
            (_, None) => Ok(OpeningHistory::free(start)),
        }
    }

    /// Like [`Record::opening_history`], but a `game` that breaks the rule is taken to have none.
    pub fn opening_history_or_free(&self, game: &Game) -> OpeningHistory {
        self.opening_history(game).unwrap_or_else(|_| OpeningHistory::free(game.start().clone()))
    }

    /// Notes the opening rule, and those of the game's `steps` that belong to its stages.
    pub fn set_opening(&mut self, opening: Opening, steps: &[Step]) {
        if opening != Opening::Free {
            self.node_mut(Self::TOP).properties.remove(crate::sgf::OPENING);
        }
        self.opening = self.start().ok().filter(|_| opening != Opening::Free).map(|start| {
            (opening, OpeningHistory::from_steps(start, opening, steps).steps().to_vec())
        });
    }

    /// The rule's name, and then those of its steps.
    pub(crate) fn opening_words(&self) -> Vec<String> {
        let Some((opening, steps)) = self.opening() else { return Vec::new() };
        let steps = steps.iter().map(|step| step.name(self.size()));
        [opening.name().to_owned()].into_iter().chain(steps).collect()
    }

    /// The reverse. Gives none if the words make no opening of this record.
    pub(crate) fn read_opening(&mut self, words: &[String]) -> Option<()> {
        let (name, steps) = words.split_first().filter(|_| words.len() <= MAX_STEPS)?;
        let steps = steps.iter().map(|name| Step::named(name, self.size()).ok());
        self.opening = Some((Opening::named(name)?, steps.collect::<Option<_>>()?));
        self.opening().map(drop)
    }
}
