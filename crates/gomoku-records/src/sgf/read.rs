//! From SGF's tokens to a record.

use board_core::text::{excerpt, fold};
use board_core::{Size, Square};
use gomoku_rules::Stone;

use super::merged::GAME_INFO;
use super::tokens::{Token, Tokens};
use super::values::{
    OPENING, PLAYED_ON, escape, plain_name, point, point_name, points, setup_name, unescape,
};
use crate::limits::{MAX_NODES, check_count};
use crate::record::Turn;
use crate::text::{clean, clean_line};
use crate::{NodeId, ReadError, ReadOptions, ReadWarning, Record, rule_names};

/// `tt`, a pass on boards too small to have that point.
const OLD_PASS: Square = Square::new(19, 19);

pub fn read(
    text: &str,
    options: &ReadOptions,
    warnings: &mut Vec<ReadWarning>,
) -> Result<(Record, usize), ReadError> {
    let mut tokens = Tokens::new(text);
    let (mut selected, mut count) = (None, 0);
    while tokens.enter_game()? {
        let index = options.game.checked_sub(count);
        let mut start = tokens.clone();
        if !tokens.skip_tree()?.may_be_merged && index != Some(0) {
            count += 1;
            continue;
        }
        let mut tree_warnings = Vec::new();
        let mut record = match Builder::read(&mut start, options, &mut tree_warnings) {
            Err(_) if index != Some(0) => {
                count += 1;
                continue;
            }
            record => record?,
        };
        let games = record.find_game_nodes();
        count += games.len();
        if let Some(&game_node) = index.and_then(|index| games.get(index)) {
            warnings.append(&mut tree_warnings);
            record.game_node = (games.len() > 1).then_some(game_node);
            selected = Some(select_game(record, game_node, options, warnings));
        }
    }
    Ok((selected.ok_or_else(|| options.missing_game(count))?, count))
}

/// The first tree of `text`, with the information of its games still in properties.
pub fn read_tree(text: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    let mut tokens = Tokens::new(text);
    tokens.enter_game()?;
    Builder::read(&mut tokens, options, &mut Vec::new())
}

/// Makes the game at `game_node` of a [tree](read_tree) the main line, with its names, result and rule.
pub fn select_game(
    mut record: Record,
    game_node: NodeId,
    options: &ReadOptions,
    warnings: &mut Vec<ReadWarning>,
) -> Record {
    record.promote(game_node);
    record.take_game_info(game_node);
    if record.game_node.is_none() {
        record.demote_extra_game_info();
    }
    let stated_rule = record.rule_name.as_deref().and_then(rule_names::recognise);
    record.set_stated_rule(options.rule.or(stated_rule));
    if record.rule() != stated_rule.unwrap_or_default() {
        record.rule_name = None;
    }
    record.may_play_on |= record.rule_name.as_deref().is_some_and(rule_names::is_federation_rule);
    if let Some(values) = record.node_mut(Record::TOP).properties.remove(OPENING)
        && record.read_opening(&Vec::from_iter(values.iter().map(|it| fold(it)))).is_none()
    {
        // It is carried along as any unknown property is.
        warnings
            .push(ReadWarning::IgnoredValue { field: OPENING, text: excerpt(&values.join(" ")) });
        record.node_mut(Record::TOP).properties.insert(OPENING.to_owned(), values);
    }
    let rule_name = record.rule_name.as_deref();
    warnings.extend(rule_name.and_then(|name| rule_names::warning(name, record.rule(), options)));
    record
}

struct Builder {
    record: Record,
    current: NodeId,
    /// Setup stones and property values, which count against the limit on nodes.
    extras: usize,
    /// The first value of `PL` that names no colour.
    stray_mover: Option<String>,
    size: Option<String>,
}

impl Builder {
    fn read(
        tokens: &mut Tokens,
        options: &ReadOptions,
        warnings: &mut Vec<ReadWarning>,
    ) -> Result<Record, ReadError> {
        let mut builder = Self {
            record: options.empty_record(None, None)?,
            current: Record::TOP,
            extras: 0,
            stray_mover: None,
            size: None,
        };
        let (mut forks, mut has_begun) = (Vec::new(), false);
        while let Some(token) = tokens.next()? {
            match token {
                Token::Open => forks.push(builder.current),
                Token::Close => builder.current = forks.pop().unwrap_or(Record::TOP),
                Token::Node if has_begun => builder.add_node(),
                Token::Node => {}
                Token::Value(name, value) => builder.take(&plain_name(name), value)?,
            }
            has_begun = true;
            check_count(builder.record.nodes.len() + builder.extras, MAX_NODES)?;
        }
        let stray_mover = builder.stray_mover.take();
        warnings.extend(stray_mover.map(|text| ReadWarning::IgnoredValue { field: "PL", text }));
        builder.finish(options)
    }

    fn add_node(&mut self) {
        self.current = self.record.add(self.current, None);
    }

    fn take(&mut self, name: &str, value: &str) -> Result<(), ReadError> {
        self.extras += usize::from(!matches!(name, "B" | "W" | "AB" | "AW" | "AE"));
        match name {
            "B" => self.take_turn(Stone::Black, value),
            "W" => self.take_turn(Stone::White, value),
            "AB" => self.take_setup("AB", Some(Stone::Black), value),
            "AW" => self.take_setup("AW", Some(Stone::White), value),
            "AE" => self.take_setup("AE", None, value),
            "SZ" => {
                self.size = self.size.take().or_else(|| clean_line(&unescape(value)));
                Ok(())
            }
            _ if GAME_INFO.contains(&name) && value.trim().is_empty() => Ok(()),
            "PL" => {
                let to_move = &mut self.record.node_mut(self.current).to_move;
                match fold(value).as_str() {
                    "b" | "1" | "black" => *to_move = Some(Stone::Black),
                    "w" | "2" | "white" => *to_move = Some(Stone::White),
                    _ => _ = self.stray_mover.get_or_insert_with(|| excerpt(value)),
                }
                Ok(())
            }
            PLAYED_ON => {
                self.record.may_play_on = true;
                Ok(())
            }
            // These describe the file, and a written file has its own.
            "FF" | "GM" | "CA" | "AP" => Ok(()),
            "C" => {
                self.record.add_comment(self.current, &unescape(value));
                Ok(())
            }
            _ => {
                // The tokenizer accepts a `]` that is not escaped, which must not be written so.
                let value =
                    if value.contains(']') { escape(&unescape(value)) } else { clean(value) };
                self.record.node_mut(self.current).carry(name, value);
                Ok(())
            }
        }
    }

    fn take_turn(&mut self, stone: Stone, value: &str) -> Result<(), ReadError> {
        let node = self.record.node(self.current);
        if self.current == Record::TOP || node.turn.is_some() || !node.setup.is_empty() {
            self.add_node();
        }
        let point = point(value);
        if point.is_none() && !matches!(fold(value).as_str(), "" | "pass") {
            let number = self.record.move_number(self.current) + 1;
            let size = self.stated_size().ok().flatten().unwrap_or(self.record.size());
            return Err(ReadError::NoSuchPoint { number, text: excerpt(value), size });
        }
        self.record.node_mut(self.current).turn = Some(Turn { stone, point });
        Ok(())
    }

    fn take_setup(
        &mut self,
        field: &'static str,
        stone: Option<Stone>,
        value: &str,
    ) -> Result<(), ReadError> {
        if value.trim().is_empty() {
            return Ok(());
        }
        let points =
            points(value).ok_or_else(|| ReadError::Value { field, text: excerpt(value) })?;
        if self.record.node(self.current).turn.is_some() {
            self.add_node();
        }
        for point in points {
            self.record.node_mut(self.current).setup.push((point, stone));
            self.extras += 1;
        }
        Ok(())
    }

    fn stated_size(&self) -> Result<Option<Size>, ReadError> {
        let size = self.size.as_ref().map(|text| text.replace(':', "x").parse::<Size>());
        Ok(size.transpose()?.map(Size::transposed))
    }

    /// Settles the board, which a file may state after its first points, and holds them to it.
    fn finish(self, options: &ReadOptions) -> Result<Record, ReadError> {
        let stated_size = if options.size.is_none() { self.stated_size()? } else { None };
        let mut record = self.record;
        record.board = options.empty_record(stated_size, None)?.board;
        let size = record.size();
        for id in record.ids() {
            let node = record.node_mut(id);
            if let Some(&(point, stone)) = node.setup.iter().find(|(at, _)| !size.contains(*at)) {
                let field = setup_name(stone);
                return Err(ReadError::Value { field, text: point_name(point) });
            }
            match (node.point().filter(|&point| !size.contains(point)), &mut node.turn) {
                (Some(OLD_PASS), Some(turn)) => turn.point = None,
                (Some(point), _) => {
                    let number = record.move_number(id);
                    return Err(ReadError::NoSuchPoint { number, text: point_name(point), size });
                }
                (None, _) => {}
            }
        }
        Ok(record)
    }
}
