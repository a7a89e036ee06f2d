//! What was played from a position, in a collection of games.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use board_core::text::fold;
use board_core::{Square, Symmetry};
use gomoku_records::{Outcome, Outline};
use gomoku_rules::{Position, Stone};

/// Which games are wanted.
#[derive(Clone, Debug)]
pub struct Explorer {
    position: Position,
    stone_count: usize,
    rules: RuleFilter,
    /// The words of the player's name.
    player: Vec<String>,
}

/// Which games count, by their rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleFilter {
    /// All games, for a position whose own rule is unknown.
    Any,
    /// Games under the position's rule, and those whose records state no rule.
    SameOrUnstated,
    /// Only games that are read under the position's rule.
    Same,
}

/// Games, by how they ended. Some have no result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Results {
    pub games: usize,
    pub black_wins: usize,
    pub draws: usize,
    pub white_wins: usize,
}

/// The games that went on with one move.
#[derive(Clone, Debug, Default)]
pub struct Continuation {
    /// How they ended.
    pub results: Results,
    players: HashMap<String, usize>,
}

/// What an [`Explorer`] has seen.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// The games that reach the position.
    pub results: Results,
    /// The games that could not, since their board has another size.
    pub on_other_boards: usize,
    /// The games that the [`RuleFilter`] left out.
    pub under_other_rules: usize,
    /// The stated rules of the games that reach the position, by name.
    pub stated_rules: BTreeSet<&'static str>,
    next: HashMap<Square, Continuation>,
}

impl Explorer {
    /// For the games that reach `position`, under `rules`, and with `player` if one is given.
    /// A player's name has every word of `player`, in any order and letter case.
    pub fn new(position: Position, rules: RuleFilter, player: Option<&str>) -> Self {
        let player = player.map(words).unwrap_or_default();
        Self { stone_count: stones(&position).count(), position, rules, player }
    }

    /// Adds `game` to `findings`, if it is wanted.
    pub fn visit(&self, game: &Outline, findings: &mut Findings) {
        let (size, wanted_size) = (game.start.size(), self.position.size());
        let is_player = |name: &String| {
            let name = words(name);
            self.player.iter().all(|word| name.contains(word))
        };
        let is_rule_accepted = match self.rules {
            RuleFilter::Any => true,
            RuleFilter::SameOrUnstated if game.is_rule_assumed => true,
            _ => game.start.rule() == self.position.rule(),
        };
        if !self.player.is_empty() && !game.players.iter().flatten().any(is_player) {
            return;
        } else if !is_rule_accepted {
            findings.under_other_rules += 1;
            return;
        } else if ![size, size.transposed()].contains(&wanted_size) {
            findings.on_other_boards += 1;
            return;
        }
        let mut reached = Vec::from_iter(stones(&game.start));
        let ply = self.stone_count.checked_sub(reached.len());
        let Some((before, after)) = ply.and_then(|ply| game.moves.split_at_checked(ply)) else {
            return;
        };
        reached.extend(before);
        let mut matching = Symmetry::all().filter(|turn| {
            let is_there =
                |&(point, stone)| self.position.stone_at(turn.square(size, point)) == Some(stone);
            turn.size(size) == wanted_size && reached.iter().all(is_there)
        });
        let Some(&(point, mover)) = after.first() else {
            return matching.next().into_iter().for_each(|_| findings.count(game));
        };
        // In a symmetric position, moves that are images of each other count as the one at the top right.
        let images = matching.map(|turn| turn.square(size, point));
        let point = images.min_by_key(|image| (image.row, Reverse(image.col)));
        let Some(point) = point.filter(|_| mover == self.position.to_move()) else { return };
        findings.count(game);
        let next = findings.next.entry(point).or_default();
        next.results.count(game.outcome);
        if let Some(name) = &game.players[usize::from(mover == Stone::White)] {
            *next.players.entry(name.clone()).or_default() += 1;
        }
    }
}

impl Results {
    fn count(&mut self, outcome: Option<Outcome>) {
        self.games += 1;
        self.black_wins += usize::from(outcome == Some(Outcome::Win(Stone::Black)));
        self.draws += usize::from(outcome == Some(Outcome::Draw));
        self.white_wins += usize::from(outcome == Some(Outcome::Win(Stone::White)));
    }

    fn add(&mut self, other: Self) {
        self.games += other.games;
        self.black_wins += other.black_wins;
        self.draws += other.draws;
        self.white_wins += other.white_wins;
    }
}

impl Continuation {
    /// Who played the move and how often, the most often first.
    pub fn players(&self) -> Vec<(&str, usize)> {
        let mut players = Vec::from_iter(self.players.iter().map(|(name, &n)| (name.as_str(), n)));
        players.sort_unstable_by_key(|&(name, games)| (Reverse(games), name));
        players
    }
}

impl Findings {
    fn count(&mut self, game: &Outline) {
        self.results.count(game.outcome);
        self.stated_rules.extend((!game.is_rule_assumed).then(|| game.start.rule().name()));
    }

    /// What both have seen.
    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        self.results.add(other.results);
        self.on_other_boards += other.on_other_boards;
        self.under_other_rules += other.under_other_rules;
        self.stated_rules.extend(other.stated_rules);
        for (point, more) in other.next {
            let next = self.next.entry(point).or_default();
            next.results.add(more.results);
            for (name, games) in more.players {
                *next.players.entry(name).or_default() += games;
            }
        }
        self
    }

    /// The moves that were played, the most common first.
    pub fn next(&self) -> Vec<(Square, &Continuation)> {
        let mut next = Vec::from_iter(self.next.iter().map(|(&point, next)| (point, next)));
        next.sort_unstable_by_key(|&(point, next)| (Reverse(next.results.games), point));
        next
    }
}

fn stones(position: &Position) -> impl Iterator<Item = (Square, Stone)> {
    position.size().squares().filter_map(|point| Some((point, position.stone_at(point)?)))
}

fn words(name: &str) -> Vec<String> {
    let name = fold(name).to_lowercase();
    let words = name.split(|c: char| c.is_whitespace() || c == ',');
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
