//! Whether one record holds all that another does.

use std::collections::{HashMap, HashSet};

use board_core::Square;
use gomoku_rules::Stone;

use crate::Record;

/// One thing that a node adds to its line of play.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Change {
    Setup(Square, Option<Stone>),
    Turn(Stone, Option<Square>),
}

/// Numbers the lines of play. Each is an earlier line and one change more; 0 is the empty board.
type Lines = HashMap<(usize, Change), usize>;

/// One thing that a record says about a line of play.
#[derive(PartialEq, Eq, Hash)]
enum Fact<'a> {
    Exists,
    CommentLine(&'a str),
    Property(&'a str, &'a str),
    Milliseconds(u32),
}

impl Record {
    /// Whether this has the board, opening, names and result of `other`, and each of its lines of play with
    /// its comments, labels and times. Which line is the main one does not matter.
    pub fn contains(&self, other: &Self) -> bool {
        let details = self.details().into_iter().zip(other.details());
        let mut lines = Lines::new();
        self.board == other.board
            && (other.is_rule_assumed || !self.is_rule_assumed)
            && (self.is_draw_agreed || !other.is_draw_agreed)
            && self.opening_words().starts_with(&other.opening_words())
            && details.into_iter().all(|(own, theirs)| theirs.is_none() || own == theirs)
            && self.facts(&mut lines).is_superset(&other.facts(&mut lines))
    }

    fn details(&self) -> [Option<&str>; 4] {
        let [black, white] = self.players();
        [black, white, self.result.as_deref(), self.rule_name.as_deref()]
    }

    fn facts(&self, lines: &mut Lines) -> HashSet<(usize, Fact<'_>)> {
        let (mut facts, mut waiting) = (HashSet::new(), vec![(Self::TOP, 0)]);
        while let Some((id, before)) = waiting.pop() {
            let node = self.node(id);
            let mut setup = node.setup.clone();
            setup.sort_by_key(|&(point, _)| point);
            let changes = setup.into_iter().map(|(point, stone)| Change::Setup(point, stone));
            let changes = changes.chain(node.turn.map(|turn| Change::Turn(turn.stone, turn.point)));
            let line = changes.fold(before, |line, change| {
                let next = lines.len() + 1;
                *lines.entry((line, change)).or_insert(next)
            });
            let properties = node
                .properties
                .iter()
                .flat_map(|(name, values)| values.iter().map(|value| Fact::Property(name, value)));
            let time = Some(node.milliseconds).filter(|&time| time > 0);
            let own = [Fact::Exists].into_iter().chain(time.map(Fact::Milliseconds));
            let own = own.chain(properties).chain(node.comment.lines().map(Fact::CommentLine));
            facts.extend(own.map(|fact| (line, fact)));
            waiting.extend(node.children.iter().map(|&child| (child, line)));
        }
        facts
    }
}

#[test]
fn a_record_contains_another_only_if_nothing_of_it_is_missing() {
    let record = |text: &str| crate::read(text.as_bytes(), &Default::default()).unwrap().record;
    let whole = record("(;PB[Ann]RE[B+R];B[hh]C[one\ntwo](;W[ig]LB[aa:x])(;W[aa];B[bb]))");
    for part in ["(;B[hh])", "(;PB[Ann];B[hh]C[two];;W[aa])", "(;B[hh](;W[aa])(;W[ig]LB[aa:x]))"] {
        assert!(whole.contains(&record(part)) && !record(part).contains(&whole), "{part}");
    }
    let others =
        ["PB[Bo]", "RE[0]", "SZ[19]", "RU[renju]", "AB[hh]", ";B[hh]C[three]", ";B[hh];W[bb]"];
    for other in others.into_iter().chain([";B[hh]LB[aa:x]", ";B[bb];W[aa];B[hh]"]) {
        assert!(!whole.contains(&record(&format!("(;{other})"))), "{other}");
    }
}
