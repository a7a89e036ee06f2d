//! The record of Chinese computer game contests: `{[C5][black][white][result]...;B(H,8);W(I,9)}`.

use board_core::text::{fold, fold_char};
use gomoku_rules::Stone;

use crate::{Format, Manner, ReadError, ReadOptions, Record, moves};

const MAGIC: &str = "{[c5]";
const RESULTS: [(&str, Option<Stone>); 4] = [
    ("先手胜", Some(Stone::Black)),
    ("后手胜", Some(Stone::White)),
    ("平局", None),
    ("和棋", None),
];

/// Whether folded `head`, without whitespace, starts such a record.
pub fn has_magic(head: &str) -> bool {
    head.starts_with(MAGIC)
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    let text: String = text.chars().map(fold_char).collect();
    let text = text.trim_end().strip_suffix('}').ok_or(ReadError::CutOff(Format::Contest))?;
    let (header, nodes) = text.split_once(';').unwrap_or((text, ""));
    // A node is `B(H,8)`, and may go on with an evaluation such as `MARK[1]`.
    let nodes = nodes.split(';').map(|node| fold(node).split("mark[").take(1).collect::<String>());
    let list = Vec::from_iter(nodes).join(" ").replace(", ", ",").replace(',', "");
    let mut record = moves::read_into(&list, options.empty_record(None, None)?)?;

    let fields = header.split('[').filter_map(|field| Some(field.split_once(']')?.0));
    let fields = Vec::from_iter(fields.filter(|field| !field.eq_ignore_ascii_case("c5")));
    let name = |index: usize, suffix| fields.get(index).map(|name| name.trim_suffix(suffix));
    record.set_players(name(0, " B"), name(1, " W"));
    if let Some(&(_, winner)) = RESULTS.iter().find(|(result, _)| fields.contains(result)) {
        record.set_result(winner, Manner::Plain);
    }
    Ok(record)
}
