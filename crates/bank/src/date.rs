//! Calendar dates, with no clock and no time zone.

use std::fmt;
use std::str::FromStr;

/// A Gregorian date from 0001-01-01 to 9999-12-31.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: i32,
    month: u8,
    day: u8,
}

fn month_length(year: i32, month: u8) -> u8 {
    match month {
        2 => 28 + u8::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

const fn days_before(year: i32) -> i32 {
    let past = year - 1;
    past * 365 + past / 4 - past / 100 + past / 400
}

impl Date {
    /// The date of the first deal in each daily list.
    pub const FIRST_DAILY: Date = Date {
        year: 2026,
        month: 1,
        day: 1,
    };

    pub fn new(year: i32, month: u8, day: u8) -> Option<Date> {
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=month_length(year, month)).contains(&day);
        exists.then_some(Date { year, month, day })
    }

    pub fn year(self) -> i32 {
        self.year
    }

    pub fn month(self) -> u8 {
        self.month
    }

    pub fn day(self) -> u8 {
        self.day
    }

    /// 0 for Monday, up to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        (self.ordinal() % 7) as u8
    }

    /// The date `days` later, or earlier if negative. It stops at the ends of the calendar.
    pub fn plus(self, days: i32) -> Date {
        let ordinal = (self.ordinal().saturating_add(days)).clamp(0, days_before(10_000) - 1);
        let mut year = ordinal / 366 + 1;
        while days_before(year + 1) <= ordinal {
            year += 1;
        }
        let (mut month, mut left) = (1, ordinal - days_before(year));
        while left >= month_length(year, month).into() {
            left -= i32::from(month_length(year, month));
            month += 1;
        }
        let day = left as u8 + 1;
        Date { year, month, day }
    }

    /// How many days after `earlier` this date is; negative if it comes first.
    pub fn days_since(self, earlier: Date) -> i32 {
        self.ordinal() - earlier.ordinal()
    }

    /// Days since 0001-01-01, which was a Monday.
    fn ordinal(self) -> i32 {
        let months = (1..self.month).map(|month| i32::from(month_length(self.year, month)));
        days_before(self.year) + months.sum::<i32>() + i32::from(self.day) - 1
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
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
        let fits = |(shape, byte): (u8, u8)| match shape {
            b'-' => byte == b'-',
            _ => byte.is_ascii_digit(),
        };
        let read = || {
            if text.len() != 10 || !"YYYY-MM-DD".bytes().zip(text.bytes()).all(fits) {
                return None;
            }
            let (year, month, day) = (text[..4].parse(), text[5..7].parse(), text[8..].parse());
            Date::new(year.ok()?, month.ok()?, day.ok()?)
        };
        read().ok_or(BadDate)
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
