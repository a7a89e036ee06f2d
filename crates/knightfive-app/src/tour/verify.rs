//! Checking what a program has printed: its tours are drawn, or their first wrong steps.

use std::io::{self, Read};

use board_core::decode::{LanguageHint, TextReader};
use board_core::{Size, Square};
use gomoku_engine::Stop;
use knight_tour::{Fault, Puzzle};
use knightfive_words::Lang;
use tour_formats::{Conditions, Finding, Flaw, Host, Invalid, Verdict};

use super::board;
use super::search::traits_at_once;
use super::setup::{can_be_drawn, parse_leaper};
use crate::desk::Desk;
use crate::job::{Bench, Found};
use crate::limits::MAX_TOUR_AREA;
use crate::message::{
    Request, ScreenView, Tone, TourAction, TourBoard, TourVerdict, VerifyView, WorkKind, cell,
    cells,
};
use crate::route::Route;
use crate::screen::{Opened, Screen};

pub const PATH: &str = "/tour/check";

const MAX_LISTED: usize = 100;

#[derive(Default)]
struct Verifying {
    has_printout: bool,
    findings: Vec<Finding>,
    picked: usize,
}

pub fn open(_: &Route, _: &mut Desk) -> Opened {
    Ok(Box::new(Verifying::default()))
}

impl Screen for Verifying {
    fn route(&self) -> Route {
        Route::new(PATH)
    }

    fn view(&self, desk: &Desk) -> ScreenView {
        ScreenView::Verify(VerifyView {
            has_printout: self.has_printout,
            verdicts: self.findings.iter().map(|finding| verdict(finding, desk.lang)).collect(),
            picked: self.picked,
            board: self.findings.get(self.picked).and_then(drawn),
        })
    }

    fn act(&mut self, request: Request, file: &[u8], desk: &mut Desk) -> Result<(), String> {
        match request {
            Request::Tour { action: TourAction::Pick { index } } => self.picked = index,
            Request::Tour { action: TourAction::Verify { size, leaper, is_closed } } => {
                *self = Self { has_printout: true, ..Self::default() };
                desk.cancel();
                let given = |text: String| (!text.trim().is_empty()).then_some(text);
                let size =
                    given(size).map(|text| text.parse().map_err(|error| desk.lang.say(&error)));
                let conditions = Conditions {
                    size: size.transpose()?,
                    leaper: given(leaper).map(|text| parse_leaper(&text, desk.lang)).transpose()?,
                    closed: is_closed,
                    max_kept: MAX_TOUR_AREA as usize,
                    ..Conditions::default()
                };
                let file = file.to_vec();
                let hint = desk.lang.encoding_hint();
                desk.start(WorkKind::Verify, move |bench| {
                    Found::Verified(verify(&file, hint, &conditions, &bench))
                });
            }
            _ => {}
        }
        Ok(())
    }

    fn hear(&mut self, found: Found, desk: &mut Desk) {
        let Found::Verified(mut findings) = found else { return };
        if findings.len() > MAX_LISTED {
            findings.truncate(MAX_LISTED);
            desk.say(Tone::Plain, desk.lang.only_first_tours_listed(MAX_LISTED));
        }
        let is_invalid = |it: &Finding| matches!(it, Finding::Tour(_, Verdict::Invalid(_)));
        let is_tour = |it: &Finding| matches!(it, Finding::Tour(..));
        let first = findings.iter().position(is_invalid).or(findings.iter().position(is_tour));
        (self.picked, self.findings) = (first.unwrap_or(0), findings);
    }
}

/// One more than are listed, if there are more.
fn verify(file: &[u8], hint: LanguageHint, conditions: &Conditions, bench: &Bench) -> Vec<Finding> {
    let has_memory = |bytes| bytes <= bench.workshop.memory_bytes;
    let on_progress =
        |bytes| (bench.tell)(Found::Share((bytes as f64 / file.len() as f64).min(1.0)));
    let host = Host { has_memory: &has_memory, on_progress: &on_progress };
    let mut text = TextReader::new(Stoppable(file, bench.stop), None).with_hint(hint);
    let mut findings = Vec::new();
    let mut keep = |finding| {
        if findings.len() <= MAX_LISTED {
            findings.push(finding);
        }
    };
    if let Err(error) = tour_formats::verify(&mut text, conditions, host, &mut keep) {
        keep(Finding::Unreadable(error));
    }
    findings
}

/// Gives its bytes until it is stopped.
struct Stoppable<'a>(&'a [u8], &'a Stop);

impl Read for Stoppable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.is_requested() { Err(io::ErrorKind::Other.into()) } else { self.0.read(buffer) }
    }
}

fn verdict(finding: &Finding, lang: Lang) -> TourVerdict {
    let (tone, text, reading) = match finding {
        Finding::Tour(reading, verdict) => {
            let tone = if matches!(verdict, Verdict::Valid(_)) { Tone::Good } else { Tone::Bad };
            let traits =
                verdict.tour().and_then(traits_at_once).map(|traits| lang.tour_traits(&traits));
            (
                tone,
                lang.tour_verdict(verdict),
                lang.sentences([Some(lang.read_as(lang.say(reading))), traits]),
            )
        }
        Finding::Unreadable(error) => {
            (Tone::Bad, lang.cannot_check_printout(lang.say(error)), String::new())
        }
        Finding::PassedOver(lines) => {
            (Tone::Plain, lang.numbers_passed_over(lang.say(lines)), String::new())
        }
    };
    TourVerdict { verdict: tone.says(lang.for_page(&text)), reading: reading.trim().to_owned() }
}

fn drawn(finding: &Finding) -> Option<TourBoard> {
    match finding {
        Finding::Tour(_, Verdict::Valid(valid)) => {
            let (puzzle, tour) = valid.kept.as_deref().filter(|_| can_be_drawn(valid.size))?;
            Some(board::of_tour(puzzle, tour))
        }
        Finding::Tour(_, Verdict::Invalid(invalid)) => drawn_to_flaw(invalid),
        Finding::Unreadable(_) | Finding::PassedOver(_) => None,
    }
}

fn drawn_to_flaw(Invalid { flaw, size, kept, .. }: &Invalid) -> Option<TourBoard> {
    let (known, path) =
        kept.as_deref().map_or((None, &[][..]), |(puzzle, path)| (Some(puzzle), path));
    let (faulty, is_step) = match *flaw {
        Flaw::Tour(
            Fault::NotAMove { to: square, .. }
            | Fault::OnHole { square, .. }
            | Fault::Revisit { square, .. },
        ) => (vec![square], true),
        Flaw::Tour(Fault::NotClosed { first, .. }) => (vec![first], true),
        Flaw::Tour(Fault::Unvisited { square, .. })
        | Flaw::Blank(square)
        | Flaw::Skipped { square, .. }
        | Flaw::Missing { stray: square, .. } => (vec![square], false),
        // The step leaves the board, so the square that it leaves from is marked.
        Flaw::Tour(Fault::OffBoard { .. }) | Flaw::NoSuchSquare { .. } => {
            (Vec::from_iter(path.last().copied()), false)
        }
        Flaw::Repeated { first, second, .. } => (vec![first, second], false),
        _ => (Vec::new(), false),
    };
    // A list of squares need not say how large its board is.
    let reach =
        |side: fn(&Square) -> u32| path.iter().chain(&faulty).map(side).max()?.checked_add(1);
    let size = size.or_else(|| Size::new(reach(|it| it.row)?, reach(|it| it.col)?));
    let size =
        size.filter(|&size| can_be_drawn(size) && path.iter().all(|&it| size.contains(it)))?;
    let puzzle = match known {
        Some(known) if known.size() == size => known.clone(),
        Some(known) => Puzzle::new(size).for_leaper(known.leaper()),
        None => Puzzle::new(size),
    };
    let faulty = cells(size, faulty.into_iter().filter(|&square| size.contains(square)));
    let wrong_step = path.last().zip(faulty.first()).filter(|_| is_step);
    let links = Vec::from_iter(wrong_step.map(|(&from, &to)| [cell(size, from), to]));
    Some(TourBoard { faulty, links, ..board::of_path(&puzzle, path) })
}
