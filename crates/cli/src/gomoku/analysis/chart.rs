//! The chances over a game, as a small bar chart.

/// From the top. Each row is a quarter of the chances, and is labelled with its upper edge.
const ROWS: [&str; 4] = ["100%", "", "50%", ""];
const MAX_COLUMNS: usize = 72;
const COLUMNS_PER_LABEL: usize = 10;
const BLOCKS: &[char] = &[' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const ASCII_BLOCKS: &[char] = &[' ', '.', ':', '#'];

/// `chances` run from 0 to 1, from move number `first`. In a long game, a column shows the last of
/// several moves.
pub fn draw(chances: &[f64], first: usize, ascii: bool) -> String {
    let blocks = if ascii { ASCII_BLOCKS } else { BLOCKS };
    let steps = blocks.len() - 1;
    let stride = chances.len().div_ceil(MAX_COLUMNS).max(1);
    let heights: Vec<usize> = chances
        .chunks(stride)
        .map(|moves| (moves[moves.len() - 1] * (ROWS.len() * steps) as f64).round() as usize)
        .collect();
    let rows = ROWS.iter().zip((0..ROWS.len()).rev()).map(|(label, below)| {
        let block = |height: &usize| blocks[height.saturating_sub(below * steps).min(steps)];
        format!("{label:>4} |{}", heights.iter().map(block).collect::<String>())
    });
    let numbers: String = (0..heights.len())
        .step_by(COLUMNS_PER_LABEL)
        .map(|column| format!("{:<COLUMNS_PER_LABEL$}", first + column * stride))
        .collect();
    let axis = [format!("  0% +{}", "-".repeat(heights.len())), format!("      {numbers}")];
    rows.chain(axis).map(|line| line.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_is_as_high_as_its_chance() {
        let chart = "100% |   #\n     |  .#\n 50% | ###\n     | ###\n  0% +----\n      7";
        assert_eq!(draw(&[0.0, 0.5, 0.6, 1.0], 7, true), chart);
    }

    #[test]
    fn the_longest_game_fits_eighty_columns() {
        assert!(draw(&[0.5; 676], 1, false).lines().all(|line| line.chars().count() <= 80));
    }
}
