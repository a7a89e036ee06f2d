//! What the text around a game's moves or diagram states about that game.

use board_core::Size;
use board_core::text::{fold, fold_char};
use gomoku_rules::{Position, Rule, Stone};

use crate::text::clean_line;
use crate::{ReadError, ReadOptions, ReadWarning, Record, rule_names};

const RULE_KEYS: [&str; 5] = ["rule", "rules", "ruleset", "variant", "规则"];
const SIZE_KEYS: [&str; 5] = ["size", "boardsize", "board size", "board", "棋盘"];
const PLAYER_KEYS: [[&str; 4]; 2] =
    [["black", "黑", "黑方", "黑棋"], ["white", "白", "白方", "白棋"]];
const SIDE_TO_MOVE_PHRASES: [(Stone, [&str; 4]); 2] = [
    (Stone::Black, ["black to move", "black to play", "轮到黑", "黑先"]),
    (Stone::White, ["white to move", "white to play", "轮到白", "白先"]),
];

/// The facts in titles, remarks and `key: value` lines.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub size: Option<Size>,
    pub rule: Option<Rule>,
    /// The value of a rule's key, which may name an unknown rule.
    rule_name: Option<String>,
    pub to_move: Option<Stone>,
    players: [Option<String>; 2],
}

impl Heading {
    /// Records what `line` states, and returns whether it states anything. A key overrides a title.
    pub fn add_line(&mut self, line: &str) -> bool {
        let line: String = line.chars().map(fold_char).collect();
        let line = line.trim_matches(|c: char| c.is_whitespace() || "#[]\"".contains(c));
        let field = line.split_once([':', '=', '"']);
        if field.is_some_and(|(key, value)| self.add_field(key, value)) {
            return true;
        }
        let line = fold(line);
        let (size, rule) = (find_size(&line), rule_names::find_in_title(&line));
        let to_move = find_side_to_move(&line);
        (self.size, self.rule) = (self.size.or(size), self.rule.or(rule));
        self.to_move = self.to_move.or(to_move);
        size.is_some() || rule.is_some() || to_move.is_some()
    }

    /// Records the `value` of a known `key`, and returns whether it is one.
    pub fn add_field(&mut self, key: &str, value: &str) -> bool {
        let (key, value) = (fold(key), value.trim().trim_matches('"'));
        let key = key.as_str();
        if RULE_KEYS.contains(&key) {
            (self.rule, self.rule_name) = (rule_names::recognise(value), clean_line(value));
        } else if let Some(size) = value.parse().ok().filter(|_| SIZE_KEYS.contains(&key)) {
            self.size = Some(size);
        } else if let Some(index) = PLAYER_KEYS.iter().position(|keys| keys.contains(&key)) {
            self.players[index] = clean_line(value);
        } else {
            return false;
        }
        true
    }

    /// An empty record with the stated size, rule and names.
    pub fn to_record(
        &self,
        options: &ReadOptions,
        warnings: &mut Vec<ReadWarning>,
    ) -> Result<Record, ReadError> {
        let mut record = options.empty_record(self.size, self.rule)?;
        let rule_name = self.rule_name.as_deref();
        warnings
            .extend(rule_name.and_then(|name| rule_names::warning(name, record.rule(), options)));
        // The name of an opening rule says more than the rule does.
        record.rule_name = self.rule_name.clone().filter(|name| {
            self.rule == Some(record.rule()) && rule_names::recognise_opening(name).is_some()
        });
        record.set_players(self.players[0].as_deref(), self.players[1].as_deref());
        Ok(record)
    }
}

/// The board size in a folded title: `15x15`, `size 19` or `19路`.
pub fn find_size(line: &str) -> Option<Size> {
    let words = Vec::from_iter(line.split(|c: char| !c.is_ascii_alphanumeric()));
    let products = words.iter().filter(|word| word.contains('x')).copied();
    let after_key = words.array_windows().filter(|[key, _]| *key == "size").map(|[_, side]| *side);
    let before_unit = line
        .split_once('路')
        .map(|(before, _)| &before[before.trim_end_matches(|c: char| c.is_ascii_digit()).len()..]);
    let mut sizes = products.chain(after_key).chain(before_unit).filter_map(|it| it.parse().ok());
    sizes.find(|&size| Position::new(size, Rule::default()).is_ok())
}

/// The side that a folded `line` says is to move.
pub fn find_side_to_move(line: &str) -> Option<Stone> {
    let is_stated = |phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
    SIDE_TO_MOVE_PHRASES.iter().find(|(_, phrases)| is_stated(phrases)).map(|&(stone, _)| stone)
}
