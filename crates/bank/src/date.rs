//! Calendar dates, with no clock and no time zone.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate, TimeDelta};

/// A Gregorian date from 0001-01-01 to 9999-12-31.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(NaiveDate);

const FIRST: NaiveDate = NaiveDate::from_ymd_opt(1, 1, 1).unwrap();
const LAST: NaiveDate = NaiveDate::from_ymd_opt(9999, 12, 31).unwrap();

impl Date {
    /// The date of the first deal in each daily list.
    pub const FIRST_DAILY: Date = Date(NaiveDate::from_ymd_opt(2026, 1, 1).unwrap());

    pub fn new(year: i32, month: u8, day: u8) -> Option<Date> {
        NaiveDate::from_ymd_opt(year, month.into(), day.into()).and_then(Date::in_range)
    }

    fn in_range(date: NaiveDate) -> Option<Date> {
        (FIRST..=LAST).contains(&date).then_some(Date(date))
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    pub fn month(self) -> u8 {
        self.0.month() as u8
    }

    pub fn day(self) -> u8 {
        self.0.day() as u8
    }

    /// 0 for Monday, up to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        self.0.weekday() as u8
    }

    /// The date `days` later, or earlier if negative. It stops at the ends of the calendar.
    pub fn plus(self, days: i32) -> Date {
        let end = if days < 0 { FIRST } else { LAST };
        let date = self.0.checked_add_signed(TimeDelta::days(days.into()));
        date.and_then(Date::in_range).unwrap_or(Date(end))
    }

    /// How many days after `earlier` this date is; negative if it comes first.
    pub fn days_since(self, earlier: Date) -> i32 {
        (self.0 - earlier.0).num_days() as i32
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Text that names no date.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a date in the calendar: write YYYY-MM-DD, such as 2026-12-25")]
#[non_exhaustive]
pub struct BadDate;

impl FromStr for Date {
    type Err = BadDate;

    fn from_str(text: &str) -> Result<Date, BadDate> {
        // chrono also reads `26-1-2`, which could be any of three dates.
        let date = text.parse().ok().and_then(Date::in_range);
        date.filter(|date| date.to_string() == text).ok_or(BadDate)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(text: &str) -> Date {
        text.parse().unwrap()
    }

    #[test]
    fn known_dates() {
        assert_eq!(Date::FIRST_DAILY.weekday(), 3);
        assert_eq!(date("2000-02-29").weekday(), 1);
        assert_eq!(Date::FIRST_DAILY.plus(4017), date("2036-12-31"));
        assert_eq!(date("2100-03-01").plus(-1), date("2100-02-28"));
        assert_eq!(Date::FIRST_DAILY.plus(i32::MAX), date("9999-12-31"));
        assert_eq!(Date::FIRST_DAILY.plus(i32::MIN), date("0001-01-01"));
    }

    #[test]
    fn steps_order_and_text_agree() {
        for days in (-700_000..2_900_000).step_by(97) {
            let day = Date::FIRST_DAILY.plus(days);
            assert_eq!(day.days_since(Date::FIRST_DAILY), days);
            assert!(day < day.plus(1));
            assert_eq!(date(&day.to_string()), day);
        }
    }

    #[test]
    fn what_is_not_a_date_is_refused() {
        let texts = "2026-02-29 2026-13-01 2026-00-10 0000-01-01 2026-1-1 +026-01-01 2026-01-é";
        for text in texts.split(' ') {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
