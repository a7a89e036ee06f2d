//! PlayOK's text: tags such as `[Black "name"]`, then numbered moves, as in chess's PGN.

use board_core::Size;
use board_core::text::fold;
use gomoku_rules::Rule;

use crate::heading::Heading;
use crate::moves::{self, Syntax};
use crate::text::syntax_error;
use crate::{Format, ReadError, ReadOptions, ReadWarning, Record, sgf, stones};

/// Tags, and the SGF properties that keep them.
const DETAILS: [(&str, &str); 4] =
    [("event", "EV"), ("site", "PC"), ("date", "DT"), ("round", "RO")];

#[derive(Default)]
struct Entry<'a> {
    tags: Vec<(&'a str, &'a str)>,
    /// What the tags, and any title before them, state.
    heading: Heading,
    moves: String,
}

/// The name and value of the tag that `text` starts with, and the text after it.
fn tag(text: &str) -> Option<((&str, &str), &str)> {
    let inside = text.trim_start().strip_prefix('[')?;
    let after_name = inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let name = &inside[..inside.len() - after_name.len()];
    let value = after_name.trim_start().strip_prefix(['"', '“'])?;
    let (value, rest) = value
        .match_indices(']')
        .find_map(|(at, _)| Some((value[..at].strip_suffix(['"', '”'])?, &value[at + 1..])))?;
    (!name.is_empty()).then_some(((name, value), rest))
}

/// Whether `text` has a tag. One that only names the rule or the size is a move list's heading.
pub fn has_tags(text: &str) -> bool {
    text.lines().filter_map(tag).any(|((name, value), rest)| {
        let mut heading = Heading::default();
        heading.add_field(name, value);
        heading.rule.is_none() && heading.size.is_none() || !rest.trim().is_empty()
    })
}

/// Where each game of `text` ends: before the first tag after its moves.
pub fn game_ends(text: &str) -> impl Iterator<Item = usize> {
    let (mut start, mut has_tags, mut has_moves) = (0, false, false);
    let end_before = move |mut line: &str| {
        let end = (has_moves && tag(line).is_some()).then_some(start);
        start += line.len();
        while let Some((_, rest)) = tag(line) {
            (line, has_tags, has_moves) = (rest, true, false);
        }
        has_moves |= has_tags && !line.trim().is_empty();
        end
    };
    text.split_inclusive('\n').filter_map(end_before).chain([text.len()])
}

pub fn read(
    text: &str,
    options: &ReadOptions,
    warnings: &mut Vec<ReadWarning>,
) -> Result<(Record, usize), ReadError> {
    let bounds = Vec::from_iter([0].into_iter().chain(game_ends(text)));
    let count = if text.lines().any(|line| tag(line).is_some()) { bounds.len() - 1 } else { 0 };
    if options.game >= count {
        return Err(options.missing_game(count));
    }
    let game = &text[bounds[options.game]..bounds[options.game + 1]];
    let mut entry = Entry::default();
    for title in game.lines().take_while(|line| tag(line).is_none()) {
        entry.heading.add_line(title);
    }
    for mut line in game.lines().skip_while(|line| tag(line).is_none()) {
        while let Some((found, rest)) = tag(line) {
            entry.heading.add_field(found.0, found.1);
            entry.tags.push(found);
            line = rest;
        }
        entry.moves.extend([line, "\n"]);
    }
    // Only tags separate games here, so a second list without any is not appended to the first.
    if let [_, second, ..] = &moves::find_games(&entry.moves).0[..] {
        let offset = game.rfind(entry.moves[second.clone()].trim()).unwrap_or(0);
        return Err(syntax_error(Format::PlayOk, text, bounds[options.game] + offset));
    }
    Ok((entry.record(options, warnings)?, count))
}

impl Entry<'_> {
    fn value(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim()).filter(|value| !matches!(*value, "" | "?" | "-"))
    }

    fn record(
        &self,
        options: &ReadOptions,
        warnings: &mut Vec<ReadWarning>,
    ) -> Result<Record, ReadError> {
        let game_type = self.value("gametype");
        let size = game_type.and_then(|kind| kind.split(',').nth(1));
        let size = size.filter(|_| options.size.is_none()).map(str::parse::<Size>).transpose()?;
        let is_playok_site = self.value("site").is_some_and(|site| fold(site).contains("playok"));
        let mut heading = self.heading.clone();
        heading.size = size.or(heading.size);
        // PlayOK plays Swap2, to exactly five.
        heading.rule =
            heading.rule.or((game_type.is_some() || is_playok_site).then_some(Rule::Standard));
        let empty = heading.to_record(options, warnings)?;
        if let Some(stones) = moves::parse_stones_by_colour(&self.moves, empty.size()) {
            return stones::record(empty, stones?, &[], heading.to_move);
        }
        let syntax = Syntax { has_choices: true, has_pairs: false };
        let mut list = moves::parse_list(&self.moves, empty.size(), syntax)?;
        list.score = list.score.or_else(|| moves::score(self.value("result")?));
        let mut record = list.add_to(empty);
        // The tags name the players as they sat down, before any swap.
        let (first, second) = (self.value("black"), self.value("white"));
        let (black, white) = if list.has_swapped { (second, first) } else { (first, second) };
        record.set_players(black, white);
        for (name, property) in DETAILS {
            if let Some(value) = self.value(name) {
                record.node_mut(Record::TOP).carry(property, sgf::escape(value));
            }
        }
        Ok(record)
    }
}
