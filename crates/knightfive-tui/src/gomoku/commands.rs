//! What the keys at the table do.

use gomoku_rules::{Choice, Rule, Stage, Step, Stone};
use gomoku_session::Session;

use crate::screen::Key;
use knightfive_words::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// One that names no point.
    Take(Step),
    Undo,
    Redo,
    Back,
    Forward,
    First,
    Last,
    Branch(isize),
    Promote,
    Delete,
    Comment,
    Mark,
    Hint,
    Coach,
    Evaluation,
    Solve,
    Review,
    Numbers,
    Save,
    SetUp,
    Resign,
    DeclineDraw,
    NewGame,
    Help,
    Quit,
}

/// The letters are those after o, so that none is a column of the usual board. The last few are
/// letters that people try for a command, and keys that a Chinese keyboard gives.
const KEYS: [(char, Command); 31] = [
    ('u', Command::Undo),
    ('r', Command::Redo),
    ('[', Command::Back),
    (']', Command::Forward),
    ('{', Command::Branch(-1)),
    ('}', Command::Branch(1)),
    ('^', Command::Promote),
    ('-', Command::Delete),
    (';', Command::Comment),
    ('*', Command::Mark),
    ('t', Command::Hint),
    ('!', Command::Coach),
    ('v', Command::Evaluation),
    ('w', Command::Solve),
    ('y', Command::Review),
    ('#', Command::Numbers),
    ('s', Command::Save),
    ('z', Command::SetUp),
    ('x', Command::Resign),
    ('=', Command::Take(Step::Draw)),
    ('.', Command::Take(Step::Pass)),
    ('p', Command::NewGame),
    ('?', Command::Help),
    ('q', Command::Quit),
    ('h', Command::Hint),
    ('n', Command::NewGame),
    ('e', Command::Evaluation),
    ('【', Command::Back),
    ('】', Command::Forward),
    ('。', Command::Take(Step::Pass)),
    ('…', Command::Promote),
];

/// The keys beside the board, where the game stands and elsewhere. All keys work in both places.
const LISTED_IN_PLAY: &str = "ur[]t!vwy#szx.p?q";
const LISTED_IN_STUDY: &str = "ur[]}^-;*tvwys?q";

/// The choices that a person has now in the opening.
pub fn choices(session: &Session) -> impl Iterator<Item = (char, Command)> + use<> {
    let due = if session.is_engines_turn() { Stage::Move } else { session.staged().due() };
    due.choices().into_iter().zip('①'..).map(move |(step, circled)| {
        let key = match step {
            // A number may have two digits, so it is typed with Enter. These keys are for clicks.
            _ if matches!(due, Stage::Declare(_)) => circled,
            Step::Choose(Choice::Take(Stone::Black)) => 'b',
            Step::Choose(Choice::Take(Stone::White)) => 'w',
            Step::Choose(Choice::AddTwo) => 'a',
            _ => '+',
        };
        (key, Command::Take(step))
    })
}

pub fn listed(session: &Session) -> impl Iterator<Item = (char, Command)> + use<> {
    let keys = if session.is_looking_back() { LISTED_IN_STUDY } else { LISTED_IN_PLAY };
    let listed = keys.chars().filter_map(|key| KEYS.into_iter().find(|entry| entry.0 == key));
    // While a choice is open, its key means nothing else.
    let taken = Vec::from_iter(choices(session).map(|choice| choice.0));
    let is_renju = session.game().position().rule() == Rule::Renju;
    listed.filter(move |entry| {
        !taken.contains(&entry.0) && (is_renju || entry.1 != Command::Take(Step::Pass))
    })
}

impl Command {
    pub fn of(key: Key, session: &Session) -> Option<Self> {
        match key {
            Key::Char(letter) => {
                let mut all = choices(session).chain(KEYS);
                all.find(|entry| entry.0 == letter).map(|entry| entry.1)
            }
            Key::PageUp => Some(Self::Back),
            Key::PageDown => Some(Self::Forward),
            Key::Home => Some(Self::First),
            Key::End => Some(Self::Last),
            Key::Delete => Some(Self::Delete),
            Key::F(1) => Some(Self::Help),
            _ => None,
        }
    }

    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::Take(step) => lang.step_name(step, &|point| point.to_string()),
            Self::Undo => lang.key_undo(),
            Self::Redo => lang.key_redo(),
            Self::Back | Self::First => lang.key_back(),
            Self::Forward | Self::Last => lang.key_forward(),
            Self::Branch(_) => lang.key_branch(),
            Self::Promote => lang.key_promote(),
            Self::Delete => lang.key_delete(),
            Self::Comment => lang.key_comment(),
            Self::Mark => lang.key_mark(),
            Self::Coach => lang.key_coach(),
            Self::SetUp => lang.key_set_up(),
            Self::Hint => lang.key_hint(),
            Self::Evaluation => lang.key_evaluation(),
            Self::Solve => lang.key_solve(),
            Self::Review => lang.key_review(),
            Self::Numbers => lang.key_numbers(),
            Self::Save => lang.key_save(),
            Self::DeclineDraw => lang.decline_draw(),
            Self::Resign => lang.key_resign(),
            Self::NewGame => lang.key_new_game(),
            Self::Help => lang.key_help(),
            Self::Quit => lang.key_quit(),
        }
    }
}
