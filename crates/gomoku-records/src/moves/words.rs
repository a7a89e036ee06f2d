//! The tokens of a move list. Every function takes folded text.

use gomoku_rules::Stone;

/// Results as chess writes them, with the first player's score first. Black is that player.
const SCORES: [(&str, Option<Stone>); 5] = [
    ("1-0", Some(Stone::Black)),
    ("0-1", Some(Stone::White)),
    ("1/2-1/2", None),
    ("½-½", None),
    ("0.5-0.5", None),
];
/// Punctuation, and the Chinese affixes of move numbers (第1手) and of colours (黑棋).
const SEPARATORS: &str = ",;_.:\"'`|/>→…+-第手步方棋子";
const BRACKETS: [char; 6] = ['(', ')', '[', ']', '{', '}'];
/// Tokens that need no separator after them.
const FIXED_TOKENS: [&str; 4] = ["--", "pass", "黑", "白"];

/// Splits `text` at separators and after each number. Each bracket is a token, and so is `ROW,COL`.
pub fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || SEPARATORS.contains(c);
    let is_word_end = move |c: char| is_separator(c) || BRACKETS.contains(&c) || c.is_ascii_digit();
    let tokens = std::iter::from_fn(move || {
        while !text.starts_with("--") && text.starts_with(is_separator) {
            text = &text[text.ceil_char_boundary(1)..];
        }
        let fixed = FIXED_TOKENS.iter().find(|token| text.starts_with(**token));
        let rest = (text.strip_prefix(BRACKETS))
            .or_else(|| fixed.map(|token| &text[token.len()..]))
            .or_else(|| strip_pair(text))
            .unwrap_or_else(|| skip_digits(text.trim_start_matches(|c| !is_word_end(c))));
        let token;
        (token, text) = text.split_at(text.len() - rest.len());
        (!token.is_empty()).then_some(token)
    });
    tokens.filter(|&token| token != "move")
}

/// The [`tokens`] of `text` other than brackets.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|token| !is_bracket(token))
}

fn skip_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

/// The text after a leading `3,8`, or after `3, 8` before a closing bracket. `None` if `text` starts
/// otherwise, or if a third number follows.
fn strip_pair(text: &str) -> Option<&str> {
    let strip_number = |text| Some(skip_digits(text)).filter(|rest| rest.len() < text.len());
    let after_comma = strip_number(text)?.strip_prefix(',')?;
    let rest = strip_number(after_comma.trim_start_matches(' '))?;
    let is_delimited = !after_comma.starts_with(' ') || rest.starts_with([')', ']']);
    let has_third = rest.strip_prefix(',').and_then(strip_number).is_some();
    (is_delimited && !has_third).then_some(rest)
}

pub fn is_bracket(token: &str) -> bool {
    token.starts_with(BRACKETS)
}

pub fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `word` is a letter and a number, such as `h8`.
pub fn is_point(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..])
}

/// Whether `word` is `ROW,COL`.
pub fn is_pair(word: &str) -> bool {
    word.contains(',')
}

/// Whether `word` is a point or a pass.
pub fn is_move(word: &str) -> bool {
    is_point(word) || word == "pass"
}

/// Whether `word` has no meaning in a move list.
pub fn is_prose(word: &str) -> bool {
    let is_keyword = matches!(word, "--" | "swap" | "交换") || is_resignation(word);
    !(is_move(word) || is_number(word) || is_pair(word) || is_keyword || colour(word).is_some())
}

pub fn is_resignation(word: &str) -> bool {
    matches!(word, "resign" | "resigns" | "认输")
}

/// Whether `text` is points and nothing else.
pub fn is_only_points(text: &str) -> bool {
    !text.contains(['{', '}']) && words(text).all(|word| is_point(word) && word.len() <= 3)
}

pub fn colour(word: &str) -> Option<Stone> {
    match word {
        "b" | "black" | "黑" => Some(Stone::Black),
        "w" | "white" | "白" => Some(Stone::White),
        _ => None,
    }
}

/// The winner that a score such as `1-0` names; the inner `None` is a draw.
pub fn score(text: &str) -> Option<Option<Stone>> {
    SCORES.iter().find(|(score, _)| *score == text).map(|&(_, winner)| winner)
}

/// The text before a final score, and that [`score`].
pub fn split_score(text: &str) -> (&str, Option<Option<Stone>>) {
    let text = text.trim_end().trim_end_matches('*');
    let (before, last) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
    score(last).map_or((text, None), |winner| (before, Some(winner)))
}
