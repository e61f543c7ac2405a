//! The player's Glicko-2 rating. Each first try at a puzzle is a game against it, in a rating
//! period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::challenge::{Challenge, Source};

/// A rating with more deviation than this may still be far out.
const SETTLED: i32 = 110;
const LOWEST: f64 = 400.0;
const HIGHEST: f64 = 3_500.0;
const MOST_VOLATILE: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub points: i32,
    pub deviation: i32,
}

/// What one puzzle did to the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub before: Rating,
    pub after: Rating,
    /// The puzzle's place among the challenges.
    pub(super) place: usize,
}

impl Rating {
    fn of(exact: Glicko2Rating) -> Rating {
        Rating {
            points: exact.rating.round() as i32,
            deviation: exact.deviation.round() as i32,
        }
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED
    }

    /// The rating of a puzzle that they should solve two times in three, or more often while little
    /// is known of them.
    pub fn suits(self) -> i32 {
        self.points - self.deviation - 60
    }
}

impl Default for Rating {
    fn default() -> Rating {
        Rating::of(Glicko2Rating::new())
    }
}

impl RatingChange {
    pub fn points(self) -> i32 {
        self.after.points - self.before.points
    }
}

/// Goes through the puzzles at the places in `order`.
pub(super) fn changes(challenges: &[Challenge], order: Vec<usize>) -> Vec<RatingChange> {
    let mut player = Glicko2Rating::new();
    let mut changes = Vec::new();
    for place in order {
        let Source::Puzzle {
            rating,
            deviation,
            was_solved,
        } = challenges[place].source
        else {
            continue;
        };
        let puzzle = Glicko2Rating {
            rating: rating.into(),
            deviation: deviation.into(),
            ..Glicko2Rating::new()
        };
        let outcome = if was_solved {
            Outcomes::WIN
        } else {
            Outcomes::LOSS
        };
        let before = Rating::of(player);
        player = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new()).0;
        // A long run of upsets can make Glicko-2 swing without bound.
        player.rating = player.rating.clamp(LOWEST, HIGHEST);
        player.volatility = player.volatility.min(MOST_VOLATILE);
        changes.push(RatingChange {
            before,
            after: Rating::of(player),
            place,
        });
    }
    changes
}
