//! The calendar of daily deals.

use crate::view::*;
use fairdeal_bank::Date;
use fairdeal_engine::Game;
use fairdeal_player::{Address, DailyWins, Library, Origin};

use crate::browser;
use crate::game::App;
use crate::screen::icons;
use crate::screen::widgets::{aside, button, game_menu, icon_button};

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

fn days(app: App, game: Game, first: Date, today: Date, wins: &DailyWins) -> Vec<El> {
    let headings = WEEKDAYS.map(|name| el("small").attr("aria-hidden", "true").text(name));
    let blanks = (0..first.weekday()).map(|_| el("span"));
    let dates = (0..31).map(|offset| first.plus(offset));
    let day = |date: Date| {
        let (class, state) = match (wins.has(date), date == today) {
            (true, _) => ("won", ", won"),
            (false, true) => ("today", ", today"),
            (false, false) => ("", ""),
        };
        button(&date.day().to_string(), move || open(app, game, date))
            .class(class)
            .named(&format!("{} {}{state}", date.day(), month_name(date)))
            .enabled(move || date <= today)
    };
    let days = dates.filter(|date| date.month() == first.month()).map(day);
    headings.into_iter().chain(blanks).chain(days).collect()
}

fn figures(wins: &DailyWins, today: Date) -> Vec<El> {
    let figure = |number: usize, name| {
        el("p")
            .child(el("strong").text(&number.to_string()))
            .text(name)
    };
    vec![
        figure(wins.streak(today), " day streak"),
        figure(wins.best_streak(), " best streak"),
        figure(wins.total(), " won"),
    ]
}

pub fn panel(app: App) -> Vec<El> {
    let today = browser::today();
    let game = RwSignal::new(app.game());
    let month = RwSignal::new(first_of_month(today));
    let wins = Memo::new(move |_| DailyWins::of(&app.watch_library(Library::records), game.get()));
    let turn = move |days| month.set(first_of_month(month.get().plus(days)));
    let earlier = icon_button("Previous month", icons::BACK, move || turn(-1));
    let later = icon_button("Next month", icons::FORWARD, move || turn(31));
    vec![
        div("row fill").children([
            game_menu(move || game.get(), move |new| game.set(new)),
            button("Play today's deal", move || open(app, game.get(), today)).class("primary"),
        ]),
        div("figures").live_children(move || figures(&wins.read(), today)),
        div("row ends").children([
            earlier
                .class("round")
                .enabled(move || month.get() > Date::FIRST_DAILY),
            el("h3")
                .attr("aria-live", "polite")
                .live_text(move || month_name(month.get())),
            later
                .class("round")
                .enabled(move || month.get() < first_of_month(today)),
        ]),
        div("calendar")
            .live_children(move || days(app, game.get(), month.get(), today, &wins.read())),
        aside(
            "Everyone gets the same deal, and every one can be won. They get harder from Monday to Sunday.",
        ),
    ]
}
