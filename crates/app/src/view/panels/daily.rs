//! The calendar of daily deals.

use fairdeal_bank::Date;
use fairdeal_engine::Game;
use fairdeal_player::{DailyWins, Variant};

use crate::intent::Intent;
use crate::model::Model;
use crate::scene::widget::*;
use crate::view::modes::variant_menu;
use crate::words;

fn first_of_month(date: Date) -> Date {
    date.plus(1 - i32::from(date.day()))
}

fn calendar(game: Game, first: Date, today: Date, wins: &DailyWins) -> Widget {
    let style = if wins.has_month(first) {
        "calendar complete"
    } else {
        "calendar"
    };
    let mut days = group(style).key("calendar");
    for name in words::WEEKDAYS {
        days.add(aside(name));
    }
    for _ in 0..first.weekday() {
        days.add(group(""));
    }
    for date in (0..31)
        .map(|offset| first.plus(offset))
        .filter(|date| date.month() == first.month())
    {
        let style = match (wins.has(date), date == today) {
            (true, _) => "won",
            (false, true) => "today",
            (false, false) => "",
        };
        let day = button(&date.day().to_string(), Intent::Daily(game, Some(date)));
        days.add(
            day.named(&words::day(date, wins.has(date), date == today))
                .style(style)
                .enabled(date <= today),
        );
    }
    days
}

pub fn panel(model: &Model, body: Widget) -> Widget {
    let (game, today) = (model.browsed().game, model.now.today());
    let month = model.dialogs.month.unwrap_or(first_of_month(today));
    let wins = model
        .library
        .figures()
        .daily_wins(Variant::of(game.rules()));
    let games = variant_menu(
        Variant::of(game.rules()),
        &|variant| !variant.draw_one,
        Intent::Browse,
    );
    let label = if wins.has(today) {
        words::SEE_TODAY
    } else {
        words::PLAY_TODAY
    };
    let figures = group("figures")
        .with(figure(&wins.streak(today).to_string(), words::DAY_STREAK))
        .with(figure(&wins.best_streak().to_string(), words::BEST_STREAK))
        .with(figure(&wins.total().to_string(), words::WON));
    let turn = |label, icon, days| {
        round(
            label,
            icon,
            Intent::BrowseMonth(first_of_month(month.plus(days))),
        )
    };
    let months = group("row ends")
        .with(turn(words::PREVIOUS_MONTH, Icon::Back, -1).enabled(month > Date::FIRST_DAILY))
        .with(Widget::new(Kind::Status, &words::month(month)).style("month"))
        .with(turn(words::NEXT_MONTH, Icon::Forward, 31).enabled(month < first_of_month(today)));
    body.with(
        group("row fill")
            .with(games)
            .with(primary(label, Intent::Daily(game, None)).key("today")),
    )
    .with(figures)
    .with(months)
    .with_if(wins.has_month(month), text(words::MONTH_WON).style("best"))
    .with(calendar(game, month, today, wins))
    .with(aside(words::ABOUT_DAILY))
}
