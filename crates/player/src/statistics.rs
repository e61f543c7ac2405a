//! Statistics, always derived from the results and never stored.

use fairdeal_bank::Date;
use fairdeal_engine::Game;

use crate::order::sorted;
use crate::{DealResult, Variant, casino_score};

/// The figures for some of a variant's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    pub played: u32,
    pub unaided: u32,
    pub aided: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_seconds: Option<u32>,
    pub fewest_moves: Option<u32>,
    /// The casino scores of all the deals that have one.
    pub bankroll: i32,
}

impl Statistics {
    /// Counts the results of `variant` that `include` accepts. They are in the order begun.
    pub fn of(
        results: &[DealResult],
        variant: Variant,
        include: &dyn Fn(&DealResult) -> bool,
    ) -> Statistics {
        let mut figures = Statistics::default();
        // When each deal was won (true), and when each was left unwon for another (false).
        let mut events: Vec<(u64, bool)> = Vec::new();
        let mut results = results.iter().filter(|r| r.variant() == variant).peekable();
        while let Some(result) = results.next() {
            if !include(result) {
                continue;
            }
            figures.count(result);
            let next_begun = results.peek().map(|next| next.began());
            if let Some(left) = next_begun.filter(|&at| result.win.is_none() || at < result.at) {
                events.push((left, false));
            }
            events.extend(result.win.map(|_| (result.at, true)));
        }
        for (_, won) in sorted(events, |event| event.0) {
            figures.streak = if won { figures.streak + 1 } else { 0 };
            figures.best_streak = figures.best_streak.max(figures.streak);
        }
        figures
    }

    fn count(&mut self, result: &DealResult) {
        self.played += 1;
        self.bankroll += result.cards_up.map_or(0, casino_score);
        let Some(win) = result.win else { return };
        self.aided += u32::from(result.aided);
        self.unaided += u32::from(!result.aided);
        if win.is_ranked() {
            let least = |best: Option<u32>, new: u32| Some(new.min(best.unwrap_or(new)));
            self.best_seconds = least(self.best_seconds, win.seconds);
            self.fewest_moves = least(self.fewest_moves, win.moves);
        }
    }

    pub fn won(&self) -> u32 {
        self.unaided + self.aided
    }
}

/// The dates whose daily deal has been won.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyWins(Vec<Date>);

impl DailyWins {
    pub fn of(results: &[DealResult], game: Game) -> DailyWins {
        let won = (results.iter()).filter(|r| r.variant().game == game && r.win.is_some());
        DailyWins(won.filter_map(|result| result.daily).collect())
    }

    pub fn has(&self, date: Date) -> bool {
        self.0.contains(&date)
    }

    /// Whether every day of the month that starts on `first` has been won.
    pub fn has_month(&self, first: Date) -> bool {
        let days = (0..31).map(|offset| first.plus(offset));
        (days.filter(|day| day.month() == first.month())).all(|day| self.has(day))
    }

    pub fn total(&self) -> usize {
        self.0.len()
    }

    fn run_ending(&self, last: Date) -> usize {
        let days_back = (0..self.0.len() as i32).map(|back| last.plus(-back));
        days_back.take_while(|&date| self.has(date)).count()
    }

    /// The run of won days up to today, or up to yesterday while today is still open.
    pub fn streak(&self, today: Date) -> usize {
        self.run_ending(today).max(self.run_ending(today.plus(-1)))
    }

    pub fn best_streak(&self) -> usize {
        let run_ends = self.0.iter().filter(|date| !self.has(date.plus(1)));
        run_ends.map(|&end| self.run_ending(end)).max().unwrap_or(0)
    }
}
