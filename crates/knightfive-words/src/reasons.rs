//! Words for threats, and for why a move is good or bad.

use std::cmp::Reverse;

use board_core::Square;
use gomoku_engine::{Forcing, ReviewedMove};
use gomoku_rules::{Position, Threat, ThreatKind};
use gomoku_session::{Fault, ForcedWin, Merit, Shape};

use super::Lang;

/// Names a point as the board is labelled.
pub type Namer<'a> = &'a dyn Fn(Square) -> String;

catalogue! {
    shape_five() { en: "five", zh: "五连" }
    shape_open_four() { en: "open four", zh: "活四" }
    shape_double_four() { en: "double four", zh: "双四" }
    shape_four_three() { en: "four-three", zh: "四三" }
    shape_double_three() { en: "double three", zh: "双活三" }
    shape_four() { en: "four", zh: "冲四" }
    shape_open_three() { en: "open three", zh: "活三" }
    threat_along(shape, line) { en: "the {shape} {line}", zh: "{shape} {line}" }
    player_has(player, threats) { en: "{player} has {threats}.", zh: "{player}有{threats}。" }
    both(first, second) { en: "{first} and {second}", zh: "{first} 和 {second}" }
    win_by_fours(line) { en: "a win by fours: {line}", zh: "连续冲四胜：{line}" }
    win_by_force(line) { en: "a forced win: {line}", zh: "必胜：{line}" }
    win_by_search(line) { en: "a win that may need quiet moves: {line}", zh: "胜机（可能需要非进攻着法）：{line}" }
    then_foul(win, point) { en: "{win}, and the block at {point} is a foul", zh: "{win}，而防点 {point} 是禁手" }

    merit_makes(shape) { en: "makes {shape}", zh: "形成{shape}" }
    merit_starts(win) { en: "starts {win}", zh: "由此可得{win}" }
    merit_blocks(threat) { en: "blocks {threat}", zh: "挡住{threat}" }
    merit_stops(win) { en: "stops {win}", zh: "化解对方的{win}" }
    merit_denies(shape) { en: "takes the point where the opponent would make {shape}", zh: "抢占对方可成{shape}的点" }
    merit_prepares(points) { en: "prepares a three or a four at {points}", zh: "准备在 {points} 做活三或冲四" }
    merit_quiet() { en: "makes no threat yet, and leaves the best prospects", zh: "暂无威胁，但前景最好" }
    fault_foul(foul, lines) { en: "makes {foul}, a foul: {lines}", zh: "形成{foul}禁手：{lines}" }
    fault_misses(shape, point) { en: "misses the {shape} at {point}", zh: "错过了 {point} 的{shape}" }
    fault_misses_win(win) { en: "misses {win}", zh: "错过了{win}" }
    fault_leaves(threat) { en: "leaves {threat} unanswered", zh: "没有防守{threat}" }
    fault_allows(win) { en: "allows {win}", zh: "让对方得到{win}" }
    fault_allows_reply(point, merit) { en: "allows {point}, which {merit}", zh: "让对方下到 {point}，该手{merit}" }
    fault_ends(point) { en: "ends the game, which {point} would not have", zh: "使对局结束，改下 {point} 则不会" }
    fault_unbalances(colour) { en: "leaves {colour} clearly ahead, and the opponent can choose that colour", zh: "使{colour}明显占优，而对手可以选择这一方" }
    fault_allows_strong_offers() { en: "leaves Black stronger fifth moves to offer", zh: "让黑方有更强的第五手打点" }
    fault_weak_offer() { en: "is a weak move to offer, since White can keep it", zh: "是偏弱的打点，白方可以保留它" }
    point_does(point, deed) { en: "{point} {deed}.", zh: "{point} {deed}。" }
    choose_another(why) { en: "{why} Choose another point.", zh: "{why}请另选一点。" }
    full_stop(text) { en: "{text}.", zh: "{text}。" }
    it_does(deed) { en: "It {deed}.", zh: "这一手{deed}。" }
}

impl Lang {
    /// A sentence for each player who has threats, the side to move last.
    pub fn threats(self, position: &Position, name: Namer) -> Vec<String> {
        let (threats, mover) = (position.threats(), position.to_move());
        let sentence = |player| {
            let own = threats.iter().filter(|threat| threat.player == player);
            let own = own.map(|threat| self.threat(threat, name)).reduce(|a, b| self.both(a, b));
            Some(self.player_has(self.player(player), own?))
        };
        [mover.opponent(), mover].into_iter().filter_map(sentence).collect()
    }

    /// "j8 makes a double three, a foul: h8-j8 and j8-j10.", if `point` is a foul.
    pub fn why_foul(self, position: &Position, point: Square, name: Namer) -> Option<String> {
        Some(self.point_does(name(point), self.fault(&Fault::of_foul(position, point)?, name)))
    }

    /// The sentence on why a move of a review is an error, if it is one.
    pub fn reason(self, judged: &ReviewedMove, name: Namer) -> Option<String> {
        Some(self.point_does(name(judged.point), self.fault(&Fault::of(judged)?, name)))
    }

    /// Those of `sentences` that there are, one after the other.
    pub fn sentences(self, sentences: impl IntoIterator<Item = Option<String>>) -> String {
        Vec::from_iter(sentences.into_iter().flatten()).join(if self == Self::En {
            " "
        } else {
            ""
        })
    }

    /// What a move does, without a subject: "blocks the four a1-a4".
    pub(crate) fn merit(self, merit: &Merit, name: Namer) -> String {
        match merit {
            Merit::Makes(shape) => self.merit_makes(self.one_shape(*shape)),
            Merit::StartsWin(win) => self.merit_starts(self.win(win, name)),
            Merit::Blocks(threat) => self.merit_blocks(self.threat(threat, name)),
            Merit::StopsWin(win) => self.merit_stops(self.win(win, name)),
            Merit::Denies(shape) => self.merit_denies(self.one_shape(*shape)),
            Merit::Prepares(points) => self.merit_prepares(names(points, name)),
            Merit::Quiet => self.merit_quiet(),
        }
    }

    /// The same for a fault: "misses the four-three at k6".
    pub fn fault(self, fault: &Fault, name: Namer) -> String {
        match fault {
            Fault::Foul(foul, lines) => {
                let lines =
                    lines.iter().map(|line| span(line, name)).reduce(|a, b| self.both(a, b));
                self.fault_foul(self.foul(*foul), lines.unwrap_or_default())
            }
            Fault::Misses(shape, point) => self.fault_misses(self.shape(*shape), name(*point)),
            Fault::MissesWin(win) => self.fault_misses_win(self.win(win, name)),
            Fault::LeavesUnanswered(threat) => self.fault_leaves(self.threat(threat, name)),
            Fault::AllowsWin(win) => self.fault_allows(self.win(win, name)),
            Fault::AllowsReply(point, merit) => {
                self.fault_allows_reply(name(*point), self.merit(merit, name))
            }
            Fault::Unbalances(stone) => self.fault_unbalances(self.player(*stone)),
            Fault::AllowsStrongOffers => self.fault_allows_strong_offers(),
            Fault::WeakOffer => self.fault_weak_offer(),
            Fault::Ends(point) => self.fault_ends(name(*point)),
        }
    }

    pub(crate) fn threat(self, threat: &Threat, name: Namer) -> String {
        let kind = match threat.kind {
            ThreatKind::OpenFour => self.shape_open_four(),
            ThreatKind::Four => self.shape_four(),
            ThreatKind::OpenThree => self.shape_open_three(),
            _ => threat.kind.name().to_owned(),
        };
        self.threat_along(kind, span(&threat.stones, name))
    }

    fn win(self, win: &ForcedWin, name: Namer) -> String {
        let line = names(&win.line, name);
        let text = match win.forcing {
            Some(Forcing::Fours) => self.win_by_fours(line),
            Some(_) => self.win_by_force(line),
            None => self.win_by_search(line),
        };
        win.foul.into_iter().fold(text, |text, point| self.then_foul(text, name(point)))
    }

    fn shape(self, shape: Shape) -> String {
        match shape {
            Shape::Five => self.shape_five(),
            Shape::OpenFour => self.shape_open_four(),
            Shape::DoubleFour => self.shape_double_four(),
            Shape::FourThree => self.shape_four_three(),
            Shape::DoubleThree => self.shape_double_three(),
            Shape::Four => self.shape_four(),
            Shape::OpenThree => self.shape_open_three(),
        }
    }

    /// A shape with its English article.
    pub(crate) fn one_shape(self, shape: Shape) -> String {
        let article = match (self, shape) {
            (Self::Zh, _) | (_, Shape::Five) => "",
            (_, Shape::OpenFour | Shape::OpenThree) => "an ",
            _ => "a ",
        };
        format!("{article}{}", self.shape(shape))
    }
}

pub fn names(points: &[Square], name: Namer) -> String {
    points.iter().map(|&point| name(point)).collect::<Vec<_>>().join(" ")
}

/// A line by its ends, from the left or from the bottom: "h8-j8".
fn span(stones: &[Square], name: Namer) -> String {
    let order = |point: &&Square| (point.col, Reverse(point.row));
    let ends = [stones.iter().min_by_key(order), stones.iter().max_by_key(order)];
    ends.into_iter().flatten().map(|&point| name(point)).collect::<Vec<_>>().join("-")
}
