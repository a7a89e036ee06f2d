//! The game and the film, with no terminal.

use board_core::Square;
use knight_tour::{
    Action, Attempt, Film, Game, IllegalMove, Outcome, Outlook, Puzzle, Question, Reply, Solver,
};

const CORNER: Square = Square::new(0, 0);

fn board(size: &str) -> Puzzle {
    Puzzle::new(size.parse().unwrap())
}

fn game_from_corner() -> Game {
    let mut game = Game::new(Attempt::new(&board("5")).unwrap());
    assert_eq!(game.act(Action::Move(CORNER)), Reply::Done);
    game
}

#[test]
fn one_search_serves_while_the_player_follows_its_hints() {
    let mut game = game_from_corner();
    assert_eq!(game.act(Action::Ask(Question::Check)), Reply::NeedsSearch(Question::Check));
    let outlook = game.attempt().outlook(Solver::new());
    assert_eq!(game.answer(Question::Check, outlook), Reply::Finishable);
    while let Reply::Hint(next) = game.act(Action::Ask(Question::Hint)) {
        assert_eq!(game.hint(), Some(next));
        assert_eq!(game.act(Action::Move(next)), Reply::Done);
    }
    assert!(game.attempt().is_complete());
}

#[test]
fn a_finish_is_undone_as_one_and_a_restart_loses_nothing() {
    let mut game = game_from_corner();
    assert_eq!(game.act(Action::Redo), Reply::NothingToRedo);
    assert_eq!(game.act(Action::Move(CORNER)), Reply::Illegal(CORNER, IllegalMove::Visited(1)));
    game.answer(Question::Finish, game.attempt().outlook(Solver::new()));
    let lengths =
        [Action::Undo, Action::Redo, Action::Restart, Action::Undo, Action::Redo, Action::Redo]
            .map(|action| {
                game.act(action);
                game.attempt().path().len()
            });
    assert_eq!(lengths, [1, 25, 0, 0, 1, 25]);
}

#[test]
fn a_tour_that_does_not_finish_the_position_is_ignored() {
    let mut game = game_from_corner();
    let elsewhere = Attempt::new(&board("5").starting_at(Square::new(2, 2)).unwrap()).unwrap();
    let made_up = [vec![], vec![CORNER], vec![CORNER; 25]].map(Outlook::Finishable);
    for outlook in made_up.into_iter().chain([elsewhere.outlook(Solver::new())]) {
        assert_eq!(game.answer(Question::Finish, outlook), Reply::NeedsSearch(Question::Finish));
        assert_eq!(game.attempt().path(), [CORNER]);
    }
}

#[test]
fn a_film_walks_to_the_end_of_a_tour_that_it_can_hold() {
    let tour = |size| match Solver::new().solve(&board(size)).unwrap().outcome {
        Outcome::Found(tour) => tour,
        other => panic!("{other:?}"),
    };
    assert!(Film::walk(&tour("100000")).is_none());
    let tour = tour("5");
    let mut film = Film::walk(&tour).unwrap();
    film.advance(1);
    let numbers = [tour.start(), tour.end(), Square::new(9, 9)].map(|square| film.number(square));
    assert_eq!(numbers, [Some(1), None, None]);
    film.advance(u64::MAX);
    assert!(film.is_over() && film.head() == Some(tour.end()));
}

#[test]
fn a_start_against_the_first_clue_leads_nowhere() {
    let puzzle = board("5").with_clues([(1, Square::new(2, 2))]).unwrap();
    let mut attempt = Attempt::new(&puzzle.starting_at(CORNER).unwrap()).unwrap();
    assert_eq!(attempt.play(Square::new(1, 2)), Err(IllegalMove::ClueDue(1)));
    assert!(attempt.is_stuck());
}
