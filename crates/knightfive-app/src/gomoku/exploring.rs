//! What was played from the position that is shown.

use board_core::text::excerpt;
use gomoku_records::{Format, Outline};
use gomoku_rules::Position;
use gomoku_session::{Explorer, Results, RuleFilter};

use crate::collection::{Collection, Survey};
use crate::desk::Desk;
use crate::job::Found;
use crate::limits::MAX_COLLECTED_GAMES;
use crate::message::{Continuation, ExplorerView, WorkKind, cell};

/// The user's newest games are explored, as many as are read in a moment.
const MAX_OWN_GAMES: usize = 2_000;
const NAMED_PLAYERS: usize = 3;

#[derive(Default)]
pub struct Exploring {
    /// Some words of the name of the player whose games are wanted.
    pub player: String,
    own_games: Option<Collection>,
    /// The position that was last asked about, and the answer once it is there.
    asked: Option<Position>,
    survey: Option<Survey>,
}

impl Exploring {
    /// Looks `position` up, unless it was the last. The game with `own_id` is left out.
    pub fn look_up(&mut self, position: &Position, own_id: Option<&str>, desk: &mut Desk) {
        if self.asked.as_ref() == Some(position) {
            return;
        }
        (self.asked, self.survey) = (Some(position.clone()), None);
        let collection = match desk.collection.file_count() {
            0 => self.own_games.get_or_insert_with(|| own_games(own_id, desk)).clone(),
            _ => desk.collection.clone(),
        };
        let explorer =
            Explorer::new(position.clone(), RuleFilter::SameOrUnstated, Some(&self.player));
        desk.start(WorkKind::Explore, move |bench| {
            let progress = |share| (bench.tell)(Found::Share(share));
            Found::Explored(collection.survey(&explorer, bench.stop, &progress))
        });
    }

    pub fn forget(&mut self) {
        self.asked = None;
    }

    pub fn take(&mut self, survey: Survey) {
        self.survey = Some(survey);
    }

    pub fn view(&self, desk: &Desk) -> ExplorerView {
        let (lang, files, player) = (desk.lang, desk.collection.file_count(), self.player.clone());
        let Some((survey, position)) = self.survey.as_ref().zip(self.asked.as_ref()) else {
            return ExplorerView { files, player, ..ExplorerView::default() };
        };
        let Survey { findings, collected, skipped, beyond_limit, faults } = survey;
        let (size, elsewhere) = (position.size(), findings.on_other_boards);
        let (rule, other_rules) = (lang.rule_name(position.rule()), findings.under_other_rules);
        let counts = [
            (other_rules > 0).then(|| lang.games_under_other_rules(other_rules, rule)),
            (elsewhere > 0).then(|| lang.games_on_other_sizes(elsewhere, size)),
            (*beyond_limit > 0).then(|| lang.games_beyond_limit(beyond_limit, MAX_COLLECTED_GAMES)),
            (*skipped > 0).then(|| lang.games_skipped(skipped)),
        ];
        let faults =
            faults.iter().map(|(name, fault)| lang.in_file(name, lang.for_page(&lang.say(fault))));
        let next = findings.next().into_iter().map(|(point, next)| {
            let Results { games, black_wins, draws, white_wins } = next.results;
            let players = next.players().into_iter().take(NAMED_PLAYERS);
            let players = Vec::from_iter(players.map(|(name, _)| excerpt(name)));
            let players = players.join(&lang.list_separator());
            Continuation { at: cell(size, point), games, black_wins, draws, white_wins, players }
        });
        ExplorerView {
            files,
            player,
            is_ready: true,
            collected: *collected,
            reaching: findings.results.games,
            remarks: counts.into_iter().flatten().chain(faults).collect(),
            next: next.collect(),
        }
    }
}

fn own_games(left_out: Option<&str>, desk: &Desk) -> Collection {
    let games = desk.storage.games(desk.lang).take(MAX_OWN_GAMES).flatten();
    let others = games.filter(|game| Some(game.id.as_str()) != left_out);
    let outlines = others.filter_map(|game| Outline::of(&game.session.record(Format::Sgf)).ok());
    Collection::of_games(outlines.collect())
}
