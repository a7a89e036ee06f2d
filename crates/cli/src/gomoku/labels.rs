//! The option that says how a board is labelled.

use board_core::Labels;
use clap::Args;
use knightfive_words::Because;

use super::board::Look;
use crate::choices;
use crate::console::Console;

#[derive(Args)]
pub struct LabelArgs {
    /// How rows and columns are labelled
    #[arg(long, default_value = "letters", value_parser = choices::labels(), ignore_case = true, help_heading = "Output")]
    pub labels: Labels,
}

impl LabelArgs {
    /// The look of a board. JSON, which a file of many positions always gets, has only letters.
    pub fn look(&self, console: Console, is_batch: bool) -> Look {
        if is_batch {
            self.name_unused(console, Because::ManyPositions);
        } else if console.json {
            self.name_unused(console, Because::With("--json"));
        }
        Look { labels: self.labels, ascii: console.ascii }
    }

    /// Says that the option does nothing, unless it has its default.
    pub fn name_unused(&self, console: Console, because: Because) {
        if self.labels != Labels::default() {
            console.no_effect("--labels", because);
        }
    }
}
