//! A game as a file for the user to keep.

use board_core::Labels;
use gomoku_session::Session;

use crate::desk::Desk;
use crate::message::{GameFormat, Tone};
use crate::route::name_of;

/// A record has the whole game, and a picture the position that is shown.
pub fn export(session: &Session, format: GameFormat, desk: &mut Desk) -> Result<(), String> {
    let (lang, extension) = (desk.lang, name_of(format));
    let name = format!("game-{}.{extension}", desk.storage.today());
    if let Some(format) = board_draw::Format::from_extension(&extension) {
        let (marks, mut bytes) = (session.marks_along(session.game()), Vec::new());
        let scene = knightfive_pictures::gomoku::scene(session.game(), &marks, Labels::Letters);
        let written = scene.write(format, &mut bytes);
        desk.hand_over(name, written.map(|()| bytes));
    } else if let Some(format) = gomoku_records::Format::from_extension(&extension) {
        let written = session.record(format).write(format).map_err(|error| lang.say(&error))?;
        if !written.dropped.is_empty() {
            let dropped = Vec::from_iter(written.dropped.iter().map(|part| lang.say(part)));
            desk.say(Tone::Plain, lang.left_out(&name, dropped.join(&lang.list_separator())));
        }
        desk.hand_over(name, Ok(written.text.into_bytes()));
    }
    Ok(())
}
