//! Writing and reading with no file, under the caller's say on memory and progress.

use std::cell::Cell;

use knight_tour::{Outcome, Puzzle, Solver, Tour};
use tour_formats::text::{Format, TooLarge};
use tour_formats::{
    Conditions, Finding, Host, Place, ReadError, Syntax, Verdict, read_map, verify,
};

const FORMATS: [Format; 4] = [Format::Board, Format::Tsv, Format::Moves, Format::Compass];

fn tour(size: &str) -> Tour {
    match Solver::new().solve(&Puzzle::new(size.parse().unwrap()).closed(true)).unwrap().outcome {
        Outcome::Found(tour) => tour,
        other => panic!("{other:?}"),
    }
}

fn written(format: Format, tour: &Tour, host: Host) -> Vec<u8> {
    let mut text = Vec::new();
    format.write(&mut text, &Puzzle::new(tour.size()), tour, host).unwrap();
    text
}

fn verified(mut text: &[u8], host: Host) -> Result<Verdict, ReadError> {
    let mut found = Vec::new();
    verify(&mut text, &Conditions::default(), host, &mut |finding| found.push(finding))?;
    match <[Finding; 1]>::try_from(found).unwrap() {
        [Finding::Tour(_, verdict)] => Ok(verdict),
        [Finding::Unreadable(error)] => Err(error),
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_format_reads_back_and_reports_its_progress() {
    let (tour, latest) = (tour("500"), Cell::new(0));
    let host = Host { on_progress: &|done| latest.set(done), ..Host::default() };
    for format in FORMATS {
        let text = written(format, &tour, host);
        assert!((125_000..=250_000).contains(&latest.take()), "{format:?}");
        let Ok(Verdict::Valid(valid)) = verified(&text, host) else { panic!("{format:?}") };
        assert_eq!(valid.to_string(), "a closed tour of 500x500");
        assert!((text.len() as u64 / 2..=text.len() as u64).contains(&latest.take()), "{format:?}");
    }
}

#[test]
fn memory_that_the_host_denies_is_a_typed_refusal() {
    let (tour, frugal) =
        (tour("500"), Host { has_memory: &|bytes| bytes < 10_000, ..Host::default() });
    for format in FORMATS {
        let refusal = verified(&written(format, &tour, Host::default()), frugal);
        assert!(matches!(refusal, Err(ReadError::NoMemory { .. })), "{format:?}");
        let is_refused =
            matches!(format.check_size(tour.size(), frugal), Err(TooLarge::ForMemory { .. }));
        assert_eq!(is_refused, format.holds_board());
        assert_eq!(
            format.write(&mut Vec::new(), &Puzzle::new(tour.size()), &tour, frugal).is_err(),
            is_refused
        );
    }
}

#[test]
fn refusals_keep_their_types_through_every_reader() {
    let late_zero = format!("{{\"rows\":3,{}\0", " ".repeat(300_000));
    assert!(matches!(verified(late_zero.as_bytes(), Host::default()), Err(ReadError::NotText)));
    assert!(matches!(read_map(&mut &b".\0"[..]), Err(ReadError::NotText)));
    assert!(matches!(
        verified(b"3x4 1,1\n49", Host::default()),
        Err(ReadError::At(Syntax::NotACompassDigit, Place { line: 2, column: Some(2) }))
    ));
}
