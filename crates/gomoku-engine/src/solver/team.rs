//! What the threads of one proof tell each other. Each has its own trees, and leaves to the others
//! what they are working on.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::tree::Choice;
use super::vct::Breadth;
use crate::board::Point;
use crate::mix::mix;

/// The low bits of a slot hold its news, and the others are those of its key.
const NEWS_BITS: u32 = Point::LIMIT.ilog2() + 1;
/// The codes of the news that name no point.
const PLAIN: u64 = Point::LIMIT as u64;
const FAILED: u64 = PLAIN + 1;
const BUSY: u64 = PLAIN + 2;

/// What some thread knows of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Busy,
    /// With the choice that succeeds, if one does.
    Settled(Option<Choice>),
}

/// A table that needs no locks, since an entry is one word. New ones replace old.
pub struct Team {
    slots: Vec<AtomicU64>,
    is_done: AtomicBool,
}

impl Team {
    pub fn new(most_bytes: usize) -> Self {
        let slots = 1 << (most_bytes / size_of::<u64>()).max(1).ilog2();
        Self { slots: bytemuck::zeroed_vec(slots), is_done: AtomicBool::new(false) }
    }

    pub fn news(&self, breadth: Breadth, key: u64) -> Option<News> {
        let (slot, mark) = self.locate(breadth, key);
        decode(slot.load(Relaxed) ^ mark)
    }

    /// No `news` takes back that the position is being worked on. What is settled stays so.
    pub fn tell(&self, breadth: Breadth, key: u64, news: Option<News>) {
        let (slot, mark) = self.locate(breadth, key);
        match (decode(slot.load(Relaxed) ^ mark), news) {
            (Some(News::Settled(_)), _) | (None, None) => {}
            (_, Some(news)) => slot.store(mark | encode(news), Relaxed),
            (Some(News::Busy), None) => slot.store(0, Relaxed),
        }
    }

    pub fn finish(&self) {
        self.is_done.store(true, Relaxed);
    }

    pub fn is_done(&self) -> bool {
        self.is_done.load(Relaxed)
    }

    /// A position may fail with the usual threats and not with all, so each breadth has its keys.
    fn locate(&self, breadth: Breadth, key: u64) -> (&AtomicU64, u64) {
        let key = key ^ mix(breadth as u64);
        (&self.slots[key as usize & (self.slots.len() - 1)], key >> NEWS_BITS << NEWS_BITS)
    }
}

fn encode(news: News) -> u64 {
    match news {
        News::Settled(Some(Choice::Play(point))) => point.index() as u64,
        News::Settled(Some(Choice::Plain)) => PLAIN,
        News::Settled(None) => FAILED,
        News::Settled(Some(Choice::Deferred)) | News::Busy => BUSY,
    }
}

fn decode(code: u64) -> Option<News> {
    match code {
        ..PLAIN => Some(News::Settled(Some(Choice::Play(Point::from_index(code as usize))))),
        PLAIN => Some(News::Settled(Some(Choice::Plain))),
        FAILED => Some(News::Settled(None)),
        BUSY => Some(News::Busy),
        _ => None,
    }
}

#[test]
fn news_reaches_only_its_own_position_and_breadth() {
    let (team, key) = (Team::new(64), mix(7));
    let won = News::Settled(Some(Choice::Play(Point::new(3, 4))));
    team.tell(Breadth::Usual, key, Some(News::Busy));
    assert_eq!(team.news(Breadth::Usual, key), Some(News::Busy));
    team.tell(Breadth::Usual, key, None);
    assert_eq!(team.news(Breadth::Usual, key), None);
    for news in [Some(won), Some(News::Busy), None] {
        team.tell(Breadth::Usual, key, news);
        assert_eq!(team.news(Breadth::Usual, key), Some(won));
    }
    assert_eq!(team.news(Breadth::Whole, key), None);
    assert_eq!(team.news(Breadth::Usual, key ^ 1 << 40), None);
}
