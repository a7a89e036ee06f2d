//! Lists that print a step number beside each square.

use board_core::column_name;
use fastrand::Rng;
use tour_formats::{Finding, Verdict};

use super::{attempt, describe, findings, is_invalid, is_valid};

type Step = (i64, [i64; 2]);
type FormatStep = fn(Step) -> String;
type Renumber = fn(i64) -> i64;

/// Each formats one step, and has the separator between steps.
const NOTATIONS: [(FormatStep, &str); 7] = [
    (|(step, [row, col])| format!("Step {step}: ({row}, {col})"), "\n"),
    (|(step, [row, col])| format!("{step},{row},{col}"), "\n"),
    (|(step, [row, col])| format!("square {row},{col} was reached at step {step}"), "\n"),
    (|(step, [row, col])| format!("({row}, {col}): {step}"), ", "),
    (|(step, [row, col])| format!("{{\"row\": {row}, \"col\": {col}, \"step\": {step}}}"), ",\n"),
    (|(step, [row, col])| format!("{step}. {}{}", column_name(col as u32), row + 1), " "),
    (|(step, [row, col])| format!("{}{}: {step}", column_name(col as u32), row + 1), "\n"),
];

fn format_in_each_notation(steps: &[Step]) -> [String; 7] {
    NOTATIONS.map(|(format, separator)| {
        Vec::from_iter(steps.iter().copied().map(format)).join(separator)
    })
}

#[test]
fn step_numbers_give_the_order() {
    let mut rng = Rng::with_seed(1);
    let tour = attempt("5x8", false, &mut rng);
    let mut steps = Vec::from_iter((1..).zip(tour.path.clone()));
    let mut orders = vec![Vec::from_iter(steps.iter().copied().rev())];
    steps.sort_by_key(|&(_, square)| square);
    orders.push(steps.clone());
    rng.shuffle(&mut steps);
    orders.push(steps);
    for text in orders.iter().flat_map(|steps| format_in_each_notation(steps)) {
        assert!(
            matches!(&findings(&text)[..], [one] if is_valid(one, &tour)),
            "{text}\n{:?}",
            describe(&text)
        );
    }
}

#[test]
fn a_reversed_list_starts_at_step_one() {
    let tour = attempt("5", false, &mut Rng::with_seed(2));
    let mut steps = Vec::from_iter((1..).zip(tour.path.clone()));
    steps.reverse();
    let conditions = tour_formats::Conditions {
        start: Some(format!("{},{}", tour.path[0][0] + 1, tour.path[0][1] + 1)),
        ..Default::default()
    };
    let (text, mut found) = (&format_in_each_notation(&steps)[0], Vec::new());
    tour_formats::verify(&mut text.as_bytes(), &conditions, Default::default(), &mut |it| {
        found.push(it)
    })
    .unwrap();
    std::assert_matches!(&found[..], [Finding::Tour(_, Verdict::Valid(_))]);
}

#[test]
fn wrong_step_numbers_make_a_list_invalid() {
    let tour = attempt("6", false, &mut Rng::with_seed(3));
    let renumberings: [(Renumber, u64); 5] = [
        (|step| if step == 17 { 71 } else { step }, 17),
        (|step| if step == 17 { 16 } else { step }, 16),
        (|step| (step - 1) * 7 % 36 + 1, 2),
        (|step| step + i64::from(step >= 17), 17),
        (|step| if (17..=18).contains(&step) { 35 - step } else { step }, 17),
    ];
    for (renumber, bad_step) in renumberings {
        let steps = Vec::from_iter((1..).map(renumber).zip(tour.path.clone()));
        for text in format_in_each_notation(&steps) {
            let found = findings(&text);
            assert!(
                matches!(&found[..], [one] if is_invalid(one, Some(bad_step))),
                "{text}\n{:?}",
                describe(&text)
            );
        }
    }
}

#[test]
fn other_numbers_beside_the_squares_are_not_step_numbers() {
    let tour = attempt("6", false, &mut Rng::with_seed(4));
    let numberings: [fn(Step) -> i64; 3] =
        [|(step, _)| step * step, |(step, _)| step % 5, |(_, [row, col])| row * 6 + col];
    for get_number in numberings {
        let steps = Vec::from_iter((1..).zip(tour.path.clone()).map(|it| (get_number(it), it.1)));
        for text in format_in_each_notation(&steps) {
            assert!(
                matches!(&findings(&text)[..], [one] if is_valid(one, &tour)),
                "{text}\n{:?}",
                describe(&text)
            );
        }
    }
}

#[test]
fn a_streamed_list_has_its_step_numbers_checked() {
    let tour = attempt("200", false, &mut Rng::with_seed(5));
    let steps = (1..).map(|step| step + i64::from(step >= 39_000)).zip(tour.path);
    let text = Vec::from_iter(steps.map(NOTATIONS[5].0)).join("\n");
    assert!(
        matches!(&findings(&text)[..], [one] if is_invalid(one, Some(39_000))),
        "{:?}",
        describe(&text)
    );
}
