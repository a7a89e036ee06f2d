//! `gomoku match`: Gomocup engines play each other.

mod archive;
mod args;
mod journal;
mod openings;
mod pairing;
mod report;
mod settings;
mod table;

use std::io;

use anyhow::{Context, anyhow};
use board_core::text::printable;
use gomocup::manager::{self, Entrant, Log, Openings, Played, Side, Standings, Terms};
use gomoku_engine::Stop;
use serde_json::Value;

use crate::console::{Console, Exit, InWords, note, progress_bar, write_json};
use crate::files;
use archive::Archive;
pub use args::MatchArgs;
use journal::Journal;
use knightfive_words::{Because, Lang};
use pairing::Pairing;

struct Tournament {
    entrants: Vec<Entrant>,
    terms: Terms,
    openings: Openings,
    archive: Archive,
    journal: Journal,
    stop: Stop,
    lang: Lang,
}

pub fn run(args: &MatchArgs, console: Console) -> anyhow::Result<Exit> {
    let lang = console.lang;
    let (mut tournament, mut settings) = Tournament::prepare(args, console)?;
    let on_signal = tournament.stop.clone();
    knightfive_store::interrupt::listen(move || on_signal.request())?;

    let (mut results, mut outcome) = (Vec::new(), Ok(()));
    for (number, pairing) in Pairing::all(tournament.entrants.len()).into_iter().enumerate() {
        let (standings, played) = tournament.play(number, pairing);
        results.push((pairing, standings));
        outcome = outcome.and(played);
    }
    let Tournament { terms, journal, .. } = tournament;
    if let Some((path, fault)) = args.log.as_ref().zip(terms.log.as_ref().and_then(Log::fault)) {
        outcome = outcome.and(Err(anyhow!(fault).context(lang.cannot_write(path.display()))));
    }

    // The games so far are reported even if an error ended the match.
    let games: usize = results.iter().map(|(_, standings)| standings.score.games()).sum();
    if outcome.is_err() && games == 0 {
        return outcome.map(|()| Exit::Done);
    }
    let is_cut = results.iter().any(|(_, standings)| is_cut(standings, &terms));
    if is_cut {
        note(lang.match_interrupted(games, terms.games * results.len()));
    }
    if is_cut && games > 0 {
        let advice = journal.leave().map(|path| lang.resume_with(path.display()));
        note(printable(&advice.unwrap_or_else(|error| format!("{error:#}"))));
    }
    (settings["games"], settings["concurrency"]) = (terms.games.into(), terms.concurrency.into());
    print(&results, &terms, &settings, console)?;
    let is_undecided = terms.sprt.is_some_and(|sprt| sprt.verdict(results[0].1.pairs).is_none());
    outcome.map(|()| if is_cut || is_undecided { Exit::GaveUp } else { Exit::Done })
}

impl Tournament {
    fn prepare(args: &MatchArgs, console: Console) -> anyhow::Result<(Self, Value)> {
        let lang = console.lang;
        let entrants = args.entrants(lang)?;
        let mut terms = args.terms(&entrants, lang)?;
        let listed = args
            .openings
            .as_ref()
            .map(|path| openings::read(path, args.plies, &terms, lang))
            .transpose()?;
        let archive = Archive::new(args, lang)?;
        let mut journal = Journal::open(args.resume.as_deref(), &terms.board, lang)?;
        // Short enough to type again, and for any reader of JSON.
        let seed = args
            .seed
            .or(journal.settings["seed"].as_u64())
            .unwrap_or_else(|| fastrand::u32(..).into());
        let is_seeded = listed.is_none() && !terms.is_swap2;
        if args.seed.is_some() && !is_seeded {
            console.no_effect(
                "--seed",
                Because::With(if terms.is_swap2 { "--opening swap2" } else { "--openings" }),
            );
        }
        let settings = settings::binding(args, &terms, &entrants, is_seeded.then_some(seed));
        journal.begin(&settings)?;
        if let Some(path) = &args.log {
            let file = knightfive_store::get_output_options().append(true).create(true).open(path);
            terms.log = Some(Log::new(file.with_context(|| lang.cannot_write(path.display()))?));
        }
        let openings = listed.unwrap_or_else(|| Openings::balanced(&terms.board, seed));
        Ok((
            Self { entrants, terms, openings, archive, journal, stop: Stop::default(), lang },
            settings,
        ))
    }

    /// After a stop, it only counts the pairing's earlier games.
    fn play(&mut self, number: usize, pairing: Pairing) -> (Standings, anyhow::Result<()>) {
        let Self { entrants, terms, openings, archive, journal, stop, lang } = self;
        let (lang, earlier) = (*lang, journal.take_games(number));
        let mut saved = archive.begin(&earlier).inspect_err(|_| stop.request());
        let prefix = match (entrants.len(), Side::BOTH.map(|side| pairing.letter(side))) {
            (2, _) => String::new(),
            (_, [a, b]) => format!("{a}-{b} "),
        };
        terms
            .log
            .iter()
            .filter(|_| !prefix.is_empty())
            .for_each(|log| log.note(&format!("# {prefix}")));
        let bar = progress_bar(terms.games as u64).with_position(earlier.len() as u64);
        bar.tick();
        let mut has_warned = [false; 2];
        let mut on_game = |played: &Played, standings: &Standings| {
            if let Err(error) = archive.add(played, pairing).and(journal.add(number, played)) {
                saved = Err(error);
                stop.request();
            }
            for ((side, conduct), warned) in
                Side::BOTH.into_iter().zip(&standings.sides).zip(&mut has_warned)
            {
                if let Some(said) = conduct.complaint.as_ref().filter(|_| !*warned) {
                    bar.suspend(|| note(lang.complained(pairing.label(side, &conduct.name), said)));
                    *warned = true;
                }
            }
            let progress = prefix.clone() + &report::progress(standings, terms.sprt);
            if bar.is_hidden() || played.forfeit.is_some() {
                let line = lang.game_ended(
                    played.index + 1,
                    report::ending(played, pairing, lang),
                    &progress,
                );
                bar.suspend(|| note(line));
            }
            bar.set_message(progress);
            bar.inc(1);
        };
        let pair = pairing.0.map(|place| entrants[place].clone());
        let (standings, played) =
            manager::resume(&pair, terms, openings, &earlier, stop, &mut on_game);
        bar.finish_and_clear();
        (standings, played.map_err(lang.error()).and(saved))
    }
}

fn is_cut(standings: &Standings, terms: &Terms) -> bool {
    standings.score.games() < terms.games
        && terms.sprt.is_none_or(|sprt| sprt.verdict(standings.pairs).is_none())
}

fn print(
    results: &[(Pairing, Standings)],
    terms: &Terms,
    settings: &Value,
    Console { lang, json, .. }: Console,
) -> io::Result<()> {
    let rows = (results.len() > 1).then(|| table::rows(results));
    files::print(|out| {
        if json {
            for (pairing, standings) in results {
                write_json(
                    out,
                    &report::json(
                        standings,
                        *pairing,
                        terms.sprt,
                        settings,
                        is_cut(standings, terms),
                    ),
                )?;
            }
            return rows.map_or(Ok(()), |rows| write_json(out, &table::json(&rows)));
        }
        let mut parts = Vec::from_iter(results.iter().map(|(pairing, standings)| {
            report::text(standings, *pairing, terms.sprt, lang).join("\n")
        }));
        parts.extend(rows.map(|rows| table::text(&rows, lang).join("\n")));
        parts.push(lang.match_settings(settings::lines(settings).join("\n")));
        writeln!(out, "{}", parts.join("\n\n"))
    })
}
