//! How a share has gone over a player's latest games.

use super::record::ReviewedGame;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trend {
    /// How many games each percentage is taken over.
    pub games: usize,
    pub percent: u8,
    /// The same for as many games before those, if there were enough.
    pub before: Option<u8>,
    /// The percentage as it stood after each game, oldest first.
    pub course: Vec<u8>,
}

/// One game's part in a share.
struct Part {
    good: u32,
    all: u32,
}

fn percent(parts: &[Part]) -> u8 {
    let good: u64 = parts.iter().map(|part| u64::from(part.good)).sum();
    let all: u64 = parts.iter().map(|part| u64::from(part.all)).sum();
    (100 * good / all.max(1)) as u8
}

impl Trend {
    /// With fewer games there is no trend.
    pub const FEWEST: usize = 5;
    const MOST: usize = 20;

    /// The share of deals won, given oldest first whether each was.
    pub fn of_wins(wins: &[bool]) -> Option<Trend> {
        let part = |&is_won: &bool| Part {
            good: is_won.into(),
            all: 1,
        };
        Trend::of(wins.iter().map(part).collect())
    }

    /// The share of moves that were sound.
    pub fn of_accuracy(reviews: &[ReviewedGame]) -> Option<Trend> {
        let part = |review: &ReviewedGame| Part {
            good: review.moves.saturating_sub(review.mistakes),
            all: review.moves,
        };
        Trend::of(reviews.iter().map(part).collect())
    }

    fn of(parts: Vec<Part>) -> Option<Trend> {
        let games = if parts.len() < 2 * Trend::FEWEST {
            parts.len().max(Trend::FEWEST)
        } else {
            Trend::MOST.min(parts.len() / 2)
        };
        let course: Vec<u8> = parts.windows(games).map(percent).collect();
        Some(Trend {
            games,
            percent: *course.last()?,
            before: course.iter().rev().nth(games).copied(),
            course,
        })
    }
}
