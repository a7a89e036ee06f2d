//! Beside the board: the players, the engine's opinion, the moves and the keys.

use gomoku_engine::Report;
use gomoku_rules::{NamedOpening, Stage, Step, Stone};
use gomoku_session::{Series, Session};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::commands;
use super::play::Play;
use super::theme::Theme;
use super::view::{draw_key, draw_keys};

const SHOWN_LINE_MOVES: usize = 12;
const NUMBERS_A_ROW: usize = 6;

/// Gives the places of the keys, which can be clicked.
pub fn draw(buffer: &mut Buffer, area: Rect, play: &Play) -> Vec<(Rect, char)> {
    let (session, lang) = (play.table.session(), play.theme.lang);
    let keys = Vec::from_iter(commands::listed(session).map(|(key, it)| (key, it.label(lang))));
    let (above, mut buttons) = draw_keys(buffer, area, &keys);

    let choices: Vec<_> = commands::choices(session).collect();
    let per_row =
        if matches!(session.staged().due(), Stage::Declare(_)) { NUMBERS_A_ROW } else { 1 };
    let choice_rows = choices.len().div_ceil(per_row) as u16;
    let mut heading = player_lines(session, play.theme);
    heading.extend(standing_line(play));
    heading.extend(
        NamedOpening::of(session.game())
            .map(|it| format!("  {}", lang.opening_title(it)).dim().into()),
    );
    let opinion_height = if play.table.shows_evaluation() { 4 } else { 0 };
    let [players, choice_keys, opinion, moves] = Layout::vertical([
        Constraint::Length(heading.len() as u16 + 1),
        Constraint::Length(choice_rows + u16::from(!choices.is_empty())),
        Constraint::Length(opinion_height),
        Constraint::Fill(1),
    ])
    .areas(above);
    Paragraph::new(heading).render(players, buffer);
    Paragraph::new(opinion_lines(play)).wrap(Wrap { trim: true }).render(opinion, buffer);
    Paragraph::new(move_lines(play, moves.height.saturating_sub(1).into())).render(moves, buffer);
    let places = choice_keys
        .rows()
        .flat_map(|row| Layout::horizontal(vec![Constraint::Fill(1); per_row]).split(row).to_vec());
    for (number, (place, (key, command))) in (1..).zip(places.zip(choices)) {
        if per_row == 1 {
            buttons.push(draw_key(buffer, place, key, &command.label(lang)));
        } else {
            format!("{number}").bold().render(place, buffer);
            buttons.push((place, key));
        }
    }
    buttons
}

/// The result of a loaded record, or the score of a series.
fn standing_line(play: &Play) -> Option<Line<'static>> {
    let (lang, [own, other]) = (play.theme.lang, play.series.wins);
    let result =
        play.table.session().claimed_result().map(|it| lang.recorded_result(lang.outcome(it)));
    let score = (play.series != Series::default()).then(|| lang.score_in_short(own, other));
    Some(format!("  {}", result.or(score)?).into())
}

pub fn player_lines(session: &Session, theme: Theme) -> Vec<Line<'static>> {
    let line = |stone: Stone| {
        let has_turn =
            session.game().ending().is_none() && session.staged().actors_colour() == stone;
        let name = theme.lang.player_name(session, stone);
        let pointer = if has_turn { "> " } else { "  " };
        let line =
            Line::from(vec![pointer.into(), theme.stone_span(stone), format!(" {name}").into()]);
        if has_turn { line.bold() } else { line }
    };
    vec![line(Stone::Black), line(Stone::White)]
}

fn opinion_lines(play: &Play) -> Vec<Line<'static>> {
    let (lang, labels) = (play.theme.lang, play.theme.labels);
    let Some(Report { score, lines, depth, .. }) = play.table.evaluation() else {
        return vec![lang.no_evaluation().dim().into()];
    };
    let mover = lang.player(play.table.session().game().position().to_move());
    let moves = &lines[0].moves[..lines[0].moves.len().min(SHOWN_LINE_MOVES)];
    vec![
        lang.outlook_of(mover, lang.outlook(*score)).bold().into(),
        format!("{} {}", lang.at_depth(depth), labels.names(play.size(), moves)).into(),
    ]
}

/// Two moves a line, around the current one. Those still ahead are dim, and `+` marks a fork.
fn move_lines(play: &Play, height: usize) -> Vec<Line<'static>> {
    let session = play.table.session();
    let (shown, is_retrying) = (session.game().moves(), play.table.retried().is_some());
    let ahead = play.table.ahead().into_iter().filter_map(Step::point);
    // What came of a mistake would give its answer away.
    let ahead = ahead.take(if is_retrying { 0 } else { usize::MAX });
    let points = Vec::from_iter(shown.iter().copied().chain(ahead));
    let entry = |index: usize| {
        let (pointer, style) = match (index + 1).cmp(&shown.len()) {
            std::cmp::Ordering::Less => (' ', Style::new()),
            std::cmp::Ordering::Equal => ('<', Style::new().bold()),
            std::cmp::Ordering::Greater => (' ', Style::new().dim()),
        };
        let fork = if session.branches(&points[..index]).len() > 1 { "+" } else { "" };
        let name =
            format!("{}{fork} {pointer}", play.theme.labels.name(play.size(), points[index]));
        Span::styled(format!("{:>3}. {name:<9}", index + 1), style)
    };
    let rows = points.len().div_ceil(2);
    let first = (shown.len() / 2).saturating_sub(height / 2).min(rows.saturating_sub(height));
    let line = |row: usize| (2 * row..points.len().min(2 * row + 2)).map(entry).collect();
    (first..rows).take(height).map(line).collect()
}
