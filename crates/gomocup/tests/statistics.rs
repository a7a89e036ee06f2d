//! Elo and the sequential test, against figures worked out apart and against simulation.

use gomocup::manager::{Pairs, Score, Sprt, Verdict};

#[test]
fn three_points_in_four_are_191_elo() {
    let elo = |wins, draws, losses| Score { wins, draws, losses }.elo().map(f64::round);
    assert_eq!([elo(7, 1, 2), elo(2, 1, 7), elo(0, 4, 0)], [191.0, -191.0, 0.0].map(Some));
    assert_eq!([elo(0, 0, 0), elo(5, 0, 0), elo(0, 0, 5)], [None; 3]);
}

#[test]
fn the_error_depends_on_how_the_same_games_pair_up() {
    let error = |pairs| Pairs(pairs).elo_error().map(f64::round);
    // Independent games: 1.96 * sqrt(0.25 / 200) * 695 Elo.
    assert_eq!(error([25, 0, 50, 0, 25]), Some(48.0));
    assert_eq!(error([50, 0, 0, 0, 50]), Some(68.0));
    // Only the imagined pair varies: 1.96 * sqrt(0.125) / 100 * 695 Elo.
    assert_eq!(error([0, 0, 100, 0, 0]), Some(5.0));
    assert_eq!([error([0; 5]), error([0, 0, 1, 0, 0]), error([0, 0, 0, 0, 9])], [None; 3]);
}

#[test]
fn with_only_two_results_the_ratio_is_the_binomial_one() {
    let expected = 30.0 * (0.640_065_f64 / 0.5).ln() + 20.0 * (0.359_935_f64 / 0.5).ln();
    let sprt = Sprt::new(0.0, 100.0).unwrap();
    assert!((sprt.ratio(Pairs([20, 0, 0, 0, 30])) - expected).abs() < 1e-4);
    assert_eq!(sprt.ratio(Pairs::default()), 0.0);
}

#[test]
fn the_test_is_wrong_about_one_time_in_twenty() {
    let (sprt, mut random) = (Sprt::new(0.0, 100.0).unwrap(), fastrand::Rng::with_seed(1));
    for (share, wrong) in [(0.5, Verdict::Upper), (0.64, Verdict::Lower)] {
        let mut trial = || {
            let mut pairs = Pairs::default();
            loop {
                // The opening favours one colour, so the two games are far from independent.
                let bias = 0.35 * random.f64();
                let wins = [share + bias, share - bias].map(|chance| random.f64() < chance);
                pairs.0[2 * wins.iter().filter(|&&won| won).count()] += 1;
                if let Some(verdict) = sprt.verdict(pairs) {
                    return verdict;
                }
            }
        };
        let mistakes = (0..400).filter(|_| trial() == wrong).count();
        assert!((6..=30).contains(&mistakes), "{mistakes} of 400");
    }
}

#[test]
fn a_share_has_an_error_from_two_pairs_on() {
    assert_eq!(Pairs([0, 0, 0, 0, 1]).share_and_error(), None);
    let (share, error) = Pairs([10, 0, 0, 0, 30]).share_and_error().unwrap();
    // The squared deviations add up to 7.5, and to 7.625 with the imagined pair.
    assert_eq!(share, 0.75);
    assert!((error - 0.1353).abs() < 1e-4, "{error}");
}
