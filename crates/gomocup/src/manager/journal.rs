//! A finished game as a line of text, from which a match can be resumed.

use std::time::Duration;

use board_core::text::printable;
use gomoku_rules::{Opening, Position, StagedGame, Step};
use serde::{Deserialize, Serialize};

use super::forfeit::{Cause, Forfeit};
use super::referee::{Played, Side};
use super::search_info::SearchInfo;

#[derive(Serialize, Deserialize)]
struct Entry {
    index: usize,
    a_is_black: bool,
    steps: String,
    swap2: String,
    microseconds: Vec<u64>,
    searches: Vec<(Option<u32>, Option<i32>, Option<u64>)>,
    names: [String; 2],
    complaints: [Option<String>; 2],
    forfeit: Option<(String, Option<String>)>,
    seeds_drawn: u64,
}

impl Played {
    /// The game as one JSON object, on one line.
    pub fn to_json(&self) -> String {
        let size = self.game.start().size();
        let words =
            |steps: &[Step]| Vec::from_iter(steps.iter().map(|step| step.name(size))).join(" ");
        let entry = Entry {
            index: self.index,
            a_is_black: self.black == Side::A,
            steps: words(&Step::all_of(&self.game)),
            swap2: words(&self.swap2),
            microseconds: self.times.iter().map(|time| time.as_micros() as u64).collect(),
            searches: self.searches.iter().map(|it| (it.depth, it.score, it.nodes)).collect(),
            names: self.names.clone(),
            complaints: self.complaints.clone(),
            forfeit: self.forfeit.clone().map(|it| (it.cause.name().to_owned(), it.said)),
            seeds_drawn: self.seeds_drawn,
        };
        serde_json::to_string(&entry).expect("all keys are strings")
    }

    /// The game on the `empty` board that this or an earlier release wrote as `text`, if it is one.
    pub fn from_json(text: &str, empty: &Position) -> Option<Self> {
        let entry: Entry = serde_json::from_str(text).ok()?;
        let steps = |words: &str| -> Option<Vec<_>> {
            words.split_whitespace().map(|it| Step::named(it, empty.size()).ok()).collect()
        };
        let mut staged = StagedGame::new(empty.clone(), Opening::Free);
        steps(&entry.steps)?.into_iter().try_for_each(|step| staged.take_or_forfeit(step)).ok()?;
        let forfeit = match entry.forfeit {
            Some((name, said)) => {
                let cause = *Cause::ALL.iter().find(|it| it.name() == name)?;
                Some(Forfeit { cause, said: said.as_deref().map(printable) })
            }
            None => None,
        };
        let times = entry.microseconds.into_iter().map(Duration::from_micros);
        let played = Self {
            times: times.collect(),
            searches: entry
                .searches
                .into_iter()
                .map(|(depth, score, nodes)| SearchInfo { depth, score, nodes })
                .collect(),
            swap2: steps(&entry.swap2)?,
            names: entry.names.map(|name| printable(&name)),
            complaints: entry.complaints.map(|said| said.as_deref().map(printable)),
            forfeit,
            black: if entry.a_is_black { Side::A } else { Side::B },
            ..Self::new(entry.index, staged.game().clone(), entry.seeds_drawn)
        };
        (played.times.len() <= played.game.moves().len()).then_some(played)
    }
}

#[test]
fn the_words_of_a_forfeit_are_read_back_safe_to_print() {
    let empty = Position::new(Position::DEFAULT_SIZE, Default::default()).unwrap();
    let mut played = Played::new(0, gomoku_rules::Game::new(empty.clone()), 0);
    played.forfeit = Some(Forfeit { cause: Cause::Error, said: Some("a\tb".into()) });
    let read = Played::from_json(&played.to_json(), &empty).unwrap();
    assert_eq!(read.forfeit.unwrap().said.as_deref(), Some(r"a\tb"));
}
