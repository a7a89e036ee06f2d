//! The XML database of the Renju International Federation, and RenjuOffline's export.

use std::collections::HashMap;

use gomoku_rules::{Rule, Stone};
use quick_xml::Reader;
use quick_xml::errors::Error;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::limits::{MAX_GAMES, MAX_NODES, MAX_XML_PARTS, check_count, check_depth, check_length};
use crate::text::syntax_error;
use crate::{
    Format, Manner, Outcome, ReadError, ReadOptions, ReadWarning, Record, moves, rule_names, sgf,
};

/// renju.net's ids of its Gomoku rules, for a file that lacks the list of rules.
const GOMOKU_RULE_IDS: [&str; 4] = ["7", "11", "15", "28"];
/// The same for the Renju opening rules that Knightfive implements, with their names.
const RENJU_RULE_NAMES: [(&str, &str); 4] =
    [("1", "RIF"), ("5", "Yamaguchi"), ("24", "Soosyrv-8"), ("25", "Taraguchi-10")];

/// What one pass over the file keeps: the wanted games, and the lists that their ids point into.
#[derive(Default)]
pub struct Database {
    pub game_count: usize,
    games: Vec<Entry>,
    /// By list, and then by id.
    listed: HashMap<&'static str, HashMap<String, BytesStart<'static>>>,
}

struct Entry {
    game: BytesStart<'static>,
    moves: String,
    info: String,
    /// The other child elements by lower-case name, which RenjuOffline has in place of attributes.
    children: HashMap<String, String>,
}

pub fn read(
    text: &str,
    options: &ReadOptions,
    warnings: &mut Vec<ReadWarning>,
) -> Result<(Record, usize), ReadError> {
    let database = Database::scan(text, |index| index == options.game)?;
    Ok((database.record(0, options, warnings)?, database.game_count))
}

impl Database {
    /// The game at `index` among those that were wanted.
    pub fn record(
        &self,
        index: usize,
        options: &ReadOptions,
        warnings: &mut Vec<ReadWarning>,
    ) -> Result<Record, ReadError> {
        let Entry { game, moves, info, children } =
            self.games.get(index).ok_or_else(|| options.missing_game(self.game_count))?;
        let child = |name: &str| children.get(name).map(|text| text.trim().to_owned());
        let name = |list, key| self.name(list, &attribute(game, key)?);
        let name = |list, key| name(list, key).or_else(|| child(key));
        let rule_id = attribute(game, "rule").unwrap_or_default();
        let category = self.entry("rule", &rule_id).and_then(|rule| attribute(rule, "category"));
        let known_name = RENJU_RULE_NAMES.iter().find(|(id, _)| *id == rule_id);
        let rule_name = name("rule", "rule").filter(|name| !name.is_empty());
        let rule_name = rule_name.or(known_name.map(|&(_, name)| name.to_owned()));
        let named = rule_name.as_deref().and_then(rule_names::recognise);
        let is_gomoku = match &rule_name {
            Some(name) => name.to_lowercase().contains("gomoku"),
            None => GOMOKU_RULE_IDS.contains(&rule_id.as_str()),
        };
        // The federation's Gomoku is played to exactly five.
        let rule = match category.as_deref() {
            Some("1") => Rule::Renju,
            Some("2") => named.filter(|&rule| rule != Rule::Renju).unwrap_or(Rule::Standard),
            _ if is_gomoku => named.unwrap_or(Rule::Standard),
            _ => {
                let name = rule_name.as_deref();
                warnings
                    .extend(name.and_then(|name| rule_names::warning(name, Rule::Renju, options)));
                named.unwrap_or(Rule::Renju)
            }
        };
        let board = children.get("board").filter(|_| moves.trim().is_empty());
        let empty = options.empty_record(None, Some(rule))?;
        let mut record = moves::read_into(board.unwrap_or(moves), empty)?;
        record.rule_name = rule_name.filter(|_| named == Some(record.rule()));
        record.may_play_on = true;
        record.set_players(name("player", "black").as_deref(), name("player", "white").as_deref());
        let winner = match attribute(game, "bresult").and_then(|score| score.parse::<f32>().ok()) {
            Some(1.0) => Some(Some(Stone::Black)),
            Some(0.0) => Some(Some(Stone::White)),
            Some(0.5) => Some(None),
            _ => child("winner").and_then(|name| Outcome::from_name(&name)).map(Outcome::winner),
        };
        let manner = match child("winby").as_deref() {
            Some("resign") => Manner::Resignation,
            Some("time") => Manner::Time,
            _ => Manner::Plain,
        };
        winner.into_iter().for_each(|winner| record.set_result(winner, manner));
        record.add_comment(Record::TOP, info.trim());
        // The federation does not say how these two spell the swaps and offers, so they stay text.
        let text = |key| attribute(game, key).filter(|text| !text.trim().is_empty());
        for (key, value) in [
            ("EV", name("tournament", "tournament")),
            ("RO", attribute(game, "round")),
            ("SWAP", text("swap")),
            ("ALT", text("alt")),
        ] {
            if let Some(value) = value {
                record.node_mut(Record::TOP).carry(key, sgf::escape(&value));
            }
        }
        Ok(record)
    }

    pub fn scan(text: &str, is_wanted: impl Fn(usize) -> bool) -> Result<Self, ReadError> {
        let mut database = Self::default();
        // The reader's positions are offsets into `text`, so they fit a `usize`.
        let mut reader = Reader::from_str(text);
        let (mut depth, mut is_in_game) = (0, false);
        let mut parts = 0;
        loop {
            parts += 1;
            check_count(parts, MAX_XML_PARTS)?;
            let event = reader.read_event().map_err(|error| match error {
                Error::Syntax(_) if reader.buffer_position() as usize >= text.len() => {
                    ReadError::CutOff(Format::Rif)
                }
                _ => syntax_error(Format::Rif, text, reader.error_position() as usize),
            })?;
            match event {
                Event::Start(tag) if is_in_game => {
                    let span = reader.read_to_end(tag.name());
                    let span = span.map_err(|_| ReadError::CutOff(Format::Rif))?;
                    let content = &text[span.start as usize..span.end as usize];
                    check_length(content.len(), Format::Moves)?;
                    let content = content.replace("<![CDATA[", "").replace("]]>", "");
                    let Some(entry) = database.games.last_mut() else { continue };
                    if is_named(&tag, "move") || is_named(&tag, "moves") && !content.contains('<') {
                        entry.moves += &(unescaped(&content) + " ");
                    } else if is_named(&tag, "info") {
                        entry.info += &unescaped(&content);
                    } else if is_named(&tag, "moves") {
                        // Its moves are elements of an unknown shape.
                        return Err(syntax_error(Format::Rif, text, span.start as usize));
                    } else {
                        entry
                            .children
                            .insert(tag.name().as_ref().to_ascii_lowercase(), unescaped(&content));
                    }
                }
                Event::Start(tag) => {
                    depth += 1;
                    check_depth(depth)?;
                    is_in_game = database.note(tag, &is_wanted)?;
                }
                Event::Empty(tag) => _ = database.note(tag, &is_wanted)?,
                Event::End(_) => (depth, is_in_game) = (depth - 1, false),
                Event::Eof if depth > 0 => return Err(ReadError::CutOff(Format::Rif)),
                Event::Eof => return Ok(database),
                _ => {}
            }
        }
    }

    /// Takes note of an element, and says whether it is a wanted game.
    fn note(
        &mut self,
        tag: BytesStart,
        is_wanted: &impl Fn(usize) -> bool,
    ) -> Result<bool, ReadError> {
        if is_named(&tag, "game") {
            self.game_count += 1;
            if is_wanted(self.game_count - 1) {
                self.games.push(Entry {
                    game: tag.into_owned(),
                    moves: String::new(),
                    info: String::new(),
                    children: HashMap::new(),
                });
                check_count(self.games.len(), MAX_GAMES)?;
                return Ok(true);
            }
        } else if let Some(kind) =
            ["player", "rule", "tournament"].into_iter().find(|kind| is_named(&tag, kind))
            && let Some(id) = attribute(&tag, "id")
        {
            let list = self.listed.entry(kind).or_default();
            list.entry(id).or_insert_with(|| tag.into_owned());
            check_count(list.len(), MAX_NODES)?;
        }
        Ok(false)
    }

    fn entry(&self, list: &str, id: &str) -> Option<&BytesStart<'static>> {
        self.listed.get(list)?.get(id)
    }

    fn name(&self, list: &str, id: &str) -> Option<String> {
        let tag = self.entry(list, id)?;
        let parts: Vec<_> =
            ["name", "surname"].iter().filter_map(|key| attribute(tag, key)).collect();
        Some(parts.join(" "))
    }
}

fn is_named(tag: &BytesStart, name: &str) -> bool {
    tag.name().as_ref().eq_ignore_ascii_case(name)
}

fn attribute(tag: &BytesStart, key: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let found = attributes.find(|found| found.key.as_ref().eq_ignore_ascii_case(key))?;
    Some(unescaped(&found.value))
}

/// `text` with its entities replaced, or as it is if one is unknown.
fn unescaped(text: &str) -> String {
    unescape(text).map_or_else(|_| text.to_owned(), Into::into)
}
