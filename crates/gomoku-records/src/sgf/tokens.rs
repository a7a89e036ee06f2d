//! SGF's grammar, without its meaning.

use std::ops::Range;

use super::merged::GAME_MARKERS;
use super::values::plain_name;
use crate::limits::check_depth;
use crate::text::syntax_error;
use crate::{Format, ReadError};

const CUT_OFF: ReadError = ReadError::CutOff(Format::Sgf);

pub enum Token<'a> {
    Open,
    Close,
    Node,
    /// A property's name as written, and one of its values, still escaped.
    Value(&'a str, &'a str),
}

#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
    depth: usize,
    /// The property that a further value would belong to.
    name: Option<&'a str>,
}

/// One top-level tree of a text.
pub struct Tree {
    /// Its bytes, from bracket to bracket.
    pub span: Range<usize>,
    /// Whether a variation has names or a result, so that it may hold several games.
    pub may_be_merged: bool,
}

/// The trees of `text`. After a syntax error, the rest counts as one damaged tree.
pub fn find_trees(text: &str) -> impl Iterator<Item = Tree> {
    let mut tokens = Some(Tokens::new(text));
    std::iter::from_fn(move || {
        let current = tokens.as_mut()?;
        let start = current.offset();
        let tree = current
            .enter_game()
            .and_then(|is_entered| is_entered.then(|| current.skip_tree()).transpose());
        tree.unwrap_or_else(|_| {
            tokens = None;
            Some(Tree { span: start..text.len(), may_be_merged: false })
        })
    })
}

impl<'a> Tokens<'a> {
    fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// Moves past the tree that has just been entered.
    pub fn skip_tree(&mut self) -> Result<Tree, ReadError> {
        let (start, mut may_be_merged) = (self.offset() - 1, false);
        while let Some(token) = self.next()? {
            may_be_merged |= self.depth > 1
                && matches!(token, Token::Value(name, _) if name.len() > 1 && GAME_MARKERS.contains(&plain_name(name).as_str()));
        }
        Ok(Tree { span: start..self.offset(), may_be_merged })
    }

    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text, depth: 0, name: None }
    }

    /// Moves past the opening bracket of the next game, if there is one. Prose may surround games.
    pub fn enter_game(&mut self) -> Result<bool, ReadError> {
        let is_first = self.rest.len() == self.text.len();
        let opens_game = |&(at, _): &(usize, _)| {
            let after = self.rest[at + 1..].trim_start();
            let name = after.trim_start_matches(|c: char| c.is_ascii_alphabetic());
            after.is_empty() || after.starts_with([';', '(']) || name.starts_with('[')
        };
        let start = self.rest.match_indices('(').find(opens_game).map(|(at, _)| at);
        let prose = &self.rest[..start.unwrap_or(self.rest.len())];
        // Moves after a game mean that a bracket closed it too soon.
        if !is_first && prose.contains(';') && prose.contains('[') || is_first && start.is_none() {
            return Err(self.fault());
        }
        let Some(start) = start else { return Ok(false) };
        (self.rest, self.depth) = (&self.rest[start + 1..], 1);
        Ok(true)
    }

    /// The next token of this game; none at its closing bracket.
    pub fn next(&mut self) -> Result<Option<Token<'a>>, ReadError> {
        self.rest = self.rest.trim_start();
        let token = match self.rest.bytes().next().ok_or(CUT_OFF)? {
            b'(' => {
                self.depth += 1;
                check_depth(self.depth)?;
                Token::Open
            }
            b')' => {
                self.depth -= 1;
                Token::Close
            }
            b';' => Token::Node,
            _ => return self.value().map(Some),
        };
        (self.rest, self.name) = (&self.rest[1..], None);
        Ok((self.depth > 0).then_some(token))
    }

    fn value(&mut self) -> Result<Token<'a>, ReadError> {
        let length = self.rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        let (name, after) = self.rest.split_at(length);
        let name = if name.is_empty() { self.name } else { Some(name) };
        let after = after.trim_start();
        let (Some(name), Some(inside)) = (name, after.strip_prefix('[')) else {
            return Err(if after.is_empty() { CUT_OFF } else { self.fault() });
        };
        let mut end = 0;
        loop {
            match inside.as_bytes().get(end).ok_or(CUT_OFF)? {
                b']' => break,
                b'\\' => end += 2,
                _ => end += 1,
            }
        }
        // `PB[Ann[2d]]` fails to escape its first `]`. The value goes on to the matching bracket, if
        // no valid SGF follows and no other value would be swallowed.
        let mut open_count =
            if continues_tree(&inside[end + 1..]) { 0 } else { inside[..end].matches('[').count() };
        while open_count > 0
            && !continues_tree(&inside[end + 1..])
            && let Some(length) = inside[end + 1..].find(['[', ']'])
            && inside[end + 1 + length..].starts_with(']')
        {
            (end, open_count) = (end + 1 + length, open_count - 1);
        }
        (self.rest, self.name) = (&inside[end + 1..], Some(name));
        Ok(Token::Value(name, &inside[..end]))
    }

    fn fault(&self) -> ReadError {
        syntax_error(Format::Sgf, self.text, self.text.len() - self.rest.trim_start().len())
    }
}

/// Whether `text` can follow a property's value.
fn continues_tree(text: &str) -> bool {
    let text = text.trim_start();
    let after_name = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    text.starts_with([';', '(', ')']) || after_name.trim_start().starts_with('[')
}
