//! Random games and trees survive writing and reading.

use board_core::Size;
use fastrand::Rng;
use gomoku_records::{Dropped, Format, ReadOptions, Record, WriteError, read};
use gomoku_rules::{Game, Position, Rule, Stone};

fn random_board(rng: &mut Rng) -> Position {
    let size = Size::new(rng.u32(5..=26), rng.u32(5..=26)).unwrap();
    Position::new(size, *rng.choice(Rule::ALL).unwrap()).unwrap()
}

fn with_setup(rng: &mut Rng, board: Position) -> Position {
    let colours = [Stone::Black, Stone::White];
    let points: Vec<_> = board.size().squares().filter(|_| rng.u8(..20) == 0).collect();
    let stones: Vec<_> = points.into_iter().map(|at| (at, colours[rng.usize(..2)])).collect();
    board.with_stones(stones, colours[rng.usize(..2)]).unwrap()
}

fn play_on(rng: &mut Rng, mut game: Game, may_pass: bool) -> Game {
    for _ in 0..rng.usize(..50) {
        if game.ending().is_none() {
            let points: Vec<_> = game.position().empty_points().collect();
            game.play_or_forfeit(rng.choice(points).unwrap()).unwrap();
        }
        if may_pass && game.ending().is_none() && rng.u8(..10) == 0 {
            game.pass().unwrap();
        }
    }
    game
}

fn read_back(record: &Record, format: Format) -> Record {
    let mut options = ReadOptions::default();
    if format == Format::Moves {
        options.hint = Some(format);
        (options.size, options.rule) = (Some(record.size()), Some(record.rule()));
    }
    let loaded = read(record.write(format).unwrap().text.as_bytes(), &options).unwrap();
    assert_eq!(loaded.format, format);
    loaded.record
}

#[test]
fn a_plain_game_survives_every_format() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..100 {
        let game = Game::new(random_board(rng));
        let game = play_on(rng, game, false);
        for format in [Format::Psq, Format::Sgf, Format::Moves, Format::Json] {
            assert_eq!(read_back(&Record::from_game(&game), format).game(None).unwrap(), game);
        }
    }
}

#[test]
fn setup_stones_passes_and_awkward_names_survive_sgf_and_json() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..100 {
        let board = random_board(rng);
        let game = Game::new(with_setup(rng, board));
        let game = play_on(rng, game, true);
        let mut record = Record::from_game(&game);
        record.set_players(Some("a]\\\"\u{1b}五"), Some(");B[aa"));
        for format in [Format::Sgf, Format::Json] {
            let copy = read_back(&record, format);
            assert_eq!(copy.game(None).unwrap(), game);
            assert_eq!(copy.players(), [Some("a]\\\" 五"), Some(");B[aa")]);
        }
    }
}

#[test]
fn each_new_main_line_keeps_the_old_ones_and_the_tree_survives_sgf() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..40 {
        let board = random_board(rng);
        let mut game = Game::new(board.clone());
        let mut record = Record::from_game(&game);
        for round in 0..6 {
            game = match rng.u8(..5) {
                0 => Game::new(with_setup(rng, board.clone())),
                1 | 2 => play_on(rng, game, true),
                _ => record.game(Some(rng.usize(..=game.moves().len()))).unwrap(),
            };
            record.set_main_line(&game);
            assert_eq!(record.game(None).unwrap(), game);
            let last = record.main_line().pop().unwrap_or(record.root());
            record.add_comment(last, &format!("round {round}\n]\\"));
        }
        let text = record.write(Format::Sgf).unwrap().text;
        assert!((0..6).all(|round| text.contains(&format!("round {round}"))));
        let copy = read_back(&record, Format::Sgf);
        assert_eq!(copy.game(None).unwrap(), game);
        assert_eq!(copy.write(Format::Sgf).unwrap().text, text);
    }
}

fn sgf(text: &str) -> Record {
    read(text.as_bytes(), &ReadOptions::default()).unwrap().record
}

#[test]
fn sgf_keeps_what_it_does_not_understand() {
    let text = "(;FF[4]GM[4]CA[UTF-8]SZ[20:15]RU[Soosyrv-8]PB[甲]RE[W+T]AB[aa][ba]PL[W]XY[\\]][2]\
                \n(;W[hh]LB[ii:a]C[good])\n(;W[];AE[aa]))\n";
    assert_eq!(sgf(text).write(Format::Sgf).unwrap().text, text);
    assert_eq!(sgf(text).rule(), Rule::Renju);
}

#[test]
fn a_conversion_names_what_it_drops_and_never_changes_the_position() {
    use Dropped::{Comments, Names, Properties, Result, Variations};
    let record = sgf("(;SZ[19]RU[4]PB[a]RE[B+R]DT[2020](;B[hh]C[x])(;B[aa]))");
    let dropped = |format| record.write(format).unwrap().dropped;
    assert_eq!(dropped(Format::Sgf), []);
    assert_eq!(dropped(Format::Psq), [Comments, Variations, Properties]);
    assert_eq!(
        dropped(Format::Moves),
        [Names, Comments, Variations, Dropped::Rule, Dropped::Size, Result, Properties]
    );
    assert_eq!(read_back(&record, Format::Psq).players(), [Some("a"), None]);
    assert_eq!(sgf("(;PB[8,8,0])").write(Format::Psq).unwrap().dropped, [Names]);
    assert_eq!(sgf("(;AB[aa])").write(Format::Psq), Err(WriteError::SetupStones(Format::Psq)));
    assert_eq!(sgf("(;W[aa])").write(Format::Moves), Err(WriteError::TurnOrder(Format::Moves)));
}
