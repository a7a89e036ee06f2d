//! What an engine's messages say of its search. The protocol has no form for that, so this reads
//! the words that engines commonly use.

use std::fmt;

/// The score that stands for a win at once. Each ply before it takes one off.
const WIN: i32 = 30_000;
const LEAST_WIN: i32 = WIN - 1_000;

/// The last that an engine has said before a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchInfo {
    /// In plies.
    pub depth: Option<u32>,
    /// For the engine, on its own scale. A win in so many plies is 30,000 less that number.
    pub score: Option<i32>,
    /// The positions visited.
    pub nodes: Option<u64>,
}

impl SearchInfo {
    pub(super) fn hear(&mut self, message: &str) {
        let message = message.to_ascii_lowercase();
        let words = Vec::from_iter(
            message.split([' ', '|', '=', ':', ',']).filter(|word| !word.is_empty()),
        );
        for pair in words.windows(2) {
            match pair[0] {
                // A second number, as in 12-20, is the deepest line.
                "depth" | "dep" => {
                    self.depth = pair[1]
                        .split(['-', '/'])
                        .next()
                        .and_then(|it| it.parse().ok())
                        .or(self.depth)
                }
                "score" | "eval" | "ev" => self.score = score(pair[1]).or(self.score),
                "nodes" | "node" | "n" => self.nodes = count(pair[1]).or(self.nodes),
                _ => {}
            }
        }
    }
}

fn score(word: &str) -> Option<i32> {
    let plies = |prefixes: &[&str]| {
        prefixes.iter().find_map(|it| word.strip_prefix(it)?.parse::<u16>().ok())
    };
    let win_in = |plies: u16| (WIN - i32::from(plies)).max(LEAST_WIN);
    let plain = word.parse::<i32>().ok().map(|score| score.clamp(-WIN, WIN));
    plain.or(plies(&["w", "+m", "m"]).map(win_in)).or(plies(&["l", "-m"]).map(|it| -win_in(it)))
}

fn count(word: &str) -> Option<u64> {
    let scaled = |(suffix, unit): (&str, f64)| {
        Some((word.strip_suffix(suffix)?.parse::<f64>().ok()? * unit) as u64)
    };
    word.parse().ok().or([("k", 1e3), ("m", 1e6), ("g", 1e9)].into_iter().find_map(scaled))
}

impl fmt::Display for SearchInfo {
    /// Such as `depth 9, score +35, nodes 81234`; empty if nothing is known.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let score = self.score.map(|score| match score {
            LEAST_WIN.. => format!("score W{}", WIN - score),
            _ if score <= -LEAST_WIN => format!("score L{}", WIN + score),
            _ => format!("score {score:+}"),
        });
        let parts = [
            self.depth.map(|it| format!("depth {it}")),
            score,
            self.nodes.map(|it| format!("nodes {it}")),
        ];
        f.write_str(&Vec::from_iter(parts.into_iter().flatten()).join(", "))
    }
}

#[test]
fn the_usual_spellings_are_understood() {
    for (message, plain) in [
        ("depth 9 score W7 nodes 81234 time 91", "depth 9, score W7, nodes 81234"),
        ("Speed 3K | Depth 12-20 | Eval -M8 | Node 81K", "depth 12, score L8, nodes 81000"),
        ("dep 7-9 ev -35 tm 100", "depth 7, score -35"),
        ("the score is open", ""),
    ] {
        let mut info = SearchInfo::default();
        info.hear(message);
        assert_eq!(info.to_string(), plain);
    }
}
