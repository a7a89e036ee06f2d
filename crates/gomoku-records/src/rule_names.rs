//! The rule that a record's free text names.

use board_core::text::{excerpt, fold};
use gomoku_rules::{Opening, Rule};

use crate::{ReadOptions, ReadWarning};

/// Parts of the names that renju.net gives its Renju rules, which differ only in the opening.
const RENJU_OPENINGS: &[&str] = &[
    "soosyrv",
    "soosõrv",
    "soosorv",
    "taraguchi",
    "tarannikov",
    "yamaguchi",
    "yamasyrv",
    "sakata",
    "lianhuan",
    "linhuan",
    "jonsson",
    "swap-5",
    "索索夫",
    "山口",
    "塔拉",
    "坂田",
    "五手两打",
];
/// Its other Renju rules, whose names say nothing as part of a longer one.
const RENJU_NAMES: &[&str] = &["classic", "rif", "rejection", "experimental"];
/// How its rules of Gomoku start. They are all played to exactly five.
const GOMOKU_PREFIX: &str = "gomoku-";

/// Parts of the names of leagues and rules, without their spaces. The first that fits decides.
const HINTS: &[(Rule, &[&str])] = &[
    (Rule::Caro, &["caro"]),
    (Rule::Renju, &["freerenju", "swap-5"]),
    (Rule::Freestyle, &["free", "fastgame", "无禁", "無禁"]),
    (Rule::Renju, &["renju", "连珠", "連珠", "有禁"]),
    (Rule::Standard, &["standard", "标准"]),
    (Rule::Renju, RENJU_OPENINGS),
    (Rule::Standard, &[GOMOKU_PREFIX, "swap2"]),
];

/// Parts of the names of opening rules, as in [`HINTS`]. A variant with fewer offers maps to the
/// rule that allows all of its openings.
const OPENING_HINTS: &[(Opening, &[&str])] = &[
    (Opening::Soosyrv8, &["soosyrv", "soosõrv", "soosorv", "索索夫"]),
    (Opening::Taraguchi10, &["taraguchi", "tarannikov", "塔拉"]),
    (Opening::Yamaguchi, &["yamaguchi", "山口"]),
    (Opening::Rif, &["五手两打"]),
    (Opening::Swap2, &["swap2", "swap-2"]),
    (Opening::LongPro, &["longpro", "long-pro"]),
];

/// Returns the opening rule that `text` names, such as `Soosyrv-8` or `Gomoku - Pro`.
pub fn recognise_opening(text: &str) -> Option<Opening> {
    let text = squeezed(text);
    let hinted = OPENING_HINTS.iter().find(|(_, parts)| parts.iter().any(|it| text.contains(it)));
    let named = || Opening::named(text.trim_prefix(GOMOKU_PREFIX).trim_prefix("renju-"));
    hinted.map(|&(opening, _)| opening).or_else(named).filter(|&it| it != Opening::Free)
}

fn squeezed(text: &str) -> String {
    fold(text).replace('–', "-").split_whitespace().collect()
}

pub fn recognise(text: &str) -> Option<Rule> {
    let text = squeezed(text);
    let has_any = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
    let hinted = HINTS.iter().find(|(_, parts)| has_any(parts)).map(|&(rule, _)| match rule {
        Rule::Caro if has_any(&["overline", "长连"]) => Rule::CaroOverline,
        _ => rule,
    });
    Rule::named(&text)
        .or_else(|| Rule::from_gomocup_value(text.parse().ok()?))
        .or_else(|| RENJU_NAMES.contains(&text.as_str()).then_some(Rule::Renju))
        .or(hinted)
}

/// The rule that a folded title names. Only whole words count, so that `Carol` is not Caro.
pub fn find_in_title(title: &str) -> Option<Rule> {
    let is_chinese_hint = |word: &str| {
        HINTS
            .iter()
            .flat_map(|(_, parts)| *parts)
            .any(|part| !part.is_ascii() && word.contains(part))
    };
    let is_rule_word = |word: &&str| {
        Rule::named(word).is_some()
            || word.split('-').any(|part| Rule::named(part).is_some() || part == "overline")
            || Opening::named(word).and_then(Opening::usual_rule).is_some()
            || is_chinese_hint(word)
    };
    let words = title.split(|c: char| !c.is_alphanumeric() && c != '-');
    let words = Vec::from_iter(
        words.filter(|word| word.starts_with(char::is_alphabetic) || !word.is_ascii()),
    );
    // `standard` is an everyday adjective too, as in `a standard opening`.
    let is_about_rules =
        words.len() == 1 || ["gomoku", "rule", "swap"].iter().any(|it| title.contains(it));
    let words = words.into_iter().filter(|&word| word != "standard" || is_about_rules);
    recognise(&Vec::from_iter(words.filter(is_rule_word)).join(" "))
}

/// Whether `text` names a rule of renju.net, whose games are played between people.
pub fn is_federation_rule(text: &str) -> bool {
    let text = squeezed(text);
    text.starts_with(GOMOKU_PREFIX)
        || RENJU_NAMES.contains(&text.as_str())
        || RENJU_OPENINGS.iter().any(|part| text.contains(part))
}

/// The warning for a record that is read as `rule`, if the rule that it names is unknown.
pub fn warning(name: &str, rule: Rule, options: &ReadOptions) -> Option<ReadWarning> {
    let is_unknown = options.rule.is_none() && recognise(name).is_none();
    is_unknown.then(|| ReadWarning::UnknownRule { name: excerpt(name), rule })
}
