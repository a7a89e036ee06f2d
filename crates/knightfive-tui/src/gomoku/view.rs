//! Laying a board out in a window of any size, with its status line, panel and message.

use board_core::text::printable;
use gomoku_rules::{Position, Stone};
use knightfive_words::Lang;
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::board::{self, Sight};
use super::pointer::Pointer;
use super::theme::Theme;
use super::viewport::{Scale, Viewport};
use crate::screen::Palette;
use crate::screen::wrap::wrapped;

const LEAST_WINDOW: (u16, u16) = (30, 9);
/// The status line above the board, and two lines below it for messages.
const FRAME_ROWS: u16 = 3;
const PANEL_WIDTH: u16 = 28;
const PANEL_ROOM: u16 = PANEL_WIDTH + 2;
/// The rows that the panel takes beside a low board, if the window has them.
const PANEL_ROWS: u16 = 20;
/// More of a message than any window shows.
const MAX_MESSAGE_BYTES: usize = 8192;

/// A screen with a board on it.
pub trait Page {
    fn sight(&self) -> Sight<'_>;

    /// Whose stone stands before the status, and the status.
    fn status(&self) -> (Option<Stone>, String);

    /// The face of each clock.
    fn clocks(&self) -> Vec<(Stone, String)> {
        Vec::new()
    }

    /// What is being typed, or was just said, or else what can be done.
    fn message(&self, width: u16) -> Message;

    /// Gives the places of the keys, which can be clicked.
    fn draw_panel(&self, buffer: &mut Buffer, area: Rect) -> Vec<(Rect, char)>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// It keeps to its two lines. All others take the room that they need.
    Guide,
    Comment,
    Notice,
    Complaint,
}

#[derive(Clone)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
}

impl Tone {
    /// `text` in this tone, made safe for a terminal.
    pub fn says(self, text: &str) -> Message {
        let lines = text[..text.floor_char_boundary(MAX_MESSAGE_BYTES)].lines();
        let lines = lines.map(|line| printable(&line.replace('\t', " ")));
        Message { text: Vec::from_iter(lines).join("\n"), tone: self }
    }
}

/// Says what is needed instead, if the window is below `least` columns and rows.
pub fn fits(frame: &mut Frame, least: (u16, u16), lang: Lang) -> bool {
    let fits = frame.area().width >= least.0 && frame.area().height >= least.1;
    if !fits {
        let plea = wrapped(&lang.window_needed(least.0, least.1), frame.area().width);
        frame.render_widget(plea, frame.area());
    }
    fits
}

/// Draws `page`, and gives `pointer` back with the places of what was drawn.
pub fn draw(frame: &mut Frame, page: &impl Page, mut pointer: Pointer, theme: Theme) -> Pointer {
    let (window, sight, lang) = (frame.area(), page.sight(), theme.lang);
    let (size, before) = (sight.game.position().size(), pointer.viewport.take());
    pointer.buttons.clear();
    if !fits(frame, LEAST_WINDOW, lang) {
        return pointer;
    }
    let extent = |scale: Scale| scale.extent(size.cols(), size.rows());
    let has_panel = extent(Scale::SMALLEST).0 + PANEL_ROOM <= window.width;
    let panel_room = if has_panel { PANEL_ROOM } else { 0 };
    let (width, height) = (window.width - panel_room, window.height - FRAME_ROWS);
    let holds = |&scale: &Scale| extent(scale).0 <= width && extent(scale).1 <= height;
    let scale = Scale::LARGEST_FIRST.into_iter().find(holds).unwrap_or(Scale::SMALLEST);

    let (board_width, board_height) = (extent(scale).0.min(width), extent(scale).1.min(height));
    let body_height =
        if has_panel { board_height.max(PANEL_ROWS.min(height)) } else { board_height };
    let used = window.centered(
        Constraint::Length(board_width + panel_room),
        Constraint::Length(body_height + FRAME_ROWS),
    );
    let rows = Layout::vertical([1, body_height, 2].map(Constraint::Length));
    let [top, body, bottom] = rows.areas(Rect { width: window.width - used.x, ..used });

    let room = Rect { width: board_width, ..body };
    let viewport = Viewport::new(size, scale, room, pointer.cursor, before);
    board::draw(frame.buffer_mut(), &sight, pointer.cursor, viewport, theme);
    pointer.viewport = Some(viewport);
    if has_panel {
        let area = Rect { x: used.right() - PANEL_WIDTH, width: PANEL_WIDTH, ..body };
        pointer.buttons = page.draw_panel(frame.buffer_mut(), area);
    }
    let (needed_width, needed_height) = extent(Scale::SMALLEST);
    let scrolls = (!viewport.is_whole(size))
        .then(|| lang.board_scrolls(needed_width, needed_height + FRAME_ROWS));
    frame.render_widget(status_line(page, sight.game.position(), theme), top);
    let [message_rows, warning_row] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(scrolls.is_some().into())])
            .areas(bottom);
    let lowest = window.bottom() - warning_row.height;
    let covered = draw_message(frame, &page.message(bottom.width), message_rows, lowest, theme);
    pointer.buttons.retain(|button| !button.0.intersects(covered));
    frame.render_widget(Line::from(scrolls.unwrap_or_default()).reversed(), warning_row);
    pointer
}

fn status_line(page: &impl Page, position: &Position, theme: Theme) -> Line<'static> {
    let (stone, state) = page.status();
    let setting = format!("  {}, {}", theme.lang.rule_name(position.rule()), position.size());
    let stone = stone.into_iter().flat_map(|stone| [theme.stone_span(stone), " ".into()]);
    let clocks = page
        .clocks()
        .into_iter()
        .flat_map(|(stone, face)| [theme.stone_span(stone), format!(" {face:<6} ").bold()]);
    let bar = (!page.clocks().is_empty()).then(|| "| ".dim());
    clocks.chain(bar).chain(stone).chain([state.bold(), setting.dim()]).collect()
}

/// A reason or a comment can be long, and then takes what room it needs: below `rows` as far as
/// `lowest`, or else over the board. Gives the place that it has taken.
fn draw_message(
    frame: &mut Frame,
    message: &Message,
    rows: Rect,
    lowest: u16,
    theme: Theme,
) -> Rect {
    let text = wrapped(&message.text, rows.width);
    let wanted = if message.tone == Tone::Guide { 0 } else { text.height() as u16 };
    let height = rows.height.max(wanted).min(frame.area().height / 2);
    let place = Rect { y: rows.y.min(lowest - height), height, ..rows };
    let style = match message.tone {
        Tone::Guide | Tone::Comment => Style::new(),
        Tone::Complaint if theme.palette != Palette::Plain => Style::new().bold().fg(Color::Red),
        Tone::Notice | Tone::Complaint => Style::new().bold(),
    };
    frame.render_widget(Clear, place);
    frame.render_widget(text.style(style), place);
    place
}

/// Draws `keys` with their labels at the foot of `area`, two a row. Gives the room that is left
/// above them, and their places.
pub fn draw_keys(
    buffer: &mut Buffer,
    area: Rect,
    keys: &[(char, String)],
) -> (Rect, Vec<(Rect, char)>) {
    let parts = [Constraint::Fill(1), Constraint::Length(keys.len().div_ceil(2) as u16)];
    let [above, foot] = Layout::vertical(parts).areas(area);
    let halves =
        foot.rows().flat_map(|row| Layout::horizontal([Constraint::Fill(1); 2]).areas::<2>(row));
    (
        above,
        halves
            .zip(keys)
            .map(|(place, (key, label))| draw_key(buffer, place, *key, label))
            .collect(),
    )
}

pub fn draw_key(buffer: &mut Buffer, place: Rect, key: char, label: &str) -> (Rect, char) {
    Line::from(vec![key.to_string().bold(), format!(" {label}").into()]).render(place, buffer);
    (place, key)
}
