//! The built-in puzzles, and the trainer.

use std::collections::HashSet;

use board_core::{Square, Symmetry};
use gomoku_engine::{Forcing, Limits, Stop, Verdict, solve};
use gomoku_records::{ReadOptions, read_position};
use gomoku_rules::{Position, Rule, Stone};
use gomoku_session::{
    Attempt, Card, Judgement, Progress, PuzzleAction, PuzzleKind, PuzzleNews, Trainer,
    built_in_puzzles, is_only_defence,
};

fn act(trainer: &mut Trainer, action: PuzzleAction) -> PuzzleNews {
    let news = trainer.act(action);
    let finding = trainer.take_task().map(|task| task.run(&Stop::default()));
    news.or_else(|| trainer.hear(finding?)).unwrap()
}

fn play(trainer: &mut Trainer, point: &str) -> Judgement {
    let point = Position::DEFAULT_SIZE.parse_square(point).unwrap();
    let PuzzleNews::Judged(_, judgement) = act(trainer, PuzzleAction::Play(point)) else {
        panic!()
    };
    judgement
}

fn answer(trainer: &mut Trainer) -> Square {
    let PuzzleNews::Revealed(Some((point, _))) = act(trainer, PuzzleAction::Reveal) else {
        panic!()
    };
    point
}

fn card(moves: &str) -> Card {
    let posed =
        read_position(&format!(r#"{{"moves":"{moves}"}}"#), &ReadOptions::default()).unwrap();
    Card { id: moves.into(), position: posed.game.position().clone(), difficulty: None }
}

fn posed(card: Card) -> Trainer {
    let mut trainer = Trainer::in_order(Progress::default(), vec![card]);
    assert!(matches!(act(&mut trainer, PuzzleAction::Next), PuzzleNews::Posed));
    trainer
}

#[test]
fn there_are_a_thousand_of_all_kinds_and_none_is_a_turn_of_another() {
    let cards = built_in_puzzles();
    assert!(cards.len() >= 1000);
    let mut seen = HashSet::new();
    for Card { position, .. } in &cards {
        let images = Symmetry::all().map(|turn| {
            let stones = |stone| {
                position.stones(stone).map(move |at| (turn.square(position.size(), at), stone))
            };
            let empty = Position::new(position.size(), Rule::Freestyle).unwrap();
            empty
                .with_stones(stones(Stone::Black).chain(stones(Stone::White)), Stone::Black)
                .unwrap()
        });
        assert!(HashSet::<_>::from_iter(images).into_iter().all(|image| seen.insert(image)));
    }
    let sorts: HashSet<_> =
        cards.iter().map(|it| (it.position.rule(), it.difficulty.unwrap().kind)).collect();
    assert_eq!(sorts.len(), 6);
    let is_trap = |card: &&Card| {
        card.difficulty.unwrap().kind == PuzzleKind::Vcf
            && matches!(solve(&card.position, Forcing::Fours, &Limits::default()), Verdict::Win(it) if it.foul().is_some())
    };
    assert!(cards.iter().filter(is_trap).count() >= 10);
}

#[test]
fn the_answer_that_is_shown_solves_the_puzzle() {
    for card in built_in_puzzles().into_iter().step_by(60) {
        let (mut trainer, id) = (posed(card.clone()), card.id);
        if card.difficulty.unwrap().kind == PuzzleKind::Defence {
            assert!(is_only_defence(&card.position, answer(&mut trainer)), "{id}");
        }
        while !trainer.is_solved() {
            let point = answer(&mut trainer);
            let news = act(&mut trainer, PuzzleAction::Play(point));
            let is_right =
                matches!(news, PuzzleNews::Judged(_, Judgement::Right(_) | Judgement::Solved));
            assert!(is_right, "{id}: {news:?}");
        }
        assert_eq!(trainer.progress().tally(), (0, 1), "looking at the answer is failing");
    }
}

#[test]
fn any_winning_move_is_right_and_the_defence_lasts_as_long_as_it_can() {
    for first in ["g8", "k8"] {
        let mut trainer = posed(card("h8 a1 i8 a3 j8 o15"));
        assert!(matches!(play(&mut trainer, first), Judgement::Right(_)));
    }
    // Nothing stops a double three, but White can put it off with a four.
    let mut trainer = posed(card("h8 a1 i8 a2 j9 a3 j10 o15"));
    assert_eq!(trainer.puzzle().unwrap().1.kind, PuzzleKind::Vct);
    assert!(matches!(play(&mut trainer, "j8"), Judgement::Right(four) if four.col == 0));
}

#[test]
fn a_defence_is_judged_by_the_win_that_it_leaves() {
    let mut trainer = posed(card("a1 h8 a2 h9 a3 c11 a4"));
    assert_eq!(trainer.puzzle().unwrap().1.kind, PuzzleKind::Defence);
    assert!(matches!(play(&mut trainer, "h10"), Judgement::Loses(_)));
    assert_eq!(play(&mut trainer, "a5"), Judgement::Solved);
    assert!(!trainer.take_attempt().unwrap().is_solved && trainer.take_attempt().is_none());
}

#[test]
fn puzzles_follow_the_rating_and_a_failed_one_comes_back() {
    let mut progress = Progress::default();
    for card in built_in_puzzles().into_iter().rev().take(5) {
        progress.record(&Attempt { card, is_solved: true });
    }
    let progress = Progress::from_saved(&progress.to_saved()).unwrap();
    let rating = progress.rating();
    assert!(rating > Progress::default().rating() + 400);

    let mut trainer = Trainer::matched(progress, Some(Rule::Renju), 1);
    let mut fail_next = || {
        act(&mut trainer, PuzzleAction::Next);
        answer(&mut trainer);
        trainer.puzzle().unwrap().0.clone()
    };
    let set = [(); 5].map(|()| fail_next());
    assert!(
        set[0].difficulty.unwrap().rating.abs_diff(rating) <= 150
            && set[0].position.rule() == Rule::Renju
    );
    assert!(set[4] == set[0] && !set[1..4].contains(&set[0]));
}

#[test]
fn no_failed_puzzle_is_dropped() {
    let size = Position::DEFAULT_SIZE;
    let names = Vec::from_iter(size.squares().map(|point| size.square_name(point)));
    let pairs =
        names[..20].iter().flat_map(|black| names[20..125].iter().map(move |white| (black, white)));
    let cards = Vec::from_iter(pairs.map(|(black, white)| card(&format!("{black}{white}"))));
    let mut progress = Progress::default();
    progress.add_mistakes(&cards[..2_050]);
    for card in &cards[2_050..] {
        progress.record(&Attempt { card: card.clone(), is_solved: false });
    }
    let progress = Progress::from_saved(&progress.to_saved()).unwrap();
    assert!(cards.len() == 2_100 && progress.waiting().eq(&cards));
}
