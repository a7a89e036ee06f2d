//! The rule sets' differences, Renju's fouls, and Swap2.

use board_core::{Size, Square};
use gomoku_rules::{Choice, Ending, Foul, Game, PlayError, Position, Rule, Seat, Stone, Swap2};

/// Rows of `X`, `O` and `.`, parted by spaces, at the top left of a board. `*` is the point asked about.
fn diagram(size: &str, rule: Rule, rows: &str) -> (Position, Square) {
    let cells = rows.split_whitespace().zip(0..).flat_map(|(text, row)| {
        text.chars().zip(0..).map(move |(cell, col)| (Square::new(row, col), cell))
    });
    let stones = cells.clone().filter_map(|(point, cell)| match cell {
        'X' => Some((point, Stone::Black)),
        'O' => Some((point, Stone::White)),
        _ => None,
    });
    let empty = Position::new(size.parse::<Size>().unwrap(), rule).unwrap();
    let point =
        cells.clone().find(|&(_, cell)| cell == '*').map_or(Square::new(0, 0), |(point, _)| point);
    (empty.with_stones(stones, Stone::Black).unwrap(), point)
}

fn foul(rows: &str) -> Option<Foul> {
    let (position, point) = diagram("15", Rule::Renju, rows);
    position.foul_at(point)
}

#[test]
fn each_rule_has_its_own_wins() {
    use Rule::{Caro, CaroOverline, Freestyle, Renju, Standard};
    let cases: [(&str, &[Rule]); 6] = [
        (".XXXXX.", Rule::ALL),
        ("XXXXXO", Rule::ALL),
        ("OXXXXX.O", Rule::ALL),
        ("OXXXXXO", &[Freestyle, Standard, Renju]),
        ("OXXXXXXO", &[Freestyle, CaroOverline]),
        (".OOOOOO.", &[Freestyle, Renju, CaroOverline]),
    ];
    for (row, winning) in cases {
        for rule in [Freestyle, Standard, Renju, Caro, CaroOverline] {
            let has_ended = diagram("15", rule, row).0.ending().is_some();
            assert_eq!(has_ended, winning.contains(&rule), "{row} under {rule:?}");
        }
    }
}

#[test]
fn fours_are_counted_on_one_line_too() {
    for row in ["X.X*X.X", "XX.*X.XX", "XXX.*.XXX", "*XXX. X X X"] {
        assert_eq!(foul(row), Some(Foul::DoubleFour), "{row}");
    }
    assert_eq!(foul(".X*XX."), None);
    // The left would be an overline, so it is no four.
    assert_eq!(foul("XX.X*X.X"), None);
}

#[test]
fn five_comes_before_any_foul() {
    assert_eq!(foul("*XXXXX"), Some(Foul::Overline));
    assert_eq!(foul("*XXXXX X X X X"), None);
}

#[test]
fn a_three_counts_only_if_it_can_legally_become_an_open_four() {
    assert_eq!(foul(". . ..*XX ..X ..X"), Some(Foul::DoubleThree));
    assert_eq!(foul(". . ..*XXX ..X ..X"), None, "a four with a three");
    assert_eq!(foul(". . O.*XX.O ..X ..X"), None, "no room for an open four");
    assert_eq!(foul(". . ..*X.X ..X ..X"), Some(Foul::DoubleThree));
    // The gap of the split three is now an overline, and then a five.
    assert_eq!(foul("....X ....X ..*X.X ..X.X ..X.X ....X"), None);
    assert_eq!(foul("....X ....X ..*X.X ..X.X ..X.X"), None);
}

#[test]
fn a_foul_is_refused_in_play_and_loses_in_a_record() {
    let (position, point) = diagram("15", Rule::Renju, "XX*XXX");
    let (size, mut game) = (position.size(), Game::new(position));
    assert_eq!(game.play(point), Err(PlayError::Foul(point, size, Foul::Overline)));
    game.play_or_forfeit(point).unwrap();
    assert_eq!(game.ending().and_then(Ending::winner), Some(Stone::White));
    assert_eq!(diagram("15", Rule::Standard, "XX*XXX").0.fouls().count(), 0);
}

#[test]
fn black_without_a_legal_move_draws() {
    let (position, _) = diagram("5x6", Rule::Renju, "XX.XXX OOXOOX XXOOXO OOXXOO XOOXXO");
    assert_eq!(position.ending(), Some(Ending::NoLegalMove));
}

#[test]
fn black_without_a_legal_move_loses_to_a_four() {
    let (position, _) = diagram("5x6", Rule::Renju, "XX.XXX OOOXOX XXOOXO OOOXXO XOOXXO");
    assert_eq!(position.ending(), Some(Ending::Cornered));
}

#[test]
fn every_branch_of_swap2_settles_the_colours() {
    let [black, white] = [Stone::Black, Stone::White].map(Choice::Take);
    let at_three = (1..=3).try_fold(Swap2::PlacingThree, Swap2::after_stone).unwrap();
    let adding = at_three.after_choice(Choice::AddTwo).unwrap();
    let at_five = (4..=5).try_fold(adding, Swap2::after_stone).unwrap();
    assert_eq!(
        [at_three, adding, at_five].map(|stage| stage.actor(Stone::White)),
        [Seat::Second, Seat::Second, Seat::First]
    );
    for (stage, choice, black) in [
        (at_three, black, Seat::Second),
        (at_three, white, Seat::First),
        (at_five, black, Seat::First),
        (at_five, white, Seat::Second),
    ] {
        assert_eq!(stage.after_choice(choice), Ok(Swap2::Settled { black }));
    }
    assert_eq!(at_three.after_stone(4), Err(PlayError::ChoiceDue));
    assert_eq!(at_five.after_choice(Choice::AddTwo), Err(PlayError::NoSuchChoice));
}
