//! `gomoku solve`: proves a forced win.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::ensure;
use clap::{Args, ValueEnum};
use gomoku_engine::{Forcing, Proof, Purpose, Verdict};
use gomoku_records::Format;
use gomoku_rules::Game;
use gomoku_session::proof_record;
use knightfive_words::{Because, Lang};
use serde::Serialize;

use super::board::Look;
use super::records::{self, Opened};
use super::source::{PositionArgs, Source};
use crate::console::{Console, Exit, milliseconds_since, note, ticking_spinner};
use crate::files;
use crate::gomoku::labels::LabelArgs;
use crate::options::SearchArgs;

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    position: PositionArgs,
    /// The moves that the win may use
    #[arg(long, default_value = "vct", ignore_case = true, help_heading = "Search")]
    kind: Kind,
    /// Find the win with the fewest moves, and prove that none is shorter
    #[arg(long, help_heading = "Search")]
    shortest: bool,
    /// Write the proof, with every defence, to this .sgf file; - prints only that
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    #[command(flatten)]
    labels: LabelArgs,
    #[command(flatten, next_help_heading = "Search")]
    search: SearchArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    /// Fours alone
    Vcf,
    /// Threes, fours and other threats
    Vct,
}

#[derive(Serialize)]
struct Answer {
    status: &'static str,
    line: Vec<String>,
    to_move: &'static str,
    foul: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<bool>,
    seconds: f64,
}

impl SolveArgs {
    fn forcing(&self) -> Forcing {
        if self.kind == Kind::Vcf { Forcing::Fours } else { Forcing::Threats }
    }

    fn solve(&self, game: &Game, purpose: Purpose) -> (Verdict, Answer) {
        let (position, started) = (game.position(), Instant::now());
        let limits = self.search.effort().limits(purpose);
        let verdict = if game.ending_on_board().is_some() {
            Verdict::NoWin
        } else if self.shortest {
            gomoku_engine::solve_shortest(position, self.forcing(), &limits)
        } else {
            gomoku_engine::solve(position, self.forcing(), &limits)
        };
        let (status, proof) = match &verdict {
            Verdict::Win(proof) => ("win", Some(proof)),
            Verdict::NoWin => ("none", None),
            Verdict::GaveUp => ("gave-up", None),
        };
        let name = |point| position.size().square_name(point);
        let answer = Answer {
            status,
            line: proof.iter().flat_map(|proof| proof.line()).copied().map(name).collect(),
            to_move: position.to_move().name(),
            foul: proof.and_then(Proof::foul).map(name),
            shortest: self.shortest.then(|| proof.is_some_and(Proof::is_shortest)),
            seconds: started.elapsed().as_secs_f64(),
        };
        (verdict, answer)
    }

    fn in_words(&self, game: &Game, verdict: &Verdict, look: Look, lang: Lang) -> String {
        let solved = lang.solved(game.position(), verdict, self.forcing(), look.labels);
        match verdict {
            Verdict::Win(proof) if self.shortest => {
                format!("{solved}\n{}", lang.how_short(proof, self.forcing()))
            }
            _ => solved,
        }
    }
}

pub fn run(args: &SolveArgs, console: Console) -> anyhow::Result<Exit> {
    let lang = console.lang;
    if let Some(path) = &args.output {
        records::check_sgf_output(path, console)?;
    }
    let source = args.position.read(lang)?;
    let look = args.labels.look(console, source.is_batch());
    if args.search.seed.is_some() {
        console.no_effect("--seed", Because::NothingRandom);
    }
    let Opened { game, .. } = match source {
        Source::One(opened) => *opened,
        Source::Batch(batch) => {
            ensure!(args.output.is_none(), lang.proof_needs_one_position());
            args.search.start_threads(lang)?;
            return batch.answer(lang, |posed| args.solve(&posed.game, Purpose::BatchProof).1);
        }
    };
    let (started, bar) = (Instant::now(), ticking_spinner(lang.solving()));
    let (verdict, answer) = args.solve(&game, Purpose::Proof);
    bar.finish_and_clear();

    let prints_proof = args.output.as_deref().is_some_and(files::is_standard_stream);
    let words = args.in_words(&game, &verdict, look, lang);
    if prints_proof {
        note(words);
    } else if console.json {
        files::print_json(&answer)?;
    } else {
        files::print_styled(|out| describe(out, &game, &verdict, &words, look, lang))?;
        note(milliseconds_since(started));
    }
    match (verdict, &args.output) {
        (Verdict::Win(proof), Some(path)) => {
            let size = game.position().size();
            let record = proof_record(&game, &proof, &|remark| lang.remark(size, remark));
            records::write(path, &record, Format::Sgf, lang)?;
            Ok(Exit::Done)
        }
        (Verdict::Win(_), None) => Ok(Exit::Done),
        (Verdict::NoWin, _) => Ok(Exit::ProvenNo),
        (Verdict::GaveUp, _) => Ok(Exit::GaveUp),
    }
}

fn describe(
    out: &mut dyn Write,
    game: &Game,
    verdict: &Verdict,
    words: &str,
    look: Look,
    lang: Lang,
) -> io::Result<()> {
    let position = game.position();
    if let Some(ending) = game.ending_on_board() {
        return writeln!(out, "{} {}", lang.game_over(), lang.ending(ending));
    }
    if let Verdict::Win(proof) = verdict {
        writeln!(out, "{}\n", look.draw_line(position, proof.line()))?;
    }
    writeln!(out, "{words}")
}
