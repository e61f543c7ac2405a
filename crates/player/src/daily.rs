//! The dates whose daily deal has been won.

use fairdeal_bank::Date;

/// In order, each once.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyWins(Vec<Date>);

impl DailyWins {
    pub(crate) fn new(mut dates: Vec<Date>) -> DailyWins {
        dates.sort();
        dates.dedup();
        DailyWins(dates)
    }

    pub fn has(&self, date: Date) -> bool {
        self.0.binary_search(&date).is_ok()
    }

    /// Whether every day of the month that starts on `first` has been won.
    pub fn has_month(&self, first: Date) -> bool {
        (0..31)
            .map(|offset| first.plus(offset))
            .filter(|day| day.month() == first.month())
            .all(|day| self.has(day))
    }

    pub fn total(&self) -> usize {
        self.0.len()
    }

    /// The run of won days up to today, or up to yesterday while today is still open.
    pub fn streak(&self, today: Date) -> usize {
        let so_far = &self.0[..self.0.partition_point(|&date| date <= today)];
        match runs(so_far).next_back() {
            Some(run) if today.days_since(run[run.len() - 1]) <= 1 => run.len(),
            _ => 0,
        }
    }

    pub fn best_streak(&self) -> usize {
        runs(&self.0).map(<[Date]>::len).max().unwrap_or(0)
    }
}

fn runs(dates: &[Date]) -> impl DoubleEndedIterator<Item = &[Date]> {
    dates.chunk_by(|&earlier, later| later.days_since(earlier) == 1)
}
