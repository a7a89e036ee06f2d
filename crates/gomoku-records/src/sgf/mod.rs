//! The Smart Game Format.

mod conform;
mod mend;
mod merged;
mod read;
mod tokens;
mod values;
mod write;

pub use conform::conform;
pub use mend::mend;
pub use read::{read, read_tree, select_game};
pub use tokens::find_trees;
pub use values::{OPENING, escape, label_value, point_name, points, unescape};
pub use write::write;
