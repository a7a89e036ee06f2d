//! A game's whole tree as a list, for a front end that shows it all at once.

use board_core::Square;
use gomoku_records::NodeId;
use gomoku_rules::Stone;

use super::Session;

/// A move of the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeMove {
    /// The place in the list of the move before it. A first move has none.
    pub parent: Option<usize>,
    /// Its number in its line, from 1.
    pub number: usize,
    /// How many forks off the game's own line it is.
    pub depth: usize,
    /// Whether it is the first move of a variation.
    pub is_fork: bool,
    /// Who plays it.
    pub stone: Stone,
    /// Where.
    pub point: Square,
    /// Whether it is one of the moves to the position that is shown.
    pub is_shown: bool,
    /// Whether it has a comment.
    pub has_comment: bool,
}

/// A move, and the record's nodes for it.
struct Twig {
    entry: TreeMove,
    nodes: Vec<NodeId>,
}

enum Pending {
    List(Twig),
    /// What follows the move at this place in the list.
    Continue(usize, Vec<NodeId>),
}

impl Session {
    /// The moves as books print them: a move, then each variation in its place, then the rest of
    /// its line. Beyond `room` moves, a variation that is not being shown has only its first.
    pub fn outline(&self, room: usize) -> Vec<TreeMove> {
        let whole = self.line(&self.whole());
        let own = |index: usize| {
            let point = *whole.moves().get(index)?;
            Some((whole.game().position().stone_at(point)?, point))
        };
        let root = Vec::from_iter(self.tree.as_ref().map(|tree| tree.record.root()));
        let (mut list, mut pending) = (Vec::<TreeMove>::new(), Vec::new());
        let mut twigs = self.twigs(None, &root, own(0));
        loop {
            let mut variations = twigs.into_iter();
            if let Some(Twig { entry, nodes }) = variations.next() {
                pending.push(Pending::Continue(list.len(), nodes));
                pending.extend(variations.rev().map(Pending::List));
                list.push(entry);
            }
            let (place, nodes) = match pending.pop() {
                None => return list,
                Some(Pending::Continue(place, nodes)) => (place, nodes),
                Some(Pending::List(Twig { entry, nodes })) => {
                    list.push(entry);
                    (list.len() - 1, nodes)
                }
            };
            let last = list[place];
            twigs = if list.len() < room || last.depth == 0 || last.is_shown {
                self.twigs(
                    Some((place, last)),
                    &nodes,
                    own(last.number).filter(|_| last.depth == 0),
                )
            } else {
                Vec::new()
            };
        }
    }

    /// The moves after `before`, which has these `nodes`. The game's `own` comes first.
    fn twigs(
        &self,
        before: Option<(usize, TreeMove)>,
        nodes: &[NodeId],
        own: Option<(Stone, Square)>,
    ) -> Vec<Twig> {
        let (number, depth, follows_shown) =
            before.map_or((1, 0, true), |(_, it)| (it.number + 1, it.depth, it.is_shown));
        // After the game's last move, all that follows is a variation.
        let has_main = own.is_some() || depth > 0;
        let twig = |place: usize, stone, point| {
            let is_fork = place > 0 || !has_main;
            let entry = TreeMove {
                parent: before.map(|(place, _)| place),
                number,
                depth: depth + usize::from(is_fork),
                is_fork,
                stone,
                point,
                is_shown: follows_shown && self.shown.moves().get(number - 1) == Some(&point),
                has_comment: false,
            };
            Twig { entry, nodes: Vec::new() }
        };
        let mut twigs = Vec::from_iter(own.map(|(stone, point)| twig(0, stone, point)));
        let Some(record) = self.tree.as_ref().map(|tree| &tree.record) else { return twigs };
        for (node, stone, point) in nodes.iter().flat_map(|&node| record.branches(node)) {
            let place = twigs.iter().position(|it| it.entry.point == point).unwrap_or_else(|| {
                twigs.push(twig(twigs.len(), stone, point));
                twigs.len() - 1
            });
            twigs[place].nodes.push(node);
            twigs[place].entry.has_comment |= record.comment(node).is_some();
        }
        twigs
    }
}
