//! The calendar of daily deals.

use fairdeal_bank::Date;
use fairdeal_engine::Game;
use fairdeal_player::{DailyWins, Variant};
use fairdeal_words::{Phrase, names, say};

use super::contents::{Behind, Contents};
use crate::intent::{DialogIntent, Open};
use crate::messages::figures;
use crate::place::Wanted;
use crate::scene::widget::*;
use crate::services::Services;
use crate::table::menus;

pub struct DailyDialog {
    game: Game,
    /// The first day of the month on show, if the player has turned from this one.
    month: Option<Date>,
}

fn first_of_month(date: Date) -> Date {
    date.plus(1 - i32::from(date.day()))
}

impl DailyDialog {
    pub fn new(game: Game) -> DailyDialog {
        DailyDialog { game, month: None }
    }

    fn day(&self, date: Date, today: Date, wins: &DailyWins) -> Widget {
        let (name, style) = if wins.has(date) {
            (say!(day_won, date), "won")
        } else if date == today {
            (say!(day_today, date), "today")
        } else {
            (names::date(date), "")
        };
        let daily = Open::Daily {
            game: self.game,
            date: Some(date),
        };
        button(figures::number(date.day()), daily)
            .named(name)
            .style(style)
            .enabled(date <= today)
    }

    fn calendar(&self, first: Date, today: Date, wins: &DailyWins) -> Widget {
        let style = if wins.has_month(first) {
            "calendar complete"
        } else {
            "calendar"
        };
        let days = (0..31).map(|offset| first.plus(offset));
        let days = days.filter(|date| date.month() == first.month());
        group(style)
            .key("calendar")
            .with_all((1..=7).map(|day: u8| aside(say!(short_weekday, day))))
            .with_all((0..first.weekday()).map(|_| group("")))
            .with_all(days.map(|date| self.day(date, today, wins)))
    }
}

fn months(month: Date, today: Date) -> Widget {
    let turn = |label, icon, days| {
        let other = first_of_month(month.plus(days));
        round(label, icon, DialogIntent::BrowseMonth(other)).repeating()
    };
    group("row ends")
        .with(turn(say!(previous_month), Icon::Back, -1).enabled(month > Date::FIRST_DAILY))
        .with(Widget::new(Kind::Status, names::month(month)).style("month"))
        .with(turn(say!(next_month), Icon::Forward, 31).enabled(month < first_of_month(today)))
}

impl Contents for DailyDialog {
    fn title(&self) -> Phrase {
        say!(daily_deal)
    }

    fn update(&mut self, intent: DialogIntent, _: &mut Services) -> Option<Wanted> {
        match intent {
            DialogIntent::Browse(variant) => self.game = variant.rules().game(),
            DialogIntent::BrowseMonth(first) => self.month = Some(first),
            _ => {}
        }
        None
    }

    fn view(&self, _: &Behind, services: &Services) -> Vec<Widget> {
        let (game, today) = (self.game, services.clock.today());
        let month = self.month.unwrap_or(first_of_month(today));
        let variant = Variant::of(game.rules());
        let wins = services.saves.library.figures().daily_wins(variant);

        let offered = Game::ALL.iter().map(|game| Variant::of(game.rules()));
        let games = menus::variants(offered.collect(), variant, |variant| {
            DialogIntent::Browse(variant).into()
        });
        let label = if wins.has(today) {
            say!(see_todays_win)
        } else {
            say!(play_todays_deal)
        };
        let todays = primary(label, Open::Daily { game, date: None }).key("today");
        let count = |days: usize, name| figure(figures::number(days as u32), name);
        let mut widgets = vec![
            group("row fill").with(games).with(todays),
            group("figures")
                .with(count(wins.streak(today), say!(day_streak)))
                .with(count(wins.best_streak(), say!(best_streak)))
                .with(count(wins.total(), say!(won))),
            months(month, today),
        ];
        if wins.has_month(month) {
            widgets.push(text(say!(month_won)).style("best"));
        }
        widgets.push(self.calendar(month, today, wins));
        widgets.push(aside(say!(about_daily)));
        widgets
    }
}
