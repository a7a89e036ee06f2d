//! Changes to the game's tree, and taking them back.

use gomoku_rules::Step;

use super::Table;
use crate::{Change, Edit, Edited, News, Refusal, Session};

const MAX_SNAPSHOTS: usize = 200;
/// Each snapshot has a tree of its own, so a large record gets fewer of them, and at least one.
const MAX_SNAPSHOT_BYTES: usize = 4 << 20;

/// The session before each edit since the game's last move, and after each that was undone.
#[derive(Debug, Default)]
pub struct Snapshots {
    before: Vec<Session>,
    undone: Vec<Session>,
}

impl Snapshots {
    fn push(&mut self, before: Session) {
        let room = (MAX_SNAPSHOT_BYTES / before.tree_bytes().max(1)).clamp(1, MAX_SNAPSHOTS);
        self.before.push(before);
        self.before.drain(..self.before.len().saturating_sub(room));
        self.undone.clear();
    }
}

impl Table {
    pub(super) fn edit(&mut self, edit: Edit) -> Result<News, Refusal> {
        let before = self.session.clone();
        let edited = match edit {
            Edit::Promote => self.session.promote().map(|()| Edited::Promoted)?,
            Edit::Delete => self.session.delete().map(|()| Edited::Deleted)?,
            Edit::Comment(text) => {
                self.session.set_comment(&text);
                Edited::Noted
            }
            Edit::Mark(point, mark) => {
                self.session.set_mark(point, mark);
                Edited::Noted
            }
        };
        if edited != Edited::Noted {
            self.enter_other_tree(&before);
        }
        self.snapshots.push(before);
        Ok(News::Edited(edited))
    }

    /// Takes `step` in a position that the game has left behind.
    pub(super) fn vary(&mut self, step: Step) -> Result<News, Refusal> {
        let before = self.session.clone();
        let is_new = self.session.vary(step)?;
        self.enter_other_tree(&before);
        if !is_new {
            return Ok(News::Looked);
        }
        // The computer's reply is undone with the move that it answers.
        if self.is_studying || !before.is_engines_turn() || !self.follows_new_move(&before) {
            self.snapshots.push(before);
        }
        Ok(News::Edited(Edited::Varied))
    }

    /// Whether the last snapshot was taken just before the last move of `session`.
    fn follows_new_move(&self, session: &Session) -> bool {
        let earlier = session.steps().split_last().map(|(_, earlier)| earlier);
        self.snapshots.undone.is_empty()
            && self.snapshots.before.last().map(Session::steps) == earlier
    }

    /// Undoes or redoes an edit, if there is one.
    pub(super) fn revisit_snapshot(&mut self, change: Change) -> Option<News> {
        let Snapshots { before, undone } = &mut self.snapshots;
        let (from, to, edited) = match change {
            Change::Undo => (before, undone, Edited::Undone),
            Change::Redo => (undone, before, Edited::Redone),
            Change::Step(_) => return None,
        };
        let left = std::mem::replace(&mut self.session, from.pop()?);
        to.push(left.clone());
        self.session.keep_clocks_of(&left);
        self.session.set_coach(left.setup().has_coach);
        self.enter_other_tree(&left);
        Some(News::Edited(edited))
    }

    fn enter_other_tree(&mut self, before: &Session) {
        if before.played() != self.session.played() {
            self.review = None;
        }
        self.walk = None;
        self.enter_position();
    }
}
