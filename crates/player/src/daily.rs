//! The dates whose daily deal has been won, and the streaks and months that they make.

use fairdeal_bank::Date;

/// How far the player has come with one day's deal. Its text is the value of `data-daily`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum DailyState {
    New,
    Started,
    Won,
}

pub fn first_of_month(date: Date) -> Date {
    date.plus(1 - i32::from(date.day()))
}

/// Every day of the month that `date` is in.
pub fn days_of_month(date: Date) -> impl Iterator<Item = Date> {
    (1..=31).filter_map(move |day| Date::new(date.year(), date.month(), day))
}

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

    /// Whether every day of the month that `date` is in has been won.
    pub fn has_month(&self, date: Date) -> bool {
        days_of_month(date).all(|day| self.has(day))
    }

    /// The first day of each month in which every day has been won, in order.
    pub fn months(&self) -> impl DoubleEndedIterator<Item = Date> {
        let dates = self.0.iter().copied();
        dates.filter(|&date| date.day() == 1 && self.has_month(date))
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
