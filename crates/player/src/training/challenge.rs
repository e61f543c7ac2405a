//! A puzzle that has been tried, or a losing move that has been found, and when it comes back.

use fairdeal_bank::Date;
use fairdeal_engine::Position;
use serde::{Deserialize, Serialize};

use crate::format::stable_id;
use crate::result::Now;

/// How many days after a slip it comes back.
const REST: i32 = 3;

/// What the rating needs to know of a published puzzle.
#[derive(Clone, Debug)]
pub struct RatedPuzzle {
    pub id: String,
    pub theme: &'static str,
    pub rating: u16,
    pub deviation: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: String,
    /// When it was first tried or found. A try from before ratings has only its place in the order.
    pub(super) at: u64,
    /// The ID of its theme.
    pub theme: Option<String>,
    pub source: Source,
    /// When it last had a result.
    pub changed: u64,
    /// The date on which it comes back, unless it has been put right.
    pub due: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// A published puzzle, as it was at the first try.
    Puzzle {
        rating: u16,
        deviation: u16,
        was_solved: bool,
    },
    /// A move that lost this deal, and the task that was made of it, packed as one line.
    Mistake { deal: u64, task: String },
}

/// What a result counted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    /// It was the first try, and so moved the rating.
    Rated,
    /// It took the challenge out of the queue.
    PutRight,
    Unrated,
}

impl Challenge {
    /// The ID of the challenge of doing better in `position`.
    pub fn id_of_mistake(position: &Position) -> String {
        format!("own-{:x}", stable_id(&position.to_string()))
    }

    /// A losing move that has just been found.
    pub fn mistake(id: String, theme: Option<&str>, deal: u64, task: String, now: Now) -> Self {
        Challenge {
            id,
            at: now.millis,
            theme: theme.map(String::from),
            source: Source::Mistake { deal, task },
            changed: now.millis,
            due: Some(now.today.plus(REST)),
        }
    }

    pub(crate) fn first_try(puzzle: RatedPuzzle, was_solved: bool, now: Now) -> Challenge {
        Challenge {
            id: puzzle.id,
            at: now.millis,
            theme: Some(puzzle.theme.into()),
            source: Source::Puzzle {
                rating: puzzle.rating,
                deviation: puzzle.deviation,
                was_solved,
            },
            changed: now.millis,
            due: (!was_solved).then(|| now.today.plus(REST)),
        }
    }

    /// A try from before ratings, at `place` in their order. If it failed, it is due at once.
    pub(crate) fn undated(puzzle: RatedPuzzle, was_solved: bool, place: u64, today: Date) -> Self {
        let then = Now {
            millis: place,
            today: today.plus(-REST),
        };
        Challenge::first_try(puzzle, was_solved, then)
    }

    /// When it was first tried or found, unless that was before ratings.
    pub fn first_met(&self) -> Option<u64> {
        const MORE_THAN_ANY_PLACE: u64 = 1_000_000;
        (self.at > MORE_THAN_ANY_PLACE).then_some(self.at)
    }

    /// Whether it was solved at the first try, with no hint.
    pub fn was_solved(&self) -> bool {
        matches!(self.source, Source::Puzzle { was_solved, .. } if was_solved)
    }

    pub(super) fn is_mistake(&self) -> bool {
        matches!(self.source, Source::Mistake { .. })
    }

    pub fn is_due(&self, today: Date) -> bool {
        self.due.is_some_and(|due| due <= today)
    }

    /// Solving it on the day of a slip shows only that the answer is fresh, so it still comes back.
    pub(super) fn try_again(&mut self, is_clean: bool, now: Now) -> Score {
        self.changed = now.millis.max(self.changed.saturating_add(1));
        let after_rest = now.today.plus(REST);
        if !is_clean {
            self.due = Some(after_rest);
        } else if self.due.is_some_and(|due| due != after_rest) {
            self.due = None;
            return Score::PutRight;
        }
        Score::Unrated
    }

    /// Takes in another account of the same one: the first try stands, and the latest result.
    pub(super) fn absorb(&mut self, other: Challenge) {
        let latest = (self.changed, self.due).max((other.changed, other.due));
        if (other.at, &other.source, &other.theme) < (self.at, &self.source, &self.theme) {
            *self = other;
        }
        (self.changed, self.due) = latest;
    }
}
