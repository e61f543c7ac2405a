//! One try at a deal, and the form in which it is saved.

use fairdeal_bank::Difficulty;
use fairdeal_engine::{Card, DealNumber, Game, IllegalMove, Move, Position, Rules};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::address::{Address, Origin};
use crate::casino::{CASINO, casino_rules};
use crate::format::{Additions, is_default, stable_id};
use crate::history::{BadLine, History};
use crate::key::{Key, RESERVE_RULES};
use crate::variant::{Variant, is_later_game, is_later_rule, with_overrides};

/// How many tabs a save remembers. More than that seldom play one game at one instant.
const MOST_WRITERS: usize = 3;

/// The last save that each recent tab made of an attempt, as (tab, revision), latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Writers(Vec<(u32, u32)>);

impl Writers {
    pub fn add(&mut self, tab: u32) {
        let revision = self.0.last().map_or(0, |last| last.1).saturating_add(1);
        self.0.retain(|writer| writer.0 != tab);
        self.0.push((tab, revision));
        self.0.drain(..self.0.len().saturating_sub(MOST_WRITERS));
    }

    /// Whether this save was made in the knowledge of `other`.
    pub fn includes(&self, other: &Writers) -> bool {
        other.0.last().is_none_or(|&(tab, revision)| {
            self.0
                .iter()
                .any(|ours| ours.0 == tab && ours.1 >= revision)
        })
    }

    pub fn ends_with(&self, tab: u32) -> bool {
        self.0.last().is_some_and(|last| last.0 == tab)
    }
}

/// Whether the cards lie as a deal leaves them.
fn is_fresh(position: &Position) -> bool {
    let deal = Position::deal(position.rules(), DealNumber::MAX);
    let sizes = |p: &Position| (p.cards_up(), p.reserve().len(), p.stock().len());
    let mut columns = deal.columns().zip(position.columns());
    sizes(&deal) == sizes(position) && columns.all(|(dealt, ours)| dealt.len() == ours.len())
}

/// A game on the table. Once won it never changes: going back in it gives a copy.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// 0 until it is saved.
    pub(crate) id: u64,
    /// `None` for a position of the player's own.
    pub origin: Option<Origin>,
    pub grade: Option<Difficulty>,
    history: History,
    pub(crate) millis: u64,
    /// Whether the player has had help, or taken a move back.
    pub(crate) aided: bool,
    /// Whether the player has made a move in it.
    pub(crate) played: bool,
    /// Whether it has ended where it stands, as a casino game does short of a win.
    ended: bool,
    /// The index of its first move that came from a link or a solution.
    first_borrowed: Option<usize>,
    /// Whether a move has been made that its deal's result does not count yet.
    pub(crate) has_uncounted_move: bool,
    /// The attempt that holds all of these moves, until a new one is played.
    pub(crate) copy_of: Option<u64>,
    pub(crate) touched: u64,
    pub(crate) writers: Writers,
    additions: Additions,
}

impl Attempt {
    /// Moves that `history` already holds came from somewhere else.
    pub fn new(history: History, origin: Option<Origin>, grade: Option<Difficulty>) -> Attempt {
        let borrowed = !history.is_empty();
        Attempt {
            id: 0,
            origin,
            grade,
            history,
            millis: 0,
            aided: borrowed,
            played: false,
            ended: false,
            first_borrowed: borrowed.then_some(0),
            has_uncounted_move: false,
            copy_of: None,
            touched: 0,
            writers: Writers::default(),
            additions: Additions::new(),
        }
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn start(&self) -> &Position {
        self.history.at(0)
    }

    /// What names the deal in storage, whichever attempt it is.
    pub fn deal(&self) -> u64 {
        stable_id(&self.start().to_string())
    }

    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    pub fn is_won(&self) -> bool {
        self.history.position().is_won()
    }

    /// The number of its shuffle, if it is a casino game.
    pub fn casino_deal(&self) -> Option<DealNumber> {
        match self.origin {
            Some(Origin::Casino(number)) => Some(number),
            _ => None,
        }
    }

    pub fn is_casino(&self) -> bool {
        self.casino_deal().is_some()
    }

    /// Whether it is won, or has ended short of that.
    pub fn is_over(&self) -> bool {
        self.ended || self.is_won()
    }

    /// Ends it where it stands. Going back in it takes it up again.
    pub fn end(&mut self) {
        self.ended = true;
    }

    pub fn is_aided(&self) -> bool {
        self.aided
    }

    pub fn is_played(&self) -> bool {
        self.played
    }

    /// Whether it has moves, and none of them came from a link or a solution.
    pub fn is_own(&self) -> bool {
        self.played && self.first_borrowed.is_none()
    }

    /// Whether the player has made every move of it from a whole deal, so that its time, its
    /// moves and its score count.
    pub fn is_staked(&self) -> bool {
        self.is_own() && is_fresh(self.start())
    }

    pub fn millis(&self) -> u64 {
        self.millis
    }

    pub fn seconds(&self) -> u32 {
        u32::try_from(self.millis / 1000).unwrap_or(u32::MAX)
    }

    pub fn add_time(&mut self, millis: u64) {
        if !self.is_over() {
            self.millis = self.millis.saturating_add(millis);
        }
    }

    /// A link to the deal, with its first `count` moves.
    pub fn address(&self, count: usize) -> Address {
        let moves: Vec<Move> = self.history.moves().take(count).collect();
        match self.origin {
            Some(origin) => Address::Deal {
                rules: self.rules(),
                origin,
                moves,
            },
            None => Address::Position {
                text: self.start().to_string(),
                moves,
            },
        }
    }

    /// Another attempt at the same deal, with these moves.
    pub fn beside(&self, history: History) -> Attempt {
        Attempt::new(history, self.origin, self.grade)
    }

    /// An attempt with the same moves, which can be gone back in and played on while this stays.
    pub fn copy(&self) -> Attempt {
        Attempt {
            id: 0,
            played: false,
            has_uncounted_move: false,
            copy_of: self.copy_of.or(Some(self.id)),
            writers: Writers::default(),
            ..self.clone()
        }
    }

    fn leave_if_won(&mut self) {
        if self.is_won() {
            *self = self.copy();
        }
    }

    /// Plays moves that one undo takes back together, and then any safe cards if `auto_play`.
    pub fn play(&mut self, moves: &[Move], auto_play: bool) -> Result<(), IllegalMove> {
        self.leave_if_won();
        let kept = self.history.cursor();
        self.history.play_together(moves)?;
        // A new move drops those that were undone, and with them may go the last borrowed one.
        self.first_borrowed = self.first_borrowed.filter(|&first| first < kept);
        if auto_play {
            self.history.play_safe_cards();
        }
        self.played = true;
        self.ended = false;
        self.has_uncounted_move = true;
        self.copy_of = None;
        Ok(())
    }

    /// Plays on with moves that the player was shown.
    pub fn borrow_moves(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        for &mv in moves {
            self.play(&[mv], false)?;
            self.first_borrowed.get_or_insert(self.history.cursor() - 1);
            self.aided = true;
        }
        Ok(())
    }

    /// Moves the cursor to just after move `count`.
    pub fn seek(&mut self, count: usize) {
        if count != self.history.cursor() {
            self.leave_if_won();
            self.aided |= count < self.history.cursor();
            self.ended = false;
            self.history.seek(count);
        }
    }

    pub(crate) fn saved(&self) -> SavedAttempt {
        let glimpsed: Vec<String> = self
            .history
            .glimpsed()
            .iter()
            .map(Card::to_string)
            .collect();
        SavedAttempt {
            id: self.id,
            game: self.rules().game(),
            origin: self.origin,
            grade: self.grade,
            start: self.start().to_string(),
            moves: self.history.written(),
            cursor: self.history.cursor(),
            won: self.is_won(),
            ended: self.ended,
            millis: self.millis,
            aided: self.aided,
            played: self.played,
            borrowed: self.first_borrowed.is_some(),
            own_moves: self.first_borrowed.unwrap_or(0),
            glimpsed: glimpsed.join(" "),
            copy_of: self.copy_of,
            touched: self.touched,
            writers: self.writers.clone(),
            additions: self.additions.clone(),
        }
    }
}

/// How a saved attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Unfinished,
    Won,
    /// It came finished, in someone else's link.
    SharedWin,
    /// It is a casino game that is over, short of a win.
    Ended,
}

/// An attempt in storage. It is cheap to list, and is replayed in full before it is trusted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedAttempt {
    pub id: u64,
    #[serde(with = "As::<DisplayFromStr>")]
    pub game: Game,
    /// `12345`, `easy/17`, `daily/2026-12-25` or `casino/12345`; none for a custom position.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub origin: Option<Origin>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub(crate) grade: Option<Difficulty>,
    /// The starting position as text.
    pub(crate) start: String,
    /// `+` marks a move that is undone with the one before.
    pub(crate) moves: String,
    /// How many moves are not undone.
    pub cursor: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub won: bool,
    /// Whether it is a casino game that is over, short of a win.
    #[serde(default, skip_serializing_if = "is_default")]
    ended: bool,
    /// The time played.
    pub(crate) millis: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) aided: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub played: bool,
    /// Whether it has moves from a link or a solution.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) borrowed: bool,
    /// How many moves come before the first borrowed one.
    #[serde(default, skip_serializing_if = "is_default")]
    own_moves: usize,
    /// Stock cards that were seen in moves since undone and replaced.
    #[serde(default, skip_serializing_if = "is_default")]
    glimpsed: String,
    /// The attempt that it was copied from by going back, until it has a move of its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) copy_of: Option<u64>,
    /// When it was won, or else last opened or played, in milliseconds since 1970.
    pub touched: u64,
    /// The last save of each of three recent tabs, which shows when two have acted at once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) writers: Writers,
    #[serde(flatten)]
    additions: Additions,
}

impl SavedAttempt {
    pub fn outcome(&self) -> Outcome {
        match (self.won, self.played) {
            (false, _) if self.ended => Outcome::Ended,
            (false, _) => Outcome::Unfinished,
            (true, true) => Outcome::Won,
            (true, false) => Outcome::SharedWin,
        }
    }

    pub fn is_casino(&self) -> bool {
        matches!(self.origin, Some(Origin::Casino(_)))
    }

    /// Its kind, if the first releases could not read it.
    pub(crate) fn later_kind(&self) -> Option<&'static str> {
        if self.is_casino() {
            return Some(CASINO);
        }
        if is_later_game(self.game) {
            return Some(self.game.id());
        }
        let mut words = self.start.split_ascii_whitespace();
        words.any(is_later_rule).then_some(RESERVE_RULES)
    }

    pub(crate) fn key(&self) -> Key {
        Key::Attempt(self.later_kind(), self.id)
    }

    pub fn variant(&self) -> Variant {
        Variant::of(self.rules())
    }

    /// About how many characters it takes in storage.
    pub(crate) fn length(&self) -> usize {
        const OTHER_FIELDS: usize = 220;
        self.start.len() + self.moves.len() + OTHER_FIELDS
    }

    /// Whether it holds moves that no other attempt is known to.
    pub fn is_worth_keeping(&self) -> bool {
        !self.moves.is_empty() && self.copy_of.is_none()
    }

    pub fn deal(&self) -> u64 {
        stable_id(&self.start)
    }

    pub fn rules(&self) -> Rules {
        let line = self.start.lines().find_map(|l| l.strip_prefix("Rules: "));
        let rules = line.and_then(|line| with_overrides(self.game, &line.replace(' ', ",")));
        rules.unwrap_or(self.game.rules())
    }

    /// Whether this holds all of `other`'s moves, however they were grouped for Undo.
    pub(crate) fn continues(&self, other: &SavedAttempt) -> bool {
        let bare = |saved: &SavedAttempt| saved.moves.replace('+', "");
        self.start == other.start && bare(self).starts_with(&bare(other))
    }

    pub fn replay(&self) -> Result<Attempt, BadLine> {
        let start = Position::from_canonical(&self.start)
            .filter(|start| start.rules().game() == self.game)
            .filter(|start| !self.is_casino() || start.rules() == casino_rules())
            .ok_or(BadLine::Unreadable)?;
        let glimpsed = self.glimpsed.split(' ').filter_map(Card::from_canonical);
        let history = History::new(start)
            .read(&self.moves, self.cursor)?
            .with_glimpsed(glimpsed.collect());
        // Version 1 had no `borrowed`, but moves that nobody played came from a link.
        let borrowed = self.borrowed || (!self.played && self.is_worth_keeping());
        Ok(Attempt {
            id: self.id,
            origin: self.origin,
            grade: self.grade,
            millis: self.millis,
            aided: self.aided,
            played: self.played,
            ended: self.ended,
            first_borrowed: borrowed.then_some(self.own_moves),
            has_uncounted_move: false,
            copy_of: self.copy_of,
            touched: self.touched,
            writers: self.writers.clone(),
            additions: self.additions.clone(),
            history,
        })
    }
}
