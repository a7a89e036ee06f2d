//! The searches behind one verdict, and their share of the limits.

use board_core::Square;
use gomoku_rules::{Game, Position};
use web_time::Instant;

use super::{DEFAULT_NODES, MoveVerdict, Review, ReviewedMove};
use crate::score::WIN;
use crate::solver::solve_move;
use crate::{Engine, Level, Limits, Line, Report, Score, Stop, Verdict};

/// How many moves may be tried in turn, when a closer look refutes the engine's choice.
const MAX_CHOICES: usize = 4;
const PLAY_OUT_NODES: u64 = 100_000;
/// What the solver may take to show that a move wins too.
const SLOWER_WIN_NODES: u64 = 300_000;
/// Each search of a closer look takes half of what is left of the reserve.
const CLOSER_LOOK_SHARES: u32 = 2;

/// A move with its line, and its score at each depth from the first.
#[derive(Clone)]
struct Probe {
    line: Line,
    scores: Vec<Score>,
}

impl Probe {
    fn certain(point: Square, score: Score) -> Self {
        Self { line: Line::certain(point, score), scores: Vec::new() }
    }

    /// What is known of a move that was `judged` before.
    fn recalled(judged: &ReviewedMove) -> Self {
        let mut probe = Self::certain(judged.point, judged.score);
        probe.line.moves.extend(&judged.replies);
        probe
    }

    /// The probe of `point`, to which this one is the best reply.
    fn after(mut self, point: Square) -> Self {
        self.line.moves.insert(0, point);
        self.line.score = self.line.score.one_ply_earlier();
        self.scores.iter_mut().for_each(|score| *score = score.one_ply_earlier());
        self
    }

    /// The scores of both at the greatest depth that both reached. A proof holds at any depth.
    fn level_with(&self, other: &Self) -> (Score, Score) {
        let both = (self.line.score, other.line.score);
        let is_proven = both.0.win_in().or(both.1.win_in()).is_some();
        let common = self.scores.iter().copied().zip(other.scores.iter().copied()).next_back();
        common.filter(|_| !is_proven).unwrap_or(both)
    }
}

pub struct Judge<'a> {
    engine: &'a mut Engine,
    /// Its nodes are those that are left.
    limits: Limits,
    /// The nodes that are kept apart from those, for a closer look.
    reserve: u64,
    started: Instant,
    /// What is left is divided by this for each search.
    shares: u32,
    /// The position judged last, and its best move.
    later: Option<(Position, Probe)>,
}

impl<'a> Judge<'a> {
    pub fn new(engine: &'a mut Engine, limits: &Limits, start: &Position, moves: usize) -> Self {
        let mut limits =
            Limits { level: Level::default(), root_moves: Vec::new(), ..limits.clone() };
        if limits.time.is_none() && limits.depth.is_none() {
            limits.nodes.get_or_insert(Review::usual_nodes(moves));
        }
        // A table that grows starts empty, so a search that stops at once sizes it for all the rest.
        let sizing = Limits { stop: Stop::default(), ..limits.clone() };
        sizing.stop.request();
        engine.search(start, &sizing, &mut |_| {});
        let reserve = limits.nodes.map_or(0, |nodes| nodes.min(DEFAULT_NODES) / 3);
        limits.nodes = limits.nodes.map(|nodes| nodes - reserve);
        let shares = shares_for(moves);
        Self { engine, limits, reserve, started: Instant::now(), shares, later: None }
    }

    /// Judges `point`, which is move `number` of the game and was played in `position`.
    /// `remaining_count` moves, this one included, share the limits that are left.
    pub fn judge(
        &mut self,
        position: &Position,
        point: Square,
        number: usize,
        remaining_count: usize,
    ) -> Option<ReviewedMove> {
        self.shares = shares_for(remaining_count);
        let played = self.probe(position, point)?;
        Some(self.compare(position, played, number))
    }

    /// The move `judged` again, if its position now proves to be won. The score of the move itself
    /// stands, unless it proves to win too.
    pub fn with_proven_win(&mut self, judged: &ReviewedMove) -> Option<ReviewedMove> {
        self.shares = shares_for(1);
        let again = self.compare(&judged.position, Probe::recalled(judged), judged.number);
        (again.best.score.is_won() && !self.limits.stop.is_requested()).then_some(again)
    }

    /// The move that was just `judged`, with the better move sought again on the reserve, if that
    /// allows longer searches than it had.
    pub fn closer_look(&mut self, judged: ReviewedMove) -> ReviewedMove {
        let is_longer = |usual| self.reserve / u64::from(CLOSER_LOOK_SHARES) > usual;
        if !self.share().nodes.is_some_and(is_longer) {
            return judged;
        }
        let nodes_left = self.limits.nodes.replace(self.reserve);
        self.shares = CLOSER_LOOK_SHARES;
        let again = self.compare(&judged.position, Probe::recalled(&judged), judged.number);
        self.reserve = std::mem::replace(&mut self.limits.nodes, nodes_left).unwrap_or(0);
        again
    }

    /// Sets the move `played` beside the engine's choice.
    fn compare(&mut self, position: &Position, mut played: Probe, number: usize) -> ReviewedMove {
        let point = played.line.moves[0];
        let (rival, mut scores) = self.rival(position, &played);
        if rival
            .as_ref()
            .is_some_and(|rival| rival.line.score.is_won() && rival.line.moves[0] != point)
            && played.line.score.win_in().is_none()
        {
            played = self.second_look(position, point).unwrap_or(played);
        }
        let is_foul = Game::new(position.clone()).play(point).is_err();
        let (mut score, mut best) = (played.line.score, played.line.clone());
        let mut verdict = MoveVerdict::Best;
        if let Some(rival) = rival {
            let (own, theirs) = played.level_with(&rival);
            if rival.line.moves[0] == point {
                // Of two searches of one move, a proof counts for more.
                best = if own.win_in().is_none() { rival.line } else { best };
                score = best.score;
            } else if theirs > own || is_foul {
                (score, best) = (own, Line { score: theirs, ..rival.line });
                verdict = MoveVerdict::of(own, theirs);
            }
        }
        if is_foul && !verdict.is_error() {
            verdict = MoveVerdict::Mistake;
        }
        if verdict.is_error() {
            self.engine.play_out(position, &mut best, &self.limits, &mut { PLAY_OUT_NODES });
            self.engine.play_out(position, &mut played.line, &self.limits, &mut { PLAY_OUT_NODES });
        }
        // The deepest score of the position is the one that its moves were found to have.
        scores.pop();
        scores.push(best.score);
        self.later = Some((position.clone(), Probe { line: best.clone(), scores }));
        ReviewedMove::new(number, position.clone(), Line { score, ..played.line }, best, verdict)
    }

    /// Before a win is called missed, the search and then the solver try to settle `point`: it may
    /// be a slower win.
    fn second_look(&mut self, position: &Position, point: Square) -> Option<Probe> {
        let again = self.probe(position, point).filter(|probe| probe.line.score.win_in().is_some());
        again.or_else(|| {
            let time = self.share().time;
            let limits = Limits { time, nodes: Some(SLOWER_WIN_NODES), ..self.limits.clone() };
            let Verdict::Win(proof) = solve_move(position, point, &limits) else { return None };
            Some(Probe { line: proof.as_line(), scores: Vec::new() })
        })
    }

    /// The engine's choice, and the position's score by depth. An unproven choice gets a search of
    /// its own, like the move played, and yields to the next if it loses.
    fn rival(&mut self, position: &Position, played: &Probe) -> (Option<Probe>, Vec<Score>) {
        let (mut tried, mut scores) = (Vec::<Probe>::new(), Vec::new());
        while tried.len() < MAX_CHOICES {
            let Some((report, by_depth)) = self.search(position, tried.len() + 1) else { break };
            scores = by_depth;
            let is_new =
                |line: &Line| tried.iter().all(|probe| probe.line.moves[0] != line.moves[0]);
            let Some(line) = report.lines.into_iter().find(is_new) else { break };
            let (point, is_proven) = (line.moves[0], line.score.win_in().is_some());
            let choice = match (is_proven, point == played.line.moves[0]) {
                (true, _) => Some(Probe { line, scores: Vec::new() }),
                (false, true) => Some(played.clone()),
                (false, false) => self.probe(position, point),
            };
            let Some(choice) = choice else { break };
            let stands = is_proven || !choice.line.score.is_lost();
            tried.push(choice);
            if stands {
                break;
            }
        }
        (tried.into_iter().max_by_key(|probe| probe.line.score), scores)
    }

    /// What comes of playing `point` in `position`.
    fn probe(&mut self, position: &Position, point: Square) -> Option<Probe> {
        let mut game = Game::new(position.clone());
        game.play_or_forfeit(point).ok()?;
        if let Some(ending) = game.ending() {
            let score = match ending.winner() {
                Some(winner) if winner == position.to_move() => WIN - 1,
                // A foul counts as allowing a five.
                Some(_) => 2 - WIN,
                None => 0,
            };
            return Some(Probe::certain(point, Score(score)));
        }
        let reply = match self.later.take_if(|(later, _)| later == game.position()) {
            Some((_, reply)) => reply,
            None => {
                let (report, scores) = self.search(game.position(), 1)?;
                Probe { line: report.lines.into_iter().next()?, scores }
            }
        };
        Some(reply.after(point))
    }

    /// The limits of the next search.
    fn share(&self) -> Limits {
        let shares = self.shares;
        Limits {
            time: self.limits.time.map(|time| time.saturating_sub(self.started.elapsed()) / shares),
            nodes: self.limits.nodes.map(|nodes| nodes / u64::from(shares)),
            ..self.limits.clone()
        }
    }

    fn search(&mut self, position: &Position, lines: usize) -> Option<(Report, Vec<Score>)> {
        let limits = Limits { lines, ..self.share() };
        let mut scores = Vec::new();
        let report = self.engine.search(position, &limits, &mut |report| {
            scores.truncate(report.depth.saturating_sub(1) as usize);
            scores.push(report.score);
        })?;
        self.limits.nodes = self.limits.nodes.map(|nodes| nodes.saturating_sub(report.nodes));
        let ended_early = limits.time.is_none_or(|time| report.elapsed < time / 2)
            && limits.nodes.is_none_or(|nodes| report.nodes < nodes / 2)
            && limits.depth.is_none_or(|depth| report.depth < depth);
        if ended_early && lines == 1 && report.score.win_in().is_none() {
            // A forced move gets only a shallow score, unless a second line is asked for.
            return self.search(position, 2);
        }
        Some((report, scores))
    }
}

/// Two searches for each of the `moves`, and one more.
fn shares_for(moves: usize) -> u32 {
    2 * moves as u32 + 1
}

#[cfg(test)]
mod tests {
    use gomoku_rules::Rule;

    use super::*;

    /// White is lost to an open three and two more stones, but is said to have had a way to hold.
    fn looked_at_closely(limits: &Limits) -> ReviewedMove {
        let size = Position::DEFAULT_SIZE;
        let point = |name| size.parse_square(name).unwrap();
        let mut game = Game::new(Position::new(size, Rule::Freestyle).unwrap());
        "h8 a1 i8 a15 h9 o1 i9 o15 j8".split(' ').for_each(|name| game.play(point(name)).unwrap());
        let (mut engine, position) = (Engine::new(), game.position());
        let mut judge = Judge::new(&mut engine, limits, game.start(), 10);
        let mut judged = judge.judge(position, point("a8"), 10, 10).unwrap();
        judged.best = Line::certain(point("k8"), Score(-100));
        judged.verdict = MoveVerdict::Blunder;
        judge.closer_look(judged)
    }

    #[test]
    fn a_closer_look_refutes_a_move_that_only_seemed_to_hold() {
        let judged = looked_at_closely(&Limits { nodes: Some(300_000), ..Limits::default() });
        assert!(judged.best.score.is_lost() && !judged.verdict.is_error(), "{judged:?}");
    }

    #[test]
    fn a_review_whose_searches_are_all_long_takes_no_closer_look() {
        let judged = looked_at_closely(&Limits { nodes: Some(100_000_000), ..Limits::default() });
        assert_eq!(judged.verdict, MoveVerdict::Blunder);
    }
}
