//! The speed of `gomoku explore`, on a made-up database of the size of the Renju federation's.

use std::fmt::Write;

use board_core::{Size, Square};

use super::measure;
use crate::binary::Binary;

const GAMES: usize = 150_000;
const PLAYERS: usize = 6_000;

pub fn run(binary: &Binary) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("games.rif");
    std::fs::write(&path, database()?)?;
    let mut command = binary.command("gomoku explore --moves h8");
    command.arg(&path);
    measure::row(&format!("gomoku explore, {GAMES} games (target: 3 s, 500 MB)"), command)?;
    Ok(())
}

/// Games of 20 to 70 random moves after h8.
fn database() -> Result<String, std::fmt::Error> {
    let (mut rng, size) = (fastrand::Rng::with_seed(1), Size::new(15, 15).expect("a size"));
    let mut points: Vec<Square> = size.squares().filter(|&point| point != size.centre()).collect();
    let mut text = String::from("<database><players>\n");
    for id in 0..PLAYERS {
        writeln!(text, r#"<player id="{id}" name="Player" surname="{id}"/>"#)?;
    }
    text += "</players><games>\n";
    for id in 0..GAMES {
        rng.shuffle(&mut points);
        let moves = points[..rng.usize(19..70)].iter().map(|&point| size.square_name(point));
        let moves = Vec::from_iter(moves).join(" ");
        let [black, white, result] = [PLAYERS, PLAYERS, 2].map(|bound| rng.usize(..bound));
        writeln!(
            text,
            r#"<game id="{id}" rule="1" black="{black}" white="{white}" bresult="{result}"><move>h8 {moves}</move></game>"#
        )?;
    }
    Ok(text + "</games></database>\n")
}
