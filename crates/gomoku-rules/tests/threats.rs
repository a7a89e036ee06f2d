//! Threats and the lines of fouls, held to what the referee lets happen.

use board_core::Square;
use gomoku_rules::{Ending, Foul, Game, Position, Rule, Stone, ThreatKind};

/// The threats of `row`, which starts at the left edge, as "kind columns".
fn threats(rule: Rule, row: &str) -> Vec<String> {
    let stones = row.chars().zip(0..).filter(|&(cell, _)| cell != '.').map(|(cell, col)| {
        (Square::new(7, col), if cell == 'X' { Stone::Black } else { Stone::White })
    });
    let empty = Position::new(Position::DEFAULT_SIZE, rule).unwrap();
    let threats = empty.with_stones(stones, Stone::Black).unwrap().threats();
    let columns = |stones: &[Square]| String::from_iter(stones.iter().map(|at| at.col.to_string()));
    threats.iter().map(|it| format!("{} {}", it.kind.name(), columns(&it.stones))).collect()
}

#[test]
fn each_rule_has_its_own_threats() {
    let cases: [(Rule, &str, &[&str]); 13] = [
        (Rule::Freestyle, ".XXXX.", &["open-four 1234"]),
        (Rule::Freestyle, "XXXX.", &["four 0123"]),
        (Rule::Freestyle, "X.XXX.X", &["four 0234", "four 2346"]),
        (Rule::Freestyle, "X.XXX..", &["four 0234"]),
        (Rule::Freestyle, ".O.OO.", &["open-three 134"]),
        (Rule::Freestyle, "O.XXX..", &["open-three 234"]),
        (Rule::Freestyle, "O.XXX.O", &[]),
        (Rule::Freestyle, "XXX.XX", &["four 01245"]),
        (Rule::Standard, "XXX.XX", &[]),
        (Rule::Renju, "X..XXX..X", &[]),
        (Rule::Renju, "O..OOO..O", &["open-three 345"]),
        (Rule::Caro, "O.XXXX..", &["four 2345"]),
        (Rule::Caro, "OXXXX.O", &[]),
    ];
    for (rule, row, expected) in cases {
        assert_eq!(threats(rule, row), expected, "{rule:?} {row}");
    }
}

/// Crowded small boards without a five.
fn positions(rule: Rule) -> impl Iterator<Item = Position> {
    let (mut rng, size) = (fastrand::Rng::with_seed(17), "8".parse().unwrap());
    let position = move |_| {
        let empty = Position::new(size, rule).unwrap();
        let stones = empty.size().squares().filter_map(|point| match rng.u8(..20) {
            0..6 => Some((point, Stone::Black)),
            6..9 => Some((point, Stone::White)),
            _ => None,
        });
        empty.clone().with_stones(stones, Stone::Black).unwrap()
    };
    (0..150).map(position).filter(|position| position.ending().is_none())
}

fn after(position: &Position, point: Square, player: Stone) -> Position {
    position.clone().with_stones([(point, player)], player.opponent()).unwrap()
}

fn can_win(position: &Position, player: Stone) -> bool {
    position.empty_points().any(|point| {
        let mut game = Game::new(position.clone().with_stones([], player).unwrap());
        game.play(point).is_ok() && matches!(game.ending(), Some(Ending::Five { .. }))
    })
}

#[test]
fn a_player_has_a_four_just_when_the_next_move_can_win() {
    for &rule in Rule::ALL {
        for (position, player) in positions(rule).zip([Stone::Black, Stone::White].iter().cycle()) {
            let mut threats = position.threats().into_iter();
            let has_four = threats.any(|it| it.player == *player && it.kind <= ThreatKind::Four);
            assert_eq!(has_four, can_win(&position, *player), "{position:?}");
        }
    }
}

#[test]
fn a_point_is_a_foul_just_when_it_has_the_lines_of_one() {
    let mut kinds = Vec::new();
    for position in positions(Rule::Renju).take(60) {
        for point in position.empty_points() {
            let (foul, lines) = (position.foul_at(point), position.foul_lines(point));
            assert!(lines.iter().all(|line| line.contains(&point)));
            let lengths = Vec::from_iter(lines.iter().map(Vec::len));
            let is_right = match foul {
                Some(Foul::Overline) => !lines.is_empty() && lengths.iter().all(|&n| n > 5),
                Some(Foul::DoubleFour) => lines.len() > 1 && lengths.iter().all(|&n| n == 4),
                Some(Foul::DoubleThree) => lines.len() > 1 && lengths.iter().all(|&n| n == 3),
                None => {
                    let made = position.threats_made(point, Stone::Black);
                    let threes = made.iter().filter(|it| it.kind == ThreatKind::OpenThree).count();
                    let has_won = after(&position, point, Stone::Black).ending().is_some();
                    lines.is_empty() && (has_won || threes < 2 && made.len() - threes < 2)
                }
            };
            assert!(is_right, "{point} {foul:?} {lines:?} {position:?}");
            kinds.extend(foul.filter(|foul| !kinds.contains(foul)));
        }
    }
    assert_eq!(kinds.len(), 3);
}
