//! The lasting result of one deal.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::Layout;

use crate::address::Origin;
use crate::attempt::Attempt;
use crate::variant::Variant;

/// The casino sold the deck for 52 and paid 5 for each card that reached a foundation.
pub fn casino_score(cards_up: u8) -> i32 {
    5 * i32::from(cards_up) - 52
}

/// The time, in milliseconds since 1970, and the date where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub millis: u64,
    pub today: Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub at: u64,
    pub seconds: u32,
    pub moves: u32,
    /// Whether the player made every move from a whole deal, so that it can set a record.
    pub ranked: bool,
}

/// What has come of a deal. It is named after its cards, so it counts once however often it is
/// undone, reset, reopened or imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealResult {
    /// The top 52 bits of the 64-bit FNV-1a hash of its starting text.
    pub deal: u64,
    pub variant: Variant,
    /// `None` for a position of the player's own, and where an earlier version did not say.
    pub origin: Option<Origin>,
    pub grade: Option<Difficulty>,
    pub aided: bool,
    /// The most cards that the player has had up, in a whole deal of Canfield.
    pub cards_up: Option<u8>,
    pub win: Option<Win>,
    /// False if it has only had help, or has been removed. It then counts for nothing.
    pub(crate) played: bool,
    /// When its first move was made, or else when it first had help.
    pub(crate) began: u64,
    /// Each time, in order, that the player came back to it from another deal and moved.
    pub(crate) resumed: Vec<u64>,
    /// The dates whose daily deal it has been won as. A list that has run out starts again.
    pub(crate) dailies: Vec<Date>,
    /// What was played up to this time has been removed, so no other copy can bring it back.
    pub(crate) removed: Option<u64>,
}

impl DealResult {
    pub(crate) fn unplayed(attempt: &Attempt, at: u64) -> DealResult {
        DealResult {
            deal: attempt.deal(),
            variant: Variant::of(attempt.rules()),
            origin: attempt.origin,
            grade: attempt.grade,
            aided: false,
            cards_up: None,
            win: None,
            played: false,
            began: at,
            resumed: Vec::new(),
            dailies: Vec::new(),
            removed: None,
        }
    }

    /// When it was won, or else first played, in milliseconds since 1970.
    pub fn at(&self) -> u64 {
        self.win.map_or(self.began, |win| win.at)
    }

    /// When it was won, or else last taken up.
    pub(crate) fn last_event(&self) -> u64 {
        match (self.win, self.resumed.last()) {
            (Some(win), _) => win.at,
            (None, Some(&resumed)) => resumed,
            (None, None) => self.began,
        }
    }

    /// Counts the move that has just been made in `attempt`. `is_return` says that the move before
    /// it was in another deal. The first win stands, but a later one can still be a daily's.
    pub(crate) fn count_move(&mut self, attempt: &Attempt, now: Now, is_return: bool) {
        self.origin = self.origin.or(attempt.origin);
        self.grade = self.grade.or(attempt.grade);
        self.variant = Variant::of(attempt.rules());
        if let Some(Origin::Daily(date)) = attempt.origin
            && attempt.is_won()
            && date <= now.today
        {
            self.add_daily(date);
        }
        if self.win.is_some() {
            return;
        }
        if !self.played {
            self.played = true;
            self.began = now.millis;
        } else if is_return {
            self.resumed.push(now.millis);
        }
        self.aided |= attempt.is_aided();
        let history = attempt.history();
        if attempt.is_staked() && attempt.rules().layout() == Layout::Canfield {
            self.cards_up = self.cards_up.max(Some(history.position().cards_up()));
        }
        if attempt.is_won() {
            self.win = Some(Win {
                at: now.millis,
                seconds: attempt.seconds(),
                moves: history.cursor() as u32,
                ranked: attempt.is_staked(),
            });
        }
    }

    pub(crate) fn add_daily(&mut self, date: Date) {
        if let Err(place) = self.dailies.binary_search(&date) {
            self.dailies.insert(place, date);
        }
    }

    /// The same deal, struck from the statistics. It has been seen, so no later win is unaided.
    pub(crate) fn struck(self) -> DealResult {
        let at = self.last_event();
        self.struck_up_to(at)
    }

    fn struck_up_to(self, at: u64) -> DealResult {
        DealResult {
            aided: true,
            cards_up: None,
            win: None,
            played: false,
            began: at,
            resumed: Vec::new(),
            dailies: Vec::new(),
            removed: Some(at),
            ..self
        }
    }

    /// This account, once it has heard of a removal. It stands only if it has been played since.
    fn after_removal(mut self, removed: Option<u64>) -> DealResult {
        let Some(at) = removed.filter(|_| removed > self.removed) else {
            return self;
        };
        if !self.played || self.last_event() <= at {
            return self.struck_up_to(at);
        }
        self.removed = removed;
        self.aided = true;
        self
    }

    /// Two accounts of one deal as one, from any tabs or files and in any order.
    pub(crate) fn merged(self, other: DealResult) -> DealResult {
        let removed = self.removed.max(other.removed);
        let (mut kept, mut rest) = (self.after_removal(removed), other.after_removal(removed));
        let rank = |result: &DealResult| (result.win.is_none(), !result.played, result.at());
        if rank(&rest) < rank(&kept) {
            std::mem::swap(&mut kept, &mut rest);
        }
        kept.origin = kept.origin.or(rest.origin);
        kept.grade = kept.grade.or(rest.grade);
        // Version 1 did not say which results were draw one.
        kept.variant.draw_one |= rest.variant.draw_one && rest.variant.game == kept.variant.game;
        if kept.win.is_none() {
            kept.aided |= rest.aided;
            kept.cards_up = kept.cards_up.max(rest.cards_up);
        }
        for date in rest.dailies {
            kept.add_daily(date);
        }
        if rest.played {
            kept.add_turns(rest.resumed.into_iter().chain([rest.began]));
        }
        kept
    }

    /// Adds times at which the deal was taken up, in any order. Those after its win do not count.
    pub(crate) fn add_turns(&mut self, times: impl Iterator<Item = u64>) {
        let end = self.win.map_or(u64::MAX, |win| win.at);
        self.resumed.extend(times.filter(|&at| at <= end));
        if self.resumed.is_empty() {
            return;
        }
        self.resumed.push(self.began);
        self.resumed.sort();
        self.resumed.dedup();
        self.began = self.resumed.remove(0);
    }
}
