//! A week or a month of days, each of which opens its deal.

use fairdeal_bank::Date;
use fairdeal_player::{DailyState, Variant, days_of_month};
use fairdeal_words::{names, say};

use crate::intent::Open;
use crate::messages::figures;
use crate::scene::widget::*;
use crate::services::Services;

/// Monday to Sunday of the week that `date` is in.
pub fn days_of_week(date: Date) -> impl Iterator<Item = Date> {
    let monday = date.plus(-i32::from(date.weekday()));
    (0..7).map(move |days| monday.plus(days))
}

fn day(variant: Variant, date: Date, services: &Services) -> Widget {
    let today = services.clock.today();
    let (name, style) = match services.saves.library.daily_state(variant, date) {
        DailyState::Won if date == today => (say!(day_won, date), "won today"),
        DailyState::Won => (say!(day_won, date), "won"),
        DailyState::Started if date == today => (say!(day_started, date), "started today"),
        DailyState::Started => (say!(day_started, date), "started"),
        DailyState::New if date == today => (say!(day_today, date), "today"),
        DailyState::New => (names::date(date), ""),
    };
    let daily = Open::Daily {
        variant,
        date: Some(date),
    };
    button(figures::number(date.day()), daily)
        .named(name)
        .style(style)
        .enabled(date <= today)
}

fn weekdays() -> impl Iterator<Item = Widget> {
    (1..=7).map(|day: u8| aside(say!(short_weekday, day)))
}

pub fn week(variant: Variant, date: Date, services: &Services) -> Widget {
    group("calendar")
        .named(say!(the_week))
        .with_all(weekdays())
        .with_all(days_of_week(date).map(|date| day(variant, date, services)))
}

/// The month that starts on `first`.
pub fn month(variant: Variant, first: Date, services: &Services) -> Widget {
    let wins = services.saves.library.figures().daily_wins(variant);
    let style = if wins.has_month(first) {
        "calendar complete"
    } else {
        "calendar"
    };
    group(style)
        .key("calendar")
        .with_all(weekdays())
        .with_all((0..first.weekday()).map(|_| group("")))
        .with_all(days_of_month(first).map(|date| day(variant, date, services)))
}
