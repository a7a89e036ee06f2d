//! What sweeping one square does to a state: it chooses the square's remaining moves.

use board_core::Square;

use super::graph::{Graph, Link};
use super::state::{self, FULL, MAX_SLOTS, Mark, Slots, State, TO_END, UNTOUCHED, only};

pub(super) struct Step {
    /// The square's slot, if a swept square reaches it.
    slot: Option<Mark>,
    is_given_end: bool,
    /// The free ends that can lie on the square.
    free_ends: u8,
    all_free_ends: u8,
    /// Its moves to unswept squares.
    exits: Vec<Exit>,
    /// The same moves, as their squares.
    moves: Vec<[Square; 2]>,
    needs_odd_crossings: bool,
    /// The marks of the given ends that join the frontier.
    entering: State,
    /// The slots that this step neither touches nor fills.
    bystanders: Slots,
    /// The frontier afterwards, if that is all the squares that are left.
    remainder: Option<Slots>,
    needs: Vec<Need>,
    /// The words that hold a state afterwards.
    pub state_words: usize,
}

#[derive(Clone, Copy)]
struct Exit {
    slot: Mark,
    crosses_fold: bool,
    /// Its bit in a [`Choice`].
    bit: Choice,
}

/// A bit for each of a step's moves that is made.
pub(super) type Choice = u8;

/// An unswept square that depends on the frontier for its moves.
struct Need {
    /// Its own slot, or nothing.
    slot: Slots,
    /// The moves that it lacks while untouched, even with all its neighbours beyond the frontier.
    moves: u8,
    neighbours: Slots,
    free_ends: u8,
}

impl Step {
    /// The moves of `choice`.
    pub fn moves(&self, choice: Choice) -> impl Iterator<Item = [Square; 2]> {
        crate::links::directions(choice).map(|place| self.moves[place])
    }

    /// Calls `emit` with each choice of moves, and the state after it.
    #[inline]
    pub fn expand(&self, state: State, mut emit: impl FnMut(State, Choice)) {
        let (mark, state) = match self.slot {
            Some(slot) => (state.mark(slot), state.with(slot, UNTOUCHED)),
            None => (if self.is_given_end { TO_END } else { UNTOUCHED }, state),
        };
        let state = State(state.0 | self.entering.0);
        if mark == FULL {
            return emit(state, 0);
        }
        // Gives the square its last move, when its other one leads to `far`.
        let mut finish = |state: State, chosen: Choice, far: Mark, exits: &[Exit]| {
            for exit in exits {
                let state = state.crossing_if(exit.crosses_fold);
                let joined = if exit.slot == far {
                    self.completed(state.with(exit.slot, FULL))
                } else {
                    enter(state, exit.slot).and_then(|(state, other)| self.join(state, far, other))
                };
                if let Some(state) = joined {
                    emit(state, chosen | exit.bit);
                }
            }
            let ended = state.placing(self.free_ends);
            if let Some(state) = ended.and_then(|state| self.join(state, far, TO_END)) {
                emit(state, chosen);
            }
        };
        if mark != UNTOUCHED {
            return finish(state, 0, mark, &self.exits);
        }
        for (index, exit) in self.exits.iter().enumerate() {
            if let Some((state, far)) = enter(state.crossing_if(exit.crosses_fold), exit.slot) {
                finish(state, exit.bit, far, &self.exits[index + 1..]);
            }
        }
    }

    /// Makes `a` and `b` the two ends of one path.
    #[inline]
    fn join(&self, state: State, a: Mark, b: Mark) -> Option<State> {
        match (a, b) {
            (TO_END, TO_END) => self.completed(state),
            (TO_END, slot) | (slot, TO_END) => Some(state.with(slot, TO_END)),
            _ => Some(state.with(a, b).with(b, a)),
        }
    }

    /// A finished cycle or path counts only if it leaves no square out.
    fn completed(&self, state: State) -> Option<State> {
        let is_whole = self.remainder? == state.full() && state.unplaced(self.all_free_ends) == 0;
        (is_whole && (!self.needs_odd_crossings || state.has_odd_crossings())).then_some(state)
    }

    /// False if, after this step, some square can no longer get its moves.
    #[inline]
    pub fn is_viable(&self, state: State) -> bool {
        let (full, touched) = (state.full(), state.touched());
        let mut spare = state;
        // The squares that one, two and three others cannot do without.
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        for need in &self.needs {
            let moves = need.moves - u8::from(touched & need.slot != 0);
            if moves == 0 || full & need.slot != 0 {
                continue;
            }
            let open = need.neighbours & !full;
            let beyond_first = open & open.wrapping_sub(1);
            let beyond_second = beyond_first & beyond_first.wrapping_sub(1);
            let (last_needed, extra) =
                if moves == 1 { (open, beyond_first) } else { (beyond_first, beyond_second) };
            if last_needed == 0 {
                let Some(rest) = spare.placing(need.free_ends) else { return false };
                spare = rest;
            } else if extra == 0 && spare.unplaced(need.free_ends) == 0 {
                thrice |= twice & open;
                twice |= once & open;
                once |= open;
            }
        }
        thrice | (twice & touched) == 0
    }

    /// The shard that holds `state` before this step. States that can merge in it share a shard.
    #[inline]
    pub fn shard(&self, state: State, shards: usize) -> usize {
        let degrees = (state.touched() & self.bystanders) | (state.full() & self.bystanders) << 1;
        state::bucket(degrees, shards)
    }
}

/// Moves to `slot`, if it has room, and gives the far end of the path that is met there.
#[inline]
fn enter(state: State, slot: Mark) -> Option<(State, Mark)> {
    match state.mark(slot) {
        FULL => None,
        UNTOUCHED => Some((state, slot)),
        far => Some((state.with(slot, FULL), far)),
    }
}

/// The steps for `order`, whose frontier fits the slots.
pub(super) fn steps(graph: &Graph, order: &[usize]) -> impl Iterator<Item = Step> {
    let is_swept = vec![false; order.len()];
    let mut frontier = Frontier { graph, is_swept, unswept: order.len(), slots: [None; MAX_SLOTS] };
    order.iter().map(move |&vertex| frontier.sweep(vertex))
}

/// The unswept squares that are a move from a swept one.
struct Frontier<'a> {
    graph: &'a Graph,
    is_swept: Vec<bool>,
    unswept: usize,
    slots: [Option<usize>; MAX_SLOTS],
}

impl Frontier<'_> {
    fn sweep(&mut self, vertex: usize) -> Step {
        let graph = self.graph;
        let slot = self.slot_of(Some(vertex));
        if let Some(slot) = slot {
            self.slots[usize::from(slot - 1)] = None;
        }
        self.is_swept[vertex] = true;
        self.unswept -= 1;

        let (mut exits, mut entering) = (Vec::new(), State::default());
        let links =
            Vec::from_iter(graph.links[vertex].iter().filter(|link| !self.is_swept[link.vertex]));
        for &&Link { vertex: next, crosses_fold, .. } in &links {
            let slot = self.slot_of(Some(next)).unwrap_or_else(|| {
                let vacant = self.slot_of(None).expect("the order fits the slots");
                self.slots[usize::from(vacant - 1)] = Some(next);
                if graph.given_ends.contains(&next) {
                    entering = entering.with(vacant, TO_END);
                }
                vacant
            });
            exits.push(Exit { slot, crosses_fold, bit: 1 << exits.len() });
        }
        let occupied = || (1..).zip(self.slots).filter_map(|(slot, held)| held.map(|_| slot));
        Step {
            slot,
            is_given_end: graph.given_ends.contains(&vertex),
            free_ends: graph.free_ends_at(vertex),
            all_free_ends: graph.all_free_ends(),
            bystanders: occupied()
                .filter(|&slot| exits.iter().all(|exit| exit.slot != slot))
                .map(only)
                .sum(),
            exits,
            moves: links.iter().map(|link| [graph.squares[vertex], link.square]).collect(),
            needs_odd_crossings: graph.needs_odd_crossings,
            entering,
            remainder: (occupied().count() == self.unswept).then(|| occupied().map(only).sum()),
            needs: self.needs(),
            state_words: state::words_up_to(occupied().last().unwrap_or(0)),
        }
    }

    fn slot_of(&self, held: Option<usize>) -> Option<Mark> {
        (1..).zip(self.slots).find_map(|(slot, other)| (other == held).then_some(slot))
    }

    fn unswept_neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.graph.neighbours(vertex).filter(|&next| !self.is_swept[next])
    }

    fn needs(&self) -> Vec<Need> {
        let held = self.slots.into_iter().flatten();
        let mut near: Vec<usize> =
            held.flat_map(|vertex| self.unswept_neighbours(vertex).chain([vertex])).collect();
        near.sort_unstable();
        near.dedup();
        near.into_iter().filter_map(|vertex| self.need(vertex)).collect()
    }

    fn need(&self, vertex: usize) -> Option<Need> {
        let slot = self.slot_of(Some(vertex)).map_or(0, only);
        // In the frontier, a given end is marked as if it had one move already.
        let mut moves: u8 =
            if slot == 0 && self.graph.given_ends.contains(&vertex) { 1 } else { 2 };
        let mut neighbours = 0;
        for next in self.unswept_neighbours(vertex) {
            match self.slot_of(Some(next)) {
                Some(slot) => neighbours |= only(slot),
                None => moves = moves.saturating_sub(1),
            }
        }
        (moves > 0).then(|| Need {
            slot,
            moves,
            neighbours,
            free_ends: self.graph.free_ends_at(vertex),
        })
    }
}
