//! Looking at other positions of a game, and changing its variations.

use board_core::Square;
use gomoku_rules::Step;

use super::Session;
use super::line::Line;
use super::tree::{add_line, nodes_after};
use crate::Refusal;

impl Session {
    /// Whether the position shown is off the game's own line.
    pub fn is_in_variation(&self) -> bool {
        !self.whole().starts_with(self.steps())
    }

    /// The steps that follow the position shown: the game's own, or else each first branch.
    pub fn ahead(&self) -> Vec<Step> {
        if let Some(own @ [_, ..]) = self.whole().strip_prefix(self.steps()) {
            return own.to_vec();
        }
        let mut line = self.shown.clone();
        while let Some(longer) = self.branch_lines(&line).next() {
            line = longer;
        }
        line.steps()[self.steps().len()..].to_vec()
    }

    /// The points that have been played after `moves`, the game's own first.
    pub fn branches(&self, moves: &[Square]) -> Vec<Square> {
        let own = self.own_moves().strip_prefix(moves).and_then(|rest| rest.first().copied());
        let mut points = Vec::from_iter(own);
        for (_, point) in self.tree.iter().flat_map(|tree| tree.branches(moves)) {
            if !points.contains(&point) {
                points.push(point);
            }
        }
        points
    }

    /// Shows the game's own line after so many moves.
    pub fn show_move(&mut self, number: usize) {
        self.shown = self.line(up_to_move(&self.whole(), number));
    }

    /// Shows the position after `steps`, which must be legal.
    pub(crate) fn show(&mut self, steps: &[Step]) {
        self.shown = self.line(steps);
    }

    /// The steps along `moves`, as far as the tree has them and they are legal.
    pub(crate) fn steps_along(&self, moves: &[Square]) -> Vec<Step> {
        if moves == self.played.moves() {
            return self.played.steps().to_vec();
        }
        let mut line = Line::new(&self.setup);
        for &point in moves {
            let steps = self.steps_to(&line, point);
            match steps.and_then(|steps| line.clone().followed_by(&steps).ok()) {
                Some(longer) => line = longer,
                None => break,
            }
        }
        line.steps().to_vec()
    }

    /// The steps to the end of the line that is shown or, from there, to where the game stands.
    pub(crate) fn last_steps(&self) -> Vec<Step> {
        let ahead = if self.steps() == self.whole() { Vec::new() } else { self.ahead() };
        if ahead.is_empty() {
            self.played.steps().to_vec()
        } else {
            [self.steps(), &ahead].concat()
        }
    }

    /// Shows the branch `offset` places on at the nearest fork, and gives its place and their count.
    pub(crate) fn switch_branch(&mut self, offset: isize) -> Result<(usize, usize), Refusal> {
        let moves = self.shown.moves().to_vec();
        // The last move's own fork, then that of the next move, then the earlier ones.
        let mut depths = Vec::from_iter((0..moves.len()).rev());
        depths.insert(depths.len().min(1), moves.len());
        let fork = depths.into_iter().find_map(|depth| {
            self.branches(&moves[..depth]).get(1)?;
            let before = self.line(up_to_move(self.steps(), depth));
            let lines = Vec::from_iter(self.branch_lines(&before));
            (lines.len() > 1).then_some(lines)
        });
        let mut lines = fork.ok_or(Refusal::NoVariation)?;
        let current = lines.iter().position(|line| moves.starts_with(line.moves())).unwrap_or(0);
        let count = lines.len();
        let next = (current as isize + offset).rem_euclid(count as isize) as usize;
        self.shown = lines.swap_remove(next);
        Ok((next + 1, count))
    }

    /// Takes `step` in the position shown, and leaves the game's own line as it is. It says whether
    /// the step is new.
    pub(crate) fn vary(&mut self, step: Step) -> Result<bool, Refusal> {
        if step.ends_game() {
            return Err(Refusal::LookingBack);
        }
        let known = self.branches(self.shown.moves());
        self.shown.take(step).map_err(Refusal::Rule)?;
        let is_new = step.point().is_some_and(|point| !known.contains(&point));
        if is_new {
            self.edit(|record, shown| drop(add_line(record, shown)));
        }
        Ok(is_new)
    }

    /// Makes the line that is shown the game's own, and the old one a variation.
    pub(crate) fn promote(&mut self) -> Result<(), Refusal> {
        if self.played.steps().starts_with(self.steps()) {
            return Err(Refusal::OnGamesLine);
        }
        let promoted = self.line(&[self.steps(), &self.ahead()].concat());
        self.edit(|record, _| record.set_main_line(promoted.game()));
        (self.played, self.undone) = (promoted, Vec::new());
        self.restart_turn();
        Ok(())
    }

    /// Removes the last move that is shown, with all that follows it.
    pub(crate) fn delete(&mut self) -> Result<(), Refusal> {
        let moves = self.shown.moves().to_vec();
        let kept = moves.len().checked_sub(1).ok_or(Refusal::NothingToDelete)?;
        let before = self.line(up_to_move(self.steps(), kept));
        let is_played = self.played.moves().starts_with(&moves);
        self.edit(|record, _| {
            nodes_after(record, &moves).into_iter().for_each(|node| record.remove(node));
            if is_played {
                record.set_main_line(before.game());
            }
        });
        if is_played {
            (self.played, self.undone) = (before.clone(), Vec::new());
            self.restart_turn();
        } else if self.own_moves().starts_with(&moves) {
            self.undone.truncate(before.steps().len().saturating_sub(self.played.steps().len()));
        }
        self.shown = before;
        Ok(())
    }

    pub(super) fn own_moves(&self) -> Vec<Square> {
        self.whole().into_iter().filter_map(Step::point).collect()
    }

    /// `line` with each of its branches that is legal.
    fn branch_lines(&self, line: &Line) -> impl Iterator<Item = Line> + use<'_> {
        let line = line.clone();
        let points = self.branches(line.moves()).into_iter();
        points.filter_map(move |point| line.clone().followed_by(&self.steps_to(&line, point)?).ok())
    }

    /// The steps from `line` to its branch on `point`. The tree holds stones alone, so a variation
    /// takes the choices of the game's own opening.
    fn steps_to(&self, line: &Line, point: Square) -> Option<Vec<Step>> {
        let (whole, play) = (self.whole(), Step::Play(point));
        let own = whole.strip_prefix(line.steps()).map(|rest| up_to_move(rest, 1));
        if let Some(own) = own.filter(|own| own.last() == Some(&play)) {
            return Some(own.to_vec());
        }
        let branches = self.tree.as_ref()?.branches(line.moves());
        let (stone, _) = branches.into_iter().find(|branch| branch.1 == point)?;
        let own_choices = whole.get(line.steps().len()..).unwrap_or_default();
        let mut steps = line.state().choices_before(point, own_choices).ok()?;
        steps.extend((stone != line.game().position().to_move()).then_some(Step::Pass));
        steps.push(play);
        Some(steps)
    }
}

/// The steps up to move `number`, or all if there are fewer moves.
pub(super) fn up_to_move(steps: &[Step], number: usize) -> &[Step] {
    let after_moves = (1..=steps.len()).filter(|&end| steps[end - 1].point().is_some());
    &steps[..[0].into_iter().chain(after_moves).nth(number).unwrap_or(steps.len())]
}
