//! The solver's verdicts, held to a plain checker and to a plain search.

mod checker;
mod plain_search;

use std::collections::HashMap;

use board_core::{Size, Square};
use checker::Checker;
use fastrand::Rng;
use gomoku_engine::{Attack, Forcing, Limits, Proof, Verdict, solve, solve_shortest};
use gomoku_rules::{Game, Position, Rule, Stone};
use plain_search::{has_win_by_fours, wins_within};

fn limited_to(nodes: u64) -> Limits {
    let mut limits = Limits::default();
    limits.nodes = Some(nodes);
    limits
}

fn within(nodes: u64, position: &Position, forcing: Forcing) -> Verdict {
    solve(position, forcing, &limited_to(nodes))
}

fn posed(rule: Rule, black: &str, white: &str, to_move: Stone) -> Position {
    let size = Size::new(15, 15).unwrap();
    let stones = [(black, Stone::Black), (white, Stone::White)].into_iter();
    let stones = stones.flat_map(|(names, stone)| {
        names.split(' ').map(move |name| (size.parse_square(name).unwrap(), stone))
    });
    Position::new(size, rule).unwrap().with_stones(stones, to_move).unwrap()
}

/// Random stones with no five to make for either side. Renju comes most often, for its fouls.
fn scattered(seed: u64, side: u32, stones: usize) -> Option<Position> {
    let mut rng = Rng::with_seed(seed);
    let rule = Rule::ALL.get(rng.usize(..8)).copied().unwrap_or(Rule::Renju);
    let size = Size::new(side, side)?;
    let mut points: Vec<Square> = size.squares().collect();
    rng.shuffle(&mut points);
    let colours = [Stone::Black, Stone::White];
    let placed = points.into_iter().take(stones).zip(colours.into_iter().cycle());
    let position =
        Position::new(size, rule).ok()?.with_stones(placed, colours[rng.usize(..2)]).ok()?;
    let checker = Checker::new(&position);
    let has_four = position
        .empty_points()
        .any(|point| colours.iter().any(|&stone| checker.makes_five(point, stone)));
    (position.ending().is_none() && !has_four).then_some(position)
}

/// For each attack of a proof, the most moves that are left before the five.
fn heights(proof: &Proof) -> HashMap<usize, u32> {
    fn visit(attack: Attack, known: &mut HashMap<usize, u32>) -> u32 {
        if let Some(&height) = known.get(&attack.id()) {
            return height;
        }
        let next = attack.defences().into_iter().map(|defence| defence.1).chain(attack.threat());
        let height = 1 + next.map(|next| visit(next, known)).max().unwrap_or(0);
        known.insert(attack.id(), height);
        height
    }
    let mut known = HashMap::new();
    visit(proof.first(), &mut known);
    known
}

fn height(proof: &Proof) -> u32 {
    heights(proof)[&proof.first().id()]
}

#[track_caller]
fn assert_line_wins(position: &Position, proof: &Proof) {
    let mut game = Game::new(position.clone());
    proof.line().iter().for_each(|&point| game.play(point).unwrap());
    match proof.foul() {
        Some(block) => assert!(
            game.position().foul_at(block).is_some()
                && Checker::new(game.position()).makes_five(block, Stone::White)
        ),
        None => {
            assert_eq!(game.ending().and_then(|ending| ending.winner()), Some(position.to_move()))
        }
    }
}

#[test]
fn proofs_hold_against_every_defence() {
    let (mut by_threats, mut by_fouls) = (0, 0);
    for position in (0..1200).filter_map(|seed| scattered(seed, 9, 16 + seed as usize % 16)) {
        let Verdict::Win(proof) = within(5_000, &position, Forcing::Threats) else { continue };
        assert_line_wins(&position, &proof);
        assert!(Checker::new(&position).wins(proof.first()), "{position:?}");
        by_threats += usize::from(proof.first().threat().is_some());
        by_fouls += usize::from(proof.foul().is_some());
    }
    assert!(by_threats > 30 && by_fouls > 1, "{by_threats} {by_fouls}");
}

#[test]
fn large_proofs_hold_on_one_thread_and_on_two() {
    // Each takes so many nodes that a second thread joins in.
    for (seed, threads) in [(79, 1), (79, 2), (308, 1), (308, 2)] {
        let (position, mut limits) = (scattered(seed, 13, 26).unwrap(), limited_to(20_000_000));
        limits.threads = threads;
        let Verdict::Win(proof) = solve(&position, Forcing::Threats, &limits) else { panic!() };
        assert!(heights(&proof).len() > 300, "{seed}");
        assert_line_wins(&position, &proof);
        assert!(Checker::new(&position).wins(proof.first()), "{seed} on {threads}");
    }
}

#[test]
fn the_checker_refuses_a_proof_of_another_position() {
    let position = |white| posed(Rule::Freestyle, "g8 h8 i9 i10", white, Stone::Black);
    let Verdict::Win(proof) = within(50_000, &position("a1"), Forcing::Threats) else { panic!() };
    assert!(Checker::new(&position("a1")).wins(proof.first()));
    assert!(!Checker::new(&position("b2 c2 d2")).wins(proof.first()));
}

#[test]
fn no_win_by_fours_means_that_there_is_none() {
    let mut counts = [0; 2];
    for position in (0..400).filter_map(|seed| scattered(seed, 7, 20)) {
        let wins = matches!(within(u64::MAX, &position, Forcing::Fours), Verdict::Win(_));
        assert_eq!(wins, has_win_by_fours(&position), "{position:?}");
        counts[usize::from(wins)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 30), "{counts:?}");
}

#[test]
fn the_shortest_win_holds_and_none_is_shorter() {
    let mut shortened = 0;
    for position in (0..200).filter_map(|seed| scattered(seed, 7, 14 + seed as usize % 8)) {
        for forcing in [Forcing::Fours, Forcing::Threats] {
            let Verdict::Win(any) = within(5_000, &position, forcing) else { continue };
            let shortest = solve_shortest(&position, forcing, &limited_to(100_000));
            let Verdict::Win(proof) = shortest else { panic!("{position:?}") };
            assert_line_wins(&position, &proof);
            assert!(Checker::new(&position).wins(proof.first()), "{position:?}");
            let moves = height(&proof);
            assert!(moves <= height(&any) && !any.is_shortest());
            // The plain search takes too long over longer wins.
            if moves <= 3 {
                assert!(proof.is_shortest(), "{position:?}");
                assert!(!wins_within(moves - 1, &position, forcing), "{position:?}");
            }
            if moves == 2 {
                assert!(wins_within(moves, &position, forcing), "{position:?}");
            }
            shortened += usize::from(moves < height(&any));
        }
    }
    assert!(shortened > 0, "{shortened}");
}

#[test]
fn a_counter_four_can_break_an_attack() {
    let verdict = |white| {
        within(
            u64::MAX,
            &posed(Rule::Freestyle, "e8 f8 g8 h9 h10", white, Stone::Black),
            Forcing::Fours,
        )
    };
    assert!(matches!(verdict("d8"), Verdict::Win(_)));
    assert_eq!(verdict("d8 i7 i6 i5"), Verdict::NoWin);
}

#[test]
fn a_limit_is_never_taken_for_a_no() {
    let position = posed(Rule::Freestyle, "g8 h8 i9 i10", "a1", Stone::Black);
    let verdicts: Vec<_> =
        (0..14).map(|power| within(1 << power, &position, Forcing::Threats)).collect();
    assert!(!verdicts.contains(&Verdict::NoWin) && matches!(verdicts[13], Verdict::Win(_)));
    let open = posed(Rule::Freestyle, "h8 i9 i7 f9 k6", "h9 j10 g7 i8 f10", Stone::Black);
    assert_eq!(within(100, &open, Forcing::Threats), Verdict::GaveUp);
    assert_eq!(
        within(u64::MAX, &posed(Rule::Freestyle, "h8", "a1", Stone::Black), Forcing::Threats),
        Verdict::NoWin
    );
}
