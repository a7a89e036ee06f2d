//! What the brain writes.

use std::io::{self, Write};

use gomoku_engine::{Line, Report, Score};

use crate::wire::point_text;

/// Lines wait here until they are sent together.
pub struct Voice<'a> {
    output: Box<dyn Write + 'a>,
    unsent: String,
}

impl<'a> Voice<'a> {
    pub fn new(output: impl Write + 'a) -> Self {
        Self { output: Box::new(output), unsent: String::new() }
    }

    pub fn say(&mut self, line: impl AsRef<str>) {
        self.unsent.extend([line.as_ref(), "\n"]);
    }

    /// Says whether there was anything to send.
    pub fn send(&mut self) -> io::Result<bool> {
        let text = std::mem::take(&mut self.unsent);
        self.output.write_all(text.as_bytes()).and_then(|()| self.output.flush())?;
        Ok(!text.is_empty())
    }

    pub fn sum_up(&mut self, Report { depth, score, nodes, elapsed, .. }: &Report) {
        self.say(format!(
            "MESSAGE depth {depth} score {score} nodes {nodes} time {}",
            elapsed.as_millis()
        ));
    }

    /// Has Yixin-Board label the first point of each line.
    pub fn show_lines(&mut self, Report { lines, depth, .. }: &Report) {
        for (index, Line { moves, score, .. }) in lines.iter().enumerate() {
            let moves = Vec::from_iter(moves.iter().copied().map(point_text)).join(" ");
            self.say(format!("INFO PV {index}\nINFO NUMPV {}\nINFO DEPTH {depth}", lines.len()));
            self.say(format!(
                "INFO EVAL {}\nINFO WINRATE {:.4}",
                evaluation(*score),
                score.chance()
            ));
            self.say(format!("INFO BESTLINE {moves}\nINFO PV DONE"));
        }
    }
}

fn evaluation(score: Score) -> String {
    match score.win_in() {
        Some(plies) if plies > 0 => format!("+M{plies}"),
        Some(plies) => format!("-M{}", -plies),
        None => score.value().to_string(),
    }
}
