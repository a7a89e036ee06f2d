//! The commands that Yixin-Board adds to the protocol.
//!
//! It writes a point as the row and then the column. The rules are the same in every direction, so
//! they are read as Gomocup's `X,Y` on the transposed board, and written back so.

use board_core::Square;
use board_core::text::excerpt;

use super::board::{Mark, Move};
use super::points::{parse_marks, parse_points};
use crate::wire::Complaint;

pub enum Yixin {
    ShowInfo,
    /// Sets the board, and asks for nothing.
    Board(Vec<(Move, Mark)>),
    Stop,
    ShowForbid,
    HashClear,
    /// So many of the best moves.
    Analyse(usize),
    /// So many moves that bring the score nearest to this one.
    Balance(usize, i32),
    Block(Vec<Square>),
    Unblock(Vec<Square>),
    BlockReset,
    /// A step of Swap2, on the board that was set.
    Swap2,
    Swap2Opening,
    /// A step of Soosyrv-8 by its number, with any number of offers, after these stones.
    Soosyrv(u8, Option<u8>, Vec<Square>),
    /// What the board sends unasked, and this engine has no use for.
    Idle,
    Unsupported(String),
}

/// Whether lines up to a `DONE` follow the command `name`.
pub fn takes_list(name: &str) -> bool {
    let is_about_a_position = name.starts_with("YX")
        && name.contains("DATABASE")
        && !matches!(name, "YXSETDATABASE" | "YXSAVEDATABASE");
    is_about_a_position
        || matches!(name, "YXBOARD" | "YXBLOCK" | "YXBLOCKUNDO" | "YXBLOCKPATH" | "YXBLOCKPATHUNDO")
        || name.strip_prefix("YXSOOSORVSTEP").is_some_and(|step| step != "1")
}

/// Whether a line with a file's path follows it.
pub fn takes_path(name: &str) -> bool {
    matches!(name, "YXHASHDUMP" | "YXHASHLOAD" | "YXSETDATABASE" | "YXDBMERGE" | "YXDBSPLIT")
        || name.starts_with("YXDBTO")
        || name.ends_with("TODB")
}

pub fn parse(name: &str, rest: &str, list: &[String]) -> Result<Yixin, Complaint> {
    let bad = || format!("{} takes a whole number, not '{}'", excerpt(name), excerpt(rest));
    let score = || if rest.is_empty() { Ok(0) } else { rest.parse().map_err(|_| bad()) };
    let soosyrv =
        |step, count| Ok::<_, Complaint>(Yixin::Soosyrv(step, count, parse_points(list)?));
    let count = || rest.parse().map(Some).map_err(|_| bad());
    Ok(match name {
        "YXSHOWINFO" => Yixin::ShowInfo,
        "YXBOARD" => Yixin::Board(parse_marks(list)?),
        "YXSTOP" => Yixin::Stop,
        "YXSHOWFORBID" => Yixin::ShowForbid,
        "YXHASHCLEAR" => Yixin::HashClear,
        "YXNBEST" => Yixin::Analyse(rest.parse().map_err(|_| bad())?),
        "YXSEARCHDEFEND" => Yixin::Analyse(usize::MAX),
        "YXBALANCEONE" => Yixin::Balance(1, score()?),
        "YXBALANCETWO" => Yixin::Balance(2, score()?),
        "YXBLOCK" => Yixin::Block(parse_points(list)?),
        "YXBLOCKUNDO" => Yixin::Unblock(parse_points(list)?),
        "YXBLOCKRESET" => Yixin::BlockReset,
        "YXSWAP2STEP1" => Yixin::Swap2Opening,
        "YXSWAP2STEP2" | "YXSWAP2STEP3" => Yixin::Swap2,
        "YXSOOSORVSTEP1" => soosyrv(1, None)?,
        "YXSOOSORVSTEP2" => soosyrv(2, None)?,
        "YXSOOSORVSTEP3" => soosyrv(3, None)?,
        "YXSOOSORVSTEP4" => soosyrv(4, count()?)?,
        "YXSOOSORVSTEP5" => soosyrv(5, count()?)?,
        "YXSOOSORVSTEP6" => soosyrv(6, None)?,
        "YXQUERYDATABASEALL"
        | "YXQUERYDATABASEALLT"
        | "YXQUERYDATABASETEXT"
        | "YXBLOCKPATHRESET"
        | "YXDRAW"
        | "YXRESIGN" => Yixin::Idle,
        _ => Yixin::Unsupported(excerpt(&name.to_lowercase())),
    })
}
