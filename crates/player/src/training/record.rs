//! All the results. Two copies merge to the same in either order, and the rating is worked out
//! from them, so no tab or import can count a puzzle twice.

use std::cell::OnceCell;

use fairdeal_bank::Date;

use super::challenge::{Challenge, Score};
use super::rating::{self, Rating, RatingChange};
use crate::result::Now;

/// How many of each are kept: the latest. There are fewer published puzzles than this.
const MOST_PUZZLES: usize = 5_000;
const MOST_MISTAKES: usize = 100;
const MOST_REVIEWS: usize = 200;
const MOST_ADDITIONS: usize = 4_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ReviewedGame {
    pub at: u64,
    pub deal: u64,
    /// The moves that counted towards its accuracy, and how many of those were mistakes.
    pub moves: u32,
    pub mistakes: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Training {
    /// When it was last reset. A copy that has not heard of that loses what it had by then.
    pub(super) reset: u64,
    /// In the order of their IDs.
    pub(super) challenges: Vec<Challenge>,
    /// Oldest first, and one for a deal.
    pub(super) reviews: Vec<ReviewedGame>,
    /// Lines that a later release has added.
    pub(super) additions: Vec<String>,
    ratings: OnceCell<Vec<RatingChange>>,
}

impl PartialEq for Training {
    fn eq(&self, other: &Training) -> bool {
        self.reset == other.reset
            && self.challenges == other.challenges
            && self.reviews == other.reviews
            && self.additions == other.additions
    }
}

impl Training {
    fn place_of(&self, id: &str) -> Result<usize, usize> {
        self.challenges
            .binary_search_by(|it| it.id.as_str().cmp(id))
    }

    /// The places of the challenges that have a `key`, in its order.
    fn ordered(&self, key: &dyn Fn(&Challenge) -> Option<i64>) -> Vec<usize> {
        let mut keyed = Vec::new();
        for (place, challenge) in self.challenges.iter().enumerate() {
            keyed.extend(key(challenge).map(|key| (key, place)));
        }
        keyed.sort_unstable();
        keyed.into_iter().map(|(_, place)| place).collect()
    }

    /// The places of the mistakes, or else of the puzzles, oldest first.
    fn by_age(&self, are_mistakes: bool) -> Vec<usize> {
        self.ordered(&|it| (it.is_mistake() == are_mistakes).then_some(it.at as i64))
    }

    pub fn find(&self, id: &str) -> Option<&Challenge> {
        Some(&self.challenges[self.place_of(id).ok()?])
    }

    /// Each puzzle that has been tried, oldest first, with what it did to the rating.
    pub fn puzzles(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&Challenge, RatingChange)> + ExactSizeIterator {
        let work_out = || rating::changes(&self.challenges, self.by_age(false));
        let changes = self.ratings.get_or_init(work_out).iter();
        changes.map(|&change| (&self.challenges[change.place], change))
    }

    /// There is none until a puzzle has been tried.
    pub fn rating(&self) -> Option<Rating> {
        let (_, latest) = self.puzzles().next_back()?;
        Some(latest.after)
    }

    /// What is to come back, soonest first.
    pub fn queue(&self) -> Vec<&Challenge> {
        self.listed(&|it| Some(it.due?.days_since(Date::FIRST_DAILY).into()))
    }

    /// What was once missed and has since been solved, latest first.
    pub fn put_right(&self) -> Vec<&Challenge> {
        let is_put_right = |it: &Challenge| it.due.is_none() && !it.was_solved();
        let mut list = self.listed(&|it| is_put_right(it).then_some(it.changed as i64));
        list.reverse();
        list
    }

    fn listed(&self, key: &dyn Fn(&Challenge) -> Option<i64>) -> Vec<&Challenge> {
        let order = self.ordered(key).into_iter();
        order.map(|place| &self.challenges[place]).collect()
    }

    /// Oldest first.
    pub fn reviews(&self) -> &[ReviewedGame] {
        &self.reviews
    }

    /// Adds a challenge, or merges it with the one of its ID.
    pub(crate) fn add(&mut self, challenge: Challenge) {
        self.ratings.take();
        match self.place_of(&challenge.id) {
            Ok(place) => self.challenges[place].absorb(challenge),
            Err(place) => self.challenges.insert(place, challenge),
        }
    }

    /// Notes another result of the challenge with this ID, if there is one.
    pub(crate) fn try_again(&mut self, id: &str, is_clean: bool, now: Now) -> Option<Score> {
        let place = self.place_of(id).ok()?;
        Some(self.challenges[place].try_again(is_clean, now))
    }

    /// A deal's latest review stands.
    pub(crate) fn add_review(&mut self, mut review: ReviewedGame) {
        if let Some(place) = self.reviews.iter().position(|it| it.deal == review.deal) {
            review = review.max(self.reviews.remove(place));
        }
        let place = self.reviews.partition_point(|it| *it < review);
        self.reviews.insert(place, review);
    }

    /// Drops the oldest of whatever there is too much of.
    pub(crate) fn trim(&mut self) {
        for (are_mistakes, most) in [(true, MOST_MISTAKES), (false, MOST_PUZZLES)] {
            let mut is_kept = vec![true; self.challenges.len()];
            for &place in self.by_age(are_mistakes).iter().rev().skip(most) {
                is_kept[place] = false;
            }
            let mut is_kept = is_kept.into_iter();
            self.challenges.retain(|_| is_kept.next() == Some(true));
        }
        self.reviews
            .drain(..self.reviews.len().saturating_sub(MOST_REVIEWS));
        self.additions.truncate(MOST_ADDITIONS);
        self.ratings.take();
    }

    pub(crate) fn reset(&mut self, now: u64) {
        // A clock that was once ahead must not leave anything on the far side of the reset.
        let times = self.challenges.iter().map(|it| it.at);
        let latest = times.chain(self.reviews.last().map(|it| it.at)).max();
        let at = now.max(latest.unwrap_or(0));
        self.hear_of_reset(at.max(self.reset.saturating_add(1)));
    }

    fn hear_of_reset(&mut self, at: u64) {
        if at > self.reset {
            self.reset = at;
            self.challenges.retain(|it| it.at > at);
            self.reviews.retain(|it| it.at > at);
            self.ratings.take();
        }
    }

    /// Merges another tab's copy.
    pub(crate) fn absorb(&mut self, mut other: Training) {
        self.hear_of_reset(other.reset);
        other.hear_of_reset(self.reset);
        self.import(other);
    }

    /// Adds all that `other` has, whichever of the two has been reset.
    pub(crate) fn import(&mut self, other: Training) {
        for challenge in other.challenges {
            self.add(challenge);
        }
        for review in other.reviews {
            self.add_review(review);
        }
        for line in other.additions {
            if !self.additions.contains(&line) {
                self.additions.push(line);
            }
        }
        self.trim();
    }
}
