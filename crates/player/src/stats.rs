//! Statistics, always derived from the records and never stored.

use std::collections::HashSet;

use fairdeal_bank::Date;
use fairdeal_engine::Game;

use crate::Record;

/// The figures for some set of records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    pub played: u32,
    pub unaided: u32,
    pub aided: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_seconds: Option<u32>,
    pub fewest_moves: Option<u32>,
}

impl Tally {
    /// Counts the records of `game` that `include` accepts. `records` are oldest first.
    pub fn of(records: &[Record], game: Game, include: impl Fn(&Record) -> bool) -> Tally {
        let mut tally = Tally::default();
        let mut records = records.iter().filter(|r| r.game == game).peekable();
        while let Some(record) = records.next() {
            if !include(record) {
                continue;
            }
            tally.played += 1;
            match record.win {
                Some(win) => {
                    tally.aided += u32::from(record.aided);
                    tally.unaided += u32::from(!record.aided);
                    tally.streak += 1;
                    tally.best_streak = tally.best_streak.max(tally.streak);
                    let least = |best: Option<u32>, new: u32| Some(new.min(best.unwrap_or(new)));
                    tally.best_seconds = least(tally.best_seconds, win.seconds);
                    tally.fewest_moves = least(tally.fewest_moves, win.moves);
                }
                // The latest game may yet be won, so it ends no streak.
                None if records.peek().is_none() => {}
                None => tally.streak = 0,
            }
        }
        tally
    }

    pub fn won(&self) -> u32 {
        self.unaided + self.aided
    }
}

/// The dates whose daily deal has been won.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyWins(HashSet<Date>);

impl DailyWins {
    pub fn of(records: &[Record], game: Game) -> DailyWins {
        let won = (records.iter()).filter(|record| record.game == game && record.win.is_some());
        DailyWins(won.filter_map(|record| record.daily).collect())
    }

    pub fn has(&self, date: Date) -> bool {
        self.0.contains(&date)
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
