//! The page that the game and the animation share: a board, a side panel, a message and help.

mod board;

use board_core::{Square, column_name};
use knight_tour::Puzzle;
use knightfive_words::Lang;
use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::mark::Mark;
use crate::screen::wrap::{pack, padded, wrap};
use crate::screen::{Event, Key, Palette};
use board::Window;

const MIN_WIDTH: u16 = 36;
const MIN_HEIGHT: u16 = 12;
const PANEL_WIDTH: u16 = 29;
/// Kept free for the message, so that the board holds still while it changes.
const MESSAGE_LINES: u16 = 2;

/// How the user wants a screen to look.
#[derive(Clone, Copy)]
pub struct Look {
    pub lang: Lang,
    pub ascii: bool,
    pub palette: Palette,
}

/// A line of the panel: what to press, what it does, and the key that a click on it stands for.
pub struct KeyLine(pub String, pub String, pub Option<Key>);

/// What is to be shown.
pub struct Page<'a> {
    pub puzzle: &'a Puzzle,
    pub mark: &'a dyn Fn(Square) -> Mark,
    pub cursor: Option<Square>,
    /// The square to keep in view.
    pub focus: Square,
    pub status: Vec<String>,
    pub keys: Vec<KeyLine>,
    pub message: String,
    pub help: String,
}

/// What a click has hit.
pub enum Target {
    Square(Square),
    Key(Key),
}

/// Draws pages, and remembers where things are.
pub struct View {
    pub look: Look,
    window: Option<Window>,
    buttons: Vec<(Rect, Key)>,
    /// The first line shown, while the help is open.
    help: Option<usize>,
}

impl View {
    pub fn new(look: Look) -> Self {
        Self { look, window: None, buttons: Vec::new(), help: None }
    }

    pub fn open_help(&mut self) {
        self.help = Some(0);
    }

    pub fn is_help_open(&self) -> bool {
        self.help.is_some()
    }

    /// Lets the open help scroll or close, and says whether it took the event.
    pub fn help_takes<M>(&mut self, event: &Event<M>) -> bool {
        let Some(first) = self.help else { return false };
        self.help = match event {
            Event::Key(Key::Down) | Event::Scroll(1..) => Some(first + 1),
            Event::Key(Key::Up) | Event::Scroll(_) => Some(first.saturating_sub(1)),
            Event::Key(_) | Event::Click(_) => None,
            Event::Tick | Event::Paste(_) | Event::Message(_) => return false,
        };
        true
    }

    pub fn target(&self, position: Position) -> Option<Target> {
        let button = self.buttons.iter().find(|(area, _)| area.contains(position));
        let square = || self.window?.square_at(position).map(Target::Square);
        button.map(|&(_, key)| Target::Key(key)).or_else(square)
    }

    /// The square in the middle of what is shown.
    pub fn centre(&self) -> Option<Square> {
        let Window { first, rows, cols, .. } = self.window?;
        Some(Square::new(first.row + rows / 2, first.col + cols / 2))
    }

    /// Moves the window; drawing keeps it on the board.
    pub fn scroll(&mut self, down: i32, right: i32) {
        if let Some(Window { first, .. }) = &mut self.window {
            first.row = first.row.saturating_add_signed(down);
            first.col = first.col.saturating_add_signed(right);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, page: &Page) {
        let (area, lang) = (frame.area(), self.look.lang);
        self.buttons.clear();
        if area.width < MIN_WIDTH || area.height < MIN_HEIGHT {
            self.window = None;
            let needs = lang.tour_window_too_small(MIN_WIDTH, MIN_HEIGHT, area.width, area.height);
            return draw_lines(frame, area, &wrap(&needs, area.width), Style::new());
        }
        if let Some(first) = self.help {
            return self.draw_help(frame, page, first);
        }
        let about = lang.tour_conditions(page.puzzle);
        let has_panel = area.width >= MIN_WIDTH + PANEL_WIDTH
            && usize::from(area.height - MESSAGE_LINES) >= panel_height(page, &about);
        let mut header = Vec::new();
        if !has_panel {
            let quit = page.keys.last().map(|KeyLine(key, does, _)| format!("{key} {does}"));
            let keys = format!("? {}  {}", lang.tour_key_help(), quit.unwrap_or_default());
            header = pack(page.status.iter().chain([&keys]), area.width);
        }
        draw_lines(frame, area, &header, Style::new());

        // Two lines of board and one for its caption are left, however long the message.
        let (top, message) = ((header.len() as u16).max(1), wrap(&page.message, area.width - 1));
        let spare = area.height.saturating_sub(top + 3);
        let message_height = (message.len() as u16).max(MESSAGE_LINES).min(spare);
        let bottom = area.height - message_height;
        let below = Rect::new(1, bottom, area.width - 1, message_height);
        draw_lines(frame, below, &message, Style::new().bold());
        let width = area.width - if has_panel { PANEL_WIDTH + 1 } else { 0 };
        self.draw_board(frame, page, Rect::new(0, top, width, (bottom - top).max(3)));
        if has_panel {
            self.draw_panel(frame, page, &about, Rect::new(width + 1, 0, PANEL_WIDTH, bottom));
        }
    }

    /// Draws the board, with a caption if that is only a part of it.
    fn draw_board(&mut self, frame: &mut Frame, page: &Page, room: Rect) {
        let size = page.puzzle.size();
        let first = self.window.map_or(page.focus, |window| window.first);
        let mut window = Window::fit(page.puzzle, room, first, page.focus);
        if (window.rows, window.cols) != (size.rows(), size.cols()) {
            let above = Rect { height: room.height - 1, ..room };
            window = Window::fit(page.puzzle, above, first, page.focus);
            let Window { first, rows, cols, .. } = window;
            let top = size.rows() - first.row;
            let caption = self.look.lang.tour_part_shown(
                format!("{}{}", column_name(first.col), top + 1 - rows),
                format!("{}{top}", column_name(first.col + cols - 1)),
                size,
            );
            let line = Rect { y: above.bottom(), height: 1, ..room };
            frame.render_widget(Line::from(caption).centered(), line);
        }
        window.draw(frame.buffer_mut(), page.puzzle, page.mark, page.cursor, self.look);
        self.window = Some(window);
    }

    fn draw_panel(&mut self, frame: &mut Frame, page: &Page, about: &[String], area: Rect) {
        let height = panel_height(page, about);
        let mut rows = area.rows().skip(usize::from(usize::from(area.height) > height));
        let heading = about.iter().map(|line| Line::styled(line, Style::new().bold()));
        let status = page.status.iter().map(Line::raw);
        let lines = heading.chain([Line::default()]).chain(status).chain([Line::default()]);
        lines.zip(&mut rows).for_each(|(line, row)| frame.render_widget(line, row));
        for ((line, KeyLine(.., key)), row) in key_table(&page.keys).zip(&page.keys).zip(rows) {
            frame.render_widget(line, row);
            self.buttons.extend(key.map(|key| (row, key)));
        }
    }

    fn draw_help(&mut self, frame: &mut Frame, page: &Page, first: usize) {
        let (area, lang) = (frame.area(), self.look.lang);
        let body = Rect::new(1, 0, area.width - 2, area.height - 1);
        let about = lang.tour_conditions(page.puzzle).join("  ");
        let mut lines = wrap(&format!("{about}\n\n{}\n\n", page.help), body.width);
        lines.extend(key_table(&page.keys));
        let last_first = lines.len().saturating_sub(body.height.into());
        let first = first.min(last_first);
        self.help = Some(first);
        draw_lines(frame, body, &lines[first..], Style::new());
        let footer =
            if last_first > 0 { lang.tour_help_scrolls() } else { lang.tour_help_closes() };
        let line = Rect { y: body.bottom(), height: 1, ..body };
        draw_lines(frame, line, &[footer], Style::new().bold());
    }
}

/// The lines `about` the puzzle, the status and the keys, with a blank line between them.
fn panel_height(page: &Page, about: &[String]) -> usize {
    about.len() + page.status.len() + page.keys.len() + 2
}

fn key_table(keys: &[KeyLine]) -> impl Iterator<Item = String> {
    let widest = keys.iter().map(|line| line.0.width()).max().unwrap_or(0);
    keys.iter().map(move |KeyLine(key, does, _)| format!("{}  {does}", padded(key, widest)))
}

fn draw_lines(frame: &mut Frame, area: Rect, lines: &[String], style: Style) {
    for (line, row) in lines.iter().zip(area.rows()) {
        frame.render_widget(Line::styled(line, style), row);
    }
}

/// The rows down and the columns right that an arrow or page key stands for.
pub fn direction(key: Key) -> Option<(i32, i32)> {
    match key {
        Key::Up => Some((-1, 0)),
        Key::Down => Some((1, 0)),
        Key::Left => Some((0, -1)),
        Key::Right => Some((0, 1)),
        Key::PageUp => Some((-10, 0)),
        Key::PageDown => Some((10, 0)),
        _ => None,
    }
}
