//! The calendar of daily deals.

use fairdeal_bank::Date;
use fairdeal_engine::Game;
use fairdeal_player::{Address, DailyWins, Library, Origin};
use leptos::prelude::*;

use crate::browser;
use crate::game::App;
use crate::screen::icons;
use crate::screen::widgets::{button, game_menu};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

fn first_of_month(date: Date) -> Date {
    date.plus(1 - i32::from(date.day()))
}

fn month_name(date: Date) -> String {
    format!("{} {}", MONTHS[usize::from(date.month()) - 1], date.year())
}

fn open(app: App, game: Game, date: Date) {
    app.open(Address::Deal(game, Origin::Daily(date), Vec::new()));
}

fn days(app: App, game: Game, first: Date, today: Date, wins: &DailyWins) -> Vec<AnyView> {
    let blanks = (0..first.weekday()).map(|_| view! { <span /> }.into_any());
    let dates = (0..31)
        .map(|offset| first.plus(offset))
        .filter(|date| date.month() == first.month());
    let day = |date: Date| {
        let (class, state) = match (wins.has(date), date == today) {
            (true, _) => ("won", ", won"),
            (false, true) => ("today", ", today"),
            (false, false) => ("", ""),
        };
        button(date.day().to_string(), move || open(app, game, date))
            .class(class)
            .named(format!("{} {}{state}", date.day(), month_name(date)))
            .enabled(move || date <= today)
            .view()
    };
    blanks.chain(dates.map(day)).collect()
}

pub fn panel(app: App) -> impl IntoView {
    let today = browser::today();
    let game = RwSignal::new(app.game());
    let month = RwSignal::new(first_of_month(today));
    let wins = Memo::new(move |_| DailyWins::of(&app.watch_library(Library::records), game.get()));
    let turn = move |days| month.set(first_of_month(month.get().plus(days)));
    let earlier =
        button("Previous month", move || turn(-1)).enabled(move || month.get() > Date::FIRST_DAILY);
    let later =
        button("Next month", move || turn(31)).enabled(move || month.get() < first_of_month(today));
    let figures = move || {
        let wins = wins.read();
        let figure = |(number, name): (usize, &'static str)| view! { <p><strong>{number.to_string()}</strong> " " {name}</p> };
        [
            (wins.streak(today), "day streak"),
            (wins.best_streak(), "best streak"),
            (wins.total(), "won"),
        ]
        .map(figure)
    };
    view! {
        <div class="row fill">
            {game_menu(move || game.get(), move |new| game.set(new))}
            {button("Play today's deal", move || open(app, game.get(), today)).class("primary").view()}
        </div>
        <div class="figures">{figures}</div>
        <div class="row ends">
            {earlier.icon(icons::BACK).class("round").view()}
            <h3 aria-live="polite">{move || month_name(month.get())}</h3>
            {later.icon(icons::FORWARD).class("round").view()}
        </div>
        <div class="calendar">
            {WEEKDAYS.map(|name| view! { <small aria-hidden="true">{name}</small> })}
            {move || days(app, game.get(), month.get(), today, &wins.read())}
        </div>
        <p class="aside">
            "Everyone gets the same deal, and every one can be won. They get harder from Monday to Sunday."
        </p>
    }
}
