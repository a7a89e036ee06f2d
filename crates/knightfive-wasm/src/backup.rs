//! All that a browser keeps, as one file. See `docs/site.md`.

use std::collections::HashSet;

use gomoku_session::Progress;
use knightfive_words::Lang;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::library::{Entry, PROGRESS, Shelves};

/// Raise this when old programs could no longer read the file, and keep reading the older ones.
const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Head {
    knightfive_backup: u64,
}

#[derive(Serialize, Deserialize)]
struct Backup {
    knightfive_backup: u64,
    settings: Map<String, Value>,
    entries: Vec<Entry>,
}

pub fn write(shelves: &Shelves, settings: Map<String, Value>) -> String {
    let entries = shelves.entries.values().cloned().collect();
    let backup = Backup { knightfive_backup: VERSION, settings, entries };
    serde_json::to_string(&backup).expect("all keys are strings") + "\n"
}

/// Adds a backup to `shelves`, which lose nothing. Gives its settings, and what there is to say.
pub fn restore(
    shelves: &mut Shelves,
    file: &[u8],
    lang: Lang,
) -> Result<(Map<String, Value>, String), String> {
    let text = gomoku_records::decode(file);
    let Head { knightfive_backup: version } =
        serde_json::from_str(&text).map_err(|_| lang.not_a_backup())?;
    if version > VERSION {
        return Err(lang.backup_too_new(version));
    }
    let Backup { settings, entries, .. } =
        serde_json::from_str(&text).map_err(|_| lang.not_a_backup())?;
    let (games, progress): (Vec<_>, Vec<_>) = entries.into_iter().partition(Entry::is_game);

    let forms: HashSet<_> = shelves.entries.values().map(|entry| entry.form.as_str()).collect();
    let (known, new): (Vec<_>, Vec<_>) =
        games.into_iter().partition(|game| forms.contains(game.form.as_str()));
    let tally = lang.backup_restored(new.len(), known.len());
    for mut game in new {
        if shelves.entries.contains_key(&game.id) {
            game.id = shelves.fresh_id();
        }
        shelves.put(game);
    }

    let mut remark = None;
    for entry in progress {
        if entry.id == PROGRESS {
            remark = restore_progress(shelves, entry, lang).err().or(remark);
        } else if !shelves.entries.contains_key(&entry.id) {
            shelves.put(entry);
        }
    }
    Ok((settings, lang.sentences([Some(tally), remark])))
}

/// Takes the progress in `entry`, or says why not.
fn restore_progress(shelves: &mut Shelves, mut entry: Entry, lang: Lang) -> Result<(), String> {
    let mut restored = Progress::from_saved(&entry.form)
        .map_err(|error| lang.progress_not_restored(lang.say(&error)))?;
    if shelves.entries.get(PROGRESS).is_some_and(|own| own.form != entry.form) {
        // The stored progress is an error only if it has a newer version, and is then never replaced.
        let own = shelves.read_progress(lang).ok().map(|(progress, _)| progress);
        let own = own.filter(|own| own.tally().1 <= restored.tally().1);
        let own = own.ok_or_else(|| lang.progress_is_further())?;
        // A review adds mistakes and no tries, so they may be newer than the backup.
        restored.add_mistakes(&Vec::from_iter(own.waiting().cloned()));
        entry.form = restored.to_saved();
    }
    shelves.put(entry);
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::slice;

    use gomoku_session::{Card, built_in_puzzles};
    use knightfive_app::{App, Storage};

    use super::*;
    use crate::library::Library;

    /// As the first release of the site wrote it. It must always open.
    const VERSION_1: &str = include_str!("../tests/backup-1.json");

    fn moves(library: &Library) -> Vec<usize> {
        library.games(Lang::En).map(|game| game.unwrap().session.played().moves().len()).collect()
    }

    fn read_progress(library: &Library) -> Progress {
        let (progress, warning) = library.clone().read_progress(Lang::En);
        assert_eq!(warning, None);
        progress
    }

    fn create_library_with_progress(form: &str) -> Library {
        let library = Library::new(0);
        let entry = Entry { id: PROGRESS.into(), form: form.into(), written: Default::default() };
        library.0.borrow_mut().catch_up(vec![entry]);
        library
    }

    fn play(library: &Library, route: &str, at: u32) {
        library.0.borrow_mut().now.time = u64::MAX;
        let mut app = App::new(Box::new(library.clone()), 0);
        app.receive(format!(r#"{{"type": "open", "route": "{route}&tab=play"}}"#).as_bytes());
        app.receive(
            format!(r#"{{"type": "game", "action": {{"type": "play", "at": {at}}}}}"#).as_bytes(),
        );
    }

    #[test]
    fn a_backup_is_restored_whole_and_takes_nothing_away() {
        let library = Library::new(0);
        let restore = |text: &str| restore(&mut library.0.borrow_mut(), text.as_bytes(), Lang::En);
        let (settings, _) = restore(&format!("\u{feff}{VERSION_1}\r\n")).unwrap();
        assert_eq!(write(&library.0.borrow(), settings), VERSION_1);
        assert_eq!((moves(&library), read_progress(&library).tally()), (vec![2], (1, 1)));

        let id = library.games(Lang::En).next().unwrap().unwrap().id;
        play(&library, &format!("/game?id={id}"), 0);
        assert_eq!(moves(&library), [3]);
        let less_progress = VERSION_1.replace(r#"\"tried\":1"#, r#"\"tried\":0"#);
        let said = restore(&less_progress).unwrap().1;
        assert!(said.contains("added: 1;") && said.contains("further on"), "{said}");
        assert!(restore(VERSION_1).unwrap().1.ends_with("added: 0; here already: 1."));
        assert_eq!((moves(&library), read_progress(&library).tally()), (vec![3, 2], (1, 1)));
    }

    #[test]
    fn mistakes_from_a_review_outlast_an_older_backup() {
        let mut library = Library::new(0);
        restore(&mut library.0.borrow_mut(), VERSION_1.as_bytes(), Lang::En).unwrap();
        let game = library.games(Lang::En).next().unwrap().unwrap();
        let cards = [Card::of_posed(None, 1, game.session.played())];
        assert_eq!(library.update_progress(&|it| it.add_mistakes(&cards), Lang::En), None);
        restore(&mut library.0.borrow_mut(), VERSION_1.as_bytes(), Lang::En).unwrap();
        assert_eq!(read_progress(&library).waiting().count(), 1);
    }

    #[test]
    fn damaged_progress_is_named_and_left_out() {
        let (library, damaged) = (Library::new(0), VERSION_1.replace("tried", "tired"));
        let said = restore(&mut library.0.borrow_mut(), damaged.as_bytes(), Lang::En).unwrap().1;
        assert!(said.contains("added: 1;") && said.contains("`tried`"), "{said}");
        assert_eq!(read_progress(&library).tally(), (0, 0));
    }

    #[test]
    fn damaged_stored_progress_is_kept_in_backups_and_saving_continues() {
        let mut library = create_library_with_progress("{damaged");
        let card = built_in_puzzles().swap_remove(0);
        let warning =
            library.update_progress(&|it| it.add_mistakes(slice::from_ref(&card)), Lang::En);
        assert!(warning.unwrap().contains("was damaged"));
        assert_eq!(library.0.borrow_mut().take_changes().len(), 2);

        let (backup, other) = (write(&library.0.borrow(), Map::new()), Library::new(1));
        let message = restore(&mut other.0.borrow_mut(), backup.as_bytes(), Lang::En).unwrap().1;
        assert!(message.contains("added: 0;") && moves(&other).is_empty(), "{message}");
        assert!(write(&other.0.borrow(), Map::new()).contains("{damaged"));
        assert!(read_progress(&other).waiting().eq([&card]));
    }

    #[test]
    fn a_backup_replaces_damaged_stored_progress_but_nothing_replaces_a_newer_version() {
        for (form, expected_tally) in [("{damaged", (1, 1)), (r#"{"version":9}"#, (0, 0))] {
            let mut library = create_library_with_progress(form);
            restore(&mut library.0.borrow_mut(), VERSION_1.as_bytes(), Lang::En).unwrap();
            let warning = library.update_progress(&|_| {}, Lang::En);
            assert_eq!(warning.is_some(), form.contains("version"));
            assert_eq!(library.read_progress(Lang::En).0.tally(), expected_tally);
            assert!(library.0.borrow().entries.values().any(|entry| entry.form == form));
        }
    }

    #[test]
    fn of_two_progresses_in_one_backup_the_further_is_kept() {
        let read = |text: &str| serde_json::from_str::<Backup>(text).unwrap();
        let mut joined = read(VERSION_1);
        joined.entries.extend(read(&VERSION_1.replace(r#"\"tried\":1"#, r#"\"tried\":0"#)).entries);
        let (library, file) = (Library::new(0), serde_json::to_vec(&joined).unwrap());
        restore(&mut library.0.borrow_mut(), &file, Lang::En).unwrap();
        assert_eq!(read_progress(&library).tally(), (1, 1));
    }

    #[test]
    fn a_file_that_is_no_backup_changes_nothing() {
        let library = Library::new(0);
        for (text, cause) in [
            (&VERSION_1[..VERSION_1.len() / 2], "cut off"),
            ("{}", "not a backup"),
            (r#"{"knightfive_backup": 2, "entries": 0}"#, "version 2"),
        ] {
            assert!(
                restore(&mut library.0.borrow_mut(), text.as_bytes(), Lang::En)
                    .unwrap_err()
                    .contains(cause)
            );
        }
        assert!(library.0.borrow_mut().take_changes().is_empty());
    }
}
