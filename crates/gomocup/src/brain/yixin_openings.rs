//! Yixin-Board's steps of Swap2 and Soosyrv-8. It asks for the ordinary moves after them itself.

use board_core::Square;
use gomoku_rules::{Choice, Opening, Position, Stage, StagedGame, Step, Stone};

use super::board::Board;
use super::thought::Thought;
use crate::wire::Complaint;

const STAY_WHITE: Step = Step::Choose(Choice::Take(Stone::White));
const STAY_BLACK: Step = Step::Choose(Choice::Take(Stone::Black));

impl Thought<'_, '_> {
    pub fn yixin_swap2(&mut self, board: &Board) -> Result<(), Complaint> {
        let mut steps = Vec::from_iter(board.moves().into_iter().map(Step::Play));
        let swap = match steps.len() {
            0 | 3 => 1,
            5 => {
                steps.insert(3, Step::Choose(Choice::AddTwo));
                2
            }
            count => return Err(format!("a step of Swap2 follows 0, 3 or 5 stones, not {count}")),
        };
        let staged = self.staged(board, Opening::Swap2, &steps)?;
        let mut numbers = board.moves().len() + 1..;
        for step in self.plan(board, &staged)? {
            let words = match step {
                Step::Play(point) => {
                    format!("MOVE{} {}", numbers.next().unwrap_or_default(), spaced(point))
                }
                Step::Choose(Choice::Take(stone)) => {
                    format!("SWAP{swap} {}", yes_if(stone == Stone::Black))
                }
                _ => continue,
            };
            self.voice.say(format!("MESSAGE SWAP2 {words}"));
        }
        Ok(())
    }

    /// `points` are the stones, and in the last step the offers after them.
    pub fn soosyrv(
        &mut self,
        board: &Board,
        number: u8,
        count: Option<u8>,
        points: &[Square],
    ) -> Result<(), Complaint> {
        let (stones, offers) = points.split_at(points.len().min(4));
        let mut steps = Vec::from_iter(stones.iter().copied().map(Step::Play));
        if number >= 3 {
            steps.insert(steps.len().min(3), STAY_WHITE);
        }
        if number >= 4 {
            steps.push(Step::Declare(count.unwrap_or(offers.len().min(u8::MAX.into()) as u8)));
        }
        steps.extend((number >= 5).then_some(STAY_BLACK));
        steps.extend(offers.iter().copied().map(Step::Offer));
        let staged = self.staged(board, Opening::Soosyrv8, &steps)?;
        let stones_due = [0, 3, 3, 4, 4, 4][usize::from(number) - 1];
        if stones.len() != stones_due || number < 6 && !offers.is_empty() {
            return Err(format!(
                "step {number} of Soosyrv-8 follows {stones_due} stones, not {}",
                points.len()
            ));
        }
        let plan = self.plan(board, &staged)?;
        let placed = plan.iter().filter_map(|&step| match step {
            Step::Play(point) | Step::Offer(point) => Some(spaced(point)),
            _ => None,
        });
        let lines = match (staged.due(), &plan[..]) {
            (_, &[Step::Choose(Choice::Take(stone)), ..]) => {
                vec![format!("SWAP{} {}", number / 2, yes_if(stone != staged.actors_colour()))]
            }
            (_, &[Step::Play(point), Step::Declare(count)]) => {
                vec![format!("MOVE4 {} {count}", spaced(point))]
            }
            (Stage::Offer, _) => {
                let words =
                    ["REFRESH".to_owned()].into_iter().chain(placed).chain(["DONE".to_owned()]);
                words.map(|words| format!("MOVE5 {words}")).collect()
            }
            (Stage::Keep, _) => placed.map(|point| format!("MOVE5C {point}")).collect(),
            _ => (1..).zip(placed).map(|(number, point)| format!("MOVE{number} {point}")).collect(),
        };
        lines.into_iter().for_each(|words| self.voice.say(format!("MESSAGE SOOSORV {words}")));
        Ok(())
    }

    fn staged(
        &self,
        board: &Board,
        opening: Opening,
        steps: &[Step],
    ) -> Result<StagedGame, Complaint> {
        let empty = Position::new(board.size, self.settings.rule);
        let empty = empty.and_then(|empty| opening.check(&empty).map(|()| empty));
        let mut staged = StagedGame::new(empty.map_err(|error| error.to_string())?, opening);
        steps.iter().try_for_each(|&step| staged.take(step)).map_err(|error| error.to_string())?;
        Ok(staged)
    }

    fn plan(&mut self, board: &Board, staged: &StagedGame) -> Result<Vec<Step>, Complaint> {
        let steps = self.engine.next_steps(staged, &self.brief_limits(board), &mut |_| {});
        if steps.is_empty() { Err("the opening cannot go on".into()) } else { Ok(steps) }
    }
}

fn spaced(point: Square) -> String {
    format!("{} {}", point.col, point.row)
}

fn yes_if(is_so: bool) -> &'static str {
    if is_so { "YES" } else { "NO" }
}
