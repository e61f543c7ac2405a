//! How a player does in each theme, beside how they do in all.

use super::challenge::Source;
use super::record::Training;

/// Only so many of a theme's latest puzzles count, so that a weakness can be outgrown.
const LATEST_PUZZLES: u32 = 30;
const LATEST_REVIEWS: usize = 20;
/// By chance alone, one theme in 20 is this many standard errors below the player's mean.
const CLEAR_GAP: f64 = 1.645;
/// So many losing moves in one theme are a habit, if they are also half of all.
const HABIT: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    TooFew,
    Weak,
    Even,
    Strong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThemeRecord {
    /// Its latest puzzles, and how many of them were solved at the first try.
    pub tried: u32,
    pub solved: u32,
    /// Those of the latest reviewed games.
    pub losing_moves: u32,
    pub standing: Standing,
}

impl ThemeRecord {
    /// With fewer puzzles, their results say nothing.
    pub const FEWEST: u32 = 5;

    /// How many standard errors it is above a player who solves the share `usual`.
    fn lead(&self, usual: f64) -> f64 {
        let variance = f64::from(self.tried) * usual * (1.0 - usual);
        if self.tried < ThemeRecord::FEWEST || variance == 0.0 {
            return 0.0;
        }
        (f64::from(self.solved) - f64::from(self.tried) * usual) / variance.sqrt()
    }
}

impl Training {
    /// A record for each of `themes`, which are IDs.
    pub fn by_theme(&self, themes: &[&str]) -> Vec<ThemeRecord> {
        let mut records: Vec<ThemeRecord> = themes.iter().map(|id| self.counts(id)).collect();
        let total = |count: fn(&ThemeRecord) -> u32| records.iter().map(count).sum::<u32>();
        let usual = f64::from(total(|it| it.solved)) / f64::from(total(|it| it.tried).max(1));
        let all_losing_moves = total(|it| it.losing_moves);
        for record in &mut records {
            let lead = record.lead(usual);
            let is_habit =
                record.losing_moves >= HABIT && 2 * record.losing_moves >= all_losing_moves;
            let is_ahead = lead >= CLEAR_GAP;
            record.standing = if lead <= -CLEAR_GAP || (is_habit && !is_ahead) {
                Standing::Weak
            } else if is_ahead && !is_habit {
                Standing::Strong
            } else if record.tried < ThemeRecord::FEWEST {
                Standing::TooFew
            } else {
                Standing::Even
            };
        }
        records
    }

    fn counts(&self, theme: &str) -> ThemeRecord {
        let mut record = ThemeRecord {
            tried: 0,
            solved: 0,
            losing_moves: 0,
            standing: Standing::TooFew,
        };
        for (puzzle, _) in self.puzzles().rev() {
            if puzzle.theme.as_deref() == Some(theme) && record.tried < LATEST_PUZZLES {
                record.tried += 1;
                record.solved += u32::from(puzzle.was_solved());
            }
        }
        let latest = &self.reviews[self.reviews.len().saturating_sub(LATEST_REVIEWS)..];
        for challenge in &self.challenges {
            if let Source::Mistake { deal, .. } = challenge.source
                && challenge.theme.as_deref() == Some(theme)
                && latest.iter().any(|review| review.deal == deal)
            {
                record.losing_moves += 1;
            }
        }
        record
    }
}
